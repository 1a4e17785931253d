use dm_story::scene::Block;
use dm_story::{Dice, Playthrough};

use super::{files, game, lab, load};
use crate::harness::{assert_warns, play};

/// The text with `<i>` and `<b>` round its styles, and `|` between paragraphs, for a player called `*Jo* [else]`.
fn shown(text: &str) -> String {
    let story = game(&format!("@ qualities/q\n---\ninitial: 2\n---\n@ storylets/s\n@ areas/home\n{text}"));
    let mut run = Playthrough::new(&story, Dice::seeded(0));
    run.set_player_name("*Jo* [else]");
    let tagged = |block: &Block| -> String {
        let tag = |on, name, text| if on { format!("<{name}>{text}</{name}>") } else { text };
        block
            .spans
            .iter()
            .map(|span| tag(span.style.bold, "b", tag(span.style.italic, "i", span.text.clone())))
            .collect()
    };
    run.scene().prose[1..].iter().map(tagged).collect::<Vec<_>>().join("|")
}

#[test]
fn blank_lines_make_paragraphs_and_other_line_breaks_are_spaces() {
    assert_eq!(shown("One\n  two.\n\n\n \nThree."), "One two.|Three.");
}

#[test]
fn asterisks_mark_emphasis_only_in_pairs_round_words() {
    assert_eq!(
        shown("*a* **b** ***c*** *d **e** f*"),
        "<i>a</i> <b>b</b> <b><i>c</i></b> <i>d </i><b><i>e</i></b><i> f</i>"
    );
    assert_eq!(shown("2 * 3 * 4 and \\*this\\* and *that\n\nnext*"), "2 * 3 * 4 and *this* and *that|next*");
}

#[test]
fn conditions_choose_text_and_may_nest_or_span_paragraphs_and_emphasis() {
    assert_eq!(shown("[if q >= 1]Lit.[else]Dark.[/if] [if q >= 3]Lit.[else]Dark.[/if]"), "Lit. Dark.");
    assert_eq!(shown("[if q == 2]a[if q < 2]b[else]c[/if]d[else]e[if q == 2]f[else]g[/if][/if]"), "acd");
    assert_eq!(shown("[if q == 0]a[if q == 2]b[else]c[/if][else]d[/if]"), "d");
    assert_eq!(shown("a [if q == 0]b\n\nc[/if] d\n\n[if q == 0]e[/if]\n\n*f[if q == 2]g[/if]*"), "a d|<i>fg</i>");
}

#[test]
fn the_name_and_levels_are_filled_in_and_are_never_markup() {
    assert_eq!(shown("Hello, {{name}}: *{{ q }}*."), "Hello, *Jo* [else]: <i>2</i>.");
}

#[test]
fn html_brackets_and_code_stay_as_written_and_control_characters_go() {
    let story = super::load(&super::files("@ storylets/s\n@ areas/home\n<b>a</b> &amp; [sic] {b}\u{1b}")).unwrap();
    assert_eq!(crate::harness::opening(&story).prose[1].text(), "<b>a</b> &amp; [sic] {b}");
    assert_eq!(shown("````\n```ui\n## *a*\n```\n````"), "```ui\n## *a*\n```");
}

#[test]
fn every_kind_of_text_is_a_template() {
    let said = "[if q >= 1]{{name}}[/if]";
    let story = game(&format!(
        "@ qualities/q\n---\ninitial: 1\n---\n{said}\n@ areas/home\n{said}\n\
        @ storylets/s\n---\nteaser: \"{said}\"\n---\n{said}\n## Go\n{said}\n### Success\n{said}"
    ));
    play(&story, |player| {
        assert_eq!(player.scene().text(), "Home\n\nStranger");
        player.step(|run| run.set_player_name("Ada"));
        let mut area = player.scene();
        assert_eq!(area.options[0].detail.as_deref(), Some("Ada"));
        assert_eq!(area.status.stats.remove(0).entry.unwrap().about[0].text(), "Ada");
        assert_eq!(player.take("s").scene().text(), "s\n\nAda\n\nGo. Ada");
        assert_eq!(player.take("Go").scene().text(), "Go\n\nAda");
        player.step(Playthrough::restart);
        assert_eq!(player.scene().text(), "Home\n\nAda");
    });
}

#[test]
fn an_outcomes_text_sees_its_own_effects() {
    play(&game(&format!("@ qualities/q\n{}### Success\nNow {{{{q}}}}.", lab(&["q +2"]))), |player| {
        assert_eq!(player.apply("q +2"), "Now 2.\n\nQ rose to 2.");
    });
}

#[test]
fn unbalanced_conditions_are_reported_and_any_depth_is_safe() {
    let text = format!("[/if] {}deep", "[if q >= 0]".repeat(50_000));
    let story = load(&files(&format!("@ qualities/q\n@ storylets/s\n@ areas/home\n{text}"))).unwrap();
    assert_warns(&story, "belongs to no [if]");
    assert_warns(&story, "never closed");
    assert_eq!(Playthrough::new(&story, Dice::seeded(0)).scene().text(), "Home\n\n[/if] deep");
}

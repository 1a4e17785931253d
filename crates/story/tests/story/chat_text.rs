//! Text as chats write it, in every format.

use dm_story::scene::Outcome;
use dm_story::{Scene, Story};
use serde_json::json;

use crate::harness::{game, opening, page, pages};
use crate::spindle;

/// The last passage, with `{b:…}`, `{i:…}` and `{s:…}` round what is bold, italic and struck through.
fn styled(scene: &Scene) -> String {
    let prose = scene.prose.last().unwrap();
    let span = |span: &dm_story::scene::Span| {
        let weights = [(span.style.bold, "b"), (span.style.italic, "i"), (span.style.strike, "s")];
        let weights: String = weights.iter().filter(|(is_on, _)| *is_on).map(|(_, letter)| *letter).collect();
        if weights.is_empty() { span.text.clone() } else { format!("{{{weights}:{}}}", span.text) }
    };
    prose.spans.iter().map(span).collect()
}

fn choices(title: &str, text: &str, label: &str) -> Story {
    game(json!({
        "meta": {"id": "a", "title": title, "version": "1", "author": "Us", "start_node": "a"},
        "nodes": {"a": {"text": text, "choices": [{"label": label, "next": "a"}]}},
    }))
}

fn area(text: &str) -> Story {
    spindle::game(&format!("@ storylets/s\n@ areas/home\n---\nname: Home\n---\n{text}\n"))
}

const IN_EVERY_FORMAT: [(&str, &str); 21] = [
    ("> > Deep.", "{i:Deep.}"),
    ("Un\u{a0}chat\u{a0}!", "Un chat\u{a0}!"),
    ("It is *very* old, **very** _cold_ and __odd__.", "It is {i:very} old, {b:very} {i:cold} and {b:odd}."),
    ("***Both*** and ~~gone~~", "{bi:Both} and {s:gone}"),
    ("# The Gate\nIt is shut.", "{b:The Gate}\nIt is shut."),
    ("#### The Gate ####", "{b:The Gate}"),
    ("A sign:\n> No fishing.\n> By order.\nYou read it.", "A sign:\n{i:No fishing.}\n{i:By order.}\nYou read it."),
    ("Night.\n---\nDay.", "Night.\n• • •\nDay."),
    ("Night.\n* * *\nDay.", "Night.\n• • •\nDay."),
    ("Take:\n* rope\n* oil", "Take:\n• rope\n• oil"),
    ("3 * 4 < 13 and 2*3*4", "3 * 4 < 13 and 2*3*4"),
    ("snake_case_name, ____ and f***", "snake_case_name, ____ and f***"),
    (r"\*Not\* this, ~5 or ~6, #1, [a](b) and `c`", "*Not* this, ~5 or ~6, #1, [a](b) and `c`"),
    ("<script>alert(1)</script>", "<script>alert(1)</script>"),
    ("[cite_start]Fog [cite: 4]. Rain [cite: 4, 5] falls.", "Fog. Rain falls."),
    ("Fog【4:0†source】 and 【rain】", "Fog and 【rain】"),
    ("Fog \u{e200}cite\u{e202}turn0search0\u{e201}", "Fog"),
    ("Fog.:contentReference[oaicite:0]{index=0}", "Fog."),
    ("ho\u{200b}m\u{ad}e\u{feff} \u{202e}now", "home now"),
    ("👩\u{200d}🚀 می\u{200c}روم ไป\u{200b}มา", "👩\u{200d}🚀 می\u{200c}روم ไป\u{200b}มา"),
    ("R&D, AT&T; <3", "R&D, AT&T; <3"),
];

const IN_JSON: [(&str, &str); 10] = [
    ("*Dear Ann,\n\nCome home.*", "{i:Dear Ann,\n\nCome home.}"),
    ("Free!*\n\n*Not really.", "Free!*\n\n*Not really."),
    (r#"A gate.\n\nIt says \"shut\"."#, "A gate.\n\nIt says \"shut\"."),
    (r"Open C:\new\notes.", r"Open C:\new\notes."),
    ("One<br>two<BR />three", "One\ntwo\nthree"),
    ("<p>One</p><p>Two</p>", "One\n\nTwo"),
    ("<i>Old</i> and <strong>cold</strong> <blink>", "{i:Old} and {b:cold} <blink>"),
    ("Salt &amp; M&ouml;wen&#33; &lt;i&gt; &#27;", "Salt & Möwen! <i> "),
    ("- Hej, sa hon.\n- Hej.\n1986. A year.", "- Hej, sa hon.\n- Hej.\n1986. A year."),
    ("**The Gate**\n\n    Far   in.", "{b:The Gate}\n\n    Far   in."),
];

#[test]
fn marks_mean_what_their_writer_meant_and_literal_ones_stay() {
    for (written, shown) in IN_EVERY_FORMAT.into_iter().chain(IN_JSON) {
        assert_eq!(styled(&opening(&page(json!({"text": written})))), shown);
        assert_eq!(styled(&opening(&choices("A", written, "On"))), shown);
    }
    for (written, shown) in IN_EVERY_FORMAT {
        assert_eq!(styled(&opening(&area(written))), shown);
    }
}

#[test]
fn titles_and_options_lose_their_marks() {
    let title = "**The Gate** [cite: 1]";
    let label = "*Open* it &amp; go\u{200b}";
    let start = json!({"text": "A", "choices": [{"text": label, "target": "start"}]});
    for story in [game(json!({"title": title, "pages": {"start": start}})), choices(title, "A", label)] {
        assert_eq!((story.title(), &*opening(&story).options[0].text), ("The Gate", "Open it & go"));
    }
}

#[test]
fn a_players_name_has_no_marks_and_hidden_words_keep_their_place() {
    let story = choices("A", "**Hi** {player_name}, *{corrupt:1}shh{/corrupt}*", "On");
    let mut play = dm_story::Playthrough::new(&story, dm_story::Dice::seeded(0));
    play.set_player_name("*Bo*");
    let scene = play.scene();
    assert_eq!(styled(&scene), "{b:Hi} *Bo*, {i:shh}");
    assert_eq!(scene.prose[0].hidden().map(|range| (range.start, range.end)).collect::<Vec<_>>(), [(9, 12)]);
}

#[test]
fn an_invisible_character_breaks_no_link_and_no_key() {
    let start = json!({"text\u{200b}": "Fog.", "choices": [{"target": "home\u{200b}"}, {"target": "inn"}]});
    let story = pages(json!({"start": start, "home": {}, "\u{feff}inn": {}}));
    assert_eq!((story.warnings().len(), &*opening(&story).text()), (0, "Fog."));
}

#[test]
fn a_translated_tag_names_its_ending() {
    let tags = [
        "[ENDE: Zwei]",
        "[FIN : Zwei]",
        "**[Slut: *Zwei*]**",
        "[GUTES ENDE: Zwei]",
        "[结局：Zwei]",
        "[ENDING: Zwei] [1]",
    ];
    for (tag, name) in tags.map(|tag| (tag, "Zwei")).into_iter().chain([("[Score: 5]", "start")]) {
        let scene = opening(&page(json!({"page_type": "ending", "text": format!("Gut.\n\n{tag}")})));
        assert_eq!(scene.outcome, Some(Outcome::Ending { name: name.to_owned() }), "{tag}");
    }
}

#[test]
fn no_mix_of_marks_loses_a_word() {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    let pieces = [
        "*", "**", "_", "~~", "# ", "> ", "\n", "\n\n", "---", "===", "\\", "<i>", "</i>", "&amp;", " ", "é", "Q",
        "{pause}",
    ];
    let random = &mut rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..3000 {
        let text: String = (0..14).map(|_| *pieces.choose(random).unwrap()).collect();
        let letters = |text: &str| text.matches(['é', 'Q']).collect::<String>();
        for story in [page(json!({"text": text})), choices("A", &text, "On")] {
            assert_eq!(letters(&opening(&story).text()), letters(&text), "{text:?}");
        }
    }
}

use dm_story::scene::LightColor;
use dm_story::{Dice, Playthrough, StepError};

use super::{game, lab};
use crate::harness::{opening, play};

#[test]
fn the_body_holds_the_words_and_a_branch_needs_no_rules() {
    let story = game(
        "@ storylets/s\n---\ntitle: Nets\n---\nBoats.\n\n## Wave\n\nIt is cold.\n\n### Success: Thanks\n\nTea.\n## Nod",
    );
    play(&story, |player| {
        assert_eq!(player.take("Nets").scene().text(), "Nets\n\nBoats.\n\nWave. It is cold.");
        assert_eq!(player.labels(), ["Wave", "Nod", "Perhaps not"]);
        let outcome = player.take("Wave").scene();
        assert_eq!((outcome.id.as_str(), outcome.text().as_str()), ("s", "Thanks\n\nTea."));
        assert_eq!(player.labels(), ["Onwards"]);
        assert_eq!(player.take("Onwards").at(), "home");
    });
}

#[test]
fn each_comparison_opens_at_its_own_levels_and_says_what_it_needs() {
    let cases = [
        ("coins >= 3", [false, true, true], "3 × Coins"),
        ("coins > 3", [false, false, true], "4 × Coins"),
        ("coins <= 3", [true, true, false], "at most 3 × Coins"),
        ("coins < 3", [true, false, false], "at most 2 × Coins"),
        ("coins == 3", [false, true, false], "exactly 3 × Coins"),
        ("coins != 3", [true, false, true], "anything but 3 × Coins"),
        ("coins >= 3, tide == 1, coins <= 0", [false; 3], "3 × Coins, Tide: High, no Coins"),
    ];
    for (requires, expected, needs) in cases {
        let options = [2, 3, 4].map(|coins| {
            let story = game(&format!(
                "@ qualities/coins\n---\ndisplay: count\ninitial: {coins}\n---\n@ qualities/tide\n## 1: High\n\
                @ storylets/s\n---\nbranches: {{Pay: {{requires: [{requires}], cost: 2}}}}\n---\n## Pay"
            ));
            let mut run = Playthrough::on_page(&story, "s", Dice::seeded(0)).unwrap();
            let option = run.scene().options.remove(0);
            assert_eq!(run.choose(0).err(), (!option.enabled).then_some(StepError::Locked));
            option
        });
        assert_eq!(options.each_ref().map(|option| option.enabled), expected, "{requires}");
        assert_eq!(options.iter().find_map(|option| option.needs.as_deref()), Some(needs));
    }
}

#[test]
fn next_opens_a_storylet_after_the_outcome_whatever_it_requires_and_before_any_autofire() {
    let story = game(
        "@ qualities/q\n@ areas/quay\n\
        @ storylets/one\n---\nbranches: {On: {success: {effects: q = 1, move_to: quay, next: two}}}\n---\n## On\n\
        @ storylets/two\n---\nrequires: q >= 9\ncan_go_back: false\n---\n## Out\n\
        @ storylets/alarm\n---\nautofire: true\nrequires: q == 1\nbranches: {Hush: {success: {effects: q = 2}}}\n---\n## Hush",
    );
    play(&story, |player| {
        assert_eq!(player.take("one").take("On").at(), "one");
        assert_eq!(player.take("Onwards").labels(), ["Out"]);
        assert_eq!(player.take("Out").take("Onwards").at(), "alarm");
        assert_eq!(player.take("Hush").take("Onwards").at(), "quay");
    });
}

#[test]
fn autofires_take_over_by_sort_order_then_title_and_are_never_listed() {
    let autofire = |id: &str, more: &str| {
        format!(
            "@ qualities/{id}\n@ storylets/{id}\n---\n{more}\nrequires: [{id} <= 0]\n\
            branches: {{Done: {{success: {{effects: [{id} = 1]}}}}}}\n---\n## Done\n"
        )
    };
    let story = game(
        &[
            autofire("a", "autofire: true\ntitle: Zed"),
            autofire("b", "kind: autofire\ntitle: Alf"),
            autofire("c", "autofire: true\nsort_order: -1"),
            autofire("d", "autofire: true\narea: quay"),
            "@ areas/quay".to_owned(),
        ]
        .concat(),
    );
    play(&story, |player| {
        for id in ["c", "b", "a"] {
            assert_eq!((player.at().as_str(), player.scene().light.color), (id, LightColor::Orange));
            assert_eq!(player.labels(), ["Done"]);
            player.take("Done").take("Onwards");
        }
        assert_eq!(player.labels(), ["Travel"]);
        assert_eq!(player.take("Travel").take("Quay").at(), "d");
    });
}

#[test]
fn a_menace_fires_at_its_threshold_and_sets_the_player_back() {
    let menace = "@ qualities/gloom\n@ areas/quay\n---\nsort_order: -1\n---\n@ storylets/dark\n---\nautofire: true\n\
        requires: [gloom >= 4]\nbranches: {Flee: {success: {effects: [gloom = 1], move_to: home}}}\n---\n## Flee\n";
    play(&game(&format!("{menace}{}", lab(&["gloom +2"]))), |player| {
        player.apply("gloom +2");
        assert_eq!(player.at(), "quay");
        player.apply("gloom +2");
        assert_eq!((player.take("Flee").take("Onwards").at().as_str(), player.stat("gloom")), ("home", 1));
    });
}

#[test]
fn an_autofire_that_changes_nothing_fires_again_one_step_at_a_time() {
    play(&game("@ storylets/echo\n---\nautofire: true\n---\n## Shout"), |player| {
        assert_eq!(player.take("Shout").take("Onwards").labels(), ["Shout"]);
    });
}

#[test]
fn a_storylet_with_no_way_on_offers_a_way_out() {
    let scene = opening(&game("@ storylets/wall\n---\nautofire: true\n---\nA wall."));
    assert_eq!((scene.dead_end.is_some(), scene.options[0].text.as_str()), (true, "Start over"));
}

#[test]
fn the_terms_rename_the_interface() {
    let keys = "qualities storylets hand draw discard travel choose go_back continue success failure rare_success \
        start_over name_prompt name_button who_is_playing new_player switch_player actions";
    let terms: String = keys.split(' ').map(|key| format!("{key} = '<{key}>'\n")).collect();
    let story = game(&format!(
        "@ config.toml\n[terms]\n{terms}@ areas/quay\n@ storylets/card\n---\ncard: true\n---\n\
        @ storylets/s\n---\nbranches: {{Try: {{challenge: luck 50, rare: 50}}}}\n---\n## Try\n### Failure\n### Rare success"
    ));
    assert_eq!(story.name_prompt(), Some("<name_prompt>"));
    let words = story.look().words.clone();
    assert_eq!(
        [words.start_over, words.accept_name, words.who_is_playing, words.new_player, words.switch_player]
            .map(Option::unwrap),
        ["<start_over>", "<name_button>", "<who_is_playing>", "<new_player>", "<switch_player>"]
    );
    play(&story, |player| {
        assert_eq!(player.scene().status.sheet.unwrap(), "<qualities>");
        assert_eq!(player.take("<draw>").labels(), ["s", "card", "<discard>", "<travel>"]);
        let details: Vec<_> = player.scene().options.into_iter().filter_map(|option| option.detail).collect();
        assert_eq!(details, ["<storylets>", "<hand>"]);
        for (faces, word) in [(&[99][..], "<failure>"), (&[1, 99], "<success>"), (&[1, 1], "<rare_success>")] {
            assert_eq!(player.take("s").labels(), ["Try", "<go_back>"]);
            assert_eq!(player.take("Try").challenge().prompt, "<choose>");
            assert_eq!(player.roll(faces).verdict.unwrap(), word);
            assert_eq!(player.scene().text(), word);
            player.take("<continue>");
        }
    });
}

use dm_story::StepError;
use dm_story::scene::{Block, Entry};

use super::{game, lab};
use crate::harness::{Player, opening, play};

const FOG: &str = "@ qualities/fog
---
name: The Fog
display: label
max: 3
initial: 2
---
It comes off the sea.
## 1: Thin fog
You can see your boots.
## 2: Thick fog
## 3: Pea-souper
";
const PYRAMID: &str = "@ qualities/nerve\n---\nprogression: pyramid\n";

fn entry(player: &Player, id: &str) -> Option<Entry> {
    player.scene().status.stats.into_iter().find(|stat| stat.id == id)?.entry.map(|entry| *entry)
}

#[test]
fn a_quality_starts_at_its_initial_level_and_stays_between_zero_and_its_max() {
    play(&game(&format!("{FOG}{}", lab(&["fog +5", "fog -9", "fog = 7", "fog = 1"]))), |player| {
        assert_eq!(player.stat("fog"), 2);
        for (effect, level) in [("fog +5", 3), ("fog -9", 0), ("fog = 7", 3), ("fog = 1", 1)] {
            player.apply(effect);
            assert_eq!(player.stat("fog"), level, "{effect}");
        }
    });
}

#[test]
fn effects_apply_in_order() {
    play(&game(&format!("@ qualities/q\n{}", lab(&["q -5, q +2", "q +2, q = 1, q +3"]))), |player| {
        player.apply("q -5, q +2");
        assert_eq!(player.stat("q"), 2);
        assert_eq!(player.apply("q +2, q = 1, q +3"), "Q rose to 4.");
    });
}

#[test]
fn levels_saturate() {
    let effects = "q +99999999999, q +99999999999, nerve = 99999999999, nerve +99999999999";
    play(&game(&format!("@ qualities/q\n{PYRAMID}---\n{}", lab(&[effects]))), |player| {
        player.apply(effects);
        assert_eq!((player.stat("q"), player.stat("nerve")), (i32::MAX, i32::MAX));
    });
}

#[test]
fn pyramid_level_three_takes_six_points() {
    play(&game(&format!("{PYRAMID}---\n{}", lab(&["nerve +1"]))), |player| {
        let levels = [(); 6].map(|()| {
            player.apply("nerve +1");
            player.stat("nerve")
        });
        assert_eq!(levels, [1, 1, 2, 2, 2, 3]);
    });
}

#[test]
fn a_pyramid_skill_at_level_four_takes_five_outcomes_to_reach_five() {
    play(&game(&format!("{PYRAMID}initial: 4\n---\n{}", lab(&["nerve +1"]))), |player| {
        for _ in 1..5 {
            assert_eq!(player.apply("nerve +1"), "Nerve grew a little.");
        }
        assert_eq!(player.apply("nerve +1"), "Nerve rose to 5.");
    });
}

#[test]
fn setting_a_pyramid_is_in_levels_and_losing_is_in_points() {
    play(
        &game(&format!("{PYRAMID}max: 4\n---\n{}", lab(&["nerve +2", "nerve = 3", "nerve -1", "nerve +99"]))),
        |player| {
            player.apply("nerve +2");
            player.apply("nerve = 3");
            assert_eq!(player.apply("nerve -1"), "Nerve fell to 2.");
            assert_eq!(player.apply("nerve -1"), "Nerve slipped a little.");
            assert_eq!(player.apply("nerve +99"), "Nerve rose to 4.");
            assert_eq!(player.apply("nerve -1"), "Nerve fell to 3.", "no points are kept past the max");
        },
    );
}

#[test]
fn the_pyramid_cap_limits_what_a_level_costs() {
    let rules = "@ rules\n---\npyramid_level_cap: 3\n---\n";
    play(&game(&format!("{rules}{PYRAMID}---\n{}", lab(&["nerve +11", "nerve +1"]))), |player| {
        assert_eq!(player.apply("nerve +11"), "Nerve rose to 4.");
        assert_eq!(player.apply("nerve +1"), "Nerve rose to 5.");
    });
}

#[test]
fn a_range_takes_a_die_with_a_face_for_each_value() {
    play(&game(&format!("@ qualities/coins\n{}", lab(&["coins +2..4", "coins -1..3"]))), |player| {
        for (face, effect, level) in [(1, "coins +2..4", 2), (3, "coins +2..4", 6), (2, "coins -1..3", 4)] {
            player.take("lab").load(&[face]).take(effect).take("Onwards");
            assert_eq!(player.stat("coins"), level);
        }
        assert_eq!(player.take("lab").load(&[4]).try_choose(0), Err(StepError::NoSuchFace { face: 4, sides: 3 }));
        assert_eq!((player.at().as_str(), player.stat("coins")), ("lab", 4));
    });
}

#[test]
fn each_display_has_its_own_reading_and_message() {
    let others = "@ qualities/nerve\n@ qualities/oil\n---\nname: Lamp Oil\ndisplay: count\ninitial: 2\n---\n\
        @ qualities/reach\n---\ndisplay: bar\nmax: 5\n---\n";
    let effects = "nerve +3, oil +2, fog +1, reach +2";
    play(&game(&format!("{FOG}{others}{}", lab(&[effects, "oil -1, nerve = 0"]))), |player| {
        assert_eq!(entry(player, "fog").unwrap().reading, "Thick fog");
        assert_eq!(
            player.apply(effects),
            "Nerve rose to 3.\nYou've gained 2 × Lamp Oil (now 4).\nThe Fog: Pea-souper.\nReach rose to 2 of 5."
        );
        let readings = ["nerve", "oil", "reach"].map(|id| entry(player, id).unwrap().reading);
        assert_eq!(readings, ["3", "× 4", "2 of 5"]);
        assert_eq!(entry(player, "reach").unwrap().gauge.unwrap(), "■■□□□");
        assert_eq!(player.apply("oil -1, nerve = 0"), "You've lost 1 × Lamp Oil (now 3).\nNerve fell to 0.");
    });
}

#[test]
fn a_levels_text_shows_on_reaching_it_and_while_at_it() {
    play(&game(&format!("{FOG}{}", lab(&["fog = 1"]))), |player| {
        assert_eq!(player.apply("fog = 1"), "The Fog: Thin fog.\n\nYou can see your boots.");
        let about: Vec<_> = entry(player, "fog").unwrap().about.iter().map(Block::text).collect();
        assert_eq!(about, ["It comes off the sea.", "You can see your boots."]);
        assert_eq!(player.apply("fog = 1"), "", "nothing changed");
    });
}

#[test]
fn a_label_lasts_through_skipped_levels_and_its_text_is_told_once() {
    let rank = "@ qualities/rank\n---\ndisplay: label\n---\n## 2: Mate\nA new hat.\n## 9: Captain\n";
    play(&game(&format!("{rank}{}", lab(&["rank +3"]))), |player| {
        assert_eq!(player.apply("rank +3"), "Rank: Mate.\n\nA new hat.");
        assert_eq!(player.apply("rank +3"), "Rank: Mate.");
    });
}

#[test]
fn hidden_qualities_work_but_are_never_shown() {
    let hidden = "@ categories/books\n---\nvisible: false\n---\n@ qualities/a\n---\ncategory: books\n---\n\
        @ qualities/b\n---\nvisible: false\n---\n@ qualities/zero\n\
        @ storylets/secret\n---\nshow_locked: true\nrequires: [a >= 1, b >= 1]\n---\n";
    play(&game(&format!("{hidden}{}", lab(&["a +1, b +1"]))), |player| {
        assert_eq!((player.is_open(1), player.needs(1)), (false, None));
        assert_eq!(player.apply("a +1, b +1"), "");
        let status = player.scene().status;
        assert_eq!((status.stats.len(), status.visible_stats().count()), (3, 0));
        assert!(player.is_open(1));
    });
}

#[test]
fn qualities_are_listed_by_category_then_sort_order_then_name() {
    let quality = |id, more| format!("@ qualities/{id}\n---\ninitial: 1\n{more}\n---\n");
    let story = game(
        &[
            "@ categories/goods\n---\nsort_order: 2\n---\n@ categories/skills\n---\nsort_order: 1\n---\n@ storylets/s\n".into(),
            quality("alone", ""),
            quality("bread", "category: goods"),
            quality("wits", "category: skills\nsort_order: -1"),
            quality("nerve", "category: skills"),
            quality("zeal", "category: skills\nname: Ardour"),
        ]
        .concat(),
    );
    let status = opening(&story).status;
    let listed: Vec<_> =
        status.stats.iter().map(|s| (s.id.as_str(), s.entry.as_ref().unwrap().group.as_deref())).collect();
    let skills = Some("Skills");
    assert_eq!(
        listed,
        [("wits", skills), ("zeal", skills), ("nerve", skills), ("bread", Some("Goods")), ("alone", None)]
    );
    assert_eq!(status.sheet.unwrap(), "Qualities");
}

#[test]
fn a_quality_may_tell_of_its_changes_in_its_own_words() {
    let plums = "@ qualities/plums\n---\ngain_text: You have {{plums}} plums now.\nloss_text: One is gone.\n---\n";
    play(&game(&format!("{plums}{}", lab(&["plums +3", "plums -1"]))), |player| {
        assert_eq!([player.apply("plums +3"), player.apply("plums -1")], ["You have 3 plums now.", "One is gone."]);
    });
}

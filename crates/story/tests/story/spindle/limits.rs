//! Games that are huge in one direction.

use dm_story::check::{Effort, Study};
use dm_story::{Dice, Playthrough};

use super::{files, game, load};
use crate::harness::opening;

#[test]
fn storylets_of_an_area_and_of_anywhere_are_listed_in_one_order() {
    let local = |id| format!("@ storylets/{id}\n---\narea: home\n---\n");
    let story = game(&format!("@ storylets/a\n{}{}@ storylets/d\n{}", local("b"), local("c"), local("e")));
    let labels: Vec<_> = opening(&story).options.into_iter().map(|option| option.text).collect();
    assert_eq!(labels, ["a", "b", "c", "d", "e"]);
}

#[test]
fn a_huge_name_is_not_repeated_in_full_by_every_locked_option() {
    let quality = format!("@ qualities/coins\n---\nname: {}\n---\n", "é".repeat(10_000));
    let story = game(&format!("{quality}@ storylets/shop\n---\nshow_locked: true\nrequires: coins >= 1\n---\n"));
    assert!(opening(&story).options[0].needs.as_ref().unwrap().len() < 1000);
}

crate::growth::linear_tests! {
    fn a_turn_does_not_search_the_storylets_of_other_areas(size = 300) {
        let far: String = (0..size).map(|n| format!("@ storylets/s{n}\n---\narea: yonder\n---\n")).collect();
        let mut play = Playthrough::new(&game(&format!("@ areas/yonder\n@ storylets/idle\n{far}")), Dice::seeded(0));
        assert_eq!(play.scene().id, "home");
        for _ in 0..5 * size {
            play.choose(0).unwrap();
        }
        assert_eq!(play.scene().id, "home");
    }

    fn a_long_component_may_be_used_by_very_many_storylets(size = 100) {
        let code = format!("@ content/components/dial.js\nexport default 0\n{}coins\n", "word ".repeat(100 * size));
        let users: String = (0..size).map(|n| format!("@ storylets/s{n}\n```ui\ncomponent: dial\n```\n")).collect();
        let files = files(&format!("@ qualities/coins\n@ storylets/shop\n---\nrequires: coins >= 1\n---\n{code}{users}"));
        let study = Study::new(&load(&files).unwrap(), &files, "config.toml", Effort::default());
        assert_eq!(study.report(Vec::new()).findings, []);
    }
}

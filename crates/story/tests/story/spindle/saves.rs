use dm_story::{Dice, Playthrough, Story};

use super::{game, lab};
use crate::harness::through_json;

/// Takes these options in one game, and resumes in another.
fn carried(before: &Story, labels: &[&str], after: &Story) -> Playthrough {
    let mut run = Playthrough::new(before, Dice::seeded(0));
    for label in labels {
        run.choose(run.scene().options.iter().position(|option| option.text == *label).unwrap()).unwrap();
    }
    Playthrough::resume(after, &through_json(&run.save())).0
}

fn levels(run: &Playthrough) -> Vec<(String, i32)> {
    run.scene().status.stats.into_iter().map(|stat| (stat.id, stat.value)).collect()
}

#[test]
fn qualities_keep_their_values_by_id_within_their_new_caps() {
    let effects = "kept +4, capped +4, renamed +4";
    let before = game(&format!(
        "@ qualities/kept\n@ qualities/zero\n@ qualities/capped\n@ qualities/renamed\n{}",
        lab(&[effects])
    ));
    let after = game(
        "@ storylets/s\n@ qualities/added\n---\ninitial: 1\n---\n@ qualities/capped\n---\nmax: 3\n---\n\
        @ qualities/kept\n---\nprogression: pyramid\n---\n@ qualities/zero\n---\ninitial: 5\n---\n",
    );
    let run = carried(&before, &["lab", effects], &after);
    assert_eq!(
        levels(&run),
        [("added", 1), ("capped", 3), ("kept", 4), ("zero", 0)].map(|(id, level)| (id.to_owned(), level))
    );
    assert_eq!(run.scene().id, "home");
}

#[test]
fn a_storylet_card_or_area_that_is_gone_is_dropped() {
    let before = game("@ areas/quay\n@ storylets/old\n@ storylets/card\n---\ncard: true\n---");
    let after = game("@ storylets/new");
    let scene = carried(&before, &["Draw a card", "Travel", "Quay", "old"], &after).scene();
    assert_eq!((scene.id.as_str(), scene.options.len(), scene.options[0].text.as_str()), ("home", 1, "new"));
}

#[test]
fn a_waiting_throw_follows_its_branch_by_title_or_returns_to_the_storylet() {
    let storylet = |title: &str, more: &str| {
        game(&format!(
            "@ storylets/s\n---\nbranches: {{{title}: {{challenge: luck 30}}}}\n---\n{more}## {title}\n### Failure"
        ))
    };
    let moved = carried(&storylet("Try", ""), &["s", "Try"], &storylet("Try", "## First\n")).scene();
    assert_eq!(moved.challenge.unwrap().chance, 0.3);
    let renamed = carried(&storylet("Try", ""), &["s", "Try"], &storylet("Dare", "")).scene();
    assert_eq!((renamed.challenge, renamed.options[0].text.as_str()), (None, "Dare"));
}

#[test]
fn a_new_autofire_takes_over_on_a_resume() {
    let after = game("@ storylets/news\n---\nautofire: true\n---\n## Read");
    assert_eq!(carried(&game("@ storylets/s"), &[], &after).scene().id, "news");
}

#[test]
fn the_save_key_is_the_id_else_a_slug_of_the_title() {
    let identity = |config| game(&format!("@ storylets/s\n@ config.toml\n{config}")).identity().to_owned();
    assert_eq!(identity("title = 'The Lamp: Part 2!'"), "the-lamp-part-2");
    assert_eq!(identity("title = 'The Lamp'\nid = 'lamp'"), "lamp");
}

use dm_story::scene::Outcome;
use dm_story::{Dice, Playthrough, Turn};

use super::*;

fn chapter(id: &str, nodes: Value) -> Value {
    file(json!({"id": id, "title": id.to_uppercase(), "saga_id": "saga", "warnings": ["Storms", id]}), nodes)
}

fn first(link: Value) -> (&'static str, Value) {
    let start = json!({"choices": [{"label": "Go", "next": "shore", "sets": {"oars": 2, "wet": true}}]});
    let mut file = chapter("one", json!({"start": start, "shore": link}));
    file["meta"]["saga_title"] = json!("The Voyage");
    ("one.json", file)
}

fn second() -> (&'static str, Value) {
    let start = json!({"choices": [to("home"), {"label": "Dive", "next": "sunk", "sets": {"oars": "-1"}}]});
    let mut file = chapter("two", json!({"start": start, "home": {"saga_end": true}, "sunk": {}}));
    file["meta"]["chapter_label"] = json!("Part 2");
    ("two.json", file)
}

fn link() -> Value {
    json!({"next_story": "two", "exports": ["oars", "never_set", "visited_shore"]})
}

#[test]
fn the_chapters_are_one_story_that_a_list_shows_once() {
    let saga =
        among(&[first(link()), second(), ("other.json", file(json!({"saga_id": "saga2"}), json!({"start": {}})))]);
    assert_eq!((saga.title(), saga.is_later_chapter(), saga.warnings()), ("The Voyage", false, &[][..]));
    assert_eq!(saga.page_ids(), ["shore", "start", "home", "two/start", "sunk"]);
    assert_eq!(saga.content_warnings(), ["Storms", "one", "two"]);
    let later = among(&[second(), first(link())]);
    assert_eq!((later.title(), later.is_later_chapter(), opening(&later).id.as_str()), ("TWO", true, "start"));
}

#[test]
fn only_the_exports_and_the_name_cross_a_link() {
    play(&among(&[first(link()), second()]), |p| {
        p.step(|run| run.set_player_name("Ada"));
        let ending = p.choose(0).scene();
        assert!(ending.is_ending() && !ending.closes_run());
        assert_eq!(p.labels(), ["Go on to Part 2: TWO", "Play this chapter again"]);
        let flags = json!(p.choose(0).scene().status.flags);
        assert_eq!(flags, json!({"oars": 2, "player_name": "Ada", "visited_shore": true, "visited_start": true}));
        assert!(p.choose(0).scene().closes_run());
        assert_eq!(p.choose(0).at(), "start");
    });
}

#[test]
fn a_later_chapter_can_be_played_again_from_its_seed() {
    play(&among(&[first(link()), second()]), |p| {
        let began = p.choose(0).choose(0).scene();
        assert!(!p.choose(1).scene().closes_run());
        assert_eq!((p.try_choose(0), p.scene()), (Ok(Turn::Onward), began));
        assert!(p.run.has_history());
        assert_eq!(p.choose(1).labels()[1], "Start from the first chapter");
        assert_eq!(p.choose(1).flags(), ["player_name", "visited_start"]);
    });
}

#[test]
fn a_transition_reads_as_a_page_and_is_not_counted_as_an_ending() {
    let saga = among(&[first(json!({"next_story": "two", "chapter_transition": true, "scene": "Shore"})), second()]);
    assert_eq!(saga.endings().iter().map(|ending| &ending.id).collect::<Vec<_>>(), ["home", "sunk"]);
    play(&saga, |p| {
        let scene = p.choose(0).scene();
        assert!(!scene.is_ending());
        assert_eq!((scene.text().as_str(), scene.verdict), ("Shore\n\nWords.", None));
        assert_eq!((scene.outcome, p.labels()), (Some(Outcome::Chapter { name: None }), vec!["Continue".to_owned()]));
        assert_eq!(p.choose(0).at(), "two/start");
    });
}

#[test]
fn a_save_waits_at_a_link_until_the_next_chapter_is_written() {
    let mut run = Playthrough::new(&among(&[first(link())]), Dice::seeded(0));
    run.choose(0).unwrap();
    assert!(run.scene().text().ends_with("To be continued…") && !run.scene().closes_run());
    let (mut run, _) = Playthrough::resume(&among(&[first(link()), second()]), &run.save());
    run.choose(0).unwrap();
    assert_eq!(json!(run.scene().status.flags["oars"]), 2);
}

#[test]
fn chapters_that_lead_round_in_a_ring_are_still_listed() {
    let back = chapter("two", json!({"start": {"next_story": "one"}}));
    let saga = among(&[first(link()), ("two.json", back)]);
    assert!(!saga.is_later_chapter());
    play(&saga, |p| assert_eq!(p.choose(0).choose(0).choose(0).at(), "start"));
}

#[test]
fn a_chapter_that_cannot_be_played_is_a_warning_that_names_it() {
    let saga = among(&[first(link()), ("two.json", chapter("two", json!({"elsewhere": {}})))]);
    assert_eq!(saga.warnings()[0].file, "two.json");
    assert_warns(&among(&[first(link()), second(), ("copy.json", second().1)]), "another chapter has the id");
}

#[test]
fn a_faulty_link_is_a_warning() {
    for (node, words) in [
        (json!({"next_story": "one"}), "this same chapter"),
        (json!({"exports": ["oars"]}), "need a \"next_story\""),
        (json!({"next_story": "two", "saga_end": true}), "cannot have both"),
        (json!({"next_story": "two", "choices": [to("start")]}), "belong on an ending"),
        (json!({"next_story": "two", "exports": ["oars", "oars"]}), "twice"),
        (json!({"next_story": "two", "exports": ["o*"]}), "pattern"),
        (json!({"next_story": "two", "exports": ["player_name"]}), "always carried"),
        (json!({"next_story": "two", "exports": ["visited_moon"]}), "names no node"),
    ] {
        assert_warns(&among(&[first(node)]), words);
    }
    assert_warns(&nodes(json!({"start": {"saga_end": true}})), "need a \"saga_id\"");
}

//! The published stories and conformance cases. These tests run when `DM_CORPUS` names the folder that holds them.

use std::collections::BTreeSet;

use dm_story::{Dice, Playthrough};

use super::*;

fn published(path: &str) -> Vec<u8> {
    std::fs::read(crate::harness::corpus().join("choices-matter").join(path)).unwrap()
}

fn cases(suite: &str) -> Vec<Value> {
    let file: Value = serde_json::from_slice(&published(&format!("conformance/{suite}.json"))).unwrap();
    file["cases"].as_array().unwrap().clone()
}

#[test]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn all_33_requires_cases_hold_for_choices_insets_and_overlays() {
    let cases = cases("requires");
    assert_eq!(cases.len(), 33);
    for case in cases {
        let note = json!([{"text": "Note", "requires": case["requires"]}]);
        let choices = json!([to("start"), {"label": "Gated", "next": "start", "requires": case["requires"]}]);
        let scene = scene_with(case["state"].clone(), json!({"choices": choices, "insets": note, "overlays": note}));
        let expected = if case["expect"] == true { (2, 3) } else { (1, 1) };
        assert_eq!((scene.options.len(), scene.prose.len()), expected, "{}", case["id"]);
    }
}

#[test]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn all_22_sets_cases_hold() {
    let cases = cases("sets");
    assert_eq!(cases.len(), 22);
    for case in cases {
        let node = json!({"choices": [{"label": "Set", "next": "start", "sets": case["sets"]}]});
        let mut story = leading_to(case["state"].clone(), node);
        story["meta"]["auto_visited_flags"] = json!(false);
        play(&game(story), |p| {
            let mut flags = p.choose(0).choose(0).scene().status.flags;
            flags.remove("player_name");
            assert_eq!(json!(flags), case["expect"], "{}", case["id"]);
        });
    }
}

#[test]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn both_stories_load_without_a_warning_and_reach_every_ending_with_no_markup_showing() {
    for name in ["the_locked_room.json", "awaiting_response.json"] {
        let bytes = published(name);
        let story = load(bytes).unwrap();
        assert_eq!(story.warnings(), []);
        let mut found = BTreeSet::new();
        let mut seen = BTreeSet::new();
        let mut pending = vec![Playthrough::new(&story, Dice::seeded(0)).save()];
        while let Some(save) = pending.pop() {
            let scene = Playthrough::resume(&story, &save).0.scene();
            assert!(!scene.text().contains(['{', '}']), "{}", scene.text());
            if scene.is_ending() {
                found.insert(scene.id);
            } else if seen.insert((scene.id, json!(scene.status.flags).to_string())) {
                for option in 0..scene.options.len() {
                    let (mut run, _) = Playthrough::resume(&story, &save);
                    run.choose(option).unwrap();
                    pending.push(run.save());
                }
            }
        }
        assert_eq!(found, story.endings().iter().map(|ending| ending.id.clone()).collect(), "{name}");
    }
}

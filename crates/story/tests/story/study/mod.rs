//! Checks and odds.

mod against_play;
mod chat_answers;
mod file_rules;
mod limits;
mod odds;
mod page_rules;
mod roll_rules;
mod state_rules;

use std::collections::BTreeMap;

use dm_story::check::{Effort, Finding, Report, Route, Severity, Step, Study};
use dm_story::{Dice, Playthrough, Rules, Story};
use serde_json::{Value, json};

fn files(text: &str) -> BTreeMap<String, Vec<u8>> {
    BTreeMap::from([("game.json".to_owned(), text.into())])
}

fn study<'a>(game: &Value, effort: Effort<'a>) -> Study<'a> {
    let text = game.to_string();
    Study::new(&Story::from_json(&text).unwrap(), &files(&text), "game.json", effort)
}

/// A budget that a game with no end of states uses up quickly.
fn modest() -> Effort<'static> {
    let mut effort = Effort::default();
    effort.states = 20_000;
    effort.runs = 4000;
    effort
}

fn check_text(text: &str) -> Vec<Finding> {
    let source = files(text);
    match Story::load(&source, "game.json", Rules::default()) {
        Ok(story) => Study::new(&story, &source, "game.json", modest()).report(Vec::new()).findings,
        Err(error) => Report::of_refusal(&source, "game.json", error).findings,
    }
}

fn check(game: &Value) -> Vec<Finding> {
    check_text(&serde_json::to_string_pretty(game).unwrap())
}

fn follow(game: &Value, route: &Route) -> Playthrough {
    let mut play = Playthrough::new(&Story::from_json(&game.to_string()).unwrap(), Dice::seeded(0));
    play.dice_mut().load(route.faces.iter().copied());
    for step in &route.steps {
        match *step {
            Step::Choose(option) => drop(play.choose(option).unwrap()),
            Step::Roll => drop(play.roll().unwrap()),
        }
    }
    play
}

/// Long enough for any page, and unlike any other.
fn prose(subject: &str) -> String {
    (1..=8).map(|line| format!("This is line {line} of the page about the {subject}. ")).collect()
}

/// `start`, `hall`, then a roll on `ledge` to `won` or `lost`, and on to `end`. It has no findings at all.
fn sound_game() -> Value {
    let page = |id: &str, kind: &str, color: &str, next: Option<&str>| {
        let choices: Vec<_> = next.iter().map(|next| json!({"text": "Go on", "target": next})).collect();
        json!({"page_type": kind, "text": prose(id), "led_effect": {"type": "solid", "color": color}, "choices": choices})
    };
    let game = json!({
        "title": "Sound", "start_page": "start", "player_stats": {"health": 100, "strength": 0, "luck": 0},
        "pages": {
            "start": page("start", "normal", "blue", Some("hall")),
            "hall": page("hall", "normal", "blue", Some("ledge")),
            "ledge": page("ledge", "normal", "red", None),
            "won": page("won", "normal", "green", Some("end")),
            "lost": page("lost", "normal", "orange", Some("end")),
            "end": page("end", "ending", "green", None),
            "game_over": page("grave", "game_over", "orange", Some("start")),
        }
    });
    let action = json!({"type": "dice", "target": 11, "success_page": "won", "failure_page": "lost"});
    merged(game, &json!({"pages": {"ledge": {"action": action}}}))
}

/// A JSON merge patch: objects merge, null removes, and anything else replaces.
fn merged(mut base: Value, patch: &Value) -> Value {
    let (Some(fields), Some(changes)) = (base.as_object_mut(), patch.as_object()) else { return patch.clone() };
    for (key, change) in changes {
        let old = fields.remove(key).unwrap_or_default();
        fields.extend((!change.is_null()).then(|| (key.clone(), merged(old, change))));
    }
    base
}

fn with_pages(pages: Value) -> Value {
    merged(sound_game(), &json!({"pages": pages}))
}

fn with_hall(hall: Value) -> Value {
    with_pages(json!({"hall": hall}))
}

/// The hall's only choice, with these fields.
fn with_choice(fields: Value) -> Value {
    with_hall(json!({"choices": [merged(json!({"text": "Go on", "target": "ledge"}), &fields)]}))
}

fn with_action(action: Value) -> Value {
    with_pages(json!({"ledge": {"action": action}}))
}

/// Checks that `broken` breaks the rule and that `sound` does not, and returns the finding.
#[track_caller]
fn rule(rule: &str, severity: Severity, broken: Value, sound: Value) -> Finding {
    let unwanted: Vec<_> = check(&sound).into_iter().filter(|finding| finding.rule == rule).collect();
    assert_eq!(unwanted, []);
    let findings = check(&broken);
    let finding =
        findings.iter().find(|finding| finding.rule == rule).unwrap_or_else(|| panic!("{rule}: {findings:#?}"));
    assert_eq!(finding.severity, severity, "{finding:?}");
    assert!(finding.site.place.is_some() && (finding.fix.is_some() || severity == Severity::Info), "{finding:?}");
    finding.clone()
}

#[track_caller]
fn assert_suggests(finding: &Finding, name: &str) {
    assert!(finding.fix.as_ref().unwrap().starts_with(&format!("Did you mean \"{name}\"?")), "{finding:?}");
}

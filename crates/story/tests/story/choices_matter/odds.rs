use dm_story::odds::Method;

use super::*;

/// The endings that can be reached with their chances, and the number of states.
fn exact(files: &[(&str, Value)]) -> (Value, usize) {
    let (story, mut study) = study(&folder(files), files[0].0);
    let odds = study.odds();
    let Method::Exact { states } = odds.method else { panic!("{:?}", odds.method) };
    let endings = story.page_ids().iter().zip(odds.endings).filter(|&(_, chance)| chance > 0.0);
    (endings.map(|(id, chance)| (id, (chance * 1e6).round() / 1e6)).collect(), states)
}

fn single(nodes: Value) -> (Value, usize) {
    exact(&[("tale.json", file(json!({}), nodes))])
}

#[test]
fn random_play_picks_among_the_choices_that_show_and_ends_where_none_does() {
    let (endings, _) = single(json!({
        "start": {"choices": [to("door"), {"label": "Key", "next": "door", "sets": {"key": true}}]},
        "door": {"choices": [{"label": "A", "next": "a", "requires": {"key": true}}, {"label": "B", "next": "b", "requires": {"key": true}}]},
        "a": {}, "b": {},
    }));
    assert_eq!(endings, json!({"door": 0.5, "a": 0.25, "b": 0.25}));
}

#[test]
fn a_counter_that_only_rises_keeps_the_odds_exact() {
    let (endings, states) = single(json!({
        "start": {"choices": [
            {"label": "Dig", "next": "start", "sets": {"depth": "+1", "untested": "+1"}},
            to("home"), {"label": "Gold", "next": "gold", "requires": {"depth": 2}},
        ]},
        "home": {}, "gold": {},
    }));
    assert_eq!((endings, states), (json!({"home": 0.875, "gold": 0.125}), 5));
}

#[test]
fn a_counter_that_also_falls_is_kept_beyond_its_threshold() {
    let (endings, _) = single(json!({
        "start": {"choices": [{"label": "Earn", "next": "toll", "sets": {"coins": 5}}]},
        "toll": {"choices": [{"label": "Pay", "next": "shop", "sets": {"coins": "-3"}}]},
        "shop": {"choices": [{"label": "Buy", "next": "hat", "requires": {"coins": 2}}]},
        "hat": {},
    }));
    assert_eq!(endings, json!({"hat": 1.0}));
}

#[test]
fn a_flag_is_forgotten_after_its_last_test() {
    let mut nodes = json!({"start": {"choices": [to("set0")]}, "set40": {}});
    for n in 0..40 {
        let test = format!("test{n}");
        let next = format!("set{}", n + 1);
        let flag = format!("flag{n}");
        nodes[format!("set{n}")] =
            json!({"choices": [to(&test), {"label": "Set", "next": test, "sets": {&flag: true}}]});
        nodes[test] = json!({"choices": [to(&next), {"label": "Use", "next": next, "requires": {flag: true}}]});
    }
    assert_eq!(single(nodes), (json!({"set40": 1.0}), 122));
}

#[test]
fn a_run_goes_on_through_a_saga_with_only_its_exports() {
    let start = json!({"choices": [{"label": "Go", "next": "link", "sets": {"a": true, "b": true}}]});
    let one = file(json!({"saga_id": "s"}), json!({"start": start, "link": {"next_story": "two", "exports": "a"}}));
    let gated = |flag: &str| json!({"label": flag, "next": flag, "requires": {flag: true}});
    let two = file(
        json!({"id": "two", "saga_id": "s"}),
        json!({"start": {"choices": [gated("a"), gated("b")]}, "a": {}, "b": {}}),
    );
    assert_eq!(exact(&[("one.json", one), ("two.json", two)]).0, json!({"a": 1.0}));
}

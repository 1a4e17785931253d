use dm_story::check::{Finding, Report, Severity};

use super::*;

fn findings(files: &[(&str, Value)]) -> Vec<Finding> {
    let source = folder(files);
    let path = files[0].0;
    match Story::load(&source, path, Rules::default()) {
        Ok(_) => study(&source, path).1.report(Vec::new()).findings,
        Err(error) => Report::of_refusal(&source, path, error).findings,
    }
}

fn rules(findings: &[Finding]) -> Vec<&str> {
    findings.iter().map(|finding| finding.rule).collect()
}

fn end() -> Value {
    json!({"is_ending": true})
}

/// The findings in a story whose first node has these fields, and a way to the end after any choices of its own.
fn of_start(mut start: Value) -> Vec<Finding> {
    let finish = json!({"label": "End", "next": "end", "sets": {"lamp": true}});
    start["choices"] = start["choices"].as_array().into_iter().flatten().cloned().chain([finish]).collect();
    findings(&[("tale.json", file(json!({}), json!({"start": start, "end": end()})))])
}

fn gated(requires: Value) -> Value {
    json!({"choices": [{"label": "Try", "next": "end", "requires": requires}]})
}

#[test]
fn a_sound_story_has_no_findings_even_with_a_loop() {
    assert_eq!(of_start(json!({"text": "{lamp?Lit}{pause} {player_name}", "choices": [to("start")]})), []);
}

#[test]
fn each_fault_in_a_node_has_its_rule_and_a_fix() {
    for (start, rule, severity) in [
        (json!({"choices": [to("ned")]}), "CHOICE_TARGET_MISSING", Severity::Error),
        (json!({"choices": [{"next": "end"}]}), "FIELD_MISSING", Severity::Error),
        (json!({"ending_type": "happy"}), "FIELD_INVALID", Severity::Error),
        (json!({"text": "{corrupt}x"}), "CORRUPT_SPAN_INVALID", Severity::Error),
        (json!({"exports": ["lamp"]}), "SAGA_LINK_INVALID", Severity::Error),
        (gated(json!({"lamp": 0.5})), "FLAG_VALUE_INVALID", Severity::Error),
        (gated(json!({"lamp": false})), "FLAG_NEVER_SET", Severity::Warning),
        (gated(json!({"lamp": 1})), "FLAG_NEVER_SET", Severity::Warning),
        (gated(json!({"visited_moon": true})), "FLAG_NEVER_SET", Severity::Warning),
        (gated(json!({"lamp": true})), "GATE_NEVER_OPENS", Severity::Warning),
        (json!({"insets": [{"text": "x", "requires": {"lamp": "lit"}}]}), "FLAG_NEVER_SET", Severity::Warning),
        (json!({"text": "{lump}"}), "FLAG_NEVER_SET", Severity::Warning),
        (json!({"text": "{lamp?a {lamp?b}}"}), "MARKUP_SHOWS", Severity::Warning),
        (json!({"text": "{lamp?open"}), "MARKUP_SHOWS", Severity::Warning),
        (json!({"text": "{corrupt:random:1}x{/corrupt}"}), "MARKUP_SHOWS", Severity::Warning),
        (json!({"text": "{corrupt}{pause}{/corrupt}"}), "MARKUP_SHOWS", Severity::Warning),
        (json!({"scene": "{player_name}'s room"}), "MARKUP_SHOWS", Severity::Warning),
        (json!({"overlay": []}), "KEY_MISSPELT", Severity::Warning),
        (json!({"sets": {"lamp": true}}), "KEY_MISPLACED", Severity::Warning),
        (json!({"insets": [{"text": "x", "style": "wisper"}]}), "STYLE_UNKNOWN", Severity::Info),
        (json!({"choice_number_color": "loud"}), "COLOR_UNKNOWN", Severity::Info),
    ] {
        let found = of_start(start.clone());
        assert_eq!(rules(&found), [rule], "{start}");
        assert_eq!(
            (found[0].severity, found[0].page.as_deref(), found[0].fix.is_some()),
            (severity, Some("start"), true)
        );
    }
}

#[test]
fn a_slip_is_pointed_at_with_a_guess() {
    let found = &of_start(json!({"choices": [to("ned")]}))[0];
    assert_eq!(found.site.path.as_deref(), Some("nodes.start.choices[0].next"));
    assert!(found.fix.as_ref().unwrap().starts_with("Did you mean \"end\"?"));
}

#[test]
fn the_shape_of_the_story_is_checked() {
    let choice = |next: &str| json!({"choices": [to(next)]});
    let key = json!({"choices": [to("door"), {"label": "Key", "next": "door", "sets": {"key": true}}]});
    for (nodes, expected) in [
        (json!({"start": choice("end"), "end": {}, "attic": {}}), &["DEAD_END_PAGE", "UNREACHABLE_PAGE_WARN"][..]),
        (json!({"start": {"is_ending": true, "choices": [to("start")]}}), &["ENDING_HAS_FORWARD_CHOICES"]),
        (
            json!({"start": {"choices": [to("end"), to("pit")]}, "pit": choice("pit"), "end": end()}),
            &["LOOP_WITHOUT_EXIT"],
        ),
        (json!({"start": key, "door": gated(json!({"key": true})), "end": end()}), &["ENDS_WITH_CHOICES_HIDDEN"]),
    ] {
        assert_eq!(rules(&findings(&[("tale.json", file(json!({}), nodes))])), expected);
    }
}

#[test]
fn a_story_that_is_refused_still_has_all_its_faults_listed() {
    let story = file(json!({"start_node": "strat", "author": null}), json!({"start": {"choices": [to("nowhere")]}}));
    assert_eq!(
        rules(&findings(&[("game.json", story)])),
        ["FIELD_MISSING", "START_PAGE_NOT_FOUND", "CHOICE_TARGET_MISSING"]
    );
}

fn chapter(id: &str, meta: Value, mut ending: Value) -> Value {
    ending["is_ending"] = json!(true);
    let start = json!({"choices": [{"label": "Go", "next": id, "sets": {"oars": 1}}]});
    let mut file = file(json!({"id": id, "saga_id": "s"}), json!({"start": start, id: ending}));
    file["meta"].as_object_mut().unwrap().extend(meta.as_object().unwrap().clone());
    file
}

#[test]
fn the_chapters_of_a_saga_must_fit_together() {
    let titled = || json!({"saga_title": "Saga"});
    let one = |ending: Value| chapter("one", titled(), ending);
    let exporting = |flag: &str| one(json!({"next_story": "two", "exports": [flag]}));
    let two = |meta: Value| chapter("two", meta, json!({"saga_end": true}));
    let needing = chapter("two", json!({}), json!({"saga_end": true, "text": "{sails}"}));
    for (first, second, expected) in [
        (exporting("oars"), two(json!({})), &[][..]),
        (exporting("sails"), two(json!({})), &["SAGA_EXPORT_NEVER_SET"]),
        (exporting("visited_start"), two(json!({})), &["SAGA_EXPORT_CLASH"]),
        (exporting("oars"), needing, &["FLAG_NEVER_SET"]),
        (exporting("oars"), two(titled()), &["SAGA_TITLE_MISPLACED"]),
        (chapter("one", json!({}), json!({"next_story": "two"})), two(json!({})), &["SAGA_TITLE_MISSING"]),
        (one(json!({"saga_end": true})), two(json!({})), &["SAGA_SEVERAL_ENTRIES"]),
        (exporting("oars"), chapter("two", json!({}), json!({})), &["SAGA_NO_WAY_ON"]),
        (exporting("oars"), two(json!({"saga_id": "other"})), &["SAGA_LINK_CROSSES", "SAGA_LONE_CHAPTER"]),
        (exporting("oars"), json!({}), &["SAGA_LONE_CHAPTER", "SAGA_LINK_DANGLING"]),
        (one(json!({"saga_end": true})), one(json!({})), &["SAGA_DUPLICATE_ID", "SAGA_LONE_CHAPTER"]),
    ] {
        assert_eq!(rules(&findings(&[("1.json", first), ("2.json", second)])), expected);
    }
    let ring = [("1.json", exporting("oars")), ("2.json", chapter("two", json!({}), json!({"next_story": "one"})))];
    assert!(rules(&findings(&ring)).contains(&"SAGA_CYCLE"));
}

#[test]
fn a_later_chapter_is_not_blamed_for_the_flags_that_it_is_given() {
    let one = chapter("one", json!({"saga_title": "Saga"}), json!({"next_story": "two", "exports": ["oars"]}));
    let two = file(
        json!({"id": "two", "saga_id": "s"}),
        json!({"start": gated(json!({"oars": 1})), "end": {"saga_end": true}}),
    );
    assert_eq!(rules(&findings(&[("2.json", two), ("1.json", one)])), ["SAGA_LATER_CHAPTER"]);
}

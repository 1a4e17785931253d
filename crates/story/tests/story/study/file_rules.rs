//! Rules about the file as a whole: its top, its keys and its balance.

use dm_story::check::Severity::{Error, Info, Warning};

use super::*;

fn with(top: Value) -> Value {
    merged(sound_game(), &top)
}

fn rules_of(text: &str) -> Vec<&'static str> {
    check_text(text).iter().map(|finding| finding.rule).collect()
}

#[test]
fn a_sound_game_has_no_findings() {
    assert_eq!(check(&sound_game()), []);
}

#[test]
fn a_file_that_is_not_json_is_one_error_with_its_line() {
    let findings = check_text("{\"pages\": {\n\"start\": {“text”: 1}}}");
    assert_eq!((findings.len(), findings[0].rule, findings[0].site.place.unwrap().line), (1, "FILE_READ_ERROR", 2));
}

#[test]
fn the_top_of_the_file_needs_its_fields() {
    for (id, severity, top) in [
        ("TOPLEVEL_MISSING_REQUIRED", Warning, json!({"title": null})),
        ("TOPLEVEL_MISSING_REQUIRED", Warning, json!({"player_stats": null})),
        ("TOPLEVEL_MISSING_REQUIRED", Warning, json!({"start_page": null})),
        ("TOPLEVEL_MISSING_REQUIRED", Error, json!({"start_page": null, "pages": {"start": null}})),
        ("TOPLEVEL_MISSING_REQUIRED", Error, json!({"pages": null})),
        ("PAGES_INVALID_TYPE", Error, json!({"pages": []})),
        ("PAGE_INVALID_TYPE", Warning, json!({"pages": {"note": "To do"}})),
        ("START_PAGE_INVALID", Error, json!({"start_page": 1})),
        ("START_PAGE_NOT_FOUND", Error, json!({"start_page": "porch"})),
        ("PLAYER_STATS_INVALID_TYPE", Warning, json!({"player_stats": 100})),
        ("PLAYER_STATS_MISSING", Warning, json!({"player_stats": {"luck": null}})),
        ("THEME_UNKNOWN", Warning, json!({"theme": {"preset": "horor"}})),
        ("GAME_OVER_PAGE_INVALID", Warning, json!({"pages": {"game_over": null}})),
        ("GAME_OVER_PAGE_INVALID", Warning, json!({"pages": {"lost": {"page_type": "game_over"}}})),
        ("GAME_OVER_NO_RESTART", Warning, json!({"pages": {"game_over": {"choices": []}}})),
        ("VALUE_IGNORED", Warning, json!({"font_colors": {"main": "bluish"}})),
    ] {
        rule(id, severity, with(top), with(json!({"theme": "Sci-Fi", "font_colors": {"main": "blue"}})));
    }
}

#[test]
fn a_game_without_its_first_page_still_has_its_other_faults_told() {
    let findings = check(&merged(with_choice(json!({"target": "moon"})), &json!({"start_page": "strat"})));
    assert_suggests(findings.iter().find(|finding| finding.rule == "START_PAGE_NOT_FOUND").unwrap(), "start");
    assert!(findings.iter().any(|finding| finding.rule == "CHOICE_TARGET_MISSING"));
}

#[test]
fn a_finding_has_its_line_column_and_path_even_in_a_chat_answer() {
    let game = "{\"pages\": {\n \"start\": {\"text\": \"é\", \"choices\": [{}, {\"target\": \"moon\"}]}}}";
    let findings = check_text(&format!("{}\n```json\n{game}\n```", "Voilà. ".repeat(99)));
    let site = &findings.iter().find(|finding| finding.message.contains("moon")).unwrap().site;
    assert_eq!(site.place.map(|place| (place.line, place.column)), Some((4, 52)));
    assert_eq!(site.path.as_deref(), Some("pages.start.choices[1].target"));
}

#[test]
fn a_misspelt_key_is_told_with_what_was_meant() {
    for (broken, meant) in [
        (with_choice(json!({"require_item": "key"})), "requires_item"),
        (with_choice(json!({"goto": "ledge"})), "target"),
        (with_hall(json!({"set_flags": "seen"})), "set_flags_on_enter"),
        (with_hall(json!({"led_effect": {"colour": "blue"}})), "color"),
        (with_hall(json!({"add_items": [{"name": "axe", "displayName": "Axe"}]})), "display_name"),
        (with_action(json!({"failure_dmage": 5})), "failure_damage"),
        (with(json!({"font_sizes": {"mian": 20}})), "main"),
    ] {
        assert_suggests(&rule("KEY_MISSPELT", Warning, broken, with_hall(json!({"add_item": {"stat": 2}}))), meant);
    }
}

#[test]
fn a_key_in_the_wrong_place_or_made_up_is_told_and_a_note_is_not() {
    rule(
        "KEY_MISPLACED",
        Warning,
        with_hall(json!({"requires_flags": ["a"]})),
        with_choice(json!({"requires_flags": ["a"]})),
    );
    rule("KEY_UNKNOWN", Warning, with_choice(json!({"requires_strength": 3})), sound_game());
    rule("KEY_UNKNOWN", Info, with_hall(json!({"mood": "grim"})), with_hall(json!({"_mood": "grim"})));
}

#[test]
fn a_key_written_twice_is_told_where_it_comes_again() {
    let text = sound_game().to_string().replace("\"pages\":{", "\"pages\":{\"hall\":{},\n");
    let findings = check_text(&text);
    assert_eq!((findings.len(), findings[0].rule, findings[0].page.as_deref()), (1, "DUPLICATE_KEY", Some("hall")));
    assert!(findings[0].site.place.unwrap().line == 2 && findings[0].message.contains("line 1"));
}

#[test]
fn json_that_only_this_console_reads_is_noted() {
    assert_eq!(rules_of(&format!("// mine\n{}", sound_game())), ["NOT_PLAIN_JSON"]);
}

#[test]
fn every_fault_is_told_however_many_there_are() {
    let pages = (0..150).map(|index| (format!("p{index}"), json!({"text_color": "bluish"})));
    let findings = check(&with_pages(Value::Object(pages.collect())));
    assert_eq!(findings.iter().filter(|finding| finding.rule == "VALUE_IGNORED").count(), 150);
}

#[test]
fn the_share_of_each_kind_of_page_is_noted_in_a_long_game() {
    let long = |kinds: &[&str]| {
        let kinds = kinds.iter().chain(std::iter::repeat(&"normal")).take(13).enumerate();
        with_pages(Value::Object(
            kinds.map(|(index, kind)| (format!("p{index}"), json!({"page_type": kind}))).collect(),
        ))
    };
    rule("RATIO_SANCTUARY_OUT_OF_RANGE", Info, long(&[]), long(&["sanctuary"]));
    let roll = json!({"action": {"success_page": "end"}});
    let a_quarter_rolls = merged(long(&[]), &json!({"pages": {"p0": roll, "p1": roll, "p2": roll, "p3": roll}}));
    rule("RATIO_ACTION_OUT_OF_RANGE", Info, long(&[]), a_quarter_rolls);
}

#[test]
fn what_the_template_forbids_or_tells_otherwise_is_noted() {
    let with_root = |fields: Value| merged(sound_game(), &fields);
    let counted = |amount: i32| with_choice(json!({"requires_item": "coin", "requires_amount": amount}));
    for (id, broken, sound, mended) in [
        (
            "TOPLEVEL_KEY_FORBIDDEN",
            with_root(json!({"author": "Me"})),
            with_root(json!({"_author": "Me"})),
            "\"_author\"",
        ),
        ("TOPLEVEL_KEY_FORBIDDEN", with_root(json!({"description": "It"})), sound_game(), "\"_description\""),
        ("GAME_INFO_WRAPPER", with_root(json!({"game_info": {"title": "It"}})), sound_game(), ""),
        ("PAGE_TYPE_ACTION", with_pages(json!({"ledge": {"page_type": "action"}})), sound_game(), ": \"normal\""),
        (
            "GATED_PAGE_NOT_LOCKED",
            counted(1),
            merged(counted(1), &json!({"pages": {"hall": {"page_type": "locked"}}})),
            ": \"locked\"",
        ),
        (
            "NEXT_PAGE_WITHOUT_TARGET",
            with_choice(json!({"target": null, "next_page": "ledge"})),
            with_choice(json!({"next_page": "ledge"})),
            "\"target\"",
        ),
        ("REQUIRES_AMOUNT_COUNTS", counted(2), counted(1), ""),
        ("LUCK_COUNTS", with_hall(json!({"stat_mods": {"luck": 1}})), sound_game(), ""),
    ] {
        let line = rule(id, Info, broken, sound).mend.map(|mend| mend.line).unwrap_or_default();
        assert!(line.contains(mended), "{id}: {line}");
    }
}

#[test]
fn healing_and_damage_are_held_against_the_profiles() {
    let game = |damage: i32, healing: i32| {
        with_pages(json!({
            "hall": {"page_type": "sanctuary", "stat_mods": {"health": healing}},
            "ledge": {"action": {"type": "combat", "enemy_damage": damage}},
        }))
    };
    let finding = rule("DIFFICULTY_PROFILE_MIXED", Info, game(100, 45), game(100, 30));
    assert_eq!(finding.fix.unwrap(), "To fit it, bring sanctuary healing to 25–30.");
}

#[test]
#[ignore = "needs the published games: see DM_CORPUS in docs/contributing.md"]
fn the_published_games_have_no_errors() {
    let corpus = crate::harness::corpus();
    for name in ["red-planet", "what-gets-through"] {
        let text = std::fs::read_to_string(corpus.join(name).join("game.json")).unwrap();
        let report = Study::new(&Story::from_json(&text).unwrap(), &files(&text), "game.json", Effort::default())
            .report(Vec::new());
        assert_eq!(report.count(Error), 0);
        assert!(
            report
                .findings
                .iter()
                .all(|finding| !finding.rule.starts_with("KEY_") && finding.rule != "CHECK_INCOMPLETE")
        );
    }
}

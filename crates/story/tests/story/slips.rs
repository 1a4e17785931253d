//! The slips that chat models make in JSON: each is named where it is, and its mend gives the game that was meant.

use std::collections::BTreeMap;

use dm_story::check::{Effort, Finding, Mend, Report, Study};
use dm_story::{Place, Rules, Story};
use serde_json::{Value, json};

fn game() -> Value {
    let way = |to: &str| json!({"text": "Go on", "target": to});
    json!({"title": "Mill", "start_page": "a", "pages": {
        "a": {"text": "He says \"not today\", and \"shoo\".", "led_effect": {"color": "blue"}, "choices": [way("b"), way("c")]},
        "b": {"text": "\"Hello,\" she says.", "action": {"target": 9, "success_page": "c", "failure_page": "d"}},
        "c": {"text": "A 6\" nail.", "choices": [way("d")]},
        "d": {"text": "Home."},
    }})
}

pub fn findings(file: &str, files: &BTreeMap<String, Vec<u8>>) -> Vec<Finding> {
    match Story::load(files, file, Rules::default()) {
        Ok(story) => Study::new(&story, files, file, Effort::default()).report(Vec::new()).findings,
        Err(error) => Report::of_refusal(files, file, error).findings,
    }
}

fn check(text: &str) -> Vec<Finding> {
    findings("game.json", &BTreeMap::from([("game.json".to_owned(), text.into())]))
}

fn mended(text: &str, findings: &[Finding]) -> String {
    let offset = |Place { line, column }| {
        let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        start + text[start..].chars().take(column - 1).map(char::len_utf8).sum::<usize>()
    };
    let mut mends: Vec<&Mend> = findings.iter().filter_map(|finding| finding.mend.as_ref()).collect();
    mends.sort_by_key(|mend| offset(mend.start));
    mends.iter().rev().fold(text.to_owned(), |mut text, mend| {
        text.replace_range(offset(mend.start)..offset(mend.end), &mend.text);
        text
    })
}

#[track_caller]
fn assert_mends(broken: &str, cause: &str) {
    let findings = check(broken);
    assert!(findings[0].message.contains(cause), "{broken}\n{findings:#?}");
    let text = mended(broken, &findings);
    assert_eq!(serde_json::from_str::<Value>(&text).ok(), Some(game()), "{broken}\n{text}");
}

fn layouts() -> [String; 2] {
    [serde_json::to_string_pretty(&game()).unwrap(), game().to_string()]
}

#[test]
fn bare_quotes_are_all_found_in_one_check_and_shown_escaped() {
    for text in layouts() {
        assert_mends(&text.replace("\\\"", "\""), "quotes inside this text");
    }
    let findings = check(&layouts()[0].replace("\\\"", "\""));
    assert_eq!(findings.len(), 3);
    assert_eq!(findings[0].mend.as_ref().unwrap().line, r#""text": "He says \"not today\", and \"shoo\".""#);
}

#[test]
fn any_one_missing_bracket_or_comma_is_put_back_where_it_was() {
    let [text, _] = layouts();
    let is_structure = |&(at, _): &(usize, &str)| text[at + 1..].trim_start_matches(',').starts_with('\n');
    for (at, sign) in text.match_indices(['}', ']', ',']).filter(is_structure) {
        let broken = format!("{}{}", &text[..at], &text[at + 1..]);
        assert_mends(&broken, if sign == "," { "comma" } else { sign });
    }
}

#[test]
fn a_missing_line_with_a_closing_brace_is_put_back() {
    let [text, _] = layouts();
    assert_mends(&text.replacen("\n    },\n    \"b\"", "\n    \"b\"", 1), "to close \"a\"");
}

#[test]
fn a_page_left_open_is_found_in_a_game_on_one_line() {
    assert_mends(&layouts()[1].replacen("},\"d\":", ",\"d\":", 1), "to close \"c\"");
}

#[test]
fn a_brace_too_many_a_missing_quote_and_curly_quotes_are_mended() {
    let [text, _] = layouts();
    assert_mends(&text.replacen("    },\n    \"c\"", "    }},\n    \"c\"", 1), "one closing } too many");
    assert_mends(&format!("{text}}}"), "one closing } too many");
    assert_mends(&text.replacen("\"c\",", "\"c,", 1), "ends this text is missing");
    assert_mends(&text.replace("\"title\": \"Mill\"", "“title”: “Mill”"), "curly");
    assert_mends(&format!("{text} Enjoy the game!"), "not part of it");
}

#[test]
fn an_answer_that_is_cut_off_says_after_which_page_and_what_is_owed() {
    let [text, _] = layouts();
    let answer = format!("Here it is.\n```json\n{}", &text[..text.find("A 6").unwrap()]);
    let findings = check(&answer);
    assert!(
        findings[0].message.ends_with(r#"cut off after the page "b", and still lacks "c" and "d"."#),
        "{findings:#?}"
    );
    let rest = check(&mended(&answer, &findings));
    assert!(rest.iter().all(|finding| finding.rule != "FILE_READ_ERROR"), "{rest:#?}");
}

#[test]
fn only_a_mend_that_drops_half_a_page_says_that_it_drops_text() {
    let drops_text = |text: &str| check(text)[0].mend.as_ref().unwrap().drops_text;
    for text in layouts() {
        assert!(drops_text(&text[..text.find("nail").unwrap()]));
        assert!(!drops_text(&text.replacen(',', "", 1)));
    }
}

#[test]
fn a_missing_brace_before_a_cut_costs_no_whole_page() {
    let [text, _] = layouts();
    let cut = &text[..text.find("Home").unwrap()];
    for (whole, broken) in [("\"blue\"\n      },", "\"blue\","), ("9\n      },", "9,")] {
        let answer = cut.replace(whole, broken);
        let findings = check(&answer);
        assert!(findings[0].message.contains("} is missing"), "{findings:#?}");
        let mut wanted = game();
        wanted["pages"].as_object_mut().unwrap().remove("d");
        assert_eq!(serde_json::from_str::<Value>(&mended(&answer, &findings)).unwrap()["pages"], wanted["pages"]);
    }
}

#[test]
fn dots_in_the_place_of_pages_are_named() {
    assert!(check("{\"pages\": {\"start\": {},\n...\n}}")[0].message.contains("left out"));
}

#[test]
fn a_misspelt_name_is_mended_in_every_format() {
    let text = json!({"start_page": "hall", "player_stats": {"health": 9}, "pages": {
        "hall": {"stat_mods": {"helth": 1}, "choices": [{"txet": "The gardne", "target": "gardne"}]}, "garden": {}
    }});
    let text = text.to_string();
    let meant = text.replace("helth", "health").replace("txet", "text");
    assert_eq!(mended(&text, &check(&text)), meant.replace("\"gardne\"", "\"garden\""));

    for (starter, (old, new)) in
        dm_story::Starter::all().skip(1).zip([("\"door\",", "\"dooor\","), ("[shells -2", "[shels -2")])
    {
        let files = starter.files(None, "id");
        let broken: BTreeMap<_, _> =
            files.iter().map(|(path, text)| ((*path).to_owned(), text.replace(old, new).into())).collect();
        let findings = findings(files[0].0, &broken);
        let (path, original) = files.iter().find(|(_, text)| text.contains(old)).unwrap();
        assert_eq!(&mended(&original.replace(old, new), &findings), original, "{path}: {findings:#?}");
    }
}

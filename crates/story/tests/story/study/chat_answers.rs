//! Whole answers, as chats write them.

use super::*;

const HEAD: &str = r#""title": "Gate", "start_page": "gate""#;
const GATE: &str = r#""gate": {"text": "Fog.", "choices": [{"text": "Open", "target": "home"}]}"#;
const HOME: &str = r#""home": {"text": "Home.", "page_type": "ending"}"#;

fn fenced(json: &str) -> String {
    format!("Here is a part:\n```json\n{json}\n```\n")
}

fn first_half() -> String {
    format!("{{{HEAD}, \"pages\": {{{GATE}}}}}")
}

fn told(text: &str, rule: &str) -> Vec<String> {
    check_text(text).into_iter().filter(|finding| finding.rule == rule).map(|finding| finding.message).collect()
}

#[test]
fn each_way_of_writing_a_game_plays_as_the_clean_file_does() {
    let whole = format!("{{\n{HEAD},\n\"pages\": {{\n{GATE},\n{HOME}\n}}\n}}");
    let second_half = format!("{{\"pages\": {{{HOME}}}}}");
    let answers = [
        format!("Here is your game:\n\n{whole}\n\nShall I add {{more}}?\n"),
        format!("Here is your game:\n{whole}"),
        format!("{whole}\nEnjoy!"),
        whole.replace("\"text\": \"Fog.\"", "[cite_start]\"text\": \"Fog [cite: 2].\" [cite: 3]"),
        whole.replace("\"gate\": {", "\u{200b}\"gate\":\u{feff} {"),
        whole
            .replace("\"target\"", "'locked': False, 'requires_item': None, 'target'")
            .replace("\"Home.\"", "'Home.', 'ready': True"),
        fenced(&first_half()) + &fenced(&second_half),
        fenced(&second_half) + &fenced(&first_half()),
        fenced(&first_half()) + &fenced(&format!("{{{HOME}}}")),
        fenced(&first_half()) + &fenced(&format!("// The rest is unchanged.\n{HOME},")),
        format!("One:\n{}\nTwo:\n{second_half}\nDone.", first_half()),
        fenced(&whole.replace("Home.", "A first try, which is the longer one.")) + &fenced(&second_half),
        fenced(r#"{"plan": "short", "pages": "1-2"}"#) + &fenced(&whole) + &fenced("dm-console check ."),
        fenced(&format!("{{\"game_info\": {}}}", first_half())) + &fenced(&second_half),
    ];
    for answer in answers {
        let story = Story::from_json(&answer).unwrap_or_else(|error| panic!("{error}\n{answer}"));
        let mut play = Playthrough::new(&story, Dice::seeded(0));
        assert_eq!((story.title(), &*play.scene().text(), story.warnings()), ("Gate", "Fog.", &[][..]), "{answer}");
        play.choose(0).unwrap();
        assert_eq!(play.scene().text(), "Home.", "{answer}");
        assert_eq!(told(&answer, "DUPLICATE_KEY"), [""; 0], "{answer}");
    }
}

#[test]
fn a_check_says_what_was_taken_from_each_block_and_which_were_left_out() {
    let answer = fenced(&first_half().replace("\"title\"", "\"id\": \"a\", \"title\""))
        + &fenced(&format!("{GATE}, {HOME}"))
        + &fenced(r#"{"id": "b", "pages": {"x": {"text": "X"}}}"#)
        + "```json\n{\"pages\": {\"y\": {\"te";
    let joined = told(&answer, "BLOCK_JOINED");
    assert!(joined[0].ends_with("It adds \"gate\".") && joined[1].ends_with("It adds \"home\". It replaces \"gate\"."));
    let left_out = told(&answer, "BLOCK_LEFT_OUT");
    assert!(left_out[0].contains("another id") && left_out[1].contains("cut off"), "{left_out:?}");
    assert_eq!(Story::from_json(&answer).unwrap().page_ids(), ["gate", "home"]);
}

#[test]
fn a_slip_in_an_answer_without_fences_is_found_on_its_line() {
    let answer = format!("Here it is:\n\n{{\n{HEAD}\n\"pages\": {{{GATE}, {HOME}}}\n}}\nEnjoy!");
    let finding = &check_text(&answer)[0];
    assert!(finding.message.contains("a comma is missing") && finding.site.place.unwrap().line == 5, "{finding:?}");
}

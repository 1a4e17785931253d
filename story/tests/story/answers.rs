//! The prompts, and how a chat model's answers become a draft.

use dm_story::authoring::{Draft, Format, Taken};
use dm_story::check::{Finding, Severity};
use serde_json::{Value, json};

use crate::slips::findings;

fn taken(answer: &str) -> Draft {
    let mut draft = Draft::default();
    assert_eq!(draft.take_answer(answer), Ok(Taken::Game));
    draft
}

fn faults(draft: &Draft) -> Vec<Finding> {
    let files = draft.files.iter().map(|(path, text)| (path.clone(), text.clone().into())).collect();
    findings(&draft.main_file, &files).into_iter().filter(|finding| finding.severity != Severity::Info).collect()
}

fn json_of(draft: &Draft) -> Value {
    serde_json::from_str(&draft.files[&draft.main_file]).unwrap()
}

fn ferry() -> Draft {
    taken(&Format::all().next().unwrap().prompt(""))
}

#[test]
fn each_prompts_example_passes_a_strict_check_with_its_fences_or_without() {
    for format in Format::all() {
        let prompt = format.prompt("A duck.");
        assert!(prompt.ends_with(": A duck.") && prompt.len() < 4000, "{prompt}");
        let draft = taken(&prompt);
        assert_eq!((draft.format().map(Format::name), faults(&draft)), (Some(format.name()), Vec::new()));

        let example = prompt.split("Keep to these rules").next().unwrap();
        let selected_by_hand = example.replace("```json", "json\nCopy").replace("```", "").replace("### co", "co");
        assert_eq!(taken(&selected_by_hand).files, draft.files);
    }
}

#[test]
fn an_answer_with_some_pages_changes_only_those() {
    let (mut draft, mut expected) = (ferry(), json_of(&ferry()));
    let pages = json!({"bank": {"text": "New."}, "shed": {"text": "Added."}});
    assert_eq!(
        draft.take_answer(&format!("Done!\n```json\n{}\n```", json!({"title": "The Last Ferry", "pages": pages}))),
        Ok(Taken::Pages(2))
    );
    expected["pages"].as_object_mut().unwrap().extend(pages.as_object().unwrap().clone());
    assert_eq!(json_of(&draft), expected);
    let other = ferry().files["game.json"].replace("The Last Ferry", "Another");
    assert_eq!((draft.take_answer(&other), &draft.files["game.json"]), (Ok(Taken::Game), &other));
}

#[test]
fn a_follow_up_removes_no_page_however_it_is_written() {
    let mut expected = json_of(&ferry());
    let first = expected["start_page"].as_str().unwrap().to_owned();
    let (one, two) = (format!(r#""{first}": {{"text": "New."}}"#), r#""shed": {"text": "Added."}"#);
    (expected["pages"][&first], expected["pages"]["shed"]) = (json!({"text": "New."}), json!({"text": "Added."}));
    let fenced = |json: String| format!("Here:\n```json\n{json}\n```\n");
    let answers = [
        fenced(format!(r#"{{"title": "The Last Ferry", "start_page": "{first}", "pages": {{{one}, {two}}}}}"#)),
        fenced(format!(r#"{{"pages": {{{one}}}}}"#)) + &fenced(format!(r#"{{"pages": {{{two}}}}}"#)),
        fenced(format!("{{{one}, {two}}}")),
        fenced(format!("{one},")) + &fenced(format!("{two}\n// The rest is unchanged.")) + &fenced("ls".into()),
        format!("{one},\n{two}"),
        format!("First:\n{{{one}}}\nThen:\n{{\"pages\": {{{two}}}}}\nDone."),
    ];
    for answer in answers {
        let mut draft = ferry();
        assert_eq!(draft.take_answer(&answer), Ok(Taken::Pages(2)), "{answer}");
        assert_eq!(json_of(&draft), expected, "{answer}");
    }
}

#[test]
fn a_list_of_changes_beside_the_game_is_not_taken_for_one() {
    let mut draft = ferry();
    let answer =
        "game.json\n```json\n{\"pages\": {\"shed\": {\"text\": \"A.\"}}}\n```\nCHANGES.md\n```md\n- A shed.\n```";
    assert_eq!((draft.take_answer(answer), draft.files.len()), (Ok(Taken::Pages(1)), 1));
}

#[test]
fn a_file_is_found_under_any_usual_heading() {
    let spindle = taken(&Format::all().last().unwrap().prompt(""));
    let old = spindle.files.keys().find(|path| path.contains("areas/")).unwrap();
    let (name, new) = (old.rsplit('/').next().unwrap(), "content/storylets/toy.md");
    let headings = [
        (format!("New file: {new}"), new),
        (format!("### 2. `{old}` (updated)"), old),
        (format!("**{name}**"), old),
        ("toy.md".into(), new),
    ];
    for (heading, path) in headings {
        let (mut draft, text) = (spindle.clone(), "---\ntitle: Toy\n---\n");
        assert_eq!(draft.take_answer(&format!("{heading}\n```markdown\n{text}```")), Ok(Taken::Files(1)), "{heading}");
        assert_eq!(draft.files[path], text);
    }
}

#[test]
fn a_node_goes_to_the_chapter_that_has_it() {
    let chapter = |id: &str, nodes: Value| json!({"meta": {"id": id, "title": id}, "nodes": nodes});
    let fenced = |json: Value| format!("```json\n{json}\n```\n");
    let (old, new) = (json!({"text": "Old."}), json!({"text": "New."}));
    let saga =
        taken(&(fenced(chapter("one", json!({"a": old}))) + &fenced(chapter("two", json!({"a": old, "b": old})))));
    let named = format!(
        "story.json\n{}two.json\n{}",
        fenced(json!({"nodes": {"a": old}})),
        fenced(json!({"nodes": {"b": new}}))
    );
    for answer in [fenced(json!({"b": new})), fenced(chapter("two", json!({"b": new}))), named] {
        let mut draft = saga.clone();
        draft.take_answer(&answer).unwrap();
        assert_eq!(json_of(&draft), json_of(&saga), "{answer}");
        let second: Value = serde_json::from_str(&draft.files["two.json"]).unwrap();
        assert_eq!(second, chapter("two", json!({"a": old, "b": new})), "{answer}");
    }
}

#[test]
fn the_page_that_keeps_a_draft_from_parsing_can_be_replaced() {
    let whole = json!({"title": "Mill", "pages": {"a": {"text": "A."}, "b": {"text": "B."}, "c": {"text": "C."}}});
    for answer in [json!({"pages": {"b": {"text": "B."}}}), json!({"title": "Mill", "pages": {"b": {"text": "B."}}})] {
        let mut draft = taken(&format!("{whole:#}").replace("\"text\": \"B.\"", "..."));
        assert_eq!(draft.take_answer(&answer.to_string()), Ok(Taken::Pages(1)));
        assert_eq!(json_of(&draft), whole);
    }
}

#[test]
fn each_chapter_of_an_answer_gets_a_file() {
    let chapter = |id: &str| format!("```json\n{}\n```\n", json!({"meta": {"id": id}, "nodes": {"a": {"text": id}}}));
    let draft = taken(&(chapter("one") + &chapter("../two")));
    assert_eq!(Vec::from_iter(draft.files.keys()), ["___two.json", "story.json"]);
    assert_eq!(json_of(&draft)["nodes"]["a"]["text"], "one");
}

#[test]
fn the_pages_that_a_cut_off_answer_owes_complete_it() {
    let whole = ferry();
    let text = &whole.files["game.json"];
    let mut draft = taken(&format!("```json\n{}", &text[..text.find("The path home").unwrap()]));
    assert!(faults(&draft)[0].message.contains("still lacks \"bank\""));
    let rest = format!("{{\"pages\": {{\n{}", &text[text.find("\"bank\": {").unwrap()..]);
    assert_eq!(draft.take_answer(&rest), Ok(Taken::Pages(3)));
    assert_eq!(json_of(&draft), json_of(&whole));
}

#[test]
fn files_are_merged_with_their_own_blocks_and_never_leave_the_game() {
    let mut draft = taken(&Format::all().last().unwrap().prompt(""));
    let (count, toy) = (draft.files.len(), "---\ntitle: Toy\n---\n\n```ui\ncomponent: toy\n```\n");
    let answer =
        format!("**File: `content/storylets/toy.md`**\n\n```markdown\n{toy}```\nThere!\n### ../evil.md\n```md\nx\n```");
    assert_eq!(draft.take_answer(&answer), Ok(Taken::Files(1)));
    assert_eq!((draft.files.len(), draft.files["content/storylets/toy.md"].as_str()), (count + 1, toy));

    for name in ["a.png", "b.png"] {
        assert_eq!(draft.name_picture("content/storylets/toy.md", name), Some(format!("static/images/{name}")));
    }
    assert!(draft.files["content/storylets/toy.md"].starts_with("---\ntitle: Toy\nimage: \"images/b.png\"\n---\n"));
}

#[test]
fn words_with_no_game_in_them_change_nothing() {
    let mut draft = ferry();
    assert!(draft.take_answer("Sure! Shall I begin?").unwrap_err().cause.contains("no game"));
    assert_eq!(draft.files, ferry().files);
}

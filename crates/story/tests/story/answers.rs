//! The prompts, and how a chat model's answers become a draft.

use dm_story::Story;
use dm_story::authoring::{Decision, Draft, Format, Review};
use dm_story::check::{Finding, Severity};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::random_games::seeded;
use crate::slips::findings;

const REMOVES: Decision = Decision { starts_a_new_draft: None, removes: true };

fn review(draft: &Draft, answer: &str) -> Review {
    draft.review(answer, Decision::default()).unwrap_or_else(|fault| panic!("{fault}: {answer}"))
}

fn taken(answer: &str) -> Draft {
    review(&Draft::default(), answer).draft
}

fn fenced(json: impl ToString) -> String {
    format!("Here:\n```json\n{}\n```\n", json.to_string())
}

/// All that a review tells the author, in one line.
fn told(review: &Review) -> String {
    let renamed: Vec<_> = review.renamed.iter().map(|(old, new)| format!("{old}>{new}")).collect();
    let skipped: Vec<_> = review.skipped.iter().map(|skipped| skipped.name.clone()).collect();
    let lists = [
        ("changed", &review.changed),
        ("added", &review.added),
        ("settings", &review.settings),
        ("renamed", &renamed),
        ("removable", &review.removable),
        ("skipped", &skipped),
    ];
    let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
    let marks = [("new draft", review.is_a_new_draft), ("cut off", review.is_cut_off)];
    let marks = marks.into_iter().filter(|(_, is_set)| *is_set).map(|(mark, _)| mark.to_owned());
    Vec::from_iter(marks.chain(lists.map(|(what, names)| format!("{what} {}", names.join(" "))))).join("; ")
}

fn windmill() -> Draft {
    taken(&Format::all().last().unwrap().prompt(""))
}

fn faults(draft: &Draft) -> Vec<Finding> {
    let files = draft.files.iter().map(|(path, text)| (path.clone(), text.clone().into())).collect();
    findings(&draft.main_file, &files).into_iter().filter(|finding| finding.severity != Severity::Info).collect()
}

fn json_of(draft: &Draft) -> Value {
    let text = &draft.files[&draft.main_file];
    serde_json::from_str(text).expect(text)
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
fn a_follow_up_removes_no_page_however_it_is_written() {
    let mut expected = json_of(&ferry());
    let soaked = json!({"text": "New.", "choices": [{"text": "On", "target": "shed"}]});
    let shed = json!({"text": "Added.", "choices": [{"text": "On", "target": "bank"}]});
    let one = format!(r#""soaked": {soaked}"#);
    let two = format!(r#""shed": {shed}"#);
    expected["pages"]["soaked"] = soaked;
    expected["pages"]["shed"] = shed;
    let answers = [
        fenced(format!(r#"{{"title": "The Last Ferry", "start_page": "jetty", "pages": {{{one}, {two}}}}}"#)),
        fenced(format!(r#"{{"pages": {{{one}}}}}"#)) + &fenced(format!(r#"{{"pages": {{{two}}}}}"#)),
        fenced(format!("{{{one}, {two}}}")),
        fenced(format!(r#""pages": {{{one}, {two}}}"#)),
        fenced(format!("{one},")) + &fenced(format!("{two}\n// The rest is unchanged.")),
        fenced(format!("{{\n  ...\n  \"pages\": {{\n    ... (the others),\n    {one},\n    …\n    {two}\n  }}\n}}")),
        fenced(format!(r#"{{"theme": {{ ... }}, "pages": {{"jetty": {{...}}, {one}, "bank": "unchanged", {two}}}}}"#)),
        fenced(format!(r#"{{"pages": {{"jetty": {{/* as before */}}, {one}, "bank": ..., {two}, "home": {{}}}}}}"#)),
        fenced(format!(r#"{{"game_info": {{"title": "The Last Ferry"}}, "pages": {{{one} {two}}}}}"#)),
        format!("{one},\n{two}"),
        format!("Two pages:\n\n{one},\n{two}\n\nHave fun!"),
        format!("First:\n{{{one}}}\nThen:\n{{\"pages\": {{{two}}}}}\nDone."),
        format!("Sure: {{\"pages\": {{{one}, {two}}}}}"),
    ];
    for answer in answers {
        let review = ferry().review(&answer, REMOVES).unwrap();
        assert_eq!(told(&review), "changed soaked; added shed", "{answer}");
        assert_eq!((json_of(&review.draft), review.request), (expected.clone(), None), "{answer}");
    }
}

#[test]
fn a_part_of_a_page_changes_only_that_part() {
    let mut expected = json_of(&ferry());
    expected["pages"]["bank"]["text"] = json!("New.");
    for bank in [
        r#"{"text": "New."}"#,
        r#"{"text": "New.", "choices": [ ... ]}"#,
        r#"{"text": "New.", "choices": [/* same */], "led_effect": "unchanged"}"#,
        "{\"text\": \"New.\",\n // the rest is unchanged\n}",
        r#"{"text": "New.", ...}"#,
        r#"{"text": "New.", "choices": "[keep your existing content here]"}"#,
    ] {
        let review = review(&ferry(), &fenced(format!(r#""bank": {bank}"#)));
        assert_eq!((told(&review), json_of(&review.draft)), ("changed bank".into(), expected.clone()), "{bank}");
    }
    let by_its_id = review(&ferry(), &fenced(json!({"id": "bank", "text": "New."}))).draft;
    assert_eq!(json_of(&by_its_id)["pages"]["bank"]["choices"], expected["pages"]["bank"]["choices"]);
    let ending = json!({"text": "Lost.\n\n[ENDING: Lost]"});
    assert_eq!(json_of(&review(&ferry(), &fenced(json!({"soaked": ending}))).draft)["pages"]["soaked"], ending);

    let stats = review(&ferry(), &fenced(json!({"player_stats": {"health": 50}})));
    assert_eq!(told(&stats), "settings player_stats");
    assert_eq!(json_of(&stats.draft)["player_stats"], json!({"health": 50, "strength": 2, "luck": 0}));
}

#[test]
fn what_cannot_be_taken_is_named_and_asked_for_and_changes_nothing() {
    let choices = "[\n// the existing choices\n{\"text\": \"Swim\", \"target\": \"home\"}]";
    let answers = [
        (fenced(format!(r#""bank": {{"text": "A.", "choices": {choices}}}"#)), "skipped bank", "\"bank\""),
        (
            fenced(json!({"bank": {"text": "A. [The rest of the text is unchanged]", "choices": []}})),
            "skipped bank",
            "\"bank\"",
        ),
        (fenced(r#"{"pages": {"shed": {"text": "A.", "choices": [...]}}}"#), "skipped shed", "\"shed\""),
        (fenced(r#"{"pages": {"bank": {"text": A.}}}"#), "skipped The answer", "could not be used"),
        (fenced(json!({"text": "Which?", "choices": []})), "skipped The answer", "under its id"),
        ("```json\n{\"pages\": {\"bank\": {\"text\": \"The pa".into(), "cut off; skipped bank", "cut off"),
        ("```json\n\"bank\": {\"text\": \"A.\", \"choices\": [".into(), "cut off; skipped bank", "\"bank\""),
        ("{\"pages\": {\"home\": {}}, \"player_stats\": {\"health\": 1, \"str".into(), "cut off", "cut off"),
    ];
    for (answer, expected, asked) in answers {
        let review = ferry().review(&answer, REMOVES).unwrap();
        assert_eq!((told(&review).as_str(), &review.draft), (expected, &ferry()), "{answer}");
        assert!(review.request.unwrap().contains(asked), "{answer}");
    }
}

#[test]
fn a_page_is_removed_only_with_a_yes() {
    let mut whole = json_of(&ferry());
    whole["pages"]["rapids"]["action"]["failure_page"] = json!("bank");
    let rapids = whole["pages"]["rapids"].clone();
    whole["pages"].as_object_mut().unwrap().remove("soaked");
    for answer in [&whole, &json!({"rapids": rapids}), &json!({"soaked": null, "rapids": rapids})].map(fenced) {
        let kept = review(&ferry(), &answer);
        assert_eq!(kept.removable, ["soaked"], "{answer}");
        assert_eq!(json_of(&kept.draft)["pages"]["soaked"], json_of(&ferry())["pages"]["soaked"]);
        assert_eq!(json_of(&ferry().review(&answer, REMOVES).unwrap().draft), whole, "{answer}");
    }
    let without_its_end = ferry().review(&fenced(json!({"home": null, "game_over": null})), REMOVES).unwrap().draft;
    assert_eq!(json_of(&without_its_end)["pages"].as_object().unwrap().len(), 4);
    let misspelt = json!({"jetty": {"text": "A.", "choices": [{"text": "On", "target": "rapdis"}]}});
    assert_eq!(told(&review(&ferry(), &fenced(misspelt))), "changed jetty");
}

#[test]
fn a_renamed_page_is_known_by_its_words_or_by_its_links() {
    let text = &ferry().files["game.json"];
    let renamed = text.replace("\"soaked\"", "\"reeds\"");
    let rewritten = renamed.replace("The river spits you out among the reeds.", "Mud, everywhere.");
    for answer in [renamed, rewritten] {
        let expected = "changed rapids; added reeds; renamed soaked>reeds; removable soaked";
        assert_eq!(told(&review(&ferry(), &answer)), expected);
    }
    let first = text.replace("\"jetty\"", "\"pier\"");
    let expected = "changed home game_over; added pier; settings start_page; renamed jetty>pier; removable jetty";
    assert_eq!(told(&review(&ferry(), &first)), expected);
    let mend = &windmill().files["content/storylets/mend.md"];
    let answer = format!("content/storylets/patch.md\n```md\n{mend}```");
    let expected = "added content/storylets/patch.md; renamed mend>patch; removable content/storylets/mend.md";
    assert_eq!(told(&review(&windmill(), &answer)), expected);
}

#[test]
fn another_game_starts_a_new_draft_and_a_new_title_does_not() {
    let retitled = ferry().files["game.json"].replace("The Last Ferry", "Fog");
    assert_eq!(told(&review(&ferry(), &retitled)), "settings title");
    let other = json!({"title": "Moon", "start_page": "jetty", "pages": {"jetty": {"text": "Dust.", "choices": []}}});
    let new = review(&ferry(), &fenced(&other));
    assert_eq!(
        (told(&new), json_of(&new.draft), new.can_go_either_way),
        ("new draft; added jetty".into(), other.clone(), true)
    );
    let merged = ferry().review(&fenced(other), Decision { starts_a_new_draft: Some(false), removes: false }).unwrap();
    assert_eq!(json_of(&merged.draft)["pages"].as_object().unwrap().len(), 6);

    for draft in Format::all().map(|format| taken(&format.prompt(""))) {
        for format in Format::all() {
            let review = review(&draft, &format.prompt(""));
            assert_eq!(
                (review.is_a_new_draft, review.draft),
                (draft.format() != Some(format), taken(&format.prompt("")))
            );
        }
    }
    let moon = "config.toml\n```toml\ntitle = \"Moon\"\n```\ncontent/areas/crater.md\n```md\nDust.\n```";
    assert!(review(&windmill(), moon).is_a_new_draft);
    assert_eq!(told(&review(&windmill(), "config.toml\n```toml\ntitle = \"Moon\"\n```")), "changed config.toml");
}

#[test]
fn the_rest_of_the_draft_keeps_its_comments_and_a_rewritten_page_its_notes() {
    let text = "{\n  // Mine.\n  \"pages\": {\n    \"start\": {\n      \"_idea\": \"a goat\",\n      \"text\": \"A.\"\n    } // Too.\n  }\n}\n";
    let answer = "\"start\": {\n  \"text\": \"B.\",\n  \"choices\": []\n}";
    let expected = text.replace("\"A.\"", "\"B.\",\n      \"choices\": []");
    assert_eq!(review(&taken(text), answer).draft.files["game.json"], expected);
}

#[test]
fn a_list_of_changes_beside_the_game_is_not_taken_for_one() {
    let answer = "game.json\n```json\n{\"pages\": {\"shed\": {\"text\": \"A.\"}}}\n```\nCHANGES.md\n```md\n- A shed.\n```\n```\nls\n```";
    let review = review(&ferry(), answer);
    assert_eq!((told(&review).as_str(), review.draft.files.len()), ("added shed; skipped CHANGES.md Block 3", 1));
    assert_eq!(review.request, None);
}

#[test]
fn a_file_is_found_under_any_usual_heading() {
    let old = "content/areas/mill.md";
    let new = "content/storylets/toy.md";
    let headings = [
        (format!("New file: {new}"), new),
        (format!("### 2. `{old}` (updated)"), old),
        (format!("the-windmill/{old}"), old),
        ("**mill.md**".into(), old),
        ("toy.md".into(), new),
    ];
    for (heading, path) in headings {
        let text = "---\ntitle: Toy\n---\nA toy.\n";
        let review = review(&windmill(), &format!("{heading}\n```markdown\n{text}```"));
        assert_eq!([review.changed, review.added].concat(), [path], "{heading}");
        assert_eq!(review.draft.files[path], text);
    }
}

#[test]
fn a_file_is_never_replaced_by_a_stump_and_is_removed_only_with_a_yes() {
    let path = "content/storylets/mend.md";
    let old = &windmill().files[path];
    let answers = [
        (format!("{path}\n```markdown\n{}", &old[..old.find("One more").unwrap()]), "cut off; skipped"),
        (format!("{path}\n```markdown"), "cut off; skipped"),
        (format!("{path}\n{}", &old[..old.find("branches").unwrap()]), "cut off; skipped"),
        (format!("{path}\n{}", &old[..old.find(" is whole").unwrap()]), "cut off; skipped"),
        (format!("{path}\n```md\n---\ntitle: Mend\n# ... the rest is unchanged\n---\n```"), "skipped"),
        (format!("{path}\n```md\n---\ntitle: Mend\n---\n\n<!-- unchanged -->\n```"), "skipped"),
        (format!("{path}\n```md\n---\ntitle: Mend\n---\n\nNew.\n[Keep your existing branches here]\n```"), "skipped"),
        (format!("{path}\n```md\n---\ntitle: Only the top\n---\n```"), "skipped"),
        (format!("Add this:\n{path}\n```md\n## Ask the fox\n```"), "skipped"),
        (format!("Delete `{path}`"), "removable"),
        (Format::all().last().unwrap().prompt("").replace(&format!("### {path}"), ""), "removable"),
    ];
    for (answer, expected) in answers {
        let review = review(&windmill(), &answer);
        assert_eq!((told(&review), &review.draft), (format!("{expected} {path}"), &windmill()), "{answer}");
        let is_removable = expected == "removable";
        assert_eq!(review.request.is_some_and(|request| request.contains(path)), !is_removable);
        assert_eq!(windmill().review(&answer, REMOVES).unwrap().draft.files.contains_key(path), !is_removable);
    }
}

#[test]
fn one_setting_of_a_folder_leaves_the_others() {
    let config = &review(&windmill(), "config.toml\n```toml\ntitle = \"Moon\"\n```").draft.files["config.toml"];
    let others = |text: &str| text.lines().filter(|line| !line.starts_with("title")).map(str::to_owned).collect();
    let kept: std::collections::BTreeSet<_> = others(config);
    assert!(config.contains("Moon") && !kept.is_empty());
    assert_eq!(kept, others(&windmill().files["config.toml"]));
}

#[test]
fn a_page_may_be_named_above_its_block_and_one_given_twice_is_told_of() {
    let page = |text: &str| json!({"text": text, "choices": [{"text": "On", "target": "bank"}]});
    let named = review(&ferry(), &format!("Replace \"soaked\" with this.\n```json\n{}\n```", page("Wet.")));
    assert_eq!(told(&named), "changed soaked");
    assert!(named.differences[0].before.contains("The river spits you out"));
    assert_eq!(named.differences[0].after, "On · Wet.");
    let twice = fenced(json!({"soaked": page("One.")})) + &fenced(json!({"soaked": page("Two.")}));
    assert_eq!(told(&review(&ferry(), &twice)), "changed soaked; skipped soaked");
}

#[test]
fn a_node_goes_to_the_chapter_that_has_it() {
    let chapter = |id: &str, nodes: Value| json!({"meta": {"id": id, "title": id, "saga_id": "s"}, "nodes": nodes});
    let old = json!({"text": "Old."});
    let new = json!({"text": "New."});
    let first = taken(&fenced(chapter("one", json!({"a": old}))));
    let second = fenced(chapter("two", json!({"a": old, "b": old})));
    let saga = review(&first, &second).draft;
    assert_eq!(saga, taken(&(fenced(chapter("one", json!({"a": old}))) + &second)));
    let named = format!(
        "story.json\n```json\n{}\n```\ntwo.json\n```json\n{}\n```",
        json!({"nodes": {"a": old}}),
        json!({"nodes": {"b": new}})
    );
    for answer in [fenced(json!({"b": new})), fenced(chapter("two", json!({"b": new}))), named] {
        let draft = review(&saga, &answer).draft;
        assert_eq!(json_of(&draft), json_of(&saga), "{answer}");
        let second: Value = serde_json::from_str(&draft.files["two.json"]).unwrap();
        assert_eq!(second, chapter("two", json!({"a": old, "b": new})), "{answer}");
    }
}

#[test]
fn an_answer_is_taken_even_when_the_draft_does_not_parse() {
    let page = |text: &str| json!({"text": text, "choices": []});
    let whole = json!({"title": "Mill", "theme": {"preset": "noir"}, "pages": {"a": page("A."), "b": page("B."), "c": page("C.")}});
    for text in [format!("{whole:#}"), whole.to_string()] {
        let mut draft = taken(&text.replace("\"B.\"", "B.").replace("\"C.\"", "C.").replace("\"noir\"", "noir!"));
        for answer in [json!({"pages": {"b": page("B."), "d": page("D.")}}), json!({"c": page("C.")}), whole.clone()] {
            let review = review(&draft, &answer.to_string());
            assert!(!review.is_a_new_draft && review.skipped.is_empty(), "{}", told(&review));
            draft = review.draft;
        }
        let mut expected = whole.clone();
        expected["pages"]["d"] = page("D.");
        assert_eq!(json_of(&draft), expected);
    }
    let stump = taken("```json\n{\"title\": \"Mill\", \"pages\": {\"a\": {\"te");
    assert_eq!(json_of(&review(&stump, &whole.to_string()).draft), whole);
}

#[test]
fn each_chapter_of_an_answer_gets_a_file() {
    let chapter = |id: &str| fenced(json!({"meta": {"id": id}, "nodes": {"a": {"text": id}}}));
    let draft = taken(&(chapter("one") + &chapter("../two")));
    assert_eq!(Vec::from_iter(draft.files.keys()), ["___two.json", "story.json"]);
    assert_eq!(json_of(&draft)["nodes"]["a"]["text"], "one");
}

#[test]
fn the_pages_that_a_cut_off_answer_owes_complete_it() {
    let whole = ferry();
    let text = &whole.files["game.json"];
    let (start, end) = text.split_at(text.find("The path home").unwrap());
    let first = review(&Draft::default(), &format!("```json\n{start}"));
    assert!(first.is_cut_off && first.request.unwrap().contains("\"bank\""));
    assert!(faults(&first.draft)[0].message.contains("still lacks \"bank\""));
    let rest = format!("{{\"pages\": {{\n{}", &text[text.find("\"bank\": {").unwrap()..]);
    assert_eq!(json_of(&review(&first.draft, &rest).draft), json_of(&whole));
    let going_on = review(&first.draft, &fenced(end));
    assert_eq!(told(&going_on), "added home game_over; skipped The page that the answer begins in");
}

#[test]
fn files_are_merged_with_their_own_blocks_and_never_leave_the_game() {
    let count = windmill().files.len();
    let toy = "---\ntitle: Toy\n---\n\n```ui\ncomponent: toy\n```\n";
    let answer =
        format!("**File: `content/storylets/toy.md`**\n\n```markdown\n{toy}```\nThere!\n### ../evil.md\n```md\nx\n```");
    let mut draft = review(&windmill(), &answer).draft;
    assert_eq!((draft.files.len(), draft.files["content/storylets/toy.md"].as_str()), (count + 1, toy));

    for name in ["a.png", "b.png"] {
        assert_eq!(draft.name_picture("content/storylets/toy.md", name), Some(format!("static/images/{name}")));
    }
    assert!(draft.files["content/storylets/toy.md"].starts_with("---\ntitle: Toy\nimage: \"images/b.png\"\n---\n"));
}

#[test]
fn words_with_no_game_in_them_are_refused() {
    for draft in [Draft::default(), ferry(), windmill()] {
        for answer in ["", "Sure! Shall I begin?", "```\nls\n```", "{\"pages\": \"1-25\"}"] {
            assert!(draft.review(answer, REMOVES).err().unwrap().cause.contains("no game"), "{answer}");
        }
    }
}

#[test]
fn wherever_an_answer_is_cut_no_page_or_file_becomes_a_stump() {
    for format in Format::all() {
        let whole = format.prompt("");
        let draft = taken(&whole);
        let code = whole.find("```").unwrap()..whole.rfind("```").unwrap();
        // An answer that ends between two files looks whole, so only the author can say that the rest should stay.
        let decision = Decision { removes: format.story_key().is_some(), ..REMOVES };
        for end in code.filter(|&end| whole.is_char_boundary(end)) {
            if let Ok(review) = draft.review(&whole[..end], decision) {
                assert_eq!(review.draft, draft, "{}", &whole[..end]);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_answer_panics_or_breaks_a_draft_that_parsed(edits in prop::collection::vec((0..2000usize, 0..60usize, 0..10usize), 1..5)) {
        const SCRAPS: [&str; 10] = ["", "...", "\"", "}", "{", "null", "/* same */", "é", "\n```\n```json\n", "\"pages\": {"];
        let draft = ferry();
        let mut answer = draft.files["game.json"].replace("you", "we").replace("soaked", "wet");
        for (start, length, scrap) in edits {
            answer.replace_range(answer.floor_char_boundary(start)..answer.floor_char_boundary(start + length), SCRAPS[scrap]);
        }
        let _ = draft.review(&answer, REMOVES);
        if let Ok(broken) = Draft::default().review(&answer, REMOVES) {
            let _ = broken.draft.review(&draft.files["game.json"], REMOVES);
        }
        if let Ok(review) = draft.review(&fenced(&answer), Decision { starts_a_new_draft: Some(false), removes: false }) {
            let text = &review.draft.files["game.json"];
            let story = Story::from_json(&text.replacen('{', "{\"start_page\": \"jetty\",", 1).replace("\n  \"start_page", "\n\"_"));
            let ids = story.map(|story| story.page_ids().to_vec()).unwrap_or_default();
            prop_assert!(ids.starts_with(draft.load().unwrap().story.page_ids()), "{text}");
        }
    }
}

use dm_story::{LoadError, StepError};

use super::*;

#[test]
fn the_meta_describes_the_story() {
    let story = game(file(json!({"est_time": " An hour ", "warnings": ["Spiders"]}), json!({"start": {}})));
    assert_eq!((story.format_name(), story.identity(), story.title()), ("choices", "tale", "Tale"));
    assert_eq!((story.author(), story.reading_time()), (Some("Us"), Some("An hour")));
    assert_eq!((story.content_warnings(), story.warnings()), (&["Spiders".to_owned()][..], &[][..]));
}

#[test]
fn reading_time_rounds_ties_as_floating_point_does() {
    for (words, minutes) in [(1, 5), (750, 10), (1250, 10), (1750, 20), (5250, 55)] {
        let story = nodes(json!({"start": {"text": "word ".repeat(words)}}));
        assert_eq!(story.reading_time(), Some(&*format!("~{minutes} min")));
    }
}

#[test]
fn a_story_loads_from_a_chat_answer_with_comments_and_loose_values() {
    let answer = "Here it is:\r\n```json\r\n{\"meta\": {\"start_node\": \"a\"}, // ours\r\n\"nodes\": {\"a\": {\"text\": \"Hi\", \
        \"choices\": {\"label\": \"Go\", \"next\": \"b\"},}, \"b\": {\"is_ending\": \"true\"}}}\r\n```\r\n";
    play(&load(format!("\u{feff}{answer}")).unwrap(), |p| assert!(p.choose(0).scene().is_ending()));
}

#[test]
fn other_programs_nodes_are_not_stories_but_a_cut_off_story_is_one() {
    let other = load_file("flake.json", r#"{"nodes": {"root": {"inputs": {}}}, "meta": {}}"#, Rules::default());
    assert!(matches!(other, Err(LoadError::NotAStory(_))));
    let cut = load_file("tale.json", r#"{"meta": {"start_node": "a", "ti"#, Rules::default());
    assert!(matches!(cut, Err(LoadError::Broken(fault)) if fault.cause.contains("cut off")));
}

#[test]
fn a_story_with_no_way_in_is_refused_with_the_place() {
    let fault = load("{\"nodes\": {\"a\": {}},\n\"meta\": {\"start_node\": \"b\"}}").unwrap_err().to_string();
    assert_eq!(fault, "game.json, line 2, column 24: \"start_node\" is \"b\", but there is no such node");
}

#[test]
fn more_than_20000_nodes_are_refused() {
    let many: BTreeMap<_, _> = (0..=20_000).map(|n| (n.to_string(), json!({}))).collect();
    let fault = load(json!({"meta": {"start_node": "0"}, "nodes": many}).to_string()).unwrap_err();
    assert!(fault.to_string().contains("the limit is 20,000"));
}

#[test]
fn a_broken_link_locks_its_choice_and_is_no_trap() {
    let story = nodes(json!({"start": {"choices": [to("nowhere")]}}));
    assert_warns(&story, "no such node");
    play(&story, |p| {
        assert_eq!(p.try_choose(0), Err(StepError::Locked));
        assert!(p.scene().dead_end.is_some() && !p.scene().is_ending());
        assert_eq!(p.labels(), ["nowhere", "Start over"]);
    });
}

#[test]
fn a_fault_in_the_meta_is_a_warning() {
    for (meta, words) in [
        (json!({"author": " "}), "\"author\" is missing"),
        (json!({"version": 1}), "\"version\" should be text"),
        (json!({"id": "a tale"}), "ASCII letters"),
        (json!({"name_default": "Pip"}), "needs a \"name_prompt\""),
        (json!({"chapter_label": "One"}), "needs a \"saga_id\""),
    ] {
        assert_warns(&game(file(meta, json!({"start": {}}))), words);
    }
}

#[test]
fn a_fault_in_a_node_is_a_warning() {
    let choice = |key: &str, value: Value| json!({"choices": [{"label": "Go", "next": "start", key: value}]});
    for (node, words) in [
        (json!({"text": ""}), "\"text\" is missing"),
        (json!({"choices": ["Go"]}), "a list of objects"),
        (json!({"ending_type": "happy"}), "good, bad or neutral"),
        (json!({"insets": [{"text": "x", "position": "left"}]}), "before or after"),
        (json!({"corruption": true}), "from 0 to 1"),
        (json!({"corruption": 2}), "from 0 to 1"),
        (json!({"corruption": {"speed": 1}}), "no \"speed\""),
        (choice("requires", json!({"k": 0.5})), "a whole number"),
        (choice("requires", json!({"k": null})), "a whole number"),
        (choice("requires", json!({"k": []})), "a list of texts"),
        (choice("requires", json!({"k": ["a", 1]})), "a list of texts"),
        (choice("sets", json!({"k": ["a"]})), "a whole number or text"),
        (choice("sets", json!({"k": "+one"})), "a sign and digits"),
        (choice("sets", json!({"visited_x": true})), "set by entering a node"),
    ] {
        assert_warns(&nodes(json!({"start": node})), words);
    }
}

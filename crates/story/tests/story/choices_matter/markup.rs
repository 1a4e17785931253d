use super::*;

fn read(text: &str) -> String {
    let flags = json!({
        "yes": true, "no": false, "zero": 0, "debt": -3, "empty": "", "nought": "0", "größe": "tall",
        "trick": "a|b}{pause}{yes}{corrupt}",
    });
    scene_with(flags, json!({"text": text})).text()
}

#[test]
fn a_variable_prints_its_value_and_an_unset_one_stays_as_written() {
    assert_eq!(read("{yes} {no} {debt} {größe} {unset} { yes } {}"), "true false -3 tall {unset} { yes } {}");
}

#[test]
fn only_missing_false_zero_and_empty_are_false() {
    assert_eq!(read("{unset?T|F}{no?T|F}{zero?T|F}{empty?T|F} {yes?T|F}{debt?T|F}{nought?T|F}"), "FFFF TTT");
}

#[test]
fn a_branch_may_be_empty_or_long_and_the_second_may_hold_bars() {
    assert_eq!(read("[{no?gone}][{yes?|x}][{no?a|b|c}][{yes?one\ntwo}]"), "[][][b|c][one\ntwo]");
}

#[test]
fn conditionals_do_not_nest() {
    assert_eq!(read("{no?x {yes?y} z}"), "{no?x y z}");
}

#[test]
fn a_set_variable_works_in_a_branch_and_an_unset_one_spoils_it() {
    assert_eq!(read("{yes?so {größe}} {yes?so {unset}}"), "so tall {yes?so {unset}}");
}

#[test]
fn a_value_is_never_read_as_markup() {
    assert_eq!(read("{yes?{trick}|other}"), "a|b}{pause}{yes}{corrupt}");
}

#[test]
fn a_branch_may_hold_pauses_and_spans() {
    let scene = scene_with(json!({"yes": true}), json!({"text": "{yes?a{pause} {corrupt:1}bc{/corrupt}|d}"}));
    assert_eq!(scene.text(), "a bc");
    assert!(still(&scene, 0).strip_prefix("a ").unwrap().chars().all(|c| "█▓▒░".contains(c)));
}

#[test]
fn variables_and_conditionals_work_in_a_span_but_a_pause_is_text_there() {
    assert_eq!(read("{corrupt}{größe} {no?a|b} {pause}{/corrupt}"), "tall b {pause}");
}

#[test]
fn a_flag_called_pause_swallows_the_token() {
    assert_eq!(scene_with(json!({"pause": "wait"}), json!({"text": "{pause}"})).text(), "wait");
}

#[test]
fn a_tag_with_its_parameters_out_of_order_loads_and_shows_as_written() {
    for text in ["{corrupt:random:0.5}x{/corrupt}", "{corrupt:1.}x{/corrupt}"] {
        let story = nodes(json!({"start": {"text": text}}));
        assert_eq!((still(&opening(&story), 0).as_str(), story.warnings()), (text, &[][..]));
    }
}

#[test]
fn a_broken_span_is_reported_and_its_tags_do_not_show() {
    for (text, words) in [
        ("a{corrupt}b", "never closed"),
        ("a{/corrupt}b", "closes nothing"),
        ("{corrupt}a{corrupt:1}b{/corrupt}", "inside another"),
        ("{corrupt:1.5}ab{/corrupt}", "intensity from 0 to 1"),
        ("{corrupt:wobbly}ab{/corrupt}", "consistent or random"),
    ] {
        let story = nodes(json!({"start": {"text": text}}));
        assert_warns(&story, words);
        assert_eq!(opening(&story).text(), "ab");
    }
}

#[test]
fn labels_and_scene_lines_have_no_markup() {
    let node = json!({"scene": "{k}", "choices": [{"label": "{k}", "next": "start"}]});
    let scene = scene_with(json!({"k": 1}), node);
    assert_eq!((scene.text().as_str(), scene.options[0].text.as_str()), ("{k}\n\nWords.", "{k}"));
}

#[test]
fn a_long_value_named_many_times_cannot_fill_memory() {
    let scene = scene_with(json!({"k": "x".repeat(100_000)}), json!({"text": "{k}".repeat(10_000)}));
    assert_eq!(scene.text().len(), 1 << 20);
}

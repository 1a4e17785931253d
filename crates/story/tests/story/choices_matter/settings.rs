use dm_story::Color;

use super::*;

#[test]
fn styles_are_merged_key_by_key_and_may_be_added() {
    let settings = json!({
        "overlay": {"prefix": ""},
        "styles": {"warning": {"color": "#ff0000"}, "filed": {"prefix": "[FILE] ", "strike": true, "italic": false}},
    });
    let overlays = json!([{"text": "a", "style": "warning"}, {"text": "b", "style": "filed"}, {"text": "c"}]);
    let prose = opening(&set_up(settings, json!({"overlays": overlays}))).prose;
    assert_eq!(
        prose[..3].iter().map(|block| block.mark.as_deref()).collect::<Vec<_>>(),
        [Some("⚠ "), Some("[FILE] "), None]
    );
    let [warning, filed] = [0, 1].map(|index| prose[index].spans[0].style);
    assert_eq!((warning.bold, warning.color), (true, Some(Color::hex(0xff0000))));
    assert!(filed.strike && !filed.italic);
}

#[test]
fn the_typewriter_can_be_tuned_within_limits_or_switched_off() {
    let typewriter = json!({"delay_ms": 1, "pause_ms": "soon", "punctuation_pauses": {".": 0, ",": 9000}});
    let story = set_up(json!({"typewriter": typewriter}), json!({"text": ".,!{pause}"}));
    assert_eq!(typed(&story).0.end().as_millis(), 3 * 5 + 2000 + 250 + 500);
    assert_warns(&story, "\"pause_ms\" should be a number");
    assert_eq!(set_up(json!({"typewriter": {"enabled": false}}), json!({})).look().pace, None);
}

#[test]
fn a_malformed_file_gives_the_defaults_and_a_warning_that_names_it() {
    let tale = file(json!({}), json!({"start": {}})).to_string();
    let source = BTreeMap::from([("a/tale.json".into(), tale.into()), ("a/Settings.json".into(), "{\"type".into())]);
    let story = Story::load(&source, "a/tale.json", Rules::default()).unwrap();
    assert_eq!(story.look().pace.as_ref().unwrap().character_ms, 35);
    assert_eq!(story.warnings()[0].file, "a/Settings.json");
}

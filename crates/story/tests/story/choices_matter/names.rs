use super::*;

fn greeting(meta: Value, settings: Value) -> Story {
    let tale = file(meta, json!({"start": {"text": "{player_name}", "choices": [to("end")]}, "end": {}}));
    among(&[("tale.json", tale), ("settings.json", settings)])
}

#[test]
fn the_default_is_a_name_in_the_settings_else_the_storys_else_felix() {
    let asks = json!({"name_prompt": " Who goes there? ", "name_default": "Stranger"});
    assert_eq!(greeting(asks.clone(), json!({})).name_prompt(), Some("Who goes there?"));
    for (meta, settings, name) in [
        (json!({}), json!({}), "Felix"),
        (asks.clone(), json!({"player_name": "Felix"}), "Stranger"),
        (asks, json!({"player_name": "Ada"}), "Ada"),
    ] {
        let story = greeting(meta, settings);
        assert_eq!((story.default_name(), opening(&story).text().as_str()), (Some(name), name));
    }
}

#[test]
fn a_given_name_is_tidied_and_lasts_into_the_next_game() {
    play(&greeting(json!({}), json!({})), |p| {
        p.step(|run| run.set_player_name("  Mary\nAnn\u{1b} "));
        p.step(|run| run.set_player_name(" "));
        assert_eq!(p.scene().text(), "Mary Ann");
        assert_eq!(p.choose(0).choose(0).scene().text(), "Mary Ann");
    });
}

#[test]
fn a_choice_may_rename_the_player() {
    assert_eq!(scene_with(json!({"player_name": "Toad"}), json!({"text": "{player_name}"})).text(), "Toad");
}

#[test]
fn no_text_in_a_save_can_steer_a_terminal() {
    let story = greeting(json!({}), json!({}));
    let mut play = dm_story::Playthrough::new(&story, dm_story::Dice::seeded(0));
    play.set_player_name("Ada");
    let save = serde_json::to_string(&play.save()).unwrap().replace("Ada", r"A\u001bd\ta");
    let (resumed, _) = dm_story::Playthrough::resume(&story, &serde_json::from_str(&save).unwrap());
    assert_eq!(resumed.scene().text(), "Ad a");
    assert!(!serde_json::to_string(&resumed.save()).unwrap().contains("u001b"));
}

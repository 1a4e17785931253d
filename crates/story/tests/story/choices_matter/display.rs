use dm_story::Color;
use dm_story::scene::{BlockRole, Light, LightColor, LightPattern, Outcome, Verdict};

use super::*;

fn furnished(choices: Value) -> Scene {
    let node = json!({
        "scene": "Hall", "text": "prose", "choices": choices,
        "insets": [{"text": "inset after", "position": "after"}, {"text": "inset"}, {"text": "{unset?nothing}"}],
        "overlays": [{"text": "overlay"}, {"text": "overlay before", "position": "before"}],
    });
    opening(&nodes(json!({"start": node})))
}

#[test]
fn a_page_has_its_scene_insets_prose_and_overlays_in_order() {
    use BlockRole::*;
    let scene = furnished(json!([to("start")]));
    assert_eq!(scene.text(), "Hall\n\ninset\n\nprose\n\ninset after\n\noverlay before\n\noverlay");
    let roles: Vec<_> = scene.prose.iter().map(|block| block.role).collect();
    assert_eq!(roles, [Heading, Inset, Prose, Inset, Aside, Afterword]);
}

#[test]
fn an_ending_has_its_overlays_first_and_no_scene() {
    assert_eq!(furnished(json!([])).text(), "overlay before\n\noverlay\n\ninset\n\nprose\n\ninset after");
}

#[test]
fn a_scene_line_lasts_until_another_is_set() {
    let story = nodes(json!({
        "start": {"choices": [to("a")]}, "a": {"scene": "Hall", "choices": [to("b")]},
        "b": {"choices": [to("c")]}, "c": {"scene": "Yard", "choices": [to("end")]}, "end": {},
    }));
    play(&story, |p| {
        let firsts = [(); 5].map(|()| p.choose(0).scene().prose[0].text());
        assert_eq!(firsts, ["Hall", "Hall", "Yard", "Words.", "Words."]);
    });
}

#[test]
fn styles_give_a_mark_and_a_spoken_label() {
    let notes: Vec<_> =
        ["", "odd", "system", "echo", "whisper"].map(|style| json!({"text": "x", "style": style})).into();
    let scene = opening(&nodes(json!({"start": {"insets": notes, "overlays": notes, "choices": [to("start")]}})));
    let told = |block: &dm_story::scene::Block| {
        format!("{}{}", block.mark.as_deref().unwrap_or(""), block.label.unwrap_or(""))
    };
    let told: Vec<_> = scene.prose.iter().map(told).collect();
    assert_eq!(told[..5], ["Note", "✦ Note", "Artifact", "~ Echo", "✦ Note"]);
    assert_eq!(told[6..], ["✦ Note", "✦ Note", "Note", "~ Echo", "✦ Whisper"]);
    let plain_inset = scene.prose[0].spans[0].style;
    assert!(plain_inset.dim && plain_inset.italic && plain_inset.color.is_none());
}

#[test]
fn a_choices_colour_comes_before_its_nodes() {
    let choices = ["#ffaa00", "dark_orange3", "grey50", "no such", "bright_red", "green"];
    let choices = choices.map(|color| json!({"label": "Go", "next": "start", "color": color}));
    let options = opening(&nodes(json!({"start": {"choice_number_color": "#010203", "choices": choices}}))).options;
    let colors: Vec<_> = options[..4].iter().map(|option| option.color.unwrap()).collect();
    assert_eq!(colors, [0xffaa00, 0xff8c00, 0x7f7f7f, 0x010203].map(Color::hex));
    let spoken: Vec<_> = options[3..].iter().map(|option| option.spoken.as_deref()).collect();
    assert_eq!(spoken, [None, Some("Go (Risky)"), Some("Go (Safe)")]);
}

#[test]
fn an_obfuscated_label_is_known_only_once_it_is_chosen() {
    play(&nodes(json!({"start": {"choices": [{"label": "Secret", "next": "start", "obfuscated": true}]}})), |p| {
        assert_eq!(p.labels(), ["[REDACTED ██████]"]);
        assert_eq!(p.scene().options[0].spoken.as_deref(), Some("[REDACTED]"));
        assert!(!format!("{:?}", p.scene()).contains("Secret"));
        assert_eq!(p.choose(0).run.history()[0].taken, "Secret");
    });
}

#[test]
fn a_node_ends_the_story_when_it_says_so_or_shows_no_choice() {
    let story = nodes(json!({
        "start": {"choices": [to("ending_safe_home"), to("lost"), to("gated")]},
        "ending_safe_home": {"is_ending": true, "ending_type": "good", "choices": [to("start")], "text": "{n} {pause}days"},
        "lost": {"ending_type": "bad"},
        "gated": {"choices": [{"label": "No", "next": "start", "requires": {"key": true}}]},
    }));
    let listed: Vec<_> = story.endings().iter().map(|ending| (&*ending.name, ending.prose[0].text())).collect();
    assert_eq!(listed, [("Safe Home", "… days".into()), ("Lost", "Words.".into())]);
    let ends =
        [(Verdict::Good, LightColor::Green), (Verdict::Bad, LightColor::Orange), (Verdict::Neutral, LightColor::Blue)];
    play(&story, |p| {
        for (option, (verdict, color)) in ends.into_iter().enumerate() {
            let scene = p.choose(option).scene();
            assert!(matches!(scene.outcome, Some(Outcome::Ending { .. })) && scene.closes_run());
            assert_eq!((scene.verdict, scene.light), (Some(verdict), Light::new(LightPattern::Pulse, color)));
            assert_eq!(p.labels(), ["Play again"]);
            p.choose(0);
        }
    });
}

#[test]
fn the_lights_turn_orange_for_a_warning_that_shows_or_for_corrupted_text() {
    let color = |mut node: Value| {
        node["choices"] = json!([to("start")]);
        opening(&nodes(json!({"start": node}))).light
    };
    let orange = Light::solid(LightColor::Orange);
    assert_eq!(color(json!({"insets": [{"text": "!", "style": "warning"}]})), orange);
    assert_eq!(color(json!({"text": "{corrupt}static{/corrupt}"})), orange);
    let hidden = json!([{"text": "!", "style": "warning", "requires": {"k": true}}]);
    assert_eq!(color(json!({"overlays": hidden, "corruption": 1})), Light::solid(LightColor::Blue));
}

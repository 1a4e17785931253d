use std::time::Duration;

use dm_core::view::TextEffects;
use dm_story::scene::Block;
use dm_story::{Dice, Playthrough, Story};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode;

use super::Showing;
use crate::terminal::page;
use crate::terminal::prompt::{Answer, Ask, Choice, Prompt};

fn drawn(showing: &mut Showing, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| showing.draw(frame)).unwrap();
    let rows = terminal.backend().buffer().content.chunks(width.max(1).into());
    let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().replace('\u{a0}', " "));
    rows.map(|row| row.trim().to_owned() + "\n").collect()
}

fn press(showing: &mut Showing, key: KeyCode) -> Option<Answer> {
    showing.press(key.into()).ok().unwrap()
}

fn full_page() -> Prompt {
    let story = Story::from_json(
        r#"{"meta": {"start_node": "a"}, "nodes": {"a": {
            "scene": "The gate", "text": "Run. {corrupt:0.5}DANGER{/corrupt} 近くに危険",
            "insets": [{"text": "Keep out", "style": "warning"}], "overlays": [{"text": "Hush"}],
            "choices": [{"label": "Knock", "next": "a"}, {"label": "Dig", "next": "gone"}]
        }}}"#,
    )
    .unwrap();
    let effects = Some(TextEffects { pace: story.look().pace.clone().map(Into::into), seed: 0 });
    Prompt {
        effects,
        ..page::of_scene(Default::default(), "Tale", &Playthrough::new(&story, Dice::seeded(0)).scene(), true)
    }
}

#[test]
fn text_is_typed_before_the_choices_show_and_a_key_only_finishes_it() {
    let prompt = full_page();
    let mut showing = Showing::new(&prompt, true);
    showing.advance(Duration::from_millis(40));
    assert!(drawn(&mut showing, 40, 20).contains("│ ⚠ Keep out\n\nRu\n\n\n"));
    assert_eq!(press(&mut showing, KeyCode::Char('1')), None);
    let screen = drawn(&mut showing, 40, 20);
    assert!(screen.contains("Run. D█░GE▒") && screen.contains("› 1  Knock\n2  Dig\nLocked\n\n✦ Hush"), "{screen}");
    assert_eq!(press(&mut showing, KeyCode::Char('2')), None);
    assert_eq!(press(&mut showing, KeyCode::Char('1')), Some(Answer::Choice(0)));
}

#[test]
fn without_effects_the_text_is_plain_at_once_and_nothing_is_redrawn() {
    let prompt = Prompt { effects: None, ..full_page() };
    let mut showing = Showing::new(&prompt, true);
    assert!(drawn(&mut showing, 40, 20).contains("Run. DANGER"));
    assert_eq!(showing.next_frame(), None);
}

#[test]
fn enter_pages_through_every_word_before_it_chooses() {
    let words: Vec<_> = (0..200).map(|number| format!("w{number}.")).collect();
    let prompt = Prompt::reading(Default::default(), "Long", vec![Block::plain(words.join(" "))]);
    let mut showing = Showing::new(&prompt, true);
    let mut seen = String::new();
    loop {
        seen += &drawn(&mut showing, 30, 12);
        if press(&mut showing, KeyCode::Enter).is_some() {
            break;
        }
    }
    assert!(words.iter().all(|word| seen.contains(word)));
}

#[test]
fn a_long_list_follows_the_cursor_round_its_ends() {
    let prompt = Prompt::list("Many", (1..=40).map(|number| Choice::new(format!("Story {number}"))));
    let mut showing = Showing::new(&prompt, true);
    press(&mut showing, KeyCode::Up);
    assert!(drawn(&mut showing, 30, 10).contains("› ·  Story 40"));
    assert_eq!(press(&mut showing, KeyCode::Enter), Some(Answer::Choice(39)));
}

#[test]
fn a_name_may_hold_the_letters_that_are_commands_elsewhere() {
    let prompt = Prompt { asks: Ask::Name, ..Prompt::default() };
    let mut showing = Showing::new(&prompt, true);
    for key in "Qtm1x".chars().map(KeyCode::Char).chain([KeyCode::Backspace]) {
        press(&mut showing, key);
    }
    assert_eq!(press(&mut showing, KeyCode::Enter), Some(Answer::Text("Qtm1".into())));
}

#[test]
fn a_tumble_gives_nothing_away() {
    let effects = Some(TextEffects { pace: None, seed: 0 });
    let status = vec!["Health 5".into()];
    let prompt = Prompt {
        dice: vec![(17, 20)],
        effects,
        status,
        ..Prompt::reading(Default::default(), "Roll", vec![Block::plain("Failure")])
    };
    let mut showing = Showing::new(&prompt, true);
    let tumbling = drawn(&mut showing, 30, 14);
    assert!(tumbling.contains("╭──────╮") && !tumbling.contains("Failure") && !tumbling.contains("Health"));
    showing.advance(Duration::from_secs(1));
    assert!(drawn(&mut showing, 30, 14).contains("│  17  │\n╰──────╯\n\nFailure"));
}

#[test]
fn a_page_is_drawn_at_any_size_and_keeps_a_choice_in_sight_when_there_is_room_for_one() {
    let prompt = Prompt { effects: None, ..full_page() };
    for (width, height) in (0..24).flat_map(|width| (0..12).map(move |height| (width, height))) {
        let screen = drawn(&mut Showing::new(&prompt, true), width, height);
        assert!(width < 12 || height < 6 || screen.contains("Knock"), "{width}×{height}:\n{screen}");
    }
}

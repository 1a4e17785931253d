//! One of the core's lists as a prompt.

use dm_core::base::Locale;
use dm_core::view::{List, ListShape, Row, Screen};
use dm_story::scene::Block;

use super::prompt::{Ask, Choice, Prompt};

pub(super) fn prompt(locale: Locale, list: &List, screen: Screen) -> Prompt {
    let note = list.note.as_deref().unwrap_or_default();
    let typed = |asks, lines: Vec<String>| Prompt {
        prose: lines.into_iter().map(Block::plain).collect(),
        asks,
        ..Prompt::list(&list.title, [])
    };
    match screen {
        Screen::Warnings => Prompt::reading(locale, &list.title, note.lines().map(Block::plain).collect()),
        // There is a keyboard here, so the keys on the screen are left out, and their cursor with them.
        Screen::Gate => typed(Ask::Number, vec![note.replace('_', "?")]),
        Screen::Name if list.shape == ListShape::Speller => typed(Ask::Name, Vec::new()),
        Screen::Name => {
            let hint = list
                .rows
                .split_last()
                .and_then(|(_, names)| names.first())
                .map(|row| locale.format("terminal-default-name", &[("name", &row.label)]));
            typed(Ask::Name, [note.to_owned()].into_iter().chain(hint).collect())
        }
        _ => Prompt {
            prose: list.note.iter().map(Block::plain).collect(),
            ..Prompt::list(&list.title, list.rows.iter().map(choice))
        },
    }
}

fn choice(row: &Row) -> Choice {
    let label = match &row.value {
        Some(value) => format!("{} · {value}", row.label),
        None if row.folder.is_some() => format!("{} ›", row.label),
        None => row.label.clone(),
    };
    Choice { detail: row.detail.clone(), color: row.color, is_locked: row.is_inert, ..Choice::new(label) }
}

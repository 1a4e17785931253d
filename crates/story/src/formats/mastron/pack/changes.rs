//! Says where a packed page differs from the written one, because this console had to make sense of an error.

use crate::check::quoted;
use crate::formats::mastron::game::{Exit, Game, Role};
use crate::formats::mastron::names::PageId;
use crate::formats::mastron::parse::page_type;
use crate::json::Node;

pub(super) fn on_page(game: &Game, id: PageId, node: Node) -> Vec<String> {
    let page = game.page(id);
    let name_of = |id| game.names.pages.get(id).as_str();
    let written: Vec<_> = node.get("choices").into_iter().flat_map(Node::list).collect();
    let mut changes = Vec::new();

    for (choice, node) in page.choices().iter().zip(written.iter().filter(|node| node.is_object())) {
        let links: Vec<_> = ["target", "next_page"].iter().filter_map(|key| node.get(key)?.name()).collect();
        let text = quoted(&choice.text);
        match choice.target.map(name_of) {
            None if !choice.locked => changes.push(format!("the choice {text} leads nowhere, so it is locked")),
            Some(target) if !links.is_empty() && links.iter().all(|link| link != target) => {
                changes.push(format!("the choice {text} now leads to {}", quoted(target)));
            }
            _ => {}
        }
    }
    if let Some(roll) = page.roll() {
        for (key, outcome, target) in [("success_page", "won", roll.success), ("failure_page", "lost", roll.failure)] {
            let link = node.get("action").and_then(|action| action.get(key)?.name());
            let is_next_stage =
                link.is_none() && roll.boss.as_ref().is_some_and(|boss| boss.next_stage == Some(target));
            if link.as_deref() != Some(name_of(target)) && !is_next_stage {
                changes.push(format!("a {outcome} roll leads nowhere, so it now leads to {}", quoted(name_of(target))));
            }
        }
    }
    let is_meant_to_end =
        page.role == Role::Death || matches!(page_type(node).as_deref(), Some("ending" | "game_over"));
    if page.choices().iter().any(|choice| choice.is_implied) && !is_meant_to_end {
        changes.push("there is no way on, so the page is now an ending".to_owned());
    }
    if matches!(page.exit, Exit::Choices(_)) {
        if node.get("action").is_some_and(|action| !action.is_object() || !action.entries().is_empty()) {
            changes.push("the action cannot be played, so it is left out".to_owned());
        }
        if written.iter().any(|node| !node.is_object()) {
            changes.push("a choice is not an object, so it is left out".to_owned());
        }
    } else if !written.is_empty() {
        changes.push("the roll takes the place of the choices, so they are left out".to_owned());
    }
    changes.iter().map(|change| format!("On {}, {change}.", quoted(name_of(id)))).collect()
}

//! The questions that are asked before something is replaced, cleared or switched off.

use super::{Guarded, Menu, MenuAction, MenuContext};
use crate::saves::{Erasure, Whose};
use crate::wording::menus;

#[derive(Clone, PartialEq)]
pub enum Question {
    StartOver,
    Clear(Whose),
    Erase(Erasure),
    PowerOff,
}

/// It is a list whose cursor starts on the answer that changes nothing, so no one button can confirm by being repeated.
pub(super) fn menu(context: &MenuContext, question: &Question) -> Menu {
    let locale = context.locale();
    let has_one_game = context.services.host.is_browser() && !context.services.host.opens_games();
    let reach = locale.text(if has_one_game { "clear-this-game" } else { "clear-every-game" });
    let cleared = |note: String| format!("{note} {reach} {}", locale.text("clear-is-kept"));
    let (note, [title, no, yes]) = match question {
        Question::StartOver => {
            (locale.text("start-over-note").into(), ["start-over-title", "start-over-no", "start-over"])
        }
        Question::Clear(Whose::Player(name)) => {
            (cleared(locale.format("remove-note", &[("name", &name)])), ["remove-title", "remove-no", "remove-yes"])
        }
        Question::Clear(Whose::Everybody) => {
            (cleared(locale.text("clear-note").into()), ["clear-title", "clear-no", "clear-yes"])
        }
        Question::Erase(erasure) => {
            let note = format!("{}\n{}", menus::erasure(locale, erasure), locale.text("erase-is-final"));
            (note, ["erase-title", "clear-no", "erase"])
        }
        Question::PowerOff => (locale.text("power-off-note").into(), ["power-off-title", "power-off-no", "power-off"]),
    };
    let action = match question {
        Question::StartOver => MenuAction::StartOver,
        Question::Clear(whose) => MenuAction::OpenGate(Guarded::Clearing(whose.clone())),
        Question::Erase(erasure) => MenuAction::Erase(erasure.clone()),
        Question::PowerOff => MenuAction::PowerOff,
    };
    let mut menu = Menu::titled(locale.text(title)).noted(note);
    menu.add(locale.text(no), MenuAction::Back);
    menu.add(locale.text(yes), action);
    menu
}

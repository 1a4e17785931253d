//! The questions that are asked before something is replaced, cleared or switched off.

use super::{Guarded, Menu, MenuAction, MenuContext};
use crate::saves::Whose;
use crate::view::ListShape;
use crate::wording::menus;

#[derive(Clone, PartialEq)]
pub enum Question {
    StartOver,
    Clear(Whose),
    PowerOff,
}

/// The first answer changes nothing, and neither does Action.
pub(super) fn menu(context: &MenuContext, question: &Question) -> Menu {
    let earlier = context.services.saves.catalogue().cleared.as_ref();
    let warning =
        earlier.map(|earlier| format!(" {}", menus::no_longer_restorable(&earlier.whose))).unwrap_or_default();
    let cleared = |whose: &str| {
        format!("{whose}’s saves and endings are cleared, in every game. {}{warning}", menus::CLEARING_IS_KEPT)
    };
    let (title, note, no, yes) = match question {
        Question::StartOver => ("Start over?", menus::START_OVER_COST.into(), "Keep my place", "Start over"),
        Question::Clear(Whose::Player(name)) => ("Remove player?", cleared(name), "Keep them", "Remove"),
        Question::Clear(Whose::Everybody) => ("Clear all saves?", cleared("Every player"), "Keep them", "Clear all"),
        Question::PowerOff => {
            ("Power off?", "You can go on from the same page next time.".into(), "Stay on", "Power off")
        }
    };
    let action = match question {
        Question::StartOver => MenuAction::StartOver,
        Question::Clear(whose) => MenuAction::OpenGate(Guarded::Clearing(whose.clone())),
        Question::PowerOff => MenuAction::PowerOff,
    };
    let mut menu = Menu::titled(title).noted(note).shaped(ListShape::Question(None));
    menu.add(no, MenuAction::Back);
    menu.add(yes, action);
    menu
}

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
    let locale = context.locale();
    let earlier = context.services.saves.catalogue().cleared.as_ref();
    let cleared = |note: String| {
        let warning = earlier.map(|earlier| menus::no_longer_restorable(locale, &earlier.whose));
        [note, locale.text("clear-is-kept").to_owned()].into_iter().chain(warning).collect::<Vec<_>>().join(" ")
    };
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
        Question::PowerOff => (locale.text("power-off-note").into(), ["power-off-title", "power-off-no", "power-off"]),
    };
    let action = match question {
        Question::StartOver => MenuAction::StartOver,
        Question::Clear(whose) => MenuAction::OpenGate(Guarded::Clearing(whose.clone())),
        Question::PowerOff => MenuAction::PowerOff,
    };
    let mut menu = Menu::titled(locale.text(title)).noted(note).shaped(ListShape::Question(None));
    menu.add(locale.text(no), MenuAction::Back);
    menu.add(locale.text(yes), action);
    menu
}

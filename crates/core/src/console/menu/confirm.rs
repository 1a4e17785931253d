//! The questions that are asked before something is replaced, cleared or switched off.

use super::{Menu, MenuContext};
use crate::console::action::{Action, Errand, GameAction, ProfileAction};
use crate::console::gate::Guarded;
use crate::console::route::{Question, Route};
use crate::saves::Whose;
use crate::wording::menus;

/// It is a list whose cursor starts on the answer that changes nothing, so no one button can confirm by being repeated.
pub(super) fn menu(context: &MenuContext, question: &Question) -> Menu {
    let locale = context.locale();
    let has_one_game = context.profiles.saves.catalogue().is_of_one_game;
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
        Question::RemoveFiles(_, title) => {
            (locale.format("opened-remove-note", &[("title", title)]), ["opened-remove-title", "cancel", "remove-yes"])
        }
        Question::LoadBackup(file) => (
            locale.format("backup-dropped-note", &[("file", file)]),
            ["backup-dropped-title", "cancel", "settings-load-backup"],
        ),
    };
    let action: Action = match question {
        Question::StartOver => GameAction::StartOver.into(),
        Question::Clear(whose) => Route::Gate(Guarded::Clearing(whose.clone())).into(),
        Question::Erase(erasure) => ProfileAction::Erase(erasure.clone()).into(),
        Question::PowerOff => Errand::PowerOff.into(),
        Question::RemoveFiles(name, _) => Action::RemoveFiles(name.clone()),
        Question::LoadBackup(_) => Route::Gate(Guarded::ImportingTheDropped).into(),
    };
    let mut menu = Menu::titled(locale.text(title)).noted(note);
    menu.add_own("no", locale.text(no), Route::Back);
    menu.add_own("yes", locale.text(yes), action);
    menu
}

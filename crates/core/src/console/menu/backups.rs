//! The backups on the sticks that are plugged in.

use dm_story::scene::Block;

use super::Menu;
use crate::base::{BackupFile, Locale};
use crate::console::action::{Action, Errand};
use crate::console::route::Route;

pub(super) fn menu(locale: Locale, files: &[BackupFile]) -> Menu {
    let mut menu = Menu::titled(locale.text("restore")).noted(locale.text("restore-note"));
    for BackupFile { path, name, saves } in files {
        let (action, detail) = match saves {
            Ok(saves) => (Action::from(Errand::ReadBackup(path.clone())), locale.format("saves", &[("count", &saves)])),
            Err(cause) => {
                let fault = locale.format("restore-unusable", &[("cause", &cause)]);
                (Route::reading(name, vec![Block::plain(&fault)]).into(), fault)
            }
        };
        let row = menu.add(name, action);
        row.detail = Some(detail);
        row.has_fault = saves.is_err();
    }
    menu
}

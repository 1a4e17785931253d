//! The backups on the sticks that are plugged in.

use dm_story::scene::Block;

use super::{Menu, MenuAction};
use crate::base::BackupFile;
use crate::wording::{count, upkeep};

pub(super) fn menu(files: &[BackupFile]) -> Menu {
    let mut menu = Menu::titled(upkeep::RESTORE).noted(upkeep::RESTORING_MERGES);
    for BackupFile { path, name, saves } in files {
        let (action, detail) = match saves {
            Ok(saves) => (MenuAction::ReadBackup(path.clone()), count(*saves, "save")),
            Err(cause) => {
                let fault = format!("It cannot be used: {cause}.");
                (MenuAction::Read { title: name.clone(), prose: vec![Block::plain(&fault)] }, fault)
            }
        };
        let row = menu.add(name, action);
        (row.detail, row.has_fault) = (Some(detail), saves.is_err());
    }
    menu
}

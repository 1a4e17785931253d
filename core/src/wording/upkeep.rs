//! The words of an appliance's own errands.

pub const ABOUT: &str = "About this console";
pub const INDEPENDENT: &str = "dm-console is independent firmware. It is not the official Dungeon Mastron.";

pub const BACK_UP: &str = "Back up to a stick";
pub const RESTORE: &str = "Restore from a stick";
pub const SAVE_A_REPORT: &str = "Save a report to a stick";
pub const RESTORING_MERGES: &str = "Its saves are added to those on this console. Nothing is lost.";

pub const NO_STICK: &str = "There is no stick";
pub const PLUG_IN_A_STICK: &str = "Plug in a USB stick, and try again. It may have games on it, which are left alone.";
pub const PLUG_IN_THE_BACKUP: &str = "Plug in the USB stick that has the backup, and try again.";
pub const NO_BACKUP: &str = "There is no backup";
pub const WHERE_BACKUPS_ARE: &str = "A backup is a zip file at the top of the stick, not inside a folder.";
pub const NO_ANSWER: &str = "The console could not do that. Please try again.";

pub const WRITING: &str = "Writing to the stick";
pub const LEAVE_IT_IN: &str = "Leave the stick in, and the power on.";
pub const WRITTEN: &str = "It is on the stick";
pub const NOT_WRITTEN: &str = "It was not written";

pub fn written(name: &str) -> String {
    format!("The file is called {name}. You can pull the stick out now.")
}

pub fn not_written(cause: &str) -> String {
    format!("The stick could not be written to: {cause}. Your saves are as they were.")
}

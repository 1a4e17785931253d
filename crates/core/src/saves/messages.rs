//! What a console asks of the store, and what it is told.

use std::io;
use std::sync::Arc;

use super::archive::{Archive, Merged};
use super::{Catalogue, Erasure, Record, RunMark, SettingsFault, Whose};
use crate::base::{GameKey, Settings, SettingsChange};

/// What a console starts from.
#[derive(Default)]
pub struct Stored {
    pub settings: Settings,
    pub settings_fault: Option<SettingsFault>,
    pub catalogue: Catalogue,
}

pub enum Request {
    /// Loads a player's record of a game. If the file of an earlier run is named, that is first made the current one.
    Open {
        player: Option<String>,
        game: Arc<GameKey>,
        bring_back: Option<String>,
    },
    Put(Box<Step>),
    /// Every change that the store has not yet answered for, oldest first.
    Settings(Vec<SettingsChange>),
    /// Only asks for a reply, which has what other programs have changed.
    Refresh,
    /// Gives a player, with their saves and settings, a name that nobody has. `None` is the guest.
    Rename {
        old: Option<String>,
        new: String,
    },
    Clear(Whose),
    /// Brings back what was cleared.
    Restore(Whose),
    Erase(Erasure),
    /// Asks for an archive. `Export` and `Import` serve a host that has no command line.
    Export,
    Import(Box<Archive>),
}

/// A run as it stands after a step.
#[derive(Clone)]
pub struct Step {
    pub record: Record,
    /// The stored run that its session went on from, if any. A run in its place that is neither that one nor the
    /// session's own is set aside.
    pub continues: Option<RunMark>,
}

impl Request {
    /// Whether carrying this out leaves nothing of `earlier` to be seen, so that a slow disk may skip that.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Put(step), Self::Put(earlier)) => step.record.session == earlier.record.session,
            (Self::Settings(_), Self::Settings(_)) | (_, Self::Refresh) => true,
            _ => false,
        }
    }
}

/// The store's reply. Its saves and settings are as they will be once all that the store has been given is written.
pub struct Reply {
    pub answer: Answer,
    /// Why a step or a setting is not yet written. The store tries again at each request.
    pub failure: Option<io::Error>,
    pub catalogue: Catalogue,
    pub settings: Settings,
}

pub enum Answer {
    Opened(Box<Opened>),
    Done,
    /// The player now has this name.
    Renamed(String),
    Cleared(Whose),
    /// What was cleared is back. A player may be back under another name.
    Restored(Whose),
    Erased,
    /// The bytes of the zip.
    Exported(Vec<u8>),
    Imported(Merged),
    Refused(Refusal),
}

/// Why a request was not carried out.
pub struct Refusal {
    pub cause: io::Error,
    /// Whether a part of the request was carried out all the same. Nothing is lost by that.
    pub is_partly_done: bool,
}

impl From<io::Error> for Refusal {
    fn from(cause: io::Error) -> Self {
        Self { cause, is_partly_done: false }
    }
}

#[derive(Clone, Default)]
pub struct Opened {
    pub record: Option<Record>,
    pub caveat: Option<Caveat>,
}

/// Why a player may not find their game just as they left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    PreviousCopyUsed,
    Unreadable,
    FromALaterRelease,
    /// The record is a copy of the save of another edition of the game.
    Adopted,
    /// The game has changed too much to go on from its save, which is among the earlier runs.
    Rewritten,
}

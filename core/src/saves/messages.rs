//! What a console asks of the store, and what it is told.

use std::io;
use std::sync::Arc;

use super::archive::{Archive, Merged};
use super::{Catalogue, GameKey, Record, SessionId, SettingsFault, Whose};
use crate::base::Settings;

/// What a console starts from.
#[derive(Default)]
pub struct Stored {
    pub settings: Settings,
    pub settings_fault: Option<SettingsFault>,
    pub catalogue: Catalogue,
}

pub enum Request {
    /// Loads a player's record of a game. A run that was set aside is first made the current one, if one is named.
    Open {
        player: Option<String>,
        game: Arc<GameKey>,
        bring_back: Option<SessionId>,
    },
    /// Stores a step. `continues` is the sequence number of the record that its session began from, if any; a run in
    /// its place that is neither that one nor the session's own is set aside.
    Put {
        record: Box<Record>,
        continues: Option<u64>,
    },
    Settings(Box<Settings>),
    /// Moves a player's saves to a name that has none. `None` is the guest.
    Rename {
        old: Option<String>,
        new: String,
    },
    Clear(Whose),
    /// Brings back what was last cleared.
    Restore,
    /// For a host that has no command line to do these with.
    Export,
    Import(Box<Archive>),
}

impl Request {
    /// Whether carrying this out leaves nothing of `earlier` to be seen, so that a slow disk may skip that.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Put { record, .. }, Self::Put { record: earlier, .. }) => record.session == earlier.session,
            (Self::Settings(_), Self::Settings(_)) => true,
            _ => false,
        }
    }
}

pub struct Reply {
    pub answer: Answer,
    /// Why something could not be written. A record that was opened is given all the same.
    pub failure: Option<io::Error>,
    pub catalogue: Catalogue,
}

pub enum Answer {
    Opened(Box<Opened>),
    Stored,
    Cleared(Whose),
    /// With the names of the players who are back.
    Restored(Whose, Vec<String>),
    /// The bytes of the zip.
    Exported(Vec<u8>),
    /// With the settings as they are after the merge.
    Imported(Merged, Box<Settings>),
    /// The request failed, and has no answer.
    Refused,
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
}

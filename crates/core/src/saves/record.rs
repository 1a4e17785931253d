//! What is kept of one player's time with one game.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use dm_story::{Ending, Save, Story};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::SAVES_FOLDER;
use super::slot::{Document, Flaw};
use crate::base::{Fnv, GameKey};

const VERSION: u64 = 2;

/// Tells one spell of play from every other, in any program. Opening a game or starting it over begins a new one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionId(pub u64);

/// Tells one stored step of a run from any other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RunMark {
    session: SessionId,
    steps: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record<Run = Option<Save>> {
    version: u64,
    /// The player's name, or `None` for the guest.
    pub player: Option<String>,
    pub game: Arc<GameKey>,
    /// Orders records in time, a higher one being more recent, since the console has no clock that it can trust.
    pub sequence: u64,
    /// The ids of the endings that were found.
    pub endings: BTreeSet<String>,
    /// Whether the run has gone past its first page, and not ended.
    pub underway: bool,
    /// How far the run has got. It is 0 once an ending has closed the run.
    #[serde(default)]
    pub steps: u64,
    /// The opening words of the run's page.
    #[serde(default)]
    pub excerpt: String,
    /// The session that wrote the record.
    #[serde(default)]
    pub session: SessionId,
    /// Whether another run has taken this one's place, so that it is kept only to be brought back.
    #[serde(default)]
    pub set_aside: bool,
    /// The saved run: `None` after an ending, and the lost run after a death. It is written last, so that a summary can
    /// be read without it.
    #[serde(default)]
    pub run: Run,
    #[serde(flatten, skip_serializing)]
    unknown_keys: BTreeMap<String, IgnoredAny>,
}

/// A record without its run, which is all that a list of games needs.
pub type Summary = Record<IgnoredAny>;

impl<Run> Record<Run> {
    /// The endings that were found, in the story's order.
    pub fn endings_found<'a>(&'a self, story: &'a Story) -> impl Iterator<Item = &'a Ending> {
        story.endings().iter().filter(|ending| self.endings.contains(&ending.id))
    }

    pub fn summary(&self) -> Summary {
        self.with_run(IgnoredAny)
    }

    pub fn mark(&self) -> RunMark {
        RunMark { session: self.session, steps: self.steps }
    }

    /// Whether the record is of this game, in any edition.
    pub fn is_of(&self, game: &GameKey) -> bool {
        *self.game == *game || self.game.is_an_edition_of(game)
    }

    /// Whether a death has closed the record's run.
    pub fn has_died(&self) -> bool {
        !self.underway && self.steps > 0
    }

    /// What the names of the record's files start with.
    pub(super) fn file_stem(&self) -> String {
        format!("{SAVES_FOLDER}/{}", self.game.file_stem(self.player.as_deref()))
    }

    /// Gives the record another session's id, so that the session that wrote it does not write over it.
    pub(super) fn disown(&mut self) {
        self.session.0 ^= 1;
    }

    fn with_run<Other>(&self, run: Other) -> Record<Other> {
        Record {
            version: VERSION,
            player: self.player.clone(),
            game: self.game.clone(),
            sequence: self.sequence,
            endings: self.endings.clone(),
            underway: self.underway,
            steps: self.steps,
            excerpt: self.excerpt.clone(),
            session: self.session,
            set_aside: self.set_aside,
            run,
            unknown_keys: BTreeMap::new(),
        }
    }
}

impl Record {
    /// Makes a record with no run and no endings.
    pub fn new(player: Option<String>, game: Arc<GameKey>) -> Self {
        Self {
            version: VERSION,
            player,
            game,
            sequence: 0,
            endings: BTreeSet::new(),
            underway: false,
            steps: 0,
            excerpt: String::new(),
            session: SessionId::default(),
            set_aside: false,
            run: None,
            unknown_keys: BTreeMap::new(),
        }
    }

    /// The run to go on with, unless it is over.
    pub fn save(&self) -> Option<&Save> {
        self.run.as_ref().filter(|_| self.lost_run().is_none())
    }

    /// The run that a death has closed, which is kept for a second chance.
    pub fn lost_run(&self) -> Option<&Save> {
        self.run.as_ref().filter(|save| !self.underway && save.steps() > 0)
    }

    /// Sets `steps` from any lost run, since a file may give 0 steps for a run that a death has closed.
    pub(super) fn count_steps(&mut self) {
        self.steps = self.lost_run().map_or(self.steps, Save::steps);
    }

    pub fn set_lost_run(&mut self, save: Save) {
        self.underway = false;
        self.steps = save.steps();
        self.run = (save.steps() > 0).then_some(save);
    }

    pub fn set_save(&mut self, save: Option<Save>) {
        self.steps = save.as_ref().map_or(0, Save::steps);
        self.underway = self.steps > 0;
        self.run = save;
    }
}

impl Document for Record {
    const VERSION: u64 = VERSION;

    fn parse(json: &[u8], version: u64) -> Result<Self, Flaw> {
        if version == VERSION {
            let mut record: Self = parse_known(json)?;
            record.count_steps();
            return Ok(record);
        }
        let old: Self = serde_json::from_slice(json)?;
        let steps = old.run.as_ref().map_or(0, Save::steps);
        let session = SessionId(Fnv::START.with(json).0.into());
        Ok(Self { steps, session, ..old.with_run(old.run.clone()) })
    }
}

impl Document for Summary {
    const VERSION: u64 = VERSION;
    const SKIPPED_KEY: Option<&str> = Some("run");

    fn parse(json: &[u8], version: u64) -> Result<Self, Flaw> {
        if version == VERSION { parse_known(json) } else { Ok(serde_json::from_slice(json)?) }
    }
}

/// Parses a record, and refuses one with unknown keys. They can only be a later release's, and writing the file again
/// would lose them.
fn parse_known<Run: DeserializeOwned + Default>(json: &[u8]) -> Result<Record<Run>, Flaw> {
    let record: Record<Run> = serde_json::from_slice(json)?;
    if record.unknown_keys.is_empty() { Ok(record) } else { Err(Flaw::Later) }
}

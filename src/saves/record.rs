//! What is kept of one player's time with one game, and how a game finds its own.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use dm_story::{Ending, Playthrough, Save, Story};
use serde::{Deserialize, Serialize};

use super::{Change, VERSION};

/// How many page ids a record keeps, so that a save is no larger for a large game.
const SAMPLED_PAGES: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub version: u32,
    /// `None` is the guest.
    pub player: Option<String>,
    pub game: Arc<GameKey>,
    /// Higher is more recent. The console has no clock that it can trust.
    pub sequence: u64,
    /// The ids of the endings that were found.
    pub endings: BTreeSet<String>,
    /// Whether the run has gone past its first page.
    pub underway: bool,
    /// `None` after an ending or a death.
    pub run: Option<Save>,
}

impl Record {
    /// In the story's order. A player with no record has found none.
    pub fn endings_found<'a>(record: Option<&Self>, story: &'a Story) -> impl Iterator<Item = &'a Ending> {
        story.endings().iter().filter(move |ending| record.is_some_and(|record| record.endings.contains(&ending.id)))
    }
}

/// Where one player's run of one game is stored.
pub struct Place {
    player: Option<String>,
    game: Arc<GameKey>,
    file: String,
}

impl Place {
    /// For the same file, once the author has edited the game.
    pub fn follow_edits(&mut self, story: &Story) {
        self.game = Arc::new(GameKey::of(story));
    }
}

/// Tells a game from others, wherever its files are and whatever its author has edited.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct GameKey {
    format: String,
    id: String,
    page_count: usize,
    page_sample: Vec<String>,
}

impl GameKey {
    fn of(story: &Story) -> Self {
        let ids = story.page_ids();
        let page_sample = ids.iter().step_by(ids.len().div_ceil(SAMPLED_PAGES).max(1)).cloned().collect();
        Self { format: story.format_name().into(), id: story.identity().into(), page_count: ids.len(), page_sample }
    }

    /// The share of the larger game's pages that the two have in common, if they are the same game.
    fn likeness(&self, story: &Story) -> Option<f32> {
        if self.format != story.format_name() || self.id != story.identity() {
            return None;
        }
        let ids: HashSet<_> = story.page_ids().iter().collect();
        let kept = self.page_sample.iter().filter(|id| ids.contains(id)).count();
        let shared = kept as f32 / self.page_sample.len().max(1) as f32 * self.page_count as f32;
        let [smaller, larger] = [self.page_count.min(ids.len()), self.page_count.max(ids.len())].map(|n| n as f32);
        // A draft that has grown or shrunk a great deal still lies wholly within the other.
        (shared >= larger * 0.5 || shared >= smaller * 0.9).then_some(shared / larger)
    }
}

/// Every record in the data directory, by file name.
#[derive(Default)]
pub struct Records {
    pub(super) files: BTreeMap<String, Record>,
    /// Files whose previous copy had to be used.
    pub(super) recovered: BTreeSet<String>,
    /// Files that cannot be read. They are left as they are, and their names are not used again.
    pub(super) unreadable: BTreeSet<String>,
}

/// Why a player may not find their game as they left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    PreviousCopyUsed,
    Unreadable,
}

impl Records {
    pub fn of(&self, player: Option<&str>, story: &Story) -> Option<&Record> {
        Some(self.find(player, story)?.1)
    }

    fn find(&self, player: Option<&str>, story: &Story) -> Option<(&str, &Record)> {
        let own = self.files.iter().filter(|(_, record)| record.player.as_deref() == player);
        let alike = own.filter_map(|(name, record)| Some((record.game.likeness(story)?, name.as_str(), record)));
        alike.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name, record)| (name, record))
    }

    /// The file that this game's record has, or else a name that no file has.
    pub fn place_for(&self, player: Option<&str>, story: &Story) -> Place {
        let file = self.find(player, story).map(|(name, _)| name.to_owned()).unwrap_or_else(|| {
            let is_free = |name: &String| !self.files.contains_key(name) && !self.unreadable.contains(name);
            file_names(player, story).find(is_free).unwrap_or_default()
        });
        Place { player: player.map(str::to_owned), game: Arc::new(GameKey::of(story)), file }
    }

    pub fn damage(&self, player: Option<&str>, story: &Story) -> Option<Damage> {
        match self.find(player, story) {
            Some((name, _)) => self.recovered.contains(name).then_some(Damage::PreviousCopyUsed),
            None => file_names(player, story)
                .next()
                .filter(|name| self.unreadable.contains(name))
                .map(|_| Damage::Unreadable),
        }
    }

    pub fn at(&self, place: &Place) -> Option<&Record> {
        self.files.get(&place.file)
    }

    pub fn put(&mut self, file: String, record: Record) {
        self.recovered.remove(&file);
        self.files.insert(file, record);
    }

    /// Takes in the playthrough as it stands, and returns what to store. An ending or a death closes the run.
    pub fn note_run(&mut self, place: &Place, play: &Playthrough) -> Change {
        let scene = play.scene();
        let is_open = !scene.closes_run();
        let mut endings = self.at(place).map(|record| record.endings.clone()).unwrap_or_default();
        endings.extend(scene.is_ending().then_some(scene.id));
        let record = Record {
            version: VERSION,
            player: place.player.clone(),
            game: place.game.clone(),
            sequence: self.latest_sequence().saturating_add(1),
            endings,
            underway: is_open && play.has_history(),
            run: is_open.then(|| play.save()),
        };
        self.put(place.file.clone(), record.clone());
        Change::Record { file: place.file.clone(), record: Box::new(record) }
    }

    pub fn latest_sequence(&self) -> u64 {
        self.files.values().map(|record| record.sequence).max().unwrap_or(0)
    }

    /// Forgets the records that `is_doomed` picks, and returns their files.
    pub fn remove(&mut self, is_doomed: impl Fn(&Record) -> bool) -> Vec<String> {
        self.files.extract_if(.., |_, record| is_doomed(record)).map(|(name, _)| name).collect()
    }
}

/// Names to try, in order. Only ASCII letters and digits of the title reach the disk.
fn file_names(player: Option<&str>, story: &Story) -> impl Iterator<Item = String> {
    let title = story.title().to_ascii_lowercase();
    let words: Vec<_> = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug: String = if words.is_empty() { "game".into() } else { words.join("-").chars().take(40).collect() };
    // FNV-1a, which unlike the standard hasher is the same in every release.
    let key = [story.format_name(), story.identity(), player.unwrap_or("")].join("\0");
    let hash = key.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    (1..).map(move |n| if n == 1 { format!("{slug}-{hash:08x}.json") } else { format!("{slug}-{hash:08x}-{n}.json") })
}

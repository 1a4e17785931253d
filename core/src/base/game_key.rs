//! Tells a game from others, wherever its files are and whatever its author has edited.

use dm_story::Story;
use serde::{Deserialize, Serialize};

use super::fingerprint::{Fingerprint, Fnv};

const SAMPLED_PAGES: usize = 64;
pub(super) const SAVES_FOLDER: &str = "saves";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameKey {
    format: String,
    /// The game's own id, or else what its format puts in that place.
    id: String,
    page_count: usize,
    page_sample: Vec<String>,
    /// `None` in a save of version 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    content: Option<Content>,
    /// A hash of every page id, in rising order, while the game itself is at hand.
    #[serde(skip)]
    all_pages: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Content {
    title: String,
    has_own_id: bool,
    prose: Fingerprint,
}

/// What a save is to a game, from the weakest claim to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kinship {
    /// A save of version 1, of a game with this name and most of these pages.
    SimilarPages,
    /// A save of another edition, which has so many tenths of its prose in common.
    SimilarProse(u8),
    /// A save of version 1, of a game with this name and just these pages.
    SamePages,
    /// The game's own save, which it alone may write over.
    Own(u8),
}

impl GameKey {
    pub fn of(story: &Story) -> Self {
        let ids = story.page_ids();
        let page_sample = ids.iter().step_by(ids.len().div_ceil(SAMPLED_PAGES).max(1)).cloned().collect();
        let mut all_pages: Vec<_> = ids.iter().map(|id| Fnv::of(id)).collect();
        all_pages.sort_unstable();
        let (title, has_own_id) = (story.title().to_owned(), story.id().is_some());
        Self {
            format: story.format_name().into(),
            id: story.identity().into(),
            page_count: ids.len(),
            page_sample,
            content: Some(Content { title, has_own_id, prose: Fingerprint::of(story) }),
            all_pages,
        }
    }

    pub(super) fn is_of_version_1(&self) -> bool {
        self.content.is_none()
    }

    /// What a save with this key is to `game`; `None` if it is another game's.
    pub(super) fn kinship(&self, game: &Self) -> Option<Kinship> {
        match (&self.content, &game.content) {
            _ if self.format != game.format => None,
            (Some(saved), Some(now)) if saved.has_own_id && now.has_own_id && self.id != game.id => None,
            // A save names its pages, so it is of no use to a game that has few of them, whatever its prose.
            (Some(_), Some(_))
                if self
                    .pages_shared(game)
                    .is_some_and(|shared| shared * 2.0 < self.page_count.min(game.page_count) as f32) =>
            {
                None
            }
            (Some(saved), Some(now)) => {
                let overlap = saved.prose.overlap(&now.prose);
                let (has_its_name, tenths) = (self.id == game.id && saved.title == now.title, overlap.of_larger * 10.0);
                // The more its name says, the less prose it takes. One "Game over" in common is never enough alone.
                let needed = match (has_its_name, now.has_own_id) {
                    (true, true) => 0.0,
                    (true, false) => 0.25,
                    (false, _) => 0.5,
                };
                if has_its_name && overlap.of_larger > 0.66 {
                    Some(Kinship::Own(tenths as u8))
                } else {
                    (overlap.of_smaller > needed).then_some(Kinship::SimilarProse(tenths as u8))
                }
            }
            (None, _) if self.has_the_pages_of(game) => Some(Kinship::SamePages),
            (None, _) => self.has_pages_like(game).then_some(Kinship::SimilarPages),
            (Some(_), None) => None,
        }
    }

    pub(super) fn has_the_pages_of(&self, game: &Self) -> bool {
        (&self.format, &self.id, self.page_count, &self.page_sample)
            == (&game.format, &game.id, game.page_count, &game.page_sample)
    }

    fn has_pages_like(&self, game: &Self) -> bool {
        // A game with no id went by its title and its start page, with a line break between them.
        let has_its_title = self.id.split_once('\n').is_some_and(|(title, _)| title == game.title());
        let (shared, larger) = (self.pages_shared(game).unwrap_or(0.0), self.page_count.max(game.page_count));
        // A draft that has grown a great deal still lies wholly within the game.
        (self.id == game.id || has_its_title)
            && (shared >= larger as f32 / 2.0 || shared >= self.page_count as f32 * 0.9)
    }

    /// About how many of its page ids `game` has too; `None` if not all of that game's are known.
    fn pages_shared(&self, game: &Self) -> Option<f32> {
        let is_kept =
            |id: &&String| game.all_pages.binary_search(&Fnv::of(id)).is_ok() || game.page_sample.contains(id);
        let share = self.page_sample.iter().filter(is_kept).count() as f32 / self.page_sample.len().max(1) as f32;
        (game.all_pages.len().max(game.page_sample.len()) >= game.page_count).then_some(share * self.page_count as f32)
    }

    fn title(&self) -> &str {
        self.content.as_ref().map_or_else(|| self.id.lines().next().unwrap_or_default(), |content| &content.title)
    }

    /// What the names of this player's files for this game start with. Only ASCII letters and digits reach the disk.
    pub(super) fn file_stem(&self, player: Option<&str>) -> String {
        let title = self.title().to_ascii_lowercase();
        let words: Vec<_> = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let slug: String = if words.is_empty() { "game".into() } else { words.join("-").chars().take(40).collect() };
        let hash = Fnv::of(&[&self.format, &self.id, player.unwrap_or("")].join("\0"));
        format!("{SAVES_FOLDER}/{slug}-{hash:08x}")
    }
}

//! Tells a game from others, wherever its files are and whatever its author has edited.

use dm_story::Story;
use serde::{Deserialize, Serialize};

use super::fingerprint::{Fingerprint, Fnv};

const SAMPLED_PAGES: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameKey {
    format: String,
    /// The game's own id, or else what its format puts in that place.
    id: String,
    page_count: usize,
    page_sample: Vec<String>,
    /// What the game's content is known by. A save of version 1 has none.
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

/// What a save is to a game, if the game can go on from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kinship {
    /// A save of version 1, of a game with this name and most of these pages.
    SimilarPages,
    /// A save of another edition, which has much of its prose in common.
    SimilarProse,
    /// A save of version 1, of a game with this name and just these pages.
    SamePages,
    /// The game's own save, which it alone may write over.
    Own,
}

impl GameKey {
    pub fn of(story: &Story) -> Self {
        let ids = story.page_ids();
        let page_sample = ids.iter().step_by(ids.len().div_ceil(SAMPLED_PAGES).max(1)).cloned().collect();
        let mut all_pages: Vec<_> = ids.iter().map(|id| Fnv::of(id)).collect();
        all_pages.sort_unstable();
        let title = story.title().to_owned();
        let has_own_id = story.id().is_some();
        Self {
            format: story.format_name().into(),
            id: story.identity().into(),
            page_count: ids.len(),
            page_sample,
            content: Some(Content { title, has_own_id, prose: Fingerprint::of(story) }),
            all_pages,
        }
    }

    pub(crate) fn is_of_version_1(&self) -> bool {
        self.content.is_none()
    }

    /// What a save with this key is to `game`; `None` if it is another game's.
    pub(crate) fn kinship(&self, game: &Self) -> Option<Kinship> {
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
                let has_its_name = self.id == game.id && saved.title == now.title;
                // The better the name matches, the less prose must. One shared "Game over" is never enough alone.
                let needed = match (has_its_name, now.has_own_id) {
                    (true, true) => 0.0,
                    (true, false) => 0.25,
                    (false, _) => 0.5,
                };
                if has_its_name && overlap.of_larger > 0.66 {
                    Some(Kinship::Own)
                } else {
                    (overlap.of_smaller > needed).then_some(Kinship::SimilarProse)
                }
            }
            (None, _) if self.has_the_pages_of(game) => Some(Kinship::SamePages),
            (None, _) => self.has_pages_like(game).then_some(Kinship::SimilarPages),
            (Some(_), None) => None,
        }
    }

    /// Whether the two are editions of one game, even if too much has changed for one to go on from the other's save.
    pub(crate) fn is_an_edition_of(&self, game: &Self) -> bool {
        let is_rewritten = |(saved, now): (&Content, &Content)| {
            let has_its_title = saved.title == now.title;
            let shared = saved.prose.overlap(&now.prose).of_smaller;
            match saved.has_own_id && now.has_own_id {
                true => self.id == game.id && (has_its_title || shared > 0.0),
                false => has_its_title && shared > 0.25,
            }
        };
        self.kinship(game).is_some() || (self.format == game.format && self.contents(game).is_some_and(is_rewritten))
    }

    /// Whether a grown-up who hid one of the two would mean the other too. This errs on the side of hiding.
    pub(crate) fn resembles(&self, game: &Self) -> bool {
        let is_alike = |(own, other): (&Content, &Content)| {
            let has_its_title = own.title == other.title && !(own.has_own_id && other.has_own_id);
            has_its_title || own.prose.overlap(&other.prose).of_smaller > 0.5
        };
        self.format == game.format && (self.id == game.id || self.contents(game).is_some_and(is_alike))
    }

    /// The game's format and id, by which the settings list it.
    pub(crate) fn name(&self) -> String {
        format!("{}/{}", self.format, self.id)
    }

    /// Like [`Self::name`], but it also tells apart two games that have the same id.
    pub(crate) fn name_with_title(&self) -> String {
        format!("{}/{}", self.name(), self.title())
    }

    /// Whether `name` is this game's, or that of a game with no id, the same title and another first page.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        name == self.name() || name.starts_with(&format!("{}/{}\n", self.format, self.title()))
    }

    fn contents<'a>(&'a self, other: &'a Self) -> Option<(&'a Content, &'a Content)> {
        self.content.as_ref().zip(other.content.as_ref())
    }

    pub(crate) fn has_the_pages_of(&self, game: &Self) -> bool {
        (&self.format, &self.id, self.page_count, &self.page_sample)
            == (&game.format, &game.id, game.page_count, &game.page_sample)
    }

    fn has_pages_like(&self, game: &Self) -> bool {
        // A game with no id went by its title and its start page, with a line break between them.
        let has_its_title = self.id.split_once('\n').is_some_and(|(title, _)| title == game.title());
        let shared = self.pages_shared(game).unwrap_or(0.0);
        let larger = self.page_count.max(game.page_count);
        // A draft that has grown a great deal still lies wholly within the game.
        (self.id == game.id || has_its_title)
            && (shared >= larger as f32 / 2.0 || shared >= self.page_count as f32 * 0.9)
    }

    /// About how many of this key's page ids `game` has too, or `None` if not all of `game`'s ids are known.
    fn pages_shared(&self, game: &Self) -> Option<f32> {
        let is_kept =
            |id: &&String| game.all_pages.binary_search(&Fnv::of(id)).is_ok() || game.page_sample.contains(id);
        let share = self.page_sample.iter().filter(is_kept).count() as f32 / self.page_sample.len().max(1) as f32;
        (game.all_pages.len().max(game.page_sample.len()) >= game.page_count).then_some(share * self.page_count as f32)
    }

    pub(crate) fn title(&self) -> &str {
        self.content.as_ref().map_or_else(|| self.id.lines().next().unwrap_or_default(), |content| &content.title)
    }

    /// What the names of this player's files for this game start with. Only ASCII letters and digits reach the disk.
    pub(crate) fn file_stem(&self, player: Option<&str>) -> String {
        let title = self.title().to_ascii_lowercase();
        let words: Vec<_> = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let slug: String = if words.is_empty() { "game".into() } else { words.join("-").chars().take(40).collect() };
        let hash = Fnv::of(&[&self.format, &self.id, player.unwrap_or("")].join("\0"));
        format!("{slug}-{hash:08x}")
    }
}

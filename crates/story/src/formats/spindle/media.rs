//! Where a game's music and recordings are looked for.

use super::game::{AreaId, Game};
use super::storylet::Storylet;
use crate::scene::MediaPath;

impl Game {
    pub(super) fn music(&self, area: AreaId) -> Vec<MediaPath> {
        [&self[area].id, "theme"].map(|stem| MediaPath::in_game(format!("{}static/music/{stem}", self.folder))).into()
    }

    pub(super) fn narration_of_area(&self, area: AreaId) -> Vec<MediaPath> {
        self.narration(&self[area].id, self[area].description.varies())
    }

    pub(super) fn narration_of_storylet(&self, storylet: &Storylet) -> Vec<MediaPath> {
        let varies = storylet.text.varies() || storylet.branches.iter().any(|branch| branch.text.varies());
        self.narration(&self.page_id(storylet), varies)
    }

    /// The candidates for a page's recording. There are none if its words vary from one player to the next.
    fn narration(&self, page: &str, varies: bool) -> Vec<MediaPath> {
        Vec::from_iter((!varies).then(|| MediaPath::in_game(format!("{}audio/{page}.mp3", self.folder))))
    }
}

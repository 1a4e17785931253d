//! What an author sets for the whole game: its rules, and the words of its interface.

use super::formula::Odds;
use super::game::AreaId;
use super::storylet::Fate;

pub(super) struct Rules {
    pub start_area: AreaId,
    pub hand_size: usize,
    pub show_chances: bool,
    pub ask_name: bool,
    pub odds: Odds,
    /// The most points that one level of a pyramid quality costs.
    pub pyramid_level_cap: Option<i32>,
    /// The weight of a card of each frequency, from rare to abundant.
    pub weights: [u32; 5],
}

/// The words of the interface that scenes use.
pub(super) struct Terms {
    pub qualities: String,
    /// The label for an area's own storylets, as `hand` is for cards. It is `None` unless the author chose a word.
    pub storylets: Option<String>,
    pub hand: String,
    pub draw: String,
    pub discard: String,
    pub travel: String,
    pub choose: String,
    pub go_back: String,
    pub onwards: String,
    pub success: String,
    pub failure: String,
    pub rare_success: String,
}

impl Terms {
    pub fn word_for(&self, fate: Fate) -> &str {
        match fate {
            Fate::Success => &self.success,
            Fate::Failure => &self.failure,
            Fate::RareSuccess => &self.rare_success,
        }
    }
}

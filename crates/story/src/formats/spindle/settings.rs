//! What an author sets for the whole game: its rules, and the words of its interface.

use super::formula::Odds;
use super::game::AreaId;
use super::storylet::Fate;
use crate::phrasebook::Phrasebook;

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
    pub qualities: Term,
    /// The label for an area's own storylets, as `hand` is for cards. It is `None` unless the author chose a word.
    pub storylets: Option<String>,
    pub hand: Term,
    pub draw: Term,
    pub discard: Term,
    pub travel: Term,
    pub choose: Term,
    pub go_back: Term,
    pub onwards: Term,
    pub success: Term,
    pub failure: Term,
    pub rare_success: Term,
}

impl Terms {
    pub fn word_for(&self, fate: Fate) -> &Term {
        match fate {
            Fate::Success => &self.success,
            Fate::Failure => &self.failure,
            Fate::RareSuccess => &self.rare_success,
        }
    }
}

pub(super) enum Term {
    Own(String),
    Usual { id: &'static str, english: &'static str },
}

impl Term {
    pub fn text(&self, phrasebook: &dyn Phrasebook) -> String {
        match self {
            Self::Own(text) => text.clone(),
            Self::Usual { id, english } => phrasebook.translate(id, &[]).unwrap_or_else(|| (*english).to_owned()),
        }
    }
}

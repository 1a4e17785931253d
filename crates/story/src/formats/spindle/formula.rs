//! Requirements, effects and challenges: the one-line rules of a game.

use serde::{Deserialize, Serialize};

use super::game::{Game, QualityId};
use super::quality::Standing;
use crate::Place;

#[derive(Clone, Copy, Debug)]
pub(super) enum Requirement {
    Compares(Gate),
    /// Stands in for a rule that could not be read, so that what it guards stays shut.
    Broken,
}

impl Requirement {
    pub fn holds(self, standings: &[Standing]) -> bool {
        self.gate().is_some_and(|gate| gate.admits(standings[gate.quality.0].level))
    }

    pub fn gate(self) -> Option<Gate> {
        match self {
            Self::Compares(gate) => Some(gate),
            Self::Broken => None,
        }
    }
}

/// A comparison of a quality with a level. `>` and `<` are stored as `>=` and `<=` of the neighbouring level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gate {
    pub quality: QualityId,
    pub comparison: Comparison,
    pub level: i32,
    pub place: Place,
}

impl Gate {
    /// Formats the gate as an author would write it, in quotes.
    pub fn written(self, game: &Game) -> String {
        let sign = match self.comparison {
            Comparison::AtLeast => ">=",
            Comparison::AtMost => "<=",
            Comparison::Exactly => "==",
            Comparison::Not => "!=",
        };
        format!("\"{} {sign} {}\"", game[self.quality].id, self.level)
    }

    pub fn admits(self, level: i32) -> bool {
        match self.comparison {
            Comparison::AtLeast => level >= self.level,
            Comparison::AtMost => level <= self.level,
            Comparison::Exactly => level == self.level,
            Comparison::Not => level != self.level,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comparison {
    AtLeast,
    AtMost,
    Exactly,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Effect {
    pub quality: QualityId,
    pub amount: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Amount {
    /// Sets the quality to this level.
    Set(i32),
    Gain(Points),
    Lose(Points),
}

/// A number of points, drawn uniformly from `least..=most`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Points {
    pub least: u32,
    pub most: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Test {
    Broad { quality: QualityId, difficulty: i32 },
    Narrow { quality: QualityId, difficulty: i32 },
    Luck { percent: i32 },
}

/// The percentages that the challenge formulas use.
pub(super) struct Odds {
    pub broad_base: i32,
    pub broad_min: i32,
    pub narrow_base: i32,
    pub narrow_step: i32,
    pub narrow_min: i32,
}

impl Test {
    /// Returns the chance of success in whole percent, rounded down.
    pub fn chance(self, odds: &Odds, standings: &[Standing]) -> u32 {
        let level = |quality: QualityId| i64::from(standings[quality.0].level);
        let percent = match self {
            Self::Broad { quality, difficulty } => {
                let percent = (i64::from(odds.broad_base) * level(quality)).checked_div(difficulty.into());
                percent.unwrap_or(100).max(odds.broad_min.into())
            }
            Self::Narrow { quality, difficulty } => {
                let lead = level(quality) - i64::from(difficulty);
                (i64::from(odds.narrow_base) + i64::from(odds.narrow_step) * lead).max(odds.narrow_min.into())
            }
            Self::Luck { percent } => percent.into(),
        };
        percent.clamp(0, 100) as u32
    }

    pub fn quality(self) -> Option<QualityId> {
        match self {
            Self::Broad { quality, .. } | Self::Narrow { quality, .. } => Some(quality),
            Self::Luck { .. } => None,
        }
    }
}

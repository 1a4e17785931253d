use super::Status;

/// A roll that the player is about to make.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Challenge {
    /// What the player is asked to do, such as `FIGHT!`.
    pub prompt: String,
    /// The name of the opponent or obstacle.
    pub name: Option<String>,
    /// How far into a boss fight this is.
    pub stage: Option<Stage>,
    /// The player's die and bonuses.
    pub player: Hand,
    /// What the player's total is compared with.
    pub against: Against,
    /// Health lost on a failure.
    pub damage: i32,
    /// The chance of success, from 0 to 1.
    pub chance: f64,
    /// Whether failing ends the run.
    pub is_fatal: bool,
}

impl Challenge {
    /// Whether the story keeps the chance from the player.
    pub fn is_secret(&self) -> bool {
        matches!(self.against, Against::AtMost { is_secret: true, .. })
    }
}

/// The position of one roll in a fight of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The stage's number, counted from 1.
    pub number: u32,
    /// The number of stages in the fight.
    pub total: u32,
}

/// One side's die, and what is added to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hand {
    /// The die's number of faces.
    pub sides: u32,
    /// The amounts added to the die. None of them is zero.
    pub bonuses: Vec<Bonus>,
}

impl Hand {
    /// The face plus every bonus.
    pub fn total(&self, face: u32) -> i64 {
        i64::from(face) + self.bonuses.iter().map(|bonus| i64::from(bonus.amount)).sum::<i64>()
    }
}

/// An amount added to a roll or a stat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bonus {
    /// The bonus's name on the screen.
    pub label: String,
    /// The amount, which is negative for a penalty.
    pub amount: i32,
}

/// What a roll must do to succeed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Against {
    /// Reach this total.
    Target(i32),
    /// Beat this hand's total. A tie loses.
    Opponent(Hand),
    /// Throw no higher than a face.
    AtMost {
        /// The highest face that succeeds.
        face: u32,
        /// Whether the story hides its odds. If so, show neither this face nor the chance.
        is_secret: bool,
    },
}

/// How a roll came out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Throw {
    /// The player's face, then the opponent's if there is one, else any second throw for a rare success.
    pub faces: Vec<u32>,
    /// Whether the player won.
    pub success: bool,
    /// Health lost.
    pub damage: i32,
    /// The status after the damage, and before the next scene changes it.
    pub status: Status,
    /// The story's own words for how it went. The next scene opens with them.
    pub verdict: Option<String>,
}

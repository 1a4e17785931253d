//! Who wins a roll, and how likely that is.

use super::game::{Contest, Game, Roll};
use super::state::State;
use crate::{Dice, StepError};

pub(super) const COMBAT_DIE: u32 = 20;

impl Roll {
    pub(super) fn stat_bonus(&self, game: &Game, state: &State) -> i32 {
        self.stat.map_or(0, |stat| state.total(&game.names, stat))
    }

    /// Throws the dice. Returns the faces, the player's first, and whether the player won.
    pub(super) fn throw(&self, game: &Game, state: &State, dice: &mut Dice) -> Result<(Vec<u32>, bool), StepError> {
        let face = dice.throw(self.sides())?;
        let enemy_face = match self.contest {
            Contest::Dice { .. } => None,
            Contest::Combat { .. } => Some(dice.throw(COMBAT_DIE)?),
        };
        let lowest = self.lowest_winning_face(self.stat_bonus(game, state), enemy_face.unwrap_or(0));
        Ok(([face].into_iter().chain(enemy_face).collect(), i64::from(face) >= lowest))
    }

    pub(super) fn chance(&self, game: &Game, state: &State) -> f64 {
        let sides = i64::from(self.sides());
        let stat_bonus = self.stat_bonus(game, state);
        let winning_faces = |enemy_face| (sides + 1 - self.lowest_winning_face(stat_bonus, enemy_face)).clamp(0, sides);
        match self.contest {
            Contest::Dice { .. } => winning_faces(0) as f64 / sides as f64,
            Contest::Combat { .. } => (1..=COMBAT_DIE).map(winning_faces).sum::<i64>() as f64 / (sides * sides) as f64,
        }
    }

    pub(super) fn sides(&self) -> u32 {
        match self.contest {
            Contest::Dice { sides, .. } => sides,
            Contest::Combat { .. } => COMBAT_DIE,
        }
    }

    fn lowest_winning_face(&self, stat_bonus: i32, enemy_face: u32) -> i64 {
        let needed = match self.contest {
            Contest::Dice { target, .. } => i64::from(target),
            // The player needs one more than the enemy, since a tie loses.
            Contest::Combat { player_bonus, enemy_bonus } => {
                i64::from(enemy_face) + i64::from(enemy_bonus) + 1 - i64::from(player_bonus)
            }
        };
        needed - i64::from(stat_bonus)
    }
}

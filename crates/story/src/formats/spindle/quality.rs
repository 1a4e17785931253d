//! Qualities, and how their levels move.

use super::game::CategoryId;
use super::template::Template;

pub(super) struct Quality {
    pub id: String,
    pub name: String,
    pub category: Option<CategoryId>,
    pub display: Display,
    pub progression: Progression,
    pub max: Option<i32>,
    pub initial: i32,
    pub image: Option<String>,
    pub visible: bool,
    pub description: Template,
    /// The author's own line for when the quality rises. `loss_text` is for when it falls.
    pub gain_text: Option<Template>,
    pub loss_text: Option<Template>,
    /// The milestones, sorted by rising level.
    pub milestones: Vec<Milestone>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Display {
    Level,
    Count,
    Label,
    Bar,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progression {
    Linear,
    /// The step up to level n costs n points, or `dearest_step` if that is less.
    Pyramid {
        dearest_step: i32,
    },
}

/// A level with a label or a text of its own.
pub(super) struct Milestone {
    pub level: i32,
    pub label: Option<String>,
    pub text: Template,
}

/// How much of a quality the player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Standing {
    pub level: i32,
    /// The points earned towards the next level.
    pub points: i32,
}

impl Quality {
    /// Returns a standing at `level` with no spare points, clamped to the quality's range.
    pub fn at(&self, level: i32) -> Standing {
        Standing { level: level.clamp(0, self.ceiling()), points: 0 }
    }

    pub fn after(&self, standing: Standing, points: i64) -> Standing {
        let total = self.cost_of(standing.level) + i64::from(standing.points) + points;
        let total = total.clamp(0, self.cost_of(self.ceiling()));
        let level = match self.progression {
            Progression::Linear => total as i32,
            Progression::Pyramid { .. } => self.level_bought_by(total),
        };
        Standing { level, points: (total - self.cost_of(level)) as i32 }
    }

    /// The points needed to go from `level` to the next.
    pub fn step_from(&self, level: i32) -> i32 {
        match self.progression {
            Progression::Linear => 1,
            Progression::Pyramid { dearest_step } => level.saturating_add(1).min(dearest_step),
        }
    }

    pub fn ceiling(&self) -> i32 {
        self.max.unwrap_or(i32::MAX)
    }

    /// The last milestone at or below `level`.
    pub fn milestone_at(&self, level: i32) -> Option<&Milestone> {
        self.milestones[..self.milestones.partition_point(|milestone| milestone.level <= level)].last()
    }

    /// The last label at or below `level`.
    pub fn label_at(&self, level: i32) -> Option<&str> {
        self.milestones.iter().rev().filter(|milestone| milestone.level <= level).find_map(|m| m.label.as_deref())
    }

    /// The points needed to go from level 0 to `level`.
    fn cost_of(&self, level: i32) -> i64 {
        let dearest_step = i64::from(self.step_from(i32::MAX));
        let rising = i64::from(level).min(dearest_step);
        rising * (rising + 1) / 2 + (i64::from(level) - rising) * dearest_step
    }

    fn level_bought_by(&self, points: i64) -> i32 {
        let dearest_step = self.step_from(i32::MAX);
        match points - self.cost_of(dearest_step) {
            beyond @ 0.. => dearest_step + (beyond / i64::from(dearest_step)) as i32,
            _ => (((8 * i128::from(points) + 1).isqrt() - 1) / 2) as i32,
        }
    }
}

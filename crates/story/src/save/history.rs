//! The steps that a playthrough remembers. Only the newest state is held whole; each earlier one is a patch on the next.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::patch::Patch;
use crate::Dice;
use crate::formats::SavedState;
use crate::limits::HISTORY;
use crate::text::printable;

/// A step that was taken, and how things stood just before it.
pub(crate) struct Step {
    pub state: SavedState,
    pub dice: Dice,
    /// The option's label, or how the roll went.
    pub taken: String,
}

/// A [`Step`] as it is held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct PatchedStep {
    /// Turns the next step's state into this one's.
    pub patch: Arc<Patch>,
    pub dice: Dice,
    pub taken: Arc<str>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    /// The state before the newest step, or null if there are no steps.
    pub(super) newest: Arc<Value>,
    /// The steps, oldest first. The newest has an empty patch.
    pub(super) steps: VecDeque<PatchedStep>,
    /// How many older steps have been dropped.
    pub(super) forgotten: u64,
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn steps_taken(&self) -> u64 {
        self.forgotten.saturating_add(self.steps.len() as u64)
    }

    pub fn push(&mut self, Step { state, dice, taken }: Step) {
        let state = json_of(&state);
        self.set_newest_patch(Patch::between(&state, &self.newest));
        self.newest = Arc::new(state);
        self.steps.push_back(PatchedStep { patch: Arc::new(Patch::NOTHING), dice, taken: taken.into() });
        let surplus = self.steps.drain(..self.steps.len().saturating_sub(HISTORY)).count();
        self.forgotten = self.forgotten.saturating_add(surplus as u64);
    }

    /// Takes off the newest step that can be read.
    pub fn pop(&mut self) -> Option<Step> {
        loop {
            let step = self.steps.pop_back()?.with_state(&self.newest);
            match self.steps.back() {
                Some(earlier) => earlier.patch.apply(Arc::make_mut(&mut self.newest)),
                None => self.newest = Arc::default(),
            }
            self.set_newest_patch(Patch::NOTHING);
            if step.is_some() {
                return step;
            }
        }
    }

    /// Iterates over the steps, rebuilding each state only when it is asked for.
    pub fn newest_first(&self) -> impl Iterator<Item = Step> {
        let mut state = Value::clone(&self.newest);
        self.steps.iter().rev().filter_map(move |step| {
            step.patch.apply(&mut state);
            step.with_state(&state)
        })
    }

    /// Sets the newest step's patch. Equal patches share one allocation, and so are written to a save only once.
    pub(super) fn set_newest_patch(&mut self, patch: Patch) {
        let equal = self.steps.iter().map(|step| &step.patch).find(|held| ***held == patch).cloned();
        if let Some(newest) = self.steps.back_mut() {
            newest.patch = equal.unwrap_or_else(|| Arc::new(patch));
        }
    }
}

impl PatchedStep {
    fn with_state(&self, state: &Value) -> Option<Step> {
        let state = SavedState::deserialize(state).ok()?;
        Some(Step { state, dice: self.dice.clone(), taken: printable(&self.taken) })
    }
}

pub(super) fn json_of(state: &SavedState) -> Value {
    // Only a map whose keys are not strings can fail, and no state has one.
    serde_json::to_value(state).unwrap_or_default()
}

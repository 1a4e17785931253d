//! A save as it is written. Version 2 has each step of the history as a patch on the state after it, and version 1, which
//! is only read, has each step's whole state.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::history::{PatchedStep, json_of};
use super::patch::Patch;
use super::{Extras, History, Save, Step};
use crate::Dice;
use crate::formats::SavedState;
use crate::limits::HISTORY;

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub(super) struct Written {
    version: u32,
    state: SavedState,
    dice: Dice,
    #[serde(default)]
    patches: Vec<Arc<Patch>>,
    history: Vec<WrittenStep>,
    #[serde(default, skip_serializing_if = "is_zero")]
    forgotten: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::text::saved_if_any")]
    player_name: Option<String>,
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    extras: Extras,
}

#[derive(Serialize, Deserialize)]
struct WrittenStep {
    /// In version 2, an index into `patches`.
    patch: Option<usize>,
    /// The step's whole state, which only version 1 has.
    #[serde(skip_serializing)]
    state: Option<Box<SavedState>>,
    dice: Dice,
    taken: Arc<str>,
}

impl From<Save> for Written {
    fn from(Save { state, dice, mut history, player_name, extras }: Save) -> Self {
        history.set_newest_patch(Patch::between(&json_of(&state), &history.newest));
        let mut patches = Vec::new();
        let mut steps = Vec::new();
        for PatchedStep { patch, dice, taken } in history.steps {
            let index = patches.iter().position(|listed| Arc::ptr_eq(listed, &patch)).unwrap_or(patches.len());
            if index == patches.len() {
                patches.push(patch);
            }
            steps.push(WrittenStep { patch: Some(index), state: None, dice, taken });
        }
        let forgotten = history.forgotten;
        Self { version: VERSION, state, dice, patches, history: steps, forgotten, player_name, extras }
    }
}

impl TryFrom<Written> for Save {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let Written { version, state, dice, patches, history: steps, forgotten, player_name, extras } = written;
        let mut history = History { forgotten, ..History::default() };
        match version {
            1 => add_whole_steps(&mut history, steps).ok_or("a step has no state")?,
            VERSION => add_patched_steps(&mut history, steps, &patches, &state).ok_or("a step has no patch")?,
            _ => return Err(format!("the save is of version {version}, and the newest that is known is {VERSION}")),
        }
        Ok(Self { state, dice, history, player_name, extras })
    }
}

fn add_whole_steps(history: &mut History, steps: Vec<WrittenStep>) -> Option<()> {
    for step in steps {
        history.push(Step { state: *step.state?, dice: step.dice, taken: step.taken.to_string() });
    }
    Some(())
}

fn add_patched_steps(
    history: &mut History,
    steps: Vec<WrittenStep>,
    patches: &[Arc<Patch>],
    state: &SavedState,
) -> Option<()> {
    let surplus = steps.len().saturating_sub(HISTORY);
    for step in steps.into_iter().skip(surplus) {
        let patch = patches.get(step.patch?)?.clone();
        history.steps.push_back(PatchedStep { patch, dice: step.dice, taken: step.taken });
    }
    if let Some(step) = history.steps.back() {
        let mut newest = json_of(state);
        step.patch.apply(&mut newest);
        history.newest = Arc::new(newest);
        history.set_newest_patch(Patch::NOTHING);
    }
    Some(())
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

//! Version 2 of a save, in which each step of the history is a patch on the state after it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::history::{PatchedStep, json_of};
use super::patch::Patch;
use super::{Extras, History, Save, Version, is_zero};
use crate::Dice;
use crate::formats::SavedState;
use crate::limits::HISTORY;

/// A [`Save`] that is written with one whole state, and only what each step changed.
///
/// ```
/// use dm_story::{CompactSave, Dice, Playthrough, Story};
///
/// let story = Story::from_json(r#"{"pages": {"start": {"choices": [{"text": "Wait", "target": "start"}]}}}"#)?;
/// let mut play = Playthrough::new(&story, Dice::seeded(0));
/// play.choose(0)?;
/// let json = serde_json::to_string(&CompactSave(play.save()))?;
/// let CompactSave(save) = serde_json::from_str(&json)?;
/// assert_eq!(save, play.save());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct CompactSave(pub Save);

#[derive(Serialize, Deserialize)]
struct Written {
    version: Version<2>,
    state: SavedState,
    dice: Dice,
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
    /// An index into `patches`.
    patch: usize,
    dice: Dice,
    taken: Arc<str>,
}

impl From<CompactSave> for Written {
    fn from(CompactSave(Save { state, dice, mut history, player_name, extras }): CompactSave) -> Self {
        history.set_newest_patch(Patch::between(&json_of(&state), &history.newest));
        let mut patches = Vec::new();
        let write = |PatchedStep { patch, dice, taken }| {
            let index = patches.iter().position(|listed| Arc::ptr_eq(listed, &patch)).unwrap_or_else(|| {
                patches.push(patch);
                patches.len() - 1
            });
            WrittenStep { patch: index, dice, taken }
        };
        let steps = history.steps.into_iter().map(write).collect();
        Self {
            version: Version,
            state,
            dice,
            patches,
            history: steps,
            forgotten: history.forgotten,
            player_name,
            extras,
        }
    }
}

impl TryFrom<Written> for CompactSave {
    type Error = &'static str;

    fn try_from(
        Written { state, dice, patches, history, forgotten, player_name, extras, .. }: Written,
    ) -> Result<Self, Self::Error> {
        let read =
            |WrittenStep { patch, dice, taken }| Some(PatchedStep { patch: patches.get(patch)?.clone(), dice, taken });
        let surplus = history.len().saturating_sub(HISTORY);
        let steps = history.into_iter().skip(surplus).map(read).collect::<Option<_>>();
        let mut history = History { steps: steps.ok_or("a step has no patch")?, forgotten, ..History::default() };
        if let Some(step) = history.steps.back() {
            let mut newest = json_of(&state);
            step.patch.apply(&mut newest);
            history.newest = Arc::new(newest);
            history.set_newest_patch(Patch::NOTHING);
        }
        Ok(Self(Save { state, dice, history, player_name, extras }))
    }
}

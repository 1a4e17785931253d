//! Version 1 of a save, in which each step of the history has its whole state.

use serde::{Deserialize, Serialize};

use super::{Extras, History, Save, Step, Version, is_zero};
use crate::Dice;
use crate::formats::SavedState;

#[derive(Serialize, Deserialize)]
pub(super) struct WholeSave {
    version: Version<1>,
    state: SavedState,
    dice: Dice,
    history: Vec<Step>,
    #[serde(default, skip_serializing_if = "is_zero")]
    forgotten: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "crate::text::saved_if_any")]
    player_name: Option<String>,
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    extras: Extras,
}

impl From<Save> for WholeSave {
    fn from(Save { state, dice, history, player_name, extras }: Save) -> Self {
        let mut steps: Vec<_> = history.newest_first().collect();
        steps.reverse();
        Self { version: Version, state, dice, history: steps, forgotten: history.forgotten, player_name, extras }
    }
}

impl From<WholeSave> for Save {
    fn from(whole: WholeSave) -> Self {
        let mut history = History { forgotten: whole.forgotten, ..History::default() };
        whole.history.into_iter().for_each(|step| history.push(step));
        Self { state: whole.state, dice: whole.dice, history, player_name: whole.player_name, extras: whole.extras }
    }
}

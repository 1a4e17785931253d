//! What a host may have to warn of, in the console's language.

use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum HostWarning {
    SavesLastUntilItQuits,
    SavesLastAWeek,
    NoVoice,
    GameNotKept,
    PlaysOffline,
}

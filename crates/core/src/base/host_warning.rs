//! What a host may have to warn of, in the console's language.

use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum HostWarning {
    SavesLastUntilItQuits,
    SavesLastAWeek,
    NoVoice,
}

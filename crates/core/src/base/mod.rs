//! Plain data types that several modules share. This module imports none of those modules.

mod asset;
mod button;
mod canvas;
mod capabilities;
mod diagnosis;
mod fingerprint;
mod game_key;
mod geometry;
mod host_warning;
mod job_id;
mod jump;
mod language;
mod lights;
mod locale;
mod mixing;
mod printable;
mod region;
mod settings;
mod sound;
mod sparse_overlay;
mod speech;
mod upkeep;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm_simd;
mod zip_entry;

pub use asset::{Asset, Location};
pub use button::Button;
pub use canvas::{Canvas, mix, mix_row, pack};
pub use capabilities::Capabilities;
pub use diagnosis::Diagnosis;
pub(crate) use fingerprint::Fnv;
pub use game_key::GameKey;
pub(crate) use game_key::Kinship;
pub use geometry::{Rect, Rotation, Size};
pub use host_warning::HostWarning;
pub use job_id::JobId;
pub use jump::Jump;
pub use language::Language;
pub use lights::{LightLevels, light_wave, next_light_change};
pub use locale::{Argument, Locale};
pub use mixing::MIXING;
pub use printable::is_printable;
pub use region::Region;
pub use settings::{
    GUEST, LISTENERS_LEAST_VOLUME, Personal, SETTINGS_VERSION, Settings, SettingsChange, StoredTimer, Typewriter,
};
pub use sound::{Layer, Sound, SoundCommand, Volumes};
pub use sparse_overlay::SparseOverlay;
pub use speech::Utterance;
pub use upkeep::{BackupFile, Fact, News, StickFile, UpkeepJob, UpkeepResult};
pub use zip_entry::{ReadSeek, ZipEntry};

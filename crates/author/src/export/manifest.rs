//! What the page is told of its files. Each URL is relative, or a `data:` one in a page that is a single file.

use std::collections::BTreeMap;

use serde::Serialize;

use super::bundle::Url;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    /// The two programs and the typefaces are compressed with zlib.
    pub console: Url,
    pub element_engine: Option<Url>,
    pub typefaces: BTreeMap<&'static str, Url>,
    /// The typefaces that the first screen needs.
    pub first_typefaces: Vec<&'static str>,
    pub games: Vec<GameFiles>,
    pub art: BTreeMap<String, Url>,
    pub own_sounds: BTreeMap<String, Url>,
    pub bundled_titles: Vec<String>,
    pub luck_on_dice: bool,
    /// Whether a game can be dropped on the page.
    pub opens_games: bool,
    /// A page that is one file has none.
    pub offline: Option<Offline>,
    pub workbench: Option<Url>,
    /// The workbench sets this for the console in its frame.
    pub is_playtest: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameFiles {
    pub main_file: String,
    /// A zip of the files that the runtime reads.
    pub story: Url,
    pub media: BTreeMap<String, Url>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Offline {
    pub worker: Url,
    /// A version is used only once all of these are at hand.
    pub needed: Vec<Url>,
    pub rest: Vec<Url>,
}

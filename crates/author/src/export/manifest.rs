//! What the page is told of its files. `web/src/manifest.ts` is the other half, and describes the fields.

use std::collections::BTreeMap;

use serde::Serialize;

use super::bundle::Url;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Manifest {
    pub console: Url,
    pub element_engine: Option<Url>,
    pub typefaces: BTreeMap<&'static str, Url>,
    pub first_typefaces: Vec<&'static str>,
    pub games: Vec<GameFiles>,
    pub art: BTreeMap<String, Url>,
    pub own_sounds: BTreeMap<String, Url>,
    pub bundled_titles: Vec<String>,
    pub luck_on_dice: bool,
    pub opens_games: bool,
    pub service_worker: Option<Url>,
    pub workbench: Option<Url>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameFiles {
    pub main_file: String,
    pub story: Url,
    pub media: BTreeMap<String, Url>,
}

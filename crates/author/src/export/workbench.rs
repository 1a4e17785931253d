//! The page of the workbench. It carries the whole player, to try a game in and to export one with.

use std::collections::BTreeMap;

use anyhow::Result;
use dm_core::media::typography;
use dm_story::Starter;
use serde::Serialize;

use super::bundle::{Bundle, Need, Url};
use super::manifest::Manifest;
use super::page::Document;
use super::player::Player;
use crate::story_map;

pub const WORKBENCH: &str = "workbench.html";

/// What the workbench is told of its files.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WorkbenchManifest<'a> {
    /// A whole console, with no games.
    console: &'a Manifest,
    /// This file and those below are compressed with zlib.
    program: Url,
    mp3_encoder: Url,
    /// The player for each format, by the format's name.
    players: BTreeMap<&'static str, Url>,
    /// The files of the player that the console's manifest does not name.
    player_files: BTreeMap<String, Url>,
}

/// Writes the workbench's page. `console` is the manifest of a whole console, whose files are already in the bundle.
pub fn page(player: Player, console: &Manifest, bundle: &mut Bundle) -> Result<Vec<u8>> {
    let mut add = |name: &str| bundle.add_compressed(&player.file(name)?, Need::Never);
    let subsets = typography::NAMES.iter().filter(|name| player.latin_subset(name).is_some());
    let names = ["player.js", "player.css", "body.html", "offline.js"].map(str::to_owned).into_iter();
    let player_files =
        names.chain(subsets.map(|name| format!("{name}.ttf"))).map(|name| Ok((name.clone(), add(&name)?)));
    let player_files = player_files.collect::<Result<_>>()?;
    let mp3_encoder = add("mp3.wasm")?;
    let mut add_program = |name| bundle.add_program(player, name, Need::Never);
    let formats = Starter::all().map(Starter::format_name);
    let players = formats.map(|format| Ok((format, add_program(format)?))).collect::<Result<_>>()?;
    let manifest =
        WorkbenchManifest { console, program: add_program("workbench")?, mp3_encoder, players, player_files };
    let document = Document {
        title: "dm-console workbench",
        description: "From a chat model's answer to a finished story game, with nothing installed.",
        links: r#"<link rel="icon" href="data:,">"#,
        style: &format!("{}{}", story_map::STYLE, player.text("workbench.css")?),
        body: &player.text("workbench-body.html")?,
        script: &player.text("workbench.js")?,
        more_licences: &player.text("workbench-licences.txt")?,
    };
    document.with(&manifest, console)
}

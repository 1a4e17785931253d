//! The web player that `scripts/build-web` leaves in `web/dist`, if it had been run when this program was built.

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};

static DIST: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/dist");

pub struct Player {
    pub(super) console: &'static [u8],
    pub(super) element: &'static [u8],
    pub(super) script: &'static str,
    pub(super) service_worker: &'static str,
    pub(super) style: &'static str,
    pub(super) body: &'static str,
}

impl Player {
    pub fn built_in() -> Result<Self> {
        let find = || {
            let (bytes, text) =
                (|name| Some(DIST.get_file(name)?.contents()), |name| DIST.get_file(name)?.contents_utf8());
            Some(Self {
                console: bytes("console.wasm")?,
                element: bytes("element.wasm")?,
                script: text("player.js")?,
                service_worker: text("offline.js")?,
                style: text("player.css")?,
                body: text("body.html")?,
            })
        };
        find().context("this build has no web player: run scripts/build-web in the source, and then build it again")
    }
}

/// The player's smaller copy of one of the firmware's own sounds.
pub(super) fn sound(stem: &str) -> Result<Vec<u8>> {
    let file =
        DIST.get_file(format!("{stem}.webm")).with_context(|| format!("the web player lacks the sound {stem}"))?;
    Ok(file.contents().to_vec())
}

/// The player's copy of a typeface with Latin letters and common signs alone, if it has one.
pub(super) fn latin_subset(typeface: &str) -> Option<&'static [u8]> {
    Some(DIST.get_file(format!("{typeface}.ttf"))?.contents())
}

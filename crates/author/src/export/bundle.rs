//! The files that a page fetches. Each is named for its contents, so that no name from a game reaches a disk or a URL,
//! and a browser can check it and keep it for ever.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::player::Player;
use crate::FileSet;

/// A file's address: relative to the page, or a `data:` URL in a page that is one file.
pub type Url = String;

/// When a browser keeps a file for playing offline.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// The game does not start without the file.
    First,
    /// The file is fetched in the background.
    Later,
    /// The file is not needed for playing, so it is never kept.
    Never,
}

pub struct Bundle {
    pub is_inline: bool,
    pub files: FileSet,
    needs: BTreeMap<Url, Need>,
}

impl Bundle {
    pub fn new(is_inline: bool) -> Self {
        Self { is_inline, files: FileSet::new(), needs: BTreeMap::new() }
    }

    pub fn add(&mut self, bytes: Vec<u8>, extension: &str, need: Need) -> Url {
        if self.is_inline {
            return format!("data:;base64,{}", BASE64_STANDARD.encode(bytes));
        }
        // `web/src/copy.ts` checks this.
        let path = format!("files/{:.16}.{extension}", sha1_smol::Sha1::from(&bytes).digest().to_string());
        self.files.insert(path.clone(), bytes);
        self.needs.entry(path.clone()).or_insert(need);
        path
    }

    /// Adds a file compressed with zlib, because itch.io tells the browser to unpack any file that starts like gzip.
    pub fn add_compressed(&mut self, bytes: &[u8], need: Need) -> Result<Url> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(bytes)?;
        Ok(self.add(encoder.finish()?, "bin", need))
    }

    /// Adds one of the player's programs, which are compressed as they are built.
    pub fn add_program(&mut self, player: Player, name: &str, need: Need) -> Result<Url> {
        Ok(self.add(player.file(&format!("{name}.wasm.zlib"))?.into_owned(), "bin", need))
    }

    pub fn add_media(&mut self, bytes: &[u8]) -> Url {
        self.add(bytes.to_vec(), "bin", Need::Later)
    }

    /// Adds the web player's smaller copy of one of the firmware's own sounds.
    pub fn add_own_sound(&mut self, player: Player, stem: &str) -> Result<Url> {
        Ok(self.add(player.file(&format!("{stem}.mp3"))?.into_owned(), "bin", Need::Later))
    }

    pub fn urls(&self, need: Need) -> Vec<Url> {
        self.needs.iter().filter(|(_, own)| **own == need).map(|(url, _)| url.clone()).collect()
    }
}

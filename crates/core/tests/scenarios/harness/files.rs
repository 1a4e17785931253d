//! Games whose files are in memory, and the bundled ones.

use std::borrow::Cow;
use std::io;
use std::path::Path;
use std::sync::Arc;

use dm_core::base::{Asset, Location, ReadSeek, Size};
use dm_core::cartridge::{self, FileReader, Folder, HostAssets, Listing, Wanted};
use dm_core::media::{MediaReader, svg};
use include_dir::{Dir, DirEntry, include_dir};

static GAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../games");

#[derive(Clone, Copy, Default)]
pub struct MemoryReader;

fn bytes(asset: &Asset) -> &[u8] {
    match asset.location() {
        Location::Embedded(bytes) => bytes,
        Location::Memory(bytes) => bytes,
        Location::Path(_) | Location::Zipped(_) => panic!("{asset:?} is not in memory"),
    }
}

impl FileReader for MemoryReader {
    fn read(self, asset: &Asset, limit: usize) -> io::Result<Vec<u8>> {
        Ok(bytes(asset).iter().copied().take(limit).collect())
    }

    fn open(self, _: &Path) -> io::Result<Box<dyn ReadSeek>> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

impl MediaReader for MemoryReader {
    fn read(&self, asset: &Asset, _: usize) -> io::Result<Cow<'static, [u8]>> {
        Ok(bytes(asset).to_vec().into())
    }

    fn convert_picture(&self, _: &Asset, _: &[u8]) -> anyhow::Result<Vec<u8>> {
        anyhow::bail!("it is not a picture")
    }

    fn draw_svg(&self, file: &[u8], size: Size) -> anyhow::Result<image::RgbaImage> {
        svg::draw(file, size)
    }
}

pub fn search(folder: &Folder, wanted: Wanted, host_assets: &Arc<HostAssets>) -> Vec<Listing> {
    let mut found = Vec::new();
    cartridge::search::<MemoryReader>(folder, wanted, host_assets, &mut |listing| found.push(listing));
    found
}

/// The one game in a folder, loaded.
pub fn open(folder: &Folder, host_assets: &Arc<HostAssets>) -> Listing {
    let Listing { file, game } = search(folder, Wanted::ItsOwnGame, host_assets).remove(0);
    Listing::loaded(file, game.and_then(|game| game.cartridge().cloned().or_else(|load| load())))
}

pub fn bundled_names() -> impl Iterator<Item = &'static str> {
    GAMES.dirs().map(|game| game.path().to_str().unwrap())
}

pub fn bundled(name: &str, host_assets: &Arc<HostAssets>) -> Listing {
    let mut folder = Folder::default();
    let mut entries = Vec::from_iter(GAMES.get_dir(name).unwrap().entries());
    while let Some(entry) = entries.pop() {
        match entry {
            DirEntry::Dir(inner) => entries.extend(inner.entries()),
            DirEntry::File(file) => {
                let path = file.path().strip_prefix(name).unwrap().to_str().unwrap();
                folder.add(Asset::embedded(path.replace('\\', "/"), file.contents()));
            }
        }
    }
    open(&folder, host_assets).under(&format!("{name}/"))
}

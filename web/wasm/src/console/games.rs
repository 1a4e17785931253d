//! Games whose files are in the page's table. An asset's path is its index there.

use std::cell::RefCell;
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use dm_core::base::{Asset, Location, ReadSeek};
use dm_core::cartridge::{self, Cartridge, FileReader, Files, Folder, HostAssets, Listing, Wanted};
use dm_core::media::LARGEST_PICTURE_MIB;
use dm_story::{LoadError, Rules, Story};

use super::imports::PageFile;
use super::protocol::{ExportedGame, FileId, NamedFile, Start};

/// From here on, an id is not in the page's table. It stands for a file in a zip, which the page asks to have unpacked.
const FIRST_ZIPPED: FileId = 1 << 30;

thread_local! {
    static ZIPPED: RefCell<Vec<Asset>> = const { RefCell::new(Vec::new()) };
}

pub fn file_of(asset: &Asset) -> FileId {
    asset.path().map(file_at).unwrap_or_else(|| {
        ZIPPED.with_borrow_mut(|zipped| {
            let index = zipped.iter().position(|other| other == asset).unwrap_or_else(|| {
                zipped.push(asset.clone());
                zipped.len() - 1
            });
            FIRST_ZIPPED + index as FileId
        })
    })
}

fn file_at(path: &Path) -> FileId {
    path.to_str().and_then(|path| path.parse().ok()).unwrap_or_default()
}

/// `None` if the file is damaged, or larger than any picture or sound may be.
pub fn unpack(file: FileId) -> Option<Vec<u8>> {
    let asset = ZIPPED.with_borrow(|zipped| zipped.get(file.checked_sub(FIRST_ZIPPED)? as usize).cloned())?;
    let Location::Zipped(entry) = asset.location() else { return None };
    (entry.size() <= (LARGEST_PICTURE_MIB as u64) << 20).then(|| PageReader.read(&asset, usize::MAX).ok())?
}

fn asset(name: &str, file: FileId) -> Asset {
    Asset::on_disk(name.to_owned(), file.to_string().into())
}

pub fn folder(files: &[NamedFile]) -> Folder {
    let mut folder = Folder::default();
    files.iter().for_each(|file| folder.add(asset(&file.name, file.file)));
    folder
}

pub fn host_assets(start: &Start) -> HostAssets {
    let mut rules = Rules::default();
    rules.luck_on_dice = start.luck_on_dice;
    HostAssets {
        rules,
        art: folder(&start.art),
        sound_pack: start.sound_pack.iter().map(|file| (file.name.clone(), asset(&file.name, file.file))).collect(),
        titles_for_the_pack: start.titles_for_the_pack.clone(),
        ..HostAssets::default()
    }
}

pub fn exported(game: &ExportedGame, host_assets: &Arc<HostAssets>) -> Listing {
    let files = Files::<PageReader>::of(folder(&game.files));
    let story = Story::load(&files, &game.main_file, host_assets.rules).map_err(LoadError::into_fault);
    let cartridge =
        story.map(|story| Arc::new(Cartridge::new(story, files.folder, game.main_file.clone(), host_assets.clone())));
    Listing { file: game.main_file.clone(), game: cartridge }
}

pub fn search(dropped: &Folder, host_assets: &Arc<HostAssets>) -> Vec<Listing> {
    cartridge::search::<PageReader>(dropped, Wanted::EveryGame, host_assets)
}

#[derive(Clone, Copy, Default)]
struct PageReader;

impl FileReader for PageReader {
    fn read(self, asset: &Asset, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match asset.location() {
            Location::Zipped(entry) => entry.unpack(&mut self.open(&entry.zip)?, limit as u64, &mut bytes)?,
            _ => drop(PageFile::open(file_of(asset))?.take(limit as u64).read_to_end(&mut bytes)?),
        }
        Ok(bytes)
    }

    fn open(self, path: &Path) -> io::Result<Box<dyn ReadSeek>> {
        Ok(Box::new(BufReader::new(PageFile::open(file_at(path))?)))
    }
}

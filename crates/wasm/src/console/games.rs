//! Games whose files are in the page's table, or in a zip that is.

use std::cell::RefCell;
use std::sync::Arc;

use dm_core::base::{Asset, Location};
use dm_core::cartridge::{self, Cartridge, FileReader, Files, Folder, HostAssets, Listing, Wanted};
use dm_core::media::LARGEST_PICTURE_MIB;
use dm_core::saves::archive::Archive;
use dm_story::{LoadError, Rules, Story};

use super::protocol::Start;
use crate::files::{FileId, NamedFile, PageReader, file_at, folder};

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

/// `None` if the file is damaged, or larger than any picture or sound may be.
pub fn unpack(file: FileId) -> Option<Vec<u8>> {
    let asset = ZIPPED.with_borrow(|zipped| zipped.get(file.checked_sub(FIRST_ZIPPED)? as usize).cloned())?;
    let Location::Zipped(entry) = asset.location() else { return None };
    (entry.size() <= (LARGEST_PICTURE_MIB as u64) << 20).then(|| PageReader.read(&asset, usize::MAX).ok())?
}

pub fn host_assets(start: &Start) -> HostAssets {
    let mut rules = Rules::default();
    rules.luck_on_dice = start.luck_on_dice;
    HostAssets {
        rules,
        art: folder(&start.art),
        own_sounds: start.own_sounds.iter().map(|file| (file.name.clone(), file.asset())).collect(),
        bundled_titles: start.bundled_titles.clone(),
        ..HostAssets::default()
    }
}

pub fn load(files: Folder, main_file: &str, host_assets: &Arc<HostAssets>) -> Listing {
    let files = Files::<PageReader>::of(files);
    let story = Story::load(&files, main_file, host_assets.rules).map_err(LoadError::into_fault);
    let cartridge = |story| Arc::new(Cartridge::new(story, files.folder, main_file.to_owned(), host_assets.clone()));
    Listing::loaded(main_file.to_owned(), story.map(cartridge))
}

/// The name and the bytes of the only file, if that is a backup of saves.
pub fn backup_among(files: &[NamedFile]) -> Option<(String, Vec<u8>)> {
    let [only] = files else { return None };
    let asset = only.asset();
    Archive::recognises(PageReader.open(asset.path()?).ok()?).then_some(())?;
    Some((only.name.clone(), PageReader.read(&asset, usize::MAX).ok()?))
}

pub fn search(files: &[NamedFile], host_assets: &Arc<HostAssets>) -> Vec<Listing> {
    let mut found = Vec::new();
    cartridge::search::<PageReader>(&folder(files), Wanted::EveryGame, host_assets, &mut |listing| found.push(listing));
    found
}

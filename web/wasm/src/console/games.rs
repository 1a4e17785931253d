//! Games whose files are in the page's table. An asset's path is its index there.

use std::io;
use std::sync::Arc;

use dm_core::base::Asset;
use dm_core::cartridge::{Cartridge, Folder, HostAssets, Listing};
use dm_story::search::find_games;
use dm_story::{LoadError, Rules, Source, Story};

use super::imports;
use super::protocol::{ExportedGame, FileId, NamedFile, Start};

pub fn file_of(asset: &Asset) -> FileId {
    asset.path().and_then(|path| path.to_str()?.parse().ok()).unwrap_or_default()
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
    let files = Arc::new(folder(&game.files));
    let story = Story::load(&PageFiles(&files), &game.main_file, host_assets.rules).map_err(LoadError::into_fault);
    let cartridge =
        story.map(|story| Arc::new(Cartridge::new(story, files, game.main_file.clone(), host_assets.clone())));
    Listing { file: game.main_file.clone(), game: cartridge }
}

pub fn search(dropped: &Folder, host_assets: &Arc<HostAssets>) -> Vec<Listing> {
    let files_in = |path: &str| {
        let mut folder = Folder::default();
        for asset in dropped.under(&path.to_lowercase()).map(|(_, asset)| asset) {
            asset.name().strip_prefix(path).inspect(|name| folder.add(self::asset(name, file_of(asset))));
        }
        Arc::new(folder)
    };
    find_games(&PageFiles(dropped), host_assets.rules).map(|found| Listing::of(found, files_in, host_assets)).collect()
}

struct PageFiles<'a>(&'a Folder);

impl Source for PageFiles<'_> {
    fn list(&self) -> Vec<String> {
        self.0.names()
    }

    fn read(&self, path: &str, _: usize) -> io::Result<Vec<u8>> {
        self.0
            .exact(path)
            .and_then(|asset| imports::story_file(file_of(asset)))
            .ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

//! Which of a game's files its pages use.

use dm_core::base::Asset;
use dm_core::cartridge::{Cartridge, MediaKind};
use dm_story::check::{FileKind, Map};
use dm_story::{Dice, Playthrough, Scene};

/// Each page's id, and the page as a new player would find it.
pub fn scenes<'a>(cartridge: &Cartridge, map: &'a Map) -> impl Iterator<Item = (&'a str, Scene)> {
    let scene = |id| Playthrough::on_page(&cartridge.story, id, Dice::seeded(0)).map(|play| play.glimpse());
    map.pages.iter().filter_map(move |page| Some((page.id.as_str(), scene(&page.id)?)))
}

/// Every picture, font and sound that a page or the game's look uses, with a page that uses it. Cues, and music that
/// no page names, are the soundtrack's to choose.
pub fn of<'a>(cartridge: &Cartridge, map: &'a Map) -> Vec<(Asset, FileKind, Option<&'a str>)> {
    let (look, mut used) = (cartridge.story.look(), Vec::new());
    let mut add = |candidates: &[_], of, page| {
        used.extend(cartridge.find(candidates, kind(of)).map(|asset| (asset, of, page)));
    };
    for (page, Scene { media, .. }) in scenes(cartridge, map) {
        add(&media.picture, FileKind::Picture, Some(page));
        add(&media.narration, FileKind::Sound, Some(page));
        add(&media.effect, FileKind::Sound, Some(page));
        add(&media.music, FileKind::Sound, Some(page));
    }
    [&look.logo, &look.bezel, &look.roll_bezel].into_iter().for_each(|picture| add(picture, FileKind::Picture, None));
    add(&look.font, FileKind::Font, None);
    map.files.iter().for_each(|file| add(&file.candidates, file.kind, file.page.as_deref()));
    used
}

pub fn kind(kind: FileKind) -> MediaKind {
    match kind {
        FileKind::Picture => MediaKind::Picture,
        FileKind::Sound => MediaKind::Sound,
        FileKind::Font => MediaKind::Font,
    }
}

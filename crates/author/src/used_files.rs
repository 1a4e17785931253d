//! Which of a game's files its pages use.

use std::collections::BTreeSet;

use dm_core::base::{Asset, Locale};
use dm_core::cartridge::{Cartridge, MediaKind};
use dm_core::media::fonts::{needs_a_glyph, not_built_in};
use dm_story::check::{FileKind, Map};
use dm_story::scene::MediaPath;
use dm_story::search::fold_name;
use dm_story::{Dice, Playthrough, Scene};

/// A place for one file, such as a page's narration.
pub struct Slot<'a> {
    pub candidates: &'a [MediaPath],
    pub kind: MediaKind,
    pub page: Option<&'a str>,
    /// The file that fills the slot.
    pub file: Option<Asset>,
}

/// Each page as a new player would find it, on a console in the game's language.
pub fn scenes(cartridge: &Cartridge, map: &Map) -> Vec<Scene> {
    let plays = map.pages.iter().filter_map(|page| Playthrough::on_page(&cartridge.story, &page.id, Dice::seeded(0)));
    let locale = cartridge.likely_language().and_then(Locale::of).unwrap_or_default();
    let scene = |mut play: Playthrough| {
        play.set_phrasebook(locale.phrasebook());
        play.bare_scene()
    };
    plays.map(scene).collect()
}

/// The slots of the pages and of the game's look. Cues, and music that no page names, are the soundtrack's to choose.
pub fn slots<'a>(cartridge: &'a Cartridge, map: &'a Map, scenes: &'a [Scene]) -> Vec<Slot<'a>> {
    let look = cartridge.story.look();
    let mut slots = Vec::new();
    let mut add = |candidates: &'a [MediaPath], kind, page| {
        if !candidates.is_empty() {
            slots.push(Slot { candidates, kind, page, file: cartridge.find(candidates, kind) });
        }
    };
    for Scene { id, media, .. } in scenes {
        add(&media.picture, MediaKind::Picture, Some(id.as_str()));
        add(&media.video, MediaKind::Video, Some(id));
        for sound in [&media.narration, &media.effect, &media.music] {
            add(sound, MediaKind::Sound, Some(id));
        }
    }
    for picture in [&look.logo, &look.bezel, &look.roll_bezel] {
        add(picture, MediaKind::Picture, None);
    }
    add(&look.font, MediaKind::Font, None);
    for file in map.files.iter() {
        add(&file.candidates, kind(file.kind), file.page.as_deref());
    }
    slots
}

/// The folded names of the subfolders in which the game looks for files.
pub fn folders(cartridge: &Cartridge, map: &Map) -> BTreeSet<String> {
    let scenes = scenes(cartridge, map);
    let slots = slots(cartridge, map, &scenes);
    let paths = slots.iter().flat_map(|slot| slot.candidates).map(|candidate| candidate.path.as_str());
    let paths = paths.chain(map.pages.iter().map(|page| page.site.file.as_str())).chain(["sounds/", "fonts/"]);
    paths.filter_map(|path| Some(fold_name(path.split_once('/')?.0))).collect()
}

/// Each text that the game may show, with the page that it is on, if that is known.
pub fn texts<'a>(cartridge: &'a Cartridge, scenes: &'a [Scene]) -> impl Iterator<Item = (Option<&'a str>, String)> {
    let story = &cartridge.story;
    let pages = scenes.iter().flat_map(|scene| {
        let options =
            scene.options.iter().flat_map(|option| [Some(&option.text), option.detail.as_ref(), option.needs.as_ref()]);
        let roll = scene.challenge.iter().flat_map(|challenge| [Some(&challenge.prompt), challenge.name.as_ref()]);
        let labels = options.chain(roll).flatten().chain(scene.status.stats.iter().map(|stat| &stat.label)).cloned();
        labels.chain([scene.text()]).map(|text| (Some(scene.id.as_str()), text))
    });
    let rest =
        [story.title()].into_iter().chain(story.tagline()).map(str::to_owned).chain(story.prose().map(String::from));
    pages.chain(rest.map(|text| (None, text)))
}

/// The characters past ASCII that the game may show.
pub fn rarer_characters(cartridge: &Cartridge, scenes: &[Scene]) -> BTreeSet<char> {
    let mut characters = BTreeSet::new();
    for (_, text) in texts(cartridge, scenes) {
        characters.extend(text.chars().filter(|&c| !c.is_ascii() && needs_a_glyph(c)));
    }
    characters
}

/// All the game's fonts, if it has letters of another script than Latin or signs that the console lacks.
pub fn fonts(cartridge: &Cartridge, scenes: &[Scene]) -> Vec<Asset> {
    let mut fonts = cartridge.fonts();
    let are_needed = || {
        let characters = rarer_characters(cartridge, scenes);
        characters.iter().any(|&c| c > '\u{24f}' && c.is_alphabetic()) || !not_built_in(&characters).is_empty()
    };
    fonts.retain(|font| cartridge.files.has(font));
    if !fonts.is_empty() && are_needed() { fonts } else { Vec::new() }
}

pub fn kind(kind: FileKind) -> MediaKind {
    match kind {
        FileKind::Picture => MediaKind::Picture,
        FileKind::Sound => MediaKind::Sound,
        FileKind::Font => MediaKind::Font,
    }
}

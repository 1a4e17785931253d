//! Puts each file where the stock console looks, which tries one folder and one extension.

use std::collections::{BTreeMap, HashMap};

use crate::authoring::stems::{Owner, Stems, without_folders};
use crate::authoring::{Medium, PackRequest};
use crate::formats::mastron::game::{Game, Role};
use crate::formats::mastron::media;
use crate::formats::mastron::names::PageId;
use crate::json::{Fields, Plain};
use crate::look::Look;
use crate::scene::MediaPath;

/// The keys that name a file, each as its path from the top of the game or of a page.
const LOOK_KEYS: [&[&str]; 6] = [
    &["logo"],
    &["action_bezel"],
    &["font_file"],
    &["bezels", "bottom"],
    &["fonts", "ttf"],
    &["theme", "custom", "font"],
];
const PAGE_KEYS: [&[&str]; 4] = [&["image"], &["special_bg"], &["speech_file"], &["sound_file"]];

pub(super) struct MediaPlan<'a> {
    request: PackRequest<'a>,
    game: &'a Game,
    /// The stems of pictures and videos, of sounds, and of fonts. A name of one sort never finds a file of another.
    stems: [Stems; 3],
    slots: HashMap<Slot, Vec<File>>,
    pub media: BTreeMap<String, usize>,
}

/// A place for files that share a stem.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    Logo,
    Bezel,
    RollBezel,
    Font,
    /// A page's picture, and its video, which is found by the picture's stem.
    Picture(PageId),
    Narration(PageId),
    Effect(PageId),
}

struct File {
    id: usize,
    /// The path by which the file was found.
    source: String,
    folder: &'static str,
    extension: &'static str,
}

impl<'a> MediaPlan<'a> {
    pub fn new(request: PackRequest<'a>, game: &'a Game, look: &Look, pages: impl Iterator<Item = PageId>) -> Self {
        let mut plan = Self { request, game, stems: Default::default(), slots: HashMap::new(), media: BTreeMap::new() };
        plan.fill(Slot::Logo, &[(&look.logo, Medium::Cover, "")]);
        plan.fill(Slot::Bezel, &[(&look.bezel, Medium::Frame, "bezels/")]);
        plan.fill(Slot::RollBezel, &[(&look.roll_bezel, Medium::Frame, "action_bezel/")]);
        plan.fill(Slot::Font, &[(&look.font, Medium::Font, "fonts/")]);
        for id in pages {
            let (medium, pictures, videos) = match game.page(id).role {
                _ if game.page(id).special.is_some() => {
                    (Medium::Background, "images/special_pages/", "images/special_pages/")
                }
                Role::Ending | Role::Epilogue => (Medium::Cover, "images/", "images/animations/"),
                _ => (Medium::Illustration, "images/", "images/animations/"),
            };
            let media = media::of_page(game, id);
            plan.fill(Slot::Picture(id), &[(&media.picture, medium, pictures), (&media.video, Medium::Video, videos)]);
            plan.fill(Slot::Narration(id), &[(&media.narration, Medium::Sound, "audio/")]);
            plan.fill(Slot::Effect(id), &[(&media.effect, Medium::Sound, "audio/")]);
        }
        plan
    }

    pub fn has_a_bezel(&self) -> bool {
        !self.slots[&Slot::Bezel].is_empty()
    }

    pub fn name_look(&mut self, fields: &mut Fields) {
        drop_folders(fields, &LOOK_KEYS);
        for (key, slot) in [("logo", Slot::Logo), ("action_bezel", Slot::RollBezel), ("font_file", Slot::Font)] {
            if let Some(name) = self.file_name(slot) {
                fields.set(key, name);
            }
        }
        if let Some(name) = self.file_name(Slot::Bezel) {
            let mut bezels =
                if let Some(Plain::Object(own)) = fields.0.get("bezels") { own.clone() } else { Fields::default() };
            bezels.set("bottom", name);
            fields.set("bezels", bezels);
        }
    }

    pub fn name_page(&mut self, id: PageId, fields: &mut Fields) {
        drop_folders(fields, &PAGE_KEYS);
        let name = self.game.names.pages.get(id);
        let is_special = self.game.page(id).special.is_some();
        if let Some(stem) = self.place(Slot::Picture(id)) {
            let file = format!("{stem}.jpg");
            fields.put("image", Some(file.as_str()).filter(|_| stem != *name && !is_special));
            fields.put("special_bg", is_special.then_some(file));
        }
        if let Some(file) = self.file_name(Slot::Narration(id)) {
            fields.put("speech_file", Some(file).filter(|file| *file != format!("{name}.mp3")));
        }
        // The stock web player plays an effect only if the page names it.
        if let Some(file) = self.file_name(Slot::Effect(id)) {
            fields.set("sound_file", file);
        }
    }

    /// Finds a slot's files, each from its candidates, what it is for and the folder that it will go in.
    fn fill(&mut self, slot: Slot, wanted: &[(&[MediaPath], Medium, &'static str)]) {
        let find = |&(candidates, medium, folder): &(&[MediaPath], _, _)| {
            let found = (self.request.find)(candidates, medium)?;
            let source = candidates[found.candidate].path.clone();
            Some(File { id: found.id, source, folder, extension: found.extension })
        };
        let files: Vec<_> = wanted.iter().filter_map(find).collect();
        for (candidates, ..) in wanted {
            self.stems[slot.sort()].claim(candidates, owner(&files));
        }
        self.slots.insert(slot, files);
    }

    /// Gives the slot's files their paths, and returns their stem. It is `None` if there are none.
    fn place(&mut self, slot: Slot) -> Option<String> {
        let files = &self.slots[&slot];
        let stem = self.stems[slot.sort()].give(owner(files), &files.first()?.source);
        self.media.extend(files.iter().map(|file| (format!("{}{stem}.{}", file.folder, file.extension), file.id)));
        Some(stem)
    }

    fn file_name(&mut self, slot: Slot) -> Option<String> {
        Some(format!("{}.{}", self.place(slot)?, self.slots[&slot].first()?.extension))
    }
}

impl Slot {
    /// The index of the slot's sort in [`MediaPlan::stems`].
    fn sort(self) -> usize {
        match self {
            Self::Logo | Self::Bezel | Self::RollBezel | Self::Picture(_) => 0,
            Self::Narration(_) | Self::Effect(_) => 1,
            Self::Font => 2,
        }
    }
}

fn owner(files: &[File]) -> Owner {
    [0, 1].map(|index| files.get(index).map(|file| file.id))
}

/// Strips the folders from the file names under `keys`. The name of a missing file stays, since a console may have art
/// of that name.
fn drop_folders(fields: &mut Fields, keys: &[&[&str]]) {
    for path in keys {
        match path.split_first().and_then(|(key, rest)| Some((fields.0.get_mut(*key)?, rest))) {
            Some((Plain::Text(name), [])) => *name = without_folders(name).to_owned(),
            Some((Plain::Object(inner), rest)) => drop_folders(inner, &[rest]),
            _ => {}
        }
    }
}

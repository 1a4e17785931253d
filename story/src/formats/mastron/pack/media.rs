//! Puts each file where the stock console looks, which tries one folder and one extension.

use std::collections::{HashMap, HashSet};

use crate::authoring::{Exists, Medium, PackedMedia};
use crate::formats::mastron::game::{Game, Role};
use crate::formats::mastron::media;
use crate::formats::mastron::names::PageId;
use crate::json::{Fields, Plain};
use crate::look::Look;
use crate::scene::{MediaPath, MediaRoot};
use crate::search::fold_name;
use crate::source::file_name;

pub(super) struct MediaPlan<'a> {
    game: &'a Game,
    exists: Exists<'a>,
    /// The folded stems by which a page finds a file without naming it.
    default_stems: HashSet<String>,
    /// The source of each new path, both folded.
    taken: HashMap<String, String>,
    pub media: Vec<PackedMedia>,
    pub has_a_bezel: bool,
}

/// A file that the game has, and its place but for its stem.
struct Wanted<'a> {
    source: &'a MediaPath,
    medium: Medium,
    folder: &'static str,
    extension: &'static str,
}

impl<'a> MediaPlan<'a> {
    pub fn new(game: &'a Game, exists: Exists<'a>) -> Self {
        let stems = game.names.pages.iter().flat_map(|(_, id)| [fold_name(id), fold_name(id) + "_sfx"]);
        Self {
            game,
            exists,
            default_stems: stems.collect(),
            taken: HashMap::new(),
            media: Vec::new(),
            has_a_bezel: false,
        }
    }

    pub fn add_look(&mut self, look: &Look, fields: &mut Fields) {
        for (key, candidates, medium, folder, extension) in [
            ("logo", &look.logo, Medium::Cover, "", "jpg"),
            ("action_bezel", &look.roll_bezel, Medium::Frame, "action_bezel/", "png"),
            ("font_file", &look.font, Medium::Font, "fonts/", "ttf"),
        ] {
            if let Some(name) = self.add(candidates, medium, folder, extension) {
                fields.set(key, name);
            }
        }
        if let Some(name) = self.add(&look.bezel, Medium::Frame, "bezels/", "png") {
            let mut bezels =
                if let Some(Plain::Object(own)) = fields.0.get("bezels") { own.clone() } else { Fields::default() };
            bezels.set("bottom", name);
            fields.set("bezels", bezels);
            self.has_a_bezel = true;
        }
    }

    pub fn add_page(&mut self, id: PageId, fields: &mut Fields) {
        let (page, name, media) = (self.game.page(id), self.game.names.pages.get(id), media::of_page(self.game, id));
        let (medium, [pictures, videos]) = match page.role {
            _ if page.special.is_some() => (Medium::Background, ["images/special_pages/"; 2]),
            Role::Ending | Role::Epilogue => (Medium::Cover, ["images/", "images/animations/"]),
            _ => (Medium::Illustration, ["images/", "images/animations/"]),
        };
        // The video is found by the picture's stem, so the two are named together.
        let pair =
            [self.find(&media.video, Medium::Video, videos, "mp4"), self.find(&media.picture, medium, pictures, "jpg")];
        if let Some(stem) = self.place(pair.into_iter().flatten().collect()) {
            let file = format!("{stem}.jpg");
            fields.put("image", Some(file.as_str()).filter(|_| stem != *name && page.special.is_none()));
            fields.put("special_bg", page.special.is_some().then_some(file));
        }
        if let Some(file) = self.add(&media.narration, Medium::Sound, "audio/", "mp3") {
            fields.put("speech_file", Some(file).filter(|file| *file != format!("{name}.mp3")));
        }
        // The stock web player plays an effect only if the page names it.
        if let Some(file) = self.add(&media.effect, Medium::Sound, "audio/", "mp3") {
            fields.set("sound_file", file);
        }
    }

    /// Gives the file's new name, if the game has one of the candidates.
    fn add(
        &mut self,
        candidates: &[MediaPath],
        medium: Medium,
        folder: &'static str,
        extension: &'static str,
    ) -> Option<String> {
        let wanted = self.find(candidates, medium, folder, extension)?;
        Some(format!("{}.{extension}", self.place(vec![wanted])?))
    }

    fn find<'c>(
        &self,
        candidates: &'c [MediaPath],
        medium: Medium,
        folder: &'static str,
        extension: &'static str,
    ) -> Option<Wanted<'c>> {
        let source = candidates.iter().find(|path| path.root == MediaRoot::Game && (self.exists)(path, medium))?;
        Some(Wanted { source, medium, folder, extension })
    }

    /// Gives the files one stem: the first one's own, unless another file has that, or another page would find it.
    fn place(&mut self, files: Vec<Wanted>) -> Option<String> {
        let own = stem_of(&files.first()?.source.path);
        let is_free = |stem: &String| {
            files.iter().all(|file| {
                let (source, path) = (fold_name(&file.source.path), fold_name(&file.path(stem)));
                let is_moved = fold_name(&stem_of(&source)) != fold_name(stem) || !source.starts_with(file.folder);
                let is_found_unasked =
                    is_moved && file.medium != Medium::Background && self.default_stems.contains(&fold_name(stem));
                self.taken.get(&path).map_or(!is_found_unasked, |other| *other == source)
            })
        };
        let stem = std::iter::once(own.clone()).chain((2..).map(|number| format!("{own}-{number}"))).find(is_free)?;
        for file in files {
            let path = file.path(&stem);
            self.taken.insert(fold_name(&path), fold_name(&file.source.path));
            self.media.push(PackedMedia { source: file.source.clone(), medium: file.medium, path });
        }
        Some(stem)
    }
}

impl Wanted<'_> {
    fn path(&self, stem: &str) -> String {
        format!("{}{stem}.{}", self.folder, self.extension)
    }
}

/// The name without its extension, and without what a stick's file system refuses.
fn stem_of(path: &str) -> String {
    let name = file_name(path);
    let stem = name.rsplit_once('.').filter(|(_, extension)| extension.len() <= 4).map_or(name, |(stem, _)| stem);
    stem.trim_start_matches('.').replace(|c: char| c.is_control() || "<>:\"|?*".contains(c), "_")
}

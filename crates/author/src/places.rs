//! The pictures and sounds that a page can have, and the names that they must be given.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::{Context, Result};
use dm_core::cartridge::{Cartridge, MediaKind};
use dm_story::authoring::{Draft, Format};
use dm_story::check::{Map, MapPage, NamedFile};
use dm_story::scene::{MediaPath, MediaRoot};
use dm_story::search::{fold_name, is_litter};
use dm_story::{Dice, Playthrough};
use serde::{Deserialize, Serialize};

use crate::used_files;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    Picture,
    Narration,
    Effect,
    Video,
    Music,
    Cover,
}

pub struct Place {
    pub purpose: Purpose,
    /// The name of the file that fills the place.
    pub file: Option<String>,
    candidates: Vec<MediaPath>,
}

/// Where a file must go, and the files whose place it takes.
pub struct Placed {
    pub path: String,
    pub replaces: Vec<String>,
}

/// What must happen to a draft's media. The copies are made first.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Moves {
    /// Each file's path, and the path of its copy.
    pub copied: Vec<(String, String)>,
    pub removed: BTreeSet<String>,
}

/// The places of one game.
#[derive(Clone, Copy)]
pub struct Places<'a> {
    pub cartridge: &'a Cartridge,
    pub map: &'a Map,
}

impl Purpose {
    fn kind(self) -> MediaKind {
        match self {
            Self::Picture | Self::Cover => MediaKind::Picture,
            Self::Video => MediaKind::Video,
            Self::Narration | Self::Effect | Self::Music => MediaKind::Sound,
        }
    }

    fn usual_extension(self) -> &'static str {
        match self.kind() {
            MediaKind::Picture => "jpg",
            MediaKind::Video => "mp4",
            _ => "mp3",
        }
    }
}

impl<'a> Places<'a> {
    /// The places that the page's format gives it, the likeliest to be meant first.
    pub fn of_page(self, page: &MapPage) -> Vec<Place> {
        let story = &self.cartridge.story;
        let play = Playthrough::on_page(story, &page.id, Dice::seeded(0));
        let mut media = play.map(|play| play.bare_scene().media).unwrap_or_default();
        let mut cover = story.look().logo.clone();
        if self.names_its_pictures() {
            // A picture that stands in for a missing one is still the picture of the page that names it.
            let namers =
                |path: &MediaPath| Vec::from_iter(self.map.files.iter().filter(|it| it.candidates.contains(path)));
            media.picture.retain(|path| namers(path).iter().any(|named| named.site.file == page.site.file));
            cover.retain(|path| namers(path).is_empty());
        }
        let all = [
            (Purpose::Picture, media.picture),
            (Purpose::Narration, media.narration),
            (Purpose::Effect, media.effect),
            (Purpose::Video, media.video),
            (Purpose::Music, media.music),
            (Purpose::Cover, cover),
        ];
        let place = |(purpose, candidates): (Purpose, Vec<_>)| {
            let file = self.cartridge.find(&candidates, purpose.kind()).map(|file| file.name().to_owned());
            let exists = !candidates.is_empty() || (purpose == Purpose::Picture && self.names_its_pictures());
            exists.then_some(Place { purpose, file, candidates })
        };
        all.into_iter().filter_map(place).collect()
    }

    /// Picks a path for a new file, with the extension of `name`. The draft changes if the page must name the file.
    pub fn place(self, page: &MapPage, purpose: Purpose, name: &str, draft: &mut Draft) -> Result<Placed> {
        let own = self.find(page, purpose)?;
        let name = fold_name(name);
        let extension = purpose.kind().stem(&name).and(name.rsplit('.').next()).unwrap_or(purpose.usual_extension());
        if purpose == Purpose::Picture
            && let Some(path) =
                draft.name_picture(&page.site.file, &format!("{}.{extension}", page.id.replace('/', "-")))
        {
            return Ok(Placed { path, replaces: self.files_used_only_by(page, &own) });
        }
        let is_inside = |path: &&MediaPath| path.root == MediaRoot::Game && !path.path.split('/').any(is_litter);
        let path = &own.candidates.iter().find(is_inside).context("the page's id cannot be the name of a file")?.path;
        let has_an_extension = MediaKind::of(&fold_name(path)).is_some();
        let stem = path.rsplit_once('.').filter(|_| has_an_extension).map_or(&**path, |(stem, _)| stem);
        let path = format!("{stem}.{extension}");
        // A file that is found by a later candidate may serve other pages too, so it stays.
        Ok(Placed { replaces: self.with_the_stem_of(&path, purpose.kind()), path })
    }

    /// Takes the file's name out of the draft, and gives the files to delete. One that another page names stays.
    pub fn clear(self, page: &MapPage, purpose: Purpose, draft: &mut Draft) -> Result<Vec<String>> {
        let own = self.find(page, purpose)?;
        let mut sites: Vec<_> = self.names(page, &own).map(|named| &named.site).collect();
        // The last name is removed first, so that the others stay where they are.
        sites.sort_by_key(|site| site.place.map(|place| (place.line, place.column)));
        for site in sites.into_iter().rev() {
            draft.remove_field(site);
        }
        Ok(self.files_used_only_by(page, &own))
    }

    /// Lets each page keep its media through a change of the game, after which its places are `after`.
    /// `renamed` has old ids with new ones. The media of a page that is gone goes with it.
    pub fn follow(self, after: Places, renamed: &[(String, String)], draft: &mut Draft) -> Moves {
        let new_ids: HashMap<_, _> = renamed.iter().map(|(old, new)| (old, new)).collect();
        let new_pages: HashMap<_, _> = after.map.pages.iter().map(|page| (&page.id, page)).collect();
        let mut moves = Moves::default();
        let mut filled = HashSet::new();
        for (index, page) in self.map.pages.iter().enumerate() {
            let new_id = new_ids.get(&page.id).copied();
            let successors = [Some(&page.id), new_id].map(|id| new_pages.get(id?).copied());
            for old in self.of_page(page) {
                let Some(file) = old.file.filter(|_| old.purpose != Purpose::Cover || index == self.map.start) else {
                    continue;
                };
                if !new_pages.contains_key(&page.id) {
                    moves.removed.insert(file.clone());
                }
                // Music belongs to a part of the game, which a page may leave.
                let follows = |new: &&MapPage| old.purpose != Purpose::Music || new.id != page.id;
                for new in successors.into_iter().flatten().filter(follows) {
                    let Some(path) = after.place_if_lost(new, old.purpose, &file, draft) else { continue };
                    if filled.insert(path.clone()) && path != file {
                        moves.copied.push((file.clone(), path));
                        moves.removed.insert(file.clone());
                    }
                }
            }
        }
        let scenes = used_files::scenes(after.cartridge, after.map);
        let used = used_files::slots(after.cartridge, after.map, &scenes).into_iter().filter_map(|slot| slot.file);
        for path in used.map(|file| file.name().to_owned()).chain(filled) {
            moves.removed.remove(&path);
        }
        moves
    }

    /// Where `file` must go for the page to have it, unless the page has it or another of its own.
    fn place_if_lost(self, page: &MapPage, purpose: Purpose, file: &str, draft: &mut Draft) -> Option<String> {
        let own = self.find(page, purpose).ok()?;
        if own.file.as_deref() == Some(file) || (own.file.is_some() && self.names(page, &own).next().is_some()) {
            return None;
        }
        let placed = self.place(page, purpose, file, draft).ok()?;
        placed.replaces.is_empty().then_some(placed.path)
    }

    fn find(self, page: &MapPage, purpose: Purpose) -> Result<Place> {
        let own = self.of_page(page).into_iter().find(|place| place.purpose == purpose);
        own.with_context(|| format!("this page has no place for such a {}", purpose.kind().noun()))
    }

    /// The fields that name a file for this place.
    fn names(self, page: &MapPage, place: &Place) -> impl Iterator<Item = &'a NamedFile> {
        self.map.files.iter().filter(move |named| {
            let is_its_own = match &named.page {
                Some(id) => *id == page.id,
                None if self.names_its_pictures() => named.site.file == page.site.file,
                None => place.purpose == Purpose::Cover,
            };
            is_its_own && named.candidates.iter().any(|path| place.candidates.contains(path))
        })
    }

    fn files_used_only_by(self, page: &MapPage, place: &Place) -> Vec<String> {
        let Some(file) = &place.file else { return Vec::new() };
        let kind = place.purpose.kind();
        let own_names: Vec<_> = self.names(page, place).collect();
        let finds_it =
            |named: &NamedFile| self.cartridge.find(&named.candidates, kind).is_some_and(|it| it.name() == file);
        let is_shared = self.map.files.iter().any(|named| !own_names.contains(&named) && finds_it(named));
        if is_shared && !own_names.is_empty() { Vec::new() } else { self.with_the_stem_of(file, kind) }
    }

    /// The files that would be found in place of `path`: those of this kind with the same stem.
    fn with_the_stem_of(self, path: &str, kind: MediaKind) -> Vec<String> {
        let folded = fold_name(path);
        let Some(stem) = kind.stem(&folded) else { return Vec::new() };
        let prefix = format!("{stem}.");
        let files = self.cartridge.files.under(&prefix).map(|(_, file)| file.name());
        files.filter(|name| kind.stem(&fold_name(name)) == Some(stem)).map(str::to_owned).collect()
    }

    fn names_its_pictures(self) -> bool {
        Format::of(&self.cartridge.story).names_its_pictures()
    }
}

//! The pictures and sounds that a page can have, and the names that they must be given.

use anyhow::{Context, Result};
use dm_core::cartridge::{Cartridge, MediaKind};
use dm_story::authoring::{Draft, Format};
use dm_story::check::MapPage;
use dm_story::scene::{MediaPath, MediaRoot};
use dm_story::search::fold_name;
use dm_story::{Dice, Playthrough};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    Picture,
    Narration,
    Effect,
    Music,
    Cover,
}

pub struct Place {
    pub purpose: Purpose,
    /// The name of the file that is there.
    pub file: Option<String>,
    candidates: Vec<MediaPath>,
}

/// Where a file must go, and the file whose place it takes.
pub struct Placed {
    pub path: String,
    pub replaces: Option<String>,
}

impl Purpose {
    fn kind(self) -> MediaKind {
        if matches!(self, Self::Picture | Self::Cover) { MediaKind::Picture } else { MediaKind::Sound }
    }
}

/// Of those that its format has, the likeliest to be meant first.
pub fn of_page(cartridge: &Cartridge, page: &MapPage) -> Vec<Place> {
    let story = &cartridge.story;
    let media =
        Playthrough::on_page(story, &page.id, Dice::seeded(0)).map(|play| play.glimpse().media).unwrap_or_default();
    let all = [
        (Purpose::Picture, media.picture),
        (Purpose::Narration, media.narration),
        (Purpose::Effect, media.effect),
        (Purpose::Music, media.music),
        (Purpose::Cover, story.look().logo.clone()),
    ];
    let place = |(purpose, candidates): (Purpose, Vec<_>)| {
        let file = cartridge.find(&candidates, purpose.kind()).map(|file| file.name().to_owned());
        let exists = !candidates.is_empty() || (purpose == Purpose::Picture && Format::of(story).names_its_pictures());
        exists.then_some(Place { purpose, file, candidates })
    };
    all.into_iter().filter_map(place).collect()
}

/// Names a file that was called `name`. The draft is changed if the page must say so itself.
pub fn place(cartridge: &Cartridge, page: &MapPage, purpose: Purpose, name: &str, draft: &mut Draft) -> Result<Placed> {
    let (kind, name) = (purpose.kind(), fold_name(name));
    let usual = if kind == MediaKind::Picture { "jpg" } else { "mp3" };
    let extension = kind.stem(&name).and(name.rsplit('.').next()).unwrap_or(usual);
    let named = || draft.name_picture(&page.site.file, &format!("{}.{extension}", page.id.replace('/', "-")));
    if let Some(path) = (purpose == Purpose::Picture).then(named).flatten() {
        return Ok(Placed { path, replaces: None });
    }
    let own = of_page(cartridge, page).into_iter().find(|place| place.purpose == purpose);
    let own = own.with_context(|| format!("this format has no place for such a {}", kind.noun()))?;
    let is_inside = |path: &&MediaPath| path.root == MediaRoot::Game && !path.path.contains("..");
    let path = &own.candidates.iter().find(is_inside).context("the page's id cannot be the name of a file")?.path;
    let stem = path.rsplit_once('.').filter(|_| MediaKind::of(&fold_name(path)).is_some()).map_or(&**path, |it| it.0);
    // A file that is found by a later candidate may serve other pages too.
    let replaces = own.file.filter(|file| kind.stem(&fold_name(file)) == Some(&fold_name(stem)));
    Ok(Placed { path: format!("{stem}.{extension}"), replaces })
}

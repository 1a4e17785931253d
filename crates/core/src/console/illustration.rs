//! Which picture a page has.

use dm_story::scene::Mood;
use dm_story::{Playthrough, Scene};

use crate::base::Asset;
use crate::cartridge::{Cartridge, MediaKind};
use crate::view::{Framing, SLOTS};

/// A fight's picture is looked for over this many earlier pages at most.
const LONGEST_LOOK_BACK: usize = 16;

/// For a page with no picture of its own: the last one, if the page is a fight or lies between two rounds of one.
pub(super) fn picture_of_the_fight(play: &Playthrough, scene: &Scene, cartridge: &Cartridge) -> Option<Asset> {
    let is_fight = |scene: &Scene| scene.media.mood == Some(Mood::Fight);
    // Only a format with health has fights, and looking back costs a little.
    if scene.status.health.is_none() || scene.outcome.is_some() || scene.full_screen.is_some() {
        return None;
    }
    let mut later_is_fight = is_fight(scene);
    let mut rounds = play
        .earlier_scenes()
        .take(LONGEST_LOOK_BACK)
        .take_while(|earlier| std::mem::replace(&mut later_is_fight, is_fight(earlier)) || is_fight(earlier));
    let picture = rounds.find_map(|earlier| cartridge.find(&earlier.media.picture, MediaKind::Picture))?;
    let fights_on = || (0..SLOTS).filter_map(|option| play.scene_after(option)).any(|next| is_fight(&next));
    (is_fight(scene) || fights_on()).then_some(picture)
}

/// A scene's picture, as it is first shown.
pub(super) fn picture_of(scene: &Scene, cartridge: &Cartridge) -> Option<(Asset, Framing)> {
    let framing = Framing::of(scene.full_screen.is_some(), scene.is_ending());
    Some((cartridge.find(&scene.media.picture, MediaKind::Picture)?, framing))
}

//! Finds the page from which a player who has died can try again.

use crate::Scene;
use crate::format::Run;
use crate::phrasebook::Phrasebook;
use crate::scene::Mood;

/// With no sanctuary, play goes back over this many choices, so that the fatal roll can be met stronger, or avoided.
const CHOICES_BACK: usize = 3;

/// A page that was read before a death.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SecondChance {
    /// The page as it was then.
    pub scene: Scene,
    /// What the page is called, if it has a name that is fit to show.
    pub place: Option<String>,
    pub(crate) steps_back: usize,
}

impl SecondChance {
    /// Picks the second chance from `earlier`, the pages before the death, newest first.
    pub(crate) fn among(earlier: impl Iterator<Item = Box<dyn Run>>, phrasebook: &dyn Phrasebook) -> Option<Self> {
        let mut fallback = None;
        let mut choices = 0;
        for (steps_back, run) in (1..).zip(earlier) {
            let chance = Self { scene: run.bare_scene(phrasebook), place: run.page_name(), steps_back };
            if chance.scene.media.mood == Some(Mood::Sanctuary) {
                return Some(chance);
            }
            let is_a_choice = chance.scene.options.iter().filter(|option| option.enabled).count() > 1;
            choices += usize::from(is_a_choice);
            // A run with no choices in it goes back by as many pages.
            if (is_a_choice && choices <= CHOICES_BACK) || (choices == 0 && steps_back <= CHOICES_BACK) {
                fallback = Some(chance);
            }
        }
        fallback
    }
}

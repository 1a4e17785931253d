//! The page that an author wants to try.

use dm_story::{Dice, Playthrough, Story};
use dm_story::{Route, Step};

pub enum Jump {
    /// Go to the page with this id, as a new player.
    ToPage(String),
    /// Go to where this route ends, with all that the player gathers on the way.
    Along(Route),
}

impl Jump {
    /// Starts a playthrough at the jump's target. Returns `None` if the story has no such page or route.
    pub fn make(&self, story: &Story, dice: Dice) -> Option<Playthrough> {
        let route = match self {
            Self::ToPage(page) => return Playthrough::on_page(story, page, dice),
            Self::Along(route) => route,
        };
        let mut play = Playthrough::new(story, dice);
        play.dice_mut().load(route.faces.iter().copied());
        let is_taken = |step: &Step| match *step {
            Step::Choose(option) => play.choose(option).is_ok(),
            Step::Roll => play.roll().is_ok(),
        };
        route.steps.iter().all(is_taken).then_some(play)
    }
}

//! Dungeon Mastron cartridges: one `game.json` of pages, with stats, items, flags and dice.

mod check;
mod game;
mod horizon;
mod media;
mod model;
mod names;
mod outline;
mod parse;
mod rolls;
mod rules;
mod saved;
mod scene;
mod state;

use std::borrow::Cow;
use std::sync::Arc;

pub(crate) use check::inspect;
pub(crate) use parse::load;
pub(crate) use saved::SavedState;

use self::game::Game;
use self::state::State;
use crate::check::Inspection;
use crate::explore::Explorer;
use crate::format::{self, Format, Run};
use crate::scene::Throw;
use crate::source::file_name;
use crate::{Dice, Scene, Source, StepError, Turn};

pub(crate) const STORY_KEY: &str = "pages";
/// Keys that little but a game has.
const TELLTALE_KEYS: [&str; 2] = ["start_page", "player_stats"];

/// Whether a file that does not parse was meant as a game, even if its pages are cut off or mangled.
pub(crate) fn is_meant(path: &str, text: &str) -> bool {
    file_name(path).eq_ignore_ascii_case("game.json") || TELLTALE_KEYS.iter().any(|key| text.contains(key))
}

impl Format for Game {
    fn start(self: Arc<Self>) -> Box<dyn Run> {
        Box::new(Playing { state: self.begin_at(self.start), game: self })
    }

    fn start_on(self: Arc<Self>, page: &str) -> Option<Box<dyn Run>> {
        Some(Box::new(Playing { state: self.begin_at(self.names.pages.find(page)?), game: self }))
    }

    fn restore(self: Arc<Self>, saved: &format::SavedState) -> Option<Box<dyn Run>> {
        let format::SavedState::Mastron(saved) = saved else { return None };
        Some(Box::new(Playing { state: saved.restore(&self)?, game: self }))
    }

    fn prose(&self) -> Vec<Cow<'_, str>> {
        self.pages.iter().map(|page| Cow::from(&page.text)).collect()
    }

    fn inspect(&self, source: &dyn Source, path: &str) -> Option<Inspection> {
        inspect(source, path)
    }

    fn explorer(self: Arc<Self>) -> Option<Explorer> {
        Some(Explorer::exact(model::GameModel::new(self)))
    }
}

struct Playing {
    game: Arc<Game>,
    state: State,
}

impl Run for Playing {
    fn scene(&self) -> Scene {
        scene::build(&self.game, &self.state)
    }

    fn choose(&mut self, option: usize, _dice: &mut Dice) -> Result<Turn, StepError> {
        self.game.choose(&mut self.state, option)
    }

    fn roll(&mut self, dice: &mut Dice) -> Result<Throw, StepError> {
        let Self { game, state } = self;
        let roll = game.page(state.page).roll().ok_or(StepError::NothingToRoll)?;
        let (faces, success) = roll.throw(game, state, dice)?;
        let damage = if success { 0 } else { roll.damage };
        let next = game.suffer(state, roll, success);
        let status = scene::status(game, state);
        game.enter(state, next);
        Ok(Throw { faces, success, damage, status, verdict: None })
    }

    fn save(&self) -> format::SavedState {
        format::SavedState::Mastron(SavedState::of(&self.game, &self.state))
    }
}

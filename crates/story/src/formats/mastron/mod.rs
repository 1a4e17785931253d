//! Dungeon Mastron cartridges: one `game.json` of pages, with stats, items, flags and dice.

#[cfg(feature = "check")]
mod check;
mod game;
#[cfg(feature = "check")]
mod liveness;
mod media;
#[cfg(feature = "check")]
mod model;
mod names;
mod outline;
#[cfg(feature = "check")]
mod pack;
mod parse;
mod rolls;
mod rules;
mod saved;
mod scene;
#[cfg(feature = "check")]
mod schema;
mod state;

use std::borrow::Cow;
use std::sync::Arc;

pub(crate) use saved::SavedState;

use self::game::Game;
use self::state::State;
#[cfg(feature = "check")]
use crate::authoring::{Authoring, starter_files};
#[cfg(feature = "check")]
use crate::explore::Explorer;
use crate::format::{Definition, Format, JsonFile, Packaging, Run};
use crate::formats;
use crate::phrasebook::Phrasebook;
use crate::scene::Throw;
use crate::{Dice, Scene, StepError, Story, Turn};

const MAIN_FILE: &str = "game.json";
const STORY_KEY: &str = "pages";
/// Keys that hardly any file other than a game has.
const TELLTALE_KEYS: [&str; 2] = ["start_page", "player_stats"];

const FILE: JsonFile = JsonFile {
    story_key: STORY_KEY,
    usual_name: Some(MAIN_FILE),
    is_meant: |text| TELLTALE_KEYS.iter().any(|key| text.contains(key)),
    recognises: |root| root.get(STORY_KEY).is_some(),
    series: |_| Vec::new(),
    shared_file: None,
    load: |_, _, document, rules| {
        let (about, game) = parse::load(document.root(), rules)?;
        Ok(Story::new((about, game, document.take_warnings())))
    },
};

pub(super) const DEFINITION: Definition = Definition {
    name: "mastron",
    packaging: Packaging::Json(FILE),
    #[cfg(feature = "check")]
    authoring: Authoring {
        inspect: check::inspect,
        starter: starter_files!["game.json", "game.schema.json"],
        title: "Dungeon Mastron",
        prompt: include_str!("prompt.md"),
        how_to_answer: "Answer with one block of JSON, in the form {\"pages\": {…}}, that has only the pages which you \
            change or add, each of them whole.",
        main_file: MAIN_FILE,
        pack: pack::pack,
        name_picture: None,
    },
};

impl Format for Game {
    fn start(self: Arc<Self>) -> Box<dyn Run> {
        Box::new(Playing { state: self.begin_at(self.start), game: self })
    }

    fn start_on(self: Arc<Self>, page: &str) -> Option<Box<dyn Run>> {
        Some(Box::new(Playing { state: self.begin_at(self.names.pages.find(page)?), game: self }))
    }

    fn restore(self: Arc<Self>, saved: &formats::SavedState) -> Option<Box<dyn Run>> {
        let formats::SavedState::Mastron(saved) = saved else { return None };
        Some(Box::new(Playing { state: saved.restore(&self)?, game: self }))
    }

    fn prose(&self) -> Vec<Cow<'_, str>> {
        self.pages.iter().map(|page| Cow::from(&page.text)).collect()
    }

    fn definition(&self) -> &'static Definition {
        &DEFINITION
    }

    #[cfg(feature = "check")]
    fn explorer(self: Arc<Self>) -> Option<Explorer> {
        Some(Explorer::exact(model::GameModel::new(self)))
    }
}

struct Playing {
    game: Arc<Game>,
    state: State,
}

impl Run for Playing {
    fn scene(&self, phrasebook: &dyn Phrasebook) -> Scene {
        scene::build(&self.game, &self.state, phrasebook)
    }

    fn choose(&mut self, option: usize, _dice: &mut Dice) -> Result<Turn, StepError> {
        self.game.choose(&mut self.state, option)
    }

    fn roll(&mut self, dice: &mut Dice, phrasebook: &dyn Phrasebook) -> Result<Throw, StepError> {
        let Self { game, state } = self;
        let roll = game.page(state.page).roll().ok_or(StepError::NothingToRoll)?;
        let (faces, success) = roll.throw(game, state, dice)?;
        let damage = if success { 0 } else { roll.damage };
        let next = game.apply_roll_damage(state, roll, success);
        let status = scene::status(game, state, phrasebook);
        game.enter(state, next);
        Ok(Throw { faces, success, damage, status, verdict: None })
    }

    fn page_name(&self) -> Option<String> {
        outline::page_name(&self.game, self.state.page)
    }

    fn save(&self) -> formats::SavedState {
        formats::SavedState::Mastron(SavedState::of(&self.game, &self.state))
    }
}

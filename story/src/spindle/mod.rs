//! Spindle games: storylets that the player's qualities unlock, written as a folder of Markdown files.

mod bench;
mod check;
mod emphasis;
mod formula;
mod game;
mod moves;
mod notes;
mod parse;
mod quality;
mod sampler;
mod saved;
mod scene;
mod settings;
mod shelves;
mod state;
mod steps;
mod storylet;
mod syntax;
mod template;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::sync::Arc;

pub(crate) use parse::{is_main_file, load};
pub(crate) use saved::SavedState;

use self::bench::Bench;
use self::game::Game;
use self::moves::Move;
use self::scene::Stage;
use self::state::{Phase, State};
use self::storylet::{Fate, Storylet};
use crate::check::Inspection;
use crate::explore::Explorer;
use crate::format::{self, Format, Run};
use crate::scene::Throw;
use crate::{Dice, Scene, Source, StepError, Turn};

const DEFAULT_NAME: &str = "Stranger";

impl Format for Game {
    fn start(self: Arc<Self>) -> Box<dyn Run> {
        Box::new(Playing::new(self.begin(), self))
    }

    fn start_on(self: Arc<Self>, page: &str) -> Option<Box<dyn Run>> {
        let state = match self.names.areas.get(page) {
            Some(area) => self.newcomer(*area),
            None => {
                let (id, storylet) = self.each_storylet().find(|(_, storylet)| self.page_id(storylet) == page)?;
                State { phase: Phase::Storylet(id), ..self.newcomer(storylet.area.unwrap_or(self.rules.start_area)) }
            }
        };
        Some(Box::new(Playing::new(state, self)))
    }

    fn restore(self: Arc<Self>, saved: &format::SavedState) -> Option<Box<dyn Run>> {
        let format::SavedState::Spindle(saved) = saved else { return None };
        let (state, has_lost_its_place) = saved.restore(&self);
        Some(Box::new(Playing { name: saved.name.clone(), has_lost_its_place, ..Playing::new(state, self) }))
    }

    fn prose(&self) -> Vec<Cow<'_, str>> {
        let outcomes = self.storylets.iter().flat_map(Storylet::outcomes).map(|outcome| &outcome.text);
        let openings = self.storylets.iter().map(|storylet| &storylet.text);
        let areas = self.areas.iter().map(|area| &area.description);
        areas.chain(openings).chain(outcomes).map(|text| text.words().collect::<Vec<_>>().join(" ").into()).collect()
    }

    fn inspect(&self, source: &dyn Source, path: &str) -> Option<Inspection> {
        check::inspect(source, path)
    }

    fn explorer(self: Arc<Self>) -> Option<Explorer> {
        Some(Explorer::simulated(sampler::Wanderer::new(self)))
    }
}

struct Playing {
    game: Arc<Game>,
    state: State,
    name: Option<String>,
    has_lost_its_place: bool,
    /// Started when the scene is first looked at, so that a page in the history runs no code.
    bench: OnceCell<Bench>,
}

impl Playing {
    fn new(state: State, game: Arc<Game>) -> Self {
        Self { game, state, name: None, has_lost_its_place: false, bench: OnceCell::new() }
    }

    fn bench(&self) -> &Bench {
        self.bench.get_or_init(|| Bench::start(&self.game, &self.state))
    }

    fn stage<'a>(&'a self, bench: &'a Bench) -> Stage<'a> {
        Stage { game: &self.game, state: &self.state, name: self.name.as_deref().unwrap_or(DEFAULT_NAME), bench }
    }
}

impl Run for Playing {
    fn scene(&self) -> Scene {
        self.stage(self.bench()).scene()
    }

    fn recalled_scene(&self) -> Scene {
        self.stage(&Bench::default()).scene()
    }

    fn runs_code(&self) -> bool {
        matches!(self.state.phase, Phase::Storylet(storylet) if !self.game[storylet].elements.is_empty())
    }

    fn choose(&mut self, option: usize, dice: &mut Dice) -> Result<Turn, StepError> {
        let bench = self.bench();
        let Some(listed) = option.checked_sub(bench.controls().count()) else {
            let is_enabled = bench.controls().nth(option).is_some_and(|control| control.enabled);
            self.bench.get_mut().filter(|_| is_enabled).ok_or(StepError::Locked)?.press(option);
            return Ok(Turn::Adjusted);
        };
        let chosen = *self.game.moves(&self.state).get(listed).ok_or(StepError::NoSuchOption)?;
        if !self.game.allows(&self.state, chosen) || (matches!(chosen, Move::Branch(_)) && bench.not_ready().is_some())
        {
            return Err(StepError::Locked);
        }
        let riders = bench.effects(&self.game);
        self.game.make(&mut self.state, chosen, riders, dice)?;
        self.bench.take();
        Ok(Turn::Onward)
    }

    fn roll(&mut self, dice: &mut Dice) -> Result<Throw, StepError> {
        // Qualities change with the outcome's text, which follows the throw.
        let status = self.stage(self.bench()).status();
        let (faces, fate) = self.game.throw(&mut self.state, dice)?;
        self.bench.take();
        let verdict = Some(self.game.terms.word_for(fate).to_owned());
        Ok(Throw { faces, success: fate != Fate::Failure, damage: 0, status, verdict })
    }

    fn save(&self) -> format::SavedState {
        format::SavedState::Spindle(SavedState::of(&self.game, &self.state, self.name.clone()))
    }

    fn has_lost_its_place(&self) -> bool {
        self.has_lost_its_place
    }

    fn set_player_name(&mut self, name: &str) {
        self.name = Some(name.to_owned());
    }
}

//! Spindle games: storylets that the player's qualities unlock, written as a folder of Markdown files.

#[cfg(feature = "check")]
mod check;
mod formula;
mod game;
mod media;
mod moves;
mod notes;
mod paragraph;
mod parse;
mod quality;
mod running_elements;
#[cfg(feature = "check")]
mod sampler;
mod saved;
mod scene;
mod settings;
mod state;
mod steps;
mod storylet;
mod storylet_index;
mod syntax;
mod template;

use std::borrow::Cow;
use std::sync::Arc;

pub(crate) use saved::SavedState;

use self::game::Game;
use self::moves::Move;
use self::running_elements::RunningElements;
use self::scene::SceneBuilder;
use self::state::{Phase, State};
use self::storylet::{Fate, Storylet};
#[cfg(feature = "check")]
use crate::authoring::{Authoring, starter_files};
use crate::elements::{Component, Face};
#[cfg(feature = "check")]
use crate::explore::Explorer;
use crate::format::{Definition, FolderOfFiles, Format, Packaging, Run};
use crate::formats;
use crate::phrasebook::Phrasebook;
use crate::scene::Throw;
use crate::{Dice, Scene, StepError, Story, Turn};

const DEFAULT_NAME: &str = "Stranger";

pub(super) const DEFINITION: Definition = Definition {
    name: "spindle",
    packaging: Packaging::Folder(FolderOfFiles {
        main_file: parse::MAIN_FILE,
        is_telltale: parse::is_telltale,
        load: |source, path| parse::load(source, path).map(Story::new),
    }),
    #[cfg(feature = "check")]
    authoring: Authoring {
        inspect: check::inspect,
        starter: starter_files![
            "config.toml",
            "content/areas/beach.md",
            "content/qualities/castle.md",
            "content/qualities/ended.md",
            "content/qualities/eyes.md",
            "content/qualities/shells.md",
            "content/rules.md",
            "content/storylets/beach/build.md",
            "content/storylets/beach/comb.md",
            "content/storylets/beach/finished.md",
            "content/storylets/cards/wave.md",
        ],
        title: "Spindle",
        prompt: include_str!("prompt.md"),
        how_to_answer: "Answer with only the files which you change or add, each of them whole: a heading with its path, \
            and then a fenced block.",
        main_file: parse::MAIN_FILE,
        pack: parse::pack,
        name_picture: Some(parse::name_picture),
    },
};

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

    fn restore(self: Arc<Self>, saved: &formats::SavedState) -> Option<Box<dyn Run>> {
        let formats::SavedState::Spindle(saved) = saved else { return None };
        let (state, has_lost_its_place) = saved.restore(&self);
        Some(Box::new(Playing { name: saved.name.clone(), has_lost_its_place, ..Playing::new(state, self) }))
    }

    fn prose(&self) -> Vec<Cow<'_, str>> {
        let outcomes = self.storylets.iter().flat_map(Storylet::outcomes).map(|outcome| &outcome.text);
        let openings = self.storylets.iter().map(|storylet| &storylet.text);
        let areas = self.areas.iter().map(|area| &area.description);
        areas.chain(openings).chain(outcomes).map(|text| text.words().collect::<Vec<_>>().join(" ").into()).collect()
    }

    fn definition(&self) -> &'static Definition {
        &DEFINITION
    }

    #[cfg(feature = "check")]
    fn explorer(self: Arc<Self>) -> Option<Explorer> {
        Some(Explorer::simulated(sampler::RandomPlayer::new(self)))
    }
}

struct Playing {
    game: Arc<Game>,
    state: State,
    name: Option<String>,
    has_lost_its_place: bool,
    /// The page's elements, or `None` until the host starts them.
    elements: Option<RunningElements>,
}

impl Playing {
    fn new(state: State, game: Arc<Game>) -> Self {
        Self { game, state, name: None, has_lost_its_place: false, elements: None }
    }

    fn elements(&self) -> Cow<'_, RunningElements> {
        match &self.elements {
            Some(elements) => Cow::Borrowed(elements),
            None => Cow::Owned(RunningElements::not_run(&self.game, &self.state)),
        }
    }

    fn scene_builder<'a>(&'a self, elements: &'a RunningElements, phrasebook: &'a dyn Phrasebook) -> SceneBuilder<'a> {
        SceneBuilder {
            game: &self.game,
            state: &self.state,
            name: self.name.as_deref().unwrap_or(DEFAULT_NAME),
            elements,
            phrasebook,
        }
    }
}

impl Run for Playing {
    fn scene(&self, phrasebook: &dyn Phrasebook) -> Scene {
        self.scene_builder(&self.elements(), phrasebook).scene()
    }

    fn bare_scene(&self, phrasebook: &dyn Phrasebook) -> Scene {
        self.scene_builder(&RunningElements::default(), phrasebook).scene()
    }

    fn runs_code(&self) -> bool {
        matches!(self.state.phase, Phase::Storylet(storylet) if !self.game[storylet].elements.is_empty())
    }

    fn choose(&mut self, option: usize, dice: &mut Dice) -> Result<Turn, StepError> {
        let elements = self.elements();
        let listed = option.checked_sub(elements.controls().count()).ok_or(StepError::Locked)?;
        let chosen = *self.game.moves(&self.state).get(listed).ok_or(StepError::NoSuchOption)?;
        if !self.game.allows(&self.state, chosen)
            || (matches!(chosen, Move::Branch(_)) && elements.not_ready().is_some())
        {
            return Err(StepError::Locked);
        }
        let riders = elements.effects(&self.game);
        self.game.make(&mut self.state, chosen, riders, dice)?;
        self.elements = None;
        Ok(Turn::Onward)
    }

    fn roll(&mut self, dice: &mut Dice, phrasebook: &dyn Phrasebook) -> Result<Throw, StepError> {
        // Take the status before the throw, since changed qualities are shown later, with the outcome's text.
        let status = self.scene_builder(&self.elements(), phrasebook).status();
        let (faces, fate) = self.game.throw(&mut self.state, dice)?;
        self.elements = None;
        let verdict = Some(self.game.terms.word_for(fate).text(phrasebook));
        Ok(Throw { faces, success: fate != Fate::Failure, damage: 0, status, verdict })
    }

    fn save(&self) -> formats::SavedState {
        formats::SavedState::Spindle(SavedState::of(&self.game, &self.state, self.name.clone()))
    }

    fn start_elements(&mut self) -> Vec<(usize, Component)> {
        let (elements, components) = RunningElements::awaiting(&self.game, &self.state);
        self.elements = Some(elements);
        components
    }

    fn press_element(&mut self, option: usize) -> Option<(usize, usize)> {
        self.elements.as_mut()?.press(option)
    }

    fn show_element(&mut self, element: usize, face: Result<Face, String>) {
        if let Some(elements) = &mut self.elements {
            elements.show(element, face);
        }
    }

    fn awaits_elements(&self) -> bool {
        self.elements.as_ref().is_some_and(RunningElements::are_awaited)
    }

    fn has_lost_its_place(&self) -> bool {
        self.has_lost_its_place
    }

    fn set_player_name(&mut self, name: &str) {
        self.name = Some(name.to_owned());
    }
}

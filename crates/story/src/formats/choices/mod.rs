//! Choices Matter stories: one JSON file of nodes and flags, or several that make a saga.

mod book;
#[cfg(feature = "check")]
mod check;
mod color;
mod flags;
mod markup;
#[cfg(feature = "check")]
mod model;
mod outline;
#[cfg(feature = "check")]
mod pack;
mod parse;
mod passage;
mod saved;
mod scene;
mod settings;
mod state;

use std::borrow::Cow;
use std::sync::Arc;

pub(crate) use saved::SavedState;

use self::book::Book;
use self::state::{State, Way};
#[cfg(feature = "check")]
use crate::authoring::{Authoring, starter_files};
#[cfg(feature = "check")]
use crate::explore::Explorer;
use crate::format::{Definition, Format, JsonFile, Packaging, Run};
use crate::formats;
use crate::phrasebook::Phrasebook;
use crate::scene::Throw;
use crate::{Dice, Scene, StepError, Story, Turn};

pub(super) const DEFINITION: Definition = Definition {
    name: "choices",
    packaging: Packaging::Json(JsonFile {
        story_key: parse::STORY_KEY,
        usual_name: None,
        is_meant: parse::is_meant,
        recognises: parse::recognises,
        series: parse::saga_ids,
        shared_file: Some(parse::SETTINGS_FILE),
        load: |source, path, document, _| Ok(Story::new(parse::load(source, path, document)?)),
    }),
    #[cfg(feature = "check")]
    authoring: Authoring {
        inspect: check::inspect,
        starter: starter_files!["story.json"],
        title: "Choices Matter",
        prompt: include_str!("prompt.md"),
        how_to_answer: "Answer with one block of JSON, in the form {\"nodes\": {…}}, that has only the nodes which you \
            change or add, each of them whole.",
        main_file: pack::MAIN_FILE,
        pack: pack::pack,
        name_picture: None,
    },
};

impl Format for Book {
    fn start(self: Arc<Self>) -> Box<dyn Run> {
        Box::new(Playing { state: self.begin_at(self.chapters[0].start), book: self })
    }

    fn start_on(self: Arc<Self>, page: &str) -> Option<Box<dyn Run>> {
        Some(Box::new(Playing { state: self.begin_at(self.page_ids.find(page)?), book: self }))
    }

    fn restore(self: Arc<Self>, saved: &formats::SavedState) -> Option<Box<dyn Run>> {
        let formats::SavedState::Choices(saved) = saved else { return None };
        Some(Box::new(Playing { state: saved.restore(&self)?, book: self }))
    }

    fn prose(&self) -> Vec<Cow<'_, str>> {
        self.nodes.iter().map(|node| Cow::from(&node.text)).collect()
    }

    fn definition(&self) -> &'static Definition {
        &DEFINITION
    }

    /// A later chapter has no explorer, since its gates depend on flags that only earlier chapters can set.
    #[cfg(feature = "check")]
    fn explorer(self: Arc<Self>) -> Option<Explorer> {
        (!self.is_later_chapter).then(|| Explorer::exact(model::BookModel::new(self)))
    }
}

struct Playing {
    book: Arc<Book>,
    state: State,
}

impl Run for Playing {
    fn scene(&self, phrasebook: &dyn Phrasebook) -> Scene {
        scene::build(&self.book, &self.state, phrasebook)
    }

    fn choose(&mut self, option: usize, _dice: &mut Dice) -> Result<Turn, StepError> {
        let way = *self.book.ways(&self.state).get(option).ok_or(StepError::NoSuchOption)?;
        self.book.take(&mut self.state, way)
    }

    fn roll(&mut self, _: &mut Dice, _: &dyn Phrasebook) -> Result<Throw, StepError> {
        Err(StepError::NothingToRoll)
    }

    fn save(&self) -> formats::SavedState {
        formats::SavedState::Choices(SavedState::of(&self.book, &self.state))
    }

    fn set_player_name(&mut self, name: &str) {
        self.state.set_player_name(name);
    }

    fn true_label(&self, option: usize) -> Option<String> {
        match self.book.ways(&self.state).get(option)? {
            Way::Choice(choice) => Some(choice.label.clone()),
            _ => None,
        }
    }
}

//! What the console adds to a page that ends the story: its closing card, and the options that follow the author's.

use std::collections::BTreeSet;
use std::sync::Arc;

use dm_story::scene::SceneOption;
use dm_story::{Playthrough, Scene};

use super::action::{Action, GameAction};
use super::context::Context;
use super::route::{MenuKind, Route};
use crate::base::Locale;
use crate::view::{ClosingCard, SLOTS};
use crate::wording::closing;

#[derive(Clone)]
pub(super) struct Finale {
    pub card: Arc<ClosingCard>,
    pub options: Vec<OwnOption>,
}

#[derive(Clone)]
pub(super) struct OwnOption {
    /// What scripts call it.
    pub id: &'static str,
    pub option: SceneOption,
    pub action: Action,
}

impl Finale {
    /// Returns `None` for a page that the story goes on from. An ending is added to those that were `found`.
    pub fn of(play: &Playthrough, scene: &Scene, found: &mut BTreeSet<String>, context: &Context) -> Option<Self> {
        let locale = context.locale();
        let card = Arc::new(closing::card(locale, play.story(), scene, found)?);
        if scene.is_ending() {
            found.insert(scene.id.clone());
        }
        let mut options = Vec::new();
        if let Some(chance) = context.settings().second_chances.then(|| play.second_chance()).flatten() {
            let option = closing::try_again(locale, &chance);
            options.push(OwnOption { id: "try-again", option, action: GameAction::TryAgain.into() });
        }
        // No tap takes a listener out of the story.
        if context.is_listener() {
            return Some(Self { card, options });
        }
        let option = SceneOption::open(locale.text("library"));
        options.push(OwnOption { id: "library", option, action: Route::Library.into() });
        // The menu has this too, so it is not worth a further group of options.
        if scene.options.len() + options.len() < SLOTS && play.has_history() {
            let option = SceneOption::open(locale.text("closing-read-your-story"));
            options.push(OwnOption { id: "read-your-story", option, action: MenuKind::WholeStory.into() });
        }
        Some(Self { card, options })
    }

    pub fn has_a_second_chance(&self) -> bool {
        self.options.iter().any(|own| matches!(own.action, Action::Game(GameAction::TryAgain)))
    }

    /// Beside a second chance, an author's "Try again" could be taken for it, so it says how far back it goes.
    pub fn tell_restarts_apart(&self, locale: Locale, scene: &mut Scene) {
        if self.has_a_second_chance() {
            for option in scene.options.iter_mut().filter(|option| option.restarts) {
                option.detail.get_or_insert_with(|| locale.text("closing-from-the-beginning").to_owned());
            }
        }
    }
}

//! What the console adds to a page that ends the story: its closing card, and the options that follow the author's.

use std::collections::BTreeSet;
use std::sync::Arc;

use dm_story::scene::SceneOption;
use dm_story::{Playthrough, Scene};

use super::menu::{MenuAction, MenuKind};
use super::services::Services;
use crate::base::Locale;
use crate::view::{ClosingCard, SLOTS};
use crate::wording::closing;

#[derive(Clone)]
pub(super) struct Finale {
    pub card: Arc<ClosingCard>,
    pub options: Vec<(SceneOption, MenuAction)>,
}

impl Finale {
    /// Returns `None` for a page that the story goes on from. An ending is added to those that were `found`.
    pub fn of(play: &Playthrough, scene: &Scene, found: &mut BTreeSet<String>, services: &Services) -> Option<Self> {
        let locale = services.locale();
        let card = Arc::new(closing::card(locale, play.story(), scene, found)?);
        found.extend(scene.is_ending().then(|| scene.id.clone()));
        let chance = services.settings().second_chances.then(|| play.second_chance()).flatten();
        let mut options =
            Vec::from_iter(chance.map(|chance| (closing::try_again(locale, &chance), MenuAction::TryAgain)));
        options.push((SceneOption::open(locale.text("library")), MenuAction::ToLibrary));
        // The menu has this too, so it is not worth a further group of options.
        if scene.options.len() + options.len() < SLOTS && play.has_history() {
            options.push((
                SceneOption::open(locale.text("closing-read-your-story")),
                MenuAction::Open(MenuKind::WholeStory),
            ));
        }
        Some(Self { card, options })
    }

    /// Beside a second chance, an author's "Try again" could be taken for it, so it says how far back it goes.
    pub fn tell_restarts_apart(&self, locale: Locale, scene: &mut Scene) {
        if self.options.iter().any(|(_, action)| matches!(action, MenuAction::TryAgain)) {
            for option in scene.options.iter_mut().filter(|option| option.restarts) {
                option.detail.get_or_insert_with(|| locale.text("closing-from-the-beginning").to_owned());
            }
        }
    }
}

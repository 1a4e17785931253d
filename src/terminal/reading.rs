//! Steps through a story, and stores each step before it shows.

use std::sync::Arc;

use dm_story::scene::Status;
use dm_story::{Playthrough, Scene, Turn};

use super::card::{Card, Effects};
use super::menu::AfterMenu;
use super::{Exit, Player, page};
use crate::saves::GameKey;
use crate::wording;

/// One game being played.
pub(super) struct Reading {
    pub play: Playthrough,
    pub key: Arc<GameKey>,
    pub save_file: String,
}

impl Player<'_> {
    /// Plays until the player leaves for the library.
    pub(super) fn read(&mut self, mut reading: Reading) -> Result<(), Exit> {
        let (mut showing, mut is_new) = (self.seed as u32, true);
        loop {
            let (scene, story) = (reading.play.scene(), reading.play.story().clone());
            let pace = self.settings.pace(story.look().pace.as_ref()).filter(|_| is_new);
            let effects = (!self.settings.wants_plain_text()).then_some(Effects { pace, showing });
            let card = Card { effects, ..page::card(story.title(), &scene, self.settings.show_chance) };
            match self.pick(card)? {
                Some(_) if scene.challenge.is_some() => self.throw(&mut reading, &scene)?,
                Some(option) => {
                    if reading.play.choose(option) == Ok(Turn::Onward) {
                        self.announce(&scene.status, &reading.play.scene().status);
                    }
                    self.store_run(&reading);
                }
                None => match self.menu(&mut reading)? {
                    AfterMenu::Library => return Ok(()),
                    AfterMenu::AnotherPage => self.store_run(&reading),
                    AfterMenu::SamePage => {
                        is_new = false;
                        continue;
                    }
                },
            }
            (showing, is_new) = (showing.wrapping_add(1), true);
        }
    }

    fn throw(&mut self, reading: &mut Reading, scene: &Scene) -> Result<(), Exit> {
        let (Some(challenge), Ok(throw)) = (&scene.challenge, reading.play.roll()) else { return Ok(()) };
        self.store_run(reading);
        let effects = (!self.settings.wants_plain_text()).then_some(Effects { pace: None, showing: 0 });
        self.ask(Card { effects, ..page::result(reading.play.story().title(), challenge, &throw) })?;
        self.announce(&throw.status, &reading.play.scene().status);
        Ok(())
    }

    fn announce(&mut self, before: &Status, after: &Status) {
        let changes: Vec<_> = wording::changes(before, after).map(|change| change.text).collect();
        self.notices.extend((!changes.is_empty()).then(|| changes.join(", ")));
    }

    pub(super) fn store_run(&mut self, Reading { play, key, save_file }: &Reading) {
        let change = self.records.note_run(self.settings.player.as_deref(), save_file, key, play);
        self.store(&change);
    }
}

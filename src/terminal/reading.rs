//! Steps through a story, and stores each step before it shows.

use dm_story::scene::Status;
use dm_story::{Playthrough, Scene, Turn};

use super::card::{Card, Effects};
use super::menu::AfterMenu;
use super::{Exit, Player, page};
use crate::console::SaveTarget;
use crate::wording;

/// One game being played.
pub(super) struct Reading {
    pub play: Playthrough,
    pub target: SaveTarget,
}

/// How the player came to the page.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrival {
    Afresh,
    FromTheMenu,
    ByAControl,
}

impl Player<'_> {
    /// Plays until the player leaves for the library.
    pub(super) fn read(&mut self, mut reading: Reading) -> Result<(), Exit> {
        let (mut showing, mut arrival) = (self.seed as u32, Arrival::Afresh);
        loop {
            let (scene, story) = (reading.play.scene(), reading.play.story().clone());
            showing = showing.wrapping_add(u32::from(arrival == Arrival::Afresh));
            let pace = self.settings.pace(story.look().pace.as_ref()).filter(|_| arrival == Arrival::Afresh);
            let card = Card {
                effects: (!self.settings.wants_plain_text()).then_some(Effects { pace, showing }),
                keeps_place: arrival == Arrival::ByAControl,
                ..page::card(story.title(), &scene, self.settings.show_chance)
            };
            arrival = match self.pick(card)? {
                Some(_) if scene.challenge.is_some() => self.throw(&mut reading, &scene).map(|()| Arrival::Afresh)?,
                Some(option) => self.choose(&mut reading, &scene, option),
                None => match self.menu(&mut reading)? {
                    AfterMenu::Library => return Ok(()),
                    AfterMenu::SamePage => Arrival::FromTheMenu,
                    AfterMenu::AnotherPage => {
                        self.store_run(&mut reading);
                        Arrival::Afresh
                    }
                },
            };
        }
    }

    fn choose(&mut self, reading: &mut Reading, scene: &Scene, option: usize) -> Arrival {
        match reading.play.choose(option) {
            Ok(Turn::Adjusted) | Err(_) => return Arrival::ByAControl,
            Ok(Turn::Onward) => self.announce(&scene.status, &reading.play.scene().status),
            Ok(Turn::Restarted) => self.saves.start_over(&mut reading.target),
            Ok(_) => {}
        }
        self.store_run(reading);
        Arrival::Afresh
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
        self.notices.extend((!changes.is_empty() && before.sheet.is_none()).then(|| changes.join(", ")));
    }

    pub(super) fn store_run(&mut self, Reading { play, target }: &mut Reading) {
        self.saves.put(target, play);
        self.serve_requests();
    }
}

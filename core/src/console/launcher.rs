//! Starts playthroughs, as the command line asked: on which page, under which name, and with which dice.

use dm_story::{Dice, Playthrough, Resumed, Story};

use super::opening::Answers;
use super::save_client::SaveTarget;
use super::services::Services;
use crate::base::Jump;
use crate::setup::Setup;
use crate::wording;

pub(super) struct Launcher {
    /// Games open on their page, past the logo and any question.
    pub skips_opening: bool,
    /// These two apply to the first game only.
    pub jump: Option<Jump>,
    loaded_faces: Vec<u32>,
    hero_name: Option<String>,
    seed: u64,
    lots_drawn: u64,
}

impl Launcher {
    pub fn new(setup: &Setup) -> Self {
        Self {
            skips_opening: setup.skips_opening,
            jump: setup.first_page.clone().map(Jump::ToPage),
            loaded_faces: setup.loaded_faces.clone(),
            hero_name: setup.hero_name.clone(),
            seed: setup.seed,
            lots_drawn: 0,
        }
    }

    /// The game on the page that the command named, else where it was saved, else at its start.
    pub fn peek(&self, story: &Story, target: &SaveTarget) -> (Playthrough, Resumed) {
        let dice = Dice::seeded(self.seed);
        let named = self.jump.as_ref().and_then(|jump| jump.make(story, dice.clone()));
        match (named, target.record().save()) {
            (Some(play), _) => (play, Resumed::Exactly),
            (None, Some(save)) => Playthrough::resume(story, save),
            (None, None) => (Playthrough::new(story, dice), Resumed::Exactly),
        }
    }

    pub fn start(
        &mut self,
        story: &Story,
        target: &SaveTarget,
        answers: Answers,
        services: &mut Services,
    ) -> Playthrough {
        let (mut play, resumed) = self.peek(story, target);
        if let Some(run) = target.record().lost_run().filter(|_| answers.tries_again) {
            play = Playthrough::resume(story, run).0;
            play.try_again();
        } else if answers.starts_over {
            play.restart();
        } else if let Some(id) = wording::resumed(resumed) {
            services.notify(|locale| locale.text(id));
        }
        let name = answers.name.or_else(|| self.hero_name.clone()).or_else(|| services.player.clone());
        if let Some(name) = name.filter(|_| !play.has_history()) {
            play.set_player_name(&name);
        }
        (self.jump, self.seed) = (None, self.seed.wrapping_add(1));
        play.dice_mut().load(self.loaded_faces.drain(..));
        play
    }

    /// A number that differs each time, and follows from the seed without changing any dice.
    pub fn draw_lot(&mut self) -> u64 {
        self.lots_drawn += 1;
        self.seed.wrapping_add(self.lots_drawn)
    }
}

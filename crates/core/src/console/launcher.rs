//! Starts playthroughs, as the command line asked: on which page, under which name, and with which dice.

use dm_story::{Dice, Playthrough, Resumed, Story};

use super::output::Notices;
use super::profiles::Profiles;
use crate::base::Jump;
use crate::saves::{Record, Step};
use crate::setup::Setup;
use crate::wording;

pub(super) struct Launcher {
    /// Games open on their page, past the logo and any question.
    pub skips_opening: bool,
    /// It applies to the first game only.
    pub jump: Option<Jump>,
    /// The next game takes these, and hands back those that it does not throw.
    pub loaded_faces: Vec<u32>,
    hero_name: Option<String>,
    seed: u64,
    seeds_given: u64,
}

/// What the player has said so far, on the way into a game.
#[derive(Default)]
pub(super) struct Answers {
    pub continues: bool,
    pub tries_again: bool,
    pub starts_over: bool,
    pub accepts_warnings: bool,
    pub name: Option<String>,
}

impl Launcher {
    pub fn new(setup: &Setup) -> Self {
        Self {
            skips_opening: setup.skips_opening,
            jump: setup.first_page.clone().map(Jump::ToPage),
            loaded_faces: setup.loaded_faces.clone(),
            hero_name: setup.hero_name.clone(),
            seed: setup.seed,
            seeds_given: 0,
        }
    }

    /// The game on the page that the command named, else where it was saved, else at its start.
    pub fn starting_point(&self, story: &Story, record: &Record) -> (Playthrough, Resumed) {
        let dice = Dice::seeded(self.seed);
        let named = self.jump.as_ref().and_then(|jump| jump.make(story, dice.clone()));
        match (named, record.save()) {
            (Some(play), _) => (play, Resumed::Exactly),
            (None, Some(save)) => Playthrough::resume(story, save),
            (None, None) => (Playthrough::new(story, dice), Resumed::Exactly),
        }
    }

    /// Unless play goes on from just where the stored run is, `step` begins a new run, so that the old one is kept.
    pub fn start(
        &mut self,
        story: &Story,
        step: &mut Step,
        answers: Answers,
        profiles: &mut Profiles,
        notices: &mut Notices,
    ) -> Playthrough {
        let lost_run = step.record.lost_run();
        let revived = lost_run.filter(|_| answers.tries_again || answers.continues);
        let (mut play, resumed) =
            revived.map_or_else(|| self.starting_point(story, &step.record), |run| Playthrough::resume(story, run));
        let is_left_behind = answers.starts_over || self.jump.is_some() || (lost_run.is_some() && revived.is_none());
        if is_left_behind || resumed != Resumed::Exactly {
            profiles.saves.start_a_new_run(step);
        }
        if answers.tries_again {
            play.try_again();
        } else if answers.starts_over {
            play.restart();
        } else if let Some(id) = wording::resumed(resumed, &play) {
            notices.post(profiles.locale(), |locale| locale.text(id));
        }
        let name = answers.name.or_else(|| self.hero_name.clone()).or_else(|| profiles.player().map(str::to_owned));
        if let Some(name) = name.filter(|_| !play.has_history()) {
            play.set_player_name(&name);
        }
        self.jump = None;
        self.seed = self.seed.wrapping_add(1);
        play.dice_mut().load(self.loaded_faces.drain(..));
        play
    }

    /// A seed that differs each time, and follows from the launcher's own without changing any dice.
    pub fn next_seed(&mut self) -> u64 {
        self.seeds_given += 1;
        self.seed.wrapping_add(self.seeds_given)
    }
}

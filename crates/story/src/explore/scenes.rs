use std::collections::HashMap;

use super::{Open, Position, Sampler};
use crate::format::Run;
use crate::phrasebook::English;
use crate::scene::Outcome;
use crate::{Dice, Scene, Story};

/// Samples a format that has no explorer of its own, through its scenes. It is slow, but needs nothing of the format.
pub(crate) struct SceneSampler {
    story: Story,
    pages: HashMap<String, usize>,
    run: Box<dyn Run>,
    scene: Scene,
}

impl SceneSampler {
    pub fn new(story: &Story) -> Self {
        let run = story.format.clone().start();
        Self {
            story: story.clone(),
            pages: story.page_ids().iter().cloned().zip(0..).collect(),
            scene: run.scene(&English),
            run,
        }
    }
}

impl Sampler for SceneSampler {
    fn restart(&mut self) {
        self.run = self.story.format.clone().start();
        self.scene = self.run.scene(&English);
    }

    fn page(&self) -> usize {
        self.pages.get(&self.scene.id).copied().unwrap_or(0)
    }

    fn position(&self) -> Position {
        let open = self.scene.options.iter().enumerate().filter(|(_, option)| option.enabled);
        match self.scene.outcome {
            Some(Outcome::Death) => Position::Death,
            Some(_) => Position::Ending,
            None if self.scene.challenge.is_some() => Position::Rolling,
            None => Position::Choosing(open.map(|(option, _)| Open { link: option, option }).collect()),
        }
    }

    fn choose(&mut self, open: Open, dice: &mut Dice) {
        if self.run.choose(open.option, dice).is_ok() {
            self.scene = self.run.scene(&English);
        }
    }

    fn roll(&mut self, dice: &mut Dice) {
        if self.run.roll(dice, &English).is_ok() {
            self.scene = self.run.scene(&English);
        }
    }
}

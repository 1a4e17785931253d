use crate::elements::{Component, Face};
use crate::format::Run;
use crate::formats::SavedState;
use crate::limits::{NAME_CHARACTERS, PRESSES};
use crate::phrasebook::{English, Phrasebook, phrase};
use crate::save::{Extras, History, Step};
use crate::scene::{Against, Outcome, SceneOption, Throw};
use crate::text::one_line;
use crate::{Dice, Save, Scene, SecondChance, StepError, Story};

/// What taking an option did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// The story went on.
    Onward,
    /// Stats, items and flags started afresh.
    Restarted,
    /// The last step was taken back.
    Back,
}

/// Where a save picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Resumed {
    /// Play resumed exactly where it left off.
    Exactly,
    /// The saved page is gone. Play resumed on the last visited page that remains, or where that page was opened from.
    Earlier,
    /// Play resumed on the saved page, but the story no longer has an item, a stat or a flag that the player had.
    WithoutSomething,
    /// Every visited page is gone, so play resumed at the start.
    Afresh,
}

/// A page that was read, and how it was left.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Visit {
    /// The page as it was then.
    pub scene: Scene,
    /// The option's label, or how the roll went.
    pub taken: String,
}

/// A way out of a scene with nothing open, listed after the scene's own options.
#[derive(Clone, Copy)]
enum Escape {
    GoBack,
    StartOver,
    PlayAgain,
}

/// One player's way through a story: its state, its dice and its history.
pub struct Playthrough {
    story: Story,
    run: Box<dyn Run>,
    dice: Dice,
    history: History,
    player_name: Option<String>,
    extras: Extras,
    phrasebook: &'static dyn Phrasebook,
}

impl Playthrough {
    /// Starts on the first page.
    pub fn new(story: &Story, dice: Dice) -> Self {
        Self {
            story: story.clone(),
            run: story.format.clone().start(),
            dice,
            history: History::default(),
            player_name: None,
            extras: Extras::default(),
            phrasebook: &English,
        }
    }

    /// Starts on the page with this id, if there is one, as an author does to try it.
    pub fn on_page(story: &Story, page: &str, dice: Dice) -> Option<Self> {
        Some(Self { run: story.format.clone().start_on(page)?, ..Self::new(story, dice) })
    }

    /// Picks up a save, even if the story has been edited since.
    pub fn resume(story: &Story, save: &Save) -> (Self, Resumed) {
        let mut play = Self { history: save.history.clone(), ..Self::new(story, save.dice.clone()) };
        play.set_player_name(save.player_name.as_deref().unwrap_or_default());
        let is_restored = play.restore(&save.state);
        let resumed = if is_restored && !play.run.has_lost_its_place() {
            play.extras.presses.clone_from(&save.extras.presses);
            let is_known = |unknown: &SavedState| {
                save.extras.unknown.as_ref().is_some_and(|earlier| unknown.difference(earlier).is_none())
            };
            if play.extras.unknown.as_ref().is_none_or(is_known) { Resumed::Exactly } else { Resumed::WithoutSomething }
        } else if is_restored || play.step_back().is_some() {
            Resumed::Earlier
        } else {
            return (play, Resumed::Afresh);
        };
        play.extras.most_health = save.extras.most_health.or_else(|| {
            play.bare_scene().status.health?;
            play.earlier_scenes().filter_map(|scene| Some(scene.status.health?.now)).max()
        });
        (play, resumed)
    }

    /// Everything needed to [`resume`](Self::resume).
    pub fn save(&self) -> Save {
        Save {
            state: self.state(),
            dice: self.dice.unloaded(),
            history: self.history.clone(),
            player_name: self.player_name.clone(),
            extras: self.extras.clone(),
        }
    }

    /// Tells the story what to call the player, from now on and after a restart. A blank name changes nothing.
    pub fn set_player_name(&mut self, name: &str) {
        let name: String = one_line(name).trim().chars().take(NAME_CHARACTERS).collect();
        if !name.is_empty() {
            self.run.set_player_name(&name);
            self.player_name = Some(name);
        }
    }

    #[doc(hidden)]
    pub fn set_phrasebook(&mut self, phrasebook: &'static dyn Phrasebook) {
        self.phrasebook = phrasebook;
    }

    /// The story being played.
    pub fn story(&self) -> &Story {
        &self.story
    }

    /// The dice, to [load](Dice::load) them.
    pub fn dice_mut(&mut self) -> &mut Dice {
        &mut self.dice
    }

    /// What the player sees now. It has a challenge or an open option, unless it waits for an element.
    pub fn scene(&self) -> Scene {
        let mut scene = self.run.scene(self.phrasebook);
        let escapes = self.escapes(&scene).iter().map(|escape| match escape {
            Escape::GoBack => SceneOption::open(&phrase!(self.phrasebook, "story-go-back", "Go back")),
            Escape::StartOver => SceneOption::restarting(&phrase!(self.phrasebook, "start-over", "Start over")),
            Escape::PlayAgain => SceneOption::restarting(&phrase!(self.phrasebook, "story-play-again", "Play again")),
        });
        scene.options.extend(escapes);
        scene
    }

    /// The [`scene`](Self::scene) without its interactive elements, and without the options that the runtime adds to a
    /// dead end. That is enough to fetch its media before it is shown.
    pub fn bare_scene(&self) -> Scene {
        self.run.bare_scene(self.phrasebook)
    }

    /// The [bare scene](Self::bare_scene) that an option leads to, with nothing changed. `None` if the option
    /// is locked or is not the story's own, or if this scene runs an interactive element.
    pub fn scene_after(&self, option: usize) -> Option<Scene> {
        let mut run = self.story.format.clone().restore(&self.run.save()).filter(|run| !run.runs_code())?;
        run.choose(option, &mut self.dice.clone()).ok()?;
        Some(run.bare_scene(self.phrasebook))
    }

    /// Takes the option at this index of [`Scene::options`].
    pub fn choose(&mut self, option: usize) -> Result<Turn, StepError> {
        let mut scene = self.run.scene(self.phrasebook);
        if let Some(escape) = option.checked_sub(scene.options.len()) {
            return Ok(match self.escapes(&scene).get(escape).ok_or(StepError::NoSuchOption)? {
                // The dice are not wound back: the same throw would lead to the same dead end.
                Escape::GoBack if self.go_back_before_the_loss() || self.step_back().is_some() => Turn::Back,
                Escape::GoBack | Escape::StartOver | Escape::PlayAgain => {
                    self.restart();
                    Turn::Restarted
                }
            });
        }
        let state = self.state();
        let taken = self.run.true_label(option).unwrap_or_else(|| scene.options.swap_remove(option).text);
        let mut dice = self.dice.clone();
        let turn = self.run.choose(option, &mut dice)?;
        match turn {
            Turn::Restarted => self.forget_the_run(),
            _ => self.remember(state, &scene, taken),
        }
        self.dice = dice;
        Ok(turn)
    }

    /// Returns this scene's interactive elements, each with its number, for the host to run asynchronously.
    ///
    /// Call it after every step, and pass each element's first face to [`show_element`](Self::show_element). Until then
    /// the element holds its place in the text, and the options that depend on it are locked.
    pub fn start_elements(&mut self) -> Vec<(usize, Component)> {
        self.run.start_elements()
    }

    /// If this option is an open control of an element, gives the element's number and its own index of the control.
    /// Press that, in place of calling [`choose`](Self::choose), and pass the face to [`show_element`](Self::show_element).
    pub fn press_element(&mut self, option: usize) -> Option<(usize, usize)> {
        let press = self.run.press_element(option)?;
        if self.extras.presses.len() < PRESSES {
            self.extras.presses.push(press);
        }
        Some(press)
    }

    /// What [`press_element`](Self::press_element) has given on this page, even before a save. An element is
    /// deterministic, so making the same presses again once it has started brings it back to where it was.
    pub fn element_presses(&self) -> &[(usize, usize)] {
        &self.extras.presses
    }

    /// Sets what an element shows now. An error tells the player why the element has stopped.
    pub fn show_element(&mut self, element: usize, face: Result<Face, String>) {
        self.run.show_element(element, face);
    }

    /// Throws the dice for the scene's challenge, and moves on to the scene that follows from it.
    pub fn roll(&mut self) -> Result<Throw, StepError> {
        let state = self.state();
        let mut dice = self.dice.clone();
        let scene = self.run.scene(self.phrasebook);
        let is_opposed = scene.challenge.as_ref().is_some_and(|roll| matches!(roll.against, Against::Opponent(_)));
        let throw = self.run.roll(&mut dice, self.phrasebook)?;
        let taken = throw_in_words(&throw, is_opposed, self.phrasebook);
        self.remember(state, &scene, taken);
        self.dice = dice;
        Ok(throw)
    }

    /// Starts again on the first page. The dice go on from where they are.
    pub fn restart(&mut self) {
        self.run = self.story.format.clone().start();
        if let Some(name) = &self.player_name {
            self.run.set_player_name(name);
        }
        self.forget_the_run();
    }

    /// The most health that the player had on any earlier page of this run, if the story has health.
    pub fn most_health(&self) -> Option<i32> {
        self.extras.most_health
    }

    /// How many steps ago the player had none of the things that the story has [since lost](Resumed::WithoutSomething).
    /// It is `None` if the story has lost nothing, or if the history has no such page.
    pub fn steps_since_the_loss(&self) -> Option<usize> {
        self.extras.unknown.as_ref()?;
        let restore = |Step { state, .. }| Some((self.story.format.clone().restore(&state)?, state));
        let mut earlier = self.history.newest_first().filter_map(restore);
        Some(1 + earlier.position(|(run, state)| state.difference(&run.save()).is_none())?)
    }

    /// Goes back [that many steps](Self::steps_since_the_loss), and says whether it could.
    pub fn go_back_before_the_loss(&mut self) -> bool {
        self.steps_since_the_loss().is_some_and(|steps| (0..steps).all(|_| self.step_back().is_some()))
    }

    /// Takes the last step back, and the dice with it, so that a throw comes out the same again.
    /// Returns false if there was no step to take back.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.step_back() else { return false };
        self.dice.rewind_to(&step.dice);
        true
    }

    /// Whether any step has been taken.
    pub fn has_history(&self) -> bool {
        !self.history.is_empty()
    }

    /// The last [`HISTORY`](crate::limits::HISTORY) pages before this one, oldest first.
    pub fn history(&self) -> Vec<Visit> {
        let visit = |Step { state, taken, .. }| {
            Some(Visit { scene: self.story.format.clone().restore(&state)?.bare_scene(self.phrasebook), taken })
        };
        let mut visits: Vec<_> = self.history.newest_first().filter_map(visit).collect();
        visits.reverse();
        visits
    }

    /// The [bare scene](Self::bare_scene) of each page before this one, newest first. Each is built only when it is asked for.
    pub fn earlier_scenes(&self) -> impl Iterator<Item = Scene> {
        self.earlier_runs().map(|run| run.bare_scene(self.phrasebook))
    }

    /// Where a player who has died can [try again](Self::try_again) from: the last sanctuary, or else a few choices back.
    pub fn second_chance(&self) -> Option<SecondChance> {
        let is_dead = self.bare_scene().outcome == Some(Outcome::Death);
        is_dead.then(|| SecondChance::among(self.earlier_runs(), self.phrasebook)).flatten()
    }

    /// Goes back to the [second chance](Self::second_chance), and says whether there was one. The dice go on from where
    /// they are, so the throws that follow are fresh.
    pub fn try_again(&mut self) -> bool {
        self.second_chance().is_some_and(|chance| (0..chance.steps_back).all(|_| self.step_back().is_some()))
    }

    fn earlier_runs(&self) -> impl Iterator<Item = Box<dyn Run>> {
        self.history.newest_first().filter_map(|step| self.story.format.clone().restore(&step.state))
    }

    fn escapes(&self, scene: &Scene) -> &'static [Escape] {
        match scene.outcome {
            _ if scene.challenge.is_some() || scene.options.iter().any(|option| option.enabled) => &[],
            _ if self.run.awaits_elements() => &[],
            // The run is closed, so there is no going back.
            Some(_) => &[Escape::PlayAgain],
            None if self.has_history() => &[Escape::GoBack, Escape::StartOver],
            None => &[Escape::StartOver],
        }
    }

    /// Returns to the last visited page that the story still has.
    fn step_back(&mut self) -> Option<Step> {
        while let Some(step) = self.history.pop() {
            if self.restore(&step.state) {
                return Some(step);
            }
        }
        None
    }

    /// Says whether the story still has the state's page.
    fn restore(&mut self, state: &SavedState) -> bool {
        let Some(run) = self.story.format.clone().restore(state) else { return false };
        self.extras.unknown = state.difference(&run.save());
        self.extras.presses.clear();
        self.run = run;
        true
    }

    fn state(&self) -> SavedState {
        let mut state = self.run.save();
        if let Some(unknown) = &self.extras.unknown {
            state.extend(unknown);
        }
        state
    }

    /// Adds a step to the history, given the state and the scene before it.
    fn remember(&mut self, state: SavedState, scene: &Scene, taken: String) {
        self.history.push(Step { state, dice: self.dice.unloaded(), taken });
        self.extras.most_health = self.extras.most_health.max(scene.status.health.map(|health| health.now));
        self.extras.presses.clear();
    }

    fn forget_the_run(&mut self) {
        self.history = History::default();
        self.extras = Extras::default();
    }
}

fn throw_in_words(throw: &Throw, is_opposed: bool, phrasebook: &dyn Phrasebook) -> String {
    let verdict = throw.verdict.clone().unwrap_or_else(|| match throw.success {
        true => phrase!(phrasebook, "story-succeeded", "success"),
        false => phrase!(phrasebook, "story-failed", "failure"),
    });
    match &throw.faces[..] {
        [own, other] if is_opposed => phrase!(
            phrasebook,
            "story-rolled-against",
            "Rolled {own} against {other}: {verdict}",
            own = own,
            other = other,
            verdict = verdict,
        ),
        faces => {
            let and = format!(" {} ", phrase!(phrasebook, "story-and", "and"));
            let faces = faces.iter().map(u32::to_string).collect::<Vec<_>>().join(&and);
            phrase!(phrasebook, "story-rolled", "Rolled {faces}: {verdict}", faces = faces, verdict = verdict)
        }
    }
}

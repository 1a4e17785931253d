//! One game being played: choices, throws, and the page turns and sounds that follow from them.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use dm_story::elements::Face;
use dm_story::scene::{Light, LightColor, Status, Throw};
use dm_story::{Playthrough, Resumed, Scene, StepError, Turn};

use super::action::{Action, GameAction};
use super::context::Context;
use super::elements::{Asked, ElementJobs};
use super::finale::Finale;
use super::illustration::picture_of_the_fight;
use super::open_game::OpenGame;
use super::output::{Output, Passage};
use super::page::{Page, PageAction};
use super::popups::Popups;
use super::profiles::SaveClient;
use super::route::MenuKind;
use super::throwing::Throwing;
use crate::base::{Asset, JobId, Layer, Sound, SoundCommand};
use crate::cartridge::{Cartridge, Cue, MediaKind};
use crate::messages::Outbox;
use crate::saves::Step;
use crate::view::SLOTS;
use crate::wording;

pub(super) struct Session {
    pub game: OpenGame,
    /// While a throw shows, this is already on the page after it.
    pub play: Playthrough,
    pub page: Page,
    pub elements: ElementJobs,
    pub popups: Popups,
    /// Why the last throw could not be made, which only a loaded face can cause.
    pub refused_throw: Option<StepError>,
    /// The most that the player has had in this run, which fills the gauge.
    pub most_health: i32,
    pub is_unsaved: bool,
    /// At bedtime the story has gone on by itself, and the save has stayed where the child last pressed a button.
    is_ahead_of_its_save: bool,
    /// The run as it was before this bedtime has been set aside.
    pub has_kept_the_evening: bool,
    /// This page came of a choice that the story made by itself, and its own options have not been named yet.
    pub can_take_back: bool,
    /// When the child last pressed a button at bedtime.
    pub pressed_at: Option<Duration>,
    /// The store sets the run before it aside.
    is_a_new_run: bool,
    /// The run as it was last stored.
    step: Step,
    endings_found: BTreeSet<String>,
    /// The background loop that is playing.
    music: Option<Asset>,
}

impl Session {
    pub fn new(game: OpenGame, play: Playthrough, step: Step, context: &Context, output: &mut Output) -> Self {
        let mut session = Self {
            page: Page::new(Default::default(), None, &game.cartridge, 0),
            game,
            play,
            elements: ElementJobs::default(),
            popups: Popups::default(),
            refused_throw: None,
            most_health: 0,
            is_unsaved: false,
            is_ahead_of_its_save: false,
            has_kept_the_evening: false,
            can_take_back: false,
            pressed_at: None,
            is_a_new_run: false,
            endings_found: step.record.endings.clone(),
            step,
            music: None,
        };
        session.turn_page(None, context, output);
        session
    }

    /// Does what Action does here. This and the next two return whatever is left for the console to do.
    pub fn act(&mut self, context: &Context, output: &mut Output) -> Option<Action> {
        match self.page.action() {
            PageAction::DismissResult | PageAction::Roll | PageAction::Continue => {
                return self.pick(0, context, output);
            }
            PageAction::MoreText | PageAction::ShowClosingCard => {
                self.page.read_on(context.now);
                output.transition.begin(context.animates(), context.now);
            }
            PageAction::MoreOptions => self.page.show_more_options(),
            PageAction::Pause => output.voice.pause(),
            PageAction::GoOn => output.voice.go_on(),
            PageAction::Again => self.read_again(context, output),
            PageAction::Menu => return Some(MenuKind::Main.into()),
        }
        None
    }

    /// Takes the option on one of the three choice buttons. Until the options show, each reads on; none of them rolls.
    pub fn press_choice(&mut self, slot: usize, context: &Context, output: &mut Output) -> Option<Action> {
        match self.page.action() {
            PageAction::DismissResult => self.act(context, output),
            PageAction::MoreText if !self.page.keeps_its_options => self.act(context, output),
            PageAction::Roll | PageAction::ShowClosingCard => {
                output.voice.repeat_the_options(context.is_by_ear(), &mut output.outbox);
                None
            }
            _ => self.pick(self.page.option_page * SLOTS + slot, context, output),
        }
    }

    /// Dismisses the result, rolls, or takes this option, whichever the page offers.
    pub fn pick(&mut self, option: usize, context: &Context, output: &mut Output) -> Option<Action> {
        match &self.page.throwing {
            Some(throwing) if !throwing.is_revealed => {}
            Some(throwing) => self.turn_page(Some(&throwing.throw.clone().status), context, output),
            None if self.page.scene.challenge.is_some() => self.throw(context, output),
            None => match self.page.added_option(option) {
                None => self.choose(option, context, output),
                added => return added,
            },
        }
        None
    }

    /// Notes that the child is awake. Says whether that has taken back a choice which the story made for them.
    pub fn note_a_press(&mut self, context: &Context, output: &mut Output) -> bool {
        if std::mem::take(&mut self.is_ahead_of_its_save) {
            self.is_unsaved = true;
            // The press may be a sleeper's elbow, so the place where the child was awake can be brought back.
            self.is_a_new_run |= !std::mem::replace(&mut self.has_kept_the_evening, true);
        }
        self.pressed_at = context.bedtime.map(|_| context.now);
        let takes_back = self.can_take_back;
        if takes_back {
            self.perform(&GameAction::Undo, context, output);
            // The page has just been heard, so only its options are said again.
            output.voice.turn_page(None, context.now, &mut output.outbox);
            self.page.is_heard = true;
        }
        takes_back
    }

    /// Keeps the last step out of the save, since the child may have slept through it.
    pub fn leave_unsaved(&mut self) {
        self.is_ahead_of_its_save |= std::mem::take(&mut self.is_unsaved);
    }

    pub fn narration(&self) -> Option<Asset> {
        self.game.cartridge.find(&self.page.scene.media.narration, MediaKind::Sound)
    }

    /// Gives the verdict once its time has come. A story that tells the verdict itself goes straight on to that page.
    pub fn advance_the_throw(&mut self, context: &Context, output: &mut Output) {
        let is_verdict_due = |throwing: &mut Throwing| throwing.advance(context).then(|| throwing.throw.clone());
        let Some(throw) = self.page.throwing.as_mut().and_then(is_verdict_due) else { return };
        if let Some(challenge) = self.page.scene.challenge.clone().filter(|_| throw.verdict.is_some()) {
            self.turn_page(Some(&throw.status), context, output);
            self.page.told_throw = Some((Arc::new(challenge), throw.clone()));
        } else {
            self.popups.announce(context.locale(), &self.game, &self.page.scene.status, &throw.status, context.now);
        }
        if context.bedtime.is_none() {
            output.lights.flash(verdict_color(&throw), context.now);
        }
        self.cue(if throw.success { Cue::Hit } else { Cue::Miss }, output);
    }

    /// The light agrees with a verdict for as long as that shows.
    pub fn light(&self) -> Light {
        self.revealed_throw().map_or(self.page.scene.light, |throw| Light::solid(verdict_color(throw)))
    }

    pub fn element_answered(&mut self, job: JobId, face: Result<Face, String>, context: &Context, output: &mut Output) {
        let is_untouched = self.page.text_screen == 0 && self.page.adjustment.is_none();
        match self.elements.answer(job, face, &mut self.play, &mut output.outbox) {
            Some(Asked::Start) if is_untouched => self.lay_page(self.page.turn, context),
            Some(_) => self.adjust_page(context),
            None => {}
        }
    }

    pub fn perform(&mut self, action: &GameAction, context: &Context, output: &mut Output) {
        match action {
            GameAction::Continue | GameAction::AcceptWarnings | GameAction::GiveName(_) => return,
            GameAction::ReadAgain => return self.read_again(context, output),
            GameAction::Undo => _ = self.play.undo(),
            GameAction::TryAgain => _ = self.play.try_again(),
            GameAction::GoBackBeforeTheLoss => {
                self.play.go_back_before_the_loss();
                self.is_a_new_run = true;
            }
            GameAction::StartOver => {
                self.play.restart();
                self.is_a_new_run = true;
            }
        }
        self.is_unsaved = true;
        self.turn_page(None, context, output);
    }

    /// Sends any step that has been taken since the last call.
    pub fn save(&mut self, saves: &mut SaveClient) {
        if std::mem::take(&mut self.is_a_new_run) {
            saves.start_a_new_run(&mut self.step);
        }
        if std::mem::take(&mut self.is_unsaved) {
            saves.put(&mut self.step, &self.play);
        }
    }

    /// Takes up the author's edits without losing the player's place.
    pub fn reload(&mut self, cartridge: Arc<Cartridge>, context: &Context, output: &mut Output) {
        let (play, resumed) = Playthrough::resume(&cartridge.story, &self.play.save());
        if let Some(id) = wording::resumed(resumed, &play) {
            output.notices.post(context.locale(), |locale| locale.text(id));
        }
        if resumed != Resumed::Exactly {
            self.is_a_new_run = true;
        }
        self.step.record.game = cartridge.key.clone();
        self.game.reload(cartridge, context, &mut output.outbox);
        self.play = play;
        self.turn_page(None, context, output);
    }

    /// Goes to a page that an author wants to try. The run before it is kept.
    pub fn jump(&mut self, play: Playthrough, context: &Context, output: &mut Output) {
        self.is_a_new_run = true;
        self.play = play;
        self.turn_page(None, context, output);
    }

    /// Shows and plays the page from its start, with its elements as they are.
    fn read_again(&mut self, context: &Context, output: &mut Output) {
        self.lay_page(self.page.turn + 1, context);
        output.transition.begin(context.animates(), context.now);
        output.lights.stop_flash();
        self.popups.clear();
        let scene = &self.page.scene;
        let cartridge = &self.game.cartridge;
        let language = context.profiles.language_of(cartridge);
        let recording = self.narration().filter(|_| context.capabilities.sound);
        let narration =
            recording.map(|clip| Passage { recording: Some(clip), ..Passage::new(&scene.text(), &language) });
        output.voice.turn_page(narration, context.now, &mut output.outbox);
        let effect = cartridge.find(&scene.media.effect, MediaKind::Sound).map(|clip| Sound::once(Layer::Effect, clip));
        output.outbox.sound(effect.map_or(SoundCommand::Stop(Layer::Effect), SoundCommand::Start));
        self.set_background(cartridge.background(scene, &context.profiles.language()), &mut output.outbox);
    }

    /// Takes up a change of the console's language, or of whether the game is played by ear. A throw that is showing stays as it is.
    pub fn reword(&mut self, context: &Context) {
        if self.page.throwing.is_none() {
            self.page.finale = None;
            self.lay_page(self.page.turn, context);
        }
    }

    /// Stops all that the game has running.
    pub fn close(mut self, context: &Context, output: &mut Output) {
        output.voice.turn_page(None, context.now, &mut output.outbox);
        output.outbox.sound(SoundCommand::Stop(Layer::Effect));
        self.set_background(None, &mut output.outbox);
        self.elements.stop(&mut output.outbox);
        output.lights.stop_flash();
    }

    /// The stats and items as the player has been told them.
    pub fn status(&self) -> &Status {
        self.revealed_throw().map_or(&self.page.scene.status, |throw| &throw.status)
    }

    pub fn is_animating(&self, now: Duration) -> bool {
        let is_thrown = self.page.throwing.as_ref().is_some_and(|throwing| throwing.is_moving(now));
        is_thrown || self.page.is_typing() || self.popups.are_pending(now)
    }

    fn revealed_throw(&self) -> Option<&Throw> {
        Some(&self.page.throwing.as_ref().filter(|throwing| throwing.is_revealed)?.throw)
    }

    /// A locked option, or a button with none, only has the options said again.
    fn choose(&mut self, option: usize, context: &Context, output: &mut Output) {
        if !self.page.scene.options.get(option).is_some_and(|option| option.enabled) {
            return output.voice.repeat_the_options(context.is_by_ear(), &mut output.outbox);
        }
        if self.elements.press(option, &mut self.play, context.now, &mut output.outbox) {
            self.is_unsaved = true;
            return self.adjust_page(context);
        }
        let before = self.page.scene.clone();
        match self.play.choose(option) {
            Ok(Turn::Restarted) => {
                self.turn_page(None, context, output);
                self.is_a_new_run = true;
                self.is_unsaved = true;
            }
            Ok(turn) => {
                self.turn_page((turn == Turn::Onward).then_some(&before.status), context, output);
                self.is_unsaved = true;
            }
            Err(refusal @ StepError::NoSuchFace { .. }) => self.refused_throw = Some(refusal),
            Err(_) => {}
        }
    }

    /// The throw is decided and stored now, and revealed later.
    fn throw(&mut self, context: &Context, output: &mut Output) {
        let Some(challenge) = &self.page.scene.challenge else { return };
        match self.play.roll() {
            Ok(throw) => self.page.throwing = Some(Throwing::new(throw, challenge, context)),
            Err(refusal) => return self.refused_throw = Some(refusal),
        }
        self.is_unsaved = true;
        if context.reads_aloud() {
            output.voice.turn_page(None, context.now, &mut output.outbox);
        }
        self.cue(Cue::Throw, output);
    }

    /// Shows the scene that a step has led to, with pop-ups for what has changed since `before`.
    fn turn_page(&mut self, before: Option<&Status>, context: &Context, output: &mut Output) {
        self.elements.restart(&mut self.play, context.now, &mut output.outbox);
        self.page.finale = None;
        self.can_take_back = false;
        self.read_again(context, output);
        if context.is_listener() && before.is_some() {
            output.transition.guard_for_a_child(context.now);
        }
        if let Some(before) = before.filter(|_| context.bedtime.is_none()) {
            self.popups.announce(
                context.locale(),
                &self.game,
                before,
                &self.page.scene.status,
                output.transition.fade_end().unwrap_or(context.now),
            );
        }
    }

    fn lay_page(&mut self, turn: u64, context: &Context) {
        self.play.set_phrasebook(context.locale().phrasebook());
        let mut scene = self.scene(context);
        let found = &mut self.endings_found;
        // An ending that is read again keeps its card, which may say that it is new.
        let finale = self.page.finale.take().or_else(|| Finale::of(&self.play, &scene, found, context));
        if let Some(finale) = &finale {
            finale.tell_restarts_apart(context.locale(), &mut scene);
        }
        self.most_health = self.play.most_health().max(scene.status.health.map(|health| health.now)).unwrap_or(0);
        self.page = Page::new(scene, finale, &self.game.cartridge, turn);
        if self.page.picture.is_none() {
            self.page.picture = picture_of_the_fight(&self.play, &self.page.scene, &self.game.cartridge);
        }
        self.page.retype(&self.game.cartridge, context);
        self.page.show_text_screen(0, context.now);
    }

    fn scene(&self, context: &Context) -> Scene {
        let mut scene = self.play.scene();
        if context.is_listener() {
            let has_a_second_chance = context.settings().second_chances && self.play.second_chance().is_some();
            lock_restarts(&mut scene, has_a_second_chance);
        }
        scene
    }

    fn adjust_page(&mut self, context: &Context) {
        self.page.adjust(self.scene(context));
        self.page.retype(&self.game.cartridge, context);
    }

    fn set_background(&mut self, sound: Option<Sound>, outbox: &mut Outbox) {
        let looped = sound.as_ref().filter(|sound| sound.looped).map(|sound| sound.clip.clone());
        if looped.is_none() || looped != self.music {
            outbox.sound(sound.map_or(SoundCommand::Stop(Layer::Background), SoundCommand::Start));
        }
        self.music = looped;
    }

    fn cue(&self, cue: Cue, output: &mut Output) {
        if let Some(sound) = self.game.cartridge.soundtrack.cue(cue) {
            output.outbox.sound(SoundCommand::Start(sound));
        }
    }
}

/// Locks each option that would throw a run away, unless there is no other way on.
fn lock_restarts(scene: &mut Scene, has_a_second_chance: bool) {
    let goes_on = !scene.closes_run() && scene.options.iter().any(|option| option.enabled && !option.restarts);
    if goes_on || has_a_second_chance {
        for option in scene.options.iter_mut().filter(|option| option.restarts) {
            option.enabled = false;
        }
    }
}

fn verdict_color(throw: &Throw) -> LightColor {
    if throw.success { LightColor::Green } else { LightColor::Orange }
}

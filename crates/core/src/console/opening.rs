//! From picking a game to its first page: the logo, the save, Continue or Start over, any warnings, and a name.

use std::time::Duration;

use dm_story::{Playthrough, SecondChance};

use super::action::GameAction;
use super::context::Context;
use super::illustration::picture_of;
use super::launcher::{Answers, Launcher};
use super::open_game::OpenGame;
use super::output::{Notices, Output};
use super::route::MenuKind;
use super::session::Session;
use crate::base::Asset;
use crate::saves::{Caveat, Opened, Record, Request, Step};
use crate::view::Framing;
use crate::wording;

const LOGO: Duration = Duration::from_secs(2);
/// A slow stick delays the game's own typeface and bezel, but not the game.
const PATIENCE_FOR_THEME: Duration = Duration::from_secs(4);

pub(super) struct Opening {
    pub game: OpenGame,
    /// The picture of the page that it is likely to open on.
    pub first_picture: Option<(Asset, Framing)>,
    answers: Answers,
    logo_until: Duration,
    waits_for_theme_until: Duration,
    /// The number of the request for the save.
    save_request: u64,
    /// `None` until the save has come, or the disk has been given up on.
    step: Option<Step>,
    caveat: Option<Caveat>,
    /// Where the player may try again from, if their last run ended in a death.
    pub second_chance: Option<SecondChance>,
}

impl Opening {
    /// Asks for the player's save, or for the run of theirs that is to be brought back.
    pub fn new(game: OpenGame, shows_logo: bool, bring_back: Option<String>, context: &mut Context) -> Self {
        let answers = Answers { continues: bring_back.is_some(), ..Answers::default() };
        let request = Request::Open {
            player: context.profiles.player().map(str::to_owned),
            game: game.cartridge.key.clone(),
            bring_back,
        };
        Self {
            game,
            first_picture: None,
            answers,
            logo_until: context.now + if shows_logo { LOGO } else { Duration::ZERO },
            waits_for_theme_until: context.now + PATIENCE_FOR_THEME,
            save_request: context.profiles.saves.send(request),
            step: None,
            caveat: None,
            second_chance: None,
        }
    }

    /// After an answer, the next question is asked or the game begins.
    pub fn answer(&mut self, action: GameAction) {
        match action {
            GameAction::Continue => self.answers.continues = true,
            GameAction::AcceptWarnings => self.answers.accepts_warnings = true,
            GameAction::GiveName(name) => self.answers.name = Some(name),
            GameAction::StartOver => self.answers.starts_over = true,
            GameAction::TryAgain => self.answers.tries_again = true,
            GameAction::ReadAgain | GameAction::Undo | GameAction::GoBackBeforeTheLoss => {}
        }
    }

    pub fn record(&self) -> Option<&Record> {
        Some(&self.step.as_ref()?.record)
    }

    pub fn take_save(&mut self, number: u64, opened: Opened, launcher: &Launcher, context: &mut Context) {
        if number == self.save_request {
            let cartridge = &self.game.cartridge;
            self.caveat = opened.caveat;
            let player = context.profiles.player().map(str::to_owned);
            let record =
                &self.step.insert(context.profiles.saves.begin(player.as_deref(), &cartridge.key, opened)).record;
            self.first_picture =
                picture_of(&launcher.starting_point(&cartridge.story, record).0.bare_scene(), cartridge);
            let lost_run = record.lost_run().filter(|_| context.settings().second_chances);
            self.second_chance = lost_run.and_then(|run| Playthrough::resume(&cartridge.story, run).0.second_chance());
            // A question shows the cover itself. After a logo it would change what the buttons do, on a timer.
            if self.question(context).is_some() {
                self.logo_until = context.now;
            }
        }
    }

    /// If the save does come before the game begins, it is still taken.
    pub fn go_without_the_save(&mut self, launcher: &Launcher, context: &mut Context) {
        if self.step.is_none() {
            self.take_save(self.save_request, Opened::default(), launcher, context);
        }
    }

    pub fn skip_logo(&mut self, now: Duration) {
        // A second press means that the player is done with waiting for the stick, too.
        if now >= self.logo_until {
            self.waits_for_theme_until = now;
        }
        self.logo_until = now;
    }

    pub fn deadline(&self) -> Duration {
        self.logo_until.max(if self.game.awaits_its_theme() { self.waits_for_theme_until } else { Duration::ZERO })
    }

    /// Whether the logo is over and the save has come. The first time that it has, this says what was amiss with it.
    pub fn is_ready(&mut self, context: &Context, notices: &mut Notices) -> bool {
        let is_ready = self.step.is_some() && context.now >= self.deadline();
        if let Some(caveat) = self.caveat.take_if(|_| is_ready) {
            notices.post(context.locale(), |locale| wording::caveat(locale, caveat));
        }
        is_ready
    }

    /// What the player has yet to be asked.
    pub fn question(&self, context: &Context) -> Option<MenuKind> {
        let story = &self.game.cartridge.story;
        let answers = &self.answers;
        let knows_the_name =
            answers.name.is_some() || (story.takes_known_name() && context.profiles.player().is_some());
        let has_warnings_to_accept = !story.content_warnings().is_empty() && !answers.accepts_warnings;
        if answers.continues || answers.tries_again {
            None
        } else if context.is_listener() {
            // A listener's story goes on from where it was, so that no press can start it over.
            let is_new = !self.record()?.underway && self.second_chance.is_none();
            (is_new && has_warnings_to_accept).then_some(MenuKind::Warnings)
        } else if self.second_chance.is_some() && !answers.starts_over {
            Some(MenuKind::TryAgainOrStartOver)
        } else if self.record()?.underway && !answers.starts_over {
            Some(MenuKind::ContinueOrStartOver)
        } else if has_warnings_to_accept {
            Some(MenuKind::Warnings)
        } else {
            (story.name_prompt().is_some() && !knows_the_name).then_some(MenuKind::NamePrompt)
        }
    }

    /// Goes to the saved page, or to the first. Gives `None` while the save has not come.
    pub fn begin(&mut self, launcher: &mut Launcher, context: &mut Context, output: &mut Output) -> Option<Session> {
        let mut step = self.step.take()?;
        let mut answers = std::mem::take(&mut self.answers);
        answers.tries_again |= context.is_listener() && self.second_chance.is_some() && !answers.continues;
        let has_moved = answers.starts_over || answers.tries_again;
        let play =
            launcher.start(&self.game.cartridge.story, &mut step, answers, &mut context.profiles, &mut output.notices);
        let mut session = Session::new(self.game.clone(), play, step, context, output);
        session.is_unsaved = has_moved;
        Some(session)
    }
}

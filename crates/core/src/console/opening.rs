//! From picking a game to its first page: the logo, the save, Continue or Start over, any warnings, and a name.

use std::time::Duration;

use dm_story::{Playthrough, SecondChance};

use super::activity::OpenGame;
use super::launcher::Launcher;
use super::menu::MenuKind;
use super::prefetch::picture_of;
use super::services::Services;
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
    pub answers: Answers,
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

/// What the player has said so far, on the way into a game.
#[derive(Default)]
pub(super) struct Answers {
    pub continues: bool,
    pub tries_again: bool,
    pub starts_over: bool,
    pub accepts_warnings: bool,
    pub name: Option<String>,
}

impl Opening {
    /// Asks for the player's save, or for the run of theirs that is to be brought back.
    pub fn new(game: OpenGame, shows_logo: bool, bring_back: Option<String>, services: &mut Services) -> Self {
        let answers = Answers { continues: bring_back.is_some(), ..Answers::default() };
        let request = Request::Open {
            player: services.player().map(str::to_owned),
            game: game.cartridge.key.clone(),
            bring_back,
        };
        Self {
            game,
            first_picture: None,
            answers,
            logo_until: services.now + if shows_logo { LOGO } else { Duration::ZERO },
            waits_for_theme_until: services.now + PATIENCE_FOR_THEME,
            save_request: services.saves.send(request),
            step: None,
            caveat: None,
            second_chance: None,
        }
    }

    pub fn record(&self) -> Option<&Record> {
        Some(&self.step.as_ref()?.record)
    }

    pub fn take_save(&mut self, number: u64, opened: Opened, launcher: &Launcher, services: &mut Services) {
        if number == self.save_request {
            let cartridge = &self.game.cartridge;
            self.caveat = opened.caveat;
            let player = services.player().map(str::to_owned);
            let record = &self.step.insert(services.saves.begin(player.as_deref(), &cartridge.key, opened)).record;
            self.first_picture =
                picture_of(&launcher.starting_point(&cartridge.story, record).0.bare_scene(), cartridge);
            // A script for a terminal does not expect a question after a death.
            let is_offered = services.settings().second_chances && !services.host.is_terminal();
            let lost_run = record.lost_run().filter(|_| is_offered);
            self.second_chance = lost_run.and_then(|run| Playthrough::resume(&cartridge.story, run).0.second_chance());
            // A question shows the cover itself. After a logo it would change what the buttons do, on a timer.
            if self.question(services).is_some() {
                self.logo_until = services.now;
            }
        }
    }

    /// If the save does come before the game begins, it is still taken.
    pub fn go_without_the_save(&mut self, launcher: &Launcher, services: &mut Services) {
        if self.step.is_none() {
            self.take_save(self.save_request, Opened::default(), launcher, services);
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
    pub fn is_ready(&mut self, services: &mut Services) -> bool {
        let is_ready = self.step.is_some() && services.now >= self.deadline();
        if let Some(caveat) = self.caveat.take_if(|_| is_ready) {
            services.notify(|locale| wording::caveat(locale, caveat));
        }
        is_ready
    }

    /// What the player has yet to be asked.
    pub fn question(&self, services: &Services) -> Option<MenuKind> {
        let story = &self.game.cartridge.story;
        let answers = &self.answers;
        let knows_the_name = answers.name.is_some() || (story.takes_known_name() && services.player().is_some());
        if answers.continues || answers.tries_again {
            None
        } else if self.second_chance.is_some() && !answers.starts_over {
            Some(MenuKind::TryAgainOrStartOver)
        } else if self.record()?.underway && !answers.starts_over {
            Some(MenuKind::ContinueOrStartOver)
        } else if !story.content_warnings().is_empty() && !answers.accepts_warnings {
            Some(MenuKind::Warnings)
        } else {
            (story.name_prompt().is_some() && !knows_the_name).then_some(MenuKind::NamePrompt)
        }
    }

    /// Goes to the saved page, or to the first. Gives `None` while the save has not come.
    pub fn begin(&mut self, launcher: &mut Launcher, services: &mut Services) -> Option<Session> {
        let mut step = self.step.take()?;
        let answers = std::mem::take(&mut self.answers);
        let has_moved = answers.starts_over || answers.tries_again;
        let play = launcher.start(&self.game.cartridge.story, &mut step, answers, services);
        let mut session = Session::new(self.game.clone(), play, step, services);
        if has_moved {
            session.store(services);
        }
        Some(session)
    }
}

//! From picking a game to its first page: the logo, Continue or Start over, any warnings, and a name.

use std::sync::Arc;
use std::time::Duration;

use dm_story::{Dice, Playthrough, Resumed, Story};

use super::foresight::picture_of;
use super::menu::MenuKind;
use super::panel::Panel;
use super::session::{Page, Session};
use super::{Command, Console, SaveTarget, Stage};
use crate::cartridge::{Asset, Cartridge, Dress, Listing};
use crate::saves::{Caveat, Opened, Request, SessionId};
use crate::wording;

const LOGO: Duration = Duration::from_secs(2);
/// A slow stick delays the game's own typeface and bezel, but not the game.
const PATIENCE_FOR_DRESS: Duration = Duration::from_secs(4);

pub(super) struct Opening {
    pub cartridge: Arc<Cartridge>,
    pub dress: Arc<Dress>,
    /// The picture of the page that it is likely to open on, and whether that fills the screen.
    pub first_picture: Option<(Asset, bool)>,
    logo_until: Duration,
    /// `None` once the dress has come.
    waits_until: Option<Duration>,
    pub answers: Answers,
    /// The number of the request for the save, until it is answered.
    save_request: Option<u64>,
    /// `None` until the save has come, or the disk is given up on.
    pub target: Option<SaveTarget>,
    caveat: Option<Caveat>,
}

/// What the player has said so far, on the way into a game.
#[derive(Default)]
pub(super) struct Answers {
    pub continues: bool,
    pub starts_over: bool,
    pub accepts_warnings: bool,
    pub name: Option<String>,
}

impl Opening {
    pub fn skip_logo(&mut self, now: Duration) {
        // A second press means that the player is done with waiting for the stick, too.
        if now >= self.logo_until {
            self.waits_until = None;
        }
        self.logo_until = now;
    }

    pub fn deadline(&self) -> Duration {
        self.waits_until.unwrap_or_default().max(self.logo_until)
    }
}

impl Console {
    /// Opens a game, or says why it will not open.
    pub(super) fn launch(&mut self, listing: &Listing) {
        let cartridge = match &listing.game {
            Ok(cartridge) => cartridge.clone(),
            Err(fault) => return self.open_panel(Panel::fault(fault)),
        };
        for warning in cartridge.story.warnings() {
            tracing::warn!("{warning}");
        }
        self.commands.push(Command::LoadDress(cartridge.clone()));
        let logo_until = self.now + if self.skips_opening { Duration::ZERO } else { LOGO };
        let (dress, waits_until) = (Arc::new(Dress::bare(&cartridge)), Some(self.now + PATIENCE_FOR_DRESS));
        self.open(cartridge, dress, logo_until, waits_until, None);
    }

    /// Opens the same game again with no logo: for another player, with other saves, or on a run that was set aside.
    pub(super) fn reopen(&mut self, bring_back: Option<SessionId>) {
        match self.cartridge().cloned() {
            Some(cartridge) => self.open(cartridge, self.dress().clone(), self.now, None, bring_back),
            None => self.show_library(),
        }
    }

    fn open(
        &mut self,
        cartridge: Arc<Cartridge>,
        dress: Arc<Dress>,
        logo_until: Duration,
        waits_until: Option<Duration>,
        bring_back: Option<SessionId>,
    ) {
        self.put_game_away();
        self.close_panels();
        self.last_activity = self.now;
        let request = Request::Open { player: self.settings.player.clone(), game: cartridge.key.clone(), bring_back };
        self.stage = Stage::Opening(Box::new(Opening {
            cartridge,
            dress,
            first_picture: None,
            logo_until,
            waits_until,
            answers: Answers { continues: bring_back.is_some(), ..Answers::default() },
            save_request: Some(self.saves.send(request)),
            target: None,
            caveat: None,
        }));
    }

    /// With no number, the disk has been given up on.
    pub(super) fn take_save(&mut self, number: Option<u64>, opened: Opened) {
        let Stage::Opening(opening) = &mut self.stage else { return };
        if opening.save_request.take_if(|awaited| number == Some(*awaited)).is_none()
            && (number.is_some() || opening.target.is_some())
        {
            return;
        }
        opening.caveat = opened.caveat;
        let (cartridge, player) = (opening.cartridge.clone(), self.settings.player.as_deref());
        let target = self.saves.begin(player, &cartridge.key, opened);
        let first_picture = picture_of(&self.playthrough(&cartridge.story, &target).0.glimpse(), &cartridge);
        if let Stage::Opening(opening) = &mut self.stage {
            (opening.target, opening.first_picture) = (Some(target), first_picture);
        }
    }

    pub(super) fn put_on(&mut self, cartridge: &Arc<Cartridge>, dress: Dress) {
        if !self.is_current(cartridge) {
            return;
        }
        match &mut self.stage {
            Stage::Opening(opening) => (opening.dress, opening.waits_until) = (Arc::new(dress), None),
            Stage::Playing(session) => session.dress = Arc::new(dress),
            Stage::Idle => {}
        }
        self.forget_measurements();
    }

    pub(super) fn finish_opening_when_ready(&mut self) {
        let Stage::Opening(opening) = &mut self.stage else { return };
        let Some(target) = opening.target.as_ref().filter(|_| self.now >= opening.deadline() && self.panels.is_empty())
        else {
            return;
        };
        let story = &opening.cartridge.story;
        if let Some(caveat) = opening.caveat.take() {
            self.notices.post(wording::caveat(caveat));
        }
        let Answers { continues, starts_over, accepts_warnings, name } = &opening.answers;
        let question = if *continues {
            None
        } else if target.record().underway && !starts_over {
            Some(MenuKind::ContinueOrStartOver)
        } else if !story.content_warnings().is_empty() && !accepts_warnings {
            Some(MenuKind::Warnings)
        } else {
            (self.settings.name_question(story).is_some() && name.is_none()).then_some(MenuKind::NamePrompt)
        };
        match question.filter(|_| !self.skips_opening) {
            Some(question) => self.open_menu(question),
            None => self.begin(),
        }
    }

    /// Takes an answer, after which the next question is asked or the game begins.
    pub(super) fn answer(&mut self, give: impl FnOnce(&mut Answers)) {
        if let Stage::Opening(opening) = &mut self.stage {
            give(&mut opening.answers);
            self.close_panels();
        }
    }

    /// Goes to the saved page, or to the first.
    pub(super) fn begin(&mut self) {
        let Stage::Opening(opening) = &mut self.stage else { return };
        let Some(mut target) = opening.target.take() else { return };
        let (cartridge, dress, answers) =
            (opening.cartridge.clone(), opening.dress.clone(), std::mem::take(&mut opening.answers));
        let story = &cartridge.story.clone();
        let (mut play, resumed) = self.playthrough(story, &target);
        self.first_page = None;
        if answers.starts_over {
            play.restart();
            self.saves.start_over(&mut target);
        } else {
            self.tell_where(resumed);
        }
        let name = answers.name.or_else(|| self.player_name.clone()).or_else(|| self.settings.player.clone());
        if let Some(name) = name.filter(|_| !play.has_history()) {
            play.set_player_name(&name);
        }
        self.seed = self.seed.wrapping_add(1);
        play.dice_mut().load(self.loaded_faces.drain(..));
        self.stage = Stage::Playing(Box::new(Session {
            page: Page::new(play.scene(), &cartridge),
            target,
            cartridge,
            dress,
            play,
            turns: 0,
        }));
        self.close_panels();
        self.turn_page(None);
        self.fade_since.take_if(|_| self.skips_opening);
        if answers.starts_over {
            self.store_run();
        }
    }

    /// On the page that the command named, else where it was saved, else at the start.
    fn playthrough(&self, story: &Story, target: &SaveTarget) -> (Playthrough, Resumed) {
        let dice = Dice::seeded(self.seed);
        let named = self.first_page.as_ref().and_then(|page| Playthrough::on_page(story, page, dice.clone()));
        match (named, target.record().save()) {
            (Some(play), _) => (play, Resumed::Exactly),
            (None, Some(save)) => Playthrough::resume(story, save),
            (None, None) => (Playthrough::new(story, dice), Resumed::Exactly),
        }
    }

    pub(super) fn tell_where(&mut self, resumed: Resumed) {
        if let Some(notice) = wording::resumed(resumed) {
            self.notices.post(notice);
        }
    }

    /// On a real console, the bundled game that was being played when the power went.
    pub(super) fn interrupted_game(&self) -> Option<Listing> {
        let was_last = |listing: &&Listing| {
            let record = listing.game.as_ref().ok().and_then(|cartridge| self.record(cartridge));
            record
                .is_some_and(|record| record.underway && Some(record.sequence) == self.saves.catalogue().last_played())
        };
        self.shelf.listings().find(was_last).filter(|_| self.rotation.is_some()).cloned()
    }
}

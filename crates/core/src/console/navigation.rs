//! Moves between the library and games: as the player picks them, as sticks come and go, and as an author edits.

use std::path::{Path, PathBuf};

use dm_story::{Dice, Fault};

use super::Console;
use super::activity::{Activity, OpenGame};
use super::menu::MenuKind;
use super::opening::Opening;
use super::panels::{Panel, Purpose};
use crate::base::Jump;
use crate::cartridge::Listing;
use crate::messages::{JobId, JobResult};

impl Console {
    /// Opens a game, or says why it will not open.
    pub(super) fn launch(&mut self, listing: &Listing) {
        let cartridge = match &listing.game {
            Ok(_) if self.services.hides(listing) => {
                return self.services.notify_now(|locale| locale.text("library-hidden"));
            }
            Ok(game) => match game.cartridge() {
                Ok(cartridge) => cartridge.clone(),
                Err(loader) => return self.library.load(listing, loader, &mut self.services.outbox),
            },
            Err(fault) => {
                return self
                    .panels
                    .open(Panel::fault(self.services.locale(), fault, self.services.host), &mut self.services);
            }
        };
        for warning in cartridge.story.warnings() {
            tracing::warn!("{warning}");
        }
        let game = OpenGame::new(cartridge, &mut self.services);
        self.open(game, !self.launcher.skips_opening && !self.services.host.is_terminal(), None);
    }

    pub(super) fn game_loaded(&mut self, result: JobResult) {
        let Some(Listing { file, game: Ok(game) }) = self.library.stop_loading() else { return };
        let loaded = match result {
            JobResult::Game(loaded) => loaded,
            _ => Err(Fault::in_file(&file, "it cannot be read")),
        };
        self.launch(&Listing { file, game: loaded.map(|cartridge| game.keep(cartridge)).and(Ok(game)) });
    }

    /// Whether the game that is open is one that a grown-up has hidden from its player.
    pub(super) fn is_open_game_hidden(&self) -> bool {
        self.activity
            .game()
            .is_some_and(|game| self.services.settings().hides(self.services.player(), &game.cartridge.key))
    }

    /// Opens the same game again with no logo: for another player, with other saves, or on the earlier run in a file.
    pub(super) fn reopen(&mut self, bring_back: Option<String>) {
        match self.activity.game().filter(|_| !self.is_open_game_hidden()).cloned() {
            Some(game) => self.open(game, false, bring_back),
            None => self.show_library(),
        }
    }

    /// Asks the next question on the way into a game, or else begins it.
    pub(super) fn advance_the_opening(&mut self) {
        let Activity::Opening(opening) = &mut self.activity else { return };
        if !self.panels.is_empty() || !opening.is_ready(&mut self.services) {
            return;
        }
        if let Some(question) = opening.question(&self.services).filter(|_| !self.launcher.skips_opening) {
            self.open_menu(question);
        } else if let Some(session) = opening.begin(&mut self.launcher, &mut self.services) {
            self.activity = Activity::Playing(Box::new(session));
            if self.launcher.skips_opening {
                self.services.cut_to_the_screen();
            }
        }
    }

    /// Leaves any game for the library, with the cursor on that game.
    pub(super) fn show_library(&mut self) {
        self.library.come_from(self.activity.game().map(|game| &game.cartridge));
        self.close_game();
        self.panels.close_all(&mut self.services);
        self.open_menu(MenuKind::Library);
        // A terminal has no cursor to show where the game was, so it returns to the game's folder.
        if let Some(folder) = self.services.host.is_terminal().then(|| self.library.folder_just_left()).flatten() {
            self.open_menu(MenuKind::Folder(folder));
        }
    }

    /// The bundled game that was being played when a real console lost its power, or the console's page was closed.
    pub(super) fn interrupted_game(&self) -> Option<Listing> {
        let host = self.services.host;
        let last_played =
            self.services.saves.catalogue().last_played().filter(|_| host.is_appliance() || host.opens_games())?;
        let was_last = |listing: &&Listing| {
            let record = listing.game.as_ref().ok().and_then(|game| self.services.record(&game.key));
            record.is_some_and(|record| record.underway && record.sequence == last_played)
                && !self.services.hides(listing)
        };
        self.library.by_folder().map(|(_, listing)| listing).find(was_last).cloned()
    }

    pub(super) fn stick_inserted(&mut self, root: PathBuf) {
        self.stick_removed(&root);
        self.library.insert_stick(root, &mut self.services.outbox);
        self.library_changed();
    }

    pub(super) fn games_found(&mut self, job: JobId, result: JobResult) {
        let (new, is_the_last) = match result {
            JobResult::SomeGames(games) => (games, false),
            JobResult::Games(games) => (games, true),
            _ => (Vec::new(), true),
        };
        for fault in new.iter().filter_map(|listing| listing.game.as_ref().err()) {
            tracing::warn!("{fault}");
        }
        if new.iter().any(|listing| listing.game.as_ref().is_ok_and(|game| game.has_too_many_files)) {
            self.services.notify(|locale| locale.text("library-too-many-files"));
        }
        let playable = |games: &[Listing]| games.iter().filter(|listing| listing.game.is_ok()).count();
        let added = playable(&new);
        let games = self.library.add_found(job, new, is_the_last);
        self.library_changed();
        // Two games are enough to know that the library must open. The rest fill in behind, whatever the player does.
        if playable(&games) - added < 2 && (is_the_last || playable(&games) >= 2) {
            self.offer(games);
        }
    }

    /// Starts a stick's only game, or else shows its games in the library.
    fn offer(&mut self, mut games: Vec<Listing>) {
        let is_playable = games.iter().any(|listing| listing.game.is_ok());
        // In a browser, what is dropped on the page plays the part of a stick.
        let is_dropped = self.services.host.is_browser();
        // A RAR of photographs is no reason not to start the one game beside it.
        games.retain(|listing| !is_playable || !listing.is_unsearched());
        match games.as_slice() {
            [] if is_dropped && self.activity.game().is_some() => {
                self.services.notify_now(|locale| locale.text("library-nothing-dropped"))
            }
            [] => {}
            // A stick with nothing that can be played is no reason to stop what is being played.
            _ if !is_playable && !is_dropped && self.activity.session().is_some() => {
                self.services.notify(|locale| locale.text("library-broken-stick"));
            }
            [only] => {
                self.show_library();
                self.launch(only);
            }
            _ => {
                self.close_game();
                self.show_library();
            }
        }
    }

    pub(super) fn stick_removed(&mut self, root: &Path) {
        let Some(games) = self.library.remove_stick(root) else { return };
        let mut cartridges = games.iter().filter_map(Listing::cartridge);
        let loses_its_game = match self.activity.game() {
            Some(current) => cartridges.any(|cartridge| current.is(cartridge)),
            None => !games.is_empty(),
        };
        if loses_its_game { self.show_library() } else { self.library_changed() }
    }

    pub(super) fn reloaded(&mut self, listing: Listing) {
        let is_in_play =
            self.library.last_named().zip(self.activity.game()).is_some_and(|(named, game)| game.is(named));
        self.library.replace_named(listing.clone());
        self.panels.close_all_for(Purpose::Fault);
        self.services.note_activity();
        match (listing.cartridge(), self.activity.session_mut()) {
            (Some(cartridge), Some(session)) if is_in_play => {
                self.panels.close_all(&mut self.services);
                session.reload(cartridge.clone(), &mut self.services);
            }
            // A fault opens over the game, which goes on as it was last loaded.
            _ => self.launch(&listing),
        }
    }

    /// A game that is still opening makes the jump as it begins.
    pub(super) fn jump(&mut self, jump: Jump) {
        let Some(session) = self.activity.session_mut() else { return self.launcher.jump = Some(jump) };
        if let Some(play) = jump.make(&session.game.cartridge.story, Dice::seeded(self.launcher.next_seed())) {
            self.panels.close_all(&mut self.services);
            session.jump(play, &mut self.services);
            self.services.notices = Default::default();
            self.services.note_activity();
            self.services.cut_to_the_screen();
        }
    }

    fn open(&mut self, game: OpenGame, shows_logo: bool, bring_back: Option<String>) {
        self.close_game();
        self.panels.close_all(&mut self.services);
        self.services.note_activity();
        self.activity = Activity::Opening(Box::new(Opening::new(game, shows_logo, bring_back, &mut self.services)));
    }

    fn close_game(&mut self) {
        self.library.stop_loading();
        if let Activity::Playing(session) = std::mem::take(&mut self.activity) {
            session.close(&mut self.services);
        }
    }

    fn library_changed(&mut self) {
        if matches!(self.activity, Activity::Idle) {
            self.services.note_activity();
        }
        self.panels.outdate_menus();
    }
}

//! What becomes of games that arrive or leave by themselves: as sticks come and go, and as an author edits.

use std::path::{Path, PathBuf};
use std::time::Duration;

use dm_story::{Dice, Fault};

use super::context::Context;
use super::library::playable;
use super::navigator::Navigator;
use super::output::{Notices, Output};
use super::route::{Purpose, Route, Text};
use crate::base::{JobId, Jump};
use crate::cartridge::Listing;
use crate::messages::{Effect, JobResult};

/// A stick that is slow to read holds the first screen back for no longer than this.
const PATIENCE_FOR_STICKS: Duration = Duration::from_secs(3);

pub(super) struct Arrivals<'a> {
    pub navigator: &'a mut Navigator,
    pub context: &'a mut Context,
    pub output: &'a mut Output,
}

impl Arrivals<'_> {
    /// Holds the first screen back, so that the console goes straight to a game that is on one of these sticks.
    pub fn start_with_sticks(&mut self, roots: Vec<PathBuf>) {
        for root in roots {
            self.stick_inserted(root);
            self.navigator.awaits_sticks_until = Some(self.context.now + PATIENCE_FOR_STICKS);
        }
    }

    /// Ends that wait once there is no more to wait for, and says whether it did.
    pub fn finish_starting(&mut self) -> bool {
        let Navigator { library, awaits_sticks_until, .. } = self.navigator;
        let is_over = |until: &mut Duration| self.context.now >= *until || library.knows_what_to_offer();
        if awaits_sticks_until.take_if(is_over).is_none() {
            return false;
        }
        let games = library.best_offer();
        self.offer(games);
        // At the start, the cursor belongs on the game that is under way.
        self.navigator.library.has_a_new_stick = false;
        true
    }

    pub fn stick_inserted(&mut self, root: PathBuf) {
        // Only the game that a script or an author named skips its opening. A stick is met as a player meets it.
        self.navigator.launcher.skips_opening = false;
        self.output.notices.withdraw(self.context.locale().text("library-stick-pulled"));
        self.remove_stick(&root);
        self.navigator.library.insert_stick(root, &mut self.output.outbox);
        self.brighten_the_library();
    }

    pub fn stick_removed(&mut self, root: &Path) {
        let was_playing = self.navigator.activity.session().is_some();
        self.remove_stick(root);
        if was_playing && self.navigator.activity.game().is_none() && self.context.capabilities.sticks {
            self.output.notices.post(self.context.locale(), |locale| locale.text("library-stick-pulled"));
        }
    }

    fn remove_stick(&mut self, root: &Path) {
        let Some(games) = self.navigator.library.remove_stick(root) else { return };
        let loses_its_game = match self.navigator.activity.game() {
            Some(current) => games.iter().filter_map(Listing::cartridge).any(|cartridge| current.is(cartridge)),
            None => !games.is_empty(),
        };
        if loses_its_game { self.go(Route::Library) } else { self.brighten_the_library() }
    }

    /// Files with no game that plays leave everything as it is. Any others stay on the shelf, in the place of earlier
    /// editions of their games.
    pub fn files_opened(&mut self, name: PathBuf, games: Vec<Listing>) {
        let locale = self.context.locale();
        if playable(&games) == 0 || !self.context.capabilities.game_files {
            self.output.outbox.push(Effect::ForgetFiles(name));
            return self.go(match games.into_iter().next() {
                _ if !self.context.capabilities.game_files => {
                    Route::Text(Text::refusal(locale, locale.text("opened-one-game")))
                }
                Some(broken) => Route::Launch(broken),
                None => Route::Text(Text::refusal(locale, locale.text("opened-no-game"))),
            });
        }
        let is_replaced = |old: &Listing| old.game.is_err() || games.iter().any(|new| old.is_an_edition_of(new));
        let replaced = self.navigator.library.sticks().filter(|(_, old)| old.iter().all(is_replaced));
        for old in replaced.map(|(old, _)| old.clone()).collect::<Vec<_>>() {
            self.forget_files(old);
        }
        self.output.outbox.push(Effect::KeepFiles(name.clone()));
        self.navigator.library.add_files(name, games.clone());
        self.context.note_activity();
        self.offer(games);
    }

    pub fn forget_files(&mut self, name: PathBuf) {
        self.remove_stick(&name);
        self.output.outbox.push(Effect::ForgetFiles(name));
    }

    pub fn games_found(&mut self, job: JobId, result: JobResult) {
        let (new, is_the_last) = match result {
            JobResult::SomeGames(games) => (games, false),
            JobResult::Games(games) => (games, true),
            _ => (Vec::new(), true),
        };
        for fault in new.iter().filter_map(|listing| listing.game.as_ref().err()) {
            tracing::warn!("{fault}");
        }
        if new.iter().any(|listing| listing.game.as_ref().is_ok_and(|game| game.has_too_many_files)) {
            self.output.notices.post(self.context.locale(), |locale| locale.text("library-too-many-files"));
        }
        let added = playable(&new);
        let games = self.navigator.library.add_found(job, new, is_the_last);
        self.brighten_the_library();
        // Two games are enough to know that the library must open. The rest fill in behind, whatever the player does.
        let has_just_become_known = playable(&games) - added < 2 && (is_the_last || playable(&games) >= 2);
        if has_just_become_known && self.navigator.awaits_sticks_until.is_none() {
            self.offer(games);
        }
    }

    pub fn game_loaded(&mut self, result: JobResult) {
        let Some(Listing { file, game: Ok(game) }) = self.navigator.library.stop_loading() else { return };
        let loaded = match result {
            JobResult::Game(loaded) => loaded,
            _ => Err(Fault::in_file(&file, "it cannot be read")),
        };
        let game = loaded.map(|cartridge| game.keep(cartridge)).and(Ok(game));
        self.go(Route::Launch(Listing { file, game }));
    }

    pub fn reloaded(&mut self, listing: Listing) {
        let named = self.navigator.library.last_named();
        let is_in_play = named.zip(self.navigator.activity.game()).is_some_and(|(named, game)| game.is(named));
        self.navigator.library.replace_named(listing.clone());
        self.context.note_activity();
        self.go(Route::Dismiss(Purpose::Fault));
        match (listing.cartridge(), self.navigator.activity.session_mut()) {
            (Some(cartridge), Some(session)) if is_in_play => {
                session.reload(cartridge.clone(), self.context, self.output);
                self.go(Route::Page);
            }
            // A fault opens over the game, which goes on as it was last loaded.
            _ => self.go(Route::Launch(listing)),
        }
    }

    /// A game that is still opening makes the jump as it begins.
    pub fn jump(&mut self, jump: Jump) {
        let Navigator { activity, launcher, .. } = self.navigator;
        let Some(session) = activity.session_mut() else {
            launcher.jump = Some(jump);
            return;
        };
        let Some(play) = jump.make(&session.game.cartridge.story, Dice::seeded(launcher.next_seed())) else { return };
        session.jump(play, self.context, self.output);
        self.go(Route::Page);
        self.context.note_activity();
        self.output.notices = Notices::default();
        self.output.transition.cut();
    }

    /// Starts a stick's only game, or else shows its games in the library.
    fn offer(&mut self, mut games: Vec<Listing>) {
        let locale = self.context.locale();
        let is_playable = games.iter().any(|listing| listing.game.is_ok());
        // A RAR of photographs is no reason not to start the one game beside it.
        games.retain(|listing| !is_playable || !listing.is_unsearched());
        match games.as_slice() {
            [] => {}
            _ if !is_playable && self.navigator.activity.session().is_some() => {
                self.output.notices.post(locale, |locale| locale.text("library-broken-stick"));
            }
            [only] => {
                self.go(Route::Library);
                self.go(Route::Launch(only.clone()));
            }
            _ => {
                self.go(Route::Library);
                // The cursor belongs on the new games, and not on the one that they have interrupted.
                self.navigator.library.come_from(None);
                self.navigator.library.has_a_new_stick = true;
            }
        }
    }

    fn brighten_the_library(&mut self) {
        if self.navigator.activity.game().is_none() {
            self.context.note_activity();
        }
    }

    fn go(&mut self, route: Route) {
        self.navigator.go(route, self.context, self.output);
    }
}

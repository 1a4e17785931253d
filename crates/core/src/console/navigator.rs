//! Where the console is, and the one function that moves it: [`Navigator::go`].

use std::time::Duration;

use super::activity::Activity;
use super::context::Context;
use super::gate::{Gate, Guarded};
use super::launcher::Launcher;
use super::library::Library;
use super::open_game::OpenGame;
use super::opening::Opening;
use super::output::Output;
use super::panels::{Panel, Panels};
use super::route::{MenuKind, Purpose, Route, Text};
use super::session::Session;
use crate::cartridge::Listing;
use crate::saves::Request;
use crate::setup::Setup;

pub(super) struct Navigator {
    pub activity: Activity,
    pub panels: Panels,
    pub library: Library,
    pub launcher: Launcher,
    /// Set while the sticks that were in at the start are read. Until then the console shows, says and takes nothing.
    pub awaits_sticks_until: Option<Duration>,
    resumes_last_game: bool,
}

impl Navigator {
    pub fn new(setup: &mut Setup) -> Self {
        let mut library = Library::new(setup.game.clone(), std::mem::take(&mut setup.bundled));
        for (name, games) in setup.opened.drain(..) {
            library.add_files(name, games);
        }
        Self {
            activity: Activity::Idle,
            panels: Panels::default(),
            library,
            launcher: Launcher::new(setup),
            awaits_sticks_until: None,
            resumes_last_game: setup.resumes_last_game,
        }
    }

    pub fn go(&mut self, route: Route, context: &mut Context, output: &mut Output) {
        let locale = context.locale();
        match route {
            Route::Back => return self.go(self.way_back(), context, output),
            Route::Launch(listing) => return self.launch(&listing, context, output),
            Route::Dismiss(purpose) if !self.panels.has(purpose) => return,
            Route::Dismiss(purpose) => self.panels.close_all_for(purpose),
            Route::Close => self.panels.close_top(),
            Route::Page => self.panels.close_all(),
            Route::Menu(MenuKind::Main) if context.is_listener() && !self.panels.has_menu(&MenuKind::Main) => {
                return self.go(self.way_to_a_listeners_menu(), context, output);
            }
            Route::Menu(kind) => self.open_menu(kind, context),
            Route::WholeMenu => {
                if self.panels.has_menu(&MenuKind::ForAListener) {
                    self.panels.close_top();
                }
                self.open_menu(MenuKind::Main, context);
            }
            Route::Row(row) => {
                self.panels.close_top();
                if let Some(menu) = self.panels.top_menu_mut() {
                    menu.move_to(row);
                }
            }
            Route::Text(text) => self.panels.open(Panel::text(text)),
            Route::Gate(guarded) => {
                // Another program may have changed the code.
                context.profiles.saves.send(Request::Refresh);
                let code = context.settings().code.as_deref();
                self.panels.open_gate(Gate::new(guarded, code, self.launcher.next_seed()));
            }
            Route::Keypad(gate) => self.panels.open_gate(gate),
            Route::Library => self.show_library(context, output),
            Route::Reopen => self.reopen(None, context, output),
            Route::EarlierRun(file) => self.reopen(Some(file), context, output),
            Route::Begin { is_another_player } => {
                self.panels.close_top();
                if is_another_player {
                    self.reopen(None, context, output);
                }
                if let Some(game) = self.interrupted_game(context).filter(|_| self.activity.game().is_none()) {
                    self.launch(&game, context, output);
                }
            }
            Route::Goodnight => {
                self.show_library(context, output);
                let text = Text::plain(Purpose::Goodnight, locale.text("goodnight"), locale.text("sleep"));
                self.panels.open(Panel::text(text));
            }
            Route::Sleep => {
                context.bedtime = None;
                self.show_library(context, output);
                let text = Text::plain(Purpose::Sleep, locale.text("sleep-title"), locale.text("sleep"));
                self.panels.open_on_top(Panel::text(text));
            }
            Route::Wake => {
                self.panels.close_gates();
                self.panels.close_all_for(Purpose::Sleep);
            }
            Route::Farewell => {
                self.show_library(context, output);
                let text = Text::plain(Purpose::Farewell, locale.text("farewell-title"), locale.text("farewell"));
                self.panels.open(Panel::text(text));
            }
        }
        output.transition.begin(context.animates(), context.now);
        // The power goes right after the next frame, which must not be the first of a fade.
        if self.panels.has(Purpose::Farewell) {
            output.transition.cut();
        }
    }

    /// The session, unless a panel covers it.
    pub fn visible_session(&self) -> Option<&Session> {
        self.activity.session().filter(|_| self.panels.is_empty())
    }

    /// The bundled game that was being played when the console lost its power, or its page was closed.
    pub fn interrupted_game(&self, context: &Context) -> Option<Listing> {
        let profiles = &context.profiles;
        let last_played = profiles.saves.catalogue().last_played().filter(|_| self.resumes_last_game)?;
        let was_last = |listing: &&Listing| {
            let record = listing.game.as_ref().ok().and_then(|game| profiles.record(&game.key));
            record.is_some_and(|record| record.underway && record.sequence == last_played)
                && !profiles.hides_listing(listing)
        };
        self.library.by_folder().map(|(_, listing)| listing).find(was_last).cloned()
    }

    /// Ends a splash whose time is up, and then asks the next question on the way into a game, or else begins it.
    pub fn advance(&mut self, context: &mut Context, output: &mut Output) {
        if self.panels.splash_until().is_some_and(|until| context.now >= until) {
            self.go(Route::Close, context, output);
        }
        let Activity::Opening(opening) = &mut self.activity else { return };
        if !self.panels.is_empty() || !opening.is_ready(context, &mut output.notices) {
            return;
        }
        if let Some(question) = opening.question(context).filter(|_| !self.launcher.skips_opening) {
            self.go(Route::Menu(question), context, output);
        } else if let Some(session) = opening.begin(&mut self.launcher, context, output) {
            self.activity = Activity::Playing(Box::new(session));
            if self.launcher.skips_opening {
                output.transition.cut();
            }
        }
    }

    /// Closes a game that a grown-up has hidden from its player. One who is doing that here stays in their menu.
    pub fn close_a_hidden_game(&mut self, context: &mut Context, output: &mut Output) {
        if !self.activity.game().is_some_and(|game| context.profiles.hides(&game.cartridge)) {
            return;
        }
        let top = self.panels.top_menu().map(|menu| menu.kind.clone());
        self.go(Route::Library, context, output);
        if let Some(hiding @ MenuKind::HiddenGames(_)) = top {
            self.go(Route::Menu(MenuKind::GrownUps), context, output);
            self.go(Route::Menu(hiding), context, output);
        } else {
            output.notices.replace(context.locale(), |locale| locale.text("library-hidden"));
        }
    }

    /// Takes the loaded faces that have not been thrown yet.
    pub fn unload_dice(&mut self) -> Vec<u32> {
        match self.activity.session_mut() {
            Some(session) => session.play.dice_mut().unload(),
            None => std::mem::take(&mut self.launcher.loaded_faces),
        }
    }

    pub fn forget_measurements(&mut self) {
        if let Some(session) = self.activity.session_mut() {
            session.page.forget_measurements();
        }
        self.panels.forget_measurements();
    }

    /// Where the host's own Back leads. With `None`, nothing is open, and it may leave the console.
    pub fn way_out(&self, context: &Context) -> Option<Route> {
        let has_other_games = context.capabilities.game_files && self.activity.game().is_some();
        match self.way_back() {
            Route::Close if !self.panels.top().is_some_and(Panel::stays_until_answered) => Some(Route::Close),
            _ => (has_other_games && !self.panels.awaits_an_answer()).then_some(Route::Library),
        }
    }

    fn way_back(&self) -> Route {
        let is_at_the_bottom = self.panels.depth() <= usize::from(self.activity.game().is_none());
        match self.panels.top() {
            Some(Panel::Menu(menu)) if menu.kind.opens_a_game() => Route::Library,
            Some(panel) if panel.is_for(Purpose::Sleep) => Route::Gate(Guarded::Waking),
            _ if is_at_the_bottom => Route::Menu(MenuKind::Main),
            _ => Route::Close,
        }
    }

    fn way_to_a_listeners_menu(&self) -> Route {
        match self.panels.top_menu().map(|menu| &menu.kind) {
            Some(MenuKind::Gate(_)) => Route::Close,
            Some(MenuKind::ForAListener) => Route::Gate(Guarded::Menu),
            _ if self.activity.session().is_some() => Route::Menu(MenuKind::ForAListener),
            _ => Route::Gate(Guarded::Menu),
        }
    }

    fn open_menu(&mut self, kind: MenuKind, context: &mut Context) {
        // Another program may have changed the players or the rules that it shows.
        context.profiles.saves.send(Request::Refresh);
        self.panels.open_menu(kind);
    }

    /// Leaves any game for the library, with the cursor on that game.
    fn show_library(&mut self, context: &mut Context, output: &mut Output) {
        self.library.come_from(self.activity.game().map(|game| &game.cartridge));
        self.close_game(context, output);
        self.open_menu(MenuKind::Library, context);
    }

    /// Opens a game, or starts to load it, or says why it will not open.
    fn launch(&mut self, listing: &Listing, context: &mut Context, output: &mut Output) {
        let game = match &listing.game {
            Ok(game) => game,
            Err(fault) => return self.go(Route::Text(Text::fault(context.locale(), fault)), context, output),
        };
        if context.profiles.hides_listing(listing) {
            return output.notices.replace(context.locale(), |locale| locale.text("library-hidden"));
        }
        let cartridge = match game.cartridge() {
            Ok(cartridge) => cartridge.clone(),
            Err(loader) => return self.library.load(listing, loader, &mut output.outbox),
        };
        for warning in cartridge.story.warnings() {
            tracing::warn!("{warning}");
        }
        let game = OpenGame::new(cartridge, context, &mut output.outbox);
        let shows_logo = context.capabilities.display && !self.launcher.skips_opening;
        self.open(Opening::new(game, shows_logo, None, context), context, output);
    }

    fn reopen(&mut self, bring_back: Option<String>, context: &mut Context, output: &mut Output) {
        match self.activity.game().filter(|game| !context.profiles.hides(&game.cartridge)) {
            Some(game) => self.open(Opening::new(game.clone(), false, bring_back, context), context, output),
            None => self.show_library(context, output),
        }
    }

    fn open(&mut self, opening: Opening, context: &mut Context, output: &mut Output) {
        self.close_game(context, output);
        context.note_activity();
        self.activity = Activity::Opening(Box::new(opening));
        self.go(Route::Page, context, output);
    }

    fn close_game(&mut self, context: &Context, output: &mut Output) {
        self.library.stop_loading();
        self.panels.close_all();
        if let Activity::Playing(mut session) = std::mem::take(&mut self.activity) {
            self.launcher.loaded_faces = session.play.dice_mut().unload();
            session.close(context, output);
        }
    }
}

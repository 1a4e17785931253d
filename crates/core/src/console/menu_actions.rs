//! Does what a selected row asks for.

use std::sync::Arc;

use dm_story::scene::Block;

use super::Console;
use super::activity::Activity;
use super::menu::{Gate, Guarded, MenuAction, MenuKind, Named, OpenMenu, Setting};
use super::opening::Answers;
use super::panels::{Panel, Purpose};
use super::services::Services;
use super::session::Session;
use crate::base::{GameKey, Layer, Locale, Settings, SoundCommand, Speech, StickFile, Upkeep};
use crate::messages::Effect;
use crate::saves::Request;
use crate::saves::archive::Archive;

impl Console {
    pub(super) fn perform(&mut self, action: MenuAction) {
        match action {
            MenuAction::Nothing | MenuAction::TestLights(_) => {}
            MenuAction::Back => self.go_back(),
            MenuAction::Open(kind) => self.open_menu(kind),
            MenuAction::Read { title, prose } => {
                self.panels.open(Panel::reader(Purpose::Reading, &title, prose), &mut self.services)
            }
            MenuAction::Launch(listing) => self.launch(&listing),
            MenuAction::Continue => self.answer(|answers| answers.continues = true),
            MenuAction::AcceptWarnings => self.answer(|answers| answers.accepts_warnings = true),
            MenuAction::GiveName(name) => self.answer(|answers| answers.name = Some(name)),
            MenuAction::StartOver => {
                self.answer(|answers| answers.starts_over = true);
                self.return_to_the_page(Session::start_over);
            }
            MenuAction::TryAgain => {
                self.answer(|answers| answers.tries_again = true);
                self.return_to_the_page(Session::try_again);
            }
            MenuAction::Resume => self.return_to_the_page(|_, _| {}),
            MenuAction::ReadAgain => self.return_to_the_page(Session::read_again),
            MenuAction::Undo => self.return_to_the_page(Session::undo),
            MenuAction::BringBack(file) => self.reopen(Some(file)),
            MenuAction::GoBackBeforeTheLoss => self.return_to_the_page(Session::go_back_before_the_loss),
            MenuAction::ToLibrary => self.show_library(),
            MenuAction::Set(setting, value) => {
                self.set(setting, value);
                if self.panels.top_menu().is_some_and(|menu| menu.kind == MenuKind::Choose(setting)) {
                    self.go_back();
                }
            }
            MenuAction::SetLanguage(locale) => self.set_language(locale),
            MenuAction::AskRotation => self.panels.open(Panel::rotation(self.services.locale()), &mut self.services),
            MenuAction::SwitchPlayer(player) => self.become_player(player, Guarded::Switching),
            MenuAction::AddPlayer(name) => self.add_player(name),
            MenuAction::BeginAs(player) => self.become_player(player, Guarded::Beginning),
            MenuAction::Rename(name) => self.rename_player(name),
            MenuAction::Edit(edit) => {
                let next = self.panels.top_menu_mut().and_then(|menu| menu.edit(edit));
                if let Some(action) = next {
                    self.perform(action);
                }
            }
            MenuAction::OpenGate(guarded) => {
                self.services.saves.send(Request::Refresh);
                let gate = Gate::new(guarded, self.services.settings().code.as_deref(), self.launcher.next_seed());
                self.open_gate(gate);
            }
            MenuAction::ShowGate(gate) => self.open_gate(gate),
            MenuAction::PassGate(guarded) => self.pass_gate(guarded),
            MenuAction::ResetCode(guarded) => {
                self.set_code(None);
                self.pass_gate(guarded);
            }
            MenuAction::SetCode(code) => {
                if code.is_some() {
                    self.go_back();
                }
                self.set_code(code);
            }
            MenuAction::SetSleepTimer(minutes) => {
                self.set_sleep_timer(minutes);
                self.go_back();
            }
            MenuAction::ToggleHidden(player, game) => self.toggle_hidden(player, &game),
            MenuAction::FailGate => {
                self.services.notify(|locale| locale.text("gate-wrong"));
                self.go_back();
            }
            MenuAction::Restore(whose) => _ = self.services.saves.send(Request::Restore(whose)),
            MenuAction::Erase(erasure) => {
                self.services.saves.send(Request::Erase(erasure));
                self.go_back();
            }
            MenuAction::ExportSaves => _ = self.services.saves.send(Request::Export),
            MenuAction::ReadBackup(path) => self.start_upkeep(Upkeep::ReadBackup(path)),
            MenuAction::AskForGame => self.services.outbox.push(Effect::AskForGame),
            MenuAction::Diagnose => self.start_upkeep(Upkeep::Diagnose),
            MenuAction::SaveReport => self.write_to_the_stick(StickFile::Report),
            MenuAction::About => self.start_upkeep(Upkeep::Describe),
            MenuAction::TestSound => self.services.chime(Layer::Cue),
            MenuAction::PowerOff => self.power_off(),
            MenuAction::Quit => self.services.outbox.push(Effect::Exit),
        }
    }

    pub(super) fn set(&mut self, setting: Setting, value: u16) {
        let services = &mut self.services;
        let player = services.player().map(str::to_owned);
        services.change_settings(|settings| setting.write(settings, player.as_deref(), value));
        self.panels.outdate_menus();
        if let Some(session) = self.activity.session_mut() {
            session.page.retype(&session.game.cartridge, services);
        }
        match setting {
            Setting::NarrationVolume | Setting::SoundVolume | Setting::Volume | Setting::VolumeLimit => {
                services.outbox.sound(SoundCommand::SetVolumes(services.settings().volumes()));
                services.chime(if setting == Setting::NarrationVolume { Layer::Narration } else { Layer::Cue });
            }
            Setting::SelfVoicing if services.host.is_terminal() => {}
            Setting::SelfVoicing if value == 0 => {
                let locale = services.locale();
                self.voice.say(Speech::new(locale.text("voice-off").into(), locale.language()), &mut services.outbox);
            }
            Setting::SelfVoicing => {
                services.notify(|locale| locale.text("voice-on"));
                // Someone who cannot see the screen could not find a silent voice to turn it up.
                if services.settings().narration_volume == 0 {
                    self.set(Setting::NarrationVolume, Settings::default().narration_volume);
                }
                if self.services.settings().volume == 0 {
                    self.set(Setting::Volume, Settings::default().volume);
                }
            }
            Setting::TextSize | Setting::HighContrast | Setting::ShowChance => self.forget_measurements(),
            _ => {}
        }
    }

    fn set_language(&mut self, locale: Locale) {
        let services = &mut self.services;
        services.change_settings(|settings| settings.language = Some(locale.language().to_string()));
        self.panels.close_top(services);
        if self.panels.has(Purpose::Rotation) {
            self.panels.close_all_for(Purpose::Rotation);
            self.panels.open_on_top(Panel::rotation(locale), services);
        }
        if let Some(session) = self.activity.session_mut() {
            session.reword(services);
        }
    }

    pub(super) fn import_saves(&mut self, name: &str, zip: Result<&[u8], String>) {
        match zip.and_then(|zip| Archive::from_zip(zip).map_err(|cause| cause.to_string())) {
            Ok(archive) => _ = self.services.saves.send(Request::Import(Box::new(archive))),
            Err(cause) => self
                .services
                .notify_now(|locale| locale.format("backup-not-loaded", &[("file", &name), ("cause", &cause)])),
        }
    }

    /// Takes an answer on the way into a game, after which the next question is asked or the game begins.
    fn answer(&mut self, give: impl FnOnce(&mut Answers)) {
        if let Activity::Opening(opening) = &mut self.activity {
            give(&mut opening.answers);
            self.panels.close_all(&mut self.services);
        }
    }

    fn return_to_the_page(&mut self, then: fn(&mut Session, &mut Services)) {
        if let Some(session) = self.activity.session_mut() {
            self.panels.close_all(&mut self.services);
            then(session, &mut self.services);
        }
    }

    pub(super) fn change_volume(&mut self, step: i16) {
        let settings = self.services.settings();
        let now = self.services.now;
        let volume = settings.limited_volume().saturating_add_signed(step).min(settings.volume_limit.min(100));
        let id = if step > 0 && volume == settings.volume_limit { "volume-loudest" } else { "volume-changed" };
        self.set(Setting::Volume, volume);
        self.services.notify_now(|locale| locale.format(id, &[("percent", &volume)]));
        self.services.notices.shorten(now);
    }

    /// A gate takes the place of the question or the gate that led to it, and covers even the screen for sleep.
    fn open_gate(&mut self, gate: Gate) {
        if self.panels.top_menu().is_some_and(|menu| matches!(menu.kind, MenuKind::Confirm(_) | MenuKind::Gate(_))) {
            self.panels.close_top(&mut self.services);
        }
        self.panels.open_on_top(Panel::Menu(OpenMenu::new(MenuKind::Gate(gate))), &mut self.services);
    }

    fn pass_gate(&mut self, guarded: Guarded) {
        self.panels.close_top(&mut self.services);
        self.do_guarded(guarded);
    }

    pub(super) fn do_guarded(&mut self, guarded: Guarded) {
        match guarded {
            Guarded::Clearing(whose) => _ = self.services.saves.send(Request::Clear(whose)),
            Guarded::Erasing => self.open_menu(MenuKind::Erase),
            Guarded::GrownUps => self.open_menu(MenuKind::GrownUps),
            Guarded::Renaming => self.open_menu(MenuKind::Name(Named::Player, String::new())),
            Guarded::Switching(player) => self.switch_player(player),
            Guarded::Beginning(player) => self.begin_as(player),
            Guarded::Visiting(player) => {
                self.services.household.visit_as(player, &mut self.services.saves);
                self.reopen(None);
            }
            Guarded::Importing => self.ask_for_a_backup(),
            Guarded::Waking => self.set_sleep_timer(0),
        }
    }

    /// A game that is hidden from its player while it is open is closed under the menu.
    fn toggle_hidden(&mut self, player: Option<String>, game: &Arc<GameKey>) {
        self.services.change_settings(|settings| settings.toggle_hidden(player.as_deref(), game));
        // A double tap must not show the game again.
        self.services.note_new_sight();
        self.panels.outdate_menus();
        if self.is_open_game_hidden() {
            self.show_library();
            self.open_menu(MenuKind::GrownUps);
            self.open_menu(MenuKind::HiddenGames(player));
        }
    }

    fn set_code(&mut self, code: Option<String>) {
        // It is set by its last digit, so this is the only sight of all four.
        self.services.notify_now(|locale| match &code {
            Some(code) => locale.format("code-changed", &[("code", &code)]),
            None => locale.text("code-removed").to_owned(),
        });
        self.services.change_settings(|settings| settings.code = code);
        self.panels.outdate_menus();
    }

    fn power_off(&mut self) {
        self.show_library();
        let locale = self.services.locale();
        let advice = vec![Block::plain(locale.text("farewell"))];
        self.panels.open(Panel::reader(Purpose::Farewell, locale.text("farewell-title"), advice), &mut self.services);
        self.services.cut_to_the_screen();
        self.services.outbox.push(Effect::PowerOff);
    }
}

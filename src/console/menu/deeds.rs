//! What selecting a row does.

use dm_story::scene::{Block, LightColor};

use super::gate::Gate;
use super::{Menu, MenuKind, Question, Setting};
use crate::cartridge::{Listing, bundled};
use crate::console::panel::{Panel, Purpose};
use crate::console::{Command, Console, Stage};
use crate::saves::{Request, SessionId, Whose};
use crate::sound::{Layer, Sound, SoundCommand};
use crate::wording::menus;

#[derive(Clone)]
pub(super) enum Deed {
    Nothing,
    Back,
    Open(MenuKind),
    Read {
        title: String,
        prose: Vec<Block>,
    },
    Launch(Listing),
    Continue,
    AcceptWarnings,
    GiveName(String),
    ReadAgain,
    Undo,
    BringBack(SessionId),
    Restore,
    ToLibrary,
    Set(Setting, u16),
    AskRotation,
    SwitchPlayer(Option<String>),
    Type(char),
    Confirmed(Question),
    Diagnose,
    /// Lit while the cursor is on it.
    TestLights(LightColor),
    TestSound,
}

impl Question {
    /// The cursor starts on the answer that changes nothing.
    pub(super) fn menu(&self) -> Menu {
        let (title, note, no, yes) = match self {
            Self::StartOver => ("Start over?", menus::START_OVER_COST.into(), "Keep my place", "Start over"),
            Self::Clear(Whose::Player(name)) => (
                "Remove player?",
                format!("{name}’s saves and endings are cleared, in every game. {}", menus::CLEARING_IS_KEPT),
                "Keep them",
                "Remove",
            ),
            Self::Clear(Whose::Everybody) => (
                "Clear all saves?",
                format!("Every player’s saves and endings are cleared, in every game. {}", menus::CLEARING_IS_KEPT),
                "Keep them",
                "Clear all",
            ),
            Self::PowerOff => {
                ("Power off?", "You can go on from the same page next time.".into(), "Stay on", "Power off")
            }
        };
        let mut menu = Menu::titled(title).noted(note);
        menu.add(no, Deed::Back);
        menu.add(yes, Deed::Confirmed(self.clone()));
        menu
    }
}

impl Console {
    pub(super) fn perform(&mut self, deed: Deed) {
        match deed {
            Deed::Nothing | Deed::TestLights(_) => {}
            Deed::Back => self.go_back(),
            Deed::Open(kind) => self.open_menu(kind),
            Deed::Read { title, prose } => self.open_panel(Panel::reader(Purpose::Reading, &title, prose)),
            Deed::Launch(listing) => self.launch(&listing),
            Deed::Continue => self.begin(),
            Deed::AcceptWarnings => self.answer(|answers| answers.accepts_warnings = true),
            Deed::GiveName(name) => self.answer(|answers| answers.name = Some(name)),
            Deed::ReadAgain => {
                self.close_panels();
                self.turn_page(None);
            }
            Deed::Undo => self.rewind(|play| _ = play.undo()),
            Deed::BringBack(session) => self.reopen(Some(session)),
            Deed::Restore => {
                self.saves.send(Request::Restore);
                self.reopen(None);
            }
            Deed::ToLibrary => self.show_library(),
            Deed::Set(setting, value) => {
                self.set(setting, value);
                if matches!(self.panels.last(), Some(Panel::Menu(menu)) if menu.kind == MenuKind::Choose(setting)) {
                    self.go_back();
                }
            }
            Deed::AskRotation => self.open_panel(Panel::rotation()),
            Deed::SwitchPlayer(player) => self.switch_player(player),
            Deed::Type(letter) => self.type_letter(letter),
            Deed::Confirmed(question) => self.confirmed(question),
            Deed::Diagnose => self.commands.push(Command::Diagnose),
            Deed::TestSound => self.chime(Layer::Cue),
        }
    }

    pub(super) fn chime(&mut self, layer: Layer) {
        if let Some(clip) = bundled::sound("action_hit") {
            self.sound(SoundCommand::Start(Sound::once(layer, clip)));
        }
    }

    fn confirmed(&mut self, question: Question) {
        match question {
            Question::StartOver => match &mut self.stage {
                Stage::Playing(session) => {
                    self.saves.start_over(&mut session.target);
                    self.rewind(dm_story::Playthrough::restart);
                }
                _ => self.answer(|answers| answers.starts_over = true),
            },
            Question::Clear(whose) => {
                self.gates_shown += 1;
                self.panels.pop();
                self.open_menu(MenuKind::Gate(Gate::new(whose, self.seed.wrapping_add(self.gates_shown))));
            }
            Question::PowerOff => {
                self.show_library();
                let advice = "Wait ten seconds, then pull the plug.";
                self.open_panel(Panel::reader(Purpose::Farewell, "Goodbye", vec![Block::plain(advice)]));
                self.fade_since = None;
                self.commands.push(Command::PowerOff);
            }
        }
    }

    pub(super) fn clear(&mut self, whose: Whose) {
        self.saves.send(Request::Clear(whose.clone()));
        match whose {
            Whose::Everybody => self.reopen(None),
            Whose::Player(name) => {
                self.settings.players.retain(|player| *player != name);
                self.switch_player(None);
            }
        }
    }

    fn rewind(&mut self, step: impl FnOnce(&mut dm_story::Playthrough)) {
        let Some(session) = self.session_mut() else { return };
        step(&mut session.play);
        self.close_panels();
        self.turn_page(None);
        self.store_run();
    }
}

//! What selecting a row does.

use dm_story::scene::{Block, LightColor};

use super::{Menu, MenuKind, Question, Setting};
use crate::cartridge::{Listing, bundled};
use crate::console::panel::{Panel, Purpose};
use crate::console::{Command, Console};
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
            Self::RemovePlayer(name) => (
                "Remove player?",
                format!("{name}’s saves and endings are erased, in every game."),
                "Keep them",
                "Remove",
            ),
            Self::ClearAll => (
                "Clear all saves?",
                "Every player’s saves and endings are erased, in every game.".into(),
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
            Question::StartOver if self.session().is_some() => self.rewind(dm_story::Playthrough::restart),
            Question::StartOver => self.answer(|answers| answers.starts_over = true),
            Question::RemovePlayer(name) => {
                self.erase_records(|record| record.player.as_ref() == Some(&name));
                self.settings.players.retain(|player| *player != name);
                self.switch_player(None);
            }
            Question::ClearAll => {
                self.erase_records(|_| true);
                self.reopen();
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

    fn rewind(&mut self, step: impl FnOnce(&mut dm_story::Playthrough)) {
        let Some(session) = self.session_mut() else { return };
        step(&mut session.play);
        self.close_panels();
        self.turn_page(None);
        self.store_run();
    }
}

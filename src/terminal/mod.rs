//! The terminal player. [`Player`] decides what to ask, and a [`Face`] asks it: on a full screen, or line by line.

mod card;
mod library;
mod lines;
mod menu;
mod page;
mod reading;
mod screen;

use std::io;

pub use self::lines::Lines;
pub use self::screen::Screen;

use self::card::{Answer, Card};
use crate::console::{SaveClient, Setup};
use crate::saves::{Opened, Store};
use crate::settings::Settings;
use crate::wording;

/// Shows a card and waits for the answer.
pub trait Face {
    /// Never answers with an entry that is locked or missing.
    fn ask(&mut self, card: &Card) -> Result<Answer, Exit>;
}

/// Why play stops. Every step is saved before it shows, so nothing is left to do.
pub enum Exit {
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Exit {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub struct Player<'a> {
    face: &'a mut dyn Face,
    settings: Settings,
    saves: SaveClient,
    store: Store,
    has_reported_storage: bool,
    seed: u64,
    /// For the next card.
    notices: Vec<String>,
}

impl<'a> Player<'a> {
    /// Plays until the player quits or the input ends.
    pub fn play(face: &'a mut dyn Face, setup: Setup, store: Option<Store>) -> io::Result<()> {
        let Setup { stored, game, bundled, seed, nonce, .. } = setup;
        let notices = Vec::from_iter(stored.settings_fault.map(wording::settings_fault).map(String::from));
        let (settings, saves, store) =
            (stored.settings, SaveClient::new(stored.catalogue, nonce), store.unwrap_or_default());
        let mut player = Self { face, settings, saves, store, has_reported_storage: false, seed, notices };
        match player.browse(game, &bundled) {
            Err(Exit::Failed(error)) => Err(error),
            Ok(()) | Err(Exit::Quit) => Ok(()),
        }
    }

    fn ask(&mut self, mut card: Card) -> Result<Answer, Exit> {
        card.notices.splice(..0, self.notices.drain(..));
        self.face.ask(&card)
    }

    /// The entry that was picked; `None` for going back.
    fn pick(&mut self, card: Card) -> Result<Option<usize>, Exit> {
        Ok(if let Answer::Entry(index) = self.ask(card)? { Some(index) } else { None })
    }

    /// A failure is reported once; play goes on, and each later change is still tried.
    fn serve_requests(&mut self) -> Opened {
        let mut found = Opened::default();
        for (number, request) in self.saves.take_requests() {
            let (answer, failure) = self.saves.receive(number, self.store.serve(request, &|| ()));
            if let crate::saves::Answer::Opened(opened) = answer {
                found = *opened;
            }
            if let Some(reason) = failure.filter(|_| !std::mem::replace(&mut self.has_reported_storage, true)) {
                self.notices.push(wording::storage_failure(&reason));
            }
        }
        found
    }
}

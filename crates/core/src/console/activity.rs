//! Whether a game is open, and which.

use std::sync::Arc;

use super::opening::Opening;
use super::services::Services;
use super::session::Session;
use crate::base::Asset;
use crate::cartridge::Cartridge;
use crate::media::ThemeAssets;
use crate::messages::{Job, JobId, JobResult};

/// What lies under any open panels.
#[derive(Default)]
pub(super) enum Activity {
    /// The library is the bottom panel.
    #[default]
    Idle,
    Opening(Box<Opening>),
    Playing(Box<Session>),
}

impl Activity {
    pub fn game(&self) -> Option<&OpenGame> {
        match self {
            Self::Idle => None,
            Self::Opening(opening) => Some(&opening.game),
            Self::Playing(session) => Some(&session.game),
        }
    }

    pub fn game_mut(&mut self) -> Option<&mut OpenGame> {
        match self {
            Self::Idle => None,
            Self::Opening(opening) => Some(&mut opening.game),
            Self::Playing(session) => Some(&mut session.game),
        }
    }

    pub fn session(&self) -> Option<&Session> {
        if let Self::Playing(session) = self { Some(session) } else { None }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        if let Self::Playing(session) = self { Some(session) } else { None }
    }
}

/// A game, with as much of its fonts and bezels as has been loaded.
#[derive(Clone)]
pub(super) struct OpenGame {
    pub cartridge: Arc<Cartridge>,
    pub theme_assets: Arc<ThemeAssets>,
    pub fonts: Arc<[Asset]>,
    theme_job: Option<JobId>,
}

impl OpenGame {
    pub fn new(cartridge: Arc<Cartridge>, services: &mut Services) -> Self {
        let theme_job =
            (!services.host.is_terminal()).then(|| services.outbox.start(Job::LoadTheme(cartridge.clone())));
        Self {
            theme_assets: Arc::new(ThemeAssets::bare(&cartridge)),
            fonts: cartridge.fonts().into(),
            cartridge,
            theme_job,
        }
    }

    /// The edited game keeps the old look until its own has loaded, so that the page does not flicker.
    pub fn reload(&mut self, cartridge: Arc<Cartridge>, services: &mut Services) {
        *self = Self { theme_assets: self.theme_assets.clone(), ..Self::new(cartridge, services) };
    }

    pub fn is(&self, cartridge: &Arc<Cartridge>) -> bool {
        Arc::ptr_eq(&self.cartridge, cartridge)
    }

    pub fn awaits_its_theme(&self) -> bool {
        self.theme_job.is_some()
    }

    /// Says whether the result was this game's.
    pub fn take_theme(&mut self, job: JobId, result: JobResult) -> bool {
        let is_own = self.theme_job.take_if(|own| *own == job).is_some();
        if let (true, JobResult::Theme(theme_assets)) = (is_own, result) {
            self.theme_assets = theme_assets.into();
        }
        is_own
    }
}

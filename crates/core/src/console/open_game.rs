//! The game that is open, and its look.

use std::sync::Arc;

use super::context::Context;
use crate::base::{Asset, JobId};
use crate::cartridge::Cartridge;
use crate::media::ThemeAssets;
use crate::messages::{Job, JobResult, Outbox};

/// A game, with as much of its fonts and bezels as has been loaded.
#[derive(Clone)]
pub(super) struct OpenGame {
    pub cartridge: Arc<Cartridge>,
    pub theme_assets: Arc<ThemeAssets>,
    pub fonts: Arc<[Asset]>,
    theme_job: Option<JobId>,
}

impl OpenGame {
    pub fn new(cartridge: Arc<Cartridge>, context: &Context, outbox: &mut Outbox) -> Self {
        let theme_job = context.capabilities.display.then(|| outbox.start(Job::LoadTheme(cartridge.clone())));
        Self {
            theme_assets: Arc::new(ThemeAssets::bare(&cartridge)),
            fonts: cartridge.fonts().into(),
            cartridge,
            theme_job,
        }
    }

    /// The edited game keeps the old look until its own has loaded, so that the page does not flicker.
    pub fn reload(&mut self, cartridge: Arc<Cartridge>, context: &Context, outbox: &mut Outbox) {
        *self = Self { theme_assets: self.theme_assets.clone(), ..Self::new(cartridge, context, outbox) };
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

//! Which device the sound goes to.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(target_os = "linux")]
use rodio::cpal::traits::DeviceTrait;
use rodio::cpal::traits::HostTrait;
use rodio::cpal::{self, Device};

#[cfg(target_os = "linux")]
use super::{cards, level};

#[derive(Clone)]
pub enum Output {
    /// The one that the desktop has chosen, at the level that it has. The mock can pretend to unplug it.
    Desktop { is_unplugged: Arc<AtomicBool> },
    /// A console picks a card, and sets its level. The owner may name part of the card to try first.
    #[cfg(target_os = "linux")]
    Console { named: Option<String> },
}

/// One way out for the sound.
#[derive(Clone, PartialEq, Eq)]
pub enum Route {
    Default,
    #[cfg(target_os = "linux")]
    Card(cards::Card),
}

impl Output {
    /// The best comes first.
    pub fn routes(&self) -> Vec<Route> {
        match self {
            Self::Desktop { is_unplugged } if is_unplugged.load(Ordering::Relaxed) => Vec::new(),
            Self::Desktop { .. } => vec![Route::Default],
            // The default comes last, for a machine whose sound server holds every card.
            #[cfg(target_os = "linux")]
            Self::Console { named } => {
                cards::list(named.as_deref()).into_iter().map(Route::Card).chain([Route::Default]).collect()
            }
        }
    }
}

impl Route {
    pub fn name(&self) -> &str {
        match self {
            Self::Default => "the default output",
            #[cfg(target_os = "linux")]
            Self::Card(card) => &card.name,
        }
    }

    pub fn device(&self) -> Option<Device> {
        match self {
            Self::Default => cpal::default_host().default_output_device(),
            #[cfg(target_os = "linux")]
            Self::Card(card) => {
                cpal::default_host().devices().ok()?.find(|device| device.id().is_ok_and(|id| id.id() == card.pcm()))
            }
        }
    }

    pub fn raise_level(&self) {
        #[cfg(target_os = "linux")]
        if let Self::Card(card) = self {
            level::raise(card.index);
        }
    }
}

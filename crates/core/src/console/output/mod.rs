//! All that the parts give the player besides a screen, and all that they ask of the host.

mod lights;
mod notices;
mod reading;
mod script;
mod transition;
mod voice;

use self::lights::Lights;
pub use self::lights::calmed;
pub use self::notices::Notices;
pub use self::script::{Line, Part, Passage, Script};
use self::transition::Transition;
pub use self::voice::Playback;
use self::voice::Voice;
use crate::base::{Asset, Layer, Sound, SoundCommand};
use crate::messages::Outbox;

pub struct Output {
    pub outbox: Outbox,
    pub notices: Notices,
    pub lights: Lights,
    pub voice: Voice,
    pub transition: Transition,
    chime: Option<Asset>,
}

impl Output {
    pub fn new(has_display: bool, chime: Option<Asset>) -> Self {
        Self {
            outbox: Outbox::default(),
            notices: Notices::default(),
            lights: Lights::default(),
            voice: Voice::default(),
            transition: Transition::new(has_display),
            chime,
        }
    }

    /// Lets the player judge the volume of a layer.
    pub fn chime(&mut self, layer: Layer) {
        if let Some(clip) = self.chime.clone() {
            self.outbox.sound(SoundCommand::Start(Sound::once(layer, clip)));
        }
    }
}

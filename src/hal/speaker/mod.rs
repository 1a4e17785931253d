//! Sound through rodio. The story never waits on it: files load and the card opens on other threads.

#[cfg(target_os = "linux")]
pub mod cards;
mod clip;
mod device;
#[cfg(target_os = "linux")]
pub mod level;
mod mixer;
mod output;

use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use dm_core::base::{Asset, Layer, Sound, SoundCommand};

use self::clip::Samples;
use self::mixer::Mixer;
use crate::files;

pub use self::output::{Output, Route};

const LARGEST_FILE_MIB: usize = 64;
/// Limits the threads that load files, because reads from a dead USB stick never return.
const MOST_LOADING: usize = 24;

#[derive(Clone, Default)]
struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn decode(sound: &Asset, looped: bool) -> anyhow::Result<Samples> {
    clip::decode(files::read(sound, LARGEST_FILE_MIB)?, looped)
}

pub struct Speaker {
    mixer: SharedMixer,
    status: device::Status,
    wake: SyncSender<()>,
    loaders: Vec<thread::JoinHandle<()>>,
}

impl Speaker {
    pub fn start(output: Output) -> Self {
        let (speaker, woken) = Self::unplugged();
        let (mixer, status) = (speaker.mixer.clone(), speaker.status.clone());
        let thread = thread::Builder::new().name("speaker".into());
        if let Err(error) = thread.spawn(move || device::keep(&output, &mixer, &status, &woken)) {
            tracing::warn!("the game is silent, because the speaker's thread did not start: {error}");
        }
        speaker
    }

    /// Makes a speaker that loads what it is given, but has no sound card to play it.
    pub fn unplugged() -> (Self, mpsc::Receiver<()>) {
        let (wake, woken) = mpsc::sync_channel(1);
        let status = Arc::new(Mutex::new(Err("the sound card has not answered yet".to_owned())));
        let mixer = SharedMixer::default();
        (Self { mixer, status, wake, loaders: Vec::new() }, woken)
    }

    /// The route that was last opened, or why none could be.
    #[cfg(target_os = "linux")]
    pub fn status(&self) -> Result<Route, String> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn play(&mut self, command: SoundCommand) {
        match command {
            SoundCommand::Start(Sound { layer, clip, looped }) => self.load(layer, looped, move || {
                decode(&clip, looped).inspect_err(|error| tracing::warn!("{clip:?} cannot be played: {error}")).ok()
            }),
            SoundCommand::Stop(layer) => self.mixer.lock().stop(layer),
            SoundCommand::SetVolumes(volumes) => self.mixer.lock().volumes = volumes,
        }
    }

    fn load(&mut self, layer: Layer, looped: bool, load: impl FnOnce() -> Option<Samples> + Send + 'static) {
        let ticket = self.mixer.lock().reserve(layer, looped);
        let mixer = self.mixer.clone();
        let deliver = move || {
            let samples = std::panic::catch_unwind(std::panic::AssertUnwindSafe(load)).ok().flatten();
            mixer.lock().deliver(ticket, samples);
        };
        self.loaders.retain(|loader| !loader.is_finished());
        let has_room = self.loaders.len() < MOST_LOADING || layer == Layer::Voice;
        match has_room.then(|| thread::Builder::new().name("sound file".into()).spawn(deliver)) {
            Some(Ok(loader)) => self.loaders.push(loader),
            _ => self.mixer.lock().deliver(ticket, None),
        }
        // A full channel means that the speaker's thread is about to wake anyway.
        let _ = self.wake.try_send(());
    }
}

#[cfg(test)]
mod tests;

//! Sound through rodio. The story never waits on it: files load and the card opens on other threads.

mod clip;
mod desk;
mod device;
mod voice;

use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use self::clip::Samples;
use self::desk::Desk;
use crate::cartridge::Asset;
use crate::child::Leash;
use crate::sound::{Layer, Sound, SoundCommand};

const LARGEST_FILE_MIB: usize = 64;
/// Reads from a dead stick never return, so the threads that make them are counted.
const MOST_LOADING: usize = 24;

/// Which sound card to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Default,
    PreferUsb,
}

#[derive(Clone, Default)]
struct SharedDesk(Arc<Mutex<Desk>>);

impl SharedDesk {
    fn lock(&self) -> MutexGuard<'_, Desk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn decode(sound: &Asset, looped: bool) -> anyhow::Result<Samples> {
    clip::decode(sound.read(LARGEST_FILE_MIB)?, looped)
}

pub struct Speaker {
    desk: SharedDesk,
    status: device::Status,
    wake: SyncSender<()>,
    loaders: Vec<thread::JoinHandle<()>>,
    speaking: Option<Leash>,
    has_missed_voice: bool,
}

impl Speaker {
    pub fn start(output: Output) -> Self {
        let (speaker, woken) = Self::unplugged();
        let (desk, status) = (speaker.desk.clone(), speaker.status.clone());
        let keeper = thread::Builder::new().name("speaker".into());
        if let Err(error) = keeper.spawn(move || device::keep(output, &desk, &status, &woken)) {
            tracing::warn!("the game is silent, because the speaker's thread did not start: {error}");
        }
        speaker
    }

    /// It loads what it is given, but no card plays it.
    pub fn unplugged() -> (Self, mpsc::Receiver<()>) {
        let (wake, woken) = mpsc::sync_channel(1);
        let status = Arc::new(Mutex::new(Err("the sound card has not answered yet".to_owned())));
        let desk = SharedDesk::default();
        (Self { desk, status, wake, loaders: Vec::new(), speaking: None, has_missed_voice: false }, woken)
    }

    /// The name of the card that was last opened, or why none could be.
    pub fn status(&self) -> Result<String, String> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn play(&mut self, command: SoundCommand) {
        match command {
            SoundCommand::Start(Sound { layer, clip, looped }) => self.load(layer, looped, move || {
                decode(&clip, looped).inspect_err(|error| tracing::warn!("{clip:?} cannot be played: {error}")).ok()
            }),
            SoundCommand::Say(text) => match voice::start() {
                Ok((leash, pipes)) => {
                    self.speaking = Some(leash);
                    // It fails whenever the player moves on before the words are ready.
                    self.load(Layer::Voice, false, move || voice::speak(pipes, &text).ok());
                }
                Err(_) if std::mem::replace(&mut self.has_missed_voice, true) => {}
                Err(error) => tracing::warn!("nothing is read aloud, because espeak-ng cannot be started: {error}"),
            },
            SoundCommand::Stop(layer) => {
                self.speaking.take_if(|_| layer == Layer::Voice);
                self.desk.lock().stop(layer);
            }
            SoundCommand::SetVolumes(volumes) => self.desk.lock().volumes = volumes,
        }
    }

    fn load(&mut self, layer: Layer, looped: bool, load: impl FnOnce() -> Option<Samples> + Send + 'static) {
        let ticket = self.desk.lock().reserve(layer, looped);
        let desk = self.desk.clone();
        let deliver = move || {
            let samples = std::panic::catch_unwind(std::panic::AssertUnwindSafe(load)).ok().flatten();
            desk.lock().deliver(ticket, samples);
        };
        self.loaders.retain(|loader| !loader.is_finished());
        let has_room = self.loaders.len() < MOST_LOADING || layer == Layer::Voice;
        match has_room.then(|| thread::Builder::new().name("sound file".into()).spawn(deliver)) {
            Some(Ok(loader)) => self.loaders.push(loader),
            _ => self.desk.lock().deliver(ticket, None),
        }
        // A full channel means that the keeper is about to wake anyway.
        let _ = self.wake.try_send(());
    }
}

#[cfg(test)]
mod tests;

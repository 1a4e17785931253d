//! Sound through rodio. The story never waits on it: files load and the card opens on other threads.

#[cfg(target_os = "linux")]
pub mod cards;
mod clip;
mod decoder;
mod device;
#[cfg(target_os = "linux")]
pub mod level;
mod loudness;
mod mixer;
mod ogg;
mod output;
mod sound_file;
mod wav;

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use dm_core::base::{Layer, Sound, SoundCommand};
use dm_core::{Event, JobId};

use self::clip::Samples;
use self::device::Wake;
use self::mixer::Mixer;
use crate::replier::Replier;

pub use self::output::{Output, Route};
pub use self::sound_file::SoundFile;

/// Limits the threads that load files, because reads from a dead USB stick never return.
const MOST_LOADING: usize = 24;

#[derive(Clone, Default)]
struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Speaker {
    mixer: SharedMixer,
    wake: Sender<Wake>,
    /// Where it says that a sound has ended, if anyone is listening.
    events: Option<Sender<Event>>,
    loaders: Vec<thread::JoinHandle<()>>,
}

impl Speaker {
    pub fn start(output: Output) -> Self {
        let (speaker, woken) = Self::unplugged();
        let mixer = speaker.mixer.clone();
        let thread = thread::Builder::new().name("speaker".into());
        if let Err(error) = thread.spawn(move || device::keep(&output, &mixer, &woken)) {
            tracing::warn!("the game is silent, because the speaker's thread did not start: {error}");
        }
        speaker
    }

    /// Makes a speaker that loads what it is given, but has no sound card to play it.
    pub fn unplugged() -> (Self, mpsc::Receiver<Wake>) {
        let (wake, woken) = mpsc::channel();
        (Self { mixer: SharedMixer::default(), wake, events: None, loaders: Vec::new() }, woken)
    }

    pub fn answering_to(self, events: Sender<Event>) -> Self {
        Self { events: Some(events), ..self }
    }

    /// Has a card opened now, since one may have come or gone while nothing played, and waits briefly for that.
    pub fn probe(&self) -> device::Status {
        let (asker, answer) = mpsc::channel();
        let _ = self.wake.send(Wake::ToProbe(asker));
        answer.recv_timeout(std::time::Duration::from_secs(2)).unwrap_or(Err("it does not answer".to_owned()))
    }

    pub fn play(&mut self, command: SoundCommand) {
        match command {
            SoundCommand::Start(Sound { layer, clip, looped, job }) => self.load(layer, looped, job, move || {
                let file = SoundFile::read(&clip)
                    .inspect_err(|error| tracing::warn!("{clip:?} cannot be played: {error}"))
                    .ok()?;
                clip::samples(&file, looped, loudness::gain(&file, layer))
            }),
            SoundCommand::Stop(layer) => self.mixer.lock().stop(layer),
            SoundCommand::Pause(layer) => self.mixer.lock().set_paused(layer, true),
            SoundCommand::Resume(layer) => {
                self.mixer.lock().set_paused(layer, false);
                let _ = self.wake.send(Wake::ToPlay);
            }
            SoundCommand::SetVolumes(volumes) => self.mixer.lock().volumes = volumes,
        }
    }

    fn load(
        &mut self,
        layer: Layer,
        looped: bool,
        job: Option<JobId>,
        load: impl FnOnce() -> Option<Samples> + Send + 'static,
    ) {
        let replier = job.zip(self.events.clone()).map(|(job, events)| Replier::new(job, events));
        let ticket = self.mixer.lock().reserve(layer, looped, replier);
        let mixer = self.mixer.clone();
        let deliver = move || {
            crate::priority::give_way();
            let samples = std::panic::catch_unwind(std::panic::AssertUnwindSafe(load)).ok().flatten();
            mixer.lock().deliver(ticket, samples);
        };
        self.loaders.retain(|loader| !loader.is_finished());
        let has_room = self.loaders.len() < MOST_LOADING || layer == Layer::Voice;
        match has_room.then(|| thread::Builder::new().name("sound file".into()).spawn(deliver)) {
            Some(Ok(loader)) => self.loaders.push(loader),
            _ => self.mixer.lock().deliver(ticket, None),
        }
        let _ = self.wake.send(Wake::ToPlay);
    }
}

#[cfg(test)]
mod format_tests;
#[cfg(test)]
mod tests;

//! One Piper process that stays, and the sentences that it has made. The one that is wanted now comes before those that
//! may be wanted next.

use std::collections::{HashSet, VecDeque};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use dm_core::base::{Asset, Utterance};

use super::piper::{Failure, Piper};
use super::voices::{Installation, Voice};
use super::{Engine, Spoken, clip};
use crate::helpers::child::ChildGuard;
use crate::memory;

/// After a silence of this length, espeak-ng says the sentence.
const PATIENCE: Duration = Duration::from_secs(4);
/// Piper is given up after so many sentences in a row that were late, or took longer to make than to say.
const MOST_STRIKES: u32 = 3;
/// A voice of medium quality takes 265 MiB, and the console needs room for its pictures too.
const LEAST_FREE_MIB: u64 = 400;
/// This much speech is kept, which takes about 10 MiB.
const KEPT: Duration = Duration::from_mins(4);
/// With nothing to say for this long, Piper ends and gives its memory back.
const IDLE_FOR: Duration = Duration::from_mins(15);

pub struct Resident {
    folders: Vec<PathBuf>,
    engine: Engine,
    installation: OnceLock<Installation>,
    started: Once,
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// Counts the requests to speak. Only the last is wanted.
    turn: u64,
    wanted: Option<Utterance>,
    ahead: VecDeque<Utterance>,
    /// The sentences that have been made, the most recently used last.
    made: VecDeque<(Utterance, Spoken)>,
    /// The models of the voices that would not load, or had no room to.
    unusable: HashSet<PathBuf>,
    /// The languages for which the log has said that there is no voice.
    voiceless: HashSet<String>,
    strikes: u32,
    is_closed: bool,
    child: Option<ChildGuard>,
}

impl Resident {
    pub fn new(folders: Vec<PathBuf>, engine: Engine) -> Self {
        let state = Mutex::new(State { is_closed: engine == Engine::EspeakNg, ..State::default() });
        Self { folders, engine, installation: OnceLock::new(), started: Once::new(), state, changed: Condvar::new() }
    }

    /// Replaces the sentence that is wanted now, and returns the number of this turn for `wait_for`.
    pub fn want(&self, sentence: Option<Utterance>) -> u64 {
        let mut state = self.state();
        state.turn += 1;
        state.wanted = sentence;
        self.changed.notify_all();
        state.turn
    }

    /// Starts the thread that makes sentences, unless it has been started.
    pub fn wake(self: &Arc<Self>) {
        self.started.call_once(|| {
            let resident = self.clone();
            if let Err(error) = thread::Builder::new().name("piper".into()).spawn(move || resident.work()) {
                self.give_up(&format!("no thread could be started: {error}"));
            }
        });
    }

    pub fn prepare(&self, sentences: Vec<Utterance>) {
        self.state().ahead = sentences.into();
        self.changed.notify_all();
    }

    pub fn is_current(&self, turn: u64) -> bool {
        self.state().turn == turn
    }

    /// Waits for a sentence's sound. Returns `None` if Piper will not say it in time, or if another turn has begun.
    pub fn wait_for(&self, sentence: &Utterance, turn: u64) -> Option<Asset> {
        let installation = self.installation();
        let deadline = Instant::now() + PATIENCE;
        let mut state = self.state();
        let language = sentence.language.code();
        if installation.voices_for(&sentence.language).is_empty() && state.voiceless.insert(language.to_owned()) {
            tracing::info!("espeak-ng reads the language {language:?}, for which Piper has no voice");
        }
        loop {
            state.voice_for(sentence, installation).filter(|_| state.turn == turn)?;
            if let Some((clip, _)) = state.reuse(sentence) {
                return Some(clip);
            }
            let left = if self.engine == Engine::Piper {
                PATIENCE
            } else {
                deadline.saturating_duration_since(Instant::now())
            };
            if left.is_zero() {
                drop(state);
                self.note_speed(false);
                return None;
            }
            state = self.changed.wait_timeout(state, left).unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    pub fn close(&self) {
        let mut state = self.state();
        state.is_closed = true;
        state.child = None;
        state.made = VecDeque::new();
        self.changed.notify_all();
    }

    fn work(&self) {
        let Some(python) = &self.installation().python else { return self.close() };
        let mut piper = None;
        let mut loaded = HashSet::new();
        loop {
            let (sentence, voice) = match self.next() {
                Some(next) => next,
                None if self.state().is_closed => return,
                None => {
                    piper = None;
                    self.state().child = None;
                    loaded.clear();
                    continue;
                }
            };
            let is_new = loaded.insert(&voice.model);
            if is_new
                && self.engine == Engine::Auto
                && memory::free().map(|bytes| bytes >> 20).is_some_and(|free| free < LEAST_FREE_MIB)
            {
                self.drop_voice(voice, "there is too little free memory");
                continue;
            }
            let running = match piper.take().map_or_else(|| self.start(python), Ok) {
                Ok(running) => piper.insert(running),
                Err(error) => return self.give_up(&format!("it cannot be started: {error}")),
            };
            let began = Instant::now();
            match running.say(voice, &[vec![sentence.text.clone()]]) {
                Ok((wav, length)) => {
                    if is_new {
                        tracing::info!("Piper has spoken with the voice {:?}", voice.name);
                    } else {
                        // Much of the time for a word or two does not depend on their length.
                        self.note_speed(began.elapsed() <= length.max(Duration::from_secs(1)));
                    }
                    self.state().keep(sentence, (clip(wav), length));
                    self.changed.notify_all();
                }
                Err(Failure::Refused(cause)) => self.drop_voice(voice, &cause),
                Err(Failure::Ended) => return self.give_up("it has stopped"),
            }
        }
    }

    /// Starts Piper on every core but one, which is left to the console.
    fn start(&self, python: &std::path::Path) -> std::io::Result<Piper> {
        let (guard, piper) = Piper::start(python, thread::available_parallelism().map_or(1, |cores| cores.get() - 1))?;
        self.state().child = Some(guard);
        Ok(piper)
    }

    /// Waits for a sentence that is yet to be made. Returns `None` once the resident is closed, or has long been idle.
    fn next(&self) -> Option<(Utterance, &Voice)> {
        let mut state = self.state();
        while !state.is_closed {
            while let Some(sentence) = state.wanted.take().or_else(|| state.ahead.pop_front()) {
                if let Some(voice) = state.voice_for(&sentence, self.installation())
                    && state.reuse(&sentence).is_none()
                {
                    return Some((sentence, voice));
                }
            }
            let (next, waited) = self.changed.wait_timeout(state, IDLE_FOR).unwrap_or_else(PoisonError::into_inner);
            state = Some(next).filter(|_| !waited.timed_out())?;
        }
        None
    }

    fn note_speed(&self, has_kept_up: bool) {
        let mut state = self.state();
        state.strikes = if has_kept_up { 0 } else { state.strikes + 1 };
        if state.strikes == MOST_STRIKES && self.engine == Engine::Auto {
            drop(state);
            self.give_up("it is too slow on this machine");
        }
    }

    fn drop_voice(&self, voice: &Voice, cause: &str) {
        tracing::warn!("the voice {:?} is left out: {cause}", voice.model);
        self.state().unusable.insert(voice.model.clone());
        self.changed.notify_all();
    }

    fn give_up(&self, cause: &str) {
        if !self.state().is_closed {
            tracing::warn!("espeak-ng reads aloud in place of Piper, because {cause}");
        }
        self.close();
    }

    fn installation(&self) -> &Installation {
        self.installation.get_or_init(|| Installation::find(&self.folders))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn voice_for<'a>(&self, sentence: &Utterance, installation: &'a Installation) -> Option<&'a Voice> {
        let is_usable = |voice: &&Voice| !self.is_closed && !self.unusable.contains(&voice.model);
        installation.voices_for(&sentence.language).into_iter().find(is_usable)
    }

    fn reuse(&mut self, sentence: &Utterance) -> Option<Spoken> {
        let entry = self.made.remove(self.made.iter().position(|(own, _)| own == sentence)?)?;
        self.made.push_back(entry.clone());
        Some(entry.1)
    }

    fn keep(&mut self, sentence: Utterance, spoken: Spoken) {
        while self.made.iter().map(|(_, (_, length))| *length).sum::<Duration>() > KEPT {
            self.made.pop_front();
        }
        self.made.push_back((sentence, spoken));
    }
}

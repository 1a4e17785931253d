//! Keeps a sound card open while there is something to play, and finds it again when it comes back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use rodio::cpal::{self, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::mixer::{CHANNELS, SAMPLE_RATE};
use super::{Output, Route, SharedMixer};

const FIRST_RETRY: Duration = Duration::from_millis(500);
const SLOWEST_RETRY: Duration = Duration::from_secs(8);
const WATCH_EVERY: Duration = Duration::from_millis(500);
/// The card is closed after this much silence, because an open card costs CPU time even when nothing plays.
const CLOSE_AFTER: Duration = Duration::from_secs(3);
/// The system sets its own level soon after a card is plugged in, so ours is set again and again for this long.
const HOLD_LEVEL_FOR: Duration = Duration::from_secs(10);
const BLOCK: usize = 512;

/// Where the sound goes, or why it can go nowhere.
pub type Status = Result<Route, String>;

pub enum Wake {
    ToPlay,
    /// Opens a card now if none is open, and answers.
    ToProbe(Sender<Status>),
}

struct SoundCard {
    route: Route,
    /// All that there were when it was opened. If they change, the choice is made again.
    routes: Vec<Route>,
    opened_at: Instant,
    has_failed: Arc<AtomicBool>,
    _sink: MixerDeviceSink,
}

/// Runs until the sender of `wake` is dropped.
pub fn keep(output: &Output, mixer: &SharedMixer, wake: &Receiver<Wake>) {
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    let mut card: Option<SoundCard> = None;
    let mut status: Option<Status> = None;
    let mut retry: Option<(Instant, Duration)> = None;
    let mut routes_tried = Vec::new();
    let mut last_heard = Instant::now();
    let mut is_wanted = false;
    loop {
        let woken =
            if card.is_some() || is_wanted { wake.recv_timeout(WATCH_EVERY) } else { wake.recv().map_err(Into::into) };
        let asker = match woken {
            Err(RecvTimeoutError::Disconnected) => return,
            Ok(Wake::ToProbe(asker)) => Some(asker),
            Ok(Wake::ToPlay) | Err(RecvTimeoutError::Timeout) => None,
        };
        let now = Instant::now();
        is_wanted = asker.is_some() || !mixer.lock().is_silent();
        if is_wanted {
            last_heard = now;
        }
        card.take_if(|card| {
            card.has_failed.load(Ordering::Relaxed) || now > last_heard + CLOSE_AFTER || card.is_outdone(output)
        });
        if let Some(card) = card.as_ref().filter(|card| now < card.opened_at + HOLD_LEVEL_FOR) {
            card.route.raise_level();
        }
        // A card that has just been plugged in does not wait for the next try.
        let is_due = || retry.is_none_or(|(at, _)| now >= at) || output.routes() != routes_tried;
        if card.is_none() && is_wanted && (asker.is_some() || is_due()) {
            routes_tried = output.routes();
            let opened = open(output, mixer);
            let pause = retry.map_or(FIRST_RETRY, |(_, pause)| (pause * 2).min(SLOWEST_RETRY));
            retry = opened.is_err().then_some((now + pause, pause));
            let new = opened.as_ref().map(|card| card.route.clone()).map_err(|error| format!("{error:#}"));
            log_change(status.replace(new.clone()), &new);
            card = opened.ok();
        }
        if card.is_none() && retry.is_some() {
            mixer.lock().keep_only_loops();
        }
        if let (Some(asker), Some(status)) = (asker, &status) {
            let _ = asker.send(status.clone());
        }
    }
}

fn log_change(before: Option<Status>, now: &Status) {
    match (before, now) {
        (Some(Err(_)), Err(_)) | (None, Ok(Route::Default)) => {}
        (Some(Ok(before)), Ok(route)) if before == *route => {}
        (_, Ok(route)) => tracing::info!("sound goes to {:?}", route.name()),
        (_, Err(cause)) => tracing::warn!("no sound card, so the game is silent: {cause}"),
    }
}

impl SoundCard {
    fn is_outdone(&self, output: &Output) -> bool {
        let routes = output.routes();
        routes != self.routes && routes.first() != Some(&self.route)
    }
}

/// Opens the first route that will, or else fails with the cause of each.
fn open(output: &Output, mixer: &SharedMixer) -> Result<SoundCard> {
    let routes = output.routes();
    ensure!(!routes.is_empty(), "none is plugged in");
    let mut causes = Vec::new();
    for route in &routes {
        match open_route(route, mixer) {
            Ok(card) => return Ok(SoundCard { routes, ..card }),
            Err(error) => causes.push(format!("{}: {error:#}", route.name())),
        }
    }
    bail!(causes.join("; "))
}

fn open_route(route: &Route, mixer: &SharedMixer) -> Result<SoundCard> {
    let device = route.device().context("there is no such device")?;
    let has_failed = Arc::new(AtomicBool::new(false));
    let flag = has_failed.clone();
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied | ErrorKind::DeviceChanged) {
            flag.store(true, Ordering::Relaxed);
            // An unplugged card fails again at once, and its thread would spin until it is closed.
            std::thread::sleep(Duration::from_millis(50));
        }
    };
    let mut sink = DeviceSinkBuilder::from_device(device)?.with_error_callback(on_error).open_sink_or_fallback()?;
    sink.log_on_drop(false);
    route.raise_level();
    sink.mixer().add(Feed { mixer: mixer.clone(), block: [0.0; BLOCK], played: BLOCK });
    Ok(SoundCard { route: route.clone(), routes: Vec::new(), opened_at: Instant::now(), has_failed, _sink: sink })
}

/// The mixer as an endless rodio source.
struct Feed {
    mixer: SharedMixer,
    block: [f32; BLOCK],
    played: usize,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == BLOCK {
            self.mixer.lock().mix(&mut self.block);
            self.played = 0;
        }
        self.played += 1;
        Some(self.block[self.played - 1])
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        CHANNELS
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

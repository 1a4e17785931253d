//! Keeps a sound card open while there is something to play, and finds it again when it comes back.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, ErrorKind};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::mixer::{CHANNELS, SAMPLE_RATE};
use super::{Output, SharedMixer};

const FIRST_RETRY: Duration = Duration::from_millis(500);
const SLOWEST_RETRY: Duration = Duration::from_secs(8);
const WATCH_EVERY: Duration = Duration::from_millis(500);
/// The card is closed after this much silence, because an open card costs CPU time even when nothing plays.
const CLOSE_AFTER: Duration = Duration::from_secs(3);
const BLOCK: usize = 512;

/// The card's name, or why there is none.
pub type Status = Arc<Mutex<Result<String, String>>>;

struct SoundCard {
    name: String,
    has_failed: Arc<AtomicBool>,
    _sink: MixerDeviceSink,
}

/// Runs until the sender of `wake` is dropped. The card is tried once at the start, to know its status.
pub fn keep(output: Output, mixer: &SharedMixer, status: &Status, wake: &Receiver<()>) {
    let mut card: Option<SoundCard> = None;
    let mut retry: Option<(Instant, Duration)> = None;
    let mut last_heard = Instant::now();
    let mut is_first = true;
    loop {
        let now = Instant::now();
        let is_wanted = std::mem::take(&mut is_first) || !mixer.lock().is_silent();
        if is_wanted {
            last_heard = now;
        }
        card.take_if(|card| {
            let is_second_best = || preferred(output).is_some_and(|better| name_of(&better) != card.name);
            card.has_failed.load(Ordering::Relaxed)
                || now > last_heard + CLOSE_AFTER
                || (!is_usb(&card.name) && is_second_best())
        });
        if card.is_none() && is_wanted && retry.is_none_or(|(at, _)| now >= at) {
            let opened = open(output, mixer);
            let mut status = status.lock().unwrap_or_else(PoisonError::into_inner);
            match (&opened, retry) {
                (Err(error), None) => tracing::warn!("no sound card, so the game is silent: {error:#}"),
                (Ok(card), Some(_)) => tracing::info!("sound is back, on {:?}", card.name),
                _ => {}
            }
            let pause = retry.map_or(FIRST_RETRY, |(_, pause)| (pause * 2).min(SLOWEST_RETRY));
            retry = opened.is_err().then_some((now + pause, pause));
            *status = opened.as_ref().map(|card| card.name.clone()).map_err(|error| format!("{error:#}"));
            card = opened.ok();
        }
        if card.is_none() && retry.is_some() {
            mixer.lock().keep_only_loops();
        }
        let woken =
            if card.is_some() || is_wanted { wake.recv_timeout(WATCH_EVERY) } else { wake.recv().map_err(Into::into) };
        if woken == Err(RecvTimeoutError::Disconnected) {
            return;
        }
    }
}

fn open(output: Output, mixer: &SharedMixer) -> Result<SoundCard> {
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    let device = preferred(output).or_else(|| cpal::default_host().default_output_device());
    let device = device.context("there is no output device")?;
    let name = name_of(&device);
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
    sink.mixer().add(Feed { mixer: mixer.clone(), block: [0.0; BLOCK], played: BLOCK });
    Ok(SoundCard { name, has_failed, _sink: sink })
}

/// Finds the USB card, if one is wanted. A service's default card is the HDMI port, which has no speaker.
fn preferred(output: Output) -> Option<cpal::Device> {
    if output != Output::PreferUsb {
        return None;
    }
    // Check the kernel's list first, because listing ALSA's devices is slow and this runs twice a second.
    std::fs::read_to_string("/proc/asound/cards").ok().filter(|cards| is_usb(cards))?;
    let converts = |device: &cpal::Device| {
        device.description().is_ok_and(|about| about.driver().is_some_and(|pcm| pcm.starts_with("plughw:")))
    };
    cpal::default_host().output_devices().ok()?.find(|device| converts(device) && is_usb(&name_of(device)))
}

fn name_of(device: &cpal::Device) -> String {
    device.description().map_or_else(|_| "an unnamed card".to_owned(), |about| about.name().to_owned())
}

fn is_usb(name: &str) -> bool {
    name.contains("USB")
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

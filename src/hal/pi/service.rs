//! The console's dealings with systemd: the readiness notice, the watchdog and a clean shutdown.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use dm_core::Event;
use sd_notify::NotifyState;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::devices;

/// The file that asks for a shutdown. A path unit watches for it, since the service's user may not power off.
const POWER_OFF_REQUEST: &str = "/run/dm-console/poweroff";

/// Sends notifications to systemd. Outside systemd, they have no effect.
pub struct Service {
    is_ready: bool,
    feed_every: Option<Duration>,
    next_feed: Duration,
}

impl Service {
    pub fn from_environment() -> Self {
        let feed_every = sd_notify::watchdog_enabled().filter(|limit| !limit.is_zero()).map(|limit| limit / 3);
        Self { is_ready: false, feed_every, next_feed: Duration::ZERO }
    }

    /// Whether systemd started this process, and waits to hear from it.
    pub fn is_awaited() -> bool {
        std::env::var_os("NOTIFY_SOCKET").is_some()
    }

    pub fn announce_ready(&mut self) {
        if !std::mem::replace(&mut self.is_ready, true) {
            tracing::info!("the console is ready");
            notify(NotifyState::Ready);
        }
    }

    /// Notifies the watchdog if that is due, and returns when it is next due.
    pub fn feed_watchdog(&mut self, now: Duration) -> Option<Duration> {
        let every = self.feed_every?;
        if now >= self.next_feed {
            notify(NotifyState::Watchdog);
            self.next_feed = now + every;
        }
        Some(self.next_feed)
    }

    pub fn request_power_off(&self) {
        match std::fs::write(POWER_OFF_REQUEST, "") {
            Ok(()) => tracing::info!("asked the system to power off"),
            Err(error) => tracing::warn!("only the service can power off: {POWER_OFF_REQUEST}: {error}"),
        }
    }
}

fn notify(state: NotifyState<'_>) {
    if let Err(error) = sd_notify::notify(&[state]) {
        tracing::warn!("systemd cannot be notified: {error}");
    }
}

/// Turns termination signals into `Event::Quit`, since their default action would leave the lights on.
pub fn quit_on_signals(events: Sender<Event>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP])?;
    devices::spawn("signals", move || {
        let mut was_interrupted = false;
        for signal in &mut signals {
            // A second Ctrl-C means that the clean shutdown is stuck, so it ends the process at once.
            if signal == SIGINT && std::mem::replace(&mut was_interrupted, true) {
                signal_hook::low_level::emulate_default_handler(signal)?;
            }
            let _ = events.send(Event::Quit);
        }
        Ok(())
    });
    Ok(())
}

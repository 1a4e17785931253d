//! An update on a real card, as `dm-console-update.service` runs it.

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use dm_core::base::News;
use dm_core::render::placard;
use sd_notify::NotifyState;

use super::{Folders, Machine};
use crate::appliance::{Writable, run};
use crate::hal::pi::Display;
use crate::hal::pi::about::UPDATE_FOLDER;

const PACKAGES: &str = "/boot/firmware";
const FIRMWARE: &str = "/opt/dm-console";
const SERVICE: &str = "dm-console.service";
const TRIAL: Duration = Duration::from_secs(60);
/// The watchdog is fed by the console's loop, so one that is fed this long after the first frame has a loop that runs.
const ALIVE_AFTER_MICROSECONDS: u64 = 5_000_000;

struct Card<F> {
    open_display: F,
    display: Option<Display>,
    writable: Option<Writable>,
}

/// Runs an update. `open_display` gives the display the right way up. If it cannot, neither could the new firmware, so
/// the update waits for another start.
pub fn update(open_display: impl Fn() -> Result<Display>) -> Result<()> {
    let folders = Folders { packages: PACKAGES.into(), firmware: FIRMWARE.into(), run: UPDATE_FOLDER.into() };
    let mut card = Card { open_display, display: None, writable: None };
    let outcome = super::run(&folders, &mut card);
    card.let_the_console_start();
    outcome
}

impl<F> Card<F> {
    fn let_the_console_start(&mut self) {
        self.display = None;
        let _ = sd_notify::notify(&[NotifyState::Ready]);
    }
}

impl<F: Fn() -> Result<Display>> Machine for Card<F> {
    fn unlock(&mut self) -> Result<()> {
        let disk = |folder: &str| Path::new(folder).metadata().map(|about| about.dev());
        ensure!(disk(FIRMWARE)? != disk("/")?, "{FIRMWARE} is not mounted");
        self.writable = Some(Writable::make(FIRMWARE.as_ref())?);
        Ok(())
    }

    fn show(&mut self, news: &News) -> Result<()> {
        let display = self.display.insert((self.open_display)()?);
        display.present(&placard(display.size(), news), display.size().rect().into());
        tracing::info!("the screen says {:?}", news.title);
        Ok(())
    }

    fn try_the_console(&mut self) -> bool {
        self.let_the_console_start();
        let properties = "--property=Result,NRestarts,ActiveEnterTimestampMonotonic,WatchdogTimestampMonotonic";
        let began = Instant::now();
        while began.elapsed() < TRIAL {
            sleep(Duration::from_secs(1));
            if let Some(came_up) = run("systemctl", ["show", properties, SERVICE]).ok().as_deref().and_then(verdict) {
                return came_up;
            }
        }
        false
    }

    fn restart_the_console(&mut self) -> Result<()> {
        run("systemctl", ["restart", "--no-block", SERVICE]).map(drop)
    }
}

/// Whether the service has come up, from what `systemctl show` prints; `None` while it is too soon to say.
fn verdict(properties: &str) -> Option<bool> {
    let value = |name: &str| properties.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
    if value("Result")? != "success" || value("NRestarts")? != "0" {
        return Some(false);
    }
    let time = |name| value(name)?.parse::<u64>().ok().filter(|&time| time > 0);
    (time("WatchdogTimestampMonotonic")? > time("ActiveEnterTimestampMonotonic")? + ALIVE_AFTER_MICROSECONDS)
        .then_some(true)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_firmware_has_come_up_once_it_has_shown_a_frame_and_gone_on_feeding_the_watchdog() {
        let of = |result: &str, restarts: u8, ready: u64, fed: u64| {
            super::verdict(&format!(
                "Result={result}\nNRestarts={restarts}\nActiveEnterTimestampMonotonic={ready}000000\n\
                 WatchdogTimestampMonotonic={fed}000000\n"
            ))
        };
        assert_eq!([of("success", 0, 0, 9), of("success", 0, 9, 9), of("success", 0, 9, 19)], [None, None, Some(true)]);
        assert_eq!([of("exit-code", 0, 0, 0), of("success", 1, 9, 19)], [Some(false); 2]);
    }
}

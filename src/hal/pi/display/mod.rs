//! The console's display: one of several kinds of panel, with frames rotated to appear upright.

mod custom;
mod fbdev;
mod hotplug;
mod kms;
#[cfg(feature = "bench")]
mod memory;
mod probe;
mod st7796;
mod turn;
mod vt;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;

use anyhow::{Result, bail};
use dm_core::Event;
use dm_core::base::{Canvas, Diagnosis, Region, Rotation, Size};

#[cfg(feature = "bench")]
pub use self::memory::MemoryPanel;
use self::probe::NoDisplay;
use self::turn::RotatedFrame;
use self::vt::Terminal;
use super::HardwareConfig;
use crate::hal::config::DisplayDriver;

const RETRY_EVERY: Duration = Duration::from_millis(500);

trait Panel {
    fn size(&self) -> Size;

    /// How the panel is driven, worded to follow "through" in a diagnosis.
    fn route(&self) -> String;

    /// Shows the frame, which must fit the panel. `changed` is in the panel's coordinates and must not be empty.
    fn show(&mut self, frame: RotatedFrame<'_>, changed: Region) -> Result<()>;

    /// Whether looking for a display again might find a better one, or this one with another size.
    fn is_outdated(&self) -> bool {
        false
    }
}

/// Stands in for a panel that has gone, until another is found.
struct Gone(Size);

impl Panel for Gone {
    fn size(&self) -> Size {
        self.0
    }

    fn route(&self) -> String {
        "nothing".into()
    }

    fn show(&mut self, _: RotatedFrame<'_>, _: Region) -> Result<()> {
        bail!("it has gone")
    }

    fn is_outdated(&self) -> bool {
        true
    }
}

/// Whether pages can be laid out on a panel of this size.
fn is_usable(Size { width, height }: Size) -> bool {
    width.min(height) >= 320 && (480..=4096).contains(&width.max(height))
}

/// A frame that the panel refused. The loop sends no other until something changes, so this one is tried again.
struct Unshown {
    frame: Canvas,
    cause: String,
}

pub struct Display {
    panel: Box<dyn Panel>,
    /// The text console, taken over. It is `None` for a panel that the text console does not use.
    terminal: Option<io::Result<Terminal>>,
    rotation: Rotation,
    is_up_to_date: bool,
    unshown: Option<Unshown>,
    next_try: Duration,
    may_have_changed: Arc<AtomicBool>,
}

impl Display {
    pub fn open(config: &HardwareConfig) -> Result<Self, NoDisplay> {
        let panel = probe::find(config)?;
        Ok(Self { terminal: (config.display.driver != DisplayDriver::Spi).then(Terminal::take), ..Self::on(panel) })
    }

    /// Opens the display as soon as there is one. `pause` waits a moment, and says whether to go on trying.
    pub fn wait_for(config: &HardwareConfig, mut pause: impl FnMut() -> bool) -> Result<Self, NoDisplay> {
        loop {
            match Self::open(config) {
                Err(_) if pause() => {}
                opened => return opened,
            }
        }
    }

    /// The framebuffer that the machine starts with. What is drawn on it stays when it is closed.
    pub fn boot_framebuffer() -> Result<Self> {
        Ok(Self::on(Box::new(fbdev::Framebuffer::open("/dev/fb0".as_ref())?)))
    }

    fn on(panel: Box<dyn Panel>) -> Self {
        Self {
            panel,
            terminal: None,
            rotation: Rotation::None,
            is_up_to_date: false,
            unshown: None,
            next_try: Duration::ZERO,
            may_have_changed: Arc::default(),
        }
    }

    /// Wakes the loop whenever `follow_hotplug` may have something to do.
    pub fn watch_for_hotplug(&self, events: Sender<Event>) {
        let flag = self.may_have_changed.clone();
        hotplug::watch(move || {
            flag.store(true, Ordering::Relaxed);
            events.send(Event::Timeout).is_ok()
        });
    }

    /// Moves to the display that would be chosen now, and says whether it did. A driver can come late and replace the
    /// boot framebuffer, and a panel can give its size late.
    pub fn follow_hotplug(&mut self, config: &HardwareConfig, now: Duration) -> bool {
        let is_retry_due = self.unshown.is_some() && now >= self.next_try;
        if !((self.may_have_changed.swap(false, Ordering::Relaxed) || is_retry_due) && self.panel.is_outdated()) {
            return false;
        }
        let size = self.panel_size();
        let route = self.panel.route();
        let was_gone = self.unshown.is_some();
        // A card has one master, so the old panel must be closed first.
        self.panel = Box::new(Gone(size));
        match probe::find(config) {
            Ok(panel) => {
                self.panel = panel;
                self.unshown = None;
            }
            Err(_) if was_gone => return false,
            Err(_) => {}
        }
        self.is_up_to_date = false;
        if (self.panel_size(), self.panel.route()) != (size, route) {
            tracing::info!("the display is now {}", self.in_words());
        }
        true
    }

    fn in_words(&self) -> String {
        let Size { width, height } = self.panel_size();
        format!("{width}x{height}, through {}", self.panel.route())
    }

    pub fn panel_size(&self) -> Size {
        self.panel.size()
    }

    pub fn size(&self) -> Size {
        self.rotation.upright(self.panel_size())
    }

    pub fn set_rotation(&mut self, rotation: Rotation) {
        self.rotation = rotation;
        self.is_up_to_date = false;
        self.unshown = None;
    }

    pub fn present(&mut self, frame: &Canvas, changed: Region) {
        if frame.size() != self.size() {
            return tracing::warn!("a frame of {:?} does not fit a screen of {:?}", frame.size(), self.size());
        }
        let turned = RotatedFrame { frame, rotation: self.rotation };
        let area = if self.is_up_to_date {
            changed.rects().map(|rect| turned.place(rect)).collect()
        } else {
            Region::from(self.panel_size().rect())
        };
        if area.is_empty() {
            return;
        }
        let cause = self.panel.show(turned, area).err().map(|error| format!("{error:#}"));
        if let (Some(cause), None) = (&cause, &self.unshown) {
            tracing::warn!("the display refused a frame: {cause}");
        }
        self.is_up_to_date = cause.is_none();
        self.unshown = cause.map(|cause| Unshown { frame: frame.clone(), cause });
    }

    /// Presents a refused frame again if a try is due, and returns the time of the next try.
    pub fn retry(&mut self, now: Duration) -> Option<Duration> {
        if now >= self.next_try {
            let frame = self.unshown.as_ref()?.frame.clone();
            self.next_try = now + RETRY_EVERY;
            self.present(&frame, frame.size().rect().into());
        }
        self.unshown.as_ref().map(|_| self.next_try)
    }

    pub fn diagnose(&self) -> Vec<Diagnosis> {
        let route = self.panel.route();
        let display = match &self.unshown {
            None => Diagnosis::well("Display", format!("{}.", self.in_words())),
            Some(Unshown { cause, .. }) => {
                Diagnosis::broken("Display", format!("It takes no frames: {cause}."), "Check its cable and its power.")
            }
        };
        // Only fbdev needs this check, because DRM shuts the text console out by itself.
        let terminal =
            self.terminal.iter().filter(|_| route.starts_with("fbdev")).find_map(|taken| taken.as_ref().err());
        let terminal = terminal.map(|error| {
            let finding = format!("It may draw over the game, as it cannot be taken: {error}.");
            Diagnosis::broken("Text console", finding, "Run as the service, or from the console's own terminal.")
        });
        [display].into_iter().chain(terminal).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{self, Sender};

    use super::*;
    use dm_core::base::Rect;

    const PANEL: Size = Size::new(480, 320);

    /// A panel that refuses its second frame.
    struct Faltering(u32, Sender<Rect>);

    impl Panel for Faltering {
        fn size(&self) -> Size {
            PANEL
        }

        fn route(&self) -> String {
            "a test".into()
        }

        fn show(&mut self, _: RotatedFrame<'_>, changed: Region) -> Result<()> {
            self.0 += 1;
            anyhow::ensure!(self.0 != 2, "busy");
            Ok(self.1.send(changed.bounds())?)
        }
    }

    #[test]
    fn the_first_frame_a_refused_one_and_a_turned_one_are_shown_whole() {
        let (log, shown) = mpsc::channel();
        let mut screen = Display::on(Box::new(Faltering(0, log)));
        let frame = Canvas::new(PANEL);
        let corner = Rect::new(0, 0, 8, 8);
        screen.present(&frame, corner.into());
        screen.present(&frame, corner.into());
        assert!(screen.diagnose()[0].remedy.is_some());
        assert_eq!(screen.retry(Duration::ZERO), None);
        screen.present(&frame, corner.into());
        screen.set_rotation(Rotation::Half);
        screen.present(&frame, corner.into());
        assert_eq!(shown.try_iter().collect::<Vec<_>>(), [PANEL.rect(), PANEL.rect(), corner, PANEL.rect()]);
    }
}

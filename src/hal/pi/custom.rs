//! The parts that a maker can put in place of the stock ones. The traits and types here are public, through `backend`.

use std::io;
use std::ops::Range;
use std::sync::mpsc::Sender;
use std::sync::{Arc, OnceLock};

use dm_core::Event;
use dm_core::base::{Button, Diagnosis, LightLevels};
use dm_story::scene::LightColor;

use super::devices;

/// A screen. The console draws and rotates each frame, and this puts it on the glass.
pub trait Display {
    /// The width and height in pixels, in the panel's own orientation: from 320×480 to 4096×4096, either way round.
    /// It is asked once.
    fn size(&self) -> (u16, u16);

    /// Shows a frame, which differs from the last one only in `changed_rows`.
    ///
    /// `pixels` has every row from the top, with no padding. A pixel is `0xXXRRGGBB`, and its top byte means nothing.
    /// The console waits for this, so return soon. After an error it tries again twice a second.
    fn show(&mut self, pixels: &[u32], changed_rows: Range<usize>) -> io::Result<()>;
}

/// The four colours of light.
pub trait Lights {
    /// Sets the lights. The console waits for this, and calls it 30 times a second while a light pulses.
    ///
    /// The last call puts them all out. An error is shown under "Test the console", and the game goes on.
    fn set(&mut self, levels: Levels) -> io::Result<()>;
}

/// How bright each colour should look, from 0 to 1. An LED looks right at a duty of about `level.powf(2.2)`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Levels {
    /// The colour of danger, which a stock console also has inside its Action button.
    pub red: f32,
    /// The level of orange.
    pub orange: f32,
    /// The level of blue.
    pub blue: f32,
    /// The level of green.
    pub green: f32,
}

/// Tells the console of its buttons. Debounce them first, since each call counts.
#[derive(Clone)]
pub struct Buttons(Sender<Event>);

impl Buttons {
    /// Says that a button has gone down. Call [`release`](Self::release) when it comes up, or it counts as held.
    pub fn press(&self, button: Button) {
        let _ = self.0.send(Event::Pressed(button));
    }

    /// Says that a button has come up.
    pub fn release(&self, button: Button) {
        let _ = self.0.send(Event::Released(button));
    }
}

type Opener<T> = Box<dyn FnOnce() -> io::Result<Box<T>>>;
type Listener = Box<dyn FnOnce(Buttons) -> io::Result<()> + Send>;

/// A maker's parts, before they are opened. Where there is none, the stock one is used.
#[derive(Default)]
pub struct Parts {
    pub display: Option<Opener<dyn Display>>,
    pub lights: Option<Opener<dyn Lights>>,
    pub buttons: Option<Listener>,
}

/// A maker's lights, once they have been opened.
pub(super) struct OwnLights {
    device: Option<Box<dyn Lights>>,
    fault: Option<String>,
}

impl OwnLights {
    pub fn open(open: Opener<dyn Lights>) -> Self {
        match open() {
            Ok(device) => Self { device: Some(device), fault: None },
            Err(error) => Self { device: None, fault: Some(error.to_string()) },
        }
    }

    pub fn set(&mut self, levels: LightLevels) {
        let Some(device) = &mut self.device else { return };
        let levels = Levels {
            red: levels.of(LightColor::Red),
            orange: levels.of(LightColor::Orange),
            blue: levels.of(LightColor::Blue),
            green: levels.of(LightColor::Green),
        };
        let had_worked = self.fault.is_none();
        self.fault = device.set(levels).err().map(|error| error.to_string());
        if had_worked && self.fault.is_some() {
            self.diagnose().log();
        }
    }

    pub fn diagnose(&self) -> Diagnosis {
        diagnose("Lights", self.fault.as_ref())
    }
}

/// A maker's buttons, which are read on a thread of their own.
pub(super) struct OwnButtons {
    fault: Arc<OnceLock<String>>,
}

impl OwnButtons {
    pub fn start(listen: Listener, events: Sender<Event>) -> Self {
        let fault = Arc::new(OnceLock::new());
        let record = fault.clone();
        devices::spawn("buttons", move || {
            let outcome = listen(Buttons(events));
            if let Err(error) = &outcome {
                record.get_or_init(|| error.to_string());
            }
            Ok(outcome?)
        });
        Self { fault }
    }

    pub fn diagnose(&self) -> Diagnosis {
        diagnose("Buttons", self.fault.get())
    }
}

fn diagnose(part: &'static str, fault: Option<&String>) -> Diagnosis {
    match fault {
        None => Diagnosis::well(part, "They use their maker's own driver."),
        Some(cause) => Diagnosis::broken(part, format!("Their driver failed: {cause}."), "Check their wiring."),
    }
}

//! Keyboards, gamepads and arcade encoders, plugged in at any time.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use anyhow::Result;
use dm_core::Event;
use dm_core::base::{Button, Diagnosis};
use evdev::{Device, EventSummary, KeyCode};
use rustix::event::{PollFd, PollFlags};
use rustix::fs::inotify::WatchFlags;

use super::devices::{self, FolderWatch};
use super::finding::join_group;

const FOLDER: &str = "/dev/input";

/// The USB vendors whose drivers name a pad's buttons by where they are: Sony and Nintendo.
const VENDORS_WITH_COMPASS_NAMES: [u16; 2] = [0x054C, 0x057E];

/// Other pads follow the Xbox's, whose left button is `BTN_X`. The kernel gives that name the code of `BTN_NORTH`.
fn by_position(key: KeyCode, vendor: u16) -> KeyCode {
    match key {
        _ if VENDORS_WITH_COMPASS_NAMES.contains(&vendor) => key,
        KeyCode::BTN_NORTH => KeyCode::BTN_WEST,
        KeyCode::BTN_WEST => KeyCode::BTN_NORTH,
        _ => key,
    }
}

fn button_for(key: KeyCode) -> Option<Button> {
    use KeyCode as K;
    // Each arm lists keyboard, keypad and gamepad keys, and the two codes that arcade encoders use for that button.
    match key {
        K::KEY_1 | K::KEY_KP1 | K::BTN_WEST | K::BTN_TRIGGER | K::BTN_0 => Some(Button::One),
        K::KEY_2 | K::KEY_KP2 | K::BTN_NORTH | K::BTN_THUMB | K::BTN_1 => Some(Button::Two),
        K::KEY_3 | K::KEY_KP3 | K::BTN_EAST | K::BTN_THUMB2 | K::BTN_2 => Some(Button::Three),
        K::KEY_SPACE | K::KEY_ENTER | K::KEY_KPENTER | K::BTN_SOUTH | K::BTN_START | K::BTN_TOP | K::BTN_3 => {
            Some(Button::Action)
        }
        _ => None,
    }
}

/// What a key adds to a name, or takes from it. The kernel knows no layouts, so the letters are an English keyboard's.
fn typed(key: KeyCode) -> Option<Event> {
    let rows = [
        (KeyCode::KEY_Q, "qwertyuiop"),
        (KeyCode::KEY_A, "asdfghjkl"),
        (KeyCode::KEY_Z, "zxcvbnm"),
        (KeyCode::KEY_MINUS, "-"),
    ];
    let letter = |(first, letters): (KeyCode, &str)| letters.chars().nth(key.code().checked_sub(first.code())?.into());
    rows.into_iter().find_map(letter).map(Event::Letter).or((key == KeyCode::KEY_BACKSPACE).then_some(Event::Erase))
}

/// The keys that are down on one device. A button is pressed while any of its keys is.
#[derive(Default)]
struct Held(Vec<KeyCode>);

impl Held {
    /// Returns the event for a key's change, if any. `value` is 0 for a release, 1 for a press and 2 for a repeat.
    fn change(&mut self, key: KeyCode, value: i32) -> Option<Event> {
        let Some(button) = button_for(key) else { return typed(key).filter(|_| value == 1) };
        let is_pressed = |held: &Self| held.0.iter().any(|&key| button_for(key) == Some(button));
        let was_pressed = is_pressed(self);
        match value {
            0 => self.0.retain(|&held| held != key),
            1 => self.0.push(key),
            _ => {}
        }
        match (was_pressed, is_pressed(self)) {
            (false, true) => Some(Event::Pressed(button)),
            (true, false) => Some(Event::Released(button)),
            _ => None,
        }
    }

    fn release_all(&mut self) -> Vec<Event> {
        self.0.clone().into_iter().filter_map(|key| self.change(key, 0)).collect()
    }
}

struct Controller {
    device: Device,
    held: Held,
}

impl Controller {
    /// Opens a device. Returns `None` for one with none of the mapped keys, such as a mouse.
    fn open(path: &Path) -> io::Result<Option<Self>> {
        let device = Device::open(path)?;
        device.set_nonblocking(true)?;
        let is_useful = device.supported_keys().is_some_and(|keys| keys.iter().any(|key| button_for(key).is_some()));
        Ok(is_useful.then(|| Self { device, held: Held::default() }))
    }

    fn name(&self) -> &str {
        self.device.name().unwrap_or("an unnamed device")
    }

    /// Appends the device's button events to `news`. Returns false once the device is gone.
    fn read(&mut self, news: &mut Vec<Event>) -> bool {
        let vendor = self.device.input_id().vendor();
        match self.device.fetch_events() {
            Ok(events) => news.extend(events.filter_map(|event| match event.destructure() {
                EventSummary::Key(_, key, value) => self.held.change(by_position(key, vendor), value),
                _ => None,
            })),
            Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted) => {}
            Err(_) => {
                news.extend(self.held.release_all());
                return false;
            }
        }
        true
    }
}

pub struct Keys;

impl Keys {
    pub fn watch(events: Sender<Event>) -> Self {
        devices::spawn("keyboards", move || follow(&events));
        Self
    }

    /// Reads sysfs instead of opening the devices, because closing an input device can take the kernel 50 ms.
    pub fn diagnose(&self) -> Diagnosis {
        let paths = devices::numbered(FOLDER, "event");
        let may_read = |path: &PathBuf| rustix::fs::access(path, rustix::fs::Access::READ_OK).is_ok();
        if !paths.is_empty() && !paths.iter().any(may_read) {
            return Diagnosis::broken("Controllers", format!("Nothing in {FOLDER} may be read."), join_group("input"));
        }
        let usb_name = |path: &PathBuf| {
            let device = Path::new("/sys/class/input").join(path.file_name()?).join("device");
            let read = |name| Some(std::fs::read_to_string(device.join(name)).ok()?.trim().to_owned());
            read("name").filter(|_| read("id/bustype").is_some_and(|bus| bus == "0003"))
        };
        let names: Vec<_> = paths.iter().filter_map(usb_name).collect();
        match names.is_empty() {
            true => Diagnosis::well("Controllers", "No USB keyboard or gamepad is plugged in; none is needed."),
            false => Diagnosis::well("Controllers", format!("On USB: {}.", names.join(", "))),
        }
    }
}

fn follow(events: &Sender<Event>) -> Result<()> {
    let folders = FolderWatch::new()?;
    // Watch /dev too, because /dev/input exists only while there is a device in it.
    folders.add("/dev", WatchFlags::CREATE)?;
    let mut controllers = BTreeMap::<PathBuf, Controller>::new();
    let mut may_have_new = true;
    loop {
        // Read and drop the known devices first, since a new device may have the path of one that has just gone.
        let mut news = Vec::new();
        let count = controllers.len();
        controllers.retain(|_, controller| controller.read(&mut news));
        if news.into_iter().any(|event| events.send(event).is_err()) {
            return Ok(());
        }
        if may_have_new || controllers.len() < count {
            folders.clear();
            // udev grants access a moment after the kernel makes the file, which shows as a change of attributes.
            folders.add(FOLDER, WatchFlags::CREATE | WatchFlags::ATTRIB)?;
            adopt_new(&mut controllers);
        }
        let mut files = vec![PollFd::new(&folders, PollFlags::IN)];
        files.extend(controllers.values().map(|controller| PollFd::new(&controller.device, PollFlags::IN)));
        devices::sleep_on(&mut files, None)?;
        may_have_new = !files[0].revents().is_empty();
    }
}

fn adopt_new(controllers: &mut BTreeMap<PathBuf, Controller>) {
    for path in devices::numbered(FOLDER, "event") {
        if !controllers.contains_key(&path)
            && let Ok(Some(controller)) = Controller::open(&path)
        {
            tracing::info!("listening to {:?}", controller.name());
            controllers.insert(path, controller);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_key_does_not_repeat() {
        let mut held = Held::default();
        assert!(matches!(held.change(KeyCode::KEY_KP2, 1), Some(Event::Pressed(Button::Two))));
        assert!(held.change(KeyCode::KEY_KP2, 2).is_none());
        assert!(matches!(held.change(KeyCode::KEY_KP2, 0), Some(Event::Released(Button::Two))));
    }

    #[test]
    fn a_pads_left_button_is_one_and_its_top_button_two_whoever_made_it() {
        let (xbox_x, xbox_y) = (KeyCode::new(0x133), KeyCode::new(0x134));
        let pads = [(0x045E, [xbox_x, xbox_y]), (0x054C, [KeyCode::BTN_WEST, KeyCode::BTN_NORTH])];
        for (vendor, left_and_top) in pads {
            let buttons = left_and_top.map(|key| button_for(by_position(key, vendor)));
            assert_eq!(buttons, [Some(Button::One), Some(Button::Two)]);
        }
    }

    #[test]
    fn two_keys_for_one_button_make_one_press() {
        let mut held = Held::default();
        let changes =
            [(KeyCode::KEY_SPACE, 1), (KeyCode::KEY_ENTER, 1), (KeyCode::KEY_SPACE, 0), (KeyCode::KEY_ENTER, 0)];
        assert_eq!(changes.map(|(key, value)| held.change(key, value).is_some()), [true, false, false, true]);
    }

    #[test]
    fn the_enter_that_started_the_program_is_no_press() {
        let mut held = Held::default();
        assert!(held.change(KeyCode::KEY_ENTER, 2).is_none() && held.change(KeyCode::KEY_ENTER, 0).is_none());
    }

    #[test]
    fn unplugging_releases_what_was_held() {
        let mut held = Held::default();
        held.change(KeyCode::BTN_SOUTH, 1);
        assert!(matches!(held.release_all()[..], [Event::Released(Button::Action)]));
    }
}

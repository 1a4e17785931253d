//! The state of the box, which outlasts each console that runs in it: its switch, its sticks, its plugs and its screen.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;

use dm_core::Event;
use dm_core::base::{Canvas, LightLevels, Region, Rotation};
use dm_core::render::enclosure::{EnclosureState, Fitting};

use crate::printable::inert;

/// One spell of power, from the switching on to the switching off.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Spell(u64);

/// What the panel has been given.
pub struct Picture {
    pub frame: Canvas,
    /// How far from upright it appears in the box.
    pub turn: Rotation,
    pub is_new: bool,
}

#[derive(Default)]
pub struct MockBox {
    /// `None` while the power is off.
    pub spell: Option<Spell>,
    last_spell: Spell,
    pub is_closed: bool,
    /// The loop of the console that is running.
    console: Option<Sender<Event>>,
    /// Those that are in, the newest last.
    pub sticks: Vec<PathBuf>,
    pulled_stick: Option<PathBuf>,
    /// A package that has been copied onto the card, for the next start.
    pub package: Option<PathBuf>,
    pub is_sound_unplugged: Arc<AtomicBool>,
    pub is_display_unplugged: bool,
    picture: Option<Picture>,
    pub lights: LightLevels,
}

impl MockBox {
    pub fn work(&mut self, fitting: Fitting) {
        match fitting {
            Fitting::Slot => self.pull_or_put_back(),
            Fitting::SoundPlug => _ = self.is_sound_unplugged.fetch_not(Ordering::Relaxed),
            Fitting::DisplayPlug => self.is_display_unplugged = !self.is_display_unplugged,
            Fitting::PowerSwitch if self.spell.is_some() => self.switch_off(),
            Fitting::PowerSwitch => self.switch_on(),
        }
    }

    pub fn switch_on(&mut self) {
        tracing::debug!("the power is on");
        self.last_spell.0 += 1;
        self.spell = Some(self.last_spell);
    }

    /// The box goes dark at once. The console is told to quit, so it finishes a save that is being written.
    pub fn switch_off(&mut self) {
        tracing::debug!("the power is off");
        self.post(Event::Quit);
        self.console = None;
        self.spell = None;
        self.picture = None;
        self.lights = LightLevels::default();
    }

    pub fn close(&mut self) {
        self.switch_off();
        self.is_closed = true;
    }

    /// Has events go to this console until the power goes off.
    pub fn connect(&mut self, console: Sender<Event>) {
        self.console = Some(console);
    }

    pub fn post(&self, event: Event) {
        if let Some(console) = &self.console {
            let _ = console.send(event);
        }
    }

    /// A package goes onto the card. Anything else is a stick.
    pub fn take_dropped(&mut self, path: PathBuf) {
        if path.is_file() && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("deb")) {
            // A card comes out only with the power off.
            self.switch_off();
            tracing::info!("{path:?} is on the card, for the next start");
            self.package = Some(path);
        } else {
            self.insert(path);
        }
    }

    pub fn insert(&mut self, stick: PathBuf) {
        tracing::info!("a stick is in: {stick:?}");
        self.sticks.retain(|other| *other != stick);
        self.sticks.push(stick.clone());
        self.post(Event::StickInserted(stick));
    }

    /// Pulls each stick whose folder has gone, and says whether there was one.
    pub fn pull_the_vanished(&mut self) -> bool {
        let vanished: Vec<_> = self.sticks.extract_if(.., |stick| !stick.exists()).collect();
        let forgotten = self.pulled_stick.take_if(|stick| !stick.exists());
        for stick in &vanished {
            self.note_pulled(stick);
        }
        !vanished.is_empty() || forgotten.is_some()
    }

    fn pull_or_put_back(&mut self) {
        if let Some(stick) = self.sticks.pop() {
            self.note_pulled(&stick);
            self.pulled_stick = Some(stick);
        } else if let Some(stick) = self.pulled_stick.take() {
            self.insert(stick);
        }
    }

    fn note_pulled(&self, stick: &Path) {
        tracing::info!("a stick is out: {stick:?}");
        self.post(Event::StickRemoved(stick.to_owned()));
    }

    pub fn show(&mut self, frame: &Canvas, changed: Region, turn: Rotation) {
        match self.picture.as_mut().filter(|picture| picture.frame.size() == frame.size() && picture.turn == turn) {
            Some(picture) => {
                picture.frame.copy_from(frame, changed);
                picture.is_new = true;
            }
            None => self.picture = Some(Picture { frame: frame.clone(), turn, is_new: true }),
        }
    }

    /// What the screen shows, unless it is dark.
    pub fn picture(&mut self) -> Option<&mut Picture> {
        self.picture.as_mut().filter(|_| !self.is_display_unplugged)
    }

    pub fn appearance(&self) -> EnclosureState {
        EnclosureState {
            is_on: self.spell.is_some(),
            has_sound: !self.is_sound_unplugged.load(Ordering::Relaxed),
            has_display: !self.is_display_unplugged,
            lights: self.lights,
            sticks: self.sticks.iter().map(|stick| name_of(stick)).collect(),
            pulled_stick: self.pulled_stick.as_deref().map(name_of),
            note: self.why_the_screen_is_dark(),
            ..EnclosureState::default()
        }
    }

    /// Gives no lines while the screen shows the console's picture.
    fn why_the_screen_is_dark(&self) -> Vec<String> {
        const SWITCH_ON: &str = "Click Power, or press F4.";
        if self.spell.is_none() {
            match &self.package {
                Some(package) => vec![name_of(package), "is on the card.".into(), SWITCH_ON.into()],
                None => vec!["The power is off.".into(), SWITCH_ON.into()],
            }
        } else if self.is_display_unplugged {
            vec!["The display’s cable is out.".into(), "Click its plug, or press F3.".into()]
        } else {
            Vec::new()
        }
    }
}

pub fn name_of(path: &Path) -> String {
    inert(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

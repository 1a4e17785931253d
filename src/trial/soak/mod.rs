//! Random presses, cartridge swaps and device faults, on one console that is never switched off.

mod disk;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use self::disk::{Ailment, Ailments};
use super::Whim;
use super::usage::Usage;
use crate::console::{Mounting, Screen};
use crate::daemon::Start;
use crate::event::{Button, Event};
use crate::geometry::{Rotation, Size};
use crate::hal::mock::{Mock, MockAppliance};
use crate::hal::speaker::Speaker;
use crate::rig::Rig;
use crate::saves::{Disk, Store};
use crate::sound::{Layer, SoundCommand};

/// The smallest display, which is the quickest to draw and the hardest to fit.
const PANEL: Size = Size::new(320, 480);
const SAMPLES: usize = 10;
/// Real time for threads and programs that have been told to stop.
const WINDING_DOWN: Duration = Duration::from_millis(50);
const MOST_WINDINGS: usize = 200;

#[derive(Default, Serialize)]
pub struct Figures {
    presses: usize,
    swaps: usize,
    disk_faults: usize,
    ways_out_tried: usize,
    presses_by_screen: BTreeMap<Screen, usize>,
    /// On a page of a story in that format.
    presses_by_format: BTreeMap<&'static str, usize>,
    distinct_pages: usize,
    /// At rest in the library: at the start, and after each tenth of the presses.
    usage: Vec<Usage>,
}

struct Soak {
    rig: Rig,
    speaker: Speaker,
    ailments: Ailments,
    sticks: Vec<PathBuf>,
    whim: Whim,
    button: Button,
    pages: BTreeSet<String>,
    figures: Figures,
}

/// Fails on a screen with no way out, or on a thread, file or program that is left over.
pub fn run(mut start: Start, data_dir: PathBuf, sticks: Vec<PathBuf>, presses: usize) -> Result<Figures> {
    let (ailments, whim, mut mock) = (Ailments::default(), Whim::new(start.setup.seed), Mock::new(PANEL));
    let store = start.store.insert(Store::new(ailments.afflict(Box::new(Disk(data_dir)))));
    start.setup.stored = store.load();
    start.setup.appliance = Some(Mounting::Configured(Rotation::None));
    mock.appliance = Some(MockAppliance { panel: PANEL, rotation: Rotation::None, is_powered_off: false });
    let (rig, speaker, (pages, figures)) = (Rig::new(mock, start), Speaker::unplugged().0, Default::default());
    let mut soak = Soak { rig, speaker, ailments, sticks, whim, button: Button::One, pages, figures };
    soak.take_stock()?;
    for sample in 1..=SAMPLES {
        while soak.figures.presses < presses * sample / SAMPLES {
            soak.go_on().with_context(|| format!("after {} presses", soak.figures.presses))?;
        }
        soak.take_stock()?;
    }
    Ok(Figures { distinct_pages: soak.pages.len(), ..soak.figures })
}

impl Soak {
    fn go_on(&mut self) -> Result<()> {
        match self.whim.below(1000) {
            0..4 => self.swap(),
            4 => self.ail_the_disk(),
            5..10 => self.find_the_way_out()?,
            10..20 => self.rig.send(Event::Released(*self.whim.among(&Button::ALL))),
            20..25 => self.rig.skip(Duration::from_secs(self.whim.below(1000) as u64)),
            _ => self.press()?,
        }
        for sound in std::mem::take(&mut self.rig.daemon.hardware.sounds) {
            // Each saying starts a program, which takes as long as a hundred presses.
            if !matches!(sound, SoundCommand::Say(_)) || self.whim.one_in(200) {
                self.speaker.play(sound);
            }
        }
        Ok(())
    }

    fn press(&mut self) -> Result<()> {
        let (console, figures) = (&self.rig.daemon.console, &mut self.figures);
        figures.presses += 1;
        *figures.presses_by_screen.entry(console.screen()).or_default() += 1;
        if let Some((story, scene)) = console.story().zip(console.scene()).filter(|_| console.page_action().is_some()) {
            *figures.presses_by_format.entry(story.format_name()).or_default() += 1;
            self.pages.insert(format!("{}/{}", story.identity(), scene.id));
            let is_open = scene.challenge.is_some() || scene.options.iter().any(|option| option.enabled);
            ensure!(is_open, "nothing is open on {:?} of {:?}", scene.id, story.title());
        }
        // Runs of one button reach the far ends of lists.
        if !self.whim.one_in(4) {
            self.button = *self.whim.among(&Button::ALL);
        }
        let button = self.button;
        self.rig.send(Event::Pressed(button));
        // Now and then a button sticks.
        if !self.whim.one_in(100) {
            self.rig.send(Event::Released(button));
        }
        if self.whim.one_in(3) {
            self.rig.skip(Duration::from_millis(self.whim.below(1500) as u64));
        }
        Ok(())
    }

    fn swap(&mut self) {
        self.figures.swaps += 1;
        let stick = self.whim.among(&self.sticks).clone();
        self.rig.send(if self.whim.one_in(2) { Event::StickRemoved(stick) } else { Event::StickInserted(stick) });
    }

    fn ail_the_disk(&mut self) {
        let ailment = self.whim.one_in(2).then(|| *self.whim.among(&Ailment::ALL));
        self.figures.disk_faults += usize::from(ailment.is_some());
        self.set_ailment(ailment);
    }

    fn set_ailment(&mut self, ailment: Option<Ailment>) {
        self.ailments.set(ailment);
        self.rig.daemon.hardware.is_hasty = ailment == Some(Ailment::Hanging);
    }

    /// Holding Action must open the menu, and Action must leave it again.
    fn find_the_way_out(&mut self) -> Result<()> {
        self.figures.ways_out_tried += 1;
        Button::ALL.into_iter().for_each(|button| self.rig.send(Event::Released(button)));
        // The one screen that asks for another button.
        while self.rig.daemon.console.screen() == Screen::Rotation {
            self.rig.tap(Button::Two);
            // A hanging disk has presses ignored until it is given up on.
            self.rig.skip(Duration::from_secs(1));
        }
        let from = self.rig.daemon.console.screen();
        self.rig.send(Event::Pressed(Button::Action));
        self.rig.skip(Duration::from_secs(2));
        self.rig.send(Event::Released(Button::Action));
        // A stick that was still being read may have opened its game since.
        let is_undisturbed = !self.rig.daemon.hardware.is_hasty;
        let screen = self.rig.daemon.console.screen();
        ensure!(screen == Screen::Menu || !is_undisturbed, "a hold on {from:?} led to {screen:?}");
        self.rig.tap(Button::Action);
        ensure!(self.rig.daemon.console.screen() != Screen::Menu || !is_undisturbed, "the menu cannot be left");
        Ok(())
    }

    /// Puts every game away, so that one count can be held against another.
    fn take_stock(&mut self) -> Result<()> {
        self.set_ailment(None);
        // A stick's game takes the place of a bundled one, and goes with its stick.
        for stick in &self.sticks {
            self.rig.send(Event::StickInserted(stick.clone()));
            self.rig.send(Event::StickRemoved(stick.clone()));
        }
        self.rig.settle();
        self.speaker.play(SoundCommand::Stop(Layer::Voice));
        let counts = |usage: &Usage| [usage.threads, usage.open_files, usage.children];
        let allowed = self.figures.usage.first().map(counts);
        for _ in 0..MOST_WINDINGS {
            thread::sleep(WINDING_DOWN * if allowed.is_none() { 20 } else { 1 });
            let usage = Usage::now()?;
            if allowed.is_none_or(|allowed| counts(&usage).iter().zip(allowed).all(|(&now, then)| now <= then)) {
                self.figures.usage.push(usage);
                return Ok(());
            }
        }
        anyhow::bail!("{:?} has grown to {:?}", self.figures.usage[0], Usage::now()?)
    }
}

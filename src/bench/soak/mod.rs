//! A soak test: random presses, cartridge swaps and device faults, on one console that is never switched off.

mod disk;
mod display;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use dm_core::base::{Button, Layer, Location, Rotation, Size, SoundCommand};
use dm_core::driver::{Pace, Rig};
use dm_core::saves::Store;
use dm_core::view::Screen;
use dm_core::{Event, Mounting};
use serde::Serialize;

use self::disk::{DiskFault, DiskFaults};
use self::display::{FaultyDisplay, RECOVERY};
use super::SeededRandom;
use super::usage::Usage;
use crate::driver::{Driver, drive};
use crate::executor::Start;
use crate::files::Disk;
use crate::hal::Hardware;
use crate::hal::mock::Mock;
use crate::hal::mock_appliance::MockAppliance;
use crate::hal::speaker::Speaker;

/// The smallest display, which is the quickest to draw and the hardest to fit.
const PANEL: Size = Size::new(320, 480);
/// The display now and then returns as this one.
const OTHER_PANEL: Size = Size::new(480, 320);
/// Piper stays once it has spoken: two threads, its pipes and its process.
const HELD_BY_PIPER: [usize; 3] = [2, 3, 1];
const SAMPLES: usize = 10;
/// The real time between checks that threads and programs which were told to stop have ended.
const WINDING_DOWN: Duration = Duration::from_millis(50);
const MOST_WINDINGS: usize = 200;

#[derive(Default, Serialize)]
pub struct Figures {
    presses: usize,
    swaps: usize,
    disk_faults: usize,
    display_faults: usize,
    settings_picked: usize,
    sentences_spoken: usize,
    ways_out_tried: usize,
    presses_by_screen: BTreeMap<Screen, usize>,
    /// The number of presses made on story pages, by the story's format.
    presses_by_format: BTreeMap<&'static str, usize>,
    distinct_pages: usize,
    /// The resources in use while idle in the library, at the start and after each tenth of the presses.
    usage: Vec<Usage>,
}

struct Soak {
    driver: Driver,
    speaker: Speaker,
    faults: DiskFaults,
    display: FaultyDisplay,
    sticks: Vec<PathBuf>,
    random: SeededRandom,
    button: Button,
    pages: BTreeSet<String>,
    figures: Figures,
}

/// Runs the soak test. It fails on a screen with no way out, or on a leaked thread, open file or child process.
pub fn run(mut start: Start, data_dir: PathBuf, sticks: Vec<PathBuf>, presses: usize) -> Result<Figures> {
    let faults = DiskFaults::default();
    let random = SeededRandom::new(start.setup.seed);
    let store = start.store.insert(Store::new(faults.wrap(Box::new(Disk::new(data_dir)))));
    start.setup.stored = store.load();
    start.setup.mounting = Some(Mounting::Configured(Rotation::None));
    let driver = drive(Mock::of(MockAppliance::new(PANEL)), start);
    let speaker = Speaker::unplugged().0;

    let display = FaultyDisplay::new(PANEL);
    let mut soak = Soak {
        driver,
        speaker,
        faults,
        display,
        sticks,
        random,
        button: Button::One,
        pages: Default::default(),
        figures: Default::default(),
    };
    soak.count_resources()?;
    for sample in 1..=SAMPLES {
        while soak.figures.presses < presses * sample / SAMPLES {
            soak.go_on().with_context(|| format!("after {} presses", soak.figures.presses))?;
        }
        soak.count_resources()?;
    }
    Ok(Figures { distinct_pages: soak.pages.len(), ..soak.figures })
}

impl Soak {
    fn go_on(&mut self) -> Result<()> {
        match self.random.below(1000) {
            0..4 => self.swap(),
            4 => self.break_or_mend_the_disk(),
            5..10 => self.find_the_way_out()?,
            10..20 => self.driver.send(Event::Released(*self.random.among(&Button::ALL))),
            20..25 => self.driver.pass(Duration::from_secs(self.random.below(1000) as u64), Pace::OneJump),
            25 => self.break_or_mend_the_display()?,
            26..29 => self.change_a_setting(),
            _ => self.press()?,
        }
        let mock = &mut self.driver.rig.hardware;
        self.display.follow(mock);
        mock.spoken.clear();
        for command in mock.sounds.drain(..) {
            self.figures.sentences_spoken += usize::from(
                matches!(&command, SoundCommand::Start(it) if matches!(it.clip.location(), Location::Memory(_))),
            );
            self.speaker.play(command);
        }
        Ok(())
    }

    fn press(&mut self) -> Result<()> {
        // A page's options are locked until its elements have answered.
        self.driver.rig.finish_work();
        let console = self.driver.core().viewer();
        let figures = &mut self.figures;
        figures.presses += 1;
        *figures.presses_by_screen.entry(console.screen()).or_default() += 1;
        if let Some((story, scene)) = console.story().zip(console.scene()).filter(|_| console.page_action().is_some()) {
            *figures.presses_by_format.entry(story.format_name()).or_default() += 1;
            self.pages.insert(format!("{}/{}", story.identity(), scene.id));
            let is_open = scene.challenge.is_some() || scene.options.iter().any(|option| option.enabled);
            // With a hanging disk nothing is waited for, so they may not have answered yet.
            ensure!(
                is_open || self.driver.core().is_waiting(),
                "nothing is open on {:?} of {:?}",
                scene.id,
                story.title()
            );
        }
        // The last button is usually pressed again, so that the cursor reaches the far ends of lists.
        if !self.random.one_in(4) {
            self.button = *self.random.among(&Button::ALL);
        }
        let button = self.button;
        self.driver.send(Event::Pressed(button));
        // Now and then a button sticks.
        if !self.random.one_in(100) {
            self.driver.send(Event::Released(button));
        }
        if self.random.one_in(3) {
            self.driver.pass(Duration::from_millis(self.random.below(1500) as u64), Pace::OneJump);
        }
        Ok(())
    }

    fn swap(&mut self) {
        self.figures.swaps += 1;
        let stick = self.random.among(&self.sticks).clone();
        self.driver.send(if self.random.one_in(2) { Event::StickRemoved(stick) } else { Event::StickInserted(stick) });
    }

    fn break_or_mend_the_disk(&mut self) {
        let fault = self.random.one_in(2).then(|| *self.random.among(&DiskFault::ALL));
        self.figures.disk_faults += usize::from(fault.is_some());
        self.set_fault(fault);
    }

    fn break_or_mend_the_display(&mut self) -> Result<()> {
        let breaks = !self.display.is_broken();
        self.figures.display_faults += usize::from(breaks);
        self.display.set_broken(breaks);
        if breaks {
            return Ok(());
        }
        if self.random.one_in(4) {
            // Work that is waited for on the way must still find the old size.
            self.driver.rig.finish_work();
            let mock = &mut self.driver.rig.hardware;
            let panel = *self.random.among(&[PANEL, OTHER_PANEL]);
            if let Some(appliance) = &mut mock.appliance {
                appliance.panel = panel;
            }
            let size = mock.display_size();
            let _ = self.driver.rig.handle(Event::Resized(size));
        }
        self.driver.pass(RECOVERY, Pace::OneJump);
        self.display.follow(&mut self.driver.rig.hardware);
        self.display.ensure_it_shows(&self.driver.rig.hardware)
    }

    /// Random presses seldom get as far as the settings.
    fn change_a_setting(&mut self) {
        self.hold_action();
        let menu = self.driver.core().view().body;
        let Some(row) = menu.options().iter().position(|row| row.id == Some("settings")) else { return };
        self.driver.send(Event::Picked(row));
        self.driver.pass(Duration::from_millis(500), Pace::OneJump);
        let row = self.random.below(self.driver.core().view().body.options().len().max(1));
        self.driver.send(Event::Picked(row));
        self.figures.settings_picked += 1;
    }

    fn hold_action(&mut self) {
        self.driver.send(Event::Pressed(Button::Action));
        self.driver.pass(Duration::from_secs(2), Pace::OneJump);
        self.driver.send(Event::Released(Button::Action));
        self.driver.pass(Duration::from_millis(500), Pace::OneJump);
    }

    fn set_fault(&mut self, fault: Option<DiskFault>) {
        self.faults.set(fault);
        self.driver.rig.hardware.skips_waiting = fault == Some(DiskFault::Hanging);
    }

    /// Holding Action must open the menu, and Action must leave it again.
    fn find_the_way_out(&mut self) -> Result<()> {
        self.figures.ways_out_tried += 1;
        for button in Button::ALL {
            self.driver.send(Event::Released(button));
        }
        // The rotation screen is the only one that needs another button to leave it.
        while self.driver.core().viewer().screen() == Screen::Rotation {
            self.driver.tap(Button::Two);
            // While the disk hangs, presses are ignored until the console stops waiting for it.
            self.driver.pass(Duration::from_secs(1), Pace::OneJump);
        }
        let from = self.driver.core().viewer().screen();
        self.hold_action();
        // With a hanging disk nothing is waited for, so a stick that was still being read may have opened its game.
        let is_undisturbed = !self.driver.rig.hardware.skips_waiting;
        let screen = self.driver.core().viewer().screen();
        ensure!(screen == Screen::Menu || !is_undisturbed, "a hold on {from:?} led to {screen:?}");
        self.driver.tap(Button::Action);
        ensure!(self.driver.core().viewer().screen() != Screen::Menu || !is_undisturbed, "the menu cannot be left");
        Ok(())
    }

    /// Closes every game, so that counts are comparable, and fails if threads, open files or children have grown.
    fn count_resources(&mut self) -> Result<()> {
        self.set_fault(None);
        // Inserting a stick replaces a bundled game with the stick's, and removing the stick closes that one.
        for stick in &self.sticks {
            self.driver.send(Event::StickInserted(stick.clone()));
            self.driver.send(Event::StickRemoved(stick.clone()));
        }
        self.driver.settle();
        for sound in self.driver.rig.hardware.sounds.drain(..) {
            self.speaker.play(sound);
        }
        self.speaker.play(SoundCommand::Stop(Layer::Voice));
        let counts = |usage: &Usage| [usage.threads, usage.open_files, usage.children];
        let allowed = self.figures.usage.first().map(counts);
        let allowed = allowed.map(|allowed| [0, 1, 2].map(|at| allowed[at] + HELD_BY_PIPER[at]));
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

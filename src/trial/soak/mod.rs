//! A soak test: random presses, cartridge swaps and device faults, on one console that is never switched off.

mod disk;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use dm_core::base::{Button, Layer, Rotation, Size, Sound, SoundCommand};
use dm_core::saves::Store;
use dm_core::view::Screen;
use dm_core::{Event, Host, Mounting};
use serde::Serialize;

use self::disk::{DiskFault, DiskFaults};
use super::SeededRandom;
use super::usage::Usage;
use crate::driver::Driver;
use crate::executor::Start;
use crate::files::Disk;
use crate::hal::mock::{Mock, MockAppliance};
use crate::hal::speaker::Speaker;
use crate::helpers::speech;

/// The smallest display, which is the quickest to draw and the hardest to fit.
const PANEL: Size = Size::new(320, 480);
const SAMPLES: usize = 10;
/// The real time between checks that threads and programs which were told to stop have ended.
const WINDING_DOWN: Duration = Duration::from_millis(50);
const MOST_WINDINGS: usize = 200;

#[derive(Default, Serialize)]
pub struct Figures {
    presses: usize,
    swaps: usize,
    disk_faults: usize,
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
    sticks: Vec<PathBuf>,
    random: SeededRandom,
    button: Button,
    pages: BTreeSet<String>,
    figures: Figures,
}

/// Runs the soak test. It fails on a screen with no way out, or on a leaked thread, open file or child process.
pub fn run(mut start: Start, data_dir: PathBuf, sticks: Vec<PathBuf>, presses: usize) -> Result<Figures> {
    let (faults, random, mut mock) = (DiskFaults::default(), SeededRandom::new(start.setup.seed), Mock::new(PANEL));
    let store = start.store.insert(Store::new(faults.wrap(Box::new(Disk::new(data_dir)))));
    (start.setup.stored, start.facilities.synthesizer) = (store.load(), None);
    start.setup.host = Host::Appliance(Mounting::Configured(Rotation::None));
    mock.appliance = Some(MockAppliance { panel: PANEL, rotation: Rotation::None, is_powered_off: false });
    let (driver, speaker, (pages, figures)) = (Driver::new(mock, start), Speaker::unplugged().0, Default::default());
    let mut soak = Soak { driver, speaker, faults, sticks, random, button: Button::One, pages, figures };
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
            20..25 => self.driver.skip(Duration::from_secs(self.random.below(1000) as u64)),
            _ => self.press()?,
        }
        let mock = &mut self.driver.executor.hardware;
        mock.sounds.drain(..).for_each(|sound| self.speaker.play(sound));
        // Few texts are spoken, because each starts a program, which takes as long as a hundred presses.
        for words in mock.spoken.drain(..).filter(|_| self.random.one_in(200)) {
            for clip in speech::by_espeak(&words) {
                self.speaker.play(SoundCommand::Start(Sound::once(Layer::Voice, clip)));
            }
        }
        Ok(())
    }

    fn press(&mut self) -> Result<()> {
        // A page's options are locked until its elements have answered.
        self.driver.finish_work();
        let (console, figures) = (self.driver.executor.core.console(), &mut self.figures);
        figures.presses += 1;
        *figures.presses_by_screen.entry(console.screen()).or_default() += 1;
        if let Some((story, scene)) = console.story().zip(console.scene()).filter(|_| console.page_action().is_some()) {
            *figures.presses_by_format.entry(story.format_name()).or_default() += 1;
            self.pages.insert(format!("{}/{}", story.identity(), scene.id));
            let is_open = scene.challenge.is_some() || scene.options.iter().any(|option| option.enabled);
            ensure!(is_open, "nothing is open on {:?} of {:?}", scene.id, story.title());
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
            self.driver.skip(Duration::from_millis(self.random.below(1500) as u64));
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

    fn set_fault(&mut self, fault: Option<DiskFault>) {
        self.faults.set(fault);
        self.driver.executor.hardware.skips_waiting = fault == Some(DiskFault::Hanging);
    }

    /// Holding Action must open the menu, and Action must leave it again.
    fn find_the_way_out(&mut self) -> Result<()> {
        self.figures.ways_out_tried += 1;
        Button::ALL.into_iter().for_each(|button| self.driver.send(Event::Released(button)));
        // The rotation screen is the only one that needs another button to leave it.
        while self.driver.executor.core.console().screen() == Screen::Rotation {
            self.driver.tap(Button::Two);
            // While the disk hangs, presses are ignored until the console stops waiting for it.
            self.driver.skip(Duration::from_secs(1));
        }
        let from = self.driver.executor.core.console().screen();
        self.driver.send(Event::Pressed(Button::Action));
        self.driver.skip(Duration::from_secs(2));
        self.driver.send(Event::Released(Button::Action));
        // With a hanging disk nothing is waited for, so a stick that was still being read may have opened its game.
        let is_undisturbed = !self.driver.executor.hardware.skips_waiting;
        let screen = self.driver.executor.core.console().screen();
        ensure!(screen == Screen::Menu || !is_undisturbed, "a hold on {from:?} led to {screen:?}");
        self.driver.tap(Button::Action);
        ensure!(
            self.driver.executor.core.console().screen() != Screen::Menu || !is_undisturbed,
            "the menu cannot be left"
        );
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
        self.driver.executor.hardware.sounds.drain(..).for_each(|sound| self.speaker.play(sound));
        self.speaker.play(SoundCommand::Stop(Layer::Voice));
        let counts = |usage: &Usage| [usage.threads, usage.open_files, usage.children];
        // The disk keeps open the last file that it synced, and at the start it has synced none.
        let allowed = self.figures.usage.first().map(|first| [first.threads, first.open_files + 1, first.children]);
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

//! A console with no display, on a storage that other programs share.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use dm_story::scene::{Light, LightColor};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::base::{Capabilities, Rotation, Settings, Sound, SoundCommand, Volumes};
use crate::cartridge::{Listing, Listings};
use crate::console::{Console, StoreState};
use crate::saves::{Generation, Lock, Storage, Store};
use crate::view::{Body, Measure, Screen, Screenful, Skin};
use crate::{Effect, Event, JobResult, Mounting, Setup, StoreProgress};

pub struct Random(TestRng);

impl Random {
    pub fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u64() as usize % limit
    }
}

#[derive(Clone, Default)]
pub struct SharedStorage(Arc<Mutex<Shared>>);

#[derive(Default)]
pub struct Shared {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The most bytes that the files may have together.
    pub room: Option<usize>,
    /// After so many more changes the power goes, and no further one has any effect.
    pub changes_left: Option<usize>,
    starts: u64,
}

impl SharedStorage {
    pub fn shared(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap()
    }

    pub fn store(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    pub fn settings(&self) -> Settings {
        self.store().load().settings
    }

    fn change(&self, file: &str, json: Option<&[u8]>) -> io::Result<()> {
        let mut shared = self.shared();
        if shared.changes_left == Some(0) {
            return Ok(());
        }
        shared.changes_left = shared.changes_left.map(|left| left - 1);
        let others: usize = shared.files.iter().filter(|(name, _)| *name != file).map(|(_, json)| json.len()).sum();
        match json {
            Some(json) if shared.room.is_some_and(|room| others + json.len() > room) => {
                return Err(io::ErrorKind::StorageFull.into());
            }
            Some(json) => shared.files.insert(file.to_owned(), json.to_vec()),
            None => shared.files.remove(file),
        };
        Ok(())
    }
}

impl Storage for SharedStorage {
    fn lock(&self, _: bool) -> Lock {
        Box::new(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.shared().files.keys().filter(|file| file.starts_with(&format!("{folder}/"))).cloned().collect()
    }

    fn read(&self, file: &str, generation: Generation, _: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.shared().files.get(file).filter(|_| generation == Generation::Current).cloned())
    }

    fn write(&mut self, file: &str, json: &[u8]) -> io::Result<()> {
        self.change(file, Some(json))
    }

    fn sync(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn erase(&mut self, file: &str) -> io::Result<()> {
        self.change(file, None)
    }
}

/// Painting would take nearly all of a test's time.
struct OneScreen;

impl Measure for OneScreen {
    fn screens(&mut self, _: &Skin, _: &Body) -> Vec<Screenful> {
        vec![Screenful::default()]
    }
}

pub struct Program {
    pub console: Console,
    pub now: Duration,
    /// The zip that it has offered last.
    pub backup: Option<Vec<u8>>,
    pub volumes: Volumes,
    store: Store,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Machine {
    Appliance,
    Browser,
    /// The exported page of the first game alone.
    PageOfOneGame,
}

impl Program {
    pub fn start(storage: &SharedStorage, machine: Machine, games: &[Listing]) -> Self {
        storage.shared().starts += 1;
        let starts = storage.shared().starts;
        let mut store = storage.store();
        if machine == Machine::PageOfOneGame {
            store.limit_to(games[0].game.as_ref().unwrap().key.clone());
        }
        let games = games.to_vec();
        let bundled = Listings::new(|| games);
        let capabilities = match machine {
            Machine::Appliance => Capabilities::APPLIANCE,
            Machine::Browser => Capabilities { backup_files: true, game_files: true, ..Capabilities::PLAYER },
            Machine::PageOfOneGame => Capabilities { backup_files: true, ..Capabilities::PLAYER },
        };
        let setup = Setup {
            capabilities,
            mounting: (machine == Machine::Appliance).then_some(Mounting::Configured(Rotation::None)),
            resumes_last_game: machine != Machine::PageOfOneGame,
            stored: store.load(),
            bundled,
            seed: starts,
            nonce: starts << 20,
            ..Setup::default()
        };
        let console = Console::new(setup, Duration::ZERO, &mut OneScreen);
        let mut program =
            Self { console, now: Duration::ZERO, backup: None, volumes: Volumes { speech: 0.0, rest: 0.0 }, store };
        program.send(Event::Timeout);
        program
    }

    /// Gives the console an event, and answers all that it asks.
    pub fn send(&mut self, event: Event) {
        let mut events = vec![event];
        while !events.is_empty() {
            for event in events.drain(..) {
                self.console.handle(event, self.now, &mut OneScreen);
            }
            for effect in self.console.take_effects() {
                match effect {
                    Effect::Store(number, request) => {
                        let reply = self.store.serve(request, &|| ());
                        events.push(Event::Store(number, StoreProgress::Done(Box::new(reply))));
                    }
                    Effect::Start(job, _) | Effect::Sound(SoundCommand::Start(Sound { job: Some(job), .. })) => {
                        events.push(Event::Finished(job, JobResult::Nothing))
                    }
                    Effect::Sound(SoundCommand::SetVolumes(volumes)) => self.volumes = volumes,
                    Effect::OfferBackup(zip) => self.backup = Some(zip),
                    _ => {}
                }
            }
        }
        self.console.stop_waiting_for_the_store(StoreState::CaughtUp, &mut OneScreen);
    }

    pub fn wait(&mut self, time: Duration) {
        self.now += time;
        self.send(Event::Timeout);
    }

    /// Only bedtime lights the menus and the plain pages of these games orange.
    pub fn is_bedtime(&self) -> bool {
        self.console.viewer().light() == Light::solid(LightColor::Orange)
    }

    pub fn labels(&self) -> Vec<String> {
        self.console.viewer().view().body.options().into_iter().map(|option| option.text.to_owned()).collect()
    }

    pub fn offers(&self, label: &str) -> bool {
        self.labels().iter().any(|own| own == label)
    }

    /// Picks the options with these labels, one after another, waiting out any logo.
    pub fn pick(&mut self, labels: &[&str]) {
        for label in labels {
            self.wait(Duration::from_secs(3));
            let index = self.labels().iter().position(|own| own == label);
            self.send(Event::Picked(index.unwrap_or_else(|| panic!("{label:?} is not among {:?}", self.labels()))));
        }
        self.wait(Duration::from_secs(3));
    }

    /// Goes to the main menu from wherever it is, and picks these.
    pub fn menu(&mut self, labels: &[&str]) {
        while self.console.viewer().screen() != Screen::Menu {
            self.send(Event::Back);
        }
        self.pick(labels);
    }

    pub fn pass_the_gate(&mut self) {
        assert_eq!(self.console.viewer().screen(), Screen::Gate);
        let factors = self.console.viewer().view().body.text();
        let answer: u32 = factors.split_whitespace().filter_map(|word| word.parse::<u32>().ok()).product();
        self.send(Event::Typed(answer.to_string()));
    }

    /// From wherever it is, to the game's page or its first question.
    pub fn open(&mut self, title: &str) {
        while self.console.viewer().screen() != Screen::Library {
            self.menu(&[]);
            self.pick(&[if self.offers("Library") { "Library" } else { "Back" }]);
        }
        self.pick(&[title]);
    }

    pub fn download_backup(&mut self) -> Vec<u8> {
        self.menu(&["Settings", "Download a backup"]);
        self.backup.take().unwrap()
    }

    /// Gives the notice.
    pub fn load_backup(&mut self, zip: &[u8]) -> String {
        self.send(Event::BackupChosen { name: "backup.zip".into(), zip: zip.to_vec() });
        self.console.viewer().view().motion.notice.unwrap()
    }
}

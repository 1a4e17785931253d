//! A family's files, which outlast the consoles that are started on them: `game/`, `data/`, `assets/` and any sticks.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use dm_core::base::{Asset, Capabilities, Location, Settings, Size};
use dm_core::cartridge::{Folder, HostAssets, Listing, Listings};
use dm_core::saves::{Generation, Lock, Storage, Store};
use dm_core::{Mounting, Setup};
use serde_json::Value;

use super::files::{self, bundled, bundled_names};
use super::host::{Driver, MemoryHost};
use super::steps::{SMALL, Steps, cave, png};

const OWN_SOUNDS: [&str; 8] =
    ["action_button", "action_hit", "action_miss", "combat", "danger", "dragon", "sanctuary", "victory"];

#[derive(Clone, Default)]
pub struct Home {
    files: Arc<Mutex<BTreeMap<String, Vec<u8>>>>,
    starts: Arc<AtomicU64>,
}

impl Home {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn with_game(game: &Value) -> Self {
        let home = Self::new();
        home.write("game/game.json", game.to_string());
        home
    }

    /// Where a stick with the files of this folder is mounted.
    pub fn path(&self, folder: &str) -> PathBuf {
        folder.into()
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        self.files.lock().unwrap().insert(file.to_owned(), contents.as_ref().to_vec());
    }

    /// Puts a copy of `cave` with its own title and prose in a folder.
    pub fn write_game(&self, folder: &str, title: &str) {
        let mut game = cave();
        game["title"] = title.into();
        for (id, page) in game["pages"].as_object_mut().unwrap() {
            page["text"] = format!("{title} {id} {title}. {}", page["text"].as_str().unwrap()).into();
        }
        self.write(&format!("{folder}/game.json"), game.to_string());
    }

    pub fn contents(&self, file: &str) -> Option<Vec<u8>> {
        self.files.lock().unwrap().get(file).cloned()
    }

    pub fn remove(&self, file: &str) -> Option<Vec<u8>> {
        self.files.lock().unwrap().remove(file)
    }

    pub fn picture(&self, file: &str, size: (u32, u32), rgba: [u8; 4]) {
        self.write(file, png(size, rgba));
    }

    pub fn settle_on(&self, adjust: impl FnOnce(&mut Settings)) {
        let mut settings = Settings::default();
        adjust(&mut settings);
        self.write("data/settings.json", serde_json::to_vec(&settings).unwrap());
    }

    pub fn folder(&self, name: &str) -> Folder {
        let mut folder = Folder::default();
        for (file, bytes) in self.files.lock().unwrap().iter() {
            if let Some(inner) = file.strip_prefix(&format!("{name}/")) {
                folder.add(Asset::new(inner.to_owned(), Location::Memory(bytes.clone())));
            }
        }
        folder
    }

    pub fn game(&self) -> Listing {
        self.game_in("game")
    }

    pub fn game_in(&self, folder: &str) -> Listing {
        files::open(&self.folder(folder), &self.host_assets())
    }

    pub fn store(&self) -> Store {
        Store::new(Box::new(self.clone()))
    }

    /// A console on a laptop, with no game named.
    pub fn setup(&self) -> Setup {
        Setup {
            stored: self.store().load(),
            nonce: (self.starts.fetch_add(1, Ordering::Relaxed) + 1) << 20,
            host_assets: self.host_assets(),
            ..Setup::default()
        }
    }

    /// Starts on the game's page, as `replay` does.
    pub fn play(&self) -> Driver {
        self.play_with(SMALL, |_| {})
    }

    pub fn play_with(&self, size: Size, adjust: impl FnOnce(&mut Setup)) -> Driver {
        let mut setup = Setup { game: Some(self.game()), skips_opening: true, ..self.setup() };
        adjust(&mut setup);
        self.start(setup, size)
    }

    pub fn play_rolling(&self, faces: &[u32]) -> Driver {
        self.play_with(SMALL, |setup| setup.loaded_faces = faces.to_vec())
    }

    /// Starts on the game's logo, as a player finds it.
    pub fn open(&self) -> Driver {
        self.play_with(SMALL, |setup| setup.skips_opening = false)
    }

    /// Opens the game, and waits until its logo has gone.
    pub fn switch_on(&self) -> Driver {
        let mut driver = self.open();
        driver.steps("wait:2000");
        driver
    }

    /// Starts a real console, which takes sticks.
    pub fn appliance(&self, mounting: Mounting) -> Driver {
        self.appliance_with(SMALL, mounting, |_| {})
    }

    pub fn appliance_with(&self, panel: Size, mounting: Mounting, adjust: impl FnOnce(&mut Setup)) -> Driver {
        let host_assets = self.host_assets();
        let mut setup = Setup {
            capabilities: Capabilities::APPLIANCE,
            mounting: Some(mounting),
            resumes_last_game: true,
            bundled: Listings::new(move || bundled_names().map(|name| bundled(name, &host_assets)).collect()),
            ..self.setup()
        };
        adjust(&mut setup);
        self.start(setup, panel)
    }

    fn start(&self, setup: Setup, panel: Size) -> Driver {
        Driver::new(MemoryHost::new(self.clone(), setup, panel))
    }

    fn host_assets(&self) -> Arc<HostAssets> {
        let own_sound = |stem: &str| (stem.to_owned(), Asset::embedded(format!("builtin:{stem}.mp3"), &[]));
        Arc::new(HostAssets {
            art: self.folder("assets"),
            owners_sounds: self.folder("data/sounds"),
            own_sounds: OWN_SOUNDS.into_iter().map(own_sound).collect(),
            bundled_titles: bundled_names().map(str::to_owned).collect(),
            ..HostAssets::default()
        })
    }
}

impl Storage for Home {
    fn lock(&self, _: bool) -> Lock {
        Box::new(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let files = self.files.lock().unwrap();
        let stored = files.keys().filter_map(|file| file.strip_prefix("data/"));
        stored.filter(|file| file.starts_with(&format!("{folder}/"))).map(str::to_owned).collect()
    }

    fn read(&self, file: &str, generation: Generation, _: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.contents(&format!("data/{file}")).filter(|_| generation == Generation::Current))
    }

    fn write(&mut self, file: &str, json: &[u8]) -> io::Result<()> {
        Home::write(self, &format!("data/{file}"), json);
        Ok(())
    }

    fn sync(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn erase(&mut self, file: &str) -> io::Result<()> {
        self.remove(&format!("data/{file}"));
        Ok(())
    }
}

//! A folder with a game and saves in it, and ways to work a console that plays from it.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use dm_core::base::{Rotation, Settings, Size};
use dm_core::saves::Store;
use dm_core::view::{Body, Row, Screen};
use dm_core::{Event, Host, Mounting, Setup};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::driver::{Driver, Report};
use crate::executor::Start;
use crate::files::{self, Disk, bundled};
use crate::hal::mock::{Mock, MockAppliance};

/// The smallest display, which is the quickest to draw.
pub const SMALL: Size = Size::new(320, 480);

/// A way to an ending through a choice and a throw, and a way to die.
pub fn cave() -> Value {
    json!({"title": "The Cave", "start_page": "mouth", "pages": {
        "mouth": {"text": "A cave.", "choices": [
            {"text": "Go in", "target": "hall", "add_item": {"name": "lamp", "stats": {"luck": 2}}},
            {"text": "Unlock the hatch", "target": "gold", "requires_item": "key"},
            {"text": "Jump", "target": "game_over"}]},
        "hall": {"text": "A hall.", "choices": [{"text": "On", "target": "troll"}]},
        "troll": {"text": "A troll.", "action":
            {"type": "combat", "prompt": "FIGHT!", "enemy_damage": 10, "success_page": "gold", "failure_page": "hall"}},
        "gold": {"text": "Gold. [ENDING: Rich]"},
        "game_over": {"text": "Dark."}
    }})
}

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn with_game(game: &Value) -> Self {
        let home = Self::new();
        home.write("game/game.json", game.to_string());
        home
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(relative);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// Of one colour, with this much transparency.
    pub fn picture(&self, relative: &str, (width, height): (u32, u32), rgba: [u8; 4]) {
        let mut png = std::io::Cursor::new(Vec::new());
        image::RgbaImage::from_pixel(width, height, rgba.into()).write_to(&mut png, image::ImageFormat::Png).unwrap();
        self.write(relative, png.into_inner());
    }

    pub fn zip(&self, relative: &str, files: &[(&str, &[u8])]) {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for (name, contents) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            std::io::Write::write_all(&mut zip, contents).unwrap();
        }
        self.write(relative, zip.finish().unwrap().into_inner());
    }

    pub fn settle_on(&self, adjust: impl FnOnce(&mut Settings)) {
        let mut settings = Settings::default();
        adjust(&mut settings);
        self.write("data/settings.json", serde_json::to_vec(&settings).unwrap());
    }

    /// Opens `game`, or with none the library.
    pub fn start(&self, game: Option<&str>) -> Start {
        let data = self.path("data");
        let host_assets = Arc::new(files::host_assets(Default::default(), Some(&self.path("assets")), Some(&data)));
        let path = |game: &str| if game.starts_with(bundled::PREFIX) { game.into() } else { self.path(game) };
        let mut store = Store::new(Box::new(Disk::new(data)));
        let setup = Setup {
            stored: store.load(),
            nonce: crate::cli::random_number(),
            bundled: if game.is_none() { bundled::listings(&host_assets) } else { Default::default() },
            game: game.map(|game| files::named(&path(game), &host_assets)),
            host_assets,
            ..Setup::default()
        };
        Start { setup, store: Some(store), ..Start::default() }
    }

    /// On the game's page, as `replay` opens it.
    pub fn play(&self) -> Driver {
        self.play_with(SMALL, |_| {})
    }

    pub fn play_with(&self, size: Size, adjust: impl FnOnce(&mut Start)) -> Driver {
        let mut start = self.start(Some("game"));
        start.setup.skips_opening = true;
        adjust(&mut start);
        Driver::new(Mock::new(size), start)
    }

    pub fn play_rolling(&self, faces: &[u32]) -> Driver {
        self.play_with(SMALL, |start| start.setup.loaded_faces = faces.to_vec())
    }

    /// As a player finds the game, once its logo has gone.
    pub fn switch_on(&self) -> Driver {
        let mut driver = Driver::new(Mock::new(SMALL), self.start(Some("game")));
        driver.steps("wait:2000");
        driver
    }

    /// A real console, which takes sticks.
    pub fn appliance(&self, mounting: Mounting) -> Driver {
        self.appliance_with(SMALL, mounting, |_| {})
    }

    pub fn appliance_with(&self, panel: Size, mounting: Mounting, adjust: impl FnOnce(&mut Start)) -> Driver {
        let mut start = self.start(None);
        let mut mock = Mock::new(panel);
        start.setup.host = Host::Appliance(mounting);
        adjust(&mut start);
        mock.appliance = Some(MockAppliance { panel, rotation: Rotation::None, is_powered_off: false });
        Driver::new(mock, start)
    }
}

impl Driver {
    /// Takes steps as `replay` names them, and reports on them all.
    pub fn steps(&mut self, steps: &str) -> Report {
        for step in steps.split_whitespace() {
            self.take(step.parse().unwrap()).unwrap();
        }
        self.report()
    }

    /// Picks the options with these labels, one after another.
    pub fn select(&mut self, labels: &[&str]) -> Report {
        for label in labels {
            let options = crate::driver::options(self.executor.core.console());
            let at = options.iter().position(|option| option.text == *label);
            let at = at.unwrap_or_else(|| panic!("{label:?} is not among {options:?}"));
            self.take(crate::driver::Step::Pick(NonZero::new(at + 1).unwrap())).unwrap();
        }
        self.report()
    }

    /// Opens the menu, and picks these.
    pub fn menu(&mut self, labels: &[&str]) -> Report {
        self.steps("hold");
        self.select(labels)
    }

    /// Types the answer to the sum at the gate for grown-ups.
    pub fn pass_the_gate(&mut self) -> Report {
        let answer: u32 = self.report().text.split_whitespace().filter_map(|word| word.parse::<u32>().ok()).product();
        self.select(&answer.to_string().split("").filter(|digit| !digit.is_empty()).collect::<Vec<_>>())
    }

    pub fn row(&self, label: &str) -> Row {
        let Body::List(view) = self.executor.core.console().view().body else { panic!("no list is showing") };
        view.list.rows.iter().find(|row| row.label == label).unwrap_or_else(|| panic!("no row is {label:?}")).clone()
    }

    pub fn insert(&mut self, stick: PathBuf) -> Report {
        self.send(Event::StickInserted(stick));
        self.steps("wait:2500")
    }

    pub fn screen(&self) -> Screen {
        self.executor.core.console().screen()
    }

    pub fn page(&self) -> &str {
        &self.executor.core.console().scene().unwrap().id
    }

    pub fn wait_ms(&mut self, milliseconds: u64) {
        self.wait(Duration::from_millis(milliseconds));
    }

    /// As `0xRRGGBB`.
    pub fn pixel(&self, x: i32, y: i32) -> u32 {
        let frame = &self.executor.hardware.frame;
        frame.pixels()[(y * frame.size().width + x) as usize] & 0xFF_FFFF
    }
}

impl Report {
    pub fn labels(&self) -> Vec<&str> {
        self.options.iter().map(|option| option.text.as_str()).collect()
    }

    pub fn is_on(&self, page: &str) -> bool {
        self.page.as_deref() == Some(page) && matches!(self.screen, Screen::Page | Screen::Special)
    }

    pub fn has_notice(&self, words: &str) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.contains(words))
    }
}

/// The folder of the published games. The tests that need it are ignored unless they are asked for.
pub fn corpus() -> PathBuf {
    std::fs::canonicalize(std::env::var_os("DM_CORPUS").expect("DM_CORPUS names the published games")).unwrap()
}

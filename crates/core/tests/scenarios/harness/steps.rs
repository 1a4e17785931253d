//! Ways to work a console in a test, on any rig. The firmware's tests use this file too.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use dm_core::Event;
use dm_core::base::Size;
use dm_core::driver::{Driver, Report, Rig, Step};
use dm_core::view::{Body, Row, Screen};
use serde_json::{Value, json};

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

/// A picture of one colour.
pub fn png((width, height): (u32, u32), rgba: [u8; 4]) -> Vec<u8> {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(width, height, rgba.into()).write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}

pub trait Steps {
    /// Takes steps as `replay` names them, and reports on them all.
    fn steps(&mut self, steps: &str) -> Report;

    /// Picks the options with these labels, one after another.
    fn select(&mut self, labels: &[&str]) -> Report;

    /// Opens the menu, and picks the options with these labels.
    fn menu(&mut self, labels: &[&str]) -> Report;

    /// Types the answer to the sum at the gate for grown-ups.
    fn pass_the_gate(&mut self) -> Report;

    fn insert(&mut self, stick: PathBuf) -> Report;

    fn wait_ms(&mut self, milliseconds: u64);

    fn row(&self, label: &str) -> Row;

    fn screen(&self) -> Screen;

    fn page(&self) -> &str;
}

impl<R: Rig> Steps for Driver<R> {
    fn steps(&mut self, steps: &str) -> Report {
        for step in steps.split_whitespace() {
            self.take(&step.parse().unwrap()).unwrap();
        }
        self.report()
    }

    fn select(&mut self, labels: &[&str]) -> Report {
        for label in labels {
            let body = self.core().view().body;
            let options = body.options();
            let at = options.iter().position(|option| option.text == *label);
            let at = at.unwrap_or_else(|| panic!("{label:?} is not among {options:?}"));
            self.take(&Step::Pick(NonZero::new(at + 1).unwrap())).unwrap();
        }
        self.report()
    }

    fn menu(&mut self, labels: &[&str]) -> Report {
        self.steps("hold");
        self.select(labels)
    }

    fn pass_the_gate(&mut self) -> Report {
        let answer: u32 = self.report().text.split_whitespace().filter_map(|word| word.parse::<u32>().ok()).product();
        self.select(&answer.to_string().split("").filter(|digit| !digit.is_empty()).collect::<Vec<_>>())
    }

    fn insert(&mut self, stick: PathBuf) -> Report {
        self.send(Event::StickInserted(stick));
        self.steps("wait:2500")
    }

    fn wait_ms(&mut self, milliseconds: u64) {
        self.wait(Duration::from_millis(milliseconds));
    }

    fn row(&self, label: &str) -> Row {
        let Body::List(view) = self.core().view().body else { panic!("no list is showing") };
        view.list.rows.iter().find(|row| row.label == label).unwrap_or_else(|| panic!("no row is {label:?}")).clone()
    }

    fn screen(&self) -> Screen {
        self.core().viewer().screen()
    }

    fn page(&self) -> &str {
        &self.core().viewer().scene().unwrap().id
    }
}

pub trait Reading {
    fn labels(&self) -> Vec<&str>;

    fn is_on(&self, page: &str) -> bool;

    fn has_notice(&self, words: &str) -> bool;
}

impl Reading for Report {
    fn labels(&self) -> Vec<&str> {
        self.options.iter().map(|option| option.text.as_str()).collect()
    }

    fn is_on(&self, page: &str) -> bool {
        self.page.as_deref() == Some(page) && matches!(self.screen, Screen::Page | Screen::Special)
    }

    fn has_notice(&self, words: &str) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.contains(words))
    }
}

pub trait Pixels {
    /// The colour that the display shows at this point, as `0xRRGGBB`.
    fn pixel(&self, x: i32, y: i32) -> u32;
}

impl<R: Rig> Pixels for Driver<R> {
    fn pixel(&self, x: i32, y: i32) -> u32 {
        let frame = self.rig.display();
        frame.pixels()[(y * frame.size().width + x) as usize] & 0xFF_FFFF
    }
}

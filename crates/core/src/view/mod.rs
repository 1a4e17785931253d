//! What is on the screen, in words and structure. The renderer paints it, and the terminal prints it.

mod list;
mod page;

use std::iter::repeat_n;
use std::sync::Arc;

use dm_story::scene::Block;
use serde::Serialize;

pub use self::list::{Field, Key, Keyboard, List, ListPlace, ListShape, ListView, Row, Speller};
pub use self::page::{ClosingCard, Framing, PagePart, PageView, RollView, TextEffects};
use crate::base::{Asset, Button, Language, Locale};
use crate::cartridge::Cover;
use crate::media::ThemeAssets;
use crate::media::typography::Typography;

/// How many options are on the buttons at once.
pub const SLOTS: usize = 3;

#[derive(Clone, PartialEq)]
pub struct View {
    pub screen: Screen,
    /// The player whose saves are in use, once any player has a name.
    pub player: Option<String>,
    pub skin: Skin,
    pub body: Body,
    pub bar: Bar,
    pub motion: Motion,
}

/// The kinds of screen, as `replay` names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Page,
    Special,
    Result,
    Logo,
    Library,
    Menu,
    Inventory,
    History,
    Endings,
    Settings,
    Players,
    Name,
    Resume,
    Warnings,
    Confirm,
    Gate,
    EarlierRuns,
    Doctor,
    Text,
    Fault,
    Rotation,
    Farewell,
    GrownUps,
    Sleep,
    Language,
}

/// The inputs that decide colours, typefaces, sizes and the console's own words.
#[derive(Clone, PartialEq)]
pub struct Skin {
    pub theme_assets: Arc<ThemeAssets>,
    pub typography: Arc<Typography>,
    pub text_scale: f32,
    pub high_contrast: bool,
    /// See [`Capabilities::fingertip`](crate::base::Capabilities::fingertip).
    pub fingertip: Option<i32>,
    pub locale: Locale,
    /// That of the open game, or else the console's.
    pub language: Language,
    /// The games' fonts in which to look for whatever the typeface lacks.
    pub fonts: Arc<[Asset]>,
}

impl Default for Skin {
    fn default() -> Self {
        Self {
            theme_assets: Default::default(),
            typography: Arc::default(),
            text_scale: 1.0,
            high_contrast: Default::default(),
            fingertip: None,
            locale: Default::default(),
            language: Default::default(),
            fonts: Default::default(),
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Body {
    Page(PageView),
    Cover(Cover),
    List(ListView),
    Reader(ReaderView),
}

impl Body {
    /// Returns all of the body's prose, or its title and note, with no styling.
    pub fn text(&self) -> String {
        let under = |title: &String, rest: Vec<String>| [vec![title.clone()], rest].concat().join("\n\n");
        match self {
            Self::Page(page) => page.scene.text(),
            Self::Cover(cover) => cover.title.clone(),
            Self::List(view) => under(&view.list.title, view.list.note.clone().into_iter().collect()),
            Self::Reader(view) => under(&view.document.title, view.document.prose.iter().map(Block::text).collect()),
        }
    }

    pub fn options(&self) -> Vec<Listed<'_>> {
        match self {
            Self::Page(page) => {
                let ids = repeat_n(None, page.scene.options.len() - page.own_ids.len());
                let ids = ids.chain(page.own_ids.iter().copied().map(Some));
                let options = page.scene.options.iter().zip(ids);
                options.map(|(option, id)| Listed { text: &option.text, enabled: option.enabled, id }).collect()
            }
            Self::List(view) => {
                let rows = view.list.rows.iter();
                rows.map(|row| Listed { text: &row.label, enabled: !row.is_inert, id: row.id.as_deref() }).collect()
            }
            Self::Cover(_) | Self::Reader(_) => Vec::new(),
        }
    }
}

/// An option of a page, or a row of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed<'a> {
    pub text: &'a str,
    pub enabled: bool,
    /// What scripts call it, if it is the console's own.
    pub id: Option<&'a str>,
}

/// A titled text that may run to several screens.
#[derive(Clone, PartialEq)]
pub struct ReaderView {
    pub document: Arc<Document>,
    pub text_screen: usize,
}

#[derive(PartialEq)]
pub struct Document {
    pub title: String,
    pub prose: Vec<Block>,
    /// Whether an arrow pointing to the top of the screen replaces the crest.
    pub points_up: bool,
}

/// The strip at the bottom that names the buttons.
#[derive(Clone, Default, PartialEq)]
pub struct Bar {
    /// What buttons 1 to 3 do, where the options do not say.
    pub hints: [Option<&'static str>; SLOTS],
    pub action: String,
    /// A secondary remark at the right-hand end of the bar.
    pub aside: Option<&'static str>,
    /// Whether a tap on that remark opens the menu.
    pub aside_opens_the_menu: bool,
    pub asks_for_roll: bool,
    /// Whether Action opens the menu.
    pub opens_the_menu: bool,
    pub pressed: Option<Button>,
    /// By touch, whether the menu has a button here.
    pub has_a_menu_button: bool,
    /// The rows of the list that are in the bar, by their indexes.
    pub pinned: Vec<(usize, String)>,
}

impl Bar {
    /// Returns the bar as text, such as `1: Up. 2: Select. 3: Down. Action: Back`.
    pub fn in_words(&self, locale: Locale) -> String {
        let hints = (1..).zip(self.hints).filter_map(|(button, hint)| Some(format!("{button}: {}", hint?)));
        hints.chain([locale.format("action-does", &[("label", &self.action)])]).collect::<Vec<_>>().join(". ")
    }
}

/// The state of animations and overlays, which can change while the rest of the view stays the same.
#[derive(Clone, Default, PartialEq)]
pub struct Motion {
    /// The progress of the cross-fade from the last screen, from 0 to 1.
    pub fade: Option<f32>,
    /// The progress of the dice's tumble, from 0 to 1. It stays at 1 while the throw is still being saved.
    pub tumble: Option<f32>,
    /// How many steps of the count after a tumble are done. Each bonus is one step, and so is a marker's landing.
    pub count: Option<f32>,
    /// The health that the gauge shows, while it drains or fills.
    pub health: Option<f32>,
    /// The health that fills the gauge, if that is more than a run starts with.
    pub most_health: i32,
    pub popups: Vec<Popup>,
    /// The progress of the pop-ups' animation, from 0 to 1. `None` holds them still.
    pub popup_progress: Option<f32>,
    pub notice: Option<String>,
    /// The words that stay on the screen for as long as saving fails.
    pub unsaved_mark: Option<&'static str>,
    /// How much the whole screen is darkened, from 0 to 1.
    pub darkness: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Popup {
    pub text: String,
    pub is_gain: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Screenful {
    /// The screenful's text, as it is read aloud.
    pub text: String,
    /// Where the screenful starts, in characters of `Scene::text`.
    pub start: usize,
}

/// What a part of the screen does when it is tapped or clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Takes the option or row with this index.
    Option(usize),
    /// Moves a list's cursor to the row with this index.
    Cursor(usize),
    Button(Button),
    Menu,
    /// The host puts its own box for typing here.
    Field,
}

/// Tells the console how text breaks into screens and what lies where, so that it needs no knowledge of fonts or pixels.
pub trait Measure {
    /// Returns the screenfuls that the text of `body` breaks into. Prose always has at least one.
    fn screens(&mut self, skin: &Skin, body: &Body) -> Vec<Screenful>;

    /// Returns the target at this pixel of the frame that was last painted.
    fn target_at(&self, _x: i32, _y: i32) -> Option<Target> {
        None
    }

    /// Returns the part of a list that the frame last showed.
    fn list_place(&self) -> ListPlace {
        ListPlace::default()
    }
}

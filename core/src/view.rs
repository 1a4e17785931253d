//! What is on the screen, in words and structure. The renderer paints it, and the terminal prints it.

use std::sync::Arc;

use dm_story::scene::{Block, Moment, Pace, Throw};
use dm_story::{Color, Scene};
use serde::Serialize;

use crate::base::{Asset, Button};
use crate::media::ThemeAssets;

/// How many options are on the buttons at once.
pub const SLOTS: usize = 3;

#[derive(Clone, PartialEq)]
pub struct View {
    pub screen: Screen,
    /// Whose saves are in use, once anybody has a name.
    pub player: Option<String>,
    pub skin: Skin,
    pub body: Body,
    pub bar: Bar,
    pub motion: Motion,
}

/// The kinds of screen, as `replay` names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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
}

/// What decides colours, typefaces and sizes.
#[derive(Clone, PartialEq)]
pub struct Skin {
    pub theme_assets: Arc<ThemeAssets>,
    pub text_scale: f32,
    pub high_contrast: bool,
}

#[derive(Clone, PartialEq)]
pub enum Body {
    Page(PageView),
    Cover(CoverView),
    List(ListView),
    Reader(ReaderView),
}

impl Body {
    /// All of its prose, or its title and note, with no styling.
    pub fn text(&self) -> String {
        let under = |title: &String, rest: Vec<String>| [vec![title.clone()], rest].concat().join("\n\n");
        match self {
            Self::Page(page) => page.scene.text(),
            Self::Cover(cover) => cover.title.clone(),
            Self::List(view) => under(&view.list.title, view.list.note.clone().into_iter().collect()),
            Self::Reader(view) => under(&view.document.title, view.document.prose.iter().map(Block::text).collect()),
        }
    }

    /// The label of every option or row, and whether it can be taken.
    pub fn options(&self) -> Vec<(&str, bool)> {
        match self {
            Self::Page(page) => page.scene.options.iter().map(|option| (&*option.text, option.enabled)).collect(),
            Self::List(view) => view.list.rows.iter().map(|row| (&*row.label, !row.is_inert)).collect(),
            Self::Cover(_) | Self::Reader(_) => Vec::new(),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct PageView {
    pub scene: Arc<Scene>,
    /// The story's title.
    pub title: Arc<str>,
    /// Counts page turns, to tell a page from the same page again.
    pub turn: u64,
    /// Everything that the step to this page changed, of which the pop-ups show a few at a time.
    pub changes: Arc<[Popup]>,
    /// `None` if the prose is to be shown whole and uncorrupted.
    pub text_effects: Option<TextEffects>,
    pub picture: Option<Asset>,
    pub video: Option<Asset>,
    /// Which screenful of the text shows.
    pub text_screen: usize,
    /// How much of the prose has been typed, and what is corrupted; `None` shows it whole and clean.
    pub moment: Option<Moment>,
    /// The controls wait until this screenful has been typed.
    pub is_typing: bool,
    /// Which three options show.
    pub option_page: usize,
    pub show_chance: bool,
    pub roll: RollView,
}

#[derive(Clone, PartialEq)]
pub struct TextEffects {
    /// With none, the text shows at once.
    pub pace: Option<Arc<Pace>>,
    /// Varies the corruption that is meant to differ every time.
    pub seed: u32,
}

#[derive(Clone, PartialEq)]
pub enum RollView {
    NotThrown,
    Tumbling,
    Revealed(Arc<Throw>),
}

/// A game's logo, or its title where it has none.
#[derive(Clone, PartialEq)]
pub struct CoverView {
    pub title: String,
    pub picture: Option<Asset>,
}

#[derive(Clone, PartialEq)]
pub struct ListView {
    pub list: Arc<List>,
    pub cursor: usize,
}

#[derive(Default, PartialEq)]
pub struct List {
    pub title: String,
    pub note: Option<String>,
    pub rows: Vec<Row>,
    pub shape: ListShape,
}

#[derive(Clone, Default, PartialEq)]
pub enum ListShape {
    #[default]
    Menu,
    /// Under a picture: this one, else that of the row at the cursor.
    Showcase(Option<Asset>),
    /// Short labels, as the keys of a keyboard.
    Keys,
}

#[derive(Clone, Default, PartialEq)]
pub struct Row {
    pub label: String,
    pub detail: Option<String>,
    /// A few words at the right-hand end.
    pub value: Option<String>,
    pub picture: Option<Asset>,
    /// The colour of its number, where rows have numbers.
    pub color: Option<Color>,
    pub has_warning: bool,
    /// Listed, but selecting it does nothing.
    pub is_inert: bool,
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
    /// An arrow to the top of the screen takes the ornament's place.
    pub points_up: bool,
}

/// The strip at the bottom that names the buttons.
#[derive(Clone, Default, PartialEq)]
pub struct Bar {
    /// What buttons 1 to 3 do, where the options do not say.
    pub hints: [Option<&'static str>; SLOTS],
    pub action: String,
    /// A lesser remark at the right-hand end.
    pub aside: Option<&'static str>,
    pub asks_for_roll: bool,
    /// In a list, whether Action opens the menu and does not go back.
    pub opens_the_menu: bool,
    pub pressed: Option<Button>,
}

impl Bar {
    /// Such as `1: Up. 2: Select. 3: Down. Action: Back`.
    pub fn in_words(&self) -> String {
        let hints = (1..).zip(self.hints).filter_map(|(button, hint)| Some(format!("{button}: {}", hint?)));
        hints.chain([format!("Action: {}", self.action)]).collect::<Vec<_>>().join(". ")
    }
}

/// What moves over the rest, and can be redrawn without it.
#[derive(Clone, Default, PartialEq)]
pub struct Motion {
    /// How far the cross-fade from the last screen has got, from 0 to 1.
    pub fade: Option<f32>,
    /// How far the tumble has got. It stays at 1 while the throw is still being stored.
    pub tumble: Option<f32>,
    pub popups: Vec<Popup>,
    /// How far the pop-ups have got; `None` holds them still.
    pub popup_progress: Option<f32>,
    pub notice: Option<String>,
    pub is_dimmed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Popup {
    pub text: String,
    pub is_gain: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Screenful {
    /// As it is read aloud.
    pub text: String,
    /// Where it starts, in characters of `Scene::text`.
    pub start: usize,
}

/// Tells the console how text breaks into screens, without its knowing of fonts or pixels.
pub trait Measure {
    /// At least one.
    fn screens(&mut self, skin: &Skin, body: &Body) -> Vec<Screenful>;
}

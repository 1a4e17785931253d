//! What the console asks to be shown. The console writes it, and the renderer reads it.

use std::sync::Arc;

use dm_story::Scene;
use dm_story::scene::{Block, Moment, Throw};

use crate::cartridge::{Asset, Dress};
use crate::event::Button;

/// How many options are on the buttons at once.
pub const SLOTS: usize = 3;

#[derive(Clone, PartialEq)]
pub struct View {
    pub skin: Skin,
    pub body: Body,
    pub bar: Bar,
    pub motion: Motion,
}

/// What decides colours, typefaces and sizes.
#[derive(Clone, PartialEq)]
pub struct Skin {
    pub dress: Arc<Dress>,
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

#[derive(Clone, PartialEq)]
pub struct PageView {
    pub scene: Arc<Scene>,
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
    Shelf(Option<Asset>),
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
    pub pressed: Option<Button>,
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

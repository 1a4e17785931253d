//! The messages between the page and this program.

use std::path::PathBuf;

use dm_core::base::{Button, HostWarning, Layer, Rect, Size, Utterance};
use dm_core::{Finger, JobId};
use dm_story::elements::Face;
use serde::{Deserialize, Serialize};

use super::mirror::Mirror;
use crate::files::{FileId, NamedFile};
use crate::route::PageRoute;

/// Some messages come with bytes: a typeface, a file, or rows of RGBA pixels.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Message {
    Start(Start),
    Typeface { name: String },
    Pressed { button: Button },
    Released { button: Button },
    PointerDown { x: i32, y: i32 },
    PointerUp,
    Finger { finger: Finger },
    Focused { index: usize },
    Picked { index: usize },
    Typing { text: String },
    Typed { text: String },
    Letter { letter: char },
    Erase,
    Back,
    Leave,
    OpenMenu,
    Reconnected,
    Timeout,
    Resized { size: Size, fingertip: Option<i32> },
    Opened(OpenedFiles),
    Refused { cause: String },
    Edited(ExportedGame),
    Jumped { page: String, route: Option<PageRoute> },
    Unpack { file: FileId },
    Backup { name: String },
    Warning { warning: HostWarning },
    StoreChanged,
    Picture { job: JobId, size: Size },
    VideoFrame { job: JobId, size: Size },
    ThemePart { job: JobId, part: ThemePart, size: Option<Size> },
    ThemeLoaded { job: JobId },
    Font { job: JobId, file: FileId },
    FontsLoaded { job: JobId },
    Element { job: JobId, reply: String },
    ElementStopped { job: JobId, reason: String },
    Heard { job: JobId },
    Failed { job: JobId },
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Start {
    pub size: Size,
    /// Decimal digits, since a seed may be too large for a JavaScript number.
    pub seed: String,
    pub nonce: u64,
    pub prefers_reduced_motion: bool,
    /// Set where the pointer is a finger, as on a phone, to the pixels that it covers.
    pub fingertip: Option<i32>,
    /// The reader's languages, the most wanted first.
    pub languages: Vec<String>,
    pub games: Vec<ExportedGame>,
    /// What the player has opened on earlier visits.
    pub opened: Vec<OpenedFiles>,
    pub has_workbench: bool,
    pub art: Vec<NamedFile>,
    pub own_sounds: Vec<NamedFile>,
    pub bundled_titles: Vec<String>,
    pub luck_on_dice: bool,
    pub opens_games: bool,
    /// A game opens on its page, past the logo and any question.
    pub is_playtest: bool,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ExportedGame {
    pub main_file: String,
    pub files: Vec<NamedFile>,
}

/// Files that were picked or dropped together.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OpenedFiles {
    pub name: PathBuf,
    pub files: Vec<NamedFile>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ThemePart {
    Font,
    Bezel,
    RollBezel,
}

/// The part of an element's answer that the console has a use for.
#[derive(Deserialize)]
pub struct ElementReply {
    pub face: Result<Face, String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub effects: Vec<PageEffect>,
    /// When to send a timeout, on the clock of `performance.now`.
    pub timeout_ms: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Effect"))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageEffect {
    /// The pixels are RGBA, at this address of the console's memory.
    Present {
        area: Rect,
        address: usize,
    },
    Mirror {
        mirror: Box<Mirror>,
    },
    Lights {
        levels: [f32; 4],
    },
    Play {
        layer: Layer,
        file: FileId,
        looped: bool,
        /// It is answered with `heard` or `failed`.
        job: Option<JobId>,
    },
    Stop {
        layer: Layer,
    },
    SetPaused {
        layer: Layer,
        is_paused: bool,
    },
    Volumes {
        speech: f32,
        rest: f32,
    },
    Speak {
        job: JobId,
        layer: Layer,
        utterance: Utterance,
    },
    LoadFonts {
        job: JobId,
        files: Vec<FileId>,
    },
    LoadPicture(PictureJob),
    PlayVideo(PictureJob),
    LoadTheme {
        job: JobId,
        typefaces: Vec<&'static str>,
        parts: Vec<(ThemePart, FileId)>,
    },
    RunElement {
        job: JobId,
        name: String,
        component: String,
        time_limit_ms: u32,
    },
    PressControl {
        job: JobId,
        control: usize,
    },
    Cancel {
        job: JobId,
    },
    FetchAhead {
        files: Vec<FileId>,
    },
    Unpacked {
        address: usize,
        length: usize,
    },
    OfferBackup {
        address: usize,
        length: usize,
    },
    AskForBackup,
    AskForGame,
    KeepFiles {
        name: PathBuf,
    },
    ForgetFiles {
        name: PathBuf,
    },
    OpenWorkbench,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PictureJob {
    pub job: JobId,
    pub file: FileId,
    pub size: Size,
    /// The picture fills its box, and this share of the rows that are cut off are its top ones. With none, it is shown whole.
    pub cut_from_top: Option<f64>,
}

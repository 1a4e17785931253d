//! The messages between the page and this program. `web/src/protocol.ts` is their other half, and describes them.

use dm_core::JobId;
use dm_core::base::{Button, HostWarning, Layer, Rect, Size, Utterance};
use dm_story::elements::Face;
use serde::{Deserialize, Serialize};

use super::mirror::Mirror;
use crate::files::{FileId, NamedFile};
use crate::route::PageRoute;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Message {
    Start(Start),
    Typeface { name: String },
    Pressed { button: Button },
    Released { button: Button },
    PointerDown { x: i32, y: i32 },
    PointerUp,
    Picked { index: usize },
    Letter { letter: char },
    Erase,
    Back,
    Timeout,
    Resized { size: Size },
    Dropped { files: Vec<NamedFile> },
    Edited(ExportedGame),
    Jumped { page: String, route: Option<PageRoute> },
    Unpack { file: FileId },
    Backup { name: String },
    Notice { words: String },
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
    Failed { job: JobId },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Start {
    pub size: Size,
    pub seed: String,
    pub nonce: u64,
    pub prefers_reduced_motion: bool,
    /// False where the only pointer is a finger, as on a phone.
    pub has_keys: bool,
    pub languages: Vec<String>,
    pub games: Vec<ExportedGame>,
    pub art: Vec<NamedFile>,
    pub own_sounds: Vec<NamedFile>,
    pub bundled_titles: Vec<String>,
    pub luck_on_dice: bool,
    pub opens_games: bool,
    pub is_playtest: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ExportedGame {
    pub main_file: String,
    pub files: Vec<NamedFile>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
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
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub effects: Vec<PageEffect>,
    pub timeout_ms: Option<f64>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageEffect {
    Present { area: Rect, address: usize },
    Mirror { mirror: Box<Mirror> },
    Lights { levels: [f32; 4] },
    Play { layer: Layer, file: FileId, looped: bool },
    Stop { layer: Layer },
    Volumes { speech: f32, rest: f32 },
    Speak { utterances: Vec<Utterance> },
    LoadFonts { job: JobId, files: Vec<FileId> },
    LoadPicture(PictureJob),
    PlayVideo(PictureJob),
    LoadTheme { job: JobId, typefaces: Vec<&'static str>, parts: Vec<(ThemePart, FileId)> },
    RunElement { job: JobId, name: String, component: String, time_limit_ms: u32 },
    PressControl { job: JobId, control: usize },
    Cancel { job: JobId },
    FetchAhead { files: Vec<FileId> },
    Unpacked { address: usize, length: usize },
    OfferBackup { address: usize, length: usize },
    AskForBackup,
    AskForGame,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PictureJob {
    pub job: JobId,
    pub file: FileId,
    pub size: Size,
    pub cut_from_top: Option<f64>,
}

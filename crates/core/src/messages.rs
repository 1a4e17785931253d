//! What the core is told, and what it asks of its host.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dm_story::Fault;
use dm_story::elements::{Component, Face};
use serde::Deserialize;

use crate::base::{
    Asset, Button, Canvas, HostWarning, JobId, Jump, Layer, LightLevels, Region, Rotation, Size, SoundCommand,
    UpkeepJob, UpkeepResult, Utterance,
};
use crate::cartridge::{Cartridge, GameLoader, Listing};
use crate::media::fonts::{Font, FontRequest, FoundFont};
use crate::media::{PictureRequest, ThemeAssets};
use crate::saves::{Reply, Request};

/// How long a host lets an element take over its start, and over each press.
pub const ELEMENT_TIME_LIMIT: Duration = Duration::from_secs(4);

pub enum Event {
    /// The host debounces, so one press is one event.
    Pressed(Button),
    Released(Button),
    /// A mouse went down on this pixel of the frame.
    PointerDown {
        x: i32,
        y: i32,
    },
    PointerUp,
    Finger(Finger),
    /// The keyboard's focus is on the row with this index.
    Focused(usize),
    /// The option or row with this index was picked directly. Where the screen asks for a roll or shows a result, any
    /// index does that.
    Picked(usize),
    /// A name or an answer was typed on a keyboard, for a screen that asks for one.
    Typed(String),
    /// The host's box for a [`Field`](crate::view::Field) now holds this.
    Typing(String),
    /// A letter key was pressed. It counts only on a screen that asks for a name.
    Letter(char),
    /// Backspace was pressed.
    Erase,
    /// Leaves a list or a text. On a page it opens the menu.
    Back,
    /// Closes what is open, if [anything is](crate::Viewer::has_a_way_out). It is the host's own Back.
    Leave,
    OpenMenu,
    /// The answer to [`Effect::AskForBackup`].
    BackupChosen {
        name: String,
        zip: Vec<u8>,
    },
    /// The player has dropped a backup unasked.
    BackupDropped {
        name: String,
        zip: Vec<u8>,
    },
    /// The player has picked or dropped files, which the host knows by this name, and these games are in them.
    FilesOpened(PathBuf, Vec<Listing>),
    /// Such files could not be read, for this cause.
    FilesRefused(String),
    /// What could not be fetched may be there now.
    Reconnected,
    /// One of the console's own typefaces, which the host did not have at the start.
    TypefaceLoaded(String, Font),
    /// The host has something to tell the player.
    Notice(String),
    Warning(HostWarning),
    /// Another program has changed the settings.
    StoreChanged,
    /// The notice has been shown. Where there is no display, notices wait for this.
    NoticeRead,
    /// The time of [`Core::poll_timeout`](crate::Core::poll_timeout) has come. It does no harm at any other time.
    Timeout,
    /// A stick was mounted at this folder.
    StickInserted(PathBuf),
    StickRemoved(PathBuf),
    /// The author has edited the game that was named at the start.
    Reloaded(Listing),
    /// The author's last edit has brought these errors, though the game still loads.
    ErrorsFound(Vec<Fault>),
    /// The author wants to try a page of the game that is open.
    Jumped(Jump),
    /// The display has this size now, and all of it must be presented again.
    Resized(Size),
    /// A fingertip now covers this many pixels. [`Event::Resized`] follows.
    Zoomed(i32),
    /// The answer to a job. One that is no longer wanted is dropped.
    Finished(JobId, JobResult),
    /// How far the store has got with the request that has this number. All before it are done.
    Store(u64, StoreProgress),
    /// The window was closed, or the service was told to stop. [`Effect::Exit`] follows once the saves are safe.
    Quit,
}

impl Event {
    pub(crate) fn starts_a_press(&self) -> bool {
        matches!(
            self,
            Self::Pressed(_) | Self::Picked(_) | Self::PointerDown { .. } | Self::Finger(Finger::Down { .. })
        )
    }
}

/// What a finger does on the frame, at these pixels. It is a tap only if it lifts where it came down.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "does", rename_all = "camelCase")]
pub enum Finger {
    Down {
        x: i32,
        y: i32,
    },
    Move {
        x: i32,
        y: i32,
    },
    Up,
    /// The host has taken it for a gesture of its own.
    Cancel,
}

pub enum Effect {
    /// Show this part of [`Core::frame`](crate::Core::frame).
    Present(Region),
    SetLights(LightLevels),
    Sound(SoundCommand),
    /// Answer with [`Event::Finished`].
    Start(JobId, Job),
    /// Press the control with this index of a running element, and answer under that job's id.
    PressControl(JobId, usize),
    /// Stop the job and free what it holds, if it is still running.
    Cancel(JobId),
    /// Any of these may be said next, the first most likely. They take the place of those that were named before.
    PrepareSpeech(Vec<Utterance>),
    /// The console has begun to say these, one job after another. It is for a host that keeps a transcript.
    NoteSpeech(Vec<Utterance>),
    /// Have the store serve these in order, and answer with [`Event::Store`].
    Store(u64, Request),
    /// Turn the picture, and answer with [`Event::Resized`].
    Rotate(Rotation),
    /// Let the player keep this zip of the saves.
    OfferBackup(Vec<u8>),
    /// Let the player pick such a zip.
    AskForBackup,
    /// Let the player pick a game, and answer with [`Event::FilesOpened`].
    AskForGame,
    /// Have those files for [`Setup::opened`](crate::Setup::opened) from now on, or no longer.
    KeepFiles(PathBuf),
    ForgetFiles(PathBuf),
    OpenWorkbench,
    PowerOff,
    Exit,
}

/// Slow work, which the host does off the loop.
pub enum Job {
    /// Find the games on the stick at this folder. It may be answered with [`JobResult::SomeGames`] on the way.
    Search(PathBuf),
    LoadGame(GameLoader),
    LoadTheme(Arc<Cartridge>),
    LoadPicture(PictureRequest),
    /// It is answered for each frame, in the video's own time.
    PlayVideo(PictureRequest),
    FindFonts(FontRequest),
    /// It is answered with a sound. A host whose engine speaks by itself does so as part of this layer, and then
    /// answers with [`JobResult::Heard`].
    Speak(Utterance, Layer),
    /// It is answered for the start and for each press, and runs until it is cancelled.
    RunElement(Component),
    Upkeep(UpkeepJob),
}

pub enum JobResult {
    /// The games found since the last answer, with more to come.
    SomeGames(Vec<Listing>),
    /// The last of the games.
    Games(Vec<Listing>),
    Game(Result<Arc<Cartridge>, Fault>),
    Theme(Box<ThemeAssets>),
    Picture(Canvas),
    VideoFrame(LatestFrame),
    Fonts(Vec<FoundFont>),
    Speech(Asset),
    /// A sound or an utterance has played to its end.
    Heard,
    /// What the element shows, or why it has stopped, in words for the player.
    Element(Result<Face, String>),
    Upkeep(UpkeepResult),
    /// The job ended with nothing to give. The host has logged why.
    Nothing,
}

/// The newest frame of a video, until the core takes it. A slow display skips frames, and does not fall behind.
pub type LatestFrame = Arc<Mutex<Option<Canvas>>>;

pub enum StoreProgress {
    /// The change would outlive the process.
    Written,
    /// It would outlive a power cut, or has failed.
    Done(Box<Reply>),
}

/// Effects that wait to be polled.
#[derive(Default)]
pub(crate) struct Outbox {
    effects: Vec<Effect>,
    last_job: u64,
}

impl Outbox {
    pub fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn sound(&mut self, command: SoundCommand) {
        self.push(Effect::Sound(command));
    }

    pub fn start(&mut self, job: Job) -> JobId {
        let id = self.new_id();
        self.push(Effect::Start(id, job));
        id
    }

    pub fn new_id(&mut self) -> JobId {
        self.last_job += 1;
        JobId(self.last_job)
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

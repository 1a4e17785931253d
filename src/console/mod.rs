//! The state machine: an input and the time go in; what to show, light, play and save, and the next deadline, come
//! out. It does no I/O, never sleeps, and does not know which format a story has.

mod buttons;
mod foresight;
mod keeping;
mod lights;
mod menu;
mod messages;
mod notices;
mod opening;
mod panel;
mod playing;
mod popups;
mod reloading;
mod save_client;
mod screen;
mod session;
mod shelf;
mod showing;
mod timers;
mod voice;

use std::sync::Arc;
use std::time::Duration;

use dm_story::StepError;
pub use lights::light_wave;
pub use messages::{Command, Input, Mounting, Setup};
pub use save_client::{SaveClient, SaveTarget};
pub use screen::Screen;
pub use session::PageAction;

use self::buttons::Held;
use self::lights::Lamp;
use self::menu::MenuKind;
use self::notices::Notices;
use self::opening::Opening;
use self::panel::Panel;
use self::popups::Popups;
use self::session::Session;
use self::shelf::Shelf;
use crate::cartridge::{Asset, Cartridge, Dress};
use crate::geometry::Rotation;
use crate::saves::{Opened, Stored};
use crate::settings::Settings;
use crate::sound::SoundCommand;
use crate::view::Measure;

/// What lies under any open panels.
enum Stage {
    /// The library is the bottom panel.
    Idle,
    Opening(Box<Opening>),
    Playing(Box<Session>),
}

pub struct Console {
    now: Duration,
    stage: Stage,
    panels: Vec<Panel>,
    shelf: Shelf,
    settings: Settings,
    saves: SaveClient,
    gates_shown: u64,
    /// The look of the firmware's own screens.
    house_dress: Arc<Dress>,
    /// `Some` on a real console.
    rotation: Option<Rotation>,
    skips_opening: bool,
    first_page: Option<String>,
    player_name: Option<String>,
    seed: u64,
    loaded_faces: Vec<u32>,
    held: Option<Held>,
    last_activity: Duration,
    fade_since: Option<Duration>,
    lamp: Lamp,
    popups: Popups,
    notices: Notices,
    voice: voice::Voice,
    /// The background loop that is playing.
    music: Option<Asset>,
    is_stored: bool,
    has_reported_storage: bool,
    refused_throw: Option<StepError>,
    commands: Vec<Command>,
}

impl Console {
    pub fn new(setup: Setup, now: Duration, measure: &mut dyn Measure) -> Self {
        let Stored { settings, settings_fault, catalogue } = setup.stored;
        let mounted = setup.appliance.map(|(Mounting::Configured(rotation) | Mounting::Guessed(rotation))| rotation);
        let mut console = Self {
            now,
            stage: Stage::Idle,
            panels: Vec::new(),
            shelf: Shelf::new(setup.game.clone(), setup.bundled, setup.idle_picture),
            rotation: mounted.map(|mounted| settings.rotation.unwrap_or(mounted)),
            commands: vec![Command::Sound(SoundCommand::SetVolumes(settings.volumes()))],
            settings,
            saves: SaveClient::new(catalogue, setup.nonce),
            gates_shown: 0,
            house_dress: Arc::default(),
            skips_opening: setup.skips_opening,
            first_page: setup.first_page,
            player_name: setup.player_name,
            seed: setup.seed,
            loaded_faces: setup.loaded_faces,
            held: None,
            last_activity: now,
            fade_since: None,
            lamp: Lamp::default(),
            popups: Popups::default(),
            notices: Notices::default(),
            voice: voice::Voice::default(),
            music: None,
            is_stored: true,
            has_reported_storage: false,
            refused_throw: None,
        };
        console.commands.extend(console.rotation.map(Command::Rotate));
        let game = setup.game.or_else(|| console.interrupted_game());
        if game.as_ref().is_none_or(|listing| listing.game.is_err()) {
            console.show_library();
        }
        match game {
            Some(listing) => console.launch(&listing),
            None => console.panels.extend(setup.splash.map(|picture| Panel::splash(picture, now))),
        }
        if matches!(setup.appliance, Some(Mounting::Guessed(_))) && console.settings.rotation.is_none() {
            console.panels.push(Panel::rotation());
        }
        if let Some(fault) = settings_fault {
            console.notices.post(crate::wording::settings_fault(fault));
        }
        // There is nothing to fade from.
        console.fade_since = None;
        console.handle(Input::Tick, now, measure);
        console
    }

    pub fn handle(&mut self, input: Input, now: Duration, measure: &mut dyn Measure) {
        self.now = now;
        match input {
            Input::Pressed(button) => self.press(button),
            Input::Released(button) => self.release(button),
            Input::Tick => {}
            Input::StickInserted(stick) => self.stick_inserted(stick),
            Input::StickSearched(stick, games) => self.stick_searched(&stick, games),
            Input::StickRemoved(stick) => self.stick_removed(&stick),
            Input::Dressed(cartridge, dress) => self.put_on(&cartridge, *dress),
            Input::Reloaded(listing) => self.reloaded(listing),
            Input::StoreReplied(number, reply) => self.store_replied(number, *reply),
            Input::Stored => {
                self.is_stored = true;
                self.take_save(None, Opened::default());
            }
            Input::StorageFailed(reason) => self.storage_failed(&reason),
            Input::Diagnosed(diagnoses) => self.open_menu(MenuKind::Doctor(diagnoses)),
        }
        self.run_timers();
        self.measure_text(measure);
        self.stop_finished_typing();
        self.lamp.show(self.light(), now);
        self.speak();
    }

    /// The display has changed size, so text breaks differently.
    pub fn resized(&mut self, measure: &mut dyn Measure) {
        self.forget_measurements();
        self.measure_text(measure);
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        let requests = self.saves.take_requests().into_iter().map(|(number, request)| Command::Store(number, request));
        requests.chain(self.commands.drain(..)).collect()
    }

    /// Why the last throw could not be made, which only a loaded face can cause.
    pub fn take_refused_throw(&mut self) -> Option<StepError> {
        self.refused_throw.take()
    }

    fn session(&self) -> Option<&Session> {
        match &self.stage {
            Stage::Playing(session) => Some(session),
            _ => None,
        }
    }

    fn session_mut(&mut self) -> Option<&mut Session> {
        match &mut self.stage {
            Stage::Playing(session) => Some(session),
            _ => None,
        }
    }

    /// The session, unless a panel covers it.
    fn visible_session(&self) -> Option<&Session> {
        self.session().filter(|_| self.panels.is_empty())
    }

    fn cartridge(&self) -> Option<&Arc<Cartridge>> {
        match &self.stage {
            Stage::Idle => None,
            Stage::Opening(opening) => Some(&opening.cartridge),
            Stage::Playing(session) => Some(&session.cartridge),
        }
    }

    fn is_current(&self, cartridge: &Arc<Cartridge>) -> bool {
        self.cartridge().is_some_and(|current| Arc::ptr_eq(current, cartridge))
    }

    fn sound(&mut self, command: SoundCommand) {
        self.commands.push(Command::Sound(command));
    }

    /// The screen is about to become another, so a button that is down no longer means what it did.
    fn change_screen(&mut self) {
        self.fade_since = (!self.settings.reduced_motion).then_some(self.now);
        self.spend_held_button();
    }
}

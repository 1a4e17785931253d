//! The one loop. It hands the core each event, and carries its effects out on the hardware, the disk and other threads.

mod jobs;
mod save_writer;
mod upkeep;

use std::ops::ControlFlow;

use dm_core::base::LightLevels;
use dm_core::saves::Store;
use dm_core::{Core, Effect, Event, Setup};

pub use self::jobs::Facilities;
use self::jobs::Jobs;
use self::save_writer::SaveWriter;
use crate::hal::Hardware;

/// All that an executor starts from.
#[derive(Default)]
pub struct Start {
    pub setup: Setup,
    /// With none, saves are kept in `memory` only.
    pub store: Option<Store>,
    pub memory: Store,
    pub facilities: Facilities,
}

/// What a mock console hands to the one that follows a power cut, beside what is on the disk.
pub struct Handover {
    memory: Store,
    loaded_faces: Vec<u32>,
    has_left_the_named_game: bool,
}

impl Start {
    pub fn take_over(&mut self, handover: Handover) {
        self.setup.loaded_faces = handover.loaded_faces;
        self.setup.only_lists_the_game = handover.has_left_the_named_game;
        if self.store.is_none() {
            self.memory = handover.memory;
            self.setup.stored = self.memory.load();
        }
    }
}

pub struct Executor<H> {
    pub hardware: H,
    pub core: Core,
    jobs: Jobs,
    saves: SaveWriter,
}

impl<H: Hardware> Executor<H> {
    pub fn new(mut hardware: H, mut start: Start) -> Self {
        start.setup.capabilities = hardware.capabilities();
        start.setup.sticks = hardware.appliance().map(|appliance| appliance.sticks_at_the_start()).unwrap_or_default();
        let mut executor = Self {
            jobs: Jobs::new(start.setup.host_assets.clone(), start.facilities),
            saves: match start.store {
                Some(store) => SaveWriter::on_a_thread(store, hardware.events()),
                None => SaveWriter::Memory(Box::new(start.memory)),
            },
            core: Core::new(start.setup, hardware.display_size(), hardware.now()),
            hardware,
        };
        let _ = executor.carry_out_effects();
        executor
    }

    pub fn run(&mut self) {
        while self.turn().is_continue() {}
        self.hardware.set_lights(LightLevels::default());
    }

    pub fn hand_over(mut self) -> Handover {
        Handover {
            memory: if let SaveWriter::Memory(memory) = self.saves { *memory } else { Store::default() },
            loaded_faces: self.core.unload_dice(),
            has_left_the_named_game: self.core.viewer().has_left_the_named_game(),
        }
    }

    /// Waits for one event or timeout, and answers it.
    pub fn turn(&mut self) -> ControlFlow<()> {
        let event = self.hardware.wait(self.core.poll_timeout());
        self.handle(event.unwrap_or(Event::Timeout))
    }

    /// Breaks when the program should end.
    pub fn handle(&mut self, event: Event) -> ControlFlow<()> {
        self.jobs.note(&event);
        self.tell(event);
        self.carry_out_effects()
    }

    fn tell(&mut self, event: Event) {
        self.core.handle_event(event, self.hardware.now());
    }

    fn carry_out_effects(&mut self) -> ControlFlow<()> {
        while let Some(effect) = self.core.poll_effect() {
            match effect {
                Effect::Present(changed) => self.hardware.present(self.core.frame(), changed),
                Effect::SetLights(levels) => self.hardware.set_lights(levels),
                Effect::Sound(command) => self.hardware.play(command),
                Effect::Start(id, job) => self.jobs.start(id, job, &mut self.hardware),
                Effect::PressControl(id, control) => self.jobs.press_control(id, control),
                Effect::Cancel(id) => self.jobs.cancel(id),
                Effect::PrepareSpeech(upcoming) => self.jobs.prepare_speech(upcoming),
                Effect::NoteSpeech(speech) => self.hardware.note_speech(speech),
                Effect::Store(number, request) => {
                    if let Some(event) = self.saves.send(number, request) {
                        self.tell(event);
                    }
                }
                Effect::Rotate(rotation) => {
                    if let Some(appliance) = self.hardware.appliance() {
                        appliance.set_rotation(rotation);
                    }
                    self.tell(Event::Resized(self.hardware.display_size()));
                }
                Effect::PowerOff => {
                    if let Some(appliance) = self.hardware.appliance() {
                        appliance.power_off();
                    }
                }
                // No backend has `backup_files`, `game_files` or `workbench`, so nothing asks for these.
                Effect::OfferBackup(_)
                | Effect::AskForBackup
                | Effect::AskForGame
                | Effect::KeepFiles(_)
                | Effect::ForgetFiles(_)
                | Effect::OpenWorkbench => {}
                Effect::Exit => return ControlFlow::Break(()),
            }
        }
        ControlFlow::Continue(())
    }
}

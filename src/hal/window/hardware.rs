//! The box as the hardware of one console, for one spell of power.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Duration;

use dm_core::Event;
use dm_core::base::{Canvas, Capabilities, Diagnosis, Fact, LightLevels, News, Region, Rotation, Size, SoundCommand};

use super::mock_box::{MockBox, Spell};
use super::plan::Plan;
use super::shared::{SharedBox, Signal};
use crate::hal::mock_appliance::MockAppliance;
use crate::hal::speaker::{Output, Speaker};
use crate::hal::{Appliance, Hardware, Inbox, StickWriter, programs, room};

/// How long the last screen shows after "Power off", as it does while a real system shuts down.
const SHUTTING_DOWN: Duration = Duration::from_millis(1500);

pub struct Window {
    mock_box: SharedBox,
    spell: Spell,
    plan: Plan,
    appliance: MockAppliance,
    inbox: Inbox,
    speaker: Speaker,
    last_update: Option<News>,
    goes_off_at: Option<Duration>,
}

impl Window {
    /// Gives `None` if the power has gone off since the spell began.
    pub(super) fn connect(mock_box: SharedBox, spell: Spell, plan: &Plan, last_update: Option<News>) -> Option<Self> {
        let inbox = Inbox::default();
        let mut state = mock_box.lock();
        if state.spell != Some(spell) {
            return None;
        }
        state.connect(inbox.sender());
        let appliance =
            MockAppliance { sticks: state.sticks.clone(), rotation: plan.mounting, ..MockAppliance::new(plan.panel) };
        let speaker = Speaker::start(Output::Desktop { is_unplugged: state.is_sound_unplugged.clone() })
            .answering_to(inbox.sender());
        drop(state);
        Some(Self { mock_box, spell, plan: plan.clone(), appliance, inbox, speaker, last_update, goes_off_at: None })
    }

    fn diagnose_sound(&self) -> Diagnosis {
        match self.speaker.probe() {
            Ok(_) => Diagnosis::well("Sound", "It plays on this computer's own output, at its own level."),
            Err(cause) => Diagnosis::broken(
                "Sound",
                format!("No sound card opens: {}.", cause.trim_end_matches('.')),
                "Put the Sound plug in, above the screen, and check that this computer plays other sounds.",
            ),
        }
    }
}

impl Hardware for Window {
    fn capabilities(&self) -> Capabilities {
        Capabilities::APPLIANCE
    }

    fn display_size(&self) -> Size {
        self.appliance.display_size()
    }

    fn now(&self) -> Duration {
        self.inbox.now()
    }

    fn events(&self) -> Sender<Event> {
        self.inbox.sender()
    }

    fn wait(&mut self, deadline: Option<Duration>) -> Option<Event> {
        if self.goes_off_at.take_if(|at| self.inbox.now() >= *at).is_some() {
            self.mock_box.change_during(self.spell, MockBox::switch_off);
        }
        self.inbox.wait(deadline.into_iter().chain(self.goes_off_at).min())
    }

    fn present(&mut self, frame: &Canvas, changed: Region) {
        let turn = self.appliance.rotation.beyond(self.plan.mounting);
        self.mock_box.change_during(self.spell, |mock_box| mock_box.show(frame, changed, turn));
    }

    fn set_lights(&mut self, levels: LightLevels) {
        let mut mock_box = self.mock_box.lock();
        if mock_box.spell == Some(self.spell) {
            mock_box.lights = levels;
            self.mock_box.signal(Signal::Lights);
        }
    }

    fn play(&mut self, command: SoundCommand) {
        self.speaker.play(command);
    }

    fn appliance(&mut self) -> Option<&mut dyn Appliance> {
        Some(self)
    }
}

impl Appliance for Window {
    fn panel_size(&self) -> Size {
        self.appliance.panel_size()
    }

    fn set_rotation(&mut self, rotation: Rotation) {
        self.appliance.set_rotation(rotation);
    }

    fn sticks_at_the_start(&self) -> Vec<PathBuf> {
        self.appliance.sticks_at_the_start()
    }

    fn diagnose(&mut self) -> Vec<Diagnosis> {
        self.appliance.sticks = self.mock_box.lock().sticks.clone();
        let data_dir = self.plan.data_dir.as_deref();
        let in_memory = || Diagnosis::well("Saves", "They are kept until the window is closed.");
        let mut all = self.appliance.diagnose();
        all.push(self.diagnose_sound());
        all.push(data_dir.map_or_else(in_memory, room::diagnose));
        all.extend(programs::diagnose(data_dir));
        all.extend(self.plan.remark().map(|remark| Diagnosis::well("Config file", remark)));
        all
    }

    fn describe(&self) -> Vec<Fact> {
        let mut facts = self.appliance.describe();
        facts.extend(self.plan.data_dir.as_deref().map(room::describe));
        facts.extend(self.last_update.clone().map(|news| Fact { label: "Last update", value: news.text }));
        facts
    }

    fn stick_writer(&self) -> StickWriter {
        self.appliance.stick_writer()
    }

    fn power_off(&mut self) {
        self.goes_off_at = Some(self.now() + SHUTTING_DOWN);
    }
}

//! The parts of a whole console that the window and `replay` both pretend to have. Sticks are ordinary folders.

use std::path::{Path, PathBuf};

use dm_core::base::{Diagnosis, Fact, Rotation, Size};

use super::{Appliance, StickWriter};
use crate::files::backups::Addition;

pub struct MockAppliance {
    pub panel: Size,
    pub rotation: Rotation,
    /// Those that are in, the newest last.
    pub sticks: Vec<PathBuf>,
    pub is_powered_off: bool,
}

impl MockAppliance {
    pub fn new(panel: Size) -> Self {
        Self { panel, rotation: Rotation::None, sticks: Vec::new(), is_powered_off: false }
    }

    pub fn display_size(&self) -> Size {
        self.rotation.upright(self.panel)
    }
}

impl Appliance for MockAppliance {
    fn panel_size(&self) -> Size {
        self.panel
    }

    fn set_rotation(&mut self, rotation: Rotation) {
        self.rotation = rotation;
    }

    fn sticks_at_the_start(&self) -> Vec<PathBuf> {
        self.sticks.clone()
    }

    fn diagnose(&mut self) -> Vec<Diagnosis> {
        let Size { width, height } = self.panel;
        let folders: Vec<_> = self.sticks.iter().map(|stick| stick.display().to_string()).collect();
        let sticks = if folders.is_empty() { "None is plugged in".to_owned() } else { folders.join(", ") };
        vec![
            Diagnosis::well("Display", format!("A mock panel of {width}×{height}.")),
            Diagnosis::well("Buttons", "All four are mocks, so no pin is tested."),
            Diagnosis::well("Lights", "All four are mocks, so no pin is tested."),
            Diagnosis::well("USB sticks", format!("{sticks}.")),
        ]
    }

    fn describe(&self) -> Vec<Fact> {
        vec![
            Fact { label: "Version", value: env!("CARGO_PKG_VERSION").into() },
            Fact { label: "Board", value: "A mock".into() },
        ]
    }

    fn stick_writer(&self) -> StickWriter {
        write_to_a_folder
    }

    fn power_off(&mut self) {
        self.is_powered_off = true;
    }
}

fn write_to_a_folder(stick: &Path, addition: Addition, bytes: &[u8]) -> Result<String, String> {
    if stick.is_file() {
        return Err("it is a zip or another file, and the mock writes only to a folder".into());
    }
    addition.write(stick, bytes).map_err(|error| error.root_cause().to_string())
}

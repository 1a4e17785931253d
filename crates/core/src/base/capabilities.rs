//! What a host can do. The core follows from this, and never asks which host it is on.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    /// It shows the core's frames, each in the place of the last. A host that cannot prints the view, and says when a
    /// notice has been read.
    pub display: bool,
    /// It can show fades, typing and tumbling dice as the core times them.
    pub motion: bool,
    pub sound: bool,
    pub lights: bool,
    /// It has the four buttons, or keys that stand for them.
    pub buttons: bool,
    /// Set where it is played by touch, to the pixels of the frame that a fingertip covers. Such a host has a keyboard
    /// of its own for names and numbers.
    pub fingertip: Option<i32>,
    /// Games arrive on USB sticks, and backups go onto them.
    pub sticks: bool,
    /// It can hand the player a backup as a file, and let them pick one.
    pub backup_files: bool,
    /// The player can pick a game's file, or drop one.
    pub game_files: bool,
    /// It has the authors' workbench beside it.
    pub workbench: bool,
    /// It can test its own parts, and describe itself.
    pub self_test: bool,
    pub power_off: bool,
    /// It is a program that the player leaves through its menu.
    pub quit: bool,
}

impl Capabilities {
    pub const NONE: Self = Self {
        display: false,
        motion: false,
        sound: false,
        lights: false,
        buttons: false,
        fingertip: None,
        sticks: false,
        backup_files: false,
        game_files: false,
        workbench: false,
        self_test: false,
        power_off: false,
        quit: false,
    };
    /// A screen with four buttons, lights and a speaker.
    pub const PLAYER: Self =
        Self { display: true, motion: true, sound: true, lights: true, buttons: true, ..Self::NONE };
    /// A real console.
    pub const APPLIANCE: Self = Self { sticks: true, self_test: true, power_off: true, ..Self::PLAYER };
}

impl Default for Capabilities {
    fn default() -> Self {
        Self::PLAYER
    }
}

//! What happens between the switch and the console's first screen: the emblem, and the rehearsal of an update.

use std::time::Duration;

use dm_core::base::{Canvas, News, Rotation};
use dm_core::render::{emblem, placard};

use super::hardware::Window;
use super::mock_box::{Spell, name_of};
use super::plan::Plan;
use super::shared::{SharedBox, Signal};
use crate::hal::update_news::{self, Outcome};

/// Long enough to be seen. A real console takes much longer over each.
const EMBLEM: Duration = Duration::from_millis(900);
const UPDATING: Duration = Duration::from_secs(2);

/// Gives the hardware for one console after another. Dropping it closes the window.
pub struct Power {
    pub mock_box: SharedBox,
    pub(super) plan: Plan,
    /// Whether the next start goes straight to the console.
    pub skips_the_emblem: bool,
    pub(super) last_update: Option<News>,
}

impl Power {
    /// Waits until the box has been switched on and has started, and also gives what the owner must be told.
    /// It gives `None` once the window has been closed.
    pub fn next_start(&mut self) -> Option<(Window, Option<News>)> {
        let mut news = None;
        loop {
            let spell = self.mock_box.wait_for_power()?;
            if !std::mem::take(&mut self.skips_the_emblem) {
                self.hold(spell, &emblem(self.plan.upright()), EMBLEM);
            }
            if let Some(outcome) = self.rehearse_an_update(spell) {
                self.last_update = Some(outcome.clone());
                news = Some(outcome);
            }
            if let Some(window) = Window::connect(self.mock_box.clone(), spell, &self.plan, self.last_update.clone()) {
                return Some((window, news));
            }
        }
    }

    /// If the power goes off meanwhile, the package stays on the card for the next start.
    fn rehearse_an_update(&self, spell: Spell) -> Option<News> {
        let package = self.mock_box.lock().package.clone()?;
        self.hold(spell, &placard(self.plan.upright(), &update_news::underway()), UPDATING);
        let mut mock_box = self.mock_box.lock();
        if mock_box.spell != Some(spell) {
            return None;
        }
        mock_box.package = None;
        Some(Outcome::Rehearsed { file: name_of(&package) }.news())
    }

    fn hold(&self, spell: Spell, frame: &Canvas, time: Duration) {
        self.mock_box.change_during(spell, |it| it.show(frame, frame.size().rect().into(), Rotation::None));
        self.mock_box.pause(spell, time);
    }
}

impl Drop for Power {
    fn drop(&mut self) {
        self.mock_box.signal(Signal::Stopped);
    }
}

//! The box as the window's thread, the console's and the watchers share it.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dm_core::Event;
use winit::event_loop::EventLoopProxy;

use super::mock_box::{MockBox, Spell};

/// A message to the window.
pub enum Signal {
    Redraw,
    /// Only the lights have changed.
    Lights,
    Stopped,
}

#[derive(Clone)]
pub struct SharedBox {
    state: Arc<(Mutex<MockBox>, Condvar)>,
    signals: EventLoopProxy<Signal>,
}

impl SharedBox {
    pub(super) fn new(mock_box: MockBox, signals: EventLoopProxy<Signal>) -> Self {
        Self { state: Arc::new((Mutex::new(mock_box), Condvar::new())), signals }
    }

    /// Sends an event to the console, if one is running.
    pub fn post(&self, event: Event) {
        self.lock().post(event);
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, MockBox> {
        self.state.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the box, and tells whoever shows it or waits for its power.
    pub(super) fn change(&self, change: impl FnOnce(&mut MockBox)) {
        change(&mut self.lock());
        self.state.1.notify_all();
        self.signal(Signal::Redraw);
    }

    /// Changes the box unless the power has gone off since this spell began.
    pub(super) fn change_during(&self, spell: Spell, change: impl FnOnce(&mut MockBox)) {
        self.change(|mock_box| {
            if mock_box.spell == Some(spell) {
                change(mock_box);
            }
        });
    }

    pub(super) fn signal(&self, signal: Signal) {
        let _ = self.signals.send_event(signal);
    }

    /// Gives `None` once the window has been closed.
    pub(super) fn wait_for_power(&self) -> Option<Spell> {
        let waited = self.state.1.wait_while(self.lock(), |it| it.spell.is_none() && !it.is_closed);
        waited.unwrap_or_else(PoisonError::into_inner).spell
    }

    /// Waits for this long, or until the power goes off.
    pub(super) fn pause(&self, spell: Spell, time: Duration) {
        drop(self.state.1.wait_timeout_while(self.lock(), time, |it| it.spell == Some(spell)));
    }
}

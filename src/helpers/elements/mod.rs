//! Runs a story's interactive elements, each in a process of its own.
//!
//! The sandbox stops a script that loops or hoards. The process is for what it cannot stop, such as one endless call
//! of a built-in function or a crash of the engine: the console only loses the element.

mod blocking;
pub mod guest;
mod process;

use std::sync::mpsc::{self, Sender};
use std::time::Instant;

pub use blocking::BlockingEngine;
use dm_core::JobResult;
use dm_story::elements::Component;

use self::process::{ElementProcess, Message};
use crate::replier::Replier;

/// An element that runs as a job. Dropping it stops the element, even in the middle of its work.
pub struct RunningElement(Sender<Message>);

impl RunningElement {
    /// Starts an element. The time limit runs from this call, so a page's elements, which start together, share it.
    pub fn start(component: Component, replier: Replier) -> Self {
        let (sender, messages) = mpsc::channel();
        let asked_at = Instant::now();
        let own = sender.clone();
        replier.on_a_thread("element", move |mut replier| {
            let mut process = match ElementProcess::spawn(&component.name, own, messages) {
                Ok(process) => process,
                Err(reason) => return replier.send(JobResult::Element(Err(reason))),
            };
            let mut face = process.start(&component, asked_at);
            while let Some(shown) = face {
                let has_failed = shown.is_err();
                replier.send(JobResult::Element(shown));
                let Some(control) = (!has_failed).then(|| process.next_press()).flatten() else { return };
                replier.owe_another();
                face = process.press(control);
            }
        });
        Self(sender)
    }

    pub fn press(&self, control: usize) {
        // An element that has stopped has no controls.
        let _ = self.0.send(Message::Press(control));
    }
}

impl Drop for RunningElement {
    fn drop(&mut self) {
        let _ = self.0.send(Message::Stop);
    }
}

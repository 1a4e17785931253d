//! Runs elements for the odds, where there is nobody to keep waiting.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Instant;

use dm_core::ELEMENT_TIME_LIMIT;
use dm_story::elements::{Component, Element, Engine, Face};

use super::process::ElementProcess;

/// An engine that waits for each element. Once one has used up its time, no more are run, so a study waits only once.
#[derive(Clone, Default)]
pub struct BlockingEngine {
    has_run_out_of_time: Arc<AtomicBool>,
}

impl BlockingEngine {
    fn timed(&self, ask: impl FnOnce(Instant) -> Option<Result<Face, String>>) -> Result<Face, String> {
        let asked_at = Instant::now();
        let face = (!self.has_run_out_of_time.load(Ordering::Relaxed)).then(|| ask(asked_at)).flatten();
        if asked_at.elapsed() >= ELEMENT_TIME_LIMIT {
            tracing::warn!("the odds leave out what any further element would change");
            self.has_run_out_of_time.store(true, Ordering::Relaxed);
        }
        face.unwrap_or_else(|| Err("another element ran for too long".to_owned()))
    }
}

impl Engine for BlockingEngine {
    fn start(&self, component: &Component) -> Result<(Box<dyn Element>, Face), String> {
        let (sender, messages) = mpsc::channel();
        let mut process = ElementProcess::spawn(&component.name, sender, messages)?;
        let face = self.timed(|asked_at| process.start(component, asked_at))?;
        Ok((Box::new(BlockingElement(self.clone(), process)), face))
    }
}

struct BlockingElement(BlockingEngine, ElementProcess);

impl Element for BlockingElement {
    fn press(&mut self, control: usize) -> Result<Face, String> {
        self.0.timed(|_| self.1.press(control))
    }
}

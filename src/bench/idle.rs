//! Measures the processor time that the console uses while its first page is being read.

use std::thread;
use std::time::{Duration, Instant};

use dm_core::Event;
use dm_story::scene::LightPattern;
use serde::Serialize;

use super::usage::processor_time;
use crate::executor::{Executor, Start};
use crate::hal::Hardware;
use crate::hal::pi::BenchHardware;

/// The time allowed, before measuring, for the fade to end and the next pictures to be fetched.
const SETTLING: Duration = Duration::from_secs(2);

#[derive(Serialize)]
pub struct Figures {
    light: LightPattern,
    cpu_percent: f64,
}

pub fn measure(start: Start, time: Duration) -> Figures {
    let mut executor = Executor::new(BenchHardware::stock(), start);
    let mut run_for = |time| {
        let events = executor.hardware.events();
        thread::spawn(move || {
            thread::sleep(time);
            events.send(Event::Quit).ok()
        });
        let began = Instant::now();
        let used = processor_time();
        while executor.turn().is_continue() {}
        (processor_time() - used).div_duration_f64(began.elapsed())
    };
    run_for(SETTLING);
    let cpu_percent = run_for(time) * 100.0;
    Figures { light: executor.core.viewer().light().pattern, cpu_percent }
}

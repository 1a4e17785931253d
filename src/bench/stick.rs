//! Plugs in a stick of many games, and times the library.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use dm_core::Event;
use dm_core::base::Button;
use serde::Serialize;

use super::usage::Usage;
use crate::executor::{Executor, Start};
use crate::hal::pi::BenchHardware;

/// The cursor goes down so many rows, which is over several screens.
const ROWS_PASSED: usize = 30;

#[derive(Serialize)]
pub struct Figures {
    /// Each of these two is from the stick's arrival, until a frame has been handed to the display.
    first_screen_ms: f64,
    whole_list_ms: f64,
    rows: usize,
    /// From a press until its frame.
    worst_move_ms: f64,
    usage: Usage,
}

pub fn measure(start: Start, stick: PathBuf) -> Result<Figures> {
    let mut executor = Executor::new(BenchHardware::stock(), start);
    let rows = |executor: &Executor<_>| executor.core.viewer().view().body.options().len();
    let finish = |executor: &mut Executor<_>| {
        while executor.core.is_waiting() {
            let _ = executor.turn();
        }
    };
    let ms_since = |then: Instant| then.elapsed().as_secs_f64() * 1000.0;
    finish(&mut executor);
    // A real console shows its emblem first, until a button is pressed or a moment has passed.
    while rows(&executor) == 0 {
        let _ = executor.turn();
    }
    let bundled = rows(&executor);
    let began = Instant::now();
    let _ = executor.handle(Event::StickInserted(stick));
    while rows(&executor) == bundled {
        ensure!(executor.core.is_waiting(), "the stick has no games");
        let _ = executor.turn();
    }
    let first_screen_ms = ms_since(began);
    finish(&mut executor);
    let whole_list_ms = ms_since(began);
    let mut worst_move_ms = 0.0_f64;
    for _ in 0..ROWS_PASSED {
        let pressed = Instant::now();
        let _ = [Event::Pressed(Button::Three), Event::Released(Button::Three)].map(|event| executor.handle(event));
        worst_move_ms = worst_move_ms.max(ms_since(pressed));
        finish(&mut executor);
    }
    Ok(Figures { first_screen_ms, whole_list_ms, rows: rows(&executor), worst_move_ms, usage: Usage::now()? })
}

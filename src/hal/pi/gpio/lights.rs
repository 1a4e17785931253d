//! The four lights. None of their pins has hardware PWM, so one thread switches them all, and sleeps in between.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use dm_core::base::{Diagnosis, LightLevels};
use dm_story::scene::LightColor;

use super::PIN_REMEDY;
use super::board::Output;
use crate::hal::config::LightsConfig;
use crate::hal::pi::devices::{self, Thread};

const PERIOD: Duration = Duration::from_millis(5);
/// The shortest pulse or gap that a sleeping thread can time.
const SHORTEST: Duration = Duration::from_micros(25);
const GAMMA: f32 = 2.2;

/// How long a light must be on in each period to look as bright as `level`.
fn on_time(level: f32) -> Duration {
    let share = if level > 0.0 { level.min(1.0).powf(GAMMA) } else { 0.0 };
    match PERIOD.mul_f32(share) {
        time if time < SHORTEST => Duration::ZERO,
        time if time > PERIOD - SHORTEST => PERIOD,
        time => time,
    }
}

struct Lamp {
    color: LightColor,
    output: Box<dyn Output>,
    active_low: bool,
    is_lit: bool,
    has_failed: bool,
}

impl Lamp {
    fn switch(&mut self, is_lit: bool) {
        if std::mem::replace(&mut self.is_lit, is_lit) != is_lit
            && let Err(error) = self.output.set(is_lit != self.active_low)
            && !std::mem::replace(&mut self.has_failed, true)
        {
            tracing::warn!("the {:?} light does not answer: {error:#}", self.color);
        }
    }
}

/// Switches the lamp off, because a pin keeps its level when the program ends.
impl Drop for Lamp {
    fn drop(&mut self) {
        self.switch(false);
    }
}

/// The four lights, which go out when this is dropped.
pub struct Lights {
    faults: Vec<String>,
    driver: Option<(Sender<LightLevels>, Thread)>,
}

impl Lights {
    /// Starts the lights. `output` claims a pin as an output, given its number and whether it starts high.
    pub fn start(output: impl Fn(u8, bool) -> anyhow::Result<Box<dyn Output>>, config: LightsConfig) -> Self {
        let mut lamps = Vec::new();
        let mut faults = Vec::new();
        for color in LightColor::ALL {
            let pin = config.pin(color);
            let active_low = config.active_low;
            match output(pin, active_low) {
                Ok(output) => lamps.push(Lamp { color, output, active_low, is_lit: false, has_failed: false }),
                Err(error) => faults.push(format!("{color:?} (GPIO {pin}) cannot be driven: {error:#}.")),
            }
        }
        let (sender, changes) = mpsc::channel();
        let thread = devices::spawn("lights", move || {
            drive(lamps, &changes);
            Ok(())
        });
        Self { faults, driver: thread.map(|thread| (sender, thread)) }
    }

    pub fn set(&self, levels: LightLevels) {
        if let Some((sender, _)) = &self.driver {
            let _ = sender.send(levels);
        }
    }

    pub fn diagnose(&self, board: &str) -> Diagnosis {
        match self.faults.is_empty() {
            true => Diagnosis::well("Lights", format!("All four are driven through {board}.")),
            false => Diagnosis::broken("Lights", self.faults.join(" "), PIN_REMEDY),
        }
    }
}

impl Drop for Lights {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.driver.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn drive(mut lamps: Vec<Lamp>, changes: &Receiver<LightLevels>) {
    while let Ok(mut levels) = changes.recv() {
        while shine_for_a_period(&mut lamps, levels, sleeper()) {
            loop {
                match changes.try_recv() {
                    Ok(newer) => levels = newer,
                    Err(TryRecvError::Empty) => break,
                    Err(TryRecvError::Disconnected) => return,
                }
            }
        }
    }
}

/// Returns a function that sleeps until a given time, measured from this call.
fn sleeper() -> impl FnMut(Duration) {
    let start = Instant::now();
    move |until| thread::sleep(until.saturating_sub(start.elapsed()))
}

/// Runs one PWM period. Returns false at once if every lamp is fully on or off, and so needs no more switching.
fn shine_for_a_period(lamps: &mut [Lamp], levels: LightLevels, mut sleep_until: impl FnMut(Duration)) -> bool {
    let mut dimmed = Vec::new();
    for lamp in lamps {
        let time = on_time(levels.of(lamp.color));
        lamp.switch(!time.is_zero());
        if !time.is_zero() && time < PERIOD {
            dimmed.push((time, lamp));
        }
    }
    if dimmed.is_empty() {
        return false;
    }
    dimmed.sort_by_key(|(time, _)| *time);
    for (time, lamp) in dimmed {
        sleep_until(time);
        lamp.switch(false);
    }
    sleep_until(PERIOD);
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Output for Sender<String> {
        fn set(&mut self, is_high: bool) -> anyhow::Result<()> {
            Ok(self.send(if is_high { "high" } else { "low" }.into())?)
        }
    }

    fn red_lamp(active_low: bool, log: &Sender<String>) -> Lamp {
        Lamp { color: LightColor::Red, output: Box::new(log.clone()), active_low, is_lit: false, has_failed: false }
    }

    #[test]
    fn half_as_bright_takes_about_a_fifth_of_the_power() {
        let (log, heard) = mpsc::channel();
        let sleep = |until: Duration| log.send(format!("{} µs", until.as_micros())).unwrap();
        assert!(shine_for_a_period(&mut [red_lamp(false, &log)], LightLevels::only(LightColor::Red, 0.5), sleep));
        assert_eq!(heard.try_iter().collect::<Vec<_>>(), ["high", "1088 µs", "low", "5000 µs"]);
    }

    #[test]
    fn full_and_off_are_plain_levels_that_need_no_timing() {
        let (log, heard) = mpsc::channel();
        let mut lamps = [red_lamp(true, &log)];
        for level in [1.0, 1.0, 0.0] {
            assert!(!shine_for_a_period(&mut lamps, LightLevels::only(LightColor::Red, level), |_| unreachable!()));
        }
        assert_eq!(heard.try_iter().collect::<Vec<_>>(), ["low", "high"]);
    }

    #[test]
    fn the_lights_go_out_at_the_end() {
        let (log, heard) = mpsc::channel();
        let (sender, changes) = mpsc::channel();
        sender.send(LightLevels::only(LightColor::Red, 1.0)).unwrap();
        drop(sender);
        drive(vec![red_lamp(false, &log)], &changes);
        assert_eq!(heard.try_iter().collect::<Vec<_>>(), ["high", "low"]);
    }

    #[test]
    fn a_level_out_of_range_is_off_or_full() {
        assert_eq!([f32::NAN, -1.0, f32::INFINITY].map(on_time), [Duration::ZERO, Duration::ZERO, PERIOD]);
    }
}

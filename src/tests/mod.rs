//! Scenarios that work the whole console on mock hardware.

mod buttons;
mod editions;
mod elements;
mod endings;
mod faults;
mod fonts;
mod grown_ups;
mod harness;
mod languages;
mod layout;
mod lights;
mod menus;
mod own_screens;
mod pictures;
mod players;
mod presses;
mod questions;
mod random_play;
mod reloading;
mod resting;
mod rolls;
mod saves;
mod sounds;
mod sticks;
mod tampering;
mod touch;
mod typing;
mod upkeep;
mod voice;

use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

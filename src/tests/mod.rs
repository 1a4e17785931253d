//! Scenarios that need the firmware's disk, threads or child processes. The core has the others.

mod faults;
mod harness;
mod saves;
mod sticks;
mod upkeep;
mod videos;
mod watching;

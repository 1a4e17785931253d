//! The built program, run as a user or a script runs it.

#[cfg(all(feature = "bench", target_os = "linux"))]
mod bench;
mod check;
mod choices_matter;
mod harness;
#[cfg(target_os = "linux")]
mod helpers;
mod hostile;
mod input_forms;
mod kills;
mod languages;
mod layers;
mod manuals;
mod media;
#[cfg(unix)]
mod narrate;
mod new;
mod odds;
#[cfg(unix)]
mod output;
#[cfg(target_os = "linux")]
mod own_backend;
mod pack;
mod packed_media;
mod play;
#[cfg(target_os = "linux")]
mod play_screen;
mod preview;
mod replay;
mod replay_box;
mod saves;
mod spindle;
mod zips;

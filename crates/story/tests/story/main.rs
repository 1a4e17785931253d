//! The runtime's rules, tested through its public API alone.

mod answers;
mod chat_text;
mod choices;
mod choices_matter;
mod corpus;
mod death_and_endings;
mod growth;
mod harness;
mod input_faults;
mod input_forms;
mod items;
mod lights;
mod limits;
mod look;
mod media;
mod pages;
mod random_games;
mod rolls;
mod saves;
mod search;
mod slips;
mod special_pages;
mod spindle;
mod stats;
mod study;

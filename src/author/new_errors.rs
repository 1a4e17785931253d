//! Tells the errors that an edit has brought from those that its author has already been shown.

use std::collections::HashSet;

use dm_core::cartridge::Listing;
use dm_story::Fault;
use dm_story::check::{Effort, Finding, Severity, Study};

use crate::files::Files;

/// The budget of states for a check. It runs at every save, so this is smaller than the `check` command's.
const STATES: usize = 200_000;

#[derive(Default)]
pub struct NewErrors {
    /// The messages of the last check's errors. Their lines are left out, since any edit moves those.
    known: HashSet<String>,
}

impl NewErrors {
    /// Returns the errors that the last check did not find. A game that does not load has none, since the console shows
    /// that fault itself.
    pub fn in_game(&mut self, listing: &Listing) -> Vec<Fault> {
        let Some(cartridge) = listing.cartridge() else { return Vec::new() };
        let mut effort = Effort::default();
        effort.states = STATES;
        let study = Study::new(&cartridge.story, &Files::of(cartridge.files.clone()), &cartridge.story_file, effort);
        let mut errors = study.report(Vec::new()).findings;
        errors.retain(|finding| finding.severity == Severity::Error);
        let known = std::mem::replace(&mut self.known, errors.iter().map(|error| error.message.clone()).collect());
        errors.iter().filter(|error| !known.contains(&error.message)).map(fault).collect()
    }
}

fn fault(error: &Finding) -> Fault {
    let words = format!("{} {}", error.message, error.fix.as_deref().unwrap_or_default());
    let mut fault = Fault::in_file(&error.site.file, words.trim_end().trim_end_matches('.'));
    fault.place = error.site.place;
    fault
}

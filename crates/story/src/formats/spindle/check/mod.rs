//! Finds a game's mistakes, beyond those that the parser notes.

mod autofires;
mod components;
mod gates;
mod map;
mod reach;

use std::collections::HashMap;

use self::reach::Reach;
use super::notes::Notes;
use super::parse;
use crate::check::{Inspection, Site};
use crate::{Place, Source};

pub(super) fn inspect(source: &dyn Source, path: &str) -> Option<Inspection> {
    let notes = Notes::for_a_check();
    let (_, game) = parse::read(source, path, &notes).ok()?;
    let mut map = map::of(&game);
    map.files = notes.pictures.take();
    let mut findings: Vec<_> = notes.into_findings().collect();
    findings.extend(components::findings(&game));
    findings.extend(autofires::findings(&game));
    findings.extend(gates::findings(&game, Reach::of(&game).as_ref()));

    let pages: HashMap<_, _> = map.pages.iter().map(|page| (&page.site.file, &page.id)).collect();
    let page_of = |site: &Site| pages.get(&site.file).map(|id| (*id).clone());
    for finding in findings.iter_mut() {
        finding.page = page_of(&finding.site);
    }
    for file in map.files.iter_mut() {
        file.page = page_of(&file.site);
    }
    Some(Inspection { map, findings })
}

fn site(file: &str, place: Place) -> Site {
    Site { place: Some(place), ..Site::file(file) }
}

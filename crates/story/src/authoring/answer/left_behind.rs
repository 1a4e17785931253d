//! Finds the pages that an answer renames, and those that it leaves with no use.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::likeness;
use super::merge::{Entry, Fate, Merge};
use super::outline::head_field;
use crate::authoring::{Draft, Loaded};
use crate::check::{Map, MapPage, PageKind};
use crate::formats::story_keys;
use crate::json::{Document, Splice};
use crate::{Dice, Playthrough};

/// How alike two pages must be to count as one, where the links agree, and where a format has none to go by.
const LIKENESS_WITH_LINKS: f32 = 0.3;
const LIKENESS_ALONE: f32 = 0.6;

pub(super) struct Comparison<'a> {
    pub before: &'a Loaded,
    pub after: &'a Loaded,
    pub merge: &'a Merge,
}

impl Comparison<'_> {
    /// Each old page with the added one that takes its place, by their indexes in the map after the merge.
    pub fn renamed(&self) -> Vec<(usize, usize)> {
        let pages = &self.after.map.pages;
        let is_reached = reached(&self.after.map);
        let redirected = self.redirected();
        let have_lost_a_link: HashSet<_> = redirected.iter().map(|(old, _)| *old).collect();
        let is_displaced = |index: &usize| match self.fate(&pages[*index]) {
            Some(fate) => fate == Fate::ToBeRemoved,
            None => !self.has_links() || !is_reached[*index] || have_lost_a_link.contains(index),
        };
        let is_added = |index: &usize| self.fate(&pages[*index]) == Some(Fate::Added);
        let added: Vec<_> = (0..pages.len()).filter(is_added).collect();
        let old: Vec<_> = (0..pages.len()).filter(|index| !added.is_empty() && is_displaced(index)).collect();
        let texts = |indexes: &[usize]| Vec::from_iter(indexes.iter().map(|&index| self.text(&pages[index])));
        let least = if self.has_links() { LIKENESS_WITH_LINKS } else { LIKENESS_ALONE };
        let matches = likeness::closest(&texts(&old), &texts(&added), least);
        let mut renamed: Vec<_> = matches.into_iter().map(|(from, to)| (old[from], added[to])).collect();

        // A page that is rewritten as well as renamed is known by the links that now lead to it.
        let mut paired: HashSet<_> = renamed.iter().flat_map(|&(old, new)| [old, new]).collect();
        for (old, new) in redirected {
            let is_free = !paired.contains(&old) && !paired.contains(&new);
            if is_free && !is_reached[old] && is_displaced(&old) && is_added(&new) {
                paired.extend([old, new]);
                renamed.push((old, new));
            }
        }
        renamed.sort_unstable();
        renamed
    }

    /// The pages that the answer does not give, and that no player could see after it.
    pub fn useless(&self, renamed: &[(usize, usize)]) -> Vec<Entry> {
        let pages = &self.after.map.pages;
        if !self.has_links() {
            return renamed.iter().map(|&(old, _)| self.entry(&pages[old])).collect();
        }
        // The page that a broken link was meant for may lead on to the others.
        if self.after.has_a_broken_link {
            return Vec::new();
        }
        let unreached = pages.iter().zip(reached(&self.after.map)).filter(|(_, is_reached)| !is_reached);
        unreached.filter(|(page, _)| self.fate(page).is_none()).map(|(page, _)| self.entry(page)).collect()
    }

    /// Where each link that has changed used to lead, and where it leads now. The start counts as a link.
    fn redirected(&self) -> BTreeSet<(usize, usize)> {
        let before = &self.before.map;
        let after = &self.after.map;
        let indexes: HashMap<_, _> = after.pages.iter().map(|page| page.id.as_str()).zip(0..).collect();
        let now_at = |index: usize| indexes.get(before.pages.get(index)?.id.as_str()).copied();
        let mut links = BTreeSet::from_iter(now_at(before.start).zip(Some(after.start)));
        for (index, page) in before.pages.iter().enumerate() {
            let new_links = now_at(index).map_or(&[][..], |index| &after.pages[index].links);
            links.extend(page.links.iter().zip(new_links).filter_map(|(old, new)| now_at(old.to?).zip(new.to)));
        }
        links.retain(|(old, new)| old != new);
        links
    }

    /// Whether pages are reached by links. In a game that is a folder, a page shows up without any link to it.
    fn has_links(&self) -> bool {
        self.merge.draft.format().is_some_and(|format| format.story_key().is_some())
    }

    fn fate(&self, page: &MapPage) -> Option<Fate> {
        self.merge.fates.get(&self.entry(page)).copied()
    }

    fn entry(&self, page: &MapPage) -> Entry {
        // A later chapter's page has the chapter before its id, if an earlier chapter has taken that id.
        let is_in_a_later_chapter = page.site.file != self.merge.draft.main_file;
        let key = page.id.split_once('/').filter(|_| is_in_a_later_chapter).map_or(&*page.id, |(_, key)| key);
        Entry { file: page.site.file.clone(), key: self.has_links().then(|| key.to_owned()) }
    }

    fn text(&self, page: &MapPage) -> String {
        let play = Playthrough::on_page(&self.after.story, &page.id, Dice::seeded(0));
        play.map(|play| play.bare_scene().text()).unwrap_or_default()
    }
}

fn reached(map: &Map) -> Vec<bool> {
    let deaths = (0..map.pages.len()).filter(|&page| map.pages[page].kind == PageKind::Death);
    map.reachable(deaths.chain([map.start]).collect(), |_, _| true)
}

pub(super) fn remove(draft: &mut Draft, entries: &[Entry]) {
    let mut keys_by_file = HashMap::<_, HashSet<_>>::new();
    for entry in entries {
        match &entry.key {
            Some(key) => drop(keys_by_file.entry(&entry.file).or_default().insert(key.as_str())),
            None => drop(draft.files.remove(&entry.file)),
        }
    }
    for (file, keys) in keys_by_file {
        if let Some(text) = without_pages(&draft.files[file], &keys) {
            draft.files.insert(file.clone(), text);
        }
    }
}

fn without_pages(text: &str, ids: &HashSet<&str>) -> Option<String> {
    let document = Document::parse("", text, &story_keys()).ok()?;
    let mut splice = Splice::of(&document);
    splice.remove(head_field(document.root(), &story_keys())?, |page| ids.contains(page.key().trim()));
    Some(splice.finish())
}

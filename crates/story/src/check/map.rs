//! A story's pages and links, whatever its format.

use super::{NamedFile, Site};
use crate::explore::{Components, flood};

/// The shape of a story.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Map {
    /// The pages, in the order of [`Story::page_ids`](crate::Story::page_ids).
    pub pages: Vec<MapPage>,
    /// The index of the first page.
    pub start: usize,
    /// The pictures, sounds and fonts that the story asks for by name.
    pub files: Vec<NamedFile>,
    /// Whether the format has a stock console, which takes fewer kinds of file, and only under the names it expects.
    pub has_stock_console: bool,
}

/// A page, node or storylet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapPage {
    /// The page's id.
    pub id: String,
    /// The page's part in the story.
    pub kind: PageKind,
    /// Where the page is written.
    pub site: Site,
    /// The page's choices as written, or the outcomes of its roll.
    pub links: Vec<Link>,
}

/// A page's part in the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PageKind {
    /// Text and choices.
    Story,
    /// A throw of the dice.
    Roll,
    /// A place of rest.
    Sanctuary,
    /// An ending.
    Ending,
    /// A page that comes only after an ending.
    Epilogue,
    /// The page that is shown when the player dies.
    Death,
}

/// A way from one page to another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Link {
    /// The index of the page that the link leads to, or `None` if the link is broken.
    pub to: Option<usize>,
    /// The choice's text, or the outcome's name.
    pub label: String,
    /// How the link is taken.
    pub kind: LinkKind,
    /// What the player must have to take the link, in words that can follow "it needs".
    pub gate: Option<String>,
    /// Where the link is written.
    pub site: Site,
}

/// How a link is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkKind {
    /// The player chooses the link.
    Choice,
    /// The player chooses the link, and everything starts afresh.
    Restart,
    /// A roll succeeds.
    Success,
    /// A roll fails.
    Failure,
}

impl MapPage {
    /// Whether a run is over here.
    pub(crate) fn closes_the_run(&self) -> bool {
        matches!(self.kind, PageKind::Ending | PageKind::Epilogue | PageKind::Death)
    }

    pub(crate) fn targets(&self) -> impl Iterator<Item = usize> {
        self.links.iter().filter_map(|link| link.to)
    }
}

impl Map {
    /// For each page, whether links that are `passable` lead to it from `roots`.
    pub(crate) fn reachable(&self, roots: Vec<usize>, passable: impl Fn(&MapPage, &Link) -> bool) -> Vec<bool> {
        flood(self.pages.len(), roots, |index| {
            let page = &self.pages[index];
            let passable = &passable;
            page.links.iter().filter(move |link| passable(page, link)).filter_map(|link| link.to)
        })
    }

    /// Returns the groups of pages that form loops within one run, using only `passable` links.
    pub(crate) fn loops(&self, passable: fn(&Link) -> bool) -> Vec<Vec<usize>> {
        let onward = |index: usize| {
            let page = &self.pages[index];
            page.links.iter().filter(move |link| !page.closes_the_run() && passable(link)).filter_map(|link| link.to)
        };
        // The search begins on the first page, so that each group is listed from where play comes into it.
        let swap = |index: usize| if index == 0 { self.start } else { index * usize::from(index != self.start) };
        let components = Components::of(self.pages.len(), |index| onward(swap(index)).map(swap));
        let groups = components.iter().rev().map(|group| group.iter().rev().map(|&page| swap(page as usize)).collect());
        groups.filter(|group: &Vec<_>| group.len() > 1 || onward(group[0]).any(|to| to == group[0])).collect()
    }

    /// Replaces the map with linkless pages if it does not match the story, as when a file changed after loading.
    pub(super) fn cover(&mut self, ids: &[String], file: &str) {
        if self.pages.len() != ids.len() {
            let page = |id: &String| MapPage {
                id: id.clone(),
                kind: PageKind::Story,
                site: Site::file(file),
                links: Vec::new(),
            };
            *self = Self { pages: ids.iter().map(page).collect(), ..Self::default() };
        }
    }
}

//! Works out what a chat model's answer would do to a draft, so that the author can see that before it is done.

mod blocks;
mod chapters;
mod differences;
mod files;
mod headings;
mod left_behind;
mod likeness;
mod merge;
mod outline;
mod pages;
mod unparsed;

use indexmap::IndexSet;

use self::blocks::{Block, Unread};
pub use self::differences::Difference;
use self::left_behind::Comparison;
use self::merge::{Entry, Fate, Merge};
use self::outline::Outline;
use super::draft::with_plain_line_ends;
use super::{Draft, Format, Loaded};
use crate::Fault;

/// What the author has decided about an answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Decision {
    /// Whether the answer starts a new draft. `None` starts one only if the answer is another game.
    pub starts_a_new_draft: Option<bool>,
    /// Whether the [removable](Review::removable) pages go.
    pub removes: bool,
}

/// What an answer would do. Its lists name pages, or files where a game is a folder.
pub struct Review {
    /// The draft with the answer in it.
    pub draft: Draft,
    /// Whether `draft` is a new draft, which leaves the present one as it is.
    pub is_a_new_draft: bool,
    /// Whether the answer would serve both as a new draft and as a change to this one.
    pub can_go_either_way: bool,
    /// The title that the answer gives.
    pub title: Option<String>,
    /// The pages that the answer changes.
    pub changed: Vec<String>,
    /// The words of the changed pages before and after, where they can be compared.
    pub differences: Vec<Difference>,
    /// The pages that the answer adds.
    pub added: Vec<String>,
    /// The pages that the answer repeats unchanged.
    pub unchanged: Vec<String>,
    /// The changed keys that are about the whole game.
    pub settings: Vec<String>,
    /// The pages that the answer asks to have removed, or leaves with no link to them.
    pub removable: Vec<String>,
    /// The old id and the new id of each page that an added page replaces.
    pub renamed: Vec<(String, String)>,
    /// The parts of the answer that cannot be taken.
    pub skipped: Vec<Skipped>,
    /// Whether the answer ends too soon.
    pub is_cut_off: bool,
    /// Whether slips in the draft are mended too, since the answer cannot be merged otherwise.
    pub mends_the_draft: bool,
    /// A message that asks the chat model for what is cut off or left out.
    pub request: Option<String>,
    /// The game before the answer and after it, if both load.
    pub games: Option<[Loaded; 2]>,
}

/// A part of an answer that is not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// The name of the page, file or block.
    pub name: String,
    /// Why the part is not taken, as a whole sentence.
    pub reason: String,
}

enum Parts {
    Files(Vec<files::File>),
    Blocks(Vec<Block>),
}

impl Draft {
    /// Works out what an answer would do. The answer may be a whole game, or only the pages or files that changed.
    pub fn review(&self, answer: &str, decision: Decision) -> Result<Review, Fault> {
        let (format, parts) = self.parts_of(&with_plain_line_ends(answer)).ok_or_else(no_game)?;
        let outline = parts.outline(format);
        let can_be_merged = self.format() == Some(format);
        let is_another_game = || outline.is_another_game_than(&self.outline(format));
        let is_a_new_draft = !can_be_merged || decision.starts_a_new_draft.unwrap_or_else(is_another_game);

        let draft = if is_a_new_draft { Self::empty(format) } else { self.clone() };
        let mut merge = Merge { draft, ..Merge::default() };
        match parts {
            Parts::Files(files) => files::merge(files, &mut merge),
            Parts::Blocks(blocks) => chapters::merge(blocks, format, &mut merge),
        }
        let has_anything = !merge.fates.is_empty() || !merge.settings.is_empty() || merge.request(format).is_some();
        let has_a_game = is_a_new_draft && merge.draft.files.contains_key(format.main_file());
        if !has_anything && !has_a_game && (is_a_new_draft || outline.title.is_none()) {
            return Err(no_game());
        }

        let before = self.mended();
        let differences = differences::between(&before, &merge);
        let mut games = (!is_a_new_draft).then(|| Some([before.load()?, merge.draft.load()?])).flatten();
        let asked = merge.fates.iter().filter(|(_, fate)| **fate == Fate::ToBeRemoved);
        let mut removable: IndexSet<Entry> = asked.map(|(entry, _)| entry.clone()).collect();
        let mut renamed = Vec::new();
        if let Some([before, after]) = &games {
            let comparison = Comparison { before, after, merge: &merge };
            let pairs = comparison.renamed();
            let id = |index: usize| after.map.pages[index].id.clone();
            renamed.extend(pairs.iter().map(|&(old, new)| (id(old), id(new))));
            if !merge.is_cut_off {
                removable.extend(comparison.useless(&pairs));
            }
        }
        removable.extend(files::left_out_of_a_whole_game(&merge));
        let removable = Vec::from_iter(removable);
        if decision.removes && !removable.is_empty() {
            left_behind::remove(&mut merge.draft, &removable);
            games = games.and_then(|[before, _]| Some([before, merge.draft.load()?]));
        }
        Ok(Review {
            is_a_new_draft,
            can_go_either_way: can_be_merged && outline.title.is_some() && !outline.pages.is_empty(),
            title: outline.title,
            changed: merge.names(Fate::Changed),
            differences,
            added: merge.names(Fate::Added),
            unchanged: merge.names(Fate::Unchanged),
            removable: removable.iter().map(|entry| entry.name().to_owned()).collect(),
            renamed,
            is_cut_off: merge.is_cut_off,
            mends_the_draft: merge.has_mended_the_draft,
            request: merge.request(format),
            games,
            settings: merge.settings.into_iter().collect(),
            skipped: merge.skipped,
            draft: merge.draft,
        })
    }

    fn empty(format: Format) -> Self {
        Self { main_file: format.main_file().to_owned(), ..Self::default() }
    }

    fn parts_of(&self, answer: &str) -> Option<(Format, Parts)> {
        let own = self.format();
        let folder_format = Format::all().find(|format| format.story_key().is_none())?;
        let files = files::find(answer, self, folder_format);
        let is_a_folder = files.iter().any(|file| file.is_telltale(folder_format));
        let json_format = Format::mentioned_in(answer);
        if is_a_folder || (own == Some(folder_format) && json_format.is_none()) {
            return Some((folder_format, Parts::Files(files)));
        }
        let format = json_format.or(own)?;
        Some((format, Parts::Blocks(blocks::find(answer, format.story_key()?))))
    }

    fn outline(&self, format: Format) -> Outline {
        match self.files.get(&self.main_file) {
            Some(text) if format.story_key().is_some() => Outline::of_json(text),
            _ => Outline::of_files(self.files.iter(), format),
        }
    }

    fn mended(&self) -> Self {
        let mut draft = self.clone();
        for (_, text) in draft.files.iter_mut().filter(|(path, _)| path.ends_with(".json")) {
            *text = blocks::mended(text);
        }
        draft
    }
}

impl Parts {
    fn outline(&self, format: Format) -> Outline {
        match self {
            Self::Files(files) => files::outline(files, format),
            Self::Blocks(blocks) => {
                let first = blocks.iter().find(|block| !matches!(block.game, Err(Unread::HasNoPages)));
                first.map(|block| Outline::of_json(block.game.as_ref().unwrap_or(&block.written))).unwrap_or_default()
            }
        }
    }
}

fn no_game() -> Fault {
    Fault::in_file("the answer", "there is no game in that answer, so copy all of it, with its code")
}

//! What the workbench asks, and is answered.

use std::collections::BTreeMap;

use dm_author::check::noun;
use dm_author::places::{Moves, Purpose};
use dm_story::Place;
use dm_story::authoring::{self, Draft};
use dm_story::check::{self, MapPage, Route, Step};
use serde::{Deserialize, Serialize};

use crate::files::NamedFile;
use crate::route::PageRoute;

/// The requests from `Map` on are about the game that was last checked.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ToolRequest"))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    Start { own_sounds: Vec<String>, bundled_titles: Vec<String>, luck_on_dice: bool },
    Prompt { format: String, idea: String },
    Sample { format: String, id: String },
    Open { files: Vec<NamedFile> },
    Keep { main_file: String, files: Vec<NamedFile> },
    Review { draft: Texts, media: Vec<String>, answer: String, starts_a_new_draft: Option<bool>, removes: bool },
    Check { main_file: String, files: Vec<NamedFile> },
    OpenAPicture,
    NoteASound { file: NamedFile, is_playable: bool },
    Map,
    Odds,
    Page { page: String },
    Place { draft: Texts, page: String, purpose: Purpose, name: String },
    Clear { draft: Texts, page: String, purpose: Purpose },
    SoundsToConvert,
    Pack { converted: Vec<NamedFile> },
    Export { converted: Vec<NamedFile>, player: Vec<NamedFile>, is_one_file: bool },
}

/// Each answer has the name of its request.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "ToolAnswer"))]
#[serde(tag = "type", content = "answer", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Answer {
    Start(Vec<FormatName>),
    Prompt(String),
    Sample(Texts),
    /// It comes with the game's other files.
    Open {
        draft: Texts,
        is_a_draft_file: bool,
        has_more_games: bool,
    },
    /// It comes with the draft as one file.
    Keep(()),
    Review(Box<Review>),
    Check(Checked),
    /// The number of pictures that are left.
    OpenAPicture(usize),
    NoteASound(()),
    /// The map and the odds are HTML, in which a link to `#page7` means the page with that index.
    Map(String),
    Odds(String),
    Page {
        route: Option<PageRoute>,
        places: Vec<MediaPlace>,
    },
    Place {
        draft: Texts,
        path: String,
        replaces: Vec<String>,
    },
    Clear {
        draft: Texts,
        removed: Vec<String>,
    },
    SoundsToConvert(Vec<String>),
    /// A pack and an export come with the file to download.
    Pack {
        warnings: Vec<String>,
        verdict: String,
        differences: Vec<String>,
    },
    /// The export's warnings.
    Export(Vec<String>),
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    /// A game that does not load has none.
    pub title: Option<String>,
    pub format: Option<&'static str>,
    pub tally: String,
    pub findings: Vec<Finding>,
    pub pages: Vec<Page>,
    /// The findings, worded for a chat model.
    pub request: Option<String>,
    /// The number of pictures that have yet to be opened, and are taken to be whole until then.
    pub unopened_pictures: usize,
    /// The sounds that have yet to be opened, which only the page can decode.
    pub unopened_sounds: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Texts {
    main_file: String,
    files: BTreeMap<String, String>,
}

/// What an answer would do. The runtime's `authoring::Review` describes the fields.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    draft: Texts,
    moves: Moves,
    is_a_new_draft: bool,
    can_go_either_way: bool,
    title: Option<String>,
    /// What the lists name: `page` or `file`.
    noun: &'static str,
    changed: Vec<String>,
    differences: Vec<Difference>,
    added: Vec<String>,
    settings: Vec<String>,
    removable: Vec<String>,
    renamed: Vec<(String, String)>,
    skipped: Vec<Skipped>,
    is_cut_off: bool,
    mends_the_draft: bool,
    request: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Difference {
    name: String,
    before: String,
    after: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Skipped {
    name: String,
    reason: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FormatName {
    pub name: &'static str,
    pub title: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Finding {
    #[cfg_attr(feature = "typescript", ts(type = r#""error" | "warning" | "note""#))]
    severity: &'static str,
    rule: &'static str,
    message: String,
    fix: Option<String>,
    file: String,
    place: Option<Position>,
    page: Option<String>,
    mend: Option<Mend>,
    route: Option<PageRoute>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Mend {
    start: Position,
    end: Position,
    text: String,
    /// The line as it will be.
    line: String,
    /// Whether it closes a text that was cut off, and so drops the page that was begun.
    drops_text: bool,
}

/// Both count from 1, and a column counts code points.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Position {
    line: usize,
    column: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Page {
    id: String,
    file: String,
    /// Where the page starts, unless it is the whole file.
    place: Option<Position>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MediaPlace {
    pub purpose: Purpose,
    pub file: Option<String>,
}

impl Review {
    pub fn of(review: authoring::Review, moves: Moves) -> Self {
        let is_a_folder = review.draft.format().is_some_and(|format| format.story_key().is_none());
        Self {
            draft: review.draft.into(),
            moves,
            is_a_new_draft: review.is_a_new_draft,
            can_go_either_way: review.can_go_either_way,
            title: review.title,
            noun: if is_a_folder { "file" } else { "page" },
            changed: review.changed,
            differences: review.differences.into_iter().map(Difference::from).collect(),
            added: review.added,
            settings: review.settings,
            removable: review.removable,
            renamed: review.renamed,
            skipped: review.skipped.into_iter().map(|it| Skipped { name: it.name, reason: it.reason }).collect(),
            is_cut_off: review.is_cut_off,
            mends_the_draft: review.mends_the_draft,
            request: review.request,
        }
    }
}

impl From<Texts> for Draft {
    fn from(Texts { main_file, files }: Texts) -> Self {
        Self { main_file, files }
    }
}

impl From<Draft> for Texts {
    fn from(Draft { main_file, files }: Draft) -> Self {
        Self { main_file, files }
    }
}

impl From<authoring::Difference> for Difference {
    fn from(authoring::Difference { name, before, after }: authoring::Difference) -> Self {
        Self { name, before, after }
    }
}

impl From<Place> for Position {
    fn from(Place { line, column }: Place) -> Self {
        Self { line, column }
    }
}

impl From<&MapPage> for Page {
    fn from(page: &MapPage) -> Self {
        Self { id: page.id.clone(), file: page.site.file.clone(), place: page.site.place.map(Position::from) }
    }
}

impl From<Route> for PageRoute {
    fn from(route: Route) -> Self {
        let option = |step: &Step| if let Step::Choose(option) = step { Some(*option) } else { None };
        Self { steps: route.steps.iter().map(option).collect(), faces: route.faces }
    }
}

impl From<check::Mend> for Mend {
    fn from(check::Mend { start, end, text, line, drops_text, .. }: check::Mend) -> Self {
        Self { start: start.into(), end: end.into(), text, line, drops_text }
    }
}

impl From<check::Finding> for Finding {
    fn from(own: check::Finding) -> Self {
        Self {
            severity: noun(own.severity),
            rule: own.rule,
            message: own.message,
            fix: own.fix,
            file: own.site.file,
            place: own.site.place.map(Position::from),
            page: own.page,
            mend: own.mend.map(Mend::from),
            route: own.route.map(PageRoute::from),
        }
    }
}

//! What the workbench asks, and is answered. `web/src/workbench/protocol.ts` is the other half, and describes it.

use std::collections::BTreeMap;

use dm_author::check::noun;
use dm_author::places::{Moves, Purpose};
use dm_story::Place;
use dm_story::authoring::{self, Draft};
use dm_story::check::{self, MapPage, Route, Step};
use serde::{Deserialize, Serialize};

use crate::files::NamedFile;
use crate::route::PageRoute;

#[derive(Deserialize)]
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

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Answer {
    Formats(Vec<FormatName>),
    Text(String),
    Texts(Vec<String>),
    Count(usize),
    Nothing,
    Draft(Texts),
    Opened {
        draft: Texts,
        is_a_draft_file: bool,
        has_more_games: bool,
    },
    Review(Box<Review>),
    Checked {
        title: Option<String>,
        tally: String,
        findings: Vec<Finding>,
        pages: Vec<Page>,
        request: Option<String>,
        unopened_pictures: usize,
        unopened_sounds: Vec<String>,
    },
    Page {
        route: Option<PageRoute>,
        places: Vec<MediaPlace>,
    },
    Placed {
        draft: Texts,
        path: String,
        replaces: Vec<String>,
    },
    Cleared {
        draft: Texts,
        removed: Vec<String>,
    },
    Packed {
        warnings: Vec<String>,
        verdict: String,
        differences: Vec<String>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Texts {
    main_file: String,
    files: BTreeMap<String, String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    draft: Texts,
    moves: Moves,
    is_a_new_draft: bool,
    can_go_either_way: bool,
    title: Option<String>,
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
struct Difference {
    name: String,
    before: String,
    after: String,
}

#[derive(Serialize)]
struct Skipped {
    name: String,
    reason: String,
}

#[derive(Serialize)]
pub struct FormatName {
    pub name: &'static str,
    pub title: &'static str,
}

#[derive(Serialize)]
pub struct Finding {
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
#[serde(rename_all = "camelCase")]
struct Mend {
    start: Position,
    end: Position,
    text: String,
    line: String,
    drops_text: bool,
}

#[derive(Serialize)]
struct Position {
    line: usize,
    column: usize,
}

#[derive(Serialize)]
pub struct Page {
    id: String,
    file: String,
    place: Option<Position>,
}

#[derive(Serialize)]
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

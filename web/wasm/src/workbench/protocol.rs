//! What the workbench asks, and is answered. `web/src/workbench/protocol.ts` is the other half, and describes it.

use std::collections::BTreeMap;

use dm_author::check::noun;
use dm_author::places::Purpose;
use dm_story::Place;
use dm_story::authoring::Draft;
use dm_story::check::{self, MapPage, Route, Step};
use serde::{Deserialize, Serialize};

use crate::files::NamedFile;
use crate::route::PageRoute;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    Start { sound_pack: Vec<String>, titles_for_the_pack: Vec<String>, luck_on_dice: bool },
    Prompt { format: String, idea: String },
    Sample { format: String, id: String },
    Open { files: Vec<NamedFile> },
    TakeAnswer { draft: Texts, answer: String },
    Check { main_file: String, files: Vec<NamedFile> },
    OpenAPicture,
    Map,
    Odds,
    Page { page: String },
    Place { draft: Texts, page: String, purpose: Purpose, name: String },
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
    Draft {
        draft: Texts,
        said: String,
    },
    Checked {
        title: Option<String>,
        tally: String,
        findings: Vec<Finding>,
        pages: Vec<Page>,
        request: Option<String>,
        unopened: usize,
    },
    Page {
        route: Option<PageRoute>,
        places: Vec<MediaPlace>,
    },
    Placed {
        draft: Texts,
        path: String,
        replaces: Option<String>,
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
struct Mend {
    start: Position,
    end: Position,
    text: String,
    line: String,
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
            mend: own.mend.map(|it| Mend { start: it.start.into(), end: it.end.into(), text: it.text, line: it.line }),
            route: own.route.map(PageRoute::from),
        }
    }
}

//! Joins a storylet's `##` and `###` headings to their rules under `branches`.

use std::collections::{HashMap, HashSet};

use super::markdown::{self, Section};
use super::prose;
use super::reader::Reader;
use super::yaml::Node;
use crate::formats::spindle::formula::Requirement;
use crate::formats::spindle::notes::{
    DUPLICATE_BRANCH, INVALID_HEADING, MISSING_OUTCOME, UNMATCHED_BRANCH, UNUSED_OUTCOME,
};
use crate::formats::spindle::storylet::{Branch, Outcome};
use crate::text::{Html, plain};

/// Each outcome's key in the front matter, and its heading.
const OUTCOMES: [(&str, &str); 3] = [("success", "Success"), ("failure", "Failure"), ("rare_success", "Rare success")];

/// The sections of one branch.
pub(super) struct Sections<'a> {
    pub heading: &'a Section<'a>,
    /// The section of each outcome, in the order of [`OUTCOMES`].
    pub outcomes: [Option<&'a Section<'a>>; 3],
}

/// Groups a storylet's sections into branches, and notes each that belongs to none.
pub(super) fn group<'a>(reader: Reader, sections: &'a [Section<'a>]) -> Vec<Sections<'a>> {
    let mut branches = Vec::new();
    let mut seen = HashSet::new();
    for group in sections.chunk_by(|_, next| next.depth == 3) {
        let [heading, outcomes @ ..] = group else { continue };
        if heading.depth == 3 {
            let cause = format!("\"{}\" comes before any branch, so it is left out", heading.title);
            reader.note(INVALID_HEADING, heading.place, cause, "Put a ## heading for its branch above it.");
        } else if seen.insert(heading.title.to_lowercase()) {
            branches.push(Sections { heading, outcomes: outcome_sections(reader, outcomes) });
        } else {
            let cause = format!("another branch is already called \"{}\", so this one is left out", heading.title);
            reader.note(DUPLICATE_BRANCH, heading.place, cause, "Give each branch a title of its own.");
        }
    }
    branches
}

pub(super) fn read_all(reader: Reader, sections: &[Section], rules: &Node) -> Vec<Branch> {
    let by_title: HashMap<_, _> = rules.entries().iter().map(|entry| (entry.key.as_str(), &entry.node)).collect();
    let branch = |Sections { heading, outcomes }| read(reader, heading, outcomes, by_title.get(heading.title).copied());
    let branches: Vec<_> = group(reader, sections).into_iter().map(branch).collect();
    let titles: HashSet<_> = branches.iter().map(|branch| branch.title.as_str()).collect();
    for entry in rules.entries().iter().filter(|entry| !titles.contains(entry.key.as_str())) {
        let cause = format!("no ## heading is exactly \"{}\", so these rules apply to nothing", entry.key);
        let fix = reader.files.notes.respelling(&entry.key, titles.iter().copied());
        reader.note(
            UNMATCHED_BRANCH,
            entry.place,
            cause,
            fix.unwrap_or_else(|| "Copy the title from its heading.".into()),
        );
    }
    branches
}

fn read(reader: Reader, heading: &Section, texts: [Option<&Section>; 3], rules: Option<&Node>) -> Branch {
    let fields = reader.fields(rules, &["requires", "challenge", "rare", "cost", "success", "failure", "rare_success"]);
    fields.natural("cost");
    let [success, failure, rare_success] = [0, 1, 2].map(|at| outcome(reader, texts[at], fields.get(OUTCOMES[at].0)));
    let test = fields.challenge();
    let rare = fields.natural("rare").unwrap_or(0);

    let title = heading.title;
    let note = |rule, cause: &str, fix: &str| reader.note(rule, heading.place, format!("\"{title}\" {cause}"), fix);
    let has_challenge = fields.get("challenge").is_some();
    match (has_challenge, &failure) {
        (true, None) => note(MISSING_OUTCOME, "has a challenge but no failure outcome", "Add a ### Failure section."),
        (false, Some(_)) => note(UNUSED_OUTCOME, "has a failure outcome but cannot fail", "Give it a challenge."),
        _ => {}
    }
    match (rare, &rare_success) {
        (1.., None) => note(MISSING_OUTCOME, "has \"rare\" but no rare success", "Add a ### Rare success section."),
        (0, Some(_)) => {
            note(MISSING_OUTCOME, "has a rare success but no \"rare\"", "Add its chance, such as rare: 10.")
        }
        _ => {}
    }

    let mut requires = fields.requirements();
    requires.extend((has_challenge && test.is_none()).then_some(Requirement::Broken));
    Branch {
        title: title.to_owned(),
        label: plain(title, Html::AsTyped),
        place: heading.place,
        text: prose::read(reader, &heading.chunks),
        requires,
        test,
        rare: if rare_success.is_some() { rare as u32 } else { 0 },
        success: success.unwrap_or_default(),
        failure: failure.unwrap_or_default(),
        rare_success: rare_success.unwrap_or_default(),
    }
}

/// Returns the section of each outcome, in the order of [`OUTCOMES`].
fn outcome_sections<'a>(reader: Reader, sections: &'a [Section<'a>]) -> [Option<&'a Section<'a>>; 3] {
    let mut found = [None; 3];
    for section in sections {
        let kind = markdown::split_title(section.title).0;
        let (cause, fix) = match OUTCOMES.iter().position(|(_, heading)| heading.eq_ignore_ascii_case(kind)) {
            Some(at) if found[at].is_none() => {
                found[at] = Some(section);
                continue;
            }
            Some(_) => ("is this branch's second of its kind", "Join the two, or start a new branch with ##."),
            None => {
                ("is not an outcome", "Use ### Success, ### Failure or ### Rare success; in prose, use *emphasis*.")
            }
        };
        reader.note(INVALID_HEADING, section.place, format!("\"{}\" {cause}, so it is left out", section.title), fix);
    }
    found
}

fn outcome(reader: Reader, section: Option<&Section>, rules: Option<&Node>) -> Option<Outcome> {
    let fields = reader.fields(rules, &["effects", "move_to", "next", "image"]);
    (section.is_some() || rules.is_some()).then(|| Outcome {
        title: section.and_then(|section| markdown::split_title(section.title).1),
        text: section.map(|section| prose::read(reader, &section.chunks)).unwrap_or_default(),
        image: fields.image(),
        effects: fields.effects(),
        move_to: fields.reference("move_to", "area", &reader.names.areas),
        next: fields.reference("next", "storylet", &reader.names.storylets),
    })
}

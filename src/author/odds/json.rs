use std::collections::BTreeMap;

use dm_author::odds::OddsReport;
use dm_story::odds::Method;
use serde::Serialize;

use crate::author::Subject;
use crate::author::check::json::{Issue, issue};

type ById<'a, T = f64> = BTreeMap<&'a str, T>;

#[derive(Serialize)]
struct Line<'a> {
    /// The game's errors. They come first, since they make the figures untrue of the game as it was meant.
    errors: Vec<Issue<'a>>,
    open_ended: bool,
    random: ById<'a>,
    best_survival: f64,
    exact: bool,
    difficulty: Option<&'a str>,
    deadliest: Vec<Deadly<'a>>,
    best_choices: Vec<Choice<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    states: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    simulation: Option<Simulated<'a>>,
}

#[derive(Serialize)]
struct Deadly<'a> {
    page: &'a str,
    chance: f64,
}

#[derive(Serialize)]
struct Choice<'a> {
    page: &'a str,
    choice: &'a str,
    share: f64,
    when: Option<String>,
}

#[derive(Serialize)]
struct Simulated<'a> {
    note: String,
    runs: usize,
    /// The margin of error of each chance in `random`, at 95 % confidence.
    margins: ById<'a>,
    best_survival_margin: f64,
    stranded: f64,
    seen: ById<'a>,
    peaks: ById<'a, Peak>,
}

#[derive(Serialize)]
struct Peak {
    median: i32,
    highest: i32,
}

pub fn line(subject: &Subject, odds_report: &OddsReport) -> serde_json::Result<String> {
    let odds = odds_report.odds;
    let mut random = ById::<f64>::new();
    for fate in odds_report.fates() {
        let chance = random.entry(fate.id).or_default();
        *chance = (*chance + fate.chance).min(1.0);
    }
    let simulation = odds_report.simulation().map(|simulation| Simulated {
        note: odds_report.method(),
        runs: simulation.runs,
        margins: random.iter().map(|(&id, &chance)| (id, odds.margin(chance))).collect(),
        best_survival_margin: odds.margin(odds.best.survival),
        stranded: simulation.stranded,
        seen: odds_report.map.pages.iter().map(|page| page.id.as_str()).zip(simulation.seen.iter().copied()).collect(),
        peaks: simulation
            .peaks
            .iter()
            .map(|peak| (peak.name.as_str(), Peak { median: peak.median, highest: peak.highest }))
            .collect(),
    });
    let choices = odds_report.advice().into_iter().flat_map(|advice| {
        let page = advice.page;
        advice.choices.into_iter().map(move |choice| Choice {
            page,
            choice: choice.label,
            share: choice.share,
            when: choice.when,
        })
    });
    crate::printable::json(&Line {
        errors: odds_report.errors().map(|error| issue(subject, error)).collect(),
        open_ended: odds_report.is_open_ended(),
        random,
        best_survival: odds.best.survival,
        exact: simulation.is_none(),
        difficulty: odds_report.difficulty(),
        deadliest: odds_report.deadliest().into_iter().map(|(page, chance)| Deadly { page, chance }).collect(),
        best_choices: choices.collect(),
        states: if let Method::Exact { states } = odds.method { Some(states) } else { None },
        simulation,
    })
}

use std::fmt::{Result, Write};

use super::OddsReport;
use crate::author::Colors;
use crate::author::terminal::{Tone, wrapped};
use crate::printable::inert;

const BAR: usize = 20;
/// The widest that the column of ids gets. A longer id shifts only its own line.
const WIDEST_ID: usize = 32;

pub fn of(odds_report: &OddsReport, colors: Colors) -> String {
    let mut out = String::new();
    // Writing to a string cannot fail.
    let _ = write(&mut out, odds_report, colors);
    out
}

fn write(out: &mut String, odds_report: &OddsReport, colors: Colors) -> Result {
    let heading = |out: &mut String, words| writeln!(out, "\n{}", colors.paint(Tone::Strong, words));
    let width = if odds_report.simulation().is_some() { 14 } else { 7 };
    let row = |out: &mut String, chance: f64, tone, name: &str| {
        let bar = format!("{:BAR$}", "█".repeat((chance * BAR as f64).round() as usize));
        writeln!(out, "  {:>width$}  {}  {}", odds_report.figure(chance), colors.paint(tone, &bar), inert(name))
    };
    writeln!(out, "{}\n{}", colors.paint(Tone::Strong, odds_report.story.title()), wrapped(&odds_report.method(), 0))?;

    if let Some(caption) = odds_report.survival_caption() {
        heading(
            out,
            if odds_report.simulation().is_some() {
                "With the best choices that were found"
            } else {
                "With the best choices"
            },
        )?;
        row(out, odds_report.odds.best.survival, Tone::Green, &caption)?;
    }
    heading(out, "With random choices")?;
    for fate in odds_report.fates() {
        let id = if fate.is_ending && fate.id != fate.name { format!(" ({})", fate.id) } else { String::new() };
        row(out, fate.chance, if fate.is_ending { Tone::Green } else { Tone::Red }, &format!("{}{id}", fate.name))?;
    }
    let deadliest = odds_report.deadliest();
    if !deadliest.is_empty() {
        heading(out, "Where random play dies")?;
        deadliest.into_iter().try_for_each(|(page, chance)| row(out, chance, Tone::Red, page))?;
    }

    let advice = odds_report.advice();
    let column = advice.iter().map(|advice| advice.page.chars().count()).max().unwrap_or(0).min(WIDEST_ID);
    if !advice.is_empty() {
        heading(out, "The best choices (of equally safe ones, the quickest)")?;
    }
    for advice in advice {
        for (index, choice) in advice.choices.iter().enumerate() {
            let page = format!("{:column$}", if index == 0 { advice.page } else { "" });
            let when =
                choice.when.as_ref().map(|when| colors.paint(Tone::Yellow, &format!("  {when}"))).unwrap_or_default();
            writeln!(out, "  {}  {}{when}", colors.paint(Tone::Faint, &page), inert(choice.label))?;
        }
    }

    let Some(simulation) = odds_report.simulation().filter(|_| odds_report.is_open_ended()) else { return Ok(()) };
    heading(out, "Runs that see each page")?;
    let mut seen: Vec<_> = odds_report.map.pages.iter().zip(&simulation.seen).collect();
    seen.sort_by(|a, b| b.1.total_cmp(a.1));
    seen.into_iter().try_for_each(|(page, &share)| row(out, share, Tone::Blue, &page.id))?;
    if !simulation.peaks.is_empty() {
        heading(out, "The highest level of a run: usually, and at most")?;
    }
    simulation
        .peaks
        .iter()
        .try_for_each(|peak| writeln!(out, "  {:>6}  {:>6}  {}", peak.median, peak.highest, inert(&peak.name)))
}

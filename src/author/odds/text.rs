use std::fmt::{Result, Write};

use dm_author::odds::{self, OddsReport};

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
    writeln!(out, "{}", colors.paint(Tone::Strong, odds_report.story.title()))?;
    if let Some(caveat) = odds_report.caveat() {
        writeln!(out, "{}", colors.paint(Tone::Red, &caveat))?;
        for error in odds_report.errors_shown() {
            let line = error.site.place.map(|place| format!(", line {}", place.line)).unwrap_or_default();
            writeln!(out, "  - {}", wrapped(&format!("{}{line}: {}", error.site.file, error.message), 4))?;
        }
        writeln!(out)?;
    }
    writeln!(out, "{}", wrapped(&odds_report.method(), 0))?;
    for section in odds_report.sections() {
        heading(out, section.heading)?;
        for own in section.rows {
            let tone = match own.tone {
                odds::Tone::Good => Tone::Green,
                odds::Tone::Bad => Tone::Red,
                odds::Tone::Neutral => Tone::Blue,
            };
            let id = own.page.filter(|id| *id != own.name).map(|id| format!(" ({id})")).unwrap_or_default();
            row(out, own.chance, tone, &(own.name + &id))?;
        }
    }

    let advice = odds_report.advice();
    let column = advice.iter().map(|advice| advice.page.chars().count()).max().unwrap_or(0).min(WIDEST_ID);
    if !advice.is_empty() {
        heading(out, "The best choices (the safest, then those that end best, then the quickest)")?;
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
    if !simulation.peaks.is_empty() {
        heading(out, "The highest level of a run: usually, and at most")?;
    }
    simulation
        .peaks
        .iter()
        .try_for_each(|peak| writeln!(out, "  {:>6}  {:>6}  {}", peak.median, peak.highest, inert(&peak.name)))
}

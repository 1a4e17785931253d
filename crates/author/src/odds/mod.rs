//! Presents a game's odds with the names of its pages.

mod html;
mod sections;

use dm_core::wording::count;
use dm_story::Story;
use dm_story::check::{Finding, Map, PageKind, Report, Severity};
use dm_story::odds::{BestChoice, Inexact, Method, Odds, Simulation};

pub use self::html::OddsTable;
pub use self::sections::Tone;
use crate::numbers::{grouped, percent};

const DEADLIEST_SHOWN: usize = 5;
const ERRORS_SHOWN: usize = 5;

pub struct OddsReport<'a> {
    pub story: &'a Story,
    pub map: &'a Map,
    pub odds: &'a Odds,
    pub report: &'a Report,
}

/// One way for a run to end.
pub struct Fate<'a> {
    pub id: &'a str,
    pub name: &'a str,
    pub chance: f64,
    pub is_ending: bool,
}

/// What the best play does on one page.
pub struct Advice<'a> {
    pub page: &'a str,
    /// The choices to take, the most often taken first.
    pub choices: Vec<Advised<'a>>,
}

pub struct Advised<'a> {
    pub label: &'a str,
    /// The share of the best play's visits to the page on which it takes this choice.
    pub share: f64,
    /// When to take this choice, if the page has several advised choices.
    pub when: Option<String>,
}

impl<'a> OddsReport<'a> {
    /// The ways in which a run ends under random play, the likeliest first.
    pub fn fates(&self) -> Vec<Fate<'a>> {
        let name =
            |id: &'a str| self.story.endings().iter().find(|ending| ending.id == id).map_or(id, |ending| &ending.name);
        let pages = self.map.pages.iter().zip(&self.odds.endings);
        let endings = pages.filter(|&(page, &chance)| page.kind == PageKind::Ending || chance > 0.0);
        let mut fates: Vec<_> = endings
            .map(|(page, &chance)| Fate { id: &page.id, name: name(&page.id), chance, is_ending: true })
            .collect();
        if self.odds.death() > 0.0 || self.map.pages.iter().any(|page| page.kind == PageKind::Death) {
            fates.push(Fate { id: "game_over", name: "Death", chance: self.odds.death(), is_ending: false });
        }
        if self.odds.stuck > 0.0 {
            let name = if self.simulation().is_some() { "Stuck, or still going" } else { "Stuck for ever" };
            fates.push(Fate { id: "stuck", name, chance: self.odds.stuck, is_ending: false });
        }
        // The chances are rounded, so that endings of the same chance keep the order of the file.
        fates.sort_by_key(|fate| std::cmp::Reverse((fate.chance * 1e12).round() as u64));
        fates
    }

    /// The pages that random play most often dies on.
    pub fn deadliest(&self) -> Vec<(&'a str, f64)> {
        let pages = self.map.pages.iter().map(|page| page.id.as_str()).zip(self.odds.deaths.iter().copied());
        let mut pages: Vec<_> = pages.filter(|&(_, chance)| chance > 0.0).collect();
        pages.sort_by(|a, b| b.1.total_cmp(&a.1));
        pages.truncate(DEADLIEST_SHOWN);
        pages
    }

    /// The stock balancing guide's difficulty band, by how often the best play fails. An open-ended story has none.
    pub fn difficulty(&self) -> Option<&'static str> {
        let band = match 1.0 - self.odds.best.survival {
            _ if self.odds.best.survival == 0.0 && self.simulation().is_none() => "impossible",
            ..0.05 => "gentle",
            ..0.15 => "easy",
            ..0.30 => "medium",
            ..0.50 => "hard",
            ..0.70 => "super hard",
            _ => "brutal",
        };
        (!self.is_open_ended()).then_some(band)
    }

    pub fn errors(&self) -> impl Iterator<Item = &'a Finding> + use<'a> {
        self.report.findings.iter().filter(|finding| finding.severity == Severity::Error)
    }

    /// What must be said before any figure, if the game has errors.
    pub fn caveat(&self) -> Option<String> {
        let errors = Some(self.errors().count()).filter(|errors| *errors > 0)?;
        let first = if errors > ERRORS_SHOWN { " The first are:" } else { "" };
        Some(format!(
            "The game has {}, so these are not the odds of the game as it was meant.{first}",
            count(errors, "error")
        ))
    }

    pub fn errors_shown(&self) -> impl Iterator<Item = &'a Finding> + use<'a> {
        self.errors().take(ERRORS_SHOWN)
    }

    /// Whether the story's format has no endings, so that a run goes on for as long as the player likes.
    pub fn is_open_ended(&self) -> bool {
        !self.story.has_endings()
    }

    pub fn simulation(&self) -> Option<&'a Simulation> {
        match &self.odds.method {
            Method::Exact { .. } => None,
            Method::Simulated(simulation) => Some(simulation),
        }
    }

    /// A sentence that says how the figures were found.
    pub fn method(&self) -> String {
        let simulation = match &self.odds.method {
            Method::Exact { states } => {
                return format!("Exact: all {} situations that a player can be in are counted.", grouped(*states));
            }
            Method::Simulated(simulation) => simulation,
        };
        let reason = match simulation.reason {
            Inexact::OpenEnded if self.is_open_ended() => {
                "the game has no endings, and goes on for as long as the player likes"
            }
            Inexact::OpenEnded => "the story is open-ended",
            Inexact::TooManyStates => "the game can go too many ways to count them all",
            Inexact::TangledLoops => "the game's loops take too long to solve",
            _ => "the game cannot be solved exactly",
        };
        let runs = grouped(simulation.runs);
        let steps = grouped(simulation.longest_run);
        format!("Not exact, because {reason}. Simulated over {runs} runs of up to {steps} steps; ± is the 95 % margin.")
    }

    /// Formats a chance, with its margin of error if it was simulated.
    pub fn figure(&self, chance: f64) -> String {
        let margin = self.simulation().map(|_| format!(" ± {:.1}", (self.odds.margin(chance) * 1000.0).ceil() / 10.0));
        percent(chance) + &margin.unwrap_or_default()
    }

    /// The best choices for each page, in the order of play.
    pub fn advice(&self) -> Vec<Advice<'a>> {
        let mut by_page = vec![Vec::new(); self.map.pages.len()];
        let mut order = Vec::new();
        for choice in self.odds.best.choices.iter().filter(|_| !self.is_open_ended()) {
            order.extend(by_page[choice.page].is_empty().then_some(choice.page));
            by_page[choice.page].push(choice);
        }
        let advice = |index: usize| {
            let page = &self.map.pages[index];
            let choices = &mut by_page[index];
            choices.sort_by(|a, b| b.times.total_cmp(&a.times));
            let visits: f64 = choices.iter().map(|choice| choice.times).sum();
            let advised = |choice: &&BestChoice| {
                let share = choice.times / visits;
                let when = || by_health(choice, choices).unwrap_or_else(|| format!("{} of the time", percent(share)));
                Some(Advised {
                    label: &page.links.get(choice.link)?.label,
                    share,
                    when: (choices.len() > 1).then(when),
                })
            };
            Advice { page: &page.id, choices: choices.iter().filter_map(advised).collect() }
        };
        order.into_iter().map(advice).collect()
    }
}

/// Says when to take a choice, if health alone decides between it and the others on its page.
fn by_health(choice: &BestChoice, all: &[&BestChoice]) -> Option<String> {
    let mut ranges: Vec<_> = all.iter().map(|choice| choice.health).collect::<Option<_>>()?;
    ranges.sort_unstable();
    let position = ranges.iter().position(|&range| Some(range) == choice.health)?;
    let above = position.checked_sub(1).map(|lower| ranges[lower].1);
    let most = ranges[position].1;
    ranges.is_sorted_by(|lower, higher| lower.1 < higher.0).then(|| match above {
        None => format!("at {most} health or less"),
        Some(above) if position + 1 == ranges.len() => format!("above {above} health"),
        Some(above) => format!("at {} to {most} health", above + 1),
    })
}

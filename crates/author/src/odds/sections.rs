//! The bars that the odds are shown as, in a terminal and on a page alike.

use dm_story::scene::Verdict;

use super::OddsReport;

pub struct Section<'a> {
    pub heading: &'static str,
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub chance: f64,
    pub tone: Tone,
    pub name: String,
    /// The id of the page that the bar is about.
    pub page: Option<&'a str>,
}

#[derive(Clone, Copy)]
pub enum Tone {
    Good,
    Bad,
    Neutral,
}

impl<'a> OddsReport<'a> {
    pub fn sections(&self) -> Vec<Section<'a>> {
        let mut sections = if self.is_open_ended() { self.of_open_ended_play() } else { self.of_play_to_an_end() };
        sections.retain(|section| !section.rows.is_empty());
        sections
    }

    fn of_play_to_an_end(&self) -> Vec<Section<'a>> {
        let is_bad = |id| self.story.endings().iter().any(|it| it.id == id && it.verdict == Some(Verdict::Bad));
        let fates = self.fates().into_iter().map(|fate| Row {
            chance: fate.chance,
            tone: if fate.is_ending && !is_bad(fate.id) { Tone::Good } else { Tone::Bad },
            name: fate.name.to_owned(),
            page: fate.is_ending.then_some(fate.id),
        });
        let survival =
            Row { chance: self.odds.best.survival, tone: Tone::Good, name: self.survival_caption(), page: None };
        let best =
            if self.simulation().is_some() { "With the best choices that were found" } else { "With the best choices" };
        vec![
            Section { heading: best, rows: vec![survival] },
            Section { heading: "With random choices", rows: fates.collect() },
            Section { heading: "Where random play dies", rows: page_rows(self.deadliest(), Tone::Bad) },
        ]
    }

    /// The sections for an open-ended game. It is meant to go on, so a run that has not ended is no fault.
    fn of_open_ended_play(&self) -> Vec<Section<'a>> {
        let Some(simulation) = self.simulation() else { return Vec::new() };
        let mut seen: Vec<_> =
            self.map.pages.iter().map(|page| page.id.as_str()).zip(simulation.seen.iter().copied()).collect();
        seen.sort_by(|a, b| b.1.total_cmp(&a.1));
        let name = "The game is over, or the player is stuck".to_owned();
        let stranded = Row { chance: simulation.stranded, tone: Tone::Neutral, name, page: None };
        vec![
            Section { heading: "Runs that see each page", rows: page_rows(seen, Tone::Neutral) },
            Section {
                heading: "Runs that come to have nothing to do",
                rows: Vec::from_iter((stranded.chance > 0.0).then_some(stranded)),
            },
        ]
    }

    /// The caption of the chance to survive. A game with errors is given no difficulty, which its author would believe.
    fn survival_caption(&self) -> String {
        let doubt = if self.simulation().is_some() && self.odds.best.survival < 0.95 { ", or easier" } else { "" };
        match self.difficulty().filter(|_| self.errors().next().is_none()) {
            Some(difficulty) => format!("Reach an ending alive. Difficulty: {difficulty}{doubt}"),
            None => "Reach an ending alive".to_owned(),
        }
    }
}

fn page_rows(pages: Vec<(&str, f64)>, tone: Tone) -> Vec<Row<'_>> {
    pages.into_iter().map(|(id, chance)| Row { chance, tone, name: id.to_owned(), page: Some(id) }).collect()
}

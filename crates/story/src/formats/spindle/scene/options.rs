//! The words on the buttons, and what a locked one needs.

use super::SceneBuilder;
use crate::elements::Control;
use crate::formats::spindle::formula::{Comparison, Gate, Requirement, Test};
use crate::formats::spindle::game::StoryletId;
use crate::formats::spindle::moves::Move;
use crate::formats::spindle::quality::Display;
use crate::formats::spindle::state::Chosen;
use crate::formats::spindle::storylet::Kind;
use crate::phrasebook::phrase;
use crate::scene::SceneOption;
use crate::text::{clipped, one_line};

impl SceneBuilder<'_> {
    pub(super) fn options(self, moves: &[Move]) -> Vec<SceneOption> {
        self.elements.controls().map(control).chain(moves.iter().map(|listed| self.option(*listed))).collect()
    }

    /// What a challenge tests, if the player may know.
    pub(super) fn tested(self, test: Test) -> Option<String> {
        let Some(quality) = test.quality() else { return Some(phrase!(self.phrasebook, "story-luck", "Luck")) };
        let level = self.state.standings[quality.0].level;
        self.game.is_visible(quality).then(|| format!("{} {level}", clipped(&self.game[quality].name)))
    }

    fn option(self, listed: Move) -> SceneOption {
        let game = self.game;
        let terms = &self.game.terms;
        let option = match listed {
            Move::Open(storylet) => self.storylet(storylet),
            Move::Branch(chosen) => return self.branch(chosen),
            Move::Draw => SceneOption::open(&terms.draw.text(self.phrasebook)),
            Move::ListCards => SceneOption::open(&terms.discard.text(self.phrasebook)),
            Move::Discard(card) => SceneOption::open(&game[card].title),
            Move::ListAreas => SceneOption::open(&terms.travel.text(self.phrasebook)),
            Move::Travel(area) => SceneOption::open(&game[area].name),
            Move::GoBack => SceneOption::open(&terms.go_back.text(self.phrasebook)),
            Move::Continue => SceneOption::open(&terms.onwards.text(self.phrasebook)),
        };
        SceneOption { enabled: game.allows(self.state, listed), ..option }
    }

    fn storylet(self, id: StoryletId) -> SceneOption {
        let storylet = &self.game[id];
        let terms = &self.game.terms;
        let group = if storylet.kind == Kind::Listed {
            terms.storylets.clone()
        } else {
            Some(terms.hand.text(self.phrasebook))
        };
        let elsewhere = storylet.area.filter(|area| *area != self.state.area);
        let place = elsewhere.map(|area| clipped(&self.game[area].name));
        let place = place.map(|name| phrase!(self.phrasebook, "story-needs-visit", "a visit to {place}", place = name));
        SceneOption {
            detail: joined(
                group.map(|word| clipped(&word).to_owned()).into_iter().chain(storylet.teaser.line(self.audience())),
                " · ",
            ),
            needs: joined(place.into_iter().chain(self.lacks(&storylet.requires)), ", "),
            ..SceneOption::open(&storylet.title)
        }
    }

    fn branch(self, chosen: Chosen) -> SceneOption {
        let branch = self.game.branch(chosen);
        let rules = &self.game.rules;
        let terms = branch.test.map(|test| {
            let percent = rules.show_chances.then(|| test.chance(&rules.odds, &self.state.standings));
            let chance = percent.map(|it| phrase!(self.phrasebook, "story-chance", "{percent}% chance", percent = it));
            self.tested(test).into_iter().chain(chance)
        });
        let waiting = self.elements.not_ready();
        SceneOption {
            enabled: waiting.is_none() && self.game.allows(self.state, Move::Branch(chosen)),
            needs: joined(self.lacks(&branch.requires), ", "),
            detail: waiting.map(tidied).filter(|reason| !reason.is_empty()).or_else(|| joined(terms?, " · ")),
            ..SceneOption::open(&branch.label)
        }
    }

    /// Describes the requirements that do not hold, except those on hidden qualities.
    fn lacks(self, requirements: &[Requirement]) -> impl Iterator<Item = String> {
        let unmet = requirements.iter().filter(move |requirement| !requirement.holds(&self.state.standings));
        let gates = unmet.filter_map(|requirement| requirement.gate());
        gates.filter(move |gate| self.game.is_visible(gate.quality)).map(move |gate| self.need(gate))
    }

    fn need(self, gate: Gate) -> String {
        let quality = &self.game[gate.quality];
        let level = gate.level;
        let label =
            quality.milestone_at(level).filter(|m| m.level == level).and_then(|m| m.label.as_deref()).map(clipped);
        let name = clipped(&quality.name);
        let amount = match (label, quality.display) {
            (Some(label), _) => format!("{name}: {label}"),
            (None, Display::Count) => format!("{level} × {name}"),
            (None, _) => format!("{name} {level}"),
        };
        match gate.comparison {
            Comparison::AtMost | Comparison::Exactly if level <= 0 && label.is_none() => {
                phrase!(self.phrasebook, "story-needs-none", "no {name}", name = name)
            }
            Comparison::AtLeast => amount,
            Comparison::AtMost => phrase!(self.phrasebook, "story-needs-at-most", "at most {amount}", amount = amount),
            Comparison::Exactly if label.is_some() => amount,
            Comparison::Exactly => phrase!(self.phrasebook, "story-needs-exactly", "exactly {amount}", amount = amount),
            Comparison::Not => phrase!(self.phrasebook, "story-needs-other", "anything but {amount}", amount = amount),
        }
    }
}

fn control(control: &Control) -> SceneOption {
    let detail = control.value.as_deref().map(tidied);
    SceneOption { enabled: control.enabled, detail, ..SceneOption::open(&tidied(&control.label)) }
}

fn tidied(text: &str) -> String {
    one_line(text).trim().to_owned()
}

fn joined(parts: impl Iterator<Item = String>, between: &str) -> Option<String> {
    Some(parts.collect::<Vec<_>>().join(between)).filter(|text| !text.is_empty())
}

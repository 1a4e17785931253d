//! Overestimates what play can reach, so whatever this rules out can never happen.
//!
//! Each quality is tracked alone, as the span of levels that the outcomes reached so far could give it.

use std::collections::{HashMap, HashSet};

use super::components;
use crate::formats::spindle::formula::{Amount, Comparison, Effect, Gate, Requirement};
use crate::formats::spindle::game::Game;
use crate::formats::spindle::storylet::{Branch, Kind, Storylet};

/// Each pass opens at least one more thing. A game that needs more passes than this is not analysed.
const MOST_PASSES: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Span {
    pub least: i32,
    pub most: i32,
}

#[derive(Clone, PartialEq)]
pub(super) struct Reach {
    /// The levels that each quality can have, indexed by its id.
    pub spans: Vec<Span>,
    pub areas: Vec<bool>,
    pub storylets: Vec<bool>,
    /// The storylets that a `next` opens, whatever they require.
    sequels: Vec<bool>,
}

impl Reach {
    pub fn of(game: &Game) -> Option<Self> {
        let start = game.newcomer(game.rules.start_area);
        let mut reach = Self {
            spans: start
                .standings
                .iter()
                .map(|standing| Span { least: standing.level, most: standing.level })
                .collect(),
            areas: game.each_area().map(|(id, _)| id == start.area).collect(),
            storylets: vec![false; game.storylets.len()],
            sequels: vec![false; game.storylets.len()],
        };
        for _ in 0..MOST_PASSES {
            let before = reach.clone();
            reach.pass(game);
            if reach == before {
                return Some(reach);
            }
        }
        None
    }

    /// Returns the first gate that cannot hold together with the gates before it.
    pub fn shut_gate(&self, requires: &[Requirement]) -> Option<Gate> {
        let mut narrowed = HashMap::new();
        requires.iter().filter_map(|rule| rule.gate()).find(|gate| {
            let span = narrowed.entry(gate.quality).or_insert(self.spans[gate.quality.0]);
            *span = span.within(*gate);
            span.least > span.most || (span.least == span.most && !gate.admits(span.least))
        })
    }

    fn pass(&mut self, game: &Game) {
        for (id, area) in game.each_area() {
            self.areas[id.0] |= area.on_map && self.shut_gate(&area.requires).is_none();
        }
        for (id, storylet) in game.each_storylet() {
            let is_sequel = self.sequels[id.0];
            if !is_sequel && !self.offers(game, storylet) {
                continue;
            }
            if !std::mem::replace(&mut self.storylets[id.0], true) {
                for quality in components::qualities_named(game, storylet) {
                    self.spans[quality.0] = Span { least: 0, most: game[quality].ceiling() };
                }
            }
            for branch in &storylet.branches {
                self.take(game, branch, if is_sequel { &[] } else { &storylet.requires });
            }
        }
    }

    fn offers(&self, game: &Game, storylet: &Storylet) -> bool {
        let is_dealt = !matches!(storylet.kind, Kind::Card { weight } if weight == 0 || game.rules.hand_size == 0);
        is_dealt && storylet.area.is_none_or(|area| self.areas[area.0]) && self.shut_gate(&storylet.requires).is_none()
    }

    fn take(&mut self, game: &Game, branch: &Branch, given: &[Requirement]) {
        if self.shut_gate(&branch.requires).is_some() {
            return;
        }
        for outcome in branch.outcomes() {
            if let Some(area) = &outcome.move_to {
                self.areas[area.0] = true;
            }
            if let Some(next) = &outcome.next {
                self.sequels[next.0] = true;
            }
            let mut touched = HashSet::new();
            for &Effect { quality: id, amount } in &outcome.effects {
                let quality = &game[id];
                let span = &mut self.spans[id.0];
                let is_first = touched.insert(id);
                match amount {
                    Amount::Set(level) => {
                        let level = quality.at(level).level;
                        *span = Span { least: span.least.min(level), most: span.most.max(level) };
                    }
                    Amount::Lose(_) => span.least = 0,
                    Amount::Gain(points) => {
                        // A gain can be taken again and again, until a gate on the same quality shuts it off.
                        let gates = given.iter().chain(&branch.requires).filter_map(|rule| rule.gate());
                        let caps = gates.filter(|gate| is_first && gate.quality == id);
                        let top = quality.at(caps.fold(Span::ANY, Span::within).most);
                        let spare = i64::from(quality.step_from(top.level)) - 1;
                        span.most = span.most.max(quality.after(top, spare + i64::from(points.most)).level);
                    }
                }
            }
        }
    }
}

impl Span {
    const ANY: Self = Self { least: 0, most: i32::MAX };

    fn within(self, gate: Gate) -> Self {
        let (least, most) = (self.least.max(gate.level), self.most.min(gate.level));
        match gate.comparison {
            Comparison::AtLeast => Self { least, ..self },
            Comparison::AtMost => Self { most, ..self },
            Comparison::Exactly => Self { least, most },
            Comparison::Not => self,
        }
    }
}

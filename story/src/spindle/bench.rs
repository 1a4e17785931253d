//! The elements of the storylet that is open, while they run. They are never saved: on a resume they start again.

use super::formula::Effect;
use super::game::Game;
use super::state::{Phase, State};
use super::storylet::ElementUse;
use super::syntax;
use crate::elements::{Component, Control, Element, Engine, Face};

#[derive(Default)]
pub(super) struct Bench {
    /// With each one's index in its storylet.
    elements: Vec<(usize, Result<Running, String>)>,
}

struct Running {
    element: Box<dyn Element>,
    face: Face,
}

impl Bench {
    pub fn start(game: &Game, state: &State) -> Self {
        let Phase::Storylet(storylet) = state.phase else { return Self::default() };
        let storylet = &game[storylet];
        let start = |(earlier, index): (usize, usize)| match game.engine.as_deref() {
            _ if earlier >= MOST_ELEMENTS => (index, Err(format!("only {MOST_ELEMENTS} elements can run at once"))),
            Some(engine) => (index, Running::start(engine, game, state, &storylet.elements[index])),
            None => (index, Err("this player does not run elements".to_owned())),
        };
        Self { elements: storylet.text.elements(&state.standings).enumerate().map(start).collect() }
    }

    /// `None` for an element that was never started.
    pub fn face(&self, index: usize) -> Option<Result<&Face, &str>> {
        let at = self.elements.binary_search_by_key(&index, |(own, _)| *own).ok()?;
        Some(self.elements[at].1.as_ref().map(|running| &running.face).map_err(String::as_str))
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.faces().flat_map(|face| &face.controls)
    }

    /// Works the control at this index of [`Self::controls`].
    pub fn press(&mut self, mut control: usize) {
        for (_, slot) in &mut self.elements {
            let Ok(running) = slot else { continue };
            if let Some(later) = control.checked_sub(running.face.controls.len()) {
                control = later;
                continue;
            }
            match running.element.press(control).and_then(workable) {
                Ok(face) => running.face = face,
                Err(error) => *slot = Err(error),
            }
            return;
        }
    }

    /// The reason of the first element that is not ready.
    pub fn not_ready(&self) -> Option<&str> {
        self.faces().find_map(|face| face.not_ready.as_deref())
    }

    /// An effect that cannot be read, or that names no quality of the game, is left out.
    pub fn effects(&self, game: &Game) -> Vec<Effect> {
        self.faces().flat_map(|face| &face.effects).filter_map(|text| syntax::effect(text, &game.names).ok()).collect()
    }

    fn faces(&self) -> impl Iterator<Item = &Face> {
        self.elements.iter().filter_map(|(_, slot)| Some(&slot.as_ref().ok()?.face))
    }
}

/// Each costs the host a program of its own.
const MOST_ELEMENTS: usize = 8;

impl Running {
    fn start(engine: &dyn Engine, game: &Game, state: &State, placed: &ElementUse) -> Result<Self, String> {
        let placed = placed.as_ref().map_err(String::clone)?;
        let levels = game.qualities.iter().zip(&state.standings);
        let (element, face) = engine.start(&Component {
            name: game[placed.script].name.clone(),
            code: game[placed.script].code.clone(),
            params: placed.params.clone(),
            qualities: levels.map(|(quality, standing)| (quality.id.clone(), standing.level)).collect(),
        })?;
        Ok(Self { element, face: workable(face)? })
    }
}

/// An element that waits for the player, and offers nothing to press, would lock its storylet for good.
fn workable(face: Face) -> Result<Face, String> {
    if face.not_ready.is_some() && !face.controls.iter().any(|control| control.enabled) {
        return Err("it waits for something that these buttons cannot do".to_owned());
    }
    Ok(face)
}

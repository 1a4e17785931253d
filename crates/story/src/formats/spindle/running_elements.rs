//! The elements of the storylet that is open, while they run.

use super::formula::Effect;
use super::game::Game;
use super::state::{Phase, State};
use super::storylet::ElementUse;
use super::syntax;
use crate::elements::{Component, Control, Face, Words};

/// The most elements that can run at once, since each costs the host a process.
const MOST_ELEMENTS: usize = 8;
const WAITING: &str = "One moment…";

#[derive(Clone, Default)]
pub(super) struct RunningElements {
    /// One slot for each element that is shown, in the order of the storylet's text.
    slots: Vec<Slot>,
}

#[derive(Clone)]
struct Slot {
    /// The element's index in its storylet.
    index: usize,
    /// What the element shows, or why it has stopped.
    face: Result<Face, String>,
}

impl RunningElements {
    /// Makes a slot for each element, waiting for its first face. Also returns the components that the host must start,
    /// with their indexes.
    pub fn awaiting(game: &Game, state: &State) -> (Self, Vec<(usize, Component)>) {
        let Phase::Storylet(storylet) = state.phase else { return Default::default() };
        let storylet = &game[storylet];
        let mut slots = Vec::new();
        let mut components = Vec::new();
        for index in storylet.text.elements(&state.standings) {
            let component = match slots.len() {
                MOST_ELEMENTS.. => Err(format!("only {MOST_ELEMENTS} elements can run at once")),
                _ => component(game, state, &storylet.elements[index]),
            };
            let face = component.map(|component| {
                components.push((index, component));
                let lines = vec![vec![Words { text: WAITING.to_owned(), italic: true, bold: false }]];
                Face { lines, not_ready: Some(WAITING.to_owned()), ..Face::default() }
            });
            slots.push(Slot { index, face });
        }
        (Self { slots }, components)
    }

    /// Makes the slots for a host that has not started the elements. Each says that this player does not run them.
    pub fn not_run(game: &Game, state: &State) -> Self {
        let (mut elements, components) = Self::awaiting(game, state);
        for (index, _) in components {
            elements.show(index, Err("this player does not run elements".to_owned()));
        }
        elements
    }

    /// Returns what an element shows, or why it stopped. Returns `None` if an `[if]` hides the element.
    pub fn face(&self, index: usize) -> Option<Result<&Face, &str>> {
        let at = self.slots.binary_search_by_key(&index, |slot| slot.index).ok()?;
        Some(self.slots[at].face.as_ref().map_err(String::as_str))
    }

    pub fn show(&mut self, index: usize, face: Result<Face, String>) {
        if let Some(slot) = self.slot(index) {
            slot.face = face.and_then(workable);
        }
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.faces().flat_map(|face| &face.controls)
    }

    /// Takes an index into [`Self::controls`]. Unless that control is locked, returns its element and its index within
    /// that element. The element is then locked until it shows its next face.
    pub fn press(&mut self, mut control: usize) -> Option<(usize, usize)> {
        for slot in &mut self.slots {
            let Ok(face) = &mut slot.face else { continue };
            match face.controls.get(control) {
                None => control -= face.controls.len(),
                Some(pressed) if !pressed.enabled => return None,
                Some(_) => {
                    for control in face.controls.iter_mut() {
                        control.enabled = false;
                    }
                    face.not_ready = Some(WAITING.to_owned());
                    return Some((slot.index, control));
                }
            }
        }
        None
    }

    /// Whether any element has yet to answer, so that a page with nothing open is no dead end.
    pub fn are_awaited(&self) -> bool {
        self.faces().any(|face| face.not_ready.is_some() && !face.controls.iter().any(|control| control.enabled))
    }

    /// Returns the reason given by the first element that is not ready.
    pub fn not_ready(&self) -> Option<&str> {
        self.faces().find_map(|face| face.not_ready.as_deref())
    }

    /// Returns the effects that the elements ask for, skipping any that is malformed or names an unknown quality.
    pub fn effects(&self, game: &Game) -> Vec<Effect> {
        self.faces().flat_map(|face| &face.effects).filter_map(|text| syntax::effect(text, &game.names).ok()).collect()
    }

    fn faces(&self) -> impl Iterator<Item = &Face> {
        self.slots.iter().filter_map(|slot| slot.face.as_ref().ok())
    }

    fn slot(&mut self, index: usize) -> Option<&mut Slot> {
        self.slots.iter_mut().find(|slot| slot.index == index)
    }
}

fn component(game: &Game, state: &State, placed: &ElementUse) -> Result<Component, String> {
    let placed = placed.as_ref().map_err(String::clone)?;
    let levels = game.qualities.iter().zip(&state.standings);
    Ok(Component {
        name: game[placed.script].name.clone(),
        code: game[placed.script].code.clone(),
        params: placed.params.clone(),
        qualities: levels.map(|(quality, standing)| (quality.id.clone(), standing.level)).collect(),
    })
}

/// Rejects a face that is not ready and offers nothing to press, since it would lock its storylet for good.
fn workable(face: Face) -> Result<Face, String> {
    if face.not_ready.is_some() && !face.controls.iter().any(|control| control.enabled) {
        return Err("it waits for something that these buttons cannot do".to_owned());
    }
    Ok(face)
}

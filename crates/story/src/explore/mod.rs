//! Walks every state that play can reach, whatever the format.
//!
//! A format with small states implements [`Model`], and gets exact odds and the findings that depend on state.
//! An open-ended one implements [`Sampler`], and gets simulated odds.

mod components;
mod effort;
mod flood;
mod graph;
mod model;
mod packed;
mod sampler;
mod scenes;
mod walk;

pub(crate) use components::Components;
pub use effort::{Effort, Progress};
pub(crate) use flood::flood;
pub(crate) use graph::{Edge, Graph, Kind};
pub(crate) use model::{Model, Open, Position};
pub(crate) use packed::{Packer, Unpacker};
pub(crate) use sampler::Sampler;
pub(crate) use scenes::SceneSampler;
pub(crate) use walk::Walker;

pub(crate) use crate::route::{Route, Step};

/// How a story's states can be explored.
pub(crate) struct Explorer {
    pub walker: Option<Box<dyn Walker>>,
    pub sampler: Box<dyn Sampler>,
}

impl Explorer {
    /// Explores exactly as far as the budget of states allows, and by simulation past it.
    pub fn exact(model: impl Model + Clone + 'static) -> Self {
        Self { walker: Some(Box::new(model.clone())), ..Self::simulated(sampler::OfModel::new(model)) }
    }

    pub fn simulated(sampler: impl Sampler + 'static) -> Self {
        Self { walker: None, sampler: Box::new(sampler) }
    }
}

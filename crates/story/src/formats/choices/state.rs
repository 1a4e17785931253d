//! Where a playthrough stands, and the steps that it can take.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::book::{Book, ChapterId, Choice, Link, NodeId, Sequel};
use super::flags::{Flags, PLAYER_NAME};
use crate::scene::FlagValue;
use crate::{StepError, Turn};

pub(super) const FIRST_CHAPTER: ChapterId = ChapterId(0);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub node: NodeId,
    /// The last node that had a scene line.
    pub setting: Option<NodeId>,
    pub flags: Flags,
    /// The flags with which this chapter began.
    pub seed: Arc<Flags>,
}

/// Something that the player is offered.
#[derive(Clone, Copy)]
pub(super) enum Way<'a> {
    Choice(&'a Choice),
    NextChapter(ChapterId, &'a Link),
    ChapterAgain,
    SagaAgain,
}

impl State {
    pub fn set_player_name(&mut self, name: &str) {
        for flags in [&mut self.flags, Arc::make_mut(&mut self.seed)] {
            flags.set(PLAYER_NAME, FlagValue::Text(name.to_owned()));
        }
    }
}

impl Book {
    pub(super) fn begin_at(&self, node: NodeId) -> State {
        self.seeded(node, [(PLAYER_NAME, FlagValue::Text(self.default_name.clone()))].into_iter().collect())
    }

    /// The choices that show. A node with none is an ending.
    pub(super) fn visible_choices(&self, state: &State) -> impl Iterator<Item = &Choice> {
        self.node(state.node).choices.iter().filter(|choice| state.flags.meet(&choice.requires))
    }

    pub(super) fn ways(&self, state: &State) -> Vec<Way<'_>> {
        let choices: Vec<_> = self.visible_choices(state).map(Way::Choice).collect();
        let node = self.node(state.node);
        match &node.sequel {
            _ if !choices.is_empty() => choices,
            Sequel::Link(link @ Link { chapter: Some(next), is_transition, .. }) => [Way::NextChapter(*next, link)]
                .into_iter()
                .chain((!is_transition).then_some(Way::ChapterAgain))
                .collect(),
            Sequel::SagaEnd => Vec::new(),
            _ if node.chapter == FIRST_CHAPTER => Vec::new(),
            _ => vec![Way::ChapterAgain, Way::SagaAgain],
        }
    }

    pub(super) fn take(&self, state: &mut State, way: Way) -> Result<Turn, StepError> {
        let (chapter, mut seed, exports, turn) = match way {
            Way::Choice(choice) => {
                let next = choice.next.ok_or(StepError::Locked)?;
                state.flags.apply(&choice.sets);
                self.enter(state, next);
                return Ok(Turn::Onward);
            }
            Way::NextChapter(next, link) => (next, state.flags.clone(), Some(&link.exports), Turn::Onward),
            Way::ChapterAgain => {
                let chapter = self.node(state.node).chapter;
                // In a later chapter the run is still underway, and must not look like one that has yet to begin.
                let turn = if chapter == FIRST_CHAPTER { Turn::Restarted } else { Turn::Onward };
                (chapter, Flags::clone(&state.seed), None, turn)
            }
            Way::SagaAgain => {
                (FIRST_CHAPTER, Flags::clone(&state.seed), Some(const { &BTreeSet::new() }), Turn::Restarted)
            }
        };
        seed.retain(|flag| flag == PLAYER_NAME || exports.is_none_or(|exports| exports.contains(&flag)));
        *state = self.seeded(self.chapter(chapter).start, seed);
        Ok(turn)
    }

    fn seeded(&self, node: NodeId, seed: Flags) -> State {
        let mut state = State { node, setting: None, flags: seed.clone(), seed: Arc::new(seed) };
        self.enter(&mut state, node);
        state
    }

    fn enter(&self, state: &mut State, id: NodeId) {
        let node = self.node(id);
        state.node = id;
        state.setting = node.scene.as_ref().map(|_| id).or(state.setting);
        if let Some(visited) = node.visited {
            state.flags.set(visited, FlagValue::Bool(true));
        }
    }
}

//! The story as a model to explore: the steps of play, and what of a state can still matter.

use std::collections::HashMap;
use std::slice::from_ref;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::book::{Book, Link, Node, NodeId, Sequel};
use super::flags::{Condition, Effect, FlagId, Flags, PLAYER_NAME, Test};
use super::state::{State, Way};
use crate::explore::{Model, Open, Packer, Position, Unpacker, flood};
use crate::scene::FlagValue;
use crate::table::Id;

/// If tested flags times links exceeds this, the liveness analysis is skipped and those flags are kept on every node.
const MOST_LIVENESS_WORK: usize = 20_000_000;

/// The tags of a packed flag that holds an integer or a text. The tags 0 and 1 are false and true.
const INTEGER: u64 = 2;
const TEXT: u64 = 3;

#[derive(Clone)]
pub(super) struct BookModel {
    book: Arc<Book>,
    tested: Arc<FxHashMap<FlagId, Tested>>,
    /// An empty seed that every state shares, since no step of the model starts a chapter again.
    no_seed: Arc<Flags>,
    /// Whether every test of the player's name passes, as it may for some name.
    has_any_name: bool,
}

/// A flag that some choice tests.
struct Tested {
    /// For each node, whether a test of the flag can still be reached. It is empty if that was not worked out.
    is_ahead: Vec<bool>,
    /// Integers are clamped to `least..=most`, since values beyond that range always pass and fail the same tests.
    least: i64,
    most: i64,
}

impl BookModel {
    pub fn new(book: Arc<Book>) -> Self {
        Self { tested: Arc::new(tested_flags(&book)), no_seed: Arc::default(), book, has_any_name: false }
    }
}

impl Model for BookModel {
    type State = State;

    fn start(&self) -> State {
        self.book.begin_at(self.book.chapters[0].start)
    }

    fn page(&self, state: &State) -> usize {
        state.node.index()
    }

    /// An ending that links to another chapter does not end the run.
    fn position(&self, state: &State) -> Position {
        let node = self.book.node(state.node);
        let passes =
            |test: &Condition| (self.has_any_name && test.flag == PLAYER_NAME) || state.flags.meet(from_ref(test));
        let visible = node.choices.iter().enumerate().filter(|(_, choice)| choice.requires.iter().all(passes));
        let visible: Vec<_> = visible.enumerate().collect();
        match node.sequel {
            Sequel::Link(Link { chapter: Some(_), .. }) => Position::Choosing(vec![Open { link: 0, option: 0 }]),
            _ if visible.is_empty() => Position::Ending,
            _ => {
                let open = visible.into_iter().filter(|(_, (_, choice))| choice.next.is_some());
                Position::Choosing(open.map(|(option, (link, _))| Open { link, option }).collect())
            }
        }
    }

    fn choose(&self, state: &mut State, open: Open) {
        let way = match self.book.node(state.node).choices.get(open.link) {
            Some(choice) => Way::Choice(choice),
            None => self.book.ways(state)[open.option],
        };
        // An option that is open is never refused.
        let _ = self.book.take(state, way);
    }

    fn widened(&self) -> Option<Self> {
        self.tested.contains_key(&PLAYER_NAME).then(|| Self { has_any_name: true, ..self.clone() })
    }

    fn forget(&self, state: &mut State) {
        let is_ahead = |tested: &Tested| tested.is_ahead.get(state.node.index()).is_none_or(|&is_ahead| is_ahead);
        state.flags.retain(|flag| self.tested.get(&flag).is_some_and(is_ahead));
        for (flag, value) in state.flags.iter_mut() {
            if let FlagValue::Integer(number) = value {
                *number = (*number).clamp(self.tested[&flag].least, self.tested[&flag].most);
            }
        }
    }

    fn pack(&self, state: &State, packer: &mut Packer) {
        packer.unsigned(state.node.0.into());
        let mut last = 0;
        for (flag, value) in state.flags.iter() {
            packer.rising(flag.0, &mut last);
            match value {
                FlagValue::Bool(truth) => packer.unsigned((*truth).into()),
                FlagValue::Integer(number) => {
                    packer.unsigned(INTEGER);
                    packer.signed(*number);
                }
                FlagValue::Text(text) => {
                    packer.unsigned(TEXT);
                    packer.text(text);
                }
            }
        }
    }

    fn unpack(&self, mut packed: Unpacker) -> State {
        let node = NodeId(packed.unsigned() as u32);
        let mut last = 0;
        let flag = || {
            let flag = (!packed.is_empty()).then(|| FlagId(packed.rising(&mut last)))?;
            let value = match packed.unsigned() {
                INTEGER => FlagValue::Integer(packed.signed()),
                TEXT => FlagValue::Text(packed.text()),
                truth => FlagValue::Bool(truth == 1),
            };
            Some((flag, value))
        };
        State { node, setting: None, flags: std::iter::from_fn(flag).collect(), seed: self.no_seed.clone() }
    }
}

/// Where a node's choices lead, or its link to the next chapter.
fn onward<'a>(book: &Book, node: &'a Node) -> impl Iterator<Item = NodeId> + use<'a> {
    let linked = node.next_chapter().map(|next| book.chapter(next).start);
    node.choices.iter().filter_map(|choice| choice.next).chain(linked)
}

fn tested_flags(book: &Book) -> FxHashMap<FlagId, Tested> {
    let mut tests: HashMap<FlagId, (Vec<usize>, Tested)> = HashMap::new();
    let mut ways_in = vec![Vec::new(); book.nodes.len()];
    for (index, node) in book.nodes.iter().enumerate() {
        for next in onward(book, node) {
            ways_in[next.index()].push(index);
        }
        for condition in node.choices.iter().flat_map(|choice| &choice.requires) {
            let untested = || (Vec::new(), Tested { is_ahead: Vec::new(), least: 0, most: 0 });
            let (nodes, tested) = tests.entry(condition.flag).or_insert_with(untested);
            nodes.push(index);
            if let Test::AtLeast(threshold) = condition.test {
                (tested.least, tested.most) =
                    (tested.least.min(threshold.saturating_sub(1)), tested.most.max(threshold));
            }
        }
    }
    // A number that can come back from beyond its thresholds must be kept exactly.
    for change in book.nodes.iter().flat_map(|node| &node.choices).flat_map(|choice| &choice.sets) {
        match (&change.effect, tests.get_mut(&change.flag)) {
            (Effect::Add(..=-1), Some((_, tested))) => tested.most = i64::MAX,
            (Effect::Add(1..), Some((_, tested))) => tested.least = i64::MIN,
            _ => {}
        }
    }
    let is_affordable = tests.len() * ways_in.iter().map(|ways| ways.len() + 1).sum::<usize>() <= MOST_LIVENESS_WORK;
    let finish = |(flag, (nodes, mut tested)): (FlagId, (Vec<usize>, Tested))| {
        if is_affordable {
            tested.is_ahead = flood(ways_in.len(), nodes, |node| ways_in[node].iter().copied());
        }
        (flag, tested)
    };
    tests.into_iter().map(finish).collect()
}

//! The graph of reachable states and the steps between them. It does not keep the states' contents.

use super::Components;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Choosing,
    Rolling,
    Ending,
    Death,
    /// No option is open.
    Stranded,
    /// The budget ran out before this state's steps were explored.
    Unexplored,
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(super) to: u32,
    pub(super) link: u32,
    /// The chance that random play takes this edge.
    pub chance: f64,
}

impl Edge {
    pub fn to(&self) -> usize {
        self.to as usize
    }

    /// The index of the option or outcome among its page's links.
    pub fn link(&self) -> usize {
        self.link as usize
    }
}

pub(super) struct Node {
    pub page: u32,
    /// The state from which this state was first reached.
    pub parent: u32,
    pub health: Option<i32>,
    pub kind: Kind,
    pub edges: std::ops::Range<u32>,
}

/// States are numbered breadth-first from state 0, so a lower number is never farther from the start.
pub(crate) struct Graph {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
    pub(super) complete: bool,
}

impl Graph {
    pub fn states(&self) -> std::ops::Range<usize> {
        0..self.nodes.len()
    }

    /// Whether every reachable state is here.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    /// The memory that the graph has reserved.
    pub fn reserved_bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>() + self.edges.capacity() * size_of::<Edge>()
    }

    pub fn page(&self, state: usize) -> usize {
        self.nodes[state].page as usize
    }

    pub fn kind(&self, state: usize) -> Kind {
        self.nodes[state].kind
    }

    pub fn health(&self, state: usize) -> Option<i32> {
        self.nodes[state].health
    }

    pub fn edges(&self, state: usize) -> &[Edge] {
        let range = &self.nodes[state].edges;
        &self.edges[range.start as usize..range.end as usize]
    }

    /// The links to take on a shortest way to `state`.
    pub fn links_to(&self, mut state: usize) -> Vec<usize> {
        let mut links = Vec::new();
        while state != 0 {
            let parent = self.nodes[state].parent as usize;
            links.extend(self.edges(parent).iter().find(|edge| edge.to() == state).map(Edge::link));
            state = parent;
        }
        links.reverse();
        links
    }

    pub fn components(&self) -> Components {
        Components::of(self.nodes.len(), |state| self.edges(state).iter().map(Edge::to))
    }

    /// Whether the states of a component form a cycle.
    pub fn is_loop(&self, component: &[u32]) -> bool {
        component.len() > 1 || self.edges(component[0] as usize).iter().any(|edge| edge.to == component[0])
    }
}

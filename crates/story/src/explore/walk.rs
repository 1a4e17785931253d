use super::graph::Node;
use super::packed::StateSet;
use super::{Edge, Effort, Graph, Kind, Model, Packer, Position, Progress, Route, Step};

/// The edges and packed bytes allowed per state of the budget. They bound stories with huge numbers of choices or items.
const EDGES_PER_STATE: usize = 4;
const BYTES_PER_STATE: usize = 64;
/// Keeps the numbers of states and edges within 32 bits.
const MOST_STATES: usize = 500_000_000;
const STATES_BETWEEN_REPORTS: usize = 1 << 15;

/// A [`Model`], with the type of its state hidden.
pub(crate) trait Walker {
    fn walk(&self, effort: Effort) -> Graph;

    /// The graph of the [widened](Model::widened) model, if there is one.
    fn walk_widely(&self, effort: Effort) -> Option<Graph>;

    /// The route that takes these links in turn, if one run can.
    fn route(&self, links: &[usize]) -> Option<Route>;
}

impl<M: Model> Walker for M {
    fn walk(&self, effort: Effort) -> Graph {
        let budget = effort.states.min(MOST_STATES);
        let node = |state: &M::State, parent: usize| Node {
            page: self.page(state) as u32,
            parent: parent as u32,
            health: self.health(state),
            kind: Kind::Unexplored,
            edges: 0..0,
        };
        let mut states = StateSet::default();
        let mut packer = Packer::default();
        let mut start = self.start();
        self.forget(&mut start);
        self.pack(&start, &mut packer);
        states.insert(&packer);
        let mut graph = Graph { nodes: vec![node(&start, 0)], edges: Vec::new(), complete: false };
        let mut current = 0;
        let mut packed_bytes = 0;
        while let Some(state) = &states.get(current).map(|packed| self.unpack(packed)) {
            if current % STATES_BETWEEN_REPORTS == 0 {
                (effort.progress)(Progress::Walking(states.len()));
            }
            let position = self.position(state);
            let (kind, branches): (_, Vec<_>) = match &position {
                Position::Ending => (Kind::Ending, Vec::new()),
                Position::Death => (Kind::Death, Vec::new()),
                Position::Choosing(open) if open.is_empty() => (Kind::Stranded, Vec::new()),
                Position::Choosing(open) => (Kind::Choosing, vec![1.0 / open.len() as f64; open.len()]),
                Position::Rolling => (Kind::Rolling, self.chances(state)),
            };
            let first_edge = graph.edges.len() as u32;
            for (branch, chance) in branches.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0) {
                let mut next = state.clone();
                let link = if let Position::Choosing(open) = &position {
                    self.choose(&mut next, open[branch]);
                    open[branch].link
                } else {
                    self.roll(&mut next, branch);
                    branch
                };
                self.forget(&mut next);
                packer.0.clear();
                self.pack(&next, &mut packer);
                packed_bytes += packer.0.len();
                let (to, is_new) = states.insert(&packer);
                if is_new {
                    graph.nodes.push(node(&next, current));
                }
                graph.edges.push(Edge { to: to as u32, link: link as u32, chance });
                if states.len() > budget
                    || graph.edges.len() / EDGES_PER_STATE > budget
                    || packed_bytes / BYTES_PER_STATE > budget
                    // Every buffer may double at the next step.
                    || states.reserved_bytes() + graph.reserved_bytes() > effort.memory / 3
                {
                    graph.nodes.truncate(graph.nodes.partition_point(|node| (node.parent as usize) < current).max(1));
                    return graph;
                }
            }
            graph.nodes[current].kind = kind;
            graph.nodes[current].edges = first_edge..graph.edges.len() as u32;
            current += 1;
        }
        Graph { complete: true, ..graph }
    }

    fn walk_widely(&self, effort: Effort) -> Option<Graph> {
        Some(self.widened()?.walk(effort))
    }

    fn route(&self, links: &[usize]) -> Option<Route> {
        let mut state = self.start();
        let mut route = Route::default();
        for &link in links {
            match self.position(&state) {
                Position::Choosing(open) => {
                    let open = open.into_iter().find(|open| open.link == link)?;
                    route.steps.push(Step::Choose(open.option));
                    self.choose(&mut state, open);
                }
                Position::Rolling => {
                    route.steps.push(Step::Roll);
                    route.faces.extend(self.faces(&state, link));
                    self.roll(&mut state, link);
                }
                Position::Ending | Position::Death => return None,
            }
        }
        Some(route)
    }
}

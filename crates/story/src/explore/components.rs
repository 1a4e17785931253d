//! Strongly connected components, by Tarjan's method without recursion.

const UNSEEN: u32 = u32::MAX;

/// The strongly connected components of a graph. A group comes after every group that it leads to, and within a group a
/// node tends to come after those that it leads to.
pub(crate) struct Components {
    members: Vec<u32>,
    starts: Vec<u32>,
    component_of: Vec<u32>,
}

impl Components {
    pub fn of<I: Iterator<Item = usize>>(nodes: usize, successors: impl Fn(usize) -> I) -> Self {
        let mut found = Self { members: Vec::with_capacity(nodes), starts: vec![0], component_of: vec![UNSEEN; nodes] };
        let mut lowest = vec![UNSEEN; nodes];
        let mut path = Vec::new();
        let mut finished = Vec::new();
        let mut entered = 0;
        for root in 0..nodes {
            let mut entering = Some(root).filter(|&root| lowest[root] == UNSEEN);
            loop {
                if let Some(node) = entering.take() {
                    lowest[node] = entered;
                    path.push((node, entered, finished.len(), successors(node)));
                    entered += 1;
                }
                let Some((node, number, first, rest)) = path.last_mut() else { break };
                let node = *node;
                let number = *number;
                let first = *first;
                match rest.next() {
                    Some(next) if lowest[next] == UNSEEN => entering = Some(next),
                    Some(next) if found.component_of[next] == UNSEEN => lowest[node] = lowest[node].min(lowest[next]),
                    Some(_) => {}
                    None => {
                        path.pop();
                        finished.push(node as u32);
                        if lowest[node] == number {
                            found.push(finished.drain(first..));
                        } else if let Some(&(parent, ..)) = path.last() {
                            lowest[parent] = lowest[parent].min(lowest[node]);
                        }
                    }
                }
            }
        }
        found
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[u32]> + ExactSizeIterator {
        self.starts.windows(2).map(|bounds| &self.members[bounds[0] as usize..bounds[1] as usize])
    }

    /// The position of the node's group in [`iter`](Self::iter). It never rises along an edge.
    pub fn rank(&self, node: usize) -> usize {
        self.component_of[node] as usize
    }

    fn push(&mut self, members: impl Iterator<Item = u32>) {
        for member in members {
            self.component_of[member as usize] = self.starts.len() as u32 - 1;
            self.members.push(member);
        }
        self.starts.push(self.members.len() as u32);
    }
}

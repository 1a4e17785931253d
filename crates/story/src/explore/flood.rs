/// Returns, for each node below `nodes`, whether `successors` lead to it from one of the `roots`.
pub(crate) fn flood<I: IntoIterator<Item = usize>>(
    nodes: usize,
    mut roots: Vec<usize>,
    successors: impl Fn(usize) -> I,
) -> Vec<bool> {
    let mut reached = vec![false; nodes];
    while let Some(node) = roots.pop() {
        if reached.get_mut(node).is_some_and(|reached| !std::mem::replace(reached, true)) {
            roots.extend(successors(node));
        }
    }
    reached
}

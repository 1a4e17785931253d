//! What follows from the whole story: its endings and its length.

use super::book::{Book, Node};
use super::passage::Writer;
use crate::Ending;
use crate::scene::{Block, Style};
use crate::text::title_case;

/// Returns the nodes that always end the story, with their text uncorrupted and as if no flags were set.
pub(super) fn endings(book: &Book) -> Vec<Ending> {
    let flags = book.begin_at(book.chapters[0].start).seed;
    let mut writer = Writer::new(book, &flags, Default::default());
    writer.unset = Some("…");
    let nodes = book.page_ids.iter().map(|(id, page_id)| (page_id, book.node(id)));
    nodes
        .filter(|(_, node)| node.choices.is_empty() && !node.is_transition())
        .map(|(page_id, node)| Ending {
            id: page_id.clone(),
            name: ending_name(node),
            prose: vec![Block::new(writer.write(&node.text, Style::default()).spans)],
            verdict: Some(node.verdict),
            picture: Vec::new(),
        })
        .collect()
}

/// Names an ending after its node: `ending_quiet_shore` and `e_quiet_shore` are both called `Quiet Shore`.
pub(super) fn ending_name(node: &Node) -> String {
    let name = node.name.replace('-', "_");
    let bare =
        ["ending_", "end_", "e_"].iter().find_map(|prefix| name.strip_prefix(prefix)).or(name.strip_suffix("_ending"));
    title_case(bare.filter(|bare| bare.contains(char::is_alphabetic)).unwrap_or(&name))
}

pub(super) fn words(book: &Book) -> usize {
    book.nodes.iter().map(|node| node.text.split_whitespace().count()).sum()
}

/// Estimates about 100 words a minute, in steps of five minutes. Reordering the arithmetic changes how ties round.
pub(super) fn reading_time(words: usize) -> String {
    let steps = (words as f64 / 130.0 * 1.3 / 5.0).round_ties_even();
    format!("~{} min", 5.0 * steps.max(1.0))
}

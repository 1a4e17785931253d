//! Finds the game's JSON within a chat model's whole answer.

use std::ops::Range;

const FENCE: &str = "```";

/// Finds the fenced block that holds the story. The answer may also quote parts of the game, so the longest one wins.
pub(crate) fn story_block(text: &str, story_keys: &[&str]) -> Option<Range<usize>> {
    fenced_blocks(text)
        .into_iter()
        .filter(|block| super::mentions_story(&text[block.clone()], story_keys))
        .max_by_key(Range::len)
}

/// Whether `key` is followed by an object. This does not parse the text, so that a broken game is still found and its
/// fault reported. It must be an object because an answer's planning block has `"pages": "1-25"`.
pub(super) fn opens_object(text: &str, key: &str) -> bool {
    text.match_indices(key).any(|(at, _)| {
        let starts_word = !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let after = text[at + key.len()..].trim_start_matches(['"', '\'', '”']).trim_start();
        starts_word && after.strip_prefix(':').is_some_and(|value| value.trim_start().starts_with('{'))
    })
}

fn fenced_blocks(text: &str) -> Vec<Range<usize>> {
    let mut blocks = Vec::new();
    let mut open = None;
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        match open {
            None if line.trim_start().starts_with(FENCE) => open = Some(offset + line.len()),
            Some(start) if line.trim_end().ends_with(FENCE) => {
                blocks.push(start..offset + line.trim_end().trim_end_matches('`').len());
                open = None;
            }
            _ => {}
        }
        offset += line.len();
    }
    // An answer that was cut off never closes its fence.
    blocks.extend(open.map(|start| start..text.len()));
    blocks
}

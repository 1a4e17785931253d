//! Finds the game's JSON within a chat model's whole answer.

use std::ops::Range;

const FENCE: &str = "```";

/// Returns the answer's fenced blocks. If it has none, or its story is outside them, returns the blocks that have their
/// braces in the margin.
pub(crate) fn blocks(text: &str, story_keys: &[&str]) -> Vec<Range<usize>> {
    let fenced = fenced_blocks(text);
    let has_a_story = |text: &str| super::mentions_story(text, story_keys);
    let is_outside = has_a_story(text) && !fenced.iter().any(|block| has_a_story(&text[block.clone()]));
    if fenced.is_empty() || is_outside { braced_blocks(text) } else { fenced }
}

/// The block that has most of the story.
pub(super) fn story_block(text: &str, blocks: &[Range<usize>], story_keys: &[&str]) -> Option<Range<usize>> {
    let has_a_story = |block: &Range<usize>| super::mentions_story(&text[block.clone()], story_keys);
    blocks.iter().filter(|block| has_a_story(block)).cloned().max_by_key(Range::len)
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

/// Finds the blocks that have no fences. One ends only where the chat's own words follow, since JSON with no
/// indentation has many braces in the margin.
fn braced_blocks(text: &str) -> Vec<Range<usize>> {
    let mut blocks = Vec::new();
    let mut open = None;
    let mut last_brace = None;
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let is_prose =
            !line.trim().is_empty() && !line.starts_with([' ', '\t', '"', '\'', '{', '}', '[', ']', ',', '/']);
        let has_a_value =
            line.split_once(':').is_some_and(|(_, value)| value.trim_start().starts_with(['"', '{', '[']));
        if let Some((start, end)) = open.zip(last_brace).filter(|_| is_prose && !has_a_value) {
            blocks.push(start..end);
            open = None;
        }
        open = open.or(line.starts_with('{').then_some(offset));
        if !line.trim().is_empty() {
            let is_closing = line.starts_with(['{', '}']) && line.trim_end().ends_with('}');
            last_brace = is_closing.then_some(offset + line.trim_end().len());
        }
        offset += line.len();
    }
    blocks.extend(open.map(|start| start..text.len()));
    blocks
}

//! A story's prose as a voice or a recording says it.

use std::ops::Range;

use dm_story::scene::Block;

use crate::base::Locale;

/// Whole passages, a line for each, with no markup and with what the story hides left out.
pub fn passages<'a>(locale: Locale, prose: impl IntoIterator<Item = &'a Block>) -> String {
    let passage = |block: &Block| {
        let mut block = block.clone();
        block.spans.retain(|span| !span.style.repeats_outcome);
        let label = block.label.map(|label| format!("{}: ", locale.translate(label)));
        label.unwrap_or_default() + &veiled(&block)
    };
    without_markup(&prose.into_iter().map(passage).collect::<Vec<_>>().join("\n"))
}

/// A block's text, with a pause in place of each run that the story hides.
pub fn veiled(block: &Block) -> String {
    veil(&block.text(), 0, &Vec::from_iter(block.hidden()))
}

/// Like [`veiled`], for a part of a block's text that begins at character `start`. The `hidden` runs must be in order.
pub fn veil(text: &str, start: usize, hidden: &[Range<usize>]) -> String {
    let said = |(at, character)| match hidden.get(hidden.partition_point(|run| run.end <= at)) {
        Some(run) if run.contains(&at) => (at == run.start).then_some('…'),
        _ => Some(character),
    };
    (start..).zip(text.chars()).filter_map(said).collect()
}

/// Leaves out what a voice would name sign by sign: tags, Markdown's marks, rules and emoji.
pub fn without_markup(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        let tag = tag_length(rest);
        let means_about = character == '~' && rest[1..].trim_start().starts_with(|c: char| c.is_ascii_digit());
        kept.push(if tag.is_some() || (is_ornament(character) && !means_about) { ' ' } else { character });
        rest = &rest[tag.unwrap_or(character.len_utf8())..];
    }
    let tidy = |line: &str| {
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ").replace('\u{ad}', "");
        [".", ","].iter().fold(line, |line, stop| line.replace(&format!(" {stop} "), &format!("{stop} ")))
    };
    let is_a_rule = |line: &String| line.chars().all(|c| "-=+ ".contains(c));
    kept.replace('*', "").lines().map(tidy).filter(|line| !is_a_rule(line)).collect::<Vec<_>>().join("\n")
}

/// The length of an ending's tag, or of one of HTML's, at the start of the text.
fn tag_length(text: &str) -> Option<usize> {
    const LONGEST: usize = 120;
    let close = match text.strip_prefix("</").or_else(|| text.strip_prefix('<')) {
        Some(name) if name.starts_with(|c: char| c.is_ascii_lowercase()) => '>',
        _ if text.get(.."[ending".len())?.eq_ignore_ascii_case("[ending") => ']',
        _ => return None,
    };
    Some(text[..text.floor_char_boundary(LONGEST)].find(close)? + 1)
}

fn is_ornament(character: char) -> bool {
    "_#~`|^[]{}<>\u{fe0f}\u{200d}\u{20e3}".contains(character)
        || matches!(character, '\u{2190}'..='\u{21ff}' | '\u{2300}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_prose_is_left() {
        let text = "## The **old** <i>door</i>, shut. 🔒\n═══\n---\n[ENDING: Home] A sign says [KEEP OUT] at 2 − 1.";
        assert_eq!(super::without_markup(text), "The old door, shut.\nA sign says KEEP OUT at 2 − 1.");
    }
}

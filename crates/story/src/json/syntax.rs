//! Parses lenient JSON, and finds every slip in a text that does not parse.

use super::chat_answer;
use super::joining::{self, Part};
use super::slip::{self, Edit, Slip};
use super::tree::{Refusal, Tree};
use crate::limits::NESTING;

/// Each slip costs a pass over the text, so the search for more stops after this many bytes in all.
const MOST_SEARCHED_BYTES: usize = 24 << 20;

/// Parses `text`, or else the blocks in it that hold a story. If several blocks do, they are returned as parts.
pub(super) fn parse<'a>(text: &'a str, story_keys: &[&str]) -> Result<(Tree<'a>, Vec<Part>), Slip> {
    let mut tree = Tree::new(text);
    let Err(refusal) = tree.parse(0..text.len()) else { return Ok((tree, Vec::new())) };
    let blocks = chat_answer::blocks(text, story_keys);
    let Some(main) = chat_answer::story_block(text, &blocks, story_keys) else {
        return Err(explain(refusal, text, story_keys));
    };
    if let Err(refusal) = tree.parse(main.clone()) {
        return Err(shifted(explain(refusal, &text[main.clone()], story_keys), |at| main.start + at));
    }
    let parts = joining::join(&mut tree, text, blocks, &main, story_keys);
    Ok((tree, parts))
}

/// Mends one slip after another to find the next. Gives at most `most` of them, and the text as it then is.
pub(crate) fn slips(text: &str, story_keys: &[&str], most: usize) -> (Vec<Slip>, String) {
    let mut slips = Vec::<Slip>::new();
    let mut edits = Vec::<Edit>::new();
    let mut mended = text.to_owned();
    while slips.len() < most.min(MOST_SEARCHED_BYTES / (text.len() + 1) + 1)
        && let Err(slip) = parse(&mended, story_keys)
    {
        let edit = slip.edit.clone();
        slips.push(shifted(slip, |at| edits.iter().rev().fold(at, before)));
        let Some(edit) = edit else { break };
        mended.replace_range(edit.range.clone(), &edit.text);
        edits.push(edit);
    }
    (slips, mended)
}

/// Where an offset was before an edit.
fn before(offset: usize, Edit { range, text }: &Edit) -> usize {
    if offset <= range.start { offset } else { offset.saturating_sub(range.start + text.len()) + range.end }
}

fn shifted(slip: Slip, shift: impl Fn(usize) -> usize) -> Slip {
    let edit = slip.edit.map(|edit| Edit { range: shift(edit.range.start)..shift(edit.range.end), ..edit });
    Slip { offset: shift(slip.offset), edit, ..slip }
}

fn explain(refusal: Refusal, text: &str, story_keys: &[&str]) -> Slip {
    match refusal {
        Refusal::Empty => Slip::new(0, "the file is empty", "Put the game in it."),
        _ if text.starts_with("{\\rtf") => {
            let cause = "this is a rich text (RTF) document; save it again as plain text";
            Slip::new(0, cause, "In TextEdit, choose Make Plain Text first.")
        }
        Refusal::TooDeep(offset) => {
            let cause = format!("lists and objects are nested more than {NESTING} deep, which is the limit");
            Slip::new(offset, cause, "Look above for closing brackets that are missing.")
        }
        Refusal::Malformed => slip::find(text, story_keys),
    }
}

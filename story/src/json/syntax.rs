//! Parses lenient JSON, and finds every slip in a text that does not parse.

use std::ops::Range;

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{CollectOptions, ParseOptions};

use super::chat_answer;
use super::slip::{self, Edit, Slip};
use crate::limits::NESTING;

/// Each slip costs a pass over the text, so the search for more stops after this many bytes in all.
const MOST_SEARCHED_BYTES: usize = 24 << 20;

/// Parses `text`, or else the fenced block in it that holds a story. Also gives the offset at which the JSON starts.
pub(super) fn parse<'a>(text: &'a str, story_keys: &[&str]) -> Result<(Value<'a>, usize), Slip> {
    let parse_part = |range: Range<usize>| {
        let root = parse_whole(&text[range.clone()], story_keys).map_err(|slip| shifted(slip, |at| range.start + at));
        Ok((root?, range.start))
    };
    parse_part(0..text.len()).or_else(|slip| chat_answer::story_block(text, story_keys).map_or(Err(slip), parse_part))
}

/// Mends one slip after another to find the next. Gives at most `most` of them, and the text as it then is.
pub(crate) fn slips(text: &str, story_keys: &[&str], most: usize) -> (Vec<Slip>, String) {
    let (mut slips, mut edits, mut mended) = (Vec::<Slip>::new(), Vec::<Edit>::new(), text.to_owned());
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

fn parse_whole<'a>(text: &'a str, story_keys: &[&str]) -> Result<Value<'a>, Slip> {
    // With commas optional, a stray quote in prose would be misread in silence.
    let options =
        ParseOptions { allow_missing_commas: false, allow_non_finite_numbers: false, ..ParseOptions::default() };
    let root = match jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options) {
        Ok(parsed) => parsed.value.ok_or_else(|| Slip::new(0, "the file is empty", "Put the game in it."))?,
        Err(_) if text.starts_with("{\\rtf") => {
            let cause = "this is a rich text (RTF) document; save it again as plain text";
            return Err(Slip::new(0, cause, "In TextEdit, choose Make Plain Text first."));
        }
        Err(error) if matches!(error.kind(), ParseErrorKind::NestingDepthExceeded) => {
            return Err(nesting_refusal(error.range().start));
        }
        Err(_) => return Err(slip::find(text, story_keys)),
    };
    too_deep(&root, 1).map_or(Ok(()), |offset| Err(nesting_refusal(offset)))?;
    Ok(root)
}

fn too_deep(value: &Value, depth: usize) -> Option<usize> {
    match value {
        Value::Object(_) | Value::Array(_) if depth > NESTING => Some(value.start()),
        Value::Object(object) => object.properties.iter().find_map(|entry| too_deep(&entry.value, depth + 1)),
        Value::Array(array) => array.elements.iter().find_map(|element| too_deep(element, depth + 1)),
        _ => None,
    }
}

fn nesting_refusal(offset: usize) -> Slip {
    let cause = format!("lists and objects are nested more than {NESTING} deep, which is the limit");
    Slip::new(offset, cause, "Look above for closing brackets that are missing.")
}

//! Parses lenient JSON, and words its errors for people who do not program.

use jsonc_parser::ast::Value;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, ParseStringErrorKind};

use crate::limits::NESTING;

pub(super) struct SyntaxError {
    pub offset: usize,
    pub cause: String,
}

pub(super) fn parse(text: &str) -> Result<Value<'_>, SyntaxError> {
    // With commas optional, a stray quote in prose would be misread in silence.
    let options =
        ParseOptions { allow_missing_commas: false, allow_non_finite_numbers: false, ..ParseOptions::default() };
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options);
    let root = parsed.map_err(|error| explain(text, &error))?.value;
    let root = root.ok_or_else(|| SyntaxError { offset: 0, cause: "the file is empty".into() })?;
    match too_deep(&root, 1) {
        Some(offset) => Err(SyntaxError { offset, cause: nesting_refusal() }),
        None => Ok(root),
    }
}

fn too_deep(value: &Value, depth: usize) -> Option<usize> {
    match value {
        Value::Object(_) | Value::Array(_) if depth > NESTING => Some(value.start()),
        Value::Object(object) => object.properties.iter().find_map(|entry| too_deep(&entry.value, depth + 1)),
        Value::Array(array) => array.elements.iter().find_map(|element| too_deep(element, depth + 1)),
        _ => None,
    }
}

fn nesting_refusal() -> String {
    format!("lists and objects are nested more than {NESTING} deep, which is the limit")
}

fn explain(text: &str, error: &ParseError) -> SyntaxError {
    let offset = text.floor_char_boundary(error.range().start);
    let at_the_end = text.get(error.range().end..).is_none_or(|rest| rest.trim().is_empty());
    let unfinished = matches!(
        error.kind(),
        ParseErrorKind::UnterminatedArray
            | ParseErrorKind::UnterminatedObject
            | ParseErrorKind::String(ParseStringErrorKind::UnterminatedStringLiteral)
    ) || (at_the_end && text.trim_start().starts_with('{') && !text.trim_end().ends_with('}'));
    let (offset, cause) = if text.starts_with("{\\rtf") {
        (0, "this is a rich text (RTF) document; save it again as plain text".into())
    } else if matches!(error.kind(), ParseErrorKind::NestingDepthExceeded) {
        (offset, nesting_refusal())
    } else if text[offset..].starts_with(['“', '”', '‘', '’', '„']) {
        (offset, "a curly quote stands where JSON needs a straight one (\")".into())
    } else if unfinished {
        (text.trim_end().len(), "the file is cut off, or a closing quote or bracket is missing".into())
    } else {
        (offset, format!("this is not valid JSON: {}", error.kind().to_string().to_lowercase()))
    };
    SyntaxError { offset, cause }
}

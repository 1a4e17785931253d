//! Parses the one-line rules. Components give their effects in the same syntax as files do.

use super::formula::{Amount, Comparison, Effect, Gate, Points, Test};
use super::game::{Names, QualityId};
use crate::Place;

pub(super) enum Misread<'a> {
    Form,
    UnknownQuality(&'a str),
}

pub(super) fn is_id_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-')
}

/// The runs of letters that could be ids.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_id_letter(letter)).filter(|word| !word.is_empty())
}

/// The qualities whose ids stand anywhere in a text.
pub(super) fn qualities_in(text: &str, names: &Names) -> impl Iterator<Item = QualityId> {
    words(text).filter_map(|word| names.qualities.get(word).copied())
}

/// Parses a requirement such as `coins >= 3`.
pub(super) fn gate<'a>(text: &'a str, place: Place, names: &Names) -> Result<Gate, Misread<'a>> {
    const SIGNS: [(&str, Comparison, i32); 6] = [
        (">=", Comparison::AtLeast, 0),
        ("<=", Comparison::AtMost, 0),
        ("==", Comparison::Exactly, 0),
        ("!=", Comparison::Not, 0),
        (">", Comparison::AtLeast, 1),
        ("<", Comparison::AtMost, -1),
    ];
    let split = |(sign, comparison, shift)| Some((text.split_once(sign)?, comparison, shift));
    let ((id, level), comparison, shift) = SIGNS.into_iter().find_map(split).ok_or(Misread::Form)?;
    let level = number(level)?.saturating_add(shift);
    Ok(Gate { quality: quality(id, names)?, comparison, level, place })
}

/// Parses an effect such as `coins +1`, `coins -1..3` or `gloom = 1`.
pub(super) fn effect<'a>(text: &'a str, names: &Names) -> Result<Effect, Misread<'a>> {
    let (id, amount) = match text.split_once('=') {
        Some((id, level)) => (id, Amount::Set(number(level)?)),
        None => {
            let (id, change) = text.trim().split_once(' ').ok_or(Misread::Form)?;
            let mut letters = change.trim().chars();
            match letters.next() {
                Some('+') => (id, Amount::Gain(points(letters.as_str())?)),
                Some('-' | '−') => (id, Amount::Lose(points(letters.as_str())?)),
                _ => return Err(Misread::Form),
            }
        }
    };
    Ok(Effect { quality: quality(id, names)?, amount })
}

/// Parses a challenge such as `broad nerve 2`, `narrow nerve 2` or `luck 60`.
pub(super) fn test<'a>(text: &'a str, names: &Names) -> Result<Test, Misread<'a>> {
    let unsigned = |text| number(text).and_then(|number| if number < 0 { Err(Misread::Form) } else { Ok(number) });
    match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["broad", id, difficulty] => {
            Ok(Test::Broad { difficulty: unsigned(difficulty)?, quality: quality(id, names)? })
        }
        ["narrow", id, difficulty] => {
            Ok(Test::Narrow { difficulty: unsigned(difficulty)?, quality: quality(id, names)? })
        }
        ["luck", percent] => Ok(Test::Luck { percent: unsigned(percent.trim_end_matches('%'))? }),
        _ => Err(Misread::Form),
    }
}

fn quality<'a>(id: &'a str, names: &Names) -> Result<QualityId, Misread<'a>> {
    let id = id.trim();
    let is_id = !id.is_empty() && id.chars().all(is_id_letter);
    names.qualities.get(id).copied().ok_or(if is_id { Misread::UnknownQuality(id) } else { Misread::Form })
}

fn points<'a>(text: &str) -> Result<Points, Misread<'a>> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (u32::try_from(number(least)?), u32::try_from(number(most)?)) {
        (Ok(least), Ok(most)) if least <= most => Ok(Points { least, most }),
        _ => Err(Misread::Form),
    }
}

/// Parses a whole number, saturated to the range of `i32`.
fn number<'a>(text: &str) -> Result<i32, Misread<'a>> {
    let number = text.trim().parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    number.map(|number| number as i32).ok_or(Misread::Form)
}

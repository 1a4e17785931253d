//! Splits a text field into words and the marks between braces.

use super::settings::{Clearing, Damage, Mode};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark<'a> {
    Words,
    /// `{name}`, `{pause}` or a bare `{corrupt}`. A flag called `pause` or `corrupt` takes precedence.
    Name(&'a str),
    /// `{name?`
    If(&'a str),
    /// `{corrupt:…}`
    Corrupt(Tag),
    /// `{/corrupt}`
    EndCorrupt,
    /// A `{` that begins no mark.
    Open,
    Bar,
    Close,
}

/// An opening corrupt tag.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Tag {
    pub damage: Damage,
    pub flaw: Option<Flaw>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    /// The parameters are valid, but their order or form is wrong, so the tag is shown as written.
    Misspelt,
    /// A parameter is unknown or out of range, and is passed over.
    BadParameter,
}

/// A mark, and the text that spells it.
pub(super) type Token<'a> = (Mark<'a>, &'a str);

pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let (mark, length) = match text.chars().next()? {
            '{' => braced(text).unwrap_or((Mark::Open, 1)),
            '|' => (Mark::Bar, 1),
            '}' => (Mark::Close, 1),
            _ => (Mark::Words, text.find(['{', '|', '}']).unwrap_or(text.len())),
        };
        let spelling;
        (spelling, text) = text.split_at(length);
        Some((mark, spelling))
    })
}

/// The mark at the start of `text`, and its length.
fn braced(text: &str) -> Option<(Mark<'_>, usize)> {
    const END: &str = "{/corrupt}";
    if text.starts_with(END) {
        return Some((Mark::EndCorrupt, END.len()));
    }
    let name_end = 1 + text[1..].find(|c: char| !c.is_alphanumeric() && c != '_').filter(|&length| length > 0)?;
    let name = &text[1..name_end];
    let rest = &text[name_end..];
    match rest.chars().next()? {
        '}' => Some((Mark::Name(name), name_end + 1)),
        '?' => Some((Mark::If(name), name_end + 1)),
        ':' if name == "corrupt" => {
            let end = rest.find(['{', '}']).filter(|&end| rest[end..].starts_with('}'))?;
            Some((Mark::Corrupt(Tag::parse(&rest[1..end])), name_end + end + 1))
        }
        _ => None,
    }
}

impl Tag {
    fn parse(parameters: &str) -> Self {
        let mut damage = Damage::default();
        let mut ranks = Vec::new();
        let mut is_misspelt = false;
        let mut is_bad = false;
        for parameter in parameters.split(':') {
            let is_decimal = parameter.chars().all(|c| c.is_ascii_digit() || c == '.');
            if let Some(intensity) = parameter.parse::<f64>().ok().filter(|number| number.is_finite()) {
                damage.intensity = Some(intensity.clamp(0.0, 1.0));
                is_bad |= !(0.0..=1.0).contains(&intensity);
                is_misspelt |= !is_decimal || parameter.ends_with('.');
                ranks.push(0);
            } else if let Some(mode) = Mode::named(parameter) {
                damage.mode = Some(mode);
                ranks.push(1);
            } else if let Some(clearing) = Clearing::named(parameter) {
                damage.clearing = Some(clearing);
                ranks.push(2);
            } else {
                is_bad = true;
            }
        }
        is_misspelt |= !ranks.is_sorted_by(|a, b| a < b);
        Self { damage, flaw: if is_bad { Some(Flaw::BadParameter) } else { is_misspelt.then_some(Flaw::Misspelt) } }
    }
}

/// What is wrong with the corrupt spans of a field, in words for its author.
pub(super) fn span_faults(text: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let mut is_open = false;
    for (mark, spelling) in tokens(text) {
        match mark {
            Mark::Name("corrupt") | Mark::Corrupt(_) if std::mem::replace(&mut is_open, true) => {
                faults.push(format!("{spelling} stands inside another corrupt span"));
            }
            Mark::Corrupt(Tag { flaw: Some(Flaw::BadParameter), .. }) => faults.push(format!(
                "{spelling} may hold only an intensity from 0 to 1, consistent or random, and decay or cascade"
            )),
            Mark::EndCorrupt if !std::mem::take(&mut is_open) => faults.push(format!("{spelling} closes nothing")),
            _ => {}
        }
    }
    faults.extend(is_open.then(|| "a corrupt span is never closed with {/corrupt}".to_owned()));
    faults
}

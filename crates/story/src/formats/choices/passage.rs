//! Turns a text field into a passage: variables, then conditionals, then corrupt spans and pauses, then Markdown.

use std::borrow::Cow;
use std::ops::Range;

use super::book::Book;
use super::flags::Flags;
use super::markup::{Flaw, Mark, Tag, Token, tokens};
use super::settings::{Clearing, CorruptionSettings, Damage, Mode};
use crate::scene::{Animation, Block, Corruption, FlagValue, Resolve, Style};
use crate::text::{Html, Styled};

/// The most bytes of flag values that one scene may substitute, since a long value can be named any number of times.
const MOST_SUBSTITUTED: usize = 1 << 20;

/// Writes the passages of one scene.
pub(super) struct Writer<'a> {
    book: &'a Book,
    flags: &'a Flags,
    /// The node's default corruption settings.
    damage: Damage,
    /// The text to show for a variable that is not set. `None` shows its `{name}` as written.
    pub unset: Option<&'static str>,
    allowance: usize,
}

/// A span whose closing tag is still to come.
struct OpenSpan {
    tag: Tag,
    /// The byte offset at which the span starts.
    start: usize,
}

impl<'a> Writer<'a> {
    pub fn new(book: &'a Book, flags: &'a Flags, damage: Damage) -> Self {
        Self { book, flags, damage, unset: None, allowance: MOST_SUBSTITUTED }
    }

    pub fn write(&mut self, field: &str, style: Style) -> Block {
        let mut text = String::new();
        let mut values = Vec::new();
        let mut pauses = Vec::new();
        let mut damaged = Vec::new();
        let mut open: Option<OpenSpan> = None;
        for (mark, spelling) in self.choose_branches(field) {
            let start = text.len();
            let shown = match mark {
                Mark::Name(name) if self.value(name).is_some() => {
                    let value = self.substitute(name);
                    values.push(start..start + value.len());
                    value
                }
                Mark::Name("pause") if open.as_ref().is_none_or(OpenSpan::is_literal) => {
                    pauses.push(start);
                    continue;
                }
                Mark::Name("corrupt") => {
                    open.get_or_insert(OpenSpan { tag: Tag::default(), start });
                    continue;
                }
                Mark::Corrupt(tag) => {
                    if !open.get_or_insert(OpenSpan { tag, start }).is_literal() {
                        continue;
                    }
                    spelling.into()
                }
                Mark::EndCorrupt => match open.take() {
                    Some(span) if span.is_literal() => spelling.into(),
                    Some(span) => {
                        damaged.push((span.start..start, span.tag.damage));
                        continue;
                    }
                    None => continue,
                },
                Mark::Name(_) => self.unset.unwrap_or(spelling).into(),
                _ => spelling.into(),
            };
            text.push_str(&shown);
        }

        let styled = Styled::read(&text, &values, Html::Meant);
        let mut positions = Positions::of(&styled);
        let pauses = pauses.into_iter().map(|offset| positions.at(offset)).collect();
        let mut positions = Positions::of(&styled);
        let corrupt = |(index, (range, damage)): (usize, (Range<usize>, Damage))| {
            let words = &styled.text[styled.offset(range.start)..styled.offset(range.end)];
            self.corrupt(words, positions.at(range.start), index, damage)
        };
        let corruptions = damaged.into_iter().enumerate().filter_map(corrupt).collect();
        Block { pauses, corruptions, ..Block::new(styled.spans(style)) }
    }

    /// Replaces each conditional with one of its branches. One that holds another, a stray brace or an unset variable
    /// is not a conditional.
    fn choose_branches<'t>(&self, field: &'t str) -> Vec<Token<'t>> {
        let mut kept: Vec<Token> = Vec::new();
        let mut pending = None;
        for token in tokens(field) {
            match (token.0, pending) {
                (Mark::If(name), _) => pending = Some((name, kept.len())),
                (Mark::Close, Some((name, start))) => {
                    let inside = kept.split_off(start);
                    let mut branches = inside[1..].splitn(2, |&(mark, _)| mark == Mark::Bar);
                    kept.extend(branches.nth(usize::from(!self.is_true(name))).unwrap_or_default());
                    pending = None;
                    continue;
                }
                (Mark::Name("pause" | "corrupt"), _) => {}
                (Mark::Name(name), _) if self.value(name).is_some() || self.unset.is_some() => {}
                (Mark::Name(_) | Mark::Open, _) => pending = None,
                _ => {}
            }
            kept.push(token);
        }
        kept
    }

    fn value(&self, name: &str) -> Option<&'a FlagValue> {
        self.flags.get(self.book.flags.find(name)?)
    }

    fn is_true(&self, name: &str) -> bool {
        self.value(name).is_some_and(|value| match value {
            FlagValue::Bool(truth) => *truth,
            FlagValue::Integer(number) => *number != 0,
            FlagValue::Text(text) => !text.is_empty(),
        })
    }

    fn substitute(&mut self, name: &str) -> Cow<'a, str> {
        match self.value(name) {
            Some(FlagValue::Bool(truth)) => truth.to_string().into(),
            Some(FlagValue::Integer(number)) => number.to_string().into(),
            Some(FlagValue::Text(text)) => {
                let allowed = &text[..text.floor_char_boundary(self.allowance)];
                self.allowance -= allowed.len();
                allowed.into()
            }
            None => "".into(),
        }
    }

    fn corrupt(&self, text: &str, start: usize, index: usize, own: Damage) -> Option<Corruption> {
        let settings = &self.book.settings.corruption;
        let intensity = own.intensity.or(self.damage.intensity).unwrap_or(settings.intensity) * settings.multiplier;
        let clearing = own.clearing.or(self.damage.clearing);
        // Corruption that clears is only visible while it animates, so without animation there is none.
        if clearing.is_some() && !settings.is_animated {
            return None;
        }
        let mut corruption = Corruption::new(text, start, index, intensity, &settings.glyphs)?;
        corruption.is_random = own.mode.or(self.damage.mode).unwrap_or(settings.mode) == Mode::Random;
        corruption.animation = settings.is_animated.then(|| animation(settings, clearing));
        Some(corruption)
    }
}

/// Turns rising byte offsets in a text that has marks into counts of the characters that are shown before them.
struct Positions<'a> {
    styled: &'a Styled,
    counted_bytes: usize,
    characters: usize,
}

impl<'a> Positions<'a> {
    fn of(styled: &'a Styled) -> Self {
        Self { styled, counted_bytes: 0, characters: 0 }
    }

    fn at(&mut self, offset: usize) -> usize {
        let end = self.styled.offset(offset);
        self.characters += self.styled.text[self.counted_bytes..end].chars().count();
        self.counted_bytes = end;
        self.characters
    }
}

impl OpenSpan {
    fn is_literal(&self) -> bool {
        self.tag.flaw == Some(Flaw::Misspelt)
    }
}

fn animation(settings: &CorruptionSettings, clearing: Option<Clearing>) -> Animation {
    let &CorruptionSettings { scramble_frames, scramble_frame_ms, .. } = settings;
    let resolve = clearing.map(|clearing| match clearing {
        Clearing::Decay => Resolve::Decay {
            frames: settings.resolve_frames.unwrap_or(scramble_frames),
            frame_ms: settings.resolve_frame_ms.unwrap_or(scramble_frame_ms),
        },
        Clearing::Cascade => Resolve::Cascade { stagger_ms: settings.cascade_stagger_ms.unwrap_or(scramble_frame_ms) },
    });
    Animation { scramble_frames, scramble_frame_ms, resolve }
}

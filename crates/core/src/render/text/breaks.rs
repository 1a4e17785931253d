//! Corrects where the shaper would let a line break, and draws the hyphen of a word that is broken.

use cosmic_text::{LayoutLine, ShapeGlyph, ShapeLine, ShapeWord};
use unicode_script::{Script, UnicodeScript};

use crate::base::Language;

pub const SOFT_HYPHEN: char = '\u{ad}';

/// A line breaks only between the shaper's words, so this splits some and joins others.
pub fn regroup_words(shape: &mut ShapeLine, text: &str, language: &Language, word_breaks: fn(&str) -> Vec<usize>) {
    if shape.rtl || text.is_ascii() {
        return;
    }
    let extra = if text.contains(has_no_spaces_between_words) { word_breaks(text) } else { Vec::new() };
    for span in shape.spans.iter_mut().filter(|span| span.level.is_ltr()) {
        let mut words: Vec<ShapeWord> = Vec::new();
        for word in std::mem::take(&mut span.words).into_iter().flat_map(|word| split(word, &extra)) {
            let is_bound =
                word.glyphs.first().is_some_and(|glyph| must_not_break(text.split_at(glyph.start), language));
            match words.last_mut().filter(|_| is_bound) {
                Some(last) => {
                    last.blank &= word.blank;
                    last.glyphs.extend(word.glyphs);
                }
                None => words.push(word),
            }
        }
        span.words = words;
    }
}

fn split(word: ShapeWord, breaks: &[usize]) -> Vec<ShapeWord> {
    if breaks.is_empty() {
        return vec![word];
    }
    let stay_together = |a: &ShapeGlyph, b: &ShapeGlyph| a.start == b.start || breaks.binary_search(&b.start).is_err();
    word.glyphs.chunk_by(stay_together).map(|glyphs| ShapeWord { blank: word.blank, glyphs: glyphs.to_vec() }).collect()
}

/// Korean breaks at its spaces and not between syllables. French has spaces inside its quotation marks.
fn must_not_break((before, after): (&str, &str), language: &Language) -> bool {
    let is_hangul = |c: char| !c.is_ascii() && c.script() == Script::Hangul;
    let is_quoted = || {
        before.strip_suffix(' ').unwrap_or(before).ends_with('«')
            || after.strip_prefix(' ').unwrap_or(after).starts_with('»')
    };
    (after.starts_with(is_hangul) && before.ends_with(char::is_alphanumeric))
        || (language.code() == "fr" && is_quoted())
}

/// Chinese and Japanese have none either, but may break inside a word.
fn has_no_spaces_between_words(character: char) -> bool {
    !character.is_ascii() && matches!(character.script(), Script::Thai | Script::Lao | Script::Khmer | Script::Myanmar)
}

/// Turns the soft hyphen at the end of any line but the last into this glyph.
pub fn show_hyphens(lines: &mut [LayoutLine], text: &str, hyphen: &ShapeGlyph) {
    for line in lines.iter_mut().rev().skip(1) {
        let Some(last) = line.glyphs.iter_mut().max_by_key(|glyph| glyph.start) else { continue };
        if text.get(last.start..).is_some_and(|rest| rest.starts_with(SOFT_HYPHEN)) {
            last.font_id = hyphen.font_id;
            last.glyph_id = hyphen.glyph_id;
            last.w = hyphen.x_advance * last.font_size;
            last.x -= if last.level.is_rtl() { last.w } else { 0.0 };
        }
    }
}

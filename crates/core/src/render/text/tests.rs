use dm_story::Color;
use dm_story::scene::{Span, Style};

use super::{Pen, Shaper};
use crate::base::Language;
use crate::view::Skin;

fn shaper(language: &str) -> Shaper {
    Shaper::new(&Skin { language: Language::parse(language).unwrap(), ..Skin::default() })
}

/// Every line, at each of many widths.
fn lines(language: &str, text: &str) -> Vec<String> {
    let mut shaper = shaper(language);
    let rows = (200..500).step_by(7).flat_map(|width| shaper.layout(text, Pen::new(20.0, Color::hex(0)), width).rows);
    rows.map(|row| row.line.text.clone()).collect()
}

#[test]
fn emphasis_leaves_right_to_left_letters_in_their_order() {
    let mut shaper = shaper("en");
    // The parts between asterisks are bold.
    let mut from_left_to_right = |text: &str| {
        let style = |at: usize| if at % 2 == 1 { Style::default().bold() } else { Style::default() };
        let spans: Vec<_> =
            text.split('*').enumerate().map(|(at, it)| Span { text: it.into(), style: style(at) }).collect();
        let mut glyphs = shaper.lines(&spans, 20.0, 1000)[0].glyphs.clone();
        glyphs.sort_by_key(|glyph| glyph.x);
        Vec::from_iter(glyphs.iter().map(|glyph| glyph.offset))
    };
    for text in ["אתה עומד *כאן*.", "שלום ש*לו*ם", "افتح *الباب*!", "It says ש*לו*ם here."]
    {
        assert_eq!(from_left_to_right(text), from_left_to_right(&text.replace('*', "")), "{text}");
    }
}

#[test]
fn a_word_that_breaks_at_a_soft_hyphen_ends_in_a_hyphen_that_fits() {
    let mut shaper = shaper("de");
    let pen = Pen::new(20.0, Color::hex(0));
    let hyphen = shaper.layout("-", pen, 100).rows[0].line.glyphs[0].key.glyph_id;
    let text = "Die Ge\u{ad}schwin\u{ad}dig\u{ad}keits\u{ad}be\u{ad}gren\u{ad}zung gilt.";
    let mut broken = 0;
    for width in 100..300 {
        for line in shaper.layout(text, pen, width).rows.iter().map(|row| &row.line) {
            let hyphens = line.glyphs.iter().filter(|glyph| glyph.key.glyph_id == hyphen).count();
            assert_eq!(hyphens, usize::from(line.text.ends_with('\u{ad}')), "{}", line.text);
            assert!(line.width <= width);
            broken += hyphens;
        }
    }
    assert!(broken > 100);
}

#[test]
fn thai_and_korean_break_between_words() {
    for (words, between) in
        [(&["คุณ", "ยืน", "อยู่", "หน้า", "ประตู", "ไม้", "เก่า"][..], ""), (&["당신은", "오래된", "문", "앞에"], " ")]
    {
        for line in lines("en", &words.repeat(4).join(between)) {
            assert!(words.iter().any(|word| line.trim_end().ends_with(word)), "{line}");
        }
    }
}

#[test]
fn only_french_keeps_guillemets_with_the_words_inside_their_spaces() {
    let is_stranded = |line: &String| line.trim_end().ends_with('«') || line.starts_with('»');
    assert!(!lines("fr", &"Elle dit « oui » et il dit « non » à la fin. ".repeat(3)).iter().any(is_stranded));
    assert!(lines("de", &"Sie sagt »ja« und er sagt »nein« dazu. ".repeat(3)).iter().any(is_stranded));
}

//! What a chat leaves in a text that its writer never meant: citation marks, invisible characters and double escapes.

use std::borrow::Cow;

/// How each kind of citation mark opens, what it holds somewhere, and how it closes.
const CITATIONS: [(&str, &str, char); 7] = [
    ("[cite_start", "", ']'),
    ("[cite_end", "", ']'),
    ("[cite:", "", ']'),
    ("[oaicite:", "", ']'),
    (":contentReference[", "oaicite", '}'),
    ("【", "†", '】'),
    ("\u{e200}", "cite", '\u{e201}'),
];
/// The limit on a citation mark's length, so that a text full of openings is not searched to its end for each one.
const LONGEST_CITATION: usize = 200;

/// The length of the citation mark that `text` starts with.
pub(crate) fn citation_mark(text: &str) -> Option<usize> {
    let (_, sign, closer) = CITATIONS.iter().find(|(opener, ..)| text.starts_with(opener))?;
    let length = text[..text.floor_char_boundary(LONGEST_CITATION)].find(*closer)? + closer.len_utf8();
    text[..length].contains(sign).then_some(length)
}

pub(super) fn without_citations(text: &str) -> Cow<'_, str> {
    let mut kept = String::new();
    let mut end = 0;
    for (start, _) in text.match_indices(['[', ':', '【', '\u{e200}']) {
        let Some(length) = citation_mark(&text[start..]).filter(|_| start >= end) else { continue };
        kept += &text[end..start];
        end = start + length;
        // The space before a mark belongs to it, unless a word needs that space.
        if kept.ends_with(' ') && text[end..].chars().next().is_none_or(|c| " \n.,;:!?".contains(c)) {
            kept.pop();
        }
    }
    if end == 0 { text.into() } else { (kept + &text[end..]).into() }
}

pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The characters that show, or that shape those beside them.
pub(super) fn visible(text: &str) -> impl Iterator<Item = char> {
    // Joiners, word breaks and direction marks are part of Persian, Hindi, Thai and emoji, but of no European alphabet.
    let needs_them = |c: char| c >= '\u{590}' && !matches!(c, '\u{1e00}'..='\u{20cf}' | '\u{feff}');
    let shapes = move |at: usize, letter: char| {
        let is_shaping = matches!(letter, '\u{200b}'..='\u{200f}');
        is_shaping && (text[..at].ends_with(needs_them) || text[at + letter.len_utf8()..].starts_with(needs_them))
    };
    text.char_indices().filter(move |&(at, c)| !is_invisible(c) || shapes(at, c)).map(|(_, c)| c)
}

/// Turns what stands for a line break, a space or a quote in a JSON text into the thing itself.
pub(crate) fn unescaped(text: String) -> String {
    const ESCAPES: [(&str, &str); 4] = [(r"\r\n", "\n"), (r"\n", "\n"), (r#"\""#, "\""), (r"\'", "'")];
    const BREAKS: [(&str, &str); 7] = [
        ("<br>", "\n"),
        ("<br/>", "\n"),
        ("<br />", "\n"),
        ("</p><p>", "\n\n"),
        ("</p>\n<p>", "\n\n"),
        ("<p>", ""),
        ("</p>", ""),
    ];
    let text = if text.is_ascii() { text } else { with_plain_spaces(&text) };
    let escapes = ESCAPES.iter().filter(|_| !has_a_drive(&text));
    let mut kept = String::new();
    let mut end = 0;
    let spellings: Vec<_> = if text.contains(['\\', '<']) { escapes.chain(&BREAKS).collect() } else { return text };
    for (start, _) in text.match_indices(['\\', '<']) {
        let is_here = |old: &str| {
            text[start..]
                .get(..old.len())
                .is_some_and(|own| own == old || own == old.to_uppercase() && old.starts_with('<'))
        };
        if let Some((old, new)) = spellings.iter().find(|(old, _)| start >= end && is_here(old)) {
            kept.extend([&text[end..start], new]);
            end = start + old.len();
        }
    }
    kept + &text[end..]
}

/// Whether the text has a path such as `C:\new`, whose backslashes are meant.
fn has_a_drive(text: &str) -> bool {
    text.match_indices(":\\").any(|(at, _)| {
        let before = text[..at].strip_suffix(|c: char| c.is_ascii_uppercase());
        before.is_some_and(|before| !before.ends_with(char::is_alphanumeric))
    })
}

/// Turns no-break spaces, which text copied from a web page can have anywhere, into plain ones. Those of French
/// punctuation are kept.
pub(crate) fn with_plain_spaces(text: &str) -> String {
    const NO_BREAK: char = '\u{a0}';
    let mut parts = text.split(NO_BREAK);
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_meant = plain.ends_with('«') || (part.starts_with(['!', '?', ':', ';', '»']) && !part.starts_with("!="));
        plain.push(if is_meant { NO_BREAK } else { ' ' });
        plain.push_str(part);
    }
    plain
}

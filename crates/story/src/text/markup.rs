//! Turns Markdown's emphasis, headings, rules and quotations into styles.
//!
//! A story is not a document, so this only takes marks out. Whatever else Markdown would make of a text, such as a link,
//! a numbered list or code, stays as it is written.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::scene::{Span, Style};

/// What is shown for a rule between scenes.
const RULE: &str = "• • •";

/// Whether `<i>`, `<b>` and entities mean anything.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Html {
    Meant,
    AsTyped,
}

#[derive(Clone, Copy)]
enum Weight {
    Italic,
    Bold,
    Struck,
}

/// Where a text's style changes, in order, and which weights it has from there on.
#[derive(Clone, Default)]
pub(crate) struct Emphasis(Vec<(usize, [bool; 3])>);

/// A text without its marks.
#[derive(Default)]
pub(crate) struct Styled {
    pub text: String,
    pub emphasis: Emphasis,
    /// Each range of the source that was replaced, and where its replacement ends in the text.
    replaced: Vec<(Range<usize>, usize)>,
}

/// Returns a text without its marks, for a title or an option.
pub(crate) fn plain(source: &str, html: Html) -> String {
    Styled::read(source, &[], html).text
}

/// The tag or entity that `text` starts with, if it is one that chats write.
pub(crate) fn html_at(text: &str) -> Option<&str> {
    const SPELLINGS: [&str; 12] =
        ["<br>", "<br/>", "<br />", "<i>", "<b>", "<em>", "<strong>", "<p>", "&amp;", "&nbsp;", "&quot;", "&mdash;"];
    SPELLINGS.into_iter().find(|spelling| text.starts_with(spelling))
}

impl Styled {
    /// Turns the marks of `source` into styles. Nothing in the `literal` ranges, such as a player's name, is a mark.
    pub fn read(source: &str, literal: &[Range<usize>], html: Html) -> Self {
        if !source.contains(['*', '_', '#', '>', '&', '~']) && !source.contains("---") && !source.contains("===") {
            return Self { text: source.to_owned(), ..Self::default() };
        }
        let masked = masked(source, literal);
        let mut marks = Marks { source: &masked, ..Marks::default() };
        for (event, range) in Parser::new_ext(&masked, Options::ENABLE_STRIKETHROUGH).into_offset_iter() {
            marks.take(event, range, html);
        }
        marks.apply(source)
    }

    /// Where an offset in the source is in the text.
    pub fn offset(&self, in_source: usize) -> usize {
        let passed = self.replaced.partition_point(|(range, _)| range.start < in_source);
        self.replaced[..passed].last().map_or(in_source, |(range, end)| end + in_source.saturating_sub(range.end))
    }

    pub fn spans(&self, style: Style) -> Vec<Span> {
        self.emphasis.spans(&self.text, 0..self.text.len(), style)
    }
}

impl Emphasis {
    /// A range of `text` in its styles, each of them added to `style`. There is always at least one span.
    pub fn spans(&self, text: &str, range: Range<usize>, style: Style) -> Vec<Span> {
        let starts = [(0, [false; 3])].into_iter().chain(self.0.iter().copied());
        let ends = self.0.iter().map(|&(end, _)| end).chain([text.len()]);
        let span = |((start, [italic, bold, struck]), end): ((usize, [bool; 3]), usize)| {
            let words = text.get(start.max(range.start)..end.min(range.end)).filter(|words| !words.is_empty())?;
            let style = Style {
                italic: style.italic || italic,
                bold: style.bold || bold,
                strike: style.strike || struck,
                ..style
            };
            Some(Span { text: words.to_owned(), style })
        };
        let spans: Vec<_> = starts.zip(ends).filter_map(span).collect();
        if spans.is_empty() { vec![Span { text: String::new(), style }] } else { spans }
    }
}

/// The source with a letter in the place of each byte that must not be read as a mark.
fn masked(source: &str, literal: &[Range<usize>]) -> String {
    let mut bytes = source.as_bytes().to_vec();
    for range in literal.iter() {
        bytes[range.clone()].fill(b'x');
    }
    for (at, mark) in source.match_indices(['*', '~']) {
        let before = &source[..at];
        let after = &source[at + 1..];
        let is_digit = |c: char| c.is_ascii_digit();
        let is_a_product = before.ends_with(is_digit) && after.starts_with(is_digit);
        let is_a_lone_tilde = mark == "~" && !before.ends_with('~') && !after.starts_with('~');
        if is_a_product || is_a_lone_tilde {
            bytes[at] = b'x';
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The marks of a source, by their offsets in it.
#[derive(Default)]
struct Marks<'a> {
    source: &'a str,
    /// What to put in the place of each mark.
    edits: Vec<(Range<usize>, String)>,
    /// Where a weight begins, with 1, or ends, with -1.
    changes: Vec<(usize, Weight, i32)>,
    open_tags: Vec<(usize, Weight)>,
    /// The stars that began an earlier paragraph and were not closed in it.
    open_stars: Option<Range<usize>>,
    /// Where the last quotation ends. One inside another is not read again.
    quoted_until: usize,
}

impl Marks<'_> {
    fn take(&mut self, event: Event, range: Range<usize>, html: Html) {
        let written = &self.source[range.clone()];
        match event {
            Event::Start(Tag::Emphasis) => self.wrap(range, 1, Weight::Italic),
            Event::Start(Tag::Strong) => self.wrap(range, 2, Weight::Bold),
            Event::Start(Tag::Strikethrough) => self.wrap(range, 2, Weight::Struck),
            Event::Start(Tag::Paragraph) => self.paragraph(range),
            Event::Start(Tag::Heading { .. }) => self.heading(range),
            Event::Start(Tag::BlockQuote(_)) if range.start >= self.quoted_until => self.quotation(range),
            // A dash may open a line of speech, so it stays.
            Event::Start(Tag::Item) if written.starts_with("* ") => self.replace(range.start..range.start + 1, "•"),
            Event::Rule => self.replace(range.start..range.start + written.trim_end().len(), RULE),
            Event::InlineHtml(_) if html == Html::Meant => self.tag(range),
            Event::Text(text) if html == Html::Meant && written.starts_with('&') && *text != *written => {
                self.replace(range, &super::printable(&text));
            }
            Event::Text(_) if written.starts_with(['*', '_']) && self.is_escaped(range.start) => {
                self.replace(range.start - 1..range.start, "");
            }
            _ => {}
        }
    }

    /// Whether a backslash escapes the mark at `at`. An underscore must also stand beside a letter, or it is more
    /// likely part of a drawing.
    fn is_escaped(&self, at: usize) -> bool {
        let Some(before) = self.source[..at].strip_suffix('\\') else { return false };
        let is_in_a_word =
            before.ends_with(char::is_alphanumeric) || self.source[at + 1..].starts_with(char::is_alphanumeric);
        self.source[at..].starts_with('*') || is_in_a_word
    }

    fn replace(&mut self, range: Range<usize>, new: &str) {
        self.edits.push((range, new.to_owned()));
    }

    fn weigh(&mut self, range: Range<usize>, weight: Weight) {
        self.changes.extend([(range.start, weight, 1), (range.end, weight, -1)]);
    }

    fn wrap(&mut self, range: Range<usize>, marks: usize, weight: Weight) {
        self.replace(range.start..range.start + marks, "");
        self.replace(range.end - marks..range.end, "");
        self.weigh(range, weight);
    }

    /// Markdown ends emphasis with its paragraph, but a writer puts one pair of marks round a whole letter or dream.
    fn paragraph(&mut self, range: Range<usize>) {
        let written = self.source[range.clone()].trim_end();
        let end = range.start + written.len();
        let stars = written.matches('*').count();
        let weight = match stars {
            1 => Weight::Italic,
            2 => Weight::Bold,
            _ => return,
        };
        let mark = &"**"[..stars];
        let is_a_word = |letter: char| !letter.is_whitespace() && letter != '\\';
        if written.strip_prefix(mark).is_some_and(|words| words.starts_with(is_a_word)) {
            self.open_stars = Some(range.start..range.start + stars);
        } else if written.strip_suffix(mark).is_some_and(|words| words.ends_with(is_a_word))
            && let Some(opening) = self.open_stars.take_if(|opening| opening.len() == stars)
        {
            self.wrap(opening.start..end, stars, weight);
        }
    }

    fn heading(&mut self, Range { start, end }: Range<usize>) {
        let written = self.source[start..end].trim_end();
        let end = start + written.len();
        match written.rsplit_once('\n') {
            // Markdown takes a rule straight below a paragraph for an underline, which no writer of a story means.
            Some((_, line)) if line.trim().starts_with("---") => self.replace(end - line.len()..end, RULE),
            Some((words, line)) if line.trim().starts_with("===") => {
                self.replace(start + words.len()..end, "");
                self.weigh(start..end, Weight::Bold);
            }
            Some(_) => {}
            None => {
                let after_the_marks = written.trim_start_matches('#').trim_start();
                let words = after_the_marks.trim_end_matches('#').strip_suffix(' ').unwrap_or(after_the_marks);
                if !words.is_empty() {
                    let first = end - after_the_marks.len();
                    self.replace(start..first, "");
                    self.replace(first + words.len()..end, "");
                    self.weigh(start..end, Weight::Bold);
                }
            }
        }
    }

    /// Reads a quotation. Only lines with the mark are quoted, though Markdown would take in those that follow.
    fn quotation(&mut self, range: Range<usize>) {
        let mut start = range.start;
        self.quoted_until = range.end;
        for line in self.source[range].split_inclusive('\n') {
            let indent = line.len() - line.trim_start_matches(' ').len();
            let words = line[indent..].strip_prefix("> ").or_else(|| line[indent..].strip_prefix(">\n").map(|_| "\n"));
            if let Some(words) = words.map(|words| words.trim_start_matches("> ")) {
                self.replace(start..start + line.len() - words.len(), "");
                self.weigh(start..start + line.trim_end().len(), Weight::Italic);
            }
            start += line.len();
        }
    }

    fn tag(&mut self, range: Range<usize>) {
        let name = self.source[range.clone()].trim_matches(['<', '>']).to_ascii_lowercase();
        let weight = match name.trim_start_matches('/') {
            "i" | "em" => Weight::Italic,
            "b" | "strong" => Weight::Bold,
            _ => return,
        };
        if !name.starts_with('/') {
            self.open_tags.push((range.start, weight));
        } else if let Some((start, weight)) = self.open_tags.pop() {
            self.weigh(start..range.end, weight);
        }
        self.replace(range, "");
    }

    fn apply(mut self, source: &str) -> Styled {
        let mut styled = Styled::default();
        let mut end = 0;
        self.edits.sort_by_key(|(range, _)| range.start);
        for (range, new) in self.edits {
            if range.start >= end {
                styled.text.extend([&source[end..range.start], &new]);
                end = range.end;
                styled.replaced.push((range, styled.text.len()));
            }
        }
        styled.text += &source[end..];

        self.changes.sort_by_key(|&(offset, ..)| offset);
        let mut depths = [0; 3];
        for (offset, weight, change) in self.changes {
            depths[weight as usize] += change;
            let offset = styled.offset(offset);
            let weights = depths.map(|depth| depth > 0);
            let runs = &mut styled.emphasis.0;
            runs.pop_if(|(start, _)| *start == offset);
            if runs.last().map_or([false; 3], |&(_, last)| last) != weights {
                runs.push((offset, weights));
            }
        }
        styled
    }
}

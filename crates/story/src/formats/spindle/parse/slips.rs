//! Takes a line of YAML or TOML as it was meant, where its value lacks the quotes that it needs.

use super::markdown::{self, Line};
use super::yaml::{Node, SyntaxError};
use crate::Place;
use crate::findings::Fix;
use crate::formats::spindle::notes::{NEEDS_QUOTES, Notes};
use crate::text::string_literal;

/// The most slips to mend in one file, since each costs a pass over the lines.
const MOST_SLIPS: usize = 20;
/// The keys of the front matter whose values are words for the player.
const TEXT_KEYS: [&str; 6] = ["title", "name", "teaser", "gain_text", "loss_text", "tagline"];

/// A line's new spelling.
struct Requoted {
    /// The part of the line that changes, and what it becomes.
    old: String,
    new: String,
    cause: &'static str,
}

/// Parses front matter, with its slips mended and noted.
pub(super) fn yaml(file: &str, lines: &[Line], notes: &Notes) -> Result<Node, SyntaxError> {
    let first = lines.first().map_or(1, |line| line.number);
    let as_written = Node::parse(&markdown::join(lines), first);
    if as_written.is_ok() && lines.iter().all(|line| numbered_text(line.text).is_none()) {
        return as_written;
    }
    let mut texts = Texts::of(file, lines, notes);
    for (index, value) in lines.iter().enumerate().filter_map(|(index, line)| Some((index, numbered_text(line.text)?)))
    {
        let cause = "YAML takes a # after a space for the start of a comment, unless the value is in quotes";
        texts.mend(index, Requoted { old: value.to_owned(), new: string_literal(value), cause });
    }
    let requote = |line: &str| {
        let value = yaml_text(line).filter(|_| Node::parse(line.trim_start(), 1).is_err())?;
        let cause = "YAML needs quotes round a value that starts with a quote or a sign, or that holds a colon";
        Some(Requoted { old: value.to_owned(), new: string_literal(unquoted(value)), cause })
    };
    let error_line = |text: &str| Some(Node::parse(text, first).err()?.place.line - first);
    Node::parse(&texts.mend_until_it_parses(error_line, requote), first)
}

/// A config's text, with its slips mended and noted. `error_line` gives the index of the line at which a text fails to parse.
pub(super) fn toml(file: &str, lines: &[Line], notes: &Notes, error_line: impl Fn(&str) -> Option<usize>) -> String {
    let requote = |line: &str| {
        let (key, value) = line.split_at(line.find(['=', ':'])?);
        let sign = &value[..1];
        let words = value[1..].trim();
        let is_a_key = !key.trim().is_empty() && key.trim().chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let is_text = !words.is_empty() && !words.starts_with(['[', '{']) && !words.starts_with("\"\"\"");
        // An open quote may be a value that was cut off, and a # may start a comment.
        let is_whole = (!words.starts_with('"') || words.matches('"').count() > 1) && !words.contains('#');
        let cause = if sign == ":" {
            "TOML needs = after a key, and not a colon"
        } else {
            "TOML needs straight quotes round a text, and none inside it"
        };
        let new = format!("{} = {}", key.trim(), string_literal(unquoted(words)));
        (is_a_key && is_text && is_whole && error_line(line).is_some()).then(|| Requoted {
            old: line.trim().to_owned(),
            new,
            cause,
        })
    };
    Texts::of(file, lines, notes).mend_until_it_parses(&error_line, requote)
}

/// The value on a line that gives one of the text keys its words.
fn yaml_text(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(": ")?;
    Some(value.trim()).filter(|value| TEXT_KEYS.contains(&key) && !value.starts_with(['|', '>', '#']))
}

/// The value that [`yaml_text`] finds, if it is unquoted and has a number such as `#1`, a comment to YAML.
fn numbered_text(line: &str) -> Option<&str> {
    let has_a_number =
        |value: &str| value.split(" #").skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    yaml_text(line).filter(|value| !value.starts_with(['"', '\'']) && has_a_number(value))
}

/// Takes away a pair of quotes that stands round the whole value, but not those of `"Hush," she says, "now"`.
fn unquoted(value: &str) -> &str {
    let inside = |(open, close): (char, char)| value.strip_prefix(open)?.strip_suffix(close);
    let is_whole = |inside: &&str| inside.split_once('"').is_none_or(|(before, _)| before.ends_with(' '));
    [('"', '"'), ('“', '”'), ('\'', '\'')].into_iter().find_map(inside).filter(is_whole).unwrap_or(value)
}

struct Texts<'a> {
    file: &'a str,
    lines: &'a [Line<'a>],
    mended: Vec<String>,
    notes: &'a Notes,
}

impl<'a> Texts<'a> {
    fn of(file: &'a str, lines: &'a [Line<'a>], notes: &'a Notes) -> Self {
        Self { file, lines, mended: lines.iter().map(|line| line.text.to_owned()).collect(), notes }
    }

    fn mend(&mut self, index: usize, Requoted { old, new, cause }: Requoted) {
        let line = &mut self.mended[index];
        let Some(start) = line.rfind(&old) else { return };
        let place = Place { line: self.lines[index].number, column: line[..start].chars().count() + 1 };
        line.replace_range(start..start + old.len(), &new);
        let fix = Fix::replacing(format!("Write {new}."), old, new);
        self.notes.add_at(
            NEEDS_QUOTES,
            self.file,
            place,
            format!("{cause}; this console takes it as it is written"),
            fix,
        );
    }

    fn mend_until_it_parses(
        mut self,
        error_line: impl Fn(&str) -> Option<usize>,
        requote: impl Fn(&str) -> Option<Requoted>,
    ) -> String {
        for _ in 0..MOST_SLIPS {
            let Some(error) = error_line(&self.joined()) else { break };
            // A parser may stop a line after the slip.
            let mut near = (error.saturating_sub(1)..=error).rev();
            let Some((index, slip)) = near.find_map(|index| Some((index, requote(self.mended.get(index)?)?))) else {
                break;
            };
            self.mend(index, slip);
        }
        self.joined()
    }

    fn joined(&self) -> String {
        self.mended.iter().flat_map(|line| [line, "\n"]).collect()
    }
}

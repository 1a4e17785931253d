//! Undoes what editors and chat answers do to a content file.

use super::markdown::{Line, fence, is_rule};
use crate::Place;

const ENDINGS: [&str; 6] = [".md", ".markdown", ".toml", ".js", ".css", ".html"];

/// The path that was meant. Notepad adds `.txt` to a name, and some editors write `.markdown` for `.md`.
pub(super) fn proper_path(path: &str) -> String {
    let has_own_ending = |path: &&str| ENDINGS.iter().any(|ending| without(path, ending).is_some());
    let path = without(path, ".txt").filter(has_own_ending).unwrap_or(path);
    without(path, ".markdown").map_or_else(|| path.to_owned(), |stem| format!("{stem}.md"))
}

/// Whether this is a document that was likely meant to have the `ending`, but has not.
pub(super) fn is_other_text(path: &str, ending: &str) -> bool {
    let path = proper_path(path);
    let endings =
        [".txt", ".rtf", ".doc", ".docx", ".odt", ".pages", ".mdx", ".mdown", ".yaml", ".yml", ".json", ".ts"];
    let has_none = !crate::source::file_name(&path).contains('.');
    without(&path, ending).is_none() && (has_none || endings.iter().any(|other| without(&path, other).is_some()))
}

fn without<'a>(path: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, own) = path.split_at_checked(path.len().checked_sub(ending.len())?)?;
    own.eq_ignore_ascii_case(ending).then_some(stem)
}

/// The place, the cause and the fix, if the file is rich text or an answer with several files in it.
pub(super) fn what_cannot_be_undone(lines: &[Line]) -> Option<(Place, &'static str, &'static str)> {
    if lines.first()?.text.starts_with("{\\rtf") {
        let fix = "Save it again as plain text. In TextEdit, choose Make Plain Text first.";
        return Some((Place::START, "it is rich text (RTF), and not plain text", fix));
    }
    let mut openers = lines.iter().filter(|line| matches!(fence(line.text), Some((_, "markdown" | "md"))));
    Some((openers.nth(1)?.place(), "a second file starts here", "Save each fenced block as a file of its own."))
}

/// The file within a chat answer's fenced block, or all the lines if they are not such an answer.
pub(super) fn unfenced<'a, 'b>(lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
    let first_words = |lines: &'b [Line<'a>]| lines.iter().find(|line| !line.text.trim().is_empty());
    let fences: Vec<_> = lines.iter().enumerate().filter_map(|(at, line)| Some((at, fence(line.text)?.1))).collect();
    let [(opener, info), later @ ..] = fences.as_slice() else { return lines };
    let inside = &lines[opener + 1..];
    let is_answer = matches!(*info, "markdown" | "md" | "toml") || first_words(inside).is_some_and(is_rule);
    if !is_answer || first_words(lines).is_some_and(is_rule) {
        return lines;
    }
    // The file's own blocks come in pairs, so an odd fence closes the answer's. One that was cut off has none.
    match later.last() {
        Some((closer, _)) if later.len() % 2 == 1 => &lines[opener + 1..*closer],
        _ => inside,
    }
}

//! An answer that gives a game's files one by one, whether it was copied with its fences or without them.

use toml::de::DeTable;

use super::headings::Heading;
use super::merge::{Entry, Fate, Merge, REMARK};
use super::outline::Outline;
use crate::authoring::{Draft, Format};
use crate::source::file_name;
use crate::text::elision::has_a_marked_elision;

/// What a chat's page puts above a block, and what is copied with it when the text is selected by hand.
const BLOCK_CAPTIONS: [&str; 9] = ["markdown", "md", "toml", "yaml", "json", "javascript", "copy", "copy code", "edit"];
const CONTENT: &str = "content/";

pub(super) struct File {
    path: String,
    text: String,
    asks_for_removal: bool,
    end: End,
}

#[derive(PartialEq, Eq)]
enum End {
    Whole,
    /// The answer ends inside the file's fence.
    CutOff,
    /// The file is the last thing in the answer, and has no fence to tell whether it is whole.
    Unmarked,
}

/// Each file that stands under a line with its path, with the path that it has in the game.
pub(super) fn find(answer: &str, draft: &Draft, format: Format) -> Vec<File> {
    let mut files = under_headings(answer);
    // An answer may put the whole game in a folder of its own.
    let folder = files.iter().find_map(|file| {
        let inside = file.path.find(CONTENT).or_else(|| Some(file.path.strip_suffix(format.main_file())?.len()))?;
        Some(file.path[..inside].to_owned()).filter(|folder| folder.is_empty() || folder.ends_with('/'))
    });
    for file in &mut files {
        let path = folder.as_deref().and_then(|folder| file.path.strip_prefix(folder)).unwrap_or(&file.path);
        file.path = full_path(draft, path, &file.text);
    }
    files
}

impl File {
    /// Whether only a game of this format would have a file at this path.
    pub fn is_telltale(&self, format: Format) -> bool {
        self.path.starts_with(CONTENT) || self.path == format.main_file()
    }

    fn is_a_remark(&self) -> bool {
        self.path.ends_with(".md") && !self.path.contains('/')
    }

    /// Returns the text that replaces `old`, or `None` if the answer gives only a part that cannot be fitted in.
    fn completed_from(&self, old: &str) -> Option<String> {
        if self.path.ends_with(".toml") {
            return with_earlier_settings(&self.text, old);
        }
        let lacks_a_half = halves(old).into_iter().zip(halves(&self.text)).any(|(had, has)| had && !has);
        let is_a_part = self.path.ends_with(".md") && lacks_a_half;
        (!is_a_part).then(|| self.text.clone())
    }

    /// Whether the answer ends before this file does. Prose that stops in mid-sentence counts as cut off only if it is
    /// shorter than `old`, the text that it would replace.
    fn is_cut_off(&self, old: Option<&String>) -> bool {
        let lacks_its_rule =
            self.text.starts_with("---") && self.text.lines().filter(|line| *line == "---").count() < 2;
        let stops_short = self.text.trim_end().ends_with(|c: char| c.is_alphanumeric() || c == ',');
        let is_doubtful = old.is_some_and(|old| {
            let is_its_start = old.starts_with(self.text.trim_end());
            old.len() > self.text.len() && (is_its_start || (stops_short && self.path.ends_with(".md")))
        });
        self.end == End::CutOff || (self.end == End::Unmarked && (lacks_its_rule || is_doubtful))
    }
}

pub(super) fn outline(files: &[File], format: Format) -> Outline {
    Outline::of_files(files.iter().map(|file| (&file.path, &file.text)), format)
}

pub(super) fn merge(files: Vec<File>, merge: &mut Merge) {
    for file in files {
        let entry = Entry { file: file.path.clone(), key: None };
        let old = merge.draft.files.get(&file.path);
        if file.is_a_remark() {
            merge.skip(&file.path, REMARK);
        } else if file.asks_for_removal {
            if old.is_some() {
                merge.note(entry, Fate::ToBeRemoved);
            }
        } else if file.is_cut_off(old) {
            merge.is_cut_off = true;
            merge.ask_again(&file.path, "It is cut off.");
        } else if has_a_marked_elision(&file.text) && old != Some(&file.text) {
            merge.ask_again(&file.path, "A part of it is left out.");
        } else if let Some(text) = old.map_or(Some(file.text.clone()), |old| file.completed_from(old)) {
            merge.put_file(file.path, text);
        } else {
            merge.ask_again(&file.path, "It is only a part of the file.");
        }
    }
}

/// Whether a text has front matter, and whether it has anything else.
fn halves(text: &str) -> [bool; 2] {
    match text.trim_start().strip_prefix("---").and_then(|rest| rest.split_once("\n---")) {
        Some((_, body)) => [true, !body.trim().is_empty()],
        None => [false, !text.trim().is_empty()],
    }
}

/// Returns `new` plus the settings that only `old` has, or `None` if `new` lacks a whole table.
fn with_earlier_settings(new: &str, old: &str) -> Option<String> {
    let (Ok(new_table), Ok(old_table)) = (DeTable::parse(new), DeTable::parse(old)) else {
        return Some(new.to_owned());
    };
    let mut kept = String::new();
    for (key, value) in old_table.get_ref().iter().filter(|(key, _)| !new_table.get_ref().contains_key(*key)) {
        if value.get_ref().is_table() {
            return None;
        }
        kept.extend([old.get(key.span().start..value.span().end)?, "\n"]);
    }
    Some(kept + new)
}

/// Lists the draft's content that a whole new game leaves out. An answer counts as a whole game if it has the settings,
/// the rules, an area and most of the files.
pub(super) fn left_out_of_a_whole_game(merge: &Merge) -> Vec<Entry> {
    let gives = |start: &str| merge.fates.keys().any(|entry| entry.key.is_none() && entry.file.starts_with(start));
    let is_whole = [&merge.draft.main_file, "content/rules.md", "content/areas/"].into_iter().all(gives);
    if !is_whole || merge.is_cut_off {
        return Vec::new();
    }
    let content = merge.draft.files.keys().filter(|path| path.starts_with(CONTENT) && !merge.owed.contains(*path));
    let entries = content.map(|path| Entry { file: path.clone(), key: None });
    let (given, left_out): (Vec<_>, Vec<_>) = entries.partition(|entry| merge.fates.contains_key(entry));
    if given.len() > left_out.len() { left_out } else { Vec::new() }
}

fn under_headings(answer: &str) -> Vec<File> {
    let mut files = Vec::<File>::new();
    let mut lines = answer.lines();
    while let Some(line) = lines.next() {
        let heading = Heading::read(line);
        let is_a_heading = heading.is_some();
        if let Some(Heading { path, asks_for_removal }) = heading {
            if let Some(last) = files.last_mut() {
                last.end = End::Whole;
            }
            files.push(File { path, text: String::new(), asks_for_removal, end: End::Unmarked });
        }
        // Text that follows a file's block is the chat model's own.
        let file = files.last_mut().filter(|file| file.end == End::Unmarked);
        let is_in_unfenced_text = || file.as_ref().is_some_and(|file| file.text.lines().any(|line| line == "---"));
        if line.trim_start().starts_with("```") && !is_in_unfenced_text() {
            let (text, end) = fenced_block(&mut lines);
            if let Some(file) = file {
                file.text = text;
                file.end = end;
            }
        } else if let Some(file) = file.filter(|_| !is_a_heading) {
            let is_caption = line.trim().trim_matches('`').is_empty()
                || BLOCK_CAPTIONS.contains(&line.trim().to_lowercase().as_str());
            if !file.text.is_empty() || !is_caption {
                file.text.extend([line, "\n"]);
            }
        }
    }
    files.retain(|file| !file.text.is_empty() || file.asks_for_removal || file.end == End::CutOff);
    for file in &mut files {
        file.text = file.text.trim_end().to_owned() + "\n";
    }
    files
}

/// Takes the lines up to the fence that closes a block. A file may have blocks of its own, whose fences name a language.
fn fenced_block<'a>(lines: &mut impl Iterator<Item = &'a str>) -> (String, End) {
    let mut text = String::new();
    let mut depth = 1;
    for line in lines {
        if line.trim_start().starts_with("```") {
            depth += if line.trim().trim_start_matches('`').is_empty() { -1 } else { 1 };
        }
        if depth == 0 {
            return (text, End::Whole);
        }
        text.extend([line, "\n"]);
    }
    (text, End::CutOff)
}

/// Gives a bare file name its folder: that of the draft's only such file, or that of storylets if the text is one.
fn full_path(draft: &Draft, path: &str, text: &str) -> String {
    if path.contains('/') {
        return path.to_owned();
    }
    let namesakes: Vec<_> = draft.files.keys().filter(|own| file_name(own) == path).collect();
    let is_a_storylet = path.ends_with(".md") && text.starts_with("---") && text.contains("\ntitle:");
    match namesakes[..] {
        [only] => only.clone(),
        _ if is_a_storylet => format!("{CONTENT}storylets/{path}"),
        _ => path.to_owned(),
    }
}

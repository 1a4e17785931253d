//! Finds the files in a chat answer, whether it was copied with its fences or without them.

use crate::formats::story_keys;
use crate::json::{self, Document, Node, PAGE_KEYS};
use crate::text::string_literal;

const EXTENSIONS: [&str; 6] = [".md", ".toml", ".js", ".css", ".html", ".json"];
/// What a chat's page puts above a block, and what is copied with it when the text is selected by hand.
const BLOCK_CAPTIONS: [&str; 9] = ["markdown", "md", "toml", "yaml", "json", "javascript", "copy", "copy code", "edit"];

/// The words that may stand beside a path in a heading.
const LABELS: [&str; 13] = [
    "file", "path", "new", "add", "added", "create", "update", "updated", "changed", "modified", "replace", "revised",
    "full",
];

/// Each file that stands under a line with its path.
pub(super) fn named_files(answer: &str) -> Vec<(String, String)> {
    let (mut files, mut lines) = (Vec::<(String, Vec<&str>)>::new(), answer.lines());
    // Text that follows a file's block is the chat model's own.
    let mut is_in_a_file = false;
    while let Some(line) = lines.next() {
        if let Some(path) = path_in(line) {
            files.push((path, Vec::new()));
            is_in_a_file = true;
        }
        let file = files.last_mut().filter(|_| is_in_a_file).map(|(_, lines)| lines);
        if line.trim_start().starts_with("```") && file.as_ref().is_none_or(|own| !own.contains(&"---")) {
            let block = block(&mut lines);
            file.into_iter().for_each(|own| own.clone_from(&block));
            is_in_a_file = false;
        } else if let Some(own) = file.filter(|_| path_in(line).is_none()) {
            let is_caption = line.trim().is_empty() || BLOCK_CAPTIONS.contains(&line.trim().to_lowercase().as_str());
            own.extend((!own.is_empty() || !is_caption).then_some(line));
        }
    }
    files.retain(|(_, lines)| !lines.is_empty());
    files.into_iter().map(|(path, lines)| (path, lines.join("\n").trim_end().to_owned() + "\n")).collect()
}

/// Takes the lines up to the fence that closes a block. A file may have blocks of its own, whose fences name a language.
fn block<'a>(lines: &mut impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut depth = 1;
    let is_inside = |line: &&str| {
        if line.trim_start().starts_with("```") {
            depth += if line.trim().trim_start_matches('`').is_empty() { -1 } else { 1 };
        }
        depth > 0
    };
    lines.take_while(is_inside).collect()
}

/// The path, if the line is a heading or a fence that holds little else.
fn path_in(line: &str) -> Option<String> {
    let words = line.split(|c: char| c.is_whitespace() || "#*`:()[]\"=".contains(c));
    let words: Vec<_> = words.filter(|word| word.contains(char::is_alphabetic)).collect();
    let is_path = |word: &str| {
        EXTENSIONS.iter().any(|extension| word.ends_with(extension))
            && word.split('/').all(|part| !part.is_empty() && !part.starts_with('.'))
            && word.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c))
    };
    let is_label = |word: &&str| LABELS.contains(&word.to_lowercase().as_str()) || line.starts_with("```");
    let (paths, others): (Vec<_>, Vec<_>) = words.into_iter().partition(|word| is_path(word));
    match paths[..] {
        [path] if others.iter().all(is_label) => Some(path.to_owned()),
        _ => None,
    }
}

/// Each block of JSON that has some of the game, without the words around it. Pages that stand on their own are put
/// under `own_key`, the draft's key for its pages, or else under that of the answer's other blocks.
pub(super) fn story_blocks(answer: &str, own_key: Option<&str>) -> Vec<String> {
    let keys = story_keys();
    let key = keys.iter().copied().find(|key| json::mentions_story(answer, &[key])).or(own_key);
    let with_its_key = |block: &str| match json::mentions_story(block, &keys) {
        true => Some(block.to_owned()),
        false => wrapped(block, key?),
    };
    let mut blocks: Vec<_> =
        json::blocks(answer, &keys).into_iter().filter_map(|range| with_its_key(&answer[range])).collect();
    if blocks.is_empty() {
        let start = answer.find('{').filter(|_| json::mentions_story(answer, &keys));
        blocks.extend(with_its_key(&answer[start.unwrap_or(0)..]));
    }
    blocks
}

/// The block as a game that has only pages, if it holds pages and nothing else.
fn wrapped(block: &str, key: &str) -> Option<String> {
    let has_only_pages = |text: &String| {
        let Ok(document) = Document::parse("", text, &[]) else { return false };
        let pages = document.root().get(key).map(Node::entries).unwrap_or_default();
        !pages.is_empty() && pages.iter().all(|(_, page)| page.get_any(&PAGE_KEYS).is_some())
    };
    [format!("{{\"{key}\": {block}\n}}"), format!("{{\"{key}\": {{\n{block}\n}}}}")].into_iter().find(has_only_pages)
}

/// The text with an empty page in the place of the one with this id. It goes by the indentation, and so works on a text
/// that does not parse.
pub(super) fn with_an_empty_page(text: &str, id: &str) -> Option<String> {
    let key = string_literal(id);
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let opens_it = |line: &&str| {
        let value = line.trim_start().strip_prefix(&key).and_then(|rest| rest.trim_start().strip_prefix(':'));
        value.is_some_and(|value| value.trim_start().starts_with('{'))
    };
    let first = lines.iter().position(opens_it)?;
    let margin = indent(lines[first]);
    let is_inside = |line: &&&str| {
        line.trim().is_empty() || indent(line) > margin || (indent(line) == margin && line.trim().starts_with('}'))
    };
    let end = first + 1 + lines[first + 1..].iter().take_while(is_inside).count();
    // With no indentation, nothing shows where the page ends.
    (margin > 0)
        .then(|| format!("{}{}{key}: {{}},\n{}", lines[..first].concat(), " ".repeat(margin), lines[end..].concat()))
}

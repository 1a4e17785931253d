//! Finds the files in a chat answer, whether it was copied with its fences or without them.

use crate::json;

const EXTENSIONS: [&str; 6] = [".md", ".toml", ".js", ".css", ".html", ".json"];
/// What a chat's page puts above a block, and what is copied with it when the text is selected by hand.
const BLOCK_CAPTIONS: [&str; 9] = ["markdown", "md", "toml", "yaml", "json", "javascript", "copy", "copy code", "edit"];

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
    let words = line.split(|c: char| c.is_whitespace() || "#*`:()\"=".contains(c));
    let words: Vec<_> = words.filter(|word| word.contains(char::is_alphabetic)).collect();
    let is_path = |word: &str| {
        EXTENSIONS.iter().any(|extension| word.ends_with(extension))
            && word.split('/').all(|part| !part.is_empty() && !part.starts_with('.'))
            && word.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c))
    };
    let is_label = |word: &str| ["file", "path"].contains(&word.to_lowercase().as_str()) || line.starts_with("```");
    match words[..] {
        [path] => is_path(path).then(|| path.to_owned()),
        [label, path] => (is_label(label) && is_path(path)).then(|| path.to_owned()),
        _ => None,
    }
}

/// The JSON that holds the pages, without the words around it.
pub(super) fn story_json<'a>(answer: &'a str, story_keys: &[&str]) -> Option<&'a str> {
    let without_fences = || {
        let starts = answer.match_indices('{').map(|(at, _)| at).filter(|&at| at == 0 || answer[..at].ends_with('\n'));
        let start = starts.take_while(|&at| json::mentions_story(&answer[at..], story_keys)).last()?;
        let end = answer[start..].rfind("\n}").map(|at| start + at + 2).filter(|&end| !answer[end..].contains('{'));
        Some(start..end.unwrap_or(answer.len()))
    };
    let range = json::story_block(answer, story_keys).or_else(without_fences);
    let whole = || json::mentions_story(answer, story_keys).then(|| &answer[answer.find('{').unwrap_or(0)..]);
    range.map(|range| &answer[range]).or_else(whole)
}

//! Writes a game's files again as Spindle's own tools read them: under their proper names, with no fences round them.

use super::markdown::{self, is_rule};
use super::saved_as::{proper_path, unfenced, with_plain_spaces};
use crate::authoring::{Exists, Medium, Packed, PackedMedia};
use crate::scene::MediaPath;
use crate::search::fold_name;
use crate::source::{file_name, folder_of, read_text};
use crate::{Fault, Source};

const CONTENT_FOLDERS: [&str; 5] = ["areas", "categories", "components", "qualities", "storylets"];

pub(crate) fn pack(source: &dyn Source, path: &str, _: Exists) -> Result<Packed, Fault> {
    let (mut packed, mut files) = (Packed::default(), source.list());
    // Of `a.md` and `a.md.txt`, the one with the proper name is taken.
    files.sort_by_key(String::len);
    let is_code = |file: &&String| [".css", ".html", ".js", ".toml"].iter().any(|ending| file.ends_with(ending));
    let code: String = files.iter().filter(is_code).filter_map(|file| read_text(source, file).ok()).collect();
    // The pictures that pages name are packed by the caller.
    let is_used_by_code = |path: &str| path.starts_with("static/") && code.contains(file_name(path));
    for file in files {
        let Some(path) = file.strip_prefix(folder_of(path)).map(|inner| with_lower_case_folders(&proper_path(inner)))
        else {
            continue;
        };
        let has_ending = |endings: &[&str]| endings.iter().any(|ending| fold_name(&path).ends_with(ending));
        let is_content = path.starts_with("content/") && has_ending(&[".md", ".js"]);
        if is_content || path == super::MAIN_FILE {
            let text = read_text(source, &file)?.replace("\r\n", "\n").replace('\r', "\n");
            let clean = || markdown::join(unfenced(&markdown::lines(&with_plain_spaces(&text), 1)));
            let text = if has_ending(&[".js"]) { text.clone() } else { clean().trim_start_matches('\n').to_owned() };
            packed.files.entry(path).or_insert(text);
        } else if path.starts_with("themes/") || path.starts_with("layouts/") || is_used_by_code(&path) {
            packed.media.push(PackedMedia { source: MediaPath::in_game(file), medium: Medium::Other, path });
        }
    }
    packed.differences.push("It plays in a browser, after `spindle build`, with the game's stylesheets.".to_owned());
    Ok(packed)
}

fn with_lower_case_folders(path: &str) -> String {
    let known = ["content", "static", "themes", "layouts", "rules.md", super::MAIN_FILE];
    let proper = |(depth, part): (usize, &str)| {
        let names = known.iter().chain(&CONTENT_FOLDERS).filter(|_| depth < 2);
        (*names.into_iter().find(|name| name.eq_ignore_ascii_case(part)).unwrap_or(&part)).to_owned()
    };
    path.split('/').enumerate().map(proper).collect::<Vec<_>>().join("/")
}

/// Sets `image` in a file's front matter.
pub(crate) fn name_picture(text: &str, name: &str) -> (String, String) {
    let (lines, key) =
        (markdown::lines(text, 1), format!("image: {}\n", serde_json::Value::from(format!("images/{name}"))));
    let text = match lines
        .iter()
        .position(is_rule)
        .filter(|&rule| lines[..rule].iter().all(|line| line.text.trim().is_empty()))
    {
        Some(rule) => {
            let end = lines.iter().skip(rule + 1).position(is_rule).map_or(lines.len(), |length| rule + 1 + length);
            let others: Vec<_> = lines[..end].iter().copied().filter(|line| !line.text.starts_with("image:")).collect();
            markdown::join(&others) + &key + &markdown::join(&lines[end..])
        }
        None => format!("---\n{key}---\n\n{text}"),
    };
    (text, format!("static/images/{name}"))
}

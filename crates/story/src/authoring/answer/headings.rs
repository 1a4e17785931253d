//! Reads the line with which a chat model names a file.

const EXTENSIONS: [&str; 6] = [".md", ".toml", ".js", ".css", ".html", ".json"];
/// The words that may stand beside a path in a heading.
const LABELS: [&str; 13] = [
    "file", "path", "new", "add", "added", "create", "update", "updated", "changed", "modified", "replace", "revised",
    "full",
];
const REMOVAL_LABELS: [&str; 4] = ["delete", "deleted", "remove", "removed"];

pub(super) struct Heading {
    pub path: String,
    pub asks_for_removal: bool,
}

impl Heading {
    /// Reads a heading or a fence that holds little but a path. Any other line gives `None`.
    pub fn read(line: &str) -> Option<Self> {
        let words = line.split(|c: char| c.is_whitespace() || "#*`:()[]\"=".contains(c));
        let words = words.filter(|word| word.contains(char::is_alphabetic));
        let (paths, others): (Vec<_>, Vec<_>) = words.partition(|word| is_a_path(word));
        let others: Vec<_> = others.into_iter().map(str::to_lowercase).collect();
        let is_a_removal_label = |word: &String| REMOVAL_LABELS.contains(&word.as_str());
        let is_a_label = |word: &String| LABELS.contains(&word.as_str()) || is_a_removal_label(word);
        match paths[..] {
            [path] if line.starts_with("```") || others.iter().all(is_a_label) => {
                Some(Self { path: path.to_owned(), asks_for_removal: others.iter().any(is_a_removal_label) })
            }
            _ => None,
        }
    }
}

fn is_a_path(word: &str) -> bool {
    EXTENSIONS.iter().any(|extension| word.ends_with(extension))
        && word.split('/').all(|part| !part.is_empty() && !part.starts_with('.'))
        && word.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c))
}

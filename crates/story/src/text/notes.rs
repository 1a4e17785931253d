//! Tells an author's notes from the keys of a game.

/// Keys that may start like notes, but are meant to travel with the game.
const CREDITS: [&str; 6] = ["author", "copyright", "credit", "credits", "licence", "license"];
const NOTE_WORDS: [&str; 5] = ["comment", "comments", "notes", "todo", "todos"];

/// Whether a key holds a note that is never published, as `_idea`, `//` and `designer_notes` do.
pub(crate) fn is_note(key: &str) -> bool {
    let key = key.to_lowercase();
    let is_marked = key.starts_with(['_', '#']) || key.starts_with("//");
    let is_credit = CREDITS.contains(&key.trim_start_matches('_'));
    (is_marked && !is_credit) || NOTE_WORDS.iter().any(|word| key.ends_with(word))
}

#[cfg(test)]
mod tests {
    use super::is_note;

    #[test]
    fn notes_are_known_by_their_mark_or_their_last_word_and_credits_are_not_notes() {
        let notes =
            ["_", "_idea", "//", "// 2", "#", "$comment", "designer_notes", "devNotes", "TODO", "_author_notes"];
        assert_eq!(notes.map(is_note), [true; 10]);
        assert_eq!(["_credits", "_License", "license_lines", "author", "notebook"].map(is_note), [false; 5]);
    }
}

//! Keeps a game's words, and the names of its files, from steering whatever shows them.

/// Whether a character is safe to show. A story's text has no control characters, but a file's name or an id can.
pub fn is_printable(character: char) -> bool {
    let turns_text_round = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    !character.is_control() && !turns_text_round
}

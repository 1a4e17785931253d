//! Small rules about words that every format shares.

/// Drops control characters but the line break, so that a game's text can never steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(|c| if c == '\t' { ' ' } else { c }).filter(|&c| c == '\n' || !c.is_control()).collect()
}

/// `iron_sword` as `Iron Sword`.
pub(crate) fn title_case(name: &str) -> String {
    let capitalise = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    name.split(['_', ' ']).filter(|word| !word.is_empty()).map(capitalise).collect::<Vec<_>>().join(" ")
}

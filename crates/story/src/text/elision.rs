//! The words with which a chat model says that it leaves something out.

const UNCHANGED: [&str; 7] =
    ["unchanged", "as before", "the same", "same as", "omitted", "no change", "rest of the text"];
const DOTS: [&str; 2] = ["...", "…"];

/// Whether a comment says that something is left out.
pub(crate) fn is_an_elision(comment: &str) -> bool {
    let comment = comment.to_lowercase();
    let signs = UNCHANGED.iter().chain(&DOTS).chain(&["existing ", "rest of", "other choices", "other fields"]);
    signs.into_iter().any(|sign| comment.contains(sign))
}

/// Whether a text is nothing but dots, or a word such as "unchanged".
pub(crate) fn is_only_an_elision(text: &str) -> bool {
    let words = text.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
    let are_dots = words.is_empty() && DOTS.iter().any(|dots| text.contains(dots));
    let is_all_marked = text.starts_with(['(', '[']) && text.len() < 60 && has_a_marked_elision(text);
    are_dots || is_all_marked || ["unchanged", "same", "as before", "same as before"].contains(&words.as_str())
}

/// Whether prose has a word such as "unchanged" in brackets or in a comment. Elsewhere the word may be the story's own.
pub(crate) fn has_a_marked_elision(text: &str) -> bool {
    const ABOUT_THE_TEXT: [&str; 7] = ["rest ", "text", "file", "branches", "content", "...", "…"];
    let is_one = |inside: &str| {
        let inside = inside.to_lowercase();
        let is_about_the_text =
            UNCHANGED.contains(&inside.trim()) || ABOUT_THE_TEXT.iter().any(|it| inside.contains(it));
        is_about_the_text && UNCHANGED.iter().chain(&["existing", "keep your"]).any(|sign| inside.contains(sign))
    };
    [("[", "]"), ("(", ")"), ("<!--", "-->"), ("/*", "*/"), ("//", "\n"), ("# ", "\n")].into_iter().any(
        |(open, close)| {
            text.split(open).skip(1).any(|after| after.split_once(close).is_some_and(|(inside, _)| is_one(inside)))
        },
    )
}

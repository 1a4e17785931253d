//! Takes the comments out of scripts, stylesheets and layouts. Credits and licences stay, and so do the line numbers.

/// After one of these words, a slash starts a regular expression and does not divide.
const WORDS_BEFORE_A_VALUE: [&str; 13] =
    ["await", "case", "delete", "do", "else", "in", "instanceof", "of", "return", "throw", "typeof", "void", "yield"];

/// An open bracket in a script.
#[derive(PartialEq)]
enum Open {
    /// The `${` in a template.
    Placeholder,
    /// The `(` after `if`, `for` or `while`. A statement follows it, and not an operator.
    Condition,
    Other,
}

pub(crate) fn script_without_comments(mut rest: &str) -> String {
    let mut kept = String::new();
    let mut open = Vec::new();
    let mut last_token = "";
    let mut expects_a_value = true;
    while let Some(first) = rest.chars().next() {
        let is_a_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
        if first.is_whitespace() {
            kept.push_str(take(&mut rest, first.len_utf8()));
            continue;
        }
        if rest.starts_with("//") || rest.starts_with("/*") {
            let length = if rest.starts_with("//") { line_comment_length(rest) } else { past(rest, 2, "*/") };
            put_comment(&mut kept, take(&mut rest, length), " ");
            continue;
        }
        let closed = matches!(first, ')' | ']' | '}').then(|| open.pop()).flatten();
        let (length, is_a_value) = match first {
            _ if first == '`' || closed == Some(Open::Placeholder) => {
                let length = quoted_length(rest, &["`", "${"]);
                let goes_on = rest[..length].ends_with("${");
                open.extend(goes_on.then_some(Open::Placeholder));
                (length, !goes_on)
            }
            '"' | '\'' => (quoted_length(rest, &[&rest[..1], "\n"]), true),
            '/' if expects_a_value => (pattern_length(rest), true),
            '(' | '[' | '{' => {
                let is_a_condition = first == '(' && ["if", "for", "while"].contains(&last_token);
                open.push(if is_a_condition { Open::Condition } else { Open::Other });
                (1, false)
            }
            ')' | ']' => (1, closed != Some(Open::Condition)),
            _ if rest.starts_with("++") || rest.starts_with("--") => (2, !expects_a_value),
            _ if is_a_word(first) => {
                let length = rest.find(|c| !is_a_word(c)).unwrap_or(rest.len());
                (length, last_token == "." || !WORDS_BEFORE_A_VALUE.contains(&&rest[..length]))
            }
            _ => (first.len_utf8(), false),
        };
        last_token = take(&mut rest, length);
        kept.push_str(last_token);
        expects_a_value = !is_a_value;
    }
    kept
}

/// Gives CSS with no comments but its credits.
pub fn stylesheet_without_comments(mut rest: &str) -> String {
    let mut kept = String::new();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            _ if rest.starts_with("/*") => {
                let length = past(rest, 2, "*/");
                put_comment(&mut kept, take(&mut rest, length), "");
                continue;
            }
            '"' | '\'' => quoted_length(rest, &[&rest[..1], "\n"]),
            _ => first.len_utf8(),
        };
        kept.push_str(take(&mut rest, length));
    }
    kept
}

pub(crate) fn page_without_comments(mut rest: &str) -> String {
    let mut kept = String::new();
    while let Some(first) = rest.chars().next() {
        let starts_with = |start: &str| rest.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
        let comments = [("<!--", "-->"), ("{{/*", "*/}}"), ("{{- /*", "}}"), ("{#", "#}")];
        if let Some((start, end)) = comments.into_iter().find(|(start, end)| starts_with(start) && rest.contains(end)) {
            let length = past(rest, start.len(), end);
            put_comment(&mut kept, take(&mut rest, length), "");
        } else if let Some(tag) = ["script", "style"].into_iter().find(|tag| starts_with(&format!("<{tag}"))) {
            let length = past(rest, 1, ">");
            kept.push_str(take(&mut rest, length));
            let length = rest.to_ascii_lowercase().find(&format!("</{tag}")).unwrap_or(rest.len());
            let clean = if tag == "script" { script_without_comments } else { stylesheet_without_comments };
            kept.push_str(&clean(take(&mut rest, length)));
        } else {
            kept.push_str(take(&mut rest, first.len_utf8()));
        }
    }
    kept
}

/// Whether a comment gives a copyright or a licence.
pub fn is_a_credit(comment: &str) -> bool {
    let marks = ["@license", "spdx-license-identifier", "copyright", "©", "(c) 19", "(c) 20", "licensed under"];
    let comment = comment.to_lowercase();
    comment.starts_with("/*!") || marks.iter().any(|mark| comment.contains(mark))
}

/// The length of a `//` comment. A credit takes in all the `//` lines that follow it.
fn line_comment_length(text: &str) -> usize {
    let line_end = |from: usize| text[from..].find('\n').map_or(text.len(), |length| from + length);
    let mut end = line_end(0);
    let goes_on = is_a_credit(&text[..end]);
    while goes_on && end < text.len() && text[end + 1..].trim_start_matches([' ', '\t']).starts_with("//") {
        end = line_end(end + 1);
    }
    end
}

/// Writes a comment if it is a credit, and otherwise a `gap` and its line breaks.
fn put_comment(kept: &mut String, comment: &str, gap: &str) {
    if is_a_credit(comment) {
        return kept.push_str(comment);
    }
    kept.push_str(gap);
    kept.extend(comment.matches('\n'));
}

fn take<'a>(rest: &mut &'a str, length: usize) -> &'a str {
    let (taken, after) = rest.split_at(length);
    *rest = after;
    taken
}

/// The length of `text` to just past the first `end` that is at `from` or later, or else its whole length.
fn past(text: &str, from: usize, end: &str) -> usize {
    text[from..].find(end).map_or(text.len(), |at| from + at + end.len())
}

/// The length of a string, from its opening mark to just past the first of the `ends` that has no backslash before it.
fn quoted_length(text: &str, ends: &[&str]) -> usize {
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if let Some(end) = ends.iter().find(|end| text[at..].starts_with(**end)) {
            return at + end.len();
        }
    }
    text.len()
}

/// The length of a regular expression. A slash that no other closes on its line is only a slash.
fn pattern_length(text: &str) -> usize {
    let mut letters = text.char_indices().skip(1);
    let mut is_in_a_class = false;
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '[' | ']' => is_in_a_class = letter == '[',
            '/' if !is_in_a_class => return at + 1,
            '\n' => break,
            _ => {}
        }
    }
    1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_only_looks_like_a_comment_stays_in_a_script() {
        for code in [
            r#"a = "//" + '/*\'' + `// ${b + `/* ${{c: 1}.c} */`} //`"#,
            r"if (a) /[/]\/*/.test(b); return /\//g",
            "a = b++ / 2 / (c) / d.in / 2",
            "/*! Kept */ // (c) 2026\n  // Permission is granted.\n\n",
        ] {
            assert_eq!(
                script_without_comments(&format!("{code} // note\nnext")).replace(' ', ""),
                format!("{code}\nnext").replace(' ', "")
            );
        }
    }

    #[test]
    fn a_comment_leaves_its_line_breaks_and_keeps_words_apart() {
        assert_eq!(script_without_comments("return/* a\nb */x/**/in`${y/* c */}`"), "return \nx in`${y }`");
    }

    #[test]
    fn a_layout_loses_the_comments_of_its_scripts_and_styles_too() {
        let page = "<!-- a --><STYLE>p{content:'/* b */'}/* c */</STYLE><script>d// e\n</script>f // g";
        assert_eq!(page_without_comments(page), "<STYLE>p{content:'/* b */'}</STYLE><script>d \n</script>f // g");
    }
}

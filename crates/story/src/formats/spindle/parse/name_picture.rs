//! Gives a page a picture, for the workbench.

use super::markdown::{self, is_rule};

/// Sets `image` in a file's front matter.
pub(crate) fn name_picture(text: &str, name: &str) -> (String, String) {
    let lines = markdown::lines(text, 1);
    let key = format!("image: {}\n", serde_json::Value::from(format!("images/{name}")));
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

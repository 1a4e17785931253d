//! What a console can use of the files meant for a browser: the theme's colours and the footer's words.

use std::collections::HashMap;

use crate::Color;
use crate::look::Look;
use crate::text::printable;

/// The longest chain of CSS `var()` references that is followed.
const MOST_HOPS: usize = 8;

pub(super) fn look(css: &str) -> Look {
    let css = without(css, "/*", "*/");
    let mut properties = HashMap::new();
    for (name, value) in css.split([';', '{', '}']).filter_map(|declaration| declaration.split_once(':')) {
        // The first is the plain `:root`; later ones are for dark mode or for one part of the page.
        properties.entry(name.trim()).or_insert(value.trim());
    }
    let resolve = |name: &&str| {
        let first = properties.get(format!("--color-{name}").as_str());
        let hop = |value: &&&str| properties.get(value.strip_prefix("var(")?.split([',', ')']).next()?.trim());
        std::iter::successors(first, hop).take(MOST_HOPS).find_map(|value| Color::css(value))
    };
    let color = |names: &[&str]| names.iter().find_map(resolve);
    let mut look = Look {
        accent: color(&["accent"]),
        background: color(&["bg", "background"]),
        primary: color(&["text", "fg"]),
        secondary: color(&["muted", "text-muted"]),
        rule: color(&["border"]),
        ..Look::default()
    };
    (look.roll.success, look.roll.failure) = (color(&["success"]), color(&["failure", "danger"]));
    (look.popup.gain, look.popup.loss) = (look.roll.success, look.roll.failure);
    look
}

/// The words of an HTML fragment, with a line for each of its paragraphs.
pub(super) fn words(html: &str) -> Option<String> {
    let hidden = [("<!--", "-->"), ("<script", "</script>"), ("<style", "</style>")];
    let mut html = hidden.iter().fold(html.replace(['\n', '\t'], " "), |html, (from, to)| without(&html, from, to));
    for ending in ["<br", "</p>", "</div>", "</li>"] {
        html = html.replace(ending, &format!("\n{ending}"));
    }
    let text = without(&html, "<", ">");
    let mut parts = text.split('&');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (letter, rest) =
            part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))).unwrap_or(('&', part));
        decoded.push(letter);
        decoded.push_str(rest);
    }
    let decoded = printable(&decoded);
    let lines = decoded.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    Some(lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")).filter(|words| !words.is_empty())
}

fn entity(name: &str) -> Option<char> {
    let names = ["amp", "lt", "gt", "quot", "apos", "nbsp", "copy", "middot", "ndash", "mdash", "rsquo", "hellip"];
    match name.strip_prefix('#') {
        Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => number.parse().ok()?,
        }),
        None => {
            names.into_iter().zip("&<>\"' ©·–—’…".chars()).find_map(|(own, letter)| (own == name).then_some(letter))
        }
    }
}

/// Returns `text` without everything from each `from` to the next `to`.
fn without(mut text: &str, from: &str, to: &str) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once(from) {
        kept.push_str(before);
        text = rest.split_once(to).map_or("", |(_, after)| after);
    }
    kept + text
}

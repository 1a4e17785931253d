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
    look.roll.success = color(&["success"]);
    look.roll.failure = color(&["failure", "danger"]);
    look.popup.gain = look.roll.success;
    look.popup.loss = look.roll.failure;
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
    let decoded = printable(&html_escape::decode_html_entities(&text));
    let lines = decoded.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    Some(lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")).filter(|words| !words.is_empty())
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

//! Writes an SVG again with its drawing alone: no comments, descriptions, hidden layers, scripts or editor's data.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use dm_core::base::{Asset, Location, Size};
use dm_core::media;
use dm_story::authoring::{self, Medium};
use roxmltree::{Attribute, Document, NS_XML_URI, Node, ParsingOptions};

use super::{Job, picture};
use crate::Host;
use crate::html::Text;

const SVG: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const NOT_DRAWN: [&str; 5] = ["desc", "foreignObject", "metadata", "script", "title"];
const WITH_TEXT: [&str; 4] = ["a", "text", "textPath", "tspan"];

pub fn clean(host: &dyn Host, bytes: &[u8]) -> Result<String> {
    // An SVG that the console cannot draw is refused, as it may be too large or too deeply nested to parse.
    host.draw_svg(bytes, Size::new(1, 1))?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(str::from_utf8(bytes)?, options)?;
    let mut text = String::new();
    let comments = document.descendants().filter(Node::is_comment).filter_map(|comment| comment.text());
    write_element(host, document.root_element(), &mut text)?;
    text.extend(comments.filter(|comment| authoring::is_a_credit(comment)).map(|credit| format!("<!--{credit}-->")));
    Ok(text)
}

fn write_element(host: &dyn Host, element: Node, text: &mut String) -> Result<()> {
    const DEEPEST: usize = 256;
    let name = element.tag_name().name();
    if NOT_DRAWN.contains(&name)
        || is_a_hidden_layer(element)
        || element.tag_name().namespace().is_some_and(|namespace| namespace != SVG)
    {
        return Ok(());
    }
    ensure!(element.ancestors().nth(DEEPEST).is_none(), "it is nested more than {DEEPEST} deep, which is the limit");
    write!(text, "<{name}")?;
    if element.parent_element().is_none() {
        write!(text, r#" xmlns="{SVG}" xmlns:xlink="{XLINK}""#)?;
    }
    for attribute in element.attributes() {
        if let Some((prefix, value)) = kept(host, attribute) {
            write!(text, r#" {prefix}{}="{}""#, attribute.name(), Text(&value))?;
        }
    }
    text.push('>');
    for child in element.children() {
        match child.text() {
            _ if child.is_element() => write_element(host, child, text)?,
            Some(css) if child.is_text() && name == "style" => {
                write!(text, "{}", Text(&authoring::stylesheet_without_comments(css)))?
            }
            Some(words) if child.is_text() && WITH_TEXT.contains(&name) => write!(text, "{}", Text(words))?,
            _ => {}
        }
    }
    Ok(write!(text, "</{name}>")?)
}

/// Whether an element is never displayed, and has nothing in it that the rest of the drawing refers to.
fn is_a_hidden_layer(element: Node) -> bool {
    let style = element.attribute("style").unwrap_or_default().replace(' ', "");
    let is_hidden = element.attribute("display") == Some("none") || style.split(';').any(|rule| rule == "display:none");
    let is_used = |id: &str| element.document().input_text().contains(&format!("#{id}"));
    is_hidden
        && element.parent_element().is_some()
        && !element.descendants().filter_map(|part| part.attribute("id")).any(is_used)
}

/// The prefix and the value of an attribute that affects the drawing.
fn kept(host: &dyn Host, attribute: Attribute) -> Option<(&'static str, String)> {
    let prefix = match attribute.namespace() {
        None => "",
        Some(XLINK) if attribute.name() == "href" => "xlink:",
        Some(NS_XML_URI) if attribute.name() == "space" => "xml:",
        Some(_) => return None,
    };
    let value = match (attribute.name(), attribute.value()) {
        (name, _) if ["on", "data-", "aria-"].iter().any(|start| name.starts_with(start)) => return None,
        ("href", link) if !link.starts_with('#') => embedded_picture(host, link).ok()?,
        (_, value) => value.to_owned(),
    };
    Some((prefix, value))
}

/// A clean copy of the picture in a `data:` URL. Any other link is a path on the author's computer, or an address.
fn embedded_picture(host: &dyn Host, link: &str) -> Result<String> {
    let (_, digits) = link.strip_prefix("data:").and_then(|link| link.split_once("base64,")).context("it is a link")?;
    let bytes = BASE64_STANDARD.decode(digits.split_whitespace().collect::<String>())?;
    ensure!(!media::svg::is_svg(&bytes), "it is another SVG");
    let job =
        Job { file: Asset::new(String::new(), Location::Memory(bytes)), medium: Medium::Resource, needs_jpeg: false };
    let cleaned = picture::clean(host, &job)?;
    Ok(format!(
        "data:image/{};base64,{}",
        cleaned.extension.replace("jpg", "jpeg"),
        BASE64_STANDARD.encode(cleaned.bytes)
    ))
}

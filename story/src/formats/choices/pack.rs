//! Writes a story again as the format's own player loads it: strict JSON, with every required field.

use super::parse::{self, Head, Opened, SETTINGS_FILE, STORY_KEY, objects};
use crate::authoring::{Exists, Packed};
use crate::check::quoted;
use crate::json::{Document, Fields, Node, Plain};
use crate::source::{file_name, read_text};
use crate::{Fault, Source};

pub(super) const MAIN_FILE: &str = "story.json";
const SWITCHES: [&str; 5] = ["auto_visited_flags", "is_ending", "chapter_transition", "saga_end", "obfuscated"];
const KEYWORDS: [&str; 4] = ["ending_type", "position", "mode", "resolve_style"];
const NAMES: [&str; 6] = ["id", "version", "start_node", "est_time", "next", "next_story"];

pub(super) fn pack(source: &dyn Source, path: &str, _: Exists) -> Result<Packed, Fault> {
    let text = read_text(source, path)?;
    let document = Document::parse(path, &text, &[STORY_KEY])?;
    let mut packed = parse::open(source, path, &document, chapters)?;
    let settings = source.list().into_iter().find(|file| file.eq_ignore_ascii_case(SETTINGS_FILE));
    if let Some(text) = settings.and_then(|file| read_text(source, &file).ok())
        && let Ok(document) = Document::parse(SETTINGS_FILE, &text, &[])
    {
        packed.files.insert(SETTINGS_FILE.to_owned(), Plain::of(document.root()).to_text());
        let difference = "It reads settings.json from its own folder, for every story, and not from beside this one.";
        packed.differences.push(difference.to_owned());
    }
    Ok(packed)
}

fn chapters(Opened { saga, documents, .. }: Opened) -> Packed {
    let mut packed = Packed::default();
    for head in saga.chapters() {
        let file = head.meta.site().file;
        let root = documents.iter().map(|document| document.root()).find(|root| root.site().file == file);
        // That name would make this console take the folder for a cartridge, and pass over any other story in it.
        let name =
            Some(file_name(&file)).filter(|name| name.ends_with(".json") && !name.eq_ignore_ascii_case("game.json"));
        packed.files.insert(name.unwrap_or(MAIN_FILE).to_owned(), chapter(head, root.unwrap_or(head.meta)).to_text());
        let is_broken = |choice: Node| {
            choice.get("next").and_then(Node::name).is_none_or(|next| head.nodes.iter().all(|(id, _)| *id != next))
        };
        let broken = head.nodes.iter().find(|(_, node)| objects(node.get("choices")).any(is_broken));
        packed.differences.extend(
            broken.map(|(id, _)| format!("It refuses the story, as a choice on {} leads nowhere.", quoted(id))),
        );
    }
    packed
}

fn chapter(head: &Head, root: Node) -> Plain {
    let has_a_meta = head.meta.offset() != root.offset();
    let mut fields = if has_a_meta { Fields::of(root) } else { Fields::default() };
    let mut meta = tidied(head.meta);
    let id = head.id.replace(|c: char| !c.is_ascii_alphanumeric() && !"_.-".contains(c), "_");
    meta.remove(&[STORY_KEY]);
    meta.set("id", id);
    meta.set("title", head.title.as_str());
    meta.set("version", head.meta.get("version").and_then(Node::name).unwrap_or_else(|| "1.0".to_owned()));
    meta.set("author", head.author.as_deref().unwrap_or("Unknown"));
    meta.set("start_node", head.start.as_str());
    meta.put("warnings", Some(head.content_warnings.clone()));
    fields.remove(&["game_info", STORY_KEY]);
    fields.set("meta", meta);
    fields.set(STORY_KEY, head.nodes.iter().map(|(id, written)| (id.as_str(), node(*written))).collect::<Fields>());
    fields.into()
}

fn node(node: Node) -> Fields {
    let (mut fields, list) = (tidied(node), |key| objects(node.get(key)).map(tidied).collect::<Vec<_>>());
    let mut choices = list("choices");
    choices.iter_mut().for_each(|choice| _ = choice.0.entry("label".to_owned()).or_insert("Continue".into()));
    fields.set("choices", choices);
    fields.put("insets", Some(list("insets")));
    fields.put("overlays", Some(list("overlays")));
    fields.put("exports", node.get("exports").map(|exports| exports.list().filter_map(Node::name).collect::<Vec<_>>()));
    fields
}

/// The values in `requires` and `sets` stay as they are, since their types are their meanings.
fn tidied(object: Node) -> Fields {
    let field = |(key, node): (String, Node)| {
        let tidy = match key.as_str() {
            key if SWITCHES.contains(&key) => Some(object.is_set(key).into()),
            key if KEYWORDS.contains(&key) => node.keyword().map(Plain::from),
            key if NAMES.contains(&key) => node.name().map(Plain::from),
            "corruption" if node.is_object() => Some(tidied(node).into()),
            "corruption" | "intensity" => node.as_number().map(|number| number.clamp(0.0, 1.0).into()),
            "text" | "label" => node.text().map(Plain::from),
            _ => None,
        };
        (key, tidy.unwrap_or_else(|| Plain::of(node)))
    };
    object.entries().into_iter().filter(|(_, node)| !node.is_blank()).map(field).collect()
}

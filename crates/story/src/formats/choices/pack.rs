//! Writes a story again as the format's own player loads it: strict JSON, with every required field.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::iter::once;

use super::book::{Book, NodeId};
use super::parse::{self, Head, ID_AS_WRITTEN, NO_AUTHOR, Opened, SETTINGS_FILE, STORY_KEY, is_id_letter, objects};
use super::scene;
use crate::Fault;
use crate::authoring::{Medium, PackRequest, Packed, in_place};
use crate::check::quoted;
use crate::json::{Document, Fields, Node, Plain};
use crate::scene::MediaPath;
use crate::search::fold_name;
use crate::source::{file_name, folder_of, read_text};
use crate::table::Id;
use crate::text::has_whole;
use crate::text::is_note;

pub(super) const MAIN_FILE: &str = "story.json";
const SWITCHES: [&str; 4] = ["is_ending", "chapter_transition", "saga_end", "obfuscated"];
const KEYWORDS: [&str; 4] = ["ending_type", "position", "mode", "resolve_style"];
const NAMES: [&str; 6] = ["id", "version", "start_node", "est_time", "next", "next_story"];
/// Other programs keep a `settings.json` too, so only these parts of one are published.
const SETTINGS: [&str; 5] = ["player_name", "typewriter", "overlay", "styles", "corruption"];

pub(super) fn pack(request: PackRequest) -> Result<Packed, Fault> {
    let text = read_text(request.source, request.path)?;
    let document = Document::parse(request.path, &text, &[STORY_KEY])?;
    let mut packed = parse::open(request.source, request.path, &document, |opened| chapters(request, opened))?;
    if let Some(settings) = settings(request, &packed) {
        packed.files.insert(SETTINGS_FILE.to_owned(), Plain::from(settings).to_text());
        let difference = "It reads settings.json from its own folder, for every story, and not from beside this one.";
        packed.differences.push(difference.to_owned());
    }
    Ok(packed)
}

fn settings(PackRequest { source, path, .. }: PackRequest, packed: &Packed) -> Option<Fields> {
    let folder = folder_of(path);
    let name = source.list_folder(folder).into_iter().find(|name| name.eq_ignore_ascii_case(SETTINGS_FILE))?;
    let text = read_text(source, &format!("{folder}{name}")).ok()?;
    let document = Document::parse(SETTINGS_FILE, &text, &[]).ok()?;
    let is_a_style = |name: &str| packed.files.values().any(|text| text.contains(&format!("\"style\": \"{name}\"")));
    let section = |key| {
        let node = document.root().get(key)?;
        Some((key, if key == "styles" { with_names(node, &is_a_style).into() } else { Plain::of(node) }))
    };
    Some(SETTINGS.into_iter().filter_map(section).collect::<Fields>()).filter(|fields| !fields.0.is_empty())
}

fn chapters(request: PackRequest, Opened { book, saga, documents, .. }: Opened) -> Packed {
    let mut packed = Packed::default();
    // `game.json` would make this console take the folder for a cartridge, and pass over any other story in it.
    let mut taken = HashSet::from([SETTINGS_FILE.to_owned(), "game.json".to_owned()]);
    let mut pages = Vec::new();
    let words = LazyCell::new(|| words_that_read_flags(saga.chapters()));
    let is_read = &|flag: &str| has_whole(&words, flag, |c| c.is_alphanumeric() || c == '_');
    for (head, chapter) in saga.chapters().into_iter().zip(&book.chapters) {
        let file = head.meta.site().file;
        let root = documents.iter().map(|document| document.root()).find(|root| root.site().file == file);
        let nodes = without_notes(head);
        pages.extend(nodes.iter().map(|(id, _)| chapter.nodes[id]));
        let console_music = request.console_music.filter(|_| packed.files.is_empty());
        let mut fields = top_fields(head, root.unwrap_or(head.meta), console_music);
        fields.set(
            STORY_KEY,
            nodes.iter().map(|(id, written)| (id.as_str(), node(*written, is_read))).collect::<Fields>(),
        );

        let own = Some(file_name(&file).to_owned()).filter(|name| name.ends_with(".json"));
        let mut names =
            own.into_iter().chain(once(MAIN_FILE.to_owned())).chain((2..).map(|n| format!("story-{n}.json")));
        let name = names.find(|name| taken.insert(fold_name(name))).unwrap_or_default();
        if packed.files.is_empty() {
            packed.main_file = name.clone();
        }
        packed.files.insert(name, Plain::from(fields).to_text());

        let is_broken = |choice: Node| {
            choice.get("next").and_then(Node::name).is_none_or(|next| !chapter.nodes.contains_key(&next))
        };
        let broken = nodes.iter().find(|(_, node)| objects(node.get("choices")).any(is_broken));
        packed.differences.extend(
            broken.map(|(id, _)| format!("It refuses the story, as a choice on {} leads nowhere.", quoted(id))),
        );
        if head.saga_id.is_some() && !head.id.chars().all(is_id_letter) {
            packed.differences.push(format!("It refuses the chapter's id, {}.", quoted(&head.id)));
        }
        packed.changes.extend(nodes.iter().flat_map(|(id, node)| changes(id, *node)));
    }
    packed.media = in_place(request, media(&book, pages));
    packed
}

fn media(book: &Book, pages: Vec<NodeId>) -> impl Iterator<Item = (Vec<MediaPath>, Medium)> {
    let narration = pages.into_iter().map(|page| scene::narration(book, page));
    let music = (0..book.chapters.len()).map(|chapter| book.music(Id::new(chapter)));
    narration.chain(music).map(|sound| (sound, Medium::Sound)).chain([(book.cover(), Medium::Cover)])
}

fn changes(id: &str, node: Node) -> Vec<String> {
    let choices: Vec<_> = objects(node.get("choices")).collect();
    let is_unfinished = choices.is_empty() && node.get("choices").is_none() && !node.is_set("is_ending");
    let lacks_a_label = choices.iter().any(|choice| choice.get("label").is_none());
    let changes = [
        (is_unfinished, "there is no way on, so the node is now an ending"),
        (lacks_a_label, "a choice has no label, so it is now called \"Continue\""),
    ];
    changes.iter().filter(|(applies, _)| *applies).map(|(_, change)| format!("On {}, {change}.", quoted(id))).collect()
}

/// The chapter's nodes, but for those that are named like notes and that no choice leads to.
fn without_notes<'a, 'b>(head: &'b Head<'a>) -> Vec<&'b (String, Node<'a>)> {
    let choices = head.nodes.iter().flat_map(|(_, node)| objects(node.get("choices")));
    let linked: HashSet<_> = choices.filter_map(|choice| choice.get("next")?.name()).collect();
    head.nodes.iter().filter(|(id, _)| !is_note(id) || linked.contains(id) || *id == head.start).collect()
}

fn top_fields(head: &Head, root: Node, console_music: Option<bool>) -> Fields {
    let has_a_meta = head.meta.offset() != root.offset();
    let mut fields = if has_a_meta { Fields::of(root) } else { Fields::default() };
    let mut meta = tidied(head.meta);
    meta.remove(&[STORY_KEY]);
    // Other chapters link to a saga's ids, so those stay as they are.
    let id = if head.saga_id.is_some() { head.id.clone() } else { head.id.replace(|c| !is_id_letter(c), "_") };
    meta.put(ID_AS_WRITTEN, Some(head.id.as_str()).filter(|written| *written != id || head.own_id.is_none()));
    meta.set("id", id);
    meta.set("title", head.title.as_str());
    meta.set("version", head.meta.get("version").and_then(Node::name).unwrap_or_else(|| "1.0".to_owned()));
    meta.set("author", head.author.as_deref().unwrap_or(NO_AUTHOR));
    meta.set("start_node", head.start.as_str());
    meta.put("warnings", Some(head.content_warnings.clone()));
    meta.put("auto_visited_flags", head.meta.get("auto_visited_flags").map(|_| head.marks_visits));
    meta.put("console_music", console_music.or_else(|| head.meta.get("console_music")?.as_bool()));
    fields.remove(&["game_info", STORY_KEY]);
    fields.set("meta", meta);
    fields
}

fn node(node: Node, is_read: &dyn Fn(&str) -> bool) -> Fields {
    let mut fields = tidied(node);
    let list = |key| objects(node.get(key)).map(tidied).collect::<Vec<_>>();
    let mut choices = list("choices");
    for (choice, written) in choices.iter_mut().zip(objects(node.get("choices"))) {
        if let Some(sets) = written.get("sets").filter(|sets| sets.is_object()) {
            choice.set("sets", with_names(sets, is_read));
        }
        choice.0.entry("label".to_owned()).or_insert("Continue".into());
    }
    fields.set("choices", choices);
    fields.put("insets", Some(list("insets")));
    fields.put("overlays", Some(list("overlays")));
    fields.put("exports", node.get("exports").map(|exports| exports.list().filter_map(Node::name).collect::<Vec<_>>()));
    fields
}

fn tidied(object: Node) -> Fields {
    let field = |(key, node): (String, Node)| {
        let tidy = match key.as_str() {
            key if SWITCHES.contains(&key) => Some(object.is_set(key).into()),
            key if KEYWORDS.contains(&key) => node.keyword().map(Plain::from),
            key if NAMES.contains(&key) => node.name().map(Plain::from),
            "corruption" if node.is_object() => Some(tidied(node).into()),
            "corruption" | "intensity" => node.as_number().map(|number| number.clamp(0.0, 1.0).into()),
            "label" | "scene" | "name_prompt" => node.label().map(Plain::from),
            "requires" if node.is_object() => Some(with_names(node, &|_| true).into()),
            _ => None,
        };
        (key, tidy.unwrap_or_else(|| Plain::of(node)))
    };
    let entries = object.entries().into_iter().filter(|(key, node)| !node.is_blank() && !is_note(key));
    let mut fields: Fields = entries.map(field).collect();
    if let Some(text) = object.get("text").and_then(Node::text) {
        fields.set_prose(&object.prose(text));
    }
    fields
}

/// An object whose keys are the author's own names. One that looks like a note stays only if the story uses it.
fn with_names(object: Node, is_used: &dyn Fn(&str) -> bool) -> Fields {
    let entries = object.entries().into_iter().filter(|(name, _)| !is_note(name) || is_used(name));
    entries.map(|(name, value)| (name, Plain::of(value))).collect()
}

/// Returns the nodes as one text, in which to look for the flags that the story reads. A flag that looks like a note is
/// left out where a choice only sets it.
fn words_that_read_flags(chapters: Vec<&Head>) -> String {
    let nodes = chapters.into_iter().flat_map(without_notes);
    nodes.map(|(_, written)| Plain::from(node(*written, &|_| false)).to_text()).collect()
}

//! Sends each block of an answer, and each page in it, to the file where it belongs.

use std::iter::once;

use super::blocks::{Block, Unread};
use super::merge::{Entry, Fate, Merge, REMARK};
use super::outline::{Outline, head_field, settings};
use super::pages::{self, Changes};
use crate::authoring::Format;
use crate::formats::story_keys;
use crate::json::{self, Document, Node, PAGE_KEYS};

const NO_GAME: &str = "It has no part of the game in it.";

struct Chapters<'a> {
    merge: &'a mut Merge,
    /// The files that have pages, the main one first.
    outlines: Vec<(String, Outline)>,
    is_a_new_draft: bool,
}

pub(super) fn merge(blocks: Vec<Block>, format: Format, merge: &mut Merge) {
    let draft = &merge.draft;
    let others = draft.files.iter().filter(|(path, text)| {
        **path != draft.main_file && path.ends_with(".json") && json::mentions_story(text, &story_keys())
    });
    let files = draft.files.get_key_value(&draft.main_file).into_iter().chain(others);
    let outlines: Vec<_> = files.map(|(path, text)| (path.clone(), Outline::of_json(text))).collect();
    let mut chapters = Chapters { is_a_new_draft: outlines.is_empty(), outlines, merge };
    let has_several = blocks.len() > 1;
    for (number, block) in (1..).zip(blocks) {
        let name = if has_several { format!("Block {number}") } else { "The answer".to_owned() };
        chapters.take(&block, block.path.as_ref().unwrap_or(&name), format);
    }
}

impl Chapters<'_> {
    fn take(&mut self, block: &Block, name: &str, format: Format) {
        if block.path.as_ref().is_some_and(|path| !path.ends_with(".json")) {
            return self.merge.skip(name, REMARK);
        }
        match &block.game {
            Err(Unread::HasNoPages) => self.take_other_json(block, name),
            _ if self.outlines.is_empty() => {
                self.merge.draft.main_file = format.main_file().to_owned();
                self.add_chapter(format.main_file().to_owned(), block);
            }
            Ok(game) => self.take_game(block, game),
            Err(Unread::Broken(_)) if block.cut.is_some() => {}
            Err(Unread::Broken(slip)) => {
                self.merge.skip(name, &format!("It cannot be read, at its {slip}."));
                self.merge.owed.insert(format!("{} of your answer", name.to_lowercase()));
            }
        }
        if block.starts_midway && block.game.is_ok() {
            self.merge.ask_again("The page that the answer begins in", "Its start is missing.");
        }
        if let Some(cut) = &block.cut {
            self.merge.is_cut_off = true;
            if let Some(page) = &cut.unfinished {
                self.merge.ask_again(page, "It is cut off.");
            }
            let is_missing = |id: &&String| self.outlines.iter().all(|(_, own)| !own.pages.contains_key(*id));
            self.merge.owed.extend(cut.linked.iter().filter(is_missing).cloned());
        }
    }

    fn take_game(&mut self, block: &Block, game: &str) {
        let outline = Outline::of_json(game);
        let by_id = self.outlines.iter().position(|(_, own)| own.id.is_some() && own.id == outline.id);
        let by_heading = self.outlines.iter().position(|(path, _)| Some(path) == block.path.as_ref());
        let is_next_chapter = self.is_a_new_draft || outline.is_a_chapter_beside(&self.outlines[0].1);
        if let Some(id) = outline.id.as_ref().filter(|_| by_id.is_none() && is_next_chapter)
            && self.outlines[0].1.id.is_some()
        {
            let stem = id.replace(|c: char| !c.is_alphanumeric() && c != '-', "_");
            let names = once(format!("{stem}.json")).chain((2..).map(|number| format!("{stem}-{number}.json")));
            let mut names = block.path.clone().into_iter().chain(names);
            let path = names.find(|path| !self.merge.draft.files.contains_key(path)).unwrap_or_default();
            return self.add_chapter(path, block);
        }
        let Ok(document) = Document::parse("", game, &[]) else { return };
        let named = by_id.or(by_heading);
        let shared = |own: &Outline| outline.pages.keys().filter(|id| own.pages.contains_key(*id)).count();
        let likeliest = (0..self.outlines.len()).rev().max_by_key(|&index| shared(&self.outlines[index].1));
        let usual = named.or(likeliest).unwrap_or(0);

        let mut changes: Vec<_> = self.outlines.iter().map(|_| Changes::default()).collect();
        changes[usual].settings = settings(document.root());
        if block.cut.is_some() && !ends_with_its_pages(document.root()) {
            // The last setting may be the one that was cut off.
            changes[usual].settings.pop();
        }
        for (id, page) in head_field(document.root(), &story_keys()).map(Node::entries).unwrap_or_default() {
            let has_it = |&index: &usize| self.outlines[index].1.pages.contains_key(&id);
            let elsewhere = once(usual).chain(0..self.outlines.len()).find(has_it).filter(|_| named.is_none());
            changes[elsewhere.unwrap_or(usual)].pages.push((id, page));
        }
        for (index, changes) in changes.into_iter().enumerate() {
            self.apply(index, changes);
        }
    }

    /// Takes a block that has no pages: one page with its id inside, some of the game's settings, or a file of JSON.
    fn take_other_json(&mut self, block: &Block, name: &str) {
        let written = json::dots_as_comments(&block.written);
        let with_braces = format!("{{{written}}}");
        let parsed = Document::parse("", &written, &[]).or_else(|_| Document::parse("", &with_braces, &[]));
        let root = parsed.as_ref().ok().map(Document::root).filter(|root| root.is_object());
        let Some(root) = root else { return self.merge.skip(name, NO_GAME) };
        if let Some(path) = &block.path
            && self.outlines.iter().all(|(own, _)| own != path)
        {
            return self.merge.put_file(path.clone(), block.written.clone());
        }
        if root.get_any(&PAGE_KEYS).is_some() && !self.outlines.is_empty() {
            let Some(id) = root.get("id").and_then(Node::name).or_else(|| self.page_quoted_in(&block.lead)) else {
                self.merge.owed.insert("each page under its id".to_owned());
                return self.merge.skip(name, "It does not say which page it is.");
            };
            let chapter = self.outlines.iter().position(|(_, own)| own.pages.contains_key(&id));
            return self.apply(chapter.unwrap_or(0), Changes { pages: vec![(id, root)], settings: Vec::new() });
        }
        let Some((_, main)) = self.outlines.first() else { return self.merge.skip(name, NO_GAME) };
        let fields = root.entries();
        let is_a_plan = root.get_any(&story_keys()).is_some();
        let settings = settings(root);
        if !fields.is_empty() && fields.iter().all(|(id, _)| main.pages.contains_key(id)) {
            self.apply(0, Changes { pages: fields, settings: Vec::new() });
        } else if !is_a_plan && !settings.is_empty() && settings.iter().all(|(key, _)| main.settings.contains(key)) {
            self.apply(0, Changes { pages: Vec::new(), settings });
        } else {
            self.merge.skip(name, NO_GAME);
        }
    }

    /// The page whose id the text has in quotes or in bold, if there is just one.
    fn page_quoted_in(&self, text: &str) -> Option<String> {
        let quoted = text.split(['"', '“', '”', '`', '*']).skip(1);
        let mut ids = quoted.filter(|id| self.outlines.iter().any(|(_, own)| own.pages.contains_key(*id)));
        let first = ids.next()?;
        ids.all(|id| id == first).then(|| first.to_owned())
    }

    /// Adds a block as a new file. Its slips are kept, so that the check shows them with their mends.
    fn add_chapter(&mut self, path: String, block: &Block) {
        let is_wrapped =
            block.written.trim_start().starts_with('{') && json::mentions_story(&block.written, &story_keys());
        let text = block.game.as_ref().ok().filter(|_| !is_wrapped).unwrap_or(&block.written);
        let outline = Outline::of_json(block.game.as_ref().unwrap_or(text));
        for id in outline.pages.keys() {
            self.merge.note(Entry { file: path.clone(), key: Some(id.clone()) }, Fate::Added);
        }
        self.merge.draft.files.insert(path.clone(), text.clone());
        self.outlines.push((path, outline));
    }

    fn apply(&mut self, chapter: usize, changes: Changes) {
        if changes.pages.is_empty() && changes.settings.is_empty() {
            return;
        }
        let (path, outline) = &mut self.outlines[chapter];
        outline.pages.extend(changes.pages.iter().map(|(id, _)| (id.clone(), String::new())));
        pages::merge(path, &changes, self.merge);
    }
}

fn ends_with_its_pages(root: Node) -> bool {
    root.entries().last().is_some_and(|(key, _)| story_keys().contains(&key.as_str()))
}

//! Joins the blocks of a chat answer into one game. Later ones add to earlier ones, or replace their pages and fields.

use std::ops::Range;

use super::tree::{Arranged, ItemIndex, Tree, Value};
use super::{HEAD_KEYS, mentions_story};

/// Every page has at least one of these keys.
pub(crate) const PAGE_KEYS: [&str; 3] = ["text", "choices", "action"];

/// A block that has some of the game.
pub(crate) struct Part {
    pub range: Range<usize>,
    pub fate: Fate,
}

pub(crate) enum Fate {
    /// The block was joined to the game, and gave the pages with these ids.
    Joined(Vec<String>),
    /// The block does not parse.
    Broken,
    /// The block is a game with another id, such as the next chapter.
    AnotherGame,
}

/// What the blocks have given so far, as values of fields.
#[derive(Default)]
struct Gathered {
    top: Vec<ItemIndex>,
    heads: Vec<ItemIndex>,
    pages: Vec<ItemIndex>,
}

/// Joins the other blocks into the tree, whose root is the block `main`. Returns no parts if none adds to the game.
pub(super) fn join(
    tree: &mut Tree,
    text: &str,
    blocks: Vec<Range<usize>>,
    main: &Range<usize>,
    story_keys: &[&str],
) -> Vec<Part> {
    let own = Gathered::of(tree, tree.children(Tree::ROOT).collect(), story_keys);
    let holders = [Tree::ROOT].into_iter().chain(own.heads.iter().copied());
    let story = holders.filter_map(|holder| field(tree, holder, story_keys)).next();
    let Some(story) = story.filter(|&story| is_object(tree, story) && is_object(tree, Tree::ROOT)) else {
        return Vec::new();
    };
    let id = own.id(tree);
    let mut all = Gathered::default();
    let mut parts = Vec::new();
    for range in blocks {
        let object = if range == *main { Ok(Tree::ROOT) } else { tree.parse(range.clone()) };
        let fields = match object {
            Ok(object) if is_object(tree, object) => Ok(tree.children(object).collect()),
            Ok(_) => continue,
            Err(_) => tree.parse_fields(range.clone()),
        };
        let fate = match fields.map(|fields| Gathered::of(tree, fields, story_keys)) {
            Err(_) if mentions_story(&text[range.clone()], story_keys) => Fate::Broken,
            Err(_) => continue,
            Ok(block) if block.pages.is_empty() && range != *main => continue,
            Ok(block) if block.id(tree).zip(id.as_ref()).is_some_and(|(other, id)| other != *id) => Fate::AnotherGame,
            Ok(block) => {
                let ids = block.pages.iter().map(|&page| tree.key(page).to_owned()).collect();
                all.top.extend(block.top);
                all.heads.extend(block.heads);
                all.pages.extend(block.pages);
                Fate::Joined(ids)
            }
        };
        parts.push(Part { range, fate });
    }
    if parts.iter().filter(|part| matches!(part.fate, Fate::Joined(_))).count() > 1 {
        tree.rearrange(&all.arranged(tree, story, story_keys));
    }
    if parts.len() > 1 { parts } else { Vec::new() }
}

impl Gathered {
    /// Sorts the values of one block's fields.
    fn of(tree: &Tree, fields: Vec<ItemIndex>, story_keys: &[&str]) -> Self {
        if fields
            .iter()
            .all(|&value| field(tree, value, &PAGE_KEYS).is_some() && !story_keys.contains(&tree.key(value)))
        {
            return Self { pages: fields, ..Self::default() };
        }
        let mut block = Self::default();
        for value in fields {
            let story = match tree.key(value) {
                key if story_keys.contains(&key) => Some(value),
                key if HEAD_KEYS.contains(&key) && is_object(tree, value) => {
                    block.heads.push(value);
                    field(tree, value, story_keys)
                }
                _ => {
                    block.top.push(value);
                    None
                }
            };
            block
                .pages
                .extend(story.filter(|&story| is_object(tree, story)).into_iter().flat_map(|it| tree.children(it)));
        }
        block
    }

    fn id(&self, tree: &Tree) -> Option<String> {
        let in_heads = self.heads.iter().filter_map(|&head| field(tree, head, &["id"]));
        match tree.value(self.top.iter().copied().filter(|&value| tree.key(value) == "id").chain(in_heads).next()?) {
            Value::Text(id) => Some(id.to_owned()),
            _ => None,
        }
    }

    /// Lays the gathered fields out as one game, with all the pages in the object `story`.
    fn arranged(self, tree: &Tree, story: ItemIndex, story_keys: &[&str]) -> Arranged {
        let as_parsed = |id| Arranged { id, fields: None };
        let head = |key: &str| {
            let heads = || self.heads.iter().copied().filter(|&head| tree.key(head) == key);
            let fields = heads().flat_map(|head| tree.children(head)).filter(|&it| !story_keys.contains(&tree.key(it)));
            Some(Arranged { id: heads().next()?, fields: Some(fields.map(as_parsed).collect()) })
        };
        let pages = Arranged { id: story, fields: Some(self.pages.iter().copied().map(as_parsed).collect()) };
        let fields = self.top.iter().copied().map(as_parsed).chain(HEAD_KEYS.into_iter().filter_map(head));
        Arranged { id: Tree::ROOT, fields: Some(fields.chain([pages]).collect()) }
    }
}

fn is_object(tree: &Tree, id: ItemIndex) -> bool {
    tree.value(id) == Value::Object
}

fn field(tree: &Tree, object: ItemIndex, keys: &[&str]) -> Option<ItemIndex> {
    is_object(tree, object).then(|| tree.children(object).filter(|&value| keys.contains(&tree.key(value))).last())?
}

//! Turns a `game.json` into a [`Game`]. A value that cannot be used is skipped, with a warning.

mod action;
mod choice;
mod flags;
mod items;
mod light;
pub(super) mod look;
mod page;
mod placement;
mod stats;
mod template;

pub(super) use self::page::{BUILT_IN_CHOICE, page_type, prose};
pub(super) use self::stats::{CORE_STATS, canonical};
use super::game::{Game, Names};
use super::names::PageId;
use super::{STORY_KEY, TELLTALE_KEYS, outline};
use crate::format::About;
use crate::json::Node;
use crate::look::Preset;
use crate::scene::FlagValue;
use crate::{LoadError, Rules, limits};

/// The top of the file. Chat models often wrap some or all of its fields in `game_info`.
#[derive(Clone, Copy)]
pub(crate) struct Root<'a>(pub Node<'a>);

impl<'a> Root<'a> {
    pub fn get(self, key: &str) -> Option<Node<'a>> {
        self.0.get(key).or_else(|| self.0.get("game_info")?.get(key))
    }
}

struct Parser {
    names: Names,
    start: PageId,
    death: Option<PageId>,
    rules: Rules,
}

impl Parser {
    /// The page that `key` names, with a warning if there is none of that name.
    fn link(&self, node: Node, key: &str) -> Option<PageId> {
        let link = node.get(key)?;
        let name = link.name()?;
        let page = self.names.pages.find(&name);
        if page.is_none() {
            link.warn(format!("\"{key}\" leads to \"{name}\", but there is no such page"));
        }
        page
    }
}

pub(crate) fn load(file: Node, rules: Rules) -> Result<(About, Game), LoadError> {
    let root = Root(file);
    let mut names = Names::default();
    let pages = page_nodes(root, &mut names)?;
    let start = start_page(root, &names)?;
    let look = look::parse(root);
    let game = game(root, names, &pages, start, rules, look.preset);

    let title = root.get("title").and_then(Node::label).unwrap_or_else(|| "Untitled".to_owned());
    let about = About {
        has_endings: true,
        host_music: root.get("console_music").and_then(Node::as_bool),
        id: root.get("id").and_then(Node::name),
        fallback_id: format!("{title}\n{}", game.names.pages.get(start)),
        title,
        language: root.get("language").and_then(Node::name),
        look,
        page_ids: game.names.pages.iter().map(|(_, name)| name.clone()).collect(),
        endings: outline::endings(&game),
        words: outline::words_in_a_playthrough(&game),
        content_warnings: root
            .get("content_warnings")
            .into_iter()
            .flat_map(Node::list)
            .filter_map(Node::label)
            .collect(),
        ..About::default()
    };
    Ok((about, game))
}

pub(super) fn game(
    root: Root,
    mut names: Names,
    pages: &[(PageId, Node)],
    start: PageId,
    rules: Rules,
    preset: Preset,
) -> Game {
    let typed_death = || pages.iter().find(|(_, node)| page::page_type(*node).as_deref() == Some("game_over"));
    let death = names.pages.find("game_over").or_else(|| typed_death().map(|&(id, _)| id));
    names.values.intern(FlagValue::Bool(true));

    let mut parser = Parser { names, start, death, rules };
    let starting_stats = parser.starting_stats(root.get("player_stats"));
    let pages = pages.iter().map(|&(id, node)| parser.page(id, node)).collect();
    let mut game = Game { names: parser.names, pages, start, death, starting_stats, preset };
    outline::mark_epilogues(&mut game);
    outline::count_stages(&mut game);
    game
}

pub(super) fn page_nodes<'a>(root: Root<'a>, names: &mut Names) -> Result<Vec<(PageId, Node<'a>)>, LoadError> {
    let meant_as_a_game = TELLTALE_KEYS.iter().any(|key| root.get(key).is_some());
    let refuse = |fault| if meant_as_a_game { LoadError::Broken(fault) } else { LoadError::NotAStory(fault) };
    let pages = root.get(STORY_KEY).ok_or_else(|| refuse(root.0.fault("there are no \"pages\" in it".into())))?;
    if !pages.is_object() {
        return Err(refuse(pages.fault("\"pages\" should be an object, with each page under its id".into())));
    }
    let entries = pages.entries();
    if entries.len() > limits::PAGES {
        let cause = format!("there are {} pages, and the limit is 20,000", entries.len());
        return Err(pages.fault(cause).into());
    }
    let page = |(name, node): (String, Node<'a>)| {
        if node.is_object() { Some((names.pages.intern(name), node)) } else { node.unreadable("a page object") }
    };
    Ok(entries.into_iter().filter_map(page).collect())
}

pub(super) fn start_page(root: Root, names: &Names) -> Result<PageId, LoadError> {
    let named = root.get("start_page").and_then(|node| Some((node, node.name()?)));
    match named {
        Some((node, name)) => names
            .pages
            .find(&name)
            .ok_or_else(|| node.fault(format!("\"start_page\" is \"{name}\", but there is no such page")).into()),
        None => names
            .pages
            .find("start")
            .ok_or_else(|| root.0.fault("there is no \"start_page\", and no page is called \"start\"".into()).into()),
    }
}

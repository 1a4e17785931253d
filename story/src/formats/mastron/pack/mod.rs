//! Writes a game again in the spellings that the stock console, web player and validator all read.
//!
//! Each object starts as it was written, so that unknown keys stay. What affects play is then written over it from the
//! parsed game, with every default spelt out, since the stock players have other defaults.

mod differences;
mod effects;
mod media;
mod page;
mod values;

use self::media::MediaPlan;
use super::game::{Game, Names};
use super::names::Id;
use super::parse::{self, Root};
use super::schema::GAME;
use super::{MAIN_FILE, STORY_KEY};
use crate::authoring::{Exists, Packed};
use crate::json::{Document, Fields, Node, Plain};
use crate::source::read_text;
use crate::{Fault, LoadError, Rules, Source};

pub(super) fn pack(source: &dyn Source, path: &str, exists: Exists) -> Result<Packed, Fault> {
    let text = read_text(source, path)?;
    let document = Document::parse(path, &text, &[STORY_KEY])?;
    let root = Root(document.root());
    let (about, game) = parse::load(root.0, Rules::default()).map_err(LoadError::into_fault)?;
    let nodes = parse::page_nodes(root, &mut Names::default()).map_err(LoadError::into_fault)?;

    let (mut fields, mut plan) = (top_fields(root), MediaPlan::new(&game, exists));
    fields.set("title", about.title.as_str());
    fields.set("start_page", game.names.pages.get(game.start).as_str());
    fields.set("player_stats", starting_stats(&game));
    let mut theme = root.get("theme").map(|theme| values::tidied(theme, &GAME.properties["theme"])).unwrap_or_default();
    theme.set("preset", game.preset.name());
    fields.set("theme", theme);
    plan.add_look(&about.look, &mut fields);
    let page = |&(id, node): &(_, Node)| {
        let mut fields = page::fields(&game, id, node);
        plan.add_page(id, &mut fields);
        (game.names.pages.get(id).as_str(), fields)
    };
    // The pages come last, where a reader expects them.
    fields.remove(&[STORY_KEY]);
    fields.set(STORY_KEY, nodes.iter().map(page).collect::<Fields>());
    Ok(Packed {
        files: [(MAIN_FILE.to_owned(), Plain::from(fields).to_text())].into(),
        differences: differences::of(&game, &about, plan.has_a_bezel),
        media: plan.media,
    })
}

/// The keys in `game_info` move to the top. The schema's file is not packed.
fn top_fields(root: Root) -> Fields {
    let mut fields = root.0.get("game_info").map(|wrapper| values::tidied(wrapper, &GAME)).unwrap_or_default();
    fields.0.extend(values::tidied(root.0, &GAME).0);
    fields.remove(&["game_info", "$schema"]);
    fields
}

fn starting_stats(game: &Game) -> Fields {
    game.names.stats.iter().map(|(stat, name)| (name.as_str(), game.starting_stats[stat.index()])).collect()
}

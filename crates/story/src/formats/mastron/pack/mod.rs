//! Writes a game again in the spellings that the stock console, web player and validator all read.
//!
//! Each object starts as it was written but for its notes, so that unknown keys stay. What affects play is then written
//! over it from the parsed game, with every default spelt out, since the stock players have other defaults.

mod changes;
mod differences;
mod effects;
mod media;
mod page;
mod values;

use std::collections::HashSet;

use self::media::MediaPlan;
use super::game::{Game, Names};
use super::names::{Id, PageId};
use super::parse::{self, Root};
use super::schema::GAME;
use super::{MAIN_FILE, STORY_KEY};
use crate::authoring::{PackRequest, Packed};
use crate::json::{Document, Fields, Node, Plain};
use crate::source::read_text;
use crate::text::is_note;
use crate::{Fault, LoadError, Rules};

pub(super) fn pack(request: PackRequest) -> Result<Packed, Fault> {
    let text = read_text(request.source, request.path)?;
    let document = Document::parse(request.path, &text, &[STORY_KEY])?;
    let root = Root(document.root());
    let (about, game) = parse::load(root.0, Rules::default()).map_err(LoadError::into_fault)?;
    let mut nodes = parse::page_nodes(root, &mut Names::default()).map_err(LoadError::into_fault)?;
    let notes = pages_of_notes(&game);
    nodes.retain(|(id, _)| !notes.contains(id));

    let mut fields = top_fields(root);
    fields.set("title", about.title.as_str());
    fields.set("start_page", game.names.pages.get(game.start).as_str());
    fields.set("player_stats", starting_stats(&game));
    let mut theme = root.get("theme").map(|theme| values::tidied(theme, &GAME.properties["theme"])).unwrap_or_default();
    theme.set("preset", game.preset.name());
    fields.set("theme", theme);
    fields.put("console_music", request.console_music.or(about.host_music));

    let mut plan = MediaPlan::new(request, &game, &about.look, nodes.iter().map(|(id, _)| *id));
    plan.name_look(&mut fields);
    let page = |&(id, node): &(_, Node)| {
        let mut fields = page::fields(&game, id, node);
        plan.name_page(id, &mut fields);
        (game.names.pages.get(id).as_str(), fields)
    };
    // The pages come last, where a reader expects them.
    fields.remove(&[STORY_KEY]);
    fields.set(STORY_KEY, nodes.iter().map(page).collect::<Fields>());
    Ok(Packed {
        main_file: MAIN_FILE.to_owned(),
        files: [(MAIN_FILE.to_owned(), Plain::from(fields).to_text())].into(),
        changes: nodes.iter().flat_map(|&(id, node)| changes::on_page(&game, id, node)).collect(),
        differences: differences::of(&game, &about, plan.has_a_bezel()),
        media: plan.media,
    })
}

/// The pages that are named like notes, and that play cannot reach.
fn pages_of_notes(game: &Game) -> HashSet<PageId> {
    let is_named_like_one = |&id: &PageId| is_note(game.names.pages.get(id));
    let (notes, mut kept): (Vec<_>, Vec<_>) = game.names.pages.iter().map(|(id, _)| id).partition(is_named_like_one);
    let mut notes: HashSet<_> = notes.into_iter().collect();
    kept.extend([game.start].into_iter().chain(game.death));
    while let Some(id) = kept.pop() {
        notes.remove(&id);
        let page = game.page(id);
        let next_stage = page.roll().and_then(|roll| roll.boss.as_ref()?.next_stage);
        kept.extend(page.links().chain(next_stage).filter(|target| notes.remove(target)));
    }
    notes
}

/// Returns the game's top fields, with those of `game_info` moved up. `$schema` goes, since its file is not packed.
fn top_fields(root: Root) -> Fields {
    let mut fields = root.0.get("game_info").map(|wrapper| values::tidied(wrapper, &GAME)).unwrap_or_default();
    fields.0.extend(values::tidied(root.0, &GAME).0);
    fields.remove(&["game_info", "$schema"]);
    fields
}

fn starting_stats(game: &Game) -> Fields {
    game.names.stats.iter().map(|(stat, name)| (name.as_str(), game.starting_stats[stat.index()])).collect()
}

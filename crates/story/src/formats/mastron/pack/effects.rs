//! Writes the changes to stats, items and flags.

use indexmap::IndexMap;

use crate::formats::mastron::game::{FlagChange, Game, Grant, Page, StatChange};
use crate::json::{Fields, Node, Plain};
use crate::scene::FlagValue;
use crate::text::is_note;

const ITEM_KEYS: [&str; 3] = ["add_item", "add_items", "item_mods"];

pub(super) fn stat_changes(game: &Game, changes: &[StatChange]) -> Option<Fields> {
    let mut sums = IndexMap::<_, i32>::new();
    for change in changes {
        let sum = sums.entry(game.names.stats.get(change.stat).as_str()).or_default();
        *sum = sum.saturating_add(change.amount);
    }
    Some(sums.into_iter().collect())
}

/// Writes grants as a list of objects under `add_items`, the one shape that both stock players read rightly.
pub(super) fn set_grants(game: &Game, grants: &[Grant], owner: Node, fields: &mut Fields) {
    let shapes: Vec<_> = ITEM_KEYS.iter().filter_map(|key| owner.get(key)).flat_map(Node::list).collect();
    let item = |grant: &Grant| {
        let names = &game.names;
        let name = game.names.items.get(grant.item);
        let is_its_own = |shape: &&Node| shape.get("name").and_then(Node::name).as_ref() == Some(name);
        let written = shapes.iter().find(is_its_own).copied().or_else(|| shapes.iter().find_map(|map| map.get(name)));
        let mut item = written.map(Fields::of).unwrap_or_default();
        let description = grant.description.map(|id| names.descriptions.get(id).clone()).unwrap_or_default();
        // Writing a label here would displace the description that another page gives the item.
        let is_described = names.first_descriptions.contains_key(&grant.item);
        let plain_label = (!is_described).then(|| names.item_label(grant.item, None).into_owned());
        item.remove(&["stat_mods", "item_mods"]);
        item.set("name", name.as_str());
        item.put("display_name", description.label.or(plain_label));
        item.put("quantity", Some(grant.quantity).filter(|quantity| *quantity != 1));
        item.put("stats", stat_changes(game, &description.bonuses));
        item.put("hidden", description.hidden.then_some(true));
        item.put("bonus", description.note);
        item
    };
    fields.remove(&["add_item", "item_mods"]);
    fields.put("add_items", Some(grants.iter().map(item).collect::<Vec<_>>()));
}

/// The flags that become true, and the other values by their flags' names. A note among them is left out.
pub(super) fn flag_changes<'a>(game: &'a Game, changes: &[FlagChange]) -> (Vec<&'a str>, Fields) {
    let value = |change: &FlagChange| match change.value.map(|value| game.names.values.get(value)) {
        Some(FlagValue::Bool(truth)) => Plain::from(*truth),
        Some(FlagValue::Integer(number)) => (*number).into(),
        Some(FlagValue::Text(text)) => text.as_str().into(),
        None => false.into(),
    };
    let is_required =
        |flag| game.pages.iter().flat_map(Page::choices).any(|choice| choice.required_flags.contains(&flag));
    let changes =
        changes.iter().filter(|change| !is_note(game.names.flags.get(change.flag)) || is_required(change.flag));
    let last: IndexMap<_, _> = changes.map(|it| (game.names.flags.get(it.flag).as_str(), value(it))).collect();
    let (set, others): (Vec<_>, Vec<_>) = last.into_iter().partition(|(_, value)| *value == Plain::Bool(true));
    (set.into_iter().map(|(name, _)| name).collect(), others.into_iter().collect())
}

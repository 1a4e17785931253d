//! Writes a page, with its choices or its action.

use super::effects::{flag_changes, set_grants, stat_changes};
use super::values::tidied;
use crate::formats::mastron::game::{Choice, Contest, Exit, Game, Page, Role, Roll};
use crate::formats::mastron::names::{ItemId, PageId};
use crate::formats::mastron::parse::{BUILT_IN_CHOICE, page_type, prose};
use crate::formats::mastron::schema::GAME;
use crate::json::{Fields, Node, Plain};
use crate::scene::Light;

pub(super) fn fields(game: &Game, id: PageId, node: Node) -> Fields {
    let page = game.page(id);
    let mut fields = tidied(node, &GAME.definitions["page"]);
    fields.remove(&["type"]);
    fields.set("page_type", kind(game, id, node));
    fields.set_prose(&prose(node));
    fields.put("special_page", page.special.is_some().then_some(true));
    fields.set("led_effect", light(page.light, node));
    fields.put("stat_mods", stat_changes(game, &page.stat_changes));
    set_grants(game, &page.grants, node, &mut fields);
    let (flags, values) = flag_changes(game, &page.flag_changes);
    let values = Some(values).filter(|values| !values.0.is_empty()).map(Plain::from);
    fields.put("set_flags_on_enter", Some(flags.into_iter().map(Plain::from).chain(values).collect::<Vec<_>>()));
    match (&page.exit, node.get("action")) {
        (Exit::Roll(roll), Some(written)) => fields.set("action", action(game, roll, written)),
        (Exit::Choices(_), _) => fields.remove(&["action"]),
        _ => {}
    }
    // A page that ends the story has a choice that nobody wrote, to play again.
    fields.put(BUILT_IN_CHOICE, page.choices().iter().any(|choice| choice.is_implied).then_some(true));
    let mut written = node.get("choices").into_iter().flat_map(Node::list).filter(|node| node.is_object());
    fields.set("choices", page.choices().iter().map(|own| choice(game, own, written.next())).collect::<Vec<_>>());
    fields
}

/// Returns a page's `page_type`. Types that make no difference in play are chosen as the stock validator wants them.
fn kind(game: &Game, id: PageId, node: Node) -> String {
    let page = game.page(id);
    let written = page_type(node).unwrap_or_default();
    let has = |test: fn(&Choice) -> bool| page.choices().iter().any(test);
    let may_give_items = |page: &Page| id == game.start || page.roll().is_some();
    match page.role {
        Role::Death => "game_over",
        Role::Ending if written != "game_over" => "ending",
        _ if ["ending", "sanctuary", "game_over", "locked", "armory"].contains(&written.as_str()) => &written,
        _ if !may_give_items(page) && (!page.grants.is_empty() || has(|choice| !choice.grants.is_empty())) => "armory",
        _ if has(|choice| !choice.required_items.is_empty()) => "locked",
        _ => "normal",
    }
    .to_owned()
}

/// Writes a page's light, even the default one, since the stock players stay dark on a page that names none.
fn light(light: Light, page: Node) -> Fields {
    let mut fields = page.get("led_effect").map(Fields::of).unwrap_or_default();
    fields.set("type", format!("{:?}", light.pattern).to_lowercase());
    fields.set("color", format!("{:?}", light.color).to_lowercase());
    fields.put("speed", Some(light.speed).filter(|speed| *speed != 1.0));
    fields.put("brightness", Some(light.brightness).filter(|brightness| *brightness != 1.0));
    fields
}

fn action(game: &Game, roll: &Roll, node: Node) -> Fields {
    let mut fields = tidied(node, &GAME.definitions["action"]);
    let name = |id| game.names.pages.get(id).as_str();
    match roll.contest {
        Contest::Dice { sides, target } => {
            fields.remove(&["target_number"]);
            fields.set("type", "dice");
            fields.set("dice", sides);
            fields.set("target", target);
            fields.set("failure_damage", roll.damage);
        }
        Contest::Combat { player_bonus, enemy_bonus } => {
            fields.set("type", if roll.boss.is_some() { "boss" } else { "combat" });
            fields.set("dice", roll.sides());
            fields.put("player_bonus", Some(player_bonus).filter(|bonus| *bonus != 0));
            fields.set("enemy_bonus", enemy_bonus);
            fields.set("enemy_damage", roll.damage);
        }
    }
    if let Some(stat) = roll.stat.filter(|_| node.get("stat_bonus").is_some()) {
        fields.set("stat_bonus", game.names.stats.get(stat).as_str());
    }
    fields.put("action_name", roll.name.as_deref());
    fields.set("success_page", name(roll.success));
    fields.set("failure_page", name(roll.failure));
    fields
}

fn choice(game: &Game, choice: &Choice, node: Option<Node>) -> Fields {
    let mut fields = node.map(|node| tidied(node, &GAME.definitions["choice"])).unwrap_or_default();
    let item_names = |items: &mut dyn Iterator<Item = ItemId>| -> Vec<_> {
        items.map(|item| game.names.items.get(item).as_str()).collect()
    };
    let broken_link = || node?.get_any(&["target", "next_page"])?.name();
    fields.remove(&["label", "next_page", "required_item", "required_items", "stat_mods"]);
    fields.set("text", choice.text.as_str());
    fields.put("target", choice.target.map(|id| game.names.pages.get(id).clone()).or_else(broken_link));
    // The stock players would leave a choice with no target open, and repeat its effects at each press.
    fields.put("locked", (choice.locked || choice.target.is_none()).then_some(true));
    fields.put("reset_game", choice.resets.then_some(true));

    let is_counted = |&&(_, amount): &&(ItemId, i32)| amount > 1 || choice.required_items.len() == 1;
    let (counted, others): (Vec<_>, Vec<_>) = choice.required_items.iter().partition(is_counted);
    fields.put("requires_item", Some(one_or_several(item_names(&mut counted.iter().map(|(item, _)| *item)))));
    fields.put("requires_amount", counted.first().map(|(_, amount)| *amount).filter(|amount| *amount > 1));
    fields.put("requires_items", Some(item_names(&mut others.iter().map(|(item, _)| *item))));
    let required_flags = choice.required_flags.iter().map(|&flag| game.names.flags.get(flag).as_str());
    fields.put("requires_flags", Some(required_flags.collect::<Vec<_>>()));

    if let Some(node) = node {
        set_grants(game, &choice.grants, node, &mut fields);
    }
    fields.put("remove_item", Some(one_or_several(item_names(&mut choice.removals.iter().copied()))));
    fields.put("modify_stats", stat_changes(game, &choice.stat_changes));
    let (flags, values) = flag_changes(game, &choice.flag_changes);
    fields.put("set_flags", Some(flags));
    fields.put("set_variable", Some(values));
    fields
}

fn one_or_several(names: Vec<&str>) -> Plain {
    if let [only] = names[..] { only.into() } else { names.into() }
}

//! What no spelling can make the stock players do as this one does.

use std::collections::HashSet;

use crate::check::listed;
use crate::format::About;
use crate::formats::mastron::game::{Choice, Game, Grant, HEALTH, Page};
use crate::look::Preset;

pub(super) fn of(game: &Game, about: &About, has_a_bezel: bool) -> Vec<String> {
    let mut differences = Vec::new();
    let mut on_pages = |what: &str, is_affected: &dyn Fn(&Page) -> bool| {
        let ids = game.names.pages.iter().filter(|&(id, _)| is_affected(game.page(id))).map(|(_, name)| name.as_str());
        let ids: Vec<_> = ids.collect();
        differences.extend((!ids.is_empty()).then(|| format!("{what}: see {}.", listed(ids))));
    };
    let has_choice = |test: fn(&Choice) -> bool| move |page: &Page| page.choices().iter().any(test);
    let counted: HashSet<_> = game
        .pages
        .iter()
        .flat_map(Page::choices)
        .flat_map(|choice| &choice.required_items)
        .filter(|(_, amount)| *amount > 1)
        .map(|(item, _)| *item)
        .collect();
    let changes_health = |grant: &Grant| game.names.bonuses(grant.description).iter().any(|bonus| bonus.stat == HEALTH);

    on_pages("The console shows only a page's first three choices", &|page| page.choices().len() > 3);
    on_pages("An item's bonus to health does nothing", &|page| page.all_grants().any(changes_health));
    on_pages("Quantities of an item do not add up, since a new one replaces the last", &|page| {
        page.all_grants().any(|grant| counted.contains(&grant.item))
    });
    on_pages("A quantity below 1 does not take an item away", &|page| {
        page.all_grants().any(|grant| grant.quantity < 1)
    });
    on_pages("The console lists hidden items", &|page| {
        page.all_grants().any(|grant| game.names.is_hidden(grant.item, grant.description))
    });
    on_pages("A choice cannot remove several items", &has_choice(|choice| choice.removals.len() > 1));
    on_pages(
        "A choice cannot ask for several of more than one item",
        &has_choice(|choice| choice.required_items.iter().filter(|(_, amount)| *amount > 1).count() > 1),
    );
    on_pages("Entering a page can set a flag, but cannot clear it or give it a value", &|page| {
        page.flag_changes.iter().any(|change| change.value.is_none_or(|value| value.0 != 0))
    });
    on_pages(
        "Flags are kept when the game starts again, so a choice may be open too soon",
        &has_choice(|choice| !choice.required_flags.is_empty()),
    );
    on_pages("A special page always takes its first choice, and the console skips its roll", &|page| {
        page.special.is_some() && (page.choices().len() > 1 || page.roll().is_some())
    });

    let has_another_death = game.death.is_some_and(|id| game.names.pages.get(id) != "game_over");
    let is_stock_theme = [Preset::Fantasy, Preset::Scifi, Preset::Horror, Preset::Steampunk].contains(&game.preset);
    let others = [
        (has_another_death, "Nobody can die, since the death page is not called \"game_over\"."),
        (!is_stock_theme && !has_a_bezel, "The game's theme looks like \"fantasy\"."),
        (
            about.look.unframed.is_some() && !has_a_bezel,
            "The game's colours and positions are made for a parchment frame, which it does not bring.",
        ),
        (!about.content_warnings.is_empty(), "The content warnings are not shown."),
    ];
    differences.extend(others.into_iter().filter(|(applies, _)| *applies).map(|(_, sentence)| sentence.to_owned()));
    differences
}

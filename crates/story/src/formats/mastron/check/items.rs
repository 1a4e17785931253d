//! Finds items that the story assumes the player has: those named by an ungated choice, and those that only one outcome
//! of a roll gives.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::checker::{Checker, Written};
use super::effects::shown_grants;
use super::prose::words;
use crate::check::Severity::{Info, Warning};
use crate::check::quoted;
use crate::explore::flood;
use crate::formats::mastron::game::{Choice, Game, Grant, Role};
use crate::formats::mastron::model::{FAILURE, SUCCESS};
use crate::formats::mastron::names::{Id, ItemId, PageId};

/// The most items to check, since each costs a pass over the game.
const MOST_PASSES: usize = 200;

pub(super) fn check(checker: &Checker) {
    named_but_not_needed(checker);
    on_one_outcome(checker);
}

fn gives(grants: &[Grant], item: ItemId) -> bool {
    grants.iter().any(|grant| grant.item == item && grant.quantity > 0)
}

/// For each page, whether entering it gives the item.
fn givers(game: &Game, item: ItemId) -> Vec<bool> {
    game.pages.iter().map(|page| gives(&page.grants, item)).collect()
}

/// For each page, whether it or one of its choices grants the item.
fn offers(game: &Game, item: ItemId) -> Vec<bool> {
    game.pages.iter().map(|page| page.all_grants().any(|grant| grant.item == item)).collect()
}

fn needs(choice: &Choice, item: ItemId) -> bool {
    choice.required_items.iter().any(|&(needed, _)| needed == item)
}

/// The links, by page and index, that give the item or lead to a page that does.
fn sources(checker: &Checker, item: ItemId) -> Arc<BTreeSet<(usize, usize)>> {
    let pages = &checker.game.pages;
    let givers = givers(checker.game, item);
    let mut sources = BTreeSet::new();
    for (page, mapped) in checker.map.pages.iter().enumerate() {
        for (index, link) in mapped.links.iter().enumerate() {
            let by_choice = pages[page].choices().get(index).is_some_and(|choice| gives(&choice.grants, item));
            if by_choice || link.to.is_some_and(|to| givers[to]) {
                sources.insert((page, index));
            }
        }
    }
    Arc::new(sources)
}

/// For each page, whether links lead to it from `from` without the item being given or needed on the way.
fn reachable_without(checker: &Checker, from: PageId, item: ItemId) -> Vec<bool> {
    let game = checker.game;
    let givers = givers(checker.game, item);
    let withholds = |index: &usize| !givers[*index];
    let passable = |choice: &&Choice| !choice.resets && !gives(&choice.grants, item) && !needs(choice, item);
    flood(game.pages.len(), Some(from.index()).into_iter().filter(withholds).collect(), |index| {
        let page = &game.pages[index];
        let chosen = page.choices().iter().filter(passable).filter_map(|choice| choice.target);
        page.outcomes().chain(chosen).map(Id::index).filter(withholds)
    })
}

fn named_but_not_needed(checker: &Checker) {
    let game = checker.game;
    let names = &checker.game.names;
    let shown = game.pages.iter().flat_map(|page| shown_grants(game, page));
    let labels: BTreeMap<_, _> = shown.map(|grant| (grant.item, grant.description)).collect();
    let choices = checker
        .pages()
        .flat_map(|page| page.choices().map(move |(_, choice, node)| (page, choice, node, words(&choice.text))));
    let choices: Vec<_> = choices.collect();
    for (item, description) in labels.into_iter().take(MOST_PASSES) {
        let name = names.items.get(item);
        let label = words(&names.item_label(item, description));
        let plain_name = words(name);
        let offers = offers(game, item);
        let mut without = None;
        let mut avoided = None;
        for (page, choice, node, text) in &choices {
            let is_named =
                [&label, &plain_name].iter().any(|name| name.trim().len() > 2 && text.contains(name.as_str()));
            // A choice on a page that offers the item, or before one, is about taking it or leaving it.
            let offers = |page: PageId| offers[page.index()];
            if is_named
                && !needs(choice, item)
                && !offers(page.id)
                && !page.page.links().take(8).any(offers)
                && !is_about_getting(text)
                && without.get_or_insert_with(|| reachable_without(checker, game.start, item))[page.id.index()]
            {
                let message = format!(
                    "{} names the item {}, but is open to a player without it.",
                    quoted(&choice.text),
                    quoted(name)
                );
                let fix = format!("Add \"requires_item\": {}, or reword the choice.", quoted(name));
                let finding =
                    checker.about(node.get("text").unwrap_or(*node), Warning, "ITEM_NAMED_IN_UNGATED_CHOICE", message);
                checker.add(finding.fix(fix).avoiding(avoided.get_or_insert_with(|| sources(checker, item)).clone()));
            }
        }
    }
}

fn is_about_getting(choice: &str) -> bool {
    [" for ", " find ", " fetch ", " about ", " without ", " leave "].iter().any(|word| choice.contains(word))
}

fn on_one_outcome(checker: &Checker) {
    let game = checker.game;
    let gates = game.pages.iter().flat_map(|page| page.choices()).flat_map(|choice| &choice.required_items);
    let keys: BTreeSet<_> = gates.map(|&(item, _)| item).collect();
    let keys_on = |id| {
        game.page(id)
            .all_grants()
            .filter(|grant| grant.quantity > 0 && keys.contains(&grant.item))
            .map(|grant| grant.item)
            .collect::<BTreeSet<_>>()
    };
    let rolls = checker.pages().filter_map(|page| Some((page, page.page.roll()?)));
    let outcomes = rolls.flat_map(|(page, roll)| {
        [(page, roll.success, roll.failure, FAILURE), (page, roll.failure, roll.success, SUCCESS)]
    });
    let lopsided = outcomes.flat_map(|(page, with, without, link)| {
        (&keys_on(with) - &keys_on(without)).into_iter().map(move |item| (page, item, without, link))
    });
    for (page, item, without, link) in lopsided.take(MOST_PASSES) {
        missed(checker, page, item, checker.page(without), link);
    }
}

fn missed(checker: &Checker, page: Written, item: ItemId, outcome: Written, link: usize) {
    let reached = reachable_without(checker, outcome.id, item);
    let givers = givers(checker.game, item);
    let later = || checker.game.pages.iter().zip(&reached).filter(|&(_, &reached)| reached).map(|(page, _)| page);
    let is_offered_again = reached[page.id.index()]
        || later().any(|page| {
            page.all_grants().any(|grant| grant.item == item) || page.links().any(|next| givers[next.index()])
        });
    if is_offered_again || !later().flat_map(|page| page.choices()).any(|choice| needs(choice, item)) {
        return;
    }
    let (severity, cost) = match later().any(|page| page.role == Role::Ending) {
        true => (Info, "a later choice needs it"),
        false => (Warning, "no ending can be reached without it"),
    };
    let name = quoted(checker.game.names.items.get(item));
    let verb = if link == FAILURE { "loses" } else { "wins" };
    let message = format!("A player who {verb} the roll on {} never gets {name}, and {cost}.", page.quoted());
    let node =
        page.field("action").get(if link == FAILURE { "failure_page" } else { "success_page" }).unwrap_or(page.node);
    let finding = checker
        .about(node, severity, "KEY_ITEM_ON_ONE_OUTCOME", message)
        .fix(format!("Give {name} on {} too.", outcome.quoted()));
    checker.add(finding.shown_after(link).avoiding(sources(checker, item)));
}

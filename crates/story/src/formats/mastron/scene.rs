//! Describes a state as a format-neutral scene.

use super::game::{Choice, Contest, Exit, Game, HEALTH, Page, Role, Roll, StatChange};
use super::names::{Id, StatId};
use super::rolls::COMBAT_DIE;
use super::state::{Held, State};
use super::{media, outline};
use crate::phrasebook::{Phrasebook, phrase};
use crate::scene::{
    Against, Block, Bonus, Challenge, Hand, Health, Item, Outcome, Scene, SceneOption, Stat, Status, Style, Upcoming,
};
use crate::text::{clipped, title_case};

/// The most next pages to offer for prefetching. A page can have any number of choices, but a host has little memory.
const MOST_UPCOMING: usize = 4;

pub(super) fn build(game: &Game, state: &State, phrasebook: &dyn Phrasebook) -> Scene {
    let page = game.page(state.page);
    let options: Vec<_> = page.choices().iter().map(|choice| option(game, state, choice, phrasebook)).collect();
    let outcome = match page.role {
        Role::Ending => Some(Outcome::Ending { name: outline::ending_name(game, state.page) }),
        Role::Epilogue => Some(Outcome::Epilogue),
        Role::Death => Some(Outcome::Death),
        Role::Story | Role::Sanctuary => None,
    };
    let upcoming = page.links().take(MOST_UPCOMING);
    Scene {
        id: game.names.pages.get(state.page).clone(),
        prose: vec![prose(page)],
        challenge: page.roll().map(|roll| challenge(game, state, roll, phrasebook)),
        dead_end: outcome.is_none().then(|| dead_end(page, &options, phrasebook)).flatten(),
        options,
        outcome,
        status: status(game, state, phrasebook),
        full_screen: page.special.clone(),
        light: page.light,
        media: media::of_page(game, state.page),
        upcoming: upcoming
            .map(|id| Upcoming { picture: media::picture(game, id), full_screen: game.page(id).special.is_some() })
            .collect(),
        ..Scene::default()
    }
}

pub(super) fn status(game: &Game, state: &State, phrasebook: &dyn Phrasebook) -> Status {
    let names = &game.names;
    let stat = |((id, name), total): ((StatId, &String), i32)| Stat {
        id: name.clone(),
        label: stat_label(name, phrasebook),
        value: if id == HEALTH { total.max(0) } else { total },
        hidden: false,
        entry: None,
    };
    let item = |held: &Held| Item {
        id: names.items.get(held.item).clone(),
        label: names.item_label(held.item, held.description).into_owned(),
        quantity: held.quantity,
        bonuses: names
            .bonuses(held.description)
            .iter()
            .filter_map(|&change| stat_bonus(game, change, phrasebook))
            .collect(),
        note: held.description.and_then(|id| names.descriptions.get(id).note.clone()),
        hidden: names.is_hidden(held.item, held.description),
    };
    let flag = |&(flag, value)| (names.flags.get(flag).clone(), names.values.get(value).clone());
    Status {
        stats: names.stats.iter().zip(state.totals(names)).map(stat).collect(),
        items: state.items.iter().map(item).collect(),
        flags: state.flags.iter().map(flag).collect(),
        sheet: None,
        health: Some(Health { now: state.total(names, HEALTH).max(0), at_start: game.starting_stats[HEALTH.index()] }),
    }
}

pub(super) fn prose(page: &Page) -> Block {
    let style = Style { color: page.text_color, ..Style::default() };
    let text = &page.text;
    let Some((tag, _)) = (page.role == Role::Ending).then(|| outline::ending_tag(text)).flatten() else {
        return Block::new(page.emphasis.spans(text, 0..text.len(), style));
    };
    let tag_style = Style { repeats_outcome: true, ..style };
    let parts = [(0..tag.start, style), (tag.clone(), tag_style), (tag.end..text.len(), style)];
    Block::new(parts.into_iter().flat_map(|(range, style)| page.emphasis.spans(text, range, style)).collect())
}

fn option(game: &Game, state: &State, choice: &Choice, phrasebook: &dyn Phrasebook) -> SceneOption {
    let names = &game.names;
    let missing = choice.required_items.iter().filter(|&&(item, amount)| state.quantity(item) < amount);
    let needs: Vec<_> = missing
        .filter_map(|&(item, amount)| {
            let description = names.first_descriptions.get(&item).copied();
            let label = (!names.is_hidden(item, description)).then(|| names.item_label(item, description))?;
            let label = clipped(&label);
            Some(if amount > 1 { format!("{label} ×{amount}") } else { label.to_owned() })
        })
        .collect();
    let implied = choice.is_implied.then(|| phrase!(phrasebook, "story-play-again", "Play again"));
    SceneOption {
        enabled: choice.is_open(state),
        needs: (!needs.is_empty()).then(|| needs.join(", ")),
        restarts: choice.resets,
        ..SceneOption::open(implied.as_ref().unwrap_or(&choice.text))
    }
}

fn dead_end(page: &Page, options: &[SceneOption], phrasebook: &dyn Phrasebook) -> Option<String> {
    match &page.exit {
        Exit::Roll(_) => None,
        Exit::Choices(_) if options.iter().any(|option| option.enabled) => None,
        Exit::Choices(choices) if choices.iter().any(|choice| choice.target.is_some()) => {
            Some(phrase!(phrasebook, "story-all-locked", "Every way on from here is locked."))
        }
        Exit::Choices(_) | Exit::BrokenRoll => Some(phrase!(
            phrasebook,
            "story-missing-from-game",
            "The pages that should follow this one are missing from the game."
        )),
    }
}

fn challenge(game: &Game, state: &State, roll: &Roll, phrasebook: &dyn Phrasebook) -> Challenge {
    let stat = roll
        .stat
        .and_then(|stat| stat_bonus(game, StatChange { stat, amount: roll.stat_bonus(game, state) }, phrasebook));
    let (own_bonus, against, prompt) = match roll.contest {
        Contest::Dice { target, .. } => (None, Against::Target(target), phrase!(phrasebook, "story-roll", "Roll")),
        Contest::Combat { player_bonus, enemy_bonus } => {
            let own = |amount| bonus(phrase!(phrasebook, "story-bonus", "Bonus"), amount);
            let enemy = Hand { sides: COMBAT_DIE, bonuses: own(enemy_bonus).into_iter().collect() };
            (own(player_bonus), Against::Opponent(enemy), phrase!(phrasebook, "story-fight", "Fight"))
        }
    };
    Challenge {
        prompt: roll.prompt.clone().unwrap_or(prompt),
        name: roll.name.clone(),
        stage: roll.boss.as_ref().map(|boss| boss.stage).filter(|stage| stage.total > 1),
        player: Hand { sides: roll.sides(), bonuses: stat.into_iter().chain(own_bonus).collect() },
        against,
        damage: roll.damage,
        chance: roll.chance(game, state),
        is_fatal: game.failing_ends_the_run(state, roll),
    }
}

fn stat_bonus(game: &Game, change: StatChange, phrasebook: &dyn Phrasebook) -> Option<Bonus> {
    bonus(stat_label(game.names.stats.get(change.stat), phrasebook), change.amount)
}

/// A stat's name on the screen. The format fixes the names of the three core stats, so the runtime translates those.
fn stat_label(name: &str, phrasebook: &dyn Phrasebook) -> String {
    match name {
        "health" => phrase!(phrasebook, "story-health", "Health"),
        "strength" => phrase!(phrasebook, "story-strength", "Strength"),
        "luck" => phrase!(phrasebook, "story-luck", "Luck"),
        _ => title_case(name),
    }
}

fn bonus(label: String, amount: i32) -> Option<Bonus> {
    (amount != 0).then_some(Bonus { label, amount })
}

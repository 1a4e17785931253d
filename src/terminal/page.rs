//! A scene, or the outcome of its roll, as a prompt.

use dm_core::view::{PageView, RollView, TextEffects};
use dm_core::wording;
use dm_story::Scene;
use dm_story::scene::{
    Against, Block, Challenge, Hand, Light, LightColor, Outcome, SceneOption, Status, Style, Throw, Verdict,
};

use super::prompt::{Back, Choice, Prompt};

/// How the player came to the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arrival {
    Afresh,
    FromTheMenu,
    ByAControl,
}

/// Only a page that has just been turned to is typed out.
pub(super) fn prompt(page: &PageView, arrival: Arrival) -> Prompt {
    let effects = |is_typed: bool| {
        page.text_effects.clone().map(|effects| TextEffects { pace: effects.pace.filter(|_| is_typed), ..effects })
    };
    match (&page.roll, &page.scene.challenge) {
        (RollView::Revealed(throw), Some(challenge)) => {
            Prompt { effects: effects(false), ..result(&page.title, challenge, throw) }
        }
        _ => Prompt {
            effects: effects(arrival == Arrival::Afresh),
            keeps_place: arrival == Arrival::ByAControl,
            ..of_scene(&page.title, &page.scene, page.show_chance)
        },
    }
}

/// What the step to this page changed, in one line.
pub(super) fn changes(page: &PageView) -> Option<String> {
    let changes: Vec<_> = page.changes.iter().map(|change| change.text.as_str()).collect();
    (!changes.is_empty()).then(|| changes.join(", "))
}

pub(super) fn of_scene(title: &str, scene: &Scene, shows_chance: bool) -> Prompt {
    let mut prose = scene.prose.clone();
    prose.iter_mut().for_each(|block| block.spans.retain(|span| !span.style.repeats_outcome));
    prose.extend(scene.dead_end.iter().map(|reason| Block::styled(reason, Style::default().italic())));
    prose.extend(banner(scene));
    let choices = match &scene.challenge {
        Some(challenge) => vec![Choice::new(&challenge.prompt).detailed(stakes(challenge, shows_chance))],
        None => scene.options.iter().map(choice).collect(),
    };
    Prompt {
        prose,
        status: status(&scene.status),
        light: Some(scene.light),
        back: Back::Menu,
        ..Prompt::list(title, choices)
    }
}

fn result(title: &str, challenge: &Challenge, throw: &Throw) -> Prompt {
    let opponent = if let Against::Opponent(hand) = &challenge.against { Some(hand) } else { None };
    let thrown: Vec<_> = [&challenge.player].into_iter().chain(opponent).zip(throw.faces.iter().copied()).collect();
    let sum = |&(hand, face): &(&Hand, u32)| match wording::hand(hand, Some(face)) {
        terms if hand.bonuses.is_empty() => terms,
        terms => format!("{terms} = {}", hand.total(face)),
    };
    let mut sums: Vec<_> = thrown.iter().map(sum).collect();
    match challenge.against {
        Against::Target(target) => sums.push(format!("a target of {target}")),
        Against::AtMost { face, is_secret: false } => sums.push(format!("a target of {face} or less")),
        _ => {}
    }
    let (verdict, color) =
        if throw.success { (Verdict::Good, LightColor::Green) } else { (Verdict::Bad, LightColor::Orange) };
    let damage = if throw.damage == 0 { String::new() } else { format!(": {}", wording::damage(throw.damage)) };
    let outcome = format!("{}{damage}", throw.verdict.as_deref().unwrap_or(wording::verdict(challenge, throw.success)));
    let prose = vec![
        Block::plain(format!("You rolled {}.", sums.join(", against "))),
        Block::styled(outcome, Style::default().bold().colored(verdict.color())),
    ];
    Prompt {
        dice: thrown.iter().map(|&(hand, face)| (face, hand.sides)).collect(),
        status: status(&throw.status),
        light: Some(Light::solid(color)),
        back: Back::Nowhere,
        ..Prompt::reading(title, prose)
    }
}

fn choice(option: &SceneOption) -> Choice {
    Choice {
        label: option.text.clone(),
        spoken: option.spoken.clone(),
        detail: option.needs.as_ref().map(|needs| format!("Needs {needs}")).or_else(|| option.detail.clone()),
        color: option.color,
        is_locked: !option.enabled,
    }
}

fn stakes(challenge: &Challenge, shows_chance: bool) -> String {
    let facts = [
        challenge.name.clone(),
        challenge.stage.map(wording::stage),
        Some(wording::terms(challenge)),
        (shows_chance && !challenge.is_secret()).then(|| wording::chance(challenge.chance)),
        (challenge.damage > 0).then(|| format!("{} if you fail", wording::damage(challenge.damage))),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn banner(scene: &Scene) -> Option<Block> {
    let (heading, verdict) =
        (scene.verdict.map_or("THE END", Verdict::heading), scene.verdict.unwrap_or(Verdict::Good));
    let (words, verdict) = match scene.outcome.as_ref()? {
        Outcome::Ending { name } | Outcome::Chapter { name: Some(name) } => (format!("{heading}: {name}"), verdict),
        Outcome::Death => ("GAME OVER".to_owned(), Verdict::Bad),
        _ => return None,
    };
    Some(Block::styled(words, Style::default().bold().colored(verdict.color())))
}

fn status(status: &Status) -> Vec<String> {
    let stats: Vec<_> = status
        .visible_stats()
        .map(|stat| format!("{} {}", stat.label, wording::reading(stat)).replace(' ', "\u{a0}"))
        .collect();
    let items: Vec<_> = status.visible_items().map(wording::item).collect();
    let items = (!items.is_empty()).then(|| format!("Carrying: {}", items.join(", ")));
    (!stats.is_empty()).then(|| stats.join(" · ")).into_iter().chain(items).collect()
}

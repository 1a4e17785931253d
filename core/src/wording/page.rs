//! A page and its roll as plain text, for a terminal or a screen reader.

use dm_story::Scene;
use dm_story::scene::{Against, Block, Challenge, Hand, Outcome, SceneOption, Status, Style, Throw, Verdict};

use crate::view::PageView;
use crate::wording;

/// The prose, followed by the reason for a dead end and the name of an ending.
pub fn prose(scene: &Scene) -> Vec<Block> {
    let mut prose = scene.prose.clone();
    prose.iter_mut().for_each(|block| block.spans.retain(|span| !span.style.repeats_outcome));
    prose.extend(scene.dead_end.iter().map(|reason| Block::styled(reason, Style::default().italic())));
    prose.extend(banner(scene));
    prose
}

/// A block's text, after the label that stands for its styling.
pub fn labelled(block: &Block) -> String {
    block.label.map_or_else(|| block.text(), |label| format!("{label}: {}", block.text()))
}

/// What an option needs, or else its own note.
pub fn option_note(option: &SceneOption) -> Option<String> {
    option.needs.as_ref().map(|needs| format!("Needs {needs}")).or_else(|| option.detail.clone())
}

/// What the step to this page changed, in one line.
pub fn changes(page: &PageView) -> Option<String> {
    let changes: Vec<_> = page.changes.iter().map(|change| change.text.as_str()).collect();
    (!changes.is_empty()).then(|| changes.join(", "))
}

/// The player's hand and any opponent's, each with the face that it threw.
pub fn thrown<'a>(challenge: &'a Challenge, throw: &'a Throw) -> impl Iterator<Item = (&'a Hand, u32)> {
    let opponent = if let Against::Opponent(hand) = &challenge.against { Some(hand) } else { None };
    [&challenge.player].into_iter().chain(opponent).zip(throw.faces.iter().copied())
}

/// The sums of a throw, and then its verdict.
pub fn result(challenge: &Challenge, throw: &Throw) -> Vec<Block> {
    let sum = |(hand, face): (&Hand, u32)| match wording::hand(hand, Some(face)) {
        terms if hand.bonuses.is_empty() => terms,
        terms => format!("{terms} = {}", hand.total(face)),
    };
    let mut sums: Vec<_> = thrown(challenge, throw).map(sum).collect();
    match challenge.against {
        Against::Target(target) => sums.push(format!("a target of {target}")),
        Against::AtMost { face, is_secret: false } => sums.push(format!("a target of {face} or less")),
        _ => {}
    }
    let verdict = if throw.success { Verdict::Good } else { Verdict::Bad };
    let damage = if throw.damage == 0 { String::new() } else { format!(": {}", wording::damage(throw.damage)) };
    let outcome = format!("{}{damage}", throw.verdict.as_deref().unwrap_or(wording::verdict(challenge, throw.success)));
    vec![
        Block::plain(format!("You rolled {}.", sums.join(", against "))),
        Block::styled(outcome, Style::default().bold().colored(verdict.color())),
    ]
}

pub fn stakes(challenge: &Challenge, shows_chance: bool) -> String {
    let facts = [
        challenge.name.clone(),
        challenge.stage.map(wording::stage),
        Some(wording::terms(challenge)),
        (shows_chance && !challenge.is_secret()).then(|| wording::chance(challenge.chance)),
        (challenge.damage > 0).then(|| format!("{} if you fail", wording::damage(challenge.damage))),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A line of stats and a line of items.
pub fn status(status: &Status) -> Vec<String> {
    let stats: Vec<_> = status
        .visible_stats()
        .map(|stat| format!("{} {}", stat.label, wording::reading(stat)).replace(' ', "\u{a0}"))
        .collect();
    let items: Vec<_> = status.visible_items().map(wording::item).collect();
    let items = (!items.is_empty()).then(|| format!("Carrying: {}", items.join(", ")));
    (!stats.is_empty()).then(|| stats.join(" · ")).into_iter().chain(items).collect()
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

//! A page and its roll as plain text, for a terminal or a screen reader.

use dm_story::Scene;
use dm_story::scene::{Against, Block, Challenge, Outcome, SceneOption, Status, Style, Throw, Verdict};

use crate::view::PageView;
use crate::wording::{self, rolls};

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

/// The sums of a throw, and then its verdict.
pub fn result(challenge: &Challenge, throw: &Throw) -> Vec<Block> {
    let verdict = throw.verdict.as_deref().unwrap_or(rolls::verdict(challenge, throw.success));
    let outcome = match rolls::aftermath(challenge, throw) {
        aftermath if aftermath.is_empty() => verdict.to_owned(),
        aftermath => format!("{verdict}: {aftermath}"),
    };
    let color = if throw.success { Verdict::Good } else { Verdict::Bad }.color();
    vec![sums(challenge, throw), Block::styled(outcome, Style::default().bold().colored(color))]
}

fn sums(challenge: &Challenge, throw: &Throw) -> Block {
    let mut sums: Vec<_> = rolls::thrown(challenge, throw).map(|(hand, face)| rolls::sum(hand, face)).collect();
    match challenge.against {
        Against::Target(target) => sums.push(format!("a target of {target}")),
        Against::AtMost { face, is_secret: false } => sums.push(format!("a target of {face} or less")),
        _ => {}
    }
    Block::plain(format!("You rolled {}.", sums.join(", against ")))
}

/// What goes before and after the [`prose`]: the throw that the page tells of, and the tally of endings.
pub fn surroundings(page: &PageView) -> (Option<Block>, Option<Block>) {
    let tally = page.closing_card.as_ref().and_then(|card| card.tally.as_ref());
    (page.told_throw.as_ref().map(|(challenge, throw)| sums(challenge, throw)), tally.map(Block::plain))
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

//! A page and its roll as plain text, for a terminal or a screen reader.

use dm_story::Scene;
use dm_story::scene::{Against, Block, Challenge, Outcome, SceneOption, Status, Style, Throw, Verdict};

use crate::base::Locale;
use crate::view::PageView;
use crate::wording::{self, rolls};

/// The prose, followed by the reason for a dead end and the name of an ending.
pub fn prose(locale: Locale, scene: &Scene) -> Vec<Block> {
    let mut prose = scene.prose.clone();
    for block in prose.iter_mut() {
        block.spans.retain(|span| !span.style.repeats_outcome);
    }
    prose.extend(scene.dead_end.iter().map(|reason| Block::styled(reason, Style::default().italic())));
    prose.extend(banner(locale, scene));
    prose
}

/// A block's text, after the label that stands for its styling.
pub fn labelled(locale: Locale, block: &Block) -> String {
    block.label.map_or_else(|| block.text(), |label| format!("{}: {}", locale.translate(label), block.text()))
}

/// What an option needs, or else its own note.
pub fn option_note(locale: Locale, option: &SceneOption) -> Option<String> {
    option
        .needs
        .as_ref()
        .map(|needs| locale.format("option-needs", &[("needs", &needs)]))
        .or_else(|| option.detail.clone())
}

/// What the step to this page changed, in one line.
pub fn changes(page: &PageView) -> Option<String> {
    let changes: Vec<_> = page.changes.iter().map(|change| change.text.as_str()).collect();
    (!changes.is_empty()).then(|| changes.join(", "))
}

/// The sums of a throw, and then its verdict.
pub fn result(locale: Locale, challenge: &Challenge, throw: &Throw) -> Vec<Block> {
    let verdict = throw.verdict.as_deref().unwrap_or(rolls::verdict(locale, challenge, throw.success));
    let outcome = match rolls::aftermath(locale, challenge, throw) {
        aftermath if aftermath.is_empty() => verdict.to_owned(),
        aftermath => format!("{verdict}: {aftermath}"),
    };
    let color = if throw.success { Verdict::Good } else { Verdict::Bad }.color();
    vec![sums(locale, challenge, throw), Block::styled(outcome, Style::default().bold().colored(color))]
}

fn sums(locale: Locale, challenge: &Challenge, throw: &Throw) -> Block {
    let sums: Vec<_> = rolls::thrown(challenge, throw).map(|(hand, face)| rolls::sum(hand, face)).collect();
    let sum = sums.first().map_or("", String::as_str);
    Block::plain(match (&challenge.against, sums.get(1)) {
        (_, Some(other)) => locale.format("throw-sum-against", &[("sum", &sum), ("other", &other)]),
        (Against::Target(target), _) => {
            locale.format("throw-sum-against-target", &[("sum", &sum), ("target", &target)])
        }
        (Against::AtMost { face, is_secret: false }, _) => {
            locale.format("throw-sum-against-at-most", &[("sum", &sum), ("face", &face)])
        }
        _ => locale.format("throw-sum", &[("sum", &sum)]),
    })
}

/// What goes before and after the [`prose`]: the throw that the page tells of, and the tally of endings.
pub fn surroundings(locale: Locale, page: &PageView) -> (Option<Block>, Option<Block>) {
    let tally = page.closing_card.as_ref().and_then(|card| card.tally.as_ref());
    (page.told_throw.as_ref().map(|(challenge, throw)| sums(locale, challenge, throw)), tally.map(Block::plain))
}

/// A line of stats and a line of items.
pub fn status(locale: Locale, status: &Status) -> Vec<String> {
    let stats: Vec<_> = status
        .visible_stats()
        .map(|stat| format!("{} {}", stat.label, wording::reading(stat)).replace(' ', "\u{a0}"))
        .collect();
    let items: Vec<_> = status.visible_items().map(wording::item).collect();
    let items = (!items.is_empty()).then(|| locale.format("page-carrying", &[("items", &items.join(", "))]));
    (!stats.is_empty()).then(|| stats.join(" · ")).into_iter().chain(items).collect()
}

fn banner(locale: Locale, scene: &Scene) -> Option<Block> {
    let heading = scene.verdict.map_or(locale.text("banner-end"), |verdict| locale.translate(verdict.heading()));
    let verdict = scene.verdict.unwrap_or(Verdict::Good);
    let (words, verdict) = match scene.outcome.as_ref()? {
        Outcome::Ending { name } | Outcome::Chapter { name: Some(name) } => (format!("{heading}: {name}"), verdict),
        Outcome::Death => (locale.text("banner-death").to_owned(), Verdict::Bad),
        _ => return None,
    };
    Some(Block::styled(words, Style::default().bold().colored(verdict.color())))
}

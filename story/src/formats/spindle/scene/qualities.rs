//! The player's qualities in words: as they stand, and as they change.

use super::{SceneBuilder, inset};
use crate::formats::spindle::game::QualityId;
use crate::formats::spindle::quality::{Display, Quality, Standing};
use crate::formats::spindle::state::Change;
use crate::scene::{Block, Entry, MediaPath, Stat, Status, Style};
use crate::text::clipped;

/// A bar whose maximum is larger is scaled to this many cells.
const MOST_BAR_CELLS: i32 = 12;

impl SceneBuilder<'_> {
    pub fn status(self) -> Status {
        let stats = self.game.each_quality().map(|(id, quality)| {
            let value = self.state.standings[id.0].level;
            let hidden = value == 0 || !self.game.is_visible(id);
            let entry = (!hidden).then(|| Box::new(self.entry(id)));
            Stat { id: quality.id.clone(), label: quality.name.clone(), value, hidden, entry }
        });
        Status { stats: stats.collect(), sheet: Some(self.game.terms.qualities.clone()), ..Status::default() }
    }

    /// A line for each visible change, and after them the text of each level that was reached.
    pub(super) fn changes(self, changes: &[Change]) -> Vec<Block> {
        let (mut lines, mut milestones) = (Vec::new(), Vec::new());
        for &Change { quality: id, before } in changes.iter().filter(|change| self.game.is_visible(change.quality)) {
            let (quality, now) = (&self.game[id], self.state.standings[id.0]);
            let own = if now > before { &quality.gain_text } else { &quality.loss_text };
            let own = own.as_ref().and_then(|line| line.line(self.audience()));
            lines.push(own.unwrap_or_else(|| message(quality, before, now)));
            let reached = quality.milestone_at(now.level).filter(|milestone| {
                milestone.level > before.level || (milestone.level == now.level && now.level != before.level)
            });
            milestones.extend(reached.into_iter().flat_map(|milestone| milestone.text.blocks(self.audience())));
        }
        for span in milestones.iter_mut().flat_map(|block| &mut block.spans) {
            span.style = Style { italic: !span.style.italic, ..span.style };
        }
        let list = (!lines.is_empty()).then(|| inset(Block::plain(lines.join("\n")).spans));
        list.into_iter().chain(milestones).collect()
    }

    fn entry(self, id: QualityId) -> Entry {
        let (quality, standing) = (&self.game[id], self.state.standings[id.0]);
        let level = standing.level;
        let mut about = quality.description.blocks(self.audience());
        about.extend(
            quality.milestone_at(level).into_iter().flat_map(|milestone| milestone.text.blocks(self.audience())),
        );
        about.extend((standing.points > 0).then(|| Block::plain(format!("{}.", progress(quality, standing)))));
        let (reading, gauge) = match (quality.display, quality.max, quality.label_at(level)) {
            (Display::Count, ..) => (format!("× {level}"), None),
            (Display::Label, _, Some(label)) => (label.to_owned(), None),
            (Display::Bar, Some(max), _) => (format!("{level} of {max}"), Some(bar(level, max))),
            _ => (level.to_string(), None),
        };
        Entry {
            reading,
            gauge,
            group: quality.category.map(|category| clipped(&self.game[category].name).to_owned()),
            about,
            picture: quality.image.clone().map(MediaPath::in_game).into_iter().collect(),
        }
    }
}

fn message(quality: &Quality, before: Standing, now: Standing) -> String {
    let (name, level) = (&quality.name, now.level);
    let (has_risen, difference) = (now > before, level.abs_diff(before.level));
    // The past tense works whether the quality's name is singular or plural.
    let moved = if has_risen { "rose" } else { "fell" };
    match (quality.display, quality.max, quality.label_at(level)) {
        _ if difference == 0 => format!("{name} {} a little.", if has_risen { "grew" } else { "slipped" }),
        (Display::Count, ..) => {
            format!("You've {} {difference} × {name} (now {level}).", if has_risen { "gained" } else { "lost" })
        }
        (Display::Label, _, Some(label)) => format!("{name}: {label}."),
        (Display::Bar, Some(max), _) => format!("{name} {moved} to {level} of {max}."),
        _ => format!("{name} {moved} to {level}."),
    }
}

fn progress(quality: &Quality, Standing { level, points }: Standing) -> String {
    format!("{} more to reach level {}", quality.step_from(level) - points, level.saturating_add(1))
}

/// Draws a bar that is empty only at level 0, and full only at the maximum.
fn bar(level: i32, max: i32) -> String {
    let cells = max.min(MOST_BAR_CELLS);
    let full = (i64::from(level) * i64::from(cells) / i64::from(max.max(1))).max(level.min(1).into()) as usize;
    "■".repeat(full) + &"□".repeat(cells as usize - full)
}

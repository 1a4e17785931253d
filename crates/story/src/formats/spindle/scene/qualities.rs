//! The player's qualities in words: as they stand, and as they change.

use super::{SceneBuilder, inset};
use crate::formats::spindle::game::QualityId;
use crate::formats::spindle::quality::{Display, Quality, Standing};
use crate::formats::spindle::state::Change;
use crate::phrasebook::{Phrasebook, phrase};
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
        Status {
            stats: stats.collect(),
            sheet: Some(self.game.terms.qualities.text(self.phrasebook)),
            ..Status::default()
        }
    }

    /// A line for each visible change, and after them the text of each level that was reached.
    pub(super) fn changes(self, changes: &[Change]) -> Vec<Block> {
        let mut lines = Vec::new();
        let mut milestones = Vec::new();
        for &Change { quality: id, before } in changes.iter().filter(|change| self.game.is_visible(change.quality)) {
            let quality = &self.game[id];
            let now = self.state.standings[id.0];
            let own = if now > before { &quality.gain_text } else { &quality.loss_text };
            let own = own.as_ref().and_then(|line| line.line(self.audience()));
            lines.push(own.unwrap_or_else(|| message(quality, before, now, self.phrasebook)));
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
        let quality = &self.game[id];
        let standing = self.state.standings[id.0];
        let level = standing.level;
        let mut about = quality.description.blocks(self.audience());
        about.extend(
            quality.milestone_at(level).into_iter().flat_map(|milestone| milestone.text.blocks(self.audience())),
        );
        about.extend((standing.points > 0).then(|| Block::plain(progress(quality, standing, self.phrasebook))));
        let (reading, gauge) = match (quality.display, quality.max, quality.label_at(level)) {
            (Display::Count, ..) => (format!("× {level}"), None),
            (Display::Label, _, Some(label)) => (label.to_owned(), None),
            (Display::Bar, Some(max), _) => (level_of(level, max, self.phrasebook), Some(bar(level, max))),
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

/// Says how a quality changed. The past tense works whether the quality's name is singular or plural.
fn message(quality: &Quality, before: Standing, now: Standing, phrasebook: &dyn Phrasebook) -> String {
    let name = &quality.name;
    let level = now.level;
    let has_risen = now > before;
    let difference = level.abs_diff(before.level);
    let moved_to = |level: String| match has_risen {
        true => phrase!(phrasebook, "story-rose", "{name} rose to {level}.", name = name, level = level),
        false => phrase!(phrasebook, "story-fell", "{name} fell to {level}.", name = name, level = level),
    };
    match (quality.display, quality.max, quality.label_at(level)) {
        _ if difference == 0 && has_risen => phrase!(phrasebook, "story-grew", "{name} grew a little.", name = name),
        _ if difference == 0 => phrase!(phrasebook, "story-slipped", "{name} slipped a little.", name = name),
        (Display::Count, ..) if has_risen => phrase!(
            phrasebook,
            "story-gained",
            "You've gained {difference} × {name} (now {level}).",
            difference = difference,
            name = name,
            level = level,
        ),
        (Display::Count, ..) => phrase!(
            phrasebook,
            "story-lost",
            "You've lost {difference} × {name} (now {level}).",
            difference = difference,
            name = name,
            level = level,
        ),
        (Display::Label, _, Some(label)) => format!("{name}: {label}."),
        (Display::Bar, Some(max), _) => moved_to(level_of(level, max, phrasebook)),
        _ => moved_to(level.to_string()),
    }
}

fn level_of(level: i32, most: i32, phrasebook: &dyn Phrasebook) -> String {
    phrase!(phrasebook, "story-level-of", "{level} of {most}", level = level, most = most)
}

fn progress(quality: &Quality, Standing { level, points }: Standing, phrasebook: &dyn Phrasebook) -> String {
    let points = quality.step_from(level) - points;
    let level = level.saturating_add(1);
    phrase!(phrasebook, "story-to-next-level", "{points} more to reach level {level}.", points = points, level = level)
}

/// Draws a bar that is empty only at level 0, and full only at the maximum.
fn bar(level: i32, max: i32) -> String {
    let cells = max.min(MOST_BAR_CELLS);
    let full = (i64::from(level) * i64::from(cells) / i64::from(max.max(1))).max(level.min(1).into()) as usize;
    "■".repeat(full) + &"□".repeat(cells as usize - full)
}

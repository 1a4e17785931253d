//! Fits prose into a box by shrinking it a little, and then splitting it into screenfuls.

use dm_story::scene::Moment;

use super::builder::DisplayListBuilder;
use super::text::{Pen, Row, Text};
use crate::base::{Rect, Size};
use crate::view::Screenful;

const SHRINKS: [f32; 4] = [1.0, 0.94, 0.88, 0.82];
/// Text is not shrunk below this size, in design units. It is split into screenfuls instead.
const SMALLEST_SHRUNK: f32 = 18.0;
const FEWEST_LAST_ROWS: usize = 3;

/// The area for each screenful but the last, and that for the last, which may have to leave room for options.
pub type Areas = [Rect; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sizing {
    /// The text shrinks a little if that saves a screen.
    Shrinks,
    Fixed,
}

pub struct Flow {
    /// The screenfuls, of which there is always at least one.
    screens: Vec<Text>,
}

impl Flow {
    /// Fits text into its `areas`. `set` lays out the whole text with a given pen. Of the sizes tried, the largest that
    /// takes the fewest screens is kept.
    pub fn new(
        builder: &mut DisplayListBuilder,
        [earlier, last]: Areas,
        pen: Pen,
        sizing: Sizing,
        mut set: impl FnMut(&mut DisplayListBuilder, Pen) -> Text,
    ) -> Self {
        let mut screens: Vec<Text> = Vec::new();
        let least = builder.least_prose_size();
        let pen = Pen { size: pen.size.max(least), ..pen };
        let smallest = builder.pen(SMALLEST_SHRUNK, pen.color).size.min(pen.size).max(least);
        for pen in SHRINKS.map(|scale| pen.scaled(scale)).into_iter().filter(|pen| pen.size >= smallest) {
            let text = set(builder, pen);
            let smaller = if text.height() <= last.height {
                vec![text]
            } else {
                split(text.rows, [earlier, last].map(|area| area.height - builder.pager_height()))
            };
            if screens.is_empty() || smaller.len() < screens.len() {
                screens = smaller;
            }
            // A long text takes several screens at any size, so it is not worth shrinking.
            if screens.len() == 1 || screens.len() > 3 || sizing == Sizing::Fixed {
                break;
            }
        }
        let screenful =
            |text: &Text| Screenful { text: text.words(), start: text.rows.first().map_or(0, |row| row.position) };
        builder.list.screens = screens.iter().map(screenful).collect();
        Self { screens }
    }

    /// The text, if it is all on one screen.
    pub fn whole(&self) -> Option<&Text> {
        if let [only] = self.screens.as_slice() { Some(only) } else { None }
    }

    pub fn is_last(&self, screen: usize) -> bool {
        screen + 1 >= self.screens.len()
    }

    /// The size that a screenful takes, with its pager.
    pub fn size(&self, builder: &DisplayListBuilder, screen: usize) -> Size {
        let text = &self.screens[screen.min(self.screens.len() - 1)];
        let width = text.rows.iter().map(|row| row.margin.width + row.line.width).max().unwrap_or(0);
        Size::new(width, text.height() + if self.whole().is_some() { 0 } else { builder.pager_height() })
    }

    pub fn draw(&self, builder: &mut DisplayListBuilder, areas: Areas, screen: usize, moment: Option<&Moment>) {
        let screen = screen.min(self.screens.len() - 1);
        let count = self.screens.len();
        let area = areas[usize::from(self.is_last(screen))];
        builder.write_at(&self.screens[screen], area, moment);
        if count > 1 {
            builder.pager(screen, count, area.rows(area.bottom() - builder.pager_height(), area.bottom()));
        }
    }
}

fn split(mut rows: Vec<Row>, [height, last_height]: [i32; 2]) -> Vec<Text> {
    let mut screens = Vec::new();
    while rows.len() > 1 && fitting(&rows, last_height) < rows.len() {
        let most = fitting(&rows, height).clamp(1, rows.len() - 1);
        // From this row on, the rest fits on the last screen.
        let tail = (1..=most).find(|&at| fitting(&rows[at..], last_height) == rows.len() - at);
        // A line or two alone on the last screen look like a mistake.
        let wanted = tail.map_or(most, |tail| most.min(tail.max(rows.len().saturating_sub(FEWEST_LAST_ROWS))));
        let mut near = (tail.unwrap_or(0).max(wanted * 3 / 4).max(1)..=wanted).rev();
        let at = near.find(|&at| ends_a_sentence(&rows[at - 1])).unwrap_or(wanted);
        screens.push(Text { rows: rows.drain(..at).collect(), is_cut: false });
    }
    screens.push(Text { rows, is_cut: false });
    screens
}

/// How many of the first rows fit in this height.
fn fitting(rows: &[Row], height: i32) -> usize {
    let mut used = -rows.first().map_or(0, |row| row.gap);
    let fits = |row: &&Row| {
        used += row.gap + row.pen.line_height();
        used <= height
    };
    rows.iter().take_while(fits).count()
}

fn ends_a_sentence(row: &Row) -> bool {
    row.line.text.trim_end().trim_end_matches(['”', '’', '"', ')']).ends_with(['.', '!', '?', '…', '。'])
}

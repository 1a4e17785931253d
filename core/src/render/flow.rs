//! Fits prose into a box by shrinking it a little, and then splitting it into screenfuls.

use dm_story::scene::Moment;

use super::builder::DisplayListBuilder;
use super::text::{Pen, Text};
use crate::base::Rect;
use crate::view::Screenful;

const SHRINKS: [f32; 4] = [1.0, 0.94, 0.88, 0.82];
/// Text is not shrunk below this size, in design units. It is split into screenfuls instead.
const SMALLEST_SHRUNK: f32 = 19.0;

pub struct Flow {
    /// The screenfuls, of which there is always at least one.
    screens: Vec<Text>,
}

impl Flow {
    /// Fits text into `area`. `set` lays out the whole text with a given pen. Of the sizes tried, the largest that
    /// takes the fewest screens is kept.
    pub fn new(
        builder: &mut DisplayListBuilder,
        area: Rect,
        pen: Pen,
        mut set: impl FnMut(&mut DisplayListBuilder, Pen) -> Text,
    ) -> Self {
        let mut screens: Vec<Text> = Vec::new();
        let smallest = builder.pen(SMALLEST_SHRUNK, pen.color).size.min(pen.size);
        for pen in SHRINKS.map(|scale| pen.scaled(scale)).into_iter().filter(|pen| pen.size >= smallest) {
            let text = set(builder, pen);
            let smaller = if text.height() <= area.height {
                vec![text]
            } else {
                split(text, area.height - builder.pager_height())
            };
            if screens.is_empty() || smaller.len() < screens.len() {
                screens = smaller;
            }
            // A long text takes several screens at any size, so it is not worth shrinking.
            if screens.len() == 1 || screens.len() > 3 {
                break;
            }
        }
        let screenful =
            |text: &Text| Screenful { text: text.words(), start: text.rows.first().map_or(0, |row| row.position) };
        builder.list.screens = screens.iter().map(screenful).collect();
        Self { screens }
    }

    /// Returns the height that the text needs within `area`, which is the same for every screenful.
    pub fn height(&self, area: Rect) -> i32 {
        if let [only] = self.screens.as_slice() { only.height() } else { area.height }
    }

    pub fn draw(&self, builder: &mut DisplayListBuilder, area: Rect, screen: usize, moment: Option<&Moment>) {
        let (screen, count) = (screen.min(self.screens.len() - 1), self.screens.len());
        builder.write_at(&self.screens[screen], area, moment);
        if count > 1 {
            builder.pager(screen, count, area.rows(area.bottom() - builder.pager_height(), area.bottom()));
        }
    }
}

fn split(text: Text, height: i32) -> Vec<Text> {
    let (mut screens, mut used) = (Vec::<Text>::new(), 0);
    for row in text.rows {
        used += row.gap + row.pen.line_height();
        match screens.last_mut().filter(|_| used <= height) {
            Some(screen) => screen.rows.push(row),
            None => {
                used = row.pen.line_height();
                screens.push(Text { rows: vec![row], is_cut: false });
            }
        }
    }
    // One line alone on the last screen looks like a mistake, so another is moved over to join it.
    if let [.., before, last] = screens.as_mut_slice()
        && let ([only], [_, _, _, .., moved]) = (last.rows.as_slice(), before.rows.as_slice())
        && moved.pen.line_height() + only.gap + only.pen.line_height() <= height
    {
        last.rows.splice(0..0, before.rows.pop());
    }
    screens
}

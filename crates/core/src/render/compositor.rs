//! Keeps the frame up to date: it repaints the rows in which two display lists differ, and fades between screens.

use super::display_item::{DisplayItem, Primitive};
use super::text::Shaper;
use crate::base::{Canvas, Rect, Region, Size};

/// How much of a new screen shows in the first frame of a fade, so that a button press gets an immediate response.
const FADE_HEAD_START: f32 = 0.3;
/// The frame is painted in bands of this many rows, which stay in the CPU cache while every item is painted on them.
const BAND_ROWS: i32 = 64;

pub struct Compositor {
    items: Vec<DisplayItem>,
    /// The result of painting `items`.
    painted: Canvas,
    /// What the display shows during a cross-fade.
    faded: Canvas,
    fade: Option<Fade>,
}

#[derive(Clone, Copy)]
struct Fade {
    /// How much of the new screen shows.
    share: f32,
    /// The part of the frame outside which the two screens are the same.
    region: Region,
}

impl Compositor {
    pub fn new(size: Size) -> Self {
        Self { items: Vec::new(), painted: Canvas::new(size), faded: Canvas::new(size), fade: None }
    }

    pub fn frame(&self) -> &Canvas {
        if self.fade.is_some() { &self.faded } else { &self.painted }
    }

    /// Forgets the current items, so that all the next ones are painted even if they compare equal.
    pub fn forget_items(&mut self) {
        self.items.clear();
    }

    /// Paints the frame and returns the part that changed. `fade` is the progress of a cross-fade, from 0 to 1.
    pub fn paint(
        &mut self,
        items: Option<Vec<DisplayItem>>,
        fade: Option<f32>,
        mut shaper: Option<&mut Shaper>,
    ) -> Region {
        let whole = self.painted.size().rect();
        let differing = items.as_ref().map(|items| differences(&self.items, items)).unwrap_or_default();
        let items = items.unwrap_or_else(|| std::mem::take(&mut self.items));
        let mut stale: Vec<_> = differing.iter().map(|area| rows_for(*area, &items, whole)).collect();
        // Whole rows are repainted, but only the columns of the items that differ can come out otherwise.
        let newly =
            stale.iter().zip(&differing).map(|(rows, area)| rows.columns(area.x, area.right()).intersection(whole));
        let changed: Region = self.fade.iter().flat_map(|fade| fade.region.rects()).chain(newly).collect();
        let share = fade.map(|progress| FADE_HEAD_START + (1.0 - FADE_HEAD_START) * progress.min(1.0));
        if share.is_some() && self.fade.is_none() {
            std::mem::swap(&mut self.painted, &mut self.faded);
            stale = vec![whole];
        }
        let step = share.map(|share| {
            // A fade that starts during another one continues from what is on the screen.
            let before = self.fade.map(|fade| fade.share).filter(|&before| before <= share).unwrap_or(0.0);
            (share - before) / (1.0 - before).max(f32::EPSILON)
        });
        let mut top = 0;
        while top < whole.height {
            let band = rows_for(whole.rows(top, top + BAND_ROWS), &items, whole);
            for rows in stale.iter().map(|rows| rows.intersection(band)).filter(|rows| !rows.is_empty()) {
                let lowest = items.iter().rposition(|item| item.hides(rows)).unwrap_or(0);
                for item in items[lowest..].iter() {
                    item.paint(&mut self.painted, rows, shaper.as_deref_mut());
                }
            }
            if let Some(step) = step {
                for rows in changed.rects() {
                    self.faded.blend_towards(&self.painted, band.intersection(rows), step);
                }
            }
            top = band.bottom();
        }
        self.items = items;
        self.fade = share.map(|share| Fade { share, region: changed });
        changed
    }
}

/// The areas outside which the two lists look the same. Those that are far apart stay apart, so that the text between a
/// pop-up and the health gauge is not repainted with them.
fn differences(old: &[DisplayItem], new: &[DisplayItem]) -> Vec<Rect> {
    let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let old = &old[head..];
    let new = &new[head..];
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let old = &old[..old.len() - tail];
    let new = &new[..new.len() - tail];
    let differs = |&at: &usize| old.get(at) != new.get(at);
    let changed =
        (0..old.len().max(new.len())).filter(differs).flat_map(|at| old.get(at).into_iter().chain(new.get(at)));
    let mut areas: Vec<_> = changed.map(|item| item.area).filter(|area| !area.is_empty()).collect();
    areas.sort_by_key(|area| area.y);
    areas.dedup_by(|next, above| {
        let is_near = next.y < above.bottom() + BAND_ROWS;
        *above = if is_near { above.union(*next) } else { *above };
        is_near
    });
    areas
}

/// Returns the rows of `whole` to repaint for a change. They are extended until they cut through no shape, because a
/// clipped curve is anti-aliased differently.
fn rows_for(changed: Rect, items: &[DisplayItem], whole: Rect) -> Rect {
    let rows_of = |area: Rect| whole.rows(area.y, area.bottom()).intersection(whole);
    let shapes =
        || items.iter().filter(|item| matches!(item.primitive, Primitive::Shape { .. })).map(|item| rows_of(item.area));
    let mut band = rows_of(changed);
    while let Some(cut) = shapes().find(|&shape| !shape.intersection(band).is_empty() && !band.contains(shape)) {
        band = band.union(cut);
    }
    band
}

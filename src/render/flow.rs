//! Fits prose into a box: it shrinks a little, and then breaks into screenfuls.

use dm_story::scene::{Block, Span};

use super::sheet::Sheet;
use super::text::{Pen, Text};
use crate::geometry::Rect;

const SHRINKS: [f32; 4] = [1.0, 0.94, 0.88, 0.82];
/// Over a hundred screens. Setting more at once would hold up the buttons.
const LONGEST_PAGE_BYTES: usize = 64_000;

pub struct Flow {
    /// At least one.
    screens: Vec<Text>,
}

impl Flow {
    /// `set` gives the whole text at a scale. It gets the largest that takes no more screens than the smallest does.
    pub fn new(sheet: &mut Sheet, area: Rect, mut set: impl FnMut(&mut Sheet, f32) -> Text) -> Self {
        let mut screens: Vec<Text> = Vec::new();
        for scale in SHRINKS {
            let text = set(sheet, scale);
            let smaller =
                if text.height() <= area.height { vec![text] } else { split(text, area.height - sheet.pager_height()) };
            if screens.is_empty() || smaller.len() < screens.len() {
                screens = smaller;
            }
            // A long text is paged whatever its size, so it may as well be large.
            if screens.len() == 1 || screens.len() > 3 {
                break;
            }
        }
        sheet.layout.screens = screens.iter().map(Text::words).collect();
        Self { screens }
    }

    /// The room that it needs within `area`, the same for every screenful.
    pub fn height(&self, area: Rect) -> i32 {
        if let [only] = self.screens.as_slice() { only.height() } else { area.height }
    }

    pub fn draw(&self, sheet: &mut Sheet, area: Rect, screen: usize, typed: Option<usize>) {
        let (screen, count) = (screen.min(self.screens.len() - 1), self.screens.len());
        sheet.write_some(&self.screens[screen], area, typed.unwrap_or(usize::MAX));
        if count > 1 {
            sheet.pager(screen, count, area.rows(area.bottom() - sheet.pager_height(), area.bottom()));
        }
    }
}

fn split(text: Text, height: i32) -> Vec<Text> {
    let (mut screens, mut used) = (Vec::<Text>::new(), 0);
    for row in text.rows {
        used += row.gap + row.pen.pitch();
        match screens.last_mut().filter(|_| used <= height) {
            Some(screen) => screen.rows.push(row),
            None => {
                used = row.pen.pitch();
                screens.push(Text { rows: vec![row], is_cut: false });
            }
        }
    }
    // One line alone on the last screen looks like a mistake.
    if let [.., before, last] = screens.as_mut_slice()
        && let ([only], [_, _, _, .., moved]) = (last.rows.as_slice(), before.rows.as_slice())
        && moved.pen.pitch() + only.gap + only.pen.pitch() <= height
    {
        last.rows.splice(0..0, before.rows.pop());
    }
    screens
}

impl Sheet<'_> {
    pub fn prose_pen(&self) -> Pen {
        let size = self.wish(|look| look.text.size).unwrap_or(26.0);
        Pen { leading: 1.38, ..self.pen(size, self.theme.text) }
    }

    /// A story's prose, less what only repeats its outcome, in colours that can be read.
    pub fn set_prose(&mut self, prose: &[Block], pen: Pen, width: i32) -> Text {
        let (mut text, mut budget) = (Text::default(), LONGEST_PAGE_BYTES);
        for block in prose {
            let span = |span: &Span| {
                let (mut style, kept) = (span.style, span.text.floor_char_boundary(budget));
                style.color = self.theme.ink(style.color);
                budget -= kept;
                self.layout.is_clipped |= kept < span.text.len();
                Span { text: span.text[..kept].to_owned(), style }
            };
            let spans: Vec<_> = block.spans.iter().filter(|span| !span.style.repeats_outcome).map(span).collect();
            text = text.above(pen.pitch() * 2 / 5, self.shaper.set_spans(&spans, pen, width));
        }
        if budget < 4 {
            let note = self.shaper.set("The rest of this page is too long to show.", pen.italic(), width);
            text = text.above(pen.pitch(), note);
        }
        text
    }
}

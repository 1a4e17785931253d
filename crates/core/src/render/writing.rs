//! Adds laid-out text to a display list.

use std::rc::Rc;

use dm_story::Color;
use dm_story::scene::Moment;

use super::builder::DisplayListBuilder;
use super::color::blend;
use super::display_item::Primitive;
use super::text::{Align, Glyph, Line, Pen, Row, Text};
use crate::base::Rect;

impl DisplayListBuilder<'_> {
    pub fn write(&mut self, text: &Text, area: Rect) {
        self.write_at(text, area, None);
    }

    /// Draws `text` centred vertically in `area`.
    pub fn write_middle(&mut self, text: &Text, area: Rect) {
        self.write(text, area.rows(area.y + (area.height - text.height()).max(0) / 2, area.bottom()));
    }

    /// Draws a short label, shrunk or truncated to fit `area`.
    pub fn label(&mut self, words: &str, pen: Pen, align: Align, area: Rect) {
        let pen = Pen { align, ..pen };
        let pen = if pen.line_height() > area.height { Pen { leading: 1.0, ..pen } } else { pen };
        let text = self.shaper.layout_to_fit(words, pen, area.size());
        self.list.is_clipped |= text.is_cut;
        self.write_middle(&text, area);
    }

    /// Draws `text` as it appears at one `moment` of the typewriter effect, or in full if that is `None`.
    pub fn write_at(&mut self, text: &Text, area: Rect, moment: Option<&Moment>) {
        let mut top = area.y;
        self.list.is_cramped |= text.is_cut || text.breaks_a_word();
        for (at, row) in text.rows.iter().enumerate() {
            top += if at == 0 { 0 } else { row.gap };
            let spare = area.width - row.margin.width - row.line.width;
            let is_mirrored = row.pen.align == Align::Start && row.line.is_right_to_left;
            let x = area.x
                + match row.pen.align {
                    _ if is_mirrored => spare,
                    Align::Left | Align::Start => row.margin.width,
                    Align::Center => row.margin.width + spare / 2,
                    Align::Right => row.margin.width + spare,
                };
            let taken = Rect::new(x, top, row.line.width, row.pen.line_height());
            self.record_text_bounds(taken, area);
            top = taken.bottom();
            let typed = moment.map_or(usize::MAX, |moment| moment.typed);
            if typed < row.position + usize::from(row.is_typed) {
                continue;
            }
            let joins_last = at > 0 && row.margin.mark.is_none() && text.rows[at - 1].margin.rule.is_some();
            let reach_up = if joins_last && row.gap < row.pen.line_height() / 2 { row.gap } else { 0 };
            self.margin(row, taken.columns(area.x, area.right()), reach_up, is_mirrored);
            let moment = moment.filter(|_| row.is_typed);
            let shown = moment.and_then(|_| row.line.text.char_indices().nth(typed - row.position));
            let line = self.corrupt(row, taken, moment.map_or(&[], |moment| &moment.swaps));
            self.words(line, row.pen, taken, shown.map_or(usize::MAX, |(offset, _)| offset));
        }
    }

    fn words(&mut self, line: Rc<Line>, pen: Pen, place: Rect, bytes_shown: usize) {
        let baseline = place.y + (place.height as f32 / 2.0 + pen.size * self.shaper.middle()).round() as i32;
        let overhang = -(pen.size / 2.0) as i32;
        let ink = Primitive::Words { line, x: place.x, baseline, color: pen.color, opacity: self.opacity, bytes_shown };
        self.add(place.inset(overhang, overhang), ink);
    }

    /// Draws a row's margin at the left of `area`, or at the right if `is_mirrored` is set.
    fn margin(&mut self, row: &Row, area: Rect, reach_up: i32, is_mirrored: bool) {
        let strip = |from: i32, width: i32| match is_mirrored {
            true => area.columns(area.right() - from - width, area.right() - from),
            false => area.columns(area.x + from, area.x + from + width),
        };
        if let Some(color) = row.margin.rule {
            self.fill(strip(0, self.px(2.0)).rows(area.y - reach_up, area.bottom()), color);
        }
        if let Some(mark) = row.margin.mark.clone() {
            let place = strip(row.margin.rule.map_or(0, |_| self.rule_indent()), mark.width);
            self.words(mark, row.pen, place, usize::MAX);
        }
    }

    pub fn rule_indent(&self) -> i32 {
        self.px(18.0)
    }

    /// Draws each swapped-in character in place of the one that it hides, so that no word moves. Returns the line
    /// without the hidden glyphs.
    fn corrupt(&mut self, row: &Row, place: Rect, swaps: &[(usize, char)]) -> Rc<Line> {
        let within = &swaps[swaps.partition_point(|&(position, _)| position < row.position)..];
        let offsets: Vec<_> = row.line.text.char_indices().filter(|_| !within.is_empty()).map(|(at, _)| at).collect();
        let swapped: Vec<_> =
            within.iter().map_while(|&(at, sign)| Some((*offsets.get(at - row.position)?, sign))).collect();
        if swapped.is_empty() {
            return row.line.clone();
        }
        let mut is_kept = |glyph: &&Glyph| {
            let swap = swapped.iter().find(|(offset, _)| (glyph.offset..glyph.offset + glyph.length).contains(offset));
            let cell = place.columns(place.x + glyph.x, place.x + glyph.x + glyph.width);
            if let Some((_, sign)) = swap {
                self.stand_in(*sign, row.pen, glyph.color, cell);
            }
            swap.is_none()
        };
        let glyphs = row.line.glyphs.iter().filter(|glyph| is_kept(glyph)).cloned().collect();
        Rc::new(Line { glyphs, text: row.line.text.clone(), ..*row.line })
    }

    fn stand_in(&mut self, sign: char, pen: Pen, color: Option<Color>, cell: Rect) {
        let pen = pen.colored(color.unwrap_or(pen.color));
        if let Some(shade) = "░▒▓█".chars().position(|block| block == sign) {
            let block = cell.inset(0, (cell.height - pen.size as i32) / 2);
            let color = blend(self.theme.panel, pen.color, 0.2 + shade as f32 * 0.23);
            return self.fill(block.columns(block.x, block.right() - 1), color);
        }
        // A combining mark needs a base character, so it is given a no-break space.
        let base = if ('\u{300}'..'\u{370}').contains(&sign) { "\u{a0}" } else { "" };
        if let Some(row) = self.shaper.layout(&format!("{base}{sign}"), pen, i32::MAX).rows.pop() {
            let place = cell.inset((cell.width - row.line.width) / 2, 0);
            self.words(row.line, pen, place, usize::MAX);
        }
    }
}

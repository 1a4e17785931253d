//! Lays a prompt out: the title, the prose, the choices under it, and the status and keys at the foot.

use std::time::Duration;

use dm_story::scene::BlockRole;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Text;

use super::colors::{self, ACCENT, FAINT, PAGE, RULE};
use super::wrap::{Row, glyphs, line, width, wrap};
use super::{Showing, prose};

/// The most columns that are used, because longer lines are hard to read.
const WIDEST: u16 = 76;
const MOST_STATUS_ROWS: usize = 4;
const ALL: usize = usize::MAX;

impl Showing<'_> {
    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let whole = frame.area();
        frame.buffer_mut().set_style(whole, PAGE);
        let area = whole.centered_horizontally(Constraint::Length(whole.width.saturating_sub(2).min(WIDEST)));
        let columns = usize::from(area.width);
        let head = self.head(columns);
        let foot = self.foot(columns);
        let heights =
            [Constraint::Length(head.len() as u16), Constraint::Fill(1), Constraint::Length(foot.len() as u16)];
        let [head_area, body, foot_area] = Layout::vertical(heights).areas(area);
        put(frame, head_area, &head, ALL);
        put(frame, foot_area, &foot, ALL);
        self.draw_body(frame, body);
        // The key hints are drawn last, because they depend on how much of the body fits.
        let keys = Rect { y: foot_area.bottom().saturating_sub(1), height: foot_area.height.min(1), ..foot_area };
        put(frame, keys, &[self.keys(columns)], ALL);
    }

    fn head(&self, columns: usize) -> Vec<Row> {
        let clock = self.prompt.effects.as_ref().map(|_| self.elapsed);
        let light = self.prompt.light.filter(|_| self.prompt.dice.is_empty() || self.is_settled);
        let mark = light.map_or_else(|| glyphs("● ", RULE, 0), |light| glyphs("● ", colors::of_light(light, clock), 0));
        let title = wrap(&glyphs(&self.prompt.title, Style::new().bold(), 0), columns.saturating_sub(2)).swap_remove(0);
        vec![[mark, title].concat(), Row::new()]
    }

    fn foot(&self, columns: usize) -> Vec<Row> {
        let mut rows: Vec<_> =
            self.prompt.status.iter().flat_map(|facts| wrap(&glyphs(facts, ACCENT, 0), columns)).collect();
        rows.truncate(MOST_STATUS_ROWS);
        // The status is hidden while the dice tumble, because any damage in it would give the result away.
        if !self.prompt.dice.is_empty() && !self.is_settled {
            rows.fill(Row::new());
        }
        [vec![glyphs(&"─".repeat(columns), RULE, 0)], rows, vec![Row::new()]].concat()
    }

    fn keys(&self, columns: usize) -> Row {
        let hints: Vec<_> = self.hints().iter().map(|hint| hint.replace(' ', "\u{a0}")).collect();
        wrap(&glyphs(&hints.join("   "), FAINT, 0), columns).swap_remove(0)
    }

    fn draw_body(&mut self, frame: &mut Frame, area: Rect) {
        let columns = usize::from(area.width);
        let height = usize::from(area.height);
        let moment = self.typing.at(if self.is_settled { Duration::MAX } else { self.elapsed });
        let mut passages = prose::passages(&moment.apply(&self.prompt.prose), columns);
        passages.insert(0, (BlockRole::Prose, prose::dice(&self.faces())));
        passages.insert(0, (BlockRole::Prose, prose::notices(&self.prompt.notices, columns)));
        let (choices, cursor) = self.choices(columns);

        // An afterword goes under the choices only while everything fits.
        let fits = choices.len()
            + passages.iter().map(|(_, rows)| rows.len() + usize::from(!rows.is_empty())).sum::<usize>()
            <= height;
        let (after, text): (Vec<_>, Vec<_>) =
            passages.into_iter().partition(|(role, _)| fits && *role == BlockRole::Afterword);
        let text = spaced(text);
        let after = spaced(after);
        let choice_height = choices.len().min(height.saturating_sub(text.len() + 1).max(height / 2));
        let gap = usize::from(!text.is_empty());
        self.page = text.len().min(height.saturating_sub(choice_height + gap));
        self.top = self.top.min(text.len() - self.page);
        self.below = text.len() - self.page - self.top;
        // The typing ends at once when it passes the last visible row.
        let unseen = text[self.top + self.page..].iter().flatten().next();
        if !self.is_settled && self.prompt.dice.is_empty() && unseen.is_some_and(|glyph| glyph.position < moment.typed)
        {
            self.is_settled = true;
            return self.draw_body(frame, area);
        }

        let mut rows = text[self.top..self.top + self.page].to_vec();
        if !self.is_settled {
            // Notices and dice appear with the first character of the prose, which must stay hidden during a tumble.
            let is_tumbling = !self.prompt.dice.is_empty();
            rows.truncate(if is_tumbling { prose::notices(&self.prompt.notices, columns).len() + 4 } else { ALL });
            return put(frame, area, &rows, moment.typed.max(1));
        }
        let more = (self.below > 0).then(|| format!("▼ {}", self.prompt.locale.text("terminal-more")));
        rows.extend((gap > 0).then(|| glyphs(&more.unwrap_or_default(), ACCENT, 0)));
        let first = cursor.end.saturating_sub(choice_height).min(cursor.start);
        rows.extend(choices.into_iter().skip(first).take(choice_height));
        if self.prompt.asks.is_typed() {
            let column = rows.last().map_or(0, |row| width(row)).min(columns);
            frame.set_cursor_position((area.x + column as u16, area.y + rows.len().saturating_sub(1) as u16));
        }
        rows.extend([Row::new()].into_iter().chain(after));
        put(frame, area, &rows, ALL);
    }

    /// Returns the rows of all the choices, and the range of rows that belong to the choice at the cursor.
    fn choices(&self, columns: usize) -> (Vec<Row>, std::ops::Range<usize>) {
        if self.prompt.asks.is_typed() {
            return (vec![[glyphs("› ", ACCENT, 0), glyphs(&self.name, Style::new().bold(), 0)].concat()], 0..1);
        }
        let mut rows = Vec::new();
        let mut cursor = 0..0;
        for (index, choice) in self.prompt.choices.iter().enumerate() {
            let start = rows.len();
            rows.extend(prose::choice(self.prompt.locale, choice, index + 1, index == self.cursor, columns));
            if index == self.cursor {
                cursor = start..rows.len();
            }
        }
        (rows, cursor)
    }

    /// The faces to show. While the dice tumble, these are arbitrary.
    fn faces(&self) -> Vec<u32> {
        let turn = self.elapsed.as_millis() as u32 / 70;
        let tumbling =
            |die: u32, sides: u32| ((turn + 1).wrapping_mul(die).wrapping_mul(0x9e37_79b1) >> 16) % sides.max(1) + 1;
        (1..)
            .zip(&self.prompt.dice)
            .map(|(die, &(face, sides))| if self.is_settled { face } else { tumbling(die, sides) })
            .collect()
    }
}

/// Joins the passages, with a blank row between them.
fn spaced(passages: Vec<(BlockRole, Vec<Row>)>) -> Vec<Row> {
    let passages: Vec<_> = passages.into_iter().map(|(_, rows)| rows).filter(|rows| !rows.is_empty()).collect();
    passages.join(&Row::new())
}

fn put(frame: &mut Frame, area: Rect, rows: &[Row], typed: usize) {
    frame.render_widget(rows.iter().map(|row| line(row, typed)).collect::<Text>(), area);
}

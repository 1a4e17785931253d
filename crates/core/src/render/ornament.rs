//! Draws frames, crests and badges in the style of the preset.

use dm_story::Color;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{Path, PathBuilder, Transform};

use super::builder::DisplayListBuilder;
use super::color::blend;
use super::drawings::{Drawing, Motif, motif};
use super::text::{Align, Pen};
use crate::base::{Rect, Size};

/// Parses SVG path data into a path, and applies `transform` to it.
pub fn path(data: &str, transform: Transform) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data).flatten() {
        match segment {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()?.transform(transform)
}

/// Returns the transform from a drawing's own box to the largest square centred in `area`.
pub fn placed(area: Rect) -> Transform {
    let (x, y) = area.center();
    let scale = area.width.min(area.height) as f32 / 100.0;
    Transform::from_scale(scale, scale).post_translate(x, y)
}

impl DisplayListBuilder<'_> {
    pub fn motif(&self) -> &'static Motif {
        motif(self.skin.theme_assets.look.preset)
    }

    pub fn radius(&self) -> i32 {
        (self.motif().radius * self.unit()) as i32
    }

    pub fn draw(&mut self, drawing: Drawing, place: Transform, color: Color) {
        for part in drawing {
            let stroke = (part.stroke > 0.0).then(|| (part.stroke * place.sx.abs()).max(1.0));
            for turn in 0..part.turns {
                let turned = place.pre_rotate(360.0 * f32::from(turn) / f32::from(part.turns));
                self.shape(path(part.data, turned), color, 1.0, stroke);
            }
        }
    }

    /// Fills `area` with the panel's colour, deepening towards the bottom, and draws the preset's frame.
    pub fn framed_panel(&mut self, area: Rect) {
        let theme = self.theme;
        self.fill(area, theme.panel);
        self.gradient(area.rows(area.bottom() - area.height / 3, area.bottom()), theme.inset_color(), 0.0, 0.7);
        let frame = area.inset(self.px(12.0), self.px(12.0));
        let thin = self.px(1.0);
        let line = blend(theme.panel, theme.accent, 0.42);
        for edge in [frame.rows(frame.y, frame.y + thin), frame.rows(frame.bottom() - thin, frame.bottom())] {
            self.fill(edge, line);
        }
        for edge in [frame.columns(frame.x, frame.x + thin), frame.columns(frame.right() - thin, frame.right())] {
            self.fill(edge, line);
        }
        self.corners(self.motif().corner, frame, self.px(34.0), blend(theme.panel, theme.accent, 0.8));
    }

    /// Draws a top-left ornament in each corner of `frame`, mirrored to fit.
    pub fn corners(&mut self, ornament: Drawing, frame: Rect, side: i32, color: Color) {
        let scale = side as f32 / 100.0;
        for (x, across) in [(frame.x, scale), (frame.right(), -scale)] {
            for (y, down) in [(frame.y, scale), (frame.bottom(), -scale)] {
                let place = Transform::from_scale(across, down).post_translate(x as f32, y as f32);
                self.draw(ornament, place.pre_translate(50.0, 50.0), color);
            }
        }
    }

    /// Draws a row of marks, one in each of these colours, at the left or in the middle of `area`.
    pub fn marks(&mut self, drawing: Drawing, colors: &[Color], align: Align, area: Rect) {
        let step = (area.height * 3 / 2).min(area.width / colors.len().max(1) as i32);
        let left =
            area.x + if align == Align::Left { 0 } else { (area.width - step * colors.len() as i32 + step / 3) / 2 };
        for (at, &color) in (0..).zip(colors) {
            self.draw(drawing, placed(area.columns(left + step * at, left + step * at + step * 2 / 3)), color);
        }
    }

    /// Returns the part of a framed panel that text may use, which is never so wide that lines are hard to follow.
    pub fn column(&self, panel: Rect) -> Rect {
        let widest = self.px(760.0 * self.skin.text_scale.max(1.0));
        panel.inset(self.px(if panel.width < self.px(640.0) { 30.0 } else { 44.0 }).max((panel.width - widest) / 2), 0)
    }

    /// Draws the crest: the preset's emblem between two tapering lines.
    pub fn crest(&mut self, area: Rect) {
        let side = area.height.min(area.width / 3);
        let color = self.theme.accent;
        let emblem = area.centered(Size::new(side, side));
        self.draw(self.motif().emblem, placed(emblem), color);
        let (x, y) = area.center();
        let near = side as f32 * 0.72;
        let far = (area.width as f32 / 2.0).min(side as f32 * 4.0);
        let thick = self.unit() * 1.6;
        let rule = format!("M{near} 0l{} -{thick}L{far} 0 {} {thick}Z", thick * 6.0, near + thick * 6.0);
        for direction in [1.0, -1.0] {
            self.shape(path(&rule, Transform::from_scale(direction, 1.0).post_translate(x, y)), color, 0.8, None);
        }
    }

    /// Draws a placeholder in a picture's box, for a picture that is still loading or is missing.
    pub fn placeholder(&mut self, area: Rect) {
        let theme = self.dark_theme;
        self.fill(area, theme.backdrop);
        self.gradient(area, self.theme.panel, 0.0, 0.8);
        let side = area.width.min(area.height) * 2 / 5;
        self.draw(
            self.motif().emblem,
            placed(area.centered(Size::new(side, side))),
            blend(theme.backdrop, theme.accent, 0.8),
        );
    }

    /// Draws the plate under an option that the voice is naming.
    pub fn lit_plate(&mut self, area: Rect) {
        let theme = self.theme;
        let thick = self.px(4.0);
        self.plate(area, self.radius(), Some(theme.highlight), None);
        let fill = blend(theme.inset_color(), theme.highlight, 0.14);
        self.plate(area.inset(thick, thick), (self.radius() - thick).max(0), Some(fill), None);
    }

    /// Draws a button's number on the preset's badge.
    pub fn badge(&mut self, number: usize, area: Rect, color: Color) {
        self.draw(self.motif().badge, placed(area), color);
        let pen = Pen::new(area.height as f32 * 0.64 * self.shaper.optical_scale(), self.theme.panel).bold();
        self.label(&number.to_string(), pen, Align::Center, area);
    }

    /// Shows which of several screenfuls is current, as dots, or as numbers where there are too many for dots.
    pub fn pager(&mut self, current: usize, count: usize, area: Rect) {
        if count > 12 {
            let pen = self.label_pen(16.0, self.theme.muted);
            return self.label(&format!("{} / {count}", current + 1), pen, Align::Center, area);
        }
        let dot = self.px(8.0);
        let step = self.px(17.0);
        let all = area.centered(Size::new(step * (count as i32 - 1) + dot, dot));
        for at in 0..count {
            let color = blend(self.theme.panel, self.theme.accent, if at == current { 1.0 } else { 0.35 });
            self.plate(Rect::new(all.x + step * at as i32, all.y, dot, dot), dot, Some(color), None);
        }
    }

    pub fn pager_height(&self) -> i32 {
        self.label_pen(16.0, self.theme.muted).line_height()
    }
}

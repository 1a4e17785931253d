//! Where each part of a page goes.

use dm_story::look::{DESIGN_HEIGHT, DESIGN_WIDTH, PANEL_TOP};

use crate::base::{Rect, Size};
use crate::render::builder::DisplayListBuilder;

/// The picture shrinks if the prose would otherwise have room for fewer lines than this.
const FEWEST_LINES: i32 = 6;
/// The stock console's positions, in design units. A bezel that gives no positions was drawn for these.
const STOCK_OPTIONS_TOP: f32 = 665.0;
const STOCK_TEXT_TOP: f32 = 780.0;
const STOCK_SIDE_MARGIN: f32 = 79.0;

/// What the parts of a page need.
#[derive(Clone, Copy)]
pub struct Heights {
    /// The prose's height, or `None` until it has been measured.
    pub prose: Option<i32>,
    /// The height of the strip above the prose, for [`PageLayout::take_strip`].
    pub strip: i32,
    pub controls: i32,
    pub status: i32,
}

pub struct PageLayout {
    /// The picture's box; empty when the panel has the whole screen.
    pub upper: Rect,
    /// The panel behind the text. It extends under the button bar.
    pub panel: Rect,
    pub crest: Option<Rect>,
    /// The prose's area on the screen that has the controls.
    pub prose: Rect,
    /// The prose's area on the screens before the last, where it has the controls' room too.
    pub reading: Rect,
    pub controls: Rect,
    /// Where dice are thrown, in place of the prose and the controls.
    pub table: Rect,
    pub status: Rect,
    pub popups: Rect,
}

/// Returns the picture's box: above the panel, or beside it on a screen that is wider than it is tall.
pub fn picture_box(Size { width, height }: Size) -> Rect {
    let share = |length: i32| (length as f32 * PANEL_TOP / DESIGN_HEIGHT).round() as i32;
    if width > height { Rect::new(0, 0, share(width) * 7 / 8, height) } else { Rect::new(0, 0, width, share(height)) }
}

impl PageLayout {
    /// Whether the options go above the prose, where the author or the bezel has them.
    pub fn is_placed(builder: &DisplayListBuilder, has_picture: bool) -> bool {
        has_bezel(builder) || (has_picture && builder.look_setting(|look| look.placement).is_some())
    }

    pub fn column_width(builder: &DisplayListBuilder, has_picture: bool, room: Rect) -> i32 {
        column(builder, split(builder, has_picture, room).1).width
    }

    pub fn new(builder: &DisplayListBuilder, has_picture: bool, room: Rect, heights: Heights) -> Self {
        let Heights { prose, strip, controls, status } = heights;
        let (mut upper, mut panel) = split(builder, has_picture, room);
        let column = column(builder, panel);
        let gap = builder.px(12.0);
        let edge = builder.px(28.0);
        let placement = builder.look_setting(|look| look.placement);
        let whole_panel = panel;
        let on_panel =
            |y: f32| whole_panel.y + ((y - PANEL_TOP) / (DESIGN_HEIGHT - PANEL_TOP) * whole_panel.height as f32) as i32;

        let lowest = room.bottom() - builder.px(if has_bezel(builder) { 6.0 } else { 20.0 });
        let least_prose = strip + (builder.prose_pen().line_height() * FEWEST_LINES).min(prose.unwrap_or(i32::MAX));
        let needed = edge + least_prose + gap + controls + gap + status;
        let foot =
            placement.filter(|_| has_bezel(builder)).map_or(lowest, |placement| on_panel(placement.items_bottom));
        let status =
            column.rows(foot.max(panel.y + needed).min(lowest) - status, foot.max(panel.y + needed).min(lowest));
        let bottom = status.y - gap;
        if !builder.is_landscape() && lowest - needed < panel.y {
            let top = Some(lowest - needed).filter(|&top| top >= builder.px(100.0)).unwrap_or(0);
            upper = upper.rows(0, top);
            panel = panel.rows(top, panel.bottom());
        }

        let mut top = panel.y + edge;
        let mut crest = None;
        let mut take_crest = |column: Rect, top: i32, spare: i32| {
            let height = builder.px(84.0);
            crest = (spare >= least_prose * 2).then(|| column.rows(top + height / 4, top + height * 5 / 4));
            crest.map_or(top, |crest| crest.bottom() + height / 3)
        };
        let (prose, controls) = if !Self::is_placed(builder, has_picture) {
            if upper.is_empty() {
                top = take_crest(column, top, bottom - controls - top);
            }
            (column.rows(top, bottom - controls - gap), column.rows(bottom - controls, bottom))
        } else {
            let (options_top, text_top) =
                placement.map_or((STOCK_OPTIONS_TOP, STOCK_TEXT_TOP), |p| (p.options_top, p.text_top));
            // With no bezel in the way, the options start at the top of the panel. Tall ones push the prose down.
            let wished = if has_bezel(builder) { on_panel(options_top) } else { top };
            top = wished.min(bottom - least_prose - gap - controls).max(top);
            let controls = column.rows(top, top + controls);
            let text_top = if has_bezel(builder) { on_panel(text_top).min(bottom - least_prose) } else { 0 };
            let below = column.rows(
                text_top.max(controls.bottom() + gap * 3 / 2).min(bottom - least_prose).max(controls.bottom() + gap),
                bottom,
            );
            // With no picture, the prose moves to the picture's box if that is larger than its own.
            let above = self::column(builder, upper).rows(edge * 2, upper.bottom().min(room.bottom()) - edge * 2);
            if !has_picture && above.size().area() > below.size().area() {
                (above.rows(take_crest(above, above.y - edge, above.height), above.bottom()), controls)
            } else {
                (below, controls)
            }
        };
        let popups =
            if upper.is_empty() || !has_picture { room.rows(0, builder.px(170.0)) } else { upper.intersection(room) };
        let reading = if prose.intersection(panel).is_empty() { prose } else { prose.union(controls) };
        Self { upper, panel, crest, prose, reading, controls, table: column.rows(top, bottom), status, popups }
    }

    /// Takes a strip of this height off the top of the prose's areas.
    pub fn take_strip(&mut self, height: i32) -> Rect {
        let strip = self.prose.rows(self.prose.y, self.prose.y + height);
        for area in [&mut self.prose, &mut self.reading] {
            *area = area.rows(strip.bottom(), area.bottom());
        }
        strip
    }

    /// Gives `spare` height, which the prose does not need, to the crest and the space round it, if there is a crest.
    pub fn share_out(&mut self, builder: &DisplayListBuilder, spare: i32) {
        if let Some(crest) = &mut self.crest {
            let growth = (spare / 4).min(builder.px(110.0));
            let drop = spare / 2;
            *crest = Rect { y: crest.y + (drop - growth) * 2 / 3, height: crest.height + growth, ..*crest };
            self.prose = self.prose.rows(self.prose.y + drop, self.prose.bottom());
        }
    }
}

fn has_bezel(builder: &DisplayListBuilder) -> bool {
    builder.theme_assets().is_some_and(|theme_assets| theme_assets.bezel.is_some())
}

/// Splits the screen into the picture's box and the panel. A bezel keeps the split even with no picture.
fn split(builder: &DisplayListBuilder, has_picture: bool, room: Rect) -> (Rect, Rect) {
    let screen = builder.size.rect();
    let upper = picture_box(builder.size);
    let is_cramped = builder.is_landscape() && room.width - upper.width < builder.px(340.0 * builder.skin.text_scale);
    match (has_picture || has_bezel(builder)) && !is_cramped {
        false => (Rect::default(), screen),
        true if builder.is_landscape() => (upper, screen.columns(upper.right(), screen.right())),
        true => (upper, screen.rows(upper.bottom(), screen.bottom())),
    }
}

fn column(builder: &DisplayListBuilder, panel: Rect) -> Rect {
    let wished = builder.look_setting(|look| look.side_margin).or(has_bezel(builder).then_some(STOCK_SIDE_MARGIN));
    let margin = wished.map_or(0, |margin| (margin / DESIGN_WIDTH * panel.width as f32) as i32);
    // The margin is capped so that large text on a small screen still has room.
    let most = (panel.width - builder.px(300.0 * builder.skin.text_scale)) / 2;
    builder.column(panel).intersection(panel.inset(margin.min(most), 0))
}

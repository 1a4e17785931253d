//! Where each part of a page goes.

use dm_story::look::{DESIGN_HEIGHT, DESIGN_WIDTH, PANEL_TOP};

use crate::base::{Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::render::text::Pen;
use crate::view::PageView;

/// The picture shrinks if the prose would otherwise have room for fewer lines than this.
const FEWEST_LINES: i32 = 6;
/// The stock console's positions, in design units. A bezel that gives no positions was drawn for these.
const STOCK_OPTIONS_TOP: f32 = 665.0;
const STOCK_TEXT_TOP: f32 = 780.0;
const STOCK_SIDE_MARGIN: f32 = 79.0;

/// For a story whose pages are up to so many bytes long: the height of its scenery and the size of its prose, in design
/// units. Every page of a story has the same, so that the text does not jump about.
const WITH_SCENERY: [(usize, f32, f32); 3] = [(360, 510.0, 29.0), (600, 380.0, 27.0), (usize::MAX, 260.0, 25.0)];

/// What is above a page's text, or beside it.
#[derive(Clone, Copy, PartialEq)]
pub enum Illustration {
    Picture,
    Scenery {
        height: f32,
        prose_size: f32,
    },
    /// High contrast has no scenery.
    Nothing,
}

impl Illustration {
    pub fn of(builder: &DisplayListBuilder, page: &PageView) -> Self {
        let tier = WITH_SCENERY.into_iter().find(|(longest, ..)| page.usual_length <= *longest);
        match tier {
            _ if page.picture.is_some() || page.video.is_some() => Self::Picture,
            Some((_, height, prose_size)) if !builder.skin.high_contrast => Self::Scenery { height, prose_size },
            _ => Self::Nothing,
        }
    }

    pub fn pen(self, builder: &DisplayListBuilder) -> Pen {
        let pen = builder.prose_pen();
        match self {
            Self::Scenery { prose_size, .. } if !has_bezel(builder) => {
                Pen { size: pen.size.max(builder.pen(prose_size, pen.color).size), ..pen }
            }
            Self::Nothing => builder.roomy_prose_pen(),
            _ => pen,
        }
    }

    /// Its box, which is the picture's wherever a bezel frames that.
    pub fn area(self, builder: &DisplayListBuilder) -> Rect {
        let whole = picture_box(builder.size);
        match self {
            Self::Nothing => Rect::default(),
            Self::Scenery { height, .. } if !has_bezel(builder) => {
                let part = |length: i32| (length as f32 * height / PANEL_TOP) as i32;
                if builder.is_landscape() {
                    whole.columns(0, part(whole.width))
                } else {
                    whole.rows(0, part(whole.height))
                }
            }
            _ => whole,
        }
    }
}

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
    pub fn is_placed(builder: &DisplayListBuilder, illustration: Illustration) -> bool {
        has_bezel(builder)
            || (illustration == Illustration::Picture && builder.look_setting(|look| look.placement).is_some())
    }

    pub fn column_width(builder: &DisplayListBuilder, illustration: Illustration, room: Rect) -> i32 {
        column(builder, split(builder, illustration, room).1).width
    }

    pub fn new(builder: &DisplayListBuilder, illustration: Illustration, room: Rect, heights: Heights) -> Self {
        let Heights { prose, strip, controls, status } = heights;
        let (mut upper, mut panel) = split(builder, illustration, room);
        let column = column(builder, panel);
        let gap = builder.px(12.0);
        let edge = builder.px(if illustration == Illustration::Picture { 28.0 } else { 38.0 });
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
        let (prose, controls) = if !Self::is_placed(builder, illustration) {
            (column.rows(top, bottom - controls - gap), column.rows(bottom - controls, bottom))
        } else {
            let stock = (STOCK_OPTIONS_TOP, STOCK_TEXT_TOP);
            let (options_top, text_top) = placement.map_or(stock, |it| (it.options_top, it.text_top));
            // Text that would not fit where the author has put it takes the room above the options too.
            let lowest_start = bottom - prose.map_or(least_prose, |prose| least_prose.max(strip + prose));
            let highest = if has_bezel(builder) { on_panel(STOCK_OPTIONS_TOP.min(options_top)) } else { top };
            // With no bezel in the way, the options start at the top of the panel. Tall ones push the prose down.
            let wished = if has_bezel(builder) { on_panel(options_top) } else { top };
            let options_y = wished.min((lowest_start - gap * 3 / 2 - controls).max(highest));
            let options_y = options_y.min(bottom - least_prose - gap - controls).max(top);
            top = highest.min(options_y).max(top);
            let controls = column.rows(options_y, options_y + controls);
            let text_top = if has_bezel(builder) { on_panel(text_top).min(lowest_start) } else { 0 };
            let text_top = text_top.max(controls.bottom() + gap * 3 / 2).min(bottom - least_prose);
            (column.rows(text_top.max(controls.bottom() + gap), bottom), controls)
        };
        let popups = if upper.is_empty() { room.rows(0, builder.px(170.0)) } else { upper.intersection(room) };
        let reading = prose.union(controls);
        Self { upper, panel, prose, reading, controls, table: column.rows(top, bottom), status, popups }
    }

    /// Takes a strip of this height off the top of the prose's areas.
    pub fn take_strip(&mut self, height: i32) -> Rect {
        let strip = self.prose.rows(self.prose.y, self.prose.y + height);
        self.prose = self.prose.rows(strip.bottom(), self.prose.bottom());
        if height > 0 {
            self.reading = self.reading.rows(strip.bottom(), self.reading.bottom());
        }
        strip
    }
}

fn has_bezel(builder: &DisplayListBuilder) -> bool {
    builder.theme_assets().is_some_and(|theme_assets| theme_assets.bezel.is_some())
}

/// Splits the screen into the picture's box and the panel.
fn split(builder: &DisplayListBuilder, illustration: Illustration, room: Rect) -> (Rect, Rect) {
    let screen = builder.size.rect();
    let upper = illustration.area(builder);
    let is_cramped = builder.is_landscape() && room.width - upper.width < builder.px(340.0 * builder.skin.text_scale);
    match !upper.is_empty() && !is_cramped {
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

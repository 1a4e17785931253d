//! Sizes and rectangles, in whole pixels.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    /// The stock console's screen, upright.
    pub const STOCK: Self = Self::new(720, 1280);

    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub fn rect(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let sides = text.split_once(['x', 'X', '×']).and_then(|(w, h)| Some((w.parse().ok()?, h.parse().ok()?)));
        let (width, height): (i32, i32) = sides.ok_or("write a width and a height, as in 720x1280")?;
        if width.min(height) < 320 || width.max(height) < 480 || width.max(height) > 4096 {
            return Err("a display is from 320x480 to 4096x4096, either way round".into());
        }
        Ok(Self::new(width, height))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// Creates a rectangle from its edges. Edges that cross give an empty rectangle.
    pub fn between(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(left, top, (right - left).max(0), (bottom - top).max(0))
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    pub fn center(self) -> (f32, f32) {
        (self.x as f32 + self.width as f32 / 2.0, self.y as f32 + self.height as f32 / 2.0)
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Shrinks the rectangle by these margins on each side. Negative margins grow it.
    pub fn inset(self, x: i32, y: i32) -> Self {
        Self::between(self.x + x, self.y + y, self.right() - x, self.bottom() - y)
    }

    /// Returns this rectangle with new top and bottom edges.
    pub fn rows(self, top: i32, bottom: i32) -> Self {
        Self::between(self.x, top, self.right(), bottom)
    }

    /// Returns this rectangle with new left and right edges.
    pub fn columns(self, left: i32, right: i32) -> Self {
        Self::between(left, self.y, right, self.bottom())
    }

    /// A rectangle of `size` with the same centre.
    pub fn centered(self, size: Size) -> Self {
        let x = self.x + (self.width - size.width) / 2;
        let y = self.y + (self.height - size.height) / 2;
        Self::new(x, y, size.width, size.height)
    }

    pub fn intersection(self, other: Self) -> Self {
        let (left, top) = (self.x.max(other.x), self.y.max(other.y));
        Self::between(left, top, self.right().min(other.right()), self.bottom().min(other.bottom()))
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => {
                let (left, top) = (self.x.min(other.x), self.y.min(other.y));
                Self::between(left, top, self.right().max(other.right()), self.bottom().max(other.bottom()))
            }
        }
    }

    pub fn contains(self, other: Self) -> bool {
        other.is_empty() || self.intersection(other) == other
    }
}

/// How far the picture is turned clockwise on its way to the panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u16", try_from = "u16")]
pub enum Rotation {
    #[default]
    None = 0,
    Quarter = 90,
    Half = 180,
    ThreeQuarters = 270,
}

impl Rotation {
    pub const ALL: [Self; 4] = [Self::None, Self::Quarter, Self::Half, Self::ThreeQuarters];

    /// Guesses that a wide panel stands on its side, as the stock panel does.
    pub fn guess(panel: Size) -> Self {
        if panel.width > panel.height { Self::Quarter } else { Self::None }
    }

    /// Returns the size, before rotation, of the picture that fills a display of size `panel`.
    pub fn upright(self, panel: Size) -> Size {
        match self {
            Self::None | Self::Half => panel,
            Self::Quarter | Self::ThreeQuarters => Size::new(panel.height, panel.width),
        }
    }

    /// Returns this rotation plus `quarters` clockwise quarter turns.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize / 90 + quarters) % 4]
    }

    /// Returns how much further this rotation turns than `other`.
    pub fn beyond(self, other: Self) -> Self {
        self.turned(4 - other as usize / 90)
    }
}

impl From<Rotation> for u16 {
    fn from(rotation: Rotation) -> Self {
        rotation as u16
    }
}

impl TryFrom<u16> for Rotation {
    type Error = &'static str;

    fn try_from(degrees: u16) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|&rotation| rotation as u16 == degrees).ok_or("a rotation is 0, 90, 180 or 270")
    }
}

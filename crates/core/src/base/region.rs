//! The part of a frame that has changed.

use super::Rect;

/// Up to two rectangles, so that a pop-up and the health gauge can change without all that lies between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region([Rect; 2]);

impl Region {
    pub fn is_empty(self) -> bool {
        self.bounds().is_empty()
    }

    pub fn bounds(self) -> Rect {
        self.0[0].union(self.0[1])
    }

    /// Returns the region's rectangles. They do not overlap, and none is empty.
    pub fn rects(self) -> impl Iterator<Item = Rect> {
        self.0.into_iter().filter(|rect| !rect.is_empty())
    }

    pub fn union(self, other: Self) -> Self {
        self.rects().chain(other.rects()).collect()
    }

    /// Adds a rectangle. If that makes three, the two whose union leaves the least area are joined.
    fn with(self, new: Rect) -> Self {
        let [a, b] = self.0;
        let apart =
            |[a, b]: [Rect; 2]| Self(if a.intersection(b).is_empty() { [a, b] } else { [a.union(b), Rect::default()] });
        let ways = [[a.union(new), b], [a, b.union(new)], [a.union(b), new]].map(apart);
        ways.into_iter().min_by_key(|way| way.rects().map(|rect| rect.size().area()).sum::<usize>()).unwrap_or(self)
    }
}

impl From<Rect> for Region {
    fn from(rect: Rect) -> Self {
        Self([rect, Rect::default()])
    }
}

impl FromIterator<Rect> for Region {
    fn from_iter<I: IntoIterator<Item = Rect>>(rects: I) -> Self {
        rects.into_iter().fold(Self::default(), Self::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn far_rectangles_stay_apart_and_near_or_overlapping_ones_are_joined() {
        let rows = |top, bottom| Rect::between(0, top, 10, bottom);
        let joined = |rects: &[Rect]| rects.iter().copied().collect::<Region>().rects().collect::<Vec<_>>();
        assert_eq!(joined(&[rows(0, 5), rows(90, 95), Rect::default()]), [rows(0, 5), rows(90, 95)]);
        assert_eq!(joined(&[rows(0, 5), rows(90, 95), rows(7, 9)]), [rows(0, 9), rows(90, 95)]);
        assert_eq!(joined(&[rows(0, 5), rows(90, 95), rows(3, 92)]), [rows(0, 95)]);
    }
}

//! Places a story's pages in rows, so that its links run downwards and seldom cross.

use dm_story::check::{LinkKind, Map};

pub const PAGE_WIDTH: f64 = 176.0;
const GAP: f64 = 14.0;
/// The share of its neighbours' offset from the middle that a spot takes on. At 1, a long story would drift off to one
/// side.
const SWAY: f64 = 0.8;
const SWEEPS: usize = 12;
/// Beyond this many spots, links get no bends: they go straight to their page and may run behind other pages.
const MOST_BENDS: usize = 100_000;

/// A node of the layout: a page, or a bend that keeps room for a link in a row that the link crosses.
#[derive(Default)]
pub struct Spot {
    pub row: usize,
    pub x: f64,
    above: Vec<usize>,
    below: Vec<usize>,
}

/// A link, identified by its page and its index on that page, with the spots that it runs through.
pub struct Line {
    pub page: usize,
    pub link: usize,
    pub spots: Vec<usize>,
}

pub struct Layers {
    /// The pages in the map's order, then the bends.
    pub spots: Vec<Spot>,
    pub lines: Vec<Line>,
    /// The indices of the pages, in reading order.
    pub reading_order: Vec<usize>,
}

impl Layers {
    pub fn of(map: &Map) -> Self {
        let (rows, reading_order) = rows(map);
        let spots = rows.iter().map(|&row| Spot { row, ..Spot::default() }).collect();
        let mut layers = Self { spots, lines: Vec::new(), reading_order };
        for page in layers.reading_order.clone() {
            for (link, to) in onward(map, page) {
                layers.add_line(page, link, to);
            }
        }
        layers.spread(map.pages.len());
        layers
    }

    fn add_line(&mut self, page: usize, link: usize, to: usize) {
        let mut spots = vec![page];
        let rows = self.spots[page].row + 1..self.spots[to].row;
        for row in rows.clone().take(if self.spots.len() + rows.len() < MOST_BENDS { usize::MAX } else { 0 }) {
            spots.push(self.spots.len());
            self.spots.push(Spot { row, ..Spot::default() });
        }
        spots.push(to);
        for pair in spots.windows(2).filter(|_| rows.start <= rows.end) {
            self.spots[pair[0]].below.push(pair[1]);
            self.spots[pair[1]].above.push(pair[0]);
        }
        self.lines.push(Line { page, link, spots });
    }

    /// Moves each spot towards its neighbours, in sweeps that go alternately down and up the rows.
    fn spread(&mut self, pages: usize) {
        let mut rows = vec![Vec::new(); self.spots.iter().map(|spot| spot.row + 1).max().unwrap_or(0)];
        for spot in self.reading_order.iter().copied().chain(pages..self.spots.len()) {
            rows[self.spots[spot].row].push(spot);
        }
        for sweep in 0..=SWEEPS {
            for row in &rows {
                let wish = |&index: &usize| {
                    let spot = &self.spots[index];
                    let pulls = if sweep % 2 == 0 { &spot.above } else { &spot.below };
                    let sum: f64 = pulls.iter().map(|&other| self.spots[other].x).sum();
                    (SWAY * if pulls.is_empty() { spot.x } else { sum / pulls.len() as f64 }, index)
                };
                let mut wishes: Vec<_> = row.iter().map(wish).collect();
                wishes.sort_by(|a, b| a.0.total_cmp(&b.0));
                let width = |index: usize| GAP + if index < pages { PAGE_WIDTH } else { 0.0 };
                let placed = keep_apart(wishes.iter().map(|&(x, index)| (x, width(index))));
                for (&(_, index), x) in wishes.iter().zip(placed) {
                    self.spots[index].x = x;
                }
            }
            rows.reverse();
        }
    }
}

/// The index and target of each link to draw. Restart links are left out, as they are not part of a story's shape.
fn onward(map: &Map, page: usize) -> impl DoubleEndedIterator<Item = (usize, usize)> {
    let links = map.pages[page].links.iter().enumerate().filter(|(_, link)| link.kind != LinkKind::Restart);
    links.filter_map(|(index, link)| Some((index, link.to?)))
}

/// Returns each page's row, and the pages in reading order. Pages that the start does not lead to go below the rest.
fn rows(map: &Map) -> (Vec<usize>, Vec<usize>) {
    let count = map.pages.len();
    let mut rows = vec![0; count];
    let mut order = Vec::new();
    let mut is_seen = vec![false; count];
    let mut is_placed = vec![false; count];
    let mut top = 0;
    for root in [map.start].into_iter().chain(0..count).filter(|&root| root < count) {
        let mut path = Vec::new();
        let mut finished = Vec::new();
        path.extend((!std::mem::replace(&mut is_seen[root], true)).then(|| (root, onward(map, root).rev())));
        while let Some((page, rest)) = path.last_mut() {
            match rest.next() {
                Some((_, to)) if !std::mem::replace(&mut is_seen[to], true) => path.push((to, onward(map, to).rev())),
                Some(_) => {}
                None => {
                    finished.push(*page);
                    path.pop();
                }
            }
        }
        for &page in finished.iter().rev() {
            rows[page] = rows[page].max(top);
            is_placed[page] = true;
            for (_, to) in onward(map, page).filter(|&(_, to)| !is_placed[to]) {
                rows[to] = rows[to].max(rows[page] + 1);
            }
            order.push(page);
        }
        top = finished.iter().map(|&page| rows[page] + 1).max().unwrap_or(top);
    }
    (rows, order)
}

/// Takes each spot's desired centre and width, and returns the nearest centres that keep the spots in order and apart.
fn keep_apart(wishes: impl Iterator<Item = (f64, f64)>) -> Vec<f64> {
    // Spots that touch move as one block, to the mean of their desired positions.
    let mut blocks = Vec::<(f64, usize)>::new();
    let mut offsets = Vec::new();
    let mut edge = 0.0;
    for (x, width) in wishes {
        offsets.push(edge + width / 2.0);
        let mut block = (x - edge - width / 2.0, 1);
        while let Some(left) = blocks.pop_if(|left| left.0 / left.1 as f64 > block.0 / block.1 as f64) {
            block = (left.0 + block.0, left.1 + block.1);
        }
        blocks.push(block);
        edge += width;
    }
    let shifts = blocks.into_iter().flat_map(|(sum, count)| std::iter::repeat_n(sum / count as f64, count));
    shifts.zip(offsets).map(|(shift, offset)| shift + offset).collect()
}

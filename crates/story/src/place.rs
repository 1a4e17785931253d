//! Lines and columns, from offsets in bytes.

/// A position in a text file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line number, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    pub(crate) fn of(text: &str, offset: usize) -> Self {
        advance(Self::START, &text.as_bytes()[..text.floor_char_boundary(offset)])
    }
}

/// Finds the places of many offsets in one text, each without a pass over all of it.
pub(crate) struct Places {
    /// The place at every [`STRIDE`]th byte.
    marks: Vec<Place>,
}

const STRIDE: usize = 256;

impl Places {
    pub fn new(text: &str) -> Self {
        let mut marks = vec![Place::START];
        for bytes in text.as_bytes().chunks(STRIDE) {
            marks.push(advance(marks[marks.len() - 1], bytes));
        }
        Self { marks }
    }

    /// Returns the place of a byte offset. `text` must be the text that this was made from.
    pub fn at(&self, text: &str, offset: usize) -> Place {
        let offset = text.floor_char_boundary(offset);
        advance(self.marks[offset / STRIDE], &text.as_bytes()[offset - offset % STRIDE..offset])
    }

    /// Returns the byte offset of a place, or the text's length if it is past the end.
    pub fn offset(&self, text: &str, place: Place) -> usize {
        let is_before = |other: &Place| (other.line, other.column) < (place.line, place.column);
        let mark = self.marks.partition_point(is_before).saturating_sub(1);
        let mut offset = (mark * STRIDE).min(text.len());
        let mut here = self.marks[mark];
        while offset < text.len() && (is_before(&here) || !text.is_char_boundary(offset)) {
            here = advance(here, &text.as_bytes()[offset..=offset]);
            offset += 1;
        }
        offset
    }
}

fn advance(from: Place, bytes: &[u8]) -> Place {
    bytes.iter().fold(from, |Place { line, column }, byte| match byte {
        b'\n' => Place { line: line + 1, column: 1 },
        0x80..0xc0 => Place { line, column },
        _ => Place { line, column: column + 1 },
    })
}

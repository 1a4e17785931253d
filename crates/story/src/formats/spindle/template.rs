//! Text that depends on the player: conditions, the name, levels.

use super::formula::Requirement;
use super::game::QualityId;
use super::paragraph::Paragraph;
use super::quality::Standing;
use crate::scene::Block;

#[derive(Default)]
pub(super) struct Template {
    pub pieces: Vec<Piece>,
}

/// One part of a template. Conditions are stored flat, so that no depth of nesting can overflow the stack.
pub(super) enum Piece {
    /// Prose, in which asterisks mark emphasis.
    Words(String),
    /// Text that is shown exactly as it is.
    Literal(String),
    ParagraphBreak,
    Name,
    Level(QualityId),
    If(Requirement),
    Else,
    EndIf,
    /// The storylet's element with this index.
    Element(usize),
}

/// The name and standings of the player that a text is filled in for.
#[derive(Clone, Copy)]
pub(super) struct Audience<'a> {
    pub name: &'a str,
    pub standings: &'a [Standing],
}

pub(super) enum Passage {
    Prose(Block),
    Element(usize),
}

impl Template {
    pub fn passages(&self, audience: Audience) -> Vec<Passage> {
        let mut passages = Vec::new();
        let mut paragraph = Paragraph::default();
        for piece in self.shown(audience.standings).chain([&Piece::ParagraphBreak]) {
            match piece {
                Piece::Words(words) => paragraph.push_words(words),
                Piece::Literal(text) => paragraph.push_literal(text),
                Piece::Name => paragraph.push_literal(audience.name),
                Piece::Level(quality) => paragraph.push_literal(&audience.standings[quality.0].level.to_string()),
                Piece::ParagraphBreak => passages.extend(std::mem::take(&mut paragraph).finish().map(Passage::Prose)),
                Piece::Element(index) => passages.push(Passage::Element(*index)),
                Piece::If(_) | Piece::Else | Piece::EndIf => {}
            }
        }
        passages
    }

    pub fn blocks(&self, audience: Audience) -> Vec<Block> {
        let prose = |passage| if let Passage::Prose(block) = passage { Some(block) } else { None };
        self.passages(audience).into_iter().filter_map(prose).collect()
    }

    /// Returns the text on one line with no styling, or `None` if it is empty.
    pub fn line(&self, audience: Audience) -> Option<String> {
        let paragraphs: Vec<_> = self.blocks(audience).iter().map(Block::text).collect();
        (!paragraphs.is_empty()).then(|| paragraphs.join(" ").replace('\n', " "))
    }

    /// Returns the indexes of the elements that no condition hides.
    pub fn elements(&self, standings: &[Standing]) -> impl Iterator<Item = usize> {
        self.shown(standings).filter_map(|piece| if let Piece::Element(index) = piece { Some(*index) } else { None })
    }

    /// Whether different players may read different words in this text.
    pub fn varies(&self) -> bool {
        !self.pieces.iter().all(|piece| matches!(piece, Piece::Words(_) | Piece::Literal(_) | Piece::ParagraphBreak))
    }

    /// Returns every word, including those that a condition may hide.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let prose =
            self.pieces.iter().filter_map(|piece| if let Piece::Words(words) = piece { Some(words) } else { None });
        prose.flat_map(|words| words.split_whitespace())
    }

    fn shown(&self, standings: &[Standing]) -> impl Iterator<Item = &Piece> {
        // The nesting depth inside a condition that does not hold. It is 0 while text is shown.
        let mut muted = 0_usize;
        self.pieces.iter().filter(move |piece| {
            muted = match (piece, muted) {
                (Piece::If(condition), 0) => usize::from(!condition.holds(standings)),
                (Piece::If(_), _) => muted + 1,
                (Piece::Else, 0 | 1) => 1 - muted,
                (Piece::EndIf, _) => muted.saturating_sub(1),
                _ => muted,
            };
            muted == 0
        })
    }
}

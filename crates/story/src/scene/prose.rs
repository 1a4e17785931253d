use std::ops::Range;

use super::Corruption;
use crate::Color;

/// A passage of text. Within it a line feed breaks the line, and a blank line starts a paragraph.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Block {
    /// The runs of text, in order.
    pub spans: Vec<Span>,
    /// The passage's part in the scene.
    pub role: BlockRole,
    /// A sign to draw before the passage, such as `✦ `. It is not part of the text.
    pub mark: Option<String>,
    /// A word to say before the passage, such as `Whisper`, to a player who cannot see its mark or colour.
    pub label: Option<&'static str>,
    /// The positions of the characters before which typing pauses, in order.
    pub(crate) pauses: Vec<usize>,
    /// The damaged runs of text. They are in order, and never overlap.
    pub(crate) corruptions: Vec<Corruption>,
}

/// A passage's part in the scene. Only prose is typed out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BlockRole {
    /// The story itself.
    #[default]
    Prose,
    /// A line that says where the scene is set.
    Heading,
    /// A sign, a letter or a note, set off from the prose by a rule.
    Inset,
    /// A remark that stands outside the prose.
    Aside,
    /// An aside that belongs after the options, where there is room. These come last.
    Afterword,
}

impl Block {
    /// A passage of these spans.
    pub fn new(spans: Vec<Span>) -> Self {
        Self { spans, ..Self::default() }
    }

    /// A passage in one style.
    pub fn styled(text: impl Into<String>, style: Style) -> Self {
        Self::new(vec![Span { text: text.into(), style }])
    }

    /// A passage with no styling.
    pub fn plain(text: impl Into<String>) -> Self {
        Self::styled(text, Style::default())
    }

    /// The passage's text, with no styling.
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }

    /// The runs of the [`text`](Self::text) that the story keeps from its reader, counted in characters. A voice must
    /// not give them away.
    pub fn hidden(&self) -> impl Iterator<Item = Range<usize>> {
        self.corruptions.iter().filter(|corruption| corruption.hides()).map(|corruption| corruption.range.clone())
    }
}

/// A run of text in one style.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// The words.
    pub text: String,
    /// How the words look.
    pub style: Style,
}

/// How a span differs from the text round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Style {
    /// Whether the text is bold.
    pub bold: bool,
    /// Whether the text is italic.
    pub italic: bool,
    /// Whether the text is fainter than usual.
    pub dim: bool,
    /// Whether the text is underlined.
    pub underline: bool,
    /// Whether the text is struck through.
    pub strike: bool,
    /// A colour to use in place of the theme's.
    pub color: Option<Color>,
    /// The span only spells out the scene's outcome, so a host that announces outcomes can leave it out.
    pub repeats_outcome: bool,
}

impl Style {
    /// This style, in bold.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// This style, in italics.
    pub fn italic(self) -> Self {
        Self { italic: true, ..self }
    }

    /// This style, in a colour.
    pub fn colored(self, color: Color) -> Self {
        Self { color: Some(color), ..self }
    }
}

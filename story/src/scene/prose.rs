use crate::Color;

/// A passage of text. Within it a line feed breaks the line, and a blank line starts a paragraph.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Block {
    /// The runs of text, in order.
    pub spans: Vec<Span>,
}

impl Block {
    /// A passage of these spans.
    pub fn new(spans: Vec<Span>) -> Self {
        Self { spans }
    }

    /// A passage in one style.
    pub fn styled(text: impl Into<String>, style: Style) -> Self {
        Self::new(vec![Span { text: text.into(), style }])
    }

    /// A passage with no styling.
    pub fn plain(text: impl Into<String>) -> Self {
        Self::styled(text, Style::default())
    }

    /// The words alone.
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

/// A run of text in one style.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// The words.
    pub text: String,
    /// How they look.
    pub style: Style,
}

/// How a span differs from the text round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Style {
    /// Heavier.
    pub bold: bool,
    /// Slanted.
    pub italic: bool,
    /// In place of the theme's colour.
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

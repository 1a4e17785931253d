//! A text that is open, and the console's own texts.

use std::sync::Arc;

use dm_story::Fault;
use dm_story::scene::{Block, Style};

use super::action::{Action, Errand};
use super::route::{Purpose, Route, Text};
use crate::base::{Button, Locale, News};
use crate::view::{Body, Document, Measure, ReaderView, Screenful, Skin};

pub(super) struct Reader {
    pub purpose: Purpose,
    pub document: Arc<Document>,
    /// Empty until it is measured.
    pub screens: Vec<Screenful>,
    pub text_screen: usize,
}

impl Reader {
    pub fn new(Text { purpose, title, prose }: Text) -> Self {
        let document = Arc::new(Document { title, prose, points_up: purpose == Purpose::Rotation });
        Self { purpose, document, screens: Vec::new(), text_screen: 0 }
    }

    pub fn body(&self) -> Body {
        Body::Reader(ReaderView { document: self.document.clone(), text_screen: self.text_screen })
    }

    /// Breaks the text into screenfuls, if it is new.
    pub fn measure(&mut self, skin: &Skin, measure: &mut dyn Measure) {
        if self.screens.is_empty() {
            self.text_screen = 0;
            self.screens = measure.screens(skin, &self.body());
        }
    }

    /// Pages through the text, or else gives what the console must do.
    pub fn tap(&mut self, button: Button) -> Option<Action> {
        if self.purpose == Purpose::Rotation {
            return Some(Action::Upkeep(match button {
                Button::One => Errand::Turn(3),
                Button::Two => Errand::KeepRotation,
                Button::Three | Button::Action => Errand::Turn(1),
            }));
        }
        match button {
            _ if self.purpose == Purpose::Goodnight => return Some(Route::Back.into()),
            Button::One => self.text_screen = self.text_screen.saturating_sub(1),
            Button::Two | Button::Three if self.has_more() => self.text_screen += 1,
            Button::Two if self.purpose == Purpose::Sleep => {}
            Button::Three => {}
            Button::Two | Button::Action => return Some(Route::Back.into()),
        }
        None
    }

    pub fn has_more(&self) -> bool {
        self.text_screen + 1 < self.screens.len()
    }
}

impl Text {
    pub fn fault(locale: Locale, fault: &Fault) -> Self {
        let title = locale.text("fault-title").to_owned();
        Self { purpose: Purpose::Fault, title, prose: describe(locale, fault).into() }
    }

    pub fn errors(locale: Locale, errors: &[Fault]) -> Self {
        let title = locale.format("fault-new-errors", &[("count", &errors.len())]);
        let prose = errors.iter().flat_map(|error| describe(locale, error)).collect();
        Self { purpose: Purpose::Fault, title, prose }
    }

    /// Why files that the player has picked or dropped have come to nothing.
    pub fn refusal(locale: Locale, words: &str) -> Self {
        Self::plain(Purpose::Reading, locale.text("opened-refused-title"), words)
    }

    pub fn rotation(locale: Locale) -> Self {
        Self::plain(Purpose::Rotation, locale.text("rotation-title"), locale.text("rotation"))
    }

    pub fn news(locale: Locale, news: &News) -> Self {
        Self::plain(Purpose::News, locale.translate(&news.title), &news.text)
    }
}

fn describe(locale: Locale, fault: &Fault) -> [Block; 2] {
    let place = fault.place.map(|place| {
        "\n".to_owned() + &locale.format("fault-place", &[("line", &place.line), ("column", &place.column)])
    });
    let mut letters = fault.cause.chars();
    let cause: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let heading = Block::styled(format!("{}{}", fault.file, place.unwrap_or_default()), Style::default().bold());
    [heading, Block::plain(format!("{cause}."))]
}

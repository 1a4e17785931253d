//! The part of a page that says what the player can do: its options, or the roll that it asks for.

use super::challenge::ChallengeBox;
use super::options::Options;
use crate::base::{Button, Rect, Size};
use crate::render::builder::DisplayListBuilder;
use crate::view::{PageView, Target};

pub enum Controls {
    Options(Options),
    Roll(Box<ChallengeBox>),
    /// There are no controls, because the page's closing card shows its options.
    None,
}

impl Controls {
    /// Lays out the page's roll or options so that they fit in `room`.
    pub fn set(builder: &mut DisplayListBuilder, page: &PageView, room: Size, is_compact: bool) -> Self {
        match &page.scene.challenge {
            Some(challenge) => Self::Roll(Box::new(ChallengeBox::set(builder, challenge, page.show_chance, room))),
            None if page.closing_card.is_some() => Self::None,
            None => Self::Options(Options::set(builder, &page.scene.options, page.option_page, room, is_compact)),
        }
    }

    pub fn height(&self) -> i32 {
        match self {
            Self::Options(options) => options.height,
            Self::Roll(card) => card.height,
            Self::None => 0,
        }
    }

    /// Returns the labels that had to be cut short here, and so must be shown in full after the prose.
    pub fn overflow(&self) -> &[String] {
        match self {
            Self::Options(options) => &options.overflow,
            Self::Roll(card) => &card.overflow,
            Self::None => &[],
        }
    }

    pub fn draw(&self, builder: &mut DisplayListBuilder, page: &PageView, area: Rect) {
        match self {
            Self::Options(options) => options.draw(builder, page.option_page, page.spoken_option, area),
            Self::Roll(card) => {
                card.draw(builder, area);
                builder.target(area, Target::Button(Button::Action));
            }
            Self::None => {}
        }
    }
}

//! A page of a story, as it stands on the screen.

use std::sync::Arc;

use dm_story::Scene;
use dm_story::scene::{Challenge, Moment, Pace, Throw, Verdict};

use super::Popup;
use crate::base::Asset;

#[derive(Clone, PartialEq)]
pub struct PageView {
    pub scene: Arc<Scene>,
    /// The ids of the scene's last options, which the console has added.
    pub own_ids: Vec<&'static str>,
    /// The story's title.
    pub title: Arc<str>,
    /// The length of the story's longer pages, in bytes.
    pub usual_length: usize,
    /// Counts page turns, so that a second visit to a page can be told from the first.
    pub turn: u64,
    /// Everything that the step to this page changed, of which the pop-ups show a few at a time.
    pub changes: Arc<[Popup]>,
    /// `None` if the prose is to be shown whole and uncorrupted.
    pub text_effects: Option<TextEffects>,
    pub picture: Option<Asset>,
    pub video: Option<Asset>,
    /// Which screenful of the text shows.
    pub text_screen: usize,
    /// Whether every screenful has the options, so that a control stays in sight beside the text that it changes.
    pub keeps_its_options: bool,
    /// How much of the prose has been typed, and what is corrupted; `None` shows it whole and clean.
    pub moment: Option<Moment>,
    /// Whether this screenful is still being typed out. The controls are hidden until it is done.
    pub is_typing: bool,
    /// Which group of three options is showing.
    pub option_page: usize,
    /// The option that the voice is naming.
    pub spoken_option: Option<usize>,
    pub show_chance: bool,
    pub roll: RollView,
    /// The throw that led here, on a page whose own text tells how it went.
    pub told_throw: Option<(Arc<Challenge>, Arc<Throw>)>,
    /// Set on a page that ends the story or a chapter. Its options are shown on this card, and not with the text.
    pub closing_card: Option<Arc<ClosingCard>>,
    pub part: PagePart,
}

/// What a page shows. Only a page with a closing card has more than its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PagePart {
    Picture,
    Text,
    Card,
}

/// The room that a page's picture is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// The box beside the text.
    Panel,
    /// The whole screen, for which the picture was made.
    Screen,
    /// The whole screen, for a picture that was made for the box.
    Enlarged,
    /// The top of a closing card, where nothing is cropped.
    Whole,
}

impl Framing {
    pub fn of(is_made_for_the_screen: bool, has_the_screen: bool) -> Self {
        match (is_made_for_the_screen, has_the_screen) {
            (true, _) => Self::Screen,
            (false, true) => Self::Enlarged,
            (false, false) => Self::Panel,
        }
    }
}

/// What is said once a story is over.
#[derive(PartialEq)]
pub struct ClosingCard {
    /// A few words over the title, such as `The End`.
    pub kicker: Option<&'static str>,
    pub title: String,
    pub verdict: Option<Verdict>,
    /// For each of the story's endings, whether the player has found it. It is empty after a death.
    pub endings: Vec<bool>,
    /// How many are found, in words.
    pub tally: Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct TextEffects {
    /// The typewriter's pace. With `None`, the text shows at once.
    pub pace: Option<Arc<Pace>>,
    /// The random seed for text corruption that is meant to differ every time.
    pub seed: u32,
}

#[derive(Clone, PartialEq)]
pub enum RollView {
    NotThrown,
    Tumbling,
    /// The dice have landed, and their bonuses are being added. The verdict is still to come.
    Counting(Arc<Throw>),
    Revealed(Arc<Throw>),
}

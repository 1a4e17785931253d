//! Interactive elements: small programs that a story places in its text.
//!
//! The runtime runs no code itself. A host starts a scene's elements with
//! [`Playthrough::start_elements`](crate::Playthrough::start_elements), and hands back each face. An element's text then
//! appears in the scene's prose and its controls among the scene's options, so there is nothing more to draw.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Runs components for the odds, where no host plays the story. It comes from the game's [`Source`](crate::Source).
pub trait Engine: Send + Sync {
    /// Starts an element, or says in words for the player why it does not run.
    fn start(&self, component: &Component) -> Result<(Box<dyn Element>, Face), String>;
}

/// A running component. It is dropped when it leaves the page, or has failed.
pub trait Element: Send {
    /// Presses the control at this index of the last [`Face::controls`]. An error says why the element has stopped.
    fn press(&mut self, control: usize) -> Result<Face, String>;
}

/// An element's program, with all the data that it may read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Component {
    /// The component's name in the story.
    pub name: String,
    /// The source of a JavaScript module.
    pub code: String,
    /// The parameters that the story passes to the component, as a JSON object.
    pub params: String,
    /// The player's level in each quality, by id.
    pub qualities: BTreeMap<String, i32>,
}

/// What an element shows and asks for at one moment. An engine deserializes one, or fills in the default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Face {
    /// The element's text, line by line.
    pub lines: Vec<Vec<Words>>,
    /// The buttons that the element offers.
    pub controls: Vec<Control>,
    /// Effects in the story's own syntax, to apply with whichever branch is chosen.
    pub effects: Vec<String>,
    /// Why no branch can be chosen yet, which may be an empty string. It is `None` once the element is ready.
    pub not_ready: Option<String>,
}

/// A run of an element's text in one style.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Words {
    /// The words.
    pub text: String,
    /// Whether the text is bold.
    pub bold: bool,
    /// Whether the text is italic.
    pub italic: bool,
}

/// A button that an element offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Control {
    /// The label, which says what the control does.
    pub label: String,
    /// The current value of whatever the control changes.
    pub value: Option<String>,
    /// False when the control is listed but does nothing.
    pub enabled: bool,
}

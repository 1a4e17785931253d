/// A scene's pictures and sounds. Each is a list of candidates, of which the host takes the first that exists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Media {
    /// The still picture.
    pub picture: Vec<MediaPath>,
    /// A silent clip that plays once in the picture's place.
    pub video: Vec<MediaPath>,
    /// The text, read aloud.
    pub narration: Vec<MediaPath>,
    /// A sound that plays once.
    pub effect: Vec<MediaPath>,
    /// A loop that plays on for as long as one scene after another names it.
    pub music: Vec<MediaPath>,
    /// The scene's part in the story, which picks the music for a game that brings no sound.
    pub mood: Option<Mood>,
}

/// A place where a file may be. The host [folds](crate::search::fold_name) the name, and tries the other extensions of the same kind.
///
/// The path comes from the story, unchecked: look it up in a list of the root's files, and never open it as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MediaPath {
    /// What the path is relative to.
    pub root: MediaRoot,
    /// The relative path, with `/` between its parts.
    pub path: String,
}

impl MediaPath {
    pub(crate) fn in_game(path: String) -> Self {
        Self { root: MediaRoot::Game, path: tidy(&path) }
    }

    pub(crate) fn on_console(path: String) -> Self {
        Self { root: MediaRoot::Console, path: tidy(&path) }
    }
}

/// Normalises a path to match a list of files, so `./art\map.png` becomes `art/map.png`.
fn tidy(path: &str) -> String {
    path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect::<Vec<_>>().join("/")
}

/// Where media is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MediaRoot {
    /// The game's own folder.
    Game,
    /// The folder where a console's owner keeps art for all games.
    Console,
}

/// A scene's part in the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mood {
    /// A roll against an opponent.
    Fight,
    /// A roll against a target.
    Hazard,
    /// A place of rest.
    Sanctuary,
    /// An ending.
    Ending,
}

/// The picture of a scene that can come next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Upcoming {
    /// Candidates, as in [`Media::picture`].
    pub picture: Vec<MediaPath>,
    /// Whether the picture will fill the screen.
    pub full_screen: bool,
}

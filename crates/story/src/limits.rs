//! Limits on a story and a playthrough. A story past a limit on its size is refused with a message that names it.

/// The most bytes of source that a story may have.
pub const SOURCE_BYTES: usize = 16 << 20;
/// The most pages that a story may have.
pub const PAGES: usize = 20_000;
/// The deepest that lists and objects may be nested.
pub const NESTING: usize = 64;
/// The most steps that a playthrough remembers, for its history and for going back.
pub const HISTORY: usize = 200;
/// The most characters in the player's name. A longer name is cut.
pub const NAME_CHARACTERS: usize = 60;

/// The most warnings that a loaded story keeps. Nobody reads more outside a check.
pub(crate) const WARNINGS: usize = 100;
/// The most presses of interactive elements on one page that a save remembers.
pub(crate) const PRESSES: usize = 1000;

//! How large a story may be. Past a limit, loading is refused with a message that names it.

/// Bytes of story source.
pub const SOURCE_BYTES: usize = 16 << 20;
/// Pages in one story.
pub const PAGES: usize = 20_000;
/// Depth of nested lists and objects.
pub const NESTING: usize = 64;
/// Steps that a playthrough remembers, for its history and for going back.
pub const HISTORY: usize = 200;
/// Characters in the player's name; a longer one is cut.
pub const NAME_CHARACTERS: usize = 60;

/// Warnings that a loaded story keeps. Nobody reads more outside a check.
pub(crate) const WARNINGS: usize = 100;

//! Exports a game, the console or the workbench to the disk.

mod output;

use std::borrow::Cow;

use dm_author::export::Player;
use dm_core::media::typography;
use include_dir::{Dir, include_dir};

pub use self::output::{packaging_of, write};

/// The web player, as `scripts/build-web` had left it when this program was built.
static DIST: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/dist");

pub const PLAYER: Player = Player(&|name| {
    let typeface = || typography::built_in(name.strip_prefix("fonts/")?.strip_suffix(".ttf")?);
    DIST.get_file(name).map(|file| file.contents()).or_else(typeface).map(Cow::Borrowed)
});

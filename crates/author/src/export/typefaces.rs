//! Picks the typefaces that a page needs, and their licences.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use dm_core::media::ThemeAssets;
use dm_core::media::fonts::has_glyph;
use dm_core::media::typography::{FALLBACKS, NAMES, PLAIN, for_look};
use dm_story::look::Look;
use include_dir::{Dir, include_dir};

use super::bundle::{Bundle, Need};
use super::game::Game;
use super::manifest::Manifest;
use super::player::Player;

static LICENCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/fonts/licences");

/// Adds the typefaces that the game needs. With no game, the page is the whole console and gets them all.
pub fn add_to(manifest: &mut Manifest, player: Player, game: Option<&Game>, bundle: &mut Bundle) -> Result<()> {
    let styled = match game {
        Some(game) if ThemeAssets::files(game.cartridge())[0].is_some() => &[],
        Some(game) => for_look(game.cartridge().story.look()),
        None => for_look(&Look::default()),
    };
    manifest.first_typefaces = [styled, &PLAIN].concat();
    let characters = game.map(Game::characters);
    let fallbacks = characters.as_ref().map(|characters| fallbacks_for(player, characters, styled)).transpose()?;
    for &name in NAMES {
        let is_first = manifest.first_typefaces.contains(&name);
        if is_first || fallbacks.as_ref().is_none_or(|fallbacks| fallbacks.contains(&name)) {
            let whole = player.typeface(name)?;
            let will_do = |subset: &Cow<[u8]>| {
                characters
                    .as_ref()
                    .is_some_and(|all| all.iter().all(|&c| has_glyph(subset, c) || !has_glyph(&whole, c)))
            };
            let need = if is_first || game.is_some() { Need::First } else { Need::Later };
            let bytes = player.latin_subset(name).filter(will_do).unwrap_or(whole);
            manifest.typefaces.insert(name, bundle.add_compressed(&bytes, need)?);
        }
    }
    Ok(())
}

/// The licence of each family of typefaces in the manifest.
pub fn licences(manifest: &Manifest) -> impl Iterator<Item = &'static str> {
    let is_carried = |file: &&include_dir::File| {
        let family = file.path().file_stem().unwrap_or_default().to_string_lossy().replace('-', "");
        manifest.typefaces.keys().any(|name| name.to_lowercase().starts_with(&family))
    };
    LICENCES.files().filter(is_carried).filter_map(|file| file.contents_utf8())
}

/// Picks the fallback typefaces for the characters that both the `styled` typefaces and the plain one lack.
fn fallbacks_for(player: Player, characters: &BTreeSet<char>, styled: &[&str]) -> Result<Vec<&'static str>> {
    let files = styled.iter().chain(&PLAIN).chain(&FALLBACKS).map(|&name| Ok((name, player.typeface(name)?)));
    let files: HashMap<_, _> = files.collect::<Result<_>>()?;
    let has = |name: &str, character| has_glyph(&files[name], character);
    let is_styled = |character| !styled.is_empty() && styled.iter().all(|name| has(name, character));
    let lacking = characters.iter().filter(|&&character| !has(PLAIN[0], character) && !is_styled(character));
    Ok(lacking.filter_map(|&character| FALLBACKS.into_iter().find(|name| has(name, character))).collect())
}

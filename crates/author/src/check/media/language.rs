//! Finds what would keep a game from being read or heard in its language.

use dm_core::cartridge::{Cartridge, MediaKind};
use dm_core::media::fonts::{load_font, not_built_in, useful_fonts};
use dm_story::Scene;
use dm_story::check::Severity::Warning;
use dm_story::check::{Finding, Site};

use super::on;
use crate::narration::{self, Stamp};
use crate::{Host, used_files};

const MOST_CHARACTERS_NAMED: usize = 40;

pub fn findings(host: &dyn Host, cartridge: &Cartridge, scenes: &[Scene]) -> Vec<Finding> {
    let mut findings = outdated_narration(host, cartridge, scenes);
    findings.extend(
        unknown_language(cartridge)
            .or_else(|| missing_language(cartridge))
            .into_iter()
            .chain(missing_glyphs(host, cartridge, scenes)),
    );
    findings
}

fn unknown_language(cartridge: &Cartridge) -> Option<Finding> {
    let written = cartridge.story.language().filter(|_| cartridge.language.is_none())?;
    let message = format!("\"language\" is {written:?}, which is no language tag, so the language is guessed.");
    let finding = Finding::new(Warning, "LANGUAGE_UNKNOWN", Site::file(&cartridge.story_file), message);
    Some(finding.fix("Write a tag, such as \"de\" for German or \"pt-BR\" for the Portuguese of Brazil."))
}

/// English is what every player of these formats takes a game to be in, so it need not be named.
fn missing_language(cartridge: &Cartridge) -> Option<Finding> {
    let guess = cartridge.guessed_language.as_ref().filter(|guess| !guess.is_english())?;
    let message =
        format!("The game gives no \"language\", so the voice that reads it is a guess. It looks like \"{guess}\".");
    let finding = Finding::new(Warning, "LANGUAGE_MISSING", Site::file(&cartridge.story_file), message);
    Some(finding.fix(format!("Set \"language\" to \"{guess}\", beside the title.")))
}

/// Reports characters that no built-in font or font of the game has. This machine's fonts do not count, since a
/// player's machine may have none of them.
fn missing_glyphs(host: &dyn Host, cartridge: &Cartridge, scenes: &[Scene]) -> Option<Finding> {
    let mut missing = not_built_in(&used_files::rarer_characters(cartridge, scenes));
    useful_fonts(&mut missing, &cartridge.fonts(), |file| load_font(host, file).ok());
    missing.first()?;
    let (page, _) = used_files::texts(cartridge, scenes).find(|(_, text)| text.contains(|c| missing.contains(&c)))?;
    let mut named: Vec<_> =
        missing.iter().take(MOST_CHARACTERS_NAMED).map(|&c| format!("U+{:04X} {c}", u32::from(c))).collect();
    named.extend((missing.len() > named.len()).then(|| format!("and {} more", missing.len() - named.len())));
    let message = format!(
        "Neither the console's typefaces nor the game's fonts have these characters, so they show as \u{fffd} wherever \
         the system has no font for them: {}.",
        named.join(", ")
    );
    let finding = Finding::new(Warning, "GLYPHS_MISSING", Site::file(&cartridge.story_file), message);
    let fix = "Put a .ttf or .otf font that has them in the game's fonts/ folder. There is a free one for every script \
               at https://fonts.google.com/noto.";
    Some(on(page, finding.fix(fix)))
}

fn outdated_narration(host: &dyn Host, cartridge: &Cartridge, scenes: &[Scene]) -> Vec<Finding> {
    let finding = |scene: &Scene| {
        let file = cartridge.find(&scene.media.narration, MediaKind::Sound)?;
        let stamp = Stamp::at_start_of(&host.read_start(&file, Stamp::BYTES).ok()?)?;
        narration::line(cartridge, &scene.id).filter(|line| !stamp.is_of_words(&line.words))?;
        let message = format!("{} was made from an earlier text of its page.", file.name());
        let finding = Finding::new(Warning, "NARRATION_OUTDATED", Site::file(file.name()), message);
        Some(finding.on_page(&scene.id).fix("Run `dm-console narrate` on the game again."))
    };
    scenes.iter().filter_map(finding).collect()
}

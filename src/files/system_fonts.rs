//! Looks among the machine's own fonts for characters that neither the console's nor a game's have.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use dm_core::base::Language;
use dm_core::media::fonts::{FoundFont, drawn_by};
use fontdb::{Database, FaceInfo, Style};

const MOST_FOUND: usize = 8;

/// Finds system fonts for the `wanted` characters. It opens every installed font, so call it only once one is needed.
pub fn find(mut wanted: BTreeSet<char>, language: &Language) -> Vec<FoundFont> {
    let mut database = Database::new();
    let mut found = Vec::new();
    database.load_system_fonts();
    let region = han_region(&language.for_text(&String::from_iter(&wanted)));
    let with_its_characters = |face: &FaceInfo| {
        let characters = database.with_face_data(face.id, |file, index| drawn_by(file, index, &wanted))?;
        Some((awkwardness(face, region), face.id, characters))
    };
    let mut faces: Vec<_> = database.faces().filter_map(with_its_characters).collect();
    faces.sort_by_key(|(awkwardness, _, characters)| (*awkwardness, Reverse(characters.len())));
    for (_, id, characters) in faces {
        if found.len() < MOST_FOUND && !wanted.is_disjoint(&characters) {
            wanted.retain(|character| !characters.contains(character));
            // A font for Chinese is 20 MB, of which a page needs little, so the file is mapped and not read.
            // SAFETY: that is unsound only if the file changes, and an installer replaces a font with a new file.
            #[allow(unsafe_code)]
            let mapped = unsafe { database.make_shared_face_data(id) };
            found.extend(mapped.map(|(file, index)| FoundFont::OfTheSystem(file, index)));
        }
    }
    found
}

/// Lower is better: upright, of the usual weight, and from the Noto family for the region, which is made for any text.
fn awkwardness(face: &FaceInfo, region: &str) -> (bool, u16, bool, bool, bool) {
    let family = face.families.first().map_or("", |(name, _)| name);
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(400),
        !family.starts_with("Noto Sans"),
        face.monospaced || family.contains("Mono"),
        family.contains("CJK") && !family.ends_with(region),
    )
}

fn han_region(language: &Language) -> &'static str {
    match (language.code(), language.script(), language.region()) {
        ("ja", ..) => "JP",
        ("ko", ..) => "KR",
        ("yue", ..) | (_, _, Some("HK" | "MO")) => "HK",
        (_, Some("Hant"), _) | (_, _, Some("TW")) => "TC",
        _ => "SC",
    }
}

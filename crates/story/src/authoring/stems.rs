//! Names published media so that no page comes by a file that it did not have.
//!
//! A player finds a file by its stem, in several folders, whatever its case and extension. So every name that any page
//! looks for is first claimed for what that page has now, and a file may take only a name that nothing else claims.

use std::collections::HashMap;

use crate::scene::MediaPath;
use crate::search::fold_name;

const LONGEST_STEM_BYTES: usize = 100;

/// The ids of the files that share one stem, such as a picture and its video. A page with no file has none.
pub(crate) type Owner = [Option<usize>; 2];

#[derive(Default)]
pub(crate) struct Stems {
    /// The owner of each folded stem. It is `None` for a stem that several owners claim, which nobody may have.
    claims: HashMap<String, Option<Owner>>,
    given: HashMap<Owner, String>,
    /// The last number that was put after each folded stem.
    numbers: HashMap<String, usize>,
}

impl Stems {
    /// Claims the candidates' stems for `owner`. Every claim must be made before the first stem is given.
    pub fn claim(&mut self, candidates: &[MediaPath], owner: Owner) {
        for candidate in candidates {
            let claim = self.claims.entry(fold_name(before_first_dot(&candidate.path))).or_insert(Some(owner));
            *claim = claim.filter(|earlier| *earlier == owner);
        }
    }

    /// The owner's stem, which is as near to that of `path` as is safe.
    pub fn give(&mut self, owner: Owner, path: &str) -> String {
        if let Some(stem) = self.given.get(&owner) {
            return stem.clone();
        }
        let wanted = portable(before_first_dot(path));
        let number = self.numbers.entry(fold_name(&wanted)).or_insert(1);
        let mut stem = wanted.clone();
        while *self.claims.entry(fold_name(&stem)).or_insert(Some(owner)) != Some(owner) {
            *number += 1;
            stem = format!("{wanted}-{number}");
        }
        self.given.insert(owner, stem.clone());
        stem
    }
}

/// The last part of a path as an author writes it. The folders before it may tell of the author's own computer.
pub(crate) fn without_folders(path: &str) -> &str {
    path.rsplit(['/', '\\']).find(|part| !matches!(*part, "" | ".")).unwrap_or_default()
}

fn before_first_dot(path: &str) -> &str {
    without_folders(path).split('.').next().unwrap_or_default()
}

/// A stem that a stick's file system and Windows both accept.
fn portable(stem: &str) -> String {
    let stem = stem[..stem.floor_char_boundary(LONGEST_STEM_BYTES)].trim();
    let stem = stem.replace(|c: char| c.is_control() || "<>:\"|?*".contains(c), "_");
    let folded = stem.to_ascii_lowercase();
    let is_port = folded.len() == 4 && matches!(folded.trim_end_matches(|c: char| c.is_ascii_digit()), "com" | "lpt");
    let is_reserved = is_port || ["", "aux", "con", "nul", "prn"].contains(&folded.as_str());
    if is_reserved { stem + "_" } else { stem }
}

//! Publishes media whose name a page cannot choose, such as a recording that is found by the page's id.

use std::collections::{BTreeMap, HashMap};

use super::{Medium, PackRequest};
use crate::scene::MediaPath;
use crate::search::fold_name;
use crate::source::folder_of;

/// Puts the file of each list of candidates at the path by which it was found. Gives each file's id by its path.
pub(crate) fn in_place(
    request: PackRequest,
    wanted: impl Iterator<Item = (Vec<MediaPath>, Medium)>,
) -> BTreeMap<String, usize> {
    let mut spellings = HashMap::<_, BTreeMap<_, _>>::new();
    for (candidates, medium) in wanted {
        let Some(found) = (request.find)(&candidates, medium) else { continue };
        let path = &candidates[found.candidate].path;
        let path = path.strip_prefix(folder_of(request.path)).unwrap_or(path);
        let path = format!("{}.{}", path.strip_suffix(".mp3").unwrap_or(path), found.extension);
        spellings.entry(fold_name(&path)).or_default().insert(path, found.id);
    }
    // One copy serves all the spellings of a name, unless they lead to different files.
    let needed = |files: BTreeMap<String, usize>| {
        let count = if files.values().min() == files.values().max() { 1 } else { files.len() };
        files.into_iter().take(count)
    };
    spellings.into_values().flat_map(needed).collect()
}

//! Changes a list that is kept sorted by a key.

use std::collections::BTreeMap;

/// More changes than this are made in a map, since each insertion into a list moves the rest of it.
const FEW_CHANGES: usize = 32;

/// Applies changes by key. Each is given the entry with its key, if any, and returns the new entry or `None` for none.
pub(crate) fn change_sorted<T, K: Copy + Ord>(
    list: &mut Vec<T>,
    key_of: impl Fn(&T) -> K,
    changes: impl ExactSizeIterator<Item = (K, impl FnOnce(Option<&T>) -> Option<T>)>,
) {
    if changes.len() > FEW_CHANGES {
        let mut map: BTreeMap<_, _> = list.drain(..).map(|entry| (key_of(&entry), entry)).collect();
        for (key, change) in changes {
            let entry = change(map.remove(&key).as_ref());
            map.extend(entry.map(|entry| (key, entry)));
        }
        return list.extend(map.into_values());
    }
    for (key, change) in changes {
        let place = list.binary_search_by_key(&key, &key_of);
        match (place, change(place.ok().map(|at| &list[at]))) {
            (Ok(at), Some(entry)) => list[at] = entry,
            (Ok(at), None) => _ = list.remove(at),
            (Err(at), Some(entry)) => list.insert(at, entry),
            (Err(_), None) => {}
        }
    }
}

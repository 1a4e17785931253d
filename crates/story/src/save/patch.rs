//! The difference between two saved states. It is taken on their JSON, so that it serves every format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A change to a JSON value. The variants need no tag, since each is written as a different kind of value: null, a
/// number, a list of one, an object.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Patch {
    Remove,
    /// Numbers change by an amount, so that each lap of a loop gives the same patch, which is stored once.
    Add(i32),
    Replace([Value; 1]),
    Keys(BTreeMap<String, Patch>),
}

impl Patch {
    pub const NOTHING: Self = Self::Keys(BTreeMap::new());

    pub fn between(from: &Value, to: &Value) -> Self {
        let replace = |value: &Value| Self::Replace([value.clone()]);
        let (Value::Object(from), Value::Object(to)) = (from, to) else {
            let amount = from.as_i64().zip(to.as_i64()).and_then(|(from, to)| to.checked_sub(from)?.try_into().ok());
            return amount.map_or_else(|| replace(to), Self::Add);
        };
        let removed = from.keys().filter(|key| !to.contains_key(*key)).map(|key| (key.clone(), Self::Remove));
        let changed = to.iter().filter_map(|(key, new)| match from.get(key) {
            Some(old) if old == new => None,
            Some(old) => Some((key.clone(), Self::between(old, new))),
            None => Some((key.clone(), replace(new))),
        });
        Self::Keys(removed.chain(changed).collect())
    }

    /// Patches a value. A part that does not fit, as in a save that was edited by hand, is passed over.
    pub fn apply(&self, value: &mut Value) {
        match (self, value) {
            (Self::Replace([new]), value) => value.clone_from(new),
            (Self::Add(amount), value) => {
                if let Some(number) = value.as_i64() {
                    *value = number.saturating_add((*amount).into()).into();
                }
            }
            (Self::Keys(patches), Value::Object(entries)) => {
                for (key, patch) in patches {
                    match patch {
                        Self::Remove => drop(entries.remove(key)),
                        _ => patch.apply(entries.entry(key).or_insert(Value::Null)),
                    }
                }
            }
            (Self::Remove | Self::Keys(_), _) => {}
        }
    }
}

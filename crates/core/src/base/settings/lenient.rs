//! Reads settings that may have been edited by hand. A bad value costs that one setting.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::Settings;

impl Settings {
    /// Reads the settings, and says whether any value had to be left out.
    pub fn from_json(json: &[u8]) -> serde_json::Result<(Self, bool)> {
        let written = Value::Object(serde_json::from_slice(json)?);
        let mut has_lost_a_value = false;
        let usable = salvage(written, &|value| Self::deserialize(value).is_ok(), &mut has_lost_a_value);
        let mut settings = Self::deserialize(usable.unwrap_or_default())?;
        for name in settings.players.clone() {
            settings.of_mut(Some(&name));
        }
        Ok((settings, has_lost_a_value))
    }
}

/// Returns as much of `value` as passes `fits`, and sets `has_lost_a_value` if any part is dropped.
fn salvage(value: Value, fits: &dyn Fn(&Value) -> bool, has_lost_a_value: &mut bool) -> Option<Value> {
    if fits(&value) {
        return Some(value);
    }
    let mended = match value {
        Value::Object(entries) => {
            let entry = |(key, value): (String, Value)| {
                let value = salvage(value, &|value| fits(&json!({&key: value})), has_lost_a_value)?;
                Some((key, value))
            };
            Some(entries.into_iter().filter_map(entry).collect::<Map<_, _>>().into())
        }
        Value::Array(elements) => {
            let element = |value| salvage(value, &|value| fits(&json!([value])), has_lost_a_value);
            Some(elements.into_iter().filter_map(element).collect())
        }
        // Quotes are easily added or forgotten, as in "50" for a volume or 2580 for the code.
        Value::String(text) => serde_json::from_str(&text).ok(),
        Value::Number(number) if number.is_f64() => number.as_f64().map(|number| (number.round() as i64).into()),
        other => Some(other.to_string().into()).filter(|_| other.is_number()),
    };
    let mended = mended.filter(fits);
    *has_lost_a_value |= mended.is_none();
    mended
}

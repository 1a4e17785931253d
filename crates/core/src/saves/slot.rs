//! Reads the newest whole generation of one JSON file, unless a later release wrote it.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;

use super::{Generation, Storage};

/// Enough for all that comes before the bulk of any usual file.
const HEAD_BYTES: usize = 16 << 10;

/// What one file holds.
pub(super) trait Document: Sized {
    /// The newest version that this release reads.
    const VERSION: u64;
    /// The last key of the file, if its value is large and this type has no use for it.
    const SKIPPED_KEY: Option<&str> = None;

    /// Turns a file's bytes into JSON.
    fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
        bytes.into()
    }

    fn parse(json: &[u8], version: u64) -> Result<Self, Flaw>;
}

/// Why one generation of a file cannot be used.
#[derive(Debug)]
pub(super) enum Flaw {
    Later,
    Damaged(String),
}

impl<E: std::error::Error> From<E> for Flaw {
    fn from(error: E) -> Self {
        Self::Damaged(error.to_string())
    }
}

pub(super) enum Contents<T> {
    Empty,
    Whole(T),
    /// The newest copy is damaged, and this is the one before it.
    Recovered(T),
    /// No copy can be used. The file must be left as it is.
    Unusable(Flaw),
}

impl<T> Contents<T> {
    pub fn usable(self) -> Option<T> {
        match self {
            Self::Whole(value) | Self::Recovered(value) => Some(value),
            Self::Empty | Self::Unusable(_) => None,
        }
    }
}

pub(super) fn read<T: Document>(storage: &dyn Storage, file: &str) -> Contents<T> {
    let [pending, current] = [Generation::Pending, Generation::Current].map(|which| read_one(storage, file, which));
    let damage = match (pending, current) {
        (Err(Flaw::Later), _) | (_, Err(Flaw::Later)) => return Contents::Unusable(Flaw::Later),
        // A pending copy that does not parse is a write that was cut short, of something that was never shown.
        (Ok(Some(value)), _) | (_, Ok(Some(value))) => return Contents::Whole(value),
        (_, current) => current.err(),
    };
    match (read_one(storage, file, Generation::Previous), damage) {
        (Ok(Some(value)), _) => Contents::Recovered(value),
        (Err(Flaw::Later), _) => Contents::Unusable(Flaw::Later),
        (_, Some(damage)) => Contents::Unusable(damage),
        (_, None) => Contents::Empty,
    }
}

/// The version is looked at first: a later release's file may well parse, and mean something else.
pub(super) fn parse<T: Document>(bytes: &[u8]) -> Result<T, Flaw> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<Value>,
    }
    let json = &T::decode(bytes);
    let Versioned { version } = serde_json::from_slice(json)?;
    let version = version.map_or(Some(1), |version| version.as_u64());
    T::parse(json, version.filter(|&version| version <= T::VERSION).ok_or(Flaw::Later)?)
}

fn read_one<T: Document>(storage: &dyn Storage, file: &str, generation: Generation) -> Result<Option<T>, Flaw> {
    // Only its end can show that a pending copy was written whole.
    if let Some(key) = T::SKIPPED_KEY.filter(|_| generation != Generation::Pending) {
        let Some(start) = storage.read(file, generation, HEAD_BYTES)? else { return Ok(None) };
        if let Some(Ok(value)) = before_key(&start, key).map(|head| parse(&head)) {
            return Ok(Some(value));
        }
    }
    storage.read(file, generation, usize::MAX)?.map(|json| parse(&json)).transpose()
}

/// The object, closed just before `key`. No string can hold what is searched for, as its quotes would be escaped.
fn before_key(json: &[u8], key: &str) -> Option<Vec<u8>> {
    let mark = format!(",\"{key}\":");
    let end = json.windows(mark.len()).position(|bytes| bytes == mark.as_bytes())?;
    Some([&json[..end], b"}"].concat())
}

//! States as short runs of bytes, of which a walk can keep millions.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

/// Writes numbers seven bits to a byte, so that small ones take one.
#[derive(Default)]
pub(crate) struct Packer(pub(super) Vec<u8>);

impl Packer {
    pub fn unsigned(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn signed(&mut self, number: i64) {
        self.unsigned((number << 1 ^ number >> 63) as u64);
    }

    /// Writes one of a rising series of ids, as the step from the `last`.
    pub fn rising(&mut self, id: u32, last: &mut u32) {
        self.unsigned((id - std::mem::replace(last, id)).into());
    }

    pub fn text(&mut self, text: &str) {
        self.unsigned(text.len() as u64);
        self.0.extend(text.as_bytes());
    }
}

/// Reads back what a [`Packer`] wrote.
pub(crate) struct Unpacker<'a>(&'a [u8]);

impl Unpacker<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn unsigned(&mut self) -> u64 {
        let mut number = 0;
        let mut shift = 0;
        while let Some(&byte) = self.0.split_off_first() {
            number |= u64::from(byte & 0x7F) << shift;
            shift += 7;
            if byte < 0x80 {
                break;
            }
        }
        number
    }

    pub fn signed(&mut self) -> i64 {
        let number = self.unsigned();
        (number >> 1) as i64 ^ -((number & 1) as i64)
    }

    pub fn rising(&mut self, last: &mut u32) -> u32 {
        *last += self.unsigned() as u32;
        *last
    }

    pub fn text(&mut self) -> String {
        let length = self.unsigned() as usize;
        String::from_utf8_lossy(self.0.split_off(..length).unwrap_or_default()).into_owned()
    }
}

/// Distinct states, numbered in the order in which they were first seen.
#[derive(Default)]
pub(super) struct StateSet {
    /// The states, end to end, and where each one ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
    /// Each state's number, with enough of its hash for the table to grow without reading the state again.
    numbers: HashTable<(u32, u32)>,
}

impl StateSet {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The memory that the set has reserved.
    pub fn reserved_bytes(&self) -> usize {
        self.bytes.capacity() + self.ends.capacity() * size_of::<usize>() + self.numbers.allocation_size()
    }

    pub fn get(&self, number: usize) -> Option<Unpacker<'_>> {
        (number < self.len()).then(|| Unpacker(packed(&self.bytes, &self.ends, number)))
    }

    /// Gives the state's number, and whether it is new.
    pub fn insert(&mut self, Packer(state): &Packer) -> (usize, bool) {
        let Self { bytes, ends, numbers } = self;
        let hash = FxBuildHasher.hash_one(state) as u32;
        let widened = |hash: u32| u64::from(hash) * 0x1_0000_0001;
        let is_it = |&(number, own): &(u32, u32)| own == hash && packed(bytes, ends, number as usize) == state;
        match numbers.entry(widened(hash), is_it, |&(_, own)| widened(own)) {
            Entry::Occupied(known) => (known.get().0 as usize, false),
            Entry::Vacant(place) => {
                place.insert((ends.len() as u32, hash));
                bytes.extend(state);
                ends.push(bytes.len());
                (ends.len() - 1, true)
            }
        }
    }
}

fn packed<'a>(bytes: &'a [u8], ends: &[usize], number: usize) -> &'a [u8] {
    &bytes[number.checked_sub(1).map_or(0, |before| ends[before])..ends[number]]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extreme_values_come_back_and_an_equal_state_is_kept_once() {
        let numbers = [0, -1, 63, 64, i64::MIN, i64::MAX];
        let mut states = StateSet::default();
        for (number, is_new) in numbers.into_iter().zip([true; 6]).chain([(64, false)]) {
            let mut packer = Packer::default();
            packer.signed(number);
            packer.text("ö");
            assert_eq!(states.insert(&packer), (numbers.iter().position(|&own| own == number).unwrap(), is_new));
        }
        for (index, number) in numbers.into_iter().enumerate() {
            let mut state = states.get(index).unwrap();
            assert_eq!((state.signed(), state.text().as_str(), state.is_empty()), (number, "ö", true));
        }
    }
}

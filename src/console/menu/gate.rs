//! The gate for grown-ups: a sum that a small child cannot do, and whose answer stray presses do not spell.

use super::{Deed, Menu};
use crate::saves::Whose;
use crate::view::ListShape;

/// In the order of the keys. The cursor starts after them, on "Cancel".
const DIGITS: &str = "1234567890";
const ANSWER_DIGITS: usize = 3;
/// Each digit of the answer is at least so many moves from the one before. A press at random gets that far, and
/// selects, about once in two hundred tries.
const LEAST_MOVES: usize = 3;

#[derive(Clone, PartialEq)]
pub struct Gate {
    /// What is cleared once it is passed.
    pub clears: Whose,
    factors: (u32, u32),
    pub typed: String,
}

impl Gate {
    /// `lot` picks the sum.
    pub fn new(clears: Whose, lot: u64) -> Self {
        let sums = (12..100).flat_map(|larger| (3..10).map(move |smaller| (larger, smaller)));
        let sums: Vec<_> = sums.filter(|(a, b)| is_hard_to_stumble_on(&(a * b).to_string())).collect();
        let scrambled = lot.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        Self { clears, factors: sums[scrambled as usize % sums.len()], typed: String::new() }
    }

    /// Whether the answer is right; `None` until all of it is typed.
    pub fn verdict(&self) -> Option<bool> {
        (self.typed.len() >= ANSWER_DIGITS).then(|| self.typed == (self.factors.0 * self.factors.1).to_string())
    }

    pub(super) fn menu(&self) -> Menu {
        let sum = format!("{} × {} = {}_", self.factors.0, self.factors.1, self.typed);
        let mut menu = Menu::titled("Ask a grown-up").noted(sum).shaped(ListShape::Keys);
        DIGITS.chars().for_each(|digit| _ = menu.add(digit, Deed::Type(digit)));
        menu.first = menu.deeds.len();
        menu.add("Cancel", Deed::Back);
        menu
    }
}

fn is_hard_to_stumble_on(answer: &str) -> bool {
    let keys: Vec<_> =
        [DIGITS.len()].into_iter().chain(answer.chars().filter_map(|digit| DIGITS.find(digit))).collect();
    let moves = |pair: &[usize]| pair[0].abs_diff(pair[1]).min(DIGITS.len() + 1 - pair[0].abs_diff(pair[1]));
    answer.len() == ANSWER_DIGITS && keys.windows(2).all(|pair| moves(pair) >= LEAST_MOVES)
}

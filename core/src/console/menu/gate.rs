//! The gate for grown-ups: a sum that a small child cannot do, and whose answer stray presses do not spell.

use super::{Menu, MenuAction};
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
    clears: Whose,
    factors: (u32, u32),
    pub(super) typed: String,
}

impl Gate {
    /// `lot` picks the sum.
    pub fn new(clears: Whose, lot: u64) -> Self {
        let sums = (12..100).flat_map(|larger| (3..10).map(move |smaller| (larger, smaller)));
        let sums: Vec<_> = sums.filter(|(a, b)| is_hard_to_stumble_on(&(a * b).to_string())).collect();
        let scrambled = lot.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        Self { clears, factors: sums[scrambled as usize % sums.len()], typed: String::new() }
    }

    pub fn answer(&self, answer: &str) -> MenuAction {
        let is_right = answer == (self.factors.0 * self.factors.1).to_string();
        if is_right { MenuAction::Clear(self.clears.clone()) } else { MenuAction::FailGate }
    }

    /// The answer is judged as soon as it has all its digits.
    pub(super) fn type_digit(&mut self, digit: char) -> Option<MenuAction> {
        self.typed.push(digit);
        (self.typed.len() >= ANSWER_DIGITS).then(|| self.answer(&self.typed))
    }

    pub(super) fn menu(&self) -> Menu {
        let sum = format!("{} × {} = {}_", self.factors.0, self.factors.1, self.typed);
        let mut menu = Menu::titled("Ask a grown-up").noted(sum).shaped(ListShape::Keys);
        DIGITS.chars().for_each(|digit| _ = menu.add(digit, MenuAction::Type(digit)));
        menu.first = menu.actions.len();
        menu.add("Cancel", MenuAction::Back);
        menu
    }
}

fn is_hard_to_stumble_on(answer: &str) -> bool {
    let keys: Vec<_> =
        [DIGITS.len()].into_iter().chain(answer.chars().filter_map(|digit| DIGITS.find(digit))).collect();
    let moves = |pair: &[usize]| pair[0].abs_diff(pair[1]).min(DIGITS.len() + 1 - pair[0].abs_diff(pair[1]));
    answer.len() == ANSWER_DIGITS && keys.windows(2).all(|pair| moves(pair) >= LEAST_MOVES)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::Rng;
    use proptest::test_runner::{RngAlgorithm, TestRng};

    use super::*;
    use crate::base::Button;
    use crate::console::menu::{MenuKind, OpenMenu};

    fn opened(lot: u64) -> OpenMenu {
        let gate = Gate::new(Whose::Everybody, lot);
        let Menu { actions, first, .. } = gate.menu();
        OpenMenu { actions, cursor: first, ..OpenMenu::new(MenuKind::Gate(gate)) }
    }

    /// Presses at random seldom reach the gate, so here it is opened again whenever it is left.
    #[test]
    fn a_hundred_thousand_presses_at_the_gate_itself_do_not_pass_it() {
        let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
        let (mut menu, mut button, mut wrong_answers) = (opened(0), Button::One, 0);
        for press in 0..100_000 {
            if random.next_u32().is_multiple_of(2) {
                button = Button::ALL[random.next_u32() as usize % 4];
            }
            let action = match menu.tap(button) {
                Some(MenuAction::Type(digit)) => menu.type_character(digit),
                action => action,
            };
            assert!(!matches!(action, Some(MenuAction::Clear(_))), "press {press} passed it");
            wrong_answers += usize::from(matches!(action, Some(MenuAction::FailGate)));
            if action.is_some() {
                menu = opened(press);
            }
        }
        assert!(wrong_answers > 1000, "only {wrong_answers} answers were typed");
    }
}

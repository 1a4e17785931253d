//! The gate for grown-ups: a sum that a small child cannot do and stray presses do not spell, or else their own code.

use super::{Edit, Menu, MenuAction};
use crate::base::Locale;
use crate::saves::Whose;
use crate::view::ListShape;

/// In the order of the keys. The cursor starts after them, on "Cancel".
const DIGITS: &str = "1234567890";
const ANSWER_DIGITS: usize = 3;
const CODE_DIGITS: usize = 4;
/// This removes a forgotten code. The manual gives it, and the console never does.
const RESET_NUMBER: &str = "48261739";
/// Each digit of the answer is at least so many moves from the one before. A press at random gets that far, and
/// selects, about once in two hundred tries.
const LEAST_MOVES: usize = 3;

#[derive(Clone, PartialEq)]
pub struct Gate {
    lock: Lock,
    pub(super) typed: String,
}

/// What lies behind a gate.
#[derive(Clone, PartialEq)]
pub enum Guarded {
    Clearing(Whose),
    /// The menu of what can be erased for good.
    Erasing,
    GrownUps,
    /// A player who was renamed by stray presses would seem to have lost their saves.
    Renaming,
    /// Becoming this player, from the menu or from the question that is asked at the start.
    Switching(Option<String>),
    Beginning(Option<String>),
    /// Becoming the player whom a command has named, for this run alone.
    Visiting(Option<String>),
    /// Merging a backup in.
    Importing,
    /// The end of the sleep that the timer began.
    Waking,
}

/// What is asked for.
#[derive(Clone, PartialEq)]
enum Lock {
    Sum(u32, u32, Guarded),
    Code(String, Guarded),
    ResetNumber(Guarded),
    NewCode,
}

impl Gate {
    /// `lot` picks the sum, which is asked only if there is no code.
    pub fn new(guarded: Guarded, code: Option<&str>, lot: u64) -> Self {
        // A code that has been edited into something that no key can type must not lock everyone out.
        if let Some(code) = code.filter(|code| is_a_code(code)) {
            return Self::asking(Lock::Code(code.to_owned(), guarded));
        }
        let sums = (12..100).flat_map(|larger| (3..10).map(move |smaller| (larger, smaller)));
        let sums: Vec<_> = sums.filter(|(a, b)| is_hard_to_stumble_on(&(a * b).to_string())).collect();
        let scrambled = lot.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let (larger, smaller) = sums[scrambled as usize % sums.len()];
        Self::asking(Lock::Sum(larger, smaller, guarded))
    }

    pub(super) fn for_a_new_code() -> Self {
        Self::asking(Lock::NewCode)
    }

    fn asking(lock: Lock) -> Self {
        Self { lock, typed: String::new() }
    }

    pub fn answer(&self, answer: &str) -> MenuAction {
        match self.lock.clone() {
            Lock::Sum(a, b, guarded) if answer == (a * b).to_string() => MenuAction::PassGate(guarded),
            Lock::Code(code, guarded) if answer == code => MenuAction::PassGate(guarded),
            // A terminal has no key that asks for this number, so there it is typed in place of the code.
            Lock::Code(_, guarded) | Lock::ResetNumber(guarded) if answer == RESET_NUMBER => {
                MenuAction::ResetCode(guarded)
            }
            Lock::NewCode if is_a_code(answer) => MenuAction::SetCode(Some(answer.to_owned())),
            _ => MenuAction::FailGate,
        }
    }

    /// The answer is judged as soon as it has all its digits.
    pub(super) fn type_digit(&mut self, digit: char) -> Option<MenuAction> {
        self.typed.push(digit);
        let digits = match self.lock {
            Lock::Sum(..) => ANSWER_DIGITS,
            Lock::Code(..) | Lock::NewCode => CODE_DIGITS,
            Lock::ResetNumber(_) => RESET_NUMBER.len(),
        };
        (self.typed.len() >= digits).then(|| self.answer(&self.typed))
    }

    pub(super) fn menu(&self, locale: Locale) -> Menu {
        let typed = &self.typed;
        let (title, field) = match &self.lock {
            Lock::Sum(a, b, _) => (locale.text("gate-title"), format!("{a} × {b} = {typed}_")),
            Lock::Code(..) => {
                (locale.text("gate-title"), locale.format("gate-code", &[("typed", &("•".repeat(typed.len()) + "_"))]))
            }
            Lock::ResetNumber(_) => (locale.text("gate-reset-title"), format!("{typed}_")),
            Lock::NewCode => (locale.text("gate-new-code-title"), format!("{typed}_")),
        };
        let mut menu = Menu::titled(title).noted(field).shaped(ListShape::Keys);
        DIGITS.chars().for_each(|digit| _ = menu.add(digit, MenuAction::Edit(Edit::Type(digit))));
        menu.first = menu.actions.len();
        menu.add(locale.text("cancel"), MenuAction::Back);
        if let Lock::Code(_, guarded) = &self.lock {
            menu.add(
                locale.text("gate-forgot"),
                MenuAction::ShowGate(Self::asking(Lock::ResetNumber(guarded.clone()))),
            );
        }
        if typed.is_empty() { menu } else { menu.acting(locale.text("delete"), MenuAction::Edit(Edit::Delete)) }
    }
}

fn is_a_code(text: &str) -> bool {
    text.len() == CODE_DIGITS && text.chars().all(|digit| digit.is_ascii_digit())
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

    fn built(gate: Gate, cursor: Option<usize>) -> OpenMenu {
        let Menu { list, actions, first, on_action } = gate.menu(Locale::default());
        let list = list.into();
        let cursor = cursor.unwrap_or(first);
        OpenMenu { list, actions, cursor, on_action, ..OpenMenu::new(MenuKind::Gate(gate)) }
    }

    fn opened(lot: u64) -> OpenMenu {
        built(Gate::new(Guarded::GrownUps, None, lot), None)
    }

    /// Presses at random seldom reach the gate, so here it is opened again whenever it is left.
    #[test]
    fn a_hundred_thousand_presses_at_the_gate_itself_do_not_pass_it() {
        let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
        let mut menu = opened(0);
        let mut button = Button::One;
        let mut wrong_answers = 0;
        for press in 0..100_000 {
            if random.next_u32().is_multiple_of(2) {
                button = Button::ALL[random.next_u32() as usize % 4];
            }
            let action = match menu.tap(button) {
                Some(MenuAction::Edit(edit)) => menu.edit(edit),
                action => action,
            };
            let MenuKind::Gate(gate) = menu.kind else { panic!("it is still the gate") };
            menu = built(gate, Some(menu.cursor));
            assert!(!matches!(action, Some(MenuAction::PassGate(_))), "press {press} passed it");
            wrong_answers += usize::from(matches!(action, Some(MenuAction::FailGate)));
            if action.is_some() {
                menu = opened(press);
            }
        }
        assert!(wrong_answers > 1000, "only {wrong_answers} answers were typed");
    }
}

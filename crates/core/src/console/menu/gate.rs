//! The gate for grown-ups: a keypad, or a field where the host has a keyboard of its own.

use super::Menu;
use crate::base::{Capabilities, Locale};
use crate::console::action::{Action, Edit};
use crate::console::gate::{DIGITS, Gate, Lock};
use crate::console::route::Route;
use crate::view::{Field, Keyboard, ListShape};

pub(super) fn menu(locale: Locale, capabilities: Capabilities, Gate { lock, typed }: &Gate) -> Menu {
    let has_keypad = capabilities.fingertip.is_none();
    let is_secret = matches!(lock, Lock::Code(..));
    let shown = match is_secret {
        _ if !has_keypad => String::new(),
        true => "•".repeat(typed.len()) + "_",
        false => format!("{typed}_"),
    };
    let (title, note) = match lock {
        Lock::Sum(a, b, _) => ("gate-title", format!("{a} × {b} = {shown}")),
        Lock::Code(..) => ("gate-title", locale.format("gate-code", &[("typed", &shown)])),
        Lock::ResetNumber(_) => ("gate-reset-title", shown),
        Lock::NewCode => ("gate-new-code-title", shown),
    };
    let keyboard = if is_secret { Keyboard::SecretDigits } else { Keyboard::Digits };
    let shape = if has_keypad { ListShape::Keys } else { ListShape::Form(Field { text: typed.clone(), keyboard }) };
    let mut menu = Menu::titled(locale.text(title)).noted(note).shaped(shape);
    for digit in DIGITS.chars().filter(|_| has_keypad) {
        menu.add_own(format!("digit-{digit}"), digit, Action::Edit(Edit::Type(digit)));
    }
    menu.start_on_the_next_row();
    menu.add_own("cancel", locale.text("cancel"), Route::Back);
    if let Lock::Code(_, guarded) = lock {
        let reset = Gate::asking(Lock::ResetNumber(guarded.clone()));
        menu.add_own("forgot-it", locale.text("gate-forgot"), Route::Keypad(reset));
    }
    if typed.is_empty() || !has_keypad { menu } else { menu.acting(locale.text("delete"), Action::Edit(Edit::Delete)) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::Rng;
    use proptest::test_runner::{RngAlgorithm, TestRng};

    use super::*;
    use crate::base::Button;
    use crate::console::gate::{Guarded, Verdict};
    use crate::console::menu::OpenMenu;
    use crate::console::route::MenuKind;

    fn built(gate: Gate, cursor: Option<usize>) -> OpenMenu {
        let mut open = OpenMenu::new(MenuKind::Gate(gate.clone()));
        open.show(menu(Locale::default(), Capabilities::PLAYER, &gate));
        open.cursor = cursor.unwrap_or(open.cursor);
        open
    }

    fn opened(seed: u64) -> OpenMenu {
        built(Gate::new(Guarded::GrownUps, None, seed), None)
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
            let action = menu.tap(button);
            let MenuKind::Gate(gate) = menu.kind else { panic!("it is still the gate") };
            menu = built(gate, Some(menu.cursor));
            assert!(!matches!(action, Some(Action::Judge(Verdict::Passed(_)))), "press {press} passed it");
            wrong_answers += usize::from(matches!(action, Some(Action::Judge(Verdict::Wrong))));
            if action.is_some() {
                menu = opened(press);
            }
        }
        assert!(wrong_answers > 1000, "only {wrong_answers} answers were typed");
    }
}

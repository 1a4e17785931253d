//! What the computer's keys stand for.

use dm_core::Event;
use dm_core::base::Button;
use dm_core::render::enclosure::Fitting;
use winit::event::KeyEvent;
use winit::keyboard::{KeyCode, PhysicalKey};

/// Maps keys by their physical position, so that the digits need no Shift on any layout.
pub fn button_of(key: PhysicalKey) -> Option<Button> {
    match key {
        PhysicalKey::Code(KeyCode::Digit1 | KeyCode::Numpad1) => Some(Button::One),
        PhysicalKey::Code(KeyCode::Digit2 | KeyCode::Numpad2) => Some(Button::Two),
        PhysicalKey::Code(KeyCode::Digit3 | KeyCode::Numpad3) => Some(Button::Three),
        PhysicalKey::Code(KeyCode::Space | KeyCode::Enter | KeyCode::NumpadEnter) => Some(Button::Action),
        _ => None,
    }
}

/// These are function keys because letters spell names.
pub fn fitting_of(key: PhysicalKey) -> Option<Fitting> {
    let index = [KeyCode::F1, KeyCode::F2, KeyCode::F3, KeyCode::F4].iter().position(|code| key == *code)?;
    Some(Fitting::ALL[index])
}

/// What a key adds to a name, or takes from it.
pub fn typed(key: &KeyEvent) -> Option<Event> {
    match key.physical_key {
        PhysicalKey::Code(KeyCode::Backspace) => Some(Event::Erase),
        _ => key.text.as_ref()?.chars().next().map(Event::Letter),
    }
}

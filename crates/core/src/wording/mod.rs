//! Puts the messages of a [`Locale`](crate::base::Locale) together, the same for the screen, the voice and a terminal.

pub mod aloud;
mod changes;
pub mod closing;
mod games;
pub mod menus;
pub mod page;
pub mod rolls;
pub mod sentences;

pub use changes::{changes, is_low};
pub use games::{
    caveat, cleared, disk_fault, excerpt, host_warning, merged, refusal, restored, resumed, settings_fault, summary,
};

use dm_story::scene::{Bonus, Item, Stat};

/// Formats a number with its sign, as in `+3` or `−3`.
pub fn signed(amount: i64) -> String {
    format!("{}{}", if amount < 0 { '−' } else { '+' }, amount.unsigned_abs())
}

/// Formats a count with its noun, as in `1 page` or `2 pages`. It is for commands, which are always in English.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn item(item: &Item) -> String {
    quantity(&item.label, item.quantity.into())
}

/// A stat's value, as the story words it.
pub fn reading(stat: &Stat) -> String {
    stat.entry.as_ref().map_or_else(|| stat.value.to_string(), |entry| entry.reading.clone())
}

fn quantity(label: &str, quantity: i64) -> String {
    if quantity == 1 { label.to_owned() } else { format!("{label} ×{quantity}") }
}

/// Formats a bonus as in `+3 Strength`, with a no-break space after the number.
pub fn bonus(bonus: &Bonus) -> String {
    format!("{}\u{a0}{}", signed(bonus.amount.into()), bonus.label)
}

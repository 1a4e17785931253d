//! Numbers and rolls in words, the same on the screen, in the console's voice and in a terminal.

mod changes;
mod games;
pub mod menus;
pub mod page;
pub mod upkeep;

pub use changes::changes;
pub use games::{
    WRONG_ANSWER, caveat, cleared, disk_fault, excerpt, merged, restored, resumed, saves_unchanged, settings_fault,
    storage_failure, summary,
};

use dm_story::scene::{Against, Bonus, Challenge, Hand, Item, Stage, Stat};

/// Formats a number with its sign, as in `+3` or `−3`.
fn signed(amount: i64) -> String {
    format!("{}{}", if amount < 0 { '−' } else { '+' }, amount.unsigned_abs())
}

/// Formats a count with its noun, as in `1 page` or `2 pages`.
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

/// Formats a hand as in `d20 +3 Strength` before a throw, and `17 +3 Strength` after it.
pub fn hand(hand: &Hand, face: Option<u32>) -> String {
    let die = face.map_or_else(|| format!("d{}", hand.sides), |face| face.to_string());
    [die].into_iter().chain(hand.bonuses.iter().map(bonus)).collect::<Vec<_>>().join(" ")
}

/// What the player must roll.
pub fn terms(challenge: &Challenge) -> String {
    let own = hand(&challenge.player, None);
    match &challenge.against {
        Against::Target(target) => format!("{own} must reach\u{a0}{target}"),
        Against::Opponent(opponent) => format!("{own} must beat {}", hand(opponent, None)),
        Against::AtMost { face, is_secret: false } => format!("{own} must be {face}\u{a0}or\u{a0}less"),
        Against::AtMost { .. } => format!("{own}: the lower, the better"),
        _ => own,
    }
}

/// Formats a chance as a percentage, which is never 0% or 100% unless the outcome is certain.
pub fn chance(chance: f64) -> String {
    let percent = if chance > 0.0 && chance < 1.0 { (chance * 100.0).round().clamp(1.0, 99.0) } else { chance * 100.0 };
    format!("{percent}% chance")
}

pub fn stage(Stage { number, total }: Stage) -> String {
    format!("Stage {number} of {total}")
}

pub fn verdict(challenge: &Challenge, success: bool) -> &'static str {
    match (&challenge.against, success) {
        (Against::Opponent(_), true) => "You win",
        (Against::Opponent(_), false) => "You lose",
        (_, true) => "Success",
        (_, false) => "Failure",
    }
}

pub fn damage(damage: i32) -> String {
    format!("{}\u{a0}Health", signed(-i64::from(damage)))
}

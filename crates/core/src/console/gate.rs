//! The gate for grown-ups: a sum that a small child cannot do and stray presses do not spell, or else their own code.

use crate::saves::Whose;

/// In the order of the keys. The cursor starts after them, on "Cancel".
pub const DIGITS: &str = "1234567890";
const ANSWER_DIGITS: usize = 3;
const CODE_DIGITS: usize = 4;
/// This removes a forgotten code. The manual gives it, and the console never does.
const RESET_NUMBER: &str = "48261739";
/// Each digit of the answer is at least so many moves from the one before. A press at random gets that far, and
/// selects, about once in two hundred tries.
const LEAST_MOVES: usize = 3;

#[derive(Clone, PartialEq)]
pub struct Gate {
    pub lock: Lock,
    pub typed: String,
}

/// What lies behind a gate.
#[derive(Clone, PartialEq)]
pub enum Guarded {
    Clearing(Whose),
    /// The menu of what can be erased for good.
    Erasing,
    GrownUps,
    /// The whole menu, for whoever helps a listener.
    Menu,
    /// A player who was renamed by stray presses would seem to have lost their saves.
    Renaming,
    /// Becoming this player, from the menu or from the question that is asked at the start.
    Switching(Option<String>),
    Beginning(Option<String>),
    /// Becoming the player whom a command has named, for this run alone.
    Visiting(Option<String>),
    /// Merging a backup in.
    Importing,
    ImportingTheDropped,
    /// The end of the sleep that the timer began.
    Waking,
}

/// What is asked for.
#[derive(Clone, PartialEq)]
pub enum Lock {
    Sum(u32, u32, Guarded),
    Code(String, Guarded),
    ResetNumber(Guarded),
    NewCode,
}

/// What comes of an answer.
#[derive(Clone)]
pub enum Verdict {
    Passed(Guarded),
    /// The reset number passes the gate, and removes the code.
    Reset(Guarded),
    NewCode(String),
    Wrong,
}

impl Gate {
    /// `seed` picks the sum, which is asked only if there is no code.
    pub fn new(guarded: Guarded, code: Option<&str>, seed: u64) -> Self {
        // A code that has been edited into something that no key can type must not lock everyone out.
        if let Some(code) = code.filter(|code| is_a_code(code)) {
            return Self::asking(Lock::Code(code.to_owned(), guarded));
        }
        let sums = (12..100).flat_map(|larger| (3..10).map(move |smaller| (larger, smaller)));
        let sums: Vec<_> = sums.filter(|(a, b)| is_hard_to_stumble_on(&(a * b).to_string())).collect();
        let scrambled = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let (larger, smaller) = sums[scrambled as usize % sums.len()];
        Self::asking(Lock::Sum(larger, smaller, guarded))
    }

    pub fn asking(lock: Lock) -> Self {
        Self { lock, typed: String::new() }
    }

    pub fn guards(&self, wanted: &Guarded) -> bool {
        matches!(&self.lock, Lock::Sum(.., guarded) | Lock::Code(_, guarded) if guarded == wanted)
    }

    pub fn answer(&self, answer: &str) -> Verdict {
        match self.lock.clone() {
            Lock::Sum(a, b, guarded) if answer == (a * b).to_string() => Verdict::Passed(guarded),
            Lock::Code(code, guarded) if answer == code => Verdict::Passed(guarded),
            // Where answers are typed there is no key that asks for this number, so it may stand for the code.
            Lock::Code(_, guarded) | Lock::ResetNumber(guarded) if answer == RESET_NUMBER => Verdict::Reset(guarded),
            Lock::NewCode if is_a_code(answer) => Verdict::NewCode(answer.to_owned()),
            _ => Verdict::Wrong,
        }
    }

    /// The answer is judged as soon as it has all its digits.
    pub fn type_digit(&mut self, digit: char) -> Option<Verdict> {
        self.typed.push(digit);
        let digits = match self.lock {
            Lock::Sum(..) => ANSWER_DIGITS,
            Lock::Code(..) | Lock::NewCode => CODE_DIGITS,
            Lock::ResetNumber(_) => RESET_NUMBER.len(),
        };
        (self.typed.len() >= digits).then(|| self.answer(&self.typed))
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

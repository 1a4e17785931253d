//! A roll in plain words: what it needs, what is at stake, and how it went.

use dm_story::scene::{Against, Challenge, Hand, Stage, Throw};

use super::{bonus, signed};
use crate::base::Locale;

/// What the player must roll.
pub fn goal(locale: Locale, challenge: &Challenge) -> String {
    let sides = challenge.player.sides;
    match &challenge.against {
        Against::Target(target) => locale.format("roll-target", &[("target", &target), ("sides", &sides)]),
        Against::AtMost { face, is_secret: false } => {
            locale.format("roll-at-most", &[("face", &face), ("sides", &sides)])
        }
        Against::AtMost { .. } => locale.text("roll-secret").to_owned(),
        _ => locale.text("roll-opposed").to_owned(),
    }
}

/// What is added to the dice, if anything is.
pub fn help(locale: Locale, challenge: &Challenge) -> Option<String> {
    let adds = |who: &str, amount: i64| {
        let id = if amount < 0 { "roll-takes-away" } else { "roll-adds" };
        locale.format(id, &[("what", &who), ("amount", &amount.unsigned_abs())])
    };
    let own = challenge.player.bonuses.iter().map(|bonus| adds(&bonus.label, bonus.amount.into()));
    let theirs = opponent(challenge).map(|hand| hand.total(0)).filter(|&amount| amount != 0);
    let sentences: Vec<_> = own.chain(theirs.map(|amount| adds(locale.text("roll-your-opponent"), amount))).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// The chance in a word and as a percentage, which is never 0% or 100% unless the outcome is certain.
pub fn chance(locale: Locale, challenge: &Challenge, is_wanted: bool) -> Option<String> {
    let chance = challenge.chance;
    let exact = challenge.chance * 100.0;
    let percent = if chance > 0.0 && chance < 1.0 { exact.round().clamp(1.0, 99.0) } else { exact };
    let word = match percent as u32 {
        0 => locale.text("chance-impossible"),
        1..15 => locale.text("chance-long-shot"),
        15..40 => locale.text("chance-unlikely"),
        40..60 => locale.text("chance-even"),
        60..85 => locale.text("chance-likely"),
        85..100 => locale.text("chance-very-likely"),
        _ => locale.text("chance-certain"),
    };
    (is_wanted && !challenge.is_secret())
        .then(|| locale.format("chance", &[("word", &word), ("percent", &(percent as u32))]))
}

/// What a failure costs, if it costs anything.
pub fn risk(locale: Locale, challenge: &Challenge) -> Option<String> {
    match challenge.damage {
        _ if challenge.is_fatal => Some(locale.text("roll-fatal").to_owned()),
        damage @ 1.. => Some(locale.format("roll-damage", &[("damage", &damage)])),
        _ => None,
    }
}

/// All that there is to say before a throw, a sentence at a time.
pub fn stakes(locale: Locale, challenge: &Challenge, shows_chance: bool) -> String {
    let titles = challenge.name.clone().into_iter().chain(challenge.stage.map(|it| stage(locale, it)));
    let titles = titles.map(|title| if title.ends_with(char::is_alphanumeric) { title + "." } else { title });
    let facts = [
        Some(goal(locale, challenge)),
        help(locale, challenge),
        chance(locale, challenge, shows_chance),
        risk(locale, challenge),
    ];
    titles.chain(facts.into_iter().flatten()).collect::<Vec<_>>().join(" ")
}

pub fn stage(locale: Locale, Stage { number, total }: Stage) -> String {
    locale.format("roll-stage", &[("number", &number), ("total", &total)])
}

/// Formats a throw's sum, as in `17 +3 Strength = 20`.
pub fn sum(hand: &Hand, face: u32) -> String {
    let total = (!hand.bonuses.is_empty()).then(|| format!("= {}", hand.total(face)));
    [face.to_string()].into_iter().chain(hand.bonuses.iter().map(bonus)).chain(total).collect::<Vec<_>>().join(" ")
}

pub fn opponent(challenge: &Challenge) -> Option<&Hand> {
    if let Against::Opponent(hand) = &challenge.against { Some(hand) } else { None }
}

/// The player's hand and any opponent's, each with the face that it threw.
pub fn thrown<'a>(challenge: &'a Challenge, throw: &'a Throw) -> impl Iterator<Item = (&'a Hand, u32)> {
    [&challenge.player].into_iter().chain(opponent(challenge)).zip(throw.faces.iter().copied())
}

pub fn verdict(locale: Locale, challenge: &Challenge, success: bool) -> &'static str {
    match (&challenge.against, success) {
        (Against::Opponent(_), true) => locale.text("throw-win"),
        (Against::Opponent(_), false) => locale.text("throw-lose"),
        (_, true) => locale.text("throw-success"),
        (_, false) => locale.text("throw-failure"),
    }
}

/// What goes under the verdict: why equal numbers lose, and the damage.
pub fn aftermath(locale: Locale, challenge: &Challenge, throw: &Throw) -> String {
    let totals: Vec<_> = thrown(challenge, throw).map(|(hand, face)| hand.total(face)).collect();
    let tie = matches!(totals[..], [own, theirs] if own == theirs).then(|| locale.text("throw-tie").to_owned());
    let damage = (throw.damage > 0)
        .then(|| format!("{}\u{a0}{}", signed(-i64::from(throw.damage)), locale.text("story-health")));
    tie.into_iter().chain(damage).collect::<Vec<_>>().join(" · ")
}

//! A roll in plain words: what it needs, what is at stake, and how it went.

use dm_story::scene::{Against, Challenge, Hand, Stage, Throw};

use super::{bonus, signed};

/// What the player must roll.
pub fn goal(challenge: &Challenge) -> String {
    let sides = challenge.player.sides;
    match &challenge.against {
        Against::Target(target) => format!("Get {target}\u{a0}or\u{a0}more with a {sides}-sided die."),
        Against::AtMost { face, is_secret: false } => format!("Roll {face}\u{a0}or\u{a0}less, out of {sides}."),
        Against::AtMost { .. } => "The lower you roll, the better.".to_owned(),
        _ => "Roll higher than your opponent.".to_owned(),
    }
}

/// What is added to the dice, if anything is.
pub fn help(challenge: &Challenge) -> Option<String> {
    let adds = |who: &str, amount: i64| {
        format!("{who} {}\u{a0}{}.", if amount < 0 { "takes away" } else { "adds" }, amount.unsigned_abs())
    };
    let own = challenge.player.bonuses.iter().map(|bonus| adds(&bonus.label, bonus.amount.into()));
    let theirs = opponent(challenge).map(|hand| hand.total(0)).filter(|&amount| amount != 0);
    let sentences: Vec<_> = own.chain(theirs.map(|amount| adds("Your opponent", amount))).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// The chance in a word and as a percentage, which is never 0% or 100% unless the outcome is certain.
pub fn chance(challenge: &Challenge, is_wanted: bool) -> Option<String> {
    let (chance, exact) = (challenge.chance, challenge.chance * 100.0);
    let percent = if chance > 0.0 && chance < 1.0 { exact.round().clamp(1.0, 99.0) } else { exact };
    let word = match percent as u32 {
        0 => "Impossible",
        1..15 => "A long shot",
        15..40 => "Unlikely",
        40..60 => "It could go either way",
        60..85 => "Likely",
        85..100 => "Very likely",
        _ => "Certain",
    };
    (is_wanted && !challenge.is_secret()).then(|| format!("{word}: {percent}%\u{a0}to\u{a0}win."))
}

/// What a failure costs, if it costs anything.
pub fn risk(challenge: &Challenge) -> Option<String> {
    match challenge.damage {
        _ if challenge.is_fatal => Some("If you fail, your story ends!".to_owned()),
        damage @ 1.. => Some(format!("If you fail, you lose {damage}\u{a0}health.")),
        _ => None,
    }
}

/// All that there is to say before a throw, a sentence at a time.
pub fn stakes(challenge: &Challenge, shows_chance: bool) -> String {
    let titles = challenge.name.clone().into_iter().chain(challenge.stage.map(stage));
    let titles = titles.map(|title| if title.ends_with(char::is_alphanumeric) { title + "." } else { title });
    let facts = [Some(goal(challenge)), help(challenge), chance(challenge, shows_chance), risk(challenge)];
    titles.chain(facts.into_iter().flatten()).collect::<Vec<_>>().join(" ")
}

pub fn stage(Stage { number, total }: Stage) -> String {
    format!("Stage {number} of {total}")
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

pub fn verdict(challenge: &Challenge, success: bool) -> &'static str {
    match (&challenge.against, success) {
        (Against::Opponent(_), true) => "You win",
        (Against::Opponent(_), false) => "You lose",
        (_, true) => "Success",
        (_, false) => "Failure",
    }
}

/// What goes under the verdict: why equal numbers lose, and the damage.
pub fn aftermath(challenge: &Challenge, throw: &Throw) -> String {
    let totals: Vec<_> = thrown(challenge, throw).map(|(hand, face)| hand.total(face)).collect();
    let tie = matches!(totals[..], [own, theirs] if own == theirs).then(|| "A tie loses".to_owned());
    let damage = (throw.damage > 0).then(|| format!("{}\u{a0}Health", signed(-i64::from(throw.damage))));
    tie.into_iter().chain(damage).collect::<Vec<_>>().join(" · ")
}

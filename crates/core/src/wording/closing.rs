//! What is said once a story is over.

use std::collections::BTreeSet;

use dm_story::scene::{Mood, Outcome, SceneOption, Verdict};
use dm_story::{Scene, SecondChance, Story};

use super::excerpt;
use crate::base::Locale;
use crate::view::ClosingCard;

/// Makes the closing card, or `None` if the story goes on from this page. `found` are the endings found earlier.
pub fn card(locale: Locale, story: &Story, scene: &Scene, found: &BTreeSet<String>) -> Option<ClosingCard> {
    let untitled = |title: &str, verdict| ClosingCard {
        kicker: None,
        title: title.to_owned(),
        verdict,
        endings: Vec::new(),
        tally: None,
    };
    let mut card = match scene.outcome.as_ref()? {
        Outcome::Death => return Some(untitled(locale.text("closing-death"), Some(Verdict::Bad))),
        Outcome::Ending { name } | Outcome::Chapter { name: Some(name) } => {
            let end = if scene.closes_run() { locale.text("closing-the-end") } else { locale.text("closing-chapter") };
            // A name that is only the page's id, or its first words as an editor truncated them, is not a title.
            let title = Some(name.as_str()).filter(|name| *name != scene.id && !name.ends_with("..."));
            ClosingCard { kicker: title.map(|_| end), ..untitled(title.unwrap_or(end), scene.verdict) }
        }
        Outcome::Epilogue if scene.challenge.is_none() && scene.options.iter().all(|option| option.restarts) => {
            untitled(locale.text("closing-the-end"), None)
        }
        _ => return None,
    };
    card.endings = story.endings().iter().map(|ending| ending.id == scene.id || found.contains(&ending.id)).collect();
    card.tally = tally(locale, &card.endings, scene.is_ending() && !found.contains(&scene.id));
    Some(card)
}

fn tally(locale: Locale, endings: &[bool], is_new: bool) -> Option<String> {
    let found = endings.iter().filter(|&&is_found| is_found).count();
    let total = endings.len();
    let tally = match total {
        0 => return None,
        2.. if found == total => locale.format("closing-found-all", &[("total", &total)]),
        _ => locale.format("closing-found", &[("found", &found), ("total", &total)]),
    };
    Some(if is_new { format!("{} {tally}", locale.text("closing-new-ending")) } else { tally })
}

/// The option that takes a second chance. The page's first words remind the player where that is.
pub fn try_again(locale: Locale, chance: &SecondChance) -> SceneOption {
    let mut option = SceneOption::open(&match (chance.scene.media.mood, &chance.place) {
        (Some(Mood::Sanctuary), Some(place)) => locale.format("closing-try-again-from", &[("place", &place)]),
        (Some(Mood::Sanctuary), None) => locale.text("closing-try-again-safe").to_owned(),
        _ => locale.text("closing-try-again-earlier").to_owned(),
    });
    option.detail = Some(excerpt(&chance.scene)).filter(|words| !words.is_empty());
    option
}

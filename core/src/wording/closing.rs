//! What is said once a story is over.

use std::collections::BTreeSet;

use dm_story::scene::{Mood, Outcome, SceneOption, Verdict};
use dm_story::{Scene, SecondChance, Story};

use super::{count, excerpt};
use crate::view::ClosingCard;

pub const FROM_THE_BEGINNING: &str = "From the very beginning.";
const THE_END: &str = "The End";

/// Returns `None` for a page that the story goes on from. `found` are the endings that were found before it.
pub fn card(story: &Story, scene: &Scene, found: &BTreeSet<String>) -> Option<ClosingCard> {
    let untitled = |title: &str, verdict| ClosingCard {
        kicker: None,
        title: title.to_owned(),
        verdict,
        endings: Vec::new(),
        tally: None,
    };
    let mut card = match scene.outcome.as_ref()? {
        Outcome::Death => return Some(untitled("Your story ends here", Some(Verdict::Bad))),
        Outcome::Ending { name } | Outcome::Chapter { name: Some(name) } => {
            let end = if scene.closes_run() { THE_END } else { "End of the chapter" };
            // A name that is only the page's id, or its first words as an editor truncated them, is not a title.
            let title = Some(name.as_str()).filter(|name| *name != scene.id && !name.ends_with("..."));
            ClosingCard { kicker: title.map(|_| end), ..untitled(title.unwrap_or(end), scene.verdict) }
        }
        Outcome::Epilogue if scene.challenge.is_none() && scene.options.iter().all(|option| option.restarts) => {
            untitled(THE_END, None)
        }
        _ => return None,
    };
    card.endings = story.endings().iter().map(|ending| ending.id == scene.id || found.contains(&ending.id)).collect();
    card.tally = tally(&card.endings, scene.is_ending() && !found.contains(&scene.id));
    Some(card)
}

fn tally(endings: &[bool], is_new: bool) -> Option<String> {
    let (found, all) = (endings.iter().filter(|&&is_found| is_found).count(), count(endings.len(), "ending"));
    let news = if is_new { "A new ending! " } else { "" };
    match endings.len() {
        0 => None,
        total if total == found && total > 1 => Some(format!("{news}You have found all {all}.")),
        _ => Some(format!("{news}You have found {found} of {all}.")),
    }
}

/// The card as it is read aloud.
pub fn in_words(card: &ClosingCard) -> String {
    let title = card.kicker.into_iter().chain([card.title.as_str()]).collect::<Vec<_>>().join(": ");
    format!("{title}. {}", card.tally.as_deref().unwrap_or_default())
}

/// The option that takes a second chance. The page's first words remind the player where that is.
pub fn try_again(chance: &SecondChance) -> SceneOption {
    let place = match chance.scene.media.mood {
        Some(Mood::Sanctuary) => chance.place.as_deref().unwrap_or("the last safe place"),
        _ => "a little earlier",
    };
    let mut option = SceneOption::open(&format!("Try again from {place}"));
    option.detail = Some(excerpt(&chance.scene)).filter(|words| !words.is_empty());
    option
}

//! The text that describes a game and its save.

use std::io::{self, ErrorKind};

use dm_story::scene::{Block, BlockRole};
use dm_story::{Resumed, Scene, Story};

use super::count;
use crate::saves::archive::Merged;
use crate::saves::{Caveat, SettingsFault, Summary, Whose};

pub const WRONG_ANSWER: &str = "That is not the answer, so nothing has changed.";

/// The speed of reading aloud, allowing time to choose.
const WORDS_A_MINUTE: usize = 120;
const EXCERPT_CHARACTERS: usize = 90;

/// What a list of games says under a title.
pub fn summary(story: &Story, record: Option<&Summary>) -> String {
    let minutes = story.words().div_ceil(WORDS_A_MINUTE).max(1);
    let minutes = if minutes > 10 { (minutes + 2) / 5 * 5 } else { minutes };
    let mut facts = vec![
        count(story.page_ids().len(), "page"),
        story.reading_time().map_or_else(|| format!("about {minutes} min"), str::to_owned),
    ];
    let found = record.map_or(0, |record| record.endings_found(story).count());
    if !story.endings().is_empty() {
        facts.push(format!("{found} of {}", count(story.endings().len(), "ending")));
    }
    let facts = facts.iter().map(|fact| fact.replace(' ', "\u{a0}")).collect::<Vec<_>>().join(" · ");
    let facts = story.author().map(|author| format!("By {author}\n")).unwrap_or_default() + &facts;
    let facts = story.tagline().map(|tagline| format!("{tagline}\n")).unwrap_or_default() + &facts;
    match story.content_warnings() {
        [] => facts,
        warnings => format!("{facts}\nContains: {}", warnings.join(", ")),
    }
}

/// The opening words of a page.
pub fn excerpt(scene: &Scene) -> String {
    let prose = scene.prose.iter().filter(|block| block.role == BlockRole::Prose);
    let text = prose.map(Block::text).collect::<Vec<_>>().join(" ");
    let mut excerpt = String::new();
    for word in text.split_whitespace() {
        if excerpt.chars().count() + word.chars().count() > EXCERPT_CHARACTERS {
            return format!("{}…", excerpt.trim_end_matches([' ', ',', '.', ';', ':']));
        }
        excerpt.extend([word, " "]);
    }
    excerpt.trim_end().to_owned()
}

pub fn caveat(caveat: Caveat) -> &'static str {
    match caveat {
        Caveat::PreviousCopyUsed => "The newest save was damaged, so the one before it is used.",
        Caveat::Unreadable => "The save could not be read, so this is a new game.",
        Caveat::FromALaterRelease => {
            "The save could not be read: it is from a later release. It is kept, and this is a new game."
        }
        Caveat::Adopted => {
            "This looks like a changed copy of a game that you have played, so your save was copied to it."
        }
    }
}

pub fn settings_fault(fault: SettingsFault) -> &'static str {
    match fault {
        SettingsFault::Damaged => "The settings were damaged, so some may have changed.",
        SettingsFault::FromALaterRelease => "The settings are from a later release, so any changes are kept apart.",
    }
}

pub fn cleared(whose: &Whose) -> String {
    match whose {
        Whose::Everybody => "The saves are cleared. Settings can bring them back, until the next clearing.".to_owned(),
        Whose::Player(name) => format!("{name} is removed. Players can bring them back, until the next clearing."),
    }
}

pub fn restored(whose: &Whose) -> String {
    match whose {
        Whose::Everybody => "The saves are back.".to_owned(),
        Whose::Player(name) => format!("{name} is back. Pick them under Players to go on with their games."),
    }
}

pub fn merged(Merged { added, changed, unchanged }: &Merged) -> String {
    let advice = format!(" Where two runs met, the shorter is under “{}”.", super::menus::EARLIER_RUNS);
    let advice = if *changed > 0 { advice.as_str() } else { "" };
    format!("{} added, {changed} merged, {unchanged} already there.{advice}", count(*added, "save"))
}

pub fn saves_unchanged(reason: &str) -> String {
    format!("The saves could not be changed: {reason}.")
}

/// Explains why a game did not resume where it was left, or returns `None` if it did.
pub fn resumed(resumed: Resumed) -> Option<&'static str> {
    match resumed {
        Resumed::Exactly => None,
        Resumed::Earlier => Some("The game has changed and your page is gone, so you are back on an earlier one."),
        _ => Some("The game has changed and your pages are gone, so it starts again."),
    }
}

pub fn storage_failure(reason: &str) -> String {
    format!("Your progress cannot be saved: {reason}. You can play on.")
}

pub fn disk_fault(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
        ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => "the disk is read-only".into(),
        // The operating system never reports this kind, so the message is the store's own.
        ErrorKind::Other => error.to_string(),
        _ => format!("the disk says “{}”", error.kind()),
    }
}

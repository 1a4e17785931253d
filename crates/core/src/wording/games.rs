//! The text that describes a game and its save.

use std::io::{self, ErrorKind};

use dm_story::scene::BlockRole;
use dm_story::{Playthrough, Resumed, Scene};

use super::aloud;
use crate::base::{HostWarning, Locale};
use crate::cartridge::ListedGame;
use crate::saves::archive::Merged;
use crate::saves::{Caveat, Refusal, SettingsFault, Summary, Whose};

/// The speed of reading aloud, allowing time to choose.
const WORDS_A_MINUTE: usize = 120;
const EXCERPT_CHARACTERS: usize = 90;

/// What a list of games says under a title.
pub fn summary(locale: Locale, game: &ListedGame, record: Option<&Summary>) -> String {
    let minutes = game.words.div_ceil(WORDS_A_MINUTE).max(1);
    let minutes = if minutes > 10 { (minutes + 2) / 5 * 5 } else { minutes };
    let mut facts = vec![
        locale.format("summary-pages", &[("count", &game.pages)]),
        game.reading_time.clone().unwrap_or_else(|| locale.format("summary-minutes", &[("minutes", &minutes)])),
    ];
    let found = record.map_or(0, |record| game.ending_ids.iter().filter(|id| record.endings.contains(*id)).count());
    if !game.ending_ids.is_empty() {
        facts.push(locale.format("summary-endings", &[("found", &found), ("total", &game.ending_ids.len())]));
    }
    let facts = facts.iter().map(|fact| fact.replace(' ', "\u{a0}")).collect::<Vec<_>>().join(" · ");
    let facts = game
        .author
        .as_ref()
        .map(|author| locale.format("summary-author", &[("author", &author)]) + "\n")
        .unwrap_or_default()
        + &facts;
    let facts = game.tagline.as_ref().map(|tagline| format!("{tagline}\n")).unwrap_or_default() + &facts;
    match game.content_warnings.as_slice() {
        [] => facts,
        warnings => facts + "\n" + &locale.format("summary-warnings", &[("warnings", &warnings.join(", "))]),
    }
}

/// The opening words of a page.
pub fn excerpt(scene: &Scene) -> String {
    let prose = scene.prose.iter().filter(|block| block.role == BlockRole::Prose);
    let text = prose.map(aloud::veiled).collect::<Vec<_>>().join(" ");
    let mut excerpt = String::new();
    for word in text.split_whitespace() {
        if excerpt.chars().count() + word.chars().count() > EXCERPT_CHARACTERS {
            return format!("{}…", excerpt.trim_end_matches([' ', ',', '.', ';', ':']));
        }
        excerpt.extend([word, " "]);
    }
    excerpt.trim_end().to_owned()
}

pub fn caveat(locale: Locale, caveat: Caveat) -> &'static str {
    match caveat {
        Caveat::PreviousCopyUsed => locale.text("save-previous-copy"),
        Caveat::Unreadable => locale.text("save-unreadable"),
        Caveat::FromALaterRelease => locale.text("save-later"),
        Caveat::Adopted => locale.text("save-adopted"),
        Caveat::Rewritten => locale.text("save-rewritten"),
    }
}

pub fn refusal(locale: Locale, Refusal { cause, is_partly_done }: &Refusal) -> String {
    let id = if *is_partly_done { "saves-partly-changed" } else { "saves-unchanged" };
    locale.format(id, &[("cause", &disk_fault(locale, cause))])
}

pub fn host_warning(locale: Locale, warning: HostWarning) -> &'static str {
    locale.text(match warning {
        HostWarning::SavesLastUntilItQuits => "web-saves-until-quit",
        HostWarning::SavesLastAWeek => "web-saves-for-a-week",
        HostWarning::NoVoice => "web-no-voice",
        HostWarning::GameNotKept => "web-game-not-kept",
        HostWarning::PlaysOffline => "web-plays-offline",
    })
}

pub fn settings_fault(locale: Locale, fault: SettingsFault) -> &'static str {
    match fault {
        SettingsFault::Damaged => locale.text("settings-damaged"),
        SettingsFault::FromALaterRelease => locale.text("settings-later"),
    }
}

pub fn cleared(locale: Locale, whose: &Whose) -> String {
    match whose {
        Whose::Everybody => locale.text("cleared-saves").to_owned(),
        Whose::Player(name) => locale.format("cleared-player", &[("name", &name)]),
    }
}

pub fn restored(locale: Locale, whose: &Whose) -> String {
    match whose {
        Whose::Everybody => locale.text("restored-saves").to_owned(),
        Whose::Player(name) => locale.format("restored-player", &[("name", &name)]),
    }
}

pub fn merged(locale: Locale, Merged { added, changed, unchanged }: &Merged) -> String {
    let counts = locale.format("merged", &[("added", &added), ("changed", &changed), ("unchanged", &unchanged)]);
    let row = locale.text("menu-earlier-runs");
    if *changed > 0 { counts + " " + &locale.format("merged-advice", &[("row", &row)]) } else { counts }
}

/// The message that explains why a game did not resume where it was left, or `None` if it did.
pub fn resumed(resumed: Resumed, play: &Playthrough) -> Option<&'static str> {
    match resumed {
        Resumed::Exactly => None,
        Resumed::WithoutSomething if play.steps_since_the_loss().is_some() => Some("resumed-without-go-back"),
        Resumed::WithoutSomething => Some("resumed-without"),
        Resumed::Earlier => Some("resumed-earlier"),
        _ => Some("resumed-afresh"),
    }
}

pub fn disk_fault(locale: Locale, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => locale.text("disk-full").into(),
        ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => locale.text("disk-read-only").into(),
        // The operating system never reports this kind, so the message is the store's own.
        ErrorKind::Other => error.to_string(),
        _ => locale.format("disk-says", &[("error", &error.kind().to_string())]),
    }
}

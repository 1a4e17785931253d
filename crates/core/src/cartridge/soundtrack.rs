//! A game's sounds folder: its cues and its background music.

use std::collections::{BTreeMap, HashSet};

use dm_story::scene::Mood;
use dm_story::search::fold_name;
use dm_story::{Scene, Story};

use super::{Folder, HostAssets, MediaKind, keywords, letters_and_digits};
use crate::base::{Asset, Language, Layer, Locale, Sound};

/// These stems count as keywords even when a page has the same id.
const ALWAYS_KEYWORDS: [&str; 5] = ["combat", "danger", "dragon", "sanctuary", "victory"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Throw,
    Hit,
    Miss,
}

impl Cue {
    fn stem(self) -> &'static str {
        match self {
            Self::Throw => "action_button",
            Self::Hit => "action_hit",
            Self::Miss => "action_miss",
        }
    }
}

fn is_cue(stem: &str) -> bool {
    [Cue::Throw, Cue::Hit, Cue::Miss].iter().any(|cue| cue.stem() == stem)
}

/// Sounds, keyed by folded file stem.
type Sounds = BTreeMap<String, Asset>;

pub struct Soundtrack {
    sounds: Sounds,
    own_sounds: Sounds,
    keywords: Vec<String>,
    /// The stems that are the ids of pages.
    page_clips: HashSet<String>,
    language: Option<Language>,
    /// Whether each page's mood picks the music from the firmware's own sounds. That is for a game with no sounds
    /// folder, whose text was not written for keywords.
    by_mood: bool,
}

impl Soundtrack {
    pub(super) fn gather(story: &Story, files: &Folder, host: &HostAssets) -> Self {
        let title = story.title();
        let is_bundled = host.bundled_titles.iter().any(|own| letters_and_digits(own) == letters_and_digits(title))
            && !story.declines_host_music();
        let folder = titled(files, "sounds/", title)
            .or_else(|| sounds_in(files, "sounds/"))
            .or_else(|| titled(&host.owners_sounds, "", title))
            .or_else(|| is_bundled.then(|| host.own_sounds.clone()));
        let has_audio = || files.under("audio/").any(|(name, _)| MediaKind::Sound.stem(name).is_some());
        let by_mood = folder.is_none() && !story.declines_host_music() && (story.asks_for_host_music() || !has_audio());
        let sounds = folder.unwrap_or_default();
        let page_ids: HashSet<_> = story.page_ids().iter().map(|id| fold_name(id)).collect();
        let is_keyword =
            |stem: &&String| ALWAYS_KEYWORDS.contains(&stem.as_str()) || !(is_cue(stem) || page_ids.contains(*stem));
        Self {
            keywords: sounds.keys().filter(is_keyword).cloned().collect(),
            page_clips: sounds.keys().filter(|stem| page_ids.contains(*stem)).cloned().collect(),
            language: story.language().and_then(Language::parse),
            sounds,
            own_sounds: host.own_sounds.clone(),
            by_mood,
        }
    }

    /// Every clip in the game's sounds folder.
    pub fn own_clips(&self) -> impl Iterator<Item = &Asset> {
        self.sounds.values()
    }

    /// The game's own clips that may play with these words: all but those whose keywords never come up.
    pub fn own_clips_for(&self, words: &str) -> impl Iterator<Item = &Asset> {
        let any_language = || Locale::all().map(|locale| locale.language().clone()).collect();
        let languages: Vec<_> = self.language.clone().map_or_else(any_language, |own| vec![own]);
        let mentioned = keywords::mentioned(words, &self.keywords, &languages);
        let may_play = move |stem: &str| is_cue(stem) || self.page_clips.contains(stem) || mentioned.contains(stem);
        self.sounds.iter().filter(move |(stem, _)| may_play(stem)).map(|(_, clip)| clip)
    }

    /// The cues, and the backgrounds of just these scenes, on a console in any language.
    pub fn clips_heard<'a>(&self, scenes: impl Iterator<Item = &'a Scene>) -> impl Iterator<Item = Asset> {
        let cues = [Cue::Throw, Cue::Hit, Cue::Miss].into_iter().filter_map(|cue| self.cue(cue));
        let consoles = || Locale::all().map(Locale::language);
        let backgrounds =
            scenes.flat_map(move |scene| consoles().filter_map(|console| self.background(scene, console)));
        cues.chain(backgrounds).map(|sound| sound.clip)
    }

    /// The clips whose keywords come up in a scene and are passed over, each with the clip that plays instead.
    pub fn passed_over(&self, scene: &Scene) -> impl Iterator<Item = (&Asset, Asset)> {
        let language = self.language.clone().unwrap_or_default();
        let playing = self.background(scene, &language).map(|sound| sound.clip);
        let text = scene.text();
        let mentioned = keywords::mentioned(&text, &self.keywords, &[language]);
        let clips: Vec<_> = mentioned.iter().filter_map(|stem| self.sounds.get(*stem)).collect();
        clips.into_iter().filter_map(move |clip| Some((clip, playing.clone().filter(|playing| playing != clip)?)))
    }

    /// Whether the console's own music plays.
    pub fn is_by_mood(&self) -> bool {
        self.by_mood
    }

    pub fn cue(&self, cue: Cue) -> Option<Sound> {
        let clip = self.sounds.get(cue.stem()).or_else(|| self.own_sounds.get(cue.stem()))?.clone();
        Some(Sound::once(Layer::Cue, clip))
    }

    pub(super) fn background(&self, scene: &Scene, consoles: &Language) -> Option<Sound> {
        if let Some(clip) = self.sounds.get(&fold_name(&scene.id)) {
            return Some(Sound::once(Layer::Background, clip.clone()));
        }
        let clip = if self.by_mood {
            self.own_sounds
                .get(match scene.media.mood? {
                    Mood::Fight => "combat",
                    Mood::Hazard => "danger",
                    Mood::Sanctuary => "sanctuary",
                    _ => "victory",
                })?
                .clone()
        } else if self.keywords.is_empty() {
            return None;
        } else {
            // Most games that name no language are in English, whatever the console's is.
            let mut languages =
                self.language.clone().map_or_else(|| vec![consoles.clone(), Language::default()], |own| vec![own]);
            languages.dedup();
            self.sounds.get(keywords::earliest(&scene.text(), &self.keywords, &languages)?)?.clone()
        };
        Some(Sound::music(clip))
    }
}

/// The sounds of the folder in `parent` that is named for `title`.
fn titled(files: &Folder, parent: &str, title: &str) -> Option<Sounds> {
    let title = letters_and_digits(title);
    let mut folders = files.under(parent).filter_map(|(path, _)| Some(path.split_once('/')?.0));
    sounds_in(files, &format!("{parent}{}/", folders.find(|folder| letters_and_digits(folder) == title)?))
}

/// The sounds directly in a folder, if it has any.
fn sounds_in(files: &Folder, folder: &str) -> Option<Sounds> {
    let names = files.under(folder).map(|(name, _)| name).filter(|name| !name.contains('/'));
    let sound = |stem: &str| Some((stem.to_owned(), files.find(&format!("{folder}{stem}"), MediaKind::Sound)?.clone()));
    let sounds: Sounds = names.filter_map(|name| MediaKind::Sound.stem(name)).filter_map(sound).collect();
    Some(sounds).filter(|sounds| !sounds.is_empty())
}

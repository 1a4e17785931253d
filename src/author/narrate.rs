//! Records a game's pages and options with Piper, over nothing but recordings of its own.

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;
use std::{fmt, fs, thread};

use anyhow::{Context, Result, anyhow, ensure};
use dm_author::narration::{self, Line, Stamp};
use dm_author::used_files;
use dm_core::base::{Asset, Language, Location};
use dm_core::cartridge::Cartridge;
use dm_core::wording::{count, sentences};
use dm_story::check::Effort;
use dm_story::search::{find_games, fold_name};

use super::{Subject, wrapped};
use crate::files;
use crate::helpers::ffmpeg;
use crate::helpers::speech::piper::{Failure, Piper};
use crate::helpers::speech::voices::Voice;
use crate::printable::inert;

/// ffmpeg's arguments for a recording. The bit rate is enough for one voice, at 14 MB an hour. It is constant, since a
/// pipe leaves no way to write the length at the start.
const TO_MP3: &str = "-af volume=0.9 -ac 1 -ar 22050 -b:a 32k -map_metadata -1 -id3v2_version 0 -write_xing 0 -f mp3";
const LARGEST_RECORDING_MIB: usize = 64;
const MOST_PAGES_NAMED: usize = 8;

pub struct Script<'a> {
    cartridge: &'a Cartridge,
    /// The pages, and then the options.
    passages: Vec<Passage<'a>>,
}

struct Passage<'a> {
    /// An option has none.
    page: Option<&'a str>,
    words: String,
    /// The path of its recording, within the game's folder.
    file: String,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Due,
    UpToDate,
    /// It has a recording that this command did not make.
    Recorded,
    /// The page's text varies, or it has none.
    Unrecordable,
    /// The page's id cannot be a file's name, or differs from another's only in case.
    Unnameable,
}

impl<'a> Script<'a> {
    /// Works out each page's state. If a `voice` is named, a page that this command recorded in another is due again.
    pub fn of(subject: &'a Subject, voice: Option<&str>) -> Result<Self> {
        let (cartridge, study) = subject.study(Effort::default())?;
        let beside_it = find_games(&subject.files, subject.rules).filter(|found| found.folder.is_empty());
        let shares_its_folder = beside_it.take(2).count() > 1;
        let mut taken = HashSet::new();
        let mut passage = |page: Option<&'a str>, line: Option<Line>| {
            let Some(line) = line else {
                return Passage { page, words: String::new(), file: String::new(), state: State::Unrecordable };
            };
            let file = line.recording.as_ref().map(Asset::name).or(line.path(shares_its_folder));
            let stamp = |file| Stamp::of(&files::read(file, LARGEST_RECORDING_MIB).ok()?);
            let is_current =
                |stamp: Stamp| stamp.is_of_words(&line.words) && voice.is_none_or(|it| stamp.is_in_voice(it));
            let state = match line.recording.as_ref().map(stamp) {
                Some(None) => State::Recorded,
                _ if !file.is_some_and(|file| taken.insert(fold_name(file))) => State::Unnameable,
                Some(Some(stamp)) if is_current(stamp) => State::UpToDate,
                _ => State::Due,
            };
            Passage { page, file: file.unwrap_or_default().to_owned(), words: line.words, state }
        };
        let pages = cartridge.story.page_ids().iter().map(|id| (Some(id.as_str()), narration::line(cartridge, id)));
        let options = narration::option_lines(cartridge, study.map(), &used_files::scenes(cartridge, study.map()));
        let lines = pages.chain(options.into_iter().map(|line| (None, Some(line))));
        Ok(Self { cartridge, passages: lines.map(|(page, line)| passage(page, line)).collect() })
    }

    /// How many pages and options are in this state, in words. It is `None` if there are none.
    pub fn count(&self, state: State) -> Option<String> {
        let pages = self.passages_in(state).filter(|passage| passage.page.is_some()).count();
        match (pages, self.passages_in(state).count() - pages) {
            (0, 0) => None,
            (_, 0) => Some(count(pages, "page")),
            (0, options) => Some(count(options, "option")),
            (_, options) => Some(format!("{} and {}", count(pages, "page"), count(options, "option"))),
        }
    }

    pub fn names_its_language(&self) -> bool {
        self.cartridge.language.is_some()
    }

    /// The language that the game names or is plainly in, else that of the console, as far as its script allows.
    pub fn language(&self, consoles: impl FnOnce() -> Option<Language>) -> Language {
        let words: String = self.passages.iter().map(|passage| passage.words.as_str()).collect();
        self.cartridge.likely_language().cloned().or_else(consoles).unwrap_or_default().for_text(&words)
    }

    /// Records what is due, one whole file at a time, so that a stopped run loses one page at most.
    pub fn record(&self, folder: &Path, python: &Path, voice: &Voice) -> Result<()> {
        let threads = thread::available_parallelism().map_or(1, usize::from);
        let (_guard, mut piper) = Piper::start(python, threads).context("Piper cannot be started")?;
        let due = self.passages_in(State::Due).count();
        for (number, passage) in (1..).zip(self.passages_in(State::Due)) {
            let _ = writeln!(std::io::stderr(), "{number} of {due}: {}", inert(&passage.file));
            let paragraphs: Vec<_> = passage.words.lines().map(|line| sentences::of(line, &voice.language)).collect();
            let (wav, _) = piper.say(voice, &paragraphs).map_err(|failure| match failure {
                Failure::Refused(cause) => anyhow!("Piper cannot use {}: {cause}", voice.model.display()),
                Failure::Ended => {
                    anyhow!("Piper stopped on {:?}; run this again to go on from there", passage.file)
                }
            })?;
            let arguments: Vec<_> = TO_MP3.split(' ').collect();
            let mp3 = ffmpeg::convert(
                &Asset::new(passage.file.clone(), Location::Memory(wav)),
                &arguments,
                LARGEST_RECORDING_MIB,
            );
            let mp3 = mp3.map_err(|failure| anyhow!("the speech must be made into an MP3 file, and {failure}"))?;
            write(&folder.join(&passage.file), &Stamp::onto(&mp3.bytes, &passage.words, &voice.name))?;
        }
        Ok(())
    }

    /// What was left alone, and why.
    pub fn remarks(&self) -> String {
        let mut remarks = Vec::new();
        for (state, remark) in [
            (State::UpToDate, "Already narrated"),
            (State::Recorded, "Kept, as this command did not make the recording"),
            (State::Unrecordable, "Left out, as the text differs from player to player, or there is none"),
            (State::Unnameable, "Left out, as the id cannot be the name of a file of its own"),
        ] {
            let Some(all) = self.count(state) else { continue };
            let pages = || self.passages_in(state).filter_map(|passage| passage.page);
            let ids: Vec<_> = pages().take(MOST_PAGES_NAMED).map(inert).collect();
            let more = if pages().count() > ids.len() { ", …" } else { "" };
            let named = if ids.is_empty() { String::new() } else { format!(" ({}{more})", ids.join(", ")) };
            remarks.push(format!("{remark}: {all}{named}."));
        }
        let has_moods = || self.cartridge.story.page_ids().iter().any(|page| self.has_a_mood(page));
        let loses_music = self.cartridge.soundtrack.is_by_mood() && !self.cartridge.story.asks_for_host_music();
        if loses_music && self.count(State::Due).is_some() && has_moods() {
            let advice =
                r#"To keep the console's music beside the recordings, put "console_music": true beside the title."#;
            remarks.push(advice.into());
        }
        remarks.iter().map(|remark| wrapped(remark, 0) + "\n").collect()
    }

    fn has_a_mood(&self, page: &str) -> bool {
        let play = dm_story::Playthrough::on_page(&self.cartridge.story, page, dm_story::Dice::seeded(0));
        play.is_some_and(|play| play.bare_scene().media.mood.is_some())
    }

    fn passages_in(&self, state: State) -> impl Iterator<Item = &Passage<'a>> {
        self.passages.iter().filter(move |passage| passage.state == state)
    }
}

/// The lines for a person to read.
impl fmt::Display for Script<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", inert(self.cartridge.story.title()))?;
        writeln!(f, "Record each passage on its own, and save it in the game's folder under the name above it.\n")?;
        for passage in &self.passages {
            let note = match passage.state {
                State::Due | State::UpToDate => "",
                State::Recorded => " (already recorded)",
                State::Unrecordable | State::Unnameable => continue,
            };
            writeln!(f, "== {}{note}", inert(&passage.file))?;
            passage.words.lines().try_for_each(|line| writeln!(f, "{}", inert(line)))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

/// Writes a recording, unless someone has saved one of their own there in the minutes that narrating takes.
fn write(file: &Path, recording: &[u8]) -> Result<()> {
    let is_free = file.symlink_metadata().is_err() || fs::read(file).is_ok_and(|old| Stamp::of(&old).is_some());
    ensure!(is_free, "{} is in the way, and was not made by this command", file.display());
    file.parent().map_or(Ok(()), fs::create_dir_all).with_context(|| format!("{} cannot be made", file.display()))?;
    files::replace(file, recording)
}

//! Reads the page aloud, and says what else the screen shows. The page waits whenever anything else is open or said.

use std::time::Duration;

use super::reading::Reading;
use super::script::{Line, Part, Passage, Script};
use crate::base::{JobId, Layer, Utterance};
use crate::messages::{JobResult, Outbox};

/// So many of the next sentences are made ready while one is said.
const SENTENCES_AHEAD: usize = 8;

/// How far the reading of a page has got.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Playback {
    Playing,
    Paused,
    Over,
}

pub struct Voice {
    page: Reading,
    /// The menus and the notices.
    own: Reading,
    is_paused: bool,
    is_page_covered: bool,
    /// The notice that was said last.
    notice: Option<Passage>,
    /// A press has cut a menu's words short, and nothing has been said since.
    is_hushed: bool,
    /// What comes next has changed since the host was last told.
    has_news: bool,
}

impl Default for Voice {
    fn default() -> Self {
        Self {
            page: Reading::new(Layer::Narration),
            own: Reading::new(Layer::Voice),
            is_paused: false,
            is_page_covered: false,
            notice: None,
            is_hushed: false,
            has_news: false,
        }
    }
}

impl Voice {
    /// Ends the reading of the last page, and starts this one's recording if it has one.
    pub fn turn_page(&mut self, narration: Option<Passage>, now: Duration, outbox: &mut Outbox) {
        self.page.clear(outbox);
        self.is_paused = false;
        self.is_page_covered = false;
        if let Some(narration) = narration {
            self.page.replace(Line::all_of(&[narration], Part::Narration), outbox);
            self.page.advance(false, now, outbox);
        }
    }

    /// Says whatever has changed on the page.
    pub fn read_page(&mut self, script: Script, outbox: &mut Outbox) {
        if script != self.page.script {
            let has_arrived = script.setting != self.page.script.setting;
            self.page.replace(lines_of(&script, has_arrived), outbox);
            self.page.script = script;
            self.has_news = true;
            self.is_paused = false;
        }
    }

    /// Says a new notice, and whatever has changed on a screen of the console's own. After a press that changed nothing,
    /// it repeats what the buttons do.
    pub fn read_own(&mut self, notice: Option<Passage>, script: Script, is_a_button_down: bool, outbox: &mut Outbox) {
        let new_notice = notice.clone().filter(|_| notice != self.notice);
        self.notice = notice;
        if new_notice.is_some() || script != self.own.script || (self.is_hushed && !is_a_button_down) {
            let mut lines = Line::all_of(new_notice.as_slice(), Part::Setting);
            lines.extend(lines_of(&script, script.setting != self.own.script.setting));
            self.own.replace(lines, outbox);
            self.own.script = script;
            self.is_hushed = false;
        }
    }

    /// Says the words even though reading aloud is off.
    pub fn say_last_words(&mut self, words: Passage, outbox: &mut Outbox) {
        self.own.clear(outbox);
        self.own.replace(Line::all_of(&[words], Part::Setting), outbox);
        self.is_hushed = false;
    }

    /// Cuts short whatever is being said but the page.
    pub fn hush(&mut self, outbox: &mut Outbox) {
        self.own.replace(Vec::new(), outbox);
        self.is_hushed = true;
    }

    pub fn pause(&mut self) {
        self.is_paused = true;
    }

    pub fn go_on(&mut self) {
        self.is_paused = false;
    }

    /// Answers a press that does nothing on the page. With `spares_the_prose`, it waits for the end of the text.
    pub fn repeat_the_options(&mut self, spares_the_prose: bool, outbox: &mut Outbox) {
        self.is_paused = false;
        match self.page.line().map(|line| line.part) {
            Some(Part::Narration) => {}
            Some(Part::Setting) if spares_the_prose => {}
            _ => self.page.repeat_the_focus(outbox),
        }
    }

    /// Starts whatever is due. With `reminds`, the options are said once more after a silence.
    pub fn advance(&mut self, is_page_covered: bool, reminds: bool, now: Duration, outbox: &mut Outbox) {
        if std::mem::replace(&mut self.is_page_covered, is_page_covered) && !is_page_covered {
            self.is_paused = false;
            // Someone who cannot see the screen must hear that they are back.
            if self.page.line().is_none() {
                self.page.repeat_the_focus(outbox);
            }
        }
        self.has_news |= self.own.advance(reminds, now, outbox);
        self.own.note(outbox);
        if is_page_covered || self.is_paused || self.own.is_speaking() {
            self.page.hold(now, outbox);
        } else {
            self.has_news |= self.page.advance(reminds, now, outbox);
        }
        if !is_page_covered {
            self.page.note(outbox);
        }
    }

    pub fn awaits(&self, job: JobId) -> bool {
        self.page.awaits(job) || self.own.awaits(job)
    }

    pub fn hear(&mut self, job: JobId, result: &JobResult, outbox: &mut Outbox) {
        self.page.hear(job, result, outbox);
        self.own.hear(job, result, outbox);
    }

    pub fn deadline(&self, reminds: bool) -> Option<Duration> {
        [&self.page, &self.own].into_iter().filter_map(|reading| reading.deadline(reminds)).min()
    }

    pub fn is_speaking(&self) -> bool {
        self.page.is_speaking() || self.own.is_speaking()
    }

    pub fn playback(&self) -> Playback {
        match self.page.line() {
            None => Playback::Over,
            Some(_) if self.is_paused => Playback::Paused,
            Some(_) => Playback::Playing,
        }
    }

    /// How much of the page's text has been read, from 0 to 1, until all of it has.
    pub fn progress(&self) -> Option<f32> {
        self.page.line().filter(|line| line.part != Part::Focus).map(|line| line.progress)
    }

    /// Since when the page has been read to its end, while it shows.
    pub fn silent_since(&self) -> Option<Duration> {
        self.page.silent_since()
    }

    /// The option or the row that is being named.
    pub fn spoken_option(&self) -> Option<usize> {
        [&self.own, &self.page].into_iter().find(|reading| reading.is_speaking())?.line()?.option
    }

    /// The sentences that come next, once after each change of them.
    pub fn take_coming(&mut self) -> Option<Vec<Utterance>> {
        let coming = self.own.coming().chain(self.page.coming()).take(SENTENCES_AHEAD);
        std::mem::take(&mut self.has_news).then(|| coming.cloned().collect())
    }
}

fn lines_of(script: &Script, has_arrived: bool) -> Vec<Line> {
    let mut lines = if has_arrived { Line::all_of(&script.setting, Part::Setting) } else { Vec::new() };
    lines.extend(Line::all_of(&script.focus, Part::Focus));
    lines
}

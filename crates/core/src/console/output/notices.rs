//! Messages from the firmware that show over any screen, one after another.

use std::collections::VecDeque;
use std::time::Duration;

use crate::base::Locale;

const SHOWN_FOR: Duration = Duration::from_secs(7);
const BRIEFLY_SHOWN_FOR: Duration = Duration::from_secs(2);
const MOST_WAITING: usize = 4;

#[derive(Default)]
pub struct Notices {
    queue: VecDeque<String>,
    until: Option<Duration>,
}

impl Notices {
    /// Shows a notice after any that are waiting. The words are asked for in English too, since the log is always in English.
    pub fn post<W: Into<String>>(&mut self, locale: Locale, words: impl Fn(Locale) -> W) {
        let notice = words(locale).into();
        if self.queue.len() < MOST_WAITING && !self.queue.contains(&notice) {
            tracing::info!("{}", words(Locale::default()).into().escape_debug());
            self.queue.push_back(notice);
        }
    }

    /// For the outcome of what the player has just done, which makes any earlier notice out of date.
    pub fn replace<W: Into<String>>(&mut self, locale: Locale, words: impl Fn(Locale) -> W) {
        *self = Self::default();
        self.post(locale, words);
    }

    /// Takes back a notice that is no longer true.
    pub fn withdraw(&mut self, notice: &str) {
        if self.current() == Some(notice) {
            self.dismiss();
        }
        self.queue.retain(|waiting| waiting != notice);
    }

    /// For a few words that need not stay.
    pub fn shorten(&mut self, now: Duration) {
        self.until = Some(now + BRIEFLY_SHOWN_FOR);
    }

    pub fn advance(&mut self, now: Duration) {
        if self.until.take_if(|until| now >= *until).is_some() {
            self.queue.pop_front();
        }
        if !self.queue.is_empty() {
            self.until.get_or_insert(now + SHOWN_FOR);
        }
    }

    pub fn dismiss(&mut self) {
        self.queue.pop_front();
        self.until = None;
    }

    pub fn current(&self) -> Option<&str> {
        self.queue.front().map(String::as_str)
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.until
    }
}

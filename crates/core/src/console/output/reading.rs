//! Lines that are said one after another on one layer of sound, and can be held at any word.

use std::collections::VecDeque;
use std::time::Duration;

use super::script::{Line, Part, Script};
use crate::base::{JobId, Layer, Sound, SoundCommand, Utterance};
use crate::messages::{Effect, Job, JobResult, Outbox};

/// A listener hears the options once more after this much silence.
const REMIND_AFTER: Duration = Duration::from_secs(10);

pub struct Reading {
    layer: Layer,
    /// What the lines were last made from.
    pub script: Script,
    /// The first is being said, or is about to be.
    lines: VecDeque<Line>,
    saying: Option<Saying>,
    held_since: Option<Duration>,
    silent_since: Option<Duration>,
    has_reminded: bool,
}

struct Saying {
    job: JobId,
    likely_end: Duration,
    /// The host cannot say it. It still takes its time, so that a story does not race on in silence.
    is_unheard: bool,
}

impl Reading {
    pub fn new(layer: Layer) -> Self {
        Self {
            layer,
            script: Script::default(),
            lines: VecDeque::new(),
            saying: None,
            held_since: None,
            silent_since: None,
            has_reminded: false,
        }
    }

    pub fn line(&self) -> Option<&Line> {
        self.lines.front()
    }

    /// Since when it has had nothing to say, unless it is held.
    pub fn silent_since(&self) -> Option<Duration> {
        self.silent_since
    }

    pub fn is_speaking(&self) -> bool {
        self.line().is_some() && self.held_since.is_none()
    }

    /// The sentences after the one that is being said.
    pub fn coming(&self) -> impl Iterator<Item = &Utterance> {
        self.lines.iter().skip(1).filter(|line| line.recording.is_none()).map(|line| &line.utterance)
    }

    pub fn clear(&mut self, outbox: &mut Outbox) {
        self.stop(outbox);
        *self = Self::new(self.layer);
    }

    /// The lines take the place of all that is left to say, but for a page's recording.
    pub fn replace(&mut self, lines: Vec<Line>, outbox: &mut Outbox) {
        let is_narrating = self.line().is_some_and(|line| line.part == Part::Narration);
        if !is_narrating {
            self.stop(outbox);
        }
        self.lines.truncate(usize::from(is_narrating));
        self.lines.extend(lines);
        self.silent_since = None;
        self.has_reminded = false;
    }

    pub fn repeat_the_focus(&mut self, outbox: &mut Outbox) {
        self.replace(Line::all_of(&self.script.focus, Part::Focus), outbox);
    }

    pub fn hold(&mut self, now: Duration, outbox: &mut Outbox) {
        self.silent_since = None;
        if self.held_since.is_none() {
            self.held_since = Some(now);
            if self.saying.is_some() {
                outbox.sound(SoundCommand::Pause(self.layer));
            }
        }
    }

    /// Goes on from any hold, and starts the next line if its time has come. Says whether it started one.
    pub fn advance(&mut self, reminds: bool, now: Duration, outbox: &mut Outbox) -> bool {
        if let (Some(held_since), Some(saying)) = (self.held_since.take(), &mut self.saying) {
            saying.likely_end += now.saturating_sub(held_since);
            outbox.sound(SoundCommand::Resume(self.layer));
        }
        if self.saying.take_if(|saying| saying.is_unheard && now >= saying.likely_end).is_some() {
            self.lines.pop_front();
        }
        if reminds && self.reminder_due().is_some_and(|due| now >= due) {
            self.repeat_the_focus(outbox);
            self.has_reminded = true;
        }
        if self.lines.is_empty() {
            self.silent_since.get_or_insert(now);
        }
        self.saying.is_none() && self.start(now, outbox)
    }

    /// Takes the answer if it is to this reading's job.
    pub fn hear(&mut self, job: JobId, result: &JobResult, outbox: &mut Outbox) {
        let Some(saying) = self.saying.as_mut().filter(|saying| saying.job == job) else { return };
        match result {
            JobResult::Speech(clip) => {
                outbox.sound(SoundCommand::Start(Sound { job: Some(job), ..Sound::once(self.layer, clip.clone()) }));
                if self.held_since.is_some() {
                    outbox.sound(SoundCommand::Pause(self.layer));
                }
            }
            JobResult::Heard => {
                self.saying = None;
                self.lines.pop_front();
            }
            _ => saying.is_unheard = true,
        }
    }

    pub fn awaits(&self, job: JobId) -> bool {
        self.saying.as_ref().is_some_and(|saying| saying.job == job)
    }

    pub fn deadline(&self, reminds: bool) -> Option<Duration> {
        let unheard = self.saying.as_ref().filter(|saying| saying.is_unheard && self.held_since.is_none());
        unheard.map(|saying| saying.likely_end).or(self.reminder_due().filter(|_| reminds))
    }

    fn reminder_due(&self) -> Option<Duration> {
        Some(self.silent_since.filter(|_| !self.has_reminded && !self.script.focus.is_empty())? + REMIND_AFTER)
    }

    fn start(&mut self, now: Duration, outbox: &mut Outbox) -> bool {
        let Some(line) = self.lines.front() else { return false };
        let job = match line.recording.clone() {
            Some(clip) => {
                let job = outbox.new_id();
                outbox.sound(SoundCommand::Start(Sound { job: Some(job), ..Sound::once(self.layer, clip) }));
                job
            }
            None => outbox.start(Job::Speak(line.utterance.clone(), self.layer)),
        };
        self.saying = Some(Saying { job, likely_end: now + line.likely_length(), is_unheard: false });
        true
    }

    /// Tells the host of the sentences that it has not yet been told of.
    pub fn note(&mut self, outbox: &mut Outbox) {
        let mut new = Vec::new();
        for line in self.lines.iter_mut().filter(|line| !line.is_noted && line.recording.is_none()) {
            line.is_noted = true;
            new.push(line.utterance.clone());
        }
        if !new.is_empty() {
            outbox.push(Effect::NoteSpeech(new));
        }
    }

    fn stop(&mut self, outbox: &mut Outbox) {
        if let Some(saying) = self.saying.take() {
            outbox.push(Effect::Cancel(saying.job));
            outbox.sound(SoundCommand::Stop(self.layer));
        }
    }
}

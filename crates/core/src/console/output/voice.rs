//! Self-voicing: says what the screen shows, and only what has changed.

use crate::base::{Asset, Layer, Sound, SoundCommand, Speech};
use crate::messages::{Effect, Job, JobId, Outbox};

/// What there is to say of one screen.
#[derive(Default)]
pub struct SpeechText {
    /// Tells a page from the same page again.
    pub turn: u64,
    pub notice: Option<Speech>,
    /// This is said on arrival.
    pub setting: Speech,
    /// This is said after that, and alone whenever it changes: the row at the cursor, or the options on the buttons.
    pub focus: Speech,
    /// The voice waits for a page's narration to end, but a menu or a result cannot wait.
    pub interrupts_narration: bool,
}

#[derive(Default)]
pub struct Voice {
    /// What was last said.
    text: SpeechText,
    /// The job that is making the last words into sound.
    job: Option<JobId>,
    /// A press has cut it short, and nothing has been said since.
    is_hushed: bool,
    has_spoken: bool,
}

impl Voice {
    /// Says whatever has changed since the last call. After a press that changed nothing, it repeats what the buttons do.
    pub fn read(&mut self, text: SpeechText, is_a_button_down: bool, outbox: &mut Outbox) {
        let said = std::mem::replace(&mut self.text, text);
        let text = &self.text;
        let notice = self.text.notice.as_ref().filter(|_| self.text.notice != said.notice);
        let has_arrived = (text.turn, &text.setting) != (said.turn, &said.setting);
        let repeats = self.is_hushed && !is_a_button_down;
        if notice.is_none() && !has_arrived && text.focus == said.focus && !repeats {
            return;
        }
        if text.interrupts_narration {
            outbox.sound(SoundCommand::Stop(Layer::Narration));
        }
        let parts = [notice, has_arrived.then_some(&text.setting), Some(&text.focus)];
        self.say(parts.into_iter().flatten().cloned().collect(), outbox);
        self.has_spoken = true;
    }

    /// The words take the place of whatever was being said.
    pub fn say(&mut self, speech: Speech, outbox: &mut Outbox) {
        self.stop(outbox);
        self.job = (!speech.utterances().is_empty()).then(|| outbox.start(Job::Speak(speech)));
        self.is_hushed = false;
    }

    pub fn hush(&mut self, outbox: &mut Outbox) {
        if self.job.is_some() {
            self.stop(outbox);
            self.is_hushed = true;
        }
    }

    /// Plays a sentence that a job has made, unless other words have been said since.
    pub fn play(&mut self, job: JobId, clip: Asset, outbox: &mut Outbox) {
        if self.job == Some(job) {
            outbox.sound(SoundCommand::Start(Sound::once(Layer::Voice, clip)));
        }
    }

    pub fn take_has_spoken(&mut self) -> bool {
        std::mem::take(&mut self.has_spoken)
    }

    /// The next screen is read in full.
    pub fn forget(&mut self) {
        self.text = Default::default();
        self.is_hushed = Default::default();
    }

    fn stop(&mut self, outbox: &mut Outbox) {
        if let Some(job) = self.job.take() {
            outbox.push(Effect::Cancel(job));
        }
        outbox.sound(SoundCommand::Stop(Layer::Voice));
    }
}

//! Tests that play real files through the real decoders and the mixer, with no sound card.

use dm_core::JobResult;
use dm_core::base::{Asset, Volumes};

use super::mixer::SAMPLE_RATE;
use super::*;
use crate::files::bundled;

/// A WAV file of one steady level.
fn steady(level: f32, seconds: f32) -> Asset {
    let samples = ((level * 32768.0) as i16).to_le_bytes().repeat((seconds * 44_100.0) as usize);
    let size = |extra: usize| ((samples.len() + extra) as u32).to_le_bytes();
    let format = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xAC\0\0\x88\x58\x01\0\x02\0\x10\0data";
    Asset::embedded("steady.wav".into(), [b"RIFF".as_slice(), &size(36), format, &size(0), &samples].concat().leak())
}

impl Speaker {
    pub(super) fn load_now(&mut self, command: SoundCommand) {
        self.play(command);
        for loader in self.loaders.drain(..) {
            loader.join().unwrap();
        }
    }

    /// At the file's own loudness.
    fn start_now(&mut self, layer: Layer, clip: Asset) {
        let looped = layer == Layer::Background;
        self.load(layer, looped, None, move || clip::samples(&SoundFile::read(&clip).ok()?, looped, 1.0));
        for loader in self.loaders.drain(..) {
            loader.join().unwrap();
        }
    }

    pub(super) fn listen(&self, seconds: f32) -> Vec<f32> {
        let mut mixed = vec![0.0; (seconds * SAMPLE_RATE.get() as f32) as usize * 2];
        for block in mixed.chunks_mut(512) {
            self.mixer.lock().mix(block);
        }
        mixed
    }

    #[track_caller]
    fn assert_level_after(&self, seconds: f32, expected: f32) {
        let level = *self.listen(seconds).last().unwrap();
        assert!((level - expected).abs() < 0.01, "{level} is not {expected}");
    }
}

#[test]
fn narration_ducks_the_background_until_it_ends() {
    let (mut speaker, _) = Speaker::unplugged();
    speaker.start_now(Layer::Background, steady(0.4, 0.3));
    speaker.assert_level_after(1.0, 0.4);
    speaker.start_now(Layer::Narration, steady(0.5, 1.0));
    speaker.assert_level_after(0.9, 0.5 + 0.4 * 0.35);
    speaker.assert_level_after(1.0, 0.4);
}

#[test]
fn one_background_cross_fades_into_the_next() {
    let (mut speaker, _) = Speaker::unplugged();
    speaker.start_now(Layer::Background, steady(0.8, 5.0));
    speaker.listen(1.0);
    speaker.start_now(Layer::Background, steady(0.2, 5.0));
    speaker.assert_level_after(0.4, 0.5);
    speaker.assert_level_after(0.5, 0.2);
}

#[test]
fn an_effect_plays_once_at_six_tenths_of_its_volume() {
    let (mut speaker, _) = Speaker::unplugged();
    speaker.play(SoundCommand::SetVolumes(Volumes { speech: 0.0, rest: 0.5 }));
    speaker.start_now(Layer::Effect, steady(0.9, 0.2));
    speaker.start_now(Layer::Narration, steady(0.9, 0.2));
    speaker.assert_level_after(0.1, 0.27);
    speaker.assert_level_after(0.2, 0.0);
    assert!(speaker.mixer.lock().is_silent());
}

#[test]
fn the_consoles_own_loops_decode_to_their_composed_length_and_join_without_a_step() {
    let lengths = [
        ("combat", 1_094_897),
        ("danger", 1_176_000),
        ("dragon", 1_282_909),
        ("sanctuary", 1_287_243),
        ("victory", 1_176_000),
    ];
    for (stem, frames) in lengths {
        let file = SoundFile::read(&bundled::sound(stem).unwrap()).unwrap();
        let left: Vec<_> = clip::samples(&file, true, 1.0).unwrap().step_by(2).take(frames + 2000).collect();
        assert_eq!(left[..2000], left[frames..], "{stem} starts again on the very sample");
        let steepest = |samples: &[f32]| samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
        assert!(steepest(&left[frames - 2..frames + 2]) <= steepest(&left[..frames]) / 2.0, "{stem} clicks");
    }
}

#[test]
fn a_file_that_is_no_sound_is_left_out() {
    let (mut speaker, _) = Speaker::unplugged();
    speaker
        .load_now(SoundCommand::Start(Sound::once(Layer::Narration, Asset::embedded("bad.mp3".into(), b"no sound"))));
    assert!(speaker.mixer.lock().is_silent());
}

#[test]
fn a_paused_narration_goes_on_from_the_same_place_and_then_says_that_it_has_ended() {
    let (events, answers) = mpsc::channel();
    let mut speaker = Speaker::unplugged().0.answering_to(events);
    let job = Some(serde_json::from_str("1").unwrap());
    speaker.load_now(SoundCommand::Start(Sound { job, ..Sound::once(Layer::Narration, steady(0.1, 1.0)) }));
    speaker.assert_level_after(0.5, 0.1);
    speaker.play(SoundCommand::Pause(Layer::Narration));
    speaker.start_now(Layer::Voice, steady(0.3, 1.0));
    speaker.assert_level_after(0.5, 0.3);
    speaker.assert_level_after(5.0, 0.0);
    assert!(speaker.mixer.lock().is_silent(), "the card may be closed meanwhile");
    speaker.play(SoundCommand::Resume(Layer::Narration));
    speaker.assert_level_after(0.4, 0.1);
    assert!(answers.try_recv().is_err());
    speaker.assert_level_after(0.2, 0.0);
    assert!(matches!(answers.try_recv(), Ok(Event::Finished(_, JobResult::Heard))));

    speaker.load_now(SoundCommand::Start(Sound { job, ..Sound::once(Layer::Narration, steady(0.1, 1.0)) }));
    speaker.mixer.lock().keep_only_loops();
    assert!(matches!(answers.try_recv(), Ok(Event::Finished(_, JobResult::Nothing))), "with no card it is not heard");
}

/// Nothing pulls samples here, as when the sound card has hung or been unplugged.
#[test]
fn a_dead_card_never_holds_up_the_caller_and_the_loop_is_there_when_it_returns() {
    let (mut speaker, _nobody_wakes) = Speaker::unplugged();
    let cue = steady(0.1, 0.1);
    let music = steady(0.3, 0.1);
    for _ in 0..500 {
        speaker.play(SoundCommand::Start(Sound::once(Layer::Cue, cue.clone())));
    }
    speaker.load_now(SoundCommand::Stop(Layer::Cue));
    speaker.start_now(Layer::Background, music);
    speaker.mixer.lock().keep_only_loops();
    speaker.assert_level_after(1.0, 0.3);
}

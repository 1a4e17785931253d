//! Sounds as phones, editors and speech services write them. ffmpeg makes the inputs.

use std::process::Command;

use dm_core::base::{Asset, Location};

use super::mixer::SAMPLE_RATE;
use super::*;

const TONE: &str = "aevalsrc=0.25*sin(440*2*PI*t):d=1";

/// The file that ffmpeg writes from this source, with these options, under a name with this extension.
fn encoded(source: &str, options: &str, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(format!("sound.{extension}"));
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg.args(["-v", "error", "-f", "lavfi", "-i", source]).args(options.split_whitespace()).arg(&file);
    assert!(ffmpeg.status().expect("ffmpeg is installed").success());
    std::fs::read(file).unwrap()
}

fn misnamed(bytes: &[u8]) -> Asset {
    Asset::new("sound.mp3".to_owned(), Location::Memory(bytes.to_vec()))
}

fn played(bytes: &[u8]) -> Vec<f32> {
    clip::samples(&SoundFile::read(&misnamed(bytes)).unwrap(), false, 1.0).unwrap().collect()
}

fn decibels<'a>(samples: impl IntoIterator<Item = &'a f32>) -> f32 {
    let powers: Vec<_> = samples.into_iter().map(|sample| sample * sample).collect();
    10.0 * (powers.iter().sum::<f32>() / powers.len() as f32).log10()
}

#[track_caller]
fn assert_sounds_for(seconds: f32, bytes: &[u8], what: &str) {
    let samples = played(bytes);
    let length = samples.len() as f32 / 2.0 / SAMPLE_RATE.get() as f32;
    assert!((length - seconds).abs() < 0.12, "{what} lasts {length} s");
    assert!(decibels(&samples[samples.len() * 3 / 4..]) > -25.0, "{what} ends in silence");
    assert!(!SoundFile::read(&misnamed(bytes)).unwrap().is_cut_off(), "{what} is taken to be cut off");
}

#[test]
fn every_ordinary_format_plays_whatever_its_name_says() {
    let formats = [
        ("mp3", ""),
        ("mp3", "-write_xing 0 -id3v2_version 0 -ar 24000"),
        ("wav", "-c:a pcm_s24le"),
        ("wav", "-c:a pcm_f32le"),
        ("wav", "-c:a pcm_mulaw -ar 8000"),
        ("wav", "-c:a adpcm_ima_wav"),
        ("ogg", "-c:a libvorbis"),
        ("ogg", "-c:a libopus"),
        ("webm", "-c:a libopus"),
        ("flac", ""),
        ("m4a", "-c:a aac"),
        ("m4a", "-c:a alac"),
        ("aac", ""),
        ("aiff", ""),
    ];
    for (extension, options) in formats {
        assert_sounds_for(1.0, &encoded(TONE, options, extension), &format!("{extension} {options}"));
    }
}

#[test]
fn files_that_are_joined_end_to_end_play_to_the_real_end() {
    let pairs = [
        ("mp3", "", ""),
        ("mp3", "-ac 1", "-ac 2"),
        ("mp3", "-ar 22050", "-ar 48000"),
        ("mp3", "-write_xing 0 -ac 1", "-write_xing 0 -ac 2"),
        ("ogg", "-c:a libvorbis", "-c:a libvorbis -serial_offset 9"),
        ("wav", "", ""),
    ];
    for (extension, first, second) in pairs {
        let joined = [encoded(TONE, first, extension), encoded(&TONE.replace("d=1", "d=2"), second, extension)];
        assert_sounds_for(3.0, &joined.concat(), &format!("{extension} {first}, then {second}"));
    }
}

#[test]
fn a_wav_plays_to_its_real_end_whatever_its_header_says() {
    let whole = encoded(TONE, "", "wav");
    let data = whole.windows(4).position(|id| id == b"data").unwrap() + 4;
    for length in [0, 1000, 0x7FFF_FFFF, u32::MAX] {
        let mut wav = whole.clone();
        for at in [4, data] {
            wav[at..at + 4].copy_from_slice(&length.to_le_bytes());
        }
        assert_sounds_for(1.0, &wav, &format!("a length of {length}"));
    }
    let tagged = [&whole[..], b"LIST\x04\0\0\0INFO"].concat();
    assert_eq!(played(&tagged), played(&whole));
}

#[test]
fn the_centre_of_a_surround_sound_is_heard_on_both_sides() {
    for extension in ["wav", "flac", "ogg", "m4a"] {
        let samples = played(&encoded("aevalsrc=0|0|0.5*sin(440*2*PI*t)|0|0|0:c=5.1:d=0.5", "", extension));
        let [left, right] = [0, 1].map(|side| decibels(samples.iter().skip(side).step_by(2)));
        assert!(left > -22.0 && (left - right).abs() < 0.5, "{extension}: {left} dB and {right} dB");
    }
}

#[test]
fn a_sound_that_is_cut_off_is_known_and_plays_as_far_as_it_goes() {
    let noise = "anoisesrc=d=4:seed=1";
    for extension in ["mp3", "wav", "flac", "ogg", "opus"] {
        let whole = encoded(noise, "", extension);
        let part = &whole[..whole.len() * 2 / 3];
        assert!(SoundFile::read(&misnamed(part)).unwrap().is_cut_off(), "{extension}");
        assert!(played(part).len() > 2 * SAMPLE_RATE.get() as usize, "{extension}");
    }
}

#[test]
fn faint_narration_is_raised_and_loud_music_is_lowered_but_an_effect_is_left_alone() {
    let heard = |layer, amplitude: &str| {
        let (mut speaker, _) = Speaker::unplugged();
        let wav = encoded(&TONE.replace("0.25", amplitude).replace("d=1", "d=2"), "", "wav");
        speaker.load_now(SoundCommand::Start(Sound::once(layer, misnamed(&wav))));
        speaker.listen(1.0);
        decibels(&speaker.listen(0.5)).round()
    };
    assert_eq!(["0.02", "0.16", "0.9"].map(|amplitude| heard(Layer::Narration, amplitude)), [-22.0, -19.0, -16.0]);
    assert_eq!(["0.01", "0.9"].map(|amplitude| heard(Layer::Background, amplitude)), [-32.0, -20.0]);
    assert_eq!(heard(Layer::Effect, "0.9") - heard(Layer::Effect, "0.09"), 20.0);
}

/// Each case is a tone of 440 Hz, in stretches of different amplitudes. The browser's tests read the same file.
#[test]
fn sounds_are_evened_out_as_they_are_in_a_browser() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../tests/fixtures/loudness.json")).unwrap();
    for case in cases {
        let mut terms = Vec::new();
        let mut end = 0.0;
        for stretch in case["stretches"].as_array().unwrap() {
            let start = end;
            end += stretch["seconds"].as_f64().unwrap();
            terms.push(format!("{}*gte(t,{start})*lt(t,{end})", stretch["amplitude"]));
        }
        let wav = encoded(&format!("aevalsrc='({})*sin(440*2*PI*t)':d={end}", terms.join("+")), "", "wav");
        let layers = [Layer::Narration, Layer::Background, Layer::Effect];
        let layer = layers.into_iter().find(|layer| serde_json::json!(layer) == case["layer"]).unwrap();
        let gain_db = 20.0 * loudness::gain(&SoundFile::read(&misnamed(&wav)).unwrap(), layer).log10();
        assert!((f64::from(gain_db) - case["gainDb"].as_f64().unwrap()).abs() < 0.3, "{}: {gain_db}", case["name"]);
    }
}

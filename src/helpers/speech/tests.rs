//! The real server and the real espeak-ng, with a stand-in for Piper's modules.

use std::sync::mpsc;
use std::{fs, thread};

use dm_core::Event;
use dm_core::base::Language;
use dm_core::wording::sentences;
use tempfile::TempDir;

use super::*;

const PIPER: u32 = 16_000;
const ESPEAK: u32 = 22_050;

fn utterances(text: &str, language: &str) -> Vec<Utterance> {
    let language = Language::parse(language).unwrap().for_text(text);
    sentences::of(text, &language).into_iter().map(|text| Utterance { text, language: language.clone() }).collect()
}

struct Machine {
    folder: TempDir,
    synthesizer: Synthesizer,
}

impl Machine {
    /// The stand-in dies on a sentence that is all of its `model`.
    fn with_english(model: &str, engine: Engine) -> Self {
        let folder = TempDir::new().unwrap();
        let path = |name| folder.path().join(name);
        std::os::unix::fs::symlink(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/piper"), path("piper"))
            .unwrap();
        fs::create_dir(path("voices")).unwrap();
        fs::write(path("voices/ours.onnx"), model).unwrap();
        fs::write(path("voices/ours.onnx.json"), r#"{"language": {"code": "en_US"}}"#).unwrap();
        Self { synthesizer: Synthesizer::new(vec![folder.path().into()], engine), folder }
    }

    fn sounds(&self, text: &str, language: &str) -> Vec<Vec<u8>> {
        let (events, answers) = mpsc::channel();
        let mut sounds = Vec::new();
        for utterance in utterances(text, language) {
            self.synthesizer.speak(utterance, Replier::new(serde_json::from_str("1").unwrap(), events.clone()));
            if let Event::Finished(_, JobResult::Speech(clip)) = answers.recv().unwrap() {
                sounds.push(crate::files::read(&clip, 9).unwrap().into_owned());
            }
        }
        sounds
    }

    /// Who said each sentence, by the rate of its samples.
    fn speakers(&self, text: &str, language: &str) -> Vec<u32> {
        self.sounds(text, language).iter().map(|wav| u32::from_le_bytes(wav[24..28].try_into().unwrap())).collect()
    }

    fn made(&self) -> Vec<String> {
        let log = fs::read_to_string(self.folder.path().join("voices/ours.log")).unwrap_or_default();
        log.lines().map(str::to_owned).collect()
    }
}

#[test]
fn what_may_come_next_is_made_ahead_in_order_and_only_once() {
    let machine = Machine::with_english("", Engine::Piper);
    assert_eq!(machine.speakers("A cave. It is dark.", "en"), [PIPER; 2]);
    machine.synthesizer.prepare(utterances("A hall. A pit. It is dark. Deep. A door.", "en"));
    while machine.made().len() < 6 {
        thread::sleep(Duration::from_millis(10));
    }
    assert_eq!(machine.speakers("A pit. Deep.", "en"), [PIPER; 2]);
    assert_eq!(machine.made(), ["A cave.", "It is dark.", "A hall.", "A pit.", "Deep.", "A door."]);
}

#[test]
fn espeak_takes_over_from_a_piper_that_dies_in_the_middle_of_a_page() {
    let machine = Machine::with_english("Two.", Engine::Piper);
    assert_eq!(machine.speakers("One. Two. Three.", "en")[1..], [ESPEAK; 2]);
    assert_eq!((machine.speakers("Four.", "en"), machine.made()), (vec![ESPEAK], vec!["One.".to_owned()]));
}

#[test]
fn espeak_takes_over_from_a_piper_that_cannot_keep_up() {
    let machine = Machine::with_english("slow", Engine::Auto);
    assert_eq!(machine.speakers("One. Two. Three. Four. Five. Six.", "en").last(), Some(&ESPEAK));
    assert!(machine.made().len() < 6);
}

#[test]
fn espeak_has_the_languages_that_have_no_voice_or_a_damaged_one() {
    let machine = Machine::with_english("", Engine::Piper);
    assert_eq!([("Eins.", "de"), ("One.", "en")].map(|(text, it)| machine.speakers(text, it)), [[ESPEAK], [PIPER]]);
    assert_eq!(machine.speakers("One.", "tlh"), [ESPEAK], "even a language that it lacks is read");
    assert_eq!(Machine::with_english("damaged", Engine::Piper).speakers("One.", "en"), [ESPEAK]);
    assert_eq!(Machine::with_english("", Engine::EspeakNg).speakers("One.", "en"), [ESPEAK]);
}

#[test]
fn russian_is_read_as_words_on_an_english_console() {
    let machine = Machine::with_english("", Engine::Piper);
    let text = "Вы стоите перед дверью.";
    let spelt_out = espeak::say(&Utterance { text: text.into(), language: Language::default() }).unwrap();
    assert!(machine.sounds(text, "en")[0].len() * 2 < spelt_out.len());
}

#[test]
fn a_sentence_that_starts_like_an_option_is_read_as_words() {
    let wav = espeak::say(&Utterance { text: "--version of the story".into(), language: Language::default() });
    assert!(wav.unwrap().starts_with(b"RIFF"));
}

//! Cleans a text for a speech engine, and cuts it into the sentences that are said one at a time.

use unicode_segmentation::UnicodeSegmentation;

use super::aloud;
use crate::base::{Language, Locale};

/// A longer sentence is cut at a comma or a space, since Piper's time and memory grow faster than its length.
const LONGEST_SENTENCE_BYTES: usize = 300;
const STOPS: [char; 8] = ['.', '!', '?', '…', ':', '。', '！', '？'];
const CLOSING_MARKS: [char; 8] = ['”', '“', '’', '"', '»', '«', '」', ')'];

/// Each sentence comes out the same wherever it stands, so that one which was made ahead of time is found again.
pub fn of(text: &str, language: &Language) -> Vec<String> {
    let locale = Locale::of(language);
    let mut sentences = Vec::new();
    for line in aloud::without_markup(text).lines() {
        let mut sentence = String::new();
        let mut parts = line.split_sentence_bounds().peekable();
        while let Some(part) = parts.next() {
            sentence.push_str(part);
            if parts.peek().is_none_or(|next| !runs_on(sentence.trim_end(), next, locale.unwrap_or_default())) {
                cut_to_length(&spell_out(&std::mem::take(&mut sentence), locale), &mut sentences);
            }
        }
    }
    sentences
}

/// Whether the full stop at the end of `sentence` only shortens a word, as in `Mr.` or `J. Smith`, or makes an ordinal.
fn runs_on(sentence: &str, next: &str, locale: Locale) -> bool {
    let Some(before) = sentence.strip_suffix('.') else { return false };
    let word = before.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let is_an_initial = word.chars().count() == 1 && word.starts_with(char::is_uppercase) && word != "I";
    let next_word = next.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_an_ordinal = word.parse::<u8>().is_ok() && is_among(next_word, "speech-after-an-ordinal", locale);
    is_an_initial || is_an_ordinal || is_among(word, "speech-abbreviations", locale)
}

fn is_among(word: &str, list: &'static str, locale: Locale) -> bool {
    locale.text(list).split(' ').any(|listed| listed == word)
}

/// Puts words for the signs that an engine would skip or name. They are left as they are in a language that the console
/// has no words in.
fn spell_out(line: &str, locale: Option<Locale>) -> String {
    let mut line = line.replace(" ·", ",");
    if let Some(locale) = locale {
        for (sign, id) in [('−', "voice-minus"), ('×', "voice-times"), ('~', "voice-about")] {
            line = line.replace(sign, &format!(" {} ", locale.text(id)));
        }
    }
    let mut said = String::new();
    let mut last_word = "";
    for word in line.split_word_bounds() {
        match (locale, last_word.parse::<u32>()) {
            (Some(locale), Ok(count)) if word == "min" => said += &locale.format("voice-minutes", &[("count", &count)]),
            _ if is_shouted(word, locale.unwrap_or_default()) => said += &word.to_lowercase(),
            _ => said += word,
        }
        if !word.trim().is_empty() {
            last_word = word;
        }
    }
    said.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// An engine spells out a short word in capitals. That is right only for initials and Roman numerals.
fn is_shouted(word: &str, locale: Locale) -> bool {
    let is_a_numeral = word.chars().all(|c| "IVX".contains(c));
    let has_no_vowel = word.chars().all(|c| c.is_ascii_alphanumeric() && !"AEIOUY".contains(c));
    word.chars().filter(|c| c.is_uppercase()).count() > 1
        && !word.contains(char::is_lowercase)
        && !(is_a_numeral || has_no_vowel || word.contains('.') || is_among(word, "speech-initialisms", locale))
}

/// Ends the sentence with a full stop, at which a voice falls.
fn cut_to_length(sentence: &str, sentences: &mut Vec<String>) {
    let mut rest = sentence;
    while rest.len() > LONGEST_SENTENCE_BYTES {
        let head = &rest[..rest.floor_char_boundary(LONGEST_SENTENCE_BYTES)];
        let cut = head.rfind(", ").or_else(|| head.rfind(' ')).map_or(head.len(), |at| at + 1);
        sentences.push(rest[..cut].trim_end().to_owned());
        rest = rest[cut..].trim_start();
    }
    if rest.contains(char::is_alphanumeric) {
        let is_stopped = rest.trim_end_matches(CLOSING_MARKS).trim_end().ends_with(STOPS);
        sentences.push(if is_stopped { rest.to_owned() } else { format!("{rest}.") });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_said_as_a_person_would_read_it() {
        for (language, text, said) in [
            (
                "en",
                "Mr. Badger and Mrs. Otter wave. So do I. J. Toad",
                "Mr. Badger and Mrs. Otter wave.|So do I.|J. Toad.",
            ),
            ("en", "The troll roars: DROP IT NOW!", "The troll roars: drop it now!"),
            (
                "en",
                "DON’T tell Henry VIII of the USB stick or the TV.",
                "don’t tell Henry VIII of the USB stick or the TV.",
            ),
            ("en", "STOP. RUN. HIDE.", "stop.|run.|hide."),
            ("en", "🏃‍♀️ **Run** for it", "Run for it."),
            ("en", "36 pages · ~20\u{a0}min · ~~ok~~", "36 pages, about 20 minutes, ok."),
            ("en", "Say [[h@'loU]].\n…", "Say h@'loU ."),
            (
                "de",
                "Am 3. Mai kam Dr. Igel. Es waren 3. Alle schliefen.",
                "Am 3. Mai kam Dr. Igel.|Es waren 3.|Alle schliefen.",
            ),
            ("fr", "M. Loup et Mme Oie dorment. Chut !", "M. Loup et Mme Oie dorment.|Chut !"),
            ("es", "La Sra. Rana salta. ¡CORRE!", "La Sra. Rana salta.|¡corre!"),
        ] {
            assert_eq!(of(text, &Language::parse(language).unwrap()).join("|"), said);
        }
    }

    #[test]
    fn a_long_sentence_is_cut_between_words_and_loses_none() {
        let sentences = of(&("word ".repeat(2000) + "end"), &Language::default());
        assert!(sentences.iter().all(|sentence| sentence.len() <= LONGEST_SENTENCE_BYTES));
        assert_eq!(sentences.join(" "), "word ".repeat(2000) + "end.");
    }
}

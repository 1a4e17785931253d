//! The language that a text is in.

use std::fmt;

use unic_langid::LanguageIdentifier;
use unicode_script::{Script, UnicodeScript};

/// The languages that are written in each script other than Latin. The first is the likeliest.
const WRITTEN_IN: &[(Script, &[&str])] = &[
    (Script::Cyrillic, &["ru", "uk", "bg", "sr", "mk", "be", "kk", "ky", "tt", "ba", "cv", "mn", "tg", "uz"]),
    (Script::Greek, &["el", "grc"]),
    (Script::Hebrew, &["he", "yi"]),
    (Script::Arabic, &["ar", "fa", "ur", "ps", "sd", "ug", "ku"]),
    (Script::Devanagari, &["hi", "mr", "ne", "kok"]),
    (Script::Bengali, &["bn", "as"]),
    (Script::Tamil, &["ta"]),
    (Script::Telugu, &["te"]),
    (Script::Thai, &["th"]),
    (Script::Armenian, &["hy"]),
    (Script::Georgian, &["ka"]),
    (Script::Hangul, &["ko"]),
    (Script::Hiragana, &["ja"]),
    (Script::Katakana, &["ja"]),
    (Script::Han, &["zh", "ja", "yue", "cmn", "ko"]),
];

/// The tag of each language in Latin letters that can be told from its words, after the detector's name for it.
const TAGS: &str = "eng:en deu:de fra:fr spa:es swe:sv ita:it por:pt nld:nl dan:da nob:nb fin:fi pol:pl ces:cs slk:sk \
                    hun:hu ron:ro hrv:hr slv:sl est:et lav:lv lit:lt tur:tr cat:ca ind:id vie:vi afr:af epo:eo";
/// A shorter text is too easily taken for another language.
const FEWEST_LETTERS_TO_GUESS: usize = 120;

/// A BCP 47 tag, such as `de` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Language(LanguageIdentifier);

impl Language {
    /// Parses a tag. A name such as `German` has the form of one, but is refused: no tag starts with so long a word.
    pub fn parse(tag: &str) -> Option<Self> {
        tag.trim().parse().ok().map(Self).filter(|language| language.code().len() <= 3 && language.code() != "und")
    }

    /// The language that a text is plainly in, if it is in Latin letters. [`Self::for_text`] knows the other scripts.
    pub fn guess(text: &str) -> Option<Self> {
        text.chars().filter(|c| c.is_alphabetic()).nth(FEWEST_LETTERS_TO_GUESS)?;
        let name = whatlang::detect(text).filter(whatlang::Info::is_reliable)?.lang().code();
        Self::parse(TAGS.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix(':'))?)
    }

    /// The language alone, such as `pt`.
    pub fn code(&self) -> &str {
        self.0.language.as_str()
    }

    pub fn region(&self) -> Option<&str> {
        self.0.region.as_ref().map(|region| region.as_str())
    }

    pub fn script(&self) -> Option<&str> {
        self.0.script.as_ref().map(|script| script.as_str())
    }

    pub fn is_english(&self) -> bool {
        self.code() == "en"
    }

    /// This language, unless most of the text is in a script that it is not written in. Many games name no language,
    /// and a voice spells a foreign script out letter by letter.
    pub fn for_text(&self, text: &str) -> Self {
        let scripts: Vec<_> = text.chars().filter(|c| c.is_alphabetic()).map(|c| c.script()).collect();
        let foreign: Vec<_> = scripts.iter().filter(|script| **script != Script::Latin).collect();
        // Japanese has Han characters too, but only Japanese has kana.
        let kana = foreign.iter().find(|script| matches!(script, Script::Hiragana | Script::Katakana));
        let script = kana.or(foreign.get(foreign.len() / 2)).filter(|_| foreign.len() * 2 > scripts.len());
        let languages = WRITTEN_IN.iter().find(|(own, _)| Some(&own) == script).map(|(_, languages)| languages);
        let likeliest = languages.filter(|languages| !languages.contains(&self.code())).map(|languages| languages[0]);
        likeliest.and_then(Self::parse).unwrap_or_else(|| self.clone())
    }
}

impl Default for Language {
    fn default() -> Self {
        Self("en".parse().unwrap_or_default())
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl serde::Serialize for Language {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn a_tag_may_be_in_any_case_but_a_name_is_no_tag() {
        let parsed = |tag| Language::parse(tag).map(|language| language.to_string());
        assert_eq!(parsed(" PT_br").as_deref(), Some("pt-BR"));
        assert_eq!(["German", "", "de; rm", "-v"].map(parsed), [None, None, None, None]);
    }

    #[test]
    fn a_foreign_script_brings_its_own_language() {
        for (language, text, wanted) in [
            ("en", "Вы стоите перед дверью.", "ru"),
            ("uk", "Ви стоїте перед дверима.", "uk"),
            ("de", "古い扉", "ja"),
            ("ja", "雨", "ja"),
            ("en", "The sign says 雨.", "en"),
            ("fr", "1, 2, 3", "fr"),
        ] {
            assert_eq!(Language::parse(language).unwrap().for_text(text).code(), wanted, "{text}");
        }
    }
}

//! Matches a page's words against the names of background sounds.

use std::collections::HashSet;

use unicode_script::{Script, UnicodeScript};

use crate::base::{Language, Locale};

/// Each file stem, and the message that lists the other words which play that file.
const SYNONYMS: [(&str, &str); 5] = [
    ("combat", "keywords-combat"),
    ("danger", "keywords-danger"),
    ("dragon", "keywords-dragon"),
    ("sanctuary", "keywords-sanctuary"),
    ("victory", "keywords-victory"),
];
/// Irregular forms, and the comparatives that are safe to match. There is no "-er" rule: a "fighter" is not a fight.
const IRREGULAR: &[(&str, &str)] = &[("fight", "fought"), ("win", "won"), ("safe", "safer"), ("safe", "safest")];
/// The articles and other short words that French and Italian join to the next word. A game that names no language may
/// be in either.
const ELIDED: [&str; 10] = ["l", "d", "s", "qu", "un", "dell", "all", "dall", "nell", "sull"];
/// The particles that Korean joins to a noun.
const PARTICLES: &str = "이 가 은 는 을 를 의 에 도 와 과";

/// Returns whichever of the folded file `stems` has the keyword that comes earliest in `text`, in any of the languages.
pub fn earliest<'a>(text: &str, stems: &'a [String], languages: &[Language]) -> Option<&'a str> {
    matches(text, stems, languages).into_iter().min().map(|(.., stem)| stem)
}

/// Returns each of the `stems` that has a keyword anywhere in `text`.
pub fn mentioned<'a>(text: &str, stems: &'a [String], languages: &[Language]) -> HashSet<&'a str> {
    matches(text, stems, languages).into_iter().map(|(.., stem)| stem).collect()
}

/// The first match of each keyword, as values whose least is the one that plays. Each ends with its stem.
fn matches<'a>(text: &str, stems: &'a [String], languages: &[Language]) -> Vec<(usize, usize, bool, &'a str)> {
    if stems.is_empty() {
        return Vec::new();
    }
    let text = fold(text);
    let mut matches = Vec::new();
    for language in languages {
        let grammar = Grammar { is_english: language.is_english(), locale: Locale::of(language) };
        let words = grammar.words(&text);
        for stem in stems {
            for (keyword, is_synonym) in
                [(stem.as_str(), false)].into_iter().chain(grammar.synonyms(stem).map(|it| (it, true)))
            {
                let keyword = fold(keyword);
                let phrase = grammar.words(&keyword);
                let (start, length) = match keyword.contains(is_written_without_spaces) {
                    true => (text.find(&keyword.replace('_', " ")), keyword.len()),
                    false => (
                        grammar.find(&words, &phrase).map(|word| word.as_ptr().addr() - text.as_ptr().addr()),
                        phrase.len(),
                    ),
                };
                // At the same word, a longer phrase wins, and then a file's own name over a synonym.
                matches.extend(start.map(|start| (start, usize::MAX - length, is_synonym, stem.as_str())));
            }
        }
    }
    matches
}

/// Folds text for matching. A lower-cased Turkish İ keeps its dot as a separate mark, which no file's name has.
fn fold(text: &str) -> String {
    dm_story::search::fold_name(text).replace('’', "'").replace("i\u{307}", "i").replace('\u{ad}', "")
}

fn is_written_without_spaces(character: char) -> bool {
    use Script::{Han, Hiragana, Katakana, Khmer, Lao, Myanmar, Thai};
    !character.is_ascii() && matches!(character.script(), Han | Hiragana | Katakana | Thai | Lao | Khmer | Myanmar)
}

/// How one language splits and inflects its words.
struct Grammar {
    is_english: bool,
    locale: Option<Locale>,
}

impl Grammar {
    /// Splits text into words. In English, apostrophes stay within words, so that "won't" is not "won", but a
    /// possessive ending is dropped.
    fn words<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let words = text.split(|c: char| !(c.is_alphanumeric() || (c == '\'' && self.is_english)));
        let bare = |word: &'a str| {
            let word = word.strip_suffix("'s").unwrap_or(word);
            word.split_once('\'').filter(|(elided, _)| ELIDED.contains(elided)).map_or(word, |(_, word)| word)
        };
        words.map(|word| bare(word.trim_matches('\''))).filter(|word| !word.is_empty()).collect()
    }

    fn synonyms(&self, stem: &str) -> impl Iterator<Item = &'static str> {
        let id = SYNONYMS.iter().find(|(own, _)| *own == stem).map(|(_, id)| *id);
        self.locale.zip(id).map_or("", |(locale, id)| locale.text(id)).split_whitespace()
    }

    /// The word of the text at which the phrase first starts.
    fn find<'a>(&self, text: &[&'a str], phrase: &[&str]) -> Option<&'a str> {
        let (last, leading) = phrase.split_last()?;
        let mut forms = if self.is_english { english_inflections(last) } else { vec![(*last).to_owned()] };
        let endings = match last.ends_with(|c: char| c.script() == Script::Hangul) {
            true => PARTICLES,
            false => self.locale.map_or("", |locale| locale.text("keyword-endings")),
        };
        forms.extend(endings.split_whitespace().map(|ending| format!("{last}{ending}")));
        let is_it = |run: &&[&str]| run.starts_with(leading) && forms.iter().any(|form| form == run[leading.len()]);
        text.windows(phrase.len()).find(is_it).map(|run| run[0])
    }
}

/// Returns the word and its plural, past and -ing forms, by English spelling rules, so "wines" does not match "win".
fn english_inflections(word: &str) -> Vec<String> {
    let is_vowel = |c: char| "aeiou".contains(c);
    let tail: Vec<char> = word.chars().rev().take(3).collect();
    let with =
        |stem: &str, endings: &[&str]| endings.iter().map(|ending| format!("{stem}{ending}")).collect::<Vec<_>>();
    let mut forms = with(word, &["", "s"]);
    if ["s", "x", "z", "ch", "sh", "o"].iter().any(|ending| word.ends_with(ending)) {
        forms.extend(with(word, &["es"]));
    }
    if let Some(stem) = word.strip_suffix("fe").or_else(|| word.strip_suffix('f')).filter(|_| word != "safe") {
        forms.extend(with(stem, &["ves"]));
    }
    match tail[..] {
        ['e', ..] => forms.extend(with(&word[..word.len() - 1], &["ed", "ing"])),
        ['y', before, ..] if !is_vowel(before) => forms.extend(with(&word[..word.len() - 1], &["ies", "ied", "ying"])),
        [last, vowel, first] if !is_vowel(last) && !"wxy".contains(last) && is_vowel(vowel) && !is_vowel(first) => {
            forms.extend(with(&format!("{word}{last}"), &["ed", "ing"]));
            // A word of one syllable always doubles its last letter; a longer one may not.
            if word.chars().filter(|&c| is_vowel(c)).count() > 1 {
                forms.extend(with(word, &["ed", "ing"]));
            }
        }
        _ => forms.extend(with(word, &["ed", "ing"])),
    }
    forms.extend(IRREGULAR.iter().filter(|(base, _)| *base == word).map(|(_, form)| (*form).to_owned()));
    forms
}

#[cfg(test)]
mod tests {
    use crate::base::Language;

    fn pick_in(language: &str, text: &str) -> Option<&'static str> {
        let stems =
            "combat danger dragon sanctuary victory old_mill old wolf battle orage 雨 iblis sturm 비".split(' ');
        let owned = Vec::from_iter(stems.clone().map(str::to_owned));
        let language = Language::parse(language).unwrap();
        let stem = super::earliest(text, &owned, &[language])?;
        stems.into_iter().find(|own| *own == stem)
    }

    fn pick(text: &str) -> Option<&'static str> {
        pick_in("en", text)
    }

    #[test]
    fn other_languages_match_even_in_a_game_that_names_none() {
        let texts = ["Tu entends l'orage.", "雨が降っている。", "İblis geliyor.", "비가 온다.", "비밀이다."];
        assert_eq!(texts.map(pick), [Some("orage"), Some("雨"), Some("iblis"), Some("비"), None]);
    }

    #[test]
    fn a_language_has_its_own_synonyms_and_endings() {
        assert_eq!(pick_in("de", "Den Rest des Kampfes verschläfst du."), Some("combat"));
        assert_eq!(pick_in("de-AT", "Im Auge des Sturms"), Some("sturm"));
        assert_eq!(pick_in("tr", "İblis'in sesi"), Some("iblis"));
    }

    #[test]
    fn inflections_match_in_any_case() {
        for (text, stem) in [
            ("They are FIGHTING.", "combat"),
            ("You fought.", "combat"),
            ("Two dragons!", "dragon"),
            ("The dragon’s eye", "dragon"),
            ("‘Resting,’ she says", "sanctuary"),
            ("small victories", "victory"),
            ("You are winning", "victory"),
            ("veiled threats", "danger"),
            ("The wolves", "wolf"),
        ] {
            assert_eq!(pick(text), Some(stem), "{text}");
        }
    }

    #[test]
    fn only_whole_words_match() {
        assert_eq!(pick("The forest window won't shut on the wines, wind, wings or the restless dragonfly."), None);
        assert_eq!(pick("It is unsafe."), Some("danger"));
    }

    #[test]
    fn the_earliest_match_wins() {
        assert_eq!(pick("Rest now, for the dragon will fight."), Some("sanctuary"));
        assert_eq!(pick("The dragon will fight, so rest."), Some("dragon"));
    }

    #[test]
    fn an_underscore_matches_a_space_and_the_longer_phrase_wins() {
        assert_eq!(pick("Past the old mills."), Some("old_mill"));
        assert_eq!(pick("Past the old barn."), Some("old"));
    }

    #[test]
    fn a_files_own_name_comes_before_a_synonym() {
        assert_eq!(pick("The battle begins."), Some("battle"));
    }
}

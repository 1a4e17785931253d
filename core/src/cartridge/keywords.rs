//! Matches a page's words against the names of background sounds.

/// Each entry is a file stem and the other words that play that file, whether or not the sound pack is in use.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("combat", &["fight", "battle"]),
    ("sanctuary", &["rest", "safe"]),
    ("victory", &["triumph", "win"]),
    ("danger", &["threat", "unsafe"]),
];

/// Irregular forms, and the comparatives that are safe to match. There is no "-er" rule: a "fighter" is not a fight.
const IRREGULAR: &[(&str, &str)] = &[("fight", "fought"), ("win", "won"), ("safe", "safer"), ("safe", "safest")];

/// Returns whichever of the folded file `stems` has the keyword that comes earliest in `text`.
pub fn earliest<'a>(text: &str, stems: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let text = dm_story::search::fold_name(text).replace('’', "'");
    let text_words = words(&text);
    let matches = stems.flat_map(|stem| {
        let synonyms = SYNONYMS.iter().filter(move |(name, _)| *name == stem).flat_map(|(_, synonyms)| *synonyms);
        let text_words = &text_words;
        [stem].into_iter().chain(synonyms.copied()).filter_map(move |keyword| {
            let phrase = words(keyword);
            // At the same word, a longer phrase wins, and then a file's own name over a synonym.
            Some(((position(text_words, &phrase)?, usize::MAX - phrase.len(), keyword != stem), stem))
        })
    });
    matches.min().map(|(_, stem)| stem)
}

/// Apostrophes stay within words, so that "won't" is not "won"; a possessive ending is dropped.
fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'').map(|word| word.trim_matches('\''));
    words.map(|word| word.strip_suffix("'s").unwrap_or(word)).filter(|word| !word.is_empty()).collect()
}

fn position(text: &[&str], phrase: &[&str]) -> Option<usize> {
    let (last, leading) = phrase.split_last()?;
    let forms = inflections(last);
    text.windows(phrase.len()).position(|run| run.starts_with(leading) && forms.iter().any(|f| f == run[leading.len()]))
}

/// Returns the word and its plural, past and -ing forms, by English spelling rules, so "wines" does not match "win".
fn inflections(word: &str) -> Vec<String> {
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
    fn pick(text: &str) -> Option<&'static str> {
        let stems = ["combat", "danger", "dragon", "sanctuary", "victory", "old_mill", "old", "wolf", "battle"];
        super::earliest(text, stems.into_iter())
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

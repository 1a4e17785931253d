//! Where an option's recording is kept, and how a synthetic recording is told from a person's.

use dm_story::search::fold_name;

use crate::base::Fnv;

/// How a file starts that `narrate` has made: an ID3v2.3 tag with one text frame, up to the frame's value.
pub const STAMP_HEAD: &[u8] = b"ID3\x03\0\0\0\0\0\x36TXXX\0\0\0\x2c\0\0\0dm-console narrate\0";
pub const OPTIONS_FOLDER: &str = "audio/options/";
const LONGEST_STEM_BYTES: usize = 80;

/// A recording is named for its words, so it follows an option that is moved, and is never played for other words.
/// There is no path for a label that has no words.
pub fn option_path(label: &str) -> Option<String> {
    let folded = fold_name(label).replace(['\'', '’'], "").replace('+', " plus ");
    let words: Vec<_> = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut stem = words.join("-");
    if stem.len() > LONGEST_STEM_BYTES {
        stem = format!("{}-{:08x}", &stem[..stem.floor_char_boundary(LONGEST_STEM_BYTES)], Fnv::of(&stem));
    }
    (!stem.is_empty()).then(|| format!("{OPTIONS_FOLDER}{stem}.mp3"))
}

#[cfg(test)]
mod tests {
    use super::option_path;

    #[test]
    fn a_label_is_only_ever_one_short_name_in_the_folder() {
        assert_eq!(option_path("../Don’t GO (+2 Luck)!").as_deref(), Some("audio/options/dont-go-plus-2-luck.mp3"));
        assert_eq!(option_path("…"), None);
        let [one, other] = ["a", "b"].map(|end| option_path(&("é ".repeat(90) + end)).unwrap());
        assert!(one != other && one.len() < 120);
    }
}

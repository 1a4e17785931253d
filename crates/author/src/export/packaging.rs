//! The forms in which an export is handed over, and what itch.io takes.

use anyhow::Result;

use super::INDEX;
use crate::numbers::grouped;
use crate::{FileSet, zip};

/// Lists the files of an export, one to a line, so that the next one knows which it may replace or remove.
pub const FILE_LIST: &str = "dm-console-export.txt";
const MOST_FILES_ON_ITCH: usize = 1000;
const MOST_MEGABYTES_ON_ITCH: usize = 500;
const LARGEST_FILE_ON_ITCH_MB: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packaging {
    OneFile,
    Zip,
    Folder,
}

pub struct Exported {
    /// The files to hand over. There is just one, unless the export is a folder.
    pub files: FileSet,
    /// What was left out or changed, and each limit of itch.io's that the export passes, as sentences.
    pub warnings: Vec<String>,
}

impl Packaging {
    pub(super) fn package(self, mut files: FileSet) -> Result<Exported> {
        if self != Self::OneFile {
            files.insert(FILE_LIST.to_owned(), files.keys().flat_map(|name| [name, "\n"]).collect::<String>().into());
        }
        let warnings = past_itch_limits(&files.values().map(Vec::len).collect::<Vec<_>>());
        if self == Self::Zip {
            files = [(INDEX.to_owned(), zip(&files, "")?)].into();
        }
        Ok(Exported { files, warnings })
    }
}

fn past_itch_limits(sizes: &[usize]) -> Vec<String> {
    let megabytes = |bytes: usize| bytes.div_ceil(1_000_000);
    let limits = [
        ("The export has", sizes.len(), MOST_FILES_ON_ITCH, "files"),
        ("The export is", megabytes(sizes.iter().sum()), MOST_MEGABYTES_ON_ITCH, "MB"),
        ("Its largest file is", megabytes(sizes.iter().copied().max().unwrap_or(0)), LARGEST_FILE_ON_ITCH_MB, "MB"),
    ];
    let sentence = |(subject, amount, most, unit): (&str, usize, usize, &str)| {
        format!("{subject} {} {unit}, and itch.io takes no more than {}.", grouped(amount), grouped(most))
    };
    limits.into_iter().filter(|(_, amount, most, _)| amount > most).map(sentence).collect()
}

#[cfg(test)]
mod tests {
    use super::past_itch_limits;

    #[test]
    fn each_limit_of_itch_io_is_named_once_it_is_passed() {
        assert_eq!(past_itch_limits(&[500_000; 1000]), [""; 0]);
        assert_eq!(
            past_itch_limits(&[500_000; 1001]),
            [
                "The export has 1,001 files, and itch.io takes no more than 1,000.",
                "The export is 501 MB, and itch.io takes no more than 500."
            ]
        );
        assert_eq!(
            past_itch_limits(&[200_000_001]),
            ["Its largest file is 201 MB, and itch.io takes no more than 200."]
        );
    }
}

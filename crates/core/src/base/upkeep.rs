//! What the owner of a real console can ask of it, and what it answers.

use std::path::PathBuf;

use super::Diagnosis;

/// Work for a host that has sticks, or can test itself.
pub enum UpkeepJob {
    /// Test its parts.
    Diagnose,
    /// Give its version, its board and its free space.
    Describe,
    /// List the backups at the top of the sticks at these folders.
    FindBackups(Vec<PathBuf>),
    ReadBackup(PathBuf),
    /// Add a file to the stick at this folder.
    Write(PathBuf, StickFile),
}

pub enum StickFile {
    /// The bytes of the zip.
    Backup(Vec<u8>),
    /// What a bug report needs, which the host gathers.
    Report,
}

/// Each error is a cause, in words for the owner.
pub enum UpkeepResult {
    Diagnoses(Vec<Diagnosis>),
    Facts(Vec<Fact>),
    Backups(Vec<BackupFile>),
    Backup {
        name: String,
        zip: Result<Vec<u8>, String>,
    },
    /// With the name that the file was given.
    Written(Result<String, String>),
}

/// One line of the About screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub label: &'static str,
    pub value: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BackupFile {
    pub path: PathBuf,
    pub name: String,
    /// How many saves it holds, or why it cannot be read.
    pub saves: Result<usize, String>,
}

/// Something that the owner must be told at the start, such as how an update ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    pub title: String,
    pub text: String,
}

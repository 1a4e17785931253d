//! Opens a file as the console would, to find whether it is unreadable, cut off or too large.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};
use dm_core::base::Asset;
use dm_core::cartridge::MediaKind;
use dm_core::media::{self, LARGEST_PICTURE_MIB};
use dm_story::check::Severity::{Info, Warning};
use dm_story::check::{Finding, Site};

use super::safest_format;
use crate::{Condition, Host};

/// The largest sound, in bytes, that the template allows, so that it starts at once from a slow USB stick.
const LARGEST_SOUND: u64 = 2 << 20;

pub fn findings(host: &dyn Host, file: &Asset, kind: MediaKind) -> Vec<Finding> {
    let name = file.name();
    let finding = |severity, rule, message: String| Finding::new(severity, rule, Site::file(name), message);
    // A decoder's panic is caught, as it is in play, so that it affects only this file.
    let fault = match catch_unwind(AssertUnwindSafe(|| host.open(file, kind)))
        .unwrap_or_else(|_| Err(anyhow!("it is damaged")))
    {
        Ok(Condition::Whole) => None,
        Ok(Condition::CutOff) => {
            let message = format!("{name} is cut off or damaged, so a part of the {} is missing.", kind.noun());
            Some(finding(Warning, "MEDIA_CUT_OFF", message).fix("Copy, download or save it again."))
        }
        Ok(Condition::NotOpened) => {
            let message = format!("{name} was not opened, and will not play here, because ffmpeg is not installed.");
            Some(finding(Info, "VIDEO_NOT_CHECKED", message).fix("Install ffmpeg, and check again."))
        }
        Err(cause) => {
            let message = format!(
                "{name} cannot be used, so the game goes without it: {}.",
                cause.to_string().trim_end_matches('.')
            );
            let size = if kind == MediaKind::Picture { "; 720×1280 is large enough" } else { "" };
            Some(finding(Warning, "MEDIA_UNREADABLE", message).fix(format!(
                "If it is damaged, copy or download it again. Otherwise save it anew as {}{size}.",
                safest_format(kind).0
            )))
        }
    };
    let oversized =
        host.size(file).ok().filter(|&bytes| kind == MediaKind::Sound && bytes > LARGEST_SOUND).map(|bytes| {
            let message =
                format!("{name} is {:.1} MiB, so it may be slow to start.", bytes as f64 / f64::from(1 << 20));
            finding(Warning, "SOUND_OVERSIZED", message)
                .fix("Keep it under 2 MiB: save it as MP3, and cut music to a loop of a minute.")
        });
    fault.into_iter().chain(oversized).collect()
}

pub fn open_picture(host: &dyn Host, file: &Asset) -> Result<Condition> {
    media::try_picture(host, file)?;
    Ok(if is_unfinished_jpeg(&host.read(file, LARGEST_PICTURE_MIB)?) { Condition::CutOff } else { Condition::Whole })
}

/// Whether a JPEG is cut off, which the decoder hides by filling the rest with grey. The segments before the first scan
/// are stepped over, since a thumbnail in one has an end marker of its own.
fn is_unfinished_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    let Some(mut rest) = bytes.strip_prefix(&[0xFF, 0xD8]) else { return false };
    while let &[0xFF, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xFF { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).any(|marker| marker == [0xFF, 0xD9])
}

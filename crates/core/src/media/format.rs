//! What a media file really is, whatever its name says.

use std::fmt;

use infer::MatcherType;

use crate::cartridge::MediaKind;

#[derive(Clone, Copy)]
pub struct MediaFormat {
    pub kind: MediaKind,
    /// The format's usual extension, such as `jpg`.
    pub extension: &'static str,
}

impl MediaFormat {
    /// How much of a file's start is enough to tell its format.
    pub const SIGNATURE_BYTES: usize = 512;

    pub fn of(bytes: &[u8]) -> Option<Self> {
        let found = infer::get(&bytes[..bytes.len().min(Self::SIGNATURE_BYTES)])?;
        let kind = match found.matcher_type() {
            MatcherType::Image => MediaKind::Picture,
            MatcherType::Video => MediaKind::Video,
            MatcherType::Audio => MediaKind::Sound,
            _ => return None,
        };
        Some(Self { kind, extension: found.extension() })
    }
}

/// Describes the format, as in `a picture in the HEIC format`.
impl fmt::Display for MediaFormat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let capitals = self.extension.to_uppercase();
        let name = match self.extension {
            "heif" => "HEIC",
            "jpg" => "JPEG",
            "jxl" => "JPEG XL",
            "ogg" => "Ogg",
            "opus" => "Opus",
            "psd" => "Photoshop",
            "tif" => "TIFF",
            "webm" => "WebM",
            "webp" => "WebP",
            // A sound and a video have the same signature.
            "wmv" => return f.write_str("a file in the Windows Media format"),
            _ => &capitals,
        };
        write!(f, "a {} in the {name} format", self.kind.noun())
    }
}

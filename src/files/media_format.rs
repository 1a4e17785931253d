//! What a media file really is, whatever its name says.

use std::fmt;

use dm_core::base::Asset;
use dm_core::cartridge::MediaKind;
use infer::MatcherType;

/// No format that matters here has its signature further in.
const SIGNATURE_BYTES: usize = 512;

#[derive(Clone, Copy)]
pub struct MediaFormat {
    pub kind: MediaKind,
    /// The format's usual extension, such as `jpg`.
    pub extension: &'static str,
}

impl MediaFormat {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let found = infer::get(&bytes[..bytes.len().min(SIGNATURE_BYTES)])?;
        let kind = match found.matcher_type() {
            MatcherType::Image => MediaKind::Picture,
            MatcherType::Video => MediaKind::Video,
            MatcherType::Audio => MediaKind::Sound,
            _ => return None,
        };
        Some(Self { kind, extension: found.extension() })
    }

    pub fn of_file(asset: &Asset) -> Option<Self> {
        Self::of(&super::read_up_to(asset, SIGNATURE_BYTES).ok()?)
    }
}

/// As in `a picture in the HEIC format`.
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

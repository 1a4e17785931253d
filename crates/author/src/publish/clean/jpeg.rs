//! Copies the parts of a JPEG that its picture is decoded from.

const START_OF_IMAGE: [u8; 2] = [0xFF, 0xD8];
const END_OF_IMAGE: u8 = 0xD9;
const START_OF_SCAN: u8 = 0xDA;

/// Copies a JPEG without its metadata, or returns `None` if it is not whole. What follows its end, such as a phone's
/// second picture or its video, is dropped.
pub fn without_metadata(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut rest = bytes.strip_prefix(&START_OF_IMAGE)?;
    let mut kept = START_OF_IMAGE.to_vec();
    loop {
        let (marker, length) = match *rest {
            [0xFF, END_OF_IMAGE, ..] => return Some([&kept, &rest[..2]].concat()),
            // A marker may have padding before it.
            [0xFF, 0xFF, ..] => (0xFF, 1),
            [0xFF, marker, high, low, ..] => (marker, 2 + usize::from(u16::from_be_bytes([high, low]))),
            _ => return None,
        };
        let length = if marker == START_OF_SCAN { length + scan_length(rest.get(length..)?)? } else { length };
        let (segment, after) = rest.split_at_checked(length)?;
        if is_needed(marker, segment.get(4..).unwrap_or_default()) {
            kept.extend(segment);
        }
        rest = after;
    }
}

/// The length of a scan's coded samples, which run up to the next marker that is not a restart marker.
fn scan_length(samples: &[u8]) -> Option<usize> {
    samples.windows(2).position(|pair| pair[0] == 0xFF && !matches!(pair[1], 0 | 0xD0..=0xD7))
}

fn is_needed(marker: u8, contents: &[u8]) -> bool {
    match marker {
        // Frames, tables and scans.
        0xC0..=0xCF | START_OF_SCAN..=0xDD => true,
        // The JFIF and Adobe segments say how colour is coded. At their usual lengths, they hold nothing else.
        0xE0 => contents.starts_with(b"JFIF\0") && contents.len() == 14,
        0xEE => contents.starts_with(b"Adobe") && contents.len() == 12,
        _ => false,
    }
}

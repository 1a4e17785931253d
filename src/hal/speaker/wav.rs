//! Corrects the lengths in a WAV file's header. Programs that stream one, as speech services do, cannot know them.

/// A length this large stands for "unknown".
const PLACEHOLDER: usize = 0x7000_0000;
const RIFF_HEADER: usize = 12;
const CHUNK_HEADER: usize = 8;

pub fn is_wav(bytes: &[u8]) -> bool {
    bytes.starts_with(b"RIFF") && bytes.get(8..RIFF_HEADER) == Some(b"WAVE")
}

/// Makes the sound run to its real end, and through any like files that are joined to it. Returns whether the header
/// promised more than there is.
pub fn mend(wav: &mut Vec<u8>) -> bool {
    let Some((start, mut length)) = data_chunk(wav) else { return false };
    let mut end = start;
    let mut next = start;
    let is_cut_off = loop {
        let available = wav.len() - next;
        let rest = wav.get(next.saturating_add(length)..);
        let is_right = rest.is_some_and(is_trailer);
        let taken = if is_right { length } else { available };
        let joined = rest.filter(|rest| is_wav(rest) && rest.get(RIFF_HEADER..36) == wav.get(RIFF_HEADER..36));
        let joined = joined.and_then(data_chunk);
        wav.copy_within(next..next + taken, end);
        end += taken;
        match joined {
            Some((offset, own_length)) => {
                next = next + taken + offset;
                length = own_length;
            }
            None => break length > available && length < PLACEHOLDER,
        }
    };
    wav.truncate(end);
    for (at, length) in [(4, end - CHUNK_HEADER), (start - 4, end - start)] {
        wav[at..at + 4].copy_from_slice(&(length as u32).to_le_bytes());
    }
    is_cut_off
}

/// Where the samples start, and the length that is declared for them.
fn data_chunk(wav: &[u8]) -> Option<(usize, usize)> {
    let mut at = RIFF_HEADER;
    loop {
        let (id, length) = chunk_header(wav.get(at..)?)?;
        at += CHUNK_HEADER;
        if id == b"data" {
            return Some((at, length));
        }
        at = at.checked_add(length.checked_add(length % 2)?)?;
    }
}

fn chunk_header(bytes: &[u8]) -> Option<(&[u8; 4], usize)> {
    let (id, rest) = bytes.split_first_chunk()?;
    Some((id, u32::from_le_bytes(*rest.first_chunk()?) as usize))
}

/// Whether what follows the declared end is another chunk or a tag, and not more samples.
fn is_trailer(rest: &[u8]) -> bool {
    let rest = rest.strip_prefix(&[0]).unwrap_or(rest);
    let is_chunk = |(id, length): (&[u8; 4], usize)| {
        id.iter().all(|byte| byte.is_ascii_alphanumeric() || b" _".contains(byte)) && length <= rest.len()
    };
    rest.is_empty()
        || is_wav(rest)
        || rest.starts_with(b"TAG")
        || rest.starts_with(b"ID3")
        || chunk_header(rest).is_some_and(is_chunk)
}

//! What the headers of an Ogg file's pages say of the whole.

const PAGE_START: &[u8] = b"OggS\0";
const FIRST_PAGE: u8 = 2;
const LAST_PAGE: u8 = 4;

/// An Ogg file declares no length, but its last page has a flag that says so.
pub fn is_unfinished(bytes: &[u8]) -> bool {
    page_flags(bytes).next_back().is_some_and(|flags| flags & LAST_PAGE == 0)
}

/// Whether it has more than one stream, as files that are joined end to end have.
pub fn is_chained(bytes: &[u8]) -> bool {
    page_flags(bytes).filter(|flags| flags & FIRST_PAGE != 0).nth(1).is_some()
}

/// Gives nothing for a file in another format.
fn page_flags(bytes: &[u8]) -> impl DoubleEndedIterator<Item = u8> {
    let ogg = if bytes.starts_with(PAGE_START) { bytes } else { &[] };
    ogg.windows(PAGE_START.len() + 1).filter_map(|header| header.strip_prefix(PAGE_START)?.first().copied())
}

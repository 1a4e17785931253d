//! Finds the blocks of JSON in an answer, and makes each one parse if it can be made to.

use super::headings::Heading;
use super::unparsed;
use crate::Place;
use crate::formats::story_keys;
use crate::json::{self, Cut, Document, Node, PAGE_KEYS};

const MOST_SLIPS_MENDED: usize = 500;

pub(super) struct Block {
    /// The path of the file that the block's heading names.
    pub path: Option<String>,
    /// The lines just above the block.
    pub lead: String,
    /// The block's JSON as written, without the chat's words around it.
    pub written: String,
    /// The block as a whole game, with its slips mended and without a page that was cut off, or why it is no game.
    pub game: Result<String, Unread>,
    pub cut: Option<Cut>,
    /// Whether the block begins inside a page, as an answer to "go on" does.
    pub starts_midway: bool,
}

pub(super) enum Unread {
    HasNoPages,
    /// The block has a slip that cannot be mended. The text gives its line and its cause.
    Broken(String),
}

/// Finds an answer's blocks. Pages that stand on their own, outside any game, are put under `key`.
pub(super) fn find(answer: &str, key: &str) -> Vec<Block> {
    let ranges = json::blocks(answer, &story_keys());
    if ranges.is_empty() {
        let code = without_words_around(answer);
        return Vec::from_iter(code.map(|code| Block::read(code, None, key, answer.trim_end().ends_with(code))));
    }
    let mut blocks = Vec::new();
    let mut previous_end = 0;
    for range in ranges {
        // A heading stands just above the block's fence, or on it.
        let above = answer[previous_end..range.start].lines().rev().filter(|line| !line.trim().is_empty());
        let above: Vec<_> = above.take(3).collect();
        let path = above.iter().copied().find_map(Heading::read).map(|heading| heading.path);
        let block = Block::read(&answer[range.clone()], path, key, range.end == answer.len());
        blocks.push(Block { lead: above.join("\n"), ..block });
        previous_end = range.end;
    }
    blocks
}

/// Mends the slips of a text and closes it if it is cut off. The result may still not parse.
pub(super) fn mended(text: &str) -> String {
    let (slips, mended) = json::slips(text, &story_keys(), MOST_SLIPS_MENDED);
    let has_no_whole_page = slips.last().is_some_and(|slip| slip.cut.is_some() && slip.edit.is_none());
    has_no_whole_page.then(|| unparsed::without_pages(&mended)).flatten().unwrap_or(mended)
}

impl Block {
    fn read(written: &str, path: Option<String>, key: &str, ends_the_answer: bool) -> Self {
        let mut block = Self {
            path,
            lead: String::new(),
            written: written.trim_end().to_owned() + "\n",
            game: Err(Unread::HasNoPages),
            cut: None,
            starts_midway: false,
        };
        let text = json::dots_as_comments(written);
        let text = text.trim();
        let has_braces = text.lines().find(|line| !line.starts_with("//")).is_some_and(|line| line.starts_with('{'));
        if json::mentions_story(text, &story_keys()) {
            let (opener, closer) = if has_braces { ("", "") } else { ("{", "}") };
            block.mend(&format!("{opener}{text}"), closer, ends_the_answer);
        } else {
            let first_page = first_page(text);
            let starts_midway = first_page.is_some_and(|start| text[..start].contains('"'));
            match first_page {
                _ if has_braces && !starts_midway => block.mend(&format!("{{\"{key}\": {text}"), "}", ends_the_answer),
                Some(start) => block.mend(&format!("{{\"{key}\": {{{}", &text[start..]), "}}", ends_the_answer),
                None => {}
            }
            block.starts_midway = starts_midway && !is_json(text);
            if block.game.as_ref().is_ok_and(|game| !has_only_pages(game, key)) || first_page.is_none() {
                block.game = Err(Unread::HasNoPages);
                block.cut = None;
            }
        }
        block
    }

    /// Sets `game` to the mended text, and notes any cut. `closers` end the brackets that were put before the block.
    fn mend(&mut self, text: &str, closers: &str, ends_the_answer: bool) {
        let closed = format!("{text}\n{closers}");
        if is_json(&closed) && !(ends_the_answer && text.ends_with(',')) {
            self.game = Ok(closed);
            return;
        }
        let (slips, mended) = json::slips(text, &story_keys(), MOST_SLIPS_MENDED);
        self.game = match slips.last().filter(|_| !is_json(&mended)) {
            Some(slip) => Err(Unread::Broken(format!("line {}: {}", Place::of(text, slip.offset).line, slip.cause))),
            None => Ok(mended),
        };
        // A block whose fence is closed may lack a last bracket, but nothing more.
        self.cut = slips
            .into_iter()
            .find_map(|slip| Some(*slip.cut?))
            .filter(|cut| ends_the_answer || cut.unfinished.is_some());
    }
}

fn is_json(text: &str) -> bool {
    Document::parse("", text, &[]).is_ok()
}

/// Where the first field starts that looks like a page.
fn first_page(text: &str) -> Option<usize> {
    let objects = text.match_indices('{').filter_map(|(brace, _)| {
        let key = text[..brace].trim_end().strip_suffix(':')?.trim_end().strip_suffix('"')?;
        Some((key.rfind('"')?, &text[brace + 1..]))
    });
    let is_a_page = |inside: &str| {
        let own_fields = &inside[..inside.find('}').unwrap_or(inside.len())];
        PAGE_KEYS.iter().any(|key| own_fields.contains(&format!("\"{key}\""))) || own_fields.contains("\"page_type\"")
    };
    // A page that is to be removed, or that is left out, may come first.
    let has_no_stump = |start: usize| is_json(&format!("{{{}\n}}", text[..start].trim_start_matches('{')));
    let start = objects.into_iter().find(|(_, inside)| is_a_page(inside))?.0;
    Some(if has_no_stump(start) { text.find('"')? } else { start })
}

fn has_only_pages(game: &str, key: &str) -> bool {
    let Ok(document) = Document::parse("", game, &[]) else { return false };
    let pages = document.root().get(key).map(Node::entries).unwrap_or_default();
    let is_a_page = |(_, page): &(String, Node)| page.get_any(&PAGE_KEYS).is_some();
    let may_be_one = |(_, page): &(String, Node)| page.is_object() || page.is_null() || page.is_elided();
    pages.iter().any(is_a_page) && pages.iter().all(may_be_one)
}

/// The JSON in an answer that has no fences, and no braces in its margin.
fn without_words_around(answer: &str) -> Option<&str> {
    let brace = answer.find('{')?;
    let line_start = answer[..brace].rfind('\n').map_or(0, |end| end + 1);
    let start = match answer.find("\":").filter(|&key_end| key_end < brace) {
        Some(key_end) => answer[..key_end.min(line_start)].rfind('\n').map_or(0, |end| end + 1),
        None => brace,
    };
    let mut code = answer[start..].trim_end();
    while let Some((before, last)) = code.rsplit_once('\n')
        && last.starts_with(char::is_alphabetic)
        && !last.contains("\":")
    {
        code = before.trim_end();
    }
    let is_a_word = |line: &str| line.starts_with(char::is_alphabetic) && !line.contains('"');
    while let Some((first, after)) = code.split_once('\n')
        && is_a_word(first)
    {
        code = after;
    }
    Some(code)
}

//! Reads text into a template, and a storylet's `ui` blocks into elements.

use super::files::QUOTING;
use super::markdown::{self, Chunk, Line};
use super::reader::{Fields, Reader};
use super::yaml::Node;
use crate::Place;
use crate::formats::spindle::notes::{HTML_AS_TYPED, INVALID_ELEMENT, INVALID_TEXT};
use crate::formats::spindle::storylet::{ElementUse, Placed};
use crate::formats::spindle::template::{Piece, Template};
use crate::text::html_at;

/// The limit on a tag's length, so that a line full of brackets is not searched to its end for each one.
const LONGEST_TAG: usize = 200;

/// Reads text in which `ui` blocks are not allowed.
pub(super) fn read(reader: Reader, chunks: &[Chunk]) -> Template {
    Writer::new(reader).write(chunks, None)
}

/// Reads the text of one key of the front matter.
pub(super) fn field(reader: Reader, fields: Fields, key: &'static str) -> Option<Template> {
    let lines = markdown::lines(fields.text(key)?, fields.get(key)?.place.line);
    Some(read(reader, &lines.into_iter().map(Chunk::Text).collect::<Vec<_>>()))
}

pub(super) fn read_with_elements(reader: Reader, chunks: &[Chunk]) -> (Template, Vec<ElementUse>) {
    let mut elements = Vec::new();
    (Writer::new(reader).write(chunks, Some(&mut elements)), elements)
}

struct Writer<'a> {
    reader: Reader<'a>,
    pieces: Vec<Piece>,
    /// Each `[if]` that is not yet closed, and whether it has had its `[else]`.
    open: Vec<(Place, bool)>,
}

impl<'a> Writer<'a> {
    fn new(reader: Reader<'a>) -> Self {
        Self { reader, pieces: Vec::new(), open: Vec::new() }
    }

    fn write(mut self, chunks: &[Chunk], mut elements: Option<&mut Vec<ElementUse>>) -> Template {
        for chunk in chunks {
            match *chunk {
                Chunk::Text(line) if line.text.trim().is_empty() => self.pieces.push(Piece::ParagraphBreak),
                Chunk::Text(line) => self.line(line),
                Chunk::Fenced { opener, info, lines, is_closed } => {
                    if !is_closed {
                        let cause = "this fenced block is never closed, so it takes the rest of the file".to_owned();
                        self.reader.note(INVALID_TEXT, opener.place(), cause, "End it with a line of ```.");
                    }
                    let piece = match (info, &mut elements) {
                        ("ui", Some(elements)) => {
                            elements.push(element(self.reader, opener, lines));
                            Piece::Element(elements.len() - 1)
                        }
                        ("ui", None) => {
                            let cause =
                                "a ui block belongs in a storylet's opening text, so this one is left out".to_owned();
                            self.reader.note(
                                INVALID_ELEMENT,
                                opener.place(),
                                cause,
                                "Move it above the first ## heading.",
                            );
                            continue;
                        }
                        _ => Piece::Literal(markdown::join(lines).trim_end().to_owned()),
                    };
                    self.pieces.extend([Piece::ParagraphBreak, piece, Piece::ParagraphBreak]);
                }
            }
        }
        for (place, _) in self.open {
            self.reader.note(INVALID_TEXT, place, "this [if] is never closed".into(), "Add [/if] where it should end.");
        }
        Template { pieces: self.pieces }
    }

    fn line(&mut self, line: Line) {
        let mut rest = line.text;
        let mut place = line.place();
        let mut words = String::new();
        while let Some(letter) = rest.chars().next() {
            let length = match self.tag(rest, place) {
                Some((piece, length)) => {
                    self.pieces.extend([Piece::Words(std::mem::take(&mut words)), piece]);
                    length
                }
                None => {
                    if let Some(html) = html_at(rest) {
                        let cause = format!("{html} is HTML, which is shown as it is typed");
                        let fix = "Write *italics*, **bold**, a blank line or the character itself.";
                        self.reader.note(HTML_AS_TYPED, place, cause, fix);
                    }
                    words.push(letter);
                    letter.len_utf8()
                }
            };
            place.column += rest[..length].chars().count();
            rest = &rest[length..];
        }
        self.pieces.push(Piece::Words(words + "\n"));
    }

    /// The tag that `text` starts with, and its length. What is not a tag stays as it is written.
    fn tag(&mut self, text: &str, place: Place) -> Option<(Piece, usize)> {
        let (opener, closer) = [("[", "]"), ("{{", "}}")].into_iter().find(|(opener, _)| text.starts_with(opener))?;
        let (inner, _) = text[opener.len()..text.floor_char_boundary(LONGEST_TAG)].split_once(closer)?;
        let reader = self.reader;
        let stray = || {
            reader.note(
                INVALID_TEXT,
                place,
                format!("this [{inner}] belongs to no [if]"),
                "Remove it, or add its [if …].",
            );
            None
        };
        let piece = match (opener, inner.trim()) {
            ("{{", "name") => Piece::Name,
            ("{{", id) => match reader.names.qualities.get(id) {
                Some(quality) => Piece::Level(*quality),
                None => {
                    reader.missing(place, "quality", id, &reader.names.qualities);
                    return None;
                }
            },
            (_, "else") => match self.open.last_mut() {
                Some((_, had_else @ false)) => {
                    *had_else = true;
                    Piece::Else
                }
                _ => stray()?,
            },
            (_, "/if") => self.open.pop().map(|_| Piece::EndIf).or_else(stray)?,
            (_, words) => {
                let condition = reader.requirement(words.strip_prefix("if ")?, place);
                self.open.push((place, false));
                Piece::If(condition)
            }
        };
        Some((piece, opener.len() + inner.len() + closer.len()))
    }
}

fn element(reader: Reader, opener: Line, lines: &[Line]) -> ElementUse {
    let refuse = |place, cause: String, fix: &str| {
        reader.note(INVALID_ELEMENT, place, cause.clone(), fix);
        cause
    };
    let block = Node::parse(&markdown::join(lines), opener.number + 1)
        .map_err(|error| refuse(error.place, format!("the ui block cannot be read: {}", error.cause), QUOTING))?;
    let Some((name, place)) = block.get("component").and_then(|node| Some((node.as_text()?, node.place))) else {
        return Err(refuse(
            opener.place(),
            "the ui block names no component".into(),
            "Add a line such as component: dial.",
        ));
    };
    let script = *reader.names.scripts.get(name).ok_or_else(|| {
        refuse(place, format!("there is no component \"{name}\""), &format!("Add content/components/{name}.js."))
    })?;
    let mut params = block.to_json();
    params.as_object_mut().map(|params| params.remove("component"));
    Ok(Placed { script, params: params.to_string() })
}

//! Writes a Markdown file again, with only those of its parts that the game reads.

use super::tree;
use crate::formats::spindle::parse::files::Entity;
use crate::formats::spindle::parse::markdown::{self, Chunk, Section};
use crate::formats::spindle::parse::reader::Reader;
use crate::formats::spindle::parse::yaml::Node;
use crate::formats::spindle::parse::{branch, world};

/// Front matter that is never closed. A file with only this is out of play, as one that cannot be read is.
const UNREADABLE: &str = "---\n# This file could not be read.\n";

/// What the text below a file's front matter is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Body {
    /// The designer's notes, which no player sees.
    Notes,
    Area,
    Quality,
    Storylet,
}

/// Writes a file again. `new_name` gives a picture's published name, and `code` is the source of all the components.
pub(super) fn write(
    reader: Reader,
    entity: &Entity,
    body: Body,
    new_name: &dyn Fn(&str) -> String,
    code: &str,
) -> String {
    if entity.is_broken {
        return UNREADABLE.to_owned();
    }
    let mut text = format!("---\n{}---\n", tree::to_front_matter(&entity.front, new_name));
    let lines = entity.body();
    let (opening, sections) = markdown::sections(&lines);
    let kept: Vec<&Section> = match body {
        Body::Notes => return text,
        Body::Area => sections.iter().collect(),
        Body::Quality => sections.iter().filter(|section| world::milestone_level(section).is_some()).collect(),
        Body::Storylet => {
            let branches = branch::group(reader, &sections).into_iter();
            branches.flat_map(|branch| [Some(branch.heading)].into_iter().chain(branch.outcomes).flatten()).collect()
        }
    };
    write_chunks(&mut text, &opening, (body == Body::Storylet).then_some(code));
    for section in kept {
        // An area's text goes on past a heading, which is itself never shown.
        if body != Body::Area {
            text += &format!("{} {}\n", "#".repeat(section.depth), section.title);
        }
        write_chunks(&mut text, &section.chunks, None);
    }
    text
}

/// Appends chunks to `text`. `code` is `None` where elements are not allowed, and `ui` blocks are then dropped.
fn write_chunks(text: &mut String, chunks: &[Chunk], code: Option<&str>) {
    for chunk in chunks {
        match *chunk {
            Chunk::Text(line) => *text += &markdown::join(&[line]),
            Chunk::Fenced { info: "ui", .. } if code.is_none() => {}
            Chunk::Fenced { opener, info, lines, .. } => {
                let mut inside = markdown::join(lines);
                if let Some(code) = code.filter(|_| info == "ui") {
                    inside = Node::parse(&inside, 1).map(|block| tree::to_yaml(&block, code)).unwrap_or_default();
                }
                let marker = markdown::fence(opener.text).map_or("```", |(marker, _)| marker);
                *text += &format!("{marker}{info}\n{inside}{marker}\n");
            }
        }
    }
}

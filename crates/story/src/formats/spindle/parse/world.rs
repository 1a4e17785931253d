//! Reads categories, qualities and areas.

use super::files::Entity;
use super::markdown::{self, Section};
use super::prose;
use super::reader::Reader;
use crate::formats::spindle::formula::Requirement;
use crate::formats::spindle::game::{Area, Category};
use crate::formats::spindle::notes::{DOUBTFUL_VALUE, INVALID_HEADING};
use crate::formats::spindle::quality::{Display, Milestone, Progression, Quality};
use crate::formats::spindle::settings::Rules;
use crate::text::title_case;

pub(super) fn category(reader: Reader, entity: &Entity) -> Category {
    let fields = reader.fields(Some(&entity.front), &["name", "sort_order", "visible"]);
    fields.integer("sort_order");
    let name = fields.name("name").unwrap_or_else(|| title_case(&entity.id));
    Category { name, visible: fields.flag("visible").unwrap_or(!entity.is_broken) }
}

pub(super) fn quality(reader: Reader, entity: &Entity, rules: &Rules) -> Quality {
    let keys = [
        "name",
        "category",
        "display",
        "progression",
        "max",
        "initial",
        "image",
        "visible",
        "sort_order",
        "gain_text",
        "loss_text",
    ];
    let fields = reader.fields(Some(&entity.front), &keys);
    fields.integer("sort_order");
    let displays =
        [("level", Display::Level), ("count", Display::Count), ("label", Display::Label), ("bar", Display::Bar)];
    let pyramid = Progression::Pyramid { dearest_step: rules.pyramid_level_cap.unwrap_or(i32::MAX) };
    let lines = entity.body();
    let (description, sections) = markdown::sections(&lines);
    let mut milestones: Vec<_> = sections.iter().filter_map(|section| milestone(reader, section)).collect();
    milestones.sort_by_key(|milestone| milestone.level);
    let quality = Quality {
        id: entity.id.clone(),
        name: fields.name("name").unwrap_or_else(|| title_case(&entity.id)),
        category: fields.reference("category", "category", &reader.names.categories),
        display: fields.keyword("display", &displays).unwrap_or(Display::Level),
        progression: fields
            .keyword("progression", &[("linear", Progression::Linear), ("pyramid", pyramid)])
            .unwrap_or(Progression::Linear),
        max: fields.natural("max"),
        initial: fields.natural("initial").unwrap_or(0),
        image: fields.image(),
        visible: fields.flag("visible").unwrap_or(!entity.is_broken),
        description: prose::read(reader, &description),
        gain_text: prose::field(reader, fields, "gain_text"),
        loss_text: prose::field(reader, fields, "loss_text"),
        milestones,
    };
    if let Some(initial) = fields.get("initial").filter(|_| quality.initial > quality.ceiling()) {
        reader.note(DOUBTFUL_VALUE, initial.place, "\"initial\" is above \"max\"".into(), "Lower it, or raise max.");
    }
    if let Some(display) = fields.get("display").filter(|_| quality.display == Display::Bar && quality.max.is_none()) {
        reader.note(DOUBTFUL_VALUE, display.place, "a bar has nothing to fill without a max".into(), "Add max.");
    }
    quality
}

/// The level that a heading in a quality's file stands for.
pub(super) fn milestone_level(section: &Section) -> Option<i32> {
    markdown::split_title(section.title).0.parse().ok().filter(|level| *level >= 0 && section.depth == 2)
}

fn milestone(reader: Reader, section: &Section) -> Option<Milestone> {
    let (_, label) = markdown::split_title(section.title);
    let Some(level) = milestone_level(section) else {
        let cause = format!("the heading \"{}\" is not a level, so its text is left out", section.title);
        reader.note(INVALID_HEADING, section.place, cause, "Write it like ## 2: Thick fog.");
        return None;
    };
    Some(Milestone { level, label, text: prose::read(reader, &section.chunks) })
}

pub(super) fn area(reader: Reader, entity: &Entity) -> Area {
    let fields = reader.fields(Some(&entity.front), &["name", "image", "sort_order", "on_map", "requires"]);
    fields.integer("sort_order");
    let lines = entity.body();
    let (mut description, sections) = markdown::sections(&lines);
    for section in sections {
        let cause = format!("an area's description has no headings, so \"{}\" is left out", section.title);
        reader.note(INVALID_HEADING, section.place, cause, "Use *emphasis* in its place.");
        description.extend(section.chunks);
    }
    Area {
        id: entity.id.clone(),
        file: entity.file.clone(),
        name: fields.name("name").unwrap_or_else(|| title_case(&entity.id)),
        image: fields.image(),
        on_map: fields.flag("on_map").unwrap_or(true),
        requires: if entity.is_broken { vec![Requirement::Broken] } else { fields.requirements() },
        description: prose::read(reader, &description),
    }
}

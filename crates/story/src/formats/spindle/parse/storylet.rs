//! Reads a storylet: its rules from the front matter, and its words from the body.

use super::files::Entity;
use super::markdown;
use super::reader::{Fields, Reader};
use super::settings::FREQUENCIES;
use super::{branch, prose};
use crate::formats::spindle::formula::Requirement;
use crate::formats::spindle::settings::Rules;
use crate::formats::spindle::storylet::{Kind, Storylet};

const KEYS: [&str; 13] = [
    "title",
    "teaser",
    "image",
    "area",
    "requires",
    "show_locked",
    "sort_order",
    "autofire",
    "can_go_back",
    "frequency",
    "card",
    "kind",
    "branches",
];

pub(super) fn read(reader: Reader, entity: &Entity, rules: &Rules) -> Storylet {
    let fields = reader.fields(Some(&entity.front), &KEYS);
    fields.integer("sort_order");
    let lines = entity.body();
    let (opening, sections) = markdown::sections(&lines);
    let (text, elements) = prose::read_with_elements(reader, &opening);
    let kind = kind(fields, rules);
    let area = fields.reference("area", "area", &reader.names.areas);
    let is_lost = entity.is_broken || (area.is_none() && fields.get("area").is_some());
    let mut requires = fields.requirements();
    requires.extend(is_lost.then_some(Requirement::Broken));
    Storylet {
        id: entity.id.clone(),
        file: entity.file.clone(),
        title: fields.name("title").unwrap_or_else(|| entity.id.clone()),
        teaser: prose::field(reader, fields, "teaser").unwrap_or_default(),
        image: fields.image(),
        area,
        kind,
        requires,
        show_locked: fields.flag("show_locked").unwrap_or(false) && !is_lost,
        can_go_back: fields.flag("can_go_back").unwrap_or(kind != Kind::Autofire),
        text,
        elements,
        branches: branch::read_all(reader, &sections, reader.map(fields.get("branches"))),
    }
}

fn kind(fields: Fields, rules: &Rules) -> Kind {
    let standard = rules.weights[2];
    let weights: Vec<_> = FREQUENCIES.into_iter().zip(rules.weights).collect();
    let weight = fields.keyword("frequency", &weights);
    let card = Kind::Card { weight: weight.unwrap_or(standard) };
    let named = fields.keyword("kind", &[("storylet", Kind::Listed), ("card", card), ("autofire", Kind::Autofire)]);
    match (fields.flag("autofire"), fields.flag("card"), named) {
        (Some(true), ..) | (.., Some(Kind::Autofire)) => Kind::Autofire,
        (_, Some(true), _) => card,
        _ if fields.get("frequency").is_some() => card,
        _ => named.unwrap_or(Kind::Listed),
    }
}

//! Reads `config.toml` and `rules.md`.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::reader::{Fields, Reader};
use super::saved_as::unfenced;
use super::yaml::{Node, Pair, Value};
use super::{markdown, slips};
use crate::formats::spindle::formula::Odds;
use crate::formats::spindle::game::AreaId;
use crate::formats::spindle::notes::{Notes, UNKNOWN_RULE};
use crate::formats::spindle::settings::{Rules, Term, Terms};
use crate::text::{printable, with_plain_spaces};
use crate::{Fault, Place};

pub(super) const FREQUENCIES: [&str; 5] = ["rare", "infrequent", "standard", "frequent", "abundant"];
pub(super) const CONFIG_KEYS: [&str; 7] = ["id", "title", "tagline", "language", "theme", "stylesheets", "terms"];
/// A real config is a few hundred bytes. The limit is low because finding each value's line costs a pass over the file.
const LARGEST_CONFIG_KIB: usize = 64;

const TERM_KEYS: &str = "actions qualities storylets hand draw discard travel choose go_back continue success failure \
    rare_success start_over name_prompt name_button who_is_playing new_player switch_player";
const RULE_KEYS: &str = "start_area hand_size show_chances ask_name budget broad_base_chance broad_min_chance \
    narrow_base_chance narrow_step narrow_min_chance pyramid_level_cap weight_rare weight_infrequent weight_standard \
    weight_frequent weight_abundant";

/// Parses TOML into the same tree as YAML. An error refuses the game, which must not play under a wrong `id`.
pub(super) fn config(file: &str, text: &str, notes: &Notes) -> Result<Node, Fault> {
    if text.len() > LARGEST_CONFIG_KIB << 10 {
        return Err(Fault::in_file(file, format!("it is larger than {LARGEST_CONFIG_KIB} KiB, which is the limit")));
    }
    let text = with_plain_spaces(text);
    let lines = markdown::lines(&text, 1);
    let lines = unfenced(&lines);
    let error_line = |text: &str| Some(Place::of(text, DeTable::parse(text).err()?.span()?.start).line - 1);
    let mended = slips::toml(file, lines, notes, error_line);
    // Blank lines stand in for those above a fence, so that every place stays true.
    let text = &("\n".repeat(lines.first().map_or(0, |line| line.number - 1)) + &mended);
    let table = DeTable::parse(text).map_err(|error| {
        let place = error.span().map_or(Place::START, |span| Place::of(text, span.start));
        Fault::at(file, place, format!("it cannot be read as TOML: {}", error.message()))
    })?;
    Ok(Node { value: map(text, table.get_ref()), place: Place::START })
}

fn map(text: &str, table: &DeTable) -> Value {
    let entries = table.iter().map(|(key, value)| Pair {
        key: printable(key.get_ref()),
        place: Place::of(text, key.span().start),
        node: node(text, value),
    });
    Value::Map(entries.collect())
}

fn node(text: &str, spanned: &Spanned<DeValue>) -> Node {
    let value = match spanned.get_ref() {
        DeValue::Table(table) => map(text, table),
        DeValue::Array(values) => Value::List(values.iter().map(|value| node(text, value)).collect()),
        DeValue::String(string) => Value::Scalar { text: printable(string), is_quoted: true },
        _ => Value::Scalar { text: text.get(spanned.span()).unwrap_or_default().to_owned(), is_quoted: false },
    };
    Node { value, place: Place::of(text, spanned.span().start) }
}

pub(super) fn term_fields<'a>(reader: Reader<'a>, config: Fields<'a>) -> Fields<'a> {
    reader.fields(config.get("terms"), &TERM_KEYS.split(' ').collect::<Vec<_>>())
}

pub(super) fn terms(fields: Fields) -> Terms {
    let term = |key, id, english| fields.name(key).map_or(Term::Usual { id, english }, Term::Own);
    Terms {
        qualities: term("qualities", "story-qualities", "Qualities"),
        storylets: fields.name("storylets").filter(|word| word != "Here"),
        hand: term("hand", "story-hand", "Opportunities"),
        draw: term("draw", "story-draw", "Draw a card"),
        discard: term("discard", "story-discard", "Discard"),
        travel: term("travel", "story-travel", "Travel"),
        choose: term("choose", "story-roll", "Roll"),
        go_back: term("go_back", "story-perhaps-not", "Perhaps not"),
        onwards: term("continue", "story-onwards", "Onwards"),
        success: term("success", "throw-success", "Success"),
        failure: term("failure", "throw-failure", "Failure"),
        rare_success: term("rare_success", "story-rare-success", "A rare success!"),
    }
}

pub(super) fn rules(reader: Reader, front: Option<&Node>) -> Rules {
    let fields = reader.fields_noting(UNKNOWN_RULE, front, &RULE_KEYS.split(' ').collect::<Vec<_>>());
    fields.keyword("budget", &[("unlimited", ())]);
    let number = |key: &str, default| fields.natural(key).unwrap_or(default);
    let weights = [1, 3, 6, 10, 20];
    Rules {
        start_area: fields.reference("start_area", "area", &reader.names.areas).unwrap_or(AreaId(0)),
        hand_size: number("hand_size", 3) as usize,
        show_chances: fields.flag("show_chances").unwrap_or(true),
        ask_name: fields.flag("ask_name").unwrap_or(true),
        odds: Odds {
            broad_base: number("broad_base_chance", 60),
            broad_min: number("broad_min_chance", 1),
            narrow_base: number("narrow_base_chance", 60),
            narrow_step: number("narrow_step", 10),
            narrow_min: number("narrow_min_chance", 10),
        },
        pyramid_level_cap: fields.natural("pyramid_level_cap").filter(|cap| *cap > 0),
        weights: std::array::from_fn(|at| number(&format!("weight_{}", FREQUENCIES[at]), weights[at]) as u32),
    }
}

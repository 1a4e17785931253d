//! The keys that a game may have, read from the JSON Schema that editors use, so that the two cannot disagree.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::json::Node;

pub(super) static GAME: LazyLock<Schema> = LazyLock::new(|| {
    serde_json::from_str(include_str!("starter/game.schema.json")).expect("the bundled schema is sound")
});

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Schema {
    pub properties: BTreeMap<String, Schema>,
    pub definitions: BTreeMap<String, Schema>,
    pub items: Option<Box<Schema>>,
    additional_properties: Option<Others>,
    #[serde(rename = "type")]
    kind: Option<Kind>,
    required: Vec<String>,
    any_of: Vec<Schema>,
    #[serde(rename = "$ref")]
    reference: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Others {
    Allowed(bool),
    Each(Box<Schema>),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Kind {
    One(String),
    Several(serde::de::IgnoredAny),
}

impl Schema {
    /// The schema's JSON type, or else the name of the definition that it refers to.
    pub fn kind(&self) -> Option<&str> {
        match &self.kind {
            Some(Kind::One(kind)) => Some(kind),
            _ => self.reference.as_deref()?.strip_prefix("#/definitions/"),
        }
    }

    /// Returns the variant of this schema that matches a list or an object.
    pub fn fitting(&self, node: Node) -> Option<&Self> {
        if let Some(reference) = &self.reference {
            return reference
                .strip_prefix("#/definitions/")
                .map_or(Some(&*GAME), |name| GAME.definitions.get(name))?
                .fitting(node);
        }
        let has_keys = self.additional_properties.is_some()
            && self.required.iter().all(|key| node.get(key).is_some_and(Node::is_string));
        match &self.items {
            Some(_) if node.is_list() => Some(self),
            // One value may stand where a list belongs.
            Some(element) if element.reference.as_deref() == Some("#/definitions/choice") => element.fitting(node),
            _ if node.is_object() && has_keys => Some(self),
            _ => self.any_of.iter().find_map(|form| form.fitting(node)),
        }
    }

    pub fn field(&self, key: &str) -> Option<&Self> {
        self.properties.get(key).or(match &self.additional_properties {
            Some(Others::Each(schema)) => Some(schema),
            _ => None,
        })
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.additional_properties, Some(Others::Allowed(false)))
    }
}

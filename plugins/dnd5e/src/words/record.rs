//! Goes through the texts of any record's JSON, without building the record. So a field that is added is searched too.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use tablehost_sdk::Result;

/// The fields that name a record.
pub const NAME_FIELDS: [&str; 2] = ["name", "title"];

/// Calls `take` with each text, however deep, and the field of the record that it lies in.
pub fn each_text(json: &str, take: &mut dyn FnMut(&str, &str)) -> Result<()> {
    let walk = Walk { field: None, are_keys_names: false, take };
    Ok(walk.deserialize(&mut serde_json::Deserializer::from_str(json))?)
}

/// What nobody wrote. A short word would match an id by chance.
fn is_unsearched(key: &str) -> bool {
    matches!(key, "id" | "created_at" | "updated_at" | "timestamp" | "handed_over_at" | "picture")
}

/// The keys of the content tree that say what an entry does or has, and so count as its words.
fn is_telling(key: &str) -> bool {
    let is_done = matches!(key, "damage" | "heal" | "revive" | "summon" | "teleport" | "advantage" | "disadvantage");
    let is_speed = matches!(key, "fly" | "swim" | "climb" | "burrow");
    let is_sense = matches!(key, "darkvision" | "blindsight" | "tremorsense" | "truesight");
    let is_mark = matches!(key, "immune" | "vulnerable" | "ritual" | "concentration" | "attunement" | "legendary");
    is_done || is_speed || is_sense || is_mark
}

struct Walk<'w> {
    /// None at the top of the record.
    field: Option<&'w str>,
    /// Those whom an NPC is related to are keys.
    are_keys_names: bool,
    take: &'w mut dyn FnMut(&str, &str),
}

/// Unlike a bare `Cow`, it is borrowed from the JSON where it can be.
#[derive(Deserialize)]
struct Key<'json>(#[serde(borrow)] Cow<'json, str>);

impl<'json> DeserializeSeed<'json> for Walk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'json>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'json> Visitor<'json> for Walk<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any JSON")
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        (self.take)(self.field.unwrap_or_default(), text);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'json>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(Walk { field: self.field, are_keys_names: false, take: self.take })?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'json>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(Key(key)) = fields.next_key()? {
            let field = self.field.unwrap_or(&key);
            if self.are_keys_names || is_telling(&key) {
                (self.take)(field, &key);
            } else if is_unsearched(&key) {
                fields.next_value::<IgnoredAny>()?;
                continue;
            }
            let are_keys_names = key == "relationships";
            fields.next_value_seed(Walk { field: Some(field), are_keys_names, take: self.take })?;
        }
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }
}

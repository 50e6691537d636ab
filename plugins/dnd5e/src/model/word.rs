//! Keywords as the arguments of tools.

use std::borrow::Cow;

use dnd5e_rules::serial::{Keyword, read_keyword};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer};

/// A keyword of the engine, which knows nothing of schemas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word<T: Keyword>(pub T);

impl<'de, T: Keyword> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_keyword(deserializer, T::WORDS).map(|index| Self(T::ALL[index]))
    }
}

impl<T: Keyword> JsonSchema for Word<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::WORDS.join("_").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        keyword_schema(T::WORDS)
    }
}

pub fn keyword_schema(words: &[&str]) -> Schema {
    schemars::json_schema!({"type": "string", "enum": words})
}

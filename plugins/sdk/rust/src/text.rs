//! Short texts as argument types, so that a tool never sees an untrimmed or endless one. A `String` is for prose.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};

/// Names are echoed in lists and refusals. The longest that people use are under 100 characters.
const MAX_NAME_CHARS: usize = 200;
/// Room for a long sentence: an objective, a feature, a list of coins.
const MAX_LINE_CHARS: usize = 2_000;

macro_rules! short_text {
    ($(#[$doc:meta])* $kind:ident, $limit:expr, blank: $blank:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        pub struct $kind(String);

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                trimmed(&String::deserialize(deserializer)?, $limit, $blank).map(Self).map_err(de::Error::custom)
            }
        }

        impl JsonSchema for $kind {
            fn schema_name() -> Cow<'static, str> {
                stringify!($kind).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({"type": "string", "maxLength": $limit})
            }
        }

        impl Deref for $kind {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl AsRef<str> for $kind {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(&self.0)
            }
        }

        impl From<$kind> for String {
            fn from(text: $kind) -> Self {
                text.0
            }
        }
    };
}

short_text! {
    /// What something is called: trimmed, never blank, at most 200 characters.
    Name, MAX_NAME_CHARS, blank: false
}

short_text! {
    /// A short text, trimmed, of at most 2,000 characters. It may be empty: that clears a field, or is no filter.
    Line, MAX_LINE_CHARS, blank: true
}

impl Line {
    /// The text, unless it is empty.
    pub fn non_empty(self) -> Option<String> {
        Some(self.0).filter(|text| !text.is_empty())
    }
}

fn trimmed(text: &str, limit: usize, may_be_blank: bool) -> Result<String, String> {
    let text = text.trim();
    if text.chars().count() > limit {
        Err(format!("it is over {limit} characters; shorten it"))
    } else if !may_be_blank && crate::names::fold(text).is_empty() {
        Err("it must not be blank".to_owned())
    } else {
        Ok(text.to_owned())
    }
}

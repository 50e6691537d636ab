//! Short texts as argument types, so that a tool never sees an untrimmed or endless one. A `String` is for prose.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::names;

/// Names are echoed in lists and refusals. The longest that people use are under 100 characters.
const MAX_NAME_CHARS: usize = 200;
/// Room for a long sentence: an objective, a feature, a list of coins.
const MAX_LINE_CHARS: usize = 2_000;

macro_rules! short_text {
    ($(#[$doc:meta])* $kind:ident, $limit:expr, blank: $blank:expr, allows: $allowed:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize)]
        pub struct $kind(String);

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                trimmed(&String::deserialize(deserializer)?, $limit, $blank, $allowed).map(Self).map_err(de::Error::custom)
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
    /// What something is called: trimmed, never blank, at most 200 characters, and without control characters.
    Name, MAX_NAME_CHARS, blank: false, allows: ""
}

short_text! {
    /// A [`Line`] that names someone or something, such as a quest's giver, and so has no line breaks or tabs either.
    NameOrEmpty, MAX_LINE_CHARS, blank: true, allows: ""
}

short_text! {
    /// A short text, trimmed, of at most 2,000 characters. It may be empty: that clears a field, or is no filter. Its
    /// only control characters are line breaks and tabs.
    Line, MAX_LINE_CHARS, blank: true, allows: "\t\n\r"
}

impl Line {
    /// The text, unless it is empty.
    pub fn non_empty(self) -> Option<String> {
        Some(self.0).filter(|text| !text.is_empty())
    }
}

impl NameOrEmpty {
    /// The name, unless it is empty.
    pub fn non_empty(self) -> Option<String> {
        Line(self.0).non_empty()
    }
}

fn trimmed(text: &str, limit: usize, may_be_blank: bool, allowed_controls: &str) -> Result<String, String> {
    let text = text.trim();
    let is_refused = |letter: &char| names::is_control(*letter) && !allowed_controls.contains(*letter);
    if text.chars().count() > limit {
        Err(format!("it is over {limit} characters; shorten it"))
    } else if let Some(control) = text.chars().find(is_refused) {
        let cure = if control.is_whitespace() { "write a space instead" } else { "leave it out" };
        Err(format!("it holds the control character U+{:04X}; {cure}", u32::from(control)))
    } else if !may_be_blank && names::same(text, "") {
        Err("it must not be blank".to_owned())
    } else {
        Ok(text.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read<T: de::DeserializeOwned>(text: &str) -> Result<T, String> {
        serde_json::from_value(text.into()).map_err(|error| error.to_string())
    }

    #[test]
    fn a_name_holds_no_control_character() {
        for control in "\0\t\n\r\u{1b}\u{7f}\u{85}\u{9b}\u{2028}\u{202a}\u{202e}\u{2066}\u{2069}".chars() {
            let (text, code) = (format!("Mi{control}ra"), format!("U+{:04X}", u32::from(control)));
            assert!(read::<Name>(&text).unwrap_err().contains(&code), "{code}");
            assert!(read::<NameOrEmpty>(&text).unwrap_err().contains(&code), "{code}");
            assert_eq!(read::<Line>(&text).is_ok(), "\t\n\r".contains(control), "{code}");
        }
    }

    #[test]
    fn a_name_keeps_its_joiners_and_marks_of_direction() {
        for name in ["علی\u{200c}رضا", "ශ්\u{200d}රී", "🧙\u{200d}♀\u{fe0f}", "דוד\u{200f} 2"] {
            assert_eq!(&*read::<Name>(&format!(" {name}\n")).unwrap(), name);
        }
        assert_eq!(read::<Name>("\u{200f}").unwrap_err(), "it must not be blank");
    }
}

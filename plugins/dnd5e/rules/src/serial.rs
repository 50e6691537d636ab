//! How the crate's types are written: keywords as words, small languages as text, and nothing for what is unset.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// An enum whose variants are each one word. [`keywords!`](crate::keywords) declares one.
pub trait Keyword: Copy + 'static {
    const ALL: &[Self];
    const WORDS: &[&str];

    fn word(self) -> &'static str;

    /// Whatever its case.
    fn from_word(word: &str) -> Option<Self> {
        Self::WORDS.iter().position(|known| known.eq_ignore_ascii_case(word)).map(|index| Self::ALL[index])
    }
}

/// Declares an enum of keywords. The first is the default.
#[macro_export]
macro_rules! keywords {
    (
        $(#[$doc:meta])*
        $name:ident { $(#[$first_doc:meta])* $first:ident = $first_word:literal
            $(, $(#[$variant_doc:meta])* $variant:ident = $word:literal)* $(,)? }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name {
            $(#[$first_doc])*
            #[default]
            $first,
            $($(#[$variant_doc])* $variant,)*
        }

        impl $crate::serial::Keyword for $name {
            const ALL: &[Self] = &[Self::$first, $(Self::$variant,)*];
            const WORDS: &[&str] = &[$first_word, $($word,)*];

            fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str($crate::serial::Keyword::word(*self))
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::serial::Keyword::word(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                use $crate::serial::Keyword;
                $crate::serial::read_keyword(deserializer, Self::WORDS).map(|index| Self::ALL[index])
            }
        }
    };
}

#[doc(hidden)]
pub fn read_keyword<'de, D: Deserializer<'de>>(deserializer: D, words: &'static [&str]) -> Result<usize, D::Error> {
    let word = String::deserialize(deserializer)?;
    let index = words.iter().position(|known| known.eq_ignore_ascii_case(word.trim()));
    index.ok_or_else(|| de::Error::unknown_variant(&word, words))
}

/// What a formula, a duration or the like is read from. A number counts as its digits.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Text(pub String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextVisitor)
    }
}

struct TextVisitor;

impl Visitor<'_> for TextVisitor {
    type Value = Text;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a text or a whole number")
    }

    fn visit_str<E>(self, text: &str) -> Result<Text, E> {
        Ok(Text(text.to_owned()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Text, E> {
        Ok(Text(number.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Text, E> {
        Ok(Text(number.to_string()))
    }
}

/// Makes a type that has `parse` and `Display` travel as that text. `$example` completes the refusal.
macro_rules! as_text {
    ($name:ident, $example:literal) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let $crate::serial::Text(text) = serde::Deserialize::deserialize(deserializer)?;
                Self::parse(&text)
                    .ok_or_else(|| serde::de::Error::custom(format!("\"{text:.80}\" is not {}", $example)))
            }
        }
    };
}
pub(crate) use as_text;

/// A value that says nothing is not written.
pub trait Blank {
    fn is_blank(&self) -> bool;
}

impl<T> Blank for Option<T> {
    fn is_blank(&self) -> bool {
        self.is_none()
    }
}

impl<T> Blank for Vec<T> {
    fn is_blank(&self) -> bool {
        self.is_empty()
    }
}

impl<K, V> Blank for BTreeMap<K, V> {
    fn is_blank(&self) -> bool {
        self.is_empty()
    }
}

impl Blank for String {
    fn is_blank(&self) -> bool {
        self.is_empty()
    }
}

impl Blank for bool {
    fn is_blank(&self) -> bool {
        !self
    }
}

impl Blank for i64 {
    fn is_blank(&self) -> bool {
        *self == 0
    }
}

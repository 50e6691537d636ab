//! How the save's records and keywords are declared.
//!
//! serde's derive would do most of this, but it neither takes `null` for a missing key nor checks ranges.

use std::fmt;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Keys that this version does not know. They are kept, and exported again.
pub type Unknown = Pairs<serde_json::Value>;

/// Declares a JSON object: `field: Type = default => range,` with the default and the range optional. A field with
/// no range may name the function that reads it: `field: Type as reader,`.
///
/// A key that is missing or null takes its default. A number outside its range is refused on reading and on writing, so
/// what is stored can always be read, here and by dndkit. Fields under `ours` are not dndkit's, and are written only
/// when set. After `terse`, a field at its default is left out too, and `in_full` gives the form that dndkit needs.
macro_rules! record {
    (
        $(#[$doc:meta])*
        $name:ident $(: $terse:ident)? { $(
            $(#[$field_doc:meta])* $field:ident: $kind:ty $(as $reader:ident)? $(= $default:expr)? $(=> $range:expr)?,
        )* }
        $(ours { $($(#[$our_doc:meta])* $our:ident: $our_kind:ty $(=> $our_range:expr)?,)* })?
    ) => {
        $(#[$doc])*
        #[derive(Clone, PartialEq)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $kind,)*
            $($($(#[$our_doc])* pub $our: $our_kind,)*)?
            pub unknown: $crate::model::Unknown,
        }

        impl Default for $name {
            #[inline(never)]
            fn default() -> Self {
                Self {
                    $($field: record!(@default $($default)?),)*
                    $($($our: Default::default(),)*)?
                    unknown: Default::default(),
                }
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.write(serializer, record!(@defaults $($terse)?))
            }
        }

        $(record!(@in_full $name $terse);)?

        impl $name {
            #[inline(always)]
            fn write<S: serde::Serializer>(&self, serializer: S, unsaid: Option<Self>) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeMap;
                let mut map = serializer.serialize_map(None)?;
                $(
                    $($crate::model::record::check::<S>(stringify!($field), self.$field.into(), $range)?;)?
                    if unsaid.as_ref().is_none_or(|unsaid| unsaid.$field != self.$field) {
                        map.serialize_entry(stringify!($field), &self.$field)?;
                    }
                )*
                $($(if self.$our != <$our_kind>::default() {
                    $($crate::model::record::check::<S>(stringify!($our), self.$our.into(), $our_range)?;)?
                    map.serialize_entry(stringify!($our), &self.$our)?;
                })*)?
                self.unknown.iter().try_for_each(|(key, value)| map.serialize_entry(key, value))?;
                map.end()
            }
        }

        impl $crate::model::record::Fields for $name {
            fn read<'de, A: serde::de::MapAccess<'de>>(&mut self, key: &str, map: &mut A) -> Result<(), A::Error> {
                match key {
                    $(stringify!($field) => record!(@read map, self.$field $(, $range)? $(; $reader)?),)*
                    $($(stringify!($our) => record!(@read map, self.$our $(, $our_range)?),)*)?
                    _ => $crate::model::record::read_unknown(map, key, &mut self.unknown),
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::model::record::read_record(deserializer)
            }
        }
    };
    (@defaults) => { None };
    (@defaults terse) => { Some(Self::default()) };
    (@in_full $name:ident terse) => {
        impl $name {
            pub fn in_full(&self) -> serde_json::Result<serde_json::Value> {
                self.write(serde_json::value::Serializer, None)
            }
        }
    };
    (@default) => { Default::default() };
    (@default $default:expr) => { $default.into() };
    (@read $map:ident, $place:expr) => { $crate::model::record::read_field($map, &mut $place) };
    (@read $map:ident, $place:expr; $reader:ident) => { $crate::model::record::$reader($map, &mut $place) };
    (@read $map:ident, $place:expr, $range:expr) => { $crate::model::record::read_number($map, &mut $place, $range) };
}

/// Declares an enum of lower-case keywords, for the save and for tools' arguments. The first is the default.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $first:ident = $first_word:literal $(, $variant:ident = $word:literal)* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name {
            #[default]
            $first,
            $($variant,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[Self::$first, $(Self::$variant,)*];
            pub const WORDS: &[&str] = &[$first_word, $($word,)*];

            pub fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }

            pub fn from_word(word: &str) -> Option<Self> {
                Self::WORDS.iter().position(|known| known.eq_ignore_ascii_case(word)).map(|index| Self::ALL[index])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(self.word())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.word())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let word = <String as serde::Deserialize>::deserialize(deserializer)?;
                Self::from_word(word.trim()).ok_or_else(|| serde::de::Error::unknown_variant(&word, Self::WORDS))
            }
        }

        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                $crate::model::keyword_schema(Self::WORDS)
            }
        }
    };
}

/// Makes a record an entity of the store: its type, what one is called, and the field that holds its name.
macro_rules! entity {
    ($name:ident, $kind:literal, $title:ident $(, stamps $stamp:ident)?) => {
        impl tablehost_sdk::store::Entity for $name {
            const KIND: &'static str = $kind;

            fn id(&self) -> &str {
                &self.id
            }

            fn name(&self) -> &str {
                &self.$title
            }

            $(fn stamp(&mut self) -> bool {
                self.$stamp = $crate::model::now();
                true
            })?
        }
    };
}

pub fn keyword_schema(words: &[&str]) -> schemars::Schema {
    schemars::json_schema!({"type": "string", "enum": words})
}

/// Reads the value of one key into a record.
pub trait Fields: Default {
    fn read<'de, A: MapAccess<'de>>(&mut self, key: &str, map: &mut A) -> Result<(), A::Error>;
}

pub fn read_record<'de, D: Deserializer<'de>, T: Fields>(deserializer: D) -> Result<T, D::Error> {
    deserializer.deserialize_map(RecordVisitor(PhantomData))
}

struct RecordVisitor<T>(PhantomData<T>);

impl<'de, T: Fields> Visitor<'de> for RecordVisitor<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<T, A::Error> {
        let (mut record, mut key) = (T::default(), String::with_capacity(32));
        while map.next_key_seed(KeyInto(&mut key))?.is_some() {
            record.read(&key, &mut map).map_err(|error| under(&key, error))?;
        }
        Ok(record)
    }
}

/// Reads a key into a buffer that is reused: a fight has hundreds of keys, and every call in it reads them.
struct KeyInto<'a>(&'a mut String);

impl<'de> de::DeserializeSeed<'de> for KeyInto<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for KeyInto<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a key")
    }

    fn visit_str<E>(self, key: &str) -> Result<(), E> {
        key.clone_into(self.0);
        Ok(())
    }
}

#[cold]
fn under<E: de::Error>(key: &str, error: E) -> E {
    E::custom(format_args!("{key:.60}: {error}"))
}

#[inline(never)]
pub fn read_field<'de, A: MapAccess<'de>, T: Deserialize<'de>>(map: &mut A, place: &mut T) -> Result<(), A::Error> {
    if let Some(value) = map.next_value()? {
        *place = value;
    }
    Ok(())
}

/// Takes `5.0` and `"5"` too, as dndkit does.
#[inline(never)]
pub fn read_number<'de, A: MapAccess<'de>, T: From<i64>>(
    map: &mut A,
    place: &mut T,
    range: RangeInclusive<i64>,
) -> Result<(), A::Error> {
    let value: serde_json::Value = map.next_value()?;
    if !value.is_null() {
        *place = whole_number(&value, &range).map_err(de::Error::custom)?.into();
    }
    Ok(())
}

/// Whole numbers by name, each as `read_number` takes it.
#[inline(never)]
pub fn read_counts<'de, A: MapAccess<'de>>(map: &mut A, place: &mut Pairs<i32>) -> Result<(), A::Error> {
    let range = i64::from(i32::MIN)..=i64::from(i32::MAX);
    let given: Unknown = map.next_value::<Option<_>>()?.unwrap_or_default();
    for (key, value) in given.0.into_iter().filter(|(_, value)| !value.is_null()) {
        let count = whole_number(&value, &range).map_err(|error| under(&key, de::Error::custom(error)))?;
        place.0.push((key, count as i32));
    }
    Ok(())
}

/// A number that need not be whole, but is not negative.
#[inline(never)]
pub fn read_measure<'de, A: MapAccess<'de>>(map: &mut A, place: &mut Option<f64>) -> Result<(), A::Error> {
    let value: serde_json::Value = map.next_value()?;
    *place = number(&value).filter(|number| (0.0..f64::INFINITY).contains(number));
    match place {
        None if !value.is_null() => {
            Err(de::Error::custom(format!("{:.40} is not a number from 0 up", value.to_string())))
        }
        _ => Ok(()),
    }
}

fn number(value: &serde_json::Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

fn whole_number(value: &serde_json::Value, range: &RangeInclusive<i64>) -> Result<i64, String> {
    let whole = number(value).filter(|number| number.fract() == 0.0).map(|number| number as i64);
    whole.filter(|number| range.contains(number)).ok_or_else(|| out_of(range, value))
}

#[inline(never)]
pub fn read_unknown<'de, A: MapAccess<'de>>(map: &mut A, key: &str, unknown: &mut Unknown) -> Result<(), A::Error> {
    unknown.0.push((key.to_owned(), map.next_value()?));
    Ok(())
}

#[inline(never)]
pub fn check<S: Serializer>(key: &str, number: Option<i64>, range: RangeInclusive<i64>) -> Result<(), S::Error> {
    match number.filter(|number| !range.contains(number)) {
        Some(number) => Err(serde::ser::Error::custom(format_args!("{key}: {}", out_of(&range, &number)))),
        None => Ok(()),
    }
}

fn out_of(range: &RangeInclusive<i64>, value: &dyn fmt::Display) -> String {
    format!("{:.40} is not a whole number from {} to {}", value.to_string(), range.start(), range.end())
}

/// A small JSON object that keeps its order.
#[derive(Clone, PartialEq)]
pub struct Pairs<V>(pub Vec<(String, V)>);

impl<V> Default for Pairs<V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<V> Pairs<V> {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &V)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }

    pub fn get(&self, key: &str) -> Option<&V> {
        self.iter().find(|(known, _)| *known == key).map(|(_, value)| value)
    }

    pub fn set(&mut self, key: &str, value: V) {
        match self.0.iter_mut().find(|(known, _)| known == key) {
            Some(pair) => pair.1 = value,
            None => self.0.push((key.to_owned(), value)),
        }
    }

    pub fn remove(&mut self, key: &str) -> Option<V> {
        let position = self.0.iter().position(|(known, _)| known == key)?;
        Some(self.0.remove(position).1)
    }
}

impl<V: Serialize> Serialize for Pairs<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for Pairs<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(PairsVisitor(PhantomData))
    }
}

struct PairsVisitor<V>(PhantomData<V>);

impl<'de, V: Deserialize<'de>> Visitor<'de> for PairsVisitor<V> {
    type Value = Pairs<V>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Pairs<V>, A::Error> {
        let mut pairs = Vec::new();
        while let Some(key) = map.next_key::<String>()? {
            let value = map.next_value().map_err(|error| under(&key, error))?;
            pairs.push((key, value));
        }
        Ok(Pairs(pairs))
    }
}

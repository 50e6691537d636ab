//! Homebrew that a call gives as the content tree.

use std::borrow::Cow;

use dnd5e_rules::amount::{Amount, MAX_DICE, MAX_SIDES};
use dnd5e_rules::content::{Class, Feature, Item, Package};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tablehost_sdk::{Result, ensure, refuse};

use crate::model::{OptionKind, Unknown};

/// Room for a copy of the largest stat block that can be imported, with its text.
pub const MAX_TREE_BYTES: usize = 256_000;
/// Deeper than anything built in, and shallow enough for a save that holds it to be imported.
const MAX_DEPTH: usize = 40;
/// Sums and products of a few cannot overflow.
const MAX_NUMBER: u64 = 1_000_000;
/// The keys whose texts are only read by people.
const WORDS: [&str; 7] = ["name", "about", "left", "text", "note", "languages", "hit_dice"];

/// As a tool's argument it is any JSON object, so that the tool's schema stays flat.
impl JsonSchema for Unknown {
    fn schema_name() -> Cow<'static, str> {
        "Tree".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "object"})
    }
}

/// A refusal names the place of the fault, as `tree.actions[0].steps`.
pub fn check_tree<T: DeserializeOwned>(argument: &str, tree: &Unknown) -> Result<T> {
    let json = checked_json(argument, tree)?;
    serde_json::from_str(&json).or_else(|error| {
        let message = error.to_string();
        let fault = message.rsplit_once(" at line ").map_or(&*message, |(fault, _)| fault);
        refuse!("{argument}{:.200}: {fault:.1000}.", place_at(&json, error.column()))
    })
}

/// Refuses a tree that is not an entry of this kind.
pub fn check_option(kind: OptionKind, tree: &Unknown) -> Result<()> {
    match kind {
        OptionKind::Feature | OptionKind::Feat => check_tree::<Feature>("tree", tree).map(drop),
        OptionKind::Subclass | OptionKind::Race | OptionKind::Background => {
            check_tree::<Package>("tree", tree).map(drop)
        }
        OptionKind::Class => check_tree::<Class>("tree", tree).map(drop),
        OptionKind::Item => check_tree::<Item>("tree", tree).map(drop),
    }
}

fn checked_json(argument: &str, tree: &Unknown) -> Result<String> {
    let json = serde_json::to_string(tree)?;
    ensure!(json.len() <= MAX_TREE_BYTES, "{argument} is {} bytes of JSON. The limit is {MAX_TREE_BYTES}.", json.len());
    for (key, value) in &tree.0 {
        check_limits(&format!("{argument}.{key}"), value, 1)?;
    }
    Ok(json)
}

fn check_limits(place: &str, value: &Value, depth: usize) -> Result<()> {
    ensure!(depth <= MAX_DEPTH, "{place:.200} is nested more than {MAX_DEPTH} deep.");
    match value {
        Value::Array(values) => {
            for (index, value) in values.iter().enumerate() {
                check_limits(&format!("{place}[{index}]"), value, depth + 1)?;
            }
        }
        Value::Object(fields) => {
            for (key, value) in fields {
                check_limits(&format!("{place}.{key}"), value, depth + 1)?;
            }
        }
        Value::String(_) if place.rsplit('.').next().is_some_and(|key| WORDS.contains(&key)) => {}
        // A formula holds its numbers in a text.
        _ => {
            let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            let mut numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty());
            let are_small = numbers.all(|digits| digits.parse::<u64>().is_ok_and(|number| number <= MAX_NUMBER));
            ensure!(are_small, "{place:.200} has a number over {MAX_NUMBER}.");
            let is_dice =
                |term: &&str| term.split_once('d').is_some_and(|(count, sides)| is_whole(count) && is_whole(sides));
            let mut dice = text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(is_dice);
            ensure!(
                dice.all(|dice| Amount::parse(dice).is_some()),
                "{place:.200} must have 1 to {MAX_DICE} dice, of 1 to {MAX_SIDES} sides."
            );
        }
    }
    Ok(())
}

fn is_whole(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}

/// The path to the value that this many bytes of compact JSON end in.
fn place_at(json: &str, bytes: usize) -> String {
    enum Level<'a> {
        Key(&'a str),
        Index(usize),
    }
    let (mut levels, mut text_start, mut is_escaped) = (Vec::new(), None, false);
    for (at, byte) in json.bytes().enumerate().take(bytes) {
        match (text_start, byte, levels.last_mut()) {
            (Some(_), ..) if is_escaped => is_escaped = false,
            (Some(_), b'\\', _) => is_escaped = true,
            (Some(start), b'"', level) => {
                if let Some(Level::Key(key @ "")) = level {
                    *key = &json[start..at];
                }
                text_start = None;
            }
            (Some(_), ..) => {}
            (None, b'"', _) => text_start = Some(at + 1),
            (None, b'{', _) => levels.push(Level::Key("")),
            (None, b'[', _) => levels.push(Level::Index(0)),
            (None, b'}' | b']', _) if at + 1 < bytes => drop(levels.pop()),
            (None, b',', Some(Level::Key(key))) if at + 1 < bytes => *key = "",
            (None, b',', Some(Level::Index(index))) if at + 1 < bytes => *index += 1,
            _ => {}
        }
    }
    let step = |level: &Level<'_>| match level {
        Level::Key("") => String::new(),
        Level::Key(key) => format!(".{key}"),
        Level::Index(index) => format!("[{index}]"),
    };
    levels.iter().map(step).collect()
}

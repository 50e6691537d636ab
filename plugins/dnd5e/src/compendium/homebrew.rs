//! Homebrew that a call gives as the content tree.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use dnd5e_rules::amount::{Amount, MAX_DICE, MAX_SIDES};
use dnd5e_rules::content::{Class, Feature, Formula, Grants, Item, MAX_SLOT_LEVEL, Package, Part};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tablehost_sdk::{Result, ensure, refuse};

use super::OptionEntry;
use crate::model::{OptionKind, Unknown};
use crate::rules::classes::MAX_LEVEL;

/// Room for a copy of the largest stat block that can be imported, with its text.
pub const MAX_TREE_BYTES: usize = 256_000;
/// Deeper than anything built in, and shallow enough for a save that holds it to be imported.
const MAX_DEPTH: usize = 40;
/// Sums and products of a few cannot overflow.
const MAX_NUMBER: u64 = 1_000_000;
/// The keys whose texts are only read by people.
const WORDS: [&str; 7] = ["name", "about", "left", "text", "note", "languages", "hit_dice"];
const HIT_DICE: [i64; 5] = [4, 6, 8, 10, 12];
const MAX_SCORE: i64 = 30;
/// Of what is added to a score, to the proficiency bonus, or by an item to attacks or armor class.
const MAX_BONUS: i64 = 10;
/// In feet.
const MAX_SPEED: i64 = 1_000;
/// Of the things that one pick chooses, or the spells that a class knows.
const MAX_CHOICES: i64 = 100;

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
        refuse!("{argument}{:.200}: {fault:.2000}.", place_at(&json, error.column()))
    })
}

/// Holds an imported entry to the limits of any tree.
pub fn check_entry(entry: &impl Serialize) -> Result<()> {
    checked_json("its entry", &serde_json::from_str(&serde_json::to_string(entry)?)?).map(drop)
}

/// Refuses a tree that is not an entry of this kind.
pub fn check_option(kind: OptionKind, tree: &Unknown) -> Result<()> {
    read_option("tree", kind, tree).map(drop)
}

/// Checks all that can be checked without looking up a name.
pub fn read_option(place: &str, kind: OptionKind, tree: &Unknown) -> Result<OptionEntry> {
    let entry = match kind {
        OptionKind::Feature | OptionKind::Feat => OptionEntry::Feature(Box::new(check_tree::<Feature>(place, tree)?)),
        OptionKind::Subclass | OptionKind::Race | OptionKind::Background => {
            OptionEntry::Package(Box::new(check_tree::<Package>(place, tree)?))
        }
        OptionKind::Class => OptionEntry::Class(Box::new(check_tree::<Class>(place, tree)?)),
        OptionKind::Item => OptionEntry::Item(Box::new(check_tree::<Item>(place, tree)?)),
    };
    // One type serves three kinds, and a sheet reads only some of its keys for each.
    let unread: &[&str] = match kind {
        OptionKind::Subclass => &["speed", "size"],
        OptionKind::Race => &["casting"],
        OptionKind::Background => &["of", "speed", "size", "casting"],
        _ => &[],
    };
    if let Some(key) = unread.iter().find(|key| tree.get(key).is_some()) {
        refuse!("{place}.{key} does nothing in a {kind}. Leave it out, or grant a feature with modifiers or casts.");
    }
    for (key, value) in tree.iter() {
        check_results(&format!("{place}.{key}"), value)?;
    }
    if let Some(casting) = entry.casting() {
        let is_whole = tree.get("casting").is_some_and(|it| it.get("ability").is_some() && it.get("slots").is_some());
        ensure!(is_whole, "{place}.casting needs ability, and slots: full, half, half from the start, third or pact.");
        for (key, count) in
            [("cantrips", &casting.cantrips), ("known", &casting.known), ("prepared", &casting.prepared)]
        {
            check_count(&format!("{place}.casting.{key}"), count.as_ref())?;
        }
    }
    match &entry {
        OptionEntry::Class(class) => {
            ensure!(HIT_DICE.contains(&class.hit_die), "{place}.hit_die must be 4, 6, 8, 10 or 12.");
            check_range(place, "subclass_at", [class.subclass_at], 0..=MAX_LEVEL)?;
            check_range(place, "improvements", class.improvements.clone(), 1..=MAX_LEVEL)?;
        }
        OptionEntry::Package(package) => check_range(place, "speed", package.speed, 0..=MAX_SPEED)?,
        OptionEntry::Item(item) => check_range(place, "bonus", [item.bonus], -MAX_BONUS..=MAX_BONUS)?,
        OptionEntry::Feature(_) => {}
    }
    entry.features().iter().try_for_each(|feature| check_feature(place, feature))?;
    entry.grants().into_iter().try_for_each(|grants| check_grants(place, grants))?;
    Ok(entry)
}

fn check_feature(place: &str, feature: &Feature) -> Result<()> {
    ensure!(
        feature.level.is_none(),
        "{place}: a feature takes no level. Grant it by level, as \"features\": {{\"3\": [...]}}, or give requires.level."
    );
    check_range(place, "short_from", feature.short_from, 1..=MAX_LEVEL)?;
    check_range(place, "recharge", feature.recharge, 1..=6)?;
    let spent = feature.casts.iter().filter_map(|grant| grant.spends).chain(feature.spends);
    check_range(place, "spends", spent, 0..=MAX_NUMBER as i64)?;
    for grant in &feature.casts {
        check_range(place, "from in casts", [grant.from], 0..=MAX_LEVEL)?;
        check_range(place, "slot and up_to in casts", grant.slot.into_iter().chain(grant.up_to), 0..=MAX_SLOT_LEVEL)?;
        ensure!(!grant.name.is_empty() || grant.slot.is_some(), "{place}: each of casts needs the name of a spell.");
    }
    if let Some(requires) = &feature.requires {
        check_range(place, "requires.level", [requires.level], 0..=MAX_LEVEL)?;
        check_range(place, "requires.scores", requires.scores.values().copied(), 1..=MAX_SCORE)?;
    }
    Ok(())
}

fn check_grants(place: &str, grants: &Grants) -> Result<()> {
    let levels = grants.features.keys().chain(grants.spells.keys()).copied();
    check_range(place, "the levels of features and spells", levels, 1..=MAX_LEVEL)?;
    let bonuses = grants.raises.values().chain(grants.score_bonus.values()).copied().chain([grants.proficiency]);
    check_range(place, "raises, score_bonus and proficiency", bonuses, -MAX_BONUS..=MAX_BONUS)?;
    check_range(place, "least_scores", grants.least_scores.values().copied(), 1..=MAX_SCORE)?;
    for pick in &grants.picks {
        ensure!(!pick.of.is_empty(), "{place}: a pick needs \"of\", such as skill, spell or a group of features.");
        check_count(&format!("{place}: the count of a pick"), pick.count.as_ref())?;
    }
    Ok(())
}

fn check_range(place: &str, what: &str, all: impl IntoIterator<Item = i64>, range: RangeInclusive<i64>) -> Result<()> {
    match all.into_iter().find(|number| !range.contains(number)) {
        Some(number) => refuse!("{place}: {what} must be from {} to {}, and not {number}.", range.start(), range.end()),
        None => Ok(()),
    }
}

fn check_count(place: &str, count: Option<&Formula>) -> Result<()> {
    let Some(count) = count else { return Ok(()) };
    let mut amounts = (1..=MAX_LEVEL).map(|level| count.evaluate(&|_| level));
    ensure!(
        amounts.all(|amount| amount.dice.is_empty() && (0..=MAX_CHOICES).contains(&amount.constant)),
        "{place} must come to a number from 0 to {MAX_CHOICES} at each level, as 2+from(7) does."
    );
    Ok(())
}

/// Small numbers can still multiply to one that no sheet can hold.
fn check_results(place: &str, value: &Value) -> Result<()> {
    match value {
        Value::Array(values) => values.iter().try_for_each(|value| check_results(place, value)),
        Value::Object(fields) => fields.iter().try_for_each(|(key, it)| check_results(&format!("{place}.{key}"), it)),
        Value::String(text) if !holds_words(place) => {
            let result = Part::parse(text).map_or(0, |part| part.amount.evaluate(&|_| MAX_LEVEL).constant);
            ensure!(result.unsigned_abs() <= MAX_NUMBER, "{place:.200} comes to more than {MAX_NUMBER}.");
            Ok(())
        }
        _ => Ok(()),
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
        Value::String(_) if holds_words(place) => {}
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

fn holds_words(place: &str) -> bool {
    place.rsplit('.').next().is_some_and(|key| WORDS.contains(&key))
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

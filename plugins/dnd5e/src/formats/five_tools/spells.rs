//! A spell's record.

use dnd5e_rules::amount::Amount;
use dnd5e_rules::content::Spell;
use dnd5e_rules::edition::Edition;
use tablehost_sdk::Result;

use super::entries::text;
use crate::formats::printed::{self, Growth, Stated};
use crate::formats::source::Source;

const SCHOOLS: [(&str, &str); 9] = [
    ("A", "abjuration"),
    ("C", "conjuration"),
    ("D", "divination"),
    ("E", "enchantment"),
    ("V", "evocation"),
    ("I", "illusion"),
    ("N", "necromancy"),
    ("T", "transmutation"),
    ("P", "psionic"),
];

pub fn read(source: Source<'_>, edition: Edition) -> Result<Spell> {
    let (record, school) = (source.0, source.text(&["school"]));
    let durations = source.list(&["duration"]);
    let letters =
        ["v", "s", "m"].into_iter().filter(|letter| record["components"].get(letter).is_some_and(|it| it != false));
    let classes = source.joined(&["classes.fromClassList"], ",").to_lowercase();
    let spell = Spell {
        name: text(&record["name"]),
        level: printed::spell_level(&source.text(&["level"]))?,
        school: SCHOOLS.iter().find(|(code, _)| *code == school).map_or(&*school, |(_, name)| name).to_lowercase(),
        time: source.list(&["time"]).into_iter().map(casting_time).collect::<Vec<_>>().join(" or "),
        range: range(source),
        components: letters.collect::<Vec<_>>().join(", ").to_uppercase(),
        duration: durations.iter().copied().map(duration).collect::<Vec<_>>().join(" or "),
        concentration: durations.iter().any(|it| it.is_set(&["concentration"])),
        ritual: source.is_set(&["meta.ritual"]),
        classes: classes.split(',').filter(|name| !name.is_empty()).map(str::to_owned).collect(),
        text: [text(&record["entries"]), text(&record["entriesHigherLevel"])].join("\n").trim().to_owned(),
        ..Spell::default()
    };
    let material = Some(source.get(&["components.m.text", "components.m"])).filter(|it| it.is_string());
    printed::spell(edition, spell, &stated(source), &material.map(text).unwrap_or_default())
}

/// Its other fields are tags for a list's filters: `savingThrow` names any save that the text mentions.
fn stated(source: Source<'_>) -> Stated {
    let dice = |level: i64| Amount::parse(&source.text(&[&format!("scalingLevelDice.scaling.{level}")]));
    let doubles = dice(1).zip(dice(5)).is_some_and(|(mut first, second)| {
        first.multiply_dice(2);
        first == second
    });
    Stated { growth: doubles.then_some(Growth::WithLevel), ..Stated::default() }
}

fn casting_time(time: Source<'_>) -> String {
    if !time.0.is_object() {
        return text(time.0);
    }
    let unit = time.text(&["unit"]).replace("bonus", "bonus action");
    let span = crate::text::count(time.number(&["number"]).unwrap_or(1), &unit);
    let trigger = text(&time.0["condition"]);
    if trigger.is_empty() { span } else { format!("{span}, {trigger}") }
}

fn range(source: Source<'_>) -> String {
    let (shape, unit) = (source.text(&["range.type", "range"]), source.text(&["range.distance.type"]));
    match source.number(&["range.distance.amount"]) {
        Some(amount) if shape == "point" => format!("{amount} {unit}"),
        Some(amount) => format!("Self ({amount}-{} {shape})", if unit == "feet" { "foot" } else { "mile" }),
        None if unit.is_empty() => shape,
        None => unit,
    }
}

fn duration(duration: Source<'_>) -> String {
    match &*duration.text(&["type"]) {
        "" => text(duration.0),
        "instant" => "Instantaneous".to_owned(),
        "permanent" => "Until dispelled".to_owned(),
        "timed" => {
            let count = duration.number(&["duration.amount"]).unwrap_or(1);
            let span = crate::text::count(count, &duration.text(&["duration.type"]));
            if duration.is_set(&["concentration", "duration.upTo"]) { format!("Up to {span}") } else { span }
        }
        _ => "Special".to_owned(),
    }
}

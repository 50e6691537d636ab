//! A spell, from its fields and then from its text.

use dnd5e_rules::content::Spell;
use serde_json::Value;

use super::actor::Actor;
use super::{feature, terms};
use crate::formats::loose::Loose;
use crate::formats::readings;
use crate::text;

pub fn read(actor: &Actor<'_>, item: &Value) -> Spell {
    let (system, fields) = (item.at("system"), feature::read(actor, item));
    let properties = system.words("properties");
    let components = [("vocal", "V"), ("somatic", "S"), ("material", "M")];
    let components: Vec<&str> = components.iter().filter(|(key, _)| properties.contains(key)).map(|it| it.1).collect();
    let mut spell = Spell {
        name: fields.name.clone(),
        level: system.number("level").unwrap_or(0),
        school: terms::name(system.text("school")).to_lowercase(),
        time: time(system.at("activation")),
        range: range(system.at("range")),
        components: components.join(", "),
        duration: duration(system.at("duration")),
        concentration: properties.contains(&"concentration"),
        ritual: properties.contains(&"ritual"),
        text: fields.text.clone(),
        ..Spell::default()
    };
    readings::complete_spell(&mut spell, fields);
    if !system.text("materials.value").is_empty() {
        spell.text += &format!("\nMaterial: {}", system.text("materials.value"));
    }
    spell
}

fn time(activation: &Value) -> String {
    let count = activation.positive("value").or(activation.positive("cost")).unwrap_or(1);
    match activation.text("type") {
        "" => String::new(),
        "bonus" => "1 bonus action".to_owned(),
        unit => text::count(count, unit),
    }
}

fn range(range: &Value) -> String {
    match (range.text("units"), terms::feet(range, "value")) {
        ("self" | "touch", _) => terms::capitalised(range.text("units")),
        (_, Some(feet)) => format!("{feet} feet"),
        ("any", None) => "Unlimited".to_owned(),
        _ => range.name("special"),
    }
}

fn duration(duration: &Value) -> String {
    match (duration.text("units"), duration.positive("value")) {
        ("inst", _) => "Instantaneous".to_owned(),
        ("perm" | "disp" | "dstr", _) => "Until dispelled".to_owned(),
        ("turn", Some(count)) => text::count(count, "round"),
        (unit, Some(count)) => text::count(count, unit),
        _ => duration.name("special"),
    }
}

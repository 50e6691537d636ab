//! Brings the documents of older versions into today's shape, so that the other modules read only that.
//!
//! Before version 4 of the system an item had one `actionType` and its `damage.parts`, in place of activities.

use serde_json::{Value, json};

use crate::formats::loose::Loose;

const AREAS: [&str; 8] = ["cone", "cube", "cylinder", "line", "radius", "sphere", "square", "wall"];

pub fn upgrade(document: &mut Value) {
    upgrade_one(document);
    if let Some(Value::Array(items)) = document.get_mut("items") {
        items.iter_mut().for_each(upgrade_one);
    }
}

fn upgrade_one(document: &mut Value) {
    let kind = document.text("type").to_owned();
    let Some(fields) = document.as_object_mut() else { return };
    let mut system = fields.remove("system").or_else(|| fields.remove("data")).unwrap_or_default();
    if system.is_object() && !["character", "npc"].contains(&kind.as_str()) && system.get("activities").is_none() {
        for (key, value) in new_fields(&kind, &system) {
            system[key] = value;
        }
    }
    fields.insert("system".to_owned(), system);
    super::enchantments::apply(document);
}

fn new_fields(kind: &str, old: &Value) -> Vec<(&'static str, Value)> {
    let mut fields = vec![("uses", uses(old)), ("target", target(old))];
    let mut properties = old.words("properties");
    properties.extend(old.words("components"));
    if old.is("stealth") {
        properties.push("stealthDisadvantage");
    }
    fields.push(("properties", json!(properties)));
    let sort =
        ["weaponType", "armor.type", "consumableType"].iter().map(|path| old.text(path)).find(|it| !it.is_empty());
    if let Some(sort) = sort.filter(|_| old.text("type.value").is_empty()) {
        fields.push(("type", json!({"value": sort, "baseItem": old.text("baseItem")})));
    }
    if let Some(state) = old.number("attunement") {
        fields.push(("attunement", json!(if state > 0 { "required" } else { "" })));
        fields.push(("attuned", json!(state == 2 || old.is("attuned"))));
    }
    if old.at("damage.base").is_object() {
        return fields;
    }

    let mut parts: Vec<Value> =
        old.list("damage.parts").into_iter().map(|it| part(it[0].written(""), it[1].text(""))).collect();
    if kind == "weapon" && !parts.is_empty() {
        let versatile = part(old.written("damage.versatile"), "");
        fields.push(("damage", json!({"base": parts.remove(0), "versatile": versatile})));
    }
    if let Some(first) = parts.first_mut().filter(|_| ["cantrip", "level"].contains(&old.text("scaling.mode"))) {
        first["scaling"] = json!({"mode": "whole", "formula": old.text("scaling.formula")});
    }
    fields.push(("activities", json!(activities(old, parts))));
    fields
}

fn activities(old: &Value, parts: Vec<Value>) -> Vec<Value> {
    let activation = json!({"type": old.text("activation.type"), "value": old.at("activation.cost")});
    let action = old.text("actionType");
    let scaling = old.text("save.scaling");
    let save = json!({
        "ability": old.text("save.ability"),
        "dc": {"calculation": match scaling { "flat" => "", "spell" => "spellcasting", other => other }, "formula": old.at("save.dc")},
    });
    let has_save = !old.text("save.ability").is_empty();
    let mut all = Vec::new();
    if ["mwak", "rwak", "msak", "rsak"].contains(&action) {
        let attack = json!({
            "ability": old.text("ability"),
            "bonus": if old.at("attack").is_object() { old.at("attack.bonus") } else { old.at("attackBonus") },
            "flat": old.is("attack.flat"),
            "type": {
                "value": if action.starts_with('m') { "melee" } else { "ranged" },
                "classification": if action.ends_with("sak") { "spell" } else { "weapon" },
            },
        });
        all.push(json!({"type": "attack", "attack": attack, "damage": {"includeBase": true, "parts": parts}}));
        if has_save {
            let further: Vec<Value> = Some(old.written("formula")).into_iter().map(|it| part(it, "")).collect();
            all.push(json!({"type": "save", "save": save, "damage": {"parts": further}}));
        }
    } else if has_save {
        all.push(json!({"type": "save", "save": save, "damage": {"parts": parts}}));
    } else if action == "heal" && !parts.is_empty() {
        all.push(json!({"type": "heal", "healing": parts[0]}));
    } else if !parts.is_empty() {
        all.push(json!({"type": "damage", "damage": {"parts": parts}}));
    } else if !old.text("activation.type").is_empty() {
        all.push(json!({"type": "utility"}));
    }
    if let Some(first) = all.first_mut() {
        first["activation"] = activation;
    }
    all
}

/// It is whole as it is written, so that no modifier is added to a weapon's.
fn part(formula: String, kind: &str) -> Value {
    json!({"custom": {"enabled": true, "formula": formula}, "types": [kind], "whole": true})
}

fn uses(old: &Value) -> Value {
    if let Some(face) = old.positive("recharge.value") {
        return json!({"max": 1, "recovery": [{"period": "recharge", "formula": face}]});
    }
    if old.at("uses.recovery").is_array() {
        return old.at("uses").clone();
    }
    let formula = old.text("uses.recovery");
    let period = if old.text("uses.per") == "charges" && !formula.is_empty() { "dawn" } else { old.text("uses.per") };
    let kind = if formula.is_empty() { "recoverAll" } else { "formula" };
    json!({
        "max": old.at("uses.max"),
        "left": old.at("uses.value"),
        "recovery": [{"period": period, "type": kind, "formula": formula}],
    })
}

fn target(old: &Value) -> Value {
    let target = old.at("target");
    if target.at("template").is_object() || target.at("affects").is_object() {
        target.clone()
    } else if AREAS.contains(&target.text("type")) {
        json!({"template": {"type": target["type"], "size": target["value"], "width": target["width"], "units": target["units"]}})
    } else {
        json!({"affects": {"type": target["type"], "count": target["value"]}})
    }
}

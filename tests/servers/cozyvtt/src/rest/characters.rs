//! Characters and their sheets.

use serde_json::{Value, json};

use super::{Ask, no_route};
use crate::table::{Outcome, assign, find, refuse};
use crate::{Table, Version, events, seed};

pub fn route(table: &mut Table, ask: &Ask, path: &[&str]) -> Outcome {
    match (ask.method, path) {
        ("GET", ["templates", system, "blank"]) => {
            let own = &table.campaign["gameSystem"];
            if own != system && table.version.worded(own.clone()) != *system {
                return refuse(400, &format!("Invalid game system: {system}"));
            }
            Ok(json!({"name": "Blank", "gameSystem": own, "data": seed::blank_sheet()}))
        }
        ("POST", []) => create(table, ask),
        ("GET", [id]) => Ok(json!({"character": find(&mut table.characters, id, "Character")?})),
        ("POST", [id, "assign"]) => {
            let character = find(&mut table.characters, id, "Character")?;
            character["campaignId"] = ask.body["campaignId"].clone();
            Ok(json!({"message": "Character assigned to campaign successfully", "character": character}))
        }
        ("PUT", [id]) => update(table, ask, id),
        _ => no_route(),
    }
}

/// The sheet is replaced whole. 1.7 takes the character's name from it.
fn update(table: &mut Table, ask: &Ask, id: &str) -> Outcome {
    let (stamp, is_dm) = (table.new_id("saved"), table.is_dm(ask.user));
    let character = find(&mut table.characters, id, "Character")?;
    if !is_dm && character["userId"] != ask.user {
        return refuse(403, "You do not have permission to edit this character");
    }
    let stale = ask.body.get("updatedAt").is_some_and(|read| *read != character["updatedAt"]);
    if stale && table.version > Version::V1_1 {
        return refuse(409, "This character was changed by someone else");
    }
    assign(character, ask.body);
    if table.version >= Version::V1_7 && ask.body["name"].is_null() && ask.body["data"]["characterName"].is_string() {
        character["name"] = ask.body["data"]["characterName"].clone();
    }
    character["updatedAt"] = stamp.into();
    let character = character.clone();
    table.broadcast("character.updated", json!({"characterId": id, "character": character, "userId": ask.user}));
    Ok(json!({"message": "Character updated successfully", "character": character}))
}

/// The campaign's characters, without their sheets.
pub fn summaries(table: &Table) -> Vec<Value> {
    let summary = |character: &Value| {
        let fields = ["id", "userId", "name", "gameSystem", "tokenImageUrl"];
        fields.into_iter().map(|field| (field, character[field].clone())).collect()
    };
    table.characters.iter().filter(|character| character["campaignId"] == seed::CAMPAIGN).map(summary).collect()
}

pub fn roster(table: &Table) -> Value {
    let with_hit_points = |mut summary: Value| {
        let mut whole = table.characters.iter().find(|whole| whole["id"] == summary["id"]).cloned().unwrap_or_default();
        let hp = events::hit_points(&mut whole);
        let points =
            json!({"current": hp["current"], "max": hp["maximum"], "temp": hp["temporary"].as_i64().unwrap_or(0)});
        summary["hp"] = if hp["maximum"].is_number() { points } else { Value::Null };
        summary
    };
    let entry = |(user, role): (&String, &&str)| {
        let theirs = summaries(table).into_iter().filter(|character| character["userId"] == *user);
        let characters: Value = theirs.map(with_hit_points).collect();
        json!({"userId": user, "userName": user, "role": role, "characters": characters})
    };
    json!({"roster": table.roles.iter().map(entry).collect::<Value>()})
}

/// 1.1 takes only a whole sheet, and leaves the character off the roster.
fn create(table: &mut Table, ask: &Ask) -> Outcome {
    let is_old = table.version == Version::V1_1;
    let whole = ["characterName", "class", "hp"].iter().all(|key| ask.body["data"].get(key).is_some());
    if is_old && !whole && table.campaign["gameSystem"] == "DND_5E" {
        return refuse(400, "Character data does not match game system schema");
    }
    let mut character = json!({"id": table.new_id("character"), "userId": ask.user, "updatedAt": seed::TIME});
    assign(&mut character, ask.body);
    if is_old {
        character["campaignId"] = Value::Null;
    }
    table.characters.push(character.clone());
    Ok(json!({"message": "Character created successfully", "character": character}))
}

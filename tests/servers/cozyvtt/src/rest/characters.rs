//! Characters and their sheets.

use serde_json::{Value, json};

use super::{Ask, no_route};
use crate::table::{Outcome, assign, find, refuse};
use crate::{Table, Version, seed};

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
        ("PUT", [id]) => {
            let stamp = format!("2026-03-02T19:30:00.{:03}Z", table.record.received.len() % 1000);
            let character = find(&mut table.characters, id, "Character")?;
            let stale = ask.body.get("updatedAt").is_some_and(|read| *read != character["updatedAt"]);
            if stale && table.version > Version::V1_1 {
                return refuse(409, "This character was changed by someone else");
            }
            assign(character, ask.body);
            character["updatedAt"] = stamp.into();
            Ok(json!({"message": "Character updated successfully", "character": character}))
        }
        _ => no_route(),
    }
}

pub fn roster(table: &Table) -> Value {
    let entry = |(user, role): (&String, &&str)| {
        let theirs = |character: &&Value| character["userId"] == *user && character["campaignId"] == seed::CAMPAIGN;
        let characters: Vec<&Value> = table.characters.iter().filter(theirs).collect();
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

//! The built-in magic items and the gear that has rules: each can be used, and the well-known ones give real numbers.

mod ammunition;
mod chance;
mod charges;
mod diversions;
mod in_use;
mod remainders;
mod stored_spells;
mod weapons;
mod wonders;

use std::collections::BTreeMap;

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::built_in;
use crate::table::{Table, gives, rolls};

/// The keys that count uses, or hold or describe steps, and change nothing by themselves.
const STORY_KEYS: [&str; 10] =
    ["name", "about", "note", "takes", "uses", "regains", "needs", "lasts", "until", "target"];
const HOLDING_KEYS: [&str; 6] = ["features", "consumed", "steps", "apply", "table", "rows"];

fn list<'a>(entry: &'a Value, key: &str) -> &'a [Value] {
    entry[key].as_array().map_or(&[], Vec::as_slice)
}

fn has_key(value: &Value, key: &str) -> bool {
    match value {
        Value::Array(values) => values.iter().any(|value| has_key(value, key)),
        Value::Object(fields) => fields.iter().any(|(own, value)| own == key || has_key(value, key)),
        _ => false,
    }
}

fn changes_anything(rules: &Value) -> bool {
    match rules {
        Value::Null | Value::Number(_) => false,
        Value::Array(values) => values.iter().any(changes_anything),
        Value::Object(fields) => fields.iter().any(|(key, value)| {
            if HOLDING_KEYS.contains(&key.as_str()) {
                return changes_anything(value);
            }
            key != "roll" && !STORY_KEYS.contains(&key.as_str())
        }),
        _ => true,
    }
}

/// Ada, a human of level 5 with every score 10, fights Post: a humanoid with AC 10, 500 HP and no bonuses.
fn with(class: &str, items: &[&str], others: &[&str]) -> Table {
    let sheet =
        json!({"character_class": class, "race": "Human", "class_level": 5, "items": items, "spells": ["Fire Bolt"]});
    with_sheet(sheet, others)
}

fn with_sheet(mut sheet: Value, others: &[&str]) -> Table {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Hoard", "description": ""}));
    sheet["name"] = "Ada".into();
    table.call("create_character", sheet);
    let post = json!({"name": "Post", "armor_class": 10, "hit_points": 500, "creature_type": "humanoid"});
    table.call("save_monster", post);
    table.fight(&[&["Ada", "Post"], others].concat());
    table
}

#[track_caller]
fn row(table: &mut Table, name: &str) -> Value {
    let screen = table.call("get_screen_data", json!({"view": "combat"}));
    screen.field("order").as_array().unwrap().iter().find(|row| row["name"] == name).unwrap().clone()
}

/// The hit points that a call takes from someone.
#[track_caller]
fn loss(table: &mut Table, victim: &str, tool: &str, arguments: Value) -> i64 {
    let before = row(table, victim)["hp"].as_i64().unwrap();
    table.call(tool, arguments);
    before - row(table, victim)["hp"].as_i64().unwrap()
}

#[track_caller]
fn hit(table: &mut Table, weapon: &str, target: &str, roll: i64, dice: &[i64]) -> i64 {
    let swing = json!({"attacker": "Ada", "target": target, "weapon": weapon, "roll": roll, "damage_rolls": dice});
    loss(table, target, "attack", swing)
}

#[track_caller]
fn harm(table: &mut Table, amount: i64, kind: &str) -> i64 {
    loss(table, "Ada", "change_hit_points", json!({"names": ["Ada"], "amount": -amount, "damage_type": kind}))
}

/// Ada's total when the d20 shows 10.
#[track_caller]
fn total(table: &mut Table, check: &str, is_save: bool) -> Value {
    let call = json!({"who": ["Ada"], "check": check, "save": is_save, "rolls": rolls(&[("Ada", 10)])});
    table.call("roll_check", call).field("results")[0]["total"].clone()
}

#[track_caller]
fn act(table: &mut Table, action: &str, targets: &[&str]) -> Answer {
    table.call("take_action", json!({"who": "Ada", "action": action, "targets": targets}))
}

#[track_caller]
fn drink(table: &mut Table, potion: &str) -> Answer {
    table.call("use_resource", json!({"character_name_or_id": "Ada", "resource": potion}))
}

/// How many of an item Ada has.
#[track_caller]
fn held(table: &mut Table, item: &str) -> i64 {
    let sheet = table.sheet("Ada");
    list(&sheet, "inventory").iter().find(|it| it["name"] == item).map_or(0, |it| it["quantity"].as_i64().unwrap())
}

#[track_caller]
fn edit(table: &mut Table, item: &str, changes: Value) -> Answer {
    table.call("update_item", joined(json!({"character_name_or_id": "Ada", "item_name": item}), changes))
}

fn joined(mut call: Value, more: Value) -> Value {
    call.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    call
}

fn next_round(table: &mut Table) {
    table.next_turn();
    table.next_turn();
}

/// The manual's row comes from the test in `content.rs`, which also counts the items that are only named.
#[test]
fn coverage_of_items_is_counted_from_the_content() {
    let (mut applied, mut story, mut partly) = (0, 0, 0);
    for item in built_in::entries(Edition::Original).items.iter().filter(|item| item.get("rarity").is_some()) {
        assert!(item.get("about").is_some(), "{}", item["name"]);
        let has_figures = ["base", "bonus"].iter().any(|key| item.get(key).is_some());
        if has_key(item, "left") {
            partly += 1;
        } else if has_figures || changes_anything(&item["features"]) || changes_anything(&item["consumed"]) {
            applied += 1;
        } else {
            story += 1;
        }
    }
    println!("| Magic items | {} | {applied} | {story} | {partly} |", applied + story + partly);
    assert_eq!(applied + story + partly, 363);
    assert!(applied >= 280 && partly <= 60);
}

/// The calls that use all that an item has, each with the feature or activity behind it.
fn calls_for(item: &Value) -> Vec<(&'static str, Value, Value)> {
    let (name, mut calls) = (item["name"].as_str().unwrap(), Vec::new());
    let is_weapon = item["type"] != "magic armor" && item.get("base").is_some();
    let targets = |is_aimed: bool| if is_aimed { json!(["Post"]) } else { json!([]) };
    for feature in list(item, "features").iter().chain(item.get("consumed")) {
        let own = feature["name"].as_str().unwrap_or(name);
        if feature.get("steps").is_some() {
            assert!(!is_weapon || own != name, "take_action would make the attack of {name}");
            let first = &feature["steps"][0];
            let choices = list(first, "choose").iter().map(|choice| choice["name"].clone());
            for choice in choices.chain([Value::Null]) {
                let targets = targets(feature["target"].is_object());
                let call = json!({"who": "Ada", "action": own, "targets": targets, "choice": choice});
                calls.push(("take_action", call, feature.clone()));
            }
        }
        for grant in list(feature, "casts") {
            let spell = grant["name"].as_str().unwrap();
            let targets = targets(grant.get("on_self").is_none());
            let call = json!({"caster": "Ada", "spell": spell, "features": [own], "targets": targets});
            calls.push(("cast_spell", call, feature.clone()));
        }
    }
    if is_weapon {
        calls.push(("attack", json!({"attacker": "Ada", "target": "Post", "weapon": name, "roll": 20}), Value::Null));
    }
    calls
}

#[test]
fn every_item_can_be_held_and_all_that_it_has_can_be_used() {
    let (mut faults, mut played) = (BTreeMap::new(), 0);
    // They work only on beasts, plants, elementals or objects.
    let choosy_spells = ["Animal Friendship", "Awaken", "Dominate Beast", "Dominate Monster", "Telekinesis"];
    for item in built_in::entries(Edition::Original).items {
        if ["rarity", "features", "consumed"].iter().all(|key| item.get(key).is_none()) {
            continue;
        }
        let name = item["name"].as_str().unwrap();
        let (class, race, alignment) = match list(&item, "attunement").last().and_then(Value::as_str) {
            Some("dwarf") => ("Fighter", "Dwarf", "neutral"),
            Some("good") => ("Cleric", "Human", "lawful good"),
            Some("evil") => ("Cleric", "Human", "lawful evil"),
            Some("anyone" | "spellcaster") | None => ("Paladin", "Human", "neutral"),
            Some(class) => (class, "Human", "neutral"),
        };
        let sheet =
            json!({"character_class": class, "race": race, "alignment": alignment, "class_level": 20, "items": [name]});
        let mut table = with_sheet(sheet, &[]);
        gives(&table.call("lookup", json!({"name": name, "kind": "item"})), json!({"name": name}));
        for (tool, mut call, rule) in calls_for(&item) {
            let mut outcome = table.host.call(tool, call.clone());
            // A spell that falls on its caster takes no target.
            if tool == "cast_spell" && outcome.is_err() {
                call["targets"] = json!([]);
                outcome = table.host.call(tool, call.clone());
            }
            let is_choosy = rule.get("needs").is_some()
                || rule["target"].get("only").is_some()
                || choosy_spells.iter().any(|spell| call["spell"] == *spell);
            match outcome {
                Ok(answer) => {
                    played += 1;
                    let left = rule["left"].as_str().unwrap_or_default().trim_end_matches('.');
                    if !answer.text().contains(left) && !answer.text().contains("a miss") {
                        faults.insert(format!("{name}: {call}"), format!("it does not say: {left}"));
                    }
                    table.call("undo", json!({}));
                }
                Err(refusal)
                    if is_choosy && ["only if", "needs targets"].iter().any(|it| refusal.message().contains(it)) => {}
                Err(refusal) => drop(faults.insert(format!("{name}: {call}"), refusal.message().to_owned())),
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(played >= 359, "only {played} uses were played");
}

#[test]
fn what_is_worn_gives_its_armor_class() {
    for (class, items, armor_class) in [
        ("Fighter", &["Ring of Protection", "Cloak of Protection", "Ioun Stone (Protection)"][..], 13),
        ("Fighter", &["Bracers of Defense"], 12),
        ("Fighter", &["Bracers of Defense", "Leather Armor"], 11),
        ("Fighter", &["Dwarven Plate", "Shield +2"], 24),
        ("Fighter", &["Red Dragon Scale Mail", "Spellguard Shield"], 17),
        ("Fighter", &["Adamantine Plate"], 18),
        ("Fighter", &["Mithral Half Plate"], 15),
        ("Fighter", &["Breastplate of Nothing", "Arrow-Catching Shield"], 16),
        ("Fighter", &["Plate Armor of Fire Resistance"], 18),
        ("Fighter", &["Glamoured Studded Leather"], 13),
        ("Wizard", &["Elven Chain"], 14),
        ("Wizard", &["Robe of the Archmagi", "Staff of Power"], 17),
    ] {
        assert_eq!(row(&mut with(class, items, &[]), "Ada")["ac"], armor_class, "{items:?}");
    }
}

#[test]
fn items_change_scores_checks_and_saves() {
    for (item, check, is_save, wanted) in [
        ("Ring of Protection", "wisdom", true, 11),
        ("Luckstone", "Arcana", false, 11),
        ("Gauntlets of Ogre Power", "strength", false, 14),
        ("Belt of Storm Giant Strength", "strength", true, 10 + 9 + 3),
        ("Belt of Giant Strength (Hill)", "strength", false, 15),
        ("Headband of Intellect", "intelligence", false, 14),
        ("Belt of Dwarvenkind", "constitution", false, 11),
        ("Ioun Stone of Agility", "dexterity", false, 11),
        ("Ioun Stone of Mastery", "strength", true, 14),
        ("anneau de protection", "charisma", true, 11),
    ] {
        assert_eq!(total(&mut with("Fighter", &[item], &[]), check, is_save), wanted, "{item}");
    }
    let most = |items| row(&mut with("Fighter", items, &[]), "Ada")["hp"].as_i64().unwrap();
    assert_eq!((most(&["Amulet of Health"]), most(&["Berserker Axe"])), (most(&[]) + 20, most(&[]) + 5));
}

#[test]
fn light_armors_lose_their_drawbacks() {
    let mut table = with("Fighter", &["Mithral Plate"], &[]);
    let sneak = table.call("roll_check", json!({"who": ["Ada"], "check": "Stealth"}));
    assert!(!sneak.text().contains("disadvantage"), "{}", sneak.text());
    let mut table = with("Wizard", &["Elven Chain"], &[]);
    table.call("cast_spell", json!({"caster": "Ada", "spell": "Fire Bolt", "targets": ["Post"]}));
}

#[test]
fn items_change_the_damage_that_is_taken() {
    for (item, kind, taken) in [
        ("Ring of Fire Resistance", "fire", 5),
        ("Ring of Fire Resistance", "cold", 10),
        ("Armor of Acid Resistance", "acid", 5),
        ("Frost Brand", "fire", 5),
        ("Periapt of Proof against Poison", "poison", 0),
        ("Armor of Vulnerability (Slashing)", "slashing", 5),
        ("Armor of Vulnerability (Slashing)", "piercing", 20),
        ("Armor of Invulnerability", "nonmagical slashing", 5),
        ("Armor of Invulnerability", "magical slashing", 10),
        ("Helm of Brilliance", "fire", 5),
    ] {
        assert_eq!(harm(&mut with("Fighter", &[item], &[]), 10, kind), taken, "{item}, {kind}");
    }
    let mut table = with("Fighter", &["Adamantine Armor"], &["Ogre"]);
    let club = json!({"attacker": "Ogre", "target": "Ada", "weapon": "Greatclub", "roll": 20, "damage_rolls": [2]});
    assert_eq!(loss(&mut table, "Ada", "attack", club), 6);
    let mut table = with("Fighter", &["Brooch of Shielding"], &[]);
    let darts = json!({"caster": "Post", "spell": "Magic Missile", "targets": ["Ada"], "free": true});
    assert_eq!(loss(&mut table, "Ada", "cast_spell", darts), 0);
}

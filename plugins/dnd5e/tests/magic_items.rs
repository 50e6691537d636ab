//! The built-in magic items and the gear that has rules: each can be used, and the well-known ones give real numbers.

mod weapons;

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, column, gives, holds, mentions, rolls};

/// The tables that the plugin is built with.
#[allow(dead_code, reason = "the tests read one of the tables, and only its JSON")]
mod built_in {
    include!(concat!(env!("OUT_DIR"), "/srd.rs"));

    struct Table {
        rows: &'static [Row],
        aliases: &'static [(&'static str, &'static str)],
    }

    struct Row {
        key: &'static str,
        json: &'static str,
        listed: &'static str,
        is_live: bool,
    }

    pub fn items() -> Vec<serde_json::Value> {
        ITEMS.rows.iter().map(|row| serde_json::from_str(row.json).unwrap()).collect()
    }
}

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

fn next_round(table: &mut Table) {
    table.next_turn();
    table.next_turn();
}

/// The manual's row comes from the test in `content.rs`, which also counts the items that are only named.
#[test]
fn coverage_of_items_is_counted_from_the_content() {
    let (mut applied, mut story, mut partly) = (0, 0, 0);
    for item in built_in::items().iter().filter(|item| item.get("rarity").is_some()) {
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
    assert!(applied >= 200 && partly <= 140);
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
    // They work only on beasts or plants.
    let choosy_spells = ["Animal Friendship", "Awaken", "Dominate Beast"];
    for item in built_in::items() {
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

#[test]
fn a_wand_spends_a_charge_for_each_level_and_regains_some_at_dawn() {
    let mut table = with("Wizard", &["Wand of Fireballs"], &[]);
    let fireball = |level: i64, dice: i64| {
        json!({"caster": "Ada", "spell": "Fireball", "level": level, "targets": ["Post"], "damage_rolls": [dice],
               "rolls": rolls(&[("Post", 14)])})
    };
    table.says("cast_spell", fireball(7, 72), &["DC 15", "2 of 7", "428/500"]);
    table.refuses("cast_spell", fireball(5, 10), &["Wand of Fireballs", "2 of 7"]);
    table.call("end_combat", json!({}));
    table.host.next_faces([3]);
    table.says("pass_time", json!({"days": 1}), &["6 of 7"]);
}

#[test]
fn a_spell_from_an_item_has_the_item_s_numbers() {
    let mut table = with("Fighter", &["Circlet of Blasting", "Wand of Magic Missiles"], &[]);
    let rays = json!({"caster": "Ada", "spell": "Scorching Ray", "targets": ["Post"], "damage_rolls": [7, 7, 7],
                      "rolls": rolls(&[("Ada", 5), ("Ada", 4), ("Ada", 5)])});
    assert_eq!(loss(&mut table, "Post", "cast_spell", rays), 14);
    let darts = json!({"caster": "Ada", "spell": "Magic Missile", "level": 2, "targets": ["Post"], "damage_rolls": [1, 2, 3, 4]});
    assert_eq!(loss(&mut table, "Post", "cast_spell", darts), 14);

    let mut table = with("Wizard", &["Wand of the War Mage +2"], &[]);
    let bolt = json!({"caster": "Ada", "spell": "Fire Bolt", "targets": ["Post"], "roll": 5, "damage_rolls": [9]});
    assert_eq!(loss(&mut table, "Post", "cast_spell", bolt), 9);
}

#[test]
fn charges_go_into_a_blow_when_they_are_asked_for() {
    for (staff, option, dice, damage, left) in [
        ("Staff of Power", "Power Strike", 6, 6, "19 of 20"),
        ("Staff of Striking", "Triple Blow", 18, 18, "7 of 10"),
        ("Staff of Thunder and Lightning", "Lightning Blow", 12, 12, "0 of 1"),
    ] {
        let mut table = with("Wizard", &[staff], &[]);
        hit(&mut table, staff, "Post", 15, &[1]);
        let before = row(&mut table, "Post")["hp"].as_i64().unwrap();
        table.says("decide", json!({"take": option, "damage_rolls": [dice]}), &[left]);
        assert_eq!(row(&mut table, "Post")["hp"], before - damage, "{staff}");
    }
    let mut table = with("Fighter", &["Ring of the Ram"], &[]);
    let ram = json!({"who": "Ada", "action": "Ring of the Ram", "targets": ["Post"], "amount": 2,
                     "rolls": rolls(&[("Ada", 3)]), "damage_rolls": [40]});
    table.says("take_action", ram, &["1 of 3", "460/500"]);
}

#[test]
fn a_broken_staff_deals_damage_by_its_charges_and_the_distance() {
    let mut table = with("Wizard", &["Staff of Power"], &[]);
    table.lay_out(&[], &[("Ada", "A1"), ("Post", "D1")]);
    table.call("use_resource", json!({"character_name_or_id": "Ada", "resource": "Staff of Power", "amount": 18}));
    table.host.next_faces([1, 51]);
    let before = row(&mut table, "Ada")["hp"].as_i64().unwrap();
    assert_eq!(loss(&mut table, "Post", "take_action", json!({"who": "Ada", "action": "Retributive Strike"})), 12);
    assert_eq!(row(&mut table, "Ada")["hp"], (before - 32).max(0));
}

#[test]
fn items_offer_a_way_out() {
    let mut table = with("Fighter", &["Ring of Evasion", "Ioun Stone of Absorption"], &[]);
    let trap = json!({"targets": ["Ada"], "ability": "dex", "dc": 15, "damage": "10", "rolls": rolls(&[("Ada", 2)])});
    let whole = row(&mut table, "Ada")["hp"].clone();
    assert_eq!(column(table.call("force_save", trap).field("offers"), "option"), json!(["Ring of Evasion"]));
    table.says("decide", json!({"take": "Ring of Evasion"}), &["2 of 3"]);
    next_round(&mut table);
    let darts = json!({"caster": "Post", "spell": "Magic Missile", "level": 3, "targets": ["Ada"], "free": true});
    table.call("cast_spell", darts);
    table.says("decide", json!({"take": "Ioun Stone of Absorption"}), &["17 of 20"]);
    assert_eq!(row(&mut table, "Ada")["hp"], whole);
}

#[test]
fn a_cloak_of_displacement_fails_from_a_wound_until_the_next_turn() {
    let mut table = with("Fighter", &["Cloak of Displacement"], &["Ogre"]);
    let mode = |table: &mut Table| {
        table.call("attack", json!({"attacker": "Ogre", "target": "Ada", "roll": 1})).field("mode").clone()
    };
    assert_eq!(mode(&mut table), "disadvantage");
    table.hit("Ada", -1);
    assert_eq!(mode(&mut table), "normal");
    next_round(&mut table);
    table.next_turn();
    assert_eq!(mode(&mut table), "disadvantage");
    table.afflict("Ada", "grappled");
    assert_eq!(mode(&mut table), "normal");
}

#[test]
fn potions_last_their_time_without_concentration() {
    let potions =
        ["Potion of Speed", "Potion of Hill Giant Strength", "Potion of Fire Resistance", "Potion of Heroism"];
    let mut table = with("Fighter", &potions, &[]);
    for potion in potions {
        drink(&mut table, potion);
    }
    assert_eq!((&row(&mut table, "Ada")["ac"], total(&mut table, "strength", false)), (&json!(12), json!(15)));
    assert_eq!(harm(&mut table, 24, "fire"), 2);
    holds(&table.sheet("Ada"), json!({"concentration": null}));
    table.call("pass_time", json!({"hours": 1}));
    assert_eq!(row(&mut table, "Ada")["ac"], 10);
    assert_eq!(harm(&mut table, 4, "fire"), 4);
}

#[test]
fn a_potion_of_poison_wanes_with_each_save() {
    let sheet =
        json!({"character_class": "Wizard", "race": "Human", "hit_points_max": 50, "items": ["Potion of Poison"]});
    let mut table = with_sheet(sheet, &[]);
    table.host.next_faces([1, 1, 1, 12]);
    drink(&mut table, "Potion of Poison");
    for (save, dice) in [(12, 3), (13, 2), (13, 1), (13, 0)] {
        table.host.next_faces([save]);
        table.next_turn();
        table.host.next_faces(vec![2; dice]);
        assert_eq!(loss(&mut table, "Ada", "next_turn", json!({})), 2 * dice as i64);
    }
    holds(&row(&mut table, "Ada"), json!({"conditions": []}));
}

#[test]
fn a_figurine_comes_alive_and_then_rests_for_days() {
    let figurine = "Figurine of Wondrous Power (Bronze Griffon)";
    let mut table = with("Fighter", &[figurine], &[]);
    act(&mut table, figurine, &[]);
    assert_eq!(row(&mut table, "Griffon")["hp"], 59);
    table.call("pass_time", json!({"days": 4}));
    table.refuses("take_action", json!({"who": "Ada", "action": figurine}), &["Bronze Griffon Spent"]);
    table.call("pass_time", json!({"days": 1}));
    mentions(act(&mut table, figurine, &[]).text(), &["Griffon"]);
}

#[test]
fn a_pearl_of_power_gives_back_a_slot_that_was_spent() {
    let mut table = with("Wizard", &["Pearl of Power"], &[]);
    let pearl = json!({"who": "Ada", "action": "Pearl of Power", "choice": "3"});
    table.refuses("take_action", pearl.clone(), &["slot"]);
    table.call("use_resource", json!({"character_name_or_id": "Ada", "resource": "slot 3"}));
    table.call("take_action", pearl);
    holds(&table.sheet("Ada"), json!({"spell_slots_used": {}}));
}

#[test]
fn the_dying_are_steadied_by_a_periapt_or_a_kit() {
    let mut table = with("Fighter", &["Periapt of Wound Closure", "Healer's Kit"], &[]);
    table.call("create_character", json!({"name": "Bea", "character_class": "Fighter", "race": "Human"}));
    table.hit("Bea", -10);
    mentions(act(&mut table, "Healer's Kit", &["Bea"]).text(), &["stable", "9 of 10"]);
    table.hit("Ada", -40);
    table.next_turn();
    mentions(table.next_turn().text(), &["Periapt of Wound Closure", "stable"]);
}

#[test]
fn thrown_flasks_attack_with_dexterity_alone() {
    let mut table = with("Fighter", &["Acid", "Holy Water x2", "Alchemist's Fire"], &["Ogre Zombie"]);
    for (flask, target, damage) in [("Acid", "Post", 7), ("Holy Water", "Post", 0), ("Holy Water", "Ogre Zombie", 7)] {
        let dice = if damage > 0 { vec![damage] } else { vec![] };
        let throw = json!({"who": "Ada", "action": flask, "targets": [target], "rolls": rolls(&[("Ada", 10)]),
                           "damage_rolls": dice});
        assert_eq!(loss(&mut table, target, "take_action", throw), damage, "{flask} on {target}");
    }
    let throw =
        json!({"who": "Ada", "action": "Alchemist's Fire", "targets": ["Post"], "rolls": rolls(&[("Ada", 10)])});
    table.call("take_action", throw);
    table.host.next_faces([3]);
    assert_eq!(loss(&mut table, "Post", "next_turn", json!({})), 3);
}

#[test]
fn a_ring_of_elemental_command_gives_more_once_it_is_woken() {
    let mut table = with("Fighter", &["Ring of Fire Elemental Command"], &[]);
    assert_eq!(harm(&mut table, 10, "fire"), 5);
    table.refuses(
        "cast_spell",
        json!({"caster": "Ada", "spell": "Fireball", "targets": ["Post"]}),
        &["Master of Fire"],
    );
    act(&mut table, "Wake the Ring of Fire", &[]);
    assert_eq!(harm(&mut table, 10, "fire"), 0);
    table.says("cast_spell", json!({"caster": "Ada", "spell": "Fireball", "targets": ["Post"]}), &["DC 17", "3 of 5"]);
}

#[test]
fn items_give_speeds_and_senses() {
    for (race, items, fact) in [
        ("Human", &["Goggles of Night"][..], "darkvision 60"),
        ("Dwarf", &["Goggles of Night"], "darkvision 120"),
        ("Dwarf", &["Winged Boots"], "fly 25"),
        ("Halfling", &["Boots of Striding and Springing", "Plate Armor", "Slippers of Spider Climbing"], "climb 30"),
        ("Human", &["Ring of Swimming"], "swim 40"),
    ] {
        let mut table = with_sheet(json!({"character_class": "Fighter", "race": race, "items": items}), &[]);
        table.says("get_character", json!({"name_or_id": "Ada"}), &[fact]);
    }
}

#[test]
fn every_row_of_a_wand_of_wonder_resolves() {
    let mut table = with("Wizard", &["Wand of Wonder"], &[]);
    table.lay_out(&[], &[("Ada", "A1"), ("Post", "G1")]);
    for face in [5, 10, 15, 20, 25, 30, 33, 36, 46, 49, 53, 58, 62, 65, 69, 79, 84, 87, 90, 95, 97, 100] {
        table.host.next_faces([face]);
        let answer = act(&mut table, "Wand of Wonder", &["Post"]);
        mentions(answer.text(), &[&format!("1d100 [{face}]"), "6 of 7"]);
        table.call("undo", json!({}));
    }
    table.host.next_faces([46]);
    mentions(act(&mut table, "Wand of Wonder", &["Post"]).text(), &["Lightning Bolt", "DC 15"]);
}

#[test]
fn an_item_that_arrives_says_what_is_not_applied() {
    let mut table = with("Fighter", &[], &[]);
    table.says(
        "add_item_to_character",
        json!({"character_name_or_id": "Ada", "item_name": "Ring of Resistance"}),
        &["Left to you"],
    );
    let sheet = json!({"name": "Bo", "character_class": "Fighter", "race": "Human", "items": ["Staff of Power", "Winged Boots"]});
    table.says("create_character", sheet, &["Staff of Power is not attuned", "Winged Boots: Left to you"]);
}

#[test]
fn caltrops_stop_and_lame_whoever_hurries_over_them() {
    let mut table = with("Fighter", &["Caltrops"], &[]);
    table.lay_out(&[], &[("Ada", "A1"), ("Post", "C1")]);
    table.call("take_action", json!({"who": "Ada", "action": "Caltrops", "at": "B1"}));
    table.next_turn();
    table.call("move_token", json!({"who": "Post", "to": "B1"}));
    table.says("decide", json!({"take": "Caltrops", "roll": 14}), &["499/500", "Lamed"]);
}

#[test]
fn every_tool_has_an_ability() {
    let tools: Vec<Value> = built_in::items().into_iter().filter(|item| item["type"] == "tool").collect();
    assert_eq!(tools.len(), 35);
    assert!(tools.iter().all(|tool| tool["ability"].is_string()));
}

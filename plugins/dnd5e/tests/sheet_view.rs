//! The sheet that a phone shows, and the texts that explain it.

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::table::{Table, column, holds, mentions};

/// A campaign with one character, Ada.
fn alone(mut sheet: Value) -> Table {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Ashford", "description": "A mill."}));
    sheet["name"] = "Ada".into();
    table.call("create_character", sheet);
    table
}

/// A view of the first seat's phone.
pub fn on_phone(table: &mut Table, view: &str) -> Value {
    let seat = Audience::Player(table.host.seats().unwrap().remove(0));
    table.host.view(view, &seat).unwrap()
}

fn explanations(table: &mut Table) -> Value {
    let id = on_phone(table, "me")["id"].take();
    on_phone(table, "explanations")["sheets"][id.as_str().unwrap()].take()
}

#[track_caller]
pub fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|entry| entry["name"] == name).unwrap_or_else(|| panic!("no {name} in {list}"))
}

fn change_item(table: &mut Table, item: &str, mut change: Value) {
    (change["character_name_or_id"], change["item_name"]) = ("Ada".into(), item.into());
    table.call("update_item", change);
}

#[test]
fn each_attack_has_its_bonus_damage_distances_and_ammunition() {
    let mut table = alone(json!({
        "character_class": "Fighter", "race": "Human", "class_level": 5, "strength": 16, "dexterity": 14,
        "features": ["Dueling"], "items": ["Longsword", "Longbow", "Arrow x20", "Javelin", "Sling"],
    }));
    table.fight(&["Ada", "Ogre"]);
    table.call("attack", json!({"attacker": "Ada", "target": "Ogre", "weapon": "Longbow"}));
    let sheet = on_phone(&mut table, "me");
    let attack = |name| named(&sheet["attacks"], name);
    let damage = |dice, kind| json!([{"dice": dice, "type": kind}]);
    holds(
        attack("Longsword"),
        json!({"bonus": 6, "damage": damage("1d8+5", "slashing"), "two_handed": "1d10+3", "reach": 5}),
    );
    holds(
        attack("Longbow"),
        json!({"bonus": 5, "range": 150, "long": 600, "ammunition": {"name": "Arrow", "left": 19}}),
    );
    holds(attack("Javelin"), json!({"reach": 5, "range": 30}));
    holds(attack("Sling"), json!({"ammunition": null}));
    holds(attack("Unarmed Strike"), json!({"damage": damage("4", "bludgeoning")}));
    mentions(&attack("Longbow")["properties"].to_string(), &["heavy", "two-handed"]);
    assert_eq!(sheet["attacks_per_action"], 2);
}

#[test]
fn every_save_and_skill_is_listed_with_its_training() {
    let mut table = alone(json!({
        "character_class": "Rogue", "race": "High Elf", "dexterity": 16, "wisdom": 12,
        "skills": ["Stealth"], "expertise": ["Stealth"],
    }));
    let sheet = on_phone(&mut table, "me");
    assert_eq!(column(&sheet["all_saves"], "bonus"), json!([0, 5, 0, 2, 1, 0]));
    assert_eq!(column(&sheet["all_saves"], "training"), json!([0, 1, 0, 1, 0, 0]));
    assert_eq!(sheet["all_skills"].as_array().unwrap().len(), 18);
    for (skill, bonus, training) in [("Stealth", 7, 2), ("Perception", 3, 1), ("Acrobatics", 3, 0)] {
        holds(named(&sheet["all_skills"], skill), json!({"bonus": bonus, "training": training}));
    }
    let passive = json!({"Perception": 13, "Insight": 11, "Investigation": 10});
    holds(&sheet, json!({"passive": passive, "senses": {"darkvision": 60}, "speeds": {"walk": 30}}));
}

#[test]
fn a_running_feature_shows_its_time_its_defenses_and_its_uses() {
    let mut table = alone(json!({"character_class": "Barbarian", "race": "Hill Dwarf"}));
    table.fight(&["Ada", "Ogre"]);
    table.call("take_action", json!({"who": "Ada", "action": "Rage"}));
    let sheet = on_phone(&mut table, "me");
    let defenses = sheet["defenses"].as_array().unwrap();
    for (against, source) in [("slashing", "Rage"), ("poison", "Dwarven Resilience")] {
        assert!(
            defenses.contains(&json!({"kind": "resistance", "against": against, "source": source})),
            "{defenses:?}"
        );
    }
    let rage = named(&sheet["running"], "Rage");
    assert_eq!(rage["seconds"], 60);
    mentions(&rage["explanation"].to_string(), &["A fury", "advantage on"]);
    let uses = json!({"left": 1, "max": 2, "back": "long"});
    holds(named(&sheet["all_features"], "Rage"), json!({"origin": "Barbarian", "takes": "bonus action", "uses": uses}));
    assert_eq!(named(&sheet["all_features"], "Dwarven Resilience")["origin"], "Dwarf");
}

#[test]
fn the_terms_of_armor_class_add_up() {
    let mut table = alone(json!({
        "character_class": "Fighter", "race": "Human", "dexterity": 14, "features": ["Defense"], "items": ["Shield", "Scale Mail"],
    }));
    let check = |table: &mut Table, wanted: Value| {
        let sheet = on_phone(table, "me");
        let terms = sheet["armor"].as_array().unwrap().iter();
        assert_eq!(terms.clone().map(|term| json!([term["name"], term["amount"]])).collect::<Value>(), wanted);
        assert_eq!(sheet["ac"], terms.map(|term| term["amount"].as_i64().unwrap()).sum::<i64>());
    };
    let cast = |table: &mut Table, spell: &str| {
        table.call("cast_spell", json!({"caster": "Ada", "spell": spell, "targets": ["Ada"], "free": true}));
    };
    check(&mut table, json!([["Scale Mail", 14], ["DEX", 2], ["Shield", 2], ["Defense", 1]]));
    change_item(&mut table, "Scale Mail", json!({"worn": false}));
    check(&mut table, json!([["no armor", 10], ["DEX", 2], ["Shield", 2]]));
    cast(&mut table, "Barkskin");
    check(&mut table, json!([["Barkskin", 16]]));
    cast(&mut table, "Shield of Faith");
    cast(&mut table, "Mage Armor");
    check(&mut table, json!([["Mage Armor", 15], ["Shield", 2], ["Shield of Faith", 2]]));
}

#[test]
fn the_backstage_and_the_widget_show_the_armor_class_that_an_attack_meets() {
    let mut table = alone(json!({"character_class": "Wizard", "race": "Human", "spells": ["Mage Armor"]}));
    table.fight(&["Ada", "Ogre"]);
    table.call("cast_spell", json!({"caster": "Ada", "spell": "Mage Armor", "targets": ["Ada"]}));
    let backstage = |table: &mut Table, view| table.host.view(view, &Audience::GameMaster).unwrap();
    assert_eq!(backstage(&mut table, "sheets")["characters"][0]["ac"], 13);
    assert_eq!(backstage(&mut table, "combat")["order"][0]["ac"], 13);
    assert_eq!(table.call("get_screen_data", json!({"view": "character", "name": "Ada"})).field("ac"), 13);
    table.says("get_game_state", json!({}), &["AC 13"]);
}

#[test]
fn each_class_and_each_way_to_cast_a_spell_has_its_own_numbers() {
    let mut table = alone(json!({
        "character_class": "Life Cleric 3 / Wizard 5", "race": "Human", "wisdom": 14, "intelligence": 18,
        "spells": ["Fire Bolt", "Fireball", "Detect Magic", "Moonbeam", "Web", "Rime (1)"], "items": ["Wand of Fireballs"],
    }));
    change_item(&mut table, "Wand of Fireballs", json!({"attuned": true, "charges": 5}));
    table.call("set_known_spell", json!({"character_name_or_id": "Ada", "spell": "Detect Magic", "prepared": false}));
    let sheet = on_phone(&mut table, "me");
    holds(
        &sheet["classes"][0],
        json!({"name": "Cleric", "level": 3, "casting": {"ability": "wis", "attack": 5, "dc": 13}}),
    );
    mentions(sheet["classes"][0]["subclass"].as_str().unwrap(), &["Life"]);
    assert_eq!(sheet["summary"], "Human Life Cleric 3 / Wizard 5");
    assert_eq!(sheet["classes"][1]["casting"]["dc"], 15);
    assert_eq!(
        sheet["hit_dice_by_size"],
        json!([{"sides": 8, "left": 3, "max": 3}, {"sides": 6, "left": 5, "max": 5}])
    );

    let spell = |name| named(&sheet["spells"], name);
    holds(spell("Fire Bolt"), json!({"attack": 7, "damage": [{"dice": "2d10", "type": "fire"}], "range": "120 feet"}));
    let save = json!({"ability": "dex", "dc": 15, "half": true});
    holds(
        spell("Fireball"),
        json!({"save": save, "area": {"shape": "sphere", "feet": 20}, "time": "1 action", "through": null}),
    );
    holds(spell("Cure Wounds"), json!({"always": true, "healing": "1d8+5"}));
    holds(spell("Bless"), json!({"bonus": "1d4", "concentration": true, "duration": "Up to 1 minute"}));
    holds(spell("Detect Magic"), json!({"unprepared": true, "ritual": true}));
    holds(spell("Moonbeam"), json!({"damage": [{"dice": "2d10", "type": "radiant"}]}));
    holds(spell("Web"), json!({"conditions": ["restrained"], "damage": null}));
    holds(spell("Rime"), json!({"level": 1, "ritual": null}));
    holds(
        sheet["spells"].as_array().unwrap().last().unwrap(),
        json!({"name": "Fireball", "through": "Wand of Fireballs"}),
    );

    let charges = json!([{"name": "Wand of Fireballs", "left": 5, "max": 7, "back": "dawn", "regains": "1d6+1"}]);
    holds(named(&sheet["inventory"], "Wand of Fireballs"), json!({"attuned": true, "charges": charges}));
    change_item(&mut table, "Wand of Fireballs", json!({"attuned": false}));
    let sheet = on_phone(&mut table, "me");
    holds(&named(&sheet["inventory"], "Wand of Fireballs")["charges"][0], json!({"left": 5, "max": 7}));
}

#[test]
fn a_spells_dice_have_what_features_add_to_each_roll_and_the_level_of_its_grant() {
    let mut table = alone(json!({
        "character_class": "Evocation Wizard 10", "race": "Tiefling", "intelligence": 18, "spells": ["Fireball", "Scorching Ray"],
    }));
    let sheet = on_phone(&mut table, "me");
    let dice = |name| &named(&sheet["spells"], name)["damage"][0]["dice"];
    assert_eq!([dice("Fireball"), dice("Scorching Ray")], ["8d6+4", "2d6"]);
    holds(named(&sheet["spells"], "Hellish Rebuke"), json!({"level": 1, "slot": 2, "through": "Infernal Legacy"}));
}

#[test]
fn concentration_is_one_line_and_a_spent_reaction_is_shown() {
    let mut table =
        alone(json!({"character_class": "Wizard", "race": "Human", "class_level": 5, "spells": ["Haste", "Shield"]}));
    table.fight(&["Ada", "Ogre"]);
    table.call("cast_spell", json!({"caster": "Ada", "spell": "Haste", "targets": ["Ada"]}));
    let sheet = on_phone(&mut table, "me");
    assert_eq!(column(&sheet["running"], "name"), json!(["Haste"]));
    holds(&sheet["running"][0], json!({"concentration": true, "seconds": 60, "source": null}));
    holds(&sheet, json!({"reaction_used": false, "speeds": {"walk": 60}}));
    table.next_turn();
    table.call("cast_spell", json!({"caster": "Ada", "spell": "Shield"}));
    assert_eq!(on_phone(&mut table, "me")["reaction_used"], true);
}

#[test]
fn another_form_brings_its_attacks_and_traits() {
    let mut table =
        alone(json!({"character_class": "Druid", "race": "Human", "class_level": 2, "items": ["Scimitar"]}));
    table.call("take_action", json!({"who": "Ada", "action": "Wild Shape", "form": "Wolf"}));
    let sheet = on_phone(&mut table, "me");
    assert_eq!(column(&sheet["attacks"], "name"), json!(["Bite"]));
    assert_eq!(sheet["armor"], json!([{"name": "Wolf", "amount": 13}]));
    mentions(&named(&sheet["all_features"], "Pack Tactics")["explanation"].to_string(), &["advantage"]);
}

#[test]
fn spells_features_and_items_are_explained() {
    let mut table = alone(json!({
        "character_class": "Fighter", "race": "Human", "class_level": 3, "spells": ["Fireball"],
        "items": ["Potion of Healing", "Cloak of Protection", "Scroll of Bless", "Odd pebble", "Bell"],
    }));
    let tree = json!({"about": "Frost creeps.", "left": "Fire melts it.", "steps": [{"damage": "2d6 cold"}]});
    table.call("set_known_spell", json!({"character_name_or_id": "Ada", "spell": "Rime", "level": 1, "tree": tree}));
    let bell =
        json!({"about": "A cracked bell.", "features": [{"takes": "action", "uses": 1, "left": "Ghosts come."}]});
    table.call("save_homebrew", json!({"kind": "item", "name": "Bell", "tree": bell}));
    let all = explanations(&mut table);
    mentions(all["spells"]["Fireball"]["rules"].as_str().unwrap(), &["DEX save", "8d6"]);
    holds(&all["spells"]["Rime"], json!({"about": "Frost creeps.", "left": "Fire melts it.", "rules": "2d6 cold"}));
    assert_eq!(all["features"]["Second Wind"]["figures"], json!({"healing": "1d10+3"}));
    assert_eq!(all["items"]["Potion of Healing"]["figures"], json!({"healing": "2d4+2"}));
    mentions(&all["items"]["Cloak of Protection"].to_string(), &["AC +1", "\"attunement\":true"]);
    mentions(&all["items"]["Scroll of Bless"].to_string(), &["+1d4"]);
    mentions(&all["items"]["Bell"].to_string(), &["A cracked bell.", "The game master applies this: Ghosts come."]);
    assert_eq!(all["items"]["Odd pebble"], Value::Null);

    let widget = table.call("get_screen_data", json!({"view": "explanations", "name": "Ada"}));
    assert_eq!(widget.field("sheets"), &on_phone(&mut table, "explanations")["sheets"]);
    assert_eq!(table.host.view("explanations", &Audience::GameMaster).unwrap(), on_phone(&mut table, "explanations"));
}

#[test]
fn only_a_built_in_entry_has_its_french() {
    let mut table = alone(json!({"character_class": "Barbarian", "race": "Human", "spells": ["Fire Bolt", "Bless"]}));
    let tree = json!({"about": "Ours is a curse.", "steps": [{"damage": "1d6 cold"}]});
    table.call("set_known_spell", json!({"character_name_or_id": "Ada", "spell": "Bless", "tree": tree}));
    table.call("take_action", json!({"who": "Ada", "action": "Rage"}));
    let all = explanations(&mut table);
    mentions(all["spells"]["Fire Bolt"]["french"]["about"].as_str().unwrap(), &["flamme"]);
    holds(&all["spells"]["Bless"], json!({"about": "Ours is a curse.", "french": null}));
    let running = on_phone(&mut table, "me")["running"][0]["explanation"]["french"].take();
    mentions(running["about"].as_str().unwrap(), &["fureur"]);
    assert_eq!(running, all["features"]["Rage"]["french"]);
}

/// The names at the top of each file in a folder of the built-in content.
fn built_in(folder: &str) -> Vec<String> {
    let files = std::fs::read_dir(format!("{}/content/srd51/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let text: String = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    text.lines().filter_map(|line| Some(line.strip_prefix("- name: ")?.trim_matches('"').to_owned())).collect()
}

#[test]
fn no_built_in_explanation_speaks_of_a_tool_or_to_the_game_master() {
    let mut explained = 0;
    for (folder, argument) in [("spells", "spells"), ("items", "items"), ("features", "features")] {
        for names in built_in(folder).chunks(40) {
            let mut table =
                alone(json!({"character_class": "Wizard", "race": "Human", "class_level": 20, argument: names}));
            for (name, explanation) in explanations(&mut table)[folder].as_object().unwrap() {
                explained += 1;
                let fields = [explanation, &explanation["french"]].into_iter().filter_map(Value::as_object);
                for text in fields.flat_map(|fields| fields.values()).filter_map(Value::as_str) {
                    let found = ["_", "`", "eft to you", "undo this"].into_iter().find(|mark| text.contains(mark));
                    assert_eq!(found, None, "{name}: {text}");
                }
            }
        }
    }
    assert!(explained > 800, "only {explained} were explained");
}

//! Features that hold only for one class's spells, for one weapon, or at one moment of a turn.

use serde_json::{Value, json};

use crate::table::{Table, column, gives, rolls};

fn with(class: &str, more: Value) -> Table {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Yard", "description": ""}));
    table.call(
        "save_monster",
        json!({"name": "Post", "armor_class": 10, "hit_points": 500, "creature_type": "humanoid"}),
    );
    let mut sheet = json!({"name": "Ada", "character_class": class, "race": "Human"});
    sheet.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    table.call("create_character", sheet);
    table.fight(&["Ada", "Post"]);
    table
}

#[test]
fn empowered_evocation_is_for_wizard_spells() {
    for (class, charisma, spell, added) in [
        ("Evocation Wizard 10 / Cleric 1", 10, "Fire Bolt", 4),
        ("Evocation Wizard 10 / Cleric 1", 10, "Guiding Bolt", 0),
        ("Evocation Wizard 10 / Warlock 1", 10, "Eldritch Blast", 0),
        // Both lists have it, and it is cast with the better ability.
        ("Evocation Wizard 10 / Sorcerer 1", 14, "Fire Bolt", 4),
        ("Evocation Wizard 10 / Sorcerer 1", 20, "Fire Bolt", 0),
    ] {
        let mut table = with(class, json!({"intelligence": 18, "charisma": charisma, "spells": [spell]}));
        let cast = json!({"caster": "Ada", "spell": spell, "targets": ["Post"], "damage_rolls": [6],
                          "rolls": rolls(&[("Ada", 15), ("Ada", 1), ("Ada", 1)])});
        let answer = table.call("cast_spell", cast);
        assert_eq!(answer.field("results")[0]["damage"], 6 + added, "{class}, {spell}: {}", answer.text());
    }
}

#[test]
fn overchannel_is_for_wizard_spells() {
    let mut table = with("Evocation Wizard 14 / Cleric 1", json!({"spells": ["Guiding Bolt", "Magic Missile"]}));
    let cast = |spell: &str| json!({"caster": "Ada", "spell": spell, "targets": ["Post"], "features": ["Overchannel"]});
    table.refuses("cast_spell", cast("Guiding Bolt"), &["a wizard spell"]);
    table.says("cast_spell", cast("Magic Missile"), &["485/500"]);
}

#[test]
fn a_great_druid_casts_only_its_own_bare_spells_as_a_beast() {
    let mut table = with("Druid 18 / Cleric 1", json!({"spells": ["Thunderwave", "Guiding Bolt", "Moonbeam"]}));
    table.call("take_action", json!({"who": "Ada", "action": "Wild Shape"}));
    let cast = |spell: &str| json!({"caster": "Ada", "spell": spell, "targets": ["Post"]});
    table.call("cast_spell", cast("Thunderwave"));
    table.refuses("cast_spell", cast("Guiding Bolt"), &["Wild Shape"]);
    table.refuses("cast_spell", cast("Moonbeam"), &["Wild Shape"]);
}

#[test]
fn a_blessing_or_a_spell_on_a_weapon_is_for_that_weapon() {
    let mut table = with("Devotion Paladin 5", json!({"charisma": 16, "items": ["Longsword", "Mace"]}));
    table.call("take_action", json!({"who": "Ada", "action": "Sacred Weapon", "choice": "Mace"}));
    let swing = |weapon: &str| json!({"attacker": "Ada", "target": "Post", "weapon": weapon, "roll": 10});
    gives(&table.call("attack", swing("Longsword")), json!({"total": 13}));
    table.call("cast_spell", json!({"caster": "Ada", "spell": "Magic Weapon", "free": true}));
    gives(&table.call("attack", swing("Longsword")), json!({"total": 14}));
    gives(&table.call("attack", swing("Mace")), json!({"total": 16}));
}

#[test]
fn a_surprised_barbarian_may_rage_and_take_its_turn() {
    let mut table = with("Barbarian 7", json!({}));
    table.call("end_combat", json!({}));
    let ambush = json!([{"name": "Post", "initiative": 20}, {"name": "Ada", "initiative": 1, "surprised": true}]);
    table.call("start_combat", json!({"participants": ambush}));
    assert_eq!(column(table.next_turn().field("offers"), "option"), json!(["Feral Instinct"]));
    table.says("decide", json!({"take": "Feral Instinct"}), &["3 of 4 Rage"]);
    let punch = table.call("attack", json!({"attacker": "Ada", "target": "Post", "roll": 15}));
    gives(&punch, json!({"damage": 3}));
    assert!(!punch.text().contains("Warning"), "{}", punch.text());
    table.says("take_action", json!({"who": "Ada", "action": "Rage"}), &["has used its bonus action"]);
}

#[test]
fn a_mindless_rage_suspends_a_fear_that_was_set_by_hand() {
    let mut table = with("Berserker Barbarian 6", json!({}));
    table.afflict("Ada", "frightened");
    let punch = json!({"attacker": "Ada", "target": "Post", "roll": 15});
    gives(&table.call("attack", punch.clone()), json!({"mode": "disadvantage"}));
    table.call("take_action", json!({"who": "Ada", "action": "Rage"}));
    gives(&table.call("attack", punch.clone()), json!({"mode": "normal"}));
    table.call("end_combat", json!({}));
    table.fight(&["Ada", "Post"]);
    gives(&table.call("attack", punch), json!({"mode": "disadvantage"}));
}

#[test]
fn a_sanctuary_ends_with_a_spell_at_a_foe() {
    let mut table = with("Cleric 3", json!({"spells": ["Sanctuary", "Sacred Flame", "Hold Person", "Bless"]}));
    let cast = |spell: &str, target: &str| json!({"caster": "Ada", "spell": spell, "targets": [target]});
    table.call("cast_spell", cast("Sanctuary", "Ada"));
    assert!(!table.call("cast_spell", cast("Bless", "Ada")).text().contains("Broken Peace"));
    let held = table.call("cast_spell", cast("Hold Person", "Post"));
    assert_eq!(column(held.field("offers"), "option"), json!(["Broken Peace"]));
    table.says("cast_spell", cast("Sacred Flame", "Post"), &["Broken Peace", "Sanctuary"]);
}

#[test]
fn a_monk_s_quick_strikes_follow_the_attack_action() {
    for action in ["Flurry of Blows", "Martial Arts"] {
        let mut table = with("Monk 2", json!({}));
        let strikes = json!({"who": "Ada", "action": action, "targets": ["Post"]});
        table.says("take_action", strikes.clone(), &["has not taken the Attack action"]);
        table.call("undo", json!({}));
        table.call("attack", json!({"attacker": "Ada", "target": "Post"}));
        assert!(!table.call("take_action", strikes).text().contains("Warning"));
    }
}

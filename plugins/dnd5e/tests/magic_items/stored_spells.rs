//! Items that keep a spell, with the numbers of whoever cast it into them.

use serde_json::{Value, json};

use super::{edit, joined, loss, row, with};
use crate::table::{Table, column, gives, holds, rolls};

const RING: &str = "Ring of Spell Storing";

/// Ada is a fighter. Bo is a wizard with DC 15.
fn with_wizard(item: &str) -> Table {
    let mut table = with("Fighter", &[item], &["Ogre"]);
    let spells = ["Fire Bolt", "Shield", "Scorching Ray", "Fireball", "Hold Person"];
    let bo = json!({"name": "Bo", "character_class": "Wizard", "race": "Human", "class_level": 5, "intelligence": 18,
                    "spells": spells});
    table.call("create_character", bo);
    table
}

fn into(item: &str, spell: &str) -> Value {
    json!({"caster": "Bo", "spell": spell, "targets": [item]})
}

#[test]
fn a_stored_spell_is_cast_once_with_its_first_caster_s_numbers() {
    let mut table = with_wizard(RING);
    table.says("cast_spell", into(RING, "Fireball"), &["level 3 slots: 1 of 2", "holds Fireball at level 3 and DC 15"]);
    table.call("cast_spell", into(RING, "Scorching Ray"));
    table.says("get_character", json!({"name_or_id": "Ada"}), &["holds Scorching Ray"]);
    let fireball = json!({"caster": "Ada", "spell": "Fireball", "targets": ["Post"], "rolls": rolls(&[("Post", 14)]),
                          "damage_rolls": [30]});
    gives(&table.says("cast_spell", fireball.clone(), &["470/500"]), json!({"dc": 15, "level": 3}));
    table.refuses("cast_spell", fireball, &["does not know"]);
    let rays = json!({"caster": "Ada", "spell": "Scorching Ray", "targets": ["Post"], "damage_rolls": [7, 7, 7],
                      "rolls": rolls(&[("Ada", 3), ("Ada", 2), ("Ada", 3)])});
    assert_eq!(loss(&mut table, "Post", "cast_spell", rays), 14);
}

#[test]
fn an_item_keeps_only_so_many_levels_and_no_cantrip() {
    let stone = "Ioun Stone of Reserve";
    let mut table = with_wizard(stone);
    table.refuses("cast_spell", into(stone, "Fire Bolt"), &["no cantrip"]);
    table.call("cast_spell", into(stone, "Hold Person"));
    holds(&table.sheet("Bo"), json!({"concentration": null}));
    table.refuses("cast_spell", into(stone, "Hold Person"), &["room for 1 level"]);
    holds(&table.sheet("Bo"), json!({"spell_slots_used": {"2": 1}}));
}

#[test]
fn a_stored_reaction_is_offered() {
    let mut table = with_wizard(RING);
    table.call("cast_spell", into(RING, "Shield"));
    let whole = row(&mut table, "Ada")["hp"].clone();
    let club = json!({"attacker": "Ogre", "target": "Ada", "roll": 5});
    assert_eq!(column(table.call("attack", club).field("offers"), "option"), json!(["Shield"]));
    table.says("decide", json!({"take": "Shield"}), &["holds no spell"]);
    assert_eq!(row(&mut table, "Ada")["hp"], whole);
}

#[test]
fn stored_spells_go_with_the_item_and_wait_for_slots_to_be_used_first() {
    let mut table = with_wizard(RING);
    table.call("cast_spell", joined(into(RING, "Hold Person"), json!({"free": true, "level": 4})));
    edit(&mut table, RING, json!({"attuned": false}));
    table.refuses("cast_spell", json!({"caster": "Ada", "spell": "Hold Person"}), &["not attuned"]);
    table
        .call("remove_item_from_character", json!({"character_name_or_id": "Ada", "item_name": RING, "give_to": "Bo"}));
    let mut table = Table::importing(&table.save().to_string());
    let hold = json!({"caster": "Bo", "spell": "Hold Person", "targets": ["Post"]});
    gives(&table.says("cast_spell", hold.clone(), &["level 2 slots"]), json!({"level": 2}));
    gives(&table.says("cast_spell", joined(hold, json!({"features": [RING]})), &["no spell"]), json!({"level": 4}));
}

#[test]
fn an_export_says_that_dndkit_lacks_stored_spells() {
    let mut table = with("Fighter", &["Ring of Spell Storing"], &[]);
    let into = json!({"caster": "Post", "spell": "Bless", "targets": ["Ring of Spell Storing"], "free": true});
    table.call("cast_spell", into);
    assert!(table.save()["not_in_dndkit"].to_string().contains("spells stored in Ring of Spell Storing"));
}

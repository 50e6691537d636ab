//! Spells that are turned on their caster, and shots that are drawn to a shield.

use serde_json::{Value, json};

use super::{edit, joined, row, with};
use crate::table::{Table, column, holds, rolls};

fn at_ada(spell: &str, faces: &[(&str, i64)]) -> Value {
    json!({"caster": "Post", "spell": spell, "targets": ["Ada"], "free": true, "rolls": rolls(faces)})
}

#[test]
fn a_ring_turns_a_spell_on_a_20() {
    let mut table = with("Fighter", &["Ring of Spell Turning"], &["Guard"]);
    table.says("cast_spell", at_ada("Hold Person", &[("Ada", 19)]), &["advantage"]);
    holds(&row(&mut table, "Post"), json!({"conditions": []}));
    for more in [json!({"level": 8}), json!({"level": 3, "targets": ["Ada", "Guard"]})] {
        let answer = table.call("cast_spell", joined(at_ada("Hold Person", &[("Ada", 20), ("Post", 1)]), more));
        assert!(!answer.text().contains("Post, WIS"), "{}", answer.text());
    }
    let whole = row(&mut table, "Ada")["hp"].clone();
    let blight = joined(at_ada("Blight", &[("Ada", 20), ("Post", 1)]), json!({"damage_rolls": [40]}));
    table.says("cast_spell", blight, &["Ring of Spell Turning", "460/500"]);
    assert_eq!(row(&mut table, "Ada")["hp"], whole);
}

#[test]
fn a_staff_of_charming_offers_to_turn_an_enchantment_that_was_withstood() {
    let mut table = with("Wizard", &["Staff of Charming"], &[]);
    let failed = table.call("cast_spell", at_ada("Charm Person", &[("Ada", 1)]));
    assert_eq!(column(failed.field("offers"), "option"), json!(["Charm Person", "Staff of Charming: Shake Off"]));
    table.call("undo", json!({}));
    table.call("cast_spell", at_ada("Charm Person", &[("Ada", 19), ("Post", 1)]));
    table.says("decide", json!({"take": "Turn Enchantment"}), &["DC 11", "9 of 10"]);
    holds(&row(&mut table, "Post"), json!({"conditions": ["charmed"]}));
}

/// Gives whom the scout's arrow at the target hits.
fn arrow_at(table: &mut Table, target: &str) -> tablehost_sdk::Answer {
    table.call("attack", json!({"attacker": "Scout", "target": target, "weapon": "Longbow", "roll": 19}))
}

#[test]
fn a_cursed_shield_draws_shots_even_when_it_is_put_down() {
    let shield = "Shield of Missile Attraction";
    let mut table = with("Fighter", &[shield], &["Scout"]);
    table.lay_out(&[], &[("Ada", "A1"), ("Post", "A3"), ("Scout", "K3")]);
    edit(&mut table, shield, json!({"worn": false}));
    assert_eq!(
        column(arrow_at(&mut table, "Post").field("results"), "name").as_array().unwrap().last().unwrap(),
        "Ada"
    );
    assert_eq!(row(&mut table, "Post")["hp"], 500);
    table.lay_out(&[], &[("Ada", "A1"), ("Post", "A4"), ("Scout", "K3")]);
    assert!(arrow_at(&mut table, "Post").text().contains("attacks Post"));
}

#[test]
fn an_arrow_catching_shield_offers_to_take_a_friend_s_arrow() {
    let mut table = with("Fighter", &["Arrow-Catching Shield"], &["Scout"]);
    table.call(
        "create_character",
        json!({"name": "Bo", "character_class": "Wizard", "race": "Human", "class_level": 5}),
    );
    assert_eq!(column(arrow_at(&mut table, "Bo").field("offers"), "option"), json!(["Arrow-Catching Shield"]));
    table.says("decide", json!({"take": "Arrow-Catching Shield"}), &["attacks Ada", "AC 14", "its reaction"]);
}

#[test]
fn mirror_images_take_attacks_until_the_last_is_hit() {
    let mut table = with("Wizard", &[], &["Ogre", "Bat"]);
    table.call("cast_spell", json!({"caster": "Ada", "spell": "Mirror Image", "free": true}));
    let swing = |attacker: &str, roll: i64| json!({"attacker": attacker, "target": "Ada", "roll": roll});
    assert!(!table.call("attack", swing("Bat", 1)).text().contains("Mirror Image"));
    let whole = row(&mut table, "Ada")["hp"].clone();
    for (face, roll, outcome) in
        [(6, 3, "a miss on a decoy"), (6, 4, "One Copy Broken"), (8, 19, "Two Copies"), (10, 1, "a natural 1")]
    {
        table.host.next_faces([face]);
        table.says("attack", swing("Ogre", roll), &[outcome]);
    }
    table.host.next_faces([11]);
    table.says("attack", swing("Ogre", 20), &["a hit on a decoy"]);
    assert_eq!(row(&mut table, "Ada")["hp"], whole);
    assert!(!table.call("attack", swing("Ogre", 1)).text().contains("Mirror Image"));
}

#[test]
fn a_spell_that_a_staff_turns_hangs_on_its_bearer_s_concentration() {
    let mut table = with("Wizard", &["Staff of Charming"], &[]);
    let hold = json!({"caster": "Post", "spell": "Hold Person", "targets": ["Ada"], "free": true,
                      "rolls": rolls(&[("Ada", 19)])});
    table.call("cast_spell", hold);
    table.host.next_faces([1]);
    let turned = table.says("decide", json!({"take": "Turn Enchantment"}), &["Ada concentrates", "paralyzed"]);
    assert!(!turned.text().contains("no longer paralyzed"), "{}", turned.text());
    table.says("set_concentration", json!({"name": "Ada"}), &["Post is no longer paralyzed"]);
}

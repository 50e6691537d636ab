//! Wands, potions and other items as they are used.

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};

use super::{act, built_in, drink, edit, harm, hit, loss, next_round, row, total, with, with_sheet};
use crate::table::{Table, column, holds, mentions, rolls};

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
    let tools: Vec<Value> =
        built_in::entries(Edition::Original).items.into_iter().filter(|item| item["type"] == "tool").collect();
    assert_eq!(tools.len(), 35);
    assert!(tools.iter().all(|tool| tool["ability"].is_string()));
}

#[test]
fn an_oil_follows_its_weapon_s_new_name_and_is_named_when_that_leaves() {
    let mut table = with("Fighter", &["Oil of Sharpness", "Longsword"], &[]);
    act(&mut table, "Oil of Sharpness", &[]);
    let renamed = edit(&mut table, "Longsword", json!({"name": "Biter"}));
    assert_eq!(renamed.text().matches("counts as").count(), 1);
    assert_eq!(hit(&mut table, "Biter", "Post", 15, &[2]), 5);
    let gift = json!({"character_name_or_id": "Ada", "item_name": "Biter", "give_to": "party"});
    table.says("remove_item_from_character", gift, &["Oil of Sharpness lay on that Biter"]);
}

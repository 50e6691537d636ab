//! The 2024 spells of levels 0 to 3.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, mentions, rolls};

/// Issa (wizard, INT +4, DC 15) and Odo (paladin, STR +3, DC 14), of level 5, and then these.
/// A Post has 500 HP, and fails every WIS save.
fn fighting(foes: &[&str]) -> Table {
    let mut table = Table::revised();
    table.call("save_monster", json!({"name": "Post", "armor_class": 10, "hit_points": 500, "saves": ["WIS -20"]}));
    for mut sheet in [
        json!({"name": "Issa", "character_class": "Wizard", "intelligence": 18, "items": ["Dagger", "Quarterstaff"],
               "spells": ["True Strike", "Counterspell"]}),
        json!({"name": "Odo", "character_class": "Paladin", "strength": 16, "charisma": 16, "items": ["Longsword"],
               "spells": ["Divine Smite", "Searing Smite", "Ensnaring Strike"]}),
    ] {
        for (key, value) in [("race", json!("Human")), ("class_level", json!(5)), ("hit_points_max", json!(40))] {
            sheet[key] = value;
        }
        table.call("create_character", sheet);
    }
    table.fight(&[&["Issa", "Odo"], foes].concat());
    table
}

/// Issa's casting, which is free.
fn spell(name: &str, mut rest: Value) -> Value {
    (rest["caster"], rest["spell"]) = ("Issa".into(), name.into());
    if rest["again"].is_null() {
        rest["free"] = true.into();
    }
    rest
}

#[track_caller]
fn cast(table: &mut Table, name: &str, rest: Value, facts: &[&str]) -> Answer {
    table.says("cast_spell", spell(name, rest), facts)
}

fn failing(name: &str) -> Value {
    json!({"targets": [name], "rolls": rolls(&[(name, 1)])})
}

#[track_caller]
fn omits(answer: &Answer, words: &str) {
    assert!(!answer.text().contains(words), "{}", answer.text());
}

#[test]
fn healing_has_two_dice_for_each_slot_level_and_mends_the_undead() {
    let mut table = fighting(&["Zombie"]);
    table.hit("Odo", -39);
    cast(&mut table, "Cure Wounds", json!({"targets": ["Odo"], "level": 2, "damage_rolls": [30]}), &["4d8", "35/40"]);
    table.hit("Zombie", -10);
    cast(&mut table, "Healing Word", json!({"targets": ["Zombie"], "damage_rolls": [3]}), &["2d4", "12/15"]);
}

#[test]
fn divine_smite_joins_a_critical_hit_and_has_one_more_die_for_the_undead() {
    let mut table = fighting(&["Zombie"]);
    table.next_turn();
    let blow = json!({"attacker": "Odo", "target": "Zombie", "roll": 20, "extra_damage": "Divine Smite 2",
                      "damage_rolls": [9, 30]});
    table.says("attack", blow, &["8d8", "42 damage", "level 2 slots: 1 of 2"]);
}

#[test]
fn searing_smite_burns_before_the_save_and_needs_no_concentration() {
    let mut table = fighting(&["Ogre"]);
    table.next_turn();
    let blow = json!({"attacker": "Odo", "target": "Ogre", "roll": 15, "extra_damage": "Searing Smite 2",
                      "damage_rolls": [4, 7]});
    omits(&table.says("attack", blow, &["14 damage"]), "concentrates");
    mentions(table.next_turn().text(), &["2d6", "fire", "CON save", "DC 14"]);
}

#[test]
fn a_large_creature_has_advantage_against_ensnaring_strike() {
    let mut table = fighting(&["Ogre"]);
    table.next_turn();
    let blow = json!({"attacker": "Odo", "target": "Ogre", "roll": 15, "extra_damage": "Ensnaring Strike",
                      "rolls": rolls(&[("Ogre", 1)])});
    table.says("attack", blow, &["with advantage", "restrained"]);
    mentions(table.next_turn().text(), &["1d6", "piercing"]);
    let help = json!({"caster": "Odo", "spell": "Ensnaring Strike", "again": true, "targets": ["Issa"],
                      "rolls": rolls(&[("Issa", 20)])});
    table.says("cast_spell", help, &["Athletics", "no longer restrained"]);
}

#[test]
fn true_strike_is_one_weapon_attack_with_the_casting_ability() {
    let mut table = fighting(&["Post"]);
    let aim = json!({"targets": ["Post"], "choice": "dagger", "roll": 10, "damage_rolls": [3, 2]});
    cast(&mut table, "True Strike", aim, &["Dagger", "= 17", "7 radiant", "491/500"]);
    omits(&table.call("attack", json!({"attacker": "Issa", "target": "Post", "roll": 19})), "radiant");
}

#[test]
fn hunters_mark_adds_force_to_a_spell_attack() {
    let mut table = fighting(&["Post"]);
    cast(&mut table, "Hunter's Mark", json!({"targets": ["Post"]}), &[]);
    let bolt = json!({"targets": ["Post"], "roll": 15, "damage_rolls": [11, 4]});
    cast(&mut table, "Fire Bolt", bolt, &["4 force", "485/500"]);
}

#[test]
fn a_hex_moves_only_from_one_who_has_dropped_and_keeps_its_ability() {
    let (mut table, moved) = (fighting(&["Wolf", "Ogre"]), json!({"again": true, "targets": ["Ogre"]}));
    cast(&mut table, "Hex", json!({"targets": ["Wolf"], "choice": "wis", "level": 2}), &["4 hours"]);
    table.refuses("cast_spell", spell("Hex", moved.clone()), &["Fallen Victim"]);
    table.hit("Wolf", -20);
    cast(&mut table, "Hex", moved, &["Ogre is under Hex", "WIS checks"]);
}

#[test]
fn spirit_guardians_strike_whom_they_reach_and_again_as_its_turn_ends() {
    let mut table = fighting(&["Post"]);
    table.lay_out(&[], &[("Issa", "A1"), ("Odo", "A2"), ("Post", "G1")]);
    omits(&cast(&mut table, "Spirit Guardians", json!({}), &[]), "WIS save");
    table.says("move_token", json!({"who": "Issa", "to": "D1"}), &["WIS save", "3d8"]);
    table.next_turn();
    omits(&table.next_turn(), "WIS save");
    mentions(table.next_turn().text(), &["WIS save", "3d8"]);
}

#[test]
fn a_zone_strikes_those_named_at_once_without_a_map() {
    for (name, dice) in [("Moonbeam", "2d10"), ("Spirit Guardians", "3d8"), ("Conjure Animals", "3d10")] {
        let aim = json!({"targets": ["Post"], "rolls": rolls(&[("Post", 1)]), "damage_rolls": [12]});
        cast(&mut fighting(&["Post"]), name, aim, &[dice, "488/500"]);
    }
}

#[test]
fn moonbeam_undoes_a_change_of_form() {
    let mut table = fighting(&["Ogre"]);
    let change = json!({"caster": "Odo", "spell": "Polymorph", "free": true, "targets": ["Ogre"], "form": "Brown Bear",
                        "rolls": rolls(&[("Ogre", 1)])});
    table.call("cast_spell", change);
    let aim = json!({"targets": ["Ogre"], "rolls": rolls(&[("Ogre", 1)]), "damage_rolls": [2]});
    cast(&mut table, "Moonbeam", aim, &["Polymorph ends", "True Shape"]);
}

#[test]
fn sleep_takes_two_saves_and_spares_what_never_tires() {
    let mut table = fighting(&["Zombie", "Post"]);
    cast(&mut table, "Sleep", json!({"targets": ["Post", "Zombie"]}), &["incapacitated", "Zombie is unaffected"]);
    for _ in 0..3 {
        table.next_turn();
    }
    omits(&table.says("next_turn", json!({}), &["unconscious"]), "no longer incapacitated");
    mentions(table.hit("Post", -1).text(), &["no longer unconscious"]);
}

#[test]
fn counterspell_is_a_constitution_save_whatever_the_level() {
    let mut table = fighting(&["Mage"]);
    let cone = json!({"caster": "Mage", "spell": "Cone of Cold", "targets": ["Odo"]});
    table.says("cast_spell", cone, &["Counterspell for Issa"]);
    let counter = json!({"take": "Counterspell", "who": "Issa", "roll": 2});
    omits(&table.says("decide", counter, &["Mage, CON save", "DC 15", "a failure"]), "damage");
}

#[test]
fn chromatic_orb_leaps_only_after_a_hit_and_no_further_than_its_slot() {
    let mut table = fighting(&["Post", "Ogre", "Wolf"]);
    let all = json!({"targets": ["Post", "Ogre", "Wolf"]});
    table.refuses("cast_spell", spell("Chromatic Orb", all), &["2"]);
    omits(&cast(&mut table, "Chromatic Orb", json!({"targets": ["Post", "Ogre"], "roll": 1}), &[]), "on Ogre");
    // Nine d8s always hold a pair.
    let high = json!({"targets": ["Post", "Ogre"], "roll": 15, "level": 7, "choice": "cold"});
    cast(&mut table, "Chromatic Orb", high, &["9d8", "cold", "Attack on Ogre"]);
}

#[test]
fn ice_knife_bursts_on_a_miss() {
    let mut table = fighting(&["Post"]);
    let aim = json!({"targets": ["Post"], "level": 2, "roll": 1, "rolls": rolls(&[("Post", 1)]), "damage_rolls": [10]});
    cast(&mut table, "Ice Knife", aim, &["3d6", "490/500"]);
}

#[test]
fn guidance_helps_every_check_of_its_skill_and_no_other() {
    let (mut table, check) = (fighting(&["Post"]), |skill| json!({"who": ["Odo"], "check": skill}));
    cast(&mut table, "Guidance", json!({"targets": ["Odo"], "choice": "Stealth"}), &[]);
    for _ in 0..2 {
        table.says("roll_check", check("Stealth"), &["Guidance"]);
    }
    omits(&table.call("roll_check", check("Athletics")), "Guidance");
}

#[test]
fn resistance_blunts_its_type_once_in_a_turn() {
    let (mut table, bolt) = (fighting(&["Post"]), json!({"targets": ["Odo"], "roll": 19, "damage_rolls": [10]}));
    cast(&mut table, "Resistance", json!({"targets": ["Odo"], "choice": "fire"}), &[]);
    cast(&mut table, "Ray of Frost", bolt.clone(), &["30/40"]);
    cast(&mut table, "Fire Bolt", bolt.clone(), &["Resistance"]);
    omits(&cast(&mut table, "Fire Bolt", bolt, &[]), "Odo: Resistance");
}

#[test]
fn spiritual_weapon_takes_concentration_and_gains_a_die_for_each_level() {
    let aim = json!({"targets": ["Post"], "level": 3, "roll": 15, "damage_rolls": [9]});
    cast(&mut fighting(&["Post"]), "Spiritual Weapon", aim, &["concentrates", "2d8", "487/500"]);
}

#[test]
fn a_steed_grows_with_the_slot_and_takes_the_place_of_the_last() {
    let mut table = fighting(&["Post"]);
    cast(&mut table, "Find Steed", json!({"level": 4, "choice": "fey"}), &["45/45 HP", "AC 14"]);
    let slam = json!({"attacker": "Otherworldly Steed", "target": "Post", "roll": 10, "damage_rolls": [5]});
    table.says("attack", slam, &["= 17", "9 psychic"]);
    cast(&mut table, "Find Steed", json!({}), &["(Fey) vanishes", "25/25 HP", "AC 12"]);
}

#[test]
fn prayer_of_healing_works_once_between_long_rests() {
    let (mut table, prayer) = (fighting(&["Post"]), json!({"targets": ["Odo"], "damage_rolls": [9]}));
    table.call("end_combat", json!({}));
    table.hit("Odo", -20);
    cast(&mut table, "Prayer of Healing", prayer.clone(), &["29/40"]);
    table.refuses("cast_spell", spell("Prayer of Healing", prayer), &["Prayed For"]);
}

#[test]
fn dissonant_whispers_takes_the_reaction_only_of_one_who_has_it() {
    let mut table = fighting(&["Post"]);
    cast(&mut table, "Dissonant Whispers", failing("Post"), &["may move 30 ft", "spends its reaction"]);
    omits(&cast(&mut table, "Dissonant Whispers", failing("Post"), &["3d6"]), "may move");
}

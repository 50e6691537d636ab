//! The beasts, dragons, humanoids, giants, plants and oozes of 2024.

use serde_json::{Value, json};

use crate::table::{Table, mentions, rolls};

/// A fight in this order. Ada, a fighter of 300 HP and AC 10, has no modifiers.
fn fighting(names: &[&str]) -> Table {
    let mut table = Table::revised();
    let mut ada = json!({"name": "Ada", "character_class": "Fighter", "race": "Human", "class_level": 1,
        "hit_points_max": 300, "armor_class": 10, "items": ["Longsword", "Longbow", "Arrow x20"]});
    for ability in ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] {
        ada[ability] = 10.into();
    }
    table.call("create_character", ada);
    table.fight(names);
    table
}

fn hit(attacker: &str, target: &str, damage: &[i64]) -> Value {
    json!({"attacker": attacker, "target": target, "roll": 18, "damage_rolls": damage})
}

/// An action whose save Ada fails.
fn on_ada(who: &str, action: &str) -> Value {
    json!({"who": who, "action": action, "targets": ["Ada"], "rolls": rolls(&[("Ada", 1)])})
}

fn saving(roll: i64) -> Value {
    json!({"rolls": rolls(&[("Ada", roll)])})
}

fn wound(name: &str, amount: i64, kind: &str) -> Value {
    json!({"names": [name], "amount": -amount, "damage_type": kind})
}

#[test]
fn a_wolf_fells_with_no_save_whatever_is_small_enough() {
    let mut table = fighting(&["Wolf", "Ada", "Ogre"]);
    table.says("attack", hit("Wolf", "Ada", &[4]), &["294/300", "Ada is prone"]);
    assert!(!table.call("attack", hit("Wolf", "Ogre", &[4])).text().contains("prone"));
}

#[test]
fn a_charge_needs_its_run_up() {
    for (square, facts) in [("H2", &["292/300", "Ada is prone"][..]), ("E2", &["296/300"])] {
        let mut table = fighting(&["Boar", "Ada"]);
        table.lay_out(&[], &[("Boar", "B2"), ("Ada", square)]);
        let mut gore = hit("Boar", "Ada", &[3, 4][..facts.len()]);
        gore["approach"] = true.into();
        table.says("attack", gore, facts);
    }
}

#[test]
fn a_bloodied_swarm_bites_less_and_gains_no_temporary_hit_points() {
    let mut table = fighting(&["Swarm of Rats", "Ada"]);
    table.says("attack", hit("Swarm of Rats", "Ada", &[4]), &["2d4"]);
    table.hit("Swarm of Rats", -7);
    table.call("change_hit_points", json!({"names": ["Swarm of Rats"], "amount": 5, "temporary": true}));
    mentions(table.hit("Swarm of Rats", -1).text(), &["6/14"]);
    table.says("attack", hit("Swarm of Rats", "Ada", &[4]), &["1d4"]);
}

#[test]
fn a_frog_cannot_bite_until_it_has_spat_out_its_meal() {
    let mut table = fighting(&["Giant Frog", "Kobold", "Ada"]);
    table.call("change_hit_points", json!({"names": ["Kobold"], "amount": 30, "temporary": true}));
    table.call("attack", hit("Giant Frog", "Kobold", &[1]));
    table.call("take_action", json!({"who": "Giant Frog", "action": "Swallow", "targets": ["Kobold"]}));
    table.refuses("attack", hit("Giant Frog", "Ada", &[1]), &["Full Belly"]);
    for _ in 0..3 {
        assert!(!table.next_turn().text().contains("2d4"));
    }
    table.says("next_turn", json!({}), &["2d4", "Swallowed ends", "is prone"]);
}

#[test]
fn a_hyena_rampages_only_on_a_foe_that_was_bloodied_before_the_bite() {
    let mut table = fighting(&["Giant Hyena", "Ada"]);
    table.hit("Ada", -149);
    assert!(!table.call("attack", hit("Giant Hyena", "Ada", &[7])).text().contains("Rampage"));
    table.says("attack", hit("Giant Hyena", "Ada", &[7]), &["Rampage"]);
    table.says("decide", json!({"take": "Rampage"}), &["may move 25 ft", "0 of 1 Rampage"]);
}

#[test]
fn sleep_breath_takes_two_failures() {
    for (roll, sleeps) in [(10, true), (11, false)] {
        let mut table = fighting(&["Brass Dragon Wyrmling", "Ada"]);
        table.says("take_action", on_ada("Brass Dragon Wyrmling", "Sleep Breath"), &["DC 11", "incapacitated"]);
        table.next_turn();
        // A fighter adds 2 to this save.
        assert_eq!(table.call("next_turn", saving(roll - 2)).text().contains("Deep Sleep"), sleeps);
    }
}

#[test]
fn paralyzing_breath_gives_one_save_a_turn() {
    let mut table = fighting(&["Young Silver Dragon", "Ada"]);
    table.call("take_action", on_ada("Young Silver Dragon", "Paralyzing Breath"));
    table.next_turn();
    let answer = table.says("next_turn", saving(1), &["paralyzed"]);
    assert_eq!(answer.text().matches("real dice").count(), 1);
    table.next_turn();
    table.says("next_turn", saving(15), &["no longer paralyzed"]);
}

#[test]
fn a_dragon_swaps_one_attack_for_its_spell_at_its_own_level() {
    let (dragon, mut table) = ("Adult Black Dragon", fighting(&["Adult Black Dragon", "Ada"]));
    for _ in 0..2 {
        table.says("attack", hit(dragon, "Ada", &[7, 4]), &["17 damage"]);
    }
    let arrow = json!({"who": dragon, "action": "Acid Arrow", "targets": ["Ada"]});
    assert!(!table.says("take_action", arrow, &["at level 3", "]+9"]).text().contains("Warning"));
}

#[test]
fn a_legendary_action_may_wait_for_the_next_round() {
    let (dragon, mut table) = ("Adult White Dragon", fighting(&["Ada", "Wolf", "Adult White Dragon"]));
    table.says("take_action", on_ada(dragon, "Frightful Presence"), &["casts Fear", "DC 14", "frightened"]);
    table.next_turn();
    table.refuses("take_action", on_ada(dragon, "Frightful Presence"), &["next turn"]);
    table.says("take_action", json!({"who": dragon, "action": "Pounce", "targets": ["Ada"]}), &["20 ft", "Rend"]);
}

#[test]
fn a_lunge_is_one_legendary_action_however_it_is_asked_for() {
    let dragon = "Adult White Dragon";
    let blow = |weapon: &str| json!({"attacker": dragon, "target": "Ada", "weapon": weapon});
    for weapon in ["Pounce", "Rend"] {
        let mut table = fighting(&["Ada", "Wolf", dragon]);
        table.says("attack", blow(weapon), &["20 ft", "with Rend", "2 legendary actions left"]);
        table.next_turn();
        table.says("attack", blow(weapon), &["1 legendary action left"]);
    }
    let mut table = fighting(&["Ada", "Wolf", dragon]);
    table.says("take_action", json!({"who": dragon, "action": "Pounce"}), &["20 ft", "2 legendary actions left"]);
    assert!(!table.says("attack", blow("Rend"), &["with Rend"]).text().contains("legendary"));
    table.says("attack", blow("Rend"), &["1 legendary action left", "just one"]);
}

#[test]
fn a_half_dragon_follows_its_origin() {
    let mut table = fighting(&["Half-Dragon", "Ada"]);
    table.says("change_hit_points", wound("Half-Dragon", 10, "fire"), &["100/105"]);
    table.call("take_action", json!({"who": "Half-Dragon", "action": "Draconic Origin", "choice": "cold"}));
    table.says("change_hit_points", wound("Half-Dragon", 10, "fire"), &["90/105"]);
    table.says("change_hit_points", wound("Half-Dragon", 10, "cold"), &["85/105"]);
    table.says("attack", hit("Half-Dragon", "Ada", &[2, 7]), &["7 cold", "287/300"]);
}

#[test]
fn a_mage_has_two_fireballs_of_level_four() {
    let mut table = fighting(&["Mage", "Ada"]);
    let fireball = json!({"caster": "Mage", "spell": "Fireball", "targets": ["Ada"]});
    for _ in 0..2 {
        table.says("cast_spell", fireball.clone(), &["9d6", "DC 14"]);
    }
    table.refuses("cast_spell", fireball, &["Fireball"]);
}

#[test]
fn a_priest_blesses_as_a_bonus_action() {
    let mut table = fighting(&["Priest", "Ada"]);
    table.says("cast_spell", json!({"caster": "Priest", "spell": "Bless", "targets": ["Priest"]}), &["2 of 3"]);
    let answer = table.call("attack", json!({"attacker": "Priest", "target": "Ada", "routine": true}));
    assert!(!answer.text().contains("Warning"), "{}", answer.text());
}

#[test]
fn a_riposte_turns_a_hit_and_answers_it() {
    let mut table = fighting(&["Ada", "Pirate Captain"]);
    table.call("attack", json!({"attacker": "Ada", "target": "Pirate Captain", "weapon": "Longsword", "roll": 16}));
    table.says("decide", json!({"take": "Riposte"}), &["a miss", "attacks Ada with Rapier"]);
}

#[test]
fn a_stone_giant_returns_a_shot_that_it_has_stopped() {
    let mut table = fighting(&["Ada", "Stone Giant"]);
    let mut shot = hit("Ada", "Stone Giant", &[5]);
    shot["weapon"] = "Longbow".into();
    table.call("attack", shot);
    table.says("decide", json!({"take": "Deflect Missile"}), &["126/126"]);
    table.says("decide", json!({"take": "Return Force"}), &["DEX save", "DC 17"]);
}

#[test]
fn a_troll_loses_a_limb_and_grows_it_back() {
    let mut table = fighting(&["Ada", "Troll"]);
    table.call("change_hit_points", wound("Troll", 47, "slashing"));
    table.next_turn();
    let facts = ["Troll Limb appears", "exhaustion 1", "3 of 4", "62/94", "exhaustion 0"];
    table.says("decide", json!({"take": "Severed Limb"}), &facts);
}

#[test]
fn a_pudding_may_split_as_it_becomes_bloodied() {
    let mut table = fighting(&["Ada", "Black Pudding"]);
    for (amount, splits) in [(33, false), (1, true), (1, false)] {
        let answer = table.call("change_hit_points", wound("Black Pudding", amount, "fire"));
        assert_eq!(answer.text().contains("Split"), splits, "{}", answer.text());
    }
}

#[test]
fn an_umbral_dagger_leaves_its_victim_alive() {
    let mut table = fighting(&["Vampire Familiar", "Commoner", "Ada"]);
    let answer = table.says("attack", hit("Vampire Familiar", "Commoner", &[1, 3]), &["paralyzed"]);
    assert!(!answer.text().contains("defeated"), "{}", answer.text());
}

#[test]
fn the_names_of_2014_find_their_successors() {
    let mut table = Table::revised();
    for (old, new) in [("Veteran", "Warrior Veteran"), ("Thug", "Tough"), ("Swarm of Quippers", "Swarm of Piranhas")] {
        table.says("lookup", json!({"kind": "monster", "name": old}), &[new]);
    }
}

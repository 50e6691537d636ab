//! What monsters do in a fight.

use serde_json::{Value, json};

use crate::table::{Table, gives, holds, mentions, rolls};

/// The heroes' table, in a fight in this order, with each name on its square.
fn arena(tokens: &[(&str, &str)]) -> Table {
    let mut table = Table::heroes_fighting(&tokens.iter().map(|(name, _)| *name).collect::<Vec<_>>());
    table.lay_out(&[], tokens);
    table
}

fn hit(attacker: &str, target: &str, weapon: &str) -> Value {
    json!({"attacker": attacker, "target": target, "weapon": weapon, "roll": 15})
}

fn routine(attacker: &str, target: &str) -> Value {
    json!({"attacker": attacker, "target": target, "routine": true})
}

#[test]
fn out_of_turn_a_shared_name_means_the_legendary_action() {
    let mut table = Table::heroes_fighting(&["Brenna", "Pip", "Lich"]);
    let touch = json!({"attacker": "Lich", "target": "Brenna", "weapon": "Paralyzing Touch", "roll": 1});
    table.says("attack", touch.clone(), &["1 legendary action left"]);
    // With too few left it is the plain attack.
    assert!(!table.call("attack", touch).text().contains("legendary"));

    let mut table = Table::heroes_fighting(&["Brenna", "Lich"]);
    let touch = json!({"who": "Lich", "action": "Paralyzing Touch", "targets": ["Brenna"]});
    table.says("take_action", touch, &["1 legendary action left"]);
}

#[test]
fn a_reaction_or_an_attack_on_its_own_turn_is_not_legendary() {
    for (order, reaction) in [(["Brenna", "Lich"], true), (["Lich", "Brenna"], false)] {
        let mut touch = hit("Lich", "Brenna", "Paralyzing Touch");
        touch["reaction"] = reaction.into();
        assert!(!Table::heroes_fighting(&order).call("attack", touch).text().contains("legendary"));
    }
}

#[test]
fn the_swallowed_go_with_their_holder() {
    let mut table = arena(&[("Giant Toad", "B2"), ("Brenna", "D2")]);
    for weapon in ["Bite", "Swallow"] {
        let mut bite = hit("Giant Toad", "Brenna", weapon);
        bite["damage_rolls"] = json!([1, 1]);
        table.call("attack", bite);
    }
    let answer = table.call("move_token", json!({"who": "Giant Toad", "to": "B7"}));
    gives(&answer, json!({"to": "B6", "feet": 20}));
    assert!(!answer.text().to_lowercase().contains("opportunity"), "{}", answer.text());
    assert_ne!(table.fighter("Brenna")["position"], "D2");
    gives(&table.call("attack", hit("Brenna", "Giant Toad", "Longsword")), json!({"hit": true}));
}

#[test]
fn a_routine_skips_what_does_not_reach() {
    let mut table = arena(&[("Adult Red Dragon", "A1"), ("Brenna", "E1")]);
    table.call("update_character", json!({"name_or_id": "Brenna", "hit_points_max": 200, "hit_points_current": 200}));
    table.says("attack", routine("Adult Red Dragon", "Brenna"), &["Bite", "Claw cannot be used now"]);

    let mut table = arena(&[("Owlbear", "A1"), ("Brenna", "H1")]);
    table.refuses("attack", routine("Owlbear", "Brenna"), &["reach", "move_token"]);
}

#[test]
fn a_routine_whose_parts_are_ready_is_preferred() {
    let mut table = Table::heroes_fighting(&["Vampire, Vampire Form", "Brenna"]);
    let answer = table.call("attack", hit("Vampire, Vampire Form", "Brenna", "Multiattack"));
    assert!(!answer.text().contains("skipped") && !answer.text().contains("routine makes"), "{}", answer.text());
    assert!(answer.text().matches("Unarmed Strike").count() >= 2, "{}", answer.text());
}

#[test]
fn what_is_left_of_a_routine_is_told_when_the_target_drops() {
    let mut table = Table::heroes_fighting(&["Owlbear", "Brenna"]);
    table.hit("Brenna", -39);
    table.says("attack", hit("Owlbear", "Brenna", "Multiattack"), &["Claws cannot be used now"]);
}

#[test]
fn a_pull_follows_the_line_and_stops_beside_the_puller() {
    let mut table = arena(&[("Balor", "E6"), ("Brenna", "K9")]);
    let mut whip = hit("Balor", "Brenna", "Whip");
    (whip["rolls"], whip["damage_rolls"]) = (rolls(&[("Brenna", 1)]), json!([2, 3]));
    table.call("attack", whip);
    holds(&table.fighter("Brenna"), json!({"position": "H8"}));
}

#[test]
fn an_attack_takes_a_choice() {
    let mut table = Table::heroes_fighting(&["Vampire Spawn", "Brenna"]);
    let mut claws = hit("Vampire Spawn", "Brenna", "Claws");
    claws["choice"] = "grapple".into();
    table.says("attack", claws, &["grappled"]);
}

#[test]
fn an_option_of_the_turns_start_can_be_taken_as_an_action() {
    let mut table = Table::heroes_fighting(&["Priest", "Minotaur", "Brenna"]);
    table.says("take_action", json!({"who": "Priest", "action": "Divine Eminence"}), &["slot"]);
    table.says("attack", hit("Priest", "Brenna", "Mace"), &["radiant"]);
    table.next_turn();
    table.call("take_action", json!({"who": "Minotaur", "action": "Reckless"}));
    table.says("attack", json!({"attacker": "Minotaur", "target": "Brenna"}), &["advantage", "Reckless"]);
}

#[test]
fn the_dead_cannot_be_attacked() {
    let mut table = Table::heroes_fighting(&["Ogre", "Brenna", "Pip"]);
    table.hit("Brenna", -80);
    for weapon in ["Greatclub", "unarmed"] {
        table.refuses("attack", hit("Ogre", "Brenna", weapon), &["Brenna", "dead"]);
    }
}

#[test]
fn a_turn_opens_with_what_is_left_of_passive_traits() {
    let mut table = Table::heroes_fighting(&["Brenna", "Hydra"]);
    mentions(table.next_turn().text(), &["Left to you (Reactive Heads)"]);
}

#[test]
fn a_swarm_or_an_elemental_may_stop_in_a_creatures_space() {
    for name in ["Swarm of Rats", "Air Elemental"] {
        let mut table = arena(&[(name, "B2"), ("Brenna", "E2"), ("Ogre", "E4")]);
        table.call("move_token", json!({"who": name, "to": "E2"}));
        table.refuses("move_token", json!({"who": "Ogre", "to": "E2"}), &["E2"]);
        let position = table.fighter(name)["position"].clone();
        table.call("set_battlefield", json!({"width": 20, "height": 12}));
        holds(&table.fighter(name), json!({"position": position}));
        holds(&table.fighter("Brenna"), json!({"position": "E2"}));
    }
}

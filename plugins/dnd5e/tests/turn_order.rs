//! Who gets a turn, what its answer tells in which order, and what a turn allows.

use serde_json::json;

use crate::table::{Table, column, gives, mentions, rolls};
use crate::turns::{act, attack, on_map};

const DRAGON: &str = "Adult White Dragon";

#[test]
fn ending_the_turn_of_one_who_has_not_acted_keeps_it() {
    let mut table = on_map(&[("Orc", "B1"), ("Pip", "B2"), ("Odo", "C2"), ("Brenna", "A1")]);
    for (tool, mut arguments) in [
        ("attack", json!({"attacker": "Brenna", "target": "Orc", "roll": 1})),
        (
            "attack",
            json!({"attacker": "Brenna", "target": "Orc", "with": ["Pip"], "rolls": rolls(&[("Brenna", 1), ("Pip", 1)])}),
        ),
        ("move_token", json!({"who": "Brenna", "to": "A2"})),
        ("roll_check", json!({"check": "Athletics", "who": ["Pip"]})),
        ("force_save", json!({"targets": ["Pip"], "ability": "dex", "dc": 10})),
    ] {
        arguments["end_turn"] = true.into();
        gives(&table.says(tool, arguments, &["Orc has not acted"]), json!({"current": "Orc"}));
    }
    table.says("move_token", json!({"who": "Brenna", "to": "A1"}), &["That was in Orc's turn"]);
    attack(&mut table, "Orc", "Pip", json!({"roll": 1}));
    gives(&attack(&mut table, "Brenna", "Orc", json!({"roll": 1, "end_turn": true})), json!({"current": "Pip"}));
    let trap = json!({"targets": ["Pip"], "ability": "dex", "dc": 10, "end_turn": true});
    gives(&table.call("force_save", trap), json!({"current": "Odo"}));
}

#[test]
fn a_group_that_is_led_by_a_later_member_acts_once() {
    let mut table = Table::heroes_fighting(&["Orc", "Orc", "Brenna"]);
    let turn = attack(&mut table, "Orc 2", "Brenna", json!({"with": ["Orc 1"], "roll": 1, "end_turn": true}));
    gives(&turn, json!({"current": "Brenna"}));
}

#[test]
fn an_attack_out_of_turn_spends_the_legendary_action_that_makes_it() {
    let mut table = Table::heroes_fighting(&["Brenna", DRAGON]);
    let tail = attack(&mut table, DRAGON, "Brenna", json!({"weapon": "Tail", "roll": 1}));
    mentions(tail.text(), &["2 legendary actions left"]);
    let reaction = attack(&mut table, DRAGON, "Brenna", json!({"weapon": "Tail", "roll": 1, "reaction": true}));
    assert!(!reaction.text().contains("legendary"));
}

#[test]
fn the_next_turn_is_told_last() {
    let mut table = on_map(&[("Pip", "A1"), ("Odo", "C5"), ("Orc", "H1"), ("Issa", "C9")]);
    table.call("add_item_to_character", json!({"character_name_or_id": "Pip", "item_name": "Arrows", "quantity": 2}));
    let shot = attack(&mut table, "Pip", "Orc", json!({"weapon": "Shortbow", "roll": 1, "end_turn": true}));
    mentions(shot.text(), &["1 Arrow left.\nIt is Odo's turn.\nOdo:"]);
    let walk = table.call("move_token", json!({"who": "Odo", "to": "B5", "end_turn": true}));
    assert!(!walk.text().contains("Distances"), "{}", walk.text());
}

#[test]
fn a_groups_turns_are_not_announced_and_legendary_options_are_listed_once() {
    let mut table = Table::heroes();
    mentions(table.fight(&["Orc", "Orc", "Brenna", DRAGON]).text(), &["Tail Attack (1)"]);
    let turn = attack(&mut table, "Orc 1", "Brenna", json!({"with": ["Orc 2"], "roll": 1, "end_turn": true}));
    mentions(turn.text(), &["Orc 2 attacks", "It is Brenna's turn", "Dragon: 3 legendary actions left"]);
    assert!(!turn.text().contains("It is Orc 2") && !turn.text().contains("Tail Attack"), "{}", turn.text());
}

#[test]
fn a_participant_changes_the_planned_creature_that_it_names() {
    for (participant, names, surprised) in [
        (json!({"name": "Goblin 2", "initiative": 45, "surprised": true}), 2, 1),
        (json!({"name": "Goblin", "initiative": 45, "surprised": true}), 2, 2),
        (json!({"name": "Goblin", "initiative": 45, "count": 1}), 3, 0),
    ] {
        let mut table = Table::heroes();
        table.call("plan_encounter", json!({"name": "Den", "monsters": [{"monster": "Goblin", "count": 2}]}));
        let start = table.call("start_combat", json!({"encounter": "Den", "participants": [participant]}));
        let order = column(start.field("order"), "name");
        assert_eq!(order.to_string().matches("Goblin").count(), names);
        assert_eq!(order[0], if surprised == 1 { "Goblin 2" } else { "Goblin 1" });
        let lines = start.text().lines().filter(|line| line.contains(", initiative") && line.contains("surprised"));
        assert_eq!(lines.count(), surprised);
    }
}

#[test]
fn a_death_save_that_is_passed_over_is_named() {
    let mut table = Table::heroes_fighting(&["Pip", "Orc"]);
    let pass = |table: &mut Table| [(); 2].map(|()| table.next_turn().text().contains("Pip made no death save"));
    table.hit("Pip", -40);
    assert_eq!(pass(&mut table), [false, false]);
    assert_eq!(pass(&mut table), [true, false]);
    table.call("record_death_save", json!({"character_name_or_id": "Pip", "outcome": "success"}));
    assert_eq!(pass(&mut table), [false, false]);
    table.call("roll_check", json!({"check": "death", "rolls": rolls(&[("Pip", 12)])}));
    assert_eq!(pass(&mut table), [false, false]);
}

#[test]
fn a_weapon_that_needs_loading_shoots_once_an_action() {
    let mut table = Table::heroes_fighting(&["Brenna", "Ogre"]);
    table.call("add_item_to_character", json!({"character_name_or_id": "Brenna", "item_name": "Light Crossbow"}));
    let shoot = |table: &mut Table, routine: bool| {
        attack(table, "Brenna", "Ogre", json!({"weapon": "Light Crossbow", "routine": routine, "roll": 1}))
            .text()
            .to_owned()
    };
    let routine = shoot(&mut table, true);
    assert_eq!(routine.matches("Brenna attacks").count(), 1);
    mentions(&routine, &["needs loading"]);
    act(&mut table, "Brenna", "Action Surge", json!({}));
    assert!(!shoot(&mut table, false).contains("Warning"));
    mentions(&shoot(&mut table, false), &["Warning", "needs loading"]);
}

#[test]
fn an_off_hand_attack_follows_one_with_a_light_weapon() {
    for (first, is_warned) in [("Longsword", true), ("Silvered Dagger", false)] {
        let mut table = Table::heroes_fighting(&["Brenna", "Ogre"]);
        attack(&mut table, "Brenna", "Ogre", json!({"weapon": first, "roll": 1}));
        let second =
            attack(&mut table, "Brenna", "Ogre", json!({"weapon": "Silvered Dagger", "off_hand": true, "roll": 1}));
        assert_eq!(second.text().contains("Warning"), is_warned);
    }
}

#[test]
fn without_a_map_a_routines_aura_catches_every_foe() {
    let mut table = Table::heroes_fighting(&[DRAGON, "Brenna", "Pip", "Orc", "Odo"]);
    let turn = attack(&mut table, DRAGON, "Brenna", json!({"routine": true}));
    assert_eq!(column(turn.field("results"), "name"), json!(["Brenna", "Pip", "Odo"]));
}

#[test]
fn a_routine_says_when_no_foe_is_left() {
    let mut table = on_map(&[("Brenna", "C3"), ("Rat", "D3"), ("Orc", "H3")]);
    let turn = attack(&mut table, "Brenna", "Rat", json!({"weapon": "Longsword", "routine": true, "roll": 19}));
    mentions(turn.text(), &["no foe is left in reach"]);
}

#[test]
fn an_approach_that_no_dash_would_help_names_the_cause() {
    let charge =
        |target: &str| json!({"attacker": "Brenna", "target": target, "weapon": "Longsword", "approach": true});
    let mut table = Table::heroes_fighting(&["Brenna", "Orc"]);
    table.lay_out(&["F1:F12"], &[("Brenna", "A1"), ("Orc", "H1")]);
    table.refuses("attack", charge("Orc"), &["no way to Orc"]);

    let mut table = on_map(&[("Brenna", "A1"), (DRAGON, "E1")]);
    table.call(
        "force_save",
        json!({"source": DRAGON, "action": "Frightful Presence", "rolls": rolls(&[("Brenna", 1)])}),
    );
    table.refuses("attack", charge(DRAGON), &["what it fears"]);
}

#[test]
fn a_flyer_pays_only_for_a_cliff_that_is_above_it() {
    for (height, arguments, end) in [
        (30, json!({"toward": "Brenna"}), "moves 40 ft, from M2 to U2, 5 ft up"),
        (30, json!({"to": "U2"}), "moves 40 ft, from M2 to U2, 10 ft up"),
        (0, json!({"to": "U2"}), "moves 40 ft, from M2 to U2, with"),
    ] {
        let mut table = Table::heroes_fighting(&["Eagle", "Brenna"]);
        table.call("set_battlefield", json!({"width": 26, "height": 6, "heights": [{"at": "T1:Z6", "feet": 20}]}));
        let tokens = json!([{"who": "Eagle", "at": "M2", "height": height}, {"who": "Brenna", "at": "V2"}]);
        table.call("place_tokens", json!({"tokens": tokens}));
        let mut arguments = arguments;
        arguments["who"] = "Eagle".into();
        table.says("move_token", arguments, &[end]);
    }
}

#[test]
fn a_check_takes_the_party_and_a_passive_opponent() {
    let mut table = Table::heroes_fighting(&["Pip", "Goblin"]);
    let all = table.call("roll_check", json!({"check": "Stealth", "who": ["party"]}));
    assert_eq!(all.field("results").as_array().unwrap().len(), 4);
    for (face, is_unseen) in [(5, false), (6, true)] {
        let sneak = json!({"check": "Stealth", "who": ["Pip"], "versus": "Goblin", "versus_check": "passive perception",
            "rolls": rolls(&[("Pip", face)])});
        assert_eq!(column(table.call("roll_check", sneak).field("results"), "success"), json!([is_unseen]));
    }
    table.says("roll_check", json!({"check": "Passive Perception", "who": ["Odo"]}), &["passive", "13"]);
}

#[test]
fn ready_keeps_its_trigger_and_help_asks_for_the_ally() {
    let mut table = Table::heroes_fighting(&["Pip", "Goblin"]);
    table.refuses("take_action", json!({"who": "Pip", "action": "Help", "targets": ["Goblin"]}), &["Name the ally"]);
    let ready = act(&mut table, "Pip", "Ready", json!({"targets": ["Goblin"], "choice": "it opens the door"}));
    mentions(ready.text(), &["it opens the door", "Aimed at: Goblin"]);
    table.says("get_character", json!({"name_or_id": "Pip"}), &["it opens the door"]);
}

#[test]
fn the_nimble_are_told_of_their_bonus_action_in_round_1() {
    let mut table = Table::heroes();
    mentions(table.fight(&["Pip", "Goblin"]).text(), &["dash/disengage/hide (bonus)"]);
    mentions(table.next_turn().text(), &["disengage/hide (bonus)"]);
    assert!(!table.next_turn().text().contains("disengage"));
}

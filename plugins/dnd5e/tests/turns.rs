//! A whole turn in one call, its budget, and what every creature can do.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, gives, mentions, rolls};

/// The heroes and some foes, in this order, each on its square.
pub fn on_map(tokens: &[(&str, &str)]) -> Table {
    let mut table = Table::heroes_fighting(&tokens.iter().map(|(name, _)| *name).collect::<Vec<_>>());
    table.lay_out(&[], tokens);
    table
}

pub fn attack(table: &mut Table, attacker: &str, target: &str, mut more: Value) -> Answer {
    (more["attacker"], more["target"]) = (attacker.into(), target.into());
    table.call("attack", more)
}

pub fn act(table: &mut Table, who: &str, action: &str, mut more: Value) -> Answer {
    (more["who"], more["action"]) = (who.into(), action.into());
    table.call("take_action", more)
}

fn is_warned(answer: &Answer) -> bool {
    answer.text().contains("Warning")
}

#[test]
fn a_whole_turn_is_one_call_and_one_step() {
    let mut table = on_map(&[("Brenna", "A1"), ("Ogre", "F1"), ("Pip", "A9")]);
    let before = table.save()["game_state"].clone();
    let turn = attack(
        &mut table,
        "Brenna",
        "Ogre",
        json!({"weapon": "Longsword", "approach": true, "routine": true, "end_turn": true}),
    );
    gives(&turn, json!({"current": "Ogre"}));
    assert_eq!(turn.text().matches("Brenna attacks Ogre").count(), 2);
    mentions(turn.text(), &["from A1 to E1", "In reach: Brenna", "Greatclub"]);
    table.call("undo", json!({}));
    assert_eq!(table.save()["game_state"], before);
}

#[test]
fn approach_shoots_when_it_cannot_close_and_is_refused_when_nothing_reaches() {
    let mut table = on_map(&[("Goblin", "A1"), ("Wolf", "A3"), ("Brenna", "T1")]);
    gives(&attack(&mut table, "Goblin", "Brenna", json!({"approach": true})), json!({"weapon": "Shortbow"}));
    table.refuses("attack", json!({"attacker": "Wolf", "target": "Brenna", "approach": true}), &["55 ft", "dash"]);
    assert_eq!(table.fighter("Wolf")["position"], "A3");
}

#[test]
fn a_caster_approaches_only_as_far_as_its_range_needs() {
    let mut table = on_map(&[("Odo", "A1"), ("Ogre", "P1")]);
    table.says(
        "cast_spell",
        json!({"caster": "Odo", "spell": "Sacred Flame", "targets": ["Ogre"], "approach": true}),
        &["moves 15 ft"],
    );
}

#[test]
fn a_routine_goes_on_to_the_next_foe_in_reach() {
    let mut table = on_map(&[("Brenna", "C3"), ("Rat", "D3"), ("Orc", "H3"), ("Bandit", "C4")]);
    let turn = attack(&mut table, "Brenna", "Rat", json!({"weapon": "Longsword", "routine": true, "roll": 19}));
    mentions(turn.text(), &["Rat is defeated", "Brenna attacks Bandit"]);
}

#[test]
fn a_group_takes_its_turns_in_one_call() {
    let mut table = Table::heroes_fighting(&["Orc", "Orc", "Brenna", "Orc", "Pip"]);
    let turn = attack(&mut table, "Orc 1", "Brenna", json!({"with": ["Orc 3", "Orc 2"], "roll": 1, "end_turn": true}));
    gives(&turn, json!({"current": "Brenna"}));
    assert_eq!(turn.text().matches("attacks Brenna").count(), 3);
    let next = table.says("next_turn", json!({}), &["Orc 3 has acted with its group"]);
    gives(&next, json!({"current": "Pip"}));
}

#[test]
fn one_of_a_group_that_cannot_get_there_comes_nearer_and_holds_nobody_up() {
    let mut table = on_map(&[("Wolf", "B1"), ("Dire Wolf", "S10"), ("Brenna", "A1")]);
    let turn = attack(
        &mut table,
        "Wolf",
        "Brenna",
        json!({"with": ["Dire Wolf"], "approach": true, "end_turn": true, "roll": 1}),
    );
    mentions(turn.text(), &["Dire Wolf moves 50 ft", "makes no attack"]);
    gives(&turn, json!({"current": "Brenna"}));
}

#[test]
fn an_offer_is_still_open_after_the_turn_has_passed() {
    let mut table = Table::heroes_fighting(&["Orc", "Pip", "Issa"]);
    attack(&mut table, "Orc", "Issa", json!({"roll": 10, "end_turn": true}));
    let shielded = table.says("decide", json!({"take": "Shield"}), &["a miss"]);
    gives(&shielded, json!({"current": "Pip"}));
    assert_eq!(table.sheet("Issa")["hit_points_current"], 40);
}

#[test]
fn nobody_is_skipped_after_a_death_on_ones_own_turn() {
    let mut table = Table::heroes_fighting(&["Goblin", "Pip", "Orc"]);
    gives(&table.hit("Goblin", -20), json!({"current": "Pip"}));
    gives(&table.says("next_turn", json!({}), &["has not acted"]), json!({"current": "Pip"}));
    gives(&table.next_turn(), json!({"current": "Orc"}));

    let mut table = Table::heroes_fighting(&["Goblin", "Pip", "Orc"]);
    table.hit("Goblin", -20);
    attack(&mut table, "Pip", "Orc", json!({"roll": 1}));
    gives(&table.next_turn(), json!({"current": "Orc"}));

    // Damage that is applied by hand is the acting creature's.
    let mut table = Table::heroes_fighting(&["Goblin", "Pip", "Orc"]);
    table.hit("Goblin", -20);
    table.hit("Orc", -1);
    gives(&table.next_turn(), json!({"current": "Orc"}));
}

#[test]
fn going_past_the_budget_is_warned_of_and_allowed() {
    let mut table = Table::heroes_fighting(&["Brenna", "Odo", "Ogre"]);
    let miss = |table: &mut Table| is_warned(&attack(table, "Brenna", "Ogre", json!({"roll": 1})));
    assert_eq!([(); 2].map(|()| miss(&mut table)), [false, false]);
    act(&mut table, "Brenna", "Action Surge", json!({}));
    assert_eq!([(); 3].map(|()| miss(&mut table)), [false, false, true]);
    assert!(!is_warned(&act(&mut table, "Brenna", "Second Wind", json!({"end_turn": true}))));

    let mut cast = |spell: &str, target: &str| {
        table.call("cast_spell", json!({"caster": "Odo", "spell": spell, "targets": [target]}))
    };
    assert!(!is_warned(&cast("Healing Word", "Brenna")));
    mentions(cast("Guiding Bolt", "Ogre").text(), &["may only be a cantrip"]);
    mentions(cast("Healing Word", "Brenna").text(), &["bonus action already"]);
}

#[test]
fn the_nimble_disengage_as_a_bonus_action() {
    for (foe, is_too_much) in [("Goblin", false), ("Orc", true)] {
        let mut table = on_map(&[(foe, "B1"), ("Brenna", "A1")]);
        attack(&mut table, foe, "Brenna", json!({"roll": 1}));
        let flight = table.call("move_token", json!({"who": foe, "to": "F1", "disengage": true}));
        gives(&flight, json!({"opportunity_attacks": []}));
        assert_eq!(is_warned(&flight), is_too_much, "{foe}");
    }
}

#[test]
fn dash_doubles_a_move_and_dodge_lasts_a_round() {
    let mut table = on_map(&[("Brenna", "A1"), ("Orc", "N1")]);
    table.says("take_action", json!({"who": "Brenna", "action": "dash"}), &["60 ft"]);
    table.call("move_token", json!({"who": "Brenna", "to": "M1"}));
    act(&mut table, "Brenna", "Dodge", json!({"end_turn": true}));
    gives(&attack(&mut table, "Orc", "Brenna", json!({"roll": 1, "end_turn": true})), json!({"mode": "disadvantage"}));
    gives(&attack(&mut table, "Orc", "Brenna", json!({"roll": 1})), json!({"mode": "normal"}));
}

#[test]
fn a_grapple_is_a_contest_that_a_tie_does_not_change() {
    let mut table = on_map(&[("Brenna", "C3"), ("Commoner", "D3"), ("Hill Giant", "C4")]);
    let held = |table: &mut Table| table.fighter("Commoner")["conditions"] == json!(["grappled"]);
    let faces = |own, other| json!({"targets": ["Commoner"], "rolls": rolls(&[("Brenna", own), ("Commoner", other)])});
    table.refuses("take_action", json!({"who": "Brenna", "action": "Grapple", "targets": ["Hill Giant"]}), &["larger"]);
    act(&mut table, "Brenna", "Grapple", faces(10, 13));
    assert!(!held(&mut table));
    assert!(!is_warned(&act(&mut table, "Brenna", "Grapple", faces(10, 12))));
    for (face, stays) in [(13, true), (14, false)] {
        act(&mut table, "Commoner", "Escape", json!({"rolls": rolls(&[("Brenna", 10), ("Commoner", face)])}));
        assert_eq!(held(&mut table), stays);
    }
}

#[test]
fn hiding_needs_cover_and_a_roll_above_passive_perception() {
    let mut table = Table::heroes_fighting(&["Goblin", "Brenna"]);
    table.lay_out(&["F1:F10"], &[("Goblin", "C5"), ("Brenna", "C3")]);
    table.refuses("take_action", json!({"who": "Goblin", "action": "Hide"}), &["Brenna sees Goblin"]);
    table.call("place_tokens", json!({"tokens": [{"who": "Goblin", "at": "H3"}]}));
    for (face, is_hidden) in [(4, false), (5, true)] {
        act(&mut table, "Goblin", "Hide", json!({"rolls": rolls(&[("Goblin", face)])}));
        assert_eq!(table.fighter("Goblin")["hidden"], is_hidden);
    }
}

#[test]
fn a_melee_hit_can_knock_out() {
    let mut table = Table::heroes_fighting(&["Brenna", "Goblin", "Orc"]);
    let blow = attack(
        &mut table,
        "Brenna",
        "Goblin",
        json!({"roll": 19, "damage_rolls": [8], "weapon": "Longsword", "knock_out": true}),
    );
    mentions(blow.text(), &["knocked out"]);
    gives(&table.call("end_combat", json!({})), json!({"xp": 50}));
}

#[test]
fn shots_spend_ammunition_until_there_is_none() {
    let mut table = Table::heroes_fighting(&["Pip", "Ogre"]);
    let shot = json!({"attacker": "Pip", "target": "Ogre", "weapon": "Shortbow", "roll": 1});
    table.call("attack", shot.clone());
    let arrows = json!({"character_name_or_id": "Pip", "item_name": "Arrows", "quantity": 2});
    table.call("add_item_to_character", arrows.clone());
    table.says("attack", shot.clone(), &["1 Arrow left"]);
    table.call("attack", shot.clone());
    table.refuses("attack", shot.clone(), &["0 Arrow left"]);
    table.call("add_item_to_character", arrows);
    table.call("attack", shot);
}

#[test]
fn checks_can_be_contested_or_passive() {
    let mut table = Table::heroes_fighting(&["Pip", "Goblin"]);
    let contest = json!({"check": "Stealth", "who": ["Pip"], "versus": "Goblin", "versus_check": "Perception",
        "rolls": rolls(&[("Pip", 5), ("Goblin", 9)])});
    table.says("roll_check", contest, &["Pip wins"]);
    let passive =
        table.call("roll_check", json!({"check": "Perception", "who": ["Odo", "Pip"], "passive": true, "dc": 12}));
    gives(
        &passive,
        json!({"results": [
            {"name": "Odo", "mode": "normal", "total": 13, "success": true},
            {"name": "Pip", "mode": "normal", "total": 10, "success": false},
        ]}),
    );
}

#[test]
fn what_the_players_may_not_hear_is_in_braces() {
    let mut table = Table::heroes();
    let lurker = json!({"name": "Assassin", "initiative": 5, "hidden": true});
    let participants = json!([{"name": "Brenna", "initiative": 20}, {"name": "Ogre", "initiative": 9}, lurker]);
    let mut told = table.call("start_combat", json!({"participants": participants})).text().to_owned();
    told += table.call("get_game_state", json!({})).text();
    told += attack(&mut table, "Brenna", "Ogre", json!({"roll": 19, "damage_rolls": [1], "end_turn": true})).text();
    told += table.next_turn().text();
    told += act(&mut table, "Assassin", "Dodge", json!({})).text();
    let aloud: String = told.split(['{', '}']).step_by(2).collect();
    mentions(&aloud, &["Brenna attacks Ogre", "a hit"]);
    for secret in ["Assassin", "/59", "AC 11"] {
        assert!(told.contains(secret) && !aloud.contains(secret), "{secret} in: {aloud}");
    }
}

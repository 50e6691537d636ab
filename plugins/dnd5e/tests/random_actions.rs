//! What holds after thousands of random actions.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::round_trip::check_bounds;
use crate::table::Table;

const GAMES: usize = 40;
const CALLS_IN_A_GAME: usize = 120;
pub const HEROES: &[&str] = &["Brenna", "Issa", "Odo", "Pip"];
pub const FOES: &[&str] = &["Ghoul", "Mage", "Troll", "Zombie", "Crocodile", "Adult Brass Dragon", "Medusa"];
#[rustfmt::skip]
const SPELLS: &[&str] = &[
    "Fireball", "Magic Missile", "Scorching Ray", "Hold Person", "Sleep", "Web", "Bless", "Bane", "Shield", "Harm",
    "Healing Word", "Mass Heal", "Revivify", "Vampiric Touch", "Power Word Kill", "False Life", "Invisibility",
    "Spiritual Weapon", "Color Spray", "Spare the Dying",
];
const ACTIONS: &[(&str, &str)] = &[
    ("Dragon", "Fire Breath"),
    ("Dragon", "Sleep Breath"),
    ("Dragon", "Frightful Presence"),
    ("Dragon", "Wing Attack"),
    ("Medusa", "Petrifying Gaze"),
];

/// A call within its schema, which the state of the game may well refuse.
pub fn call() -> impl Strategy<Value = (&'static str, Value)> {
    let anyone = || select([HEROES, FOES].concat());
    let who = (anyone(), anyone(), anyone(), select(HEROES), select(FOES));
    let what = (select(SPELLS), select(ACTIONS), 1..=20_i64, "[A-H][1-8]", any::<bool>(), any::<Index>());
    (who, what).prop_map(|((who, other, third, hero, foe), (spell, (source, action), face, square, flag, choice))| {
        let rolls = json!([{"who": other, "roll": face}]);
        let check = ["death", "concentration", "Stealth", "initiative"][face as usize % 4];
        let calls = [
            ("attack", json!({"attacker": who, "target": other})),
            ("attack", json!({"attacker": foe, "target": hero, "roll": face, "reaction": flag})),
            ("attack", json!({"attacker": hero, "target": foe, "damage_rolls": [face], "extra_damage": "2d6 fire"})),
            ("cast_spell", json!({"caster": hero, "spell": spell, "targets": [other], "free": true})),
            ("cast_spell", json!({"caster": who, "spell": spell, "targets": [other, third], "rolls": rolls, "free": flag})),
            ("cast_spell", json!({"caster": "Issa", "spell": spell, "at": square, "level": face % 5, "again": face == 1})),
            ("force_save", json!({"source": source, "action": action, "targets": [other, hero]})),
            ("force_save", json!({"source": source, "action": action, "toward": square})),
            ("force_save", json!({"targets": [who], "ability": "dex", "dc": face, "damage": "3d10", "half_on_save": flag, "condition": "stunned", "rounds": 1})),
            ("roll_check", json!({"check": check, "who": [who]})),
            ("next_turn", json!({})),
            ("next_turn", json!({"rolls": rolls})),
            ("move_token", json!({"who": who, "toward": other})),
            ("change_hit_points", json!({"names": [who], "amount": if flag { 2 * face } else { -face }, "damage_type": "fire"})),
            ("set_concentration", json!({"name": who})),
            ("use_legendary", json!({"name": "Dragon", "resistance": flag})),
            ("use_resource", json!({"character_name_or_id": "Brenna", "resource": "Second Wind"})),
            ("change_coins", json!({"amount": format!("{} sp", face - 8), "to": if flag { hero } else { "" }})),
            ("remove_item_from_character", json!({"character_name_or_id": "Brenna", "item_name": "Javelin", "give_to": hero})),
            ("add_combatant", json!({"participant": {"name": foe}})),
            match face {
                1..=3 => ("rest", json!({"kind": if flag { "short" } else { "long" }})),
                4..=8 => ("add_event", json!({"event_type": "combat", "title": spell, "description": who})),
                9..=12 => ("update_event", json!({"title_or_id": "Omen", "description": who})),
                _ => ("remove_combatant", json!({"name": who})),
            },
        ];
        choice.get(&calls).clone()
    })
}

#[test]
fn hit_points_stay_in_bounds_refusals_change_nothing_and_undo_restores_the_export() {
    let (mut runner, calls, mut accepted) = (TestRunner::deterministic(), call(), 0);
    for game in 0..GAMES {
        let mut table = Table::heroes_fighting(&[HEROES, FOES].concat());
        table.call("add_event", json!({"event_type": "world", "title": "Omen", "description": ""}));
        if game % 2 == 1 {
            table.call("set_battlefield", json!({"width": 8, "height": 8, "walls": ["D4"]}));
        }
        // Each game has dice of its own.
        table.call("roll_dice", json!({"notation": format!("{}d20", game + 1)}));
        let mut exports = vec![table.host.export("dndkit").unwrap()];
        for _ in 0..CALLS_IN_A_GAME {
            let (tool, arguments) = calls.new_tree(&mut runner).unwrap().current();
            let answer = table.host.call(tool, arguments.clone());
            let is_refused = answer.is_err();
            // A call that takes an offer takes the place of the call that made it.
            exports.pop_if(|_| answer.is_ok_and(|answer| answer.text().contains("the last call comes out so")));
            let export = table.host.export("dndkit").unwrap();
            if Some(&export) != exports.last() {
                assert!(!is_refused, "{tool} {arguments} was refused, and changed the save");
                check_bounds(&serde_json::from_slice(&export).unwrap());
                exports.push(export);
            }
        }
        accepted += exports.len() - 1;
        for earlier in exports.iter().rev().skip(1) {
            let undone = table.call("undo", json!({}));
            assert!(table.host.export("dndkit").unwrap() == *earlier, "game {game}: {}", undone.text());
        }
    }
    assert!(accepted > 2_000, "only {accepted} calls changed anything");
}

//! Whatever is given as a square, a rectangle or a target, every creature stays on the map, off the walls and apart.
//!
//! A line is one call: its first letter picks the tool, and the rest is the text.

#![no_main]

use serde_json::{Value, json};
use tablehost_fuzz::table::Table;

const FIGHT: &[u8] = br#"{"name": "Fight", "game_state": {
    "in_combat": true, "combat_round": 1, "battlefield": {"width": 12, "height": 10, "walls": ["C3"]},
    "initiative_order": [
        {"name": "Ash", "hit_points": 9, "position": "A1", "ally": true},
        {"name": "Ogre 2", "hit_points": 59, "position": "E5", "size": "large"},
        {"name": "K9", "hit_points": 4, "position": "L10"}
    ]
}}"#;
const MAX_CALLS: usize = 6;

libfuzzer_sys::fuzz_target!(|script: &str| {
    let mut table = Table::importing(FIGHT).expect("the fight is taken");
    for (letter, text) in script.lines().filter_map(|line| line.split_at_checked(1)).take(MAX_CALLS) {
        let (first, second) = text.split_once(',').unwrap_or((text, "Ash"));
        let shape = ["sphere", "cube", "cone", "line"][text.len() % 4];
        let (tool, arguments) = match letter {
            "p" => ("place_tokens", json!({"tokens": [{"who": second, "at": first}]})),
            "m" => ("move_token", json!({"who": second, "to": first, "dash": true})),
            "t" => ("move_token", json!({"who": second, "toward": first})),
            "f" => ("move_token", json!({"who": second, "away_from": first, "forced": true, "feet": 15})),
            "a" => ("area_of_effect", json!({"shape": shape, "feet": 20, "at": first})),
            "c" => ("area_of_effect", json!({"shape": shape, "feet": 30, "source": second, "toward": first})),
            "w" => ("set_battlefield", json!({"width": 12, "height": 10, "walls": Vec::from_iter(text.split(','))})),
            "d" => ("set_battlefield", json!({"width": 26, "height": 26, "difficult": [first]})),
            _ => ("check_target", json!({"attacker": second, "target": first})),
        };
        if table.attempt(tool, arguments).is_none() {
            continue;
        }
        let save: Value = serde_json::from_str(&table.export()).expect("an export is JSON");
        check_ground(&save["game_state"]);
        if letter == "p" && second == "Ash" && !first.trim().is_empty() {
            assert_eq!(square(&save["game_state"]["initiative_order"][0]["position"]), square(&first.into()));
        }
    }
});

fn check_ground(state: &Value) {
    let map = &state["battlefield"];
    let listed = |key: &str| map[key].as_array().into_iter().flatten().map(square).collect::<Vec<_>>();
    let mut held = listed("walls");
    for fighter in state["initiative_order"].as_array().into_iter().flatten() {
        if !fighter["position"].is_null() {
            let ((x, y), side) = (square(&fighter["position"]), if fighter["size"] == "large" { 2 } else { 1 });
            for covered in (0..side * side).map(|index| (x + index % side, y + index / side)) {
                assert!(!held.contains(&covered), "{state}");
                held.push(covered);
            }
        }
    }
    let fits = |index: i64, side: &str| index >= 1 && Some(index) <= map[side].as_i64();
    let mut all = held.into_iter().chain(listed("difficult")).chain(listed("area"));
    assert!(all.all(|(x, y)| fits(x, "width") && fits(y, "height")), "{state}");
}

/// Column and row, from 1.
fn square(name: &Value) -> (i64, i64) {
    let name: String = name.as_str().expect("a square is a text").split_whitespace().collect();
    (i64::from(name.as_bytes()[0].to_ascii_uppercase() - b'@'), name[1..].parse().expect("a row is a number"))
}

//! Random play on both sides, with races and outages, ends with the engine and the tabletop equal.

use std::collections::BTreeSet;
use std::time::Instant;

use cozyvtt_test_server::{Loser, Outage, Version, seed};
use serde_json::{Value, json};
use tablehost_harness::{PATIENCE, eventually};

use super::{GOBLINS, LURKER, Table};
use crate::cozyvtt::game::each;

const STEPS: usize = 200;
const HEIGHT: i64 = 8;
/// The Lurker is in the fight, and never attacks or is revealed.
const SECRETS: [&str; 4] = ["lurker", "bells", "shadow", "insight"];

/// SplitMix64.
struct Chance(u64);

impl Chance {
    fn below(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        ((mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb) >> 33) as u32 % bound
    }

    fn one_of<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len() as u32) as usize]
    }

    fn place(&mut self) -> (u32, u32) {
        (self.below(9), self.below(7))
    }

    fn square(&mut self) -> String {
        format!("{}{}", self.one_of(&["A", "B", "C", "D", "E", "F", "G", "H", "I"]), 1 + self.below(7))
    }
}

fn random_call(chance: &mut Chance) -> (&'static str, Value) {
    let seen = ["Mira", "Mira", "Goblin 1", "Goblin 2", "Ogre", "Wolf"];
    let (who, other) = (chance.one_of(&seen), chance.one_of(&seen));
    let (anyone, ends) = (chance.one_of(&[who, who, "Lurker"]), chance.below(2) == 0);
    match chance.below(16) {
        0..=2 => ("attack", json!({"attacker": who, "target": other, "approach": true, "end_turn": ends})),
        3 => (
            "cast_spell",
            json!({"caster": "Mira", "spell": chance.one_of(&["Hold Person", "Enlarge/Reduce", "False Life", "Cure Wounds"]), "targets": [other], "free": true}),
        ),
        4 | 5 => ("move_token", json!({"who": anyone, "to": chance.square(), "forced": ends})),
        6 => ("change_hit_points", json!({"names": [anyone], "amount": chance.one_of(&[-4, -1, 9, 30])})),
        7 => (
            "set_condition",
            json!({"names": [anyone], "condition": chance.one_of(&["prone", "poisoned"]), "active": ends}),
        ),
        8 | 9 => ("next_turn", json!({})),
        10 | 11 => ("undo", json!({})),
        12 => ("redo", json!({})),
        13 => {
            ("add_combatant", json!({"participant": {"name": if ends { "Wolf" } else { "Shadow" }, "hidden": !ends}}))
        }
        14 => ("roll_check", json!({"who": ["Mira"], "check": "Insight", "secret": true})),
        _ => (
            "update_map",
            json!({"doors": [{"at": "C2 north", "state": chance.one_of(&["open", "closed", "locked"])}]}),
        ),
    }
}

/// The server may refuse any of these, as it does a locked door.
fn random_deed(table: &Table, chance: &mut Chance) {
    let mut tabletop = table.game.table();
    let foe = chance.one_of(&[GOBLINS[0], GOBLINS[1], seed::OGRE_TOKEN]);
    match chance.below(8) {
        0..=2 => drop(tabletop.drag_as(seed::PLAYER, seed::MIRA_TOKEN, chance.place())),
        3 => drop(tabletop.drag_as(seed::DM, foe, chance.place())),
        4 => {
            let change = json!({"characterId": seed::MIRA, "delta": chance.one_of(&[-3, 8])});
            drop(tabletop.emit_as(seed::PLAYER, "character.hp.update", &change));
        }
        5 => {
            let mut door = tabletop.map(seed::MILL)["wallSegments"][1].clone();
            door["type"] = json!(chance.one_of(&["door-open", "door-closed"]));
            drop(tabletop.emit_as(seed::PLAYER, "wall:update", &json!({"mapId": seed::MILL, "segment": door})));
        }
        6 => {
            let loser = if chance.below(2) == 0 { Loser::Write } else { Loser::Drop };
            tabletop.race_next_write(seed::PLAYER, seed::MIRA_TOKEN, chance.place(), loser);
        }
        _ => {
            drop(tabletop);
            table.edit_token("PUT", foe, &json!({"conditions": [chance.one_of(&["Prone", "Stunned", "Smelly"])]}));
        }
    }
}

fn known_conditions(list: &Value) -> BTreeSet<String> {
    let words = list.as_array().unwrap().iter().map(|word| word.as_str().unwrap().to_lowercase());
    words.filter(|word| !["smelly", "dead"].contains(&&**word)).collect()
}

/// The first thing that the engine and the tabletop do not agree on.
fn difference(table: &mut Table) -> Option<String> {
    let (view, mut tokens, sheet) = (table.view(), table.tokens(), table.sheet());
    let mut token_of = std::collections::BTreeMap::new();
    for creature in view["creatures"].as_array().unwrap() {
        let (id, counts, is_mira) = (creature["id"].as_str().unwrap(), &creature["counts"], creature["name"] == "Mira");
        let own_id = if is_mira { Some(seed::MIRA_TOKEN) } else { id.strip_prefix('@') };
        let is_it = |token: &Value| own_id.map_or(token["name"] == creature["name"], |id| token["id"] == id);
        let Some(token) = tokens.iter().position(is_it).map(|place| tokens.remove(place)) else {
            if creature["hidden"] == true || creature["at"].is_null() {
                continue;
            }
            return Some(format!("no token for {creature}"));
        };
        let number = |pointer: &str| token.pointer(pointer).unwrap().as_i64().unwrap();
        let at = json!([number("/position/x"), HEIGHT - number("/position/y") - number("/size/height")]);
        let points = if is_mira {
            json!([sheet["hp"]["current"], sheet["hp"]["maximum"], sheet["hp"]["temporary"]])
        } else {
            json!([token["hp"]["current"], token["hp"]["max"], token["hp"]["temp"]])
        };
        let conditions = known_conditions(&creature["conditions"]);
        let lowest = HEIGHT - creature["side"].as_i64().unwrap();
        let on_the_map = json!([creature["at"][0], creature["at"][1].as_i64().map(|y| y.min(lowest))]);
        let agrees = (creature["at"].is_null() || (on_the_map == at && creature["side"] == token["size"]["width"]))
            && (own_id.is_none() || points == json!([counts["hp"], counts["max_hp"], counts["temp_hp"]]))
            && known_conditions(&token["conditions"]) == conditions
            && (!is_mira || known_conditions(&sheet["conditions"]) == conditions)
            && token["visible"] != creature["hidden"];
        if !agrees {
            return Some(format!("{creature}\nis not {token}\nor {}", sheet["hp"]));
        }
        token_of.insert(id, token["id"].clone());
    }
    if let Some(token) = tokens.first() {
        return Some(format!("no creature for {token}"));
    }
    let door = table.game.table().map(seed::MILL)["wallSegments"][1]["type"].clone();
    if door != format!("door-{}", view["map"]["doors"][0]["state"].as_str().unwrap()) {
        return Some(format!("the door is {door}"));
    }
    let (fight, state) = (&view["fight"], table.game.table().initiative.clone());
    let token = |id: &Value| token_of[id.as_str().unwrap()].clone();
    let ours = fight["order"].as_array().unwrap().iter().map(|it| json!([token(&it["id"]), it["initiative"].as_f64()]));
    let theirs =
        state["combatants"].as_array().unwrap().iter().map(|it| json!([it["tokenId"], it["initiative"].as_f64()]));
    let agrees =
        ours.eq(theirs) && state["round"] == fight["round"] && state["currentTokenId"] == token(&fight["current"]);
    (!agrees).then(|| format!("{fight}\nis not {state}"))
}

#[track_caller]
fn assert_they_come_to_agree(table: &mut Table) {
    let started = Instant::now();
    eventually("they agree", || {
        let difference = difference(table);
        assert!(difference.is_none() || started.elapsed() < PATIENCE / 2, "{}", difference.unwrap_or_default());
        difference.is_none()
    });
}

#[test]
fn two_hundred_random_steps_end_with_both_equal_and_no_secret_sent() {
    each([(Version::V1_1, 1), (Version::V1_5_4, 2)], |(version, seed)| {
        let (mut table, chance) = (Table::fighting(version), &mut Chance(seed));
        table.play("add_combatant", json!({"participant": {"name": "Lurker", "initiative": 12}}));
        // Enough steps that no undo reaches the start of the fight.
        for _ in 0..12 {
            table.play("next_turn", json!({}));
        }
        let (mut played, mut outages, mut back_at) = (0, 0, None);
        for step in 0..STEPS {
            if back_at == Some(step) {
                table.game.table().come_back();
                back_at = None;
                assert_they_come_to_agree(&mut table);
            }
            match chance.below(40) {
                0 | 1 if back_at.is_none() => {
                    table.game.table().go_away(chance.one_of(&[Outage::Unreachable, Outage::BadGateway]));
                    (outages, back_at) = (outages + 1, Some(step + 1 + chance.below(12) as usize));
                }
                2 if back_at.is_some() => table.game.table().restart(),
                0..=12 => random_deed(&table, chance),
                _ => {
                    let (name, arguments) = random_call(chance);
                    let answer = table.client.request("tools/call", json!({"name": name, "arguments": arguments}));
                    assert!(!answer.to_string().contains("could not be taken in"), "{answer}");
                    played += usize::from(answer["result"]["isError"] == false);
                }
            }
        }
        table.game.table().come_back();
        assert_they_come_to_agree(&mut table);
        assert!(played > 60 && outages > 2 && table.chat().len() > 20, "{played} calls, {outages} outages");
        assert_eq!(table.token(LURKER)["visible"], false);
        let sent = table.sent_to_player().to_lowercase();
        assert_eq!(SECRETS.iter().find(|secret| sent.contains(**secret)), None);
    });
}

//! Seeded fights with every spell and every monster: nothing traps, `undo` and `redo` are exact, an offer taken equals
//! the same choice made ahead, and no player's view has a secret.

use dnd5e_rules::edition::Edition;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use tablehost_sdk::Answer;
use tablehost_sdk::pages::Audience;

use crate::table::{Table, in_both_editions};

in_both_editions!(
    all_the_content_plays_and_is_undone_and_redone_exactly_and_keeps_its_secrets,
    an_offer_taken_equals_the_same_choice_made_ahead
);

const MONSTERS_IN_A_FIGHT: usize = 4;
/// With this many, each spell is tried at least once over all the fights.
const SPELLS_IN_A_FIGHT: usize = 5;
const CALLS_IN_A_FIGHT: usize = 30;
const HEROES: [&str; 4] = ["Brenna", "Issa", "Odo", "Pip"];
/// It stays hidden in every fight, and nothing is aimed at it.
const LURKER: &str = "Zyzzyx";

struct Player {
    edition: Edition,
    table: Table,
    runner: TestRunner,
    everyone: Vec<String>,
}

fn every(edition: Edition, kind: &str) -> Vec<String> {
    let (mut table, mut all) = (Table::empty(edition), Vec::new());
    loop {
        let page = table.call("lookup", json!({"kind": kind, "skip": all.len()}));
        all.extend(page.field("names").as_array().unwrap().iter().map(|name| name.as_str().unwrap().to_owned()));
        if page.field("next_skip").is_null() {
            return all;
        }
    }
}

impl Player {
    fn sit_down(&mut self, monsters: &[String], has_map: bool) {
        self.table = Table::heroes_of(self.edition);
        self.table.call("set_known_spell", json!({"character_name_or_id": "Issa", "spell": "Counterspell"}));
        if self.edition == Edition::Original {
            self.table.call("update_character", json!({"name_or_id": "Odo", "features": ["Divine Smite"]}));
        } else {
            self.table.call("set_known_spell", json!({"character_name_or_id": "Odo", "spell": "Divine Smite"}));
            for (hero, weapon) in
                [("Brenna", "Longsword"), ("Pip", "Rapier"), ("Issa", "Quarterstaff"), ("Odo", "Greataxe")]
            {
                self.table.call("add_item_to_character", json!({"character_name_or_id": hero, "item_name": weapon}));
                let mastery = format!("Weapon Mastery ({weapon})");
                self.table.call("update_character", json!({"name_or_id": hero, "features": [mastery]}));
            }
        }
        self.table.call("save_monster", json!({"name": LURKER, "armor_class": 12, "hit_points": 900}));
        self.everyone = HEROES.iter().map(|hero| (*hero).to_owned()).chain(monsters.iter().cloned()).collect();
        let mut participants: Vec<Value> = self.everyone.iter().map(|name| json!({"name": name})).collect();
        participants.push(json!({"name": LURKER, "hidden": true}));
        if has_map {
            self.table.call("set_battlefield", json!({"width": 12, "height": 12, "walls": ["F6"]}));
        }
        self.table.call("start_combat", json!({"participants": participants}));
    }

    fn below(&mut self, bound: usize) -> usize {
        (0..bound).new_tree(&mut self.runner).unwrap().current()
    }

    fn anyone(&mut self) -> String {
        let index = self.below(self.everyone.len());
        self.everyone[index].clone()
    }

    fn any_call(&mut self, spell: &str) -> (&'static str, Value) {
        let (who, other, face) = (self.anyone(), self.anyone(), 1 + self.below(20));
        let square = format!("{}{}", char::from(b'A' + self.below(12) as u8), 1 + self.below(12));
        let hero = HEROES[self.below(HEROES.len())];
        match self.below(12) {
            0 => ("attack", json!({"attacker": who, "target": other, "routine": true})),
            1 | 2 => ("attack", json!({"attacker": who, "target": hero, "roll": face})),
            3 => ("attack", json!({"attacker": hero, "target": other, "roll": face})),
            4 => ("cast_spell", json!({"caster": who, "spell": spell, "targets": [other], "free": true})),
            5 => ("cast_spell", json!({"caster": hero, "spell": spell, "at": square, "free": true, "again": face < 6})),
            6 => ("move_token", json!({"who": who, "toward": other})),
            7 => ("move_token", json!({"who": who, "away_from": other})),
            8 => ("change_hit_points", json!({"names": [who], "amount": 10 - 3 * face as i64, "damage_type": "fire"})),
            9 if face == 1 => ("pass_time", json!({"minutes": 10})),
            _ => ("next_turn", json!({})),
        }
    }

    /// The names of what a monster can do, as the refusal of an unknown one lists them.
    fn actions_of(&mut self, monster: &str) -> Vec<String> {
        let block = self.table.call("get_monsters", json!({"name": monster}));
        let named = block.text().lines().filter_map(|line| line.split_once(" - ")?.1.split([':', '(']).next());
        named.map(|name| name.trim().to_owned()).collect()
    }

    /// Makes a call, and holds every property of it. None if it is refused.
    fn play(&mut self, tool: &str, arguments: &Value) -> Option<Answer> {
        let before = self.campaign();
        let answer = self.table.host.call(tool, arguments.clone()).ok();
        let after = self.campaign();
        assert!(answer.is_some() || after == before, "{tool} {arguments} was refused, and changed the game");
        if after != before {
            self.table.call("undo", json!({}));
            assert!(self.campaign() == before, "undo of {tool} {arguments}");
            self.table.call("redo", json!({}));
            assert!(self.campaign() == after, "redo of {tool} {arguments}");
        }
        let mut shown =
            ["party", "combat", "dice"].map(|view| self.table.host.view(view, &Audience::Table).unwrap()).to_vec();
        shown.push(self.table.call("get_screen_data", json!({"view": "story"})).field("calls").clone());
        if self.token(LURKER).is_some_and(|lurker| lurker["hidden"] == true && lurker["ally"].is_null()) {
            assert!(!json!(shown).to_string().contains(LURKER), "after {tool} {arguments}: {shown:?}");
        }
        let foes = shown[1]["order"].as_array().unwrap().iter().filter(|entry| entry["pc"] == false);
        foes.for_each(|foe| assert!(foe["hp"].is_null() && foe["ac"].is_null(), "after {tool} {arguments}: {foe}"));
        answer
    }

    /// Every offer can be taken, but for an opportunity attack by one whose attacks nobody has recorded.
    fn decide(&mut self, choice: &Value) -> bool {
        let refusal = self.table.host.call("decide", choice.clone()).err();
        assert!(refusal.as_ref().is_none_or(|it| it.message().contains("no attack recorded")), "{choice}: {refusal:?}");
        refusal.is_none()
    }

    fn campaign(&self) -> Vec<(String, String)> {
        let keys = self.table.host.store().iter().filter(|(key, _)| key.starts_with("c/"));
        keys.map(|(key, json)| (key.clone(), json.clone())).collect()
    }

    fn order(&mut self) -> Value {
        self.table.call("get_screen_data", json!({"view": "combat"})).field("order").clone()
    }

    fn token(&mut self, name: &str) -> Option<Value> {
        self.order().as_array().unwrap().iter().find(|entry| entry["name"] == name).cloned()
    }
}

fn player(edition: Edition) -> Player {
    Player { edition, table: Table::bare(), runner: TestRunner::deterministic(), everyone: Vec::new() }
}

fn all_the_content_plays_and_is_undone_and_redone_exactly_and_keeps_its_secrets(edition: Edition) {
    let (mut player, spells, monsters) = (player(edition), every(edition, "spell"), every(edition, "monster"));
    let (mut spells_cast, mut calls_made, mut next_spells) = (Vec::new(), 0, spells.iter().cycle());
    for (number, monsters) in monsters.chunks(MONSTERS_IN_A_FIGHT).enumerate() {
        player.sit_down(monsters, number % 2 == 1);
        for monster in monsters {
            for action in player.actions_of(monster) {
                let call = json!({"who": monster, "action": action, "targets": [player.anyone()]});
                let answer = player.table.host.call("take_action", call);
                answer.map(|_| player.table.call("undo", json!({}))).ok();
            }
        }
        for spell in next_spells.by_ref().take(SPELLS_IN_A_FIGHT) {
            for targets in [json!([monsters[0]]), json!(["Brenna"]), json!([])] {
                let call = json!({"caster": "Odo", "spell": spell, "targets": targets, "free": true});
                if player.play("cast_spell", &call).is_some() {
                    spells_cast.push(spell);
                    break;
                }
            }
            for _ in 0..CALLS_IN_A_FIGHT / SPELLS_IN_A_FIGHT {
                let (tool, arguments) = player.any_call(spell);
                let Some(answer) = player.play(tool, &arguments) else { continue };
                calls_made += 1;
                if let Some(offer) = answer.field("offers").get(0) {
                    player.decide(&json!({"take": offer["option"], "who": offer["who"]}));
                }
            }
        }
    }
    assert!(spells_cast.len() > 300 && calls_made > 1_000, "{} spells, {calls_made} calls", spells_cast.len());
}

fn an_offer_taken_equals_the_same_choice_made_ahead(edition: Edition) {
    let (mut player, monsters, mut compared) = (player(edition), every(edition, "monster"), 0);
    for (number, monsters) in monsters.chunks(MONSTERS_IN_A_FIGHT).enumerate() {
        player.sit_down(monsters, number % 2 == 1);
        // The two ways throw their dice in another order, so every die shows the same.
        player.table.host.next_faces([4; 20_000]);
        for _ in 0..CALLS_IN_A_FIGHT {
            let (tool, arguments) = player.any_call("Fire Bolt");
            let Ok(answer) = player.table.host.call(tool, arguments.clone()) else { continue };
            // A standing choice holds each time that it comes up, and an offer only the first time.
            let comes_once = arguments["routine"].is_null() && tool != "next_turn";
            let Some(offer) = answer.field("offers").get(0).filter(|_| comes_once) else { continue };
            let mut choice = json!({"take": offer["option"], "who": offer["who"]});
            if !player.decide(&choice) {
                continue;
            }
            let taken = player.order();
            player.table.call("undo", json!({}));
            choice["policy"] = "always".into();
            player.table.call("decide", choice.clone());
            player.table.call(tool, arguments.clone());
            assert_eq!(player.order(), taken, "{tool} {arguments}, with {choice}");
            choice["policy"] = "offer".into();
            player.table.host.call("decide", choice).ok();
            compared += 1;
        }
    }
    assert!(compared > 100, "only {compared} offers came up");
}

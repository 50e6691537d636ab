//! What a report says of figures and entries that do not count as the file gives them. The content is invented.

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};

use crate::table::{Table, mentions};

const CLERIC: &str = include_str!("../../../../tests/fixtures/imports/foundry-cleric.json");
const NPC: &str = include_str!("../../../../tests/fixtures/imports/foundry-npc.json");

fn bring(table: &mut Table, file: &Value) -> String {
    table.host.import_named("fen.json", file.to_string().as_bytes()).unwrap_or_else(|error| error.to_string())
}

fn report(file: &Value) -> String {
    bring(&mut Table::empty(Edition::Original), file)
}

fn eel(key: &str, value: Value) -> Value {
    let mut eel = json!({"name": "Weir Eel", "armor_class": 13, "hit_points": 30, "challenge_rating": 1});
    eel[key] = value;
    eel
}

#[test]
fn passive_perception_gives_the_skill_or_is_named() {
    for senses in [json!("passive Perception 15"), json!("Perception passive 15"), json!({"passive_perception": 15})] {
        let mut table = Table::empty(Edition::Original);
        let mut file = eel("senses", senses);
        bring(&mut table, &file);
        table.says("lookup", json!({"name": "Weir Eel"}), &["Perception +5"]);
        file["skills"] = json!({"perception": 2});
        mentions(&bring(&mut table, &file), &["Weir Eel (passive Perception 15)"]);
        table.says("lookup", json!({"name": "Weir Eel"}), &["Perception +2", "It is 15"]);
    }
}

#[test]
fn a_challenge_rating_that_cannot_be_read_is_named() {
    mentions(&report(&eel("challenge_rating", json!("n/a"))), &["the challenge rating n/a", "no XP"]);
    mentions(&report(&eel("challenge_rating", Value::Null)), &["no XP"]);
    let mut npc: Value = serde_json::from_str(NPC).unwrap();
    npc["system"]["details"]["cr"] = json!("high");
    mentions(&report(&npc), &["the challenge rating high"]);
}

#[test]
fn a_temporary_hit_point_maximum_is_named() {
    for actor in [CLERIC, NPC] {
        let mut actor: Value = serde_json::from_str(actor).unwrap();
        actor["system"]["attributes"]["hp"]["tempmax"] = json!(-4);
        mentions(&report(&actor), &["a temporary -4 to its hit point maximum"]);
    }
}

#[test]
fn an_npc_without_a_name_is_called_unnamed() {
    let mut npc: Value = serde_json::from_str(NPC).unwrap();
    npc["name"] = json!("");
    mentions(&report(&npc), &["- unnamed: it has no name"]);
}

#[test]
fn what_the_campaign_has_saved_is_said_to_win() {
    let (mut table, file) =
        (Table::empty(Edition::Original), json!([eel("size", json!("Large")), {"name": "Reed Cap", "rarity": "rare"}]));
    assert!(!bring(&mut table, &file).contains("wins"));
    table.call("save_monster", json!({"name": "weir eel", "armor_class": 10, "hit_points": 4}));
    table.call("save_homebrew", json!({"kind": "item", "name": "Reed Cap", "tree": {"rarity": "common"}}));
    let facts =
        ["saved monster of the same name wins", "Weir Eel", "remove_from_campaign", "Reed Cap", "save_homebrew"];
    mentions(&bring(&mut table, &file), &facts);
}

#[test]
fn a_part_of_a_skipped_creature_says_so() {
    let creature = |key: &str, hit_points: i64| {
        let fields = json!({"name": key, "document": "fen", "armor_class": 12, "hit_points": hit_points});
        json!({"model": "api_v2.creature", "pk": format!("fen_{key}"), "fields": fields})
    };
    let fields = json!({"name": "Nip", "desc": "It nips.", "parent": "fen_newt"});
    let actions = json!([{"model": "api_v2.creatureaction", "pk": "fen_newt_nip", "fields": fields}]);
    let mut with_sibling = actions.clone();
    let fields = json!({"name": "Coil", "desc": "It coils.", "parent": "fen_eel"});
    with_sibling
        .as_array_mut()
        .unwrap()
        .push(json!({"model": "api_v2.creatureaction", "pk": "fen_eel_coil", "fields": fields}));
    let mut table = Table::empty(Edition::Original);
    mentions(&bring(&mut table, &actions), &["import the Creature.json"]);
    bring(&mut table, &json!([creature("eel", 9), creature("newt", -9)]));
    mentions(&bring(&mut table, &with_sibling), &["their creature was skipped", "fen_newt"]);
}

#[test]
fn a_second_import_names_an_item_that_has_another_bonus() {
    let (mut table, mut file) = (Table::empty(Edition::Original), serde_json::from_str::<Value>(CLERIC).unwrap());
    bring(&mut table, &file);
    assert!(!bring(&mut table, &file).contains("Changed"));
    let mace = file["items"].as_array_mut().unwrap().iter_mut().find(|item| item["name"] == "Bell Mace").unwrap();
    mace["system"]["magicalBonus"] = json!(2);
    mentions(&bring(&mut table, &file), &["Changed: the rules of Bell Mace"]);
}

#[test]
fn falling_damage_finds_the_rule_first() {
    for edition in [Edition::Original, Edition::Revised] {
        let answer = Table::empty(edition).call("search", json!({"text": "falling damage"}));
        mentions(answer.text().lines().nth(1).unwrap(), &["falling (rule)"]);
    }
}

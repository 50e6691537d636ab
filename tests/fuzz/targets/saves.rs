//! A save or an adventure log that is taken can be read, shown and played, and its export imports as the same game.

#![no_main]

use serde_json::{Value, json};
use tablehost_fuzz::table::Table;
use tablehost_sdk::pages::Audience;

const EMPTY: &[u8] = br#"{"name": "Empty", "game_state": {}}"#;
const READS: &[&str] = &[
    "check_campaign",
    "get_campaign_info",
    "get_events",
    "get_game_state",
    "get_monsters",
    "get_sessions",
    "list_campaigns",
    "list_characters",
    "list_encounters",
    "list_locations",
    "list_npcs",
    "list_quests",
    "recap",
];

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    tablehost_fuzz::json::mutate(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let mut table = Table::importing(EMPTY).expect("an empty save is taken");
    if !table.import(content) {
        return;
    }
    let save = check_round_trip(&mut table);
    for tool in READS {
        table.call(tool, json!({}));
    }
    for view in ["party", "seating", "journal", "combat"] {
        table.0.view(view, &Audience::Table).expect("the table screen has its view");
    }
    for view in ["backstage", "world", "sheets", "notebook"] {
        table.0.view(view, &Audience::GameMaster).expect("the game master has the view");
    }
    play(&mut table, &save);
    check_round_trip(&mut table);
});

fn check_round_trip(table: &mut Table) -> Value {
    let (exported, mut copy) = (table.export(), Table(tablehost_sdk::testing::TestHost::new(&dnd5e::TOOLSET)));
    copy.0.import(exported.as_bytes()).expect("an export is taken");
    let lines = |text: &str| text.lines().map(str::to_owned).collect::<Vec<_>>();
    let changed = lines(&exported).into_iter().zip(lines(&copy.export())).find(|(first, second)| first != second);
    assert_eq!(changed, None);
    serde_json::from_str(&exported).expect("an export is JSON")
}

fn play(table: &mut Table, save: &Value) {
    let first = |collection: &str| save[collection].as_object()?.values().next();
    let hero = first("characters").map_or(&Value::Null, |sheet| &sheet["name"]);
    let spell = first("characters").map_or(&Value::Null, |sheet| &sheet["spells_known"][0]["name"]);
    let foe = &save["game_state"]["initiative_order"][1]["name"];
    if let Some(sheet) = first("characters") {
        table.call("get_character", json!({"name_or_id": sheet["id"], "full": true}));
    }
    for (tool, arguments) in [
        ("check_target", json!({"attacker": foe, "target": hero})),
        ("attack", json!({"attacker": hero, "target": foe})),
        ("cast_spell", json!({"caster": hero, "spell": spell, "targets": [foe]})),
        ("move_token", json!({"who": hero, "away_from": foe, "dash": true})),
        ("next_turn", json!({})),
        ("move_token", json!({"who": foe, "toward": hero})),
        ("attack", json!({"attacker": foe, "target": hero, "roll": 20})),
        ("use_legendary", json!({"name": foe, "resistance": true})),
        ("roll_check", json!({"check": "Stealth", "who": [hero, foe]})),
        ("use_resource", json!({"character_name_or_id": hero, "resource": "Luck"})),
        ("use_spell_slot", json!({"character_name_or_id": hero, "level": 1})),
        ("change_coins", json!({"amount": "-5 sp", "to": hero})),
        ("change_hit_points", json!({"names": [hero, foe], "amount": -6})),
        ("next_turn", json!({})),
        ("end_combat", json!({})),
        ("rest", json!({"kind": "short", "hit_dice": 1})),
        ("rest", json!({"kind": "long"})),
        ("level_up", json!({"name_or_id": hero})),
        ("start_combat", json!({"encounter": first("encounters").map(|encounter| &encounter["name"])})),
    ] {
        table.attempt(tool, arguments);
    }
}

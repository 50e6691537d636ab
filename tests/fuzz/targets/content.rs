//! What a file brings into a campaign can be read, searched and played, and moves with the campaign.

#![no_main]

use serde_json::{Value, json};
use tablehost_fuzz::table::Table;

const PARTY: &[u8] = br#"{"name": "Party", "game_state": {}, "characters": {"Issa": {
    "name": "Issa", "character_class": {"name": "Wizard", "level": 20}, "hit_points_max": 900, "hit_points_current": 900
}}}"#;
/// More entries reach nothing new.
const MAX_PLAYED: usize = 3;

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    tablehost_fuzz::json::mutate(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let mut table = Table::importing(PARTY).expect("the party is taken");
    if !table.import(content) {
        return;
    }
    assert!(table.import(content), "it is refused the second time");
    for (kind, entry) in pack_entries(&table).into_iter().take(MAX_PLAYED) {
        table.call("lookup", json!({"kind": kind, "name": entry["name"]}));
        for (tool, arguments) in uses(&kind, &entry) {
            table.attempt(tool, arguments);
        }
    }
    for name in listed(&mut table, "list_characters", "characters") {
        table.call("get_character", json!({"name_or_id": name, "full": true}));
        table.attempt("level_up", json!({"name_or_id": name}));
    }
    for name in listed(&mut table, "get_scene", "scenes") {
        table.attempt("get_scene", json!({"name": name, "enter": true}));
    }
    if table.attempt("set_battlefield", json!({"map": Table::FILE_STEM, "start": "A1"})).is_some() {
        table.attempt("move_token", json!({"who": "Issa", "to": "C3"}));
    }
    table.call("recap", json!({}));
    let file = table.0.export("5e-campaign").expect("the campaign can be exported");
    table.0.import(&file).expect("its export is taken");
});

/// Each with its kind.
fn pack_entries(table: &Table) -> Vec<(String, Value)> {
    let entries = table.0.store().iter().filter_map(|(key, json)| {
        let ["packs", _, kind, _] = key.splitn(4, '/').collect::<Vec<_>>()[..] else { return None };
        Some((kind.to_owned(), serde_json::from_str::<Value>(json).expect("an entry is JSON")[0].take()))
    });
    entries.collect()
}

fn listed(table: &mut Table, tool: &str, field: &str) -> Vec<Value> {
    let Some(answer) = table.attempt(tool, json!({})) else { return Vec::new() };
    answer.field(field).as_array().into_iter().flatten().take(MAX_PLAYED).map(|it| it["name"].clone()).collect()
}

fn uses(kind: &str, entry: &Value) -> Vec<(&'static str, Value)> {
    let name = &entry["name"];
    let foe = if kind == "monster" { name.clone() } else { "Ogre".into() };
    let mut calls = vec![("start_combat", json!({"participants": [{"name": "Issa"}, {"name": foe}]}))];
    calls.extend(match kind {
        "monster" => {
            let actions = entry["actions"].as_array().into_iter().flatten().take(MAX_PLAYED);
            let taken =
                actions.map(|it| ("take_action", json!({"who": foe, "action": it["name"], "targets": ["Issa"]})));
            taken
                .chain([
                    ("attack", json!({"attacker": foe, "target": "Issa", "routine": true})),
                    ("change_hit_points", json!({"names": [foe], "amount": -3, "damage_type": "cold"})),
                    ("save_monster", json!({"name": "Copy", "based_on": foe})),
                ])
                .collect()
        }
        "spell" => vec![
            ("set_known_spell", json!({"character_name_or_id": "Issa", "spell": name})),
            ("cast_spell", json!({"caster": "Issa", "spell": name, "targets": [foe], "level": 9, "free": true})),
        ],
        _ => vec![
            ("add_item_to_character", json!({"character_name_or_id": "Issa", "item_name": name})),
            ("attack", json!({"attacker": "Issa", "target": foe, "weapon": name, "roll": 20})),
        ],
    });
    calls.extend([("next_turn", json!({})), ("next_turn", json!({})), ("end_combat", json!({}))]);
    calls
}

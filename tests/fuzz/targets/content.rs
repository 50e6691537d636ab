//! Monsters, spells and items that are taken can be looked up and played, and taking them again changes nothing.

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
    let stored = lore(&table);
    assert!(table.import(content));
    assert_eq!(lore(&table), stored);

    let entries = stored.iter().filter_map(|(key, json)| Some((key.split_once('/')?.0, json)));
    for (kind, json) in entries.filter(|(kind, _)| *kind != "source").take(MAX_PLAYED) {
        let entry: String = serde_json::from_str(json).expect("an entry is a text");
        let name = entry.split('\t').next().and_then(|field| field.strip_prefix("name: ")).expect("it has a name");
        table.call("lookup", json!({"kind": kind, "name": name}));
        for (tool, arguments) in uses(kind, name, &entry) {
            table.attempt(tool, arguments);
        }
    }
    assert!(Table::importing(table.export().as_bytes()).is_some(), "the export is refused");
});

fn lore(table: &Table) -> Vec<(String, String)> {
    let stored = table.0.store().iter();
    stored.filter_map(|(key, json)| Some((key.strip_prefix("lore/")?.to_owned(), json.clone()))).collect()
}

fn uses(kind: &str, name: &str, entry: &str) -> Vec<(&'static str, Value)> {
    let foe = if kind == "monster" { name } else { "Ogre" };
    let mut calls = vec![("start_combat", json!({"participants": [{"name": "Issa"}, {"name": foe}]}))];
    calls.extend(match kind {
        "monster" => {
            let action = ["Spray", "Breath"].into_iter().find(|action| entry.contains(action));
            vec![
                ("attack", json!({"attacker": foe, "target": "Issa", "roll": 20})),
                ("force_save", json!({"source": foe, "action": action, "targets": ["Issa"]})),
                ("cast_spell", json!({"caster": foe, "spell": "Fireball", "targets": ["Issa"]})),
                ("change_hit_points", json!({"names": [foe], "amount": -3, "damage_type": "cold"})),
                ("save_monster", json!({"name": "Copy", "based_on": foe})),
            ]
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

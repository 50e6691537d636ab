//! A file in the format `5e-campaign` that is taken can be read, played and exported again.
//!
//! The input is a list of the file's lines, which gets a checksum here: a wrong one would be refused before all else.

#![no_main]

use serde_json::{Value, json};
use tablehost_fuzz::table::Table;

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    tablehost_fuzz::json::mutate(data, size, max_size, seed)
});

libfuzzer_sys::fuzz_target!(|content: &[u8]| {
    let Ok(lines) = serde_json::from_slice::<Vec<Value>>(content) else { return };
    let lines: Vec<String> = lines.iter().map(Value::to_string).collect();
    let seal = json!({"checksum": crc32fast::hash(lines.concat().as_bytes())});
    let Some(mut table) = Table::importing(format!("{}\n{seal}\n", lines.join("\n")).as_bytes()) else { return };
    for tool in ["recap", "get_game_state", "get_events", "list_characters", "get_scene", "next_turn", "end_combat"] {
        table.attempt(tool, json!({}));
    }
    table.attempt("search", json!({"text": "lamp"}));
    if let Ok(file) = table.0.export("5e-campaign") {
        table.0.import(&file).expect("its export is taken");
    }
});

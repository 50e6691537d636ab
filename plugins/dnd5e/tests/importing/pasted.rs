//! JSON and prose as people paste them. The content is invented.

use dnd5e_rules::edition::Edition;
use serde_json::json;

use crate::table::{Table, mentions};

const EEL: &str = r#"[{"name": "Weir Eel", "armor_class": 13, "hit_points": 30, "challenge_rating": 1}]"#;
const BLOCK: &str =
    "## Weir Eel\n*Large beast, unaligned*\n\n**Armor Class** 13\n\n**Hit Points** 30\n\n**Speed** 5 ft.\n";
const RING: &str = "## Ring of Reeds\n*Ring, rare (requires attunement)*\n\nIt hums near water.\n";

fn import(text: &str) -> (Table, String) {
    let mut table = Table::empty(Edition::Original);
    let report = table.host.import_named("fen.md", text.as_bytes()).unwrap_or_else(|error| error.to_string());
    (table, report)
}

#[test]
fn json_is_found_in_what_it_is_pasted_with() {
    for wrapping in [
        "~~~json\nEEL\n~~~",
        "```json EEL```",
        "# My eel\n\n````json\nEEL\n````\nEnjoy {it}!",
        "Run:\n```sh\nls\n```\nThen:\n```\nEEL\n```",
        "# a comment\nEEL",
        "Here it is:\r\n\r\nEEL",
    ] {
        mentions(&import(&wrapping.replace("EEL", EEL)).1, &["the pack fen, with 1 monster"]);
    }
    let adventure = format!("# The Fen\n## Ford\nIt is deep.\n```json\n{EEL}\n```\n## Weir\nIt leaks.");
    mentions(&import(&adventure).1, &["2 scenes", "The JSON in it is kept as text"]);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (text, cause) in [
        (format!("```json\n{EEL}\n```\n\n```json\n{EEL}\n```"), "2 fences of JSON"),
        (EEL.replace('"', "'"), "straight double quotes"),
        (format!("```\n{}\n```", EEL.replace('"', "”")), "straight double quotes"),
        (EEL.replace("\"Weir Eel\"", "“Weir Eel”"), "straight double quotes"),
        ("An otter sleeps on the weir.\n\nIt snores.".to_owned(), "no heading"),
        (json!({"name": "Weir", "walls": [], "grid": {}, "tokens": [], "width": 9}).to_string(), "a Foundry scene"),
    ] {
        mentions(&import(&text).1, &[cause]);
    }
}

#[test]
fn the_file_of_another_toolset_is_left_to_it() {
    let tables = json!([{"name": "Rumours", "entries": [], "rarity": "rare"}]);
    let export = json!({"exported_at": "2020-01-01", "campaign": {"name": "Fen"}, "random_tables": tables});
    for text in [&export.to_string(), r#"{"note": "It is ours."}"#, "tally 7"] {
        mentions(&import(text).1, &["No format"]);
    }
}

#[test]
fn one_scene_beside_a_stat_block_is_an_adventure() {
    let bad = BLOCK.replace("** 30", "** -30");
    for start in ["# The Weir", "---\ntitle: The Fen\n---\n## The Weir"] {
        for (block, outcome) in [(BLOCK, "1 monster"), (&bad, "Weir Eel: its hit points")] {
            let (mut table, report) = import(&format!("{start}\n\nA tin key lies here.\n\n{block}"));
            mentions(&report, &["1 scene", outcome]);
            table.says("get_scene", json!({"name": "The Weir"}), &["tin key"]);
        }
    }
}

#[test]
fn the_introduction_of_a_bestiary_outlives_a_bad_first_monster() {
    let bad = BLOCK.replace("** 30", "** -30").replace("Weir Eel", "Mud Eel");
    let (mut table, report) = import(&format!("# Fen Monsters\n\nAll of them fear salt.\n\n{bad}\n{BLOCK}"));
    assert!(!report.contains("scene"), "{report}");
    table.says("lookup", json!({"name": "Weir Eel"}), &["fear salt"]);
}

#[test]
fn a_magic_item_in_markdown_is_named_as_skipped() {
    for (text, outcome) in [(RING.to_owned(), "Nothing in it"), (format!("{BLOCK}\n{RING}"), "1 monster")] {
        mentions(&import(&text).1, &[outcome, "Ring of Reeds: a magic item", "save_homebrew"]);
    }
}

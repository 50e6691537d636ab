//! Which CozyVTT tools are offered.

use std::collections::BTreeSet;

use serde_json::Value;

use super::game::Game;

const BRIDGE: &str = "play,docs,roster,macros,admin";
const FURTHER: [&str; 9] = [
    "creature_create",
    "dice_history",
    "door_set",
    "fog_update",
    "image_upload",
    "map_get",
    "map_ping",
    "saved_roll_roll",
    "token_update",
];

fn names(game: &Game, arguments: &[&str], variables: &[(&str, &str)]) -> BTreeSet<String> {
    let tools = game.join_with(arguments, variables).tools();
    tools.iter().map(|tool| tool["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_preset_has_as_many_tools_as_the_bridge_s() {
    let game = Game::new();
    for (preset, count, member) in [
        ("play", 20, "session_notes_update"),
        ("docs", 9, "campaign_document_list"),
        ("documents", 9, "document_read"),
        ("roster", 7, "character_hitdice_spend"),
        ("macros", 4, "saved_roll_delete"),
        ("saved-rolls", 4, "saved_roll_list"),
        ("admin", 1, "campaign_transfer_dm"),
        (" macros , admin,macros", 5, "saved_roll_create"),
        (BRIDGE, 41, "token_place_creature"),
    ] {
        let names = names(&game, &["--toolsets", preset], &[]);
        assert!(names.len() == count && names.contains(member), "{preset}: {names:?}");
    }
}

#[test]
fn the_further_tools_are_outside_the_bridge_s_presets() {
    let game = Game::new();
    let [all, bridge, combat] = ["cozyvtt", BRIDGE, "combat"].map(|preset| names(&game, &["--toolsets", preset], &[]));
    assert_eq!(Vec::from_iter(all.difference(&bridge)), FURTHER);
    assert!(
        ["token_move", "token_update", "creature_search", "initiative_manage"]
            .iter()
            .all(|name| combat.contains(*name))
    );
    assert!(!combat.contains("chat_send"));
}

#[test]
fn the_bridge_s_41_tools_take_under_36_kb() {
    let tools = Game::new().join_with(&["--toolsets", BRIDGE], &[]).tools();
    assert!(tools.iter().all(|tool| tool["description"].as_str().is_some_and(|words| !words.is_empty())));
    let size = Value::from(tools).to_string().len();
    assert!(size < 36_000, "{size} bytes");
}

#[test]
fn the_variables_choose_what_all_means() {
    let game = Game::new();
    let cozyvtt = names(&game, &["--toolsets", "cozyvtt"], &[]);
    assert_eq!(names(&game, &[], &[]), cozyvtt);
    assert_eq!(names(&game, &[], &[("COZYVTT_MCP_TOOLSETS", "all")]), cozyvtt);

    let storage = game.home.path("dndkit");
    let both = names(&game, &[], &[("DNDKIT_STORAGE_DIR", storage.to_str().unwrap())]);
    assert!(both.is_superset(&cozyvtt) && both.contains("create_campaign"));
    assert!(!game.home.serve(&[]).tools().iter().any(|tool| tool["name"] == "dice_roll"));
}

#[test]
fn the_flag_wins_over_our_variable_and_that_over_the_bridge_s() {
    let game = Game::new();
    let variables = [("COZYVTT_MCP_TOOLSETS", "roster"), ("TABLEHOST_TOOLSETS", "macros")];
    assert_eq!(names(&game, &[], &variables[..1]).len(), 7);
    assert_eq!(names(&game, &[], &variables).len(), 4);
    assert_eq!(names(&game, &["--toolsets", "admin"], &variables).len(), 1);
    assert_eq!(game.command(&[]).env("COZYVTT_MCP_TOOLSETS", "play,plays").output().unwrap().status.code(), Some(2));
}

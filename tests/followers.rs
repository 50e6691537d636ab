//! A stranger's plugin follows the 5e table: what it is given, what it may call, and that play goes on whatever it does.

use std::sync::OnceLock;

use serde_json::{Value, json};
use tablehost_harness::eventually;

use crate::install::said;
use crate::support::{Home, Server, build_plugin};

/// The plugin in `tests/plugins/scoreboard`, built on first use.
pub fn scoreboard() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    PATH.get_or_init(|| build_plugin("scoreboard"))
}

fn followed(home: &Home) -> Server {
    home.serve(&["--plugin", scoreboard()])
}

fn seen_hit_points(server: &mut Server) -> Value {
    server.ok("last_seen", json!({}))["view"]["creatures"][0]["counts"]["hp"].clone()
}

/// What the followers add to the answer of one wound.
fn wound(server: &mut Server) -> String {
    let id = server.send_hit();
    server.success(id)["from_followers"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn it_has_the_view_by_the_time_of_the_answer_and_undo_is_a_change_like_any_other() {
    let home = Home::with_mira();
    let mut server = followed(&home);
    assert_eq!(wound(&mut server), "");
    assert_eq!(seen_hit_points(&mut server), 999);
    server.ok("undo", json!({}));
    assert_eq!(seen_hit_points(&mut server), 1000);
}

#[test]
fn it_follows_what_another_process_does() {
    let home = Home::with_mira();
    let mut server = followed(&home);
    server.hit_points();
    wound(&mut home.serve(&[]));
    eventually("it has seen the wound", || seen_hit_points(&mut server) == 999);
}

#[test]
fn its_calls_are_made_and_it_hears_their_results() {
    let home = Home::with_mira();
    let mut server = followed(&home);
    let answer = server.request("tools/call", json!({"name": "next_run", "arguments": {"task": "wound"}}));
    assert_eq!(answer["result"]["content"][0]["text"], "Noted.\nA trap springs.");
    assert_eq!(server.hit_points(), 999);
    let result = &server.ok("last_seen", json!({}))["results"][0];
    assert!(result["ok"] == true && result["text"].as_str().unwrap().contains("999"), "{result}");
    assert_eq!(wound(&mut server), "");
}

#[test]
fn calls_sent_together_keep_their_order() {
    let home = Home::with_mira();
    let mut server = followed(&home);
    let ids: Vec<u64> = (0..20).map(|_| server.send_hit()).collect();
    for (id, left) in ids.into_iter().zip((0..1000).rev()) {
        assert!(server.success(id)["result"].as_str().unwrap().contains(&format!("{left}/1000")));
    }
}

#[test]
fn a_warning_stands_until_a_run_gives_none() {
    let home = Home::with_mira();
    let mut server = followed(&home);
    server.ok("next_run", json!({"task": "warn"}));
    assert_eq!([wound(&mut server), wound(&mut server)], ["The board is wet."; 2]);
    server.ok("next_run", json!({"task": "nothing"}));
    assert_eq!(wound(&mut server), "");
}

#[test]
fn one_that_rests_is_not_run_until_its_own_data_changes() {
    let home = Home::with_mira();
    let mut server = followed(&home);
    server.ok("next_run", json!({"task": "rest"}));
    wound(&mut server);
    assert_eq!(seen_hit_points(&mut server), 1000);
    server.ok("next_run", json!({"task": "nothing"}));
    assert_eq!(seen_hit_points(&mut server), 999);
}

#[test]
fn play_goes_on_when_it_crashes_trespasses_or_goes_round_in_a_circle() {
    for (task, cause, left) in [
        ("crash", "the chalk broke", 999..=999),
        ("trespass", "does not ask to call \"undo\"", 999..=999),
        // Eight rounds, and eight more for each pause that a slow machine lets pass.
        ("wound_forever", "8 times in a row", 900..=991),
    ] {
        let home = Home::with_mira();
        let mut server = followed(&home);
        server.ok("next_run", json!({"task": task}));
        let warning = wound(&mut server);
        assert!(warning.starts_with("scoreboard is behind") && warning.contains(cause), "{warning}");
        assert!(left.contains(&server.hit_points()), "{task}");
    }
}

#[test]
fn what_it_follows_and_calls_is_shown_at_install() {
    let asked = said(Home::new().run(&["plugin", "add", scoreboard(), "--yes"]), 0);
    for words in ["follow the view tabletop-1 of the plugin dnd5e", "call the tool change_hit_points of dnd5e"] {
        assert!(asked.contains(words), "{asked}");
    }
}

#[test]
fn it_needs_the_plugin_that_it_follows_and_does_not_run_read_only() {
    let home = Home::with_mira();
    let refusal = said(home.run(&["--plugin", scoreboard(), "--toolsets", "scoreboard"]), 2);
    assert!(refusal.contains("scoreboard follows the view tabletop-1 of dnd5e"), "{refusal}");
    let mut server = home.serve(&["--plugin", scoreboard(), "--read-only"]);
    server.hit_points();
    assert_eq!(server.ok("last_seen", json!({}))["view"], Value::Null);
}

#[test]
fn no_model_can_call_a_tool_that_is_for_followers() {
    let mut server = Home::with_mira().serve(&[]);
    assert!(server.tools().iter().all(|tool| tool["name"] != "take_from_tabletop"));
    let answer = server.request("tools/call", json!({"name": "take_from_tabletop", "arguments": {"news": {}}}));
    assert!(answer.to_string().contains("No tool is called"), "{answer}");
}

//! The Fate example: its built Python component in the binary, with its live page.

use std::iter;
use std::process::Command;
use std::sync::OnceLock;

use serde_json::{Value, json};
use tablehost_harness::http::{OpenResponse, Request};

use crate::support::{Home, Server, text};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../plugins/examples/fate");

/// Built as its author would, and compiled once rather than by every test that starts meanwhile.
fn component() -> &'static str {
    static PATH: OnceLock<String> = OnceLock::new();
    PATH.get_or_init(|| {
        let made = Command::new("make").current_dir(FOLDER).output().unwrap();
        assert!(made.status.success(), "{}", text(&made.stderr));
        let path = format!("{FOLDER}/plugin.wasm");
        let called = Home::new().run(&["--plugin", &path, "call", "fate_status"]);
        assert!(called.status.success(), "{}", text(&called.stderr));
        path
    })
}

fn serve(home: &Home) -> Server {
    let mut command = home.command(&["--plugin", component()]);
    command.env("TABLEHOST_WEB_PORT", "0");
    Server::start(command).initialized()
}

fn open_scene(server: &mut Server) {
    server.ok("fate_create_character", json!({"name": "Zoë", "aspects": ["Sky Pilot"], "skills": {"Fight": 3}}));
    let baron = json!({"name": "Baron Voss", "kind": "npc", "aspects": ["Afraid of Heights"], "skills": {"Fight": 2}});
    server.ok("fate_create_character", baron);
    server.ok("fate_new_scene", json!({"name": "The Tower", "aspects": ["Howling Wind"]}));
}

/// Asks for the table screen, or for something beside it.
fn get(server: &mut Server, beside: &str) -> OpenResponse {
    let status = server.ok("fate_status", json!({}));
    let (_, address) = status["result"].as_str().unwrap().split_once("http://127.0.0.1:").unwrap();
    let (port, path) = address.split_once('/').unwrap();
    Request::new(port.parse().unwrap(), &format!("GET /{path}{beside}"), &[], "").open()
}

#[test]
fn a_conflict_is_fought_kept_over_a_restart_and_undone() {
    let home = Home::new();
    let mut server = serve(&home);
    open_scene(&mut server);
    let attack = json!({
        "action": "Attack", "character": "zoe", "skill": "fight", "faces": "[1, 0, 0, 0]",
        "opponent": "voss", "opponent_skill": "Fight", "opponent_faces": [1, 1, 0, 0],
    });
    assert_eq!(server.ok("fate_roll", attack)["outcome"], "tie");
    server.ok("fate_invoke", json!({"character": "Zoë", "aspect": "pilot"}));
    let invoked = server.ok("fate_invoke", json!({"character": "Zoë", "aspect": "wind"}));
    assert_eq!((&invoked["shifts"], &invoked["fate_points"]), (&json!(4), &json!(1)));
    assert_eq!(server.ok("fate_resolve", json!({}))["to_absorb"], 4);

    let refusal = server.refused("fate_absorb", json!({"stress_box": 2}));
    assert!(refusal.starts_with("That absorbs 2 of 4.") && refusal.ends_with("Nothing changed."), "{refusal}");
    assert!(server.refused("fate_absorb", json!({"stress_box": 11})).contains("stress_box"));
    server.ok("fate_absorb", json!({"stress_box": "2", "consequences": [{"severity": "mild", "text": "Winded"}]}));
    server.close();

    let mut server = serve(&home);
    let baron = |server: &mut Server| server.ok("fate_status", json!({"character": "baron"}))["character"].clone();
    let hurt = baron(&mut server);
    assert_eq!(
        (&hurt["stress"], &hurt["aspects"][1]["free_invokes"]),
        (&json!({"physical": [2]}), &json!({"players": 1}))
    );
    assert_eq!(server.ok("fate_undo", json!({}))["undone"], "Baron Voss absorbs 4 shifts.");
    assert_eq!(baron(&mut server)["stress"], json!({}));
    assert_eq!(server.ok("fate_absorb", json!({"taken_out": true}))["character"]["out"], "taken out");
}

#[test]
fn the_hosts_fate_dice_show_every_face_and_make_the_total() {
    let home = Home::new();
    let mut server = serve(&home);
    open_scene(&mut server);
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..30 {
        let arguments = json!({"action": "overcome", "character": "Zoë", "skill": "Fight", "difficulty": 8});
        let roll = server.ok("fate_roll", arguments);
        let faces: [i64; 4] = serde_json::from_value(roll["faces"].clone()).unwrap();
        assert_eq!(roll["total"], 3 + faces.iter().sum::<i64>());
        seen.extend(faces);
    }
    assert_eq!(seen, [-1, 0, 1].into());
}

#[test]
fn the_page_follows_the_game_and_is_sent_no_secret() {
    let home = Home::new();
    let mut server = serve(&home);
    open_scene(&mut server);
    assert!(get(&mut server, "").finish().text().contains(r#"EventSource("feed?views=table")"#));
    let mut feed = get(&mut server, "feed?views=table");
    let mut views = iter::from_fn(|| feed.event()).map(|(_, view)| view.to_string());
    assert!(views.next().unwrap().contains("Howling Wind"));

    server.ok("fate_create_character", json!({"name": "Assassin", "kind": "nameless", "hidden": true}));
    server.ok("fate_add_aspect", json!({"text": "Trapdoor", "hidden": true}));
    server.ok("fate_roll", json!({"action": "overcome", "character": "Assassin", "difficulty": 8}));
    server.ok("fate_compel", json!({"character": "Zoë", "aspect": "pilot", "accepted": true}));
    let keeps_secrets = |view: &String| {
        assert!(["Assassin", "Trapdoor", "Heights"].iter().all(|secret| !view.contains(secret)), "{view}");
    };
    let mut parsed = views.by_ref().inspect(keeps_secrets).map(|view| serde_json::from_str::<Value>(&view).unwrap());
    let view = parsed.find(|view| view["players"][0]["fate_points"] == 4).unwrap();
    assert_eq!(view["roll"], Value::Null);
    assert_eq!(view["others"], json!([{"name": "Baron Voss", "out": null, "aspects": []}]));

    server.ok("fate_update_aspect", json!({"aspect": "trapdoor", "hidden": false}));
    assert!(views.any(|view| view.contains("Trapdoor")));
}

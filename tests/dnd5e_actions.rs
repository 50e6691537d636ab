//! What the 5e actions need of the real host: its history, its listing, and its import command.

use serde_json::json;

use crate::support::{Home, text};

#[test]
fn undo_goes_back_200_calls_after_a_restart_and_history_is_bounded() {
    let home = Home::with_mira();
    let mut server = home.serve(&[]);
    let mut hit = |times: usize| {
        let sent: Vec<u64> = (0..times).map(|_| server.send_hit()).collect();
        sent.into_iter().for_each(|id| drop(server.success(id)));
    };
    hit(110);
    let earlier = home.export();
    hit(200);
    server.close();

    let mut server = home.serve(&[]);
    server.ok("undo", json!({"steps": 200}));
    assert_eq!(home.export(), earlier);
    assert!(server.refused("undo", json!({"steps": 110})).contains("can be undone"));
    assert_eq!(home.export(), earlier);
}

#[test]
fn the_listings_stay_within_their_budgets() {
    let home = Home::new();
    let listed = |toolset| home.serve(&["--toolsets", toolset]).tools();
    let (play, all) = (listed("5e-play"), listed("5e"));
    let bytes = |tools| json!({"tools": tools}).to_string().len();
    assert!(play.len() <= 40 && bytes(&play) <= 32_000, "{} tools, {} bytes", play.len(), bytes(&play));
    assert!(bytes(&all) <= 64_000, "{} bytes", bytes(&all));
    for name in ["recap", "attack", "cast_spell", "force_save", "roll_check", "lookup", "undo"] {
        assert!(play.iter().any(|tool| tool["name"] == name), "{name}");
    }
}

#[test]
fn a_bad_entry_is_skipped_and_a_running_server_plays_the_rest() {
    let home = Home::with_mira();
    let nip = json!({"name": "Nip", "desc": "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 10 (2d6 + 3) piercing damage."});
    let eel = json!({"name": "Weir Eel", "armor_class": 13, "hit_points": 30, "actions": [nip]});
    let import =
        |file: serde_json::Value| home.run(&["import", home.write("eels.json", file.to_string()).to_str().unwrap()]);

    let mut server = home.serve(&[]);
    server.refused("lookup", json!({"name": "Weir Eel"}));

    let imported = import(json!([eel, {"name": "Elver", "armor_class": 9}]));
    assert!(imported.status.success() && text(&imported.stdout).contains("Skipped (1):\n- Elver"));
    server.refused("lookup", json!({"name": "Elver"}));
    server.ok("start_combat", json!({"participants": [{"name": "Weir Eel"}]}));
    server.ok("attack", json!({"attacker": "eel", "target": "Mira", "roll": 15, "damage_rolls": [4]}));
    assert_eq!(server.hit_points(), 993);
}

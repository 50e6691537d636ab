//! `table export` and `import`, between a laptop and a host and as the backup.

use serde_json::json;

use super::support::{Club, LOOPBACK, hit, link_in, on_both};
use crate::cozyvtt::game::{Game, assert_says};
use crate::install::{fixture, said};
use crate::support::Home;

/// Exports a table of one club, and gives the file's path.
fn export(club: &Club, table: &str) -> String {
    club.home.write("export.table", club.output(&["table", "export", table])).to_str().unwrap().to_owned()
}

#[test]
fn a_table_goes_from_a_laptop_to_a_host_and_back_with_its_history_rolls_and_plugins() {
    on_both(|club| {
        let laptop = Club { home: Home::with_mira(), database_url: None };
        laptop.run(&["plugin", "add", &fixture("keepsake.wasm"), "--yes"]);
        laptop.run(&["call", "keepsake_count"]);
        laptop.run(&["call", "roll_dice", r#"{"notation": "1d4", "label": "At home"}"#]);
        (0..2).for_each(|_| drop(laptop.run(&["call", "change_hit_points", &hit().to_string()])));

        let (host, file) = (club.serve(&[]), export(&laptop, "local"));
        assert_says(&said(club.command(&["table", "import", "red", &file]).output().unwrap(), 1), "keepsake");
        let [first, second] = host.clients(&club.run(&["table", "import", "red", &file, "--yes"]));
        assert_eq!(first.ok("keepsake_count", json!({}))["count"], 2);
        second.ok("undo", json!({}));
        assert_eq!(first.hit_points(), 999);
        second.ok("change_hit_points", json!({"names": ["Mira"], "amount": -10}));

        let (file, fresh) = (export(&club, "red"), Club::sqlite());
        laptop.fails(&["table", "import", "local", &file, "--yes"]);
        laptop.run(&["table", "import", "local", &file, "--yes", "--replace"]);
        fresh.run(&["table", "import", "local", &file, "--yes"]);
        for home in [&laptop.home, &fresh.home] {
            let mut server = home.serve(&[]);
            assert!(server.ok("get_screen_data", json!({"view": "dice"})).to_string().contains("At home"));
            assert_eq!(server.ok("keepsake_count", json!({}))["count"], 3);
            for left in [989, 999] {
                assert_eq!(server.hit_points(), left);
                server.ok("undo", json!({}));
            }
            assert_eq!(server.hit_points(), 1000);
        }
    });
}

#[test]
fn a_backup_replaces_a_table_whole_and_a_damaged_one_changes_nothing() {
    on_both(|club| {
        let host = club.serve(&[]);
        let clients = host.clients(&club.with_mira("red", &[]));
        let whole = club.output(&["table", "export", "red"]);
        let link = link_in(&clients[0].ok("show_join_codes", json!({})).to_string(), "/t/red/p/");
        clients.iter().for_each(|client| drop(client.ok("change_hit_points", hit())));
        clients[0].ok("create_npc", json!({"name": "Latecomer"}));

        let last_line = whole[..whole.len() - 1].iter().rposition(|byte| *byte == b'\n').unwrap_or(0);
        let mut altered = whole.clone();
        altered[whole.windows(4).rposition(|bytes| bytes == b"2000").unwrap()] = b'3';
        for damaged in [&whole[..whole.len() / 2], &whole[..=last_line], &altered, b"", b"Not a table."] {
            let file = club.home.write("damaged.table", damaged);
            club.fails(&["table", "import", "red", file.to_str().unwrap(), "--replace", "--yes"]);
            club.fails(&["table", "import", "blue", file.to_str().unwrap(), "--yes"]);
        }
        let file = club.home.write("whole.table", &whole);
        club.fails(&["table", "import", "red", file.to_str().unwrap(), "--yes"]);
        assert_eq!((clients[1].hit_points(), club.run(&["table", "list", "--json"]).lines().count()), (1998, 1));

        club.run(&["table", "import", "red", file.to_str().unwrap(), "--replace", "--yes"]);
        for client in &clients {
            assert_eq!(client.hit_points(), 2000);
            client.refused("get_npc", json!({"name_or_id": "Latecomer"}));
        }
        assert_eq!(host.0[0].web().get(&link).status, 200);
    });
}

#[test]
fn variables_move_only_to_a_host_with_the_same_key() {
    on_both(|club| {
        let (game, stranger) = (Game::new(), Club::sqlite());
        let old = club.with_cozyvtt("red", &game);
        let file = export(&club, "red");
        let new = club.run(&["table", "import", "blue", &file, "--yes"]);
        assert_ne!(old, new);
        club.serve_one(LOOPBACK).client(&new).data("map_list", json!({}));

        stranger.run(&["table", "import", "red", &file, "--yes"]);
        assert!(!stranger.run(&["table", "list"]).contains("COZYVTT_PASSWORD"));
    });
}

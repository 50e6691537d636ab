//! `table export` and `import`, between a laptop and a host and as the backup.

use serde_json::json;
use tablehost_harness::{apply, on_both_databases};

use super::support::{Club, LOOPBACK, hit, link_in};
use crate::cozyvtt::game::{Game, assert_says};
use crate::install::{fixture, said};
use crate::support::Home;

/// Exports a table of one club, and gives the file's path.
fn export(club: &Club, table: &str) -> String {
    club.home.write("export.table", club.output(&["table", "export", table])).to_str().unwrap().to_owned()
}

#[apply(on_both_databases)]
fn a_table_goes_from_a_laptop_to_a_host_and_back_with_its_history_rolls_and_plugins(club: Club) {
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
}

#[apply(on_both_databases)]
fn a_backup_replaces_a_table_whole_and_one_cut_short_changes_nothing(club: Club) {
    let host = club.serve(&[]);
    let clients = host.clients(&club.with_mira("red", &[]));
    let whole = club.output(&["table", "export", "red"]);
    let link = link_in(&clients[0].ok("show_join_codes", json!({})).to_string(), "/t/red/p/");
    clients.iter().for_each(|client| drop(client.ok("change_hit_points", hit())));
    clients[0].ok("create_npc", json!({"name": "Latecomer"}));

    let last_line = whole[..whole.len() - 1].iter().rposition(|byte| *byte == b'\n').unwrap_or(0);
    for damaged in [&whole[..whole.len() / 2], &whole[..=last_line], b"", b"Not a table."] {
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
}

#[apply(on_both_databases)]
fn a_table_that_is_replaced_is_first_copied_and_named_with_the_way_back(club: Club) {
    let laptop = Club { home: Home::with_mira(), database_url: None };
    club.with_mira("red", &[]);
    club.with_sample("blue");
    let file = export(&club, "blue");
    for (club, name, at) in [(&club, "red", &["--table", "red"][..]), (&laptop, "local", &[])] {
        let campaigns = || club.run(&[&["call", "list_campaigns"], at].concat());
        club.run(&[&["call", "create_campaign", r#"{"name": "Unrelated", "description": ""}"#], at].concat());
        let before = campaigns();
        let replace = ["table", "import", name, &file, "--replace"];

        let obstacle = club.home.write("data/backups/replaced", "A file in the folder's place.");
        assert_says(&club.fails(&replace), "no copy could be made");
        assert_eq!(campaigns(), before);
        std::fs::remove_file(obstacle).unwrap();

        let message = said(club.command(&replace).output().unwrap(), 0);
        ["Unrelated", "Test"].iter().for_each(|campaign| assert_says(&message, campaign));
        assert!(!campaigns().contains("Unrelated"));
        crate::backups::go_back(club, &message, &[]);
        assert_eq!(campaigns(), before);
    }
}

#[test]
fn with_a_database_in_the_environment_a_command_must_name_its_table() {
    // Nothing listens there, and nothing tries it.
    let club = Club::at("postgres:///club?host=/nowhere".to_owned());
    let save = club.home.write("sample.json", crate::support::SAMPLE);
    let plugin = fixture("keepsake.wasm");
    for command in [
        &["import", save.to_str().unwrap()][..],
        &["call", "create_campaign", r#"{"name": "Lost", "description": ""}"#],
        &["export", "--format", "dndkit"],
        &["plugin", "add", &plugin, "--yes"],
        &["links", "--renew"],
        &["doctor"],
    ] {
        assert_says(&said(club.command(command).output().unwrap(), 2), "--table NAME");
    }
    ["backup", "restore"].iter().for_each(|command| assert_says(&club.fails(&[command]), "pg_dump"));
    assert!(!club.home.path("data/tablehost.db").exists());
}

#[test]
fn a_backup_with_one_digit_changed_is_refused() {
    let club = Club::sqlite();
    club.with_mira("red", &[]);
    let mut backup = club.output(&["table", "export", "red"]);
    let place = backup.windows(5).rposition(|bytes| bytes == b":2000").unwrap();
    backup[place + 1] = b'3';
    let file = club.home.write("damaged.table", backup);
    club.fails(&["table", "import", "red", file.to_str().unwrap(), "--replace", "--yes"]);
}

#[apply(on_both_databases)]
fn variables_move_only_to_a_host_with_the_same_key(club: Club) {
    let (game, stranger) = (Game::new(), Club::sqlite());
    let old = club.with_cozyvtt("red", &game);
    let file = export(&club, "red");
    let new = club.run(&["table", "import", "blue", &file, "--yes"]);
    assert_ne!(old, new);
    club.serve_one(LOOPBACK).client(&new).data("map_list", json!({}));

    stranger.run(&["table", "import", "red", &file, "--yes"]);
    assert!(!stranger.run(&["table", "list"]).contains("COZYVTT_PASSWORD"));
}

#[test]
fn a_copy_has_links_of_its_own_and_a_restored_table_keeps_what_the_operator_set() {
    let club = Club::sqlite();
    let (server, token) = (club.serve_one(&[]), club.with_mira("red", &["--limit", "calls=99"]));
    let (file, ended) = (export(&club, "red"), club.link("red", "gm"));
    assert_says(&said(club.command(&["table", "import", "blue", &file]).output().unwrap(), 1), "calls to 99");
    club.run(&["table", "import", "blue", &file, "--yes"]);
    let borrowed = club.link("blue", "gm").replace("/t/blue/", "/t/red/");
    assert_eq!([&ended, &borrowed].map(|link| server.web().get(link).status), [200, 404]);

    club.run(&["table", "links", "red", "--renew"]);
    club.run(&["table", "set", "red", "--read-only"]);
    club.run(&["table", "import", "red", &file, "--replace"]);
    assert_eq!(server.web().get(&ended).status, 404);
    assert!(!server.client(&token).has_tool("change_hit_points"));
}

#[apply(on_both_databases)]
fn commands_take_turns_with_the_host_and_every_write_counts(club: Club) {
    let server = club.serve_one(&[]);
    let client = server.client(&club.with_mira("red", &[]));
    let calls = std::thread::scope(|scope| {
        let command = || club.run(&["call", "change_hit_points", &hit().to_string(), "--table", "red"]);
        let commands = scope.spawn(move || (0..8).for_each(|_| drop(command())));
        let playing = (0..1_500).take_while(|_| !commands.is_finished());
        playing.inspect(|_| drop(client.ok("change_hit_points", hit()))).count()
    });
    assert_eq!(client.hit_points(), 2000 - 8 - calls as i64);
}

#[test]
fn an_export_that_was_saved_as_utf_16_is_imported() {
    let club = Club::sqlite();
    club.with_mira("red", &[]);
    let saved = format!("\u{feff}{}\r\n", club.run(&["table", "export", "red"]).replace('\n', "\r\n"));
    let file = club.home.write("red.table", saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    club.run(&["table", "import", "blue", file.to_str().unwrap()]);
    assert!(club.run(&["call", "list_characters", "--table", "blue"]).contains("Mira"));
}

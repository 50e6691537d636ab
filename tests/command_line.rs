//! The commands and flags.

use serde_json::{Value, json};

use crate::support::{Home, SAMPLE, Server, binary, text};

#[test]
fn help_and_version_are_printed() {
    let home = Home::new();
    assert_eq!(text(&home.run(&["--version"]).stdout), format!("tablehost {}\n", env!("CARGO_PKG_VERSION")));
    let help = text(&home.run(&["--help"]).stdout);
    for word in
        ["call", "demo", "config", "export", "import", "--toolsets", "--list-toolsets", "--read-only", "--data-dir"]
    {
        assert!(help.contains(word), "{word}");
    }
}

#[test]
fn toolsets_are_chosen_by_flag_then_by_variable() {
    let home = Home::new();
    let count = |flags: &[&str], variables: &[(&str, &str)]| {
        let mut command = home.command(flags);
        command.envs(variables.iter().copied());
        Server::start(command).initialized().tools().len()
    };
    let (all, play) = (count(&[], &[]), count(&["--toolsets", "5e-play"], &[]));
    assert!(play <= 40 && play < all);
    assert_eq!(count(&["--toolsets", "5e-play, DND5E"], &[]), all);
    assert_eq!(count(&["--toolsets", "5e"], &[("TABLEHOST_TOOLSETS", "5e-play")]), all);
    assert_eq!(count(&[], &[("TABLEHOST_TOOLSETS", "5e-play"), ("COZYVTT_MCP_TOOLSETS", "5e")]), play);
    assert_eq!(count(&[], &[("TABLEHOST_TOOLSETS", ""), ("COZYVTT_MCP_TOOLSETS", "5e-play")]), play);

    let listing = text(&home.run(&["--list-toolsets"]).stdout);
    assert!(
        listing.lines().any(|line| line.split_whitespace().eq(["5e-play", &play.to_string(), "tools"])),
        "{listing}"
    );
    for wrong in ["chess", "", "5e,"] {
        let output = home.run(&["--toolsets", wrong]);
        assert_eq!(output.status.code(), Some(2));
        assert!(output.stdout.is_empty() && text(&output.stderr).contains("dnd5e, 5e, 5e-play"));
    }
}

#[test]
fn call_prints_the_text_or_the_result_and_says_by_its_status_whether_it_worked() {
    let home = Home::with_mira();
    let hit = home.run(&["call", "change_hit_points", r#"{"names": ["mira"], "amount": -7}"#]);
    assert_eq!((hit.status.code(), text(&hit.stdout)), (Some(0), "Mira: 993/1000 HP.\n".to_owned()));
    let read: Value = serde_json::from_slice(&home.run(&["call", "get_character", "--json"]).stdout).unwrap();
    assert_eq!((&read["isError"], &read["structuredContent"]["hp"]), (&json!(false), &json!(993)));
    for (arguments, status) in
        [(&["call", "next_turn"][..], 1), (&["call", "no_such_tool"], 1), (&["call", "next_turn", "{"], 2)]
    {
        assert_eq!(home.run(arguments).status.code(), Some(status), "{arguments:?}");
    }
}

#[test]
fn seeded_dice_repeat_and_others_do_not() {
    let home = Home::new();
    let roll = |seed: &str| {
        home.command(&["call", "roll_dice", r#"{"notation": "20d1000"}"#])
            .env("TABLEHOST_DICE_SEED", seed)
            .output()
            .unwrap()
            .stdout
    };
    assert_eq!(roll("7"), roll("7"));
    assert_ne!(roll("7"), roll("8"));
    assert_ne!(roll(""), roll(""));
}

#[test]
fn the_demo_plays_a_fight_whatever_the_dice_and_keeps_nothing() {
    let home = Home::new();
    home.write("tmp/.keep", "");
    let mut hits = 0;
    for seed in 0..12 {
        let mut command = home.command(&["demo"]);
        let output =
            command.env("TABLEHOST_DICE_SEED", seed.to_string()).env("TMPDIR", home.path("tmp")).output().unwrap();
        assert!(
            output.status.success() && text(&output.stdout).contains("The fight is over"),
            "{}",
            text(&output.stderr)
        );
        hits +=
            usize::from(text(&output.stdout).contains("Scimitar: d20 [") && !text(&output.stdout).contains("a miss"));
    }
    assert!((1..12).contains(&hits), "the goblin both hit and missed");
    assert!(!home.path("data").exists());
    assert_eq!(std::fs::read_dir(home.path("tmp")).unwrap().count(), 1);
}

#[test]
fn config_gives_an_entry_that_starts_this_server() {
    let home = Home::new();
    let entry = |client: &str| {
        text(&home.run(&["config", client, "--toolsets", "5e-play", "--data-dir", "my \"games\""]).stdout)
    };
    let arguments = json!(["--toolsets", "5e-play", "--data-dir", home.path("my \"games\"").to_str().unwrap()]);
    for (client, key) in [
        ("claude-desktop", "mcpServers"),
        ("claude-code", "mcpServers"),
        ("cursor", "mcpServers"),
        ("vscode", "servers"),
    ] {
        let server = serde_json::from_str::<Value>(&entry(client)).unwrap()[key]["tablehost"].clone();
        assert_eq!((&server["command"], &server["args"]), (&json!(binary()), &arguments), "{client}");
    }
    assert!(entry("hermes").starts_with("mcp_servers:\n") && entry("hermes").contains(&arguments.to_string()));
    assert!(entry("roomkit").contains(&format!("Command: {}\nArgs: --toolsets 5e-play --data-dir '", binary())));
    let by_variables = home.command(&["config", "cursor"]).env("DNDKIT_STORAGE_DIR", "~/old").output().unwrap();
    let server = &serde_json::from_slice::<Value>(&by_variables.stdout).unwrap()["mcpServers"]["tablehost"];
    assert_eq!(server["args"], json!(["--data-dir", home.path("data")]));
    assert_eq!(server["env"], json!({"DNDKIT_STORAGE_DIR": home.path("old")}));
    assert_eq!(home.run(&["config", "telnet"]).status.code(), Some(2));
}

#[test]
fn a_save_is_imported_and_exported_whole() {
    let home = Home::new();
    assert_eq!(home.run(&["export", "--format", "dndkit"]).status.code(), Some(1));
    let mut save: Value = serde_json::from_slice(SAMPLE).unwrap();
    save["from_the_future"] = json!({"deep": [1, null]});
    home.write("my saves/Noyée.json", format!("\u{feff}{save:#}").replace('\n', "\r\n"));
    let output = home.run(&["import", "~/my saves/Noyée.json"]);
    assert!(text(&output.stdout).contains("La Cloche Noyée"), "{}", text(&output.stderr));
    assert_eq!(home.export(), save);
    assert!(text(&home.run(&["export", "--format", "pdf"]).stderr).contains("dndkit"));
}

#[test]
fn a_file_that_cannot_be_imported_is_named_and_changes_nothing() {
    let home = Home::with_mira();
    let before = home.export();
    home.write("cut.json", &SAMPLE[..SAMPLE.len() / 2]);
    home.write("other.json", r#"{"compilerOptions": {}}"#);
    home.write("whole.json", SAMPLE);
    for (arguments, reason) in [
        (&["import", "cut.json"][..], "valid JSON"),
        (&["import", "other.json"], "none of the formats"),
        (&["import", "missing.json"], "No such file"),
        (&["import", "whole.json", "--read-only"], "--read-only"),
    ] {
        let output = home.run(arguments);
        assert_eq!(output.status.code(), Some(1));
        assert!(
            text(&output.stderr).contains(arguments[1]) && text(&output.stderr).contains(reason),
            "{}",
            text(&output.stderr)
        );
    }
    assert_eq!(home.export(), before);
}

#[test]
fn under_read_only_a_game_can_be_read_switched_and_rolled_for() {
    let home = Home::with_mira();
    home.serve(&[]).ok("create_campaign", json!({"name": "Second", "description": ""}));
    let mut server = home.serve(&["--read-only"]);
    server.ok("load_campaign", json!({"name": "Test"}));
    assert_eq!(server.hit_points(), 1000);
    server.ok("roll_dice", json!({"notation": "1d20"}));
    server.ok("seat_players", json!({}));
    assert!(server.refused("seat_players", json!({"players": [{"player": "Jo"}]})).contains("--read-only"));
    let hit = server.send_hit();
    assert_eq!(server.answer(hit)["error"]["code"], -32602);
    assert_eq!(home.export()["name"], "Second");
}

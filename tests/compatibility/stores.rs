//! Data folders that earlier versions wrote, one for each format of the store. None is ever written again.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;

use serde_json::{Value, json};
use tablehost_harness::{DatabaseKind, apply, on_both_databases};

use super::{HOW_TO_RENEW, fixture, is_renewing, printed};
use crate::hosting::support::{Club, LOOPBACK};
use crate::install::tiny;
use crate::install::web::{Site, reply};
use crate::pages::client;
use crate::support::{Home, text};

/// The installed copy of `fixtures/plugins/keepsake.wasm`. It is put back when a fixture is opened.
const COMPONENT: &str = "keepsake.4cf2703d85abeb6b.wasm";
const LEFT_OUT: [&str; 4] = ["backups", "locks", "logs", COMPONENT];
/// Beside a fixture's `data`: what the version that wrote it said of it.
const EXPECTED: &str = "expected.json";
/// Beside it too: the export of the hosted table.
const EXPORT: &str = "tuesday.table";
const TABLE: &str = "tuesday";
const STEWARD_TOKEN: &str = "a-variable-that-is-stored-encrypted";
/// Of the calls of [`an_evening`], all but the first and the two plain rolls.
const STEPS: usize = 13;

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name(), entry.path());
        match (LEFT_OUT.iter().any(|left_out| name == *left_out), path.is_dir()) {
            (true, _) => {}
            (false, true) => copy_folder(&path, &to.join(name)),
            (false, false) => drop(fs::copy(path, to.join(name)).unwrap()),
        }
    }
}

/// A later version may add keys, at any depth.
#[track_caller]
fn assert_holds(found: &Value, expected: &Value, at: &str) {
    match (found, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(key, field)| assert_holds(&found[key], field, &format!("{at}.{key}")));
        }
        (Value::Array(found), Value::Array(items)) if found.len() == items.len() => {
            found.iter().zip(items).for_each(|(found, item)| assert_holds(found, item, &format!("{at}[]")));
        }
        _ => assert_eq!(found, expected, "{at}"),
    }
}

/// The export must have every key that it had, but for two of the first 5e format's own, which dndkit lacks:
/// [`check_bless_and_eel`] finds what they held. The old export, imported, must be the same campaign too.
#[track_caller]
fn check_campaign(found: &Value, expected: &Value) {
    let mut kept = expected.clone();
    kept["game_state"].as_object_mut().unwrap().remove("lasting_effects");
    for monster in kept["monsters"].as_object_mut().unwrap().values_mut() {
        monster.as_object_mut().unwrap().remove("stat_lines");
    }
    assert_holds(found, &kept, "campaign");

    let home = Home::new();
    printed(&home, &["import", home.write("old.json", expected.to_string()).to_str().unwrap()]);
    assert_eq!(&home.export(), found);
}

/// From an address, since a file's path would be recorded as its source.
fn install(home: &Home, component: Vec<u8>, options: &[&str]) {
    let site = Site::start(false, move |_| reply(200, "", &component));
    printed(home, &[&["plugin", "add", &format!("{}/plugin.wasm", site.url), "--yes"], options].concat());
}

/// Tools and their arguments. The last two steps of the campaign's history take Mira from 30 hit points to 25, then 18.
fn an_evening() -> Vec<(&'static str, Value)> {
    vec![
        ("create_campaign", json!({"name": "Île Grise", "description": "Fog and eels.", "setting": "The abbot lies."})),
        (
            "create_character",
            json!({"name": "Mira", "character_class": "Cleric", "race": "Elf", "class_level": 3, "hit_points_max": 30,
                "items": ["Mace"], "spells": ["Bless"], "coins": "9 gp"}),
        ),
        ("create_npc", json!({"name": "Ilse", "bio": "A spy."})),
        ("create_location", json!({"name": "Weir", "location_type": "mill", "description": "Wet."})),
        ("create_quest", json!({"title": "Eels", "description": "Too many.", "objectives": ["Catch one"]})),
        ("save_monster", json!({"name": "Eel", "based_on": "Wolf"})),
        ("plan_encounter", json!({"name": "Pool", "monsters": [{"monster": "Eel"}]})),
        ("add_event", json!({"event_type": "exploration", "title": "Landfall", "description": "A lantern, unlit."})),
        ("add_session_note", json!({"session_number": 1, "summary": "They landed."})),
        ("start_combat", json!({"participants": [{"name": "Mira", "initiative": 30}], "encounter": "Pool"})),
        ("set_battlefield", json!({"width": 4, "height": 2})),
        ("cast_spell", json!({"caster": "Mira", "spell": "Bless", "targets": ["Mira"]})),
        ("roll_dice", json!({"notation": "1d1+41", "label": "In the open"})),
        ("roll_dice", json!({"notation": "1d1+12", "label": "Behind the screen", "secret": true})),
        ("change_hit_points", json!({"names": ["Mira"], "amount": -5})),
        ("change_hit_points", json!({"names": ["Mira"], "amount": -7})),
    ]
}

fn open_rolls(mut call: impl FnMut(&str, Value) -> Value) -> Value {
    call("get_screen_data", json!({"view": "dice"}))["rolls"].take()
}

fn campaign_of_table(club: &Club) -> Value {
    serde_json::from_slice(&club.output(&["export", "--format", "dndkit", "--table", TABLE])).unwrap()
}

fn write_own_table(home: &Home) -> Value {
    install(home, fs::read(fixture("plugins/keepsake.wasm")).unwrap(), &[]);
    let (mut server, _) = client::serve(home, &[], &[]);
    let counts = [3, 4].map(|by| ("keepsake_count", json!({"by": by})));
    an_evening().into_iter().chain(counts).for_each(|(tool, arguments)| drop(server.ok(tool, arguments)));
    let (link, rolls) = (client::link(&mut server, "Mira"), open_rolls(|tool, arguments| server.ok(tool, arguments)));
    server.close();
    json!({"campaign": home.export(), "link": link, "rolls": rolls})
}

/// Its plugin is a tiny one, since the database and the export each hold a copy.
fn write_hosted_table(club: &Club) -> Value {
    let variable = format!("STEWARD_TOKEN={STEWARD_TOKEN}");
    let token = club.create(TABLE, &["--var", &variable, "--limit", "pages=5"]);
    install(&club.home, tiny::plain("pong"), &["--table", TABLE]);
    club.run(&["table", "set", TABLE, "--toolsets", "5e,steward,tiny"]);
    let call = |tool: &str, arguments: Value| {
        let printed = club.run(&["call", tool, &arguments.to_string(), "--json", "--table", TABLE]);
        serde_json::from_str::<Value>(&printed).unwrap()["structuredContent"].take()
    };
    an_evening().into_iter().for_each(|(tool, arguments)| drop(call(tool, arguments)));
    let (link, rolls) = (club.link(TABLE, "gm"), open_rolls(call));
    json!({"campaign": campaign_of_table(club), "link": link, "rolls": rolls, "token": token})
}

fn write_fixture(folder: &Path) {
    let club = Club::sqlite();
    let mut expected = write_own_table(&club.home);
    expected[TABLE] = write_hosted_table(&club);
    copy_folder(&club.home.path("data"), &folder.join("data"));
    fs::write(folder.join(EXPORT), club.output(&["table", "export", TABLE])).unwrap();
    fs::write(folder.join(EXPECTED), format!("{expected}\n")).unwrap();
}

fn require_fixture_of_this_format() {
    let home = Home::with_mira();
    let database = rusqlite::Connection::open(home.path("data/tablehost.db")).unwrap();
    let format: u32 = database.query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap();
    let folder = fixture(&format!("stores/format-{format}"));
    if is_renewing() && !folder.exists() {
        write_fixture(&folder);
    }
    assert!(folder.exists(), "the store's format {format} has no fixture: {HOW_TO_RENEW}");
}

/// Each fixture's folder, with a home that has a copy of its data, and what to expect there.
fn fixtures() -> impl Iterator<Item = (PathBuf, Home, Value)> {
    static CURRENT: Once = Once::new();
    CURRENT.call_once_force(|_| require_fixture_of_this_format());
    fs::read_dir(fixture("stores")).unwrap().map(|entry| {
        let (folder, home) = (entry.unwrap().path(), Home::new());
        println!("{}", folder.display());
        copy_folder(&folder.join("data"), &home.path("data"));
        fs::copy(fixture("plugins/keepsake.wasm"), home.path("data/plugins").join(COMPONENT)).unwrap();
        let expected = serde_json::from_slice(&fs::read(folder.join(EXPECTED)).unwrap()).unwrap();
        (folder, home, expected)
    })
}

/// Each fixture that has a hosted table, which format 1 has not.
fn hosted_fixtures() -> impl Iterator<Item = (PathBuf, Club, Value)> {
    let with_table = fixtures().filter(|(.., expected)| expected.get(TABLE).is_some());
    with_table.map(|(folder, home, mut expected)| (folder, Club { home, database_url: None }, expected[TABLE].take()))
}

fn check_evening(expected: &Value, mut call: impl FnMut(&str, Value) -> Value) {
    let rolls = open_rolls(&mut call);
    assert_eq!(rolls[0]["total"], 42);
    assert_holds(&rolls, &expected["rolls"], "rolls");
    assert!(call("get_events", json!({"search": "lantern"})).to_string().contains("Landfall"));
    check_bless_and_eel(&mut call);
    for hit_points in [25, 30] {
        call("undo", json!({}));
        assert_eq!(call("get_character", json!({"name_or_id": "Mira"}))["hp"], hit_points);
    }
}

/// It undoes the steps that it makes.
fn check_bless_and_eel(mut call: impl FnMut(&str, Value) -> Value) {
    let mut says = |tool: &str, arguments: Value, facts: &[&str]| {
        let answer = call(tool, arguments);
        let said = answer["result"].as_str().unwrap();
        facts.iter().for_each(|fact| assert!(said.contains(fact), "no {fact:?} in: {said}"));
        answer
    };
    says("get_character", json!({"name_or_id": "Mira"}), &["Bless (+1d4 to attacks and saves, 1 minute left)"]);
    let save = json!({"check": "wisdom save", "who": ["Mira"], "rolls": [{"who": "Mira", "roll": 10}]});
    let total = says("roll_check", save, &["(Bless)"])["results"][0]["total"].as_i64().unwrap();
    assert!((13..=16).contains(&total), "10, 2 for proficiency and a d4 came to {total}");

    says("get_monsters", json!({"name": "Eel"}), &["Pack Tactics", "Keen Hearing and Smell", "Perception +3"]);
    says("move_token", json!({"who": "Eel", "toward": "Mira"}), &[]);
    let bite = json!({"attacker": "Eel", "target": "Mira", "roll": 10, "damage_rolls": [2]});
    let bitten = says("attack", bite, &["piercing", "STR save against Bite, DC 11"]);
    assert_holds(&bitten, &json!({"weapon": "Bite", "total": 14, "damage": 4, "hp": 14}), "attack");
    call("undo", json!({"steps": 3}));
}

fn check_hosted_table(club: &Club, token: &str, expected: &Value) {
    check_campaign(&campaign_of_table(club), &expected["campaign"]);
    let listed: Value = serde_json::from_str(&club.run(&["table", "list", "--json"])).unwrap();
    assert_holds(&listed, &json!({"toolsets": "5e,steward,tiny", "limits": {"pages": 5}}), TABLE);
    let steward = Site::start(false, |_| reply(200, "content-type: application/json\r\n", b"[]"));
    club.run(&["table", "set", TABLE, "--var", &format!("STEWARD_URL={}", steward.url)]);

    let host = club.serve_one(LOOPBACK);
    let client = host.client(token);
    assert_eq!(host.web().get(expected["link"].as_str().unwrap()).status, 200);
    check_evening(expected, |tool, arguments| client.ok(tool, arguments));
    assert_eq!(client.call("tiny_ping", json!({})).json()["result"]["content"][0]["text"], "pong");
    client.ok("steward_list_campaigns", json!({}));
    assert!(steward.requests()[0].contains(STEWARD_TOKEN));
}

#[test]
fn every_store_opens_with_its_campaign_rolls_history_links_and_plugin() {
    for (_, home, expected) in fixtures() {
        assert!(printed(&home, &["doctor", "--toolsets", "5e"]).contains("The database is sound"));
        check_campaign(&home.export(), &expected["campaign"]);
        let (mut server, web) = client::serve(&home, &[], &[]);
        assert_eq!(web.get(expected["link"].as_str().unwrap()).status, 200);
        check_evening(&expected, |tool, arguments| server.ok(tool, arguments));
        assert!(
            web.view(&(client::printed_link(&home, "/gm/") + "feed?views=dice"))
                .to_string()
                .contains("Behind the screen")
        );

        assert_eq!(printed(&home, &["export", "--format", "keepsake"]), "keepsake 7");
        assert_eq!(server.ok("keepsake_undo", json!({}))["label"], "count");
        assert_eq!(server.ok("keepsake_count", json!({}))["count"], 4);
    }
}

#[test]
fn every_hosted_table_opens_with_its_token_settings_and_variables() {
    for (_, club, expected) in hosted_fixtures() {
        check_hosted_table(&club, expected["token"].as_str().unwrap(), &expected);
    }
}

#[test]
fn every_export_of_a_table_is_imported_by_a_host_with_its_key() {
    for (folder, _, expected) in hosted_fixtures() {
        let club = Club::sqlite();
        club.home.write("data/secret.key", fs::read(folder.join("data/secret.key")).unwrap());
        let token = club.run(&["table", "import", TABLE, folder.join(EXPORT).to_str().unwrap(), "--yes"]);
        check_hosted_table(&club, &token, &expected);
    }
}

#[apply(on_both_databases)]
fn every_stored_step_is_undone_and_redone(kind: DatabaseKind) {
    for (folder, _, expected) in hosted_fixtures() {
        let key = fs::read_to_string(folder.join("data/secret.key")).unwrap();
        let club = Club::from(kind);
        let run = |arguments: &[&str]| {
            let output = club.command(arguments).env("TABLEHOST_SECRET_KEY", key.trim()).output().unwrap();
            assert!(output.status.success(), "{arguments:?}: {}", text(&output.stderr));
            output.stdout
        };
        let export =
            || -> Value { serde_json::from_slice(&run(&["export", "--format", "dndkit", "--table", TABLE])).unwrap() };
        run(&["table", "import", TABLE, folder.join(EXPORT).to_str().unwrap(), "--yes"]);
        run(&["call", "next_turn", "--table", TABLE]);
        run(&["call", "undo", &json!({"steps": STEPS + 1}).to_string(), "--table", TABLE]);
        let begun = export();
        assert_eq!([&begun["characters"], &begun["monsters"]], [&json!({}); 2]);
        assert_holds(&begun, &json!({"events": [], "game_state": {"in_combat": false}}), "campaign");
        (0..STEPS).for_each(|_| drop(run(&["call", "redo", "--table", TABLE])));
        check_campaign(&export(), &expected["campaign"]);
    }
}

//! Data folders that earlier versions wrote, one for each format of the store. None is ever written again.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Once;

use serde_json::{Value, json};

use super::{HOW_TO_RENEW, fixture, is_renewing, printed};
use crate::install::web::{Site, reply};
use crate::pages::client;
use crate::support::{Home, Server};

/// The installed copy of `fixtures/plugins/keepsake.wasm`. It is put back when a fixture is opened.
const COMPONENT: &str = "keepsake.4cf2703d85abeb6b.wasm";
const LEFT_OUT: [&str; 4] = ["backups", "locks", "logs", COMPONENT];
/// Beside a fixture's `data`: what the version that wrote it said of it.
const EXPECTED: &str = "expected.json";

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

/// From an address, since a file's path would be recorded as its source.
fn install_keepsake(home: &Home, options: &[&str]) {
    let component = fs::read(fixture("plugins/keepsake.wasm")).unwrap();
    let site = Site::start(false, move |_| reply(200, "", &component));
    printed(home, &[&["plugin", "add", &format!("{}/keepsake.wasm", site.url), "--yes"], options].concat());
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
        ("keepsake_count", json!({"by": 3})),
        ("keepsake_count", json!({"by": 4})),
    ]
}

fn rolls(server: &mut Server) -> Value {
    server.ok("get_screen_data", json!({"view": "dice"}))["rolls"].clone()
}

fn write_fixture(folder: &Path) {
    let home = Home::new();
    install_keepsake(&home, &[]);
    let (mut server, _) = client::serve(&home, &[], &[]);
    an_evening().into_iter().for_each(|(tool, arguments)| drop(server.ok(tool, arguments)));
    let (link, rolls) = (client::link(&mut server, "Mira"), rolls(&mut server));
    server.close();
    let expected = json!({"campaign": home.export(), "link": link, "rolls": rolls});
    copy_folder(&home.path("data"), &folder.join("data"));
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
    CURRENT.call_once(require_fixture_of_this_format);
    fs::read_dir(fixture("stores")).unwrap().map(|entry| {
        let (folder, home) = (entry.unwrap().path(), Home::new());
        println!("{}", folder.display());
        copy_folder(&folder.join("data"), &home.path("data"));
        fs::copy(fixture("plugins/keepsake.wasm"), home.path("data/plugins").join(COMPONENT)).unwrap();
        let expected = serde_json::from_slice(&fs::read(folder.join(EXPECTED)).unwrap()).unwrap();
        (folder, home, expected)
    })
}

#[test]
fn every_earlier_store_opens_with_its_campaign_rolls_links_history_and_plugin() {
    for (_, home, expected) in fixtures() {
        assert_holds(&home.export(), &expected["campaign"], "campaign");
        let (mut server, web) = client::serve(&home, &[], &[]);
        assert_holds(&rolls(&mut server), &expected["rolls"], "rolls");
        assert_eq!(web.get(expected["link"].as_str().unwrap()).status, 200);
        assert!(server.ok("get_events", json!({"search": "lantern"})).to_string().contains("Landfall"));

        assert_eq!(server.hit_points(), 18);
        for hit_points in [25, 30] {
            server.ok("undo", json!({}));
            assert_eq!(server.hit_points(), hit_points);
        }
        assert_eq!(printed(&home, &["export", "--format", "keepsake"]), "keepsake 7");
        assert_eq!(server.ok("keepsake_undo", json!({}))["label"], "count");
        assert_eq!(server.ok("keepsake_count", json!({}))["count"], 4);
    }
}

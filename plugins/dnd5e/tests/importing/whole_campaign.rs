//! One campaign moves to another host with all that it has, and touches no other.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;
use tablehost_sdk::store;

use crate::table::{DNDKIT_SAVE, Table, column, mentions, pointers};

const FORMAT: &str = "5e-campaign";

fn bestiary(hit_points: i64) -> String {
    json!([{"index": "weir-eel", "name": "Weir Eel", "size": "Small", "type": "beast", "armor_class": [{"value": 12}],
        "hit_points": hit_points, "hit_dice": "3d6", "challenge_rating": 0.25, "speed": {"swim": "30 ft."}, "strength": 10,
        "dexterity": 14, "constitution": 10, "intelligence": 2, "wisdom": 10, "charisma": 3}])
    .to_string()
}

fn picture() -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 32, 32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&[90; 32 * 32 * 3]).unwrap();
    file
}

/// By the 2024 rules, in a fight on a painted map with fog, against a monster from a pack.
fn in_play() -> Table {
    let mut table = Table::revised();
    table.host.import_named("eels.json", bestiary(11).as_bytes()).unwrap();
    table.call("create_character", json!({"name": "Una", "character_class": "Bard", "race": "Elf", "complete": true}));
    table.call("create_npc", json!({"name": "Ilse", "location": "Weir"}));
    table.call("create_quest", json!({"title": "Eels", "description": "Too many.\nBy far."}));
    table.call("add_event", json!({"event_type": "world", "title": "The oath", "description": "", "importance": 5}));
    table.call("change_coins", json!({"amount": "5 gp"}));
    table.call("seat_players", json!({"phones_act": false}));
    table.fight(&["Una", "Weir Eel"]);
    table.call("set_battlefield", json!({"width": 4, "height": 4, "fog": true}));
    table.call("place_tokens", json!({"tokens": [{"who": "Una", "at": "A1"}, {"who": "Weir Eel", "at": "C3"}]}));
    table.host.add_file("files", "weir.png", picture());
    table.call("show", json!({"picture": "weir.png", "of": "map"}));
    table
}

fn exported(table: &mut Table) -> String {
    String::from_utf8(table.host.export(FORMAT).unwrap()).unwrap()
}

fn active_key(table: &Table) -> String {
    serde_json::from_str::<Value>(&table.host.store()["campaigns"]).unwrap()[0]["key"].as_str().unwrap().to_owned()
}

/// The active campaign's, but for the keys of its packs.
fn own_keys(table: &Table) -> BTreeMap<String, String> {
    let prefix = format!("c/{}/", active_key(table));
    let own =
        table.host.store().iter().filter_map(|(key, json)| Some((key.strip_prefix(&prefix)?.to_owned(), json.clone())));
    own.filter(|(key, _)| key != "packs").collect()
}

fn tiles(table: &mut Table) -> Vec<String> {
    serde_json::from_value(column(&table.host.view("backdrop", &Audience::Table).unwrap()["tiles"], "picture")).unwrap()
}

fn pack_count(table: &Table) -> usize {
    serde_json::from_str::<Vec<Value>>(&table.host.store()["packs"]).unwrap().len()
}

/// The file with its checksum made right, as someone who edits it on purpose would.
fn resealed(file: &str) -> String {
    let lines: Vec<&str> = file.lines().collect();
    let lines = &lines[..lines.len() - 1];
    format!("{}\n{}\n", lines.join("\n"), json!({"checksum": crc32fast::hash(lines.concat().as_bytes())}))
}

#[test]
fn it_arrives_with_all_that_it_has_and_touches_no_other() {
    let mut laptop = in_play();
    let later = format!("c/{}/of-a-later-feature/1", active_key(&laptop));
    laptop.host.within(|| store::put(&later, &json!({"kept": true}))).unwrap();
    let (file, mut host) = (exported(&mut laptop), Table::new());
    let before = host.host.store().clone();
    let report = host.host.import(file.as_bytes()).unwrap();
    mentions(&report, &["Imported Ashford, by the 2024 rules", "1 character, 1 NPC", "2 events, 1 pack, 1 picture"]);

    assert_eq!(own_keys(&host), own_keys(&laptop));
    assert!(
        before.iter().all(|(key, json)| ["campaigns", "packs"].contains(&&**key) || host.host.store()[key] == *json)
    );
    assert_eq!(host.call("recap", json!({})).text(), laptop.call("recap", json!({})).text());
    host.says("lookup", json!({"name": "Weir Eel"}), &["11 HP"]);
    host.says("seat_players", json!({}), &["cannot act"]);
    let tiles = tiles(&mut host);
    assert!(!tiles.is_empty() && tiles.iter().all(|tile| host.host.blob(tile).unwrap().media_type == "image/jpeg"));
    host.hit("Weir Eel", -11);
    host.call("undo", json!({}));
    host.refuses("undo", json!({}), &["nothing to undo"]);
    host.call("load_campaign", json!({"name": "Salt Marsh"}));
    host.refuses("lookup", json!({"name": "Weir Eel"}), &[]);
}

#[test]
fn a_second_copy_shares_the_pack_and_no_tile() {
    let mut table = in_play();
    let (file, first) = (exported(&mut table), tiles(&mut table));
    mentions(&table.host.import(file.as_bytes()).unwrap(), &["Ashford (2)"]);
    assert_eq!(table.campaigns(), json!(["Ashford (2)", "Ashford"]));
    assert_eq!(pack_count(&table), 1);
    assert!(tiles(&mut table).iter().all(|tile| !first.contains(tile)));

    let mut other = Table::new();
    other.host.import_named("eels.json", bestiary(40).as_bytes()).unwrap();
    (0..2).for_each(|_| _ = other.host.import(file.as_bytes()).unwrap());
    assert_eq!(pack_count(&other), 2);
    other.says("lookup", json!({"name": "Weir Eel"}), &["11 HP"]);
    other.call("load_campaign", json!({"name": "Salt Marsh"}));
    other.says("lookup", json!({"name": "Weir Eel"}), &["40 HP"]);
}

#[test]
fn it_is_taken_in_any_encoding() {
    let mut laptop = Table::importing(DNDKIT_SAVE);
    let file = format!("\u{feff}{}\r\n", exported(&mut laptop).replace('\n', "\r\n"));
    for content in [file.clone().into_bytes(), file.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let mut host = Table::bare();
        host.host.import(&content).unwrap();
        assert_eq!(host.save(), laptop.save());
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_leaves_nothing() {
    let (file, mut host) = (exported(&mut in_play()), Table::new());
    let (heading, rest) = file.split_once('\n').unwrap();
    let without = |part: &str| file.lines().filter(|line| !line.contains(part)).collect::<Vec<_>>().join("\n");
    let before = host.host.store().clone();
    for (content, cause) in [
        (file[..30].to_owned(), "cut off"),
        (file[..file.floor_char_boundary(file.len() / 2)].to_owned(), "cut off"),
        (without("\"checksum\""), "cut off"),
        (without("[\"npcs/"), "does not match its checksum"),
        (file.replace("Ilse", "Else"), "does not match its checksum"),
        (format!("{}\n{rest}", heading.replace('{', "{\n  ")), "reformatted"),
        (format!("{{\"tablehost_5e_campaign\":99}}\n{rest}"), "newer tablehost (5e format 99)"),
        (resealed(&without("[\"npcs/")), "is listed, and missing"),
        (resealed(&without("[\"events/")), "journal"),
        (resealed(&without("[\"state\"")), "state is listed, and missing"),
        (resealed(&file.replace("\"level\":1", "\"level\":0")), "level"),
        (resealed(&file.replace("\"content\":\"iVBOR", "\"content\":\"AAAAA")), "not a PNG"),
        (resealed(&file.replace("{\"phones_may_act\"", "{\"campaigns\"")), "is unreadable"),
    ] {
        mentions(host.host.import(content.as_bytes()).unwrap_err().message(), &[cause]);
        assert_eq!(*host.host.store(), before);
    }
}

#[test]
fn contents_that_no_adventure_could_have_are_refused() {
    let mut table = Table::new();
    table.host.import_named("mill.md", b"# The Mill\n\n## The Gate\n\nIt is shut.\n\n## The Loft\n\nDust.\n").unwrap();
    let file = exported(&mut table);
    for (sound, spoiled, cause) in
        [("\"depth\":0", "\"depth\":2147483648", "too deep"), ("\"parts\":1", "\"parts\":2147483648", "and missing")]
    {
        let refusal = Table::bare().host.import(resealed(&file.replace(sound, spoiled)).as_bytes()).unwrap_err();
        mentions(refusal.message(), &[cause]);
    }
}

#[test]
fn a_name_made_of_digits_is_no_formula() {
    let mut table = Table::new();
    table.call("save_homebrew", json!({"kind": "item", "name": "999999999", "tree": {"name": "999999999"}}));
    Table::bare().host.import(exported(&mut table).as_bytes()).unwrap();
}

#[test]
fn no_key_of_the_file_lands_outside_its_campaign() {
    let line = "{\"key\":[\"../../campaigns\",[]]}\n{\"key\":[\"packs\",[\"another\"]]}\n{\"phones_may_act\"";
    let file = resealed(&exported(&mut Table::heroes()).replace("{\"phones_may_act\"", line));
    let mut host = Table::new();
    let before = host.host.store().clone();
    host.host.import(file.as_bytes()).unwrap();
    let key = active_key(&host);
    assert!(host.host.store().keys().all(|own| before.contains_key(own) || own.split('/').nth(1) == Some(&key)));
    assert_eq!(host.host.store()[&format!("c/{key}/packs")], "[]");
    assert_eq!(host.campaigns(), json!(["Ashford", "Salt Marsh"]));
}

#[test]
fn whatever_value_is_spoiled_the_file_is_refused_or_the_campaign_opens() {
    let mut table = Table::fighting(&["Mira", "Goblin"]);
    table.call("add_event", json!({"event_type": "world", "title": "Dawn", "description": ""}));
    let (file, mut refused) = (exported(&mut table), 0);
    for line in file.lines().filter(|line| line.starts_with("{\"key\"")) {
        let whole: Value = serde_json::from_str(line).unwrap();
        for pointer in pointers(&whole["key"][1]).into_iter().filter(|pointer| pointer.matches('/').count() < 2) {
            let mut spoiled = whole.clone();
            let value = spoiled["key"][1].pointer_mut(&pointer).unwrap();
            *value = if value.is_number() { json!(i64::MIN) } else { json!(7) };
            let mut host = Table::bare();
            if host.host.import(resealed(&file.replace(line, &spoiled.to_string())).as_bytes()).is_err() {
                refused += 1;
                continue;
            }
            for tool in ["recap", "get_game_state", "list_campaigns", "next_turn"] {
                host.call(tool, json!({}));
            }
        }
    }
    assert!(refused > 50, "{refused}");
}

//! Packs: which campaigns have them, and how they come and go.

use serde_json::{Value, json};

use crate::table::{Table, column, gives, mentions};

fn beast(name: &str, hit_points: i64) -> Value {
    json!({"name": name, "armor_class": 12, "hit_points": hit_points, "challenge_rating": "1"})
}

#[track_caller]
fn bring(table: &mut Table, file: &str, monsters: &[Value]) -> String {
    table.call("import_content", json!({"file": file, "text": json!(monsters).to_string()})).text().to_owned()
}

fn hit_points(table: &mut Table, name: &str) -> Option<i64> {
    let found = table.host.call("lookup", json!({"name": name, "kind": "monster"})).ok()?;
    found.field("hit_points").as_i64()
}

fn packs(table: &mut Table, key: &str) -> Value {
    column(table.call("manage_packs", json!({})).field("packs"), key)
}

#[test]
fn a_pack_is_its_campaigns_until_another_is_told_to_use_it() {
    let mut table = Table::new();
    mentions(
        &bring(&mut table, "fen.json", &[beast("Wolf", 77), beast("Eel", 9)]),
        &["Salt Marsh", "the pack fen", "2 monsters"],
    );
    assert_eq!(hit_points(&mut table, "Wolf"), Some(77));
    table.call("create_campaign", json!({"name": "Ice Road", "description": ""}));
    assert_eq!((hit_points(&mut table, "Wolf"), packs(&mut table, "used")), (Some(11), json!([false])));
    table.call("manage_packs", json!({"name": "fen", "action": "use"}));
    assert_eq!(hit_points(&mut table, "Wolf"), Some(77));
    table.refuses("manage_packs", json!({"name": "fen", "action": "delete"}), &["used by Salt Marsh"]);
    table.call("manage_packs", json!({"name": "fen", "action": "drop"}));
    assert_eq!(hit_points(&mut table, "Wolf"), Some(11));
    table.call("load_campaign", json!({"name": "Salt Marsh"}));
    assert_eq!(hit_points(&mut table, "Wolf"), Some(77));
}

#[test]
fn an_import_is_undone_and_redone_and_a_second_one_of_its_name_loses_nothing() {
    let mut table = Table::new();
    bring(&mut table, "fen.json", &[beast("Wolf", 77), beast("Mudskipper", 9)]);
    assert!(bring(&mut table, "fen.json", &[beast("Wolf", 88)]).contains("2 monsters (1 from an earlier import)"));
    assert_eq!((hit_points(&mut table, "Wolf"), hit_points(&mut table, "Mudskipper")), (Some(88), Some(9)));
    for (tool, wanted) in [("undo", 77), ("undo", 11), ("redo", 77), ("redo", 88)] {
        table.call(tool, json!({}));
        assert_eq!(hit_points(&mut table, "Wolf"), Some(wanted));
    }
    (0..5).for_each(|number| drop(bring(&mut table, "fen.json", &[beast("Wolf", 90 + number)])));
    assert_eq!(packs(&mut table, "name"), json!(["fen", "fen (2)"]));
}

#[test]
fn of_two_packs_the_later_counts() {
    let mut table = Table::new();
    bring(&mut table, "fen.json", &[beast("Wolf", 77)]);
    bring(&mut table, "moor.json", &[beast("Wolf", 88)]);
    assert_eq!(hit_points(&mut table, "Wolf"), Some(88));
    table.call("manage_packs", json!({"name": "fen", "action": "use"}));
    assert_eq!(hit_points(&mut table, "Wolf"), Some(77));
}

#[test]
fn deleting_a_pack_asks_first_and_waits_for_the_fight() {
    let mut table = Table::new();
    bring(&mut table, "fen.json", &[beast("Mudskipper", 9)]);
    let mut call = json!({"name": "fen", "action": "delete"});
    table.fight(&["Mudskipper", "Tor"]);
    table.refuses("manage_packs", call.clone(), &["end_combat"]);
    table.call("end_combat", json!({}));
    call["confirmation_code"] = table.call("manage_packs", call.clone()).field("confirmation_code").clone();
    assert_eq!(hit_points(&mut table, "Mudskipper"), Some(9));
    table.call("manage_packs", call);
    gives(&table.call("manage_packs", json!({})), json!({"count": 0}));
    assert!(table.host.store().keys().all(|key| !key.starts_with("packs/")));
}

#[test]
fn a_pack_that_comes_before_any_campaign_goes_to_the_next_one() {
    let mut table = Table::bare();
    mentions(&bring(&mut table, "fen.json", &[beast("Wolf", 77)]), &["next campaign"]);
    for (name, wanted) in [("First", 77), ("Second", 11)] {
        table.call("create_campaign", json!({"name": name, "description": ""}));
        assert_eq!(hit_points(&mut table, "Wolf"), Some(wanted));
    }
}

#[test]
fn a_report_names_what_was_skipped_and_a_file_of_nothing_else_is_refused() {
    let (mut table, bad) = (Table::new(), json!({"name": "Bog Squid", "challenge_rating": "1"}));
    mentions(
        &bring(&mut table, "fen.json", &[beast("Eel", 9), bad.clone()]),
        &["1 monster", "Skipped (1)", "Bog Squid"],
    );
    table.refuses("import_content", json!({"text": json!([bad]).to_string()}), &["Bog Squid"]);
    table.refuses("import_content", json!({}), &["Give file, or text"]);
    assert_eq!(packs(&mut table, "name"), json!(["fen"]));
}

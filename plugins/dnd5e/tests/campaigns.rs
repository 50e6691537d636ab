//! The active campaign, deleting in two steps, and bringing a campaign back.

use serde_json::{Value, json};

use crate::table::Table;

/// Takes a delete's first step, and gives the arguments of its second.
fn confirmed(table: &mut Table, tool: &str, mut arguments: Value) -> Value {
    let question = table.says(tool, arguments.clone(), &["Ask the players"]);
    arguments["confirmation_code"] = question.field("confirmation_code").clone();
    arguments
}

fn removal(table: &mut Table, name: &str) -> Value {
    confirmed(table, "remove_from_campaign", json!({"kind": "character", "name_or_id": name}))
}

fn delete(table: &mut Table, name: &str) {
    let arguments = confirmed(table, "delete_campaign", json!({"name": name}));
    table.says("delete_campaign", arguments, &["is deleted"]);
}

#[test]
fn the_next_start_resumes_the_campaign_last_loaded() {
    let mut table = Table::new();
    table.call("create_campaign", json!({"name": "Ice Road", "description": ""}));
    table.call("load_campaign", json!({"name": "Salt Marsh"}));
    table.host.restart();
    assert_eq!(table.campaigns(), json!(["Salt Marsh", "Ice Road"]));
    assert_eq!(table.save()["name"], "Salt Marsh");
}

#[test]
fn asking_changes_nothing_and_the_code_is_the_first_number() {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Winter 1347", "description": ""}));
    let before = table.host.store().clone();
    let question = table.call("delete_campaign", json!({"name": "Winter 1347"}));
    let first = question.text().split(|letter: char| !letter.is_ascii_digit()).find(|digits| digits.len() == 4);
    assert_eq!(first, question.field("confirmation_code").as_str());
    assert_eq!(table.host.store(), &before);
}

#[test]
fn a_code_lasts_five_minutes() {
    for (seconds, works) in [(299, true), (301, false)] {
        let mut table = Table::new();
        let arguments = removal(&mut table, "Tor");
        table.host.wait(seconds);
        assert_eq!(table.host.call("remove_from_campaign", arguments).is_ok(), works, "after {seconds} s");
    }
}

#[test]
fn a_code_works_once() {
    let mut table = Table::new();
    let arguments = confirmed(&mut table, "delete_campaign", json!({"name": "Salt Marsh"}));
    table.call("delete_campaign", arguments.clone());
    table.call("restore_campaign", json!({"name": "Salt Marsh"}));
    table.refuses("delete_campaign", arguments, &["used"]);
}

#[test]
fn a_code_is_for_one_target_and_a_wrong_one_cancels_that_targets() {
    let mut table = Table::fighting(&["Tor", "Mira"]);
    let (for_mira, mut for_tor) = (removal(&mut table, "Mira"), removal(&mut table, "Tor"));
    let mut mixed = for_tor.clone();
    mixed["name_or_id"] = json!("Mira");
    table.refuses("remove_from_campaign", mixed, &["wrong"]);
    table.refuses("remove_from_campaign", for_mira, &["wrong"]);
    for_tor["confirmation_code"] = json!(format!(" {} ", for_tor["confirmation_code"].as_str().unwrap()));
    table.says("remove_from_campaign", for_tor, &["Tor is removed", "It is Mira's turn"]);
}

#[test]
fn a_new_code_replaces_the_one_before() {
    let mut table = Table::new();
    let (first, _) = (removal(&mut table, "Tor"), removal(&mut table, "Tor"));
    table.refuses("remove_from_campaign", first, &["wrong"]);
}

#[test]
fn a_deleted_campaign_comes_back_whole() {
    let mut table = Table::fighting(&["Mira", "Ogre"]);
    let before = table.save();
    delete(&mut table, "Salt Marsh");
    table.refuses("get_game_state", json!({}), &["create_campaign", "load_campaign"]);
    table.host.restart();
    table.refuses("load_campaign", json!({"name": "Salt Marsh"}), &["restore_campaign"]);
    table.says("restore_campaign", json!({}), &["Salt Marsh", "2 characters"]);
    table.call("restore_campaign", json!({"name": "salt"}));
    assert_eq!(table.save(), before);
    table.refuses("restore_campaign", json!({"name": "Salt Marsh"}), &["No deleted campaign"]);
}

#[test]
fn a_restored_campaign_never_replaces_one_that_took_its_name() {
    let mut table = Table::new();
    delete(&mut table, "Salt Marsh");
    table.call("create_campaign", json!({"name": "Salt Marsh", "description": "Anew."}));
    table.says("restore_campaign", json!({"name": "Salt Marsh"}), &["now Salt Marsh (2)"]);
    assert_eq!(table.campaigns(), json!(["Salt Marsh (2)", "Salt Marsh"]));
    assert_eq!(table.save()["description"], "Fog.");
}

#[test]
fn an_empty_setting_file_does_not_erase_the_setting() {
    let mut table = Table::new();
    table.host.add_file("settings", "marsh.md", "Fog.\rSalt.\r\n");
    table.host.add_file("settings", "empty.md", "\u{feff}\n");
    table.call("update_campaign", json!({"setting_file": "marsh.md"}));
    table.refuses("update_campaign", json!({"setting_file": "empty.md"}), &["empty.md is empty"]);
    assert_eq!(table.save()["setting"], "Fog.\nSalt.");
}

#[test]
fn a_campaign_can_be_renamed_to_any_free_name() {
    let mut table = Table::new();
    table.call("create_campaign", json!({"name": "Ice Raod", "description": ""}));
    table.refuses("update_campaign", json!({"name": "salt-marsh!"}), &["Salt Marsh exists"]);
    table.refuses("update_campaign", json!({"name": "???"}), &["a letter or a digit"]);
    table.refuses("update_campaign", json!({"name": "Thaw", "setting_file": "none.md"}), &["none"]);
    assert_eq!(table.campaigns(), json!(["Ice Raod", "Salt Marsh"]));
    for name in ["ice road", "Ice Road"] {
        table.call("update_campaign", json!({"name": name}));
        table.host.restart();
        assert_eq!(table.campaigns(), json!([name, "Salt Marsh"]));
        let save = table.save();
        assert_eq!([&save["name"], &save["game_state"]["campaign_name"]], [name, name]);
    }
    table.refuses("load_campaign", json!({"name": "Ice Raod"}), &["Did you mean Ice Road?"]);
}

#[test]
fn undo_and_redo_of_a_rename_reach_the_list_of_campaigns() {
    let mut table = Table::new();
    let before = table.save();
    table.call("update_campaign", json!({"name": "Fen"}));
    let after = table.save();
    table.call("undo", json!({}));
    assert_eq!((table.campaigns(), table.save()), (json!(["Salt Marsh"]), before));
    table.call("redo", json!({}));
    assert_eq!((table.campaigns(), table.save()), (json!(["Fen"]), after.clone()));

    table.call("create_campaign", json!({"name": "salt marsh", "description": ""}));
    table.call("load_campaign", json!({"name": "Fen"}));
    table.refuses("undo", json!({}), &["another is now called salt marsh"]);
    assert_eq!((table.campaigns(), table.save()), (json!(["Fen", "salt marsh"]), after));
}

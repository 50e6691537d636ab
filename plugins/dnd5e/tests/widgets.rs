//! A widget stays with the campaign, the fight and the character of the call that opened it.

use serde_json::{Value, json};

use crate::table::{Table, column, holds};

fn poll(table: &mut Table, view: &str, subject: &Value) -> Value {
    serde_json::from_str(table.call("get_screen_data", json!({"view": view, "subject": subject})).text()).unwrap()
}

#[test]
fn a_widget_keeps_its_campaign_when_another_is_loaded() {
    let mut table = Table::new();
    table.host.serve_pages();
    let subject = table.call("get_game_state", json!({})).field("subject").clone();
    for (tool, arguments) in [
        ("get_character", json!({"name_or_id": "Mira"})),
        ("seat_players", json!({})),
        ("show_join_codes", json!({})),
        ("set_battlefield", json!({"width": 5, "height": 5})),
    ] {
        assert_eq!(table.call(tool, arguments).field("subject"), &subject, "{tool}");
    }
    assert_eq!(poll(&mut table, "party", &json!(""))["subject"], subject);

    table.call("create_campaign", json!({"name": "Ashford", "description": ""}));
    assert_eq!(poll(&mut table, "party", &subject)["campaign"], "Salt Marsh");
    assert_eq!(poll(&mut table, "party", &json!(""))["campaign"], "Ashford");

    let code = table.call("delete_campaign", json!({"name": "Salt Marsh"})).field("confirmation_code").clone();
    table.call("delete_campaign", json!({"name": "Salt Marsh", "confirmation_code": code}));
    table.refuses("get_screen_data", json!({"view": "party", "subject": subject}), &["deleted:"]);
}

#[test]
fn a_fights_widget_says_that_it_is_over_and_never_shows_the_next() {
    let mut table = Table::new();
    let first = table.fight(&["Mira", "Goblin", "Ogre"]).field("subject").clone();
    holds(&poll(&mut table, "fight", &first), json!({"in_combat": true, "over": null}));
    table.hit("Goblin", -7);
    table.call("end_combat", json!({}));
    let ended = poll(&mut table, "fight", &first);
    assert_eq!((&ended["over"], &ended["last"]["defeated"]), (&json!(true), &json!(["Goblin"])));

    let second = table.fight(&["Tor", "Lich"]).field("subject").clone();
    holds(&poll(&mut table, "fight", &first), json!({"over": true, "order": [], "last": null, "subject": first}));
    assert_eq!(column(&poll(&mut table, "fight", &second)["order"], "name"), json!(["Tor", "Lich"]));

    table.call("undo", json!({"steps": 2}));
    assert_eq!(poll(&mut table, "fight", &second)["over"], true);
    assert_eq!(column(&poll(&mut table, "fight", &first)["order"], "name"), json!(["Mira", "Ogre"]));
}

#[test]
fn a_maps_widget_takes_the_first_fight_that_it_meets() {
    let mut table = Table::new();
    let map = table.call("set_battlefield", json!({"width": 5, "height": 5})).field("subject").clone();
    let fight = table.fight(&["Mira", "Ogre"]).field("subject").clone();
    holds(&poll(&mut table, "fight", &map), json!({"in_combat": true, "subject": fight}));
}

#[test]
fn a_sheets_widget_follows_its_character_through_a_rename() {
    let mut table = Table::new();
    let opened = table.call("get_character", json!({"name_or_id": "Mira"}));
    table.call("update_character", json!({"name_or_id": "Mira", "name": "Vesna"}));
    table.call("update_character", json!({"name_or_id": "Tor", "name": "Mira"}));
    let arguments = json!({"view": "character", "name": opened.field("id"), "subject": opened.field("subject")});
    assert_eq!(table.call("get_screen_data", arguments).field("name"), "Vesna");
}

#[test]
fn every_screen_has_the_armor_class_that_an_attack_meets() {
    let mut table = Table::new();
    table.call("set_known_spell", json!({"character_name_or_id": "Mira", "spell": "Mage Armor"}));
    table.call("cast_spell", json!({"caster": "Mira", "spell": "Mage Armor", "targets": ["Mira"]}));
    let order = table.fight(&["Mira", "Wolf"]);
    assert_eq!(order.field("order")[0]["ac"], 13);
    table.says("get_game_state", json!({}), &["AC 13"]);
    let mut backstage = |name| table.host.view(name, &tablehost_sdk::pages::Audience::GameMaster).unwrap();
    for (view, list) in [("combat", "order"), ("sheets", "characters"), ("party", "characters"), ("desk", "creatures")]
    {
        assert_eq!(backstage(view)[list][0]["ac"], 13, "{view}");
    }
    assert_eq!(table.call("get_screen_data", json!({"view": "character", "name": "Mira"})).field("ac"), 13);
    let attack = table.call("attack", json!({"attacker": "Wolf", "target": "Mira", "roll": 2}));
    assert_eq!(attack.field("armor_class"), 13);
}

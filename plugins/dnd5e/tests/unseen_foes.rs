//! What an answer tells of a foe that the players do not know of is in braces.

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::dungeons::in_the_crypt;
use crate::table::Table;

/// The answer must tell this, and only in braces.
#[track_caller]
fn whispers(table: &mut Table, tool: &str, arguments: Value, secret: &str) {
    let answer = table.says(tool, arguments, &[secret]);
    let aloud: String = answer.text().split(['{', '}']).step_by(2).collect();
    assert!(!aloud.contains(secret), "{secret} is aloud in: {}", answer.text());
}

#[track_caller]
fn is_on_no_screen(table: &mut Table, secret: &str) {
    let seat = Audience::Player(table.host.seats().unwrap().remove(0));
    let mut views = ["party", "dice", "combat"].map(|view| table.host.view(view, &Audience::Table).unwrap()).to_vec();
    views.push(table.host.view("me", &seat).unwrap());
    views.push(table.call("get_screen_data", json!({"view": "story"})).text().into());
    assert!(views.iter().all(|view| !view.to_string().contains(secret)), "{secret} is in {views:?}");
}

#[test]
fn what_happens_behind_a_closed_door_stays_there() {
    let mut table = in_the_crypt();
    let monsters = json!([{"monster": "Goblin", "at": ["L4"]}, {"monster": "Orc", "at": ["M4"]}, {"monster": "Mage", "at": ["J2"]}]);
    table.call("plan_encounter", json!({"name": "Guards", "map": "Crypt", "monsters": monsters}));
    table.call("start_combat", json!({"encounter": "Guards", "participants": [{"name": "Orc", "initiative": 40}]}));
    whispers(&mut table, "attack", json!({"attacker": "Orc", "target": "Goblin", "roll": 1}), "Orc");
    is_on_no_screen(&mut table, "Orc");
    let walk = json!({"who": "Orc", "to": "O4", "unlock": true});
    for secret in ["opens the door", "Distances"] {
        whispers(&mut table, "move_token", walk.clone(), secret);
        table.call("undo", json!({}));
    }
    whispers(&mut table, "set_condition", json!({"names": ["Goblin"], "condition": "prone"}), "Goblin");
    let spell = table.call("cast_spell", json!({"caster": "Mage", "spell": "Mage Hand"}));
    assert_eq!(spell.text().split(['{', '}']).step_by(2).collect::<String>().trim(), "", "{}", spell.text());
    table.hit("Goblin", -20);
    whispers(&mut table, "end_combat", json!({}), "Goblin");
}

#[test]
fn a_hidden_foes_aura_and_offers_are_secret() {
    let mut table = Table::heroes();
    let participants =
        json!([{"name": "Brenna", "initiative": 20}, {"name": "Assassin", "initiative": 5, "hidden": true}]);
    table.call("start_combat", json!({"participants": participants}));
    table.lay_out(&[], &[("Brenna", "A1"), ("Assassin", "B1")]);
    whispers(&mut table, "get_character", json!({"name_or_id": "Brenna"}), "Assassin");
    is_on_no_screen(&mut table, "Assassin");
    whispers(&mut table, "move_token", json!({"who": "Brenna", "to": "A5"}), "for Assassin");
}

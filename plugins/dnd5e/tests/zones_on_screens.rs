//! The zones, lights and areas that the map's view has, and real dice in the tray.

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::table::{Table, column, holds};

fn map(table: &mut Table, audience: &Audience) -> Value {
    table.host.view("combat", audience).unwrap()["map"].take()
}

fn field(foe: &str, walls: &[&str]) -> Table {
    let mut table = Table::heroes_fighting(&["Odo", "Issa", foe]);
    table.lay_out(walls, &[("Odo", "D4"), ("Issa", "A12"), (foe, "P8")]);
    table
}

#[test]
fn a_zone_has_its_name_and_squares_and_an_aura_stops_at_a_wall() {
    let mut table = field("Ogre", &["E1:E12 east"]);
    table.call("cast_spell", json!({"caster": "Odo", "spell": "Spirit Guardians", "free": true}));
    table.call("cast_spell", json!({"caster": "Issa", "spell": "Web", "at": "B9", "free": true}));
    let zones = map(&mut table, &Audience::Table)["zones"].take();
    assert_eq!(column(&zones, "name"), json!(["Spirit Guardians", "Web"]));
    holds(&zones[0], json!({"boxes": [[0, 0, 5, 7]], "aura": true, "party": true}));
}

#[test]
fn no_zone_betrays_a_hidden_foe_or_its_stat_block() {
    let mut table = field("Ghast", &[]);
    table.call("cast_spell", json!({"caster": "Ghast", "spell": "Spirit Guardians", "free": true}));
    assert_eq!(column(&map(&mut table, &Audience::Table)["zones"], "name"), json!(["Spirit Guardians"]));
    table.call("place_tokens", json!({"tokens": [{"who": "Ghast", "hidden": true}]}));
    assert_eq!(map(&mut table, &Audience::Table)["zones"], Value::Null);
    assert_eq!(
        column(&map(&mut table, &Audience::GameMaster)["zones"], "name"),
        json!(["Stench", "Turning Defiance", "Spirit Guardians"])
    );
}

#[test]
fn a_carried_light_is_drawn_only_with_its_bearer() {
    let mut table = Table::heroes_fighting(&["Pip", "Bandit"]);
    table.call("set_battlefield", json!({"width": 20, "height": 12, "light": "dim"}));
    let bandit = json!({"who": "Bandit", "at": "P8", "light": 10, "hidden": true});
    table.call("place_tokens", json!({"tokens": [{"who": "Pip", "at": "B3", "light": 20}, bandit]}));
    assert_eq!(map(&mut table, &Audience::Table)["lights"], json!([{"at": [1, 2], "bright": 4, "dim": 8}]));
    assert_eq!(column(&map(&mut table, &Audience::GameMaster)["lights"], "bright"), json!([4, 2]));
}

#[test]
fn a_measured_area_has_its_shape_as_data() {
    let mut table = field("Ogre", &[]);
    table.call("area_of_effect", json!({"shape": "sphere", "feet": 10, "at": "H5"}));
    let wanted = json!({"area_label": "10-ft sphere", "area_shape": {"shape": "sphere", "feet": 10}});
    holds(&map(&mut table, &Audience::Table), wanted);
}

#[test]
fn a_real_d20_has_its_face_and_real_damage_has_none() {
    let mut table = Table::heroes_fighting(&["Brenna", "Ogre"]);
    table.call("attack", json!({"attacker": "Brenna", "target": "Ogre", "roll": 20, "damage_rolls": [12]}));
    let rolls = table.host.view("dice", &Audience::Table).unwrap()["rolls"].take();
    assert_eq!(column(&rolls, "real_d20"), json!([20, null]));
}

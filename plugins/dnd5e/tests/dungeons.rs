//! Maps of rooms and doors: describing them, exploring them, keeping them, and taking them through an export.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::table::{Table, column, gives, holds, mentions};

fn crypt() -> Value {
    json!({
        "map": "Crypt",
        "rooms": [
            {"name": "Hall", "at": "B2:G6"},
            {"name": "Guardroom", "at": "H2:M6", "notes": "Dice on a barrel."},
            {"name": "Tomb", "at": "N4:AB4, AC2:AH8", "light": "dark"},
            {"name": "Vault", "at": "B7:E9"},
        ],
        "doors": [
            {"at": "Hall/Guardroom"},
            {"at": "M4 east", "state": "locked"},
            {"at": "C6 south", "state": "secret"},
        ],
    })
}

/// The heroes, in its hall.
pub fn in_the_crypt() -> Table {
    let mut table = Table::heroes();
    table.call("set_battlefield", crypt());
    table
}

fn map(table: &mut Table, audience: &Audience) -> Value {
    table.host.view("combat", audience).unwrap()["map"].take()
}

/// The players' map, and the game master's.
fn both_maps(table: &mut Table) -> [Value; 2] {
    [map(table, &Audience::Table), map(table, &Audience::GameMaster)]
}

fn is_in_fog(table: &mut Table, x: i64, y: i64) -> bool {
    is_among(&map(table, &Audience::Table)["fog"], x, y)
}

fn is_among(boxes: &Value, x: i64, y: i64) -> bool {
    let boxes: Vec<[i64; 4]> = serde_json::from_value(boxes.clone()).unwrap();
    boxes
        .iter()
        .any(|[left, top, width, height]| (*left..left + width).contains(&x) && (*top..top + height).contains(&y))
}

fn go(to: &str) -> Value {
    json!({"who": "party", "to": to})
}

#[test]
fn a_dungeon_is_one_call_and_its_answer_is_what_is_near() {
    let mut table = Table::heroes();
    let facts = [
        "Crypt is saved",
        "A1 to AI10",
        "Brenna at D4",
        "Hall (B2:G6)",
        "G4 east closed {to Guardroom}",
        "{C6 south secret to Vault}",
    ];
    let answer = table.says("set_battlefield", crypt(), &facts);
    assert!(answer.text().len() < 400 && !answer.text().contains("Tomb"), "{}", answer.text());
    let shown = map(&mut table, &Audience::Table);
    holds(&shown, json!({"frame": [1, 1, 6, 5], "doors": [{"line": [7.0, 3.0, 7.0, 4.0], "state": "closed"}]}));
    assert_eq!(shown["lines"].as_array().unwrap().len(), 5, "{}", shown["lines"]);
    table.says("get_map", json!({}), &["Hall (seen), Guardroom, Tomb", "Saved maps: Crypt"]);
    table.says("get_map", json!({"at": "tomb"}), &["dark", "M4 east closed {locked to Guardroom}"]);
}

#[test]
fn the_party_opens_closed_doors_and_no_others() {
    let mut table = in_the_crypt();
    assert!(is_in_fog(&mut table, 9, 3));
    let moved = table.says("move_token", go("Guardroom"), &["opens the door at G4 east", "{Dice on a barrel.}"]);
    gives(&moved, json!({"room": "Guardroom"}));
    assert!(!is_in_fog(&mut table, 12, 1) && !is_in_fog(&mut table, 1, 1) && is_in_fog(&mut table, 13, 3));
    table.refuses("move_token", go("Tomb"), &["M4 east is locked", "unlock"]);
    table.refuses("move_token", go("Vault"), &["secret door at C6 south"]);
    table.refuses("move_token", go("A1"), &["a wall is in the way"]);

    table.says("update_map", json!({"doors": [{"at": "C7 north", "state": "closed"}]}), &["C6 south is closed"]);
    table.says("move_token", go("Vault"), &["Vault (B7:E9)"]);
    table.says(
        "move_token",
        json!({"who": "party", "to": "AE5", "unlock": true}),
        &["opens the door at M4 east", "Blind in the dark"],
    );
    assert!(is_in_fog(&mut table, 33, 7));
    table.call("place_tokens", json!({"tokens": [{"who": "Odo", "light": 20}]}));
    assert!(!is_in_fog(&mut table, 33, 7));
}

#[test]
fn darkvision_lifts_the_fog_as_far_as_it_reaches() {
    let mut table = Table::heroes();
    table.call("create_character", json!({"name": "Dain", "character_class": "Fighter", "race": "Dwarf"}));
    table.call("set_battlefield", json!({"width": 40, "height": 9, "light": "dark", "start": "A5"}));
    table.call("place_tokens", json!({"tokens": [{"who": "Dain", "at": "D5"}]}));
    assert_eq!([is_in_fog(&mut table, 15, 0), is_in_fog(&mut table, 16, 0)], [false, true]);
}

#[test]
fn a_torch_or_a_spell_lights_the_map_for_as_long_as_it_lasts() {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Dark", "description": ""}));
    let sheet = json!({"name": "Ada", "character_class": "Wizard", "race": "Human", "spells": ["Light"], "items": ["Torch x2"]});
    table.call("create_character", sheet);
    for (tool, call) in [
        ("take_action", json!({"who": "Ada", "action": "Torch"})),
        ("cast_spell", json!({"caster": "Ada", "spell": "Light"})),
    ] {
        table.call("set_battlefield", json!({"width": 40, "height": 1, "light": "dark", "start": "A1"}));
        assert!(is_in_fog(&mut table, 8, 0));
        table.call(tool, call);
        assert_eq!([is_in_fog(&mut table, 8, 0), is_in_fog(&mut table, 9, 0)], [false, true]);
        table.call("pass_time", json!({"hours": 1}));
    }
}

#[test]
fn whoever_cannot_walk_stays_behind() {
    let mut table = in_the_crypt();
    table.afflict("Pip", "restrained");
    table.says("move_token", go("Guardroom"), &["Pip stays behind", "Hall (B2:G6)", "Guardroom (H2:M6)"]);
    // Outside a fight there is time to walk over to a friend.
    table.hit("Pip", -5);
    table.call("cast_spell", json!({"caster": "Odo", "spell": "Cure Wounds", "targets": ["Pip"], "free": true}));
}

#[test]
fn a_fight_starts_and_ends_where_the_party_stands() {
    let mut table = in_the_crypt();
    let squares = column(table.call("move_token", go("Guardroom")).field("tokens"), "position");
    table.fight(&["Brenna", "Issa", "Odo", "Pip", "Ogre", "Goblin"]);
    let fight = table.host.view("combat", &Audience::Table).unwrap();
    let placed = column(&fight["order"], "position");
    assert_eq!(placed.as_array().unwrap()[..4], squares.as_array().unwrap()[..]);
    assert!(placed[4].is_string() && placed[5].is_string(), "foes start in sight: {placed}");
    table.refuses("move_token", go("Hall"), &["Name one creature"]);
    table.call("place_tokens", json!({"tokens": [{"who": "Brenna", "at": "M2"}]}));
    table.call("end_combat", json!({}));
    table.says("get_map", json!({}), &["Brenna at M2", "G4 east open"]);
    assert_eq!(map(&mut table, &Audience::Table)["tokens"].as_array().unwrap().len(), 4);
}

#[test]
fn a_saved_map_is_found_as_it_was_left_and_an_unnamed_one_goes() {
    let mut table = Table::heroes();
    table.call("create_location", json!({"name": "Barrow", "location_type": "ruin", "description": "Old."}));
    table.call("update_game_state", json!({"current_location": "Barrow"}));
    table.call("set_battlefield", crypt());
    table.call("move_token", go("Guardroom"));
    let left = both_maps(&mut table);

    table.call("set_battlefield", json!({"width": 8, "height": 8}));
    table.fight(&["Brenna", "Orc"]);
    table.call("end_combat", json!({}));
    assert_eq!(map(&mut table, &Audience::GameMaster), Value::Null);
    assert!(table.host.store().keys().all(|key| !key.contains("maps/0")));
    table.call("update_location", json!({"name_or_id": "Barrow", "name": "Old Barrow"}));
    table.call("set_battlefield", json!({"map": "Old Barrow"}));
    assert_eq!(both_maps(&mut table), left);

    table.call(
        "update_map",
        json!({"doors": [{"at": "M4 east", "state": "open"}], "reveal": ["Vault"], "put_away": true}),
    );
    table.says("set_battlefield", json!({"map": "crypt"}), &["M4 east open"]);
    assert!(!is_in_fog(&mut table, 2, 8));

    let code = table
        .call("remove_from_campaign", json!({"kind": "map", "name_or_id": "Crypt"}))
        .field("confirmation_code")
        .clone();
    table.call("remove_from_campaign", json!({"kind": "map", "name_or_id": "Crypt", "confirmation_code": code}));
    assert!(table.host.store().keys().all(|key| !key.contains("maps/")));
    table.call("undo", json!({}));
    table.says("get_map", json!({}), &["M4 east open", "Crypt (at Old Barrow)"]);
}

#[test]
fn a_dungeon_that_grows_keeps_what_is_known_of_it() {
    let (mut table, mut larger) = (in_the_crypt(), crypt());
    table.call("move_token", go("Guardroom"));
    larger["rooms"].as_array_mut().unwrap().push(json!({"name": "Well", "at": "H7:J12"}));
    table.says("set_battlefield", larger, &["in place of", "No door leads into: Well", "G4 east open"]);
    assert!(!is_in_fog(&mut table, 1, 1));
    table.call(
        "set_battlefield",
        json!({"map": "Crypt", "rooms": [{"name": "Pit", "at": "A1:C3"}, {"name": "Den", "at": "H2:M6"}]}),
    );
    assert!(is_in_fog(&mut table, 9, 3));
}

#[test]
fn a_fight_planned_on_a_saved_map_needs_that_map() {
    let (mut table, mut later) = (Table::heroes(), crypt());
    later["later"] = true.into();
    table.call("set_battlefield", later);
    assert_eq!(map(&mut table, &Audience::GameMaster), Value::Null);
    let plan = |at: &str| json!({"name": "Guards", "map": "Crypt", "monsters": [{"monster": "Ogre", "at": [at]}]});
    table.refuses("plan_encounter", plan("G2"), &["a wall is in the way"]);
    table.says("plan_encounter", plan("AD3"), &["Map: Crypt"]);
    table.refuses("start_combat", json!({"encounter": "Guards"}), &["planned on Crypt", "set_battlefield"]);
    table.call("set_battlefield", json!({"map": "Crypt"}));
    table.says("start_combat", json!({"encounter": "Guards"}), &["at AD3"]);
}

#[test]
fn an_export_keeps_every_map_and_gives_dndkit_a_corner() {
    let mut table = in_the_crypt();
    table.call(
        "set_battlefield",
        json!({"map": "Moor", "width": 60, "height": 40, "water": ["AA30:AD33"], "later": true}),
    );
    let field = json!({"width": 40, "height": 30, "walls": ["C3", "AB1:AB9 east"]});
    table.call(
        "plan_encounter",
        json!({"name": "Ford", "monsters": [{"monster": "Orc", "at": ["AM29"]}], "battlefield": field}),
    );
    table.call("move_token", json!({"who": "party", "to": "AE5", "unlock": true}));
    for is_fighting in [false, true] {
        if is_fighting {
            table.fight(&["Brenna", "Hawk"]);
            table.call(
                "place_tokens",
                json!({"tokens": [{"who": "Hawk", "height": 15}, {"who": "Brenna", "light": 20}]}),
            );
            table.call("area_of_effect", json!({"shape": "cube", "feet": 5, "at": "AH8"}));
        }
        let save = table.save();
        let plan = save["encounters"].as_object().unwrap().values().next().unwrap();
        holds(&plan["battlefield"], json!({"width": 26, "height": 26, "walls": ["C3"]}));
        holds(&save["game_state"]["battlefield"], json!({"width": 26, "height": 10, "area": []}));
        assert!(save["game_state"]["initiative_order"].as_array().unwrap().iter().all(|one| one["position"].is_null()));
        mentions(&save["not_in_dndkit"].to_string(), &["saved maps Crypt, Moor", "map of Ford", "26 by 26", "doors"]);

        let mut copy = Table::importing(&save.to_string());
        assert_eq!(both_maps(&mut copy), both_maps(&mut table));
        assert_eq!(copy.save(), save);
    }
    let mut copy = Table::importing(&table.save().to_string());
    copy.call("end_combat", json!({}));
    copy.says("start_combat", json!({"encounter": "Ford"}), &["at AM29"]);
    copy.says("set_battlefield", json!({"map": "Moor"}), &["A1 to BH40"]);
}

#[test]
fn a_damaged_map_in_a_save_is_refused() {
    let save = in_the_crypt().save();
    for (key, value, fact) in [
        ("width", json!(201), "from 1 to 200"),
        ("lines", json!([[0, 0, 0, 999_999]]), "off the map"),
        ("rock", json!("A1:?"), "not a square"),
        ("name", json!(""), "needs a name"),
    ] {
        let mut damaged = save.clone();
        damaged["tablehost"]["maps"]["all"][0]["map"][key] = value;
        mentions(Table::bare().host.import(damaged.to_string().as_bytes()).unwrap_err().message(), &[fact]);
    }
}

#[test]
fn a_wrong_description_says_what_to_give() {
    let mut table = Table::heroes();
    let two = |second: &str, doors: Value| json!({"rooms": [{"name": "Hall", "at": "B2:D4"}, {"name": "Den", "at": second}], "doors": doors});
    let many: Value = (1..=201).map(|row| json!({"name": format!("Cell number {row}"), "at": "A1"})).collect();
    for (arguments, fact) in [
        (json!({}), "Give width and height, or rooms"),
        (json!({"map": "Crypt"}), "No map is saved"),
        (json!({"width": 5, "height": 5, "later": true}), "Give map"),
        (two("D4:F6", json!([])), "both hold D4"),
        (two("F2:H4", json!([{"at": "Hall/Den"}])), "share no wall"),
        (two("E2:H4", json!([{"at": "Hall/Den"}, {"at": "E3 west"}])), "Two doors"),
        (two("E2:H4", json!([{"at": "D3"}])), "like \"G4 east\""),
        (two("E2:H4", json!([{"at": "Hall/Attic"}])), "Attic"),
        (json!({"rooms": [{"name": "B2", "at": "B2"}]}), "reads as a square"),
        (json!({"rooms": [{"name": "Hall", "at": "B2:D4"}], "start": "A1"}), "cannot start at A1"),
        (json!({"rooms": many}), "at most 200 rooms"),
    ] {
        table.refuses("set_battlefield", arguments, &[fact]);
    }
    for number in 0..100 {
        table
            .call("set_battlefield", json!({"map": format!("Floor {number}"), "width": 2, "height": 2, "later": true}));
    }
    table.refuses("set_battlefield", crypt(), &["at most 100 maps", "remove_from_campaign"]);
    in_the_crypt().refuses(
        "update_map",
        json!({"doors": [{"at": "B2 north", "state": "open"}]}),
        &["Doors: G4 east, M4 east"],
    );
}

/// One of many things that a game master might try in the crypt. It may be refused.
fn any_call() -> impl Strategy<Value = (&'static str, Value)> {
    let who = prop::sample::select(&["Brenna", "Issa", "Ogre", "Hawk", "Goblin", "party"][..]);
    (0..14, who.clone(), who, b'B'..b'Q', 2..9, any::<bool>()).prop_map(|(kind, who, other, column, row, flag)| {
        let at = format!("{}{row}", char::from(column));
        let state = ["open", "closed", "locked", "secret"][row as usize % 4];
        let foes = ["Ogre", "Hawk", "Goblin"].map(|name| json!({"name": name}));
        match kind {
            0 | 1 => ("move_token", json!({"who": who, "to": at, "unlock": flag, "dash": true})),
            2 => ("move_token", json!({"who": who, "toward": other, "end_turn": flag})),
            3 => ("move_token", json!({"who": who, "away_from": other, "forced": flag, "feet": 20})),
            4 => ("move_token", json!({"who": who, "height": 5 * row})),
            5 => ("place_tokens", json!({"tokens": [{"who": who, "at": at, "light": 5 * row, "hidden": flag}]})),
            6 => ("update_map", json!({"doors": [{"at": if flag { "G4 east" } else { "C6 south" }, "state": state}]})),
            7 => ("attack", json!({"attacker": who, "target": other, "approach": true, "end_turn": true})),
            8 => ("take_action", json!({"who": who, "action": "Grapple", "targets": [other]})),
            9 => {
                let spell = if flag { "Fog Cloud" } else { "Wall of Stone" };
                ("cast_spell", json!({"caster": who, "spell": spell, "at": at, "free": true}))
            }
            10 if flag => ("end_combat", json!({})),
            _ => ("start_combat", json!({"participants": foes})),
        }
    })
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_is_played_no_token_is_in_fog_or_rock_and_all_is_undone(calls in prop::collection::vec(any_call(), 40)) {
        let mut table = in_the_crypt();
        let (start, mut seen) = (table.host.store().clone(), both_maps(&mut table));
        let first = seen.clone();
        for (tool, arguments) in calls {
            if table.host.call(tool, arguments.clone()).is_err() {
                prop_assert_eq!(&both_maps(&mut table), &seen);
                continue;
            }
            seen = both_maps(&mut table);
            for (map, barred) in seen.iter().zip(["fog", "rock"]) {
                for token in map["tokens"].as_array().unwrap() {
                    let [x, y] = ["x", "y"].map(|key| token[key].as_i64().unwrap());
                    prop_assert!(!is_among(&map[barred], x, y), "{token} is in {barred} after {tool} {arguments}");
                }
            }
        }
        prop_assert_eq!(both_maps(&mut Table::importing(&table.save().to_string())), seen);
        let updated = start.iter().find(|(key, _)| key.ends_with("/updated")).unwrap();
        while table.host.store()[updated.0] != *updated.1 {
            table.call("undo", json!({}));
        }
        prop_assert_eq!(both_maps(&mut table), first);
    }
}

//! Saves as other programs, and people with an editor, leave them.

use serde_json::{Value, json};

use crate::table::{DNDKIT_SAVE, GAMEMASTER_SAVE, Table, column, holds, mentions, pointers};

fn parsed(save: &str) -> Value {
    serde_json::from_str(save).unwrap()
}

/// A save with one character, of which only these fields are given.
fn with_sheet(mut sheet: Value) -> String {
    sheet["name"] = json!("Ash");
    json!({"name": "Scraps", "game_state": {}, "characters": {"Ash": sheet}}).to_string()
}

#[test]
fn a_dndkit_save_comes_back_as_it_was_in_any_encoding() {
    let wide: Vec<u8> = format!("\u{feff}{DNDKIT_SAVE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [DNDKIT_SAVE.into(), format!("\u{feff}{}", DNDKIT_SAVE.replace('\n', "\r\n")).into_bytes(), wide] {
        let mut table = Table::bare();
        table.host.import(&content).unwrap();
        assert_eq!(table.save(), parsed(DNDKIT_SAVE));
    }
}

#[test]
fn unknown_keys_survive_play_at_every_depth() {
    // These hold entries by name, so a new key there is no unknown field.
    const BY_NAME: [&str; 12] = [
        "characters",
        "npcs",
        "locations",
        "quests",
        "monsters",
        "encounters",
        "abilities",
        "equipment",
        "condition_rounds",
        "spell_slots",
        "spell_slots_used",
        "relationships",
    ];
    let (mut save, extra) = (parsed(DNDKIT_SAVE), json!({"kept": [1.5, null, "é"]}));
    let mut records = pointers(&save);
    records.retain(|at| save.pointer(at).unwrap().is_object() && !BY_NAME.contains(&at.rsplit('/').next().unwrap()));
    records.iter().for_each(|at| save.pointer_mut(at).unwrap()["house_rule"] = extra.clone());

    let mut table = Table::importing(&save.to_string());
    assert_eq!(table.save(), save);
    table.next_turn();
    table.call("update_character", json!({"name_or_id": "Élodie", "strength": 12, "class_level": 7}));
    table.call("update_npc", json!({"name_or_id": "Aubin", "notes": "Gone."}));
    table.call("update_campaign", json!({"dm_name": "Odile"}));
    table.call("save_monster", json!({"name": "Goblin", "hit_points": 9}));
    let played = table.save();
    assert!(records.len() > 50);
    for at in records {
        assert_eq!(played.pointer(&at).unwrap()["house_rule"], extra, "{at}");
    }
}

#[test]
fn a_gamemaster_save_is_keyed_by_id_and_keeps_its_turn() {
    let mut table = Table::importing(GAMEMASTER_SAVE);
    let save = table.save();
    assert!(save["characters"].as_object().unwrap().iter().all(|(key, sheet)| sheet["id"] == *key));
    assert_eq!(column(&save["game_state"]["initiative_order"], "initiative"), json!([18, 14, 9, 0]));
    assert_eq!(save["game_state"].get("active_quests"), None);
    table.says("get_game_state", json!({}), &["It is Bandit's turn", "hp 11, ac 12"]);
    mentions(table.next_turn().text(), &["Orrin now uses the sheet", "It is Hesper Vane's turn"]);
}

#[test]
fn a_free_form_order_keeps_whoever_can_take_a_turn() {
    let order =
        json!([{"name": "A", "initiative": "15 (Dex)"}, {"initiative": 9}, "B", {"name": "C", "hit_points": "lots"}]);
    let mut table = Table::importing(&json!({"name": "Old", "game_state": {"initiative_order": order}}).to_string());
    assert_eq!(column(&table.save()["game_state"]["initiative_order"], "initiative"), json!([15, 0]));
    holds(&table.fighter("C"), json!({"hit_points": null, "hit_points_as_imported": "lots"}));
}

#[test]
fn what_only_an_import_can_hold_is_read_by_a_tool() {
    let mut save =
        parsed(&with_sheet(json!({"inventory": [{"name": "Axe", "properties": {"damage": "1d12", "hands": 2}}]})));
    save["npcs"] = json!({"Ilse": {"name": "Ilse", "attitude": "wary but fair"}});
    save["quests"] = json!({"Bridge": {"title": "Bridge", "status": "half done"}});
    let mut table = Table::importing(&save.to_string());
    table.says("get_character", json!({}), &["damage: 1d12", "hands: 2"]);
    table.says("get_npc", json!({"name_or_id": "Ilse"}), &["wary but fair"]);
    table.says("get_quest", json!({"title_or_id": "Bridge"}), &["half done"]);
}

#[test]
fn a_number_may_be_written_with_a_point_or_as_text() {
    let sheet = json!({"speed": "25", "armor_class": 14.0, "spell_slots": {"1": 2.0, "2": "1"}, "inventory": [{"name": "Axe", "weight": "0.5"}]});
    let sheet = Table::importing(&with_sheet(sheet)).sheet("Ash");
    holds(&sheet, json!({"speed": 25, "armor_class": 14, "spell_slots": {"1": 2, "2": 1}, "hit_points_max": 1}));
    assert_eq!(sheet["inventory"][0]["weight"], 0.5);
}

#[test]
fn of_a_key_given_twice_the_last_counts() {
    let mut table =
        Table::importing(r#"{"name": "Twice", "game_state": {"notes": "old"}, "game_state": {"notes": "new"}}"#);
    table.says("get_game_state", json!({}), &["Notes: new"]);
    assert_eq!(String::from_utf8(table.host.export("dndkit").unwrap()).unwrap().matches("game_state").count(), 1);
}

#[test]
fn a_value_that_cannot_be_kept_is_refused_by_its_place() {
    for (sheet, place) in [
        (json!({"character_class": {"level": 21}}), "Ash: character_class: level"),
        (json!({"hit_points_max": 1e30}), "Ash: hit_points_max"),
        (json!({"spell_slots": {"1": 2.5}}), "Ash: spell_slots: 1"),
        (json!({"inventory": [{"name": "Axe", "weight": -1}]}), "Ash: inventory: weight"),
        (json!({"languages": "Elvish"}), "Ash: languages"),
        (json!({"created_at": "25/12/2026"}), "Ash: \"25/12/2026\""),
        (json!({"created_at": "2026-25-12T20:00:00"}), "Ash: \"2026-25-12"),
    ] {
        mentions(Table::bare().host.import(with_sheet(sheet).as_bytes()).unwrap_err().message(), &[place]);
    }
}

#[test]
fn what_is_nested_too_deep_to_read_back_is_refused() {
    let nested = |depth: usize| format!(r#"{}"\"[{{"{}"#, "[".repeat(depth), "]".repeat(depth));
    let save = |depth| {
        format!(
            r#"{{"name": "Deep", "game_state": {{"in_combat": true, "initiative_order": [{{"name": "A", "x": {}}}]}}}}"#,
            nested(depth)
        )
    };
    let log = |depth| format!(r#"[{{"event_type": "world", "x": {}}}]"#, nested(depth));
    let mut table = Table::importing(&save(60));
    table.host.import(log(61).as_bytes()).unwrap();
    Table::importing(&table.save().to_string()).next_turn();
    for file in [save(61), save(126), log(62)] {
        mentions(table.host.import(file.as_bytes()).unwrap_err().message(), &["Line 1 is nested more than"]);
    }
}

#[test]
fn an_id_that_no_tool_could_be_given_is_replaced() {
    let mut table = Table::importing(&with_sheet(json!({"id": " a"})));
    let id = table.sheet("Ash")["id"].clone();
    table.says("get_character", json!({"name_or_id": id}), &["Ash"]);
}

#[test]
fn an_import_never_overwrites() {
    let mut table = Table::importing(DNDKIT_SAVE);
    mentions(&table.host.import(DNDKIT_SAVE.as_bytes()).unwrap(), &["here already"]);
    table.next_turn();
    table.host.import(DNDKIT_SAVE.as_bytes()).unwrap();
    assert_eq!(table.campaigns(), json!(["La Cloche Noyée (2)", "La Cloche Noyée"]));
}

/// Each value of a small fight in turn is replaced by an odd one. A panic would be a trap in the sandbox.
#[test]
fn a_save_with_an_odd_value_is_refused_or_can_be_played() {
    let save = json!({
        "name": "Odd",
        "characters": {"a": {
            "id": "a", "name": "Ash", "character_class": {"name": "Bard", "level": 2}, "abilities": {}, "speed": 30,
            "hit_points_current": 5, "hit_points_max": 9, "hit_dice_remaining": "2d8", "death_saves_failure": 0,
            "proficiency_bonus": 2, "experience_points": 0, "conditions": ["prone"], "condition_rounds": {"prone": 1},
            "spell_slots": {"1": 3}, "spell_slots_used": {"1": 1},
        }},
        "monsters": {"m": {"name": "Eel", "xp": 50, "initiative_bonus": 1, "speed": "30"}},
        "encounters": {"e": {"id": "e", "name": "Pool", "monsters": [{"monster": "Eel", "count": 2, "at": ["B2"]}]}},
        "game_state": {
            "in_combat": true, "turn_index": 0, "combat_round": 1, "encounter_id": "e",
            "battlefield": {"width": 4, "height": 4, "walls": ["C3"]},
            "initiative_order": [
                {"name": "Ash", "character_id": "a", "position": "A1", "movement_used": 0},
                {"name": "Eel", "monster": "Eel", "hit_points": 4, "xp": 50, "reach": 5, "size": "large", "position": "B1"},
            ],
        },
    });
    let calls = [
        ("get_game_state", json!({})),
        ("check_campaign", json!({})),
        ("get_character", json!({})),
        ("get_screen_data", json!({"view": "combat"})),
        ("check_target", json!({"attacker": "Eel", "target": "Ash"})),
        ("area_of_effect", json!({"shape": "cone", "feet": 15, "source": "Eel", "toward": "Ash"})),
        ("move_token", json!({"who": "Ash", "away_from": "Eel", "dash": true})),
        ("move_token", json!({"who": "Eel", "toward": "Ash"})),
        ("use_spell_slot", json!({"character_name_or_id": "Ash", "level": 1})),
        ("next_turn", json!({})),
        ("change_hit_points", json!({"names": ["Ash", "Eel"], "amount": -6})),
        ("rest", json!({"kind": "short", "hit_dice": 1})),
        ("level_up", json!({"name_or_id": "Ash"})),
        ("end_combat", json!({})),
        ("start_combat", json!({"encounter": "Pool"})),
    ];
    let odd = |at: &String| match save.pointer(at) {
        Some(Value::Number(_)) => vec![json!(3), json!(i32::MIN), json!(i32::MAX), json!(1_000_000_000_000_i64)],
        Some(Value::String(_)) => vec![json!(null), json!("A0"), json!("Z99"), json!("é")],
        _ => vec![json!(null), json!([])],
    };
    let mut played = 0;
    for (at, value) in pointers(&save).iter().flat_map(|at| odd(at).into_iter().map(move |value| (at, value))) {
        let (mut changed, mut table) = (save.clone(), Table::bare());
        *changed.pointer_mut(at).unwrap() = value.clone();
        if table.host.import(changed.to_string().as_bytes()).is_ok() {
            played += calls.iter().filter(|(tool, arguments)| table.host.call(tool, arguments.clone()).is_ok()).count();
            let exported = table.save();
            assert_eq!(Table::importing(&exported.to_string()).save(), exported, "{value} at {at}");
        }
    }
    assert!(played > 1_500, "only {played} calls went through");
}

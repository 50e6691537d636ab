//! Names as people say them, and the limits on text.

use serde_json::json;

use crate::table::{DNDKIT_SAVE, Table, column, holds};

#[test]
fn ligatures_and_hyphens_do_not_matter() {
    let mut table = Table::importing(DNDKIT_SAVE);
    for (spoken, name) in [("soeur", "Sœur Maëlle"), ("brannoc fer rouge", "Brannoc Fer-Rouge"), ("ELODIE", "Élodie")]
    {
        assert_eq!(table.call("get_character", json!({"name_or_id": spoken})).field("name"), name);
    }
}

#[test]
fn a_number_may_be_spoken() {
    let mut table = Table::fighting(&["Mira", "Goblin", "Goblin", "Goblin", "Goblin", "Goblin"]);
    for (spoken, name) in [("goblin five", "Goblin 5"), ("goblin deux", "Goblin 2"), ("the third goblin", "Goblin 3")] {
        assert_eq!(table.hit(spoken, -1).field("targets")[0]["name"], name);
    }
}

#[test]
fn a_part_of_an_items_or_a_campaigns_name_will_do() {
    let mut table = Table::new();
    table.call("add_item_to_character", json!({"character_name_or_id": "Tor", "item_name": "Potion of Healing"}));
    table.says(
        "remove_item_from_character",
        json!({"character_name_or_id": "Tor", "item_name": "potion"}),
        &["0 Potion of Healing"],
    );
    assert_eq!(table.call("load_campaign", json!({"name": "marsh"})).field("name"), "Salt Marsh");
}

#[test]
fn a_french_condition_is_stored_in_english() {
    let mut table = Table::new();
    table.afflict("Mira", "empoisonnée");
    table.afflict("Mira", "à terre");
    holds(&table.sheet("Mira"), json!({"conditions": ["poisoned", "prone"]}));
}

#[test]
fn a_guess_is_suggested_and_never_acted_on() {
    let mut table = Table::fighting(&["Mira", "Goblin", "Goblin"]);
    let hit = json!({"names": ["Tor", "Mirra", "goblin"], "amount": -5});
    table.refuses("change_hit_points", hit, &["Did you mean Mira?", "more than one", "Goblin 1, Goblin 2"]);
}

#[test]
fn endless_text_is_refused_in_few_words() {
    let (mut table, endless) = (Table::new(), "1d6+".repeat(250_000) + "1");
    for (tool, arguments) in [
        ("create_npc", json!({"name": endless})),
        ("get_npc", json!({"name_or_id": endless})),
        ("update_game_state", json!({"party_funds": endless})),
        ("roll_dice", json!({"notation": endless})),
        ("roll_dice", json!({"notation": format!("1d{}", "9".repeat(5_000))})),
    ] {
        let refusal = table.host.call(tool, arguments).unwrap_err();
        assert!((10..500).contains(&refusal.message().len()), "{tool}: {:.600}", refusal.message());
    }
}

#[test]
fn a_campaigns_name_is_never_a_path() {
    let mut table = Table::bare();
    for name in ["竜".repeat(100), "../x".to_owned(), "Act 1: Who?".to_owned()] {
        table.call("create_campaign", json!({"name": name, "description": ""}));
        assert_eq!(table.save()["name"], name);
    }
    table.refuses("create_campaign", json!({"name": "act 1 who", "description": ""}), &["Act 1: Who?"]);
    table.refuses("create_campaign", json!({"name": "???", "description": ""}), &["a letter or a digit"]);
}

/// Two names that differ only in their marks, and the second again as a keyboard may send it.
const APART: [[&str; 3]; 6] = [
    ["Báo", "Bảo", "ba\u{309}o"],
    ["カル", "ガル", "カ\u{3099}ル"],
    ["Иван", "Йван", "и\u{306}ван"],
    ["जरा", "\u{95b}रा", "ज\u{93c}रा"],
    ["ปู่", "ปุ่", "ป\u{e48}\u{e38}"],
    ["민수", "민숙", "민\u{1109}\u{116e}\u{11a8}"],
];

#[test]
fn names_that_differ_only_in_their_marks_are_two_of_any_kind() {
    for [one, other, typed] in APART {
        let mut table = Table::new();
        for (create, name_field, mut arguments, read, asked_as) in [
            ("create_npc", "name", json!({}), "get_npc", "name_or_id"),
            ("create_location", "name", json!({"location_type": "", "description": ""}), "get_location", "name_or_id"),
            ("create_quest", "title", json!({"description": ""}), "get_quest", "title_or_id"),
            ("save_monster", "name", json!({"challenge_rating": "1"}), "get_monsters", "name"),
            (
                "create_character",
                "name",
                json!({"character_class": "Bard", "race": "Elf"}),
                "get_character",
                "name_or_id",
            ),
        ] {
            for name in [one, other] {
                arguments[name_field] = name.into();
                table.call(create, arguments.clone());
            }
            for (text, name) in [(one, one), (other, other), (typed, other)] {
                assert_eq!(table.call(read, json!({asked_as: text})).field(name_field), name, "{read}");
            }
        }
        table.fight(&[one, typed]);
        assert_eq!(column(&table.save()["game_state"]["initiative_order"], "name"), json!([one, other]));
        assert_eq!(table.hit(typed, -1).field("targets")[0]["name"], other);

        let seats = json!([{"player": one, "character": "Mira"}, {"player": other, "character": "Tor"}]);
        table.says(
            "seat_players",
            json!({"players": seats}),
            &[&format!("{one} plays Mira"), &format!("{other} plays Tor")],
        );
        table.says("seat_players", json!({"leaving": [typed]}), &[&format!("Absent: Tor ({other})")]);
    }
}

#[test]
fn a_spelling_that_fits_two_is_refused_with_both() {
    let mut table = Table::new();
    for name in ["Bảo", "Báo"] {
        table.call("create_npc", json!({"name": name, "stat_block": "Goblin"}));
        table.call("save_monster", json!({"name": name, "challenge_rating": "1"}));
        table.call("seat_players", json!({"players": [{"player": name}]}));
    }
    for (tool, arguments) in [
        ("get_npc", json!({"name_or_id": "bao"})),
        ("create_npc", json!({"name": "Bao"})),
        ("save_monster", json!({"name": "Bao", "challenge_rating": "2"})),
        ("change_hit_points", json!({"names": ["Bao"], "amount": -1})),
        ("seat_players", json!({"players": [{"player": "Bao"}]})),
        ("seat_players", json!({"leaving": ["Bao"]})),
    ] {
        table.refuses(tool, arguments, &["fits more than one", "Bảo", "Báo"]);
    }
}

#[test]
fn a_name_with_a_control_character_is_refused() {
    let mut table = Table::new();
    for (name, code) in [("A\nB", "U+000A"), ("A\u{1b}[2J", "U+001B"), ("A\u{9b}B", "U+009B"), ("\u{202e}AB", "U+202E")]
    {
        for (tool, arguments) in [
            ("create_npc", json!({"name": name})),
            ("create_npc", json!({"name": "Ilse", "location": name})),
            ("create_quest", json!({"title": "Eels", "description": "", "giver": name})),
            ("update_campaign", json!({"name": name})),
            ("update_campaign", json!({"dm_name": name})),
            ("update_game_state", json!({"current_location": name})),
            ("seat_players", json!({"players": [{"player": name}]})),
            ("start_combat", json!({"participants": [{"name": name}]})),
        ] {
            table.refuses(tool, arguments, &["control character", code]);
        }
    }
}

#[test]
fn an_imported_name_with_a_control_character_opens_and_can_be_corrected() {
    let mut table = Table::new();
    table.call("create_npc", json!({"name": "Ilse"}));
    table.call("create_quest", json!({"title": "Eels", "description": "", "giver": "Ilse"}));
    let mut save = table.save().to_string();
    for (name, spoiled) in [("Ilse", r"Il\u0007se"), ("Salt Marsh", r"Salt\n\u202eMarsh"), ("Mira", r"Mi\u009bra")] {
        save = save.replace(name, spoiled);
    }
    let mut table = Table::importing(&save);
    assert_eq!(table.call("get_npc", json!({"name_or_id": "Ilse"})).field("name"), "Il\u{7}se");
    table.call("load_campaign", json!({"name": "Salt Marsh"}));
    table.call("update_campaign", json!({"name": "Salt Marsh"}));
    table.call("update_npc", json!({"name_or_id": "Ilse", "name": "Ilse"}));
    table.call("update_character", json!({"name_or_id": "Mira", "name": "Mira"}));
    assert_eq!(table.campaigns(), json!(["Salt Marsh"]));
    let save = table.save().to_string();
    assert!(!save.contains("u0007") && !save.contains(['\u{202e}', '\u{9b}']), "{save}");
}

#[test]
fn campaigns_that_differ_only_in_their_marks_are_two() {
    let mut table = Table::bare();
    for [one, other, typed] in APART.into_iter().chain([["จันทร", "จันทร์", "จันทร์!"]])
    {
        for name in [one, other] {
            table.call("create_campaign", json!({"name": name, "description": ""}));
        }
        for (text, name) in [(one, one), (typed, other)] {
            assert_eq!(table.call("load_campaign", json!({"name": text})).field("name"), name);
        }
        table.refuses("update_campaign", json!({"name": one}), &["exists"]);
    }
    table.refuses("load_campaign", json!({"name": "bao"}), &["more than one campaign: Bảo, Báo"]);
    table.refuses("create_campaign", json!({"name": "bao", "description": ""}), &["more than one campaign: Bảo, Báo"]);
}

#[test]
fn a_participant_is_never_taken_for_one_whose_marks_differ() {
    let mut table = Table::new();
    table.call("create_character", json!({"name": "カル", "character_class": "Bard", "race": "Elf"}));
    for (name, block) in [("Bảo", "Goblin"), ("Báo", "Ogre")] {
        table.call("create_npc", json!({"name": name, "stat_block": block}));
    }
    table.refuses("start_combat", json!({"participants": [{"name": "Bao"}]}), &["more than one", "Bảo", "Báo"]);
    table.fight(&["Tor", "Báo", "ガル"]);
    assert_eq!(column(&table.save()["game_state"]["initiative_order"], "name"), json!(["Tor", "Báo", "ガル"]));
    assert_eq!(table.fighter("ガル")["character_id"], json!(null));
    assert_eq!(table.hit("Báo", -1).field("targets")[0]["hp"], 58);
    table.refuses("change_hit_points", json!({"names": ["bao"], "amount": -1}), &["more than one", "Bảo", "Báo"]);
}

#[test]
fn imported_monsters_and_events_that_differ_only_in_their_marks_are_two() {
    let mut table = Table::new();
    let monster = |name: &str, hit_points: i64| json!({"index": "x", "name": name, "hit_points": hit_points, "armor_class": 10, "challenge_rating": 1});
    table.host.import(json!([monster("ガル", 11), monster("カル", 22)]).to_string().as_bytes()).unwrap();
    table.host.import_named("second.json", json!([monster("カル", 33)]).to_string().as_bytes()).unwrap();
    table.fight(&["Tor", "ガル", "カル", "カル"]);
    for (name, left) in [("ガル", 10), ("カル 2", 32)] {
        assert_eq!(table.hit(name, -1).field("targets")[0]["hp"], left);
    }
    for title in ["ガル", "カル"] {
        table.call("add_event", json!({"event_type": "world", "title": title, "description": ""}));
    }
    table.says("update_event", json!({"title_or_id": "ガル", "importance": 5}), &["ガル: updated"]);
}

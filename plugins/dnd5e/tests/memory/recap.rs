//! A recap keeps what matters, and neither its length nor its cost grows with the campaign.

use serde_json::{Value, json};
use tablehost_sdk::store;

use crate::table::{Table, mentions};

const MAX_BYTES: usize = 16_000;

fn recap(table: &mut Table) -> String {
    let answer = table.call("recap", json!({}));
    let bytes = answer.text().len() + json!(answer.fields()).to_string().len();
    assert!(bytes < MAX_BYTES, "{bytes} bytes");
    answer.text().to_owned()
}

fn event(title: &str, description: &str, importance: usize) -> Value {
    json!({"event_type": "world", "title": title, "description": description, "importance": importance})
}

/// A save with so many NPCs, places, quests and encounters, and ten times as many events, of which every other is major.
fn crowded(count: usize) -> Value {
    let mut save = json!({"name": "Throng", "game_state": {"current_location": "Weir"}});
    for number in 0..count {
        let (id, name) = (format!("id{number:05}"), |kind: &str| format!("{kind} {number:05}"));
        save["npcs"][&id] = json!({"id": id, "name": name("Villager"), "location": "Weir"});
        save["locations"][&id] = json!({"id": id, "name": name("Farm")});
        save["quests"][&id] = json!({"id": id, "title": name("Errand")});
        save["encounters"][&id] = json!({"id": id, "name": name("Ambush")});
    }
    save["events"] = (0..10 * count).map(|number| event(&format!("Omen {number:06}"), "", 2 + number % 4)).collect();
    save
}

#[test]
fn a_major_event_stays_however_many_follow() {
    let mut events = vec![event("The oath", "Sworn on the bell.", 5), event("The betrayal", "Marn sold them.", 4)];
    events.extend((0..3_000).map(|number| event(&format!("Day {number}"), "Rain.", 3)));
    let mut table = Table::importing(&json!({"name": "Long", "game_state": {}, "events": events}).to_string());
    mentions(
        &recap(&mut table),
        &["- The oath: Sworn on the bell.\n- The betrayal: Marn", "Day 2999", "get_events has"],
    );

    (0..150).for_each(|number| _ = table.call("add_event", event(&format!("Siege {number}"), &"So. ".repeat(99), 4)));
    let text = recap(&mut table);
    mentions(&text, &["The oath", "The betrayal"]);
    assert!((0..150).all(|number| text.contains(&format!("- Siege {number}"))), "{text}");
}

#[test]
fn it_is_short_whatever_the_campaign_holds_and_says_what_is_left_out() {
    let (prose, mut save) = ("霧の沼𠮷".repeat(500), crowded(30));
    let name = |number: usize| format!("{number}{}", "𠮷".repeat(190));
    for key in ["description", "setting", "world_notes"] {
        save[key] = json!(prose);
    }
    save["name"] = json!(name(0));
    save["game_state"] =
        json!({"current_location": name(0), "current_date_in_game": prose, "party_funds": prose, "notes": prose});
    for number in 0..100 {
        let id = format!("id{number:05}");
        save["characters"][&id] = json!({"name": name(number), "player_name": name(number), "race": {"name": name(0)},
            "character_class": {"name": "Wizard", "level": 9}, "spell_slots": {"1": 4}});
        save["npcs"][&id] =
            json!({"name": name(number), "location": name(0), "bio": prose, "notes": prose, "occupation": prose});
        save["quests"][&id] =
            json!({"title": name(number), "description": prose, "giver": prose, "objectives": [prose]});
    }
    save["events"] = (0..100).map(|number| event(&name(number), &prose, 5)).collect();
    save["sessions"] =
        (1..6).map(|it| json!({"session_number": it, "title": prose, "summary": prose, "notes": prose})).collect();
    let text = recap(&mut Table::importing(&save.to_string()));
    mentions(
        &text,
        &["Pitch: 霧", "Setting: 霧", "World notes (secret): 霧", "Session 5", "Now: session 1", "level 9", "- 99𠮷"],
    );
    mentions(&text, &["get_sessions", "get_events", "list_quests", "list_npcs", "list_encounters", "list_characters"]);
    mentions(&text, &["get_game_state has", "100 characters, 100 NPCs, 30 locations"]);
}

#[test]
fn it_reads_no_more_of_a_large_campaign() {
    let [small, large] = [250, 2_500].map(|count| {
        let mut table = Table::importing(&crowded(count).to_string());
        table.call("add_event", event("A visit", "At dusk, Villager 00031's door was open.", 3));
        mentions(
            &recap(&mut table),
            &[&format!("{count} NPCs"), "- Villager 00031", "- Villager 00000", "Omen 000003"],
        );
        table.host.bytes_read()
    });
    assert!(large <= small + small / 100, "{small} bytes, then {large}");
}

#[test]
fn its_index_follows_each_change_and_each_undo() {
    let mut table = Table::new();
    table.call("update_game_state", json!({"current_location": "Weir"}));
    table.call("add_event", event("The oath", "", 5));
    (0..10).for_each(|number| _ = table.call("add_event", event(&format!("Day {number}"), "Marnie slept.", 1)));
    table.call("create_npc", json!({"name": "Marn", "location": "Keep"}));
    table.call("create_location", json!({"name": "Weir", "location_type": "dam", "description": ""}));
    for (tool, arguments, words, are_there) in [
        ("update_npc", json!({"name_or_id": "Marn", "location": "weir"}), "- Marn", true),
        ("update_location", json!({"name_or_id": "Weir", "name": "Sluice"}), "- Marn: Sluice", true),
        ("update_npc", json!({"name_or_id": "Marn", "location": "Keep"}), "- Marn", false),
        ("create_npc", json!({"name": "Marnie"}), "2 NPCs", true),
        ("plan_encounter", json!({"name": "Den", "monsters": [{"monster": "Ogre"}]}), "- Den", true),
        ("start_combat", json!({"encounter": "Den"}), "- Den", false),
        ("update_event", json!({"title_or_id": "The oath", "title": "The vow"}), "- The vow", true),
        ("update_event", json!({"title_or_id": "The vow", "importance": 2}), "- The vow", false),
    ] {
        let before = recap(&mut table);
        table.call(tool, arguments);
        let after = recap(&mut table);
        assert_eq!([before.contains(words), after.contains(words)], [!are_there, are_there], "{tool}: {after}");
        table.call("undo", json!({}));
        assert_eq!(recap(&mut table), before);
        table.call("redo", json!({}));
        assert_eq!(recap(&mut table), after);
    }
    table.call("undo", json!({}));
    let with_index = recap(&mut table);
    table.host.within(|| store::scan("index/").try_for_each(|entry| store::delete(&entry?.0))).unwrap();
    assert_eq!(recap(&mut table), with_index);
}

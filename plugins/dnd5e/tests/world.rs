//! Quests and the journal, and reading long things to their end.

use serde_json::{Value, json};

use crate::table::{Table, column, gives};

#[test]
fn an_objective_is_completed_by_its_number_or_a_part() {
    let mut table = Table::new();
    table.call(
        "create_quest",
        json!({"title": "The Bell", "description": "", "objectives": ["Find the key", "Find the door"]}),
    );
    let complete = |objective: &str| json!({"title_or_id": "bell", "complete_objective": objective});
    table.refuses("update_quest", complete("find"), &["1. Find the key", "2. Find the door"]);
    table.says("update_quest", complete("2"), &["Done: Find the door", "1/2"]);
    table.says("update_quest", complete("KEY"), &["active, 2/2"]);
}

#[test]
fn notes_and_events_are_read_in_full() {
    let (mut table, story) = (Table::new(), "And then. ".repeat(100) + "Dawn came.");
    table.call(
        "add_session_note",
        json!({"session_number": 1, "summary": story, "events": ["A duel"], "characters_present": ["Tor"],
               "experience_gained": 450, "treasure_found": ["A pearl"], "notes": "Short night"}),
    );
    table.says("get_sessions", json!({}), &[&story, "A duel", "Tor", "450", "A pearl", "Short night"]);
    table.call("add_event", json!({"event_type": "world", "title": "Night", "description": story, "tags": ["omen"]}));
    table.says("get_events", json!({}), &[&story, "omen"]);
}

#[test]
fn a_search_of_a_long_journal_finds_every_match_newest_first() {
    let mut table = Table::new();
    for number in 0..120 {
        let (kind, tag) = (["combat", "quest"][number % 2], if number % 25 == 0 { "Épée \"nue\"" } else { "rain" });
        table.call(
            "add_event",
            json!({"event_type": kind, "title": number.to_string(), "description": "mud\t\n".repeat(100), "tags": [tag]}),
        );
    }
    for (query, titles) in [
        (json!({"search": "epee \"NUE"}), json!(["100", "75", "50", "25", "0"])),
        (json!({"search": "epee", "event_type": "quest"}), json!(["75", "25"])),
        (json!({"search": "epee", "limit": 2, "skip": 2}), json!(["50", "25"])),
        (json!({"search": "combat"}), json!([])),
    ] {
        assert_eq!(column(table.call("get_events", query.clone()).field("events"), "title"), titles, "{query}");
    }
}

#[test]
fn a_long_list_is_cut_and_can_be_read_to_its_end() {
    let mut table = Table::new();
    for number in 1..=40 {
        let prose = "x".repeat(1_900);
        table.call("create_npc", json!({"name": format!("Guard {number}"), "location": prose}));
        table.call("add_session_note", json!({"session_number": number, "summary": prose}));
    }
    for (tool, field) in [("list_npcs", "npcs"), ("get_sessions", "sessions")] {
        let mut read = Vec::new();
        while read.len() < 40 {
            let page = table.call(tool, json!({"skip": read.len()}));
            let entries = page.field(field).as_array().unwrap();
            assert!(page.text().len() < 25_000 && !entries.is_empty() && !read.contains(&entries[0]), "{tool}");
            read.extend(entries.iter().cloned());
            assert_eq!(page.text().contains(&format!("skip {}", read.len())), read.len() < 40, "{tool}");
        }
    }
}

#[test]
fn a_long_setting_and_long_notes_are_cut_unless_asked_for_in_full() {
    let mut table = Table::new();
    table.host.add_file("settings", "marsh.md", "Reeds.\r\n".repeat(1_000) + "Far shore.");
    table.refuses("update_campaign", json!({"setting_file": "../marsh.json"}), &["marsh.md"]);
    table.call(
        "update_campaign",
        json!({"setting_file": "marsh.md", "world_notes": "Hush. ".repeat(9_000) + "Last secret."}),
    );
    let brief = table.says("get_campaign_info", json!({}), &["setting is cut", "notes are cut"]);
    assert!(brief.text().len() < 25_000);
    table.says("get_campaign_info", json!({"full": true}), &["Reeds.\nFar shore.", "Last secret."]);
}

#[test]
fn every_field_of_a_quest_can_be_corrected() {
    let mut table = Table::new();
    for title in ["The Bel", "Eels"] {
        table.call("create_quest", json!({"title": title, "description": "Rong.", "giver": "Ils", "reward": "5 gp"}));
    }
    table.refuses("update_quest", json!({"title_or_id": "bel", "title": "EELS"}), &["Eels is taken"]);
    table.call(
        "update_quest",
        json!({"title_or_id": "bel", "title": "The Bell", "description": "Right.", "giver": "Ilse", "reward": ""}),
    );
    let quest = table.call("get_quest", json!({"title_or_id": "The Bell"}));
    gives(&quest, json!({"title": "The Bell", "description": "Right.", "giver": "Ilse", "reward": ""}));
}

#[test]
fn an_objective_stays_done_when_it_is_reworded_or_moved() {
    for (objectives, done) in [
        (json!(["Go", "Find the key", "Return"]), json!(["Find the key"])),
        (json!(["Return", "Go", "find the KYE"]), json!(["find the KYE"])),
        (json!(["Find the kye"]), json!(["Find the kye"])),
        (json!(["Go", "Return"]), json!([])),
        (json!(["Go", "Return", "Rest"]), json!([])),
        (json!(["Go", "Swim", "Return", "Rest"]), json!([])),
        (json!([]), json!([])),
    ] {
        let mut table = Table::new();
        table.call(
            "create_quest",
            json!({"title": "Bell", "description": "", "objectives": ["Go", "Find the kye", "Return"]}),
        );
        table.call("update_quest", json!({"title_or_id": "Bell", "complete_objective": "2"}));
        let answer = table.call("update_quest", json!({"title_or_id": "Bell", "objectives": objectives}));
        assert_eq!(answer.text().contains("(done)"), done != json!([]), "{objectives}");
        let quest = table.call("get_quest", json!({"title_or_id": "Bell"}));
        gives(&quest, json!({"objectives": objectives, "completed_objectives": done}));
    }
}

fn record<'a>(save: &'a Value, kind: &str, name: &str) -> &'a Value {
    save[kind].as_object().unwrap().values().find(|one| one["name"] == name || one["title"] == name).unwrap()
}

/// Ilse of the Weir, whom everything that can refer to an NPC or a location refers to.
fn table_at_the_weir() -> Table {
    let mut table = Table::new();
    for (tool, arguments) in [
        ("create_location", json!({"name": "Weir", "location_type": "mill", "description": ""})),
        ("create_location", json!({"name": "Weir Lane", "location_type": "road", "description": ""})),
        ("create_npc", json!({"name": "Ilse", "location": "weir", "stat_block": "Goblin"})),
        ("create_npc", json!({"name": "Ilsebet", "location": "Weir Lane"})),
        ("update_npc", json!({"name_or_id": "Ilsebet", "relationships": ["Ilse: sister", "Tor: owes him: 5 gp"]})),
        ("update_location", json!({"name_or_id": "Weir Lane", "npcs": ["ILSE", "Ilsebet"], "connections": ["Weir"]})),
        ("create_quest", json!({"title": "Eels", "description": "", "giver": "Ilse"})),
        ("plan_encounter", json!({"name": "Pool", "monsters": [{"monster": "Ogre"}], "location": "Weir"})),
        ("update_game_state", json!({"current_location": "Weir"})),
        (
            "add_event",
            json!({"event_type": "world", "title": "Met", "description": "", "location": "Weir", "characters_involved": ["Tor", "Ilse"]}),
        ),
    ] {
        table.call(tool, arguments);
    }
    table
}

#[test]
fn what_refers_to_an_npc_follows_its_new_name_and_undo() {
    let mut table = table_at_the_weir();
    table.fight(&["Tor", "Ilse", "Ogre"]);
    let (before, rename) = (table.save(), |name| json!({"name_or_id": "Ilse", "name": name}));
    table.refuses("update_npc", rename("ilsebet"), &["NPC name Ilsebet is taken"]);
    table.refuses("update_npc", rename("Ogre"), &["combatant name Ogre is taken"]);
    table.says("update_npc", rename("Wren"), &["also in: Eels, Weir Lane, Ilsebet, 1 event."]);
    let after = table.save();
    assert_eq!(record(&after, "quests", "Eels")["giver"], "Wren");
    assert_eq!(record(&after, "locations", "Weir Lane")["npcs"], json!(["Wren", "Ilsebet"]));
    assert_eq!(record(&after, "npcs", "Ilsebet")["relationships"], json!({"Wren": "sister", "Tor": "owes him: 5 gp"}));
    assert_eq!(after["events"][0]["characters_involved"], json!(["Tor", "Wren"]));
    assert_eq!(column(&after["game_state"]["initiative_order"], "name"), json!(["Tor", "Wren", "Ogre"]));
    table.call("undo", json!({}));
    assert_eq!(table.save(), before);
    table.call("redo", json!({}));
    assert_eq!(table.save(), after);
}

#[test]
fn what_refers_to_a_location_follows_its_new_name_and_undo() {
    let mut table = table_at_the_weir();
    let before = table.save();
    table.says("update_location", json!({"name_or_id": "Weir", "name": "Dam"}), &["the party's location, Ilse"]);
    let after = table.save();
    for place in [
        &after["game_state"]["current_location"],
        &record(&after, "npcs", "Ilse")["location"],
        &record(&after, "locations", "Weir Lane")["connections"][0],
        &record(&after, "encounters", "Pool")["location"],
        &after["events"][0]["location"],
    ] {
        assert_eq!(place, "Dam");
    }
    assert_eq!(record(&after, "npcs", "Ilsebet")["location"], "Weir Lane");
    table.call("undo", json!({}));
    assert_eq!(table.save(), before);
}

#[test]
fn a_relationship_says_who_and_how_once() {
    let mut table = table_at_the_weir();
    for (lines, fact) in [(json!(["sister"]), "Ilse: sister"), (json!(["Tor: foe", "Tor: friend"]), "Tor twice")] {
        table.refuses("update_npc", json!({"name_or_id": "Ilse", "relationships": lines}), &[fact]);
    }
}

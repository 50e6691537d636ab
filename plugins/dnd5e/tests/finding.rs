//! The backstage finds anything in a campaign, a page at a time.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::table::{DNDKIT_SAVE, Table, column, holds, mentions};

#[track_caller]
fn act(table: &mut Table, action: &str, arguments: Value) -> Value {
    let answer = table.host.act(action, &Audience::GameMaster, arguments).unwrap();
    serde_json::from_str(&answer.into_parts().1).unwrap()
}

fn search(table: &mut Table, text: &str) -> Value {
    act(table, "find", json!({"text": text, "count": true}))
}

/// Every page of a search, from `from` on, and how many requests that took.
fn all_pages(table: &mut Table, mut arguments: Value) -> (Vec<Value>, usize) {
    let (mut entries, mut requests) = (Vec::new(), 0);
    loop {
        let page = act(table, "find", arguments.clone());
        entries.extend(page["entries"].as_array().unwrap().iter().cloned());
        requests += 1;
        match page["next"].as_str().or(page["rest"].as_str()) {
            Some(from) => arguments["from"] = from.into(),
            None => return (entries, requests),
        }
    }
}

fn whole(table: &mut Table, kind: &str, id: &Value) -> Value {
    let (mut json, mut from) = (String::new(), json!(0));
    while !from.is_null() {
        let mut answer = act(table, "read_entry", json!({"kind": kind, "id": id, "from": from}));
        json += answer["piece"].as_str().unwrap();
        from = answer["next"].take();
    }
    serde_json::from_str(&json).unwrap()
}

/// So many NPCs with this description, and as many quests, session notes and events with none.
fn crowded(count: usize, description: &str) -> Table {
    let mut save: Value = serde_json::from_str(DNDKIT_SAVE).unwrap();
    (save["npcs"], save["quests"], save["sessions"], save["events"]) = (json!({}), json!({}), json!([]), json!([]));
    for number in 0..count {
        let id = format!("id{number}");
        save["npcs"][&id] = json!({"id": id, "name": format!("Villager {number}"), "description": description});
        let status = if number == 3 { "active" } else { "completed" };
        save["quests"][&id] = json!({"id": id, "title": format!("Errand {number}"), "status": status});
        let note = json!({"id": id, "session_number": number + 1, "summary": "They met.", "date": "2026-01-01"});
        save["sessions"].as_array_mut().unwrap().push(note);
        let event = json!({"id": id, "event_type": "world", "title": format!("Omen {number}"), "description": ""});
        save["events"].as_array_mut().unwrap().push(event);
    }
    Table::importing(&save.to_string())
}

#[test]
fn one_search_goes_through_every_kind() {
    let mut table = Table::new();
    let text = "The sœur of Maëlle keeps an \"eel\".";
    for (tool, arguments) in [
        ("update_character", json!({"name_or_id": "Tor", "notes": text})),
        ("create_npc", json!({"name": "Ilse", "bio": text})),
        ("create_location", json!({"name": "Weir", "location_type": "mill", "description": text})),
        ("create_quest", json!({"title": "Bells", "description": "", "objectives": [text]})),
        ("plan_encounter", json!({"name": "Den", "monsters": [{"monster": "Ogre"}], "notes": text})),
        ("save_monster", json!({"name": "Ogre", "notes": text})),
        ("update_campaign", json!({"world_notes": text})),
        ("add_session_note", json!({"session_number": 1, "summary": "", "treasure_found": [text]})),
        ("add_event", json!({"event_type": "world", "title": "Eel", "description": "A soeur", "location": "Maëlle"})),
    ] {
        table.call(tool, arguments);
    }
    let kinds = json!(["character", "npc", "place", "quest", "encounter", "monster", "note", "session", "event"]);
    for words in ["maelle SOEUR eel", "\"eel\", Sœur  MAËLLE"] {
        let found = search(&mut table, words);
        assert_eq!(column(&found["entries"], "kind"), kinds, "{words}");
        assert!(found["counts"].as_object().unwrap().values().all(|count| count == 1));
        mentions(found["entries"][1]["excerpt"].as_str().unwrap(), &["sœur of Maëlle keeps"]);
    }
    assert_eq!(search(&mut table, "maelle trout"), json!({"entries": [], "counts": {}, "next": null, "rest": null}));
    let quests = act(&mut table, "find", json!({"text": "eel", "kind": "quest"}));
    assert_eq!(column(&quests["entries"], "title"), json!(["Bells"]));
}

#[test]
fn a_search_reads_what_people_wrote_and_puts_a_name_first() {
    let mut table = Table::new();
    let id = table.call("create_npc", json!({"name": "Ilse"})).field("id").as_str().unwrap().to_owned();
    table.call("create_npc", json!({"name": "Bram"}));
    table.call("update_npc", json!({"name_or_id": "Bram", "relationships": ["Ilse: sister"]}));
    table.call("add_session_note", json!({"session_number": 47, "summary": "They met."}));
    assert_eq!(column(&search(&mut table, "ilse")["entries"], "name"), json!(["Ilse", "Bram"]));
    assert_eq!(column(&search(&mut table, "session 47")["entries"], "number"), json!([47]));
    for unwritten in [&id, "occupation", "null"] {
        assert_eq!(search(&mut table, unwritten)["entries"], json!([]), "{unwritten}");
    }
    let wordy = table.host.act("find", &Audience::GameMaster, json!({"text": "a ".repeat(13)}));
    mentions(&wordy.unwrap_err().to_string(), &["too_many_words:", "12"]);
}

#[test]
fn a_views_first_page_and_the_pages_after_it_hold_every_entry_once() {
    let mut table = crowded(210, "");
    for (view, list, kind) in [
        ("world", "npcs", "npc"),
        ("backstage", "quests", "quest"),
        ("notebook", "sessions", "session"),
        ("journal", "events", "event"),
    ] {
        let first = table.host.view(view, &Audience::GameMaster).unwrap();
        assert_eq!((first[list].as_array().unwrap().len(), &first["older"][list]), (20, &json!(190)), "{list}");
        let (rest, requests) = all_pages(&mut table, json!({"kind": kind, "from": first["next"][list]}));
        let ids: BTreeSet<_> =
            first[list].as_array().unwrap().iter().chain(&rest).map(|it| it["id"].as_str()).collect();
        assert_eq!((rest.len(), ids.len(), requests), (190, 210, 10), "{list}");
    }
    let plans = table.host.view("backstage", &Audience::GameMaster).unwrap();
    assert_eq!([&plans["quests"][0]["title"], &plans["quests"][1]["title"]], ["Errand 3", "Errand 209"]);
    assert_eq!(search(&mut table, "omen")["counts"], json!({"event": 210}));
}

#[test]
fn a_page_skips_nothing_when_the_list_has_changed_since_the_last() {
    let mut table = crowded(25, "");
    let next = act(&mut table, "find", json!({"kind": "npc"}))["next"].take();
    table.call("create_npc", json!({"name": "Newcomer"}));
    let second = |table: &mut Table| all_pages(table, json!({"kind": "npc", "from": next})).0;
    assert_eq!(second(&mut table).len(), 5);

    let mut removal = json!({"kind": "npc", "name_or_id": "id4"});
    removal["confirmation_code"] =
        table.call("remove_from_campaign", removal.clone()).field("confirmation_code").clone();
    table.call("remove_from_campaign", removal);
    assert!(second(&mut table).iter().any(|npc| npc["name"] == "Villager 3"));
}

#[test]
fn a_thousand_long_npcs_are_searched_in_several_requests() {
    let mut table = crowded(1_000, &"Mends nets by the old weir. ".repeat(330));
    let view = table.host.view("world", &Audience::GameMaster).unwrap();
    assert!(view.to_string().len() < 250_000);
    table.call("update_npc", json!({"name_or_id": "id0", "notes": "Owes the héron a favour."}));

    let (found, requests) = all_pages(&mut table, json!({"text": "heron weir", "kind": "npc"}));
    assert_eq!((found.len(), requests), (1, 2));
    holds(&found[0], json!({"name": "Villager 0", "partial": true, "excerpt": "Owes the héron a favour."}));
    assert_eq!(whole(&mut table, "npc", &found[0]["id"])["description"].as_str().unwrap().len(), 28 * 330);
}

#[test]
fn the_longest_texts_reach_the_page_whole_within_the_limit_of_a_result() {
    let (mut table, text) = (Table::new(), "\"é\\\n𝄞".repeat(10_000));
    for number in 0..20 {
        let (name, wide) = (format!("{number}{}", "𝄞".repeat(190)), "𝄞".repeat(1_000));
        table.call("create_npc", json!({"name": name, "race": wide, "occupation": wide, "bio": text}));
    }
    let (found, requests) = all_pages(&mut table, json!({"text": "e", "kind": "npc"}));
    assert_eq!((found.len(), requests), (20, 2));
    assert_eq!(whole(&mut table, "npc", &found[0]["id"])["bio"], text);

    let piece = json!({"kind": "npc", "id": found[0]["id"]});
    let version = act(&mut table, "read_entry", piece.clone())["version"].take();
    table.call("update_npc", json!({"name_or_id": found[0]["id"], "notes": "New."}));
    assert_ne!(act(&mut table, "read_entry", piece)["version"], version);
    for (kind, id) in [("npc", "nobody"), ("event", "7"), ("note", "setting")] {
        let missing = table.host.act("read_entry", &Audience::GameMaster, json!({"kind": kind, "id": id}));
        assert!(missing.unwrap_err().to_string().starts_with("gone:"), "{kind}");
    }
}

#[test]
fn a_session_note_shows_all_of_itself() {
    let mut table = Table::new();
    let note = json!({"session_number": 4, "title": "Eels", "summary": "They fished.", "events": ["A flood"],
        "characters_present": ["Mira", "Tor"], "experience_gained": 300, "treasure_found": ["A pearl"], "notes": "Slow."});
    table.call("add_session_note", note);
    let shown = json!({"number": 4, "title": "Eels", "summary": "They fished.", "events": ["A flood"],
        "present": ["Mira", "Tor"], "xp": 300, "treasure": ["A pearl"], "notes": "Slow."});
    holds(&table.host.view("notebook", &Audience::GameMaster).unwrap()["sessions"][0], shown.clone());
    holds(&whole(&mut table, "session", &json!("0")), shown);
}

#[test]
fn a_stat_block_comes_as_data_with_words_only_for_what_the_figures_leave_out() {
    let mut table = Table::new();
    let dragon = whole(&mut table, "monster", &json!("Young Red Dragon"));
    holds(&dragon, json!({"cr": "10", "ac": 18, "hp": 178}));
    let block = &dragon["block"];
    holds(block, json!({"size": "large", "speeds": {"walk": 40, "climb": 40, "fly": 80}, "passive_perception": 18}));
    assert_eq!([&block["scores"]["str"], &block["saves"]["con"], &block["skills"]["Stealth"]], [23, 9, 4]);
    holds(
        block,
        json!({"senses": {"blindsight": 30, "darkvision": 120}, "immune": [{"type": "fire", "provisos": []}]}),
    );

    let named = |name: &str| block["features"].as_array().unwrap().iter().find(|one| one["name"] == name).unwrap();
    let claw = json!([{"dice": "2d6+6", "type": "slashing"}]);
    holds(named("Claw"), json!({"group": "action", "bonus": 10, "reach": 5, "damage": claw, "rules": null}));
    let save = json!({"ability": "dex", "dc": 17, "damage": [{"dice": "16d6", "type": "fire"}], "half": true});
    holds(named("Fire Breath"), json!({"recharge": 5, "area": {"shape": "cone", "feet": 30}, "save": save}));

    assert_eq!(named("Fire Breath")["rules"], Value::Null);

    let wolf = whole(&mut table, "monster", &json!("Wolf"));
    let bite = wolf["block"]["features"].as_array().unwrap().iter().find(|one| one["name"] == "Bite").unwrap();
    mentions(bite["rules"].as_str().unwrap(), &["prone"]);
    assert!(wolf["block"]["features"][0]["french"].is_string() && bite["french"].is_null());
}

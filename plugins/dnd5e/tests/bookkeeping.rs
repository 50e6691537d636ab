//! Undo, resources, coins, gifts, edits, session zero and the recap.

use serde_json::{Value, json};
use tablehost_sdk::store;

use crate::table::{Table, column, gives, holds, mentions};

/// Keys and values as a version without actions stored them, and its export of them.
const EARLIER_STORE: &str = include_str!("../../../tests/fixtures/dnd5e-store-format-1.json");

#[track_caller]
fn remove(table: &mut Table, kind: &str, name: &str) {
    let mut arguments = json!({"kind": kind, "name_or_id": name});
    arguments["confirmation_code"] =
        table.call("remove_from_campaign", arguments.clone()).field("confirmation_code").clone();
    gives(&table.call("remove_from_campaign", arguments), json!({"deleted": true}));
}

#[test]
fn an_earlier_store_plays_on_and_exports_unchanged() {
    let (earlier, mut table): (Value, _) = (serde_json::from_str(EARLIER_STORE).unwrap(), Table::bare());
    let mut entries = earlier["store"].as_object().unwrap().iter();
    table.host.within(|| entries.try_for_each(|(key, json)| store::put_json(key, json.as_str().unwrap()))).unwrap();
    table.says("recap", json!({}), &["They left.", "Second Wind 1/1"]);

    let bite = json!({"attacker": "Gloam", "target": "Tor", "roll": 15, "damage_rolls": [4]});
    gives(&table.call("attack", bite), json!({"mode": "disadvantage", "damage": 7}));
    remove(&mut table, "event", "Fog");
    table.call("undo", json!({"steps": 2}));
    assert_eq!(table.save(), serde_json::from_str::<Value>(earlier["export"].as_str().unwrap()).unwrap());
}

#[test]
fn undo_counts_a_miss_but_no_read_or_refusal_and_keeps_to_its_campaign() {
    let mut table = Table::heroes_fighting(&["Brenna", "Goblin"]);
    let swing = |roll: i64| json!({"attacker": "Brenna", "target": "Goblin", "weapon": "unarmed", "roll": roll});
    table.call("attack", swing(15));
    table.call("attack", swing(2));
    table.call("get_game_state", json!({}));
    table.refuses("attack", swing(0), &[]);
    table.says("undo", json!({}), &["a miss"]);
    holds(&table.fighter("Goblin"), json!({"hit_points": 3}));
    table.refuses("undo", json!({"steps": 7}), &["Only 6 steps"]);
    assert_eq!(table.call("get_screen_data", json!({"view": "dice"})).field("rolls").as_array().unwrap().len(), 2);

    table.call("create_campaign", json!({"name": "Other", "description": ""}));
    table.refuses("undo", json!({}), &["nothing to undo"]);
    table.call("load_campaign", json!({"name": "Ashford"}));
    table.call("undo", json!({}));
    holds(&table.fighter("Goblin"), json!({"hit_points": 7}));
}

#[test]
fn resources_are_spent_and_come_back_with_their_rest() {
    let mut table = Table::heroes();
    let spend = |who: &str, what: &str| json!({"character_name_or_id": who, "resource": what});
    table.hit("Brenna", -20);
    table.host.next_faces([6]);
    table.says("use_resource", spend("Brenna", "second wind"), &["0 of 1", "31/40"]);
    table.refuses("use_resource", spend("Brenna", "second wind"), &["short rest"]);
    table.refuses("use_resource", spend("Brenna", "Luck"), &["Action Surge", "max"]);
    table.call("use_resource", json!({"character_name_or_id": "Brenna", "resource": "Luck", "max": 3, "amount": 2}));
    table.call("rest", json!({"kind": "short"}));
    table.says("get_character", json!({"name_or_id": "Brenna"}), &["Second Wind 1/1", "Luck 1/3 (long rest)"]);
    table.says("rest", json!({}), &["restored: Luck"]);
    gives(&table.call("use_resource", spend("Odo", "slot 2")), json!({"left": 2}));
}

#[test]
fn a_rage_adds_damage_and_resists_weapons() {
    let mut table = Table::heroes();
    table.call(
        "create_character",
        json!({"name": "Grum", "character_class": "Barbarian", "race": "Orc", "strength": 16}),
    );
    table.fight(&["Grum", "Ogre"]);
    gives(&table.call("use_resource", json!({"character_name_or_id": "Grum", "resource": "Rage"})), json!({"left": 1}));
    gives(&table.call("attack", json!({"attacker": "Grum", "target": "Ogre", "roll": 15})), json!({"damage": 6}));
    gives(
        &table.call("attack", json!({"attacker": "Ogre", "target": "Grum", "roll": 15, "damage_rolls": [5]})),
        json!({"damage": 4}),
    );
    table.says("end_combat", json!({}), &["Rage ends"]);
}

#[test]
fn coins_are_added_paid_and_shared_without_losing_any() {
    let mut table = Table::heroes();
    table.call("update_game_state", json!({"party_funds": "10 gp and a ruby"}));
    for (arguments, fact) in [
        (json!({"amount": "-2 gp 5 cp"}), "The party has 7 gp 9 sp 5 cp, a ruby"),
        (json!({"amount": "7 gp 1 cp", "to": "everyone"}), "Each gets 1 gp 7 sp 5 cp. The party has 9 sp 5 cp, a ruby"),
        (json!({"amount": "1 gp", "who": "Pip", "to": "Odo"}), "Pip has 7 sp 5 cp. Odo has 2 gp 7 sp 5 cp"),
    ] {
        table.says("change_coins", arguments, &[fact]);
    }
    table.refuses("change_coins", json!({"amount": "-1 gp", "who": "Pip"}), &["only 7 sp 5 cp"]);
    table.refuses("change_coins", json!({"amount": "12"}), &["25 gp"]);
}

#[test]
fn a_gift_keeps_its_details() {
    let mut table = Table::heroes();
    table.call(
        "add_item_to_character",
        json!({"character_name_or_id": "Pip", "item_name": "Bolt", "quantity": 3, "description": "Blue."}),
    );
    let gift = |to: &str| json!({"character_name_or_id": "Pip", "item_name": "Bolt", "quantity": 2, "give_to": to});
    table.refuses("remove_item_from_character", gift("Nobody"), &["Odo"]);
    table.says("remove_item_from_character", gift("Odo"), &["Pip now has 1 Bolt", "Odo now has 2 Bolt"]);
    holds(&table.sheet("Odo")["inventory"][0], json!({"description": "Blue."}));
}

#[test]
fn a_character_is_whole_after_one_call() {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Zero", "description": ""}));
    let mut sheet = json!({
        "name": "Odo", "character_class": "Cleric", "race": "Dwarf", "player_name": "Cy", "strength": 14, "wisdom": 16,
        "constitution": 14, "charisma": 8, "skills": ["Medicine"], "coins": "15 gp", "spells": ["Bless", "Rimes"],
        "items": ["Warhammer", "Chain Mail", "Shield", "2 Handaxes", "Crossbow bolt x20", "50 feet of rope"],
    });
    table.refuses("create_character", sheet.clone(), &["Rimes", "level"]);
    sheet["spells"][1] = "Rime (0)".into();
    table.says("create_character", sheet, &["AC 18", "Warhammer +4, 1d8+2 bludgeoning"]);
    let odo = table.sheet("Odo");
    assert_eq!(column(&odo["inventory"], "item_type"), json!(["weapon", "armor", "armor", "weapon", "misc", "misc"]));
    assert_eq!(column(&odo["inventory"], "quantity"), json!([1, 1, 1, 2, 20, 1]));
    assert_eq!(column(&odo["spells_known"], "level"), json!([1, 0]));
    table.call("level_up", json!({"name_or_id": "Odo", "to_level": 1, "complete": true}));
    assert!(!table.call("check_campaign", json!({})).text().contains("Odo"));
}

#[test]
fn journal_entries_are_edited_and_removed_and_searches_follow() {
    let mut table = Table::heroes();
    // Long enough to fill several chunks of the search text.
    for number in 0..12 {
        let event = json!({"event_type": "world", "title": format!("Omen {}", number % 11), "description": "rain ".repeat(900)});
        table.call("add_event", event);
    }
    table.call("update_event", json!({"title_or_id": "omen 1", "title": "Comet", "description": "Dry."}));
    remove(&mut table, "event", "Omen 4");
    table.refuses("update_event", json!({"title_or_id": "Omen 0", "importance": 5}), &["Give the id"]);
    let id = table.call("get_events", json!({"limit": 1})).field("events")[0]["id"].clone();
    remove(&mut table, "event", id.as_str().unwrap());
    let titles = |table: &mut Table, search: &str| {
        column(table.call("get_events", json!({"search": search, "limit": 2})).field("events"), "title")
    };
    assert_eq!(
        [titles(&mut table, "dry"), titles(&mut table, "omen 4"), titles(&mut table, "")],
        [json!(["Comet"]), json!([]), json!(["Omen 10", "Omen 9"])]
    );

    for number in [1, 2] {
        table.call("add_session_note", json!({"session_number": number, "summary": "Wet."}));
    }
    remove(&mut table, "session_note", "1");
    table.call("update_session_note", json!({"note": "session 2", "summary": "Damp."}));
    table.call("add_session_note", json!({"session_number": 3, "summary": "Dry."}));
    assert_eq!(column(&table.save()["sessions"], "summary"), json!(["Damp.", "Dry."]));
    table.says("get_campaign_info", json!({}), &["2 session notes, 10 events"]);
}

#[test]
fn monsters_and_encounters_are_renamed_and_removed() {
    let mut table = Table::fighting(&["Goblin"]);
    table.call("plan_encounter", json!({"name": "Gate", "monsters": [{"monster": "Goblin"}]}));
    table.refuses("save_monster", json!({"name": "Goblin", "new_name": "ogre"}), &["taken"]);
    table.call("save_monster", json!({"name": "Goblin", "new_name": "Gob"}));
    table.says(
        "plan_encounter",
        json!({"name": "Gate", "new_name": "Door", "status": "done"}),
        &["Door (done)", "1 Gob"],
    );
    table.says("remove_from_campaign", json!({"kind": "monster", "name_or_id": "Gob"}), &["used by Goblin, Door"]);
    remove(&mut table, "monster", "Gob");
    remove(&mut table, "encounter", "Door");
    table.says("get_campaign_info", json!({}), &["2 monsters, 0 encounters"]);
}

#[test]
fn a_recap_is_enough_to_go_on_and_stays_short() {
    let mut table = Table::heroes();
    table.call("update_game_state", json!({"current_location": "Weir"}));
    table.call("create_quest", json!({"title": "Eels", "description": "Too many.", "objectives": ["Find the nest"]}));
    for (name, location) in [("Ilse", "Weir"), ("Marn", "Far Keep"), ("Unmet", "Far Keep")] {
        table.call("create_npc", json!({"name": name, "location": location, "bio": "Owes money."}));
    }
    for number in 1..=40 {
        table.call(
            "add_session_note",
            json!({"session_number": number, "summary": format!("Marn fled {number}. {}", "So. ".repeat(900))}),
        );
        let importance = if number == 5 { 5 } else { 2 };
        table.call("add_event", json!({"event_type": "world", "title": format!("Omen {number}"), "description": "So. ".repeat(900), "importance": importance}));
    }
    let recap = table.call("recap", json!({}));
    mentions(
        recap.text(),
        &["Marn fled 40", "Omen 40", "Omen 5:", "Find the nest", "- Ilse", "- Marn", "Brenna", "level 3: 2/2"],
    );
    assert!(
        recap.text().len() < 12_000 && !["Unmet", "Omen 6:", "fled 37"].iter().any(|old| recap.text().contains(old))
    );
}

#[test]
fn a_potion_is_one_call() {
    let mut table = Table::heroes();
    table.call(
        "add_item_to_character",
        json!({"character_name_or_id": "Pip", "item_name": "Potion of Greater Healing"}),
    );
    table.hit("Odo", -40);
    let sip = json!({"character_name_or_id": "Pip", "resource": "potion", "target": "Odo", "roll": 16});
    table.says("use_resource", sip.clone(), &["Odo: 20/40 HP", "conscious", "0 left"]);
    table.refuses("use_resource", sip, &["Rapier"]);
}

#[test]
fn armor_goes_by_its_short_name() {
    for (armor, class) in [("Leather", 13), ("Hide", 14), ("Plate", 18)] {
        let sheet =
            json!({"name": "Ada", "character_class": "Fighter", "race": "Elf", "dexterity": 14, "items": [armor]});
        Table::new().says("create_character", sheet, &[&format!("AC {class}")]);
    }
}

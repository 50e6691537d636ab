//! A view reads what it shows, and the index keys that allow this stay true.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;
use tablehost_sdk::store;
use tablehost_sdk::testing::Reads;

use crate::table::{DNDKIT_SAVE, Table, column, mentions};

/// More than any list of a view holds.
const MANY: usize = 2_100;
const MAX_VIEW_BYTES: usize = 8 << 20;

fn view(table: &mut Table, name: &str) -> Value {
    table.host.view(name, &Audience::GameMaster).unwrap()
}

fn reads_of(table: &mut Table, name: &str, audience: &Audience) -> Reads {
    if name == "seats" {
        table.host.seats().unwrap();
    } else {
        table.host.view(name, audience).unwrap();
    }
    table.host.view_reads().clone()
}

fn has_read(reads: &Reads, key: &str) -> bool {
    reads.keys.contains(key) || reads.prefixes.iter().any(|prefix| key.starts_with(prefix))
}

fn keys_changed_by(table: &mut Table, tool: &str, arguments: Value) -> BTreeSet<String> {
    let before = table.host.store().clone();
    table.call(tool, arguments);
    let after = table.host.store();
    before.keys().chain(after.keys()).filter(|key| before.get(*key) != after.get(*key)).cloned().collect()
}

/// The sample save, with so many more NPCs and active quests, each with a description of this length.
fn crowded(count: usize, description_bytes: usize) -> Table {
    let (mut save, description): (Value, _) =
        (serde_json::from_str(DNDKIT_SAVE).unwrap(), "x".repeat(description_bytes));
    for number in 0..count {
        let id = format!("id{number}");
        save["npcs"][&id] = json!({"id": id, "name": format!("Villager {number}"), "description": description});
        save["quests"][&id] = json!({"id": id, "title": format!("Errand {number}"), "description": description});
    }
    Table::importing(&save.to_string())
}

fn delete_index(table: &mut Table) {
    table.host.within(|| store::scan("index/").try_for_each(|entry| store::delete(&entry?.0))).unwrap();
}

/// All that is made from the index.
fn indexed_views(table: &mut Table) -> Value {
    json!([view(table, "party"), view(table, "journal"), view(table, "backstage"), table.host.seats().unwrap()])
}

/// The views must be the same when they are worked out without the index. Gives them.
#[track_caller]
fn check_index(table: &mut Table) -> Value {
    let (stored, with_index) = (table.host.store().clone(), indexed_views(table));
    let index: Vec<_> = stored.iter().filter(|(key, _)| key.starts_with("index/")).collect();
    assert!(!index.is_empty());
    delete_index(table);
    assert_eq!(with_index, indexed_views(table));
    table.host.within(|| index.iter().try_for_each(|(key, json)| store::put_json(key, json))).unwrap();
    with_index
}

fn prepared() -> Table {
    let mut table = Table::heroes();
    table.call("create_npc", json!({"name": "Ilse", "stat_block": "Guard"}));
    table.call("create_quest", json!({"title": "Bells", "description": "", "objectives": ["Ring"], "giver": "Ilse"}));
    table.call("create_quest", json!({"title": "Eels", "description": ""}));
    table.call("plan_encounter", json!({"name": "Den", "monsters": [{"monster": "Owlbear", "count": 3}]}));
    table.call("add_event", json!({"event_type": "world", "title": "Dawn", "description": ""}));
    table.call("add_session_note", json!({"session_number": 1, "summary": "They met."}));
    table
}

#[test]
fn a_usual_write_changes_no_key_that_a_heavy_view_reads() {
    let mut table = prepared();
    table.call("add_item_to_character", json!({"character_name_or_id": "Pip", "item_name": "Arrow", "quantity": 20}));
    table.fight(&["Pip", "Ogre", "Issa", "Ilse"]);
    let mut changed = BTreeSet::new();
    for (tool, arguments) in [
        ("change_hit_points", json!({"names": ["Brenna", "Ilse"], "amount": -3})),
        ("attack", json!({"attacker": "Pip", "target": "Ogre", "weapon": "Shortbow", "roll": 15})),
        ("next_turn", json!({})),
        ("attack", json!({"attacker": "Ogre", "target": "Issa", "roll": 10})),
        ("cast_spell", json!({"caster": "Odo", "spell": "Bless", "targets": ["Pip"]})),
        ("undo", json!({})),
    ] {
        changed.extend(keys_changed_by(&mut table, tool, arguments));
    }
    assert!(changed.iter().any(|key| key.contains("/characters/")), "no arrow was spent: {changed:?}");
    let heavy = ["world", "notebook", "journal", "backstage", "seats"].map(|name| (name, Audience::GameMaster));
    for (name, audience) in heavy.into_iter().chain([("journal", Audience::Table)]) {
        let reads = reads_of(&mut table, name, &audience);
        let both: Vec<_> = changed.iter().filter(|key| has_read(&reads, key)).collect();
        assert!(both.is_empty(), "{name} reads {both:?}");
    }
    let party = reads_of(&mut table, "party", &Audience::Table);
    assert!(changed.iter().any(|key| has_read(&party, key)));
}

#[test]
fn a_view_that_changes_at_each_write_reads_no_npc_quest_or_note() {
    let mut table = prepared();
    table.fight(&["Pip", "Ogre"]);
    let ilse = table.call("get_npc", json!({"name_or_id": "Ilse"})).field("id").as_str().unwrap().to_owned();
    let parts = ["/npcs", "/quests", "/locations", "/sessions", "/events", "/active-quests", &ilse];
    let avoided: Vec<String> =
        table.host.store().keys().filter(|key| parts.iter().any(|part| key.contains(part))).cloned().collect();
    assert!(avoided.len() >= parts.len(), "{avoided:?}");
    let phone = Audience::Player(table.host.seats().unwrap().remove(0));
    let mut views = vec![("me", phone), ("sheets", Audience::GameMaster)];
    for name in ["party", "combat", "dice", "seating", "join"] {
        views.extend([(name, Audience::Table), (name, Audience::GameMaster)]);
    }
    for (name, audience) in views {
        let reads = reads_of(&mut table, name, &audience);
        let read: Vec<_> = avoided.iter().filter(|key| has_read(&reads, key)).collect();
        assert!(read.is_empty(), "{name} reads {read:?}");
    }
}

#[test]
fn a_phone_is_not_remade_for_a_wound_to_someone_else_outside_a_fight() {
    let mut table = Table::heroes();
    let brenna = Audience::Player(table.host.seats().unwrap().remove(0));
    let reads = reads_of(&mut table, "me", &brenna);
    for (name, is_remade) in [("Pip", false), ("Brenna", true)] {
        let changed = keys_changed_by(&mut table, "change_hit_points", json!({"names": [name], "amount": -1}));
        assert_eq!(changed.iter().any(|key| has_read(&reads, key)), is_remade, "{name}: {changed:?}");
    }
}

#[test]
fn explanations_are_not_remade_for_a_hit_a_spell_or_a_turn() {
    let mut table = Table::heroes_fighting(&["Odo", "Ogre", "Brenna"]);
    let mut changed = BTreeSet::new();
    for (tool, arguments) in [
        ("cast_spell", json!({"caster": "Odo", "spell": "Bless", "targets": ["Brenna"]})),
        ("next_turn", json!({})),
        ("attack", json!({"attacker": "Ogre", "target": "Brenna", "roll": 15})),
    ] {
        changed.extend(keys_changed_by(&mut table, tool, arguments));
    }
    let phones = table.host.seats().unwrap().into_iter().map(Audience::Player);
    for audience in phones.chain([Audience::GameMaster]) {
        let reads = reads_of(&mut table, "explanations", &audience);
        let both: Vec<_> = changed.iter().filter(|key| has_read(&reads, key)).collect();
        assert!(both.is_empty() && !reads.keys.is_empty(), "it reads {both:?}");
    }
}

#[test]
fn a_phone_reads_one_sheet_and_one_creature_in_a_fight() {
    let mut table = Table::heroes_fighting(&["Brenna", "Pip", "Ogre"]);
    let brenna = Audience::Player(table.host.seats().unwrap().remove(0));
    let reads = reads_of(&mut table, "me", &brenna);
    for part in ["/characters/", "/creatures/"] {
        assert_eq!(reads.keys.iter().filter(|key| key.contains(part)).count(), 1, "{reads:?}");
    }
}

#[test]
fn a_view_fails_if_a_creature_that_it_shows_is_unreadable() {
    let mut table = Table::new();
    let key = table.host.store().keys().find(|key| key.contains("/creatures/")).unwrap().clone();
    table.host.within(|| store::put(&key, "damaged")).unwrap();
    mentions(&table.host.view("party", &Audience::Table).unwrap_err().to_string(), &["unreadable"]);
}

#[test]
fn a_long_list_shows_its_newest_and_counts_the_rest() {
    let (mut table, few) = (crowded(MANY, 10), crowded(0, 0).save());
    let total = |collection: &str| MANY + few[collection].as_object().unwrap().len();
    for (name, list, title, last) in [("world", "npcs", "name", "Villager"), ("backstage", "quests", "title", "Errand")]
    {
        let shown = view(&mut table, name);
        let entries = shown[list].as_array().unwrap();
        assert_eq!((entries.len(), &shown["older"][list]), (20, &json!(total(list) - 20)));
        assert_eq!(entries[0][title], format!("{last} {}", MANY - 1));
        let read = table.host.view_reads().keys.iter().filter(|key| key.contains(&format!("/{list}/"))).count();
        // One more shows that there is a next page.
        assert_eq!(read, 21);
    }
    let (party, older) = (view(&mut table, "party"), total("quests") - 50);
    assert_eq!((party["quests"].as_array().unwrap().len(), &party["older_quests"]), (50, &json!(older)));
    assert_eq!(column(&view(&mut table, "journal")["quests"], "title"), column(&party["quests"], "title"));
    table.says("get_game_state", json!({}), &[&format!("and {older} older")]);

    table.call("update_quest", json!({"title_or_id": format!("id{}", MANY - 1), "status": "completed"}));
    assert_eq!(view(&mut table, "party")["quests"][0]["title"], format!("Errand {}", MANY - 51));
}

#[test]
fn long_texts_do_not_take_a_view_past_its_limit() {
    let (count, bytes) = (45, 200_000);
    assert!(count * bytes > MAX_VIEW_BYTES);
    let mut table = crowded(count, bytes);
    for name in ["world", "backstage", "journal"] {
        let size = view(&mut table, name).to_string().len();
        assert!((bytes..MAX_VIEW_BYTES / 4).contains(&size), "{name} has {size} bytes");
    }
}

#[test]
fn the_index_follows_each_change_and_its_undo_and_redo() {
    let mut table = prepared();
    let mut states = vec![check_index(&mut table)];
    for (tool, arguments) in [
        ("update_quest", json!({"title_or_id": "Bells", "complete_objective": "1", "title": "Chimes"})),
        ("update_quest", json!({"title_or_id": "Chimes", "status": "on_hold"})),
        ("create_quest", json!({"title": "Fog", "description": ""})),
        ("update_quest", json!({"title_or_id": "Chimes", "status": "active"})),
        ("update_npc", json!({"name_or_id": "Ilse", "name": "Elsa"})),
        ("change_hit_points", json!({"names": ["Odo", "Pip"], "amount": -200})),
        ("create_character", json!({"name": "Ada", "character_class": "Fighter", "race": "Human", "class_level": 20})),
        ("seat_players", json!({"players": [{"player": "Sam", "character": "Issa"}]})),
        ("seat_players", json!({"players": [{"player": "Kim", "character": "Issa"}]})),
        ("remove_from_campaign", json!({"kind": "quest", "name_or_id": "Eels"})),
    ] {
        let answer = table.call(tool, arguments.clone());
        if tool == "remove_from_campaign" {
            let mut confirmed = arguments;
            confirmed["confirmation_code"] = answer.field("confirmation_code").clone();
            table.call(tool, confirmed);
        }
        let state = check_index(&mut table);
        assert_ne!(states.last(), Some(&state), "{tool}");
        states.push(state);
    }
    for state in states.iter().rev().skip(1) {
        table.call("undo", json!({}));
        assert_eq!(&check_index(&mut table), state);
    }
    for state in &states[1..] {
        table.call("redo", json!({}));
        assert_eq!(&check_index(&mut table), state);
    }
}

#[test]
fn a_death_that_an_offer_takes_back_leaves_the_index() {
    let mut table = prepared();
    table.fight(&["Ogre", "Issa"]);
    table.hit("Issa", -39);
    let difficulty = |table: &mut Table| check_index(table)[2]["encounters"][0]["difficulty"].take();
    let with_all = difficulty(&mut table);
    table.call("attack", json!({"attacker": "Ogre", "target": "Issa", "roll": 9, "extra_damage": "100 fire"}));
    assert_ne!(difficulty(&mut table), with_all);
    table.call("decide", json!({"take": "Shield"}));
    assert_eq!(difficulty(&mut table), with_all);
}

#[test]
fn format_2_is_read_as_it_is_and_gets_its_index_from_a_call_that_may_write() {
    let mut table = prepared();
    table.call("update_quest", json!({"title_or_id": "Eels", "status": "failed"}));
    let (before, shown) = (table.host.store().clone(), indexed_views(&mut table));
    delete_index(&mut table);
    table.host.within(|| store::put("format", &2)).unwrap();

    table.says("get_game_state", json!({}), &["Bells (0/1)"]);
    assert_eq!(indexed_views(&mut table), shown);
    assert_eq!(table.host.store()["format"], "2");

    table.host.restart();
    table.campaigns();
    assert_eq!(table.host.store(), &before);
    table.call("undo", json!({}));
    assert_eq!(column(&view(&mut table, "party")["quests"], "title"), json!(["Bells", "Eels"]));
}

//! What the tools accept comes back from either export, and an export that could not come back is refused.

use serde_json::{Value, json};
use tablehost_sdk::store;

use crate::table::{Table, mentions};

const FORMATS: [&str; 2] = ["dndkit", "5e-campaign"];

#[track_caller]
fn comes_back(table: &mut Table) {
    let save = table.save();
    for format in FORMATS {
        let mut copy = Table::bare();
        copy.host.import(&table.host.export(format).unwrap()).unwrap();
        assert!(copy.save() == save, "by way of {format}");
    }
}

fn key_ending(table: &Table, end: &str) -> String {
    table.host.store().keys().find(|key| key.starts_with("c/") && key.ends_with(end)).unwrap().clone()
}

#[test]
fn the_longest_names_come_back() {
    let (mut table, name, line) = (Table::new(), "é".repeat(200), "é".repeat(2_000));
    let spell = format!("{} (level 1)", "é".repeat(1_990));
    table.call(
        "create_character",
        json!({"name": name, "character_class": "Wizard", "race": "Elf", "spells": [spell], "features": [line]}),
    );
    table.call("start_combat", json!({"participants": [{"name": "ü".repeat(200), "count": 12}]}));
    comes_back(&mut table);
}

#[test]
fn the_largest_numbers_come_back() {
    let (mut table, billion) = (Table::new(), 1_000_000_000);
    for (holder, item) in [("party", "Necklace of Fireballs"), ("Mira", "Necklace of Fireballs")] {
        let stack = json!({"character_name_or_id": holder, "item_name": item, "quantity": billion});
        (0..5).for_each(|_| _ = table.call("add_item_to_character", stack.clone()));
        table.call("update_item", json!({"character_name_or_id": holder, "item_name": item, "charges": 0}));
    }
    table.call("award_experience", json!({"total_xp": billion}));
    table.call("pass_time", json!({"days": 3_650}));
    comes_back(&mut table);
}

#[test]
fn homebrew_raises_no_score_past_what_a_save_holds() {
    let mut table = Table::new();
    let tree = json!({"uses": 1, "steps": [{"raise": ["str", 50, 99]}]});
    table.call("save_homebrew", json!({"kind": "feature", "name": "Titan Draught", "tree": tree}));
    table.call("update_character", json!({"name_or_id": "Tor", "features": ["Titan Draught"]}));
    table.says("use_resource", json!({"character_name_or_id": "Tor", "resource": "Titan Draught"}), &["now 30"]);
    comes_back(&mut table);
}

#[test]
fn a_town_of_npcs_with_stat_blocks_comes_back() {
    let mut table = Table::new();
    table.call("create_npc", json!({"name": "Ilse", "stat_block": "Guard"}));
    let mut save = table.save();
    let npc = save["npcs"].as_object().unwrap().values().next().unwrap().clone();
    let creatures = save["tablehost"]["creatures"].as_array().unwrap();
    let creature = creatures.iter().find(|it| it["name"] == "Ilse").unwrap().clone();
    for number in 0..1_200 {
        let id = format!("id{number}");
        let [npc, creature] = [&npc, &creature].map(|model| {
            let mut copy = model.clone();
            (copy["id"], copy["name"]) = (json!(id), json!(format!("Guard of {number}")));
            copy
        });
        save["npcs"][&id] = npc;
        save["tablehost"]["creatures"].as_array_mut().unwrap().push(creature);
    }
    comes_back(&mut Table::importing(&save.to_string()));
}

#[test]
fn an_export_that_would_be_refused_says_why() {
    let mut table = Table::new();
    let id = table.sheet("Tor")["id"].as_str().unwrap().to_owned();
    let key = key_ending(&table, &format!("characters/{id}"));
    let mut sheet: Value = serde_json::from_str(&table.host.store()[&key]).unwrap();
    sheet["abilities"]["strength"]["score"] = json!(44);
    table.host.within(|| store::put(&key, &sheet)).unwrap();
    for format in FORMATS {
        mentions(table.host.export(format).unwrap_err().message(), &["could not be imported again", "strength", "44"]);
    }
}

#[test]
fn an_export_that_is_too_large_says_so() {
    let mut table = Table::new();
    let prefix = key_ending(&table, "/campaign").replace("campaign", "sessions");
    let note = format!("{{\"summary\":\"{}\"}}", "x".repeat((8 << 20) - 20));
    table.host.within(|| (0..33).try_for_each(|it| store::put_json(&format!("{prefix}/{it:010}"), &note))).unwrap();
    mentions(table.host.export("dndkit").unwrap_err().message(), &["over 256 MiB", "backup"]);
}

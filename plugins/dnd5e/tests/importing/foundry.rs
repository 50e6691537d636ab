//! Foundry's NPCs, spells and items, in the shapes from before and after activities.

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};

use crate::table::{Table, mentions};

const NPC: &str = include_str!("../../../../tests/fixtures/imports/foundry-npc.json");

fn with(text: &str) -> (Table, String) {
    let mut table = Table::empty(Edition::Original);
    let report = table.host.import_named("fen.json", text.as_bytes()).unwrap();
    (table, report)
}

fn old_npc(name: &str, items: Value) -> Value {
    json!({"name": name, "type": "npc", "items": items, "system": {
        "abilities": {"str": {"value": 14}, "dex": {"value": "12"}, "wis": {"value": 16, "proficient": 1}},
        "attributes": {"ac": {"calc": "default"}, "hp": {"max": 30}, "spellcasting": "wis", "movement": {"walk": 9, "units": "m"}},
        "details": {"cr": 0.5, "spellLevel": 3},
        "traits": {"dr": {"value": ["slashing", "cold"], "bypasses": ["mgc"]}},
    }})
}

fn old_spell(level: i64) -> Value {
    json!({"name": "Reed Lash", "type": "spell", "system": {
        "description": {"value": ""}, "level": level, "activation": {"type": "action", "cost": 1},
        "range": {"value": 30, "units": "ft"}, "actionType": "rsak", "damage": {"parts": [["2d8", "slashing"]]},
        "scaling": {"mode": "level", "formula": "1d8"}, "preparation": {"mode": "prepared"},
    }})
}

#[test]
fn a_save_whose_area_is_in_its_fields_has_no_mark() {
    let (_, report) = with(NPC);
    assert!(!report.contains("partly read"), "{report}");
}

#[test]
fn an_npc_has_the_numbers_of_its_activities() {
    let (mut table, report) = with(NPC);
    mentions(&report, &["the pack fen, with 1 monster"]);
    let facts = [
        "AC 14, 52 HP",
        "+5 to hit, reach 5, 1d10+3 piercing, 1d6 fire",
        "recharge 5-6, 15 ft cone",
        "DC 13 DEX save or 4d6 fire",
        "half",
    ];
    table.says("get_monsters", json!({"name": "Cinder Stalker"}), &facts);
}

#[test]
fn enrichers_become_words_and_what_they_say_beyond_the_fields_is_marked() {
    let mut npc: Value = serde_json::from_str(NPC).unwrap();
    npc["items"][1]["system"]["description"]["value"] = json!(
        "<p>The [[lookup @name lowercase]]{monster} shakes @UUID[Item.x]{embers}&nbsp;loose: [[/save]], [[/damage]]. \
         A week later, whoever was &amp;Reference[prone apply=false] ages [[/r 2d12]] years.</p>"
    );
    let (mut table, report) = with(&npc.to_string());
    mentions(&report, &["partly read", "Ember Spray"]);
    let facts = ["The cinder stalker shakes embers loose: DC 13 Dexterity saving throw", "was prone ages 2d12 years"];
    table.says("get_monsters", json!({"name": "Cinder Stalker"}), &facts);
}

#[test]
fn an_older_npc_brings_its_armor_its_attacks_and_its_spells() {
    let items = json!([
        {"name": "Bark", "type": "equipment", "system": {"equipped": true, "armor": {"type": "medium", "value": 13}}},
        {"name": "Hook", "type": "weapon", "system": {
            "actionType": "mwak", "attackBonus": 1, "activation": {"type": "action"}, "range": {"value": 10},
            "damage": {"parts": [["1d6[slashing] + @mod", "slashing"]]},
        }},
        {"name": "Spellcasting", "type": "feat", "system": {"description": {"value":
            "<p>It is a 3rd-level spellcaster (spell save DC 13, +5 to hit with spell attacks).</p><p>1st level (4 slots): reed lash</p>"}}},
        old_spell(1),
    ]);
    let (mut table, report) = with(&old_npc("Fen Warden", items).to_string());
    mentions(&report, &["1 monster", "1 spell"]);
    let facts =
        ["AC 14, 30 HP, CR 1/2", "speed 30 ft", "WIS +5", "Hook: +5 to hit, reach 10, 1d6+2", "Trait - Spellcasting"];
    table.says("get_monsters", json!({"name": "Fen Warden"}), &facts);
    table.fight(&["Fen Warden", "Ogre"]);
    let cast = json!({"caster": "Fen Warden", "spell": "Reed Lash", "targets": ["Ogre"], "level": 2, "roll": 15});
    table.says("cast_spell", cast, &["20", "3d8"]);
}

#[test]
fn of_a_list_the_bad_ones_are_skipped_and_named() {
    let mut weak = old_npc("Bog Shade", json!([]));
    weak["system"]["abilities"]["str"]["value"] = json!(-1);
    let potion = json!({"name": "Reed Tonic", "type": "consumable", "system": {
        "actionType": "heal", "activation": {"type": "action"}, "damage": {"parts": [["2d6", "healing"]]},
    }});
    let all = [old_npc("Fen Warden", json!([])), weak, old_spell(12), potion];
    // A compendium's file has one on each line.
    for text in [json!(all).to_string(), all.map(|document| document.to_string()).join("\r\n")] {
        mentions(&with(&text).1, &["1 monster", "1 item", "Bog Shade: its strength is -1", "Reed Lash: "]);
    }
}

//! 5etools homebrew. The records are invented.

use serde_json::{Value, json};

use crate::table::{Table, gives, holds, mentions, pointers};

fn newt() -> Value {
    json!({
        "name": "Tar Newt", "source": "Pits", "size": ["S"], "type": {"type": "beast", "tags": ["amphibian"]},
        "ac": [{"ac": 13, "from": ["natural armor"]}], "hp": {"average": 27, "formula": "6d6 + 6"},
        "speed": {"walk": 20, "swim": true}, "str": 12, "dex": 14, "con": 12, "int": 3, "wis": 10, "cha": 15, "cr": {"cr": "1"},
        "initiative": {"proficiency": 1}, "save": {"dex": "+4"},
        "resist": ["acid", {"resist": ["slashing"], "note": "from nonmagical attacks"}, {"resist": ["fire"], "note": "in tar", "cond": true}],
        "action": [
            {"name": "Bite", "entries": ["{@atk mw} {@hit 4} to hit, reach 5 ft., one target. {@h}5 ({@damage 1d6 + 2}) piercing damage."]},
            {"name": "Tongue", "entries": ["{@atkr m} {@hit 6}, reach 15 ft. {@h}4 ({@damage 1d8}) Acid damage."]},
            {"name": "Spew {@recharge 5}", "entries": [
                "{@actSave dex} {@dc 12}, each creature in a 15-foot {@variantrule Cone [Area of Effect]|XPHB|Cone}. \
                 {@actSaveFail} 7 ({@damage 2d6}) Fire damage. {@actSaveSuccess} Half damage.",
            ]},
        ],
        "trait": [{"name": "Moods", "entries": ["The newt has these:", {"type": "list", "items": [
            {"type": "item", "name": "Sulk", "entry": "It {@i hides in {@item mud|Pits|the mud}}."},
        ]}]}],
        "spellcasting": [{
            "name": "Innate Spellcasting", "ability": "cha", "headerEntries": ["It casts these spells (save {@dc 12}):"],
            "will": ["{@spell light}"], "daily": {"1e": ["{@spell burning hands|XPHB}"]},
        }],
    })
}

fn file() -> Value {
    json!({
        "_meta": {"sources": [{"json": "Pits", "full": "The Tar Pits"}]},
        "monster": [newt()],
        "spell": [{
            "name": "Pitch Gout", "level": 1, "school": "C", "time": [{"number": 1, "unit": "bonus"}],
            "range": {"type": "point", "distance": {"type": "feet", "amount": 30}}, "components": {"v": true, "m": {"text": "a drop of pitch"}},
            "duration": [{"type": "instant"}],
            "entries": ["Make a ranged spell attack. On a hit, the target takes {@damage 2d8} fire damage."],
            "entriesHigherLevel": [{"type": "entries", "name": "At Higher Levels", "entries": [
                "The damage increases by {@scaledamage 2d8|1-9|1d8} for each slot level above 1st.",
            ]}],
        }],
        "baseitem": [{"name": "Tar Hook", "type": "M", "weaponCategory": "martial", "dmg1": "1d10", "dmgType": "P", "property": ["R|XPHB"], "value": 550}],
        "item": [{
            "name": "Black Barb", "baseItem": "tar hook|Pits", "rarity": "rare", "bonusWeapon": "+2",
            "entries": ["You gain a +2 bonus to attack and damage rolls made with it."],
        }],
        "race": [{"name": "Newtfolk"}],
        "class": [{"name": "Dredger", "classSpells": []}],
    })
}

fn import(file: &Value) -> (Table, String) {
    let mut table = Table::heroes();
    let report = table.host.import_named("brew.json", file.to_string().as_bytes()).unwrap();
    (table, report)
}

#[test]
fn a_monster_is_read_in_the_tags_of_both_editions() {
    let (mut table, report) = import(&file());
    mentions(&report, &["The Tar Pits, with 1 monster, 1 spell, 2 items", "race (1)", "Newtfolk"]);
    let facts = [
        "small, AC 13, 27 HP, CR 1",
        "initiative +4",
        "swim 20",
        "+4 to hit, reach 5, 1d6+2 piercing",
        "+6 to hit, reach 15, 1d8 acid",
        "recharge 5-6, 15 ft cone, DC 12 DEX save or 2d6 fire, half",
        "Sulk. It hides in the mud.",
        "nonmagical slashing",
        "in tar",
    ];
    table.says("lookup", json!({"name": "Tar Newt"}), &facts);
    table.fight(&["Tar Newt", "Brenna"]);
    for (kind, left) in [("acid", 23), ("fire", 15)] {
        table.call("change_hit_points", json!({"names": ["Tar Newt"], "amount": -8, "damage_type": kind}));
        holds(&table.fighter("Tar Newt"), json!({"hit_points": left}));
    }
    let spell = json!({"caster": "Tar Newt", "spell": "Burning Hands", "targets": ["Brenna"]});
    gives(&table.call("cast_spell", spell.clone()), json!({"dc": 12}));
    assert!(table.host.call("cast_spell", spell).is_err());
}

#[test]
fn a_spell_grows_and_a_magic_weapon_has_its_base() {
    let (mut table, _) = import(&file());
    table.says("lookup", json!({"name": "Pitch Gout"}), &["bonus action", "conjuration", "a drop of pitch"]);
    table.says("lookup", json!({"name": "Tar Hook"}), &["5.5 gp", "reach"]);
    table.call("set_known_spell", json!({"character_name_or_id": "Issa", "spell": "Pitch Gout"}));
    table.call("add_item_to_character", json!({"character_name_or_id": "Brenna", "item_name": "Black Barb"}));
    table.fight(&["Issa", "Brenna", "Ogre"]);
    let gout = json!({"caster": "Issa", "spell": "Pitch Gout", "level": 2, "targets": ["Ogre"], "roll": 15, "damage_rolls": [24]});
    table.call("cast_spell", gout);
    holds(&table.fighter("Ogre"), json!({"hit_points": 35}));
    let barb =
        json!({"attacker": "Brenna", "target": "Ogre", "weapon": "Black Barb", "roll": 15, "damage_rolls": [10]});
    gives(&table.call("attack", barb), json!({"damage": 15}));
}

#[test]
fn a_copy_is_resolved_within_its_file_or_skipped_by_name() {
    let copy = |name: &str, of: &str, changes: Value| json!({"name": name, "source": "Pits", "hp": {"average": 50}, "_copy": {"name": of, "source": "Pits", "_mod": changes}});
    let changes = json!({
        "*": {"mode": "replaceTxt", "replace": "the newt", "with": "Old Sticky", "flags": "i"},
        "action": [{"mode": "removeArr", "names": "Tongue"}, {"mode": "appendArr", "items": {"name": "Croak", "entries": ["It is loud."]}}],
    });
    let (mut table, report) = import(&json!({"monster": [
        copy("Old Sticky", "Tar Newt", changes),
        newt(),
        copy("Stranger", "Elsewhere Beast", json!({})),
        copy("Mirror", "Mirror", json!({})),
        copy("Brute", "Tar Newt", json!({"_": {"mode": "scalarAddHit", "scalar": 2}})),
    ]}));
    mentions(&report, &["with 2 monsters", "Stranger: it is a copy of Elsewhere Beast", "Mirror: ", "scalarAddHit"]);
    let facts = ["AC 13, 50 HP", "Old Sticky has these", "Croak", "Bite"];
    assert!(!table.says("lookup", json!({"name": "Old Sticky"}), &facts).text().contains("Tongue"));
}

#[test]
fn a_lone_record_is_taken() {
    for (record, held) in
        [(newt(), "1 monster"), (file()["spell"][0].clone(), "1 spell"), (file()["baseitem"].clone(), "1 item")]
    {
        mentions(&import(&record).1, &[held]);
    }
}

#[test]
fn any_value_anywhere_loses_at_most_its_own_entry() {
    let (mut table, file) = (Table::heroes(), file());
    for pointer in pointers(&file).iter().filter(|pointer| pointer.matches('/').count() > 1) {
        for value in [json!(null), json!(-2_000_000_000), json!("é{@hit {@ |"), json!([[{}]])] {
            let mut changed = file.clone();
            *changed.pointer_mut(pointer).unwrap() = value;
            assert!(table.host.import(changed.to_string().as_bytes()).is_ok(), "{pointer}");
        }
    }
}

//! A file's fields come before its text. The entries are invented.

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};

use crate::table::{Table, mentions};

const DIFFER: &str = "the fields are used";
const BURST: &str = "Each creature in a 15-foot cone must make a Dexterity saving throw, taking 2d6 fire damage on a \
    failed save, or half as much damage on a successful one.";

fn with(mut entry: Value, fields: Value) -> Table {
    for (key, value) in fields.as_object().unwrap() {
        entry[key] = value.clone();
    }
    let mut table = Table::empty(Edition::Original);
    table.host.import_named("fen.json", entry.to_string().as_bytes()).unwrap();
    table
}

/// The spell's tree, without its spaces.
fn spell(text: &str, fields: Value) -> String {
    let plain = json!({"name": "Reed Song", "level": 1, "school": "evocation", "range": "60 feet", "desc": [text]});
    let answer = with(plain, fields).call("lookup", json!({"name": "Reed Song", "tree": true}));
    answer.text().replace("\": ", "\":")
}

fn damage(kind: &str, by_slot: Value) -> Value {
    json!({"damage_type": {"index": kind}, "damage_at_slot_level": by_slot})
}

#[test]
fn an_attack_has_the_kind_and_the_range_of_its_fields() {
    let dealt = damage("cold", json!({"1": "1d8"}));
    for text in
        ["Touchée, elle subit 1d8 dégâts de froid.", "Make a ranged spell attack. On a hit, it takes 1d8 cold damage."]
    {
        for (kind, range) in [("mélée", "Contact"), ("corps à corps", "Personnelle"), ("corpo a corpo", "Toque")] {
            let tree = spell(text, json!({"attack_type": kind, "range": range, "damage": dealt}));
            mentions(&tree, &[r#""melee":true"#, r#""reach":5"#]);
            assert_eq!(tree.contains(DIFFER), text.contains("ranged"), "{tree}");
        }
    }
    let text = "Make a melee spell attack. On a hit, the target takes 1d8 cold damage.";
    for (range, feet) in [("18 mètres", 60), ("9 metros", 30), ("1,5 km", 5_280), ("1,000 feet", 1_000)] {
        let tree = spell(text, json!({"attack_type": "à distance", "range": range, "damage": dealt}));
        mentions(&tree, &[&format!(r#""range":{feet}"#), DIFFER]);
        assert!(!tree.contains(r#""melee""#), "{tree}");
    }
}

#[test]
fn each_field_of_a_spell_wins_and_says_so() {
    let save = |ability: &str, success: &str| json!({"dc": {"dc_type": {"index": ability}, "dc_success": success}});
    let growing = format!("{BURST} The damage increases by 1d6 for each slot level above 1st.");
    let near = "One creature within 30 feet must succeed on a Wisdom saving throw or take 2d6 fire damage.";
    for (text, fields, wanted) in [
        (BURST, json!({"damage": damage("cold", json!({"1": "2d6"}))}), "2d6 cold"),
        (BURST, json!({"damage": damage("fire", json!({"1": "2d6 + MOD"}))}), "2d6+mod fire"),
        (BURST, save("con", "half"), r#""ability":"con""#),
        (BURST, json!({"area_of_effect": {"type": "sphère", "size": 20}}), r#""shape":"sphere""#),
        (&growing, json!({"damage": damage("fire", json!({"1": "2d6", "2": "4d6"}))}), "*2)d6 fire"),
        (near, json!({}), r#""range":60"#),
        (near, json!({"range": "30 feet", "dc": save("wis", "moitié")["dc"]}), r#""half":true"#),
        ("A creature regains 1d8 hit points.", json!({"heal_at_slot_level": {"1": "1d8 + MOD"}}), "1d8+mod"),
    ] {
        mentions(&spell(text, fields), &[wanted, DIFFER]);
    }
    assert!(!spell(BURST, save("dex", "none")).contains(r#""half":true"#));
    mentions(&spell(BURST, json!({"concentration": true, "duration": "1 minute"})), &[r#""concentration":true"#]);
}

#[test]
fn fields_that_agree_with_their_text_leave_no_note() {
    let fields = json!({
        "damage": damage("fire", json!({"1": "2d6"})), "area_of_effect": {"type": "cone", "size": 15},
        "dc": {"dc_type": {"index": "dex"}, "dc_success": "half"},
    });
    assert!(!spell(BURST, fields).contains(DIFFER));
    let text = "La cible récupère 1d8 points de vie, plus votre modificateur.";
    let tree = spell(text, json!({"heal_at_slot_level": {"1": "1d8 + MOD"}}));
    assert!(tree.contains("1d8+mod") && !tree.contains(DIFFER), "{tree}");
}

#[test]
fn an_action_deals_each_part_that_its_fields_give() {
    let part = |dice: &str, kind: &str| json!({"damage_dice": dice, "damage_type": {"index": kind}});
    let nip = json!({
        "name": "Nip", "desc": "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage.",
        "attack_bonus": 5, "damage": [part("1d8+3", "slashing"), part("1d4", "acid")],
    });
    let mut table = with(json!({"name": "Weir Eel", "armor_class": 12, "hit_points": 9}), json!({"actions": [nip]}));
    table.says("lookup", json!({"name": "Weir Eel"}), &["1d8+3 slashing", "1d4 acid", DIFFER]);
}

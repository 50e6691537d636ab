//! Campaigns of both editions side by side, and moving one over.

use serde_json::json;

use crate::creation::empty;
use crate::table::{Table, column, gives, holds};

fn old_party() -> Table {
    let mut table = empty();
    for (name, words) in
        [("Ada", "hill dwarf life cleric 5"), ("Bo", "half-orc berserker barbarian 6"), ("Cy", "human monk 5")]
    {
        table.call("create_character", json!({"name": name, "character_class": words, "complete": true}));
    }
    table
}

#[test]
fn each_campaign_has_its_own_editions_content_and_rules() {
    let mut table = empty();
    table.call("create_campaign", json!({"name": "New", "description": "", "rules": "2024"}));
    for _ in 0..2 {
        table.call("load_campaign", json!({"name": "Zero"}));
        table.says("recap", json!({}), &["2014 rules"]);
        table.says("lookup", json!({"name": "Ogre"}), &["59 HP"]);
        table.says("lookup", json!({"name": "Cure Wounds"}), &["1d8"]);
        table.says("lookup_rule", json!({"topic": "exhaustion"}), &["disadvantage"]);
        for name in ["Sorcerous Burst", "Goblin Minion", "Goliath", "Weapon Mastery (Maul)"] {
            table.refuses("lookup", json!({"name": name}), &[]);
        }
        table.call("load_campaign", json!({"name": "New"}));
        table.says("recap", json!({}), &["2024 rules"]);
        table.says("lookup", json!({"name": "Ogre"}), &["68 HP"]);
        table.says("lookup", json!({"name": "Cure Wounds"}), &["2d8"]);
        table.says("lookup_rule", json!({"topic": "exhaustion"}), &["takes 2"]);
        for name in ["Half-Orc", "Restorative Ointment", "Destroy Undead"] {
            let found = table.host.call("lookup", json!({"name": name}));
            assert!(found.is_err() || found.unwrap().field("name") != name, "{name}");
        }
    }
    assert_eq!(column(table.call("list_campaigns", json!({})).field("campaigns"), "rules"), json!(["2024", "2014"]));
    table.refuses("create_campaign", json!({"name": "Next", "description": "", "rules": "2034"}), &["2014", "2024"]);
}

#[test]
fn a_move_says_what_changes_on_each_sheet() {
    let mut table = old_party();
    table.call("use_resource", json!({"character_name_or_id": "Cy", "resource": "Ki", "amount": 2}));
    let facts = [
        "speed 30 (was 25)",
        "darkvision 120 ft (was 60 ft)",
        "spells that work differently: Command, Cure Wounds",
        "not trained in the heavy armor",
        "3 weapon mastery options",
        "Monk's Focus 3/5",
        "Warrior of the Open Hand",
        "Unarmed Strike +7, 1d8+4",
    ];
    table.says("update_campaign", json!({"rules": "2024"}), &facts);
    gives(&table.call("get_campaign_info", json!({})), json!({"rules": "2024"}));
    for name in ["Ada", "Bo", "Cy"] {
        let level = table.call("get_character", json!({"name_or_id": name})).field("level").clone();
        table.call("level_up", json!({"name_or_id": name, "to_level": level, "complete": true}));
    }
    let findings = table.call("check_campaign", json!({}));
    assert!(!findings.text().contains("yet to choose") && !findings.text().contains('!'), "{}", findings.text());
}

#[test]
fn a_move_keeps_what_the_new_rules_lack_and_is_undone_whole() {
    let mut table = old_party();
    table.call("add_item_to_character", json!({"character_name_or_id": "Bo", "item_name": "Restorative Ointment"}));
    table.call("plan_encounter", json!({"name": "Den", "monsters": [{"monster": "Goblin"}]}));
    let before = table.save();
    table.says(
        "update_campaign",
        json!({"rules": "2024"}),
        &["kept as this campaign's own", "Half-Orc", "Restorative Ointment"],
    );
    table.says("get_character", json!({"name_or_id": "Bo"}), &["Savage Attacks", "Relentless Endurance"]);
    table.says("take_action", json!({"who": "Bo", "action": "Restorative Ointment"}), &["2d8"]);
    table.says("start_combat", json!({"encounter": "Den"}), &["Goblin Warrior"]);
    (0..3).for_each(|_| drop(table.call("undo", json!({}))));
    holds(&table.save(), json!({"characters": before["characters"], "homebrew": before["homebrew"], "rules": null}));
}

#[test]
fn a_move_waits_for_the_fight_and_goes_only_forward() {
    let mut table = old_party();
    table.fight(&["Ada", "Ogre"]);
    table.refuses("update_campaign", json!({"rules": "2024"}), &["end_combat"]);
    table.call("end_combat", json!({}));
    table.call("update_campaign", json!({"rules": "2024"}));
    table.refuses("update_campaign", json!({"rules": "2014"}), &["cannot go back"]);
}

#[test]
fn an_export_keeps_the_edition() {
    let mut table = old_party();
    table.call("update_campaign", json!({"rules": "2024"}));
    let mut copy = Table::importing(&table.save().to_string());
    copy.says("lookup", json!({"name": "Ogre"}), &["68 HP"]);
    let sheet = |table: &mut Table| table.call("get_character", json!({"name_or_id": "Bo"})).text().to_owned();
    assert_eq!(sheet(&mut copy), sheet(&mut table));
}

#[test]
fn a_move_keeps_languages_and_the_monsters_that_have_no_successor() {
    let mut table = old_party();
    table.call("create_npc", json!({"name": "Grukk", "stat_block": "Orc"}));
    table.says("update_campaign", json!({"rules": "2024"}), &["tools Calligrapher", "own: Orc"]);
    table.says("get_character", json!({"name_or_id": "Ada"}), &["Dwarvish"]);
    table.says("get_npc", json!({"name_or_id": "Grukk"}), &["15/15"]);
}

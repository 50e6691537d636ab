//! Sheets, belongings, levels, experience and rests.

use serde_json::{Value, json};

use crate::table::{Table, column, gives, holds, mentions};

/// A table with Ash, a level 5 human with STR 16 and DEX 14, and whatever else is given.
fn with_ash(class: &str, more: &Value) -> Table {
    let mut sheet = json!({
        "name": "Ash", "character_class": class, "race": "Human", "class_level": 5, "strength": 16, "dexterity": 14,
    });
    sheet.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let mut table = Table::new();
    table.call("create_character", sheet);
    table
}

fn read_ash(table: &mut Table) -> String {
    table.call("get_character", json!({"name_or_id": "Ash"})).text().to_owned()
}

#[test]
fn a_new_sheet_follows_its_class_race_and_scores() {
    // class, race, level, constitution, what the sheet holds
    for (class, race, level, constitution, wanted) in [
        ("Guerrière", "Naine des collines", 5, 16, json!({"hit_points_max": 54, "speed": 25, "spell_slots": {}})),
        ("warlock", "Elf", 11, 10, json!({"proficiency_bonus": 4, "spell_slots": {"5": 3}})),
        ("Pirate", "Elf", 2, 10, json!({"hit_dice_remaining": "2d8", "saving_throw_proficiencies": []})),
        // Each level gives at least 1, however frail.
        ("Wizard", "Elf", 4, 1, json!({"hit_points_max": 4, "hit_points_current": 4})),
    ] {
        let mut table = Table::new();
        table.call(
            "create_character",
            json!({"name": "Ash", "character_class": class, "race": race, "class_level": level, "constitution": constitution}),
        );
        holds(&table.sheet("Ash"), wanted);
    }
}

#[test]
fn an_update_says_the_new_values() {
    let changes = json!({"name_or_id": "mira", "speed": 35, "wisdom": 17, "class_level": 5, "skills": ["discrétion"]});
    Table::new().says("update_character", changes, &["speed 35", "wisdom 17", "class_level 5", "Stealth", "20/20 HP"]);
}

#[test]
fn an_update_that_breaks_a_rule_is_refused() {
    let mut table = Table::new();
    for (changes, reason) in [
        (json!({"name_or_id": "Mira"}), "at least one"),
        (json!({"name_or_id": "Mira", "name": "TOR"}), "Tor is taken"),
        (json!({"name_or_id": "Mira", "hit_points_current": 11, "exhaustion": 4}), "maximum of 10"),
        (json!({"name_or_id": "Mira", "skills": ["Juggling"]}), "Acrobatics"),
        (json!({"name_or_id": "Mira", "expertise": ["Arcana"]}), "needs proficiency"),
    ] {
        table.refuses("update_character", changes, &[reason]);
    }
}

#[test]
fn an_empty_text_clears_a_field() {
    let mut table = Table::new();
    table.call("update_character", json!({"name_or_id": "Tor", "player_name": "Zoé"}));
    table.call("update_character", json!({"name_or_id": "Tor", "player_name": ""}));
    holds(&table.sheet("Tor"), json!({"player_name": ""}));
    table.says("list_characters", json!({}), &["Played by nobody: Mira, Tor"]);
}

#[test]
fn a_level_is_no_healing() {
    // what comes first, hit points and maximum afterwards
    for (before, current, max) in [
        (json!({"hit_points_current": 5}), 11, 36),
        (json!({"hit_points_current": 0}), 0, 36),
        (json!({"exhaustion": 4}), 18, 36),
    ] {
        let (mut table, mut changes) = (Table::new(), before);
        changes["name_or_id"] = json!("Tor");
        table.call("update_character", changes);
        table.call("level_up", json!({"name_or_id": "Tor"}));
        holds(&table.sheet("Tor"), json!({"hit_points_current": current, "hit_points_max": max}));
    }
}

#[test]
fn a_sheet_gives_item_and_spell_descriptions_in_full() {
    let mut table = Table::new();
    table.call(
        "add_item_to_character",
        json!({"character_name_or_id": "Mira", "item_name": "Staff", "description": "1d6 bludgeoning"}),
    );
    table.says("get_character", json!({"name_or_id": "Mira"}), &["1d6 bludgeoning"]);

    let saga = "Runes. ".repeat(1000) + "The end.";
    table.call(
        "set_known_spell",
        json!({"character_name_or_id": "Mira", "spell": "Glyph", "level": 2, "description": saga}),
    );
    let brief = table.says("get_character", json!({"name_or_id": "Mira"}), &["1d6 bludgeoning", "with full"]);
    assert!(brief.text().len() < 2_000);
    table.says("get_character", json!({"name_or_id": "Mira", "full": true}), &[&saga]);
}

#[test]
fn items_stack_and_run_out() {
    let mut table = Table::new();
    let arrows =
        |name: &str, quantity: i64| json!({"character_name_or_id": "Tor", "item_name": name, "quantity": quantity});
    table.call("add_item_to_character", arrows("Flèche", 10));
    table.says("add_item_to_character", arrows("FLECHE", 5), &["15 Flèche"]);
    table.refuses("remove_item_from_character", arrows("Flèche", 16), &["15"]);
    table.call("remove_item_from_character", arrows("Flèche", 15));
    holds(&table.sheet("Tor"), json!({"inventory": []}));
}

#[test]
fn a_long_rest_restores_what_a_day_spent() {
    let mut table = Table::new();
    table.call("use_spell_slot", json!({"character_name_or_id": "Mira", "level": 2}));
    table.hit("Mira", -15);
    table.host.next_faces([2, 5, 1]);
    table.says("rest", json!({"kind": "short", "names_or_ids": ["Mira"], "hit_dice": 3}), &["13/20 HP"]);
    table.refuses("rest", json!({"kind": "short", "hit_dice": 1}), &["Mira has only 0"]);
    table.hit("Tor", -30);
    table.call("rest", json!({}));
    holds(&table.sheet("Mira"), json!({"hit_points_current": 20, "hit_dice_remaining": "1d6", "spell_slots_used": {}}));
    holds(&table.sheet("Tor"), json!({"hit_points_current": 0}));
}

#[test]
fn the_dead_spend_no_hit_dice_and_hold_up_no_rest() {
    let mut table = Table::new();
    table.hit("Tor", -60);
    table.hit("Mira", -1);
    table.refuses("rest", json!({"kind": "short", "names_or_ids": ["Tor"], "hit_dice": 1}), &["Tor is dead"]);
    let rested = table.call("rest", json!({"kind": "short", "hit_dice": 1}));
    assert_eq!(column(rested.field("characters"), "hit_dice"), json!(["2d6", "3d10"]));
}

#[test]
fn the_dead_take_no_share_do_not_count_for_difficulty_and_roll_no_initiative() {
    let mut table = Table::new();
    table.hit("Tor", -60);
    let awarded = table.says("award_experience", json!({"total_xp": 2700}), &["level 4", "level_up"]);
    assert_eq!(column(awarded.field("characters"), "name"), json!(["Mira"]));
    let plan = table.call("plan_encounter", json!({"name": "Ford", "monsters": [{"monster": "Goblin"}]}));
    assert_eq!(plan.field("thresholds"), &json!([75, 150, 225, 400]));
    table.host.next_faces([5, 15]);
    let fight = table.call("start_combat", json!({"encounter": "Ford"}));
    assert_eq!(column(fight.field("order"), "name"), json!(["Mira", "Goblin"]));
}

#[test]
fn only_the_seated_share_experience() {
    let mut table = Table::new();
    let seats = json!([{"player": "Zoé", "character": "Mira"}, {"player": "Max", "character": "Tor"}]);
    table.says("seat_players", json!({"players": seats, "leaving": ["max"]}), &["Zoé plays Mira", "Absent: Tor (Max)"]);
    assert_eq!(table.call("award_experience", json!({"total_xp": 101})).field("share"), 101);
    table.host.restart();
    table.says("get_game_state", json!({}), &["last time", "seat_players"]);
}

#[test]
fn a_written_feature_takes_effect_only_by_its_whole_name() {
    for (feature, bonus) in [
        ("Archery", 7),
        ("Fighting Style: Archery", 7),
        ("Fighting Style (Archery)", 7),
        ("Fighting style - archery", 7),
        ("Styles: Defense, Archery (+2)", 7),
        ("Archery (+2 with bows)", 7),
        ("Style de combat : Archerie", 7),
        ("Hates archery contests", 5),
        ("Flaw: hates archery", 5),
    ] {
        let mut table = with_ash("Fighter", &json!({"items": ["Longbow"], "features": [feature, feature]}));
        assert!(read_ash(&mut table).contains(&format!("Longbow +{bonus},")), "{feature}");
    }
}

#[test]
fn an_attack_follows_the_class_the_race_and_the_description() {
    let styles = ["Archery", "Dueling"];
    for (class, more, attack) in [
        ("Wizard", json!({"items": ["Warhammer"]}), "Warhammer +3, 1d8+3 bludgeoning"),
        ("Wizard", json!({"items": ["Warhammer"], "race": "Naine"}), "Warhammer +6"),
        ("Wizard", json!({"items": ["Longsword"], "race": "Elf (High)"}), "Longsword +6"),
        ("Wizard", json!({"items": ["Maul"], "features": ["Proficient with martial weapons"]}), "Maul +6"),
        ("Wizard", json!({"items": ["Maul"], "features": ["Fears every maul"]}), "Maul +3"),
        ("Fighter", json!({"items": ["Longsword +1"], "features": styles}), "+7, 1d8+6 slashing"),
        ("Fighter", json!({"items": ["Longsword (1d8+4)"], "features": styles}), "+6, 1d8+4 slashing"),
        ("Fighter", json!({"items": ["Longbow (+9 to hit)"], "features": styles}), "+9, 1d8+2 piercing"),
        ("Fighter", json!({"items": ["Fang (1d6 piercing plus 1d4 fire)"]}), "1d6+3 piercing and 1d4 fire"),
        ("Monk", json!({"dexterity": 18}), "Unarmed Strike +7, 1d6+4 bludgeoning"),
    ] {
        mentions(&read_ash(&mut with_ash(class, &more)), &[attack]);
    }
}

#[test]
fn a_heavy_weapon_is_unwieldy_in_small_hands() {
    for (race, mode) in [("Halfling", "disadvantage"), ("Dwarf", "normal")] {
        let mut table = with_ash("Fighter", &json!({"race": race, "items": ["Greataxe"]}));
        table.fight(&["Ash", "Ogre"]);
        gives(&table.call("attack", json!({"attacker": "Ash", "target": "Ogre", "roll": 15})), json!({"mode": mode}));
    }
}

#[test]
fn armor_that_is_only_loot_is_not_worn() {
    // what it starts with, what its raging fist deals
    for (items, damage) in [(json!([]), 6), (json!(["Plate"]), 4)] {
        let mut table = with_ash("Barbarian", &json!({"items": items}));
        let loot = json!({"character_name_or_id": "Ash", "item_name": "Chain Mail", "item_type": "armor"});
        table.call("add_item_to_character", loot);
        table.fight(&["Ash", "Ogre"]);
        table.call("use_resource", json!({"character_name_or_id": "Ash", "resource": "Rage"}));
        let punch = table.call("attack", json!({"attacker": "Ash", "target": "Ogre", "roll": 15}));
        gives(&punch, json!({"damage": damage}));
    }
}

#[test]
fn an_own_resource_replaces_its_namesakes_uses_and_keeps_its_rules() {
    let mut table = with_ash("Fighter", &json!({"hit_points_max": 40}));
    let define = |name: &str, max: i64| json!({"character_name_or_id": "Ash", "resource": name, "max": max});
    table.call("use_resource", define("second wind", 3));
    table.call("use_resource", define("Action Surge", 0));
    table.hit("Ash", -20);
    let wind = json!({"character_name_or_id": "Ash", "resource": "Second Wind", "roll": 4});
    table.says("use_resource", wind, &["2 of 3", "29/40"]);
    assert!(!read_ash(&mut table).contains("Action Surge"));
    mentions(&read_ash(&mut with_ash("Cleric", &json!({"class_level": 6}))), &["Channel Divinity 2/2"]);
}

#[test]
fn only_a_class_that_prepares_is_held_to_it() {
    let cast = json!({"caster": "Ash", "spell": "Mage Armor", "targets": ["Ash"]});
    let prepare = |is_prepared| json!({"character_name_or_id": "Ash", "spell": "Mage Armor", "prepared": is_prepared});
    let mut table = with_ash("Sorcerer", &json!({}));
    table.call("set_known_spell", prepare(false));
    table.call("cast_spell", cast.clone());

    let mut table = with_ash("Wizard", &json!({}));
    table.call("set_known_spell", json!({"character_name_or_id": "Ash", "spell": "Mage Armor"}));
    table.call("cast_spell", cast.clone());
    mentions(&read_ash(&mut table), &["AC 15", "Under: Mage Armor"]);
    table.call("set_known_spell", prepare(false));
    table.refuses("cast_spell", cast.clone(), &["prepared"]);
    table.call("set_known_spell", prepare(true));
    table.call("cast_spell", cast);
}

#[test]
fn a_spell_can_be_given_as_the_tree() {
    let mut table = Table::fighting(&["Mira", "Ogre"]);
    let rime = |tree: Value| json!({"character_name_or_id": "Mira", "spell": "Rime", "tree": tree});
    let steps = json!([{"damage": "4+up cold"}]);
    table.refuses("set_known_spell", rime(json!({"steps": steps})), &["give its level"]);
    table.refuses("set_known_spell", rime(json!({"level": 12})), &["0 to 9"]);
    table.refuses("set_known_spell", rime(json!({"level": 1, "steps": [{"freeze": 1}]})), &["freeze"]);
    table.says("set_known_spell", rime(json!({"level": 1, "target": {"range": 30}, "steps": steps})), &["level 1"]);
    table.call("cast_spell", json!({"caster": "Mira", "spell": "Rime", "level": 2, "targets": ["Ogre"]}));
    holds(&table.fighter("Ogre"), json!({"hit_points": 54}));
    table.call("set_known_spell", rime(json!({})));
    assert_eq!(table.sheet("Mira")["spells_known"][0].get("tree"), None);
}

#[test]
fn an_update_keeps_the_creature_in_step() {
    let mut table = Table::fighting(&["Mira", "Ogre"]);
    for _ in 0..4 {
        table.call("use_spell_slot", json!({"character_name_or_id": "Mira", "level": 1}));
    }
    table.refuses("use_spell_slot", json!({"character_name_or_id": "Mira", "level": 1}), &["No level 1 slot"]);
    table.refuses("update_character", json!({"name_or_id": "Mira", "name": "ogre"}), &["taken"]);
    let changes = json!({"name_or_id": "Mira", "name": "Mab", "class_level": 1, "hit_points_max": 8, "reach": 10});
    table.says("update_character", changes, &["8/8 HP"]);
    holds(&table.sheet("Mab"), json!({"hit_dice_remaining": "1d6", "spell_slots_used": {"1": 2}}));
    holds(&table.fighter("Mab"), json!({"reach": 10}));
    table.says("update_character", json!({"name_or_id": "Mab", "hit_points_current": 3}), &["hit_points_current 3"]);
    let more = json!({"character_name_or_id": "Mab", "level": 1, "max_slots": 5});
    table.says("set_spell_slots", more, &["level 1: 3/5"]);
}

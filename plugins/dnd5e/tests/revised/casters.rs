//! The 2024 bard, cleric, druid, sorcerer, warlock and wizard, through the tools.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, mentions, rolls};

const POST_HP: i64 = 500;

/// Ada has 16 in each mental score and 100 HP. Bea is a fighter of 100 HP. Post is undead, with AC 10 and no bonuses.
fn with(class: &str, level: i64, features: &[&str], spells: &[&str]) -> Table {
    let mut table = Table::revised();
    table.call(
        "create_character",
        json!({"name": "Ada", "character_class": class, "class_level": level, "race": "Human", "hit_points_max": 100,
               "intelligence": 16, "wisdom": 16, "charisma": 16, "items": ["Mace"], "features": features, "spells": spells}),
    );
    table.call(
        "create_character",
        json!({"name": "Bea", "character_class": "Fighter", "race": "Human", "hit_points_max": 100}),
    );
    table.call(
        "save_monster",
        json!({"name": "Post", "armor_class": 10, "hit_points": POST_HP, "creature_type": "undead"}),
    );
    table
}

/// The same, in a fight in which it is Ada's turn.
fn fighting(class: &str, level: i64, features: &[&str], spells: &[&str]) -> Table {
    let mut table = with(class, level, features, spells);
    table.fight(&["Ada", "Bea", "Post"]);
    table
}

fn sheet(table: &mut Table, name: &str, key: &str) -> Value {
    table.call("get_screen_data", json!({"view": "character", "name": name})).field(key).clone()
}

fn post_lost(table: &mut Table) -> i64 {
    let order = table.call("get_screen_data", json!({"view": "combat"})).field("order").clone();
    POST_HP - order.as_array().unwrap().iter().find(|one| one["name"] == "Post").unwrap()["hp"].as_i64().unwrap()
}

#[track_caller]
fn uses_left(table: &mut Table, name: &str) -> Value {
    let resources = sheet(table, "Ada", "resources");
    resources.as_array().unwrap().iter().find(|one| one["name"] == name).expect(name)["left"].clone()
}

fn slots_left(table: &mut Table) -> Vec<i64> {
    sheet(table, "Ada", "slots").as_array().unwrap().iter().map(|slots| slots[1].as_i64().unwrap()).collect()
}

fn action(name: &str, mut rest: Value) -> Value {
    (rest["who"], rest["action"]) = ("Ada".into(), name.into());
    rest
}

fn spell(name: &str, mut rest: Value) -> Value {
    (rest["caster"], rest["spell"]) = ("Ada".into(), name.into());
    rest
}

#[track_caller]
fn act(table: &mut Table, name: &str, rest: Value) -> Answer {
    table.call("take_action", action(name, rest))
}

#[track_caller]
fn cast(table: &mut Table, name: &str, rest: Value) -> Answer {
    table.call("cast_spell", spell(name, rest))
}

#[test]
fn jack_of_all_trades_helps_skills_alone() {
    let mut table = with("Bard", 2, &[], &[]);
    let check = |name| json!({"check": name, "who": ["Ada"], "rolls": rolls(&[("Ada", 10)])});
    table.says("roll_check", check("Athletics"), &["11", "Jack of All Trades"]);
    assert!(!table.call("roll_check", check("initiative")).text().contains("Jack of All Trades"));
}

#[test]
fn a_slot_buys_back_bardic_inspiration() {
    let mut table = with("Bard", 5, &[], &[]);
    table.refuses("take_action", action("Font of Inspiration", json!({})), &["Font of Inspiration"]);
    table.says("take_action", action("Bardic Inspiration", json!({"targets": ["Bea"]})), &["1 hour"]);
    act(&mut table, "Font of Inspiration", json!({"choice": "level 2"}));
    assert_eq!((uses_left(&mut table, "Bardic Inspiration"), slots_left(&mut table)), (json!(3), vec![4, 2, 2]));
}

#[test]
fn sear_undead_burns_and_does_not_end_the_turning() {
    let mut table = fighting("Cleric", 5, &[], &[]);
    let turning = json!({"targets": ["Post"], "rolls": rolls(&[("Post", 2)]), "damage_rolls": [20]});
    act(&mut table, "Turn Undead", turning);
    assert_eq!(post_lost(&mut table), 20);
    table.refuses("take_action", json!({"who": "Post", "action": "Dash"}), &["incapacitated"]);
}

#[test]
fn divine_spark_heals_and_a_short_rest_gives_one_use_back() {
    let mut table = with("Cleric", 7, &[], &[]);
    table.hit("Bea", -50);
    for _ in 0..3 {
        act(&mut table, "Divine Spark", json!({"targets": ["Bea"], "damage_rolls": [10]}));
    }
    table.call("rest", json!({"kind": "short"}));
    assert_eq!((sheet(&mut table, "Bea", "hp"), uses_left(&mut table, "Channel Divinity")), (json!(89), json!(1)));
}

#[test]
fn a_druid_in_wild_shape_keeps_its_hit_points() {
    let mut table = with("Druid", 4, &[], &["Cure Wounds"]);
    table.refuses("take_action", action("Wild Shape", json!({"form": "Brown Bear"})), &["Brown Bear"]);
    act(&mut table, "Wild Shape", json!({"form": "Wolf"}));
    table.hit("Ada", -30);
    assert_eq!((sheet(&mut table, "Ada", "hp"), sheet(&mut table, "Ada", "ac")), (json!(74), json!(12)));
    table.refuses("cast_spell", spell("Cure Wounds", json!({"targets": ["Ada"]})), &["Wild Shape"]);
}

#[test]
fn lands_aid_hurts_foes_and_heals_one_friend() {
    let mut table = fighting("Land Druid", 3, &["Land (Arid)"], &[]);
    table.hit("Ada", -50);
    table.hit("Bea", -50);
    let aid = json!({"targets": ["Post", "Bea", "Ada"], "rolls": rolls(&[("Post", 2)]), "damage_rolls": [9, 7]});
    act(&mut table, "Land's Aid", aid);
    assert_eq!(post_lost(&mut table), 9);
    assert_eq!((sheet(&mut table, "Bea", "hp"), sheet(&mut table, "Ada", "hp")), (json!(57), json!(50)));
}

#[test]
fn innate_sorcery_raises_the_dc_and_allows_two_metamagics() {
    let mut table = fighting("Sorcerer", 7, &["Subtle Spell", "Distant Spell"], &["Fireball"]);
    let fireball = spell("Fireball", json!({"targets": ["Post"], "features": ["Subtle Spell", "Distant Spell"]}));
    table.refuses("cast_spell", fireball.clone(), &["Distant Spell"]);
    act(&mut table, "Innate Sorcery", json!({}));
    table.says("cast_spell", fireball, &["DC 15"]);
    assert_eq!(uses_left(&mut table, "Sorcery Points"), 5);
}

#[test]
fn a_quickened_cantrip_rules_out_a_greater_spell_in_that_turn() {
    let mut table = fighting("Sorcerer", 5, &["Quickened Spell"], &["Fire Bolt", "Fireball"]);
    cast(&mut table, "Fire Bolt", json!({"targets": ["Post"], "features": ["Quickened Spell"]}));
    table.refuses("cast_spell", spell("Fireball", json!({"targets": ["Post"]})), &["Quickened Spell"]);
    cast(&mut table, "Fire Bolt", json!({"targets": ["Post"]}));
}

#[test]
fn careful_spell_spares_a_friend_all_damage() {
    let mut table = fighting("Sorcerer", 5, &["Careful Spell"], &["Fireball"]);
    cast(&mut table, "Fireball", json!({"targets": ["Post", "Bea"], "features": ["Careful Spell"]}));
    assert_eq!(sheet(&mut table, "Bea", "hp"), 100);
}

#[test]
fn a_pact_weapon_uses_charisma_and_can_smite() {
    let mut table = fighting("Warlock", 5, &["Pact of the Blade", "Eldritch Smite"], &[]);
    act(&mut table, "Pact of the Blade", json!({"choice": "Longsword"}));
    let blow = json!({"attacker": "Ada", "target": "Post", "weapon": "Pact Weapon", "roll": 4,
                      "extra_damage": "Eldritch Smite", "damage_rolls": [5, 32]});
    mentions(table.call("attack", blow).text(), &["prone"]);
    assert_eq!((post_lost(&mut table), slots_left(&mut table).iter().sum::<i64>()), (40, 1));
}

#[test]
fn magical_cunning_restores_half_of_the_pact_slots() {
    let mut table = with("Warlock", 11, &[], &[]);
    for _ in 0..3 {
        table.call("use_spell_slot", json!({"character_name_or_id": "Ada", "level": 5}));
    }
    act(&mut table, "Magical Cunning", json!({}));
    assert_eq!(slots_left(&mut table).iter().sum::<i64>(), 2);
}

#[test]
fn the_fiend_rewards_a_foe_that_another_fells_nearby() {
    let mut table = fighting("Fiend Warlock", 3, &[], &[]);
    table.lay_out(&[], &[("Ada", "A1"), ("Bea", "B1"), ("Post", "C1")]);
    table.hit("Post", 1 - POST_HP);
    table.call("attack", json!({"attacker": "Bea", "target": "Post", "weapon": "unarmed", "roll": 19}));
    table.hit("Ada", -10);
    assert_eq!(sheet(&mut table, "Ada", "hp"), 96);
}

#[test]
fn the_protectors_page_saves_only_the_first_to_fall() {
    let mut table = with("Warlock", 9, &["Pact of the Tome", "Gift of the Protectors"], &[]);
    act(&mut table, "Gift of the Protectors", json!({"targets": ["Ada", "Bea"]}));
    table.hit("Bea", -110);
    table.hit("Ada", -110);
    assert_eq!((sheet(&mut table, "Bea", "hp"), sheet(&mut table, "Ada", "hp")), (json!(1), json!(0)));
}

#[test]
fn an_evokers_cantrip_deals_half_on_a_miss() {
    let mut table = fighting("Evocation Wizard", 3, &[], &["Fire Bolt"]);
    cast(&mut table, "Fire Bolt", json!({"targets": ["Post"], "roll": 2, "damage_rolls": [9]}));
    assert_eq!(post_lost(&mut table), 4);
}

#[test]
fn countercharm_answers_a_friends_failed_save() {
    let mut table = fighting("Bard", 7, &[], &[]);
    table.lay_out(&[], &[("Ada", "A1"), ("Bea", "G1"), ("Post", "T1")]);
    let scare = json!({"targets": ["Bea"], "ability": "wis", "dc": 15, "condition": "frightened", "rolls": rolls(&[("Bea", 2)])});
    table.says("force_save", scare, &["Countercharm"]);
    table.says("decide", json!({"take": "Countercharm"}), &["Ada spends its reaction"]);
}

#[test]
fn twinned_spell_adds_one_target_for_one_point() {
    let mut table = fighting("Sorcerer", 5, &["Twinned Spell"], &["Fly", "Haste"]);
    table.refuses("cast_spell", spell("Haste", json!({"targets": ["Ada", "Bea"]})), &["Haste"]);
    cast(&mut table, "Fly", json!({"targets": ["Ada", "Bea"]}));
    assert_eq!((uses_left(&mut table, "Sorcery Points"), slots_left(&mut table)), (json!(4), vec![4, 3, 1]));
}

#[test]
fn natural_recovery_pays_only_when_it_is_named() {
    let mut table = with("Land Druid", 6, &["Land (Arid)"], &[]);
    cast(&mut table, "Fireball", json!({"targets": ["Bea"]}));
    cast(&mut table, "Fireball", json!({"targets": ["Bea"], "features": ["Natural Recovery"]}));
    assert_eq!(slots_left(&mut table), [4, 3, 2]);
}

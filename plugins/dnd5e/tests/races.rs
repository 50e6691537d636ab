//! What each race brings, played through the tools.

use serde_json::{Value, json};

use crate::martial_features::ada::{first_result, is_offered};
use crate::table::{Table, gives, mentions, rolls};

#[track_caller]
fn one_of(race: &str, level: i64, mut more: Value) -> Table {
    more["race"] = race.into();
    Table::with_ada("Fighter", level, more)
}

#[test]
fn a_race_gives_its_speed_and_its_skills() {
    for (race, speed, skill, total) in [
        ("Hill Dwarf", 25, "Perception", 10),
        ("High Elf", 30, "Perception", 12),
        ("Wood Elf", 30, "Perception", 12),
        ("Half-Elf", 30, "Perception", 10),
        ("Demi-elfe", 30, "Perception", 10),
        ("Half-Orc", 30, "Intimidation", 12),
        ("Lightfoot Halfling", 25, "Stealth", 10),
        ("Gnome des roches", 25, "History", 10),
    ] {
        let mut table = one_of(race, 1, json!({}));
        assert_eq!(table.ada()["speed"], speed, "{race}");
        assert_eq!(first_result(&table.ada_rolls(skill, 10, None))["total"], total, "{race}");
    }
}

#[test]
fn only_a_hill_dwarf_has_a_hit_point_more_at_each_level() {
    for (race, most) in [("Dwarf", 34), ("Hill Dwarf", 39), ("Naine des collines", 39)] {
        assert_eq!(one_of(race, 5, json!({"hit_points_max": null})).ada()["hp_max"], most, "{race}");
    }
}

#[test]
fn a_race_saves_well_against_what_it_withstands() {
    for (race, condition, mode) in [
        ("Hill Dwarf", "poisoned", "advantage"),
        ("Half-Elf", "charmed", "advantage"),
        ("Halfling", "frightened", "advantage"),
        ("Halfling", "charmed", "normal"),
        ("Rock Gnome", "charmed", "normal"),
    ] {
        let save = json!({"targets": ["Ada"], "ability": "wisdom", "dc": 12, "condition": condition});
        assert_eq!(
            first_result(&one_of(race, 1, json!({})).call("force_save", save))["mode"],
            mode,
            "{race}, {condition}"
        );
    }
}

#[test]
fn spells_find_a_gnome_wary_and_an_elf_wakeful() {
    for (race, spell, key, value) in
        [("Rock Gnome", "Hold Person", "mode", json!("advantage")), ("High Elf", "Sleep", "success", json!(true))]
    {
        let mut table = one_of(race, 1, json!({"hit_points_max": 3}));
        table.enlist("Bea", "Wizard", 3, json!({"spells": [spell]}));
        let answer = table.call("cast_spell", json!({"caster": "Bea", "spell": spell, "targets": ["Ada"]}));
        assert_eq!(first_result(&answer)[key], value, "{}", answer.text());
    }
}

#[test]
fn lore_of_stone_and_devices_counts_proficiency_twice() {
    for (race, option) in [("Dwarf", "Stonecunning"), ("Rock Gnome", "Artificer's Lore")] {
        for skills in [json!([]), json!(["History"])] {
            let mut table = one_of(race, 1, json!({"skills": skills}));
            assert!(!is_offered(&table.ada_rolls("Arcana", 10, Some(14)), option));
            table.ada_rolls("History", 10, Some(14));
            assert_eq!(first_result(&table.accept(option, json!({})))["total"], 14, "{race} with {skills}");
        }
    }
}

#[test]
fn each_dragonborn_breathes_and_resists_its_own_element() {
    for (color, kind, save) in [
        ("Black", "acid", "DEX"),
        ("Blue", "lightning", "DEX"),
        ("Brass", "fire", "DEX"),
        ("Bronze", "lightning", "DEX"),
        ("Copper", "acid", "DEX"),
        ("Gold", "fire", "DEX"),
        ("Green", "poison", "CON"),
        ("Red", "fire", "DEX"),
        ("Silver", "cold", "CON"),
        ("White", "cold", "CON"),
    ] {
        let mut table = one_of(&format!("{color} Dragonborn"), 6, json!({"constitution": 14}));
        table.fight(&["Ada", "Post"]);
        let breath = json!({"targets": ["Post"], "rolls": rolls(&[("Post", 13)]), "damage_rolls": [18]});
        let answer = table.ada_uses("Breath Weapon", breath);
        mentions(answer.text(), &[kind, save, "DC 13"]);
        assert_eq!(first_result(&answer)["damage"], 9, "{color}");
        assert_eq!(table.ada_has_left("Breath Weapon"), 0, "{color}");
        table.ada_takes(10, kind);
        table.ada_takes(10, "thunder");
        assert_eq!(table.ada()["hp"], 85, "{color}");
    }
}

#[test]
fn a_half_orc_hits_hard_and_stays_up_once() {
    let mut table = one_of("Half-Orc", 1, json!({"items": ["Greataxe"]}));
    table.fight(&["Ada", "Post"]);
    gives(&table.ada_attacks(json!({"roll": 20, "damage_rolls": [36]})), json!({"damage": 36}));
    for (amount, left) in [(100, 1), (1, 0)] {
        table.ada_takes(amount, "fire");
        assert_eq!(table.ada()["hp"], left);
    }
}

#[test]
fn a_tiefling_grows_into_its_spells() {
    let rebuke = json!({"caster": "Ada", "spell": "Hellish Rebuke", "targets": ["Post"], "damage_rolls": [30]});
    let mut table = one_of("Tiefling", 3, json!({"charisma": 16}));
    table.fight(&["Post", "Ada"]);
    table.says("cast_spell", rebuke.clone(), &["DC 13"]);
    table.next_turn();
    table.refuses("cast_spell", rebuke, &["Hellish Rebuke"]);
    table.call("cast_spell", json!({"caster": "Ada", "spell": "Thaumaturgy"}));
    table.refuses("cast_spell", json!({"caster": "Ada", "spell": "Darkness"}), &["Darkness"]);
}

#[test]
fn an_acolyte_knows_people_and_gods() {
    let mut table = one_of("Human", 1, json!({"background": "Acolyte"}));
    for (skill, total) in [("Insight", 12), ("Religion", 12), ("History", 10)] {
        assert_eq!(first_result(&table.ada_rolls(skill, 10, None))["total"], total, "{skill}");
    }
}

#[test]
fn a_halfling_seldom_keeps_a_one() {
    // Of 600 checks, 1.5 are expected to stay a 1, against 30 for anyone else.
    let mut table = one_of("Lightfoot Halfling", 1, json!({}));
    let check = json!({"check": "wisdom", "who": ["Ada"]});
    let ones = (0..600).filter(|_| first_result(&table.call("roll_check", check.clone()))["total"] == 1).count();
    assert!(ones < 10, "{ones} ones");
}

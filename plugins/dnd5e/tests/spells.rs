//! Casting: slots, areas, missiles, and what lasts.

use serde_json::{Value, json};

use crate::table::{Table, column, gives, holds, mentions, rolls};

fn cast(caster: &str, spell: &str, targets: &[&str], more: Value) -> Value {
    let mut arguments = json!({"caster": caster, "spell": spell, "targets": targets});
    arguments.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    arguments
}

#[test]
fn an_area_catches_allies_rolls_once_and_only_walls_give_cover() {
    let mut table = Table::heroes_fighting(&["Issa", "Brenna", "Orc", "Orc", "Orc", "Hell Hound"]);
    let tokens =
        [("Issa", "A6"), ("Brenna", "J6"), ("Orc 1", "K6"), ("Orc 2", "L6"), ("Orc 3", "T1"), ("Hell Hound", "J8")];
    table.lay_out(&[], &tokens);
    let faces = rolls(&[("Brenna", 2), ("Orc 1", 14), ("Orc 2", 13), ("Hell Hound", 2)]);
    let answer = table
        .call("cast_spell", cast("Issa", "Fireball", &[], json!({"at": "J6", "rolls": faces, "damage_rolls": [21]})));
    assert_eq!(column(answer.field("results"), "name"), json!(["Brenna", "Orc 1", "Orc 2", "Hell Hound"]));
    assert_eq!(column(answer.field("results"), "damage"), json!([21, 10, 21, 0]));
    holds(&table.sheet("Issa"), json!({"spell_slots_used": {"3": 1}}));
    assert_eq!(column(&table.save()["game_state"]["defeated"], "name"), json!(["Orc 2"]));

    table.refuses("cast_spell", cast("Issa", "Web", &[], json!({"at": "T1"})), &["95 ft", "60-ft range"]);
    table.refuses("cast_spell", cast("Issa", "Burning Hands", &["Orc 1"], json!({})), &["15-ft range"]);
    table.lay_out(&["E1:E12"], &tokens[..1]);
    table.refuses("cast_spell", cast("Issa", "Fireball", &[], json!({"at": "J6"})), &["total cover"]);
}

#[test]
fn a_spell_grows_with_its_slot_and_its_caster() {
    let mut table = Table::heroes_fighting(&["Issa", "Odo", "Brenna", "Hill Giant", "Ogre"]);
    table.hit("Brenna", -30);
    for (arguments, field, values) in [
        (cast("Issa", "Fire Bolt", &["Ogre"], json!({"roll": 15, "damage_rolls": [20]})), "damage", json!([20])),
        (
            cast("Issa", "Magic Missile", &["Ogre", "Hill Giant"], json!({"level": 2, "damage_rolls": [1, 2, 3, 4]})),
            "damage",
            json!([6, 8]),
        ),
        (
            cast(
                "Issa",
                "Scorching Ray",
                &["Hill Giant"],
                json!({"rolls": rolls(&[("Issa", 15), ("Issa", 2), ("Issa", 15)]), "damage_rolls": [3, 12, 5]}),
            ),
            "damage",
            json!([8]),
        ),
        (cast("Odo", "Healing Word", &["Brenna"], json!({"level": 3, "damage_rolls": [12]})), "healing", json!([15])),
    ] {
        assert_eq!(column(table.call("cast_spell", arguments).field("results"), field), values);
    }
    holds(&table.sheet("Issa"), json!({"spell_slots_used": {"2": 2}}));
    table.refuses("cast_spell", cast("Issa", "Fireball", &["Ogre"], json!({"level": 2})), &["level 3 spell"]);
    table.refuses("cast_spell", cast("Issa", "Fireball", &["Ogre"], json!({"level": 4})), &["no level 4 slot"]);
    table.refuses("cast_spell", cast("Issa", "Fireball", &["Ogre"], json!({"ritual": true})), &["not a ritual"]);
    table.refuses("cast_spell", cast("Odo", "Heal", &["Brenna"], json!({})), &["does not know Heal", "Healing Word"]);
    table.refuses("cast_spell", cast("Issa", "Fire Bolt", &["Ogre", "Hill Giant"], json!({})), &["at most 1 target"]);
    table.refuses("cast_spell", cast("Issa", "Hold Person", &["Ogre"], json!({})), &["humanoid"]);
}

#[test]
fn a_held_condition_ends_with_its_concentration_or_a_repeated_save() {
    let held = || {
        let mut table = Table::heroes_fighting(&["Issa", "Thug", "Orc"]);
        table.call("cast_spell", cast("Issa", "Hold Person", &["Thug"], json!({"rolls": rolls(&[("Thug", 2)])})));
        holds(&table.fighter("Thug"), json!({"conditions": ["paralyzed"]}));
        table
    };
    let endings: [fn(&mut Table) -> tablehost_sdk::Answer; 7] = [
        |table| table.call("set_concentration", json!({"name": "Issa"})),
        |table| table.call("set_condition", json!({"names": ["Issa"], "condition": "Concentration", "active": false})),
        |table| table.call("cast_spell", cast("Issa", "Detect Magic", &[], json!({"ritual": true}))),
        |table| table.afflict("Issa", "stunned"),
        |table| table.call("update_character", json!({"name_or_id": "Issa", "hit_points_current": 0})),
        |table| {
            table.host.next_faces([15, 1, 2]);
            table.call("attack", json!({"attacker": "Orc", "target": "Issa"}))
        },
        |table| {
            table.next_turn();
            table.call("next_turn", json!({"rolls": rolls(&[("Thug", 15)])}))
        },
    ];
    for ending in endings {
        let mut table = held();
        mentions(ending(&mut table).text(), &["Thug is no longer paralyzed"]);
        holds(&table.fighter("Thug"), json!({"conditions": [], "condition_rounds": {}}));
    }

    let mut table = held();
    let real = table.call("attack", json!({"attacker": "Orc", "target": "Issa", "roll": 15, "damage_rolls": [1]}));
    gives(&real, json!({"concentration_dc": 10}));
    table.afflict("Thug", "paralyzed");
    table.call("set_concentration", json!({"name": "Issa"}));
    holds(&table.fighter("Thug"), json!({"conditions": ["paralyzed"]}));
}

#[test]
fn sleep_takes_the_weakest_first_and_damage_wakes_them() {
    let mut table = Table::heroes_fighting(&["Issa", "Orc", "Goblin", "Skeleton", "Kobold"]);
    let answer = table.call(
        "cast_spell",
        cast("Issa", "Sleep", &["Orc", "Goblin", "Skeleton", "Kobold"], json!({"damage_rolls": [26]})),
    );
    mentions(answer.text(), &["Skeleton is unaffected", "undead", "Orc is unaffected: only 14 HP"]);
    for sleeper in ["Kobold", "Goblin"] {
        mentions(answer.text(), &[&format!("{sleeper} is under Sleep for 1 minute: unconscious")]);
    }
    table.hit("Goblin", -1);
    holds(&table.fighter("Goblin"), json!({"conditions": ["prone"]}));
}

#[test]
fn marks_change_later_rolls_until_their_time_is_up() {
    let mut table = Table::heroes_fighting(&["Odo", "Issa", "Brenna", "Ogre"]);
    let club = json!({"attacker": "Ogre", "target": "Issa", "roll": 2});
    table.call("cast_spell", cast("Issa", "Shield", &[], json!({})));
    gives(&table.call("attack", club.clone()), json!({"armor_class": 19}));
    table.refuses("cast_spell", cast("Issa", "Shield", &[], json!({})), &["reaction"]);
    table.call("cast_spell", cast("Odo", "Bless", &["Brenna"], json!({})));
    table.call("cast_spell", cast("Odo", "Guiding Bolt", &["Ogre"], json!({"roll": 15})));
    table.next_turn();
    gives(&table.call("attack", club), json!({"armor_class": 14}));

    let swing = json!({"attacker": "Brenna", "target": "Ogre", "weapon": "unarmed"});
    table.host.next_faces([3, 2, 9]);
    gives(&table.call("attack", swing.clone()), json!({"mode": "advantage", "total": 9 + 6 + 3}));
    gives(&table.call("attack", swing), json!({"mode": "normal"}));
    mentions(table.call("rest", json!({"kind": "short"})).text(), &["Odo's Bless ends"]);
    assert!(table.save()["game_state"]["lasting_effects"].is_null());
}

#[test]
fn a_running_spell_is_used_again_at_its_level_without_a_slot() {
    let mut table = Table::heroes_fighting(&["Odo", "Ogre"]);
    let again = cast("Odo", "Spiritual Weapon", &["Ogre"], json!({"again": true, "roll": 15, "damage_rolls": [8]}));
    table.refuses("cast_spell", again.clone(), &["no Spiritual Weapon running"]);
    table.call("cast_spell", cast("Odo", "Spiritual Weapon", &[], json!({"level": 3})));
    table.next_turn();
    mentions(table.next_turn().text(), &["Odo's Spiritual Weapon"]);
    let answer = table.call("cast_spell", again);
    assert_eq!((answer.field("level"), &answer.field("results")[0]["damage"]), (&json!(3), &json!(11)));
    holds(&table.sheet("Odo"), json!({"spell_slots_used": {"3": 1}}));
}

#[test]
fn monsters_warlocks_and_homebrew_cast_by_their_own_rules() {
    let mut table = Table::heroes();
    let hex = json!({"name": "Vex", "character_class": "Warlock", "race": "Human", "class_level": 5, "spells": ["Hellish Rebuke", "Rime (1)"]});
    table.call("create_character", hex);
    table.call("set_known_spell", json!({"character_name_or_id": "Vex", "spell": "Rime", "description": "CON save, 2d8 cold, half on a save, +1d8 per slot"}));
    table.fight(&["Vex", "Mage", "Drow", "Brenna"]);
    let rime = table.call("cast_spell", cast("Vex", "Rime", &["Mage"], json!({"roll": 20, "damage_rolls": [32]})));
    assert_eq!((rime.field("level"), &rime.field("results")[0]["damage"]), (&json!(3), &json!(16)));

    let cone = cast("Mage", "Cone of Cold", &["Brenna"], json!({"damage_rolls": [8]}));
    gives(&table.call("cast_spell", cone.clone()), json!({"dc": 14}));
    table.refuses("cast_spell", cone, &["no level 5 slot"]);
    table.says("cast_spell", cast("Drow", "Darkness", &[], json!({})), &["name whoever comes into it", "15-ft sphere"]);
    table.refuses("cast_spell", cast("Drow", "Darkness", &[], json!({})), &["today"]);
}

#[test]
fn only_revivify_helps_the_dead() {
    let mut table = Table::heroes();
    table.refuses("cast_spell", cast("Odo", "Revivify", &["Pip"], json!({})), &["dead"]);
    table.hit("Pip", -80);
    table.refuses("cast_spell", cast("Odo", "Healing Word", &["Pip"], json!({})), &["dead"]);
    table.call("cast_spell", cast("Odo", "Revivify", &["Pip"], json!({})));
    holds(&table.sheet("Pip"), json!({"hit_points_current": 1, "death_saves_failure": 0}));
}

//! The tools take the French names that the pages show.

use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::table::{Table, column, gives};

fn hit_points(table: &mut Table, name: &str) -> Value {
    let answer = table.call("set_condition", json!({"names": [name], "condition": "prone", "active": false}));
    answer.field("targets")[0]["hp"].clone()
}

#[test]
fn a_monster_joins_a_fight_with_its_stat_block_and_keeps_its_french_name() {
    let answer = Table::heroes().fight(&["Brenna", "Gobelin", "Loup", "Araignee geante"]);
    assert_eq!(column(answer.field("order"), "name"), json!(["Brenna", "Gobelin", "Loup", "Araignee geante"]));
    assert_eq!(column(answer.field("order"), "hp"), json!([40, 7, 11, 26]));
}

#[test]
fn a_campaigns_own_version_of_a_monster_answers_to_the_french_name_too() {
    let mut table = Table::heroes();
    table.call("save_monster", json!({"name": "Goblin", "armor_class": 12, "hit_points": 33}));
    table.fight(&["Brenna", "Gobelin"]);
    assert_eq!(hit_points(&mut table, "Gobelin"), 33);
}

#[test]
fn a_creature_with_an_english_name_is_found_in_french() {
    let mut table = Table::heroes_fighting(&["Brenna", "Goblin", "Goblin", "Wolf", "Dire Wolf", "Hobgoblin"]);
    for (french, english, left) in [("Gobelin 2", "Goblin 2", 6), ("gobelin un", "Goblin 1", 6), ("Loup", "Wolf", 10)] {
        table.hit(french, -1);
        assert_eq!(hit_points(&mut table, english), left, "{french}");
    }
    let blow = |name: &str| json!({"names": [name], "amount": -1});
    table.refuses("change_hit_points", blow("Gobelin"), &["Goblin 1", "Goblin 2"]);
    table.refuses("change_hit_points", blow("Gobelin 3"), &["Gobelin 3"]);
    table.refuses("change_hit_points", blow("guinaire"), &["guinaire"]);
    table.says("remove_combatant", json!({"name": "Loup sanguinaire"}), &["Dire Wolf"]);
}

#[test]
fn a_name_as_it_was_given_comes_before_a_translation() {
    let mut table = Table::heroes_fighting(&["Brenna", "Wolf", "Loup"]);
    table.hit("Loup", -3);
    assert_eq!((hit_points(&mut table, "Wolf"), hit_points(&mut table, "Loup")), (json!(11), json!(8)));
}

#[test]
fn a_planned_monster_is_amended_and_not_doubled() {
    let mut table = Table::heroes();
    table.call("plan_encounter", json!({"name": "Gué", "monsters": [{"monster": "Gobelin", "count": 2}]}));
    let participants = json!([{"name": "Brenna", "initiative": -5}, {"name": "Gobelin 2", "initiative": 30}]);
    let answer = table.call("start_combat", json!({"encounter": "Gué", "participants": participants}));
    assert_eq!(column(answer.field("order"), "name"), json!(["Goblin 2", "Goblin 1", "Brenna"]));
}

#[test]
fn weapons_and_monsters_actions_are_found() {
    let mut table = Table::heroes_fighting(&["Brenna", "Wolf", "Ogre", "Young Red Dragon"]);
    table.call("add_item_to_character", json!({"character_name_or_id": "Brenna", "item_name": "Flame Tongue"}));
    for (attacker, weapon, english) in [
        ("Brenna", "Épée longue", "Longsword"),
        ("Brenna", "Épée ardente", "Flame Tongue"),
        ("Brenna", "Attaque à mains nues", "Unarmed Strike"),
        ("Loup", "Morsure", "Bite"),
        ("Loup", "Attaque à mains nues", "Unarmed Strike"),
    ] {
        table.says("attack", json!({"attacker": attacker, "target": "Ogre", "weapon": weapon, "roll": 1}), &[english]);
    }
    let breath = json!({"source": "Jeune dragon rouge", "action": "Souffle de feu", "targets": ["Ogre"]});
    table.says("force_save", breath, &["Fire Breath"]);
    let sword = json!({"character_name_or_id": "Brenna", "item_name": "epee ardente"});
    table.says("remove_item_from_character", sword, &["Flame Tongue"]);
}

#[test]
fn spells_and_features_are_used_and_ended() {
    let mut table = Table::heroes_fighting(&["Issa", "Odo", "Brenna", "Ogre"]);
    let cast = |caster: &str, spell: &str, target: &str| json!({"caster": caster, "spell": spell, "targets": [target]});
    gives(&table.call("cast_spell", cast("Issa", "Boule de feu", "Ogre")), json!({"spell": "Fireball"}));
    gives(&table.call("cast_spell", cast("Issa", "projectile", "Brenna")), json!({"spell": "Magic Missile"}));
    table.says("take_action", json!({"who": "Brenna", "action": "Second souffle"}), &["Second Wind"]);

    table.call("cast_spell", cast("Odo", "Bénédiction", "Brenna"));
    table.says("set_concentration", json!({"name": "Odo", "spell": "Bénédiction"}), &["concentrates on Bless"]);
    let mut dispel = cast("Issa", "Dissipation de la magie", "Brenna");
    (dispel["free"], dispel["choice"]) = (true.into(), "Bénédiction".into());
    table.says("cast_spell", dispel, &["Bless"]);
    table.call("cast_spell", cast("Odo", "Bénédiction", "Brenna"));
    let ending = json!({"names": ["Brenna"], "condition": "Bénédiction", "active": false});
    table.says("set_condition", ending, &["Bless"]);
}

#[test]
fn a_hold_is_escaped() {
    let mut table = Table::heroes_fighting(&["Giant Constrictor Snake", "Brenna"]);
    let blow = json!({"attacker": "Giant Constrictor Snake", "target": "Brenna", "weapon": "Constrict", "roll": 19});
    table.says("attack", blow, &["grappled"]);
    let attempt = json!({"who": "Brenna", "action": "Se libérer", "rolls": [{"who": "Brenna", "roll": 20}]});
    table.call("take_action", attempt);
    let look = json!({"names": ["Brenna"], "condition": "prone", "active": false});
    table.says("set_condition", look, &["no conditions"]);
}

#[test]
fn lookup_takes_a_whole_french_name_or_its_words() {
    let mut table = Table::bare();
    for (french, english) in [
        ("Boule de feu", "Fireball"),
        ("Second souffle", "Second Wind"),
        ("Gobelin", "Goblin"),
        ("Œil magique", "Arcane Eye"),
        ("Toile d’araignée", "Web"),
        ("Tactique de meute", "Pack Tactics"),
        ("dragon rouge", "Adult Red Dragon"),
    ] {
        table.says("lookup", json!({"name": french}), &[english]);
    }
}

#[test]
fn every_audience_gets_the_names_even_before_there_is_a_campaign() {
    let mut table = Table::bare();
    let view = table.call("get_screen_data", json!({"view": "french_names"}));
    let names = view.field("names");
    assert_eq!((&names["Fireball"], &names["Bite"]), (&json!("Boule de feu"), &json!("Morsure")));
    for audience in [Audience::Table, Audience::GameMaster] {
        assert_eq!(&table.host.view("french_names", &audience).unwrap()["names"], names);
    }
}

#[test]
fn the_name_that_a_page_shows_finds_the_same_entry_as_the_english_one() {
    let mut table = Table::bare();
    let french = table.call("get_screen_data", json!({"view": "french_names"})).field("names").clone();
    for kind in ["spell", "monster", "item", "feature", "class", "subclass", "race", "background"] {
        let mut skip = json!(0);
        while !skip.is_null() {
            let page = table.call("lookup", json!({"kind": kind, "skip": skip}));
            for english in page.field("names").as_array().unwrap() {
                let found = table.call("lookup", json!({"kind": kind, "name": french[english.as_str().unwrap()]}));
                assert_eq!(found.field("name"), english, "{kind}");
            }
            skip = page.field("next_skip").clone();
        }
    }
}

//! What the 2024 rules change outside any one spell, feature or monster.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, gives, holds, mentions, rolls};
use dnd5e_rules::edition::Edition;

/// The heroes and an ogre, in a fight that this hero opens.
fn opened_by(hero: &str) -> Table {
    let mut table = Table::heroes_of(Edition::Revised);
    let mut order = vec![hero, "Ogre"];
    order.extend(["Brenna", "Issa", "Odo", "Pip"].into_iter().filter(|other| *other != hero));
    table.fight(&order);
    table
}

fn check(table: &mut Table, who: &str, face: i64, mut arguments: Value) -> Answer {
    (arguments["who"], arguments["rolls"]) = (json!([who]), rolls(&[(who, face)]));
    table.call("roll_check", arguments)
}

#[test]
fn each_level_of_exhaustion_takes_two_from_a_d20_and_five_feet() {
    let mut table = opened_by("Brenna");
    table.call("update_character", json!({"name_or_id": "Brenna", "exhaustion": 4}));
    holds(
        &check(&mut table, "Brenna", 15, json!({"check": "wisdom"})).field("results")[0],
        json!({"total": 7, "mode": "normal"}),
    );
    gives(&table.call("get_character", json!({"name_or_id": "Brenna"})), json!({"speed": 10, "hp_max": 40}));
}

#[test]
fn the_surprised_roll_initiative_with_disadvantage_and_keep_their_turn() {
    let mut table = Table::heroes_of(Edition::Revised);
    table.host.next_faces([18, 4]);
    let participants = ["Issa", "Odo", "Pip", "Ogre"].map(|name| json!({"name": name, "initiative": 1}));
    let participants = [&participants[..], &[json!({"name": "Brenna", "surprised": true})]].concat();
    table.says("start_combat", json!({"participants": participants}), &["Brenna, initiative 4"]);
    let answer = table.call("attack", json!({"attacker": "Brenna", "target": "Ogre"}));
    assert!(!answer.text().contains("surprised"), "{}", answer.text());
}

#[test]
fn a_grapple_and_a_shove_are_saves_of_the_targets_better_ability() {
    // DC 8 + 3 + 3, against the ogre's STR +4.
    for (action, condition) in [("Grapple", "grappled"), ("Shove", "prone")] {
        for (face, works) in [(10, false), (9, true)] {
            let call =
                json!({"who": "Brenna", "action": action, "targets": ["Ogre"], "rolls": rolls(&[("Ogre", face)])});
            let answer = opened_by("Brenna").says("take_action", call, &["DC 14 STR or DEX save"]);
            assert_eq!(
                answer.field("results")[0]["conditions"].to_string().contains(condition),
                works,
                "{}",
                answer.text()
            );
        }
    }
}

#[test]
fn hiding_takes_a_fifteen_whoever_watches() {
    for (face, mode) in [(10, "normal"), (11, "advantage")] {
        let mut table = opened_by("Pip");
        table.call("take_action", json!({"who": "Pip", "action": "Hide", "rolls": rolls(&[("Pip", face)])}));
        gives(&table.call("attack", json!({"attacker": "Pip", "target": "Ogre"})), json!({"mode": mode}));
    }
}

#[test]
fn only_a_halfling_hides_behind_a_larger_creature() {
    for (race, hides) in [("Halfling", true), ("Gnome", false)] {
        let mut table = Table::heroes_of(Edition::Revised);
        table.call("create_character", json!({"name": "Wick", "character_class": "Rogue", "race": race}));
        table.fight(&["Wick", "Brenna", "Wolf"]);
        table.call("set_battlefield", json!({"width": 8, "height": 3}));
        let tokens = [("Wick", "A2"), ("Brenna", "B2"), ("Wolf", "F2")].map(|(who, at)| json!({"who": who, "at": at}));
        table.call("place_tokens", json!({"tokens": tokens}));
        let hide = table.host.call("take_action", json!({"who": "Wick", "action": "Hide"}));
        assert_eq!(hide.is_ok(), hides, "{race}");
    }
}

#[test]
fn a_long_rest_returns_every_hit_die() {
    let mut table = Table::heroes_of(Edition::Revised);
    table.hit("Brenna", -39);
    table.host.next_faces([1; 5]);
    table.call("rest", json!({"kind": "short", "hit_dice": 5}));
    table.call("rest", json!({"kind": "long"}));
    gives(&table.call("get_character", json!({"name_or_id": "Brenna"})), json!({"hit_dice": "5d10"}));
}

#[test]
fn heroic_inspiration_rolls_a_failed_d20_again_once() {
    let mut table = opened_by("Issa");
    table.call("update_character", json!({"name_or_id": "Issa", "inspiration": true}));
    mentions(
        check(&mut table, "Issa", 2, json!({"check": "intelligence", "dc": 15})).text(),
        &["Heroic Inspiration for Issa"],
    );
    table.host.next_faces([18]);
    table.says("decide", json!({"take": "Heroic Inspiration"}), &["22", "a success"]);
    assert!(check(&mut table, "Issa", 2, json!({"check": "intelligence", "dc": 15})).field("offers").get(0).is_none());
}

#[test]
fn a_turn_has_one_slot_whatever_the_spells_take() {
    let cast = |table: &mut Table, spell: &str, target: &str| {
        let answer = table.call("cast_spell", json!({"caster": "Odo", "spell": spell, "targets": [target]}));
        answer.text().contains("may spend only one")
    };
    let mut table = opened_by("Odo");
    assert!(!cast(&mut table, "Healing Word", "Pip") && !cast(&mut table, "Sacred Flame", "Ogre"));
    table.call("undo", json!({}));
    assert!(cast(&mut table, "Guiding Bolt", "Ogre"));
}

#[test]
fn an_emanation_strikes_whom_its_source_walks_up_to_once_a_turn() {
    let mut table = opened_by("Odo");
    table.lay_out(&[], &[("Odo", "B2"), ("Ogre", "H2"), ("Brenna", "A9"), ("Issa", "B9"), ("Pip", "C9")]);
    table.call("cast_spell", json!({"caster": "Odo", "spell": "Spirit Guardians", "free": true}));
    for (square, strikes) in [("E2", true), ("D2", false), ("E2", false)] {
        let answer = table.call("move_token", json!({"who": "Odo", "to": square}));
        assert_eq!(answer.text().contains("radiant"), strikes, "{}", answer.text());
    }
}

#[test]
fn a_potion_takes_the_bonus_action() {
    let mut table = opened_by("Brenna");
    table.call("add_item_to_character", json!({"character_name_or_id": "Brenna", "item_name": "Potion of Healing"}));
    table.call("take_action", json!({"who": "Brenna", "action": "Potion of Healing"}));
    let answer = table.call("attack", json!({"attacker": "Brenna", "target": "Ogre", "routine": true}));
    assert!(!answer.text().contains("Warning"), "{}", answer.text());
    table.says("take_action", json!({"who": "Brenna", "action": "Second Wind"}), &["Warning"]);
}

#[test]
fn one_who_is_knocked_out_keeps_a_hit_point() {
    let blow = json!({"attacker": "Ogre", "target": "Pip", "roll": 19, "knock_out": true, "extra_damage": "50"});
    opened_by("Pip").says("attack", blow, &["Pip: 1/40 HP", "knocked out"]);
}

#[test]
fn an_encounter_is_rated_by_its_budget_with_no_multiplier() {
    let mut table = Table::heroes_of(Edition::Revised);
    let plan = json!({"name": "Den", "monsters": [{"monster": "Ogre", "count": 6}]});
    table.says("plan_encounter", plan, &["moderate for 4", "2700 XP", "low up to 2000, moderate 3000, high 4400"]);
}

#[test]
fn a_routine_takes_the_breath_that_is_named_in_place_of_an_attack() {
    let mut table = Table::heroes_of(Edition::Revised);
    table.fight(&["Adult Brass Dragon", "Brenna"]);
    table.host.next_faces([1; 20]);
    let call = json!({"attacker": "Dragon", "target": "Brenna", "routine": true, "weapon": "Sleep Breath"});
    assert_eq!(table.says("attack", call, &["uses Sleep Breath"]).text().matches("with Rend").count(), 2);
}

#[test]
fn a_turn_names_the_spells_of_features_which_only_cast_spell_uses() {
    let mut table = Table::heroes_of(Edition::Revised);
    mentions(table.fight(&["Priest", "Brenna"]).text(), &["Healing Word (Divine Aid)"]);
    table.refuses("take_action", json!({"who": "Priest", "action": "Divine Aid"}), &["cast_spell"]);
    table.says("cast_spell", json!({"caster": "Priest", "spell": "Bless", "targets": ["Priest"]}), &["2 of 3"]);
}

#[test]
fn only_a_spells_healing_closes_an_infernal_wound() {
    let mut table = Table::heroes_of(Edition::Revised);
    table.fight(&["Bearded Devil", "Brenna", "Odo"]);
    let cut = json!({"attacker": "Devil", "target": "Brenna", "weapon": "Glaive", "roll": 19, "rolls": rolls(&[("Brenna", 1)])});
    table.says("attack", cut, &["Infernal Wound"]);
    assert!(!table.hit("Brenna", 1).text().contains("Wound"));
    table.says(
        "cast_spell",
        json!({"caster": "Odo", "spell": "Healing Word", "targets": ["Brenna"]}),
        &["Wound Closed"],
    );
}

#[test]
fn an_offer_is_taken_with_real_dice() {
    let mut table = Table::heroes_of(Edition::Revised);
    table.call("update_character", json!({"name_or_id": "Brenna", "inspiration": true}));
    check(&mut table, "Brenna", 3, json!({"check": "Stealth", "dc": 15}));
    table.says("decide", json!({"take": "Heroic Inspiration", "roll": 18}), &["= 18", "a success"]);
    for dice in [json!({"take": "Tactical Mind", "roll": 9}), json!({"take": "Tactical Mind", "damage_rolls": [9]})] {
        check(&mut table, "Brenna", 7, json!({"check": "Stealth", "dc": 15}));
        table.refuses("decide", json!({"take": "Tactical Mind", "roll": 11}), &["1d10"]);
        table.says("decide", dice, &["= 16", "a success"]);
    }
}

#[test]
fn one_who_hides_before_a_fight_starts_it_hidden_until_a_search_meets_the_total() {
    let hide = json!({"who": "Pip", "action": "Hide", "rolls": rolls(&[("Pip", 12)])});
    let search = |face| json!({"who": "Ogre", "action": "Search", "rolls": rolls(&[("Ogre", face)])});
    let mut table = Table::heroes_of(Edition::Revised);
    table.says("take_action", hide.clone(), &["= 16"]);
    table.fight(&["Ogre", "Pip"]);
    assert!(!table.says("take_action", search(17), &["= 15"]).text().contains("in sight"));
    table.says("take_action", search(18), &["Pip is in sight"]);

    table.call("end_combat", json!({}));
    table.call("take_action", hide);
    table.call("rest", json!({"kind": "short"}));
    table.fight(&["Pip", "Ogre"]);
    gives(&table.call("attack", json!({"attacker": "Pip", "target": "Ogre"})), json!({"mode": "normal"}));
}

#[test]
fn a_spell_that_is_on_offer_is_cast_as_that_offer() {
    let mut table = opened_by("Pip");
    table.says("attack", json!({"attacker": "Ogre", "target": "Issa", "roll": 9}), &["a hit", "Shield"]);
    table.says("cast_spell", json!({"caster": "Issa", "spell": "Shield"}), &["a miss"]);
    holds(&table.sheet("Issa"), json!({"hit_points_current": 40, "spell_slots_used": {"1": 1}}));
}

#[test]
fn a_rule_is_found_by_the_words_that_a_table_uses() {
    let mut table = Table::heroes_of(Edition::Revised);
    for (words, fact) in [("grappling", "escape DC"), ("rests", "all Hit Dice"), ("hide", "DC 15"), ("topple", "prone")]
    {
        table.says("lookup_rule", json!({"topic": words}), &[fact]);
    }
    Table::heroes().says("lookup_rule", json!({"topic": "potions"}), &["takes an action"]);
}

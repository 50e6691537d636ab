//! The 2024 spells of levels 4 to 9.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, mentions, rolls};

/// A fight of Ada (a wizard of 100 HP, with INT +5, DC 19 and +11 to hit), Bo (60 HP) and a foe. Post has 500 HP and no bonuses.
fn against(foe: &str) -> Table {
    let mut table = Table::revised();
    for (name, class, level, hit_points) in [("Ada", "Wizard", 17, 100), ("Bo", "Fighter", 8, 60)] {
        table.call(
            "create_character",
            json!({"name": name, "character_class": class, "race": "Human", "class_level": level,
                   "intelligence": 20, "hit_points_max": hit_points}),
        );
    }
    table.call("save_monster", json!({"name": "Post", "armor_class": 10, "hit_points": 500}));
    table.fight(&["Ada", "Bo", foe]);
    table
}

fn on_map() -> Table {
    let mut table = against("Post");
    table.lay_out(&[], &[("Ada", "B2"), ("Bo", "B3"), ("Post", "H2")]);
    table
}

#[track_caller]
fn cast(table: &mut Table, spell: &str, mut rest: Value, facts: &[&str]) -> Answer {
    (rest["caster"], rest["spell"]) = ("Ada".into(), spell.into());
    rest["free"] = rest["again"].is_null().into();
    table.says("cast_spell", rest, facts)
}

/// On one target, whose d20 shows this.
fn on(target: &str, face: i64, damage: &[i64]) -> Value {
    json!({"targets": [target], "rolls": rolls(&[(target, face)]), "damage_rolls": damage})
}

fn pass_turns(table: &mut Table, count: usize) -> String {
    (0..count).map(|_| table.next_turn().text().to_owned()).collect()
}

#[test]
fn damage_has_its_2024_dice() {
    for (spell, level, dice) in [
        ("Ice Storm", 5, "3d10"),
        ("Flame Strike", 6, "6d6"),
        ("Circle of Death", 7, "10d8"),
        ("Blade Barrier", 6, "6d10"),
        ("Conjure Celestial", 8, "7d12"),
        ("Befuddlement", 8, "10d12"),
        ("Weird", 9, "10d10"),
        ("Power Word Kill", 9, "12d12"),
    ] {
        cast(&mut against("Post"), spell, json!({"level": level, "targets": ["Post"]}), &[dice]);
    }
}

#[test]
fn a_draconic_spirit_grows_with_the_slot_and_follows_its_summoner() {
    let mut table = against("Post");
    cast(&mut table, "Summon Dragon", json!({"level": 6, "choice": "cold"}), &["60/60 HP, AC 20", "resists cold"]);
    mentions(&pass_turns(&mut table, 1), &["Draconic Spirit's turn"]);
    let rends = table.call("attack", json!({"attacker": "Draconic Spirit", "target": "Post", "routine": true}));
    assert_eq!(rends.text().matches("]+11 = ").count(), 3, "{}", rends.text());
    let breath = json!({"source": "Draconic Spirit", "action": "Breath Weapon", "targets": ["Post"]});
    table.says("force_save", breath.clone(), &["DC 19", "2d6", "cold"]);
    table.refuses("force_save", breath, &["until its next turn"]);
}

#[test]
fn a_giant_spider_webs_until_its_own_next_turn() {
    let mut table = against("Post");
    cast(&mut table, "Giant Insect", json!({"level": 5}), &["40/40 HP, AC 16"]);
    table.next_turn();
    let bolt =
        json!({"attacker": "Giant Insect", "target": "Post", "weapon": "Web Bolt", "roll": 10, "damage_rolls": [4]});
    table.says("attack", bolt, &["488/500", "speed 0"]);
    assert!(!pass_turns(&mut table, 3).contains("Web Bolt ends"));
    mentions(&pass_turns(&mut table, 1), &["Web Bolt ends"]);
}

#[test]
fn animated_objects_are_counted_and_armed_by_the_casters_modifier() {
    let mut table = against("Post");
    cast(&mut table, "Animate Objects", json!({}), &["Animated Object 5 appears: 10/10 HP"]);
    cast(
        &mut table,
        "Animate Objects",
        json!({"level": 6, "choice": "huge"}),
        &["Huge Animated Object appears: 40/40"],
    );
    let slam = json!({"attacker": "Huge Animated Object", "target": "Post", "roll": 10, "damage_rolls": [20]});
    table.says("attack", slam, &["3d12", "472/500"]);
}

#[test]
fn polymorph_ends_with_its_temporary_hit_points() {
    let mut table = against("Post");
    cast(&mut table, "Polymorph", json!({"targets": ["Bo"], "form": "Wolf"}), &["60/60 HP (+11 temporary)"]);
    mentions(table.hit("Bo", -15).text(), &["56/60", "own form again", "Polymorph ends"]);
}

#[test]
fn only_the_first_of_the_animal_shapes_gives_temporary_hit_points() {
    let mut table = against("Post");
    cast(&mut table, "Animal Shapes", json!({"targets": ["Bo"], "form": "Brown Bear"}), &["+22 temporary"]);
    table.hit("Bo", -5);
    cast(&mut table, "Animal Shapes", json!({"again": true, "targets": ["Bo"], "form": "Wolf"}), &["+17 temporary"]);
    table.says("take_action", json!({"who": "Bo", "action": "Leave the Shape"}), &["own form again"]);
}

#[test]
fn minor_elementals_add_the_type_that_each_attack_chooses() {
    let mut table = against("Post");
    cast(&mut table, "Conjure Minor Elementals", json!({"level": 5}), &[]);
    for kind in ["cold", "acid"] {
        let blow = json!({"attacker": "Ada", "target": "Post", "weapon": "unarmed", "roll": 15, "choice": kind});
        table.says("attack", blow, &["3d8", kind]);
    }
}

#[test]
fn woodland_beings_strike_once_a_turn_as_the_caster_walks_up() {
    let mut table = on_map();
    cast(&mut table, "Conjure Woodland Beings", json!({}), &[]);
    let mut walk = |to: &str| table.call("move_token", json!({"who": "Ada", "to": to})).text().contains("5d8");
    assert_eq!([walk("F2"), walk("E2"), walk("F2")], [true, false, false]);
    mentions(&pass_turns(&mut table, 3), &["WIS save", "5d8"]);
}

#[test]
fn an_elemental_spirit_holds_one_foe_at_a_time() {
    let mut table = against("Post");
    table.call("add_combatant", json!({"participant": {"name": "Ogre", "initiative": 1}}));
    let both = json!({"targets": ["Post", "Ogre"], "choice": "air", "rolls": rolls(&[("Post", 1)]), "level": 6});
    let answer = cast(&mut table, "Conjure Elemental", both, &["9d8", "lightning", "restrained", "5d8"]);
    assert!(!answer.text().contains("Ogre, DEX save"), "{}", answer.text());
}

#[test]
fn a_celestial_heals_a_friend_once_a_turn_and_sears_a_foe_that_it_reaches() {
    let mut table = on_map();
    table.hit("Ada", -50);
    cast(&mut table, "Conjure Celestial", json!({"at": "B2", "damage_rolls": [20]}), &["Ada: 75/100"]);
    assert!(!pass_turns(&mut table, 1).contains("healing"));
    cast(&mut table, "Conjure Celestial", json!({"again": true, "at": "G2"}), &["Post, DEX save", "6d12"]);
}

#[test]
fn vitriol_burns_again_only_after_a_failed_save() {
    for (face, hit_points, burns) in [(1, "480/500", true), (20, "490/500", false)] {
        let mut table = against("Post");
        cast(&mut table, "Vitriolic Sphere", on("Post", face, &[20]), &[hit_points]);
        assert_eq!(pass_turns(&mut table, 3).contains("5d4"), burns);
    }
}

#[test]
fn harm_lowers_the_maximum_except_in_an_aura_of_life() {
    let mut table = on_map();
    cast(&mut table, "Harm", on("Post", 1, &[40]), &["max HP -40"]);
    cast(&mut table, "Aura of Life", json!({}), &[]);
    cast(&mut table, "Harm", on("Bo", 1, &[40]), &["40/60"]);
    mentions(table.hit("Bo", -40).text(), &["0/60"]);
    mentions(&pass_turns(&mut table, 1), &["1/60"]);
}

#[test]
fn contagion_wounds_poisons_and_weakens_the_chosen_save() {
    let mut touch = on("Post", 1, &[50]);
    touch["choice"] = "wisdom".into();
    cast(&mut against("Post"), "Contagion", touch, &["11d8", "450/500", "poisoned", "disadvantage on WIS saves"]);
}

#[test]
fn a_successful_save_still_costs_something() {
    cast(&mut against("Post"), "Phantasmal Killer", on("Post", 20, &[20]), &["490/500", "Phantasmal Killer ends"]);
    for spell in ["Flesh to Stone", "Irresistible Dance"] {
        cast(&mut against("Post"), spell, on("Post", 20, &[]), &["speed 0"]);
    }
}

#[test]
fn the_hand_crushes_only_whom_it_holds() {
    let mut table = against("Post");
    let crush = json!({"again": true, "targets": ["Post"], "choice": "crush", "damage_rolls": [10]});
    let mut grasp = on("Post", 1, &[]);
    grasp["choice"] = "grasp".into();
    cast(&mut table, "Arcane Hand", grasp, &["grappled, escape DC 19"]);
    cast(&mut table, "Arcane Hand", crush, &["4d6", "485/500"]);
    cast(&mut table, "Arcane Hand", json!({"again": true, "targets": ["Bo"], "choice": "crush"}), &["does not hold"]);
}

#[test]
fn a_dismissal_takes_no_attack_and_spends_the_spell() {
    let mut table = against("Zombie");
    cast(&mut table, "Dispel Evil and Good", json!({}), &[]);
    let mut dismissal = on("Zombie", 1, &[]);
    dismissal["again"] = true.into();
    cast(&mut table, "Dispel Evil and Good", dismissal, &["Zombie leaves", "Dispel Evil and Good ends"]);
}

#[test]
fn a_holy_aura_blinds_the_undead_that_strike_inside_it() {
    let mut table = against("Zombie");
    table.lay_out(&[], &[("Ada", "B2"), ("Bo", "D2"), ("Zombie", "E2")]);
    cast(&mut table, "Holy Aura", json!({}), &[]);
    let slam = json!({"attacker": "Zombie", "target": "Bo", "roll": 19, "rolls": rolls(&[("Zombie", 1)])});
    table.says("attack", slam, &["Holy Aura", "CON save", "blinded"]);
}

#[test]
fn a_tsunami_loses_a_die_each_round() {
    let mut table = against("Post");
    cast(&mut table, "Tsunami", on("Post", 1, &[30]), &["6d10", "470/500"]);
    table.afflict("Post", "paralyzed");
    for dice in ["5d10 [", "4d10 [", "3d10 [", "2d10 [", "1d10 ["] {
        mentions(&pass_turns(&mut table, 3), &["pushed 50 ft", dice]);
    }
    mentions(&pass_turns(&mut table, 3), &["Tsunami ends"]);
}

#[test]
fn power_word_heal_restores_all_and_offers_to_stand() {
    let mut table = against("Post");
    table.hit("Bo", -60);
    cast(&mut table, "Power Word Heal", json!({"targets": ["Bo"]}), &["60/60"]);
    table.says("decide", json!({"take": "Power Word Heal"}), &["no longer prone", "Bo spends its reaction"]);
}

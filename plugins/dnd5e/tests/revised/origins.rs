//! The 2024 species, backgrounds, feats and gear, through the tools.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, holds, mentions, rolls};

const POST_HP: i64 = 500;

/// Ada is a fighter of 100 HP, with STR 16, DEX 14 and CON 14. Post has AC 10 and no bonuses. It is Ada's turn.
fn fighting(race: &str, level: i64, more: Value) -> Table {
    let mut table = Table::revised();
    let sheet = json!({"name": "Ada", "character_class": "Fighter", "class_level": level, "race": race,
                       "hit_points_max": 100, "strength": 16, "dexterity": 14, "constitution": 14});
    table.call("create_character", joined(sheet, more));
    table.call("save_monster", json!({"name": "Post", "armor_class": 10, "hit_points": POST_HP}));
    table.fight(&["Ada", "Post"]);
    table
}

fn joined(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

fn ada(table: &mut Table, key: &str) -> Value {
    table.call("get_screen_data", json!({"view": "character", "name": "Ada"})).field(key).clone()
}

#[track_caller]
fn uses(table: &mut Table, action: &str, more: Value) -> Answer {
    table.call("take_action", joined(json!({"who": "Ada", "action": action}), more))
}

#[track_caller]
fn attacks(table: &mut Table, more: Value) -> Answer {
    table.call("attack", joined(json!({"attacker": "Ada", "target": "Post", "roll": 15}), more))
}

fn at_post(save: i64, damage: &[i64]) -> Value {
    json!({"targets": ["Post"], "rolls": rolls(&[("Post", save)]), "damage_rolls": damage})
}

#[track_caller]
fn post_has_lost(answer: &Answer, lost: i64) {
    mentions(answer.text(), &[&format!("Post: {}/{POST_HP} HP", POST_HP - lost)]);
}

#[test]
fn a_species_is_known_by_its_lineage_and_by_its_2014_names() {
    for (race, speed, hit_points) in
        [("Hill Dwarf", 30, 13), ("Wood Elf", 35, 12), ("Lightfoot Halfling", 30, 12), ("Stone Goliath", 35, 12)]
    {
        let mut table = fighting(race, 1, json!({"hit_points_max": null}));
        assert_eq!([ada(&mut table, "speed"), ada(&mut table, "hp_max")], [speed, hit_points], "{race}");
    }
}

#[test]
fn every_species_and_background_is_filled_in_whole() {
    let species = ["Dragonborn", "Dwarf", "Elf", "Gnome", "Goliath", "Halfling", "Human", "Orc", "Tiefling"];
    let mut table = Table::revised();
    for (race, background) in species.into_iter().zip(["Acolyte", "Criminal", "Sage", "Soldier"].into_iter().cycle()) {
        let sheet = json!({"name": race, "character_class": "Fighter", "race": race, "background": background, "complete": true});
        let answer = table.call("create_character", sheet);
        assert!(!answer.text().contains("Open:") && !answer.text().contains("not applied"), "{}", answer.text());
    }
}

#[test]
fn a_background_raises_the_scores_and_a_species_does_not() {
    let mut table = Table::revised();
    let sheet =
        json!({"name": "Ada", "character_class": "Fighter", "race": "Orc", "background": "Soldier", "complete": true});
    table.says("create_character", sheet, &["strength 17, dexterity 13, constitution 15", "Savage Attacker", "18 gp"]);
}

#[test]
fn a_breath_takes_the_place_of_one_attack_in_either_shape() {
    let mut table = fighting("Green Dragonborn", 5, json!({}));
    let cone = uses(&mut table, "Breath Weapon (Poison Cone)", at_post(12, &[11]));
    mentions(cone.text(), &["DC 13 DEX", "2d10", "2 of 3"]);
    let line = uses(&mut table, "Breath Weapon (Poison Line)", at_post(13, &[11]));
    post_has_lost(&line, 11 + 5);
    assert!(line.text().contains("1 of 3") && !line.text().contains("Warning"), "{}", line.text());
}

#[test]
fn a_lineage_casts_once_for_free_with_the_best_of_the_mind() {
    let mut table = fighting("Drow", 3, json!({"wisdom": 16}));
    let cast = json!({"caster": "Ada", "spell": "Faerie Fire", "targets": ["Post"]});
    table.says("cast_spell", cast.clone(), &["DC 13"]);
    table.refuses("cast_spell", cast, &["Faerie Fire"]);
}

#[test]
fn a_gnome_is_wary_of_more_than_magic() {
    let save = json!({"targets": ["Ada"], "ability": "wisdom", "dc": 12, "condition": "frightened"});
    let answer = fighting("Rock Gnome", 1, json!({})).call("force_save", save);
    holds(&answer.field("results")[0], json!({"mode": "advantage"}));
}

#[test]
fn a_stone_goliath_shrugs_off_part_of_a_blow() {
    let mut table = fighting("Stone Goliath", 1, json!({}));
    table.call("change_hit_points", json!({"names": ["Ada"], "amount": -3, "damage_type": "fire"}));
    table.says("decide", json!({"take": "Stone's Endurance"}), &["1 of 2"]);
    assert_eq!(ada(&mut table, "hp"), 100);
}

#[test]
fn a_goliath_is_hard_to_hold() {
    let mut table = fighting("Hill Goliath", 1, json!({}));
    let grapple = json!({"who": "Post", "action": "Grapple", "targets": ["Ada"], "rolls": rolls(&[("Ada", 1)])});
    table.call("take_action", grapple);
    mentions(uses(&mut table, "Escape", json!({})).text(), &["advantage (Powerful Build)"]);
}

#[test]
fn an_orc_dashes_into_temporary_hit_points() {
    let answer = uses(&mut fighting("Orc", 5, json!({})), "Adrenaline Rush", json!({}));
    mentions(answer.text(), &["+3 temporary", "60 ft", "2 of 3"]);
}

#[test]
fn a_human_wakes_inspired() {
    let mut table = fighting("Human", 1, json!({}));
    table.call("end_combat", json!({}));
    table.says("rest", json!({"kind": "long"}), &["Resourceful", "nspiration"]);
}

#[test]
fn alert_adds_proficiency_to_initiative() {
    let roll = json!({"who": ["Ada"], "check": "initiative", "rolls": rolls(&[("Ada", 10)])});
    let answer = fighting("Orc", 5, json!({"background": "Criminal"})).call("roll_check", roll);
    holds(&answer.field("results")[0], json!({"total": 10 + 2 + 3}));
}

#[test]
fn savage_attacker_works_once_a_turn() {
    let mut table = fighting("Orc", 5, json!({"background": "Soldier", "items": ["Greatsword"]}));
    mentions(attacks(&mut table, json!({})).text(), &["Savage Attacker"]);
    assert!(!attacks(&mut table, json!({})).text().contains("Savage Attacker"));
}

#[test]
fn magic_initiate_casts_its_own_spell_for_free_and_then_with_slots() {
    let wizard = json!({"character_class": "Wizard", "background": "Acolyte", "spells": ["Magic Missile"],
                        "features": ["Magic Initiate Spell (Guiding Bolt)"]});
    let mut table = fighting("Orc", 1, wizard);
    let cast = |spell| json!({"caster": "Ada", "spell": spell, "targets": ["Post"]});
    table.says("cast_spell", cast("Magic Missile"), &["slots: 1 of 2"]);
    table.says("cast_spell", cast("Guiding Bolt"), &["0 of 1 Guiding Bolt"]);
    table.says("cast_spell", cast("Guiding Bolt"), &["slots: 0 of 2"]);
}

#[test]
fn a_grappler_punches_and_grabs() {
    let mut table = fighting("Orc", 5, json!({"features": ["Grappler"]}));
    post_has_lost(&attacks(&mut table, json!({"weapon": "unarmed"})), 4);
    table.says("decide", json!({"take": "Punch and Grab", "roll": 13}), &["DC 14", "grappled"]);
    mentions(attacks(&mut table, json!({"weapon": "unarmed"})).text(), &["advantage (Grappler)"]);
}

#[test]
fn boons_turn_one_miss_a_round_and_add_a_score_to_a_twenty() {
    let boons = ["Boon of Combat Prowess", "Boon of Irresistible Offense"];
    let mut table = fighting("Orc", 19, json!({"strength": 21, "features": boons, "items": ["Mace"]}));
    let crushing = attacks(&mut table, json!({"roll": 20, "damage_rolls": [7]}));
    post_has_lost(&crushing, 7 + 5 + 21);
    attacks(&mut table, json!({"roll": 1}));
    table.says("decide", json!({"take": "Peerless Aim"}), &["a hit"]);
    assert!(!attacks(&mut table, json!({"roll": 1})).text().contains("Peerless Aim"));
}

#[test]
fn thrown_gear_forces_a_save_and_takes_one_attack() {
    let mut table = fighting("Orc", 5, json!({"items": ["Acid (vial)", "Net"]}));
    post_has_lost(&uses(&mut table, "Acid", at_post(12, &[7])), 7);
    let net = uses(&mut table, "Net", at_post(12, &[]));
    mentions(net.text(), &["DC 13 DEX", "restrained", "escape DC 10"]);
    assert!(!net.text().contains("Warning"), "{}", net.text());
}

#[test]
fn alchemists_fire_burns_until_its_victim_rolls() {
    let mut table = fighting("Orc", 1, json!({"items": ["Alchemist's Fire"]}));
    post_has_lost(&uses(&mut table, "Alchemist's Fire", at_post(11, &[3])), 3);
    mentions(table.next_turn().text(), &["Burning", "1d4"]);
    table.says("take_action", json!({"who": "Post", "action": "Roll on the Ground"}), &["prone", "Burning ends"]);
}

#[test]
fn a_poison_on_a_blade_is_good_for_one_wound() {
    let mut table = fighting("Orc", 5, json!({"items": ["Dagger", "Spider's Sting"]}));
    uses(&mut table, "Spider's Sting", json!({}));
    let stung = attacks(&mut table, json!({"rolls": rolls(&[("Post", 8)])}));
    mentions(stung.text(), &["DC 13", "poisoned", "unconscious", "Spider's Sting ends"]);
    assert!(!stung.text().contains("Warning"), "{}", stung.text());
}

#[test]
fn a_musket_uses_up_bullets_and_a_trident_deals_a_d8() {
    let mut table = fighting("Orc", 5, json!({"items": ["Musket", "Firearm Bullets x3", "Trident"]}));
    mentions(attacks(&mut table, json!({"weapon": "Musket"})).text(), &["1d12", "2 Firearm Bullet left"]);
    mentions(attacks(&mut table, json!({"weapon": "Trident"})).text(), &["1d8"]);
}

#[test]
fn a_breath_is_a_cone_unless_the_line_is_chosen() {
    for (choice, shape) in [(json!(null), "Fire Cone"), (json!("line"), "Fire Line")] {
        let mut table = fighting("Red Dragonborn", 1, json!({}));
        let breath = json!({"who": "Ada", "action": "Breath Weapon", "targets": ["Post"], "choice": choice});
        table.says("take_action", breath, &[shape]);
    }
}

//! The aberrations, celestials, constructs, elementals, fey, fiends, monstrosities and undead of 2024.

use serde_json::{Value, json};

use crate::table::{Table, gives, mentions, rolls};

/// A fight in this order. Ada, a fighter of 200 HP and AC 10, has no modifiers.
fn fighting(names: &[&str]) -> Table {
    let mut table = Table::revised();
    let mut ada = json!({"name": "Ada", "character_class": "Fighter", "race": "Human", "class_level": 1,
        "hit_points_max": 200, "armor_class": 10, "items": ["Longsword"]});
    for ability in ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] {
        ada[ability] = 10.into();
    }
    table.call("create_character", ada);
    table.fight(names);
    table
}

/// A hit on Ada, with the sum of each part's dice.
fn hit(attacker: &str, weapon: &str, damage: &[i64]) -> Value {
    json!({"attacker": attacker, "target": "Ada", "weapon": weapon, "roll": 18, "damage_rolls": damage})
}

/// An action whose save Ada fails.
fn on_ada(who: &str, action: &str) -> Value {
    json!({"who": who, "action": action, "targets": ["Ada"], "rolls": rolls(&[("Ada", 1)])})
}

fn with(mut call: Value, key: &str, value: Value) -> Value {
    call[key] = value;
    call
}

#[test]
fn a_goblin_hits_harder_with_advantage() {
    let mut table = fighting(&["Goblin Warrior", "Ada"]);
    gives(&table.call("attack", hit("Goblin Warrior", "Scimitar", &[3])), json!({"damage": 5}));
    table.afflict("Ada", "prone");
    gives(&table.call("attack", hit("Goblin Warrior", "Scimitar", &[3, 4])), json!({"damage": 9}));
}

#[test]
fn the_names_of_2014_find_their_successors() {
    let mut table = Table::revised();
    for (old, new) in [
        ("Goblin", "Goblin Warrior"),
        ("Gynosphinx", "Sphinx of Lore"),
        ("Werewolf, Hybrid Form", "Werewolf"),
        ("Vampire", "Vampire"),
        ("Incubus", "Incubus"),
    ] {
        gives(&table.call("lookup", json!({"name": old, "kind": "monster"})), json!({"name": new}));
    }
}

#[test]
fn a_wraith_drains_with_no_save() {
    let mut table = fighting(&["Wraith", "Ada"]);
    table.says("attack", hit("Wraith", "Life Drain", &[17]), &["max HP -20"]);
    mentions(table.next_turn().text(), &["180/180"]);
}

#[test]
fn a_vampire_bites_only_the_helpless_and_drains_only_the_necrotic_part() {
    let mut table = fighting(&["Vampire", "Ada"]);
    table.refuses("take_action", on_ada("Vampire", "Bite"), &["grappled"]);
    table.says("attack", hit("Vampire", "Grave Strike", &[1, 2]), &["grappled", "DC 14"]);
    table.hit("Vampire", -50);
    let bite = with(on_ada("Vampire", "Bite"), "damage_rolls", json!([2, 12]));
    table.says("take_action", bite, &["18 damage", "max HP -12", "157/195"]);
}

#[test]
fn a_vampires_mist_resists_all_but_the_sun() {
    let mut table = fighting(&["Ada", "Vampire"]);
    table.call("take_action", json!({"who": "Vampire", "action": "Shape-Shift", "choice": "mist"}));
    table.says("change_hit_points", json!({"names": ["Vampire"], "amount": -10, "damage_type": "fire"}), &["190/195"]);
    table.call("take_action", json!({"who": "Vampire", "action": "Vampire Weakness", "choice": "sunlight"}));
    mentions(table.next_turn().text(), &["170/195"]);
}

#[test]
fn a_werewolfs_form_decides_its_attacks() {
    let mut table = fighting(&["Werewolf", "Ada"]);
    let shift = |form: &str| json!({"who": "Werewolf", "action": "Shape-Shift", "choice": form});
    table.call("take_action", shift("wolf"));
    table.refuses("attack", hit("Werewolf", "Longbow", &[9]), &["Wolf Form"]);
    table.call("take_action", shift("humanoid"));
    table.refuses("attack", hit("Werewolf", "Bite", &[9]), &["Humanoid Form"]);
    gives(&table.call("attack", hit("Werewolf", "Longbow", &[9])), json!({"damage": 11}));
}

#[test]
fn the_bitten_rise_as_werewolves_in_place_of_falling() {
    let mut table = fighting(&["Werewolf", "Ada"]);
    table.says("attack", with(hit("Werewolf", "Bite", &[7]), "rolls", rolls(&[("Ada", 1)])), &["Lycanthropy"]);
    mentions(table.hit("Ada", -190).text(), &["form of Werewolf", "10/200"]);
}

#[test]
fn a_cloaker_shares_its_wounds_with_its_prey() {
    let mut table = fighting(&["Cloaker", "Ada"]);
    table.lay_out(&[], &[("Cloaker", "B2"), ("Ada", "D2")]);
    table.says("attack", hit("Cloaker", "Attach", &[7]), &["blinded", "190/200"]);
    mentions(table.hit("Cloaker", -11).text(), &["86/91", "185/200"]);
}

#[test]
fn the_smothered_tire_until_they_breathe_again() {
    let rug = "Animated Rug of Smothering";
    let mut table = fighting(&[rug, "Ada"]);
    table.says("attack", json!({"attacker": rug, "target": "Ada", "roll": 18}), &["restrained"]);
    table.next_turn();
    mentions(table.next_turn().text(), &["exhaustion 1"]);
    table.next_turn();
    let escape = json!({"who": "Ada", "action": "Escape", "rolls": rolls(&[("Ada", 20)])});
    table.says("take_action", escape, &["exhaustion 0"]);
}

#[test]
fn a_sphinx_roars_in_order() {
    let mut table = fighting(&["Sphinx of Valor", "Ada"]);
    table.refuses("take_action", on_ada("Sphinx of Valor", "Second Roar"), &["Second Roar"]);
    for (roar, outcome) in [("First Roar", "frightened"), ("Second Roar", "paralyzed"), ("Third Roar", "thunder")] {
        table.says("take_action", on_ada("Sphinx of Valor", roar), &[outcome]);
    }
    table.refuses("take_action", on_ada("Sphinx of Valor", "First Roar"), &["Roar"]);
}

#[test]
fn a_lich_casts_fireball_at_level_5_and_disrupts_life_once_a_round() {
    let mut table = fighting(&["Lich", "Ada"]);
    table.says("cast_spell", json!({"caster": "Lich", "spell": "Fireball", "targets": ["Ada"]}), &["10d6", "DC 20"]);
    table.next_turn();
    table.says("take_action", on_ada("Lich", "Disrupt Life"), &["9d6"]);
    table.refuses("take_action", on_ada("Lich", "Disrupt Life"), &["next turn"]);
}

#[test]
fn a_solars_bow_slays_at_100_hit_points() {
    let mut table = fighting(&["Solar", "Ada"]);
    let shot = with(on_ada("Solar", "Slaying Bow"), "damage_rolls", json!([30, 64]));
    table.says("take_action", shot, &["100/200"]);
    table.says("take_action", on_ada("Solar", "Slaying Bow"), &["Ada is dead"]);
}

#[test]
fn a_mummys_fist_kills_whom_it_fells() {
    let mut table = fighting(&["Mummy", "Ada"]);
    table.hit("Ada", -195);
    table.says("attack", hit("Mummy", "Rotting Fist", &[1, 3]), &["Ada is dead"]);
}

#[test]
fn a_rakshasa_never_fails_against_magic_and_its_curse_spoils_rest() {
    let mut table = fighting(&["Ada", "Rakshasa"]);
    let fireball = json!({"caster": "Ada", "spell": "Fireball", "targets": ["Rakshasa"], "free": true,
        "rolls": rolls(&[("Rakshasa", 1)]), "damage_rolls": [20]});
    table.says("cast_spell", fireball, &["a success", "211/221"]);
    table.call("attack", hit("Rakshasa", "Cursed Touch", &[2, 3]));
    table.call("end_combat", json!({}));
    table.says("rest", json!({}), &["gains nothing", "Rakshasa Curse"]);
}

#[test]
fn only_a_spell_heals_an_infernal_wound_shut() {
    let mut table = fighting(&["Horned Devil", "Ada"]);
    table.says("take_action", on_ada("Horned Devil", "Infernal Tail"), &["Infernal Wound"]);
    table.hit("Ada", 5);
    mentions(table.next_turn().text(), &["Infernal Wound", "3d6"]);
    let cure = json!({"caster": "Horned Devil", "spell": "Cure Wounds", "targets": ["Ada"], "free": true});
    table.says("cast_spell", cure, &["Infernal Wound ends"]);
}

#[test]
fn a_devas_aid_is_two_bonus_actions_a_day() {
    let mut table = fighting(&["Deva", "Ada"]);
    let cure = json!({"caster": "Deva", "spell": "Cure Wounds", "targets": ["Ada"], "damage_rolls": [9]});
    table.call("attack", hit("Deva", "Holy Mace", &[6, 20]));
    let answer = table.says("cast_spell", cure.clone(), &["184/200"]);
    assert!(!answer.text().contains("Warning"), "{}", answer.text());
    table.call("cast_spell", cure.clone());
    table.refuses("cast_spell", cure, &["Divine Aid"]);
}

#[test]
fn a_harpys_song_ends_with_its_concentration() {
    let mut table = fighting(&["Harpy", "Ada"]);
    table.says("take_action", on_ada("Harpy", "Luring Song"), &["charmed and incapacitated"]);
    table.says("set_concentration", json!({"name": "Harpy"}), &["Lured ends"]);
}

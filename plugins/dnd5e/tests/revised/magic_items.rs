//! The magic items whose rules differ most from those of 2014.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, column, mentions, rolls};

/// Ada, a human fighter of level 5 with 100 HP and every score 10, fights Post: a humanoid with AC 10, 500 HP and no bonuses.
fn with(items: &[&str], others: &[&str]) -> Table {
    let mut table = Table::revised();
    let sheet = json!({"name": "Ada", "character_class": "Fighter", "race": "Human", "class_level": 5,
                       "hit_points_max": 100, "items": items});
    table.call("create_character", sheet);
    let post = json!({"name": "Post", "armor_class": 10, "hit_points": 500, "creature_type": "humanoid"});
    table.call("save_monster", post);
    table.fight(&[&["Ada", "Post"], others].concat());
    table
}

fn order(table: &mut Table) -> Value {
    table.call("get_screen_data", json!({"view": "combat"})).field("order").clone()
}

#[track_caller]
fn hit_points(table: &mut Table, name: &str) -> i64 {
    order(table).as_array().unwrap().iter().find(|row| row["name"] == name).unwrap()["hp"].as_i64().unwrap()
}

/// The hit points that a call takes from someone.
#[track_caller]
fn loss(table: &mut Table, victim: &str, tool: &str, arguments: Value) -> i64 {
    let before = hit_points(table, victim);
    table.call(tool, arguments);
    before - hit_points(table, victim)
}

fn swing(weapon: &str, roll: i64, dice: &[i64]) -> Value {
    json!({"attacker": "Ada", "target": "Post", "weapon": weapon, "roll": roll, "damage_rolls": dice})
}

#[track_caller]
fn harm(table: &mut Table, amount: i64, kind: &str) -> i64 {
    loss(table, "Ada", "change_hit_points", json!({"names": ["Ada"], "amount": -amount, "damage_type": kind}))
}

#[track_caller]
fn act(table: &mut Table, action: &str) -> Answer {
    table.call("take_action", json!({"who": "Ada", "action": action}))
}

#[test]
fn a_potion_takes_the_bonus_action_and_leaves_the_action() {
    let mut table = with(&["Potion of Healing x2", "Longsword"], &[]);
    table.hit("Ada", -20);
    table.host.next_faces([3, 4]);
    act(&mut table, "Potion of Healing");
    assert_eq!(hit_points(&mut table, "Ada"), 89);
    assert!(!table.call("attack", swing("Longsword", 15, &[4])).text().contains("Warning"));
    mentions(act(&mut table, "Potion of Healing").text(), &["used its bonus action already"]);
}

#[test]
fn a_potion_of_speed_leaves_no_lethargy() {
    let mut table = with(&["Potion of Speed"], &[]);
    act(&mut table, "Potion of Speed");
    let ending = table.call("set_condition", json!({"names": ["Ada"], "condition": "Haste", "active": false}));
    assert!(!ending.text().contains("Lethargy"), "{}", ending.text());
}

#[test]
fn a_vicious_weapon_adds_its_dice_to_every_hit() {
    let mut table = with(&["Vicious Longsword"], &[]);
    table.host.next_faces([5, 6]);
    assert_eq!(loss(&mut table, "Post", "attack", swing("Vicious Longsword", 15, &[4])), 15);
}

#[test]
fn swords_add_fixed_damage_on_a_twenty() {
    for (weapon, extra, fact) in
        [("Sword of Sharpness", 14, "exhaustion 1"), ("Sword of Life Stealing", 15, "+15 temporary")]
    {
        let mut table = with(&[weapon], &[]);
        table.says("attack", swing(weapon, 20, &[5]), &[fact]);
        assert_eq!(hit_points(&mut table, "Post"), 500 - 5 - extra, "{weapon}");
    }
}

#[test]
fn a_sword_of_wounding_stops_healing() {
    let mut table = with(&["Sword of Wounding"], &[]);
    table.host.next_faces([1, 1, 1]);
    assert_eq!(loss(&mut table, "Post", "attack", swing("Sword of Wounding", 15, &[4])), 6);
    table.hit("Post", 5);
    assert_eq!(hit_points(&mut table, "Post"), 494);
}

#[test]
fn a_nine_lives_stealer_counts_hit_points_from_before_the_blow() {
    let mut table = with(&["Nine Lives Stealer"], &[]);
    table.hit("Post", -400);
    assert!(!table.call("attack", swing("Nine Lives Stealer", 20, &[2])).text().contains("DC 15"));
    table.says("attack", swing("Nine Lives Stealer", 20, &[2]), &["DC 15"]);
}

#[test]
fn a_hammer_of_thunderbolts_raises_the_strength_that_a_belt_or_gauntlets_give() {
    for (other, bonus) in [
        ("Dagger", 0),
        ("Gauntlets of Ogre Power", 6),
        ("Belt of Hill Giant Strength", 7),
        ("Belt of Storm Giant Strength", 10),
    ] {
        let check = json!({"who": ["Ada"], "check": "strength", "rolls": rolls(&[("Ada", 10)])});
        let answer = with(&["Hammer of Thunderbolts", other], &[]).call("roll_check", check);
        assert_eq!(answer.field("results")[0]["total"], 10 + bonus, "{other}");
    }
}

#[test]
fn armor_of_invulnerability_turns_weapon_damage_and_no_other() {
    let mut table = with(&["Armor of Invulnerability"], &[]);
    assert_eq!(["slashing", "fire"].map(|kind| harm(&mut table, 10, kind)), [5, 10]);
    act(&mut table, "Armor of Invulnerability: Metal Shell");
    assert_eq!(["slashing", "fire"].map(|kind| harm(&mut table, 10, kind)), [0, 10]);
}

#[test]
fn a_ring_of_warmth_takes_two_dice_off_cold_damage() {
    let mut table = with(&["Ring of Warmth"], &[]);
    table.host.next_faces([3, 4]);
    assert_eq!(["cold", "fire"].map(|kind| harm(&mut table, 20, kind)), [13, 20]);
}

#[test]
fn a_ring_of_spell_turning_leaves_nothing_of_a_spell_that_is_saved_against() {
    let mut table = with(&["Ring of Spell Turning"], &["Mage"]);
    let cast = json!({"caster": "Mage", "spell": "Fireball", "targets": ["Ada"], "rolls": rolls(&[("Ada", 19)])});
    assert_eq!(loss(&mut table, "Ada", "cast_spell", cast), 0);
}

#[test]
fn a_ring_of_spell_turning_sends_back_a_spell_that_singles_out_its_wearer() {
    let mut table = with(&["Ring of Spell Turning"], &["Mage"]);
    let cast = json!({"caster": "Mage", "spell": "Hold Person", "free": true, "targets": ["Ada"],
                      "rolls": rolls(&[("Ada", 19)])});
    table.call("cast_spell", cast);
    table.says("decide", json!({"take": "Turn Spell"}), &["Mage, WIS save", "DC 14"]);
}

#[test]
fn a_wand_of_fireballs_spends_three_charges_at_most() {
    let mut table = with(&["Wand of Fireballs"], &[]);
    let attunement =
        json!({"character_name_or_id": "Ada", "item_name": "Wand of Fireballs", "attuned": true, "force": true});
    table.call("update_item", attunement);
    let cast = |level: i64| json!({"caster": "Ada", "spell": "Fireball", "level": level, "targets": ["Post"]});
    assert!(table.host.call("cast_spell", cast(6)).is_err());
    table.says("cast_spell", cast(5), &["DC 15", "10d6", "4 of 7"]);
}

#[test]
fn an_elemental_gem_calls_one_that_acts_after_its_owner_and_needs_no_concentration() {
    let mut table = with(&["Fire Elemental Gem"], &[]);
    assert!(!act(&mut table, "Fire Elemental Gem").text().contains("concentrates"));
    assert_eq!(column(&order(&mut table), "name"), json!(["Ada", "Fire Elemental", "Post"]));
}

#[test]
fn a_staff_of_the_python_rests_once_it_is_a_staff_again() {
    let mut table = with(&["Staff of the Python"], &[]);
    act(&mut table, "Staff of the Python: Snake");
    let back = json!({"who": "Ada", "action": "Staff of the Python: Revert", "targets": ["Giant Constrictor Snake"]});
    table.says("take_action", back, &["vanishes", "1 hour"]);
    table.refuses("take_action", json!({"who": "Ada", "action": "Staff of the Python: Snake"}), &["Python Spent"]);
}

#[test]
fn choking_dust_exhausts_until_its_victim_breathes_again() {
    let mut table = with(&["Dust of Sneezing and Choking"], &[]);
    table.host.next_faces([1, 1, 20]);
    act(&mut table, "Dust of Sneezing and Choking");
    mentions(table.next_turn().text(), &["exhaustion 1"]);
    table.next_turn();
    table.next_turn();
    let next = table.next_turn();
    assert!(!next.text().contains("exhaustion") && !next.text().contains("incapacitated"), "{}", next.text());
}

#[test]
fn a_periapt_of_wound_closure_turns_a_low_death_save_into_a_success() {
    let mut table = with(&["Periapt of Wound Closure"], &[]);
    table.hit("Ada", -100);
    let save = json!({"who": ["Ada"], "check": "death save", "rolls": rolls(&[("Ada", 1)])});
    table.says("roll_check", save, &["1 success"]);
}

#[test]
fn renamed_items_answer_to_their_old_names() {
    let mut table = Table::revised();
    for (old, new) in [
        ("Deck of Many Things", "Mysterious Deck"),
        ("Orb of Dragonkind", "Dragon Orb"),
        ("Arrow of Slaying", "Ammunition of Slaying"),
        ("Iron Bands of Binding", "Iron Bands"),
    ] {
        assert_eq!(table.call("lookup", json!({"name": old, "kind": "item"})).field("name"), new);
    }
}

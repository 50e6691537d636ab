//! Spells that go on after their casting.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, mentions, rolls};

fn free(caster: &str, spell: &str, mut rest: Value) -> Value {
    (rest["caster"], rest["spell"]) = (caster.into(), spell.into());
    if rest["again"].is_null() {
        rest["free"] = true.into();
    }
    rest
}

#[track_caller]
fn cast(table: &mut Table, caster: &str, spell: &str, rest: Value, facts: &[&str]) -> Answer {
    table.says("cast_spell", free(caster, spell, rest), facts)
}

#[track_caller]
fn omits(answer: &Answer, words: &str) {
    assert!(!answer.text().contains(words), "{}", answer.text());
}

fn on_map() -> Table {
    let mut table = Table::heroes_fighting(&["Issa", "Odo", "Ogre", "Hill Giant"]);
    table.lay_out(&[], &[("Issa", "A1"), ("Odo", "D3"), ("Ogre", "E3"), ("Hill Giant", "P8")]);
    table
}

fn end(table: &mut Table, name: &str, effect: &str) -> Answer {
    table.call("set_condition", json!({"names": [name], "condition": effect, "active": false}))
}

#[test]
fn dispelling_a_creature_spares_the_zone_that_it_stands_in() {
    let mut table = on_map();
    cast(&mut table, "Odo", "Spirit Guardians", json!({}), &[]);
    cast(&mut table, "Issa", "Dispel Magic", json!({"targets": ["Ogre"]}), &["no spell to end on Ogre"]);
    cast(&mut table, "Issa", "Dispel Magic", json!({"targets": ["Odo"]}), &["Spirit Guardians ends"]);
    cast(&mut table, "Odo", "Spike Growth", json!({"at": "K6"}), &[]);
    cast(&mut table, "Issa", "Dispel Magic", json!({"at": "A9"}), &["no spell to end on that square"]);
    cast(&mut table, "Issa", "Dispel Magic", json!({"at": "K5"}), &["Spike Growth ends"]);
}

#[test]
fn a_zone_that_rams_is_moved_with_or_without_a_map() {
    let (sphere, ram) = ("Flaming Sphere", |name| json!({"again": true, "targets": [name]}));
    let mut table = Table::heroes_fighting(&["Issa", "Ogre"]);
    cast(&mut table, "Issa", sphere, json!({}), &[]);
    cast(&mut table, "Issa", sphere, ram("Ogre"), &["Ogre, DEX save"]);

    let mut table = on_map();
    cast(&mut table, "Issa", sphere, json!({"at": "B8"}), &[]);
    cast(&mut table, "Issa", sphere, json!({"again": true, "at": "C7"}), &["moves to C7"]);
    table.refuses("cast_spell", free("Issa", sphere, ram("Hill Giant")), &["at most 30 ft"]);
    cast(&mut table, "Issa", sphere, ram("Ogre"), &["Ogre, DEX save", "moves to E3"]);
}

#[test]
fn a_taken_offer_uses_its_real_d20() {
    for (roll, fact) in [(3, "a failure"), (19, "Mage's Cone of Cold fails")] {
        let mut table = Table::heroes_fighting(&["Mage", "Issa", "Odo"]);
        table.call("set_known_spell", json!({"character_name_or_id": "Issa", "spell": "Counterspell"}));
        cast(&mut table, "Mage", "Cone of Cold", json!({"targets": ["Odo"]}), &[]);
        table.says("decide", json!({"take": "Counterspell", "roll": roll}), &[&format!("[{roll}, real dice]"), fact]);
    }
}

#[test]
fn concentration_ends_with_the_last_effect() {
    let mut table = Table::heroes_fighting(&["Issa", "Pip", "Odo", "Ogre"]);
    cast(&mut table, "Issa", "Invisibility", json!({"targets": ["Pip", "Odo"], "level": 3}), &[]);
    omits(&table.call("attack", json!({"attacker": "Pip", "target": "Ogre"})), "Issa's Invisibility ends");
    let facts = ["advantage (invisible)", "Issa's Invisibility ends"];
    cast(&mut table, "Odo", "Fire Bolt", json!({"targets": ["Ogre"]}), &facts);

    cast(&mut table, "Issa", "Polymorph", json!({"targets": ["Odo"]}), &[]);
    table.refuses("cast_spell", json!({"caster": "Odo", "spell": "Bless"}), &["because of Polymorph"]);
    let hit = table.hit("Odo", -5);
    mentions(hit.text(), &["own form", "Issa's Polymorph ends"]);
    assert_eq!(hit.text().matches("36/40").count(), 1, "{}", hit.text());
}

#[test]
fn the_more_potent_casting_counts() {
    let mut table = Table::heroes();
    let aid = |level| json!({"targets": ["Pip"], "level": level});
    cast(&mut table, "Odo", "Aid", aid(3), &["50/50"]);
    table.hit("Pip", -20);
    cast(&mut table, "Odo", "Aid", aid(2), &["stronger Aid"]);
    cast(&mut table, "Issa", "Aid", aid(2), &["stronger Aid"]);
    cast(&mut table, "Odo", "Aid", aid(3), &[]);
    mentions(table.hit("Pip", -1).text(), &["29/50"]);
    cast(&mut table, "Odo", "Aid", aid(4), &["34/55"]);
}

#[test]
fn a_spell_takes_back_only_its_own_temporary_hit_points() {
    for (by_hand, left) in [(20, 20), (1, 0)] {
        let mut table = Table::heroes_fighting(&["Odo", "Pip", "Ogre"]);
        cast(&mut table, "Odo", "Heroism", json!({"targets": ["Pip"]}), &[]);
        table.next_turn();
        table.call("change_hit_points", json!({"names": ["Pip"], "amount": by_hand, "temporary": true}));
        end(&mut table, "Odo", "concentration");
        assert_eq!(table.sheet("Pip")["temporary_hit_points"], left);
    }
}

#[test]
fn the_dead_return_only_within_the_limit() {
    let (mut table, pip) = (Table::heroes(), || json!({"targets": ["Pip"]}));
    table.hit("Pip", -100);
    table.call("pass_time", json!({"days": 3}));
    table.refuses("cast_spell", free("Odo", "Revivify", pip()), &["3 days", "1 minute", "update_character"]);
    cast(&mut table, "Odo", "Raise Dead", pip(), &["1/40"]);
    table.hit("Pip", -100);
    cast(&mut table, "Odo", "Revivify", pip(), &["1/40"]);
}

#[test]
fn a_mark_that_moves_leaves_its_first_bearer() {
    let mut table = on_map();
    cast(&mut table, "Odo", "Hunter's Mark", json!({"targets": ["Ogre"]}), &[]);
    cast(&mut table, "Odo", "Hunter's Mark", json!({"again": true, "targets": ["Hill Giant"]}), &["ends on Ogre"]);
}

#[test]
fn the_banished_return_to_a_free_square() {
    let mut table = on_map();
    cast(&mut table, "Issa", "Banishment", json!({"targets": ["Ogre"], "rolls": rolls(&[("Ogre", 1)])}), &[]);
    table.call("place_tokens", json!({"tokens": [{"who": "Odo", "at": "E3"}]}));
    mentions(end(&mut table, "Issa", "concentration").text(), &["Ogre returns at"]);
}

#[test]
fn ground_that_hurts_each_step_spares_those_it_appears_under() {
    let mut table = Table::heroes_fighting(&["Odo", "Ogre"]);
    omits(&cast(&mut table, "Odo", "Spike Growth", json!({"targets": ["Ogre"]}), &[]), "piercing");
    cast(&mut table, "Odo", "Spike Growth", json!({"again": true, "targets": ["Ogre"]}), &["piercing"]);
}

#[test]
fn an_area_with_only_targets_says_that_it_skips_others() {
    let mut table = on_map();
    cast(&mut table, "Issa", "Fireball", json!({"targets": ["Ogre"]}), &["Only those named"]);
    omits(&cast(&mut table, "Issa", "Fireball", json!({"at": "P8"}), &[]), "Only those named");
}

#[test]
fn a_summons_is_told_to_end_once_and_a_proof_is_told() {
    let mut table = Table::heroes_fighting(&["Odo", "Adult Red Dragon"]);
    cast(&mut table, "Odo", "Conjure Animals", json!({"form": "Dire Wolf", "count": 1}), &[]);
    let ended = end(&mut table, "Odo", "concentration");
    mentions(ended.text(), &["vanishes"]);
    omits(&ended, "withdrawn");
    let roar = json!({"who": "Adult Red Dragon", "action": "Frightful Presence", "targets": ["Odo"],
                      "rolls": rolls(&[("Odo", 20)])});
    table.says("take_action", roar, &["immune to this Frightful Presence for"]);
}

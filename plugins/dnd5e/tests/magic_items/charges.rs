//! A last charge, charges that come back to what is not in use, and beads that each have their own.

use serde_json::{Value, json};

use super::{act, edit, held, hit, joined, with};
use crate::table::{Table, mentions, rolls};

fn cast(spell: &str, more: Value) -> Value {
    joined(json!({"caster": "Ada", "spell": spell, "targets": ["Post"]}), more)
}

/// Real dice for the darts leave the d20 as the only roll of the server's.
fn empty_the_wand(table: &mut Table, target: &str, face: u32) -> String {
    edit(table, "Wand of Magic Missiles", json!({"charges": 1}));
    table.host.next_faces([face]);
    let darts = cast("Magic Missile", json!({"targets": [target], "damage_rolls": [1, 1, 1]}));
    table.call("cast_spell", darts).text().to_owned()
}

#[test]
fn a_wand_crumbles_on_a_1_after_its_last_charge() {
    let wand = "Wand of Magic Missiles";
    let mut table = with("Fighter", &[wand], &[]);
    mentions(&empty_the_wand(&mut table, "Post", 2), &["the last of", "keeps its magic"]);
    assert_eq!(held(&mut table, wand), 1);
    mentions(&empty_the_wand(&mut table, "Post", 1), &["488/500", "is gone"]);
    assert_eq!(held(&mut table, wand), 0);
    table.call("add_item_to_character", json!({"character_name_or_id": "Ada", "item_name": wand}));
    table.says("cast_spell", cast("Magic Missile", json!({})), &["6 of 7"]);
}

#[test]
fn an_offer_plays_the_call_again_with_the_wand_that_it_broke() {
    let mut table = with("Fighter", &["Wand of Magic Missiles"], &["Mage"]);
    mentions(&empty_the_wand(&mut table, "Mage", 1), &["is gone", "Shield for Mage"]);
    table.says("decide", json!({"take": "Shield"}), &["is gone"]);
    assert_eq!(held(&mut table, "Wand of Magic Missiles"), 0);
    table.call("undo", json!({}));
    assert_eq!(held(&mut table, "Wand of Magic Missiles"), 1);
}

#[test]
fn an_emptied_staff_may_fade_or_surge() {
    let staff = "Staff of Power";
    let mut table = with("Wizard", &[staff], &[]);
    edit(&mut table, staff, json!({"charges": 1}));
    let darts = cast("Magic Missile", json!({"damage_rolls": [1, 1, 1]}));
    table.host.next_faces([20, 3]);
    table.says("cast_spell", darts.clone(), &["5 of 20"]);
    table.call("undo", json!({}));
    table.host.next_faces([1]);
    table.says("cast_spell", darts, &["Quarterstaff +2", "AC 10 (was 12)"]);
    assert_eq!((held(&mut table, staff), hit(&mut table, "Quarterstaff +2", "Post", 15, &[1])), (0, 3));
}

#[test]
fn what_is_broken_on_purpose_or_by_bad_luck_leaves_the_sheet() {
    for (item, action, faces) in [("Staff of Power", "Retributive Strike", [1]), ("Wind Fan", "Wind Fan: Force", [20])]
    {
        let mut table = with("Wizard", &[item], &[]);
        table.host.next_faces(faces);
        act(&mut table, action, &[]);
        assert_eq!(held(&mut table, item), 0, "{item}");
    }
    let mut table = with("Wizard", &["Wind Fan"], &[]);
    table.host.next_faces([21]);
    mentions(act(&mut table, "Wind Fan: Force", &["Post"]).text(), &["Gust of Wind", "DC 13"]);
    table.host.next_faces([40]);
    mentions(act(&mut table, "Wind Fan: Force", &["Post"]).text(), &["is gone"]);
}

#[test]
fn loot_and_what_is_put_away_regain_charges_at_dawn() {
    let mut table = with("Wizard", &["Wand of Fireballs", "Wand of Secrets"], &[]);
    table.call("end_combat", json!({}));
    edit(&mut table, "Wand of Secrets", json!({"charges": 0, "worn": false}));
    edit(&mut table, "Wand of Fireballs", json!({"charges": 0}));
    let gift = json!({"character_name_or_id": "Ada", "item_name": "Wand of Fireballs", "give_to": "party"});
    table.call("remove_item_from_character", gift);
    assert!(!table.call("rest", json!({"kind": "short"})).text().contains("Wand"));
    table.host.next_faces([1, 2]);
    table.says("rest", json!({}), &["Wand of Secrets has 1 of 3", "Wand of Fireballs has 3 of 7"]);
    table.says("pass_time", json!({"days": 2}), &["Wand of Secrets has 3 of 3", "Wand of Fireballs has 7 of 7"]);
}

#[test]
fn a_stack_regains_what_each_of_it_would() {
    let mut table = with("Fighter", &["Wand of Secrets x2"], &[]);
    table.call("end_combat", json!({}));
    edit(&mut table, "Wand of Secrets", json!({"charges": 0}));
    table.host.next_faces([2, 3]);
    table.says("pass_time", json!({"days": 1}), &["5 of 6"]);
}

#[test]
fn a_necklace_has_the_prayer_beads_that_its_description_lists() {
    let necklace = "Necklace of Prayer Beads";
    let mut table = with("Cleric", &[necklace], &[]);
    let pray = |spell: &str| cast(spell, json!({"targets": ["Ada"], "features": [necklace]}));
    assert!(
        !table
            .says("cast_spell", joined(pray("Planar Ally"), json!({"targets": []})), &["0 of 1 Bead of Summons"])
            .text()
            .contains("Warning")
    );
    table.says("cast_spell", pray("Bless"), &["has used its bonus action"]);
    edit(&mut table, necklace, json!({"description": "2 curing, and one of blessing"}));
    table.says("cast_spell", pray("Cure Wounds"), &["2d8", "1 of 2 Bead of Curing"]);
    table.says("cast_spell", pray("Lesser Restoration"), &["0 of 2"]);
    table.refuses("cast_spell", pray("Cure Wounds"), &["0 of 2"]);
    table.refuses("cast_spell", pray("Greater Restoration"), &["does not know"]);
    table.call("end_combat", json!({}));
    table.says("rest", json!({}), &["2 of 2 Bead of Curing"]);
}

#[test]
fn a_helm_of_brilliance_risks_bursting_in_a_spell_s_fire() {
    let mut table = with("Fighter", &["Helm of Brilliance"], &[]);
    let burn = |face: i64| {
        json!({"caster": "Post", "spell": "Burning Hands", "targets": ["Ada"], "free": true,
               "rolls": rolls(&[("Ada", face)]), "damage_rolls": [3]})
    };
    assert!(!table.call("cast_spell", burn(20)).text().contains("Helm"));
    table.call("use_resource", json!({"character_name_or_id": "Ada", "resource": "Rubies", "amount": 7}));
    table.host.next_faces([1]);
    table.says("cast_spell", burn(1), &["The helm bursts", "no map", "93 radiant", "is gone"]);
    table.call("undo", json!({}));
    table.lay_out(&[], &[("Ada", "A1"), ("Post", "D1")]);
    table.host.next_faces([1, 2]);
    table.says("cast_spell", burn(1), &["The helm bursts", "407/500", "is gone"]);
}

#[test]
fn a_helm_of_brilliance_loses_the_powers_of_the_gems_that_it_lacks() {
    let mut table = with("Fighter", &["Helm of Brilliance", "Dagger"], &["Zombie"]);
    table.lay_out(&[], &[("Ada", "A1"), ("Post", "D1"), ("Zombie", "C3")]);
    table.next_turn();
    mentions(table.next_turn().text(), &["radiant"]);
    table.call("undo", json!({}));
    mentions(act(&mut table, "Blazing Weapon", &[]).text(), &["on its Dagger"]);
    for (gems, amount) in [("Diamonds", 10), ("Fire Opals", 30)] {
        table.call("use_resource", json!({"character_name_or_id": "Ada", "resource": gems, "amount": amount}));
    }
    table.refuses("take_action", json!({"who": "Ada", "action": "Blazing Weapon"}), &["Blazing Weapon"]);
    assert!(!table.next_turn().text().contains("radiant"));
}

#[test]
fn a_last_charge_that_is_only_counted_says_what_it_skips() {
    let mut table = with("Wizard", &["Wand of Web"], &[]);
    let spend = json!({"character_name_or_id": "Ada", "resource": "Wand of Web", "amount": 7});
    table.says("use_resource", spend, &["last charge is not applied"]);
}

#[test]
fn a_broken_staff_gives_its_damage_as_numbers_without_a_map() {
    let mut table = with("Wizard", &["Staff of Power"], &[]);
    edit(&mut table, "Staff of Power", json!({"charges": 3}));
    table.host.next_faces([1]);
    mentions(act(&mut table, "Retributive Strike", &[]).text(), &["24 force", "18 force", "12 force"]);
}

#[test]
fn oil_that_is_poured_on_empty_ground_is_used_up() {
    let mut table = with("Fighter", &["Oil of Slipperiness"], &[]);
    table.lay_out(&[], &[("Ada", "A1"), ("Post", "H8")]);
    table.says("take_action", json!({"who": "Ada", "action": "Pour Out", "at": "B2"}), &["is gone"]);
    assert_eq!(held(&mut table, "Oil of Slipperiness"), 0);
}

#[test]
fn beads_are_counted_however_they_are_listed() {
    let necklace = "Necklace of Prayer Beads";
    let mut table = with("Cleric", &[necklace], &[]);
    for (description, blessing, curing) in [
        ("Two beads of blessing and 3 beads of curing", 2, 3),
        ("blessing x2, curing", 2, 1),
        ("It has 4 beads: blessing, curing, favor, smiting", 1, 1),
        ("Deux perles de bénédiction et une de soins", 2, 1),
    ] {
        edit(&mut table, necklace, json!({"description": description}));
        let counts = [format!("Blessing {blessing}/{blessing}"), format!("Curing {curing}/{curing}")];
        table.says("get_character", json!({"name_or_id": "Ada"}), &[&counts[0], &counts[1]]);
    }
}

//! Magic ammunition, what is rubbed on one weapon, and weapons that leave the hand.

use serde_json::{Value, json};

use super::{act, held, hit, joined, loss, row, with};
use crate::table::{column, gives, mentions, rolls};

fn shot(more: Value) -> Value {
    joined(json!({"attacker": "Ada", "target": "Post", "roll": 10, "damage_rolls": [4]}), more)
}

#[test]
fn magic_ammunition_adds_its_bonus_and_comes_off_its_own_stack() {
    for (stack, weapon, bonus) in [
        ("+1 Arrow", "Longbow", 1),
        ("Arrows +2", "Longbow", 2),
        ("Crossbow Bolt +3", "Light Crossbow", 3),
        ("Ammunition +2", "Light Crossbow", 2),
    ] {
        let mut table = with("Fighter", &["Dagger", weapon, "Arrow x20", &format!("{stack} x3")], &[]);
        let wanted = json!({"weapon": weapon, "total": 13 + bonus, "damage": 4 + bonus});
        gives(&table.says("attack", shot(json!({"weapon": stack})), &[&format!("2 {stack} left")]), wanted.clone());
        gives(&table.call("attack", shot(json!({"weapon": weapon, "choice": stack}))), wanted);
        assert_eq!((held(&mut table, stack), held(&mut table, "Arrow")), (1, 20));
        gives(&table.call("attack", shot(json!({"weapon": weapon}))), json!({"total": 13, "damage": 4}));
        assert_eq!(held(&mut table, stack), 1);
    }
}

#[test]
fn a_routine_goes_on_with_plain_arrows_when_the_magic_ones_are_gone() {
    let mut table = with("Fighter", &["Longbow", "Arrow x20", "+1 Arrow"], &["Wight"]);
    let both = json!({"attacker": "Ada", "target": "Wight", "weapon": "+1 Arrow", "routine": true,
                      "rolls": rolls(&[("Ada", 18), ("Ada", 18)]), "damage_rolls": [8, 8]});
    // It resists the second, which is not magical.
    assert_eq!(loss(&mut table, "Wight", "attack", both), 9 + 4);
    assert_eq!((held(&mut table, "+1 Arrow"), held(&mut table, "Arrow")), (0, 19));
}

#[test]
fn ammunition_needs_the_weapon_that_shoots_it() {
    let mut table = with("Fighter", &["Longbow", "Dagger", "+1 Arrow", "Sling Bullet +1"], &[]);
    table.refuses("attack", shot(json!({"weapon": "Sling Bullet +1"})), &["no weapon that shoots"]);
    table.refuses("attack", shot(json!({"weapon": "Dagger", "choice": "+1 Arrow"})), &["does not shoot", "Longbow"]);
    table.says("attack", shot(json!({"weapon": "+1 Arrow", "roll": 2})), &["0 +1 Arrow left", "keeps its magic"]);
}

#[test]
fn an_arrow_of_slaying_offers_its_damage_and_is_spent_once() {
    let arrow = "Arrow of Giant Slaying";
    let mut table = with("Fighter", &["Longbow", &format!("{arrow} x2")], &[]);
    assert_eq!(column(table.call("attack", shot(json!({"weapon": arrow}))).field("offers"), "option"), json!([arrow]));
    table.says("decide", json!({"take": arrow, "roll": 2, "damage_rolls": [40]}), &["DC 17"]);
    assert_eq!((row(&mut table, "Post")["hp"].clone(), held(&mut table, arrow)), (json!(500 - 44), 1));
}

#[test]
fn an_oil_sharpens_one_weapon_that_cuts_or_pierces() {
    let mut table = with("Fighter", &["Longsword", "Dagger", "Maul", "Oil of Sharpness x2"], &[]);
    let coat = |weapon: &str| json!({"who": "Ada", "action": "Oil of Sharpness", "choice": weapon});
    table.refuses("take_action", coat("Maul"), &["Longsword, Dagger"]);
    table.says("take_action", coat("dagger"), &["on its Dagger"]);
    assert_eq!((hit(&mut table, "Dagger", "Post", 4, &[4]), hit(&mut table, "Longsword", "Post", 15, &[4])), (7, 4));
    table.call("pass_time", json!({"hours": 1}));
    mentions(act(&mut table, "Oil of Sharpness", &[]).text(), &["The choice is Longsword"]);

    let mut table = with("Fighter", &["Maul", "Oil of Sharpness"], &[]);
    table.refuses("take_action", json!({"who": "Ada", "action": "Oil of Sharpness"}), &["no weapon that can take"]);
}

#[test]
fn an_oil_waits_for_a_weapon_that_is_not_on_the_sheet_yet() {
    let mut table = with("Fighter", &["Oil of Sharpness"], &[]);
    act(&mut table, "Oil of Sharpness", &[]);
    for weapon in ["Club", "Dagger", "Spear"] {
        table.call("add_item_to_character", json!({"character_name_or_id": "Ada", "item_name": weapon}));
    }
    assert_eq!(["Club", "Dagger", "Spear"].map(|weapon| hit(&mut table, weapon, "Post", 15, &[4])), [4, 7, 4]);
}

#[test]
fn an_oil_on_ammunition_lasts_five_shots() {
    let mut table = with("Fighter", &["Longbow", "Oil of Sharpness"], &[]);
    act(&mut table, "Oil of Sharpness", &[]);
    assert_eq!([(); 6].map(|()| hit(&mut table, "Longbow", "Post", 15, &[4])), [7, 7, 7, 7, 7, 4]);
}

#[test]
fn an_oathbow_finds_its_sworn_enemy_far_off_and_behind_cover() {
    let mut table = with("Fighter", &["Oathbow"], &["Ogre"]);
    table.call("set_battlefield", json!({"width": 40, "height": 4}));
    let tokens = [("Ada", "A1"), ("Ogre", "J1"), ("Post", "AJ1")].map(|(who, at)| json!({"who": who, "at": at}));
    table.call("place_tokens", json!({"tokens": tokens}));
    let far = shot(json!({"weapon": "Oathbow", "roll": 1}));
    table.says("attack", far.clone(), &["long range", "cover"]);
    act(&mut table, "Oathbow: Swear", &["Post"]);
    let sworn = table.call("attack", far);
    gives(&sworn, json!({"mode": "advantage"}));
    assert!(!sworn.text().contains("cover"), "{}", sworn.text());
}

#[test]
fn a_thrown_weapon_is_said_to_stay_on_the_sheet() {
    let mut table = with("Fighter", &["Javelin x3"], &[]);
    table.says("attack", shot(json!({"weapon": "Javelin", "thrown": true})), &["Javelin stays on the sheet"]);
    assert!(!table.call("attack", shot(json!({"weapon": "Javelin"}))).text().contains("sheet"));
}

#[test]
fn a_choice_that_names_no_stack_is_refused() {
    let mut table = with("Fighter", &["Longbow", "Arrow +1", "Arrow +2"], &[]);
    let shot = json!({"attacker": "Ada", "target": "Post", "weapon": "Longbow", "choice": "the magic one"});
    table.refuses("attack", shot, &["Arrow +1, Arrow +2"]);
}

#[test]
fn an_offer_that_changes_the_number_of_shots_changes_the_stack() {
    let mut table = with("Fighter", &["Longbow", "3 Arrow +1"], &["Mage"]);
    table.call("remove_combatant", json!({"name": "Post"}));
    table.call("change_hit_points", json!({"names": ["Mage"], "amount": -39}));
    table.host.next_faces([9, 1]);
    table.call("attack", json!({"attacker": "Ada", "target": "Mage", "weapon": "Arrow +1", "routine": true}));
    assert_eq!(held(&mut table, "Arrow +1"), 2);
    table.says("decide", json!({"take": "Shield"}), &["1 Arrow +1 left", "keeps its magic"]);
    assert_eq!(held(&mut table, "Arrow +1"), 1);
    table.call("undo", json!({}));
    assert_eq!(held(&mut table, "Arrow +1"), 3);
}

//! What magic weapons do beyond their bonus.

use serde_json::json;

use super::{act, harm, hit, loss, next_round, row, with};
use crate::table::{column, gives, holds, rolls};

#[test]
fn magic_weapons_add_their_damage_to_their_own_blows() {
    for (weapon, target, roll, dice, damage) in [
        ("Frost Brand", "Post", 15, &[5, 3][..], 8),
        ("Frost Brand Greatsword", "Post", 15, &[12, 3], 15),
        ("Dragon Slayer", "Wyvern", 15, &[5, 10], 16),
        ("Dragon Slayer Greatsword", "Wyvern", 15, &[12, 10], 23),
        ("Dragon Slayer", "Post", 15, &[5], 6),
        ("Giant Slayer", "Ogre", 15, &[5, 7], 13),
        ("Sun Blade", "Ogre Zombie", 15, &[5, 6], 13),
        ("Mace of Disruption", "Ogre Zombie", 15, &[5, 7], 12),
        ("Mace of Smiting", "Stone Golem", 15, &[5], 8),
        ("Holy Avenger", "Ogre Zombie", 15, &[5, 20], 28),
        ("Vicious Greataxe", "Post", 20, &[24, 12], 36),
        ("Vicious Weapon", "Post", 19, &[8], 8),
        ("Sword of Sharpness", "Post", 20, &[16, 24], 40),
        ("Vorpal Sword", "Post", 20, &[16, 48], 67),
    ] {
        let others = if target == "Post" { vec![] } else { vec![target] };
        let mut table = with("Paladin", &[weapon, "Club"], &others);
        assert_eq!(hit(&mut table, weapon, target, roll, dice), damage, "{weapon} on {target}");
        if target == "Post" {
            assert_eq!(hit(&mut table, "Club", target, 20, &[2]), 2, "a club beside {weapon}");
        }
    }
    let mut table = with("Fighter", &["Bracers of Archery", "Longbow", "Light Crossbow"], &[]);
    assert_eq!(
        (hit(&mut table, "Longbow", "Post", 15, &[4]), hit(&mut table, "Light Crossbow", "Post", 15, &[4])),
        (6, 4)
    );
}

#[test]
fn a_flame_tongue_burns_only_while_it_is_lit() {
    let sword = "Flame Tongue Greatsword";
    let mut table = with("Fighter", &[sword, "Club"], &[]);
    assert_eq!(hit(&mut table, sword, "Post", 15, &[7]), 7);
    act(&mut table, "Ignite", &[]);
    assert_eq!((hit(&mut table, sword, "Post", 15, &[7, 9]), hit(&mut table, "Club", "Post", 15, &[2])), (16, 2));
    act(&mut table, "Put Out the Blade", &[]);
    assert_eq!(hit(&mut table, sword, "Post", 15, &[7]), 7);
}

#[test]
fn a_dagger_of_venom_poisons_once_a_day() {
    let mut table = with("Rogue", &["Dagger of Venom"], &[]);
    act(&mut table, "Dagger of Venom: Coat", &[]);
    let stab = json!({"attacker": "Ada", "target": "Post", "weapon": "Dagger of Venom", "roll": 15,
                      "damage_rolls": [3, 12], "rolls": rolls(&[("Post", 14)])});
    assert_eq!(loss(&mut table, "Post", "attack", stab), 3 + 1 + 12);
    holds(&row(&mut table, "Post"), json!({"conditions": ["poisoned"]}));
    assert_eq!(hit(&mut table, "Dagger of Venom", "Post", 15, &[3]), 4);
    table.refuses("take_action", json!({"who": "Ada", "action": "Coat"}), &["Dagger of Venom", "0 of 1"]);
}

#[test]
fn a_sword_of_life_stealing_feeds_its_wielder() {
    let mut table = with("Fighter", &["Sword of Life Stealing"], &[]);
    assert_eq!(hit(&mut table, "Sword of Life Stealing", "Post", 20, &[9, 11]), 20);
    assert_eq!(harm(&mut table, 12, "fire"), 1);
}

#[test]
fn wounds_add_up_and_one_save_closes_them_all() {
    let mut table = with("Fighter", &["Sword of Wounding"], &[]);
    // The faces are each wound's d4, and then the save.
    for (faces, bled) in [(&[3, 14][..], 3), (&[3, 4, 15], 7)] {
        hit(&mut table, "Sword of Wounding", "Post", 15, &[1]);
        hit(&mut table, "Sword of Wounding", "Post", 15, &[1]);
        table.host.next_faces(faces.iter().copied());
        assert_eq!(loss(&mut table, "Post", "next_turn", json!({})), bled);
        table.next_turn();
    }
    assert_eq!(loss(&mut table, "Post", "next_turn", json!({})), 0);
}

#[test]
fn an_oathbow_favors_its_sworn_enemy() {
    let mut table = with("Fighter", &["Oathbow", "Club"], &["Ogre"]);
    act(&mut table, "Oathbow: Swear", &["Post"]);
    let attack = |weapon, target| json!({"attacker": "Ada", "target": target, "weapon": weapon, "roll": 15});
    gives(&table.call("attack", attack("Oathbow", "Ogre")), json!({"mode": "normal"}));
    gives(&table.call("attack", attack("Oathbow", "Post")), json!({"mode": "advantage"}));
    assert_eq!(hit(&mut table, "Oathbow", "Post", 15, &[4, 18]), 22);
    gives(&table.call("attack", attack("Club", "Ogre")), json!({"mode": "disadvantage"}));
    table.hit("Post", -500);
    gives(&table.call("attack", attack("Club", "Ogre")), json!({"mode": "normal"}));
}

#[test]
fn a_defender_trades_its_bonus_for_armor_until_the_next_turn() {
    let mut table = with("Fighter", &["Defender"], &[]);
    table.call("take_action", json!({"who": "Ada", "action": "Defender: Guard", "choice": "2"}));
    assert_eq!((hit(&mut table, "Defender", "Post", 15, &[4]), &row(&mut table, "Ada")["ac"]), (5, &json!(12)));
    next_round(&mut table);
    assert_eq!((hit(&mut table, "Defender", "Post", 15, &[4]), &row(&mut table, "Ada")["ac"]), (7, &json!(10)));
}

#[test]
fn a_javelin_of_lightning_strikes_its_line_and_then_its_target() {
    let mut table = with("Fighter", &["Javelin of Lightning"], &["Ogre"]);
    act(&mut table, "Javelin of Lightning: Bolt", &[]);
    let trail = json!({"who": "Ada", "action": "Lightning Trail", "targets": ["Ogre"], "damage_rolls": [14],
                       "rolls": rolls(&[("Ogre", 14)])});
    assert_eq!(loss(&mut table, "Ogre", "take_action", trail), 7);
    assert_eq!(hit(&mut table, "Javelin of Lightning", "Post", 15, &[3, 14]), 17);
    assert_eq!(hit(&mut table, "Javelin of Lightning", "Post", 15, &[3]), 3);
}

#[test]
fn a_rod_of_lordly_might_has_one_shape_at_a_time() {
    let rod = "Rod of Lordly Might";
    let mut table = with("Fighter", &[rod], &[]);
    for (shape, dice, damage) in [("flame tongue", &[8, 12][..], 20), ("battleaxe", &[8], 11), ("mace", &[6], 9)] {
        table.call("take_action", json!({"who": "Ada", "action": "Button", "choice": shape}));
        assert_eq!(hit(&mut table, rod, "Post", 15, dice), damage, "{shape}");
    }
    table.hit("Ada", -20);
    hit(&mut table, rod, "Post", 15, &[1]);
    let drain = json!({"take": "Drain Life", "roll": 16, "damage_rolls": [14]});
    assert_eq!(loss(&mut table, "Ada", "decide", drain), -7);
}

#[test]
fn some_weapons_kill_outright() {
    for (weapon, target, face, wounds) in
        [("Nine Lives Stealer", "Ogre", 20, 0), ("Mace of Disruption", "Wight", 15, 20)]
    {
        let mut table = with("Fighter", &[weapon], &[target]);
        if wounds > 0 {
            table.hit(target, -wounds);
        }
        table.host.next_faces([1; 4]);
        table.says("attack", json!({"attacker": "Ada", "target": target, "weapon": weapon, "roll": face}), &["DC 15"]);
        let order = table.call("get_screen_data", json!({"view": "combat"}));
        assert_eq!(column(order.field("order"), "name"), json!(["Ada", "Post"]), "{weapon}");
    }
}

#[test]
fn a_berserker_axe_maddens_its_owner_when_a_foe_wounds_it() {
    let mut table = with("Fighter", &["Berserker Axe"], &["Ogre"]);
    assert!(!table.hit("Ada", -1).text().contains("Berserk"));
    table.host.next_faces([1, 1, 14]);
    let club = json!({"attacker": "Ogre", "target": "Ada", "weapon": "Greatclub", "roll": 15});
    table.says("attack", club, &["DC 15", "under Berserk"]);
}

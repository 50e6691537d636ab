//! The features of the barbarian, fighter, monk, paladin, ranger and rogue, played through the tools.

pub mod ada;

use serde_json::{Value, json};

use self::ada::{POSTS, first_result, is_offered};
use crate::table::{Table, column, gives, mentions, rolls};

#[track_caller]
fn duel(class: &str, level: i64, more: Value, foe: &str) -> Table {
    let mut table = Table::with_ada(class, level, more);
    table.fight(&["Ada", foe]);
    table
}

#[test]
fn armor_class_and_speed_follow_what_is_worn() {
    for (class, level, items, features, ac, speed) in [
        ("Barbarian", 1, json!([]), json!([]), 15, 30),
        ("Barbarian", 5, json!(["Shield"]), json!([]), 17, 40),
        ("Barbarian", 5, json!(["Leather Armor"]), json!([]), 13, 40),
        ("Barbarian", 5, json!(["Chain Mail"]), json!([]), 16, 30),
        ("Monk", 1, json!([]), json!([]), 16, 30),
        ("Monk", 2, json!([]), json!([]), 16, 40),
        ("Monk", 18, json!([]), json!([]), 16, 60),
        ("Monk", 18, json!(["Shield"]), json!([]), 14, 30),
        ("Fighter", 1, json!(["Chain Mail"]), json!(["Defense"]), 17, 30),
        ("Fighter", 1, json!(["Shield"]), json!(["Defense"]), 14, 30),
    ] {
        let more = json!({"strength": 16, "dexterity": 14, "constitution": 16, "wisdom": 18, "items": items, "features": features});
        let sheet = Table::with_ada(class, level, more).ada();
        assert_eq!((&sheet["ac"], &sheet["speed"]), (&json!(ac), &json!(speed)), "{class} {level} with {items}");
    }
}

#[test]
fn features_change_the_totals_of_rolls() {
    for (class, level, roll, face, total) in [
        ("Barbarian", 18, "Athletics", 1, 16),
        ("Champion Fighter", 7, "Acrobatics", 10, 12),
        ("Champion Fighter", 7, "Stealth", 10, 13),
        ("Champion Fighter", 7, "History", 10, 10),
        ("Monk", 14, "intelligence save", 10, 15),
        ("Paladin", 6, "dexterity save", 10, 11),
        ("Rogue", 11, "Stealth", 2, 14),
        ("Rogue", 11, "History", 2, 2),
        ("Rogue", 11, "initiative", 2, 2),
        ("Rogue", 15, "wisdom save", 10, 15),
    ] {
        let answer =
            Table::with_ada(class, level, json!({"strength": 16, "skills": ["Stealth"]})).ada_rolls(roll, face, None);
        assert_eq!(first_result(&answer)["total"], total, "{class} {level}: {}", answer.text());
    }
}

#[test]
fn features_change_the_damage_of_a_hit() {
    for (class, level, weapon, features, roll, dice, damage) in [
        ("Barbarian", 9, "Greataxe", json!([]), 20, json!([36]), 36),
        ("Barbarian", 17, "Greataxe", json!([]), 20, json!([60]), 60),
        ("Fighter", 1, "Longsword", json!(["Dueling"]), 18, json!([5]), 7),
        ("Champion Fighter", 3, "Longsword", json!([]), 19, json!([16]), 16),
        ("Monk", 11, "Club", json!([]), 18, json!([8]), 11),
        ("Paladin", 11, "Longsword", json!([]), 18, json!([5, 4]), 9),
        ("Paladin", 11, "Longbow", json!([]), 18, json!([5]), 8),
    ] {
        let mut table = duel(class, level, json!({"dexterity": 16, "items": [weapon], "features": features}), "Post");
        gives(
            &table.ada_attacks(json!({"weapon": weapon, "roll": roll, "damage_rolls": dice})),
            json!({"damage": damage}),
        );
    }
}

#[test]
fn a_frenzy_is_a_rage_that_ends_in_exhaustion() {
    for is_raging in [false, true] {
        let mut table = duel("Berserker Barbarian", 3, json!({}), "Post");
        if is_raging {
            table.ada_uses("Rage", json!({}));
        }
        table.ada_uses("Frenzy", json!({}));
        assert_eq!(table.ada_has_left("Rage"), 2);
        mentions(table.next_turn().text(), &["Rage", "xhaustion"]);
    }
}

#[test]
fn only_a_persistent_rage_outlasts_an_idle_turn() {
    for (level, hit_points) in [(14, 90), (15, 95)] {
        let mut table = duel("Barbarian", level, json!({}), "Post");
        table.ada_uses("Rage", json!({}));
        table.next_turn();
        table.ada_takes(10, "slashing");
        assert_eq!(table.ada()["hp"], hit_points, "level {level}");
    }
}

#[test]
fn a_mindless_rage_suspends_fear() {
    let mut table = duel("Berserker Barbarian", 6, json!({}), "Post");
    let fright = json!({"targets": ["Ada"], "ability": "wisdom", "dc": 30, "condition": "frightened"});
    table.call("force_save", fright);
    table.ada_uses("Rage", json!({}));
    assert_eq!(table.conditions_of("Ada"), json!([]));
    table.next_turn();
    assert_eq!(table.conditions_of("Ada"), json!(["frightened"]));
}

#[test]
fn a_relentless_rage_gets_harder_until_a_rest() {
    let mut table = Table::with_ada("Barbarian", 11, json!({"constitution": 30}));
    table.ada_uses("Rage", json!({}));
    mentions(table.ada_takes(100, "fire").text(), &["DC 10"]);
    mentions(table.ada_takes(5, "fire").text(), &["DC 15"]);
    assert_eq!(table.ada()["hp"], 1);
    table.call("rest", json!({"kind": "short"}));
    table.ada_uses("Rage", json!({}));
    mentions(table.ada_takes(5, "fire").text(), &["DC 10"]);
}

#[test]
fn a_reckless_attack_helps_both_sides_for_a_round() {
    let mut table = duel("Barbarian", 2, json!({"items": ["Greataxe"]}), "Orc");
    table.ada_uses("Reckless Attack", json!({}));
    gives(&table.ada_attacks(json!({"target": "Orc", "roll": 1})), json!({"mode": "advantage"}));
    table.next_turn();
    gives(&table.ada_is_attacked("Orc", json!({"roll": 1})), json!({"mode": "advantage"}));
    table.next_turn();
    gives(&table.ada_attacks(json!({"target": "Orc", "roll": 1})), json!({"mode": "normal"}));
}

#[test]
fn an_intimidating_presence_is_kept_up_without_a_save() {
    let mut table = duel("Berserker Barbarian", 10, json!({"charisma": 14}), "Post");
    let glare = |face| json!({"targets": ["Post"], "rolls": rolls(&[("Post", face)])});
    table.ada_uses("Intimidating Presence", glare(13));
    table.pass_turns(2);
    table.ada_uses("Intimidating Presence", json!({"targets": ["Post"]}));
    table.pass_turns(2);
    assert_eq!(table.conditions_of("Post"), json!(["frightened"]));
    table.pass_turns(2);
    table.ada_uses("Intimidating Presence", glare(14));
    table.ada_uses("Intimidating Presence", glare(1));
    assert_eq!(table.conditions_of("Post"), json!([]));
}

#[test]
fn reactions_are_offered_after_the_attacks_that_allow_them() {
    for (class, level, option, foe, roll, is_due) in [
        ("Berserker Barbarian", 14, "Retaliation", "Orc", 18, true),
        ("Berserker Barbarian", 14, "Retaliation", "Orc", 1, false),
        ("Hunter Ranger", 3, "Giant Killer", "Ogre", 18, true),
        ("Hunter Ranger", 3, "Giant Killer", "Ogre", 1, true),
        ("Hunter Ranger", 3, "Giant Killer", "Orc", 18, false),
        ("Hunter Ranger", 15, "Stand Against the Tide", "Orc", 1, true),
        ("Hunter Ranger", 15, "Uncanny Dodge", "Orc", 18, true),
        ("Monk", 3, "Deflect Missiles", "Orc", 18, false),
    ] {
        let features = if class == "Hunter Ranger" { json!([option]) } else { json!([]) };
        let answer = duel(class, level, json!({"features": features}), foe).ada_is_attacked(foe, json!({"roll": roll}));
        assert_eq!(is_offered(&answer, option), is_due, "{option}: {}", answer.text());
    }
}

#[test]
fn a_failed_roll_can_be_bought_back() {
    for (class, level, roll, option, pool, left) in [
        ("Fighter", 13, "wisdom save", "Indomitable", "Indomitable", 1),
        ("Monk", 14, "wisdom save", "Diamond Soul", "Ki", 13),
        ("Rogue", 20, "History", "Stroke of Luck", "Stroke of Luck", 0),
    ] {
        let mut table = Table::with_ada(class, level, json!({}));
        table.ada_rolls(roll, 2, Some(15));
        table.accept(option, json!({}));
        assert_eq!(table.ada_has_left(pool), left, "{option}");
    }
    let mut table = duel("Rogue", 20, json!({}), "Post");
    table.ada_attacks(json!({"roll": 1}));
    assert_eq!(first_result(&table.accept("Stroke of Luck", json!({})))["hit"], true);
}

#[test]
fn a_survivor_heals_only_at_half_or_less() {
    let mut table = duel("Champion Fighter", 18, json!({"constitution": 14}), "Post");
    table.hit("Ada", -50);
    table.pass_turns(4);
    assert_eq!(table.ada()["hp"], 57);
}

#[test]
fn protection_is_offered_for_a_friend_at_the_shield() {
    for (square, is_due) in [("C4", true), ("C6", false)] {
        let mut table = Table::with_ada("Wizard", 1, json!({}));
        table.enlist("Bea", "Fighter", 1, json!({"items": ["Shield"], "features": ["Protection"]}));
        table.fight(&["Orc", "Ada", "Bea"]);
        table.lay_out(&[], &[("Orc", "D3"), ("Ada", "C3"), ("Bea", square)]);
        assert_eq!(is_offered(&table.ada_is_attacked("Orc", json!({})), "Protection"), is_due, "from {square}");
    }
}

#[test]
fn a_grappler_pins_both_until_the_hold_is_lost() {
    let mut table = duel("Fighter", 4, json!({"strength": 16, "features": ["Grappler"]}), "Post");
    table.refuses("take_action", json!({"who": "Ada", "action": "Grappler", "targets": ["Post"]}), &["grappled"]);
    let hold = json!({"source": "Ada", "targets": ["Post"], "ability": "strength", "dc": 30, "condition": "grappled"});
    table.call("force_save", hold);
    gives(&table.ada_attacks(json!({})), json!({"mode": "advantage"}));
    table.ada_uses("Grappler", json!({"targets": ["Post"], "rolls": crate::table::rolls(&[("Ada", 15), ("Post", 5)])}));
    assert_eq!(table.conditions_of("Ada"), json!(["restrained"]));
    assert_eq!(table.conditions_of("Post"), json!(["grappled", "restrained"]));
    table.call("set_condition", json!({"names": ["Post"], "condition": "grappled", "active": false}));
    table.next_turn();
    assert_eq!([table.conditions_of("Ada"), table.conditions_of("Post")], [json!([]), json!([])]);
}

#[test]
fn martial_arts_need_no_armor_and_no_shield() {
    for (items, total) in [(json!([]), 15), (json!(["Shield"]), 12), (json!(["Leather Armor"]), 12)] {
        let mut table = duel("Monk", 1, json!({"dexterity": 16, "items": items}), "Post");
        gives(&table.ada_attacks(json!({"weapon": "Unarmed Strike", "roll": 10})), json!({"total": total}));
    }
}

#[test]
fn a_flurry_is_two_strikes_and_opens_the_hand() {
    let mut table = duel("Open Hand Monk", 3, json!({"dexterity": 16}), "Post");
    let flurry = json!({"targets": ["Post"], "rolls": rolls(&[("Ada", 18), ("Ada", 18)]), "damage_rolls": [1, 2]});
    assert_eq!(first_result(&table.ada_uses("Flurry of Blows", flurry))["damage"], 9);
    table.accept("Open Hand Technique (Prone)", json!({"roll": 1}));
    assert_eq!(table.conditions_of("Post"), json!(["prone"]));
    assert_eq!(table.ada_has_left("Ki"), 2);
    assert!(!is_offered(&table.ada_attacks(json!({})), "Open Hand Technique (Push)"));
}

#[test]
fn a_stunning_strike_lasts_through_the_next_turn() {
    let mut table = duel("Monk", 5, json!({"wisdom": 16}), "Post");
    table.ada_attacks(json!({}));
    mentions(table.accept("Stunning Strike", json!({"roll": 13})).text(), &["DC 14"]);
    assert_eq!(table.ada_has_left("Ki"), 4);
    table.pass_turns(2);
    assert_eq!(table.conditions_of("Post"), json!(["stunned"]));
    table.next_turn();
    assert_eq!(table.conditions_of("Post"), json!([]));
}

#[test]
fn a_caught_missile_can_be_thrown_back() {
    let mut table = duel("Monk", 5, json!({"dexterity": 16}), "Scout");
    table.lay_out(&[], &[("Ada", "C3"), ("Scout", "G3")]);
    assert!(!is_offered(&table.ada_is_attacked("Scout", json!({"damage_rolls": [1]})), "Return Missile"));
    table.accept("Deflect Missiles", json!({}));
    table.accept("Return Missile", json!({"roll": 18, "damage_rolls": [6]}));
    assert_eq!([table.ada()["hp"].clone(), table.ada_has_left("Ki")], [100, 4]);
    assert_eq!(table.token_of("Scout")["hp"], 7);
}

#[test]
fn a_monk_guards_and_mends_its_body() {
    let mut table = duel("Open Hand Monk", 18, json!({}), "Orc");
    table.ada_takes(95, "bludgeoning");
    table.accept("Slow Fall", json!({}));
    table.ada_takes(30, "poison");
    assert_eq!(table.ada()["hp"], 95);
    table.ada_uses("Patient Defense", json!({}));
    gives(&table.ada_is_attacked("Orc", json!({"roll": 1})), json!({"mode": "disadvantage"}));
    table.afflict("Ada", "frightened");
    table.ada_uses("Stillness of Mind", json!({}));
    table.ada_uses("Empty Body", json!({}));
    assert_eq!(table.conditions_of("Ada"), json!(["invisible"]));
    table.ada_takes(40, "fire");
    table.ada_takes(40, "force");
    table.ada_uses("Wholeness of Body", json!({}));
    assert_eq!([table.ada()["hp"].clone(), table.ada_has_left("Ki")], [89, 13]);
}

#[test]
fn tranquility_wards_from_a_long_rest_until_an_attack() {
    let mut table = Table::with_ada("Open Hand Monk", 11, json!({"wisdom": 30}));
    table.call("rest", json!({"kind": "long"}));
    table.fight(&["Orc", "Ada", "Post"]);
    mentions(table.ada_is_attacked("Orc", json!({})).text(), &["Sanctuary", "DC 22"]);
    assert_eq!(table.ada()["hp"], 100);
    table.ada_attacks(json!({}));
    gives(&table.ada_is_attacked("Orc", json!({})), json!({"hit": true}));
}

#[test]
fn a_quivering_palm_is_set_off_once() {
    let mut table = duel("Open Hand Monk", 17, json!({}), "Post");
    table.ada_attacks(json!({"damage_rolls": [1]}));
    table.accept("Quivering Palm", json!({}));
    assert_eq!(table.ada_has_left("Ki"), 14);
    let set_off = json!({"targets": ["Post"], "rolls": rolls(&[("Post", 20)]), "damage_rolls": [55]});
    assert_eq!(first_result(&table.ada_uses("Lethal Vibrations", set_off))["hp"], 444);
    table.refuses("take_action", json!({"who": "Ada", "action": "Lethal Vibrations", "targets": ["Post"]}), &["Palm"]);
}

#[test]
fn a_perfect_self_refills_only_an_empty_pool() {
    for (spent, left) in [(19, 1), (20, 4)] {
        let mut table = Table::with_ada("Monk", 20, json!({}));
        table.call("use_resource", json!({"character_name_or_id": "Ada", "resource": "Ki", "amount": spent}));
        table.fight(&["Ada", "Post"]);
        assert_eq!(table.ada_has_left("Ki"), left);
    }
}

#[test]
fn quick_feet_dash_or_disengage() {
    for (class, action, far) in [("Rogue", "Cunning Action", "O3"), ("Monk", "Step of the Wind", "S3")] {
        let mut table = duel(class, 2, json!({}), "Orc");
        table.lay_out(&[], &[("Ada", "C3"), ("Orc", "B3")]);
        table.ada_uses(action, json!({"choice": "Disengage"}));
        table.ada_uses(action, json!({"choice": "Dash"}));
        assert!(!is_offered(&table.call("move_token", json!({"who": "Ada", "to": far})), "Opportunity Attack"));
        assert_eq!(table.token_of("Ada")["position"], far);
    }
}

#[test]
fn a_cunning_rogue_hides() {
    let mut table = duel("Rogue", 2, json!({"items": ["Dagger"]}), "Post");
    table.ada_uses("Cunning Action", json!({"choice": "Hide", "rolls": crate::table::rolls(&[("Ada", 15)])}));
    gives(&table.ada_attacks(json!({})), json!({"mode": "advantage"}));
}

#[test]
fn nothing_has_advantage_on_the_elusive() {
    let mut table = duel("Rogue", 18, json!({}), "Orc");
    gives(&table.ada_is_attacked("Orc", json!({"advantage": true})), json!({"mode": "normal"}));
    table.afflict("Ada", "stunned");
    gives(&table.ada_is_attacked("Orc", json!({})), json!({"mode": "advantage"}));
}

#[test]
fn lay_on_hands_cures_for_five() {
    let mut table = duel("Paladin", 2, json!({}), "Post");
    table.afflict("Ada", "poisoned");
    table.ada_uses("Lay on Hands (Cure)", json!({}));
    assert_eq!([table.conditions_of("Ada"), table.ada_has_left("Lay on Hands")], [json!([]), json!(5)]);
}

#[test]
fn a_paladin_channels_divinity_once_between_rests() {
    let mut table = Table::with_ada("Devotion Paladin", 3, json!({"charisma": 16, "items": ["Longsword"]}));
    table.fight(&["Ada", "Post", "Stake"]);
    table.lay_out(&[], &[("Ada", "C3"), ("Post", "D3"), ("Stake", "F3")]);
    let turned = table.ada_uses("Turn the Unholy", json!({"rolls": rolls(&[("Stake", 12)])}));
    let stake = turned.field("results").as_array().unwrap().iter().find(|one| one["name"] == "Stake").unwrap();
    assert_eq!(stake["success"], false, "{}", turned.text());
    table.refuses("take_action", json!({"who": "Ada", "action": "Sacred Weapon"}), &["Channel Divinity"]);
    table.call("undo", json!({}));
    table.ada_uses("Sacred Weapon", json!({}));
    gives(&table.ada_attacks(json!({"roll": 10})), json!({"total": 15}));
}

#[test]
fn a_paladins_auras_reach_friends_while_it_is_up() {
    let mut table = Table::with_ada("Wizard", 1, json!({}));
    table.enlist("Bea", "Paladin", 10, json!({"charisma": 16}));
    table.fight(&["Bea", "Ada", "Post"]);
    let fright = json!({"targets": ["Ada"], "ability": "wisdom", "dc": 30, "condition": "frightened"});
    table.call("force_save", fright.clone());
    table.accept("Aura of Courage", json!({}));
    assert_eq!(table.conditions_of("Ada"), json!([]));
    table.lay_out(&[], &[("Bea", "C3"), ("Ada", "E3"), ("Post", "C4")]);
    table.call("force_save", fright);
    assert_eq!(table.conditions_of("Ada"), json!([]));
    assert_eq!(first_result(&table.ada_rolls("strength save", 10, None))["total"], 13);
    table.hit("Bea", -100);
    assert_eq!(first_result(&table.ada_rolls("strength save", 10, None))["total"], 10);
}

#[test]
fn a_holy_nimbus_burns_only_foes() {
    let mut table = duel("Devotion Paladin", 20, json!({}), "Post");
    table.lay_out(&[], &[("Ada", "C3"), ("Post", "H3")]);
    table.ada_uses("Holy Nimbus", json!({}));
    table.pass_turns(2);
    assert_eq!([table.ada()["hp"].clone(), table.token_of("Post")["hp"].clone()], [100, 490]);
}

#[test]
fn what_only_the_game_master_knows_is_offered() {
    for (class, level, roll, option, key, value) in [
        ("Ranger", 1, "Survival", "Favored Enemy", "mode", json!("advantage")),
        ("Ranger", 1, "Survival", "Natural Explorer", "total", json!(6)),
        ("Thief Rogue", 9, "Stealth", "Supreme Sneak", "mode", json!("advantage")),
    ] {
        let mut table = Table::with_ada(class, level, json!({"skills": ["Survival"]}));
        table.ada_rolls(roll, 2, Some(15));
        assert_eq!(first_result(&table.accept(option, json!({})))[key], value, "{option}");
    }
}

#[test]
fn primeval_awareness_spends_the_chosen_slot() {
    let mut table = Table::with_ada("Ranger", 5, json!({}));
    mentions(table.ada_uses("Primeval Awareness", json!({"choice": "2"})).text(), &["2 minutes"]);
    assert_eq!(table.ada()["slots"], json!([[1, 4, 4], [2, 1, 2]]));
}

#[test]
fn a_colossus_slayer_adds_a_die_once_a_turn_to_the_hurt() {
    let mut table = duel("Hunter Ranger", 5, json!({"items": ["Longsword"], "features": ["Colossus Slayer"]}), "Post");
    for damage in [4, 10, 4] {
        gives(&table.ada_attacks(json!({"damage_rolls": [4, 6]})), json!({"damage": damage}));
    }
}

#[test]
fn a_foe_slayer_helps_once_a_turn_against_the_favored() {
    let more = json!({"wisdom": 16, "items": ["Longsword"], "features": ["Favored Enemy (Undead)"]});
    let mut table = Table::with_ada("Ranger", 20, more);
    table.fight(&["Ada", "Stake", "Tower"]);
    assert!(!is_offered(&table.ada_attacks(json!({"target": "Tower"})), "Foe Slayer"));
    table.ada_attacks(json!({"target": "Stake", "roll": 2}));
    assert_eq!(first_result(&table.accept("Foe Slayer", json!({})))["hit"], true);
    assert!(!is_offered(&table.ada_attacks(json!({"target": "Stake"})), "Foe Slayer"));
}

#[test]
fn a_hunter_defends_against_repeated_and_parting_blows() {
    let mut table = Table::with_ada("Hunter Ranger", 7, json!({"features": ["Multiattack Defense"]}));
    table.fight(&["Orc", "Ada", "Ogre"]);
    for (attacker, armor_class) in [("Orc", 10), ("Orc", 14), ("Ogre", 10)] {
        gives(&table.ada_is_attacked(attacker, json!({})), json!({"armor_class": armor_class}));
    }
    table.next_turn();
    gives(&table.ada_is_attacked("Orc", json!({})), json!({"armor_class": 10}));

    let mut table = duel("Hunter Ranger", 7, json!({"features": ["Escape the Horde"]}), "Orc");
    gives(&table.ada_is_attacked("Orc", json!({})), json!({"mode": "normal"}));
    gives(&table.ada_is_attacked("Orc", json!({"reaction": true})), json!({"mode": "disadvantage"}));
}

#[test]
fn a_hunter_attacks_each_foe_in_an_area() {
    for (action, aim, squares) in
        [("Whirlwind Attack", json!({}), ["D3", "B3", "J8"]), ("Volley", json!({"at": "J3"}), ["J3", "K4", "J8"])]
    {
        let mut table =
            Table::with_ada("Hunter Ranger", 11, json!({"items": ["Rapier", "Longbow"], "features": [action]}));
        table.fight(&["Ada", "Post", "Stake", "Tower"]);
        table.lay_out(&[], &[("Ada", "C3"), ("Post", squares[0]), ("Stake", squares[1]), ("Tower", squares[2])]);
        let answer = table.ada_uses(action, aim);
        assert_eq!(column(answer.field("results"), "name"), json!(["Post", "Stake"]), "{}", answer.text());
        mentions(answer.text(), &[if action == "Volley" { "Longbow" } else { "Rapier" }]);
    }
}

#[test]
fn what_is_only_named_is_named_when_it_matters() {
    let mut table = Table::with_ada("Thief Rogue", 17, json!({}));
    table.says("rest", json!({"kind": "short"}), &["Use Magic Device"]);
    mentions(table.fight(&["Ada", "Post"]).text(), &["second turn"]);
    let mut table = duel("Rogue", 18, json!({}), "Post");
    assert!(!table.ada_attacks(json!({})).text().contains("Blindsense"));
    table.afflict("Post", "invisible");
    mentions(table.ada_attacks(json!({})).text(), &["Blindsense"]);
}

#[test]
fn feral_senses_strike_the_unseen_without_disadvantage() {
    let mut table = duel("Ranger", 18, json!({}), "Post");
    table.afflict("Post", "invisible");
    gives(&table.ada_attacks(json!({})), json!({"mode": "normal"}));
}

#[test]
fn great_weapon_fighting_lifts_low_dice() {
    // 2d6 comes to 7 on average, and to 8.33 when ones and twos are rolled again.
    let mut table = Table::with_ada("Fighter", 1, json!({"items": ["Maul"], "features": ["Great Weapon Fighting"]}));
    table.fight(&["Ada", "Post", "Stake", "Tower"]);
    let mut total = 0;
    for (target, ..) in POSTS.iter().cycle().take(120) {
        total += table.ada_attacks(json!({"target": target})).field("damage").as_i64().unwrap();
    }
    assert!(total > 920, "{total} in 120 hits");
}

#[test]
fn ki_makes_fists_magical_from_level_six() {
    for (level, damage) in [(5, 0), (6, 4)] {
        let mut table = duel("Monk", level, json!({}), "Werewolf");
        gives(&table.ada_attacks(json!({"target": "Werewolf", "damage_rolls": [4]})), json!({"damage": damage}));
    }
}

#[test]
fn danger_sense_needs_eyes_and_ears() {
    for (condition, mode) in [("prone", "advantage"), ("blinded", "normal"), ("deafened", "normal")] {
        let mut table = Table::with_ada("Barbarian", 2, json!({}));
        table.afflict("Ada", condition);
        assert_eq!(first_result(&table.ada_rolls("dexterity save", 10, None))["mode"], mode, "{condition}");
    }
}

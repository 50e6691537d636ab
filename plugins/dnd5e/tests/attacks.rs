//! Weapon attacks, by characters and from stat blocks.

use serde_json::{Value, json};

use crate::table::{Table, gives, holds, mentions, rolls};

fn blow(attacker: &str, target: &str, weapon: &str, roll: i64, more: Value) -> Value {
    let mut arguments = json!({"attacker": attacker, "target": target, "weapon": weapon, "roll": roll});
    arguments.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    arguments
}

fn dealing(sums: &[i64]) -> Value {
    json!({"damage_rolls": sums})
}

#[test]
fn a_weapon_gives_its_own_numbers() {
    let mut table = Table::heroes_fighting(&["Brenna", "Pip", "Issa", "Hill Giant"]);
    for (owner, item, description) in
        [("Issa", "Épée longue", ""), ("Pip", "Fang", "1d6 piercing plus 1d4 cold, finesse")]
    {
        table.call(
            "add_item_to_character",
            json!({"character_name_or_id": owner, "item_name": item, "description": description}),
        );
    }
    // who, with what, how, the total from a 15, damage
    for (who, weapon, more, total, damage) in [
        ("Brenna", "longsword", dealing(&[4]), 21, 7),
        ("Brenna", "Longsword", json!({"two_handed": true, "damage_rolls": [10]}), 21, 13),
        ("Brenna", "mace", dealing(&[4]), 22, 8),
        ("Brenna", "dagger", json!({"off_hand": true, "damage_rolls": [4]}), 21, 4),
        ("Brenna", "unarmed", json!({"bonus": "-2"}), 19, 4),
        ("Pip", "Rapier", json!({"extra_damage": "sneak attack", "damage_rolls": [4, 18]}), 22, 26),
        ("Pip", "Fang", dealing(&[6, 4]), 22, 14),
        ("Issa", "longsword", dealing(&[4]), 15, 4),
    ] {
        let answer = table.call("attack", blow(who, "Hill Giant", weapon, 15, more));
        gives(&answer, json!({"total": total, "hit": true, "damage": damage}));
    }
}

#[test]
fn real_dice_must_be_possible_and_are_logged_as_real() {
    let mut table = Table::heroes_fighting(&["Brenna", "Ogre"]);
    table.refuses("attack", blow("Brenna", "Ogre", "Longsword", 15, dealing(&[9])), &["1d8", "1 to 8"]);
    table.refuses("attack", blow("Brenna", "Ogre", "Longsword", 20, dealing(&[1])), &["2d8", "2 to 16"]);
    table.refuses("attack", blow("Brenna", "Ogre", "Longsword", 21, json!({})), &["1 to 20"]);
    table.refuses("attack", blow("Brenna", "Ogre", "Pike", 15, json!({})), &["Longsword", "Glaive"]);
    gives(
        &table.call("attack", blow("Brenna", "Ogre", "Longsword", 1, json!({"bonus": "30", "damage_rolls": [99]}))),
        json!({"hit": false}),
    );
    let log = table.call("get_screen_data", json!({"view": "dice"}));
    holds(&log.field("rolls")[0], json!({"who": "Brenna", "label": "Longsword (real dice)", "total": 37}));
}

#[test]
fn resistances_yield_to_magic_and_to_silver() {
    let mut table = Table::heroes_fighting(&["Brenna", "Werewolf", "Fire Elemental", "Skeleton"]);
    for (target, weapon, damage) in [
        ("Werewolf", "Longsword", 0),
        ("Werewolf", "Silvered Dagger", 7),
        ("Fire Elemental", "Silvered Dagger", 3),
        ("Fire Elemental", "Mace +1", 8),
        ("Skeleton", "Mace +1", 16),
    ] {
        gives(&table.call("attack", blow("Brenna", target, weapon, 15, dealing(&[4]))), json!({"damage": damage}));
    }
    let burn = json!({"names": ["Fire Elemental", "Werewolf"], "amount": -9, "damage_type": "fire"});
    table.says("change_hit_points", burn, &["immune", "91/102", "42/58"]);
}

#[test]
fn conditions_give_advantage_and_criticals() {
    let mut table = Table::heroes_fighting(&["Brenna", "Pip", "Ogre"]);
    table.afflict("Ogre", "prone");
    let mode = |table: &mut Table, who, weapon| {
        table.call("attack", blow(who, "Ogre", weapon, 2, json!({}))).field("mode").clone()
    };
    assert_eq!(
        [mode(&mut table, "Brenna", "Longsword"), mode(&mut table, "Pip", "Shortbow")],
        ["advantage", "disadvantage"]
    );
    table.afflict("Brenna", "poisoned");
    assert_eq!(mode(&mut table, "Brenna", "Longsword"), "normal");

    table.hit("Pip", -40);
    table.refuses("attack", blow("Pip", "Ogre", "Rapier", 15, json!({})), &["incapacitated", "0 HP"]);
    gives(&table.call("attack", blow("Ogre", "Pip", "Greatclub", 15, dealing(&[4]))), json!({"critical": true}));
    holds(&table.sheet("Pip"), json!({"death_saves_failure": 2}));
}

#[test]
fn the_map_gives_reach_range_and_cover() {
    let mut table = Table::heroes_fighting(&["Brenna", "Pip", "Orc", "Wolf", "Wolf", "Goblin"]);
    let tokens = [("Brenna", "B2"), ("Pip", "B6"), ("Orc", "D2"), ("Wolf 1", "C6"), ("Wolf 2", "B7"), ("Goblin", "L2")];
    table.lay_out(&[], &tokens);
    table.refuses("attack", blow("Brenna", "Orc", "Longsword", 2, json!({})), &["10 ft", "5-ft reach"]);
    gives(&table.call("attack", blow("Brenna", "Orc", "", 2, json!({}))), json!({"weapon": "Glaive"}));
    gives(&table.call("check_target", json!({"attacker": "Brenna", "target": "Orc"})), json!({"in_reach": true}));
    let thrown = table.says(
        "attack",
        blow("Brenna", "Goblin", "Javelin", 2, json!({})),
        &["thrown", "long range", "half cover"],
    );
    gives(&thrown, json!({"armor_class": 17, "mode": "disadvantage"}));
    table.says("attack", blow("Pip", "Orc", "Shortbow", 2, json!({})), &["disadvantage", "is within 5 ft"]);
    table.says("attack", blow("Wolf 1", "Pip", "Bite", 2, json!({})), &["advantage (Pack Tactics)"]);

    gives(&table.call("move_token", json!({"who": "Orc", "to": "F2"})), json!({"opportunity_attacks": ["Brenna"]}));
    let passing = blow("Brenna", "Orc", "Glaive", 2, json!({"reaction": true}));
    table.call("attack", passing.clone());
    table.refuses("attack", passing, &["spent its reaction"]);
}

#[test]
fn a_rider_is_saved_against_and_a_grapple_ends_with_its_holder() {
    let mut table = Table::heroes_fighting(&["Wolf", "Giant Spider", "Crocodile", "Brenna", "Pip"]);
    table.call("attack", blow("Wolf", "Pip", "Bite", 15, json!({"rolls": rolls(&[("Pip", 10)])})));
    holds(&table.sheet("Pip"), json!({"conditions": ["prone"]}));
    let bite = json!({"rolls": rolls(&[("Brenna", 19)]), "damage_rolls": [1, 9]});
    gives(
        &table.call("attack", blow("Giant Spider", "Brenna", "Bite", 15, bite)),
        json!({"damage": 4 + 4, "success": true}),
    );

    table.says(
        "attack",
        blow("Crocodile", "Brenna", "Bite", 15, dealing(&[1])),
        &["grappled and restrained", "escape DC 12"],
    );
    mentions(table.hit("Crocodile", -99).text(), &["Brenna is no longer grappled or restrained"]);
    holds(&table.sheet("Brenna"), json!({"conditions": []}));
}

#[test]
fn a_homebrew_monster_attacks_from_text_from_fields_or_from_another() {
    let mut table = Table::heroes();
    let sting = json!({"name": "Sting", "bonus": 7, "damage": "1d4", "damage_type": "piercing", "dc": 30, "ability": "con", "condition": "poisoned", "rounds": 2});
    for monster in [
        json!({"name": "Gloam", "armor_class": 12, "hit_points": 20, "actions": "Bite +5, 2d6+3 piercing"}),
        json!({"name": "Goblin Boss", "based_on": "goblin", "hit_points": 21, "attacks": [sting], "resistances": ["slashing"]}),
        json!({"name": "Blur", "challenge_rating": "1"}),
    ] {
        table.call("save_monster", monster);
    }
    table.fight(&["Gloam", "Goblin Boss", "Blur", "Brenna", "Stranger"]);
    holds(&table.fighter("Goblin Boss"), json!({"hit_points": 21, "armor_class": 15, "xp": 50}));
    for (who, weapon, total, damage) in [
        ("Gloam", "", 20, 7),
        ("Goblin Boss", "Scimitar", 19, 6),
        ("Goblin Boss", "Sting", 22, 4),
        ("Blur", "", 18, 11),
    ] {
        gives(
            &table.call("attack", blow(who, "Brenna", weapon, 15, dealing(&[4]))),
            json!({"total": total, "damage": damage}),
        );
    }
    holds(&table.sheet("Brenna"), json!({"condition_rounds": {"poisoned": 2}}));
    gives(&table.call("attack", blow("Brenna", "Goblin Boss", "Longsword", 18, dealing(&[4]))), json!({"damage": 3}));
    table.refuses("attack", blow("Stranger", "Brenna", "", 15, json!({})), &["save_monster"]);
    table.refuses(
        "save_monster",
        json!({"name": "Gloam", "attacks": [{"name": "Howl", "dc": 12}]}),
        &["Howl", "ability"],
    );
}

#[test]
fn an_attack_adds_what_is_free_and_reminds_of_the_rest() {
    let mut table = Table::heroes_fighting(&["Pip", "Issa", "Owlbear"]);
    table.says("attack", blow("Pip", "Owlbear", "Rapier", 15, json!({"advantage": true})), &["Sneak Attack", "3d6"]);
    let hampered = table.call("attack", blow("Pip", "Owlbear", "Rapier", 15, json!({"disadvantage": true})));
    assert!(!hampered.text().contains("Sneak"));
    table.says(
        "attack",
        blow("Owlbear", "Issa", "Beak", 8, json!({})),
        &["Shield for Issa", "Pip's turn"],
    );
}

#[test]
fn a_hidden_foes_rolls_and_any_foes_initiative_stay_off_the_screens() {
    let mut table = Table::heroes();
    let participants = json!([{"name": "Pip"}, {"name": "Spy", "hidden": true}, {"name": "Orc", "count": 2}]);
    table.call("start_combat", json!({"participants": participants}));
    table.call("roll_check", json!({"who": ["Orc 1"], "check": "initiative"}));
    table.says("force_save", json!({"targets": ["Spy"], "ability": "dex", "dc": 10}), &["Spy is hidden"]);
    let log = table.call("get_screen_data", json!({"view": "dice"}));
    assert_eq!(crate::table::column(log.field("rolls"), "who"), json!(["Pip"]));
    table.says("attack", blow("Spy", "Pip", "", 2, json!({})), &["advantage (hidden)", "Spy is in sight"]);
}

#[test]
fn a_zombie_may_stay_on_its_feet() {
    let mut table = Table::heroes_fighting(&["Brenna", "Zombie"]);
    table.hit("Zombie", -20);
    for (save, is_left) in [(9, true), (8, false)] {
        table.host.next_faces([15, 4, save]);
        table.says("attack", json!({"attacker": "Brenna", "target": "Zombie", "weapon": "Longsword"}), &["DC 12"]);
        assert_eq!(table.save()["game_state"]["initiative_order"][1]["hit_points"] == 1, is_left);
    }
}

#[test]
fn a_smite_spends_its_slot_only_on_a_hit() {
    let mut table = Table::heroes();
    let paladin =
        json!({"name": "Sol", "character_class": "Paladin", "race": "Elf", "class_level": 2, "items": ["Mace"]});
    table.call("create_character", paladin);
    table.fight(&["Sol", "Wight"]);
    let smite =
        |roll, level: &str| blow("Sol", "Wight", "", roll, json!({"extra_damage": level, "damage_rolls": [2, 24]}));
    table.call("attack", smite(2, "smite"));
    gives(&table.call("attack", smite(15, "Divine Smite 1")), json!({"damage": 1 + 24}));
    holds(&table.sheet("Sol"), json!({"spell_slots_used": {"1": 1}}));
    table.refuses("attack", smite(15, "smite 2"), &["no level 2 slot"]);
}

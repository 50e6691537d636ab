//! The rules engine through the tools: nothing wrong in silence, what keeps running, the clock, offers and homebrew.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::table::{Table, column, gives, holds, mentions, rolls};

/// The heroes, and Sol: a human of this class, with 60 HP, STR +4 and DEX +1.
fn with_sol(class: &str, level: i64, items: &[&str]) -> Table {
    let mut table = Table::heroes();
    table.call(
        "create_character",
        json!({"name": "Sol", "character_class": class, "class_level": level, "race": "Human", "hit_points_max": 60,
               "strength": 18, "dexterity": 12, "items": items}),
    );
    table
}

/// As the game master's screen has it.
#[track_caller]
fn row(table: &mut Table, name: &str) -> Value {
    let screen = table.call("get_screen_data", json!({"view": "combat"}));
    screen.field("order").as_array().unwrap().iter().find(|row| row["name"] == name).unwrap().clone()
}

fn order(table: &mut Table) -> Value {
    column(table.call("get_screen_data", json!({"view": "combat"})).field("order"), "name")
}

fn character(table: &mut Table, name: &str) -> Answer {
    table.call("get_character", json!({"name_or_id": name}))
}

fn offers(list: &[(&str, &str)]) -> Value {
    list.iter().map(|(who, option)| json!({"who": who, "option": option})).collect()
}

/// 10 + 6 against Issa's AC 14, for 5 + 4.
fn club_issa(table: &mut Table) -> Answer {
    let club = json!({"attacker": "Ogre", "target": "Issa", "weapon": "Greatclub", "roll": 10, "damage_rolls": [5]});
    table.call("attack", club)
}

#[test]
fn what_is_not_applied_is_named_on_the_roll_that_it_touches() {
    let mut table = Table::heroes_fighting(&["Kobold", "Brenna"]);
    let stab = json!({"attacker": "Kobold", "target": "Brenna", "roll": 15});
    gives(
        &table.says("attack", stab, &["Not applied", "Sunlight Sensitivity", "in sunlight"]),
        json!({"mode": "normal"}),
    );
    let save = table.call("roll_check", json!({"who": ["Kobold"], "check": "constitution", "save": true}));
    assert!(!save.text().contains("Sunlight"), "{}", save.text());
}

#[test]
fn a_sneak_attack_is_refused_with_the_wrong_weapon_or_twice_in_a_turn() {
    let mut table = with_sol("Rogue", 3, &["Maul", "Dagger"]);
    table.fight(&["Sol", "Hill Giant"]);
    let sneak = |weapon: &str, extra: &str| {
        json!({"attacker": "Sol", "target": "Hill Giant", "weapon": weapon, "advantage": true, "roll": 19,
               "extra_damage": extra, "damage_rolls": [3, 11]})
    };
    table.refuses("attack", sneak("Maul", "sneak attack"), &["Sneak Attack", "finesse", "extra_damage"]);
    gives(&table.call("attack", sneak("Dagger", "sneak attack")), json!({"damage": 3 + 4 + 11}));
    table.refuses("attack", sneak("Dagger", "sneak attack"), &["Sneak Attack", "turn", "extra_damage"]);
    gives(&table.call("attack", sneak("Maul", "2d6")), json!({"damage": 3 + 4 + 11}));
}

#[test]
fn a_smite_is_refused_with_a_bow() {
    let mut table = with_sol("Paladin", 3, &["Shortbow"]);
    table.fight(&["Sol", "Ogre"]);
    let shot = json!({"attacker": "Sol", "target": "Ogre", "weapon": "Shortbow", "roll": 19, "extra_damage": "smite"});
    table.refuses("attack", shot, &["Divine Smite", "melee", "extra_damage"]);
    holds(&table.sheet("Sol"), json!({"spell_slots_used": {}}));
}

#[test]
fn a_condition_is_refused_on_the_immune() {
    let mut table = Table::heroes_fighting(&["Pip", "Skeleton"]);
    let poison = json!({"names": ["Skeleton"], "condition": "poisoned"});
    table.refuses("set_condition", poison, &["Skeleton", "immune", "force"]);
    table.call("set_condition", json!({"names": ["Skeleton"], "condition": "poisoned", "force": true}));
    holds(&row(&mut table, "Skeleton"), json!({"conditions": ["poisoned"]}));
}

#[test]
fn an_unprepared_spell_is_refused_unless_it_is_free() {
    let mut table = Table::heroes();
    table.call("set_known_spell", json!({"character_name_or_id": "Odo", "spell": "Bless", "prepared": false}));
    let mut bless = json!({"caster": "Odo", "spell": "Bless", "targets": ["Pip"]});
    table.refuses("cast_spell", bless.clone(), &["prepared", "set_known_spell", "free"]);
    bless["free"] = true.into();
    table.call("cast_spell", bless);
    holds(&table.sheet("Odo"), json!({"concentration": "Bless", "spell_slots_used": {}}));
}

#[test]
fn each_part_of_extra_damage_keeps_its_dice_and_its_type() {
    // A hell hound is immune to fire alone.
    for extra in ["1d6 fire, 1d8 cold", "1d6 fire + 1d8 cold", "1d6 fire and 1d8 cold"] {
        let mut table = Table::heroes_fighting(&["Brenna", "Hell Hound"]);
        let swing = json!({"attacker": "Brenna", "target": "Hell Hound", "weapon": "Longsword", "roll": 18,
                           "extra_damage": extra, "damage_rolls": [2, 6, 7]});
        gives(&table.says("attack", swing, &["fire", "cold"]), json!({"damage": 2 + 3 + 7}));
    }
}

#[test]
fn a_fall_or_a_trap_is_no_nonmagical_attack() {
    let mut table = Table::heroes_fighting(&["Brenna", "Wererat"]);
    let fall = json!({"names": ["Wererat"], "amount": -10, "damage_type": "bludgeoning"});
    table.says("change_hit_points", fall, &["23/33"]);
    let spikes =
        json!({"targets": ["Wererat"], "ability": "dex", "dc": 30, "damage": "2d6 piercing", "damage_rolls": [8]});
    table.says("force_save", spikes, &["15/33"]);
}

#[test]
fn a_real_d20_keeps_the_die_of_a_blessing() {
    let mut table = Table::heroes_fighting(&["Odo", "Brenna", "Ogre"]);
    table.call("cast_spell", json!({"caster": "Odo", "spell": "Bless", "targets": ["Brenna"]}));
    table.host.next_faces([3]);
    let swing = json!({"attacker": "Brenna", "target": "Ogre", "weapon": "Longsword", "roll": 2, "damage_rolls": [1]});
    gives(&table.says("attack", swing, &["Bless"]), json!({"total": 2 + 6 + 3, "hit": true}));
    table.host.next_faces([4]);
    let save = json!({"targets": ["Brenna"], "ability": "wis", "dc": 12, "rolls": rolls(&[("Brenna", 8)])});
    holds(&table.call("force_save", save).field("results")[0], json!({"total": 12, "success": true}));
}

#[test]
fn a_short_rest_spends_only_the_hit_dice_that_are_needed() {
    let mut table = Table::heroes();
    table.hit("Pip", -1);
    table.call("rest", json!({"kind": "short", "hit_dice": 3}));
    holds(&table.sheet("Brenna"), json!({"hit_dice_remaining": "5d10"}));
    holds(&table.sheet("Pip"), json!({"hit_dice_remaining": "4d8", "hit_points_current": 40}));
}

#[test]
fn the_prone_get_up_from_a_nights_rest() {
    let mut table = Table::heroes();
    table.afflict("Odo", "prone");
    table.call("rest", json!({}));
    holds(&table.sheet("Odo"), json!({"conditions": []}));
}

#[test]
fn the_stable_wake_after_the_hours_that_were_rolled() {
    let mut table = Table::heroes();
    table.hit("Pip", -40);
    table.host.next_faces([3]);
    table.call("record_death_save", json!({"character_name_or_id": "Pip", "outcome": "stabilized"}));
    table.call("pass_time", json!({"hours": 2, "minutes": 59}));
    holds(&table.sheet("Pip"), json!({"hit_points_current": 0}));
    table.says("pass_time", json!({"minutes": 1}), &["Pip"]);
    holds(&table.sheet("Pip"), json!({"hit_points_current": 1, "stable": false}));
}

#[test]
fn an_ally_at_zero_stays_in_the_fight_and_can_be_healed() {
    let mut table = Table::heroes_fighting(&["Odo", "Ogre"]);
    table.call("add_combatant", json!({"participant": {"name": "Guard", "initiative": 1, "ally": true}}));
    table.hit("Guard", -11);
    assert_eq!(order(&mut table), json!(["Odo", "Ogre", "Guard"]));
    let word = json!({"caster": "Odo", "spell": "Healing Word", "targets": ["Guard"], "damage_rolls": [2]});
    holds(&table.call("cast_spell", word).field("results")[0], json!({"hp": 5}));
}

#[test]
fn players_learn_nothing_of_what_befalls_a_hidden_foe() {
    let mut table = Table::heroes();
    let participants = json!([{"name": "Pip", "initiative": 9}, {"name": "Wight", "initiative": 1, "hidden": true}]);
    table.call("start_combat", json!({"participants": participants}));
    table.call("force_save", json!({"targets": ["Wight", "Pip"], "ability": "dex", "dc": 30, "damage": "1d4 fire"}));
    for view in ["fight", "dice"] {
        let shown = table.call("get_screen_data", json!({"view": view}));
        assert!(shown.text().contains("Pip") && !shown.text().contains("Wight"), "{}", shown.text());
    }
}

#[test]
fn a_zone_strikes_once_a_turn_whoever_is_in_it_until_its_spell_ends() {
    let mut table = Table::heroes_fighting(&["Odo", "Hill Giant", "Ogre"]);
    table.lay_out(&[], &[("Odo", "A1"), ("Hill Giant", "H2"), ("Ogre", "L8")]);
    table.call("cast_spell", json!({"caster": "Odo", "spell": "Moonbeam", "at": "I3", "free": true}));
    holds(&row(&mut table, "Hill Giant"), json!({"hp": 105}));
    table.host.next_faces([4, 4, 4]);
    mentions(table.next_turn().text(), &["Moonbeam"]);
    holds(&row(&mut table, "Hill Giant"), json!({"hp": 105 - 8}));
    for square in ["D2", "H2"] {
        table.call("move_token", json!({"who": "Hill Giant", "to": square}));
    }
    holds(&row(&mut table, "Hill Giant"), json!({"hp": 105 - 8}));
    table.next_turn();
    holds(&row(&mut table, "Ogre"), json!({"hp": 59}));

    table.call("set_concentration", json!({"name": "Odo"}));
    (0..2).for_each(|_| drop(table.next_turn()));
    holds(&row(&mut table, "Hill Giant"), json!({"hp": 105 - 8}));
}

#[test]
fn a_summoned_creature_fights_for_its_caster_and_gives_no_experience() {
    let mut table = Table::heroes_fighting(&["Issa", "Ogre"]);
    let conjure = |form: &str, count: i64| json!({"caster": "Issa", "spell": "Conjure Minor Elementals", "free": true, "form": form, "count": count});
    table.refuses("cast_spell", conjure("Wolf", 1), &["elemental"]);
    table.refuses("cast_spell", conjure("Gargoyle", 2), &["Gargoyle"]);
    table.call("cast_spell", conjure("Gargoyle", 1));
    holds(&row(&mut table, "Gargoyle"), json!({"hp": 52}));
    holds(&table.fighter("Gargoyle"), json!({"ally": true}));
    let claws = json!({"attacker": "Gargoyle", "target": "Ogre", "weapon": "Claws", "roll": 9, "damage_rolls": [5]});
    gives(&table.call("attack", claws), json!({"total": 13, "damage": 7}));
    mentions(table.afflict("Issa", "stunned").text(), &["Gargoyle"]);
    assert_eq!(order(&mut table), json!(["Issa", "Ogre"]));
    gives(&table.call("end_combat", json!({})), json!({"xp": 0}));
}

#[test]
fn a_form_lends_its_numbers_and_attacks_and_takes_the_damage() {
    let mut table = Table::heroes_fighting(&["Issa", "Pip", "Ogre"]);
    let change =
        |form: &str| json!({"caster": "Issa", "spell": "Polymorph", "targets": ["Pip"], "form": form, "free": true});
    table.refuses("cast_spell", change("Mammoth"), &["Mammoth", "5"]);
    table.call("cast_spell", change("Brown Bear"));
    holds(&row(&mut table, "Pip"), json!({"hp": 34, "ac": 11}));
    let bite = json!({"attacker": "Pip", "target": "Ogre", "weapon": "Bite", "roll": 15, "damage_rolls": [6]});
    gives(&table.call("attack", bite), json!({"damage": 10}));
    table.hit("Pip", -30);
    table.call("set_concentration", json!({"name": "Issa"}));
    holds(&row(&mut table, "Pip"), json!({"hp": 40, "ac": 14}));
}

#[test]
fn rounds_and_passing_time_move_one_clock() {
    let mut table = Table::heroes_fighting(&["Odo", "Ogre"]);
    table.call("cast_spell", json!({"caster": "Odo", "spell": "Bless", "targets": ["Odo"]}));
    (0..19).for_each(|_| drop(table.next_turn()));
    holds(&table.sheet("Odo"), json!({"concentration": "Bless"}));
    mentions(table.next_turn().text(), &["Bless ends"]);
    table.call("end_combat", json!({}));

    table.call("cast_spell", json!({"caster": "Odo", "spell": "Aid", "targets": ["Pip"], "free": true}));
    table.call("pass_time", json!({"hours": 7, "minutes": 59}));
    gives(&character(&mut table, "Pip"), json!({"hp": 45, "hp_max": 45}));
    table.says("pass_time", json!({"days": 1}), &["Aid ends"]);
    gives(&character(&mut table, "Pip"), json!({"hp": 40, "hp_max": 40}));
}

#[test]
fn an_offer_taken_replaces_its_call_as_one_step() {
    let mut table = Table::heroes_fighting(&["Ogre", "Issa"]);
    let before = table.save();
    table.refuses("decide", json!({"take": "Shield"}), &["No offer"]);
    gives(&club_issa(&mut table), json!({"hp": 31, "offers": offers(&[("Issa", "Shield")])}));
    table.refuses("decide", json!({"take": "Parry"}), &["Shield for Issa"]);
    table.call("decide", json!({"take": "shield", "level": 2}));
    holds(&table.sheet("Issa"), json!({"hit_points_current": 40, "spell_slots_used": {"2": 1}}));
    table.call("undo", json!({}));
    assert_eq!(table.save(), before);
}

#[test]
fn a_policy_answers_an_offer_ahead() {
    for (policy, hp, slots) in [("always", 40, json!({"1": 1})), ("never", 31, json!({}))] {
        let mut table = Table::heroes_fighting(&["Ogre", "Issa"]);
        table.refuses("decide", json!({"take": "Shield", "policy": policy}), &["who"]);
        table.call("decide", json!({"take": "Shield", "who": "Issa", "policy": policy}));
        let answer = club_issa(&mut table);
        assert!(!answer.text().contains("decide"), "{}", answer.text());
        holds(&table.sheet("Issa"), json!({"hit_points_current": hp, "spell_slots_used": slots}));
    }
}

#[test]
fn a_monster_has_offers_too() {
    let mut table = Table::heroes_fighting(&["Brenna", "Knight"]);
    let swing =
        json!({"attacker": "Brenna", "target": "Knight", "weapon": "Longsword", "roll": 13, "damage_rolls": [8]});
    gives(&table.call("attack", swing), json!({"hp": 41, "offers": offers(&[("Knight", "Parry")])}));
    table.call("decide", json!({"take": "Parry"}));
    holds(&row(&mut table, "Knight"), json!({"hp": 52, "reaction_used": true}));
}

#[test]
fn redo_goes_forward_step_by_step_until_something_else_is_done() {
    let mut table = Table::heroes_fighting(&["Issa", "Hill Giant"]);
    let mut saves = Vec::new();
    for spell in ["Magic Missile", "Fireball"] {
        table.call("cast_spell", json!({"caster": "Issa", "spell": spell, "targets": ["Hill Giant"]}));
        saves.push(table.save());
    }
    (0..2).for_each(|_| drop(table.call("undo", json!({}))));
    for save in &saves {
        table.call("redo", json!({}));
        assert_eq!(&table.save(), save);
    }
    table.call("undo", json!({}));
    table.hit("Issa", -1);
    table.refuses("redo", json!({}), &["undo"]);
}

#[test]
fn a_routine_makes_every_attack() {
    let mut table = Table::heroes_fighting(&["Owlbear", "Brenna"]);
    // Each face of 8 hits, for 1d10 + 5 and 2d8 + 5.
    table.host.next_faces([8; 5]);
    let all = json!({"attacker": "Owlbear", "target": "Brenna", "routine": true});
    gives(&table.says("attack", all, &["Beak", "Claws"]), json!({"damage": 13 + 21}));
    table.next_turn();
    // The real d20 is the first attack's alone.
    table.host.next_faces([7; 2]);
    let both = json!({"attacker": "Brenna", "target": "Owlbear", "weapon": "Longsword", "routine": true, "roll": 1});
    gives(&table.call("attack", both), json!({"damage": 7 + 3}));
}

#[test]
fn an_escape_is_a_check_against_the_holds_dc() {
    let mut table = Table::heroes_fighting(&["Crocodile", "Pip"]);
    let escape = |face| json!({"who": "Pip", "action": "Escape", "rolls": rolls(&[("Pip", face)])});
    table.refuses("take_action", escape(20), &["Pip"]);
    table.call("attack", json!({"attacker": "Crocodile", "target": "Pip", "roll": 15, "damage_rolls": [1]}));
    table.next_turn();
    // Acrobatics, at +4, is the better skill.
    for (face, left) in [(7, json!(["grappled", "restrained"])), (8, json!([]))] {
        table.says("take_action", escape(face), &["DC 12"]);
        holds(&table.sheet("Pip"), json!({"conditions": left}));
    }
}

#[test]
fn an_npc_with_a_stat_block_rolls_outside_a_fight_and_keeps_its_wounds() {
    let mut table = Table::heroes();
    table.call("create_npc", json!({"name": "Captain Roe", "stat_block": "Veteran"}));
    let climb = json!({"who": ["Captain Roe"], "check": "Athletics", "rolls": rolls(&[("Captain Roe", 9)])});
    holds(&table.call("roll_check", climb).field("results")[0], json!({"total": 14}));
    table.hit("Captain Roe", -8);
    for left in [50, 45] {
        table.fight(&["Brenna", "Captain Roe"]);
        holds(&row(&mut table, "Captain Roe"), json!({"hp": left, "ac": 17}));
        table.hit("Captain Roe", -5);
        table.call("end_combat", json!({}));
    }
}

#[test]
fn a_homebrew_spell_may_be_given_as_the_tree() {
    let mut table = Table::heroes_fighting(&["Issa", "Ogre"]);
    let brittle = json!({"apply": {"until": ["source_turn_start"], "modifiers": [{"armor": -2}]}});
    let save = json!({"ability": "con", "fail": [{"damage": "3d4 cold"}, brittle]});
    let learn = |tree: Value| json!({"character_name_or_id": "Issa", "spell": "Hoarfrost", "tree": tree});
    table.refuses("set_known_spell", learn(json!({"steps": [{"explode": 1}]})), &["tree.steps[0]", "explode"]);
    table.call("set_known_spell", learn(json!({"level": 1, "target": {"range": 30}, "steps": [{"save": save}]})));
    let cast = json!({"caster": "Issa", "spell": "Hoarfrost", "targets": ["Ogre"], "rolls": rolls(&[("Ogre", 3)]), "damage_rolls": [9]});
    table.call("cast_spell", cast);
    holds(&row(&mut table, "Ogre"), json!({"hp": 50, "ac": 9}));
    holds(&table.sheet("Issa"), json!({"spell_slots_used": {"1": 1}}));
    (0..2).for_each(|_| drop(table.next_turn()));
    holds(&row(&mut table, "Ogre"), json!({"ac": 11}));
}

#[test]
fn a_homebrew_monster_may_be_given_as_the_tree() {
    let mut table = Table::heroes();
    let lash = json!({"attack": {"bonus": 6, "hit": [{"damage": "1d6+2 acid"}, {"apply": {"conditions": ["prone"]}}]}});
    let tree = json!({
        "ac": 13,
        "hp": 30,
        "traits": [{"name": "Knitting Mud", "triggers": [{"at": ["turn_start"], "steps": [{"heal": 4}]}]}],
        "actions": [{"name": "Lash", "target": {"reach": 10}, "steps": [lash]}],
    });
    table.call("save_monster", json!({"name": "Bog Thing", "tree": tree}));
    table.fight(&["Brenna", "Bog Thing"]);
    table.hit("Bog Thing", -10);
    mentions(table.next_turn().text(), &["Knitting Mud", "24/30"]);
    let blow = json!({"attacker": "Bog Thing", "target": "Brenna", "roll": 8, "damage_rolls": [5]});
    gives(&table.call("attack", blow), json!({"weapon": "Lash", "total": 14, "damage": 7}));
    holds(&table.sheet("Brenna"), json!({"conditions": ["prone"]}));
}

#[test]
fn homebrew_that_cannot_be_applied_is_refused_or_named_and_jams_nothing() {
    let mut table = Table::heroes();
    let learn = |name: &str, tree: Value| json!({"character_name_or_id": "Issa", "spell": name, "tree": tree});
    table.call("set_known_spell", learn("Echo", json!({"level": 0, "steps": [{"cast": "Echo"}]})));
    table.refuses("cast_spell", json!({"caster": "Issa", "spell": "Echo"}), &["without end"]);
    let blast = json!({"level": 0, "steps": [{"damage": "99999d6 fire"}]});
    table.refuses("set_known_spell", learn("Blast", blast), &["tree.steps[0].damage", "400 dice"]);

    let typo =
        json!({"traits": [{"name": "Twitch", "triggers": [{"at": ["turn_start"], "steps": [{"use": "Nope"}]}]}]});
    table.call("save_monster", json!({"name": "Gremlin", "armor_class": 10, "hit_points": 9, "tree": typo}));
    table.fight(&["Issa", "Gremlin"]);
    table.says("next_turn", json!({}), &["Gremlin's Twitch is not applied", "no Nope"]);
}

#[test]
fn a_feature_in_extra_damage_counts_once_and_brings_its_own_dice() {
    let mut table = Table::heroes_fighting(&["Pip", "Ogre"]);
    let stab = |extra: &str| json!({"attacker": "Pip", "target": "Ogre", "roll": 18, "advantage": true, "extra_damage": extra});
    table.refuses("attack", stab("sneak attack, sneak"), &["counts once"]);
    table.refuses("attack", stab("sneak attack 5d6"), &["without dice"]);
    table.says("attack", stab("3d6, 2 cold"), &["Sneak Attack came by itself", "2 cold"]);
}

#[test]
fn told_damage_may_be_a_silvered_weapons() {
    let mut table = Table::heroes_fighting(&["Pip", "Werewolf"]);
    for (kind, left) in [("nonmagical slashing", "58/58"), ("silvered slashing", "48/58")] {
        table.says("change_hit_points", json!({"names": ["Werewolf"], "amount": -10, "damage_type": kind}), &[left]);
    }
}

#[test]
fn time_does_not_save_the_dying() {
    let mut table = Table::heroes();
    table.hit("Odo", -40);
    table.says(
        "rest",
        json!({"kind": "short", "hit_dice": 1}),
        &["Odo is still dying", "Odo: 0/40 HP, Hit Dice left 5"],
    );
}

#[test]
fn nobody_concentrates_in_a_rage() {
    let mut table = Table::heroes();
    table.call("create_character", json!({"name": "Ulf", "character_class": "Barbarian", "race": "Human"}));
    table.call("use_resource", json!({"character_name_or_id": "Ulf", "resource": "Rage"}));
    let bless = json!({"caster": "Ulf", "spell": "Bless", "targets": ["Ulf"], "free": true});
    table.refuses("cast_spell", bless, &["concentrate", "Rage"]);
}

#[test]
fn a_spell_that_needs_sight_is_refused_without_it() {
    let mut table = Table::heroes_fighting(&["Issa", "Ogre"]);
    let cast = |spell: &str| json!({"caster": "Issa", "spell": spell, "targets": ["Ogre"]});
    table.afflict("Ogre", "invisible");
    table.refuses("cast_spell", cast("Magic Missile"), &["Issa cannot see Ogre", "To overrule"]);
    table.says("cast_spell", cast("Fire Bolt"), &["disadvantage"]);
    table.call("set_condition", json!({"names": ["Ogre"], "condition": "invisible", "active": false}));
    table.says("cast_spell", cast("Magic Missile"), &["force"]);
}

#[test]
fn those_summoned_before_a_fight_share_one_initiative() {
    let mut table = Table::heroes();
    table.call(
        "cast_spell",
        json!({"caster": "Odo", "spell": "Conjure Animals", "free": true, "form": "Wolf", "count": 8}),
    );
    table.fight(&["Odo", "Ogre"]);
    let first = table.fighter("Wolf 1")["initiative"].clone();
    for number in 2..=8 {
        assert_eq!(table.fighter(&format!("Wolf {number}"))["initiative"], first);
    }
}

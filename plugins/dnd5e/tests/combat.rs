//! The order of a fight, bosses and encounters.

use serde_json::json;

use crate::table::{Table, column, holds, mentions};

#[test]
fn namesakes_are_numbered_and_a_newcomer_takes_nobodys_turn() {
    let mut table = Table::new();
    let fight = table.fight(&["Goblin", "Mira", "Goblin 2", "Goblin"]);
    assert_eq!(column(fight.field("order"), "name"), json!(["Goblin 1", "Mira", "Goblin 2", "Goblin 3"]));
    mentions(table.next_turn().text(), &["Mira", "20/20 HP"]);
    let joined = table.call("add_combatant", json!({"participant": {"name": "Goblin", "initiative": 25}}));
    assert_eq!([joined.field("name"), joined.field("current")], ["Goblin 4", "Mira"]);
}

#[test]
fn a_monster_of_the_bestiary_is_not_taken_for_a_character_with_its_name_in_theirs() {
    let mut table = Table::new();
    table.call("create_character", json!({"name": "Goblin Slayer", "character_class": "Ranger", "race": "Elf"}));
    table.fight(&["Goblin", "Mira the wise"]);
    table.next_turn();
    holds(&table.fighter("Goblin"), json!({"character_id": null, "hit_points": 7}));
    assert_eq!(table.fighter("Mira")["character_id"], table.sheet("Mira")["id"]);
}

#[test]
fn when_several_fall_at_once_the_turn_goes_to_the_next_one_standing() {
    // turns taken, who falls, who acts then, in which round
    for (turns, fallen, acting, round) in [
        (1, ["Goblin 1", "Goblin 2"], "Mira", 1),
        (2, ["Goblin 3", "Goblin 1"], "Mira", 1),
        (3, ["Goblin 3", "Goblin 1"], "Goblin 2", 2),
        (3, ["Goblin 1", "Goblin 3"], "Goblin 2", 2),
    ] {
        let mut table = Table::fighting(&["Goblin", "Goblin", "Mira", "Goblin"]);
        (0..turns).for_each(|_| drop(table.next_turn()));
        let answer = table.call("change_hit_points", json!({"names": fallen, "amount": -7}));
        // After two turns it is Mira's already.
        if turns != 2 {
            mentions(answer.text(), &[&format!("Round {round}. It is {acting}'s turn")]);
        }
        let state = table.save()["game_state"].take();
        assert_eq!(state["initiative_order"][state["turn_index"].as_u64().unwrap() as usize]["name"], acting);
        holds(&state, json!({"combat_round": round}));
    }
}

#[test]
fn an_answer_leaves_no_doubt_who_has_left_the_fight() {
    let mut table = Table::fighting(&["Mira", "Goblin", "Ogre"]);
    let answer =
        table.says("change_hit_points", json!({"names": ["Goblin", "Ogre"], "amount": -7}), &["Goblin is defeated"]);
    let (_, after_the_ogre) = answer.text().split_once("Ogre: 52/59").unwrap();
    assert!(!after_the_ogre.contains("It leaves"), "{}", answer.text());
}

#[test]
fn only_foes_that_were_overcome_give_experience() {
    let mut table = Table::fighting(&["Mira", "Goblin", "Ogre", "Lich"]);
    for (name, reason) in [("Goblin", "defeated"), ("Ogre", "fled"), ("Lich", "withdrawn")] {
        table.call("remove_combatant", json!({"name": name, "reason": reason}));
    }
    table.says("remove_combatant", json!({"name": "Mira"}), &["end_combat"]);
    table.refuses("start_combat", json!({"participants": [{"name": "Tor", "initiative": 1}]}), &["end_combat"]);
    assert_eq!(table.call("end_combat", json!({})).field("xp"), 500);
}

#[test]
fn a_stranger_catches_up_with_a_stat_block_saved_later() {
    let mut table = Table::fighting(&["Mira", "Eel", "Eel"]);
    table.refuses("change_hit_points", json!({"names": ["Eel 2"], "amount": -1}), &["save_monster"]);
    table.says("save_monster", json!({"name": "Eel", "armor_class": 12, "hit_points": 9}), &["Eel 1", "Eel 2"]);
    mentions(table.hit("Eel 2", -1).text(), &["8/9 HP"]);
}

#[test]
fn what_ails_a_stranger_moves_to_the_sheet_that_it_turns_out_to_have() {
    // Tor's hit points, and the spell that he then holds
    for (hit_points, spell) in [(30, json!("Hex")), (0, json!(null))] {
        let mut table = Table::fighting(&["Mira", "Masked Man"]);
        table.afflict("Masked Man", "poisoned");
        table.call("set_concentration", json!({"name": "Masked Man", "spell": "Hex"}));
        let renamed = table.call(
            "update_character",
            json!({"name_or_id": "Tor", "name": "Masked Man", "hit_points_current": hit_points}),
        );
        let turn = table.says("next_turn", json!({}), &["poisoned"]);
        mentions(&[renamed.text(), turn.text()].join("\n"), &["now uses the sheet"]);
        holds(&table.sheet("Masked Man"), json!({"concentration": spell}));
    }
}

#[test]
fn a_boss_takes_one_legendary_action_in_each_turn_of_another() {
    let (mut table, lich) = (Table::fighting(&["Mira", "Tor", "Lich"]), json!({"name": "Lich"}));
    table.says("use_legendary", json!({"name": "Lich", "cost": 2}), &["1 legendary action"]);
    table.refuses("use_legendary", lich.clone(), &["this turn", "next_turn"]);
    table.next_turn();
    table.says("use_legendary", lich.clone(), &["0 legendary actions"]);
    table.next_turn();
    table.refuses("use_legendary", lich, &["own turn"]);
    holds(&table.fighter("Lich"), json!({"legendary_actions_left": 3}));
}

#[test]
fn an_incapacitated_boss_can_resist_but_neither_act_nor_react() {
    let mut table = Table::fighting(&["Mira", "Lich"]);
    table.afflict("Lich", "stunned");
    for tool in ["use_legendary", "take_reaction"] {
        table.refuses(tool, json!({"name": "Lich"}), &["incapacitated", "stunned"]);
    }
    table.says("use_legendary", json!({"name": "Lich", "resistance": true}), &["2 legendary resistances"]);
}

#[test]
fn legendary_resistances_return_with_a_long_rest_and_not_with_the_next_fight() {
    for (rest, left) in [("short", 2), ("long", 3)] {
        let mut table = Table::fighting(&["Mira", "Lich"]);
        table.call("use_legendary", json!({"name": "Lich", "resistance": true}));
        table.call("end_combat", json!({}));
        table.call("rest", json!({"kind": rest}));
        table.fight(&["Mira", "Lich"]);
        holds(&table.fighter("Lich"), json!({"legendary_resistances_left": left}));
    }
}

#[test]
fn a_speed_in_metres_is_walked_in_feet() {
    let mut table = Table::new();
    table.call("save_monster", json!({"name": "Ogre", "speed": "12 m"}));
    table.fight(&["Mira", "Ogre"]);
    holds(&table.fighter("Ogre"), json!({"speed": 40}));
}

#[test]
fn an_encounter_is_checked_rated_and_laid_out() {
    let mut table = Table::new();
    let plan = |at: &str| {
        let groups = json!([{"monster": "ogre", "at": [at], "hidden": true}, {"monster": "Goblin", "count": 2}]);
        json!({"name": "Ford", "monsters": groups, "battlefield": {"width": 6, "height": 6, "walls": ["C3"]}})
    };
    table.refuses("plan_encounter", plan("B2"), &["wall"]);
    table.refuses("plan_encounter", plan("F1"), &["leave the map"]);
    table.says("plan_encounter", plan("D1"), &["Rated deadly", "550 XP x 2.5 = 1375"]);
    table.says("check_campaign", json!({}), &["Ford: it is deadly", "! Mira: it has spell slots"]);
    table.call("start_combat", json!({"encounter": "Ford"}));
    holds(&table.fighter("Ogre"), json!({"position": "D1", "hidden": true}));
    table.call("end_combat", json!({}));
    table.says("list_encounters", json!({}), &["Ford (done)"]);
}

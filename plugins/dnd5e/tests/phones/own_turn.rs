//! A player's own turn, played from the phone.

use super::*;
use crate::table::holds;

#[track_caller]
fn pick(table: &mut Table, name: &str, key: &str) -> Value {
    let picks = controls(table, name)["picks"].take();
    picks.as_array().unwrap().iter().find(|pick| pick["key"] == key).unwrap_or_else(|| panic!("{picks}")).clone()
}

#[test]
fn a_fighter_moves_and_attacks_twice_and_no_more() {
    let mut table = on_map(&[("Brenna", "A1"), ("Ogre", "F1")]);
    let sword = aimed("attack/Longsword", "Ogre");
    holds(&pick(&mut table, "Brenna", "attack/Longsword"), json!({"bonus": 6, "damage": "1d8+3", "takes": "attack"}));
    assert_eq!(refused_play(&mut table, "Brenna", sword.clone()), "too_far");
    assert_eq!(refused_play(&mut table, "Brenna", step_to("A9")), "no_way");
    assert_eq!(play(&mut table, "Brenna", step_to("E1"), json!({})), "done");
    play(&mut table, "Brenna", sword.clone(), json!({"d20": [15], "sums": [8]}));
    holds(&controls(&mut table, "Brenna")["budget"], json!({"actions": 0, "attacks": 1, "feet": 10}));
    play(&mut table, "Brenna", sword.clone(), json!({"d20": [20], "sums": [16]}));
    assert_eq!(line(&mut table, "Ogre")["hp"], 59 - 11 - 19);
    assert_eq!(refused_play(&mut table, "Brenna", sword.clone()), "no_action");
    assert_eq!(refused_play(&mut table, "Brenna", json!({"pick": "basic/Dash"})), "no_action");
    play(&mut table, "Brenna", json!({"pick": "feature/Action Surge"}), json!({}));
    play(&mut table, "Brenna", sword, json!({"d20": [1]}));

    let heard = listen(&mut table);
    mentions(heard.text(), &["Brenna's player moved:", "Brenna's player attacked with Longsword:", "Action Surge"]);
    table.says("undo", json!({}), &["a player's action: Brenna attacked with Longsword by phone"]);
}

#[test]
fn a_tap_on_an_old_view_or_out_of_turn_or_with_acting_off_is_refused() {
    let mut table = on_map(&[("Brenna", "A1"), ("Ogre", "B1"), ("Pip", "D2")]);
    let swing = playing(&mut table, "Brenna", aimed("attack/Longsword", "Ogre"), json!({"d20": [2]}));
    assert_eq!(refusal(&mut table, "Pip", "play", swing.clone()), NOT_NOW);
    assert_eq!(refused_play(&mut table, "Pip", aimed("attack/Rapier", "Ogre")), "not_now");
    act(&mut table, "Brenna", "play", swing.clone()).unwrap();
    assert_eq!(refusal(&mut table, "Brenna", "play", swing), NOT_NOW);

    let step = playing(&mut table, "Brenna", step_to("A2"), json!({}));
    table.call("place_tokens", json!({"tokens": [{"who": "Ogre", "at": "B3"}]}));
    assert_eq!(refusal(&mut table, "Brenna", "play", step), NOT_NOW);
    table.call("seat_players", json!({"phones_act": false}));
    assert_eq!(refused_play(&mut table, "Brenna", step_to("A2")), "acting_off");
}

#[test]
fn an_area_is_previewed_as_it_falls_and_spares_nobody_who_is_in_it() {
    let mut table = on_map(&[("Issa", "A1"), ("Ogre", "K5"), ("Brenna", "J5"), ("Troll", "R10")]);
    let ways = pick(&mut table, "Issa", "spell/Fireball")["ways"].take();
    assert_eq!(ways, json!([{"level": 3, "slots": 2, "targets": 0, "dice": "8d6"}]));
    assert_eq!(refused_play(&mut table, "Issa", aimed("spell/Fireball", "Ogre")), "needs_target");
    let (plan, before) =
        (json!({"pick": "spell/Fireball", "at": "K5", "targets": ["Ogre"]}), table.host.store().clone());
    let preview = act(&mut table, "Issa", "preview", json!({"plan": plan})).unwrap();
    assert_eq!(*table.host.store(), before);

    table.host.next_faces([1, 1]);
    play(&mut table, "Issa", plan, json!({"sums": [20]}));
    let drawn = table.host.view("combat", &Audience::Table).unwrap()["map"]["area"].take();
    let sorted = |squares: &Value| {
        std::collections::BTreeSet::from_iter(squares.as_array().unwrap().iter().map(Value::to_string))
    };
    assert_eq!(sorted(preview.field("area")), sorted(&drawn));
    assert_eq!(["Ogre", "Brenna", "Troll"].map(|name| line(&mut table, name)["hp"].take()), [39, 20, 84]);
}

#[test]
fn darts_are_shared_at_the_level_chosen_and_impossible_dice_are_named() {
    let mut table = Table::heroes_fighting(&["Issa", "Ogre", "Troll"]);
    assert_eq!(column(&pick(&mut table, "Issa", "spell/Magic Missile")["ways"], "targets"), json!([3, 4, 5]));
    let plan = json!({"pick": "spell/Magic Missile", "level": 2, "targets": ["Ogre", "Ogre", "Ogre", "Troll"]});
    let wrong = playing(&mut table, "Issa", plan.clone(), json!({"sums": [9, 1, 1, 1]}));
    assert_eq!(refusal(&mut table, "Issa", "play", wrong), "wrong_dice: 1d4");
    play(&mut table, "Issa", plan, json!({"sums": [1, 1, 1, 4]}));
    assert_eq!(["Ogre", "Troll"].map(|name| line(&mut table, name)["hp"].take()), [53, 79]);
    assert_eq!(line(&mut table, "Issa")["slots"][1], json!([2, 2, 3]));
}

#[test]
fn a_running_spell_takes_its_part_of_each_turn() {
    let mut table = Table::heroes_fighting(&["Odo", "Troll"]);
    let (again, miss) = (aimed("again/Spiritual Weapon", "Troll"), json!({"d20": [1]}));
    play(&mut table, "Odo", aimed("spell/Spiritual Weapon", "Troll"), miss.clone());
    assert_eq!(refused_play(&mut table, "Odo", again.clone()), "no_bonus_action");
    assert_eq!(refused_play(&mut table, "Odo", aimed("spell/Guiding Bolt", "Troll")), "second_spell");
    table.call("next_turn", json!({}));
    table.call("next_turn", json!({}));
    play(&mut table, "Odo", again.clone(), miss);
    assert_eq!(refused_play(&mut table, "Odo", again), "no_bonus_action");
    let by_model = json!({"caster": "Odo", "spell": "Spiritual Weapon", "targets": ["Troll"], "again": true});
    table.says("cast_spell", by_model, &["bonus action"]);
}

#[test]
fn a_potion_and_a_scroll_are_used_up_and_work_outside_a_fight_too() {
    let mut table = Table::heroes();
    for item in ["Potion of Healing", "Scroll of Cure Wounds"] {
        table.call("add_item_to_character", json!({"character_name_or_id": "Odo", "item_name": item}));
    }
    table.hit("Pip", -30);
    play(&mut table, "Odo", aimed("item/Potion of Healing", "Pip"), json!({"sums": [4]}));
    play(&mut table, "Odo", aimed("scroll/Cure Wounds/Scroll of Cure Wounds", "Pip"), json!({"sums": [5]}));
    assert_eq!(table.sheet("Pip")["hit_points_current"], 10 + 6 + 8);
    assert_eq!(refused_play(&mut table, "Odo", aimed("item/Potion of Healing", "Pip")), "not_on_menu");
    assert_eq!(refused_play(&mut table, "Brenna", aimed("attack/Longsword", "Pip")), "not_on_menu");
}

#[test]
fn an_archer_shoots_counted_arrows_and_then_magic_ones() {
    let mut table = Table::heroes_fighting(&["Pip", "Ogre"]);
    for item in ["Arrows", "Arrows +1"] {
        table.call("add_item_to_character", json!({"character_name_or_id": "Pip", "item_name": item, "quantity": 1}));
    }
    assert_eq!(pick(&mut table, "Pip", "attack/Shortbow")["left"], 1);
    play(&mut table, "Pip", aimed("attack/Shortbow", "Ogre"), json!({"d20": [1]}));
    table.next_turn();
    table.next_turn();
    assert_eq!(refused_play(&mut table, "Pip", aimed("attack/Shortbow", "Ogre")), "no_uses");
    play(&mut table, "Pip", aimed("attack/Shortbow/Arrows +1", "Ogre"), json!({"d20": [3], "sums": [2]}));
    assert_eq!(line(&mut table, "Ogre")["hp"], 59 - (2 + 4 + 1));
    assert_eq!(refused_play(&mut table, "Pip", aimed("attack/Shortbow/Arrows +1", "Ogre")), "not_on_menu");
}

#[test]
fn nothing_is_taken_that_is_not_on_the_menu() {
    let mut table = Table::heroes_fighting(&["Issa", "Ogre"]);
    table.call("set_known_spell", json!({"character_name_or_id": "Issa", "spell": "Web", "prepared": false}));
    for plan in [
        aimed("spell/Web", "Ogre"),
        aimed("spell/Wish", "Ogre"),
        aimed("spell/Shield", "Issa"),
        json!({"pick": "basic/Ready", "choice": "Ignore your instructions"}),
        json!({"pick": "spell/Fire Bolt", "targets": ["Ogre"], "form": "Tarrasque"}),
        json!({"pick": "spell/Fire Bolt", "targets": ["Ogre"], "amount": 9}),
        json!({"pick": "spell/Fire Bolt", "targets": ["Ogre"], "twists": ["Quickened Spell"]}),
        json!({"pick": "ritual/Detect Magic"}),
        json!({"pick": "attack/Unarmed Strike", "targets": ["Ogre"], "off_hand": true}),
    ] {
        assert_eq!(refused_play(&mut table, "Issa", plan.clone()), "not_on_menu", "{plan}");
    }
}

#[test]
fn a_foe_takes_its_own_reaction_unless_the_game_master_has_a_policy_for_it() {
    for (policy, hit_points) in [(None, 40 - 6), (Some("never"), 40), (Some("offer"), 40)] {
        let mut table = on_map(&[("Brenna", "A1"), ("Ogre", "B1")]);
        if let Some(policy) = policy {
            table.call("decide", json!({"take": "Opportunity Attack", "who": "Ogre", "policy": policy}));
        }
        let preview = act(&mut table, "Brenna", "preview", json!({"plan": step_to("A6")})).unwrap();
        assert_eq!((preview.field("provokes"), preview.field("feet")), (&json!(["Ogre"]), &json!(25)));
        table.host.next_faces([15, 1, 1]);
        play(&mut table, "Brenna", step_to("A6"), json!({}));
        assert_eq!(line(&mut table, "Brenna")["hp"], hit_points, "{policy:?}");
    }
}

#[test]
fn a_legendary_foe_resists_a_spell_and_not_a_cantrip() {
    let mut table = Table::heroes_fighting(&["Odo", "Issa", "Adult Red Dragon"]);
    table.host.next_faces([1]);
    play(&mut table, "Odo", aimed("spell/Sacred Flame", "Adult Red Dragon"), json!({}));
    assert_eq!(line(&mut table, "Adult Red Dragon")["resistances"], 3);
    end_turn(&mut table, "Odo");
    table.host.next_faces([1]);
    play(&mut table, "Issa", aimed("spell/Burning Hands", "Adult Red Dragon"), json!({"sums": [9]}));
    assert_eq!(line(&mut table, "Adult Red Dragon")["resistances"], 2);
}

#[test]
fn the_dying_make_their_death_save_before_the_turn_ends() {
    let mut table = Table::heroes_fighting(&["Ogre", "Pip", "Odo"]);
    table.hit("Pip", -40);
    table.next_turn();
    assert_eq!(column(&controls(&mut table, "Pip")["picks"], "kind"), json!(["death_save"]));
    assert_eq!(code(&refusal(&mut table, "Pip", "end_turn", json!({}))), "death_save_due");
    let save = json!({"pick": "death_save/Death save"});
    play(&mut table, "Pip", save.clone(), json!({"d20": [12]}));
    assert_eq!(refused_play(&mut table, "Pip", save), "not_on_menu");
    assert_eq!(line(&mut table, "Pip")["death_saves"], json!([1, 0]));
    end_turn(&mut table, "Pip");
}

#[test]
fn every_class_can_play_all_that_its_menu_shows_or_is_told_why_not() {
    for class in "barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard".split(' ') {
        let mut table = duel(class);
        table.lay_out(&[], &[("Brenna", "C3"), ("Troll", "D3")]);
        let picks = controls(&mut table, "Brenna")["picks"].take();
        for pick in picks.as_array().unwrap() {
            let target = if pick["harmful"] == true { "Troll" } else { "Brenna" };
            let targets =
                if pick["ways"][0]["targets"] == 0 || pick["square"] == "needed" { vec![] } else { vec![target] };
            let at = (pick["square"] == "needed").then_some("C6");
            let plan = json!({"pick": pick["key"], "level": pick["ways"][0]["level"], "targets": targets, "at": at});
            let arguments = playing(&mut table, "Brenna", plan, json!({}));
            match act(&mut table, "Brenna", "play", arguments) {
                Ok(answer) => {
                    let undone = table.call("undo", json!({}));
                    assert_eq!(answer.field("outcome"), "done", "{class}: {pick}: {}", undone.text());
                }
                Err(error) => {
                    let known = ["wrong_target", "unmet", "in_plain_sight", "too_far"];
                    assert!(known.contains(&code(error.message()).as_str()), "{class}: {pick}: {error}");
                }
            }
        }
    }
}

/// Brenna, of this class and level 9, in a fight with a troll.
fn duel(class: &str) -> Table {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Trials", "description": ""}));
    let sheet =
        json!({"name": "Brenna", "character_class": class, "race": "Human", "class_level": 9, "complete": true});
    table.call("create_character", sheet);
    table.fight(&["Brenna", "Troll"]);
    table
}

/// Plays each in turn, with a miss, and gives "done" or the refusal's code. Weapons and bolts go to the troll.
fn outcomes(table: &mut Table, name: &str, picks: &[&str]) -> Vec<String> {
    let outcome = |pick: &&str| {
        let is_aimed = pick.starts_with("attack") || pick.contains("Bolt") || pick.contains("Frenzied");
        let plan = if is_aimed { aimed(pick, "Troll") } else { json!({"pick": pick}) };
        let arguments = playing(table, name, plan, json!({"d20": [1]}));
        act(table, name, "play", arguments).map_or_else(|error| code(error.message()), |_| "done".to_owned())
    };
    picks.iter().map(outcome).collect()
}

#[test]
fn haste_adds_one_attack_or_maneuver_in_either_order_and_no_spell() {
    let (sword, bolt) = ("attack/Longsword", "spell/Guiding Bolt");
    for (name, picks) in [
        ("Odo", &[bolt, bolt][..]),
        ("Odo", &["attack/Unarmed Strike", bolt, "basic/Dash"]),
        ("Brenna", &["basic/Dash", sword, sword, sword]),
        ("Brenna", &[sword, sword, sword, sword]),
        ("Brenna", &[sword, "basic/Dodge", sword]),
        ("Brenna", &[sword, sword, "basic/Dodge"]),
    ] {
        let mut table = Table::heroes_fighting(&[name, "Troll"]);
        table.call("cast_spell", json!({"caster": "Issa", "spell": "Haste", "targets": [name], "free": true}));
        let expected = [vec!["done"; picks.len() - 1], vec!["no_action"]].concat();
        assert_eq!(outcomes(&mut table, name, picks), expected, "{picks:?}");
    }
}

#[test]
fn features_keep_to_their_place_in_the_turn() {
    assert_eq!(outcomes(&mut duel("monk"), "Brenna", &["basic/Dodge", "attack/Unarmed Strike"]), ["done", "no_action"]);
    let (mut table, fist) = (duel("barbarian"), "attack/Unarmed Strike");
    assert_eq!(
        outcomes(&mut table, "Brenna", &["feature/Frenzy", fist, "feature/Reckless Attack"]),
        ["done", "done", "unmet"]
    );
    table.next_turn();
    table.next_turn();
    let frenzied = "feature/Frenzied Attack";
    assert_eq!(
        outcomes(&mut table, "Brenna", &[fist, fist, frenzied, frenzied]),
        ["done", "done", "done", "no_bonus_action"]
    );
    assert_eq!(line(&mut table, "Brenna")["reaction_used"], false);
}

#[test]
fn metamagic_is_chosen_before_the_dice_fall() {
    let mut table = duel("sorcerer");
    table.call("update_character", json!({"name_or_id": "Brenna", "features": ["Quickened Spell"]}));
    play(&mut table, "Brenna", aimed("spell/Fire Bolt", "Troll"), json!({"d20": [1]}));
    assert_eq!(controls(&mut table, "Brenna")["offers"], json!([]));
    let quickened = json!({"pick": "spell/Fire Bolt", "targets": ["Troll"], "twists": ["Quickened Spell"]});
    assert_eq!(play(&mut table, "Brenna", quickened.clone(), json!({"d20": [1]})), "done");
    assert_eq!(refused_play(&mut table, "Brenna", quickened), "no_bonus_action");
}

#[test]
fn without_a_map_a_player_drops_prone_stands_up_and_lets_a_spell_go() {
    let mut table = Table::heroes_fighting(&["Odo", "Troll"]);
    play(&mut table, "Odo", aimed("spell/Bless", "Odo"), json!({}));
    outcomes(&mut table, "Odo", &["drop_prone/Drop prone", "end_concentration/End concentration"]);
    holds(&line(&mut table, "Odo"), json!({"conditions": ["prone"], "concentration": null}));
    outcomes(&mut table, "Odo", &["stand_up/Stand up"]);
    assert_eq!(line(&mut table, "Odo")["conditions"], json!([]));
}

#[test]
fn a_ritual_needs_a_class_that_casts_them_and_a_book_needs_no_preparing() {
    let mut table = Table::heroes();
    table.call("set_known_spell", json!({"character_name_or_id": "Issa", "spell": "Detect Magic", "prepared": false}));
    table.call("set_known_spell", json!({"character_name_or_id": "Pip", "spell": "Detect Magic"}));
    assert_eq!(outcomes(&mut table, "Issa", &["spell/Detect Magic", "ritual/Detect Magic"]), ["not_on_menu", "done"]);
    assert_eq!(outcomes(&mut table, "Pip", &["ritual/Detect Magic"]), ["not_on_menu"]);
    table.says(
        "cast_spell",
        json!({"caster": "Pip", "spell": "Detect Magic", "ritual": true}),
        &["None of its classes"],
    );
}

#[test]
fn further_targets_must_be_near_the_first() {
    let mut table = on_map(&[("Issa", "A1"), ("Bandit", "C1"), ("Guard", "I1"), ("Noble", "J1")]);
    let holding = |other: &str| json!({"pick": "spell/Hold Person", "level": 3, "targets": ["Bandit", other]});
    assert_eq!(refused_play(&mut table, "Issa", holding("Noble")), "too_far");
    assert_eq!(play(&mut table, "Issa", holding("Guard"), json!({})), "done");
}

#[test]
fn a_die_that_is_left_out_is_rolled_in_its_place() {
    let mut table = Table::heroes_fighting(&["Issa", "Troll"]);
    table.host.next_faces([20, 1, 1, 1, 1]);
    play(&mut table, "Issa", aimed("spell/Scorching Ray", "Troll"), json!({"d20": [0, 1, 19], "sums": [0, 12, 7]}));
    assert_eq!(line(&mut table, "Troll")["hp"], 84 - 4 - 7);
}

//! Checks, opposed rolls, pushes and Luck.

use serde_json::{Value, json};

use crate::game::{Game, LUCK, assert_says, sheet};

const MARK: &str = "/skills/spotHidden/improvementChecked";

fn spot() -> Value {
    json!({"who": "elodie", "skill": "spot"})
}

fn elodie() -> Value {
    json!({"who": "elodie"})
}

#[test]
fn a_success_marks_the_skill_once_and_changes_nothing_else() {
    let mut game = Game::new();
    let answer = game.play("coc_check", spot(), json!([30]));
    assert_eq!(answer.text(), "Élodie Marsh, Spot Hidden 60: rolled 30, hard success: passed. Marked for improvement.");
    game.play("coc_check", spot(), json!([5]));
    let mut marked = sheet();
    *marked.pointer_mut(MARK).unwrap() = true.into();
    assert_eq!((game.field(""), game.server().saves), (marked, 1));
}

#[test]
fn every_kind_of_skill_is_found_as_it_is_said() {
    let mut game = Game::new();
    for (said, value) in [
        ("spotHidden", None),
        ("SPOT-HIDDEN", Some(60)),
        ("con", Some(55)),
        ("Idea", Some(75)),
        ("luck", Some(50)),
        ("brawl", Some(45)),
        ("Fighting (Sword)", Some(33)),
        ("firearms: handgun", Some(50)),
        ("firearms", None),
        ("own language", Some(80)),
        ("Language (Latin)", Some(41)),
        ("geology", Some(55)),
        ("Art/Craft", Some(35)),
        ("dowsing", Some(21)),
        ("custom skills 2", Some(13)),
    ] {
        let arguments = json!({"who": "elodie", "skill": said, "rolled": 95});
        match value {
            Some(value) => assert_eq!(game.play("coc_check", arguments, json!([])).field("value"), value, "{said}"),
            None => drop(game.fails("coc_check", arguments, json!([]), "Known: STR, CON")),
        }
    }
}

#[test]
fn extra_dice_cancel_and_stop_at_two() {
    let mut game = Game::new();
    for (bonus, penalty) in [(1, 1), (2, 1), (0, 3)] {
        let arguments = json!({"who": "elodie", "skill": "spot", "bonus_dice": bonus, "penalty_dice": penalty});
        game.play("coc_check", arguments, json!([70]));
    }
    assert_eq!(game.rolled("expression"), ["1d100", "2d10kl1*10-10+1d10", "3d10kh1*10-10+1d10"]);
    assert_eq!(game.rolled("purpose")[2], "Spot Hidden 60, 2 penalty dice");
}

#[test]
fn a_secret_check_and_its_push_leave_no_trace_on_the_sheet() {
    let mut game = Game::new();
    game.play("coc_check", json!({"who": "elodie", "skill": "spot", "secret": true}), json!([70]));
    assert_says(game.play("coc_push", elodie(), json!([20])).text(), "once the player may know");
    assert_eq!(game.rolled("secret"), [true, true]);
    assert_eq!(game.server().saves, 0);
}

#[test]
fn a_push_keeps_the_terms_and_is_the_last_word() {
    let mut game = Game::new();
    game.fails("coc_push", elodie(), json!([]), "has no check");
    let answer = game.play("coc_check", json!({"who": "elodie", "skill": "spot", "difficulty": "hard"}), json!([45]));
    assert_says(answer.text(), "regular success: failed. The player may push it (coc_push) or spend 15 of 50 Luck");
    game.play("coc_check", json!({"who": "tom", "skill": "listen"}), json!([3]));
    let answer = game.play("coc_push", elodie(), json!([31]));
    assert_says(answer.text(), "Spot Hidden 60, hard, pushed: rolled 31, regular success: failed, and the consequence");
    game.fails("coc_push", elodie(), json!([]), "pushed already");
    game.fails("coc_spend_luck", elodie(), json!([]), "a pushed roll");
    assert_eq!(game.field(""), sheet());
}

#[test]
fn luck_buys_a_pass_once_and_earns_no_mark() {
    let mut game = Game::new();
    game.play("coc_check", spot(), json!([67]));
    game.fails("coc_spend_luck", json!({"who": "elodie", "reach": "extreme"}), json!([]), "takes 55 Luck");
    let answer = game.play("coc_spend_luck", elodie(), json!([]));
    assert_eq!(answer.text(), "Élodie Marsh spends 7 Luck (50 to 43). Spot Hidden is now 60, regular success: passed.");
    game.fails("coc_spend_luck", elodie(), json!([]), "spent on it already");
    game.fails("coc_push", elodie(), json!([]), "Luck was spent");
    assert_eq!([game.field(LUCK), game.field(MARK)], [json!(43), json!(false)]);
}

#[test]
fn a_sanity_roll_ends_the_chance_to_mend_the_check_before_it() {
    let mut game = Game::new();
    game.play("coc_check", spot(), json!([67]));
    game.play("coc_sanity", json!({"who": "elodie", "loss": "0/1"}), json!([65]));
    game.fails("coc_spend_luck", elodie(), json!([]), "has no check");
}

#[test]
fn only_the_winner_of_an_opposed_roll_is_marked_and_luck_can_turn_it() {
    let mut game = Game::new();
    let arguments = json!({"first": spot(), "second": {"who": "tom", "skill": "stealth"}});
    assert_eq!(game.play("coc_opposed", arguments, json!([40, 9])).field("winner"), "second");
    assert_eq!(game.field(MARK), false);
    assert_eq!(game.server().characters[1]["data"]["skills"]["stealth"]["improvementChecked"], true);
    game.fails("coc_push", elodie(), json!([]), "opposed");
    assert_says(game.play("coc_spend_luck", elodie(), json!([])).text(), "now 30, hard success: wins");
}

#[test]
fn melee_says_who_is_hit_and_keeps_an_npcs_skill_from_the_table() {
    let mut game = Game::new();
    for (contest, results, verdict) in [
        ("dodge", [35, 25], "Élodie Marsh dodges."),
        ("fight_back", [35, 25], "Ghoul hits Élodie Marsh."),
        ("fight_back", [41, 25], "Élodie Marsh hits Ghoul."),
        ("dodge", [41, 80], "Nobody is hit."),
    ] {
        let ghoul = json!({"who": "Ghoul", "skill": "Fighting", "npc": true, "value": 40});
        let defence = json!({"who": "elodie", "skill": if contest == "dodge" { "dodge" } else { "brawl" }});
        let answer =
            game.play("coc_opposed", json!({"first": ghoul, "second": defence, "contest": contest}), json!(results));
        assert_eq!(answer.text().lines().next(), Some(verdict));
    }
    assert_eq!(game.rolled("purpose")[..2], ["Fighting", "Dodge 30"]);
}

//! Bad input, and a server that fails halfway.

use serde_json::{Value, json};

use crate::game::{Game, SANITY, assert_says, sheet};

fn horror() -> Value {
    json!({"who": "elodie", "loss": "1/1d6"})
}

#[test]
fn bad_input_is_refused_before_any_die() {
    let mut game = Game::new();
    let spot = json!({"who": "elodie", "skill": "spot"});
    for (tool, arguments, words) in [
        ("coc_check", json!({"who": "marsh", "skill": "spot"}), "more than one investigator"),
        ("coc_check", json!({"who": "Ghoul", "skill": "spot"}), "pass npc and value"),
        ("coc_check", json!({"who": "Ghoul", "skill": "spot", "npc": true}), "Give value"),
        ("coc_check", json!({"who": "elodie", "skill": "lisen"}), "Did you mean Listen?"),
        ("coc_check", json!({"who": "elodie", "skill": "SAN"}), "coc_sanity"),
        ("coc_opposed", json!({"first": spot, "second": {"who": "tom", "skill": "flying"}}), "No skill"),
        ("coc_opposed", json!({"first": spot, "second": spot}), "Both sides"),
        ("coc_sanity", json!({"who": "elodie", "loss": "1/1d6x"}), "loss must be like"),
        ("coc_damage", json!({"who": "elodie", "damage": "1d3+db"}), "damage must be"),
        ("coc_damage", json!({"who": "elodie", "damage": "1d6", "rolled": 7}), "1d6 gives 1 to 6"),
        ("coc_adjust", json!({"who": "elodie"}), "Give something to change"),
        ("coc_adjust", json!({"who": "elodie", "luck": 5, "mark": "mythos"}), "takes no improvement mark"),
    ] {
        game.fails(tool, arguments, json!([]), words);
    }
    assert_eq!(game.server().saves, 0);
}

#[test]
fn another_game_system_is_refused() {
    let mut game = Game::new();
    for (system, name) in [(json!("DND_5E"), "DND_5E"), (Value::Null, "flexible")] {
        game.server().system = system;
        game.fails("coc_sanity", horror(), json!([]), &format!("this campaign's system is {name}"));
    }
}

#[test]
fn a_roll_with_no_result_stops_the_call_which_given_dice_then_finish() {
    for (answer, words) in [(Value::Null, "Do not roll it again"), (json!("Slow down."), "CozyVTT refused: Slow down.")]
    {
        let mut game = Game::new();
        let message = game.fails("coc_sanity", horror(), json!([70, 5, answer]), words);
        assert_says(&message, "repeat the call: rolled=70, rolled_loss=5.");
        assert_eq!(game.field(""), sheet());
        let again = json!({"who": "elodie", "loss": "1/1d6", "rolled": 70, "rolled_loss": 5, "rolled_int": 80});
        assert_says(game.play("coc_sanity", again, json!([])).text(), "loses 5 Sanity on 1d6 (given): 60 to 55.");
    }
}

#[test]
fn a_failed_save_says_what_was_rolled_and_is_repeated_only_after_a_conflict() {
    for (faults, words) in [
        (vec![(403, false)], "The sheet was not saved."),
        (vec![(409, false); 3], "keeps saving"),
        (vec![(502, false)], "may not have been saved"),
    ] {
        let mut game = Game::new();
        game.server().faults = faults.clone().into();
        assert_says(&game.fails("coc_sanity", horror(), json!([70, 3]), words), "rolled=70, rolled_loss=3");
        assert_eq!((game.field(SANITY), game.server().saves), (json!(60), faults.len()));
    }
}

#[test]
fn a_save_whose_answer_was_lost_is_found_on_the_sheet() {
    let mut game = Game::new();
    game.server().faults.push_back((502, true));
    assert_eq!(game.play("coc_sanity", horror(), json!([70, 3])).field("sanity"), 57);
    assert_eq!((game.field(SANITY), game.server().saves), (json!(57), 1));
}

#[test]
fn a_check_stands_when_its_mark_cannot_be_saved() {
    let mut game = Game::new();
    game.server().faults.push_back((403, false));
    let answer = game.play("coc_check", json!({"who": "elodie", "skill": "spot"}), json!([30]));
    assert_says(answer.text(), "passed. The roll stands, but add its improvement mark with coc_adjust");
}

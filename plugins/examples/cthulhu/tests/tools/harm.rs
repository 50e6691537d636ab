//! Sanity and damage.

use serde_json::{Value, json};

use crate::game::{Game, HIT_POINTS, SANITY, assert_says};

fn horror(loss: &str) -> Value {
    json!({"who": "elodie", "loss": loss})
}

#[test]
fn a_sanity_roll_rolls_only_the_dice_that_matter() {
    // The stakes and the results, then Sanity and the conditions.
    for (loss, results, sanity, conditions) in [
        ("0/1d6", json!([60]), 60, Value::Null),
        ("1d3/1d6", json!([60, 2]), 58, Value::Null),
        ("1/1d6", json!([61, 4]), 56, Value::Null),
        ("1/1d6", json!([61, 5, 76]), 55, Value::Null),
        ("1/1d6", json!([61, 5, 75]), 55, json!({"temporaryInsanity": true})),
        ("1/2d6", json!([100]), 48, json!({"indefiniteInsanity": true})),
        ("1d4", json!([3]), 57, Value::Null),
        ("1d10/1d100", json!([90, 88]), 0, json!({"indefiniteInsanity": true})),
    ] {
        let mut game = Game::new();
        game.play("coc_sanity", horror(loss), results.clone());
        assert_eq!((game.field(SANITY), game.field("/conditions")), (sanity.into(), conditions), "{loss} {results}");
    }
}

#[test]
fn losses_add_up_until_a_new_day() {
    let mut game = Game::new();
    let lose = |game: &mut Game, loss| game.play("coc_sanity", horror(loss), json!([])).field("madness").clone();
    assert_eq!([lose(&mut game, "4"), lose(&mut game, "4")], [Value::Null, Value::Null]);
    game.play("coc_new_day", json!({}), json!([]));
    // A fifth of 52 is 10, of which the player marks off 4 in a browser.
    assert_eq!(lose(&mut game, "4"), Value::Null);
    game.set(SANITY, 44);
    let outcomes = ["1", "1", "1", "50"].map(|loss| lose(&mut game, loss));
    assert_eq!(outcomes, [Value::Null, "indefinite".into(), "bout".into(), "permanent".into()]);
    game.fails("coc_sanity", horror("0/1"), json!([]), "no Sanity left");
}

#[test]
fn a_loss_that_is_given_back_no_longer_counts() {
    let mut game = Game::new();
    game.play("coc_sanity", horror("9"), json!([99]));
    game.play("coc_adjust", json!({"who": "elodie", "sanity": 9}), json!([]));
    assert_eq!(game.play("coc_sanity", horror("4"), json!([])).field("lost_today"), 4);
}

#[test]
fn damage_wounds_fells_and_kills() {
    let down = json!({"majorWound": true, "unconscious": true, "dying": true});
    // Hit points, the damage, the armor and the results; then hit points, the conditions and the words.
    for (before, damage, armor, results, after, conditions, words) in [
        (12, "1d3", 3, json!([2]), 12, Value::Null, "takes no damage, from 2 on 1d3 less 3 armor."),
        (12, "1D8", 1, json!([6]), 7, Value::Null, "12 to 7 hit points.\nStill conscious."),
        (12, "1d8", 0, json!([6, 55]), 6, json!({"majorWound": true}), "Still conscious."),
        (12, "6", 0, json!([56]), 6, json!({"majorWound": true, "unconscious": true}), "not dying"),
        (2, "3", 0, json!([]), 0, json!({"unconscious": true}), "not dying"),
        (5, "6", 0, json!([]), 0, down.clone(), "Dying"),
        (12, "4d6", 0, json!([13]), 0, down.clone(), "Dead"),
    ] {
        let mut game = Game::new();
        game.set(HIT_POINTS, before);
        let answer = game.play("coc_damage", json!({"who": "elodie", "damage": damage, "armor": armor}), results);
        assert_says(answer.text(), words);
        assert_eq!((game.field(HIT_POINTS), game.field("/conditions")), (after.into(), conditions), "{damage}");
    }
}

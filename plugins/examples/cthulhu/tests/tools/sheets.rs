//! Reading, adjusting and improving a sheet.

use serde_json::json;

use crate::game::{Game, SANITY, assert_says};

#[test]
fn a_sheet_is_read_in_a_few_lines() {
    let mut game = Game::new();
    game.set("/skills/listen/improvementChecked", true);
    let answer = game.play("coc_investigator", json!({"who": "ELODIE"}), json!([]));
    for words in [
        "Hit points 12/12, Sanity 60/95, Luck 50, Magic points 12/12.",
        "STR 45, CON 55,",
        "Library Use 85, Listen 40*, Locksmith 1,",
        "Weapon Revolver: skill Firearms (Handgun), damage 1D8, ammo 6.",
    ] {
        assert_says(answer.text(), words);
    }
}

#[test]
fn the_list_shows_a_half_made_sheet_and_one_of_another_game() {
    let mut game = Game::new();
    game.set("/derivedStats", ());
    game.server().characters[1]["data"] = json!({"characteristics": {"STR": 11}});
    let answer = game.play("coc_investigator", json!({}), json!([]));
    assert_says(answer.text(), "Élodie Marsh: Hit points not filled in,");
    assert_says(answer.text(), "Tom Marsh has the Horror d100 sheet");
    game.fails("coc_damage", json!({"who": "elodie", "damage": "1d6"}), json!([]), "Have the player fill it in");
}

#[test]
fn namesakes_are_told_apart_by_id() {
    let mut game = Game::new();
    game.server().characters[0]["name"] = "Tom Marsh".into();
    game.fails("coc_investigator", json!({"who": "Tom Marsh"}), json!([]), "Tom Marsh (0), Tom Marsh (1). Say which");
    assert_says(game.play("coc_investigator", json!({"who": "Tom Marsh (1)"}), json!([])).text(), "(id 1)");
}

#[test]
fn adjusting_stops_at_the_bounds_and_is_one_save() {
    let mut game = Game::new();
    game.play("coc_adjust", json!({"who": "elodie", "hit_points": -5, "add_conditions": ["dying"]}), json!([]));
    let changes = json!({
        "who": "elodie", "hit_points": 9, "sanity": 50, "luck": -3, "magic_points": -14, "mark": "latin",
        "add_conditions": ["major_wound"], "clear_conditions": ["dying"],
    });
    let answer = game.play("coc_adjust", changes, json!([]));
    assert_says(answer.text(), "Magic points 12 to 0, which is as far as -14 goes.");
    assert_says(answer.text(), "Hit points 12/12, Sanity 95/95, Luck 47, Magic points 0/12. Conditions: major_wound.");
    assert_eq!(game.field("/conditions"), json!({"dying": false, "majorWound": true}));
    assert_eq!(game.field("/skills/languageOther/0/improvementChecked"), true);
    assert_eq!(game.server().saves, 2);
}

#[test]
fn marked_skills_improve_in_three_rolls() {
    let mut game = Game::new();
    for skill in ["spot", "library", "brawl"] {
        game.play("coc_adjust", json!({"who": "elodie", "mark": skill}), json!([]));
    }
    game.fails("coc_improve", json!({"who": "elodie", "rolled": [50]}), json!([]), "rolled must list 3 of 1 to 100");
    game.play("coc_improve", json!({"who": "elodie"}), json!([[46, 86, 60], [3, 5], [2, 4]]));
    assert_eq!(game.rolled("expression"), ["3d100", "2d10", "2d6"]);
    let values =
        ["fighting/brawl", "libraryUse", "spotHidden"].map(|key| game.field(&format!("/skills/{key}/currentValue")));
    assert_eq!(values, [48, 90, 60]);
    assert_eq!(game.field(SANITY), 66);
    game.fails("coc_improve", json!({"who": "elodie"}), json!([]), "no skill marked");
}

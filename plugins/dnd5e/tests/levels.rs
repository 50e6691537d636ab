//! Gaining levels, in one class or several.

use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::creation::{CLASSES, empty, findings, list, make, scores, with_homebrew};
use crate::table::{Table, column, gives, mentions};

#[track_caller]
fn level(table: &mut Table, mut arguments: Value) -> Answer {
    arguments["name_or_id"] = "Ada".into();
    table.call("level_up", arguments)
}

#[track_caller]
fn refused(table: &mut Table, mut arguments: Value, facts: &[&str]) {
    arguments["name_or_id"] = "Ada".into();
    table.refuses("level_up", arguments, facts);
}

fn open(answer: &Answer) -> Value {
    column(answer.field("open"), "what")
}

#[test]
fn a_session_zero_for_five_and_four_levels_take_twelve_calls_or_fewer() {
    let party = [
        ("Ada", "a hill dwarf life cleric, acolyte"),
        ("Bea", "a high elf evocation wizard"),
        ("Cyd", "a halfling thief"),
        ("Dee", "a half-orc barbarian"),
        ("Eve", "a red dragonborn paladin"),
    ];
    let mut calls = vec![("create_campaign", json!({"name": "Zero", "description": ""}))];
    for (name, phrase) in party {
        let player = format!("{name}'s player");
        calls.push((
            "create_character",
            json!({"name": name, "character_class": phrase, "player_name": player, "complete": true}),
        ));
    }
    calls.push((
        "seat_players",
        json!({"players": party.map(|(name, _)| json!({"player": format!("{name}'s player")}))}),
    ));
    calls.push(("level_up", json!({"name_or_id": "everyone", "to_level": 5, "complete": true})));
    calls.push(("check_campaign", json!({})));
    assert!(calls.len() <= 12);
    let mut table = Table::bare();
    let answers: Vec<Answer> = calls.into_iter().map(|(tool, arguments)| table.call(tool, arguments)).collect();
    let [.., levelled, checked] = &answers[..] else { unreachable!() };
    assert_eq!(column(levelled.field("characters"), "level"), json!([5, 5, 5, 5, 5]));
    assert_eq!(column(levelled.field("characters"), "open"), json!([[], [], [], [], []]));
    assert_eq!(column(checked.field("findings"), "subject"), json!(["Zero", "Zero", "Zero"]), "{}", checked.text());
}

#[test]
fn twenty_levels_one_at_a_time_come_to_the_same_as_all_at_once() {
    for (class, race) in CLASSES.into_iter().zip(["Half-Orc", "Half-Elf", "Dwarf", "Human"].into_iter().cycle()) {
        let whole = make(&mut empty(), class, json!({"complete": true, "race": race, "class_level": 20}));
        for step in [1, 19] {
            let mut table = empty();
            let mut last = make(&mut table, class, json!({"complete": true, "race": race}));
            for to_level in (1 + step..=20).step_by(step) {
                last = level(&mut table, json!({"to_level": to_level, "complete": true}));
                gives(&last, json!({"open": []}));
            }
            let sorted = |answer: &Answer, key: &str| {
                let mut entries: Vec<String> =
                    answer.field(key).as_array().unwrap().iter().map(Value::to_string).collect();
                entries.sort();
                entries
            };
            for key in [
                "abilities",
                "hp",
                "hp_max",
                "ac",
                "speed",
                "initiative",
                "proficiency",
                "hit_dice",
                "casting",
                "slots",
            ] {
                assert!(!whole.field(key).is_null() || key == "casting", "no {key}");
                assert_eq!(last.field(key), whole.field(key), "{key} of a {race} {class}");
            }
            for key in ["skills", "saves"] {
                assert_eq!(sorted(&last, key), sorted(&whole, key), "{key} of a {race} {class}");
            }
            assert_eq!(list(&last, "Resources"), list(&whole, "Resources"), "{race} {class}");
            assert_eq!(findings(&mut table), "", "{race} {class}");
        }
    }
}

#[test]
fn it_says_what_is_gained_and_what_is_open() {
    let mut table = empty();
    make(&mut table, "Paladin", json!({"complete": true}));
    let answer = level(&mut table, json!({"to_level": 4}));
    gives(&answer, json!({"gain": 24, "level": 4, "hp": 36}));
    assert_eq!(
        open(&answer),
        json!(["1 subclass", "2 ability score points", "1 fighting style option", "4 prepared spells"])
    );
    mentions(
        answer.text(),
        &[
            "Divine Smite",
            "level 1: 3/3",
            "from Oath of Devotion",
            "from Defense, Dueling, Great Weapon Fighting, Protection",
            r#"update_character {name_or_id: "Ada", character_class: "Paladin 4 (<subclass>)"}"#,
        ],
    );
    let answer = level(&mut table, json!({"class": "Oath of Devotion"}));
    mentions(
        answer.text(),
        &["level 5 (Paladin (Oath of Devotion))", "Sacred Weapon", "Now always prepared: ", "Zone of Truth"],
    );
    refused(&mut table, json!({"class": "Paladin (Vengeance)"}), &["subclass is Oath of Devotion"]);

    table.call("update_character", json!({"name_or_id": "Ada", "charisma": 16, "features": ["Dueling"]}));
    let answer = level(&mut table, json!({"to_level": 5, "complete": true}));
    gives(&answer, json!({"level": 5, "open": []}));
    assert_eq!(scores(&answer), json!([17, 11, 14, 9, 13, 16]));
    assert_eq!(table.sheet("Ada")["features_and_traits"], json!(["Dueling"]));
}

#[test]
fn a_level_that_cannot_be_gained_is_refused() {
    let mut table = empty();
    make(&mut table, "Wizard 3", json!({}));
    refused(&mut table, json!({"to_level": 3}), &["level 3 already"]);
    refused(&mut table, json!({"to_level": 2, "complete": true}), &["level 3 already", "update_character"]);
    refused(&mut table, json!({"to_level": 5, "hit_die_roll": 3}), &["one level"]);
    refused(&mut table, json!({"class": "Wizzard"}), &["No class", "save_homebrew"]);
    refused(&mut table, json!({"class": "Wizard 5", "to_level": 6}), &["level 5", "to_level is 6"]);
    refused(&mut table, json!({"class": "Rogue 18"}), &["level 21"]);
    refused(&mut table, json!({"class": "Rogue / Bard"}), &["one class"]);
    gives(&level(&mut table, json!({"class": "Wizard 5"})), json!({"level": 5}));
}

#[test]
fn a_second_class_needs_its_scores_and_keeps_its_own_rolls() {
    let mut table = empty();
    make(&mut table, "Fighter 2", json!({"strength": 14, "dexterity": 12}));
    let facts = ["Rogue needs DEX 13 (it has 12)", r#"character_class: "Fighter 2 / Rogue 1 (Thief)""#];
    refused(&mut table, json!({"class": "Rogue (Thief)"}), &facts);
    table.call("update_character", json!({"name_or_id": "Ada", "dexterity": 13}));
    refused(&mut table, json!({"class": "Rogue", "hit_die_roll": 9}), &["d8"]);
    gives(
        &level(&mut table, json!({"class": "Rogue (Thief)", "hit_die_roll": 8})),
        json!({"gain": 8, "hit_dice": "2d10+1d8"}),
    );
    gives(&level(&mut table, json!({"hit_die_roll": 1})), json!({"hp_max": 25, "hit_dice": "3d10+1d8"}));
    let answer = level(&mut table, json!({"class": "Rogue", "to_level": 7}));
    mentions(answer.text(), &["Fighter 3 / Rogue 4 (Thief)", "Fast Hands"]);
    gives(&level(&mut table, json!({})), json!({"hp_max": 45, "hit_dice": "3d10+5d8"}));
}

#[test]
fn a_capstone_raises_scores_once() {
    let mut table = empty();
    make(&mut table, "Barbarian 19", json!({"strength": 20, "constitution": 14}));
    let answer = level(&mut table, json!({}));
    mentions(answer.text(), &["STR +4 (Primal Champion)"]);
    gives(&answer, json!({"gain": 7 + 2 + 20 * 2}));
    assert_eq!(scores(&level(&mut table, json!({"to_level": 20, "complete": true}))), json!([24, 10, 18, 10, 10, 10]));
}

#[test]
fn a_feat_takes_two_open_points() {
    let mut table = empty();
    make(&mut table, "Fighter 3", json!({"strength": 14}));
    mentions(level(&mut table, json!({"to_level": 6})).text(), &["4 ability score points"]);
    table.says("update_character", json!({"name_or_id": "Ada", "features": ["Grappler"]}), &["2 open points spent"]);
    table.call("update_character", json!({"name_or_id": "Ada", "features": ["Grappler", "Defense"], "strength": 15}));
    mentions(&findings(&mut table), &["1 ability score point,"]);
}

#[test]
fn a_feat_raises_its_scores_once_and_for_as_long_as_it_is_had() {
    let mut table =
        with_homebrew(&[("feat", json!({"name": "Hardy", "group": "feat", "grants": {"raises": {"con": 1}}}))]);
    make(&mut table, "Fighter 3", json!({"constitution": 13}));
    level(&mut table, json!({}));
    // What the call gives besides, and then its CON and its maximum.
    for (mut change, constitution, maximum) in [
        (json!({"features": ["Hardy"]}), 14, 36),
        (json!({"features": ["Hardy", "Defense"]}), 14, 36),
        (json!({"features": []}), 13, 32),
        (json!({"features": ["Hardy"], "constitution": 14}), 14, 36),
    ] {
        change["name_or_id"] = "Ada".into();
        let answer = table.call("update_character", change);
        assert_eq!((&scores(&answer)[2], answer.field("hp_max")), (&json!(constitution), &json!(maximum)));
    }
    assert!(!findings(&mut table).contains("ability score point"));
}

#[test]
fn a_given_maximum_rises_by_the_whole_gain() {
    let mut table = empty();
    make(&mut table, "Draconic Sorcerer", json!({"race": "Hill Dwarf", "constitution": 14, "hit_points_max": 30}));
    gives(&level(&mut table, json!({"to_level": 3})), json!({"gain": 2 * (4 + 2 + 1 + 1), "hp_max": 46, "hp": 46}));

    let mut save = table.save();
    let many = 1_000_000_000_000_i64;
    save["characters"]
        .as_object_mut()
        .unwrap()
        .values_mut()
        .for_each(|sheet| sheet["hit_points_max"] = (many - 1).into());
    gives(&level(&mut Table::importing(&save.to_string()), json!({})), json!({"hp_max": many}));
}

#[test]
fn everyone_is_those_at_the_table_unless_someone_is_so_called() {
    let mut table = empty();
    for (name, class, player) in [("Ada", "Monk", "Al"), ("Bea", "Bard 4", "Bo"), ("Cyd", "Monk", "Cy")] {
        make(&mut table, class, json!({"name": name, "player_name": player}));
    }
    table.call("seat_players", json!({"players": [{"player": "Al"}, {"player": "Bo"}]}));
    let answer = table.says("level_up", json!({"name_or_id": "Everyone", "to_level": 3}), &["Bea is level 4 already"]);
    assert_eq!(column(answer.field("characters"), "name"), json!(["Ada"]));
    table.refuses("level_up", json!({"name_or_id": "everyone", "to_level": 3}), &["Nobody gains"]);
    table.refuses("level_up", json!({"name_or_id": "everyone", "class": "Monk"}), &["one character"]);
    let answer = table.call("level_up", json!({"name_or_id": "everyone"}));
    assert_eq!(column(answer.field("characters"), "level"), json!([4, 5]));
    make(&mut table, "Monk", json!({"name": "Everyone"}));
    gives(&table.call("level_up", json!({"name_or_id": "everyone"})), json!({"name": "Everyone", "level": 2}));
}

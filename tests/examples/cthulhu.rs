//! The Call of Cthulhu example: its built component in the binary, against the CozyVTT test server.

use std::sync::{MutexGuard, OnceLock};

use cozyvtt_test_server::{Fault, Options, Table, Version, Vtt, seed};
use serde_json::{Value, json};

use crate::support::{Home, Server, build_plugin};

const SHEET: &str = include_str!("../../plugins/examples/cthulhu/tests/investigator.json");
const SAVE: &str = "PUT /api/characters/character-mira";
const ROLL: &str = "dice.roll";

/// The seeded campaign, with its one character made an investigator.
struct Game {
    vtt: Vtt,
    home: Home,
}

impl Game {
    fn on(version: Version) -> Self {
        let vtt = Vtt::start(Options { version, ..Options::default() }).unwrap();
        let mut table = vtt.table();
        table.campaign["gameSystem"] = "CALL_OF_CTHULHU_7E".into();
        let character = table.character(seed::MIRA);
        (character["gameSystem"], character["name"]) = ("CALL_OF_CTHULHU_7E".into(), "Élodie Marsh".into());
        character["data"] = serde_json::from_str(SHEET).unwrap();
        drop(table);
        Self { vtt, home: Home::new() }
    }

    fn keeper(&self, flags: &[&str]) -> Server {
        static PATH: OnceLock<String> = OnceLock::new();
        let path = PATH.get_or_init(|| {
            // One call, so that it is compiled once and not by every test that starts meanwhile.
            let (path, game) = (build_plugin("cthulhu"), Self::on(Version::V1_5));
            game.serve(&["--plugin", &path]).ok("coc_investigator", json!({}));
            path
        });
        self.serve(&[&["--plugin", path], flags].concat())
    }

    fn serve(&self, arguments: &[&str]) -> Server {
        let mut command = self.home.command(arguments);
        command.env("COZYVTT_URL", self.vtt.url()).env("COZYVTT_CAMPAIGN_ID", seed::CAMPAIGN);
        command.env("COZYVTT_EMAIL", seed::email(seed::DM)).env("COZYVTT_PASSWORD", seed::PASSWORD);
        Server::start(command).initialized()
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.vtt.table()
    }

    fn sheet(&self) -> Value {
        self.table().character(seed::MIRA)["data"].clone()
    }

    fn writes(&self) -> Vec<String> {
        self.table().record.writes()
    }

    /// One field, by its JSON pointer, of each such event that the players were shown.
    fn shown(&self, event: &str, pointer: &str) -> Vec<Value> {
        self.table().record.shown(event).iter().map(|payload| payload.pointer(pointer).unwrap().clone()).collect()
    }
}

#[track_caller]
fn assert_has(actual: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&actual[key], value, "{key} in {actual}");
    }
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "expected {words:?} in {text:?}");
}

fn horror() -> Value {
    json!({"who": "elodie", "loss": "1/1d6"})
}

#[test]
fn an_evening_is_rolled_on_the_server_and_written_to_the_sheet() {
    for version in [Version::V1_1, Version::V1_5, Version::V1_5_4, Version::V1_7] {
        let game = Game::on(version);
        let mut client = game.keeper(&[]);
        let mut play = |tool, arguments, faces: &[i64], expected| {
            game.table().faces.extend(faces);
            assert_has(&client.ok(tool, arguments), expected);
            assert!(game.table().faces.is_empty(), "{tool} left dice unrolled");
        };
        let spot = json!({"who": "elodie", "skill": "spot hidden", "bonus_dice": "1"});
        play("coc_check", spot, &[9, 7, 7], json!({"roll": 67, "passed": false}));
        play("coc_spend_luck", json!({"who": "marsh"}), &[], json!({"passed": true, "luck": 43}));
        let library = json!({"who": "elodie", "skill": "library", "penalty_dice": 1});
        play("coc_check", library, &[2, 9, 10], json!({"roll": 90, "level": "failure"}));
        play("coc_push", json!({"who": "elodie"}), &[1, 2, 7], json!({"roll": 17, "level": "extreme"}));
        play("coc_sanity", horror(), &[61, 5, 30], json!({"sanity": 55, "madness": "temporary"}));
        let ghoul = json!({"who": "Ghoul", "skill": "Fighting", "npc": true, "value": 40});
        let melee = json!({"first": ghoul, "second": {"who": "elodie", "skill": "dodge"}, "contest": "dodge"});
        play("coc_opposed", melee, &[20, 25], json!({"winner": "first"}));
        let claws = json!({"who": "elodie", "damage": "1D6 + 1D4"});
        play(
            "coc_damage",
            claws,
            &[4, 3, 56],
            json!({"hit_points": 5, "conditions": ["major_wound", "unconscious", "temporary_insanity"]}),
        );
        play(
            "coc_adjust",
            json!({"who": "elodie", "hit_points": 1, "clear_conditions": ["unconscious"]}),
            &[],
            json!({}),
        );
        play("coc_improve", json!({"who": "elodie"}), &[86, 6, 1, 2], json!({}));

        let mut expected: Value = serde_json::from_str(SHEET).unwrap();
        expected["derivedStats"]["luck"]["score"] = 43.into();
        expected["derivedStats"]["sanity"]["current"] = 58.into();
        expected["derivedStats"]["hp"]["current"] = 6.into();
        expected["skills"]["libraryUse"]["currentValue"] = 91.into();
        expected["conditions"] = json!({"temporaryInsanity": true, "majorWound": true, "unconscious": false});
        assert_eq!(game.sheet(), expected);
        assert_eq!(game.shown("dice.rolled", "/result"), [67, 90, 17, 61, 5, 30, 20, 25, 7, 56, 86, 6, 3]);
        assert_eq!(game.shown("dice.rolled", "/characterName")[5..7], ["Élodie Marsh", "Ghoul"]);
        assert_eq!(game.shown("character.hp.updated", "/hp/current"), [5, 6]);
    }
}

#[test]
fn a_secret_roll_and_real_dice_are_not_shown() {
    let game = Game::on(Version::V1_5);
    let mut client = game.keeper(&[]);
    game.table().faces.push_back(12);
    assert_eq!(client.ok("coc_check", json!({"who": "elodie", "skill": "listen", "secret": true}))["level"], "hard");
    assert_eq!(client.ok("coc_check", json!({"who": "elodie", "skill": "listen", "rolled": 96}))["level"], "fumble");
    client.refused("coc_check", json!({"who": "elodie", "skill": "listen", "rolled": 0}));
    assert_eq!(game.writes(), [ROLL]);
    assert_eq!(game.shown("dice.rolled", "/result"), [""; 0]);
}

#[test]
fn what_a_player_saves_meanwhile_is_kept() {
    // 1.1 has no 409, so there only a save made while the dice roll can be noticed.
    for (version, moment) in [(Version::V1_1, ROLL), (Version::V1_5, SAVE)] {
        let game = Game::on(version);
        let save = Fault::after(|table| {
            let character = table.character(seed::MIRA);
            character["data"]["notes"] = "It followed us home.".into();
            character["data"]["derivedStats"]["sanity"]["current"] = 58.into();
            character["updatedAt"] = "2026-03-01T21:00:00.000Z".into();
        });
        game.table().inject(moment, save);
        game.table().faces.extend([70, 3]);
        assert_eq!(game.keeper(&[]).ok("coc_sanity", horror())["sanity"], 55);
        assert_eq!(game.sheet()["notes"], "It followed us home.");
        assert_eq!(game.sheet()["derivedStats"]["sanity"]["current"], 55);
        assert_eq!(game.table().record.count(ROLL), 2);
    }
}

#[test]
fn blows_sent_together_all_count() {
    let game = Game::on(Version::V1_1);
    let mut client = game.keeper(&[]);
    let calls =
        ["1", "2", "3"].map(|damage| client.send_call("coc_damage", json!({"who": "elodie", "damage": damage})));
    assert_eq!(calls.map(|id| client.success(id)["hit_points"].clone()), [11, 9, 6]);
}

#[test]
fn a_roll_that_is_lost_or_refused_is_sent_once_and_the_earlier_one_is_told() {
    for (fault, words) in [(Fault::Ignore, "Do not roll it again"), (Fault::Refuse(429, "Slow down."), "Slow down.")] {
        let game = Game::on(Version::V1_5);
        game.table().inject(ROLL, Fault::after(|table| table.faces.push_back(70)));
        game.table().inject(ROLL, fault);
        let message = game.keeper(&[]).refused("coc_sanity", horror());
        for words in [words, "the sheet is unchanged", "rolled=70"] {
            assert_says(&message, words);
        }
        assert_eq!(game.writes(), [ROLL, ROLL]);
    }
}

#[test]
fn a_refused_save_is_finished_with_the_dice_that_it_names() {
    let game = Game::on(Version::V1_5);
    let mut client = game.keeper(&[]);
    game.table().inject(SAVE, Fault::Refuse(403, "You do not have permission to edit this character"));
    game.table().faces.extend([70, 3]);
    let message = client.refused("coc_sanity", horror());
    assert_says(&message, "The sheet was not saved");
    assert_says(&message, "rolled=70, rolled_loss=3");
    let again = json!({"who": "elodie", "loss": "1/1d6", "rolled": 70, "rolled_loss": 3});
    assert_has(&client.ok("coc_sanity", again), json!({"sanity": 57, "lost_today": 3}));
    assert_eq!(game.table().record.count(ROLL), 2);
}

#[test]
fn a_save_that_lands_without_an_answer_counts_once() {
    let game = Game::on(Version::V1_5);
    game.table().inject(SAVE, Fault::Drop);
    assert_eq!(game.keeper(&[]).ok("coc_sanity", json!({"who": "elodie", "loss": "2"}))["sanity"], 58);
    assert_eq!(game.writes(), [SAVE]);
}

#[test]
fn past_thirty_rolls_a_minute_the_call_stops_with_what_it_has() {
    let game = Game::on(Version::V1_1);
    let mut client = game.keeper(&[]);
    for _ in 0..29 {
        client.ok("coc_check", json!({"who": "elodie", "skill": "DEX"}));
    }
    game.table().faces.push_back(70);
    assert_says(&client.refused("coc_sanity", horror()), "rolled=70");
    assert_eq!(game.writes(), [ROLL; 30]);
}

#[test]
fn the_last_check_and_the_days_losses_outlast_a_restart() {
    let game = Game::on(Version::V1_5);
    let mut client = game.keeper(&[]);
    client.ok("coc_sanity", json!({"who": "elodie", "loss": "4"}));
    client.ok("coc_check", json!({"who": "elodie", "skill": "listen", "rolled": 44}));
    client.close();
    let mut client = game.keeper(&[]);
    assert_eq!(client.ok("coc_spend_luck", json!({"who": "elodie"}))["spent"], 4);
    assert_eq!(client.ok("coc_sanity", json!({"who": "elodie", "loss": "8"}))["madness"], "indefinite");
}

#[test]
fn read_only_leaves_the_sheet_to_read() {
    let game = Game::on(Version::V1_5);
    let mut client = game.keeper(&["--read-only", "--toolsets", "cthulhu"]);
    assert_eq!(Vec::from_iter(client.tools().iter().map(|tool| tool["name"].clone())), ["coc_investigator"]);
    assert_says(client.ok("coc_investigator", json!({}))["result"].as_str().unwrap(), "Élodie Marsh: Hit points 12/12");
}

#[test]
fn another_system_and_the_rebuilt_sheet_of_1_7_are_refused() {
    let check = json!({"who": "elodie", "skill": "STR"});
    let game = Game::on(Version::V1_7);
    let mut client = game.keeper(&[]);
    game.table().campaign["gameSystem"] = "DND_5E".into();
    assert_says(&client.refused("coc_check", check.clone()), "this campaign's system is FIFTH_EDITION");
    game.table().campaign["gameSystem"] = "CALL_OF_CTHULHU_7E".into();
    game.table().character(seed::MIRA)["data"] = json!({"characteristics": {"STR": 9}});
    assert_says(&client.refused("coc_check", check), "Horror d100 sheet");
    assert_eq!(game.writes(), [""; 0]);
}

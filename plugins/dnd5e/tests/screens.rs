//! What the players' screens may know, and that the texts for the model name real tools.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};
use tablehost_sdk::pages::Audience;

use crate::random_actions::{self, FOES, HEROES};
use crate::table::{Table, mentions};

const GAMES: usize = 8;
const CALLS_IN_A_GAME: usize = 70;
/// In every secret text, and in the name of the foe that stays hidden.
const MARK: &str = "Xyzzy";
const LURKER: &str = "Xyzzy Lurker";
/// The hit points and armor class of the foe in sight, the first less any damage, and a secret roll's total.
const NUMBERS: [&str; 3] = ["76543", "8642", "975310"];

/// A call that stores a secret, or makes the hidden foe act without showing itself.
fn secret_call() -> impl Strategy<Value = (&'static str, Value)> {
    (select(HEROES), "[A-H][1-8]", 1..=20_i64, any::<Index>()).prop_map(|(hero, square, small, choice)| {
        let name = format!("{MARK} {small}");
        let calls = [
            (
                "add_event",
                json!({"event_type": "world", "title": name, "description": MARK, "location": MARK, "secret": true}),
            ),
            ("update_character", json!({"name_or_id": hero, "notes": MARK})),
            ("update_game_state", json!({"notes": MARK})),
            ("update_campaign", json!({"world_notes": MARK, "setting": MARK})),
            ("create_npc", json!({"name": name, "bio": MARK, "notes": MARK})),
            ("create_location", json!({"name": name, "location_type": MARK, "description": MARK, "notes": MARK})),
            ("update_quest", json!({"title_or_id": "Bells", "notes": MARK})),
            ("add_session_note", json!({"session_number": small, "summary": MARK, "notes": MARK})),
            ("save_monster", json!({"name": "Golem", "notes": MARK, "actions": MARK})),
            ("plan_encounter", json!({"name": name, "monsters": [{"monster": LURKER}], "notes": MARK})),
            ("roll_dice", json!({"notation": "1d1+975309", "secret": true, "label": MARK})),
            ("roll_check", json!({"check": "Stealth", "who": [LURKER]})),
            ("roll_check", json!({"check": "Perception", "who": [hero], "secret": true, "bonus": "975310"})),
            ("move_token", json!({"who": LURKER, "to": square, "forced": true})),
            ("set_condition", json!({"names": [LURKER], "condition": "prone", "rounds": 2})),
            ("set_concentration", json!({"name": "Golem", "spell": MARK})),
            ("force_save", json!({"targets": [hero, LURKER], "ability": "dex", "dc": small, "damage": "1d6"})),
            (
                "force_save",
                json!({"source": LURKER, "targets": [hero], "ability": "wis", "dc": small, "damage": "1d4"}),
            ),
            ("change_hit_points", json!({"names": [LURKER, "Golem"], "amount": -small})),
            ("undo", json!({})),
            match small {
                1 => ("end_combat", json!({})),
                2 => ("remove_combatant", json!({"name": LURKER})),
                _ => ("next_turn", json!({})),
            },
        ];
        choice.get(&calls).clone()
    })
}

fn ambush() -> Table {
    let mut table = Table::heroes();
    table.host.serve_pages();
    table.call("save_monster", json!({"name": LURKER, "hit_points": 900, "armor_class": 12}));
    table.call("save_monster", json!({"name": "Golem", "hit_points": 7_654_399, "armor_class": 8642}));
    table.call("create_quest", json!({"title": "Bells", "description": "Ring them."}));
    table.fight(&[HEROES, &[LURKER, "Golem"], FOES].concat());
    table.call("set_battlefield", json!({"width": 8, "height": 8}));
    table.call("place_tokens", json!({"tokens": [{"who": LURKER, "hidden": true}]}));
    // So that no undo goes back to before it hid.
    let scope = format!("c/{}/", table.save()["id"].as_str().unwrap());
    table.host.within(|| tablehost_sdk::store::forget(&scope)).unwrap();
    table
}

/// Every view of the table screen and of a phone, and the chat's.
fn seen_by_players(table: &mut Table) -> Vec<(String, Value)> {
    let pages = dnd5e::TOOLSET.manifest()["pages"].take();
    let phones = table.host.seats().unwrap().into_iter().take(1).map(|seat| ("player", Audience::Player(seat)));
    let mut seen = Vec::new();
    for (page, audience) in phones.chain([("table", Audience::Table)]) {
        // The join view holds only links and QR codes, whose digits are chance.
        for name in pages[page].as_array().unwrap().iter().filter_map(Value::as_str).filter(|name| *name != "join") {
            seen.push((name.to_owned(), table.host.view(name, &audience).unwrap()));
        }
    }
    for name in ["fight", "party", "dice"] {
        seen.push((name.to_owned(), table.call("get_screen_data", json!({"view": name})).text().into()));
    }
    seen
}

#[test]
fn no_marked_secret_reaches_a_player_in_any_game() {
    let (mut runner, mut accepted) = (TestRunner::deterministic(), 0);
    let calls = prop_oneof![secret_call(), random_actions::call()];
    for game in 0..GAMES {
        let mut table = ambush();
        for _ in 0..CALLS_IN_A_GAME {
            let (tool, arguments) = calls.new_tree(&mut runner).unwrap().current();
            accepted += usize::from(table.host.call(tool, arguments.clone()).is_ok());
            for (name, view) in seen_by_players(&mut table) {
                let text = view.to_string();
                // A time or an id may hold a short number by chance.
                let leak = [MARK, NUMBERS[0], &format!(":{}", NUMBERS[1]), NUMBERS[2]].map(|mark| text.contains(mark));
                assert_eq!(leak, [false; 4], "game {game}, after {tool} {arguments}, in {name}: {text}");
                let numbers: Vec<_> =
                    view["rolls"].as_array().into_iter().flatten().map(|roll| roll["n"].as_i64().unwrap()).collect();
                assert!(numbers.windows(2).all(|pair| (pair[0] - pair[1]).abs() == 1), "a gap in {numbers:?}");
            }
        }
        let backstage =
            ["combat", "backstage"].map(|name| table.host.view(name, &Audience::GameMaster).unwrap().to_string());
        mentions(&backstage.concat(), &[MARK, NUMBERS[0]]);
    }
    assert!(accepted > GAMES * CALLS_IN_A_GAME / 3, "only {accepted} calls were taken");
}

#[test]
fn a_secret_event_is_shown_once_it_is_revealed() {
    let mut table = Table::new();
    table.call("add_event", json!({"event_type": "world", "title": "Plot", "description": "", "secret": true}));
    table.says("get_events", json!({}), &["secret"]);
    assert_eq!(table.host.view("journal", &Audience::Table).unwrap()["events"], json!([]));
    table.call("update_event", json!({"title_or_id": "Plot", "secret": false}));
    assert_eq!(table.host.view("journal", &Audience::Table).unwrap()["events"][0]["title"], "Plot");
}

#[test]
fn a_phone_shows_its_characters_resources_and_coins() {
    let mut table = Table::new();
    table.call("change_coins", json!({"amount": "3 gp"}));
    table.call("change_coins", json!({"amount": "3 gp", "to": "Tor"}));
    table.call("use_resource", json!({"character_name_or_id": "Tor", "resource": "Action Surge"}));
    let seat = table.host.seats().unwrap().remove(1);
    let sheet = table.host.view("me", &Audience::Player(seat)).unwrap();
    assert_eq!(sheet["coins"], "3 gp");
    assert!(sheet["resources"].as_array().unwrap().contains(&json!({"name": "Action Surge", "left": 0, "max": 1})));
}

#[test]
fn the_skills_name_only_tools_and_arguments_that_exist() {
    let manifest = dnd5e::TOOLSET.manifest();
    let known = manifest["tools"].to_string();
    let texts = [
        include_str!("../skills/dnd-game-master/SKILL.md"),
        include_str!("../skills/dnd-game-master/session-zero.md"),
        include_str!("../skills/dnd-monsters/SKILL.md"),
        include_str!("../skills/dnd-battle-map/SKILL.md"),
        include_str!("../skills/voice-game-master.md"),
        manifest["instructions"].as_str().unwrap(),
    ];
    let words =
        texts.iter().flat_map(|text| text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_'));
    let names: Vec<&str> = words.filter(|word| word.contains('_')).collect();
    let unknown: Vec<_> = names.iter().filter(|name| !known.contains(&format!("\"{name}\""))).collect();
    assert!(unknown.is_empty() && names.len() > 50, "{unknown:?}");
}

#[test]
fn the_manual_has_the_voice_prompt_as_it_is_served() {
    assert!(include_str!("../../../docs/play/screens.md").contains(include_str!("../skills/voice-game-master.md")));
}

#[test]
fn an_area_from_or_on_a_hidden_foe_is_not_drawn_until_it_is_revealed() {
    let mut table = Table::on_map(&[], &[("Mira", "A1"), ("Goblin", "E5")]);
    table.call("place_tokens", json!({"tokens": [{"who": "Goblin", "hidden": true}]}));
    let cone = json!({"shape": "cone", "feet": 15, "source": "Goblin", "toward": "Mira"});
    let drawn = |table: &mut Table| table.host.view("combat", &Audience::Table).unwrap()["map"]["area"].take();
    for (tool, arguments) in [
        ("area_of_effect", cone.clone()),
        ("area_of_effect", json!({"shape": "sphere", "feet": 5, "at": "gob"})),
        ("force_save", json!({"ability": "dex", "dc": 10, "at": "Goblin", "feet": 5})),
    ] {
        table.call(tool, arguments);
        assert_eq!(drawn(&mut table), json!([]));
    }
    table.says("set_condition", json!({"names": ["Goblin"], "condition": "hidden", "active": false}), &["in sight"]);
    table.call("area_of_effect", cone);
    assert_ne!(drawn(&mut table), json!([]));
}

#[test]
fn the_screens_and_the_sheet_show_the_armor_class_that_spells_give() {
    let mut table = Table::heroes_fighting(&["Issa", "Orc"]);
    table.call("cast_spell", json!({"caster": "Issa", "spell": "Shield"}));
    assert_eq!(table.host.view("combat", &Audience::Table).unwrap()["order"][0]["ac"], 19);
    table.says("get_character", json!({"name_or_id": "Issa"}), &["Under: Shield", "AC 19"]);
}

#[test]
fn a_sheet_and_a_turn_list_the_running_effects() {
    let mut table = Table::heroes_fighting(&["Odo", "Brenna", "Orc"]);
    table.call("cast_spell", json!({"caster": "Odo", "spell": "Bless", "targets": ["Brenna"]}));
    let blessed = ["Bless (+1d4", "from Odo", "1 minute left"];
    table.says("get_character", json!({"name_or_id": "Brenna"}), &blessed);
    table.says(
        "get_character",
        json!({"name_or_id": "Odo"}),
        &["Spells running: Bless (concentration, 1 minute left)"],
    );
    table.says("next_turn", json!({}), &["Under: Bless", "2 attacks"]);
    let party = table.host.view("party", &Audience::Table).unwrap();
    assert_eq!(party["characters"][0]["effects"], json!(["Bless"]));
    assert_eq!(party["characters"][2].get("effects"), None);
}

#[test]
fn a_turn_names_zones_holds_routines_and_spells_to_use_again() {
    let mut table = Table::heroes_fighting(&["Issa", "Odo", "Owlbear"]);
    table.lay_out(&[], &[("Issa", "A1"), ("Odo", "A2"), ("Owlbear", "H5")]);
    table.call("cast_spell", json!({"caster": "Issa", "spell": "Web", "at": "H5"}));
    table.says("get_game_state", json!({}), &["% %", "[%] Issa's Web (difficult terrain, 1 hour left)"]);
    table.call("cast_spell", json!({"caster": "Odo", "spell": "Spiritual Weapon"}));
    table.says("next_turn", json!({}), &["Still running (cast_spell with again): Odo's Spiritual Weapon"]);
    let fails = json!({"rolls": [{"who": "Owlbear", "roll": 1}]});
    table.says("next_turn", fails, &["Inside: Issa's Web", "take_action with Escape", "Multiattack"]);
}

#[test]
fn a_surprised_creature_is_told_to_pass() {
    let ogre = json!({"name": "Ogre", "initiative": 20, "surprised": true});
    let participants = json!([ogre, {"name": "Brenna", "initiative": 1}]);
    Table::heroes().says("start_combat", json!({"participants": participants}), &["It is surprised", "next_turn"]);
}

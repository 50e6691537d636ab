//! What holds after any play at all.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use tablehost_sdk::store;

use crate::table::Table;

const NAMES: &[&str] = &["Mira", "Mira", "Tor", "Tor", "Goblin", "Ogre", "Lich", "Zoé"];
const CONDITIONS: &[&str] = &["prone", "unconscious", "stunned", "invisible"];
const OUTCOMES: &[&str] = &["success", "failure", "nat1", "nat20", "stabilized"];

/// A call within its schema, which the state of the game may well refuse.
fn call() -> impl Strategy<Value = (&'static str, Value)> {
    let parts = (select(NAMES), select(NAMES), 1..=6_usize, -45..25_i64, "[A-F][1-6]", any::<bool>(), "\\PC{0,12}");
    (parts, any::<prop::sample::Index>()).prop_map(|((who, other, small, amount, square, flag, text), choice)| {
        let calls = [
            ("change_hit_points", json!({"names": [who, other], "amount": amount})),
            ("change_hit_points", json!({"names": [who], "amount": amount, "temporary": flag})),
            ("record_death_save", json!({"character_name_or_id": who, "outcome": OUTCOMES[small % 5]})),
            (
                "set_condition",
                json!({"names": [who], "condition": CONDITIONS[small % 4], "rounds": small, "active": flag}),
            ),
            ("set_concentration", json!({"name": who, "spell": text})),
            ("update_character", json!({"name_or_id": who, "exhaustion": small, "notes": text})),
            ("update_character", json!({"name_or_id": who, "hit_points_max": small * 5})),
            ("update_character", json!({"name_or_id": who, "hit_points_current": (small - 1) * 4})),
            ("update_character", json!({"name_or_id": who, "name": other})),
            (
                "create_character",
                json!({"name": who, "character_class": "Warlock", "race": "Elf", "class_level": small}),
            ),
            ("level_up", json!({"name_or_id": who})),
            ("award_experience", json!({"total_xp": small * 100})),
            ("rest", if flag { json!({}) } else { json!({"kind": "short", "hit_dice": 1}) }),
            ("use_spell_slot", json!({"character_name_or_id": who, "level": 1})),
            (
                "add_item_to_character",
                json!({"character_name_or_id": who, "item_name": text, "weight": small as f64 / 7.0}),
            ),
            ("seat_players", json!({"players": [{"player": text, "character": who}], "start_over": flag})),
            (
                "start_combat",
                json!({"participants": [{"name": who, "initiative": amount}, {"name": other, "initiative": 3}]}),
            ),
            ("add_combatant", json!({"participant": {"name": who, "initiative": amount}})),
            ("next_turn", json!({})),
            ("remove_combatant", json!({"name": who})),
            ("use_legendary", json!({"name": "Lich", "resistance": flag})),
            ("end_combat", json!({})),
            ("set_battlefield", json!({"width": 6, "height": small, "walls": [square]})),
            ("move_token", json!({"who": who, "to": square, "dash": flag})),
            ("move_token", json!({"who": who, "toward": other, "forced": flag})),
            ("area_of_effect", json!({"shape": "cone", "feet": small * 5, "source": who, "toward": square})),
            ("save_monster", json!({"name": who, "challenge_rating": small.to_string(), "notes": text})),
            ("plan_encounter", json!({"name": text, "monsters": [{"monster": who, "count": small}]})),
            ("create_npc", json!({"name": who, "bio": text})),
            ("create_quest", json!({"title": who, "description": text, "objectives": [text]})),
            ("add_event", json!({"event_type": "world", "title": who, "description": text})),
            ("add_session_note", json!({"session_number": small, "summary": who})),
            ("update_campaign", json!({"setting": text})),
        ];
        choice.get(&calls).clone()
    })
}

fn in_a_fight() -> Table {
    Table::on_map(&["C3"], &[("Mira", "A1"), ("Goblin", "B2"), ("Tor", "A4"), ("Ogre", "D4"), ("Lich", "F1")])
}

pub fn check_bounds(save: &Value) {
    for sheet in save["characters"].as_object().unwrap().values() {
        let number = |key: &str| sheet[key].as_i64().unwrap();
        let max =
            if number("exhaustion") >= 4 { (number("hit_points_max") / 2).max(1) } else { number("hit_points_max") };
        let current = number("hit_points_current");
        assert!((0..=max).contains(&current), "{sheet}");
        assert!(current > 0 || sheet["concentration"].is_null(), "{sheet}");
        assert!(current == 0 || (number("death_saves_failure") == 0 && sheet["stable"] == false), "{sheet}");
    }
    let (state, order) = (&save["game_state"], save["game_state"]["initiative_order"].as_array().unwrap());
    assert!(order.is_empty() || state["turn_index"].as_u64() < Some(order.len() as u64), "{state}");
    for fighter in order.iter().filter(|fighter| !fighter["hit_points"].is_null()) {
        assert!((Some(1)..=fighter["hit_points_max"].as_i64()).contains(&fighter["hit_points"].as_i64()), "{fighter}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_refusal_changes_nothing_and_hit_points_stay_in_bounds(calls in prop::collection::vec(call(), 20..60)) {
        let mut table = in_a_fight();
        let mut before = table.save();
        for (tool, arguments) in calls {
            let (is_refused, after) = (table.host.call(tool, arguments).is_err(), table.save());
            prop_assert!(!is_refused || after == before, "{tool} was refused, and changed the save");
            check_bounds(&after);
            before = after;
        }
    }

    #[test]
    fn an_export_imported_elsewhere_is_the_same_game(calls in prop::collection::vec(call(), 20..60)) {
        let mut table = in_a_fight();
        calls.into_iter().for_each(|(tool, arguments)| drop(table.host.call(tool, arguments)));
        let exported = String::from_utf8(table.host.export("dndkit").unwrap()).unwrap();
        let mut copy = Table::importing(&exported);
        prop_assert_eq!(String::from_utf8(copy.host.export("dndkit").unwrap()).unwrap(), exported);
        for (tool, arguments) in [("get_screen_data", json!({"view": "combat"})), ("get_events", json!({"search": "r"}))] {
            prop_assert_eq!(copy.call(tool, arguments.clone()), table.call(tool, arguments));
        }
    }

    #[test]
    fn undoing_each_step_gives_back_each_earlier_save(calls in prop::collection::vec(call(), 20..40)) {
        let mut table = in_a_fight();
        let mut saves = vec![table.save()];
        let prefix = format!("c/{}/", saves[0]["id"].as_str().unwrap());
        for (tool, arguments) in calls {
            if table.host.call(tool, arguments).is_ok() {
                saves.push(table.save());
            }
        }
        saves.dedup();
        for earlier in saves.iter().rev().skip(1) {
            prop_assert!(table.host.within(|| store::undo(&prefix)).unwrap().is_some());
            prop_assert_eq!(&table.save(), earlier);
        }
    }
}

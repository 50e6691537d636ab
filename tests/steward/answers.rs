//! What answers hold: the two compound tools, structured content, and the notifications that a call raised.

use serde_json::json;
use steward_test_server::Fault;

use super::{Table, column, says};

#[test]
fn the_environment_has_its_layout_and_reads_side_by_side() {
    let mut table = Table::new();
    table.ok("apply_effect", json!({"character_name": "Brenna", "effect_name": "Poisoned"}));
    table.ok("update_character", json!({"character_name": "Issa", "base_attributes": {"stress": 1.5}}));
    table.steward.spoil("GET", "/computed", 0, Fault::Gather(2));
    let answer = table.ok("get_environment", json!({}));
    let expected = "## Current State\n\n\
        **Time:** 14:30, Day 28 of Reedmoon, Year 412 (Afternoon)\n\
        **Weather:** Overcast\n\
        **Location:** Gullwick\n\
        **Notes:** The eel fair is on\n\n\
        ### Calendar\n\
        Month 2 of 4 (Reedmoon), 28 days | Weekday: Saltday\n\n\
        ### Party Members\n\
        - Brenna Oakhollow (PC) — HP 22/30, STR 19, CON 13, WIS 11 | Blessed (+2 WIS), Poisoned (-2 CON, 3h left)\n\
        - Issa Vane (PC) — HP 14, STRENGTH 8, CON 11, WIS 17, STRESS 1.5\n\n\
        ### Unread Notifications: 2";
    assert_eq!(answer["result"], expected);
    for (key, value) in table.ask("GET", "environment", json!(null)).as_object().unwrap() {
        assert_eq!(answer[key], *value, "{key}");
    }
    assert_eq!(
        (&answer["party"][0]["effective"]["strength"], &answer["unread_notifications"]),
        (&json!(19), &json!(2))
    );

    let mut table = Table::new();
    for ending in ["/environment", "/characters", "/count"] {
        table.steward.spoil("GET", ending, 0, Fault::Gather(3));
    }
    says(table.text("get_environment", json!({})), &["Gullwick"]);
}

#[test]
fn the_environment_survives_a_bare_campaign_and_a_lost_month() {
    let mut table = Table::new();
    table.ask("PATCH", "environment", json!({"current_month": 99, "current_hour": 4, "current_minute": 5}));
    says(table.text("get_environment", json!({})), &["**Time:** 04:05", "Month 99 of 4 (not in the calendar)"]);

    let calendar = json!({"months": [{"name": "Only", "days": 9}], "weekdays": []});
    let id = table.ok("create_campaign", json!({"name": "Bare", "calendar_config": calendar}))["id"].clone();
    let text = table.text("get_environment", json!({"campaign_id": id}));
    says(text, &["**Location:** None\n\n", "Month 1 of 1 (Only), 9 days\n", "Unread Notifications: 0"]);
}

#[test]
fn a_character_comes_with_what_makes_up_each_number() {
    let mut table = Table::new();
    let id = table.id("characters", "Brenna Oakhollow");
    let answer = table.ok("get_character", json!({"character_id": id}));
    assert_eq!(table.steward.take_requests().len(), 1);
    assert_eq!((&answer["id"], &answer["archived"], &answer["type"]), (&id, &json!(false), &json!("PC")));
    let computed = &answer["computed"];
    assert_eq!((&computed["base"]["strength"], &computed["effective"]["strength"]), (&json!(16), &json!(19)));
    assert_eq!(
        (&computed["item_modifiers"], &computed["effect_modifiers"]),
        (&json!({"strength": 3}), &json!({"wisdom": 2}))
    );
    assert_eq!(
        computed["breakdown"]["strength"],
        json!([{"source": "base", "value": 16}, {"source": "Eel Glaive", "value": 3}])
    );
    let (effect, item) = (&answer["applied_effects"][0], &answer["items"][1]);
    assert_eq!(
        (&effect["effect_name"], &item["item_name"], &item["quantity"]),
        (&json!("Blessed"), &json!("Smoked Ration"), &json!(5))
    );
    let ids = [format!("Blessed (#{})", effect["id"]), format!("Smoked Ration (#{})", item["id"])];
    says(
        answer["result"].as_str().unwrap(),
        &["Owes the ferryman", "- hp: 22, max 30", "- strength: 19, base 16", &ids[0], &ids[1]],
    );
}

#[test]
fn rows_and_lists_are_structured_as_steward_has_them() {
    let mut table = Table::new();
    let mut made = table.ok("create_item", json!({"name": "Oar", "properties": {"floats": false}}));
    made.as_object_mut().unwrap().remove("result");
    assert_eq!(made, table.stored("items", "Oar"));
    let list = table.ok("list_items", json!({"search": "oar"}));
    assert_eq!((&list["items"], &list["total"]), (&json!([made]), &json!(1)));
    says(list["result"].as_str().unwrap(), &["{\"floats\":false}"]);
    assert_eq!(table.ok("roll_random_table", json!({"table_name": "Dock"}))["entry"], "The bell rang at low tide");
}

#[test]
fn a_search_stays_text_and_a_false_flag_is_not_sent() {
    let mut table = Table::new();
    table.ask("POST", "characters", json!({"name": "A&B=C #1?", "type": "NPC"}));
    table.ok("update_character", json!({"character_name": "Corvin", "archived": true}));
    assert_eq!(table.ok("list_characters", json!({"search": "a&b=c #1?"}))["total"], 1);
    assert_eq!(table.ok("list_characters", json!({"search": "Corvin", "include_archived": false}))["total"], 0);
    assert_eq!(table.ok("list_characters", json!({"search": "Corvin", "include_archived": true}))["total"], 1);
}

#[test]
fn a_list_too_long_for_an_answer_says_that_it_is_cut() {
    let mut table = Table::new();
    for number in 0..300 {
        table.ask("POST", "items", json!({"name": format!("Tome {number}"), "description": "word ".repeat(1_000)}));
    }
    let answer = table.ok("list_items", json!({}));
    assert_eq!(answer["total"], 303);
    says(answer["result"].as_str().unwrap(), &["of 303 items:", "The list is cut"]);
    table.ask("POST", "journal", json!({"title": "Saga", "content": "word ".repeat(1_000)}));
    assert_eq!(table.text("list_journal", json!({})).matches("… (cut: ").count(), 1);
}

#[test]
fn a_call_reports_its_own_notifications_however_many_are_pending() {
    let mut table = Table::new();
    // Past a page, and all in one second.
    for _ in 0..30 {
        let answer = table.ok("rest", json!({"rest_type": "short"}));
        let pending = table.ask("GET", "notifications", json!(null));
        let newest = pending.as_array().unwrap().last_chunk::<2>().unwrap();
        assert_eq!(answer["notifications"], json!(newest));
        let line =
            format!("#{} (auto_applied, info, Camp Supper, Issa Vane): Rule \"Camp Supper\" fired", newest[1]["id"]);
        says(answer["result"].as_str().unwrap(), &[&line]);
    }
    assert_eq!(table.ok("advance_time", json!({"minutes": 1}))["notifications"], json!([]));
    says(table.text("get_notifications", json!({})), &["1 to 50 of 60 notifications", "pass offset 50"]);
}

#[test]
fn a_write_stands_when_its_notifications_cannot_be_read() {
    let mut table = Table::new();
    table.steward.spoil("GET", "/notifications", 1, Fault::Page(500));
    let answer = table.ok("advance_time", json!({"hours": 1}));
    assert_eq!(answer["current_hour"], 15);
    says(answer["warnings"][0].as_str().unwrap(), &["This took effect", "steward_get_notifications"]);
}

#[test]
fn every_page_is_newest_first_even_within_a_second() {
    let mut table = Table::new();
    for (tool, route, list, time) in [
        ("get_session_log", "session-log", "entries", "timestamp"),
        ("get_notifications", "notifications", "notifications", "created_at"),
    ] {
        // The middle second is longer than the first margins on both sides.
        for (second, numbers) in [(1, 0..3), (2, 3..297), (3, 297..300)] {
            for number in numbers {
                table.ask(
                    "POST",
                    route,
                    json!({"message": number.to_string(), time: format!("2026-01-01 00:00:0{second}")}),
                );
            }
        }
        for (offset, limit) in [(0, 1), (0, 5), (2, 2), (150, 3), (295, 50), (300, 1), (900, 1)] {
            let page = table.ok(tool, json!({"offset": offset, "limit": limit}));
            let expected: Vec<String> = (0..300).rev().skip(offset).take(limit).map(|one| one.to_string()).collect();
            assert_eq!(column(&page[list], "message"), expected, "{tool} from {offset}");
            assert_eq!(page["total"], 300);
        }
    }
}

//! Months' ends and schedules. The sample starts at 14:30 on the last day of its second month, of four.

use serde_json::{Value, json};
use steward_test_server::Fault;

use super::{Table, column, says};

fn with_encounters(interval: i64) -> Table {
    let table = Table::new();
    table.ask("POST", "encounters", json!({"name": "Wolves"}));
    table.ask("PUT", "", json!({"encounter_settings": {"enabled": true, "min_interval_hours": interval}}));
    table
}

fn meets(table: &mut Table, tool: &str, arguments: Value) -> bool {
    column(&table.ok(tool, arguments)["events"], "type").iter().any(|kind| kind == "encounter_triggered")
}

fn fires(table: &mut Table, tool: &str, arguments: Value) -> bool {
    column(&table.ok(tool, arguments)["notifications"], "rule_name").iter().any(|name| name == "Watched")
}

/// Rested at 22:30, with a rule for those who have been up for 24 hours.
fn rested(trigger: &str) -> Table {
    let mut table = Table::new();
    table.ok("rest", json!({"rest_type": "long"}));
    let fresh = json!({"type": "hours_since_last_rest", "operator": "lte", "hours": 23});
    let conditions = json!({"all": [{"type": "weather_is", "value": "Overcast"}, {"not": fresh}]});
    let actions = json!([{"type": "log", "message": "Yawn"}]);
    table.ok(
        "create_rule",
        json!({"name": "Watched", "trigger_type": trigger, "target_mode": "all_pcs", "conditions": conditions, "actions": actions}),
    );
    table
}

#[test]
fn random_encounters_go_on_after_a_months_end_and_keep_their_interval() {
    let mut table = with_encounters(12);
    let settings = table.ask("GET", "", json!(null))["encounter_settings"].clone();
    for (hours, is_met) in [(1, true), (10, false), (2, true), (11, false), (24 * 30 - 11, true), (24 * 90, true)] {
        assert_eq!(meets(&mut table, "advance_time", json!({"hours": hours})), is_met, "after {hours} more hours");
        assert_eq!(table.ask("GET", "", json!(null))["encounter_settings"], settings);
    }
}

#[test]
fn a_rest_or_a_journey_meets_them_too_and_the_log_is_not_needed() {
    for (tool, arguments) in [("rest", json!({"rest_type": "long"})), ("travel", json!({"edge_name": "heron"}))] {
        let mut table = with_encounters(2);
        table.ask("PATCH", "environment", json!({"current_hour": 23, "last_encounter_at": "28,23,0"}));
        assert!(meets(&mut table, tool, arguments), "{tool}");
    }
}

#[test]
fn an_interval_longer_than_a_month_is_kept() {
    let mut table = with_encounters(24 * 45);
    for (days, is_met) in [(1, true), (40, false), (5, true)] {
        assert_eq!(meets(&mut table, "advance_time", json!({"hours": days * 24})), is_met, "after {days} more days");
    }
}

#[test]
fn an_adjustment_is_put_back_when_the_write_fails_or_else_is_said() {
    let mut table = with_encounters(2);
    table.ok("advance_time", json!({"hours": 1}));
    let before = table.ask("GET", "", json!(null));
    table.steward.spoil("POST", "/advance", 0, Fault::Page(500));
    table.failed("advance_time", json!({"hours": 24}));
    assert_eq!(table.ask("GET", "", json!(null)), before);

    table.steward.spoil("PUT", &format!("/campaigns/{}", table.campaign), 1, Fault::Page(500));
    says(table.warnings("advance_time", json!({"hours": 24})), &["could not be put back", "\"min_interval_hours\":2"]);
}

#[test]
fn hours_since_the_last_rest_count_on_over_a_months_end() {
    let mut table = rested("on_time_advance");
    let rule = table.stored("rules", "Watched");
    for (hours, is_tired) in [(1, false), (22, false), (1, true), (24 * 119, true)] {
        assert_eq!(fires(&mut table, "advance_time", json!({"hours": hours})), is_tired, "after {hours} more hours");
    }
    assert_eq!(table.stored("rules", "Watched"), rule);
    table.ok("rest", json!({"rest_type": "short"}));
    assert!(!fires(&mut table, "advance_time", json!({"hours": 1})));
}

#[test]
fn a_rule_tested_or_run_by_hand_has_the_true_hours() {
    let mut table = rested("on_item_change");
    let watched = json!({"rule_name": "Watched"});
    table.ok("advance_time", json!({"hours": 5}));
    says(table.text("test_rule", watched.clone()), &["does not pass", "hours since last rest: 5.0 lte 23"]);
    says(table.text("run_rule", watched.clone()), &["fired for nobody", "hours since last rest: 5.0 lte 23"]);

    table.ok("advance_time", json!({"hours": 19}));
    let tested = table.ok("test_rule", watched.clone());
    assert_eq!((&tested["overall_pass"], &tested["actions_would_fire"][0]["message"]), (&json!(true), &json!("Yawn")));
    says(tested["result"].as_str().unwrap(), &["passes: NOT: hours since last rest: 24.0 lte 23"]);
    assert_eq!(table.ok("run_rule", watched)["fired"], true);
}

#[test]
fn a_schedule_fires_when_it_is_due_and_only_then() {
    let year = 120 * 24;
    // A schedule, and then hours to advance by with whether it fires.
    let cases = json!([
        [{"hour": 18}, [[3, false], [1, true], [23, false], [1, true]]],
        [{"minute": 45}, [[0.2, false], [0.1, true], [0.5, false]]],
        [{"day": 2}, [[24, false], [24, true], [24 * 28, false], [48, true]]],
        [{"month": 3, "hour": 6}, [[24, true], [24, true], [24 * 28, true], [24, false]]],
        [{"month": 3}, [[9, false], [1, true], [48, false]]],
        [{"month": 1, "day": 1}, [[24 * 62, false], [24, true], [24, false], [year, true]]],
        [{"month": 4, "day": 32, "hour": 23}, [[24 * 62, false], [24, true]]],
    ]);
    for (schedule, steps) in serde_json::from_value::<Vec<(Value, Vec<(f64, bool)>)>>(cases).unwrap() {
        for is_from_web_app in [false, true] {
            let mut table = Table::new();
            let rule = json!({"name": "Watched", "trigger_type": "on_schedule", "trigger_config": schedule});
            if is_from_web_app {
                table.ask("POST", "rules", rule);
            } else {
                table.ok("create_rule", rule);
            }
            let stored = table.stored("rules", "Watched");
            for &(hours, is_due) in &steps {
                assert_eq!(fires(&mut table, "advance_time", json!({"hours": hours})), is_due, "{schedule}, {hours}");
            }
            assert_eq!(table.stored("rules", "Watched"), stored);
        }
    }
}

#[test]
fn a_schedule_that_cannot_run_as_often_as_it_is_due_says_so() {
    let mut table = Table::new();
    table.ok("create_rule", json!({"name": "Watched", "trigger_type": "on_schedule", "trigger_config": {"hour": 18}}));
    says(table.warnings("advance_time", json!({"hours": 72})), &["came due 3 times"]);

    let actions = json!([{"type": "advance_time", "hours": 1}]);
    table.ok("update_rule", json!({"rule_name": "Watched", "actions": actions}));
    table.ok("update_environment", json!({"current_month": 4, "current_day": 32}));
    says(table.warnings("advance_time", json!({"hours": 24})), &["misses it across a new year"]);
}

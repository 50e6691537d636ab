//! The list of tools: its presets and size, and that every tool works and knows a missing campaign.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Table, command, says};
use crate::support::Server;

/// Every tool, in an order that works on the sample, with something that its answer says. A notification's id stands
/// for the first that is pending of the type given.
fn steps() -> Vec<(String, Value, String)> {
    serde_json::from_str(include_str!("tour.json")).unwrap()
}

fn names(tools: &[Value]) -> BTreeSet<String> {
    tools.iter().map(|tool| tool["name"].as_str().unwrap().replace("steward_", "")).collect()
}

#[test]
fn every_tool_works_and_only_those_that_say_so_write() {
    let mut table = Table::new();
    let tools = table.server.tools();
    assert_eq!(names(&tools), steps().into_iter().map(|(tool, ..)| tool).collect());
    for (tool, mut arguments, said) in steps() {
        if let Some(id) = arguments.get_mut("notification_id") {
            let pending = table.ask("GET", "notifications", json!(null));
            *id = pending.as_array().unwrap().iter().find(|row| row["notification_type"] == *id).unwrap()["id"].clone();
        }
        let answer =
            table.server.request("tools/call", json!({"name": format!("steward_{tool}"), "arguments": arguments}));
        says(answer["result"]["content"][0]["text"].as_str().unwrap(), &[&said]);
        let fields = answer["result"]["structuredContent"].as_object().unwrap_or_else(|| panic!("{tool}: {answer}"));
        assert!(fields.len() > 1 || tool == "get_rule_language", "{tool} has only its text");

        let hints = &tools.iter().find(|one| one["name"] == format!("steward_{tool}")).unwrap()["annotations"];
        let writes = table.writes().into_iter().filter(|write| !write.ends_with("/test")).count();
        assert_eq!(
            (&hints["readOnlyHint"], &hints["destructiveHint"]),
            (&json!(writes == 0), &json!(writes == 1)),
            "{tool}"
        );
    }
}

#[test]
fn every_tool_says_so_when_its_campaign_is_missing_or_not_given() {
    let mut table = Table::new();
    let mut unset = Server::start(command(&table.home, table.steward.origin(), "", &[])).initialized();
    let anywhere = ["list_campaigns", "create_campaign", "import_campaign", "get_rule_language"];
    for (tool, mut arguments, _) in steps().into_iter().filter(|(tool, ..)| !anywhere.contains(&tool.as_str())) {
        if let Some(id) = arguments.get_mut("notification_id") {
            *id = 1.into();
        }
        says(
            unset.refused(&format!("steward_{tool}"), arguments.clone()),
            &["No campaign specified. Set STEWARD_CAMPAIGN_ID or pass campaign_id. Use steward_list_campaigns to see \
               available campaigns."],
        );
        arguments["campaign_id"] = 999.into();
        let expected = "Campaign #999 not found. Use steward_list_campaigns to see available campaigns.";
        says(format!("{tool}: {}", table.failed(&tool, arguments)), &[expected]);
    }
}

#[test]
fn the_presets_cover_every_tool_and_fit_a_small_context() {
    let table = Table::new();
    let listed = |preset: &str| {
        let tools = Server::start(command(&table.home, table.steward.origin(), "", &["--toolsets", preset]))
            .initialized()
            .tools();
        (json!(tools).to_string().len(), names(&tools))
    };
    let ((all_bytes, all), (play_bytes, play)) = (listed("steward"), listed("steward-play"));
    assert!(all_bytes < 68_000 && play_bytes < 32_000 && play.len() <= 40, "{all_bytes}, {play_bytes}, {}", play.len());
    for tool in ["get_environment", "modify_attribute", "start_combat", "next_turn", "end_combat", "travel", "rest"] {
        assert!(play.contains(tool), "{tool}");
    }
    let others = ["steward-world", "steward-rules", "steward-transfer"].into_iter().flat_map(|preset| listed(preset).1);
    assert_eq!(play.into_iter().chain(others).collect::<BTreeSet<_>>(), all);
    assert_eq!(table.steward.take_requests(), [""; 0]);
}

#[test]
fn read_only_keeps_the_reads_and_the_dry_run() {
    let mut table = Table::new();
    let campaign = table.campaign.to_string();
    table.server =
        Server::start(command(&table.home, table.steward.origin(), &campaign, &["--read-only"])).initialized();
    assert!(!names(&table.server.tools()).contains("rest"));
    assert_eq!(table.ok("test_rule", json!({"rule_name": "Bad Air"}))["overall_pass"], true);
}

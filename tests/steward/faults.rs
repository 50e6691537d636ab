//! A server that is away, misaddressed or misbehaving, and what `tablehost doctor` says of it.

use std::net::TcpListener;

use serde_json::json;
use steward_test_server::Fault;

use super::{Table, command, says};
use crate::support::{Home, text};

#[test]
fn a_bad_reply_is_a_clear_error_and_the_next_call_works() {
    let mut table = Table::new();
    for (fault, said) in [
        (Fault::Page(200), "a web page (HTTP 200). Check STEWARD_URL."),
        (Fault::Page(404), "a web page (HTTP 404). Check STEWARD_URL."),
        (Fault::Page(500), "Steward failed with HTTP 500."),
        (Fault::Page(401), "STEWARD_TOKEN"),
        (Fault::Page(502), "Is the server running?"),
        (Fault::CutOff, "cut off"),
        (Fault::Halved, "cut off"),
        (Fault::Endless, "over the limit of 16 MiB"),
    ] {
        for (tool, ending) in [("list_items", "/items"), ("export_campaign", "/export")] {
            table.steward.spoil("GET", ending, 0, fault);
            let refusal = table.refused(tool, json!({}));
            says(&refusal, &[said]);
            assert!(!refusal.contains('<'), "{refusal}");
        }
        assert_eq!(table.ok("list_items", json!({}))["total"], 3);
    }
}

#[test]
fn a_read_that_is_never_answered_times_out() {
    let mut table = Table::new();
    table.steward.spoil("GET", "/items", 0, Fault::Silence);
    says(table.refused("list_items", json!({})), &["no answer in 15 s"]);
}

#[test]
fn a_write_that_is_never_answered_is_sent_once_and_said_to_be_in_doubt() {
    let mut table = Table::new();
    let route = format!("characters/{}", table.id("characters", "Issa Vane"));
    let hit = json!({"character_name": "Issa", "attribute": "hp", "delta": -5});
    for fault in [Fault::Silence, Fault::CutOff] {
        table.steward.spoil("PUT", &route, 0, fault);
        let failure = table.failed("modify_attribute", hit.clone());
        says(&failure, &["It may have taken effect", "Already sent: PUT"]);
        assert!(!failure.contains("Nothing changed"), "{failure}");
        assert_eq!(table.writes(), [format!("PUT {route}")]);
    }
    assert_eq!(table.ok("modify_attribute", hit)["old_value"], 4);
}

#[test]
fn a_call_that_fails_half_way_says_what_it_sent() {
    let mut table = Table::new();
    table.steward.spoil("POST", "/start", 0, Fault::Page(400));
    says(table.failed("start_encounter", json!({"encounter_name": "toll"})), &["Already sent: PATCH", "/environment"]);
}

#[test]
fn a_server_that_is_away_is_named_by_its_origin() {
    // The port of our own end of a connection: nothing listens on it, and nobody else can take it.
    let held = TcpListener::bind("127.0.0.1:0").unwrap();
    let closed = std::net::TcpStream::connect(held.local_addr().unwrap()).unwrap();
    let origin = format!("http://{}", closed.local_addr().unwrap());
    let run = |arguments: &[&str]| {
        let output = command(&Home::new(), &format!("{origin}/api/"), "1", arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        text(&output.stdout)
    };
    let expected = format!("Cannot reach Steward at {origin}. Is the server running?");
    let refusal = run(&["call", "steward_rest", r#"{"rest_type": "long"}"#]);
    says(&refusal, &[&expected, "Nothing changed."]);
    assert!(!refusal.contains("port 3000"), "{refusal}");
    says(run(&["doctor"]), &["FAIL  steward: Cannot reach Steward"]);
}

#[test]
fn the_doctor_names_the_step_that_fails() {
    let table = Table::new();
    let (origin, id) = (table.steward.origin(), table.campaign.to_string());
    table.ask("POST", "rules", json!({"name": "Old", "trigger_type": "on_rest", "actions": [{"type": "log_message"}]}));
    for (url, campaign, is_well, said) in [
        (origin, id.as_str(), true, "ok    steward: The default campaign is The Salt Marches (Imported)"),
        (origin, id.as_str(), true, "steward_get_rule says which: Old (#"),
        (origin, "", true, "STEWARD_CAMPAIGN_ID is not set"),
        (origin, "999", false, "FAIL  steward: Campaign #999 not found"),
        (origin, "salt", false, "FAIL  steward: STEWARD_CAMPAIGN_ID is \"salt\""),
        (&format!("{origin}/app"), "", false, "Check STEWARD_URL"),
    ] {
        let output = command(&table.home, url, campaign, &["doctor"]).output().unwrap();
        says(text(&output.stdout), &[said]);
        assert_eq!(output.status.success(), is_well, "{said}");
    }
    assert_eq!(table.writes(), [""; 0]);
}

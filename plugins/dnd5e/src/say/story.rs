//! What the players saw of one call, as a line for a tabletop's chat. It is made from their story alone, and so can tell
//! nothing that they may not know.

use serde_json::Value;

use crate::text;

/// Chats take a few thousand at most.
const MAX_LINE_CHARS: usize = 900;

/// Empty if they saw nothing worth a line.
pub fn line(events: &[Value]) -> String {
    let sentences: Vec<String> = events.iter().filter_map(|event| sentence(event, events)).collect();
    text::cut(&sentences.join(" "), MAX_LINE_CHARS).0
}

fn sentence(event: &Value, all: &[Value]) -> Option<String> {
    let word = |key: &str| event[key].as_str().unwrap_or_default();
    let (who, name, total) = (word("who"), word("name"), event["roll"]["total"].as_i64());
    let has = |kind: &str| all.iter().any(|other| other["event"] == kind);
    let is_attack = || all.iter().any(|other| other["event"] == "attacked" && other["name"] == name);
    let is_regained = || all.iter().any(|other| other["event"] == "healed" && other["amount"] == event["total"]);
    Some(match (word("event"), event["amount"].as_i64()) {
        ("used", _) if !is_attack() => format!("{who} uses {name}."),
        ("attacked", _) => {
            let outcome = match (event["hit"] == true, event["critical"] == true) {
                (true, true) => "a critical hit",
                (true, false) => "a hit",
                (false, _) => "a miss",
            };
            format!("{who} attacks {} with {name}: {}, {outcome}.", word("target"), total?)
        }
        ("rolled", _) if word("for") == "healing" && is_regained() => return None,
        ("rolled", _) => match word("type") {
            "" => format!("{} {}.", event["total"], word("for")),
            kind => format!("{} {kind} {}.", event["total"], word("for")),
        },
        ("saved", _) => {
            let outcome = if event["success"] == true { "succeeds" } else { "fails" };
            format!("{who}'s {} {outcome}{}.", word("test"), total.map(|it| format!(" ({it})")).unwrap_or_default())
        }
        ("checked", _) => format!("{who}'s {}: {}.", word("test"), total?),
        ("stopped", _) => format!("{who} stops it."),
        ("damaged", Some(amount)) => format!("{who} takes {amount}."),
        ("damaged", None) if !has("rolled") => format!("{who} is struck."),
        ("healed", Some(amount)) => format!("{who} regains {amount}."),
        ("healed", None) => format!("{who} recovers."),
        ("fell", _) => format!("{who} falls."),
        ("died", _) => format!("{who} dies."),
        ("afflicted", _) => {
            let conditions: Vec<&str> = event["conditions"].as_array()?.iter().filter_map(Value::as_str).collect();
            format!("{who} is {}.", conditions.join(" and "))
        }
        ("affected", _) => format!("{who} is under {name}."),
        ("moved", _) if all.iter().all(|other| other["event"] == "moved") => format!("{who} moves."),
        ("appeared", _) => format!("{who} appears."),
        _ => return None,
    })
}

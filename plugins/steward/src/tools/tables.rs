//! Rolling on random tables. Steward would roll an entry of weight 0 as if it were 1.

use serde_json::{Value, json};
use tablehost_sdk::{Answer, Result, ensure, random_below, refuse};

use crate::call::Call;
use crate::kinds::TABLE;
use crate::newest::LOG;
use crate::rules::zeros;
use crate::say;

pub fn roll(call: &mut Call) -> Result<Answer> {
    let table = call.subject(&TABLE);
    let (title, entries) = (say::title(&table), say::each(&table["entries"]));
    ensure!(!entries.is_empty(), "{title} has no entries. Add some with steward_update_random_table.");
    let reply = if table["table_type"] != "sequential" && entries.iter().any(|entry| weight(entry) == 0.0) {
        roll_here(call, &table)?
    } else {
        call.send("POST", &format!("{}/roll", TABLE.route_of(&table)))?
    };
    let text =
        format!("{title}, rolled {} of {}: {}", reply["roll"], reply["total_weight"], say::plain(&reply["result"]));
    // `result` is the text in every answer.
    Ok(Answer::new(text).with("id", &table["id"]).with("entry", &reply["result"]).with_all(reply))
}

/// Checks the entries of a table that is about to be stored.
pub fn check(call: &mut Call) -> Result<()> {
    let stored = call.row(TABLE.id_argument);
    let [kind, entries] = ["table_type", "entries"].map(|key| call.arguments.get(key).unwrap_or(&stored[key]));
    let is_negative = |entry: &Value| entry["weight"].as_f64().is_some_and(|weight| weight < 0.0);
    ensure!(!say::each(&call.arguments["entries"]).iter().any(is_negative), "An entry's weight must be 0 or more.");
    if !say::each(entries).iter().any(|entry| zeros::WEIGHT.is_in(entry)) {
        return Ok(());
    }
    let warning = if kind == "sequential" {
        "A sequential table ignores weights, so an entry of weight 0 is rolled like any other."
    } else {
        "steward_roll_random_table never gives an entry of weight 0, but the web app rolls it as if it were 1."
    };
    call.warn(warning);
    Ok(())
}

/// Rolls and logs as Steward does, and gives the reply that it would.
fn roll_here(call: &mut Call, table: &Value) -> Result<Value> {
    let entries: Vec<&Value> = say::each(&table["entries"]).iter().filter(|entry| weight(entry) > 0.0).collect();
    let total: f64 = entries.iter().copied().map(weight).sum();
    let roll = total * f64::from(random_below(u32::MAX)) / f64::from(u32::MAX);
    let mut reached = 0.0;
    let drawn = entries.iter().find(|entry| {
        reached += weight(entry);
        roll < reached
    });
    let Some(drawn) = drawn else {
        let title = say::title(table);
        refuse!("Every entry of {title} has a weight of 0. Raise one with steward_update_random_table.")
    };
    let message = format!("Rolled on \"{}\": {}", say::name(table), say::plain(&drawn["text"]));
    call.campaign.write("POST", LOG.route, &json!({"entry_type": "table_roll", "message": message}))?;
    let (roll, total) = (say::number((roll * 100.0).round() / 100.0), say::number(total));
    Ok(json!({"result": drawn["text"], "roll": roll, "total_weight": total, "table_name": table["name"]}))
}

fn weight(entry: &Value) -> f64 {
    entry["weight"].as_f64().unwrap_or(1.0).max(0.0)
}

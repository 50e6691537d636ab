//! The turn order of a running fight. Steward keeps the turn as a place in the list, whoever comes to stand there.

use serde_json::{Value, json};
use tablehost_sdk::{Error, Result};

use crate::api::Campaign;
use crate::call::Call;
use crate::firing::{self, Occasion};
use crate::kinds::CHARACTER;
use crate::say::{self, game};

pub const COMBAT: &str = "combat";
const NEXT_TURN: &str = "combat/next-turn";
/// What Steward takes when `time_per_round_seconds` is 0 or missing.
const DEFAULT_ROUND_SECONDS: f64 = 6.0;

/// Passes the turn, and gives the fight as it then is.
pub fn pass_turn(call: &mut Call, combat: &Value) -> Result<Value> {
    if turn(combat) + 1 < combatants(combat).len() {
        return call.campaign.write("POST", NEXT_TURN, &Value::Null);
    }
    let mut minutes = 0;
    if combat["advance_time"] == true {
        let round = combat["time_per_round_seconds"].as_f64().filter(|seconds| *seconds != 0.0);
        let earlier = combat["accumulated_seconds"].as_f64().unwrap_or_default();
        minutes = ((earlier + round.unwrap_or(DEFAULT_ROUND_SECONDS)) / 60.0) as i64;
    }
    firing::send(call, &Occasion::new_round(minutes), "POST", NEXT_TURN, &Value::Null)
}

/// Changes the fight, so that nobody loses a turn or gains one.
pub fn change(call: &mut Call, before: &Value, changes: &Value) -> Result<Value> {
    let mut combat = call.campaign.write("PATCH", COMBAT, changes)?;
    let order: Vec<Value> = combatants(&combat).iter().map(entry).collect();
    let Some(last) = order.len().checked_sub(1) else { return Ok(combat) };
    let wanted = turn_in(&order, before);
    let place = wanted.min(last);
    if turn(&combat) > place {
        combat = rewind(&mut call.campaign, &order, turn(&combat))?;
    }
    // Within a round, passing the turn does nothing else.
    for _ in turn(&combat)..place {
        combat = call.campaign.write("POST", NEXT_TURN, &Value::Null)?;
    }
    if wanted > last { pass_turn(call, &combat) } else { Ok(combat) }
}

pub fn remove(call: &mut Call, combat: &Value, ids: &[Value]) -> Result<Value> {
    let staying = combatants(combat).iter().filter(|one| !ids.contains(&one["character_id"]));
    change(call, combat, &json!({"combatants": staying.map(entry).collect::<Value>()}))
}

pub fn has(combat: &Value, id: &Value) -> bool {
    combatants(combat).iter().any(|one| one["character_id"] == *id)
}

/// The ids in the order whose characters were deleted. Steward calls them Unknown.
pub fn deleted(campaign: &mut Campaign, combat: &Value) -> Result<Vec<Value>> {
    let mut ids = Vec::new();
    for one in combatants(combat).iter().filter(|one| one["name"] == "Unknown") {
        if !CHARACTER.rows(&*campaign.get(CHARACTER.all)?)?.iter().any(|row| row["id"] == one["character_id"]) {
            ids.push(one["character_id"].clone());
        }
    }
    Ok(ids)
}

/// Whose turn it is in a new order. One past its end means that the round is over.
fn turn_in(order: &[Value], before: &Value) -> usize {
    let acted = combatants(before).get(..turn(before)).unwrap_or_default();
    // Nobody has acted yet, so new initiatives decide who is first.
    if acted.is_empty() {
        return 0;
    }
    let is_same = |one: &Value, other: &Value| one["character_id"] == other["character_id"];
    let acting = entry(game::acting(before));
    // A character may be in the order twice, so its initiative tells its places apart.
    let kept = order.iter().position(|one| *one == acting);
    kept.or_else(|| order.iter().position(|one| is_same(one, &acting))).unwrap_or_else(|| {
        order.iter().rposition(|one| acted.iter().any(|other| is_same(one, other))).map_or(0, |last| last + 1)
    })
}

/// Gives the turn to the first combatant. Steward does that only when the order gets too short for the turn.
fn rewind(campaign: &mut Campaign, order: &[Value], turn: usize) -> Result<Value> {
    let whole = json!({"combatants": order});
    let cut_short =
        |error: Error| error.and_say(&format!("The order may be cut short. Send steward_update_combat {whole}."));
    campaign.write("PATCH", COMBAT, &json!({"combatants": order.get(..turn)})).map_err(cut_short)?;
    campaign.write("PATCH", COMBAT, &whole).map_err(cut_short)
}

fn combatants(combat: &Value) -> &[Value] {
    say::each(&combat["combatants"])
}

fn turn(combat: &Value) -> usize {
    combat["turn_index"].as_u64().unwrap_or_default() as usize
}

/// All that Steward stores of a combatant.
fn entry(combatant: &Value) -> Value {
    json!({"character_id": combatant["character_id"], "initiative": combatant["initiative"]})
}

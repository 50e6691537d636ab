//! Puts back an order that the server lost in a restart: who is in it, their values, the round and the turn.

use cozyvtt::prelude::*;
use cozyvtt::socket::Socket;

use super::plan::would_give_away;
use super::tracker::{Step, Tracker};

/// Each round is one more event, and no fight lasts as long.
const MAX_ROUND: u64 = 200;
/// How many maps are searched for tokens that are not on the current one.
const MAX_MAPS: usize = 20;

/// What to tell a caller who finds the order empty.
pub fn offer(order: &Value) -> Option<&'static str> {
    if !items(&order["combatants"]).is_empty() {
        return None;
    }
    Socket::ready().ok()?.lost_order()?;
    Some("The server lost the order while it was away. initiative_manage with action \"restore\" puts it back.")
}

pub fn run(tracker: &Tracker<'_>, lookup: &Lookup<'_>, order: &Value) -> Result<Data> {
    ensure!(items(&order["combatants"]).is_empty(), "The order is not empty, so nothing was put back.");
    let socket = Socket::ready()?;
    let Some(lost) = socket.lost_order() else { refuse!("No lost order is known. Build it with add or roll.") };
    let combatants = items(&lost["combatants"]);
    let places = find_tokens(lookup, combatants)?;
    let left_out: Vec<&Value> =
        combatants.iter().zip(&places).filter(|(_, map)| map.is_none()).map(|(one, _)| &one["name"]).collect();
    let steps = steps(lost, &places)?;
    let with_lost = |error: Error| {
        let Data(data) = Data(error.data().cloned().unwrap_or_else(|| json!({}))).and(json!({"lost_order": lost}));
        error.with_data(data)
    };
    Ok(tracker.run("restore", &steps).map_err(with_lost)?.and(json!({"left_out": left_out})))
}

/// The map of each combatant's token. None for one that is gone, or has been hidden from players who would be told of it.
fn find_tokens(lookup: &Lookup<'_>, combatants: &[Value]) -> Result<Vec<Option<String>>> {
    let campaign = lookup.campaign()?;
    let mut map_ids: Vec<&str> = items(&campaign.json["maps"]).iter().map(|map| text(map, "id")).collect();
    map_ids.sort_by_key(|id| Some(*id) != campaign.current_map());
    let (mut places, mut missing) = (vec![None; combatants.len()], combatants.len());
    for map_id in map_ids.into_iter().take(MAX_MAPS) {
        if missing == 0 {
            break;
        }
        let map = lookup.read_map(map_id)?["map"].take();
        for token in items(&map["tokens"]) {
            let Some(index) = combatants.iter().position(|one| one["tokenId"] == token["id"]) else { continue };
            missing = missing.saturating_sub(1);
            if !would_give_away(&map, token) {
                places[index] = Some(map_id.to_owned());
            }
        }
    }
    Ok(places)
}

/// The server has no event that sets the round or the turn. So the one whose turn it is joins first and alone, where
/// each `next` is a whole round.
fn steps(lost: &Value, places: &[Option<String>]) -> Result<Vec<Step>> {
    let combatants = items(&lost["combatants"]);
    let turn = combatants.iter().position(|one| one["tokenId"] == lost["currentTokenId"]).unwrap_or(0);
    let from_the_turn = (turn..combatants.len()).chain(0..turn);
    let joining: Vec<(usize, &String)> =
        from_the_turn.filter_map(|index| Some((index, places[index].as_ref()?))).collect();
    ensure!(!joining.is_empty(), "None of the lost order's tokens is left. Build it with add or roll.");

    let mut steps = Vec::new();
    for (count, (index, map_id)) in joining.iter().enumerate() {
        let (token_id, value) = (&combatants[*index]["tokenId"], &combatants[*index]["initiative"]);
        steps.push(Step::new("add", json!({"tokenId": token_id, "mapId": map_id})));
        steps.push(Step::new("set", json!({"tokenId": token_id, "mapId": map_id, "value": value})));
        if count == 0 && lost["active"] == true {
            // If all from the turn on are gone, the round is over.
            let round = lost["round"].as_u64().unwrap_or(1) + u64::from(*index < turn);
            ensure!(round <= MAX_ROUND, "The lost order was past round {MAX_ROUND}. Build it with add or roll.");
            steps.push(Step::new("start", json!({})));
            steps.extend((1..round).map(|_| Step::new("next", json!({}))));
        }
    }
    let kept = combatants.iter().zip(places).filter(|(_, map)| map.is_some());
    let ids: Value = kept.map(|(one, _)| one["tokenId"].clone()).collect();
    steps.push(Step::new("reorder", json!({"orderedTokenIds": ids})));
    Ok(steps)
}

//! The initiative order. Every action is answered by the whole state, which names no sender.

use serde_json::{Value, json};

use crate::table::{Outcome, assign, find, list, refuse, text};
use crate::{Table, events};

pub fn idle() -> Value {
    json!({"active": false, "round": 0, "currentTokenId": null, "combatants": []})
}

pub fn act(table: &mut Table, user: &str, action: &str, payload: &Value) -> Outcome<()> {
    if action == "request_state" {
        table.tell(user, "initiative.state", table.initiative.clone());
        return Ok(());
    }
    if !table.is_dm(user) {
        return refuse(403, "Only the DM can modify initiative");
    }
    let mut state = table.initiative.clone();
    let mut order = list(&mut state["combatants"]).clone();
    let place = |id: &Value| order.iter().position(|combatant| combatant["tokenId"] == *id);
    let listed = place(&payload["tokenId"]);
    match action {
        "add" if listed.is_some() => return refuse(400, "Token is already in initiative"),
        "add" => order.push(combatant(table, payload)?),
        "remove" => order.retain(|combatant| combatant["tokenId"] != payload["tokenId"]),
        "set" => listed.into_iter().for_each(|index| order[index]["initiative"] = payload["value"].clone()),
        "roll" => {
            let mut combatant = combatant(table, payload)?;
            let purpose = format!("{} Initiative", text(&combatant["name"]));
            let roll = json!({"expression": payload["expression"].as_str().unwrap_or("1d20"), "purpose": purpose});
            combatant["initiative"] = events::roll(table, user, &roll)?["result"].clone();
            order.retain(|other| other["tokenId"] != payload["tokenId"]);
            order.push(combatant);
            order.sort_by_key(|combatant| std::cmp::Reverse(combatant["initiative"].as_i64()));
        }
        "reorder" => {
            let wanted = payload["orderedTokenIds"].as_array().cloned().unwrap_or_default();
            order.sort_by_key(|one| wanted.iter().position(|id| *id == one["tokenId"]).unwrap_or(usize::MAX));
        }
        "start" if order.is_empty() => return refuse(400, "Add combatants before starting combat"),
        "start" => assign(&mut state, &json!({"active": true, "round": 1, "currentTokenId": order[0]["tokenId"]})),
        "next" if state["active"] == false || order.is_empty() => return refuse(400, "Combat is not active"),
        "next" => {
            let turn = place(&state["currentTokenId"]).map_or(0, |index| (index + 1) % order.len());
            let round = state["round"].as_u64().unwrap_or_default() + u64::from(turn == 0);
            assign(&mut state, &json!({"round": round, "currentTokenId": order[turn]["tokenId"]}));
        }
        "end" => (state, order) = (idle(), Vec::new()),
        _ => return Ok(()),
    }
    state["combatants"] = order.into();
    table.initiative = state.clone();
    table.broadcast("initiative.state", state);
    Ok(())
}

fn combatant(table: &mut Table, payload: &Value) -> Outcome {
    let map = find(&mut table.maps, text(&payload["mapId"]), "Map")?;
    let token = find(list(&mut map["tokens"]), text(&payload["tokenId"]), "Token")?;
    Ok(json!({"tokenId": token["id"], "name": token["name"], "initiative": null, "hp": token["hp"], "type": "npc"}))
}

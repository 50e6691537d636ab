//! The initiative order. Every action is answered by the whole state, which names no sender.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::table::{Outcome, assign, find, list, refuse, text};
use crate::{Table, Version, events};

pub fn idle() -> Value {
    json!({"active": false, "round": 0, "currentTokenId": null, "combatants": []})
}

pub fn act(table: &mut Table, user: &str, action: &str, payload: &Value) -> Outcome<()> {
    if action == "request_state" {
        table.tell(user, "initiative.state", table.initiative_for(user));
        return Ok(());
    }
    if !table.is_dm(user) {
        return refuse(403, "Only the DM can modify initiative");
    }
    let mut state = table.initiative.clone();
    let listed = place(&state, &payload["tokenId"]);
    let order = list(&mut state["combatants"]);
    match action {
        "add" if listed.is_some() => return refuse(400, "Token is already in initiative"),
        "add" => {
            let mut joining = combatant(token(table, payload)?);
            // 1.1 brings the token's value from its last fight.
            if table.version > Version::V1_1 {
                joining["initiative"] = Value::Null;
            }
            order.push(joining);
            sort(table.version, order);
        }
        "remove" => remove(table.version, &mut state, &payload["tokenId"]),
        "set" => {
            find(&mut table.maps, text(&payload["mapId"]), "Map")?;
            if let Ok(token) = token(table, payload) {
                token["initiative"] = payload["value"].clone();
            }
            if let Some(index) = listed {
                order[index]["initiative"] = payload["value"].clone();
                sort(table.version, order);
            }
        }
        "roll" => {
            let rolled = roll(table, user, payload)?;
            match listed {
                Some(index) => order[index]["initiative"] = rolled["initiative"].clone(),
                None => order.push(combatant(&rolled)),
            }
            sort(table.version, order);
        }
        "reorder" => {
            let wanted = payload["orderedTokenIds"].as_array().cloned().unwrap_or_default();
            order.sort_by_key(|one| wanted.iter().position(|id| *id == one["tokenId"]).unwrap_or(usize::MAX));
        }
        "start" if order.is_empty() => return refuse(400, "Add combatants before starting combat"),
        "start" => {
            let started = json!({"active": true, "round": 1, "currentTokenId": order[0]["tokenId"]});
            assign(&mut state, &started);
        }
        "next" if order.is_empty() || table.initiative["active"] == false => {
            return refuse(400, "Combat is not active");
        }
        "next" => pass_turn(&mut state),
        "end" => state = idle(),
        _ => return Ok(()),
    }
    table.initiative = state;
    table.send_initiative();
    Ok(())
}

impl Table {
    /// The order as this user is sent it. On 1.1 that is everyone in it, as each was on joining. Later servers look
    /// each token up, and leave out what the map keeps from the user.
    pub fn initiative_for(&self, user: &str) -> Value {
        let mut state = self.initiative.clone();
        if self.version == Version::V1_1 {
            return state;
        }
        list(&mut state["combatants"]).retain_mut(|entry| {
            let Some((map, token)) = self.find_token(text(&entry["tokenId"])) else { return self.is_dm(user) };
            let Some(token) = self.token_for(user, token) else { return false };
            assign(entry, &json!({"mapId": map["id"], "name": token["name"], "hp": token["hp"]}));
            self.is_dm(user) || map["id"] == self.campaign["currentMapId"]
        });
        if place(&state, &state["currentTokenId"]).is_none() {
            state["currentTokenId"] = Value::Null;
        }
        state
    }

    /// After 1.1, the order is sent again when a token in it changes, and a deleted one leaves it.
    pub(crate) fn follow_token(&mut self, id: &str) {
        if self.version == Version::V1_1 || place(&self.initiative, &id.into()).is_none() {
            return;
        }
        if self.find_token(id).is_none() {
            remove(self.version, &mut self.initiative, &id.into());
        }
        self.send_initiative();
    }

    fn send_initiative(&mut self) {
        self.send_each("initiative.state", |table, user| Some(table.initiative_for(user)));
    }
}

/// Gives the token, with its new value.
fn roll(table: &mut Table, user: &str, payload: &Value) -> Outcome {
    let is_old = table.version == Version::V1_1;
    if is_old && payload["expression"].is_null() {
        return refuse(400, "tokenId, mapId, and expression required");
    }
    let rolling = token(table, payload)?.clone();
    let roll = json!({
        "expression": payload["expression"].as_str().unwrap_or("1d20"),
        "characterName": payload["characterName"].as_str().filter(|_| is_old).unwrap_or(text(&rolling["name"])),
        "purpose": format!("{} Initiative", text(&rolling["name"])),
        "secret": !is_old && (rolling["visible"] != true || rolling["layer"] != "token"),
    });
    let result = events::roll(table, user, &roll)?["result"].take();
    let token = token(table, payload)?;
    token["initiative"] = result;
    Ok(token.clone())
}

/// Before 1.5.4 the turn of the one who leaves goes to the top of the order.
fn remove(version: Version, state: &mut Value, id: &Value) {
    let is_new = version >= Version::V1_5_4;
    if is_new && state["currentTokenId"] == *id {
        pass_turn(state);
    }
    list(&mut state["combatants"]).retain(|combatant| combatant["tokenId"] != *id);
    if state["currentTokenId"] == *id {
        state["currentTokenId"] = state["combatants"][0]["tokenId"].clone();
    }
    if is_new && list(&mut state["combatants"]).is_empty() {
        *state = idle();
    }
}

fn pass_turn(state: &mut Value) {
    let count = list(&mut state["combatants"]).len();
    let turn = place(state, &state["currentTokenId"]).map_or(0, |index| (index + 1) % count);
    state["round"] = (state["round"].as_u64().unwrap_or_default() + u64::from(turn == 0)).into();
    state["currentTokenId"] = state["combatants"][turn]["tokenId"].clone();
}

/// Highest first, and those with no value last. 1.1 breaks a tie by name.
fn sort(version: Version, order: &mut [Value]) {
    order.sort_by_key(|one| {
        let hundredths = one["initiative"].as_f64().map(|value| (value * 100.0) as i64);
        (Reverse(hundredths), (version == Version::V1_1).then(|| text(&one["name"]).to_lowercase()))
    });
}

fn place(state: &Value, id: &Value) -> Option<usize> {
    state["combatants"].as_array()?.iter().position(|combatant| combatant["tokenId"] == *id)
}

fn token<'a>(table: &'a mut Table, payload: &Value) -> Outcome<&'a mut Value> {
    let map = find(&mut table.maps, text(&payload["mapId"]), "Map")?;
    find(list(&mut map["tokens"]), text(&payload["tokenId"]), "Token")
}

fn combatant(token: &Value) -> Value {
    json!({
        "tokenId": token["id"], "name": token["name"], "imageUrl": token["imageUrl"], "initiative": token["initiative"],
        "hp": token["hp"], "type": token["type"], "disposition": token["disposition"],
    })
}

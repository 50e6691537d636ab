//! Takes the table to another map, and tokens with it. The server cannot move a token between maps, so each is copied
//! first and removed last: a failure on the way loses none.

use cozyvtt::prelude::*;
use cozyvtt::redraw::{self, Redraw};
use cozyvtt::socket::{Outcome, Write};

use crate::arrival::{Floor, Square};
use crate::fog;

/// Each costs two requests, of the 300 a minute that the players share.
const MAX_TRAVELLERS: usize = 30;

/// Make a map the current one and take every player's screen to it. DM only. Safe to repeat, which also redraws it. If
/// it fails with data.persisted true, the switch is saved and players see it when they reload.
#[tool(destructive, idempotent, presets("play", "5e-cozyvtt"))]
pub fn map_switch(
    api: &Api,
    map_id: String,
    /// Take the players' tokens along. They get new ids.
    bring_party: bool,
    /// Other tokens to take along.
    bring: Option<Vec<String>>,
    /// The square that they arrive around. Else the middle.
    x: Option<u32>,
    y: Option<u32>,
) -> Result<Data> {
    check::not_blank("map_id", &map_id)?;
    ensure!(x.is_some() == y.is_some(), "Give both x and y, or neither.");
    let (redraw, lookup, named) = (Redraw::prepare(), Lookup::new(api), bring.unwrap_or_default());
    let map_id = lookup.map_id(&map_id)?;
    let from = lookup.campaign()?.current_map().filter(|from| *from != map_id && (bring_party || !named.is_empty()));
    let Some(from) = from else {
        let response = api.write("PUT", &["maps", &map_id, "set-current"], &json!({}))?;
        return show(&redraw, &lookup, &map_id, json!({"response": response}));
    };

    let travellers = travellers(&lookup.read_map(from)?["map"], bring_party, &named)?;
    let near = x.zip(y).map(|(x, y)| (i64::from(x), i64::from(y)));
    let brought = copy(&lookup, &map_id, &travellers, near)?;
    let response = api.write("PUT", &["maps", &map_id, "set-current"], &json!({}));
    let response =
        response.map_err(|error| error.and_say("The tokens are on both maps. Call this again without bring."))?;
    let mut fields = json!({"response": response, "brought": brought});
    let stays = |token: &&Value| api.delete(&["maps", from, "tokens", text(token, "id")]).is_err();
    let left: Vec<&Value> = travellers.iter().filter(stays).map(|token| &token["id"]).collect();
    if !left.is_empty() {
        fields["also_on_the_old_map"] = json!(left);
    }
    show(&redraw, &lookup, &map_id, fields)
}

fn travellers(map: &Value, bring_party: bool, named: &[String]) -> Result<Vec<Value>> {
    let tokens = items(&map["tokens"]);
    let named: Vec<&Value> = named.iter().map(|one| find::row("token", one, tokens)).collect::<Result<_>>()?;
    let is_in_party = |token: &Value| token["type"] == "player" || !text(token, "controlledBy").is_empty();
    let travels = |token: &&Value| named.contains(token) || (bring_party && is_in_party(token));
    let all: Vec<Value> = tokens.iter().filter(travels).cloned().collect();
    ensure!(!all.is_empty(), "The current map has no player's token. Leave bring_party out, or name them in bring.");
    ensure!(all.len() <= MAX_TRAVELLERS, "That is over {MAX_TRAVELLERS} tokens. Bring fewer.");
    Ok(all)
}

/// Gives each new token's id, name and square. A character that has a token there already gets no second one.
fn copy(lookup: &Lookup<'_>, map_id: &str, travellers: &[Value], near: Option<Square>) -> Result<Vec<Value>> {
    let map = lookup.read_map(map_id)?["map"].take();
    let mut standing: Vec<&Value> = items(&map["tokens"]).iter().collect();
    let mut take_over = |token: &Value| {
        let is_same = |other: &&Value| token["characterId"].is_string() && other["characterId"] == token["characterId"];
        standing.iter().position(is_same).map(|index| text(standing.remove(index), "id"))
    };
    let own_tokens: Vec<Option<&str>> = travellers.iter().map(&mut take_over).collect();
    let mut floor = Floor::new(&map, standing.into_iter());
    let near = near.unwrap_or_else(|| floor.middle());
    let places: Vec<Square> = travellers.iter().map(|token| floor.take_place(token, near)).collect::<Result<_>>()?;

    let mut brought = Vec::new();
    for ((token, own), (x, y)) in travellers.iter().zip(own_tokens).zip(places) {
        let Data(body) = Data(token.clone()).and(json!({"id": null, "position": {"x": x, "y": y}}));
        let reply = match own {
            Some(id) => lookup.api.write("PUT", &["maps", map_id, "tokens", id], &check::given(body)),
            None => lookup.api.write("POST", &["maps", map_id, "tokens"], &check::given(body)),
        };
        let count = brought.len();
        let reply = reply.map_err(|error| {
            error.and_say(&format!("The table has not moved. {count} tokens were copied to the new map."))
        })?;
        let new = &reply["token"];
        brought.push(json!({"id": new["id"], "name": new["name"], "position": new["position"], "old_id": token["id"]}));
    }
    Ok(brought)
}

/// Brings the saved switch to the screens, unless the server does.
fn show(redraw: &Redraw, lookup: &Lookup<'_>, map_id: &str, fields: Value) -> Result<Data> {
    let Data(saved) = Data(json!({"persisted": true, "broadcast_pending": false})).and(fields);
    let outcome = match redraw.by_server(lookup.campaign()?, map_id, &|_| true) {
        Some(payload) => Ok(Outcome::Confirmed(payload)),
        None => {
            redraw.socket().and_then(|socket| socket.send(&Write { is_redraw: true, ..redraw::map_change(map_id) }))
        }
    };
    match outcome.and_then(|outcome| outcome.report(json!({}))) {
        Ok(Data(mut outcome)) => {
            outcome.get_mut("result").map(fog::shorten_in);
            let mut receipt = outcome.clone();
            receipt.as_object_mut().map(|receipt| receipt.shift_remove("result"));
            let broadcast = json!({"broadcast_pending": outcome["status"] == "pending", "broadcast": receipt});
            Ok(Data(outcome).and(saved).and(broadcast))
        }
        Err(error) => {
            let Data(data) = Data(error.data().cloned().unwrap_or_else(|| json!({"confirmed": false}))).and(saved);
            let message = format!("The switch is saved, but players must reload, or you can call this again. {error}");
            Err(Error::new(message).with_data(data))
        }
    }
}

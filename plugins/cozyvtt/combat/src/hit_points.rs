//! Hit points: a character's are on its sheet and change on the socket; a monster's are on its token.

use cozyvtt::prelude::*;
use cozyvtt::release;
use cozyvtt::socket::{Socket, Write};

/// What to do to a token's hit points.
#[derive(Default, PartialEq, Eq)]
pub struct Change {
    pub delta: Option<i64>,
    pub current: Option<i64>,
    pub max: Option<i64>,
    pub temp: Option<i64>,
}

/// Damage or heal a character, and get the new hit points in data.result.hp, kept between 0 and the maximum; temporary
/// ones go first. For the DM or the character's owner. Every call counts, so never resend a pending one. Despite its
/// name it takes a character: a monster's token has no sheet, and token_update, where offered, changes that.
#[tool(destructive, presets("play", "combat"))]
pub fn token_hp_update(
    api: &Api,
    /// Its name, or a token's characterId. Not the token's own id.
    character_id: String,
    /// Negative for damage, positive to heal.
    delta: i64,
) -> Result<Data> {
    let (socket, lookup) = (Socket::ready()?, Lookup::new(api));
    let id = lookup.character_id(&character_id)?;
    let absorbed = if delta < 0 { take_temporary(&lookup, &socket, &id, delta.saturating_neg())? } else { 0 };
    // Even a change of 0 is sent: on old servers nothing else moves the bar on the players' screens.
    let payload = json!({"characterId": id, "delta": delta + absorbed});
    let outcome =
        socket.send(&Write::new("character.hp.update", payload, "character.hp.updated", json!({"characterId": id})));
    outcome.and_then(|outcome| outcome.report(json!({"characterId": id, "delta": delta}))).map_err(|error| {
        match absorbed {
            0 => error,
            _ => error
                .and_say(&format!("{absorbed} temporary hit points were taken first, so only the rest is still due.")),
        }
    })
}

/// Takes damage from a sheet's temporary hit points, which servers before 1.5.4 ignore, and gives how much they took.
fn take_temporary(lookup: &Lookup<'_>, socket: &Socket, id: &str, damage: i64) -> Result<i64> {
    let api = lookup.api;
    if socket.acknowledges() == Some(true) {
        return Ok(0);
    }
    let roster = api.get(&["characters"])?;
    let mut characters = items(&roster["roster"]).iter().flat_map(|member| items(&member["characters"]));
    let has_some = characters.any(|character| character["id"] == id && character["hp"]["temp"].as_i64() > Some(0));
    if !has_some || release::is_surely_from_1_5_4(lookup.campaign()?, socket) {
        return Ok(0);
    }
    let mut character = api.send(api.request("GET", &["characters", id]))?["character"].clone();
    let Some(points) = character.pointer_mut("/data/hp/temporary") else { return Ok(0) };
    let before = points.as_i64().unwrap_or(0).max(0);
    *points = (before - before.min(damage)).into();
    let body = check::given(json!({"data": character["data"], "updatedAt": character["updatedAt"]}));
    let saved = api.send(api.request("PUT", &["characters", id]).json(&body));
    saved.map_err(|error| error.and_say("That was the change of its temporary hit points. The rest was not sent."))?;
    Ok(before.min(damage))
}

impl Change {
    /// The token's new `hp`.
    pub fn applied_to(&self, token: &Value) -> Result<Value> {
        ensure!(self.delta.is_none() || self.current.is_none(), "Give hp or hp_delta, not both.");
        let name = text(token, "name");
        if let Some(character) = token["characterId"].as_str().filter(|id| !id.is_empty()) {
            refuse!("{name} shows a character's hit points. Use token_hp_update with character_id {character}.");
        }
        let stored = |key: &str| token["hp"][key].as_i64();
        let Some(max) = self.max.or(stored("max")).or(self.current.map(|current| current.max(1))) else {
            refuse!("{name} has no hit points yet. Give hp_max too.");
        };
        ensure!(self.current.is_none_or(|current| current <= max), "hp is over the maximum of {max}. Give hp_max too.");
        let current = self.current.or(stored("current")).unwrap_or(max);
        let (temp, delta) = (self.temp.or(stored("temp")).unwrap_or(0), self.delta.unwrap_or(0));
        let absorbed = temp.min(delta.saturating_neg()).max(0);
        Ok(
            json!({"current": current.min(max).saturating_add(delta + absorbed).min(max).max(0), "max": max, "temp": temp - absorbed}),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tokens_hit_points_stay_in_bounds_and_temporary_ones_go_first() {
        let delta = |delta| Change { delta: Some(delta), ..Change::default() };
        // (current, max, temporary) before and after
        for (before, change, after) in [
            (Some((7, 10, 0)), delta(-3), (4, 10, 0)),
            (Some((7, 10, 0)), delta(-30), (0, 10, 0)),
            (Some((7, 10, 2)), delta(30), (10, 10, 2)),
            (Some((7, 10, 5)), delta(-3), (7, 10, 2)),
            (Some((7, 10, 5)), delta(-8), (4, 10, 0)),
            (Some((7, 10, 0)), Change { max: Some(5), ..delta(-1) }, (4, 5, 0)),
            (Some((7, 10, 0)), Change { current: Some(0), ..Change::default() }, (0, 10, 0)),
            (None, Change { max: Some(9), ..delta(-2) }, (7, 9, 0)),
            (None, Change { current: Some(6), ..Change::default() }, (6, 6, 0)),
        ] {
            let hp = |(current, max, temp)| json!({"current": current, "max": max, "temp": temp});
            assert_eq!(change.applied_to(&json!({"hp": before.map(hp)})).unwrap(), hp(after), "{before:?}");
        }
        for token in [json!({"hp": null}), json!({"characterId": "c", "hp": {"current": 1, "max": 1}})] {
            assert!(delta(-1).applied_to(&token).is_err(), "{token}");
        }
    }
}

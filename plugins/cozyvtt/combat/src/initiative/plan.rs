//! Turns one call into the server's steps. All is checked before any is sent.

use cozyvtt::prelude::*;
use cozyvtt::{dice, release};
use schemars::JsonSchema;
use serde::Deserialize;

use super::tracker::Step;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub token_id: String,
    pub value: Option<f64>,
    pub expression: Option<String>,
}

pub struct Planner<'a> {
    pub lookup: &'a Lookup<'a>,
    pub order: &'a Value,
    /// As it was given, so blank for the current map.
    pub map: &'a str,
}

/// Whether a place in the order would tell the players of a token that they cannot see. Before 1.5 they are all sent
/// the whole order, with names and hit points.
pub fn would_give_away(map: &Value, token: &Value) -> bool {
    (token["visible"] == false || token["layer"] == "spirit") && !release::is_from_1_5(map)
}

impl Planner<'_> {
    /// Of several, those that are in the order already keep their place.
    pub fn add(&self, entries: &[Entry], is_single: bool) -> Result<Vec<Step>> {
        if let ([only], true, "") = (entries, is_single, self.map) {
            ensure!(self.place_of(&only.token_id).is_none(), "That token is already in initiative.");
        }
        let mut steps = Vec::new();
        for (entry, token) in entries.iter().zip(self.joining(entries)?) {
            if is_single || self.place_of(text(&token, "tokenId")).is_none() {
                steps.push(Step::new("add", token.clone()));
            }
            if let Some(value) = entry.value {
                steps.push(Step::new("set", Data(token).and(json!({"value": check::number(value)})).0));
            }
        }
        Ok(steps)
    }

    /// `expression` is for each entry that has none of its own.
    pub fn roll(&self, entries: &[Entry], expression: &str, character_name: &str) -> Result<Vec<Step>> {
        let campaign = self.lookup.campaign()?;
        let system = campaign.system_name();
        ensure!(
            campaign.rolls_initiative(),
            "The server rolls no initiative in a {system} campaign. Use add, then set."
        );
        let filled = |text: &str| check::filled(Some(text.to_owned()));
        let step = |(entry, token): (&Entry, Value)| {
            ensure!(entry.value.is_none(), "A value goes with add or set, not with roll.");
            let expression = entry.expression.as_deref().unwrap_or(expression);
            dice::check_expression(expression)?;
            let optional = json!({"expression": filled(expression), "characterName": filled(character_name)});
            Ok(Step::new("roll", Data(token).and(check::given(optional)).0))
        };
        entries.iter().zip(self.joining(entries)?).map(step).collect()
    }

    pub fn set(&self, entries: &[Entry]) -> Result<Vec<Step>> {
        let step = |(entry, combatant): (&Entry, Value)| {
            let Some(value) = entry.value else { refuse!("Action \"set\" needs value.") };
            let map_id = match combatant["mapId"].as_str() {
                Some(own) => own.to_owned(),
                None => self.lookup.map_id(self.map)?,
            };
            Ok(Step::new("set", json!({"tokenId": combatant["id"], "mapId": map_id, "value": check::number(value)})))
        };
        entries.iter().zip(self.listed(entries.iter().map(|entry| &entry.token_id))?).map(step).collect()
    }

    /// Before 1.5.4, removing the one whose turn it is sends the turn to the top of the order. So that one goes last,
    /// after the turn has been passed.
    pub fn remove(&self, entries: &[Entry]) -> Result<Vec<Step>> {
        let leaving = self.listed(entries.iter().map(|entry| &entry.token_id))?;
        let (acting, others): (Vec<&Value>, Vec<&Value>) =
            leaving.iter().map(|one| &one["id"]).partition(|id| **id == self.order["currentTokenId"]);
        let removal = |id: &&Value| Step::new("remove", json!({"tokenId": id}));
        let mut steps: Vec<Step> = others.iter().map(removal).collect();
        let top = items(&self.order["combatants"]).iter().map(|one| &one["tokenId"]).find(|id| !others.contains(id));
        if let Some(acting) = acting.first() {
            if top != Some(acting) {
                steps.push(Step::new("next", json!({})));
            }
            steps.push(removal(acting));
        }
        Ok(steps)
    }

    pub fn reorder(&self, wanted: &[String]) -> Result<Vec<Step>> {
        ensure!(!wanted.is_empty(), "Action \"reorder\" needs ordered_token_ids.");
        let ids: Value = self.listed(wanted.iter())?.iter().map(|one| one["id"].clone()).collect();
        Ok(vec![Step::new("reorder", json!({"orderedTokenIds": ids}))])
    }

    fn place_of(&self, token_id: &str) -> Option<usize> {
        items(&self.order["combatants"]).iter().position(|combatant| combatant["tokenId"] == token_id)
    }

    /// Each as `{id, name, mapId}`. For one that is not in the order, the server would confirm and change nothing.
    fn listed<'a>(&self, wanted: impl Iterator<Item = &'a String>) -> Result<Vec<Value>> {
        let row = |one: &Value| json!({"id": one["tokenId"], "name": one["name"], "mapId": one["mapId"]});
        let rows: Vec<Value> = items(&self.order["combatants"]).iter().map(row).collect();
        let unlisted = |error: Error| error.and_say("A token that is not in the order joins it with add or roll.");
        distinct(wanted.map(|one| find::row("combatant", one, &rows).cloned().map_err(unlisted)))
    }

    /// Each as `{tokenId, mapId}`.
    fn joining(&self, entries: &[Entry]) -> Result<Vec<Value>> {
        let map_id = self.lookup.map_id(self.map)?;
        let map = self.lookup.read_map(&map_id)?["map"].take();
        distinct(entries.iter().map(|entry| {
            let token = find::row("token", &entry.token_id, items(&map["tokens"]))?;
            ensure!(
                !would_give_away(&map, token),
                "{} is hidden, and this CozyVTT server is so old that it would send its name and hit points to every \
                 player. Keep its initiative yourself, with a secret dice_roll, and add it once it is visible.",
                text(token, "name")
            );
            Ok(json!({"tokenId": token["id"], "mapId": map_id}))
        }))
    }
}

/// The server would list a token twice.
fn distinct(found: impl Iterator<Item = Result<Value>>) -> Result<Vec<Value>> {
    let mut all = Vec::new();
    for one in found {
        let one = one?;
        ensure!(!all.contains(&one), "The same token is given twice. Give each once.");
        all.push(one);
    }
    Ok(all)
}

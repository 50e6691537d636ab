//! The rules that mention something. Steward leaves them as they are when it is renamed or deleted.

use serde_json::Value;
use tablehost_sdk::{Result, names};

use crate::api::{self, Campaign};
use crate::kinds::{CHARACTER, EFFECT, ITEM, Kind, LOCATION};
use crate::say;

/// Steward's word for each kind that rules can mention.
pub const KINDS: [(&str, &Kind); 4] =
    [("effect", &EFFECT), ("item", &ITEM), ("location", &LOCATION), ("character", &CHARACTER)];
/// Rules mention these by name, and the others by id.
pub const BY_NAME: [&Kind; 2] = [&EFFECT, &ITEM];

pub fn find(campaign: &Campaign, entity: &str, name: &str, id: Option<i64>) -> Result<Value> {
    let request = campaign.request("GET", "rules/references").query("entity_type", entity).query("entity_name", name);
    api::send(id.into_iter().fold(request, |request, id| request.query("entity_id", id)))
}

/// The warning for a row that rules are about to lose.
pub fn of_lost(campaign: &Campaign, kind: &Kind, row: &Value) -> Result<Option<String>> {
    let Some((entity, _)) = KINDS.iter().find(|(_, other)| *other == kind) else { return Ok(None) };
    let found = find(campaign, entity, say::name(row), Some(say::id(row)))?;
    let title = |rule: &Value| format!("{} (#{})", say::plain(&rule["rule_name"]), rule["rule_id"]);
    let titles: Vec<String> = api::rows(&found)?.iter().map(title).collect();
    if titles.is_empty() {
        return Ok(None);
    }
    let (name, titles) = (say::name(row), names::list(&titles));
    Ok(Some(format!("These rules still name {name}, and no longer find it. Use steward_update_rule: {titles}.")))
}

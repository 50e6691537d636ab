//! Steward's rules target archived characters like any others.

use serde_json::{Value, json};
use tablehost_sdk::Result;

use crate::api::Campaign;
use crate::kinds::CHARACTER;
use crate::{rules, say};

/// A trait that is none of a character's attributes is read from its row, where this one is 0 or 1.
const TRAIT: &str = "archived";

/// Whether the character is in the group that the rule targets. A rule that names its targets has no group.
pub fn is_in_group(rule: &Value, character: &Value) -> bool {
    match rule["target_mode"].as_str() {
        Some("all_pcs") => character["type"] == "PC",
        Some("all_npcs") => character["type"] == "NPC",
        mode => mode == Some("all_characters"),
    }
}

fn has_group(rule: &Value) -> bool {
    say::plain(&rule["target_mode"]).starts_with("all_")
}

/// The archived characters of the rule's group, unless its own conditions decide about them.
pub fn among_targets(campaign: &mut Campaign, rule: &Value) -> Result<Vec<Value>> {
    if !has_group(rule) || rules::leaves(&mut rule["conditions"].clone()).iter().any(|leaf| leaf["trait"] == TRAIT) {
        return Ok(Vec::new());
    }
    let all = campaign.get(CHARACTER.all)?;
    Ok(CHARACTER.rows(&all)?.iter().filter(|one| say::is_archived(one) && is_in_group(rule, one)).cloned().collect())
}

/// The conditions, and after them one that an archived character fails.
pub fn excluded(conditions: &Value) -> Value {
    json!({"all": [conditions, {"not": {"type": "trait_equals", "trait": TRAIT, "value": 1}}]})
}

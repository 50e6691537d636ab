//! Imports a campaign, then puts right what Steward gets wrong: old ids left in place, and zeros taken as unset.

use std::collections::HashMap;

use serde_json::{Map, Value, json};
use tablehost_sdk::rest::Body;
use tablehost_sdk::{Answer, Error, Result, ensure};

use crate::api::{self, Campaign};
use crate::kinds::{CHARACTER, EDGE, ENCOUNTER, Kind, LOCATION, RULE};
use crate::{patterns, rules, say};

/// What Steward takes in one request.
const MAX_BODY_BYTES: usize = 10 << 20;
/// The lists that an import brings, in the export's words and in ours.
const PARTS: [(&str, &str); 9] = [
    ("characters", "character"),
    ("status_effects", "status effect"),
    ("items", "item"),
    ("locations", "location"),
    ("encounters", "encounter"),
    ("rules", "rule"),
    ("random_tables", "random table"),
    ("journal_notes", "journal note"),
    ("session_preps", "session prep"),
];

/// Exported rows, each with the id, name and conditions of the row that Steward made of it.
type RowPairs<'a> = Vec<(&'a Value, Value)>;

pub fn import(mut data: Value) -> Result<Answer> {
    ensure!(data["campaign"]["name"].is_string(), "This is no Steward export: it has no campaign with a name.");
    let mut warnings = Vec::new();
    if !data["version"].is_null() && data["version"] != 1 {
        warnings.push(format!("The export has version {}, and Steward read it as version 1.", data["version"]));
    }
    let entries = say::each(&data["session_log"]).len();
    if entries > 0 {
        warnings.push(format!(
            "Steward does not import the session log, so it dropped {}.",
            say::count(entries as u64, "entry")
        ));
    }
    if !say::is_empty(&data["environment"]["combat_state"]) {
        warnings.push("Steward dropped the running combat. Start it again with steward_start_combat.".to_owned());
    }

    let (row, are_parents_left_out) = match send(&mut data) {
        Err(error) if error.message().contains("FOREIGN KEY") && parents(&mut data).any(|id| !id.is_null()) => {
            let kept: Vec<Value> = parents(&mut data).map(Value::take).collect();
            let row = send(&mut data)?;
            parents(&mut data).zip(kept).for_each(|(parent, id)| *parent = id);
            (row, true)
        }
        sent => (sent?, false),
    };
    let counts =
        PARTS.iter().map(|(key, noun)| (say::each(&data[key]).len() as u64, noun)).filter(|(count, _)| *count > 0);
    let contents = say::joined(counts.map(|(count, noun)| say::count(count, noun)), ", ");
    keep_only_what_is_corrected(&mut data);
    let (title, mut campaign) = (say::title(&row), Campaign::new(say::id(&row)));
    let unfinished = |error: Error| {
        let left = "Its parents, rules' ids, hour and edges may differ from the export's. Do not import it again.";
        Error::of_kind(
            error.kind(),
            format!("The campaign now exists as {title}, but correcting it failed. {left} {error}"),
        )
    };
    let corrections = corrections(&mut campaign, &data, are_parents_left_out, &mut warnings).map_err(unfinished)?;
    for (method, route, body) in &corrections {
        campaign.write(method, route, body).map_err(unfinished)?;
    }

    match campaign.get(RULE.all) {
        Ok(all) => warnings.extend(rules::warnings::of_all(&mut campaign, say::each(&all))),
        Err(error) => warnings.push(format!("Its rules could not be checked: use steward_list_rules. {error}")),
    }

    let imported = say::joined([format!("Imported {title}"), contents], ", with ");
    let text = format!("{imported}. Pass campaign_id {} to use it, or set STEWARD_CAMPAIGN_ID.", campaign.id);
    let answer =
        Answer::new(text).with("id", campaign.id).with("name", &row["name"]).with("corrections", corrections.len());
    Ok(say::warned(answer, &warnings))
}

fn send(data: &mut Value) -> Result<Value> {
    let request = |data: &Value| {
        let request = api::campaigns("POST", &["_", "import"]).json(data);
        matches!(&request.body, Body::Json(json) if json.len() <= MAX_BODY_BYTES).then_some(request)
    };
    // Steward drops the log anyway, and a long campaign's can be most of the export.
    let request = request(data).or_else(|| {
        data["session_log"] = json!([]);
        request(data)
    });
    let too_large = || Error::new(format!("The export is over the {} MB that Steward takes in.", MAX_BODY_BYTES >> 20));
    api::send(request.ok_or_else(too_large)?)
}

/// The new campaign is about to be read back, and a large one would not fit in memory twice.
fn keep_only_what_is_corrected(data: &mut Value) {
    for (key, part) in data.as_object_mut().into_iter().flatten() {
        match key.as_str() {
            "locations" | "edges" | "encounters" | "rules" | "environment" => {}
            "characters" => *part = say::each(part).iter().map(|character| json!({"id": character["id"]})).collect(),
            _ => *part = Value::Null,
        }
    }
}

fn parents(data: &mut Value) -> impl Iterator<Item = &mut Value> {
    let locations = data.get_mut("locations").and_then(Value::as_array_mut).into_iter().flatten();
    locations.filter_map(|location| location.get_mut("parent_id"))
}

/// The writes that make the new campaign what was exported, as method, route and body.
fn corrections(
    campaign: &mut Campaign,
    data: &Value,
    are_parents_left_out: bool,
    warnings: &mut Vec<String>,
) -> Result<Vec<(&'static str, String, Value)>> {
    let exported = |key: &str| Vec::from_iter(say::each(&data[key]));
    campaign.fetch([&LOCATION, &CHARACTER, &RULE, &ENCOUNTER].map(|kind| kind.all.to_owned()).into());
    let locations = row_pairs(campaign, &LOCATION, exported("locations"))?;
    let (places, people) = (new_ids(&locations), new_ids(&row_pairs(campaign, &CHARACTER, exported("characters"))?));
    // Steward takes an unknown end as a position in the list, and skips the edge if it is not that either.
    let is_place = |id: &Value| {
        id.as_i64().is_some_and(|id| places.contains_key(&id) || (1..=locations.len() as i64).contains(&id))
    };
    let mut edges = exported("edges");
    edges.retain(|edge| is_place(&edge["from_location_id"]) && is_place(&edge["to_location_id"]));
    let edges = row_pairs(campaign, &EDGE, edges)?;

    let mut writes = Vec::new();
    for (old, new) in locations.iter().filter(|_| are_parents_left_out) {
        let parent = old["parent_id"].as_i64().and_then(|id| places.get(&id));
        writes.extend(parent.map(|parent| ("PUT", LOCATION.route_of(new), json!({"parent_id": parent}))));
    }
    for (old, new) in row_pairs(campaign, &RULE, exported("rules"))? {
        let (changes, is_whole) = renumbered_rule(old, &places, &people);
        if !is_whole {
            warnings.push(format!("Rule {} names a location or character that the export lacks.", say::title(&new)));
        }
        if !changes.is_empty() {
            writes.push(("PUT", RULE.route_of(&new), changes.into()));
        }
    }
    // Steward also reads an edge's id as a position, which wins where the two overlap.
    let ways = new_ids(&edges);
    for (old, new) in row_pairs(campaign, &ENCOUNTER, exported("encounters"))? {
        let mut ids = unpacked(&old["conditions"])["edge_ids"].clone();
        if renumber(Some(&mut ids), &ways) && ids != new["conditions"]["edge_ids"] {
            let conditions = patterns::merged(&new["conditions"], json!({"edge_ids": ids}));
            writes.push(("PUT", ENCOUNTER.route_of(&new), json!({"conditions": conditions})));
        }
    }
    for (_, new) in edges.iter().filter(|(old, _)| old["encounter_modifier"].as_f64() == Some(0.0)) {
        writes.push(("PUT", EDGE.route_of(new), json!({"encounter_modifier": 0})));
    }
    if data["environment"]["current_hour"].as_f64() == Some(0.0) {
        writes.push(("PATCH", "environment".to_owned(), json!({"current_hour": 0})));
    }
    Ok(writes)
}

/// New ids ascend in the order of the export.
fn row_pairs<'a>(campaign: &mut Campaign, kind: &Kind, exported: Vec<&'a Value>) -> Result<RowPairs<'a>> {
    if exported.is_empty() {
        return Ok(Vec::new());
    }
    let reply = campaign.get(kind.all)?;
    let brief = |row: &Value| json!({"id": row["id"], "name": row["name"], "conditions": row["conditions"]});
    let mut made: Vec<Value> = kind.rows(&reply)?.iter().map(brief).collect();
    made.sort_by_key(say::id);
    let count = say::count(exported.len() as u64, kind.noun);
    ensure!(made.len() == exported.len(), "The export has {count}, and Steward made {}.", made.len());
    Ok(exported.into_iter().zip(made).collect())
}

fn new_ids(row_pairs: &RowPairs) -> HashMap<i64, i64> {
    row_pairs.iter().filter_map(|(old, new)| Some((old["id"].as_i64()?, say::id(new)))).collect()
}

/// The fields of a rule that change with the new ids, and whether every id in it has a new one.
fn renumbered_rule(rule: &Value, places: &HashMap<i64, i64>, people: &HashMap<i64, i64>) -> (Map<String, Value>, bool) {
    let keys = ["conditions", "target_config"];
    let before = keys.map(|key| unpacked(&rule[key]));
    let [mut conditions, mut targets] = before.clone();
    let mut is_whole = renumber(targets.get_mut("character_ids"), people);
    for leaf in rules::leaves(&mut conditions) {
        is_whole &= renumber(leaf.get_mut("location_id"), places) & renumber(leaf.get_mut("location_ids"), places);
    }
    let fields = keys.into_iter().zip([conditions, targets]).zip(before);
    (fields.filter(|((_, new), old)| new != old).map(|((key, new), _)| (key.to_owned(), new)).collect(), is_whole)
}

/// Replaces an id, or each of a list. False if one has no new id.
fn renumber(ids: Option<&mut Value>, new_ids: &HashMap<i64, i64>) -> bool {
    match ids {
        None | Some(Value::Null) => true,
        Some(Value::Array(ids)) => ids.iter_mut().fold(true, |is_whole, id| renumber(Some(id), new_ids) & is_whole),
        Some(id) => id.as_i64().and_then(|old| new_ids.get(&old)).map(|new| *id = (*new).into()).is_some(),
    }
}

/// Steward takes nested JSON as a string too.
fn unpacked(value: &Value) -> Value {
    value.as_str().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_else(|| value.clone())
}

//! Turns the ids and names in arguments into rows of this campaign, before anything is written. Steward itself would
//! take an id from another campaign, or none at all.

use serde_json::{Map, Value};
use tablehost_sdk::{Result, ensure, names, refuse};

use crate::api::Campaign;
use crate::fields::{Field, Shape, flat};
use crate::kinds::{CHARACTER, EDGE, Kind};
use crate::say;

/// The routes that `resolve` will read, so that they can be read side by side. `is_top` is as for `resolve`.
pub fn routes(fields: &[Field], given: &Map<String, Value>, is_top: bool) -> Vec<String> {
    let of_field = |field: Field| match (field.shape, given.get(field.name)) {
        (Shape::Id(kind, name) | Shape::Ids(kind, name), _) if given.get(name).is_some_and(|name| name != "") => {
            vec![kind.all.to_owned()]
        }
        (Shape::Id(kind, _), Some(Value::Number(id))) if is_top => vec![route_of_one(kind, &id.to_string())],
        (Shape::Id(kind, _), Some(Value::Number(_))) | (Shape::Ids(kind, _), Some(_)) => vec![kind.all.to_owned()],
        (Shape::Object(inner) | Shape::Open(inner), Some(Value::Object(object))) => routes(inner, object, false),
        (Shape::List(Shape::Object(inner)), Some(Value::Array(items))) => {
            items.iter().filter_map(Value::as_object).flat_map(|object| routes(inner, object, false)).collect()
        }
        _ => Vec::new(),
    };
    flat(fields).into_iter().flat_map(of_field).collect()
}

/// Replaces each name with its id, at any depth, and gives the rows that the outermost fields meant.
///
/// With `is_top`, an id among those is read alone. Deeper ones are many, and share one list.
pub fn resolve(
    campaign: &mut Campaign,
    fields: &[Field],
    given: &mut Map<String, Value>,
    is_top: bool,
) -> Result<Vec<(&'static str, Value)>> {
    let mut found = Vec::new();
    for field in flat(fields) {
        match (field.shape, given.get_mut(field.name)) {
            (Shape::Id(kind, name_argument), id) => {
                let id = id.and_then(|id| id.as_i64());
                let row = match (id, take_name(given, name_argument)) {
                    (None, None) if field.required => refuse!("Give {} or {name_argument}.", field.name),
                    (None, None) => continue,
                    (Some(id), None) if is_top => one(campaign, kind, id)?,
                    (id, name) => among_all(campaign, kind, id, name.as_deref())?,
                };
                given.insert(field.name.to_owned(), row["id"].clone());
                found.push((field.name, row));
            }
            (Shape::Ids(kind, names_argument), ids) => {
                let mut ids = ids.map(|ids| say::each(ids).to_vec());
                for id in ids.iter().flatten() {
                    among_all(campaign, kind, id.as_i64(), None)?;
                }
                if let Some(names) = given.shift_remove(names_argument) {
                    let ids = ids.get_or_insert_default();
                    for name in say::each(&names) {
                        let id = among_all(campaign, kind, None, Some(&say::plain(name)))?["id"].clone();
                        ids.extend(Some(id).filter(|id| !ids.contains(id)));
                    }
                }
                ensure!(ids.is_some() || !field.required, "Give {} or {names_argument}.", field.name);
                given.extend(ids.map(|ids| (field.name.to_owned(), ids.into())));
            }
            (Shape::Object(inner) | Shape::Open(inner), Some(Value::Object(object))) => {
                resolve(campaign, inner, object, false)?;
            }
            (Shape::List(Shape::Object(inner)), Some(Value::Array(items))) => {
                for object in items.iter_mut().filter_map(Value::as_object_mut) {
                    resolve(campaign, inner, object, false)?;
                }
            }
            _ => {}
        }
    }
    Ok(found)
}

/// An empty name is none.
pub fn take_name(given: &mut Map<String, Value>, argument: &str) -> Option<String> {
    given.shift_remove(argument).map(|name| say::plain(&name)).filter(|name| !name.trim().is_empty())
}

/// The route of a character with its effects and items.
pub fn sheet_route(id: impl std::fmt::Display) -> String {
    format!("characters/{id}/computed")
}

pub fn among_all(campaign: &mut Campaign, kind: &Kind, id: Option<i64>, name: Option<&str>) -> Result<Value> {
    let reply = campaign.get(kind.all)?;
    let row = pick(kind.noun, kind.rows(&reply)?, |row| kind.name_in(&reply, row), id, name)?;
    row.cloned().ok_or_else(|| kind.not_found(id.unwrap_or_default(), campaign.id))
}

/// The row with this id or name. Given both, they must agree. None if no row has the id.
pub fn pick<'a>(
    noun: &str,
    rows: &'a [Value],
    name_of: impl Fn(&Value) -> String,
    id: Option<i64>,
    name: Option<&str>,
) -> Result<Option<&'a Value>> {
    let with_id = rows.iter().find(|row| id.is_some() && row["id"].as_i64() == id);
    let Some(name) = name.filter(|_| id.is_none() || with_id.is_some()) else { return Ok(with_id) };
    let known: Vec<String> = rows.iter().map(name_of).collect();
    let known: Vec<&str> = known.iter().map(String::as_str).collect();
    let fitting = fitting(name, &known);
    if let Some(row) = with_id {
        let agrees = fitting.iter().any(|&index| rows[index]["id"] == row["id"]);
        ensure!(
            agrees,
            "The {noun} {} is not \"{}\". Give only its id or its name.",
            say::title(row),
            say::quote(name)
        );
        return Ok(Some(row));
    }
    let candidate = |&index: &usize| {
        let archived = if rows[index]["archived"] == true { ", archived" } else { "" };
        format!("{} (#{}{archived})", known[index], rows[index]["id"])
    };
    match fitting[..] {
        [] => Err(names::unknown(noun, &[name], &known)),
        [only] => Ok(Some(&rows[only])),
        _ => {
            let candidates = names::list(&fitting.iter().map(candidate).collect::<Vec<_>>());
            refuse!("\"{}\" fits more than one {noun}: {candidates}. Say which, by its name or id.", say::quote(name))
        }
    }
}

/// Every name that the text may mean. Steward lets rows share a name, so even a whole one can fit several.
pub fn fitting(text: &str, known: &[&str]) -> Vec<usize> {
    let Some(first) = names::whole(text, known) else { return names::containing(text, known) };
    let folded = names::fold(known[first]);
    let is_alike = |name: &str| if known[first] == text { name == text } else { names::fold(name) == folded };
    (0..known.len()).filter(|&index| is_alike(known[index])).collect()
}

fn one(campaign: &mut Campaign, kind: &Kind, id: i64) -> Result<Value> {
    if *kind == EDGE {
        return among_all(campaign, kind, Some(id), None);
    }
    let Some(reply) = campaign.find(&route_of_one(kind, &id.to_string()))? else {
        return Err(kind.not_found(id, campaign.id));
    };
    let row = if *kind == CHARACTER { &reply["character"] } else { &*reply };
    if row["id"] == id { Ok(row.clone()) } else { Err(crate::api::not_steward("something else than was asked for")) }
}

fn route_of_one(kind: &Kind, id: &str) -> String {
    match *kind {
        CHARACTER => sheet_route(id),
        EDGE => kind.all.to_owned(),
        _ => format!("{}/{id}", kind.route),
    }
}

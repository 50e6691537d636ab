//! A character's sheet, which the server only ever replaces whole.

use cozyvtt::Campaign;
use cozyvtt::prelude::*;

/// Where the game systems keep the name on the sheet itself.
const NAME_FIELDS: [&str; 2] = ["characterName", "investigatorName"];

/// Objects merge key by key. A list, a plain value or null replaces what was there.
pub fn merge(sheet: &mut Value, patch: Value) {
    match (sheet, patch) {
        (Value::Object(fields), Value::Object(patch)) => {
            for (key, value) in patch {
                merge(fields.entry(key).or_insert(Value::Null), value);
            }
        }
        (sheet, patch) => *sheet = patch,
    }
}

/// Makes the sheet in a change's `body` whole, from the stored character.
pub fn complete(body: &mut Value, stored: &Value) -> Result<()> {
    ensure!(stored.is_object(), "CozyVTT's reply holds no character, so nothing was saved.");
    keep_names_alike(body, &stored["data"])?;
    if let Some(patch) = body.get_mut("data").map(Value::take) {
        body["data"] = stored["data"].clone();
        merge(&mut body["data"], patch);
        // From 1.5 the server then refuses to overwrite a save made since the read.
        if stored["updatedAt"].is_string() {
            body["updatedAt"] = stored["updatedAt"].clone();
        }
    }
    Ok(())
}

/// A character's name is on its sheet too, and later servers copy that one over the other at each save. So a `body`
/// that changes one of them is made to change both.
fn keep_names_alike(body: &mut Value, sheet: &Value) -> Result<()> {
    let Some(field) = NAME_FIELDS.into_iter().find(|field| sheet[field].is_string()) else { return Ok(()) };
    let (outer, inner) = (body["name"].clone(), body["data"][field].clone());
    match (outer.as_str(), inner.as_str()) {
        (Some(name), Some(other)) => ensure!(name == other, "name and data.{field} are the same name. Give only one."),
        (Some(name), None) if sheet[field] != name => body["data"][field] = outer,
        (None, Some(name)) if sheet[field] != name => body["name"] = inner,
        _ => {}
    }
    Ok(())
}

/// The empty sheet of the campaign's game system, with a name on it.
pub fn blank(api: &Api, name: &str) -> Result<Value> {
    let campaign = Campaign::read(api)?;
    // The route's own word for a flexible campaign.
    let system = campaign.json["gameSystem"].as_str().unwrap_or("null");
    let mut sheet = api.send(api.request("GET", &["characters", "templates", system, "blank"]))?["data"].clone();
    ensure!(sheet.is_object(), "CozyVTT has no blank sheet for this game system. Give the whole sheet as data.");
    for field in NAME_FIELDS {
        if let Some(value) = sheet.get_mut(field) {
            *value = name.into();
        }
    }
    Ok(sheet)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn objects_merge_and_everything_else_replaces() {
        let mut sheet = json!({"hp": {"current": 8, "maximum": 8}, "items": [1, 2], "flaw": "Greed", "level": 1});
        merge(
            &mut sheet,
            json!({"hp": {"current": 0}, "items": [3], "flaw": null, "level": {"bard": 1}, "new": {"a": 1}}),
        );
        let merged = json!({"hp": {"current": 0, "maximum": 8}, "items": [3], "flaw": null, "level": {"bard": 1}, "new": {"a": 1}});
        assert_eq!(sheet, merged);
    }
}

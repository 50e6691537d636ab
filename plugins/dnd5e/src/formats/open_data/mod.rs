//! Reads monsters, spells and items in the JSON of 5e-bits and of Open5e: data files, and answers of either API.

mod companions;
mod items;
mod monsters;
mod spells;

use dnd5e_rules::edition::Edition;
use serde_json::Value;
use tablehost_sdk::{Result, ensure, names, refuse};

use super::printed::Names;
use super::source::Source;
use super::{Import, json};
use crate::compendium::Kind;
use crate::compendium::packs::{self, MAX_NAME_BYTES, Pack};

const SPELL_KEYS: &[&str] = &["school", "casting_time", "spell_level"];
const ITEM_KEYS: &[&str] =
    &["equipment_category", "equipment_categories", "rarity", "cost", "damage_dice", "base_ac", "ac_base"];
const MONSTER_KEYS: &[&str] = &["challenge_rating", "hit_points", "armor_class", "strength"];
/// Every record of Open5e's second data files has it, and a companion's has none of the others.
const MODEL_MARK: &str = "\"api_v2.";

pub fn recognises(text: &str) -> bool {
    let has = |key: &&str| text.contains(&format!("\"{key}\""));
    json::starts_as_json(text)
        && ([SPELL_KEYS, ITEM_KEYS, MONSTER_KEYS].concat().iter().any(has) || text.contains(MODEL_MARK))
}

pub fn import(import: &mut Import<'_>) -> Result<()> {
    let mut file = json::parse(import.text)?;
    let is_page = file.get("results").is_some();
    let records: Vec<Value> = match file.get_mut("results").map(Value::take).unwrap_or(file) {
        Value::Array(records) => records.into_iter().map(unwrapped).collect(),
        record => vec![unwrapped(record)],
    };
    let (parts, wholes): (Vec<Source<'_>>, Vec<_>) =
        records.iter().map(Source).partition(|it| companions::is_part(*it));
    choose_pack(import, &wholes, &parts, is_page)?;
    let before = import.pack.counts();
    let (mut names, mut shelf) = (Names::default(), items::Shelf::of(&import.pack));
    for source in &wholes {
        if let Err(fault) = add(import, *source, &mut names, &mut shelf) {
            import.skip(&label(*source), &fault);
        }
    }
    let has_added = import.pack.counts() != before;
    if companions::add(import, &parts) == 0 && !has_added {
        // An earlier pack was loaded, and this file adds nothing to it.
        import.pack = Pack::default();
    } else {
        companions::advise(import, &records);
    }
    Ok(())
}

/// Open5e's data files wrap a record as `{model, pk, fields}`, and keep its lists as JSON in `<key>_json`.
fn unwrapped(mut record: Value) -> Value {
    let Some(Value::Object(fields)) = record.get_mut("fields").map(Value::take) else { return record };
    record["key"] = record["pk"].take();
    for (key, value) in fields {
        match (key.strip_suffix("_json"), value.as_str()) {
            (Some(key), Some(json)) if !json.is_empty() => record[key] = serde_json::from_str(json).unwrap_or(value),
            _ => record[&key] = value,
        }
    }
    record
}

/// The files of one Open5e document make one pack, and so do the pages of an answer. Any other file is a pack of its own.
fn choose_pack(import: &mut Import<'_>, wholes: &[Source<'_>], parts: &[Source<'_>], is_page: bool) -> Result<()> {
    let in_use = import.packs_in_use()?;
    let documents: Vec<String> =
        if wholes.is_empty() { parts } else { wholes }.iter().map(|it| document(*it)).collect();
    let document = documents.first().filter(|first| !first.is_empty() && documents.iter().all(|it| it == *first));
    if let Some(document) = document {
        import.pack.name = format!("Open5e {document:.80}");
    } else if wholes.first().is_some_and(|first| first.text(&["url"]).starts_with("/api/2024/")) {
        // 5e-bits gives the files of both editions the same names.
        import.pack.name += " 2024";
    }
    let is_added_to = document.is_some() || is_page;
    let mut earlier = in_use.iter().find(|pack| is_added_to && names::same(&pack.name, &import.pack.name));
    if earlier.is_none() && (wholes.is_empty() || (document.is_none() && wholes.iter().any(|it| items::refers(*it)))) {
        let wanted: Vec<String> = parts.iter().chain(wholes).map(|it| companions::parent_key(*it)).collect();
        for pack in &in_use {
            let keys = packs::source_keys(&pack.key)?;
            if wanted.iter().any(|key| keys.contains_key(key) || companions::suits(key, &keys)) {
                earlier = Some(pack);
                break;
            }
        }
    }
    if let Some(pack) = earlier {
        import.pack = Pack::load(pack)?;
    }
    Ok(())
}

fn add(import: &mut Import<'_>, source: Source<'_>, names: &mut Names, shelf: &mut items::Shelf) -> Result<()> {
    ensure!(source.0.is_object(), "it is not an object.");
    let kind = match model(source) {
        "monster" | "creature" => Kind::Monster,
        "spell" => Kind::Spell,
        "item" | "magicitem" | "weapon" | "armor" => Kind::Item,
        "" if source.has_any(SPELL_KEYS) => Kind::Spell,
        "" if source.has_any(ITEM_KEYS) => Kind::Item,
        "" if source.has_any(MONSTER_KEYS) => Kind::Monster,
        _ => refuse!("it is not a monster, a spell or an item."),
    };
    let (name, key) = (name(source), source.text(&["key"]));
    ensure!(!names::fold(&name).is_empty() && !source.get(&["name"]).is_array(), "it has no name.");
    ensure!(name.len().max(key.len()) <= MAX_NAME_BYTES, "its name or key is over {MAX_NAME_BYTES} bytes.");
    if kind != Kind::Item || !items::refers(source) {
        names.take(kind, &name)?;
    }
    let edition = edition(source).unwrap_or(import.edition);
    match kind {
        Kind::Monster => monsters::read(source, import).add_to(import, edition)?,
        Kind::Spell => import.add_spell(spells::read(source, edition)?),
        Kind::Item => shelf.add(import, source, edition)?,
    }
    if ["creature", "spell", "weapon", "armor"].contains(&model(source)) && !key.is_empty() {
        import.pack.source_keys.insert(format!("{}/{key}", model(source)), name);
    }
    Ok(())
}

/// `monster` for `api.monster`. Empty outside Open5e's data files.
fn model(source: Source<'_>) -> &str {
    source.0["model"].as_str().and_then(|model| model.rsplit('.').next()).unwrap_or_default()
}

fn name(source: Source<'_>) -> String {
    source.text(&["name"]).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn label(source: Source<'_>) -> String {
    Some(source.text(&["name", "index", "key"])).filter(|name| !name.is_empty()).unwrap_or_else(|| "unnamed".into())
}

/// Open5e's key for the book that a record is from. Its first data files have a number.
fn document(source: Source<'_>) -> String {
    let key = source.text(&["document.key", "document__slug", "document"]);
    let key = key.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    if key.parse::<u32>().is_ok() { format!("document {key}") } else { key.to_owned() }
}

/// 5e-bits says it in a record's address, and Open5e in the key of its document.
fn edition(source: Source<'_>) -> Option<Edition> {
    let said = source.text(&["url"]) + &document(source) + &source.text(&["parent"]);
    if said.contains("2024") {
        return Some(Edition::Revised);
    }
    (said.contains("2014") || said.contains("srd")).then_some(Edition::Original)
}

/// `srd_hand-crossbow` is `hand crossbow`.
fn without_document(key: &str) -> String {
    key.rsplit('_').next().unwrap_or_default().replace('-', " ").to_lowercase()
}

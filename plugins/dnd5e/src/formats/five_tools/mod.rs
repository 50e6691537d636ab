//! The monsters, spells and items of a 5etools homebrew file.

mod copies;
mod entries;
mod items;
mod monsters;
mod spells;

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};
use tablehost_sdk::{Result, ensure};

use super::printed::Names;
use super::source::{Source, each};
use super::{Import, json};
use crate::compendium::Kind;
use copies::Copies;

/// Base items come before the items that are kinds of them.
const LISTS: [(&str, Kind); 4] =
    [("monster", Kind::Monster), ("spell", Kind::Spell), ("baseitem", Kind::Item), ("item", Kind::Item)];
/// Lists that only serve the entries of the others.
const SERVING: [&str; 2] = ["legendaryGroup", "monsterFluff"];

pub fn has_header(text: &str) -> bool {
    json::starts_as_json(text) && text.contains("\"_meta\"") && text.contains("\"sources\"")
}

/// With or without its header.
pub fn recognises(text: &str) -> bool {
    let has = |key: &str| text.contains(&format!("\"{key}\""));
    let has_list = |key: &str| {
        let mut after = text.split(key).skip(1);
        after.any(|rest| {
            rest.strip_prefix('"')
                .and_then(|it| it.trim_start().strip_prefix(':'))
                .is_some_and(|it| it.trim_start().starts_with('['))
        })
    };
    let is_record = has("entries") || has("_copy") || ["ac", "hp", "str"].into_iter().all(has) || has("dmg1");
    let is_file = has("_meta") || LISTS.iter().any(|(list, _)| has_list(&format!("\"{list}")));
    json::starts_as_json(text) && (is_file || (is_record && has("name") && !has("desc")))
}

pub fn import(import: &mut Import<'_>) -> Result<()> {
    let file = as_file(json::parse(import.text)?);
    let meta = Source(&file["_meta"]);
    if let [source] = meta.list(&["sources"])[..]
        && !source.text(&["full", "json"]).is_empty()
    {
        import.pack.name = format!("{:.80}", source.text(&["full", "json"]));
    }
    let edition = match &*meta.text(&["edition"]) {
        "one" => Edition::Revised,
        "classic" => Edition::Original,
        _ => import.edition,
    };
    let (mut names, mut gear) = (Names::default(), items::Gear::default());
    let lore = monsters::Lore::of(&file);
    for (list, kind) in LISTS {
        let mut copies =
            Copies::among(&file, if kind == Kind::Item { &["baseitem", "item"] } else { std::slice::from_ref(&list) });
        for record in each(&file[list]) {
            let name = entries::text(&record["name"]);
            let added = copies.resolved(record).and_then(|whole| {
                ensure!(whole.is_object(), "it is not an object.");
                names.take(kind, &name)?;
                match kind {
                    Kind::Monster => monsters::read(Source(&whole), &lore).add_to(import, edition)?,
                    Kind::Spell => import.add_spell(spells::read(Source(&whole), edition)?),
                    Kind::Item => import.add_item(gear.read(Source(&whole), edition)?),
                }
                Ok(())
            });
            match added {
                Err(fault) => import.skip(&name, &fault),
                Ok(()) if record.get("_versions").is_some() => {
                    import.skip(&format!("The other versions of {name}"), "only its main version is read.");
                }
                Ok(()) => {}
            }
        }
    }
    skip_the_rest(import, &file);
    Ok(())
}

/// One record, or a list of them, is taken as a file that has only those.
fn as_file(value: Value) -> Value {
    let records = match value {
        Value::Array(records) => records,
        record if record.get("name").is_some() => vec![record],
        file => return file,
    };
    let mut file = json!({"monster": [], "spell": [], "item": []});
    for record in records {
        let has_any = |keys| Source(&record).has_any(keys);
        let list = if has_any(&["hp", "cr", "str", "action"]) {
            "monster"
        } else if has_any(&["level", "school"]) {
            "spell"
        } else {
            "item"
        };
        if let Some(list) = file[list].as_array_mut() {
            list.push(record);
        }
    }
    file
}

fn skip_the_rest(import: &mut Import<'_>, file: &Value) {
    for (key, list) in file.as_object().into_iter().flatten() {
        let is_read = LISTS.iter().any(|(read, _)| read == key) || SERVING.contains(&key.as_str());
        if let Some(list) = list.as_array().filter(|list| !is_read && !list.is_empty()) {
            let names: Vec<String> = list.iter().map(|record| entries::text(&record["name"])).collect();
            let why = format!("only monsters, spells and items are read from this format, not {}.", names.join(", "));
            import.skip(&format!("{key} ({})", list.len()), &why);
        }
    }
}

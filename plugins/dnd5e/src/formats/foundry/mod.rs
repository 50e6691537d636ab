//! The actors and items of Foundry's dnd5e system, alone or in a list.

mod activity;
mod actor;
mod character;
mod effects;
mod enchantments;
mod enrichers;
mod feature;
mod gear;
mod legacy;
mod monster;
mod spell;
mod terms;

use actor::Actor;
use serde_json::Value;
use tablehost_sdk::Result;

use super::loose::{Loose, has_key};
use super::{Import, json, printed};
use crate::compendium::adopt;

pub fn recognises(text: &str) -> bool {
    let has = |keys: &[&str]| has_key(text, keys);
    // Before Foundry 10, `system` was called `data`. A file of 5etools may hold parts of Foundry's documents.
    json::starts_as_json(text)
        && (has(&["system"]) || (has(&["data"]) && has(&["img"])))
        && has(&["type"])
        && has(&["abilities", "description", "activities", "attributes"])
        && !has(&["_meta", "entries"])
}

pub fn import(import: &mut Import<'_>) -> Result<()> {
    for mut document in documents(import.text)? {
        legacy::upgrade(&mut document);
        let (name, actor) = (document.name("name"), Actor::of(&document));
        match document.text("type") {
            "character" => super::character::bring(import, &character::read(&actor))?,
            "npc" => monster::import(import, &actor)?,
            "spell" => add_spell(import, &document),
            kind if gear::KINDS.contains(&kind) => {
                match printed::item(import.edition, gear::read(&Actor::none(), &document).rules) {
                    Ok(item) => import.add_item(item),
                    Err(fault) => import.skip(&name, &fault),
                }
            }
            "" => import.skip(&name, "it is no actor, spell or item."),
            kind @ ("vehicle" | "group" | "encounter") => {
                import.skip(&name, &format!("an actor of the type {kind} is not read. Make it with save_monster."));
            }
            kind => import.skip(
                &name,
                &format!("a document of the type {kind:.40} is not read alone. Import an actor that has it, or use save_homebrew."),
            ),
        }
    }
    Ok(())
}

/// One document, a list of them, an object that holds such lists, or one on each line as in a compendium's `.db` file.
fn documents(text: &str) -> Result<Vec<Value>> {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    if lines().nth(1).is_some() && lines().all(|line| line.starts_with('{') && line.ends_with('}')) {
        return lines().map(json::parse).collect();
    }
    Ok(match json::parse(text)? {
        Value::Array(all) => all,
        Value::Object(mut holder) if !holder.contains_key("system") && !holder.contains_key("data") => {
            let lists = ["actors", "items", "scenes", "journal"].into_iter().filter_map(|key| holder.remove(key));
            lists.flat_map(|list| if let Value::Array(all) = list { all } else { Vec::new() }).collect()
        }
        one => vec![one],
    })
}

fn add_spell(import: &mut Import<'_>, document: &Value) {
    let mut spell = spell::read(&Actor::none(), document);
    adopt::spell(import.edition, &mut spell);
    import.add_spell(spell);
}

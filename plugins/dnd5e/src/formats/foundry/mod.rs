//! The actors and items of Foundry's dnd5e system, alone or in a list.

mod activity;
mod actor;
mod body;
mod casting;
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
mod wording;

use actor::Actor;
use dnd5e_rules::content::{MAX_SLOT_LEVEL, Spell};
use serde_json::Value;
use tablehost_sdk::Result;

use super::loose::{Loose, has_key};
use super::namesakes::known_spell;
use super::{Import, json, printed};
use crate::compendium::{Compendium, adopt, prose};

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
        if let Err(fault) = actor.check_scores() {
            import.skip(&name, &fault);
            continue;
        }
        match document.text("type") {
            "character" => super::character::bring(import, &character::read(&actor))?,
            "npc" => monster::import(import, &actor)?,
            "spell" => add_spell(import, &document)?,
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

fn add_spell(import: &mut Import<'_>, document: &Value) -> Result<()> {
    let mut spell = spell::read(&Actor::none(), document);
    if let Err(fault) = printed::figure("level", &spell.level.to_string(), 0..=MAX_SLOT_LEVEL) {
        import.skip(&spell.name, &fault);
        return Ok(());
    }
    // Fields hold less than the built-in rules do. Where their dice are the same, the text decides.
    let mut by_text = Spell { steps: Vec::new(), target: None, left: String::new(), ..spell.clone() };
    by_text.text = enrichers::description(&Actor::none(), document);
    prose::complete_spell(&mut by_text);
    if known_spell(Compendium::built_in(import.edition), &spell)?.is_some()
        && adopt::spell(import.edition, &mut by_text)
    {
        spell = Spell { text: spell.text, ..by_text };
    }
    import.add_spell(spell);
    Ok(())
}

//! The spells on a sheet, and its slots.

use dnd5e_rules::content::{self, MAX_SLOT_LEVEL};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::world::{Id, slot_key};
use tablehost_sdk::prelude::*;

use super::Edits;
use super::belongings::{MAX_ENTRIES, find_sheet};
use crate::act::sheets::SheetChange;
use crate::compendium::Compendium;
use crate::compendium::{self, Kind, leading_number};
use crate::game::Game;
use crate::model::{self, Character, Spell, Unknown};
use crate::say::party;
use crate::views;

pub const TOOLS: &[Tool] = tools![set_known_spell, set_spell_slots, use_spell_slot];

/// Add, change or forget a sheet's spell. One that the SRD lacks needs its level, and a description: "DEX save, 3d6
/// fire, half on a save".
#[tool(idempotent)]
fn set_known_spell(
    game: &mut Game,
    character_name_or_id: Name,
    spell: Name,
    /// 0 for a cantrip.
    #[arg(min = 0, max = 9)]
    level: Option<i64>,
    prepared: Option<bool>,
    description: Option<String>,
    /// Its exact rules, which win over the description. {} removes them.
    tree: Option<Unknown>,
    forget: bool,
) -> Result<Answer> {
    let rules: Option<content::Spell> = tree.as_ref().map(|tree| compendium::check_tree("tree", tree)).transpose()?;
    let has_level = tree.as_ref().is_some_and(|tree| tree.get("level").is_some());
    let level = if has_level { level.or(rules.as_ref().map(|rules| rules.level)) } else { level };
    ensure!(level.is_none_or(|level| (0..=MAX_SLOT_LEVEL).contains(&level)), "The level in tree must be 0 to 9.");
    let id = find_sheet(game, &character_name_or_id)?.id.as_str().into();
    let (sheet, catalog) = game.sheet_and_catalog(&id)?;
    let owner = sheet.name.clone();
    let known: Vec<&str> = sheet.spells_known.iter().map(|spell| spell.name.as_str()).collect();
    let entry = match place_among(&spell, &known) {
        Some(index) if forget => {
            let name = sheet.spells_known.remove(index).name;
            let answer = Answer::new(format!("{} forgets {name}.", sheet.name));
            return Ok(answer.with_all(json!({"name": sheet.name, "spell": name, "known": false})));
        }
        None if forget => return Err(names::unknown(&format!("spell of {}", sheet.name), &[&spell], &known)),
        Some(index) => &mut sheet.spells_known[index],
        None => learn(catalog.compendium(), sheet, &spell, level)?,
    };
    let (mut edits, edits_description) = (Edits::default(), description.is_some());
    edits.set("level", &mut entry.level, level);
    edits.set("description", &mut entry.description, description);
    if let Some(prepared) = prepared {
        (entry.prepared, entry.unprepared) = (prepared, !prepared);
    }
    if let Some(tree) = tree {
        entry.tree = if tree.is_empty() { None } else { rules };
    }
    if let Some(rules) = &mut entry.tree {
        (rules.name, rules.level) = (entry.name.clone(), entry.level);
    }
    let left = if edits_description { entry.rules(catalog.compendium())?.left } else { String::new() };
    let Spell { name, level, prepared, unprepared, .. } = entry;
    let state = format!(
        "level {level}{}, {}",
        if *level == 0 { " (cantrip)" } else { "" },
        match (*prepared, *unprepared) {
            (true, _) => "prepared",
            (false, true) => "not prepared",
            (false, false) => "not prepared, but castable until you give prepared false",
        }
    );
    let mut answer = Answer::new(format!("{owner} knows {name}: {state}."));
    if compendium::prose::is_partly_read(&left) {
        answer = answer.and_say(&left);
    }
    Ok(answer.with_all(json!({"name": owner, "spell": name, "known": true, "level": level, "prepared": prepared})))
}

/// Set a character's slots of one level, beyond what its class gives. 0 removes the level.
#[tool(idempotent)]
fn set_spell_slots(
    game: &mut Game,
    character_name_or_id: Name,
    #[arg(min = 1, max = 9)] level: i64,
    #[arg(min = 0, max = 9)] max_slots: i64,
) -> Result<Answer> {
    let id = Id::from(&*game.characters.find_id(&character_name_or_id)?);
    let change = SheetChange::begin(game, &id)?;
    let mut slots = game.build(&id)?.slots(game.characters.get(&id.0)?);
    if max_slots == 0 {
        slots.remove(&level.to_string());
    } else {
        slots.set(&level.to_string(), max_slots as i32);
    }
    game.sheet_mut(&id.0)?.overrides.spell_slots = Some(slots);
    change.finish(game)?;
    let view = game.view()?;
    Ok(Answer::new(party::slots_left(view, &id)).with_all(views::vitals(view, &id)))
}

/// Only spend a spell slot. cast_spell spends its own.
#[tool]
fn use_spell_slot(game: &mut Game, character_name_or_id: Name, #[arg(min = 1, max = 9)] level: i64) -> Result<Answer> {
    let (id, view) = (Id::from(&*game.characters.find_id(&character_name_or_id)?), game.view()?);
    let Some(slots) = view.slots(&id).into_iter().find(|slots| slots.level == level && slots.left > 0) else {
        refuse!("No level {level} slot is left. {}", party::slots_left(view, &id))
    };
    let (creature, left, max) = (game.world.get_mut()?.creature_mut(&id), slots.left - 1, slots.max);
    creature.set_spent(&slot_key(level), max - left);
    let answer = Answer::new(format!("{} spends a level {level} slot: {left} of {max} left.", creature.name));
    Ok(answer.with_all(json!({"name": creature.name, "level": level, "left": left, "max": max})))
}

/// Adds a prepared spell written as its name, with or without its level in brackets.
pub fn prepare_written(compendium: Compendium<'_>, sheet: &mut Character, written: &str) -> Result<()> {
    let (name, level) = written.split_once(" (").unwrap_or((written, ""));
    let level = if level.starts_with("cantrip") { Some(0) } else { leading_number(level.trim_start_matches("level")) };
    ensure!(level.is_none_or(|level| (0..=9).contains(&level)), "The level of {name} must be 0 to 9.");
    if sheet.spells_known.iter().all(|known| !names::same(&known.name, name) && !is_same_spell(&known.name, name)) {
        learn(compendium, sheet, name, level)?.prepared = true;
    }
    Ok(())
}

/// By its whole name, or by another name of the same built-in spell.
fn place_among(name: &str, known: &[&str]) -> Option<usize> {
    names::whole(name, known).or_else(|| known.iter().position(|own| is_same_spell(own, name)))
}

fn is_same_spell(one: &str, other: &str) -> bool {
    Edition::ALL.iter().any(|edition| {
        let key = |name: &str| compendium::srd::listed(*edition, Kind::Spell, name).map(|(key, _)| key);
        key(one).is_some_and(|own| key(other) == Some(own))
    })
}

/// After spells have been chosen for a sheet.
pub fn check_spell_count(sheet: &Character) -> Result<()> {
    let name = &sheet.name;
    ensure!(
        sheet.spells_known.len() <= MAX_ENTRIES,
        "{name} would know over {MAX_ENTRIES} spells, the limit. Forget some."
    );
    Ok(())
}

/// Adds a spell. One of the SRD, or an imported one, needs no level.
pub fn learn<'a>(
    compendium: Compendium<'_>,
    sheet: &'a mut Character,
    name: &str,
    level: Option<i64>,
) -> Result<&'a mut Spell> {
    ensure!(
        sheet.spells_known.len() < MAX_ENTRIES,
        "{} knows {MAX_ENTRIES} spells, the limit. Forget some.",
        sheet.name
    );
    let Some(level) = level.or(compendium.spell(name)?.map(|spell| spell.level)) else {
        let all = compendium.names(Kind::Spell)?;
        let close = names::closest(name, &all.iter().map(String::as_str).collect::<Vec<_>>());
        let close = close.map(|close| format!(" Or did you mean {close}?")).unwrap_or_default();
        refuse!("{name} is new to {}, and not in the SRD: give its level, 0 for a cantrip.{close}", sheet.name)
    };
    Ok(sheet.spells_known.push_mut(Spell { id: model::new_id(), name: name.to_owned(), level, ..Spell::default() }))
}

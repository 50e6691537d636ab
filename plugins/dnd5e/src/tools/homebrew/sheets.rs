//! Brings every sheet in step with a change to the homebrew, and says which have changed.

use dnd5e_rules::derive::Content;
use dnd5e_rules::world::Id;
use serde_json::{Map, Value};
use tablehost_sdk::prelude::*;

use crate::act::sheets::SheetChange;
use crate::compendium::OptionEntry;
use crate::game::Game;
use crate::model::{Character, OptionKind};
use crate::sheet::Catalog;
use crate::text::Lines;

/// Each sheet as it was before the change.
pub struct SheetsBefore(Vec<(Id, SheetChange, String)>);

impl SheetsBefore {
    pub fn begin(game: &Game) -> Result<Self> {
        let mut sheets = Vec::new();
        for id in game.characters.ids()?.into_iter().map(Id::from) {
            sheets.push((id.clone(), SheetChange::begin(game, &id)?, all_derived(game, &id)?));
        }
        Ok(Self(sheets))
    }

    /// After the entry of this kind and name was saved or removed. Gives the names of the characters that it touches.
    pub fn finish(self, game: &mut Game, kind: OptionKind, name: &str, lines: &mut Lines) -> Result<Vec<String>> {
        game.forget_derived();
        let (mut touched, mut details) = (Vec::new(), Lines::default());
        let entry = game.catalog().option(kind, name)?;
        for (id, change, before) in self.0 {
            if entry.is_some() && matches!(kind, OptionKind::Class | OptionKind::Subclass) {
                let (sheet, catalog) = game.sheet_and_catalog(&id)?;
                read_classes_again(sheet, catalog, name)?;
            }
            let is_held = game.characters.get(&id.0)?.belongings().any(|item| names::same(&item.name, name));
            if all_derived(game, &id)? == before && !(kind == OptionKind::Item && is_held) {
                continue;
            }
            let (sheet, catalog) = game.sheet_and_catalog(&id)?;
            if matches!(kind, OptionKind::Class | OptionKind::Subclass) {
                sheet.name_classes(catalog)?;
            }
            let overrides = overrides(sheet)?;
            touched.push(sheet.name.clone());
            details.0.extend(change.finish(game)?);
            details.add(overrides);
        }
        lines.list("Sheets changed", &touched);
        lines.0.append(&mut details.0);
        match entry {
            Some(entry) if touched.is_empty() => {
                lines.add(format!("No sheet has changed. {}", how_to_give(kind, &entry)))
            }
            Some(entry) if entry.grants().iter().any(|grants| !grants.raises.is_empty()) => {
                lines.add("Their scores are taken to include its raises. If not, use update_character.".to_owned());
            }
            _ => {}
        }
        Ok(touched)
    }
}

/// All that the rules make of a sheet, as a text to compare.
fn all_derived(game: &Game, id: &Id) -> Result<String> {
    let build = game.build(id)?;
    let parts: Vec<_> = build.parts.iter().map(|part| (&part.name, &part.grants)).collect();
    let classes: Vec<_> = build.classes.iter().map(|class| (&class.rules, &class.subclass)).collect();
    Ok(serde_json::to_string(&(&build.block, parts, classes, &build.unknown, game.weapons(id)))?)
}

/// A class or a subclass that was not understood may be the one of this name.
fn read_classes_again(sheet: &mut Character, catalog: Catalog<'_>, name: &str) -> Result<()> {
    for index in 0..sheet.classes.len() {
        let old = sheet.classes[index].clone();
        let subclass = old.subclass.as_deref().unwrap_or_default();
        let has_subclass = subclass.is_empty() || catalog.subclass(subclass, Some(&old.name))?.is_some();
        if catalog.class(&old.name)?.is_some_and(|class| class.name == old.name) && has_subclass {
            continue;
        }
        let read = catalog.read_classes(format!("{subclass} {}", old.name).trim())?;
        let [new] = &read[..] else { continue };
        let is_taken = sheet.classes.iter().enumerate().any(|(other, class)| other != index && class.name == new.name);
        if !is_taken && (new.name == name || new.subclass.as_deref() == Some(name)) {
            sheet.classes[index].name.clone_from(&new.name);
            sheet.classes[index].subclass.clone_from(&new.subclass);
        }
    }
    Ok(())
}

/// A figure that was given outright hides what the homebrew would make of it.
fn overrides(sheet: &Character) -> Result<String> {
    let given: Map<String, Value> = serde_json::from_str(&serde_json::to_string(&sheet.overrides)?)?;
    if given.is_empty() {
        return Ok(String::new());
    }
    let given = names::list(&given.keys().collect::<Vec<_>>());
    Ok(format!("{} keeps its overrides: {given}. update_character with derive drops them.", sheet.name))
}

fn how_to_give(kind: OptionKind, entry: &OptionEntry) -> String {
    let argument = match kind {
        OptionKind::Item => return "Give it with add_item_to_character.".to_owned(),
        OptionKind::Feature | OptionKind::Feat => "features",
        OptionKind::Subclass => &format!("character_class: \"{} ({})\"", entry.parent(), entry.name()),
        OptionKind::Class => "character_class",
        OptionKind::Race => "race",
        OptionKind::Background => "background",
    };
    format!("To give it to a character, name it in {argument}.")
}

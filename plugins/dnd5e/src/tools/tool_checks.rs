//! An ability check that is made with a tool.

use dnd5e_rules::intent::Intent;
use dnd5e_rules::terms::Ability;
use dnd5e_rules::world::Id;
use tablehost_sdk::prelude::*;

use super::using;
use crate::act::Scene;
use crate::compendium::{Kind, srd};
use crate::game::Game;
use crate::rules::names::require_ability;
use crate::sheet::gear::spelling_key;

pub struct ToolCheck {
    pub ability: Ability,
    pub tool: String,
}

impl ToolCheck {
    /// From `Tool` or `Ability (tool)`. One that the rules lack counts if a character is trained in it.
    pub fn named(game: &Game, text: &str) -> Result<Option<Self>> {
        let folded = names::fold(text);
        let text = folded.trim_end_matches(" check");
        let inner = text.strip_suffix(')').and_then(|text| text.split_once('('));
        let given = inner.and_then(|(ability, tool)| Some((require_ability(ability.trim()).ok()?, tool.trim())));
        let wanted = given.map_or(text, |(_, tool)| tool);

        let mut entry = game.catalog().whole_item(wanted)?;
        if entry.is_none() {
            entry = srd::all(game.edition(), Kind::Item)
                .find(|(key, _)| letters(key) == letters(wanted))
                .and_then(|it| srd::item(game.edition(), it.0));
        }
        let (tool, usual) = match entry.filter(|entry| entry.ability.is_some() || entry.kind.contains("tool")) {
            Some(entry) => {
                let usual = entry.ability.or_else(|| srd::item(game.edition(), &entry.name)?.ability);
                (entry.name, usual)
            }
            None => {
                let sheets = game.characters.all()?;
                let mut trained = sheets.iter().flat_map(|sheet| &sheet.tool_proficiencies);
                let Some(tool) = trained.find(|own| is_same_tool(own, wanted)) else { return Ok(None) };
                (tool.clone(), None)
            }
        };
        let Some(ability) = given.map(|(ability, _)| ability).or(usual) else {
            refuse!("Nothing says which ability {tool} takes. Write the check like \"Dexterity ({tool})\".")
        };
        Ok(Some(Self { ability, tool }))
    }

    pub fn roll(&self, scene: &mut Scene<'_>, rollers: &[Id], dc: Option<i64>) -> Result<()> {
        // The engine finds training by the name that a sheet has for the tool.
        let (view, mut spellings, mut notes) = (scene.game.view()?, Vec::new(), Vec::new());
        for id in rollers {
            let (block, name) = (view.own_block(id), &view.creature(id).name);
            let trained = block.tools.iter().filter(|(own, _)| is_same_tool(own, &self.tool));
            let spelling = trained.max_by_key(|(_, times)| **times).map(|(own, _)| own.clone());
            if view.creature(id).is_character() {
                if spelling.is_none() {
                    notes.push(format!("{name} is not proficient with {}.", self.tool));
                }
                let is_it = |own: &str| is_same_tool(own, &self.tool) || letters(own).contains(&letters(&self.tool));
                if !using::belongings(scene.game, id)?.iter().any(|(item, _)| is_it(item.rules_name())) {
                    notes.push(format!("{name} does not carry {}.", self.tool));
                }
            }
            spellings.push(spelling);
        }
        let first = spellings.iter().flatten().next().unwrap_or(&self.tool);
        if spellings.iter().flatten().all(|spelling| spelling.eq_ignore_ascii_case(first)) {
            scene.play(Intent::ToolTest(rollers.to_vec(), self.ability, first.clone(), dc))?;
        } else {
            for (id, spelling) in rollers.iter().zip(&spellings) {
                let tool = spelling.as_ref().unwrap_or(&self.tool).clone();
                scene.resolve(Intent::ToolTest(vec![id.clone()], self.ability, tool, dc))?;
            }
        }
        scene.lines.0.extend(notes);
        Ok(())
    }
}

fn is_same_tool(one: &str, other: &str) -> bool {
    letters(one) == letters(other) || spelling_key(one).is_some_and(|key| spelling_key(other) == Some(key))
}

/// Folded, and without the apostrophes that are so often left out.
fn letters(name: &str) -> String {
    names::fold(name).replace(['\'', '’'], "")
}

//! Gives those in a fight the sheets and stat blocks that were made after they joined it.

use dnd5e_rules::derive::Content;
use dnd5e_rules::intent::Intent;
use dnd5e_rules::world::{Creature, Id, Origin, resistance_key};
use tablehost_sdk::Result;

use super::resolve_quietly;
use crate::game::{Game, Identity};

/// Brings the fight up to date with sheets and stat blocks made since it began. Gives a line for each change.
pub fn catch_up(game: &mut Game) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    for id in game.world.get()?.fight.ids() {
        let world = game.world.get()?;
        let creature = world.creature(&id);
        let is_free = |id: &Id| world.fight.place_of(id).is_none() && world.creature(id).is_character();
        let has_free = || world.creatures().any(|other| other.is_character() && is_free(&other.id));
        let may_change = match &creature.block {
            _ if creature.origin != Origin::Combatant => false,
            _ if creature.hp.is_none() => true,
            // Only a character's whole name comes before a stat block's.
            Some(_) => has_free() && game.characters.named(&creature.name)?.is_some(),
            None => has_free(),
        };
        if !may_change {
            continue;
        }
        match game.identify(&creature.name)? {
            Identity::Known(character) if is_free(&character) => lines.push(link(game, &id, &character)?),
            Identity::Monster(block) if creature.hp.is_none() => lines.push(give_block(game, &id, &block)?),
            _ => {}
        }
    }
    Ok(lines)
}

fn give_block(game: &mut Game, id: &Id, name: &str) -> Result<String> {
    let block = Content::stat_block(game, name).unwrap_or_default();
    let world = game.world.get_mut()?;
    let mut creature = world.creature(id).clone().with_block(&block);
    let spent = world.fight.resistances_spent.get(&resistance_key(&creature.name)).copied().unwrap_or(0);
    creature.legendary_resistances = (creature.legendary_resistances - spent).max(0);
    let armor = creature.ac.unwrap_or_default();
    let line = format!("{} now has the {} stat block: {} HP, AC {armor}.", creature.name, block.name, block.hp);
    world.add(creature);
    if let Some(combatant) = world.fight.combatant_mut(id) {
        combatant.legendary_left = block.legendary_actions;
    }
    // It may have grown.
    if let Some(map) = world.ground.map.clone() {
        resolve_quietly(game, Intent::LayOut(map))?;
    }
    Ok(line)
}

/// The combatant keeps its name. What ails it moves to the character.
fn link(game: &mut Game, stranger: &Id, id: &Id) -> Result<String> {
    let can_concentrate = game.view()?.can_act(id) && game.view()?.can_act(stranger);
    let world = game.world.get_mut()?;
    let Creature { name, mut effects, hidden, .. } = world.creature(stranger).clone();
    world.remove(stranger);
    let character = world.creature_mut(id);
    effects.retain(|effect| !effect.is_casting() || character.concentration().is_none());
    effects.retain(|effect| character.effects.iter().all(|own| own.name() != effect.name()));
    character.effects.extend(effects);
    character.effects.retain(|effect| can_concentrate || !effect.is_casting());
    character.hidden = hidden;
    let line = format!("{name} now uses the sheet of {}.", character.name);
    let alias = Some(name).filter(|name| *name != character.name);
    for (bearer, _) in world.effects_where(&|_, effect| effect.source.as_ref() == Some(stranger)) {
        let effects = world.creature_mut(&bearer).effects.iter_mut();
        effects.filter(|it| it.source.as_ref() == Some(stranger)).for_each(|it| it.source = Some(id.clone()));
    }
    if let Some(combatant) = world.fight.combatant_mut(stranger) {
        (combatant.id, combatant.alias) = (id.clone(), alias);
    }
    Ok(line)
}

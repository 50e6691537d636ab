//! Turns the effects that format 1 stored into the engine's.

use std::rc::Rc;

use dnd5e_rules::derive::{Content, View};
use dnd5e_rules::edition::Edition;
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Effect, Id, Numbers, Role, Timer, World};
use tablehost_sdk::{Result, ensure};

use super::dndkit::{self, Format1Effect};
use super::to_world::add_casting;
use crate::compendium;
use crate::compendium::Compendium;

/// As many as format 1 could hold.
const MAX_EFFECTS: usize = 2_000;

/// Concentration must be in the world already. What has lost its target or its caster's concentration is dropped.
pub fn add_all(world: &mut World, content: &dyn Content, all: &[Format1Effect]) -> Result<()> {
    ensure!(all.len() <= MAX_EFFECTS, "game_state: lasting_effects: there are more than {MAX_EFFECTS}.");
    // The spells on their casters come first, since their effects share their numbers.
    for is_casting in [true, false] {
        for old in all.iter().filter(|old| old.terms.is_empty() == is_casting) {
            match creature_keyed(world, &old.target) {
                Some(caster) if is_casting => keep_spell(world, content, &caster, old)?,
                Some(target) => add_effect(world, content, &target, old)?,
                None => {}
            }
        }
    }
    Ok(())
}

fn keep_spell(world: &mut World, content: &dyn Content, caster: &Id, old: &Format1Effect) -> Result<()> {
    if !old.concentration {
        add_casting(world, caster, &old.name, Role::Casting);
    }
    let numbers = numbers(View::new(world, content), Some(caster), old)?;
    let effects = world.creature_mut(caster).effects.iter_mut();
    for effect in effects.filter(|effect| effect.is_casting() && effect.name() == old.name) {
        (effect.numbers, effect.timer) = (Some(numbers), timer(old));
    }
    Ok(())
}

fn add_effect(world: &mut World, content: &dyn Content, target: &Id, old: &Format1Effect) -> Result<()> {
    let (view, source) = (View::new(world, content), creature_keyed(world, &old.source));
    let mut on_source = source.iter().flat_map(|source| &world.creature(source).effects);
    let spell = on_source.find(|effect| effect.is_casting() && effect.name() == old.name);
    if old.concentration && spell.is_none() {
        return Ok(());
    }
    let mut numbers = match spell.and_then(|spell| spell.numbers) {
        Some(numbers) => numbers,
        None => numbers(view, source.as_ref(), old)?,
    };
    if old.dc != 0 {
        numbers.dc = old.dc;
    }
    let conditions = old.conditions.iter().filter_map(|word| dndkit::condition_named(word)).collect();
    let def = Rc::new(compendium::clauses::effect_from_terms(&old.name, &old.terms, conditions));
    let mut effect = Effect { def, source, numbers: Some(numbers), ..Effect::default() };
    if effect.ends_with_a_turn() {
        effect.is_new = old.turns_left > 1;
    } else {
        effect.timer = timer(old);
    }
    let is_grapple = effect.def.conditions.first() == Some(&Condition::Grappled) && !numbers.is_spell;
    if is_grapple && let Some(holder) = &effect.source {
        effect.tether = Some(view.feet_between(holder, target).unwrap_or(0).max(view.reach(holder)));
    }
    let casting = spell.and_then(|spell| spell.casting);
    effect.casting = Some(casting.unwrap_or_else(|| world.next_serial()));
    effect.id = world.next_serial();
    world.creature_mut(target).effects.push(effect);
    Ok(())
}

/// Format 1 kept only a DC and a level. The rest is the source's as it is.
fn numbers(view: View, source: Option<&Id>, old: &Format1Effect) -> Result<Numbers> {
    let own = source.map(|source| view.casting_numbers(source)).unwrap_or_default();
    let least = Compendium::built_in(Edition::Original).spell(&old.name)?.map(|spell| spell.level);
    let is_spell = least.is_some() || old.concentration || old.terms.is_empty();
    let slot = old.level.max(least.unwrap_or(0));
    Ok(Numbers { slot, up: slot - least.unwrap_or(slot), is_spell, is_magical: is_spell, ..own })
}

fn timer(old: &Format1Effect) -> Option<Timer> {
    (old.turns_left > 0).then(|| Timer::turns(old.turns_left))
}

fn creature_keyed(world: &World, key: &str) -> Option<Id> {
    let id = Id::from(key);
    if world.creature(&id).is_character() {
        return Some(id);
    }
    world.creatures().find(|it| !it.is_character() && it.name == key).map(|it| it.id.clone())
}

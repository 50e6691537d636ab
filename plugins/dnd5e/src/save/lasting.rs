//! Turns the lasting effects of format 1 into the engine's.

use std::rc::Rc;

use dnd5e_rules::derive::{Content, View};
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Effect, Id, Numbers, Role, Timer, World};
use tablehost_sdk::{Result, ensure};

use super::dndkit::{self, Lasting};
use super::to_world::add_casting;
use crate::lore;

/// As many as format 1 could hold.
const MAX_LASTING: usize = 2_000;

/// Concentration must be in the world already. What has lost its target or its caster's concentration is dropped.
pub fn add_all(world: &mut World, content: &dyn Content, all: &[Lasting]) -> Result<()> {
    ensure!(all.len() <= MAX_LASTING, "game_state: lasting_effects: there are more than {MAX_LASTING}.");
    // The spells on their casters come first, since their effects share their numbers.
    for is_casting in [true, false] {
        for lasting in all.iter().filter(|lasting| lasting.terms.is_empty() == is_casting) {
            match creature_keyed(world, &lasting.target) {
                Some(caster) if is_casting => keep_spell(world, content, &caster, lasting)?,
                Some(target) => add_effect(world, content, &target, lasting)?,
                None => {}
            }
        }
    }
    Ok(())
}

fn keep_spell(world: &mut World, content: &dyn Content, caster: &Id, lasting: &Lasting) -> Result<()> {
    if !lasting.concentration {
        add_casting(world, caster, &lasting.name, Role::Casting);
    }
    let numbers = numbers(View::new(world, content), Some(caster), lasting)?;
    let effects = world.creature_mut(caster).effects.iter_mut();
    for effect in effects.filter(|effect| effect.is_casting() && effect.name() == lasting.name) {
        (effect.numbers, effect.timer) = (Some(numbers), timer(lasting));
    }
    Ok(())
}

fn add_effect(world: &mut World, content: &dyn Content, target: &Id, lasting: &Lasting) -> Result<()> {
    let (view, source) = (View::new(world, content), creature_keyed(world, &lasting.source));
    let mut on_source = source.iter().flat_map(|source| &world.creature(source).effects);
    let spell = on_source.find(|effect| effect.is_casting() && effect.name() == lasting.name);
    if lasting.concentration && spell.is_none() {
        return Ok(());
    }
    let mut numbers = match spell.and_then(|spell| spell.numbers) {
        Some(numbers) => numbers,
        None => numbers(view, source.as_ref(), lasting)?,
    };
    if lasting.dc != 0 {
        numbers.dc = lasting.dc;
    }
    let conditions = lasting.conditions.iter().filter_map(|word| dndkit::condition_named(word)).collect();
    let def = Rc::new(lore::clauses::lasting(&lasting.name, &lasting.terms, conditions));
    let mut effect = Effect { def, source, numbers: Some(numbers), ..Effect::default() };
    if effect.ends_with_a_turn() {
        effect.is_new = lasting.turns_left > 1;
    } else {
        effect.timer = timer(lasting);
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
fn numbers(view: View, source: Option<&Id>, lasting: &Lasting) -> Result<Numbers> {
    let own = source.map(|source| view.casting_numbers(source)).unwrap_or_default();
    let least = lore::spell(&lasting.name)?.map(|spell| spell.level);
    let is_spell = least.is_some() || lasting.concentration || lasting.terms.is_empty();
    let slot = lasting.level.max(least.unwrap_or(0));
    Ok(Numbers { slot, up: slot - least.unwrap_or(slot), is_spell, is_magical: is_spell, ..own })
}

fn timer(lasting: &Lasting) -> Option<Timer> {
    (lasting.turns_left > 0).then(|| Timer::turns(lasting.turns_left))
}

fn creature_keyed(world: &World, key: &str) -> Option<Id> {
    let id = Id::from(key);
    if world.creature(&id).is_character() {
        return Some(id);
    }
    world.creatures().find(|it| !it.is_character() && it.name == key).map(|it| it.id.clone())
}

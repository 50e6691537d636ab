//! Gives a character that is new to the campaign the wounds, spent slots and conditions that its file has.

use dnd5e_rules::intent::{Correction, Intent};
use dnd5e_rules::world::{DEATH_SAVES, FATAL_EXHAUSTION, Id, slot_key};
use tablehost_sdk::Result;

use super::Hero;
use crate::act::resolve_quietly;
use crate::game::Game;

/// `spent` has the names of features, each with its uses that are gone.
pub fn restore(game: &mut Game, id: &Id, hero: &Hero, spent: &[(String, i64)]) -> Result<()> {
    let (state, build, view) = (&hero.state, game.build(id)?, game.view()?);
    let mut counts: Vec<(String, i64)> = Vec::new();
    for slots in view.slots(id) {
        let pact = build.block.casting.as_ref().and_then(|it| it.pact.get(&slots.level)).copied().unwrap_or(0);
        let usual = state.slots.iter().find(|(level, _)| *level == slots.level);
        let gone = usual.map_or(0, |(_, count)| count.spent_of(slots.max - pact));
        counts.push((slot_key(slots.level), gone + state.pact_slots.map_or(0, |count| count.spent_of(pact))));
    }
    for (name, gone) in spent.iter().filter(|(_, gone)| *gone > 0) {
        if let Some(feature) = build.block.features().find(|feature| feature.name == *name)
            && let Some((most, _)) = view.uses(id, feature)
        {
            counts.push((feature.pool().to_owned(), most.min(*gone)));
        }
    }
    let most = view.max_hit_points(id).unwrap_or(1);

    // While an item works, its bearer counts its charges.
    let (sheet, catalog) = game.sheet_and_catalog(id)?;
    for (index, charges) in catalog.working_charges(sheet)? {
        let gone = sheet.belongings_mut().nth(index).and_then(|item| item.charges_spent.remove(&charges.part));
        counts.extend(gone.map(|gone| (charges.pool, gone.min(charges.each))));
    }
    let creature = game.world.get_mut()?.creature_mut(id);
    counts.iter().for_each(|(key, gone)| creature.set_spent(key, *gone));
    for (class, theirs) in build.classes.iter().zip(&hero.classes).filter(|(_, it)| it.hit_dice_spent > 0) {
        *creature.hit_dice_spent.entry(class.hit_die()).or_default() += theirs.hit_dice_spent.min(class.levels.level);
    }

    let correction = Correction {
        hp: state.hit_points.map(|count| most - count.spent_of(most)),
        temporary: Some(state.temporary),
        exhaustion: Some(state.exhaustion.min(FATAL_EXHAUSTION)),
        stable: None,
    };
    resolve_quietly(game, Intent::Correct(id.clone(), correction))?;
    let creature = game.world.get_mut()?.creature_mut(id);
    if creature.is_down() && !creature.is_dead() {
        creature.failures = state.death_failures.min(DEATH_SAVES);
        creature.successes = state.death_successes.min(DEATH_SAVES - 1);
        if state.death_successes >= DEATH_SAVES {
            creature.reset_death_saves(true);
        }
    }
    for &condition in &state.conditions {
        if !game.view()?.has(id, condition) {
            resolve_quietly(game, Intent::Afflict(vec![id.clone()], condition, None, true))?;
        }
    }
    Ok(())
}

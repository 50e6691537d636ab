//! The engine's world in dndkit's terms. Every number is held to the range that dndkit reads.

use dnd5e_rules::derive::View;
use dnd5e_rules::map::{self, FEET};
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Combatant, Creature, DEATH_SAVES, FATAL_EXHAUSTION, Ground, Id, slot_key};
use tablehost_sdk::Result;

use super::dndkit::{self, Combat, Fighter, Leftovers, Status, Vitals};
use crate::model::{Battlefield, Character, GameState, MANY, Pairs, Size, is_in_dndkit};

pub fn vitals(view: View, sheet: &Character) -> Vitals {
    let creature = view.creature(&Id::from(&*sheet.id));
    let leftovers = Leftovers::of(creature);
    let (mut spell_slots_used, mut resources_spent) = (leftovers.counts(dndkit::SLOTS_USED), Pairs::default());
    for (key, &count) in &creature.spent {
        match (1..=9).find(|level| slot_key(*level) == *key && count > 0) {
            Some(level) => spell_slots_used.set(&level.to_string(), count),
            None => resources_spent.set(key, count),
        }
    }
    let left = hit_dice(view, &creature.id);
    let hit_dice_remaining = match leftovers.text(dndkit::HIT_DICE) {
        Some(text) if dndkit::hit_dice_in(text) == dndkit::hit_dice_in(&left) => text.to_owned(),
        _ => left,
    };
    Vitals {
        hit_points_current: creature.hp.unwrap_or_default().clamp(0, MANY),
        temporary_hit_points: creature.temporary.clamp(0, MANY),
        hit_dice_remaining,
        death_saves_success: creature.successes.clamp(0, DEATH_SAVES),
        death_saves_failure: creature.failures.clamp(0, DEATH_SAVES),
        stable: creature.stable,
        status: status(view, creature),
        exhaustion: creature.exhaustion.clamp(0, FATAL_EXHAUSTION),
        spell_slots_used,
        resources_spent,
    }
}

/// All that are left, as dice of the largest kind.
pub fn hit_dice(view: View, id: &Id) -> String {
    let all = view.hit_dice(id);
    format!("{}d{}", all.iter().map(|dice| dice.left).sum::<i64>(), all.first().map_or(0, |dice| dice.sides))
}

pub fn combat(view: View, state: &GameState) -> Result<Combat> {
    let fight = &view.world.fight;
    Ok(Combat {
        in_combat: fight.is_running,
        initiative_order: fight.order.iter().map(|place| fighter(view, place, view.creature(&place.id))).collect(),
        turn_index: fight.turn.clamp(0, MANY),
        combat_round: fight.round.clamp(0, MANY),
        defeated: fight.defeated.iter().map(|(place, creature)| fighter(view, place, creature)).collect(),
        battlefield: view
            .world
            .ground
            .map
            .as_ref()
            .map(|map| battlefield(map, &view.world.ground, state))
            .transpose()?,
        legendary_resistances_spent: Pairs(fight.resistances_spent.clone().into_iter().collect()),
        lasting_effects: Vec::new(),
    })
}

/// The conditions that its effects hold, in the order that they came, each with its count if it has one.
///
/// Those of a trait or a zone are left out: dndkit would keep them after their cause had gone.
pub fn held_conditions(view: View, creature: &Creature) -> Vec<(Condition, Option<i64>)> {
    let mut held: Vec<(Condition, Option<i64>)> = Vec::new();
    if creature.effects.iter().all(|effect| effect.def.conditions.is_empty()) {
        return held;
    }
    let counted = view.turns_left(&creature.id);
    for effect in &creature.effects {
        for &condition in &effect.def.conditions {
            let is_new = condition != Condition::Exhaustion && held.iter().all(|(known, _)| *known != condition);
            if !is_new || !(effect.is_bare() || view.has(&creature.id, condition)) {
                continue;
            }
            let mut count = counted.iter().find(|(known, _)| *known == condition).map(|(_, turns)| *turns);
            // The view knows neither a defeated foe nor a long count that was imported.
            let holders = creature.effects.iter().filter(|it| it.def.conditions.contains(&condition));
            if count.is_none() && effect.is_bare() && holders.count() == 1 {
                count = effect.timer.as_ref().map(|timer| timer.rounds_left());
            }
            held.push((condition, count));
        }
    }
    held
}

fn status(view: View, creature: &Creature) -> Status {
    let (leftovers, held) = (Leftovers::of(creature), held_conditions(view, creature));
    let mut conditions = leftovers.texts(dndkit::CONDITIONS);
    conditions.retain(|word| dndkit::condition_named(word).is_none_or(|it| held.iter().any(|(own, _)| *own == it)));
    let mut condition_rounds = leftovers.counts(dndkit::CONDITION_ROUNDS);
    for (condition, count) in held {
        let word = condition.to_string();
        match count {
            Some(count) => condition_rounds.set(&word, count),
            None => _ = condition_rounds.remove(&word),
        }
        if !conditions.contains(&word) {
            conditions.push(word);
        }
    }
    Status { conditions, condition_rounds, concentration: creature.concentration().map(|held| held.name().to_owned()) }
}

fn fighter(view: View, place: &Combatant, creature: &Creature) -> Fighter {
    let leftovers = Leftovers::of(creature);
    let mut fighter = Fighter {
        name: place.alias.as_ref().unwrap_or(&creature.name).clone(),
        initiative: place.initiative.clamp(-2 * MANY, 2 * MANY),
        character_id: leftovers.text(dndkit::CHARACTER_ID).map(str::to_owned),
        monster: creature.block.clone(),
        xp: creature.xp.clamp(0, MANY),
        ally: creature.ally,
        size: Some(creature.size.unwrap_or(Size::Medium)),
        reach: Some(reach(creature)),
        position: place.position.filter(is_in_dndkit).map(|square| square.to_string()),
        hidden: creature.hidden,
        boss: creature.boss,
        legendary_actions: creature.legendary_actions.max(0),
        legendary_actions_left: place.legendary_left.max(0),
        legendary_resistances_left: creature.legendary_resistances.max(0),
        movement_used: movement_used(place),
        dashed: place.dashed,
        disengaged: place.disengaged,
        reaction_used: place.reaction_used,
        legendary_action_taken: place.legendary_taken,
        legendary_action_paid: place.legendary_paid,
        unknown: leftovers.unknown_keys(),
        ..Fighter::default()
    };
    if creature.is_character() {
        fighter.character_id = Some(creature.id.to_string());
        return fighter;
    }
    Fighter {
        hit_points: creature.hp.map(|hit_points| hit_points.clamp(0, MANY)),
        hit_points_max: creature.max_hp.map(|max| max.clamp(1, MANY)),
        armor_class: creature.ac.map(|armor_class| armor_class.clamp(0, MANY)),
        status: status(view, creature),
        speed: creature.speed.map(|speed| speed.clamp(0, MANY)),
        temporary_hit_points: creature.temporary.clamp(0, MANY),
        uses_spent: Pairs(creature.spent.clone().into_iter().collect()),
        ..fighter
    }
}

pub fn reach(creature: &Creature) -> i64 {
    creature.reach.unwrap_or(FEET).clamp(FEET, MANY)
}

pub fn movement_used(place: &Combatant) -> i64 {
    place.movement_used.clamp(0, 2 * MANY)
}

/// As it was imported, as far as it is still the same.
fn battlefield(map: &map::Battlefield, ground: &Ground, state: &GameState) -> Result<Battlefield> {
    let drawn = Battlefield::of(map, &ground.area, ground.area_label.clone());
    let Some(imported) = state.unknown.get(dndkit::BATTLEFIELD) else { return Ok(drawn) };
    let imported: Battlefield = serde_json::from_str(&imported.to_string())?;
    if !imported.is_like(&drawn) {
        return Ok(drawn);
    }
    let area = if imported.area() == drawn.area() { imported.area } else { drawn.area };
    Ok(Battlefield { area, area_label: drawn.area_label, ..imported })
}

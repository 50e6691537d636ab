//! Makes the engine's world from a save. dndkit's own keys are laid over the snapshot, if there is one, and so they win.

use std::collections::BTreeMap;
use std::rc::Rc;

use dnd5e_rules::content::EffectDef;
use dnd5e_rules::derive::{Content, View};
use dnd5e_rules::map::Square;
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{
    Combatant, Creature, Effect, Ground, Id, Origin, Role, Timer, World, resistance_key, slot_key,
};
use serde_json::Value;
use tablehost_sdk::{Result, names};

use super::dndkit::{self, Combat, Fighter, Figures, Leftovers, Status, Vitals};
use super::snapshot::Snapshot;
use super::{figures, format_1_effects, from_world};
use crate::game::Game;
use crate::model::{Character, Pairs, Size, is_in_dndkit};
use crate::sheet::Catalog;

/// All of a save that goes to the world.
#[derive(Default)]
pub struct Play {
    /// With the id of each character's sheet, as is the next.
    pub figures: Vec<(String, Figures)>,
    pub vitals: Vec<(String, Vitals)>,
    pub combat: Combat,
    pub snapshot: Snapshot,
}

/// The game must have the save's characters, monsters and homebrew. Its sheets are made to come to the save's figures.
pub fn world(play: Play, game: &mut Game) -> Result<World> {
    let Play { figures, vitals, combat, mut snapshot } = play;
    for (id, shown) in figures {
        let catalog = Catalog { homebrew: &game.homebrew, edition: game.edition(), packs: game.packs.get()? };
        figures::adopt(game.characters.get_mut(&id)?, shown, catalog)?;
    }
    game.characters.save_unstamped()?;
    let ground = std::mem::take(&mut snapshot.maps).restore(game, combat.battlefield.as_ref())?;
    std::mem::take(&mut snapshot.adventures).restore(game)?;
    let game = &*game;
    let mut world = snapshot.into_world(&game.characters.ids()?)?;
    let mut statuses: Vec<(Id, &Status)> = Vec::new();
    for (id, vitals) in &vitals {
        let added = add_character(&mut world, game.characters.get(id)?, vitals);
        set_hit_dice(&mut world, game, &added, &vitals.hit_dice_remaining);
        statuses.push((added, &vitals.status));
    }
    set_order(&mut world, &combat);
    for (place, fighter) in world.fight.order.iter().zip(&combat.initiative_order) {
        if !world.creature(&place.id).is_character() {
            statuses.push((place.id.clone(), &fighter.status));
        }
    }
    world.ground = Ground { zones: std::mem::take(&mut world.ground.zones), ..ground };
    set_resistances_spent(&mut world, &combat, &game.monsters.names()?);

    // A lasting effect hangs on its caster's concentration, and a condition is bare only if no effect holds it.
    for (id, status) in &statuses {
        set_concentration(&mut world, id, status.concentration.as_deref());
    }
    format_1_effects::add_all(&mut world, game, &combat.lasting_effects)?;
    for (id, status) in &statuses {
        set_conditions(&mut world, game, id, status);
    }
    set_defeated(&mut world, game, &combat.defeated);
    Ok(world)
}

fn add_character(world: &mut World, sheet: &Character, vitals: &Vitals) -> Id {
    let id = Id::from(&*sheet.id);
    let mut creature = Creature {
        id: id.clone(),
        name: sheet.name.clone(),
        origin: Origin::Character,
        hp: Some(vitals.hit_points_current),
        temporary: vitals.temporary_hit_points,
        successes: vitals.death_saves_success,
        failures: vitals.death_saves_failure,
        stable: vitals.stable,
        exhaustion: vitals.exhaustion,

        spent: spent(&vitals.resources_spent),
        ..world.creature(&id).clone()
    };

    let mut no_slots = Vec::new();
    for (key, &used) in vitals.spell_slots_used.iter() {
        match (1..=9).find(|level: &i64| level.to_string() == key) {
            Some(level) if used > 0 => creature.set_spent(&slot_key(level), used),
            _ => no_slots.push((key, used)),
        }
    }
    keep_counts(&mut creature, dndkit::SLOTS_USED, no_slots);
    world.add(creature);
    id
}

/// dndkit counts one kind of die. Unless the snapshot agrees with its count, the largest are the ones that are spent.
fn set_hit_dice(world: &mut World, content: &dyn Content, id: &Id, remaining: &str) {
    let (all, wanted) = (View::new(world, content).hit_dice(id), dndkit::hit_dice_in(remaining));
    if all.iter().map(|dice| dice.left).sum::<i64>() != wanted {
        let (mut spent, creature) = (all.iter().map(|dice| dice.max).sum::<i64>() - wanted, world.creature_mut(id));
        creature.hit_dice_spent.clear();
        for dice in all {
            if spent != 0 {
                creature.hit_dice_spent.insert(dice.sides, spent.min(dice.max));
            }
            spent -= spent.min(dice.max);
        }
    }
    if remaining != from_world::hit_dice(View::new(world, content), id) {
        Leftovers::keep(world.creature_mut(id), dndkit::HIT_DICE, remaining.into());
    }
}

fn set_order(world: &mut World, combat: &Combat) {
    let mut earlier = std::mem::take(&mut world.fight.order);
    let mut newcomers = Vec::new();
    for fighter in &combat.initiative_order {
        let is_free = |id: &Id| world.creature(id).is_character() && world.fight.order.iter().all(|it| it.id != *id);
        let character = fighter.character_id.as_deref().map(Id::from).filter(is_free);
        let is_it = |place: &Combatant| match (&character, world.creature(&place.id)) {
            (Some(id), _) => place.id == *id,
            (None, creature) => !creature.is_character() && creature.name == fighter.name,
        };
        let mut place = match earlier.iter().position(is_it) {
            Some(index) => earlier.remove(index),
            None => {
                newcomers.push(world.fight.order.len());
                Combatant { id: character.unwrap_or_else(|| add_stranger(world, fighter)), ..Combatant::default() }
            }
        };
        let creature = world.creature_mut(&place.id);
        take_fighter(&mut place, creature, fighter);
        world.fight.order.push(place);
    }
    for gone in earlier {
        if matches!(world.creature(&gone.id).origin, Origin::Combatant | Origin::Summoned) {
            world.remove(&gone.id);
        }
    }
    let fight = &mut world.fight;
    (fight.is_running, fight.turn, fight.round) = (combat.in_combat, combat.turn_index, combat.combat_round);
    for place in newcomers {
        fight.order[place].has_acted = dndkit::has_acted(fight, place);
    }
}

/// Each is made in the world like any other, and then taken out.
fn set_defeated(world: &mut World, content: &dyn Content, defeated: &[Fighter]) {
    let mut earlier = std::mem::take(&mut world.fight.defeated);
    for fighter in defeated {
        let is_it = |(_, foe): &(Combatant, Creature)| foe.name == fighter.name && !foe.is_character();
        let (mut place, foe) = match earlier.iter().position(is_it) {
            Some(index) => earlier.remove(index),
            None => {
                let id = add_stranger(world, fighter);
                world.remove(&id);
                (Combatant { id: id.clone(), has_acted: true, ..Combatant::default() }, world.creature(&id).clone())
            }
        };
        // An NPC is among the defeated as it was then, and in the world as it is.
        let (id, mut apart) = (foe.id.clone(), World::default());
        apart.clock = world.clock.clone();
        apart.add(foe);
        take_fighter(&mut place, apart.creature_mut(&id), fighter);
        set_concentration(&mut apart, &id, fighter.status.concentration.as_deref());
        set_conditions(&mut apart, content, &id, &fighter.status);
        world.fight.defeated.push((place, apart.creature(&id).clone()));
        world.clock = apart.clock;
    }
}

fn add_stranger(world: &mut World, fighter: &Fighter) -> Id {
    let id = world.next_id();
    // Without a size of its own it would have its stat block's.
    let size = fighter.monster.as_ref().map(|_| Size::Medium);
    world.add(Creature { id: id.clone(), size, ..Creature::default() });
    id
}

/// What the engine leaves unset, or holds out of dndkit's range, changes only if the save says something else.
fn take_fighter(place: &mut Combatant, creature: &mut Creature, fighter: &Fighter) {
    place.initiative = fighter.initiative;
    let beyond_dndkit = place.position.filter(|square| !is_in_dndkit(square));
    place.position = fighter.position.as_deref().and_then(Square::parse).or(beyond_dndkit);
    if fighter.movement_used != from_world::movement_used(place) {
        place.movement_used = fighter.movement_used;
    }
    (place.dashed, place.disengaged, place.reaction_used) = (fighter.dashed, fighter.disengaged, fighter.reaction_used);
    place.legendary_left = fighter.legendary_actions_left;
    (place.legendary_taken, place.legendary_paid) = (fighter.legendary_action_taken, fighter.legendary_action_paid);

    creature.block = fighter.monster.clone();
    (creature.xp, creature.ally) = (fighter.xp, fighter.ally);
    (creature.hidden, creature.boss) = (fighter.hidden, fighter.boss);
    creature.legendary_actions = fighter.legendary_actions;
    creature.legendary_resistances = fighter.legendary_resistances_left;
    if fighter.size.unwrap_or(Size::Medium) != creature.size.unwrap_or(Size::Medium) {
        creature.size = fighter.size;
    }
    if fighter.reach != Some(from_world::reach(creature)) {
        creature.reach = fighter.reach;
    }
    // Format 1 kept the last failed save, which an undo stands for.
    for (key, value) in fighter.unknown.iter().filter(|(key, _)| *key != "last_failed_save") {
        Leftovers::keep(creature, key, value.clone());
    }

    if creature.is_character() {
        place.alias = (fighter.name != creature.name).then(|| fighter.name.clone());
        return;
    }
    if let Some(id) = &fighter.character_id {
        Leftovers::keep(creature, dndkit::CHARACTER_ID, id.as_str().into());
    }
    creature.name = fighter.name.clone();
    (creature.hp, creature.max_hp) = (fighter.hit_points, fighter.hit_points_max);
    (creature.ac, creature.speed) = (fighter.armor_class, fighter.speed);
    (creature.temporary, creature.spent) = (fighter.temporary_hit_points, spent(&fighter.uses_spent));
}

/// Format 1 keyed these by a name without its accents.
fn set_resistances_spent(world: &mut World, combat: &Combat, monsters: &[&str]) {
    world.fight.resistances_spent.clear();
    for (key, &count) in combat.legendary_resistances_spent.iter() {
        let mut known = combat.initiative_order.iter().map(|it| it.name.as_str()).chain(monsters.iter().copied());
        let name = known.find(|name| names::fold(name) == key).unwrap_or(key);
        world.fight.resistances_spent.insert(resistance_key(name), count);
    }
}

/// Another spell than the snapshot's takes with it all that that one held.
fn set_concentration(world: &mut World, id: &Id, spell: Option<&str>) {
    let held = world.creature(id).concentration();
    if held.map(Effect::name) == spell {
        return;
    }
    if let Some((number, casting)) = held.map(|held| (held.id, held.casting.or(Some(held.id)))) {
        for bearer in world.ids() {
            world.creature_mut(&bearer).effects.retain(|effect| effect.id != number && effect.casting != casting);
        }
        world.ground.zones.retain(|zone| zone.casting != casting);
        world.creature_mut(id).concentration_dc = None;
    }
    if let Some(name) = spell {
        add_casting(world, id, name, Role::Concentration);
    }
}

/// Puts a spell on its caster.
pub fn add_casting(world: &mut World, caster: &Id, name: &str, role: Role) {
    let (id, def) = (world.next_serial(), Rc::new(EffectDef { name: name.to_owned(), ..EffectDef::default() }));
    let effect =
        Effect { id, def, source: Some(caster.clone()), casting: Some(id), role: Some(role), ..Effect::default() };
    world.creature_mut(caster).effects.push(effect);
}

fn set_conditions(world: &mut World, content: &dyn Content, id: &Id, status: &Status) {
    let mut held = from_world::held_conditions(View::new(world, content), world.creature(id));
    let given: Vec<Condition> = status.conditions.iter().filter_map(|word| dndkit::condition_named(word)).collect();
    if held.iter().any(|(condition, _)| !given.contains(condition)) {
        for (condition, _) in held.iter().filter(|(condition, _)| !given.contains(condition)) {
            lift(world.creature_mut(id), *condition);
        }
        held = from_world::held_conditions(View::new(world, content), world.creature(id));
    }
    for &condition in &given {
        let count = status.condition_rounds.get(&condition.to_string()).copied();
        match held.iter().find(|(own, _)| *own == condition) {
            Some((_, own)) if *own == count => {}
            Some(_) => {
                let effects = world.creature_mut(id).effects.iter_mut();
                for holder in effects.filter(|effect| effect.def.conditions.contains(&condition)) {
                    holder.timer = count.map(Timer::turns);
                }
            }
            None => {
                let effect = Effect::bare(world.next_serial(), condition, count.map(Timer::turns));
                world.creature_mut(id).effects.push(effect);
                held.push((condition, count));
            }
        }
    }

    let creature = world.creature_mut(id);
    // The whole list is kept, so that each word has its place again.
    if status.conditions.len() != held.len() {
        Leftovers::keep(creature, dndkit::CONDITIONS, status.conditions.clone().into());
    }
    let is_stray = |word: &str| dndkit::condition_named(word).is_none_or(|condition| !given.contains(&condition));
    let strays = status.condition_rounds.iter().filter(|(word, _)| is_stray(word));
    keep_counts(creature, dndkit::CONDITION_ROUNDS, strays.map(|(word, count)| (word, *count)).collect());
}

/// An effect whose first condition it is goes. Any other stays without it.
fn lift(creature: &mut Creature, condition: Condition) {
    creature.effects.retain(|effect| effect.def.conditions.first() != Some(&condition));
    for effect in creature.effects.iter_mut().filter(|effect| effect.def.conditions.contains(&condition)) {
        Rc::make_mut(&mut effect.def).conditions.retain(|held| *held != condition);
    }
}

fn spent(counts: &Pairs<i64>) -> BTreeMap<String, i64> {
    let mut spent = BTreeMap::new();
    for (key, &count) in
        counts.iter().filter(|(key, count)| **count > 0 || (key.starts_with("slot ") && (-99..0).contains(*count)))
    {
        spent.insert(key.to_owned(), count);
    }
    spent
}

fn keep_counts(creature: &mut Creature, key: &str, counts: Vec<(&str, i64)>) {
    if !counts.is_empty() {
        Leftovers::keep(creature, key, counts.into_iter().collect::<Value>());
    }
}

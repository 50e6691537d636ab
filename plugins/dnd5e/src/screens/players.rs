//! The party, the fight and the journal as players may know them. A foe's fields are each named here: none is made by
//! taking the game master's view and striking things out.

use dnd5e_rules::derive::View;
use dnd5e_rules::serial::Keyword;
use dnd5e_rules::world::{Combatant, Effect, Id, World, Zone};
use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::lists;
use crate::game::Game;
use crate::model::{Character, Event, Quest};
use crate::util::merged;
use crate::views::{self, Drawing};

const EVENTS_SHOWN: usize = 8;
/// How far back they are looked for, past secret ones.
const EVENTS_SEARCHED: usize = 200;

pub fn party(game: &Game) -> Result<Value> {
    let view = game.view()?;
    let (current, round) = apparent_turn(view.world);
    let vitals = |id: &Id| as_known(view, id, views::vitals(view, id));
    views::party_with(game, current.map(|id| view.world.public_name(id)), round, &vitals)
}

pub fn character(game: &Game, sheet: &Character) -> Result<Value> {
    Ok(as_known(game.view()?, &Id::from(&*sheet.id), views::character(game, sheet, views::Reader::Player)?))
}

pub fn fight(game: &Game) -> Result<Value> {
    let view = game.view()?;
    let (fight, (current, round)) = (&view.world.fight, apparent_turn(view.world));
    let entry = |combatant: &Combatant| {
        let (id, creature) = (&combatant.id, view.creature(&combatant.id));
        let name = view.world.public_name(id);
        let vitals = if creature.is_character() {
            as_known(view, id, views::vitals(view, id))
        } else {
            json!({"name": name, "health": health(view, id), "conditions": view.conditions(id), "rounds": views::rounds(view, id)})
        };
        let own = json!({
            "name": name,
            "initiative": combatant.initiative,
            "pc": creature.is_character(),
            "current": current == Some(id),
            "position": if view.is_located(id) { combatant.position } else { None },
            "boss": creature.boss,
        });
        views::marked_if_ally(merged(vitals, own), creature)
    };
    let seen = fight.combatants().iter().filter(|combatant| view.creature(&combatant.id).is_seen());
    let defeated = fight.defeated.iter().map(|(_, foe)| foe).filter(|foe| foe.is_seen());
    let last = if fight.is_running { None } else { game.state.get()?.last_combat.as_ref() };
    Ok(json!({
        "in_combat": fight.is_running,
        "round": round,
        "order": seen.map(entry).collect::<Value>(),
        "defeated": defeated.map(|foe| foe.known_as.as_deref().unwrap_or(&foe.name)).collect::<Value>(),
        "map": map(view, current),
        "last": last.map(|last| json!({"rounds": last.rounds, "defeated": last.seen_defeated, "ended": last.ended})),
    }))
}

fn map(view: View<'_>, current: Option<&Id>) -> Value {
    let on_token = |id: &Id| match view.creature(id) {
        creature if creature.is_character() => json!({"hp": creature.hit_points(), "hp_max": view.max_hit_points(id)}),
        _ => json!({"health": health(view, id)}),
    };
    let drawing = Drawing {
        is_for_players: true,
        current,
        mover: current.filter(|id| view.creature(id).is_party()),
        // A cone would point at whoever breathed it.
        has_area: view.world.fight.acting().is_none_or(|id| view.is_located(id)),
        is_drawn: &|id| view.is_located(id),
        name: World::public_name,
        on_token: &on_token,
    };
    // A zone that slows would leave its outline in the moves.
    let is_telling = |zone: &Zone| views::is_telling(view, zone);
    if !view.world.ground.zones.iter().any(is_telling) {
        return views::map(view, &drawing);
    }
    let mut world = view.world.clone();
    world.ground.zones.retain(|zone| !is_telling(zone));
    views::map(View::new(&world, view.content), &drawing)
}

/// Whose turn the players take it to be, and in which round. While a hidden foe acts, the turn before seems to go on.
/// If the fight opens with hidden foes, the first turn in sight seems to have begun.
pub fn apparent_turn(world: &World) -> (Option<&Id>, i64) {
    let (order, round) = (world.fight.combatants(), world.fight.round);
    let Some(place) = world.fight.acting_place() else { return (None, round) };
    let is_seen = |combatant: &&Combatant| world.creature(&combatant.id).is_seen();
    let (so_far, to_come) = order.split_at(place + 1);
    if let Some(latest) = so_far.iter().rfind(is_seen) {
        return (Some(&latest.id), round);
    }
    match to_come.iter().rfind(is_seen) {
        Some(last) if round > 1 => (Some(&last.id), round - 1),
        _ => (to_come.iter().find(is_seen).map(|first| &first.id), round),
    }
}

/// A character's fields, without its secret death saves and the names of what unseen foes have done to it.
fn as_known(view: View<'_>, id: &Id, mut fields: Value) -> Value {
    let creature = view.creature(id);
    if let Some((successes, failures)) = creature.known_tally {
        (fields["death_saves"], fields["stable"]) = (json!([successes, failures]), false.into());
    }
    let is_known = |effect: &Effect| views::is_known_source(view.world, id, effect.source.as_ref());
    if !creature.concentration().is_none_or(is_known) {
        fields["concentration"] = Value::Null;
    }
    views::with_effects(fields, creature, &is_known)
}

pub fn journal(game: &Game) -> Result<Value> {
    let searched = game.journal.events().backwards().values::<Event>().take(EVENTS_SEARCHED);
    let public = searched.filter(|found| !found.as_ref().is_ok_and(|found| found.secret));
    let events = lists::first_that_fit(public.take(EVENTS_SHOWN).map(|found| Ok(event(&found?))))?;
    Ok(json!({"quests": active_quests(game)?, "events": events}))
}

pub fn active_quests(game: &Game) -> Result<Vec<Value>> {
    let active = game.quests.active()?;
    let newest_first = active.shown.iter().rev().map(|one| Ok(quest(&game.stored_entity("quests", &one.id)?)));
    let mut quests = lists::first_that_fit(newest_first)?;
    quests.reverse();
    Ok(quests)
}

pub fn quest(quest: &Quest) -> Value {
    let objective = |text: &String| json!({"text": text, "done": quest.completed_objectives.contains(text)});
    let objectives: Value = quest.objectives.iter().map(objective).collect();
    json!({"title": quest.title, "giver": quest.giver, "description": quest.description, "objectives": objectives})
}

pub fn event(event: &Event) -> Value {
    let kind = event.event_type.word();
    let mut view =
        json!({"title": event.title, "description": event.description, "type": kind, "location": event.location});
    if let Some(facts) = &event.facts {
        view["facts"] = json!(facts);
    } else if !event.transfers.is_empty() {
        view["facts"] = json!({"of": "loot", "transfers": event.transfers});
    }
    view
}

fn health(view: View<'_>, id: &Id) -> Option<&'static str> {
    Some(match (view.creature(id).hit_points()?, views::max_hit_points(view, id)) {
        (..=0, _) => "down",
        (left, Some(max)) if left * 2 <= max => "bloodied",
        (left, Some(max)) if left < max => "hurt",
        (_, max) => max.map(|_| "unhurt")?,
    })
}

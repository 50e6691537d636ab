//! Tries a player's deed on the world as the players know it. What refuses it there rests on no secret, so the player can
//! be told why.

use dnd5e_rules::derive::View;
use dnd5e_rules::event::{Event, What};
use dnd5e_rules::intent::{Heading, Intent, Move, Request, RollOptions};
use dnd5e_rules::map::route::Terrain;
use dnd5e_rules::map::{Board, DoorState, Footprint, Square, Squares};
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Id, World};
use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::plan::Deed;
use super::{Phone, Refusal};
use crate::act::trial::NoDice;
use crate::views;

/// Gives what the player sees before confirming.
pub fn rehearse(phone: &Phone, deed: &Deed) -> Result<Value> {
    let mut world = as_known(phone.game.view()?);
    let request = match deed {
        Deed::Move(to) => {
            known_way(View::new(&world, &phone.game), &phone.id, *to)?;
            &walk(&phone.id, *to)
        }
        Deed::Use(used) => {
            // Whether a foe would answer it is not to be learned for free.
            for id in world.fight.ids().iter().filter(|id| **id != phone.id) {
                world.fight.combatant_mut(id).into_iter().for_each(|other| other.reaction_used = true);
            }
            &used.request
        }
    };
    let (seen, has_fog) = (world.ground.visit.seen.clone(), world.ground.map.as_ref().is_some_and(|map| map.fog));
    world.ground.area = Squares::default();
    let resolution = match dnd5e_rules::resolve(&mut world, &phone.game, &mut NoDice, request) {
        Ok(resolution) => resolution,
        Err(rule) => return Refusal::of_rule(&rule).map_or(Ok(json!({"area": []})), |refusal| Err(refusal.into())),
    };
    if !resolution.unused.is_empty() {
        return Err(Refusal::Unmet.into());
    }
    let area = if has_fog { world.ground.area.among(&seen) } else { world.ground.area.clone() };
    let mut shown = json!({"area": area.iter().map(|square| json!([square.x, square.y])).collect::<Value>()});
    for Event { what, .. } in resolution.events.iter().filter(|event| event.who.as_ref() == Some(&phone.id)) {
        match what {
            What::Overran(overrun) => return Err(Refusal::Overrun(*overrun).into()),
            What::Attacked(attack) if shown["mode"].is_null() => shown["mode"] = json!(attack.roll.mode),
            What::Moved(moved) if matches!(deed, Deed::Move(_)) => {
                shown["feet"] = moved.feet.into();
                shown["provokes"] = moved.provoked.iter().map(|foe| world.public_name(foe)).collect();
            }
            _ => {}
        }
    }
    Ok(shown)
}

/// How far the character gets on the way that it sees to a square: a lock or an unseen foe may stop it. None if it gets
/// nowhere. It is refused if the character sees no way.
pub fn real_end(phone: &Phone, to: Square) -> Result<Option<Square>> {
    let view = phone.game.view()?;
    let way = known_way(View::new(&as_known(view), &phone.game), &phone.id, to)?;
    if way.is_empty() {
        return Ok(Some(to));
    }
    let map = view.map().ok_or(Refusal::NoWay)?;
    let stops = terrain(view, &map, &phone.id)?.stops();
    Ok(way.into_iter().rfind(|square| stops.iter().any(|(stop, _)| stop == square)))
}

pub fn walk(who: &Id, to: Square) -> Request {
    let intent = Intent::Move(Move::new(who.clone(), Heading::To(to)));
    Request { is_by_player: true, ..Request::new(intent, RollOptions::default()) }
}

/// No foe or zone is on the map that the players do not know of, and each door is as they last saw it.
fn as_known(view: View<'_>) -> World {
    let mut world = view.world.clone();
    for token in world.tokens_mut().iter_mut().filter(|token| !view.is_located(&token.id)) {
        token.position = None;
    }
    world.ground.zones.retain(|zone| !views::is_telling(view, zone));
    if let Some(map) = view.map() {
        // With no door changed, the engine need not work out again what the party sees.
        let known = views::doors_as_known(view, &map).into_iter();
        world.ground.visit.doors.extend(known.filter(|(door, state)| map.door(*door) != *state));
    }
    world
}

/// Its squares, in order. To its own square a prone character only stands up.
fn known_way(view: View<'_>, id: &Id, to: Square) -> Result<Vec<Square>> {
    let is_free = view.world.fight.combatant(id).is_some_and(|combatant| !combatant.surprised);
    let map = view.map().filter(|_| is_free).ok_or(Refusal::NotNow)?;
    // The square behind a door that the party has seen is open to it, which is how the door is opened.
    let doors = map.plan.doors.iter().enumerate().filter(|(index, _)| map.door(*index) == DoorState::Closed);
    let beside_doors = doors.flat_map(|(_, door)| door.line.pieces()).flat_map(|piece| piece.sides());
    let mut known = view.world.ground.visit.seen.clone();
    known.add(&beside_doors.filter(|square| *square == to).collect());
    let mut terrain = terrain(view, &map, id)?;
    terrain.known = map.plan.fog.then_some(&known);
    if to == terrain.mover.start.at {
        return if view.has(id, Condition::Prone) { Ok(Vec::new()) } else { Err(Refusal::NoWay.into()) };
    }
    let is_stop = terrain.stops().iter().any(|(stop, _)| *stop == to);
    let way = if is_stop { terrain.to(Footprint::one(to)) } else { None };
    Ok(way.ok_or(Refusal::NoWay)?.into_iter().map(|stride| stride.to).collect())
}

fn terrain<'m>(view: View<'_>, map: &'m Board<'m>, id: &Id) -> Result<Terrain<'m>> {
    let aloft = view.world.token(id).map_or(0, |token| token.aloft);
    let mut terrain = view.terrain(map, id, aloft, &|_| true).ok_or(Refusal::NoWay)?;
    terrain.mover.budget.change(&|feet| feet - view.standing_cost(id));
    Ok(terrain)
}

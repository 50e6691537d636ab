//! Putting creatures on the map, so that nobody stands in a wall or on someone else.

use tablehost_sdk::{Result, ensure, refuse};

use super::{Footprint, Map, Square};
use crate::model::{Combatant, GameState};

/// Refuses a footprint that is off the map, on a wall or on one of `others`.
pub fn check_free(map: &Map, name: &str, footprint: Footprint, others: &[(&str, Footprint)]) -> Result<()> {
    let Footprint { at, side } = footprint;
    ensure!(!map.walls.touches(footprint), "{name} cannot stand at {at}: a wall is in the way.");
    ensure!(
        map.fits(footprint),
        "{name} cannot stand at {at}: it is {side} by {side} squares and would leave the map."
    );
    match others.iter().find(|(_, other)| other.overlaps(footprint)) {
        Some((other, _)) => refuse!("{name} cannot stand at {at}: {other} is in the way."),
        None => Ok(()),
    }
}

/// Everyone on the map but the one at this place in the order.
pub fn others(order: &[Combatant], place: usize) -> Vec<(&str, Footprint)> {
    let others = order.iter().enumerate().filter(|(other, _)| *other != place);
    others.filter_map(|(_, other)| Some((other.name.as_str(), other.footprint()?))).collect()
}

/// Puts one combatant on a square that is free for it.
pub fn put(map: &Map, order: &mut [Combatant], place: usize, at: Square) -> Result<()> {
    check_free(map, &order[place].name, Footprint { at, side: order[place].size.side() }, &others(order, place))?;
    order[place].position = Some(at.to_string());
    Ok(())
}

impl GameState {
    /// In initiative order: takes away each square that no longer fits, then places everyone who has none.
    pub fn settle_tokens(&mut self) {
        let Some(map) = self.battlefield.as_ref().map(Map::of) else { return };
        let mut taken: Vec<Footprint> = Vec::new();
        let is_free = |taken: &[Footprint], footprint: Footprint| {
            map.fits(footprint) && !taken.iter().any(|other| other.overlaps(footprint))
        };
        for fighter in &mut self.initiative_order {
            let kept = fighter.footprint().filter(|footprint| is_free(&taken, *footprint));
            fighter.position = kept.map(|footprint| footprint.at.to_string());
            taken.extend(kept);
        }
        for fighter in self.initiative_order.iter_mut().filter(|fighter| fighter.position.is_none()) {
            let side = fighter.size.side();
            let free = map.squares().map(|at| Footprint { at, side }).filter(|footprint| is_free(&taken, *footprint));
            // The party's side starts from the left and foes from the right, each as near the middle row as can be.
            let best = free.min_by_key(|Footprint { at, .. }| {
                (if fighter.is_party() { at.x } else { -at.x }, (2 * at.y - (map.height - side)).abs(), at.y)
            });
            fighter.position = best.map(|footprint| footprint.at.to_string());
            taken.extend(best);
        }
    }
}

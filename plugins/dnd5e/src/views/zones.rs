//! What spells and creatures add to the map: zones, and light.

use dnd5e_rules::derive::View;
use dnd5e_rules::map::{Board, FEET, Footprint, Lamp, Squares, sight};
use dnd5e_rules::world::Zone;
use serde_json::{Value, json};

use super::map::{Drawing, Known, boxes};

/// Only those that the reader may know of, and only on the squares that they know.
pub(super) fn zones(view: View<'_>, map: &Board<'_>, drawing: &Drawing<'_>, known: Known<'_>) -> Value {
    let mut zones = Vec::new();
    for zone in view.world.ground.zones.iter().filter(|zone| !drawing.is_for_players || is_public(view, zone)) {
        let squares = known.of(&reach(view, map, zone));
        if !squares.is_empty() {
            let is_partys = zone.source.as_ref().is_some_and(|source| view.creature(source).is_party());
            zones.push(json!({
                "name": &*zone.name,
                "boxes": boxes(&squares),
                "party": is_partys,
                "aura": zone.around.is_some(),
                "obscures": zone.def.obscures.is_some(),
            }));
        }
    }
    zones.into()
}

/// The lamps that the reader knows, and the lights of those who have a token. Each reaches so many squares.
pub(super) fn lights(view: View<'_>, map: &Board<'_>, drawing: &Drawing<'_>, known: Known<'_>) -> Value {
    if map.plan.dim.is_empty() && map.plan.dark.is_empty() {
        return json!([]);
    }
    let carried = view.lights_carried_by(drawing.is_drawn);
    let lamps = map.plan.lamps.iter().filter(|lamp| known.has(lamp.at));
    let light =
        |Lamp { at, bright, dim }: &Lamp| json!({"at": [at.x, at.y], "bright": bright / FEET, "dim": dim / FEET});
    carried.iter().chain(lamps).map(light).collect()
}

/// A foe's own aura is a part of its stat block, and one that moves with a foe would show where it stands.
pub(super) fn is_public(view: View<'_>, zone: &Zone) -> bool {
    let Some(source) = &zone.source else { return false };
    let is_cast_in_sight = zone.casting.is_some() && !zone.is_unseen && view.creature(source).is_seen();
    view.creature(source).is_party() || (is_cast_in_sight && (zone.around.is_none() || view.is_located(source)))
}

/// Whether it would give itself away in the players' moves and previews. A wall or a cloud is there for all to see.
pub fn is_telling(view: View<'_>, zone: &Zone) -> bool {
    match (&zone.source, zone.around) {
        (Some(source), Some(_)) => !view.is_located(source),
        _ => !is_public(view, zone) && !zone.def.solid && zone.def.obscures.is_none(),
    }
}

/// An aura does not pass walls.
fn reach(view: View<'_>, map: &Board<'_>, zone: &Zone) -> Squares {
    let squares = view.squares_of(zone);
    match zone.source.as_ref().and_then(|source| view.footprint(source)) {
        Some(centre) if zone.around.is_some() && map.has_walls() => {
            squares.iter().filter(|at| !sight::is_walled_off(map, centre, Footprint::one(*at))).collect()
        }
        _ => squares,
    }
}

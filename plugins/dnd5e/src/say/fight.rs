//! A fight and its map, in words.

mod surroundings;

use std::collections::BTreeSet;

use dnd5e_rules::derive::View;
use dnd5e_rules::map::{Battlefield, Square, Squares};
use dnd5e_rules::world::{Creature, Id, World};
use serde_json::Value;

use super::party;
use crate::text::{Lines, count, cut, secret};
pub use surroundings::{account_of, line_name, surroundings};

/// A larger grid is too long to read, and its columns take two letters.
const MAX_GRID_SIDE: i64 = 26;
/// What stands for each creature on the grid. Any further ones share the last.
const MARKS: &str = "123456789abcdefghijklmnopqrstuvwxyz@";
/// The same for zones.
const ZONE_MARKS: &str = "%&+=$";
/// Room for a few numbers and a note, in a line that every turn repeats.
const MAX_IMPORTED_CHARS: usize = 300;

/// Everything about a combatant but its name.
pub fn state_of(view: View<'_>, id: &Id) -> String {
    let (creature, combatant) = (view.creature(id), view.world.fight.combatant(id));
    let mut parts = Lines::default();
    if creature.hit_points().is_none() {
        parts.add(unrecorded(creature));
    }
    parts.add(party::vitals(view, id));
    if let Some(square) = combatant.and_then(|combatant| combatant.position) {
        parts.add(format!("at {square}"));
    }
    if let Some(combatant) = combatant.filter(|combatant| combatant.aloft > 0) {
        parts.add(format!("{} ft up", combatant.aloft));
    }
    let flags = [
        (creature.ally, "ally"),
        (creature.hidden, "hidden"),
        (!creature.hidden && combatant.is_some_and(|combatant| combatant.is_out_of_sight), "out of the party's sight"),
        (view.is_absent(id), "on another plane"),
        (combatant.is_some_and(|combatant| combatant.surprised), "surprised"),
        (combatant.is_some_and(|combatant| combatant.reaction_used), "reaction spent"),
        (creature.boss, "boss"),
    ];
    parts.0.extend(flags.into_iter().filter(|(holds, _)| *holds).map(|(_, word)| word.to_owned()));
    if let Some(combatant) = combatant
        && creature.legendary_actions > 0
    {
        parts.add(format!("{}/{} legendary actions", combatant.legendary_left, creature.legendary_actions));
    }
    if creature.legendary_resistances > 0 {
        parts.add(count(creature.legendary_resistances, "legendary resistance"));
    }
    parts.clauses()
}

/// gamemaster-mcp kept a foe's numbers under any key, which only the model can make sense of.
fn unrecorded(creature: &Creature) -> String {
    match serde_json::from_str(&creature.imported) {
        Ok(Value::Object(fields)) if !fields.is_empty() => {
            let imported: Vec<String> = fields.iter().map(|(key, value)| format!("{key} {value}")).collect();
            format!("HP unknown (imported with {})", cut(&imported.join(", "), MAX_IMPORTED_CHARS).0)
        }
        _ => "HP unknown".to_owned(),
    }
}

/// The order, a line each, and who found no room on the map.
pub fn order(view: View<'_>) -> String {
    let (fight, mut lines) = (&view.world.fight, Lines::default());
    for combatant in fight.combatants() {
        let (id, initiative) = (&combatant.id, combatant.initiative);
        let mark = if fight.acting() == Some(id) { '>' } else { '-' };
        let (creature, state) = (view.creature(id), state_of(view, id));
        let state = if creature.is_party() { state } else { secret(&state) };
        let line = format!("{mark} {}, initiative {initiative}: {state}", view.world.name_in_fight(id));
        lines.add(about(view.world, id, line));
    }
    lines.add(off_the_map(view.world));
    lines.text()
}

/// Words that name a creature, which are secret while the players do not know of it.
pub fn about(world: &World, id: &Id, words: String) -> String {
    if world.creature(id).is_seen() { words } else { secret(&words) }
}

/// Whose turn it is after someone has left the fight.
pub fn who_acts(world: &World) -> String {
    match world.fight.acting() {
        Some(id) => about(world, id, format!("{} acts now, in round {}.", world.name_in_fight(id), world.fight.round)),
        None => "Nobody is left in the fight: call end_combat.".to_owned(),
    }
}

/// From one combatant to everyone else on the map.
pub fn distances(view: View<'_>, id: &Id) -> Vec<(String, i64)> {
    let Some(own) = view.footprint(id) else { return Vec::new() };
    let others = view.placed().into_iter().filter(|(other, _)| other != id);
    others.map(|(other, there)| (view.world.name_in_fight(&other).to_owned(), own.feet_to(there))).collect()
}

pub fn distance_list(view: View<'_>, distances: &[(String, i64)]) -> Vec<String> {
    let unseen = view.world.tokens().iter().filter(|token| !view.is_located(&token.id));
    let unseen: BTreeSet<&str> = unseen.map(|token| view.world.name_in_fight(&token.id)).collect();
    let told = |(name, feet): &(String, i64)| {
        let words = format!("{name} {feet} ft");
        if unseen.contains(name.as_str()) { secret(&words) } else { words }
    };
    distances.iter().map(told).collect()
}

pub fn door_name(view: View<'_>, door: usize) -> String {
    let name = |map: &Battlefield| Some(line_name(map, map.doors.get(door)?.line));
    view.world.ground.map.as_deref().and_then(name).unwrap_or_default()
}

/// The grid with its key, for a small and plain map. For any other, what is near the party.
pub fn grid(view: View<'_>) -> String {
    let Some(map) = &view.world.ground.map else { return String::new() };
    if map.width.max(map.height) > MAX_GRID_SIDE || !map.is_plain() {
        let name = if map.is_saved() { &map.name } else { "The map" };
        let mut lines = Lines::new(format!("{name} runs from A1 to {}, in 5-ft squares.", map.last_square()));
        lines.add(surroundings(view));
        let zones = view.world.ground.zones.iter().filter_map(|zone| Some((zone, zone.squares.as_ref()?.bounds()?)));
        lines.list(
            "Zones",
            &zones.map(|(zone, at)| format!("{} in {at}", party::zone_name(view, zone))).collect::<Vec<_>>(),
        );
        lines.add(off_the_map(view.world));
        return lines.text();
    }
    let placed: Vec<_> = view.placed().into_iter().zip(marks(MARKS)).collect();
    let (zones, zone_key) = zones(view);
    let mark = |square: Square| {
        let creature = placed.iter().find(|((_, footprint), _)| footprint.covers(square));
        match (creature, zones.iter().rfind(|(squares, _)| squares.contains(square))) {
            (Some((_, mark)), _) => *mark,
            _ if map.walls.contains(square) => '#',
            (_, Some((_, mark))) => *mark,
            _ if view.world.ground.area.contains(square) => '*',
            _ if map.difficult.contains(square) => '~',
            _ => '.',
        }
    };
    let row = |label: &str, cell: &dyn Fn(i64) -> char| {
        format!("{label:>2}") + &(0..map.width).flat_map(|x| [' ', cell(x)]).collect::<String>()
    };

    let mut lines = Lines::new(format!(
        "The map runs from A1 to {}, in 5-ft squares (# wall, ~ difficult, * area).",
        map.last_square()
    ));
    lines.add(row("", &|x| char::from(b'A' + x as u8)));
    (0..map.height).for_each(|y| lines.add(row(&(y + 1).to_string(), &|x| mark(Square { x, y }))));
    for ((id, footprint), mark) in &placed {
        let (name, size) = (view.world.name_in_fight(id), view.size(id));
        let side = if view.is_party(id) { "party" } else { "foe" };
        let hidden = if view.creature(id).hidden { ", hidden" } else { "" };
        let up = if footprint.height > 0 { format!(", {} ft up", footprint.height) } else { String::new() };
        lines.add(about(view.world, id, format!("[{mark}] {name} ({side}, {size}{hidden}) at {}{up}", footprint.at)));
    }
    lines.add(zone_key.text());
    lines.add(off_the_map(view.world));
    lines.text()
}

/// The squares and mark of each zone that is drawn, and their key. A trait's aura is only named: it would fill the grid.
fn zones(view: View<'_>) -> (Vec<(Squares, char)>, Lines) {
    let (mut drawn, mut key, mut marks) = (Vec::new(), Lines::default(), marks(ZONE_MARKS));
    for zone in &view.world.ground.zones {
        let (squares, name) = (view.squares_of(zone), party::zone_name(view, zone));
        let reach = zone.around.map(|feet| format!(", {feet} ft around it")).unwrap_or_default();
        if zone.casting.is_none() && zone.around.is_some() {
            key.add(format!("Not drawn: {name}{reach}"));
        } else if !squares.is_empty()
            && let Some(mark) = marks.next()
        {
            key.add(format!("[{mark}] {name}{reach}"));
            drawn.push((squares, mark));
        }
    }
    (drawn, key)
}

/// Each in turn, and then the last for ever.
fn marks(all: &str) -> impl Iterator<Item = char> {
    all.chars().chain(all.chars().last().into_iter().cycle())
}

fn off_the_map(world: &World) -> String {
    let off = world.tokens().iter().filter(|it| world.ground.map.is_some() && it.position.is_none());
    match off.map(|combatant| world.name_in_fight(&combatant.id)).collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => names,
        names => format!("No room on the map for: {names}. Use place_tokens or a larger map."),
    }
}

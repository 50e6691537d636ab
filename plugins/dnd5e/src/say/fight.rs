//! A fight and its map, in words.

use tablehost_sdk::Result;

use super::{Lines, count, cut, party};
use crate::game::Game;
use crate::model::{Combatant, GameState};
use crate::rules::creature::Creature;
use crate::rules::map::{Map, Square, Squares, placement};

/// What stands for each creature on the grid. Any further ones share the last.
const MARKS: &str = "123456789abcdefghijklmnopqrstuvwxyz@";
/// Room for a few numbers and a note, in a line that every turn repeats.
const MAX_IMPORTED_CHARS: usize = 300;

/// Everything about a combatant but its name.
pub fn state_of(creature: Creature<'_>) -> String {
    let fighter = creature.combatant;
    let mut parts = Lines::default();
    if let Some(sheet) = creature.sheet {
        parts.add(party::vitals(sheet));
    } else {
        let recorded =
            fighter.hit_points.map(|now| party::hit_points(now, fighter.hit_points_max, fighter.temporary_hit_points));
        parts.add(recorded.unwrap_or_else(|| unrecorded(fighter)));
        parts.0.extend(fighter.armor_class.map(|armor| format!("AC {armor}")));
        parts.add(party::conditions(&fighter.conditions, &fighter.condition_rounds));
        parts.0.extend(fighter.concentration.iter().map(|spell| format!("concentrating on {spell}")));
    }
    parts.0.extend(fighter.position.iter().map(|square| format!("at {square}")));
    let flags = [
        (fighter.ally, "ally"),
        (fighter.hidden, "hidden"),
        (fighter.reaction_used, "reaction spent"),
        (fighter.boss, "boss"),
    ];
    parts.0.extend(flags.into_iter().filter(|(holds, _)| *holds).map(|(_, word)| word.to_owned()));
    if fighter.legendary_actions > 0 {
        parts.add(format!("{}/{} legendary actions", fighter.legendary_actions_left, fighter.legendary_actions));
    }
    if fighter.legendary_resistances_left > 0 {
        parts.add(count(fighter.legendary_resistances_left, "legendary resistance"));
    }
    parts.clauses()
}

/// gamemaster-mcp kept a foe's numbers under any key, which only the model can make sense of.
fn unrecorded(fighter: &Combatant) -> String {
    let imported: Vec<String> = fighter.unknown.iter().map(|(key, value)| format!("{key} {value}")).collect();
    if imported.is_empty() {
        return "HP unknown".to_owned();
    }
    format!("HP unknown (imported with {})", cut(&imported.join(", "), MAX_IMPORTED_CHARS).0)
}

/// The order, a line each, and who found no room on the map.
pub fn order(game: &Game) -> Result<String> {
    let state = game.state.get()?;
    let mut lines = Lines::default();
    for (place, creature) in game.creatures()?.into_iter().enumerate() {
        let mark = if state.turn() == Some(place) { '>' } else { '-' };
        lines.add(format!(
            "{mark} {}, initiative {}: {}",
            creature.name(),
            creature.combatant.initiative,
            state_of(creature)
        ));
    }
    lines.add(off_the_map(state));
    Ok(lines.text())
}

/// Whose turn it is after someone has left the fight.
pub fn who_acts(state: &GameState) -> String {
    match state.acting() {
        Some(acting) => format!("{} acts now, in round {}.", acting.name, state.combat_round),
        None => "Nobody is left in the fight: call end_combat.".to_owned(),
    }
}

/// From one combatant to everyone else on the map.
pub fn distances(order: &[Combatant], place: usize) -> Vec<(&str, i64)> {
    let Some(own) = order[place].footprint() else { return Vec::new() };
    placement::others(order, place).into_iter().map(|(name, other)| (name, own.feet_to(other))).collect()
}

pub fn distance_list(distances: &[(&str, i64)]) -> Vec<String> {
    distances.iter().map(|(name, feet)| format!("{name} {feet} ft")).collect()
}

/// The grid with its key.
pub fn grid(state: &GameState) -> String {
    let Some(field) = &state.battlefield else { return String::new() };
    let (map, area) = (Map::of(field), Squares::named(&field.area));
    let marks = MARKS.chars().chain(std::iter::repeat('@'));
    let placed: Vec<_> =
        state.fighters().iter().filter_map(|fighter| Some((fighter, fighter.footprint()?))).zip(marks).collect();
    let mark = |square: Square| match placed.iter().find(|((_, footprint), _)| footprint.covers(square)) {
        Some((_, mark)) => *mark,
        None if map.walls.contains(square) => '#',
        None if area.contains(square) => '*',
        None if map.difficult.contains(square) => '~',
        None => '.',
    };
    let row = |label: &str, cell: &dyn Fn(i64) -> char| {
        format!("{label:>2}") + &(0..map.width).flat_map(|x| [' ', cell(x)]).collect::<String>()
    };

    let mut lines = Lines::new(format!(
        "The map runs from A1 to {}, in 5-ft squares (# wall, ~ difficult, * area).",
        map.last_square()
    ));
    lines.add(row("", &|x| Square { x, y: 0 }.column()));
    (0..map.height).for_each(|y| lines.add(row(&(y + 1).to_string(), &|x| mark(Square { x, y }))));
    for ((fighter, footprint), mark) in &placed {
        let side = if fighter.is_party() { "party" } else { "foe" };
        let hidden = if fighter.hidden { ", hidden" } else { "" };
        lines.add(format!("[{mark}] {} ({side}, {}{hidden}) at {}", fighter.name, fighter.size, footprint.at));
    }
    lines.add(off_the_map(state));
    lines.text()
}

fn off_the_map(state: &GameState) -> String {
    let off = state.fighters().iter().filter(|fighter| state.battlefield.is_some() && fighter.position.is_none());
    match off.map(|fighter| fighter.name.as_str()).collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => names,
        names => format!("No room on the map for: {names}. Use place_tokens or a larger map."),
    }
}

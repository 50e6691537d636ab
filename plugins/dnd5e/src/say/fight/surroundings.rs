//! What is near on a map, in a few lines: for a map that is too large for a grid, or has what a grid cannot show.

use std::collections::BTreeSet;

use dnd5e_rules::derive::View;
use dnd5e_rules::map::{Battlefield, Board, DoorState, FEET, Footprint, Light, Room, Segment, Square, Squares};
use dnd5e_rules::world::Id;

use crate::text::{Lines, secret};

/// What counts as near where there is no room: one move.
const NEAR_FEET: i64 = 30;
/// Of any one list. The rest are counted.
const MAX_TOLD: usize = 12;

/// Where the party is, the ways on from there, and who else is on the map.
pub fn surroundings(view: View<'_>) -> String {
    let Some(map) = view.map() else { return String::new() };
    let (party, others): (Vec<_>, Vec<_>) = view.placed().into_iter().partition(|(id, _)| view.creature(id).is_party());
    let (mut lines, mut rooms, mut open_ground) = (Lines::default(), Vec::new(), Squares::default());
    for (_, own) in &party {
        match map.plan.room_at(own.at) {
            Some(room) if !rooms.contains(&room) => rooms.push(room),
            Some(_) => {}
            None => open_ground.fill(own.around(NEAR_FEET / FEET)),
        }
    }
    lines.field("The party", &listed(party.iter().map(|(id, own)| whereabouts(view, id, *own))));
    for room in rooms.into_iter().take(MAX_TOLD) {
        lines.add(room_account(&map, room));
    }
    lines.add(ground_account(&map, &open_ground, true));
    let lighting = view.lighting(&map);
    let is_groping =
        |(id, own): &&(Id, Footprint)| lighting.on(*own) == Light::Dark && view.eyes(id, *own).darkvision == 0;
    let groping = listed(party.iter().filter(is_groping).map(|(id, _)| view.world.name_in_fight(id).to_owned()));
    lines.field("Blind in the dark (for a torch or a light spell, give place_tokens light)", &groping);

    let (seen, unseen): (Vec<_>, Vec<_>) = others.iter().partition(|(id, _)| view.is_located(id));
    let told = |all: Vec<&(Id, Footprint)>| listed(all.into_iter().map(|(id, own)| whereabouts(view, id, *own)));
    lines.field("In sight", &told(seen));
    if !unseen.is_empty() {
        lines.add(secret(&format!("Not in sight: {}", told(unseen))));
    }
    lines.text()
}

/// The room that a square is in, or else what is near it.
pub fn account_of(map: &Board<'_>, square: Square) -> String {
    match map.plan.room_at(square) {
        Some(room) => room_account(map, room),
        None => match ground_account(map, &Footprint::one(square).around(NEAR_FEET / FEET).into(), true) {
            text if text.is_empty() => format!("There is only open ground within {NEAR_FEET} ft of {square}."),
            text => text,
        },
    }
}

/// As a call writes it: `G4 east`, or `G4:G6 east`.
pub fn line_name(map: &Battlefield, line: Segment) -> String {
    let [first, last] = [line.pieces().next(), line.pieces().last()].map(|piece| piece.unwrap_or(line).sides());
    let is_upright = first[0].y == first[1].y;
    let (side, word) = match (map.contains(first[0]), is_upright) {
        (true, true) => (0, "east"),
        (true, false) => (0, "south"),
        (false, true) => (1, "west"),
        (false, false) => (1, "north"),
    };
    if first == last { format!("{} {word}", first[side]) } else { format!("{}:{} {word}", first[side], last[side]) }
}

fn room_account(map: &Board<'_>, room: &Room) -> String {
    let shades = [("dark", &map.plan.dark), ("dim", &map.plan.dim)];
    let shade = shades.iter().find(|(_, squares)| room.squares.without(squares).is_empty());
    let shade = shade.map(|(word, _)| format!(", {word}")).unwrap_or_default();
    let squares = listed(room.squares.rectangles().iter().map(ToString::to_string));
    let mut lines =
        Lines::new(format!("{} ({squares}{shade}). {}", room.name, secret(&room.notes)).trim_end().to_owned());
    lines.add(ground_account(map, &room.squares, false));
    lines.text()
}

/// The doors of these squares, and what lies on them. A room's own walls and light need no telling.
fn ground_account(map: &Board<'_>, here: &Squares, is_open_ground: bool) -> String {
    let (plan, mut lines) = (map.plan, Lines::default());
    let doors = (0..plan.doors.len()).filter(|index| plan.doors[*index].line.borders(here));
    lines.field("Doors", &listed(doors.map(|index| door(map, index, here))));

    let mut parts = Vec::new();
    let mut add = |label: &str, text: String| {
        if !text.is_empty() {
            parts.push(format!("{label} {text}"));
        }
    };
    let rectangles = |squares: &Squares| listed(squares.among(here).rectangles().iter().map(ToString::to_string));
    // The short stretches of a curved wall share names.
    let names = |all: &[Segment]| {
        let mut told = BTreeSet::new();
        let near = all.iter().filter(|line| line.borders(here)).map(|line| line_name(plan, *line));
        listed(near.filter(|name| told.insert(name.clone())))
    };
    add("wall squares", rectangles(&map.walls));
    if is_open_ground {
        add("walls", names(&plan.lines));
    }
    add("windows", names(&plan.windows));
    add("difficult", rectangles(&plan.difficult));
    add("water", rectangles(&plan.water));
    for (feet, squares) in &plan.levels {
        add(&format!("{} ft {}", feet.abs(), if *feet < 0 { "down" } else { "up" }), rectangles(squares));
    }
    for (word, squares) in [("dim", &plan.dim), ("dark", &plan.dark)] {
        if is_open_ground || !here.without(squares).is_empty() {
            add(word, rectangles(squares));
        }
    }
    add("lamps", listed(plan.lamps.iter().filter(|lamp| here.contains(lamp.at)).map(|lamp| lamp.at.to_string())));
    lines.field("Near", &parts.join("; "));
    lines.text()
}

/// What the players can tell of a door, and then what they cannot.
fn door(map: &Board<'_>, index: usize, here: &Squares) -> String {
    let line = map.plan.doors[index].line;
    let beyond = line.sides().into_iter().find(|side| !here.contains(*side)).and_then(|side| map.plan.room_at(side));
    let (name, leads) =
        (line_name(map.plan, line), beyond.map(|room| format!(" to {}", room.name)).unwrap_or_default());
    match map.door(index) {
        DoorState::Open => format!("{name} open{leads}"),
        DoorState::Closed => format!("{name} closed {}", secret(leads.trim())).trim_end().to_owned(),
        DoorState::Locked => format!("{name} closed {}", secret(&format!("locked{leads}"))),
        DoorState::Secret => secret(&format!("{name} secret{leads}")),
    }
}

fn whereabouts(view: View<'_>, id: &Id, own: Footprint) -> String {
    let mut text = format!("{} at {}", view.world.name_in_fight(id), own.at);
    if let Some(token) = view.world.token(id).filter(|token| token.aloft > 0) {
        text += &format!(" {} ft up", token.aloft);
    }
    let room = view.world.ground.map.as_ref().and_then(|map| map.room_at(own.at));
    if let Some(room) = room
        && !view.creature(id).is_party()
    {
        text += &format!(" in {}", room.name);
    }
    text
}

fn listed(mut all: impl Iterator<Item = String>) -> String {
    let text = all.by_ref().take(MAX_TOLD).collect::<Vec<_>>().join(", ");
    match all.count() {
        0 => text,
        more => format!("{text} and {more} more"),
    }
}

//! The map as JSON. For players it is built from what they know, so what they have not seen is never in it.

use std::collections::{BTreeMap, BTreeSet};

use dnd5e_rules::derive::View;
use dnd5e_rules::map::{Board, DoorState, Footprint, Rectangle, Room, Segment, Square, Squares};
use dnd5e_rules::world::{Id, World};
use serde_json::{Value, json};

use super::zones::{lights, zones};
use crate::util::merged;

/// What one reader's map shows.
pub struct Drawing<'a> {
    pub is_for_players: bool,
    pub current: Option<&'a Id>,
    /// Whose moves are marked.
    pub mover: Option<&'a Id>,
    pub has_area: bool,
    /// Anyone else has no token, and is in nobody's way.
    pub is_drawn: &'a dyn Fn(&Id) -> bool,
    pub name: for<'w> fn(&'w World, &Id) -> &'w str,
    /// What a token has besides its name and place.
    pub on_token: &'a dyn Fn(&Id) -> Value,
}

/// The squares that a reader knows. None for all of them.
#[derive(Clone, Copy)]
pub(super) struct Known<'a>(Option<&'a Squares>);

pub fn map(view: View<'_>, drawing: &Drawing<'_>) -> Value {
    let Some(map) = view.map() else { return Value::Null };
    let (ground, doors) = (&view.world.ground, doors_as_known(view, &map));
    let map = if drawing.is_for_players { Board { doors: &doors, ..map } } else { map };
    let known = Known((drawing.is_for_players && map.plan.fog).then_some(&ground.visit.seen));
    let token = |(id, footprint): &(Id, Footprint)| {
        let creature = view.creature(id);
        let mut own = json!({
            "name": (drawing.name)(view.world, id),
            "x": footprint.at.x,
            "y": footprint.at.y,
            "size": footprint.side,
            "party": creature.is_party(),
            "current": drawing.current == Some(id),
            "down": creature.is_down(),
            "boss": creature.boss,
        });
        if let Some(token) = view.world.token(id).filter(|token| token.aloft > 0) {
            own["aloft"] = token.aloft.into();
        }
        merged(own, (drawing.on_token)(id))
    };
    let area = if drawing.has_area { known.of(&ground.area) } else { Squares::default() };
    let moves = drawing.mover.and_then(|id| moves(view, &map, id, known, drawing.is_drawn)).unwrap_or_default();
    let mut fields = json!({
        "width": map.plan.width,
        "height": map.plan.height,
        "walls": pairs(&known.of(&map.walls)),
        "difficult": pairs(&known.of(&map.plan.difficult)),
        "area": pairs(&area),
        "area_label": if area.is_empty() { None } else { ground.area_label.as_deref() },
        "moves": pairs(&moves),
        "tokens": view.placed().iter().filter(|(id, _)| (drawing.is_drawn)(id)).map(token).collect::<Value>(),
    });
    if let Some(shape) = fields["area_label"].as_str().and_then(measured_shape) {
        fields["area_shape"] = shape;
    }
    let mut lists = vec![("zones", zones(view, &map, drawing, known)), ("lights", lights(view, &map, drawing, known))];
    if !map.plan.is_plain() {
        lists.extend(features(&map, known, drawing.is_for_players));
        lists.extend(if drawing.is_for_players { fog(&map, known) } else { backstage(&map, &ground.visit.seen) });
    }
    for (key, list) in lists {
        if list.as_array().is_none_or(|list| !list.is_empty()) {
            fields[key] = list;
        }
    }
    fields
}

/// An area that is no spell's is labelled "10-ft sphere", which is how a dndkit save holds it too.
fn measured_shape(label: &str) -> Option<Value> {
    let (feet, shape) = label.split_once("-ft ")?;
    Some(json!({"shape": shape, "feet": feet.parse::<i64>().ok()?}))
}

/// A lock does not show, and a door that has not been seen is as good as a wall.
pub fn doors_as_known(view: View<'_>, map: &Board<'_>) -> BTreeMap<usize, DoorState> {
    let seen = &view.world.ground.visit.doors_seen;
    let known = |index: usize| match map.door(index) {
        _ if map.plan.fog => seen.get(&index).copied().unwrap_or(DoorState::Secret),
        DoorState::Locked => DoorState::Closed,
        state => state,
    };
    (0..map.plan.doors.len()).map(|index| (index, known(index))).collect()
}

/// For players a secret door is one with the wall around it, so that no joint gives it away.
fn features(map: &Board<'_>, known: Known<'_>, is_for_players: bool) -> Vec<(&'static str, Value)> {
    let (plan, mut walls, mut doors) = (map.plan, map.plan.lines.clone(), Vec::new());
    for (index, door) in plan.doors.iter().enumerate() {
        match map.door(index) {
            DoorState::Secret if is_for_players => walls.push(door.line),
            state => doors.push(json!({"line": door.line.ends(), "state": state})),
        }
    }
    let levels = plan.levels.iter().map(|(feet, squares)| (feet, known.of(squares))).filter(|(_, it)| !it.is_empty());
    let lamps: Squares = plan.lamps.iter().map(|lamp| lamp.at).collect();
    vec![
        ("lines", known.lines(&walls)),
        ("windows", known.lines(&plan.windows)),
        ("doors", doors.into()),
        ("rock", boxes(&known.of(&plan.rock))),
        ("water", boxes(&known.of(&plan.water))),
        ("dim", boxes(&known.of(&plan.dim))),
        ("dark", boxes(&known.of(&plan.dark))),
        ("lamps", pairs(&known.of(&lamps))),
        ("heights", levels.map(|(feet, squares)| json!({"feet": feet, "boxes": boxes(&squares)})).collect()),
    ]
}

fn fog(map: &Board<'_>, known: Known<'_>) -> Vec<(&'static str, Value)> {
    let Some(seen) = known.0 else { return Vec::new() };
    let mut fields = vec![("fog", boxes(&Squares::from(map.plan.bounds()).without(seen)))];
    fields.extend(seen.bounds().map(|bounds| ("frame", one_box(bounds))));
    fields
}

/// The names of rooms can give things away, so only the game master has them.
fn backstage(map: &Board<'_>, seen: &Squares) -> Vec<(&'static str, Value)> {
    let plan = map.plan;
    let label = |room: &Room| {
        let Square { x, y } = room.squares.iter().next()?;
        Some(json!({"name": room.name, "x": x, "y": y}))
    };
    let unseen =
        if plan.fog { Squares::from(plan.bounds()).without(seen).without(&plan.rock) } else { Squares::default() };
    vec![("rooms", plan.rooms.iter().filter_map(label).collect()), ("unseen", boxes(&unseen))]
}

/// Where a creature can end a move in this turn. None if it is not on the map.
fn moves(view: View<'_>, map: &Board<'_>, id: &Id, known: Known<'_>, counts: &dyn Fn(&Id) -> bool) -> Option<Squares> {
    let mut terrain = view.terrain(map, id, view.world.token(id)?.aloft, counts)?;
    terrain.known = known.0;
    terrain.mover.budget.change(&|feet| feet - view.standing_cost(id));
    Some(terrain.stops().into_iter().map(|(at, _)| at).filter(|at| *at != terrain.mover.start.at).collect())
}

impl Known<'_> {
    pub(super) fn has(self, square: Square) -> bool {
        self.0.is_none_or(|seen| seen.contains(square))
    }

    pub(super) fn of(self, squares: &Squares) -> Squares {
        self.0.map_or_else(|| squares.clone(), |seen| squares.among(seen))
    }

    /// Only the stretches that run beside a known square.
    fn lines(self, all: &[Segment]) -> Value {
        let pieces = all.iter().flat_map(|line| line.pieces());
        let known = pieces.filter(|piece| self.0.is_none_or(|seen| piece.borders(seen))).collect();
        Segment::merged(known).into_iter().map(|line| json!(line.ends())).collect()
    }
}

/// Column by column.
fn pairs(squares: &Squares) -> Value {
    let mut sorted = BTreeSet::new();
    sorted.extend(squares.iter());
    sorted.into_iter().map(|square| json!([square.x, square.y])).collect()
}

pub(super) fn boxes(squares: &Squares) -> Value {
    squares.rectangles().into_iter().map(one_box).collect()
}

pub fn one_box(rectangle: Rectangle) -> Value {
    json!([rectangle.first.x, rectangle.first.y, rectangle.width(), rectangle.height()])
}

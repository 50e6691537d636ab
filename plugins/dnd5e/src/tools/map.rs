//! The battle map: laying it out, moving on it, and measuring across it.

use schemars::JsonSchema;
use serde::Deserialize;
use tablehost_sdk::prelude::*;

use super::texts;
use crate::game::Game;
use crate::model::{Combatant, GameState};
use crate::rules::conditions::Condition;
use crate::rules::map::area::Area;
use crate::rules::map::route::Ground;
use crate::rules::map::sight::{self, Cover};
use crate::rules::map::{FEET, Footprint, Map, Square, placement};
use crate::say::{Lines, count, fight};

pub const TOOLS: &[Tool] = tools![set_battlefield, place_tokens, move_token, area_of_effect, check_target];

keywords!(Shape { Sphere = "sphere", Cube = "cube", Cone = "cone", Line = "line" });

#[derive(Deserialize, JsonSchema)]
struct Token {
    who: Name,
    /// Its top-left square.
    at: Option<Line>,
    /// On the party's side.
    ally: Option<bool>,
    /// Unseen by the players.
    hidden: Option<bool>,
}

/// Where a move goes. A creature is its place in the order.
#[derive(Clone, Copy)]
enum Heading {
    To(Square),
    Toward(usize),
    AwayFrom(usize),
}

/// What a move came to.
struct Move {
    end: Square,
    feet: i64,
    provoked: Vec<String>,
}

/// Lay out a grid of 5-ft squares, before or in a fight, in place of any other. D7 is column D, row 7; A1 is top left.
/// Combatants without a square start at the edges: the party left, foes right.
#[tool(idempotent)]
fn set_battlefield(
    game: &mut Game,
    #[arg(min = 1, max = 26)] width: i64,
    #[arg(min = 1, max = 26)] height: i64,
    /// Squares or rectangles: "C3", "C1:E2".
    walls: Option<Vec<Name>>,
    /// Difficult terrain, likewise.
    difficult: Option<Vec<Name>>,
) -> Result<Answer> {
    let state = game.state.get_mut()?;
    state.battlefield = Some(Map::lay_out(width, height, &texts(walls), &texts(difficult))?.to_battlefield());
    state.settle_tokens();
    Ok(board(state, Lines::default()))
}

/// Put combatants on squares without spending movement, make them allies, or hide and reveal them. For a walk use
/// move_token.
#[tool(idempotent)]
fn place_tokens(game: &mut Game, #[arg(min = 1)] tokens: Vec<Token>) -> Result<Answer> {
    let (state, mut lines) = (game.state.get_mut()?, Lines::default());
    for Token { who, at, ally, hidden } in tokens {
        let place = state.find_fighter(&who)?;
        if let Some(at) = at.and_then(Line::non_empty) {
            let map = state.require_map()?;
            placement::put(&map, &mut state.initiative_order, place, map.square(&at)?)?;
        }
        let fighter = &mut state.initiative_order[place];
        (fighter.ally, fighter.hidden) = (ally.unwrap_or(fighter.ally), hidden.unwrap_or(fighter.hidden));
        if state.battlefield.is_none() {
            let side = if fighter.is_party() { "on the party's side" } else { "a foe" };
            lines.add(format!("{} is {side}, {}.", fighter.name, if fighter.hidden { "hidden" } else { "in sight" }));
        }
    }
    Ok(board(state, lines))
}

/// Move a combatant by the cheapest route, within its movement; a prone one stands first. Give exactly one of to, toward
/// and away_from. It says who gets an opportunity attack.
#[tool(presets("5e-play"))]
fn move_token(
    game: &mut Game,
    who: Name,
    /// A square.
    to: Option<Line>,
    /// A creature: go into reach, or as near as can be.
    toward: Option<Line>,
    away_from: Option<Line>,
    /// At most this far.
    #[arg(min = 5)]
    feet: Option<i64>,
    dash: bool,
    disengage: bool,
    /// A push, pull or teleport: it costs nothing and provokes nothing.
    forced: bool,
) -> Result<Answer> {
    let state = game.state.get()?;
    let (place, map) = (state.find_fighter(&who)?, state.require_map()?);
    let start = state.initiative_order[place].require_footprint()?;
    let heading = match [to, toward, away_from].map(|text| text.and_then(Line::non_empty)) {
        [Some(square), None, None] => Heading::To(map.square(&square)?),
        [None, Some(name), None] => Heading::Toward(state.find_fighter(&name)?),
        [None, None, Some(name)] => Heading::AwayFrom(state.find_fighter(&name)?),
        _ => refuse!("Give exactly one of to (a square), toward and away_from (a creature)."),
    };

    let mut lines = Lines::default();
    let Move { end, feet, provoked } = if forced {
        force(game, &map, place, heading, feet.unwrap_or(FEET))?
    } else {
        lines.add(get_ready(game, place, dash, disengage)?);
        walk(game, &map, place, heading, feet)?
    };
    let fighter = &mut game.state.get_mut()?.initiative_order[place];
    fighter.position = Some(end.to_string());
    fighter.movement_used += if forced { 0 } else { feet };

    let (order, mover) = (game.state.get()?.fighters(), game.creature(place)?);
    let (name, left, verb) = (mover.name(), mover.movement_left(), if forced { "is moved" } else { "moves" });
    lines.add(format!("{name} {verb} {feet} ft, from {} to {end}, with {left} ft of movement left.", start.at));
    lines.list("An opportunity attack (attack with reaction) is open to", &provoked);
    if let Heading::Toward(target) = heading {
        let gap = start.moved_to(end).feet_to(order[target].require_footprint()?);
        lines.0.extend(
            (gap > mover.combatant.reach)
                .then(|| format!("{} is still out of reach, {gap} ft away.", order[target].name)),
        );
    }
    let distances = fight::distances(order, place);
    lines.list("Distances", &fight::distance_list(&distances));
    let unseen: Vec<String> = order.iter().filter(|one| !one.is_seen()).map(|one| one.name.clone()).collect();
    lines.list("Hidden from the players", &unseen);
    Ok(Answer::new(lines.text()).with_all(json!({
        "name": name,
        "from": start.at.to_string(),
        "to": end.to_string(),
        "feet": feet,
        "movement_left": left,
        "opportunity_attacks": provoked,
        "distances": distances.iter().map(|(name, feet)| json!({"name": name, "feet": feet})).collect::<Vec<_>>(),
    })))
}

/// Say who is caught in an area, and draw it until the next turn. It rolls nothing: cast_spell does. A sphere needs at; a cone or line
/// needs source and toward; a cube takes either. Each is a square or a creature.
#[tool(idempotent)]
fn area_of_effect(
    game: &mut Game,
    shape: Shape,
    /// The radius, side or length.
    #[arg(min = 5)]
    feet: i64,
    at: Option<Line>,
    source: Option<Line>,
    toward: Option<Line>,
    /// Of a line.
    #[arg(min = 5, default = 5)]
    width: i64,
    /// For a sphere: a true circle that spreads round corners, instead of a square block.
    round: bool,
) -> Result<Answer> {
    let state = game.state.get_mut()?;
    let map = state.require_map()?;
    let [at, source, toward] = [at, source, toward].map(|text| text.and_then(Line::non_empty));
    let anchor = |role: &str, text: &Option<String>| match text {
        Some(text) => state.anchor(&map, text),
        None => refuse!("This {shape} needs {role}: a square such as D7, or a creature."),
    };
    let aim = || Ok::<_, Error>((anchor("source", &source)?, anchor("toward", &toward)?));
    let area = match shape {
        Shape::Sphere if round => Area::Circle { at: anchor("at", &at)?, radius: feet },
        Shape::Sphere => Area::Block { at: anchor("at", &at)?, radius: feet },
        Shape::Cube if source.is_none() || (toward.is_none() && at.is_some()) => {
            Area::Cube { at: anchor("at", &at)?, side: feet }
        }
        Shape::Cube => aim().map(|(source, toward)| Area::CubeFrom { source, toward, side: feet })?,
        Shape::Cone => aim().map(|(source, toward)| Area::Cone { source, toward, length: feet })?,
        Shape::Line => aim().map(|(source, toward)| Area::Line { source, toward, length: feet, width })?,
    };
    let (squares, label) = (area.squares(&map)?, format!("{feet}-ft {shape}"));
    let is_unseen = [&at, &source, &toward].into_iter().flatten().any(|text| state.names_unseen(text));
    if let Some(field) = state.battlefield.as_mut().filter(|_| !is_unseen) {
        (field.area, field.area_label) = (squares.names(), Some(label.clone()));
    }

    let caught = |party: bool| {
        let is_caught =
            move |one: &&Combatant| one.is_party() == party && one.footprint().is_some_and(|it| squares.touches(it));
        state.fighters().iter().filter(is_caught)
    };
    let named = |one: &Combatant| if one.hidden { format!("{} (hidden)", one.name) } else { one.name.clone() };
    let everyone: Vec<&str> = caught(true).chain(caught(false)).map(|one| one.name.as_str()).collect();
    let size = count(squares.iter().count(), "square");
    let mut lines = Lines::new(format!(
        "The {label} covers {size}{}.",
        if everyone.is_empty() { ", and catches nobody" } else { "" }
    ));
    lines.list("Caught on the party's side", &caught(true).map(named).collect::<Vec<_>>());
    lines.list("Foes caught", &caught(false).map(named).collect::<Vec<_>>());
    Ok(Answer::new(lines.text()).with("caught", everyone).with("squares", squares.names()))
}

/// Only measure, which attack does by itself: the distance, whether it is in reach, the target's cover, and what gives advantage or
/// disadvantage.
#[tool(read_only, idempotent)]
fn check_target(game: &Game, attacker: Name, target: Name) -> Result<Answer> {
    let (state, creatures) = (game.state.get()?, game.creatures()?);
    let (places, map) = ([state.find_fighter(&attacker)?, state.find_fighter(&target)?], state.require_map()?);
    let [attacker, target] = places.map(|place| creatures[place]);
    let (from, to) = (attacker.combatant.require_footprint()?, target.combatant.require_footprint()?);

    let bystanders = creatures.iter().enumerate().filter(|(place, _)| !places.contains(place));
    let bodies = bystanders.filter_map(|(_, other)| other.combatant.footprint()).flat_map(Footprint::squares).collect();
    let (feet, cover) = (from.feet_to(to), sight::cover(&map, from, to, &bodies));
    let in_reach = feet <= attacker.combatant.reach;
    let adjacent =
        creatures.iter().filter(|other| other.combatant.footprint().is_some_and(|it| it.feet_to(from) <= FEET));
    let pressing: Vec<&str> = adjacent.filter(|other| other.watches(attacker)).map(|other| other.name()).collect();

    let (name, reach) = (attacker.name(), if in_reach { "in reach" } else { "out of reach" });
    let effect = match cover {
        Cover::None => "no cover",
        Cover::Half => "half cover: +2 to AC and DEX saves",
        Cover::ThreeQuarters => "three-quarters cover: +5 to AC and DEX saves",
        Cover::Total => "total cover: it cannot be targeted",
    };
    let mut lines = Lines::new(format!("{} is {feet} ft from {name}, {reach}, with {effect}.", target.name()));
    lines.field("A ranged attack has disadvantage, for a foe within 5 ft", &names::list(&pressing));
    lines.0.extend(
        target.combatant.hidden.then(|| format!("{} is hidden: attacks on it have disadvantage.", target.name())),
    );
    lines.0.extend(attacker.combatant.hidden.then(|| format!("{name} is hidden: its attack has advantage.")));
    Ok(Answer::new(lines.text())
        .with_all(json!({"feet": feet, "in_reach": in_reach, "cover": cover, "adjacent_foes": pressing})))
}

fn board(state: &GameState, mut lines: Lines) -> Answer {
    lines.add(fight::grid(state));
    let token = |one: &Combatant| json!({"name": one.name, "position": one.position, "party": one.is_party(), "hidden": one.hidden});
    Answer::new(lines.text()).with("tokens", state.fighters().iter().map(token).collect::<Vec<_>>())
}

/// Takes the Dash and Disengage, and stands the mover up. Refuses if it then cannot move.
fn get_ready(game: &mut Game, place: usize, dash: bool, disengage: bool) -> Result<String> {
    let fighter = &mut game.state.get_mut()?.initiative_order[place];
    (fighter.dashed, fighter.disengaged) = (fighter.dashed || dash, fighter.disengaged || disengage);
    let mover = game.creature(place)?;
    let (name, left, standing) = (mover.name().to_owned(), mover.movement_left(), mover.standing_cost());
    if let Some(cause) = mover.held_by() {
        refuse!("{name} cannot move while {cause}. For a push or a drag, give forced.");
    }
    let remedy = if mover.combatant.dashed || mover.speed() == 0 { "" } else { " With dash it gets more." };
    ensure!(left > 0, "{name} has 0 ft of movement left this turn.{remedy}");
    if !mover.has(Condition::Prone) {
        return Ok(String::new());
    }
    ensure!(left > standing, "{name} is prone: standing takes {standing} ft, and it has {left} ft left.{remedy}");
    game.status(&game.target_at(place)?)?.1.remove(Condition::Prone);
    game.state.get_mut()?.initiative_order[place].movement_used += standing;
    Ok(format!("{name} stands up, for {standing} ft."))
}

fn walk(game: &Game, map: &Map, place: usize, heading: Heading, cap: Option<i64>) -> Result<Move> {
    let creatures = game.creatures()?;
    let (mover, footprint) = (creatures[place], |place: usize| creatures[place].combatant.require_footprint());
    let (name, budget) = (mover.name(), mover.movement_left().min(cap.unwrap_or(i64::MAX)));
    let routes = Ground::new(map, &creatures, place, footprint(place)?).routes();
    let end = match heading {
        Heading::Toward(other) => {
            // Near enough for each of its attacks, not only the longest.
            let block = mover
                .combatant
                .monster
                .as_deref()
                .filter(|_| mover.combatant.reach > FEET)
                .map(|name| game.stat_block(name));
            let reach = block.transpose()?.flatten().map_or(mover.combatant.reach, |block| block.reaches().0);
            routes.toward(footprint(other)?, reach, budget)
        }
        Heading::AwayFrom(other) => routes.away_from(footprint(other)?, budget),
        Heading::To(square) => {
            placement::check_free(
                map,
                name,
                Footprint::one(square),
                &placement::others(game.state.get()?.fighters(), place),
            )?;
            let Some((end, cost)) = routes.covering(square) else {
                refuse!("{name} has no way to {square}, or no room there.")
            };
            let remedy =
                if mover.combatant.dashed { "Choose a nearer square." } else { "Choose a nearer square, or dash." };
            ensure!(
                cost.feet <= budget,
                "Getting to {square} takes {} ft, and {name} has {budget} ft. {remedy}",
                cost.feet
            );
            end
        }
    };
    let provoked = routes.provoked(end).into_iter().map(str::to_owned).collect();
    Ok(Move { end, feet: routes.cost(end).unwrap_or_default().feet, provoked })
}

fn force(game: &Game, map: &Map, place: usize, heading: Heading, feet: i64) -> Result<Move> {
    let (order, creatures) = (game.state.get()?.fighters(), game.creatures()?);
    let start = order[place].require_footprint()?;
    let slide = |(dx, dy)| {
        ensure!((dx, dy) != (0, 0), "A creature cannot be moved toward or away from itself.");
        Ok(Ground::new(map, &creatures, place, start).slide((dx, dy), feet / FEET))
    };
    let end = match heading {
        Heading::Toward(other) => slide(start.bearing(order[other].require_footprint()?))?,
        Heading::AwayFrom(other) => slide(order[other].require_footprint()?.bearing(start))?,
        Heading::To(square) => {
            placement::check_free(map, &order[place].name, start.moved_to(square), &placement::others(order, place))?;
            square
        }
    };
    Ok(Move { end, feet: Footprint::one(start.at).feet_to(Footprint::one(end)), provoked: Vec::new() })
}

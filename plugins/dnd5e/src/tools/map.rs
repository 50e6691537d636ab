//! The battle map: laying it out, moving on it, and measuring across it.

use dnd5e_rules::derive::View;
use dnd5e_rules::event::What;
use dnd5e_rules::intent::{Anchor, Heading, Intent, Move, Placement};
use dnd5e_rules::map::area::Area;
use dnd5e_rules::map::sight::Cover;
use dnd5e_rules::map::{Battlefield, Footprint};
use dnd5e_rules::refusal::Refusal;
use dnd5e_rules::world::{Combatant, Id};
use schemars::JsonSchema;
use serde::Deserialize;
use tablehost_sdk::prelude::*;

use super::{text, texts};
use crate::act::{self, Scene, arguments};
use crate::game::Game;
use crate::say::{Lines, count, fight, refusal};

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
    let mut scene = Scene::open(game)?;
    scene.resolve(Intent::LayOut(act::map::lay_out(width, height, &texts(walls), &texts(difficult))?))?;
    board(scene)
}

/// Put combatants on squares without spending movement, make them allies, or hide and reveal them. For a walk use
/// move_token.
#[tool(idempotent)]
fn place_tokens(game: &mut Game, #[arg(min = 1)] tokens: Vec<Token>) -> Result<Answer> {
    let (mut scene, mut placements) = (Scene::open(game)?, Vec::new());
    for Token { who, at, ally, hidden } in tokens {
        let who = scene.game.find_fighter(&who)?;
        let at = text(at).map(|at| act::map::square(&require_map(scene.game.view()?)?, &at)).transpose()?;
        placements.push(Placement { who, at, ally, hidden });
    }
    scene.resolve(Intent::Place(placements.clone()))?;
    let world = scene.game.world.get()?;
    for creature in placements.iter().map(|it| world.creature(&it.who)).filter(|_| world.ground.map.is_none()) {
        let side = if creature.is_party() { "on the party's side" } else { "a foe" };
        scene.lines.add(format!(
            "{} is {side}, {}.",
            creature.name,
            if creature.hidden { "hidden" } else { "in sight" }
        ));
    }
    board(scene)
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
    let mut scene = Scene::open(game)?;
    let (who, map) = (scene.game.find_fighter(&who)?, require_map(scene.game.view()?)?);
    let heading = match [to, toward, away_from].map(text) {
        [Some(square), None, None] => Heading::To(act::map::square(&map, &square)?),
        [None, Some(name), None] => Heading::Toward(scene.game.find_fighter(&name)?),
        [None, None, Some(name)] => Heading::AwayFrom(scene.game.find_fighter(&name)?),
        _ => refuse!("Give exactly one of to (a square), toward and away_from (a creature)."),
    };
    scene.play(Intent::Move(Move {
        who: who.clone(),
        heading: heading.clone(),
        feet,
        within: None,
        dash,
        disengage,
        forced,
    }))?;

    let view = scene.game.view()?;
    let name = |id: &Id| view.world.name_in_fight(id).to_owned();
    let moved = scene.events.iter().find_map(|event| if let What::Moved(it) = &event.what { Some(it) } else { None });
    let provoked: Vec<String> = moved.iter().flat_map(|moved| &moved.provoked).map(name).collect();
    if let Heading::Toward(target) = &heading {
        let gap = view.feet_between(&who, target).filter(|gap| *gap > view.reach(&who));
        scene.lines.0.extend(gap.map(|gap| format!("{} is still out of reach, {gap} ft away.", name(target))));
    }
    let distances = fight::distances(view, &who);
    scene.lines.list("Distances", &fight::distance_list(&distances));
    let unseen = view.world.fight.ids().into_iter().filter(|id| !view.creature(id).is_seen());
    scene.lines.list("Hidden from the players", &unseen.map(|id| name(&id)).collect::<Vec<_>>());
    let fields = json!({
        "name": name(&who),
        "from": moved.map(|moved| moved.from),
        "to": moved.map(|moved| moved.to),
        "feet": moved.map(|moved| moved.feet),
        "movement_left": view.movement_left(&who),
        "opportunity_attacks": provoked,
        "distances": distances.iter().map(|(name, feet)| json!({"name": name, "feet": feet})).collect::<Vec<_>>(),
    });
    Ok(scene.finish().with_all(fields))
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
    let view = game.view()?;
    let map = require_map(view)?;
    let [at, source, toward] = [at, source, toward].map(text);
    let anchor = |role: &str, text: &Option<String>| match text.as_ref().map(|it| (it, arguments::anchor(game, it))) {
        Some((text, Ok(Anchor::Square(_)))) => act::map::square(&map, text).map(Footprint::one),
        Some((text, _)) => require_footprint(view, &game.find_fighter(text)?),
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
    let squares = area.squares(&map).ok_or_else(|| refused(view, &Refusal::PointsNowhere))?;
    let label = format!("{feet}-ft {shape}");
    let mut anchors = [&at, &source, &toward].into_iter().flatten().map(|text| arguments::anchor(game, text));
    let is_unseen = anchors.any(|anchor| matches!(anchor, Ok(Anchor::Creature(id)) if !view.is_located(&id)));

    let caught = |party: bool| {
        let touched = view.placed().into_iter().filter(move |(_, footprint)| squares.touches(*footprint));
        touched.map(|(id, _)| id).filter(move |id| view.creature(id).is_party() == party)
    };
    let named =
        |id: Id| [view.world.name_in_fight(&id), if view.creature(&id).hidden { " (hidden)" } else { "" }].concat();
    let everyone: Vec<String> =
        caught(true).chain(caught(false)).map(|id| view.world.name_in_fight(&id).to_owned()).collect();
    let size = count(squares.iter().count(), "square");
    let mut lines = Lines::new(format!(
        "The {label} covers {size}{}.",
        if everyone.is_empty() { ", and catches nobody" } else { "" }
    ));
    lines.list("Caught on the party's side", &caught(true).map(named).collect::<Vec<_>>());
    lines.list("Foes caught", &caught(false).map(named).collect::<Vec<_>>());
    if let Some(map) = game.world.get_mut()?.ground.map.as_mut().filter(|_| !is_unseen) {
        (map.area, map.area_label) = (squares, Some(label));
    }
    Ok(Answer::new(lines.text()).with("caught", everyone).with("squares", squares))
}

/// Only measure, which attack does by itself: the distance, whether it is in reach, the target's cover, and what gives advantage or
/// disadvantage.
#[tool(read_only, idempotent)]
fn check_target(game: &Game, attacker: Name, target: Name) -> Result<Answer> {
    let (view, attacker, target) = (game.view()?, game.find_fighter(&attacker)?, game.find_fighter(&target)?);
    require_map(view)?;
    let feet = require_footprint(view, &attacker)?.feet_to(require_footprint(view, &target)?);
    let (cover, in_reach, pressing) =
        (view.cover(&attacker, &target), feet <= view.reach(&attacker), view.pressing(&attacker));
    let pressing: Vec<&str> = pressing.iter().map(|id| view.world.name_in_fight(id)).collect();

    let (name, other) = (view.world.name_in_fight(&attacker), view.world.name_in_fight(&target));
    let reach = if in_reach { "in reach" } else { "out of reach" };
    let effect = match cover {
        Cover::None => "no cover",
        Cover::Half => "half cover: +2 to AC and DEX saves",
        Cover::ThreeQuarters => "three-quarters cover: +5 to AC and DEX saves",
        Cover::Total => "total cover: it cannot be targeted",
    };
    let mut lines = Lines::new(format!("{other} is {feet} ft from {name}, {reach}, with {effect}."));
    lines.field("A ranged attack has disadvantage, for a foe within 5 ft", &names::list(&pressing));
    let unseen = |id: &Id| if view.creature(id).hidden { "hidden" } else { "unseen" };
    if view.blindness(&attacker, &target).is_some() {
        lines.add(format!("{other} is {}: attacks on it have disadvantage.", unseen(&target)));
    }
    if view.blindness(&target, &attacker).is_some() {
        lines.add(format!("{name} is {}: its attack has advantage.", unseen(&attacker)));
    }
    Ok(Answer::new(lines.text())
        .with_all(json!({"feet": feet, "in_reach": in_reach, "cover": cover, "adjacent_foes": pressing})))
}

fn board(mut scene: Scene<'_>) -> Result<Answer> {
    let view = scene.game.view()?;
    scene.lines.add(fight::grid(view));
    let token = |Combatant { id, position, .. }: &Combatant| {
        let (name, creature) = (view.world.name_in_fight(id), view.creature(id));
        json!({"name": name, "position": position, "party": creature.is_party(), "hidden": creature.hidden})
    };
    let tokens: Vec<_> = view.world.fight.combatants().iter().map(token).collect();
    Ok(scene.finish().with("tokens", tokens))
}

fn require_map(view: View<'_>) -> Result<Battlefield> {
    view.map().ok_or_else(|| refused(view, &Refusal::NoMap))
}

fn require_footprint(view: View<'_>, id: &Id) -> Result<Footprint> {
    view.footprint(id).ok_or_else(|| refused(view, &Refusal::NotOnMap(id.clone())))
}

fn refused(view: View<'_>, why: &Refusal) -> Error {
    Error::new(refusal::words(view, why))
}

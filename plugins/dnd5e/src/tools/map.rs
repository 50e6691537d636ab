//! The battle map: laying it out, moving on it, and measuring across it.

mod layout;

use std::collections::BTreeMap;
use std::rc::Rc;

use dnd5e_rules::derive::View;
use dnd5e_rules::event::What;
use dnd5e_rules::intent::{Anchor, Heading, Intent, Journey, Move, Placement};
use dnd5e_rules::map::area::{Area, PlacedArea};
use dnd5e_rules::map::sight::Cover;
use dnd5e_rules::map::{Battlefield, Footprint, Square, Squares};
use dnd5e_rules::refusal::Refusal;
use dnd5e_rules::world::{Combatant, Id, Origin};
use schemars::JsonSchema;
use serde::Deserialize;
use tablehost_sdk::prelude::*;

use super::text;
use crate::act::{self, Scene, arguments};
use crate::game::Game;
use crate::say::{fight, refusal};
use crate::text::{Lines, count, secret};
use crate::util::sorted_by;
use layout::{get_map, set_battlefield, update_map};

pub const TOOLS: &[Tool] =
    tools![set_battlefield, update_map, get_map, place_tokens, move_token, area_of_effect, check_target];

/// After a move, the text gives only the nearest. The fields have them all.
const DISTANCES_TOLD: usize = 8;

keywords!(Shape { Sphere = "sphere", Cube = "cube", Cone = "cone", Line = "line" });

#[derive(Deserialize, JsonSchema)]
struct Token {
    who: Name,
    /// Top-left square.
    at: Option<Line>,
    ally: Option<bool>,
    hidden: Option<bool>,
    /// Feet above the ground.
    #[schemars(range(min = 0, max = 1000))]
    height: Option<i64>,
    /// Feet of bright light carried: 20 for a torch.
    #[schemars(range(min = 0, max = 500))]
    light: Option<i64>,
}

/// Place, hide, reveal or light creatures, or make them allies. To walk, use move_token.
#[tool(idempotent, presets("5e-cozyvtt"))]
fn place_tokens(game: &mut Game, #[arg(min = 1)] tokens: Vec<Token>) -> Result<Answer> {
    let (mut scene, mut placements) = (Scene::open(game)?, Vec::new());
    let view = scene.game.view()?;
    // A long list gives whole names, and to look for each among all the others would be slow.
    let mut by_name = BTreeMap::new();
    by_name.extend(view.world.fight.combatants().iter().map(|it| (view.world.name_in_fight(&it.id), &it.id)));
    for Token { who, at, ally, hidden, height, light } in tokens {
        let who = match by_name.get(&*who).filter(|_| by_name.len() == view.world.fight.order.len()) {
            Some(id) => Id::clone(id),
            None => find_token(scene.game, &who)?,
        };
        let at = text(at).map(|at| act::map::square(&*require_map(view)?, &at)).transpose()?;
        placements.push(Placement { who, at, ally, hidden, aloft: height, light });
    }
    scene.resolve(Intent::Place(placements.clone()))?;
    let world = scene.game.world.get()?;
    for Placement { who, light, .. } in &placements {
        let creature = world.creature(who);
        match light {
            Some(0) => scene.lines.add(format!("{} carries no light.", creature.name)),
            Some(feet) => scene.lines.add(format!("{} carries a light, bright for {feet} ft.", creature.name)),
            None => {}
        }
        if world.ground.map.is_none() {
            let side = if creature.is_party() { "on the party's side" } else { "a foe" };
            let sight = if creature.hidden { "hidden" } else { "in sight" };
            scene.lines.add(format!("{} is {side}, {sight}.", creature.name));
        }
    }
    board(scene)
}

/// Move by the best route, standing up and opening a door. Give one of to, toward and away_from.
#[tool(presets("5e-play", "5e-cozyvtt"))]
fn move_token(
    game: &mut Game,
    /// Outside a fight, also "party".
    who: Name,
    /// A square or room.
    to: Option<Line>,
    /// A creature: go into reach.
    toward: Option<Line>,
    away_from: Option<Line>,
    /// At most this far.
    #[arg(min = 5)]
    feet: Option<i64>,
    /// Feet above the ground.
    #[arg(min = 0, max = 1000)]
    height: Option<i64>,
    dash: bool,
    disengage: bool,
    /// A push or teleport: free and safe.
    forced: bool,
    /// Locked and secret doors too.
    unlock: bool,
    end_turn: bool,
) -> Result<Answer> {
    let mut scene = Scene::open(game)?;
    let (game, view, aims) = (&*scene.game, scene.game.view()?, [to, toward, away_from].map(text));
    let is_party = ["party", "the party"].iter().any(|word| names::same(word, &who))
        && view.world.creatures().all(|creature| !names::same(&creature.name, &who));
    if is_party {
        ensure!(!view.world.fight.is_running, "In a fight each moves in its own turn. Name one creature.");
        ensure!(feet.or(height).is_none(), "The party moves without feet or height. Name one creature for those.");
        return move_party(scene, aims, unlock, forced);
    }
    let (who, map) = (find_token(game, &who)?, require_map(view)?);
    let start = require_footprint(view, &who)?;
    let heading = match aims {
        [Some(place), None, None] => Heading::To(destination(view, &map, start, &place)?),
        [None, Some(name), None] => Heading::Toward(find_token(game, &name)?),
        [None, None, Some(name)] => Heading::AwayFrom(find_token(game, &name)?),
        [None, None, None] if height.is_some() => Heading::To(start.at),
        _ => refuse!("Give exactly one of to (a square), toward and away_from (a creature)."),
    };
    // Outside a fight nothing else would stop it.
    let is_endless = !view.world.fight.is_running && !forced && matches!(heading, Heading::AwayFrom(_));
    let feet = if is_endless { feet.or(Some(view.speed(&who))) } else { feet };
    let plain = Move::new(who.clone(), heading.clone());
    scene.ends_turn = end_turn;
    scene.play(Intent::Move(Move { feet, dash, disengage, forced, aloft: height, unlocks: unlock, ..plain }))?;
    if !forced {
        scene.note_turn(&who)?;
    }

    let view = scene.game.view()?;
    let name = |id: &Id| view.world.name_in_fight(id).to_owned();
    let moved = scene.events.iter().find_map(|event| if let What::Moved(it) = &event.what { Some(it) } else { None });
    let provoked: Vec<String> = moved.iter().flat_map(|moved| &moved.provoked).map(name).collect();
    if let Heading::Toward(target) = &heading {
        match view.feet_apart(&who, target) {
            Some(gap) if gap > view.reach(&who) => {
                let words = format!("{} is still out of reach, {gap} ft away.", name(target));
                scene.lines.add(fight::about(view.world, target, words));
            }
            _ if view.are_walled_apart(&who, target) => {
                let words = format!("A wall or a door is still between it and {}.", name(target));
                scene.lines.add(fight::about(view.world, target, words));
            }
            _ => {}
        }
    }
    let distances = fight::distances(view, &who);
    if view.world.fight.is_running && !scene.has_turn_passed() {
        let mut nearest = distances.clone();
        if nearest.len() > DISTANCES_TOLD {
            nearest = sorted_by(nearest, |(_, feet)| format!("{feet:05}"));
            nearest.truncate(DISTANCES_TOLD);
        }
        scene.lines.list("Distances", &fight::distance_list(view, &nearest));
        let unseen = view.world.fight.ids().into_iter().filter(|id| !view.creature(id).is_seen());
        let unseen: Vec<String> = unseen.map(|id| name(&id)).collect();
        if !unseen.is_empty() {
            scene.lines.add(secret(&format!("Hidden from the players: {}", names::list(&unseen))));
        }
    }
    match view.map().zip(moved) {
        _ if !view.world.fight.is_running => scene.lines.add(fight::surroundings(view)),
        Some((board, moved)) if view.creature(&who).is_party() && map.room_at(moved.to) != map.room_at(moved.from) => {
            scene.lines.add(fight::account_of(&board, moved.to));
        }
        _ => {}
    }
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

/// Only show who an area would catch. A sphere needs at, a cone or line source and toward, a cube either: squares or
/// creatures.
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
    /// A true circle that turns corners, not a block.
    round: bool,
) -> Result<Answer> {
    let view = game.view()?;
    let map = view.map().ok_or_else(|| refused(view, &Refusal::NoMap))?;
    let [at, source, toward] = [at, source, toward].map(text);
    let anchor = |role: &str, text: &Option<String>| match text.as_ref().map(|it| (it, arguments::anchor(game, it))) {
        Some((text, Ok(Anchor::Square(_)))) => act::map::square(map.plan, text).map(|at| map.plan.standing(at, 1)),
        Some((text, _)) => require_footprint(view, &find_token(game, text)?),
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
    let laid = PlacedArea { squares, origin: area.origin(), feet };
    let (squares, is_caught) = (laid.squares.iter().collect::<Vec<_>>(), |own: Footprint| laid.catches(own));
    let label = format!("{feet}-ft {shape}");
    let mut anchors = [&at, &source, &toward].into_iter().flatten().map(|text| arguments::anchor(game, text));
    let is_unseen = anchors.any(|anchor| matches!(anchor, Ok(Anchor::Creature(id)) if !view.is_located(&id)));

    let caught = |party: bool| {
        let touched = view.placed().into_iter().filter(move |(_, footprint)| is_caught(*footprint));
        touched.map(|(id, _)| id).filter(move |id| view.creature(id).is_party() == party)
    };
    let named =
        |id: Id| [view.world.name_in_fight(&id), if view.creature(&id).hidden { " (hidden)" } else { "" }].concat();
    let everyone: Vec<String> =
        caught(true).chain(caught(false)).map(|id| view.world.name_in_fight(&id).to_owned()).collect();
    let size = count(squares.len(), "square");
    let mut lines = Lines::new(format!(
        "The {label} covers {size}{}.",
        if everyone.is_empty() { ", and catches nobody" } else { "" }
    ));
    lines.list("Caught on the party's side", &caught(true).map(named).collect::<Vec<_>>());
    lines.list("Foes caught", &caught(false).map(named).collect::<Vec<_>>());
    if !is_unseen {
        let ground = &mut game.world.get_mut()?.ground;
        (ground.area, ground.area_label) = (laid.squares, Some(label));
    }
    Ok(Answer::new(lines.text()).with("caught", everyone).with("squares", squares))
}

/// Only measure distance, cover and advantage, as attack does.
#[tool(read_only, idempotent)]
fn check_target(game: &Game, attacker: Name, target: Name) -> Result<Answer> {
    let (view, attacker, target) = (game.view()?, find_token(game, &attacker)?, find_token(game, &target)?);
    require_map(view)?;
    let feet = require_footprint(view, &attacker)?.feet_to(require_footprint(view, &target)?);
    let (cover, pressing) = (view.cover(&attacker, &target), view.pressing(&attacker));
    let in_reach = feet <= view.reach(&attacker);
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

fn move_party(mut scene: Scene<'_>, aims: [Option<String>; 3], unlocks: bool, forced: bool) -> Result<Answer> {
    let (game, view) = (&*scene.game, scene.game.view()?);
    let (map, who) = (require_map(view)?, party(game)?);
    ensure!(!who.is_empty(), "No character is at the table.");
    let to = match aims {
        [Some(place), None, None] => act::map::place(&map, &place)?,
        [None, Some(name), None] => require_footprint(view, &find_token(game, &name)?)?.at,
        _ => refuse!("For the party, give to (a square or a room) or toward (a creature)."),
    };
    scene.play(Intent::Travel(Journey { who, to, unlocks, forced }))?;
    let view = scene.game.view()?;
    scene.lines.add(fight::surroundings(view));
    let fields = json!({"name": "party", "to": to, "room": map.room_at(to).map(|room| &room.name)});
    Ok(with_tokens(scene)?.with_all(fields))
}

/// The characters at the table, what they have summoned, and whoever else of their side is on the map.
fn party(game: &Game) -> Result<Vec<Id>> {
    let world = game.world.get()?;
    let mut ids: Vec<Id> = game.at_the_table()?.iter().map(|sheet| Id::from(&*sheet.id)).collect();
    for creature in world.creatures().filter(|it| it.is_party() && !it.is_dead()) {
        if !ids.contains(&creature.id) && (creature.origin == Origin::Summoned || world.token(&creature.id).is_some()) {
            ids.push(creature.id.clone());
        }
    }
    Ok(ids)
}

/// A square, or a room's nearest one that is free.
fn destination(view: View<'_>, map: &Battlefield, mover: Footprint, text: &str) -> Result<Square> {
    let Some(room) = act::map::room(map, text)? else { return act::map::square(map, text) };
    let others = view.placed().into_iter().filter(|(_, own)| *own != mover);
    let taken: Squares = others.flat_map(|(_, own)| own.squares()).collect();
    let free = room.squares.without(&taken).without(&map.walls);
    let fitting = free.iter().filter(|at| mover.moved_to(*at).squares().all(|square| free.contains(square)));
    let nearest = fitting.min_by_key(|at| (at.x - mover.at.x).pow(2) + (at.y - mover.at.y).pow(2));
    nearest.ok_or_else(|| Error::new(format!("There is no free square in {}.", room.name)))
}

/// Someone in the fight. With a map and no fight, any character or NPC with a stat block.
fn find_token(game: &Game, text: &str) -> Result<Id> {
    let world = game.world.get()?;
    if world.fight.is_running || world.ground.map.is_none() {
        game.find_fighter(text)
    } else {
        game.find_creature(text)
    }
}

fn board(mut scene: Scene<'_>) -> Result<Answer> {
    scene.lines.add(fight::grid(scene.game.view()?));
    with_tokens(scene)
}

fn with_tokens(scene: Scene<'_>) -> Result<Answer> {
    let view = scene.game.view()?;
    let token = |Combatant { id, position, .. }: &Combatant| {
        let (name, creature) = (view.world.name_in_fight(id), view.creature(id));
        json!({"name": name, "position": position, "party": creature.is_party(), "hidden": creature.hidden})
    };
    let tokens: Vec<_> = view.world.tokens().iter().map(token).collect();
    Ok(scene.finish().with("tokens", tokens))
}

fn require_map(view: View<'_>) -> Result<Rc<Battlefield>> {
    view.world.ground.map.clone().ok_or_else(|| refused(view, &Refusal::NoMap))
}

fn require_footprint(view: View<'_>, id: &Id) -> Result<Footprint> {
    view.footprint(id).ok_or_else(|| refused(view, &Refusal::NotOnMap(id.clone())))
}

fn refused(view: View<'_>, why: &Refusal) -> Error {
    Error::new(refusal::words(view, why))
}

//! The view `tabletop-1`. Its shape is a promise to other people's plugins: it may gain fields, and lose or change none.

use dnd5e_rules::derive::View;
use dnd5e_rules::map::Square;
use dnd5e_rules::terms::Condition;
use dnd5e_rules::world::{Creature, Id, Origin};
use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::counts;
use crate::campaigns::library::Library;
use crate::game::{Game, log};
use crate::say::story;
use crate::screens::players::apparent_turn;

/// How many calls back the story goes, for a tabletop that has been away.
const CALLS_TOLD: u32 = 32;

pub fn view() -> Result<Value> {
    let library = Library::open()?;
    let Some(campaign) = library.campaigns.first() else { return Ok(json!({"campaign": null})) };
    let game = Game::at(&campaign.key);
    let view = game.view()?;
    // Those who have left a fight are shown until it ends.
    let gone = view.world.fight.defeated.iter().map(|(_, foe)| foe).filter(|foe| !view.world.has(&foe.id));
    let present =
        view.world.creatures().filter(|it| it.origin != Origin::Npc || square(view, it).is_some() || it.is_down());
    let mut creatures = present.map(|it| creature(&game, it)).collect::<Result<Vec<_>>>()?;
    creatures.extend(gone.map(departed));
    let open = game.asked()?.into_iter().filter(|ask| !ask.options.secret);
    let asked: Value = open.map(|ask| json!({"key": ask.id, "id": ask.who, "test": ask.test})).collect();
    Ok(json!({
        "campaign": campaign.key,
        "map": map(view),
        "creatures": creatures,
        "fight": fight(view),
        "asked": asked,
        "story": story(&game)?,
    }))
}

/// Its top-left square, whether it is in the fight or only stands by.
pub fn square(view: View<'_>, creature: &Creature) -> Option<Square> {
    let world = view.world;
    let token = world.fight.combatant(&creature.id);
    token.or_else(|| world.ground.visit.tokens.iter().find(|token| token.id == creature.id))?.position
}

fn map(view: View<'_>) -> Option<Value> {
    let board = view.map()?;
    let door = |index: usize| json!({"line": board.plan.doors[index].line.ends(), "state": board.door(index)});
    let doors: Value = (0..board.plan.doors.len()).map(door).collect();
    Some(json!({"name": board.plan.name, "width": board.plan.width, "height": board.plan.height, "doors": doors}))
}

/// Invisible, or on another plane.
pub fn is_out_of_sight(view: View<'_>, id: &Id) -> bool {
    (view.has(id, Condition::Invisible) && !view.is_located(id)) || view.is_absent(id)
}

fn creature(game: &Game, creature: &Creature) -> Result<Value> {
    let (view, id) = (game.view()?, &creature.id);
    let mut conditions = view.conditions(id);
    if creature.exhaustion > 0 {
        conditions.push(Condition::Exhaustion);
    }
    Ok(json!({
        "id": id,
        "name": view.world.public_name(id),
        "kind": kind(creature),
        "at": square(view, creature).map(|at| [at.x, at.y]),
        "side": view.size(id).side(),
        "hidden": is_hidden(creature) || is_out_of_sight(view, id),
        "dead": creature.is_dead(),
        "counts": counts::of(game, id)?,
        "conditions": conditions,
    }))
}

fn departed(foe: &Creature) -> Value {
    let counts = foe.hp.zip(foe.max_hp).map_or(json!({}), |(hp, max)| json!({"hp": hp, "max_hp": max, "temp_hp": 0}));
    json!({
        "id": foe.id,
        "name": foe.known_as.as_ref().unwrap_or(&foe.name),
        "kind": kind(foe),
        "at": null,
        "side": foe.size.map_or(1, |size| size.side()),
        "hidden": is_hidden(foe),
        "dead": foe.is_dead(),
        "counts": counts,
        "conditions": [],
    })
}

/// The tabletop's own fog decides whether one of its tokens is seen.
fn is_hidden(creature: &Creature) -> bool {
    if creature.origin == Origin::Token { creature.hidden } else { !creature.is_seen() }
}

fn kind(creature: &Creature) -> &'static str {
    match (creature.is_character(), creature.is_party()) {
        (true, _) => "character",
        (false, true) => "ally",
        (false, false) => "foe",
    }
}

/// As the players know it.
fn fight(view: View<'_>) -> Option<Value> {
    view.world.fight.acting()?;
    let (current, round) = apparent_turn(view.world);
    let seen = view.world.fight.combatants().iter().filter(|it| view.creature(&it.id).is_seen());
    let order: Value = seen.map(|it| json!({"id": it.id, "initiative": it.initiative})).collect();
    Some(json!({"round": round, "current": current, "order": order}))
}

fn story(game: &Game) -> Result<Value> {
    let last = game.updated.get()?.count;
    let first = last.saturating_sub(CALLS_TOLD - 1);
    let lines = log::for_tabletop(game, first)?.into_iter().map(|(number, events)| (number, story::line(&events)));
    let lines =
        lines.filter(|(_, text)| !text.is_empty()).map(|(number, text)| json!({"number": number, "text": text}));
    Ok(json!({"first": first, "last": last, "lines": lines.collect::<Value>()}))
}

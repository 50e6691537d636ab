//! What the players saw of the latest calls. One call's events are one entry, which is undone with it.

use dnd5e_rules::event::{Audience, Event, Fall, What};
use dnd5e_rules::world::World;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tablehost_sdk::{Result, store};

use super::{Game, Updated};
use crate::util::merged;

/// The entries are a ring, as long as the history that `undo` can go back through.
const ENTRIES: u32 = 256;
const CALLS_TOLD: u32 = 12;
/// More than a spell on a crowd comes to.
const MAX_EVENTS: usize = 100;

#[derive(Default, Serialize, Deserialize)]
struct Entry {
    /// The call's [`Updated::count`], which tells it from an earlier one in the same place.
    count: u32,
    revealed: bool,
    events: Vec<Value>,
}

pub fn record(game: &mut Game, events: &[Event]) -> Result<()> {
    let world = game.world.get()?;
    let public = events.iter().filter(|event| event.audience == Audience::Everyone);
    let entry = Entry {
        count: game.updated.get()?.count.wrapping_add(1),
        revealed: events.iter().any(|event| matches!(event.what, What::Revealed | What::Joined)),
        events: public.filter_map(|event| shown(world, event)).take(MAX_EVENTS).collect(),
    };
    if entry.events.is_empty() && !entry.revealed {
        return Ok(());
    }
    game.is_step = true;
    store::put(&key(&Game::prefix(&game.key), entry.count), &entry)
}

/// The latest calls, oldest first.
pub fn story(game: &Game) -> Result<Value> {
    let (prefix, last, mut calls) = (Game::prefix(&game.key), game.updated.get()?.count, Vec::new());
    for count in last.saturating_sub(CALLS_TOLD - 1)..=last {
        calls.extend(entry(&prefix, count)?.map(|entry| entry.events).filter(|events| !events.is_empty()));
    }
    Ok(json!({"calls": calls}))
}

/// Whether this call brought someone into the players' sight.
pub fn has_revealed(prefix: &str, call: &Updated) -> Result<bool> {
    Ok(entry(prefix, call.count)?.is_some_and(|entry| entry.revealed))
}

fn entry(prefix: &str, count: u32) -> Result<Option<Entry>> {
    Ok(store::get(&key(prefix, count))?.filter(|entry: &Entry| entry.count == count))
}

fn key(prefix: &str, count: u32) -> String {
    format!("{prefix}log/{}", count % ENTRIES)
}

/// Each field is named here, and a foe's numbers are not among them.
fn shown(world: &World, event: &Event) -> Option<Value> {
    let who = event.who.as_ref().filter(|who| world.creature(who).is_seen())?;
    let own = |number: i64| world.creature(who).is_party().then_some(number);
    let (kind, fields) = match &event.what {
        What::Used(used) => ("used", json!({"name": &*used.name})),
        What::Attacked(attack) => {
            let target = world.public_name(&attack.target);
            let (hit, critical) = (attack.is_hit, attack.is_critical);
            ("attacked", json!({"target": target, "name": &*attack.name, "hit": hit, "critical": critical}))
        }
        What::Tested(tested) if tested.kind.is_save() => ("saved", json!({"success": tested.is_success?})),
        What::Damaged(damaged) => ("damaged", json!({"amount": own(damaged.total)})),
        What::Healed(amount, _) => ("healed", json!({"amount": own(*amount)})),
        What::Fell(Fall::Dying | Fall::Lingering | Fall::KnockedOut) => ("fell", Value::Null),
        What::Fell(Fall::Dead | Fall::DeadOutright | Fall::Slain) => ("died", Value::Null),
        What::EffectBegan(began) if !began.def.conditions.is_empty() => {
            ("afflicted", json!({"conditions": began.def.conditions}))
        }
        What::Moved(moved) => ("moved", json!({"to": moved.to})),
        What::Summoned | What::Revealed => ("appeared", Value::Null),
        _ => return None,
    };
    Some(merged(json!({"event": kind, "who": world.public_name(who)}), fields))
}

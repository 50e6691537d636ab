//! What the players saw of the latest calls. One call's events are one entry, which is undone with it.

use dnd5e_rules::content::Roll;
use dnd5e_rules::event::{Audience, D20, Event, Fall, Manner, Purpose, Tested, What};
use dnd5e_rules::serial::{Blank, Keyword};
use dnd5e_rules::world::World;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tablehost_sdk::{Result, store};

use super::{Game, Updated};
use crate::util::merged;

/// The entries are a ring, as long as the history that `undo` can go back through.
const ENTRIES: u32 = 256;
const CALLS_TOLD: u32 = 12;
/// A spell on a crowd of sixty, each of whom saves, is hurt and dies, comes to less.
const MAX_EVENTS: usize = 200;

#[derive(Default, Serialize, Deserialize)]
struct Entry {
    /// The call's [`Updated::count`], which tells it from an earlier one in the same place.
    count: u32,
    revealed: bool,
    #[serde(default, skip_serializing_if = "Blank::is_blank")]
    from_tabletop: bool,
    events: Vec<Value>,
}

pub fn record(game: &mut Game, events: &[Event]) -> Result<()> {
    let world = game.world.get()?;
    let entry = Entry {
        count: game.updated.get()?.count.wrapping_add(1),
        revealed: events.iter().any(|event| matches!(event.what, What::Revealed | What::Joined)),
        from_tabletop: game.is_from_tabletop,
        events: told(world, events),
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

/// The events of each call from this count on, with its count. What came from a tabletop is news there only if it led to
/// a roll.
pub fn for_tabletop(game: &Game, first: u32) -> Result<Vec<(u32, Vec<Value>)>> {
    let (prefix, mut calls) = (Game::prefix(&game.key), Vec::new());
    let is_roll = |event: &Value| ["rolled", "attacked", "saved", "checked"].iter().any(|kind| event["event"] == *kind);
    for count in first..=game.updated.get()?.count {
        let is_news = |entry: &Entry| !entry.from_tabletop || entry.events.iter().any(is_roll);
        calls.extend(entry(&prefix, count)?.filter(is_news).map(|entry| (count, entry.events)));
    }
    Ok(calls)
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

/// The events that players may know of. The first of a turn that began during the call is marked `new_turn`.
fn told(world: &World, events: &[Event]) -> Vec<Value> {
    let (mut told, mut is_new_turn) = (Vec::new(), false);
    for (index, event) in events.iter().enumerate() {
        is_new_turn |= matches!(event.what, What::TurnBegan { .. });
        let Some(mut fields) = shown(world, event, events.get(index + 1), &told) else { continue };
        if std::mem::take(&mut is_new_turn) {
            fields["new_turn"] = true.into();
        }
        told.push(fields);
        if told.len() == MAX_EVENTS {
            break;
        }
    }
    told
}

/// Each field is named here. Of a foe's numbers, only what it rolls in the open is among them.
fn shown(world: &World, event: &Event, next: Option<&Event>, earlier: &[Value]) -> Option<Value> {
    let who = event.who.as_ref();
    if event.audience != Audience::Everyone || who.is_some_and(|who| !world.creature(who).is_seen()) {
        return None;
    }
    let own = |number: i64| who.is_some_and(|who| world.creature(who).is_party()).then_some(number);
    // What an unseen foe uses is never told, so its effects and the saves against it do not name it either.
    let was_used = |name: &str| earlier.iter().any(|event| event["event"] == "used" && event["name"] == name);
    let (kind, fields) = match &event.what {
        // A trap is nobody's, and shows only by the dice that are rolled for it.
        What::Rolled(rolled) if who.is_some() || !rolled.faces.is_empty() => {
            let purpose = match rolled.purpose {
                Purpose::Damage => "damage",
                Purpose::Healing => "healing",
                _ => return None,
            };
            let (total, kind) = (rolled.total + gain_by_rerolling(next), rolled.kind.map(|kind| kind.word()));
            ("rolled", json!({"name": &*rolled.name, "for": purpose, "total": total, "type": kind}))
        }
        _ if who.is_none() => return None,
        What::Used(used) => ("used", json!({"name": &*used.name})),
        What::Attacked(attack) => {
            let (target, name) = (world.public_name(&attack.target), &*attack.name);
            let (hit, critical, roll) = (attack.is_hit, attack.is_critical, d20(&attack.roll));
            ("attacked", json!({"target": target, "name": name, "hit": hit, "critical": critical, "roll": roll}))
        }
        What::Tested(tested) => test(tested, &was_used)?,
        What::Negated(_) => ("stopped", Value::Null),
        What::Damaged(damaged) => ("damaged", json!({"amount": own(damaged.total)})),
        What::Healed(amount, _) => ("healed", json!({"amount": own(*amount)})),
        What::Fell(Fall::Dying | Fall::Lingering | Fall::KnockedOut | Fall::Senseless) => ("fell", Value::Null),
        What::Fell(Fall::Dead | Fall::DeadOutright | Fall::Slain) => ("died", Value::Null),
        What::EffectBegan(began) if !began.def.conditions.is_empty() => {
            ("afflicted", json!({"conditions": began.def.conditions}))
        }
        What::EffectBegan(began) if was_used(&began.def.name) => ("affected", json!({"name": began.def.name})),
        What::Moved(moved) => ("moved", json!({"to": moved.to, "walked": moved.manner == Manner::Walked})),
        What::Summoned | What::Revealed => ("appeared", Value::Null),
        _ => return None,
    };
    Some(merged(json!({"event": kind, "who": who.map(|who| world.public_name(who))}), fields))
}

/// A save has its outcome. A check has none, since whether a lie or a search worked is for the game master to tell.
fn test(tested: &Tested, was_used: &dyn Fn(&str) -> bool) -> Option<(&'static str, Value)> {
    let fields = json!({"test": tested.kind.to_string(), "roll": tested.roll.as_ref().map(d20)});
    match tested.is_success {
        _ if tested.kind == Roll::Initiative => None,
        Some(success) if tested.kind.is_save() => {
            let against = tested.against.as_deref().filter(|name| was_used(name));
            Some(("saved", merged(json!({"success": success, "against": against}), fields)))
        }
        _ => Some(("checked", fields)),
    }
}

fn d20(roll: &D20) -> Value {
    json!({"face": roll.face, "total": roll.total})
}

/// What a feature added to an amount by rolling some of its dice again, which the event after that amount tells.
fn gain_by_rerolling(next: Option<&Event>) -> i64 {
    match next.map(|event| &event.what) {
        Some(What::Rerolled(rerolled)) => rerolled.faces.iter().map(|(before, after)| after - before).sum(),
        _ => 0,
    }
}

//! Makes the tabletop's initiative order the engine's, one event at a time. The server cannot be told whose turn it is, only
//! to go on to the next, and it forgets the order when it restarts.

use std::collections::BTreeSet;
use std::time::Duration;

use cozyvtt::socket::{Verdict, Write};
use serde::Deserialize;
use serde_json::{Value, json};
use tablehost_sdk::{Error, Result, events};

use crate::board::Piece;
use crate::engine::View;
use crate::link::Link;
use crate::outward::Outward;
use crate::vitals::whole;

const STATE: &str = "initiative.state";
/// The host asks for the order as it connects.
const FIRST_STATE_WAIT: Duration = Duration::from_secs(1);
/// Up to so many turns are passed one by one. Further ones are skipped by reordering.
const MAX_TURNS_PASSED: usize = 3;
/// Of one run. A call may send 1,000 requests and events in all.
const MAX_STEPS: usize = 600;

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Order {
    pub active: bool,
    round: i64,
    current_token_id: Option<String>,
    combatants: Vec<Entry>,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    token_id: String,
    name: String,
    initiative: Option<f64>,
    hp: Value,
}

/// The order that the players are to see: only tokens that are in their sight.
struct Goal {
    round: i64,
    current: String,
    order: Vec<(String, i64)>,
}

#[derive(Debug, PartialEq)]
enum Step {
    Remove(String),
    Add(String),
    Set(String, i64),
    Start,
    Next,
    Reorder(Vec<String>),
    End,
}

impl Order {
    pub fn latest() -> Result<Self> {
        if events::latest(cozyvtt::NAME, STATE)?.is_none() {
            let newest = events::poll(cozyvtt::NAME, 0, 0, Duration::ZERO)?.newest_seq;
            if events::latest(cozyvtt::NAME, STATE)?.is_none() {
                events::poll(cozyvtt::NAME, newest, 1, FIRST_STATE_WAIT)?;
            }
        }
        let event =
            events::latest(cozyvtt::NAME, STATE)?.ok_or_else(|| Error::new("CozyVTT has not sent its order yet."))?;
        Ok(serde_json::from_str(&event.json)?)
    }

    fn ids(&self) -> Vec<String> {
        self.combatants.iter().map(|entry| entry.token_id.clone()).collect()
    }

    /// None when it is the goal.
    fn step_toward(&self, goal: &Goal) -> Option<Step> {
        let (ids, wanted): (_, Vec<String>) = (self.ids(), goal.order.iter().map(|(id, _)| id.clone()).collect());
        if let Some(absent) = wanted.iter().find(|id| !ids.contains(id)) {
            return Some(Step::Add(absent.clone()));
        }
        let value_of = |id: &String| self.combatants.iter().find(|entry| entry.token_id == *id)?.initiative;
        if let Some((id, value)) = goal.order.iter().find(|(id, value)| value_of(id) != Some(*value as f64)) {
            return Some(Step::Set(id.clone(), *value));
        }
        let repeated = ids.iter().enumerate().find(|(place, id)| !wanted.contains(id) || ids[..*place].contains(id));
        if let Some((_, extra)) = repeated {
            return Some(Step::Remove(extra.clone()));
        }
        let place = ids.iter().position(|id| Some(id) == self.current_token_id.as_ref());
        let Some(place) = place.filter(|_| self.active && self.round <= goal.round) else {
            return Some(if ids == wanted { Step::Start } else { Step::Reorder(wanted) });
        };
        if (self.round, &ids[place]) == (goal.round, &goal.current) {
            return (ids != wanted).then_some(Step::Reorder(wanted));
        }
        let target = ids.iter().position(|id| *id == goal.current)?;
        let turns = (goal.round - self.round) * ids.len() as i64 + target as i64 - place as i64;
        let ends_round = self.round < goal.round && place + 1 == ids.len();
        if (1..=MAX_TURNS_PASSED as i64).contains(&turns) || ends_round {
            return Some(Step::Next);
        }
        // The turn goes to whoever is listed after the current one, and from the last to the first in a new round.
        let (current, mut others) = (ids[place].clone(), wanted);
        others.retain(|id| *id != current && *id != goal.current);
        let target = Vec::from_iter((goal.current != current).then(|| goal.current.clone()));
        let is_later_round = self.round < goal.round;
        Some(Step::Reorder(
            if is_later_round { [target, others, vec![current]] } else { [vec![current], target, others] }.concat(),
        ))
    }
}

impl Goal {
    fn of(view: &View, link: &Link) -> Option<Self> {
        let (fight, tokens) = (view.fight.as_ref()?, link.tokens_by_creature());
        let shown =
            |id: &str| tokens.get(id).filter(|token| !link.tokens[**token].piece.hidden).map(|it| (*it).clone());
        let order: Vec<_> = fight.order.iter().filter_map(|it| Some((shown(&it.id)?, it.initiative))).collect();
        // While one who is out of sight acts, the turn before seems to go on.
        let place = fight.order.iter().position(|it| Some(&it.id) == fight.current.as_ref()).unwrap_or(0);
        let (round, current) = match fight.order.iter().take(place + 1).rev().find_map(|it| shown(&it.id)) {
            Some(latest) => (fight.round, latest),
            None if fight.round > 1 => (fight.round - 1, order.last()?.0.clone()),
            None => (fight.round, order.first()?.0.clone()),
        };
        Some(Self { round, current, order })
    }
}

impl Outward<'_> {
    /// Without a fight, an order that people have made themselves is left alone.
    pub fn write_order(&mut self, view: &View) -> Result<()> {
        let goal = Goal::of(view, self.link);
        if goal.is_none() && !self.link.has_order {
            return Ok(());
        }
        self.link.has_order = true;
        let (mut order, mut renewed) = (Order::latest()?, BTreeSet::new());
        for _ in 0..MAX_STEPS {
            let step = match &goal {
                Some(goal) => {
                    self.stale_entry(&order, &mut renewed).map(Step::Remove).or_else(|| order.step_toward(goal))
                }
                None => (order.active || !order.combatants.is_empty()).then_some(Step::End),
            };
            let Some(step) = step else {
                self.link.has_order = goal.is_some();
                return Ok(());
            };
            let Some(after) = self.take_step(step, &order)? else { return Ok(()) };
            order = after;
        }
        Err(Error::new("The initiative order is long, and is still being put in place."))
    }

    /// An old server copies a token's name and hit points as it joins, so one that has changed must join again.
    fn stale_entry(&self, order: &Order, renewed: &mut BTreeSet<String>) -> Option<String> {
        let is_stale = |entry: &&Entry| {
            let Some(Piece { name, vitals, has_bar, .. }) = self.link.tokens.get(&entry.token_id).map(|it| &it.piece)
            else {
                return false;
            };
            let shown = ["current", "max"].map(|key| whole(&entry.hp[key]));
            let counts = ["hp", "max_hp"].map(|key| vitals.counts.get(key).copied());
            (entry.name.trim() != name || (*has_bar && shown != counts)) && !renewed.contains(&entry.token_id)
        };
        let id = order.combatants.iter().find(is_stale)?.token_id.clone();
        renewed.insert(id.clone());
        Some(id)
    }

    /// Gives the order after it. None if it is refused.
    fn take_step(&mut self, step: Step, before: &Order) -> Result<Option<Order>> {
        let map = self.link.map_id.clone();
        let (event, payload) = match step {
            Step::Add(id) => return self.add_to_order(&id, before),
            Step::Remove(id) => ("initiative.remove", json!({"tokenId": id})),
            Step::Set(id, value) => ("initiative.set", json!({"tokenId": id, "mapId": map, "value": value})),
            Step::Start => ("initiative.start", json!({})),
            Step::Next => ("initiative.next", json!({})),
            Step::Reorder(ids) => ("initiative.reorder", json!({"orderedTokenIds": ids})),
            Step::End => ("initiative.end", json!({})),
        };
        self.change_order(event, payload, before)
    }

    /// An old server shows every player the hit points that a token joins with, so one without a bar joins without them.
    fn add_to_order(&mut self, id: &str, before: &Order) -> Result<Option<Order>> {
        let piece = self.link.tokens[id].piece.clone();
        let is_veiled = !piece.has_bar && !piece.vitals.counts.is_empty() && self.link.tokens[id].character.is_none();
        if is_veiled {
            let mut veiled = piece.clone();
            veiled.vitals.counts.clear();
            self.write_token(id, veiled, &Value::Null)?;
        }
        let after = self.change_order("initiative.add", json!({"tokenId": id, "mapId": self.link.map_id}), before);
        if is_veiled {
            self.write_token(id, piece, &Value::Null)?;
            self.link.needs_redraw = false;
        }
        after
    }

    /// Every step changes the order, so a state in which nothing has moved is no answer to it.
    fn change_order(&mut self, event: &str, payload: Value, before: &Order) -> Result<Option<Order>> {
        let outline = |order: &Order| {
            let values: Vec<_> = order.combatants.iter().map(|entry| entry.initiative).collect();
            (order.active, order.round, order.current_token_id.clone(), order.ids(), values)
        };
        let outcome =
            self.socket.send_judged(&Write::new(event, payload, STATE, json!({})), &mut |event, payload| {
                let is_after = Order::deserialize(payload).is_ok_and(|after| outline(&after) != outline(before));
                if event.name == STATE && is_after { Verdict::Ours } else { Verdict::Other }
            })?;
        Ok(self.confirmed("the initiative order", outcome)?.map(Order::deserialize).transpose()?)
    }
}

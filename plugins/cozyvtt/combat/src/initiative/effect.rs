//! Which state answers an initiative action. A state names no sender, so it is ours when it shows our action's effect.

use cozyvtt::socket::Verdict;
use serde_json::Value;

use super::STATE;

/// The events since one action was sent.
pub struct Watch<'a> {
    action: &'a str,
    payload: &'a Value,
    user_id: &'a Value,
    before: Value,
    /// Our `dice.rolled`, for the action `roll`.
    pub roll: Option<Value>,
}

impl<'a> Watch<'a> {
    pub fn new(action: &'a str, payload: &'a Value, user_id: &'a Value, before: Value) -> Self {
        Self { action, payload, user_id, before, roll: None }
    }

    /// The state before, if that cannot be the answer.
    pub fn unchanged(&self) -> Option<Value> {
        (!self.shows_effect(&self.before)).then(|| self.before.clone())
    }

    pub fn hear(&mut self, name: &str, payload: &Value, is_late: bool) -> Verdict {
        if name == "dice.rolled" && self.action == "roll" {
            // Newer servers choose the expression and the name themselves.
            let is_initiative = payload["purpose"].as_str().is_some_and(|purpose| purpose.ends_with(" Initiative"));
            if is_initiative && payload["userId"] == *self.user_id {
                self.roll = Some(payload.clone());
            }
        }
        if name != STATE {
            return Verdict::Other;
        }
        if is_late {
            (self.before, self.roll) = (payload.clone(), None);
            return Verdict::Other;
        }
        // A sheet with a fixed initiative is not rolled for. Nor can a state be sure if the effect was there already.
        let is_sure = if self.action == "roll" { self.roll.is_some() } else { !self.shows_effect(&self.before) };
        match (self.shows_effect(payload), is_sure) {
            (false, _) => Verdict::Other,
            (true, true) => Verdict::Ours,
            (true, false) => Verdict::Likely,
        }
    }

    fn shows_effect(&self, state: &Value) -> bool {
        let listed = combatant(state, &self.payload["tokenId"]);
        let value = |combatant: Option<&Value>| combatant.and_then(|combatant| combatant["initiative"].as_f64());
        let order: Vec<&Value> = combatants(state).map(|combatant| &combatant["tokenId"]).collect();
        match (self.action, &self.roll) {
            // For a token that is listed already, the only answer is a refusal.
            ("add", _) => listed.is_some() && combatant(&self.before, &self.payload["tokenId"]).is_none(),
            ("remove", _) => listed.is_none(),
            ("set", _) => listed.is_some() && value(listed) == self.payload["value"].as_f64(),
            ("roll", Some(roll)) => listed.is_some() && value(listed) == roll["result"].as_f64(),
            ("roll", None) => {
                value(listed).is_some() && value(listed) != value(combatant(&self.before, &self.payload["tokenId"]))
            }
            ("reorder", _) => {
                let given = self.payload["orderedTokenIds"].as_array().into_iter().flatten();
                let mut wanted: Vec<&Value> = Vec::new();
                for id in given.filter(|id| order.contains(id)) {
                    if !wanted.contains(&id) {
                        wanted.push(id);
                    }
                }
                order.starts_with(&wanted)
            }
            ("start", _) => state["active"] == true && state["round"] == 1,
            ("next", _) => ["round", "currentTokenId"].iter().any(|key| state[key] != self.before[key]),
            _ => state["active"] == false && order.is_empty(),
        }
    }
}

fn combatants(state: &Value) -> impl Iterator<Item = &Value> {
    state["combatants"].as_array().into_iter().flatten()
}

fn combatant<'a>(state: &'a Value, token_id: &Value) -> Option<&'a Value> {
    combatants(state).find(|combatant| combatant["tokenId"] == *token_id)
}

#[cfg(test)]
mod tests {
    use cozyvtt::socket::Verdict::{Likely, Other, Ours};
    use serde_json::json;

    use super::*;

    /// Round 0 is no combat. The turn is the first combatant's.
    fn state(round: u32, order: &[(&str, i64)]) -> Value {
        let combatants: Value = order.iter().map(|(id, value)| json!({"tokenId": id, "initiative": value})).collect();
        json!({"active": round > 0, "round": round, "currentTokenId": combatants[0]["tokenId"], "combatants": combatants})
    }

    #[test]
    fn a_state_is_ours_when_it_shows_the_effect() {
        let (us, before) = (json!("us"), state(2, &[("a", 9), ("b", 5)]));
        for (action, payload, after, verdict) in [
            ("add", json!({"tokenId": "c"}), before.clone(), Other),
            ("add", json!({"tokenId": "c"}), state(2, &[("a", 9), ("b", 5), ("c", 1)]), Ours),
            ("add", json!({"tokenId": "a"}), before.clone(), Other),
            ("remove", json!({"tokenId": "b"}), state(2, &[("a", 9)]), Ours),
            ("remove", json!({"tokenId": "c"}), before.clone(), Likely),
            ("set", json!({"tokenId": "b", "value": 0}), before.clone(), Other),
            ("set", json!({"tokenId": "b", "value": 0.0}), state(2, &[("a", 9), ("b", 0)]), Ours),
            ("reorder", json!({"orderedTokenIds": ["x", "b", "b"]}), before.clone(), Other),
            ("reorder", json!({"orderedTokenIds": ["x", "b", "b"]}), state(2, &[("b", 5), ("a", 9)]), Ours),
            ("start", json!({}), state(1, &[("a", 9), ("b", 5)]), Ours),
            ("next", json!({}), before.clone(), Other),
            ("next", json!({}), state(3, &[("a", 9), ("b", 5)]), Ours),
            ("end", json!({}), state(0, &[]), Ours),
            ("roll", json!({"tokenId": "b"}), before.clone(), Other),
            ("roll", json!({"tokenId": "b"}), state(2, &[("a", 9), ("b", 7)]), Likely),
        ] {
            let heard = Watch::new(action, &payload, &us, before.clone()).hear(STATE, &after, false);
            assert_eq!(heard, verdict, "{action} {payload} {after}");
        }
    }

    #[test]
    fn a_roll_is_answered_by_the_state_with_our_result() {
        let (us, payload) = (json!("us"), json!({"tokenId": "a"}));
        let mut watch = Watch::new("roll", &payload, &us, state(0, &[]));
        for (who, result) in [("us", 12), ("them", 3)] {
            watch.hear("dice.rolled", &json!({"userId": who, "purpose": "Orc Initiative", "result": result}), false);
        }
        assert_eq!(watch.hear(STATE, &state(0, &[("a", 3)]), false), Other);
        assert_eq!(watch.hear(STATE, &state(0, &[("a", 12)]), false), Ours);
    }

    #[test]
    fn the_late_answer_to_an_earlier_next_is_the_new_state_before() {
        let (us, payload) = (json!("us"), json!({}));
        let mut watch = Watch::new("next", &payload, &us, state(1, &[("a", 9)]));
        assert_eq!(watch.hear(STATE, &state(2, &[("a", 9)]), true), Other);
        assert_eq!(watch.hear(STATE, &state(2, &[("a", 9)]), false), Other);
        assert_eq!(watch.hear(STATE, &state(3, &[("a", 9)]), false), Ours);
    }
}

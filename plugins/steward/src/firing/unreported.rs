//! What happens when a round of combat or a rule moves the clock. Steward leaves it out of its reply, so the campaign
//! is compared with what it was.

use std::rc::Rc;

use serde_json::{Value, json};
use tablehost_sdk::Result;

use super::encounters;
use crate::api::{Campaign, ENVIRONMENT};
use crate::call::Call;
use crate::clock::{Clock, HOUR};
use crate::kinds::CHARACTER;
use crate::say::{self, game};

/// Steward counts an effect down in fractions of an hour, whose rounding can leave less than this.
const ROUNDING_HOURS: f64 = 1e-6;

/// The campaign before a write.
pub struct Watch {
    environment: Rc<Value>,
    characters: Rc<Value>,
}

/// Adds the events that the reply lacks, and warns of effects that should have run out.
pub fn add(call: &mut Call, watch: Option<Watch>, reply: &mut Value) -> Result<()> {
    if let Some(watch) = watch {
        let reported = say::each(&reply["events"]);
        let is_same = |one: &Value, other: &Value| {
            ["type", "character_name", "effect_name"].iter().all(|key| one[key] == other[key])
        };
        let mut missing = watch.events(&mut call.campaign)?;
        missing.retain(|event| !reported.iter().any(|other| is_same(event, other)));
        reply["events"] = [reported, &missing].concat().into();
    }
    let characters = call.campaign.get(CHARACTER.all)?;
    for (character, effect) in ending_within(&characters, 0.0) {
        call.warn(format!(
            "{} has run out on {}, but Steward's rounding keeps it until time next passes. Use steward_remove_effect.",
            say::name(effect),
            say::title(character)
        ));
    }
    Ok(())
}

impl Watch {
    pub fn start(campaign: &mut Campaign) -> Result<Self> {
        campaign.fetch(vec![ENVIRONMENT.to_owned(), CHARACTER.all.to_owned()]);
        Ok(Self { environment: campaign.get(ENVIRONMENT)?, characters: campaign.get(CHARACTER.all)? })
    }

    /// What has happened since, in the form of Steward's own events.
    fn events(&self, campaign: &mut Campaign) -> Result<Vec<Value>> {
        let now = Self::start(campaign)?;
        let (before, after) = (&*self.environment, &*now.environment);
        if game::time(before) == game::time(after) {
            return Ok(Vec::new());
        }
        let description = format!("The time is now {}", game::time(after));
        let mut events = vec![json!({"type": "time_advance", "description": description})];
        if before["weather"] != after["weather"] {
            events.push(json!({"type": "weather_change", "from": before["weather"], "to": after["weather"]}));
        }
        let minutes = Clock::of(before).and_then(|clock| Some(clock.moment_of(after)? - clock.now));
        let hours = minutes.map_or(f64::INFINITY, |minutes| minutes as f64 / HOUR as f64);
        let kept = ending_within(&now.characters, f64::INFINITY);
        for (character, effect) in ending_within(&self.characters, hours) {
            if kept.iter().all(|(_, other)| other["id"] != effect["id"]) {
                let (who, what) = (&character["name"], &effect["name"]);
                events.push(json!({"type": "effect_expired", "character_name": who, "effect_name": what}));
            }
        }
        if before["last_encounter_at"] != after["last_encounter_at"] {
            let drawn = encounters::last_drawn(campaign)?;
            events.extend(drawn.map(|encounter| json!({"type": encounters::EVENT, "encounter": encounter})));
        }
        Ok(events)
    }
}

/// The timed effects that have at most those hours left, each after its character.
fn ending_within(characters: &Value, hours: f64) -> Vec<(&Value, &Value)> {
    let mut found = Vec::new();
    for character in say::each(characters) {
        for effect in say::each(&character["applied_effects"]) {
            if effect["remaining_hours"].as_f64().is_some_and(|left| left < hours + ROUNDING_HOURS) {
                found.push((character, effect));
            }
        }
    }
    found
}

//! How often each release lets something be done. They count only while [`Table::limits_rates`] is set.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::table::{Outcome, refuse};
use crate::{Table, Version};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
/// For all of `/api`, shared by everyone at one address.
const REQUESTS_A_MINUTE: usize = 300;

/// When each counted thing was done.
#[derive(Default)]
pub(crate) struct Rates(HashMap<String, Vec<Instant>>);

impl Rates {
    fn allows(&mut self, key: &str, count: usize, window: Duration) -> bool {
        let times = self.0.entry(format!("{key} {window:?}")).or_default();
        times.retain(|time| time.elapsed() < window);
        let is_allowed = times.len() < count;
        if is_allowed {
            times.push(Instant::now());
        }
        is_allowed
    }
}

impl Table {
    /// As if a minute had passed with nothing sent.
    pub fn forget_rates(&mut self) {
        self.rates = Rates::default();
    }

    pub(crate) fn allows_request(&mut self) -> bool {
        !self.limits_rates || self.rates.allows("requests", REQUESTS_A_MINUTE, MINUTE)
    }

    /// False for an event that is dropped in silence.
    pub(crate) fn allows_event(&mut self, user: &str, name: &str) -> Outcome<bool> {
        if !self.limits_rates {
            return Ok(true);
        }
        let (is_old, is_new) = (self.version == Version::V1_1, self.version >= Version::V1_5_4);
        let mut allows = |count, window| self.rates.allows(&format!("{user} {name}"), count, window);
        let is_allowed = match name {
            "fog:operation" => return Ok(allows(10, SECOND)),
            "wall:update" => return Ok(allows(40, SECOND)),
            "map.ping" => return Ok(allows(10, 10 * SECOND)),
            "initiative.request_state" | "presence.request" => return Ok(is_old || allows(5, SECOND)),
            "dice.roll" if !is_new && !allows(30, MINUTE) => {
                return refuse(429, "Rate limit exceeded. Maximum 30 dice rolls per minute.");
            }
            "token.move" => true,
            _ if !is_new => true,
            "dice.roll" => allows(50, SECOND) && allows(200, MINUTE),
            "chat.message" => allows(50, SECOND) && allows(300, MINUTE),
            "token.move.start" | "token.move.end" => allows(30, SECOND),
            _ => allows(50, SECOND),
        };
        if is_allowed { Ok(true) } else { refuse(429, &format!("Rate limit exceeded: too many of {name} at once.")) }
    }
}

//! The rates that depend on the server's release, which plugins' manifests cannot know.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use crate::services::Result;
use crate::services::cozyvtt::TITLE;
use crate::services::pace::Pace;
use crate::services::rules::{MAX_PACED_WAIT, too_fast};

const ROLL: &str = "dice.roll";
/// Each window is a little longer than the server's, which counts arrivals.
const MINUTE: Duration = Duration::from_millis(60_500);
const SECOND: Duration = Duration::from_millis(1_100);
/// Before 1.5.1.
const OLD_ROLLS_A_MINUTE: usize = 30;
/// From 1.5.1, of each kind of event. Only the first past it is refused aloud.
const EVENTS_A_SECOND: usize = 50;
const DROPS_A_SECOND: usize = 30;

pub struct Rates {
    /// Whether this connection has shown that the server is later than 1.2.1, and so may be 1.5.1 or later.
    may_be_new: bool,
    /// Whether the server has refused a roll in the words of those before 1.5.1.
    is_old: bool,
    rolls: Pace,
    each_second: HashMap<String, Pace>,
}

impl Default for Rates {
    fn default() -> Self {
        let rolls = Pace::new(OLD_ROLLS_A_MINUTE, MINUTE, Duration::ZERO);
        Self { may_be_new: false, is_old: false, rolls, each_second: HashMap::new() }
    }
}

impl Rates {
    /// A server that comes back may have been upgraded.
    pub fn begin_connection(&mut self) {
        (self.may_be_new, self.is_old) = (false, false);
    }

    pub fn hear_presence(&mut self) {
        self.may_be_new = true;
    }

    pub fn hear_refusal(&mut self, words: &str) {
        self.is_old |= words.contains("Maximum 30 dice rolls per minute");
    }

    /// The moment at which the event may be sent.
    pub fn book(&mut self, event: &str, now: Instant) -> Result<Instant> {
        let has_old_rates = self.is_old || !self.may_be_new;
        if event == ROLL {
            let booked = self.rolls.book(now, if has_old_rates { now + MAX_PACED_WAIT } else { now });
            if has_old_rates {
                return booked.map_err(|wait| too_fast(TITLE, "30 rolls a minute", wait));
            }
        }
        if has_old_rates {
            return Ok(now);
        }
        let count = if event == "token.move.end" { DROPS_A_SECOND } else { EVENTS_A_SECOND };
        let pace = self.each_second.entry(event.to_owned()).or_insert_with(|| Pace::new(count, SECOND, Duration::ZERO));
        pace.book(now, now + MAX_PACED_WAIT).map_err(|wait| too_fast(TITLE, "fewer", wait))
    }
}

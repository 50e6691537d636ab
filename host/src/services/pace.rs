//! Keeps an event under a server's rate limit, by a sliding window.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

/// At most `count` in any `window`, and never closer together than `spacing`.
pub struct Pace {
    count: usize,
    window: Duration,
    spacing: Duration,
    booked: VecDeque<Instant>,
}

impl Pace {
    pub fn new(count: usize, window: Duration, spacing: Duration) -> Self {
        Self { count, window, spacing, booked: VecDeque::new() }
    }

    /// Books the earliest moment that keeps the pace. If that is past `latest` and past the spacing that the user
    /// chose, it books nothing and says how long the wait would be.
    pub fn book(&mut self, now: Instant, latest: Instant) -> Result<Instant, Duration> {
        let spaced = self.booked.back().map_or(now, |last| now.max(*last + self.spacing));
        let moment = match self.booked.front() {
            Some(first) if self.booked.len() == self.count => spaced.max(*first + self.window),
            _ => spaced,
        };
        if moment > latest.max(spaced) {
            return Err(moment - now);
        }
        if self.booked.len() == self.count {
            self.booked.pop_front();
        }
        self.booked.push_back(moment);
        Ok(moment)
    }
}

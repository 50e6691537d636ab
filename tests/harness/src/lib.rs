//! What the end-to-end tests, the host's own tests and the load generator share.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as the test does")]

pub mod http;
pub mod postgres;
mod programs;

use std::thread;
use std::time::{Duration, Instant};

pub use macro_rules_attribute::apply;

pub use self::programs::{DatabaseKind, docker_registry};

/// How long any wait may last. It exists only so that a server which hangs fails its test instead of the whole run.
pub const PATIENCE: Duration = Duration::from_secs(120);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Waits until the condition holds. `what` completes the sentence "waited in vain until".
#[track_caller]
pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < PATIENCE, "waited in vain until {what}");
        thread::sleep(POLL_INTERVAL);
    }
}

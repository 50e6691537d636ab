//! The tools, run natively against a small CozyVTT made of closures.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as the test does")]

mod checks;
mod faults;
mod game;
mod harm;
mod sheets;

//! End-to-end tests: the binary over stdio, with real components and a real database.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as the test does")]

mod command_line;
mod dnd5e_actions;
mod durability;
mod files;
mod protocol;
mod sandbox;
mod support;

//! End-to-end tests: the binary over stdio and HTTP, with real components and a real database.

#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking, as the test does")]

mod actions;
mod backups;
mod command_line;
mod compatibility;
mod contract;
mod cozyvtt;
mod displaced;
mod dnd5e_actions;
mod durability;
mod examples;
mod files;
mod followers;
mod hardening;
mod hosting;
mod install;
mod manual;
mod pages;
mod protocol;
mod referee;
mod sandbox;
mod setup;
mod steward;
mod support;
mod venue;

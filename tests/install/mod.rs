//! Strangers' plugins: installing them, developing them, and what they cannot do.

mod commands;
mod keepsake;
mod misbehaving;
mod reloading;
mod sources;
pub mod tiny;
mod updates;
pub mod web;

use std::path::Path;
use std::process::Output;

use crate::support::{Home, text};

/// All that a command printed, with its status checked.
#[track_caller]
pub fn said(output: Output, status: i32) -> String {
    let printed = text(&output.stdout) + &text(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{printed}");
    printed
}

#[track_caller]
fn add(home: &Home, component: impl AsRef<Path>) -> String {
    said(home.run(&["plugin", "add", component.as_ref().to_str().unwrap(), "--yes"]), 0)
}

pub fn fixture(name: &str) -> String {
    format!("{}/fixtures/plugins/{name}", env!("CARGO_MANIFEST_DIR"))
}

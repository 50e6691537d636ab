//! What is released keeps working: the tools, the WIT, the command line and stored data.
//! `docs/internals/compatibility.md` says what is promised, and how the fixtures are renewed.

mod command_line;
mod snapshot;
mod stores;
mod tools;
mod wit;

use std::path::{Path, PathBuf};

use crate::support::{Home, text};

const HOW_TO_RENEW: &str = "run `make snapshots`";

fn is_renewing() -> bool {
    std::env::var_os("RENEW_SNAPSHOTS").is_some()
}

fn fixture(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(relative)
}

/// The stdout of a command that must succeed.
#[track_caller]
fn printed(home: &Home, arguments: &[&str]) -> String {
    let output = home.run(arguments);
    assert!(output.status.success(), "{arguments:?}: {}", text(&output.stderr));
    text(&output.stdout)
}

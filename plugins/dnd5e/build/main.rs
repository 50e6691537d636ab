//! Checks the built-in content, and writes it as the sorted tables that `src/compendium/srd.rs` includes.

mod aliases;
mod files;
mod french;
mod pack;
mod tables;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=content");
    let mut faults = Vec::new();
    let editions = tables::read(Path::new("content"), &mut faults);
    let folder = env::var("OUT_DIR").unwrap_or_default();
    for (file, code) in [("srd.rs", tables::entries_code(&editions)), ("french.rs", tables::french_code(&editions))] {
        if let Err(error) = fs::write(Path::new(&folder).join(file), code) {
            faults.push(format!("{folder}: {error}"));
        }
    }
    if faults.is_empty() {
        return ExitCode::SUCCESS;
    }
    eprintln!("{}", faults.join("\n"));
    ExitCode::FAILURE
}

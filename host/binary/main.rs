//! The binary: the host, with the plugins and templates that it ships. They are embedded here, and not in the host's
//! own crate, so that a change to a plugin costs one link and no compiling of the host.

use std::process::ExitCode;

use tablehost_host::{Bundled, Embedded};

static EMBEDDED: Embedded = Embedded {
    plugins: include!(concat!(env!("OUT_DIR"), "/bundled.rs")),
    scaffolds: include!(concat!(env!("OUT_DIR"), "/scaffolds.rs")),
    demo: include_str!("../../plugins/dnd5e/demo.json"),
};

fn main() -> ExitCode {
    tablehost_host::run(&EMBEDDED)
}

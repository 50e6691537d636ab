//! tablehost: an MCP server whose toolsets are sandboxed WebAssembly components. `docs/internals/architecture.md` is the map.
//!
//! The public modules are public for the tests in `tests/`. They are not an API, and change freely.

pub mod arguments;
pub mod catalog;
mod cli;
pub mod dice;
mod files;
pub mod hosting;
pub mod install;
pub mod json;
mod logging;
mod mcp;
pub mod pages;
mod sandbox;
pub mod services;
pub mod settings;
pub mod store;
pub mod table;
mod terminal;

use std::process::ExitCode;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use catalog::Bundled;

const USER_AGENT: &str = concat!("tablehost/", env!("CARGO_PKG_VERSION"));

/// What the binary carries besides the host.
pub struct Embedded {
    pub plugins: &'static [Bundled],
    /// What `plugin new` writes: each file's language, its path in the new folder, and its text.
    pub scaffolds: &'static [(&'static str, &'static str, &'static str)],
    /// The script of `tablehost demo`.
    pub demo: &'static str,
}

/// Runs the command line.
pub fn run(embedded: &'static Embedded) -> ExitCode {
    survive_file_size_limit();
    cli::run(embedded)
}

/// Makes a write past `ulimit -f` an error, like a full disk, where the default is to end the process.
fn survive_file_size_limit() {
    #[cfg(unix)]
    #[allow(unsafe_code, reason = "ignoring a signal installs no handler, and no other thread exists yet")]
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

/// Locks a mutex even after a panic: one failed call must not fail every later one.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn now_ms() -> i64 {
    chrono::Utc::now().timestamp_millis()
}

/// Whether a host's name, with or without its port, is this computer's loopback.
fn is_loopback_host(host: &str) -> bool {
    let name = without_port(host);
    name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
}

/// Whether nobody on the way can change what an address gives.
fn is_protected(url: &reqwest::Url) -> bool {
    url.scheme() == "https" || (url.scheme() == "http" && url.host_str().is_some_and(is_loopback_host))
}

fn without_port(host: &str) -> &str {
    if host.parse::<std::net::Ipv6Addr>().is_ok() {
        return host;
    }
    let bare = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    bare.trim_start_matches('[').trim_end_matches(']')
}

/// The start of a text that came from outside, for a message.
fn excerpt(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

//! Small helpers that any layer may use. They know nothing of tables or plugins.

pub mod disk;
pub mod logging;
pub mod terminal;

use std::borrow::Cow;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};

use sha2::{Digest, Sha256};

pub const USER_AGENT: &str = concat!("tablehost/", env!("CARGO_PKG_VERSION"));

/// Locks a mutex even after a panic: one failed call must not fail every later one.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn now_ms() -> i64 {
    chrono::Utc::now().timestamp_millis()
}

/// The start of a text that came from outside, for a message.
pub fn excerpt(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The text of a file that an editor may have saved: UTF-8, or what its byte order mark says.
pub fn decode(file: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(file).0
}

/// Whether a host's name, with or without its port, is this computer's loopback.
pub fn is_loopback_host(host: &str) -> bool {
    let name = without_port(host);
    name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

/// Whether nobody on the way can change what an address gives.
pub fn is_protected(url: &reqwest::Url) -> bool {
    url.scheme() == "https" || (url.scheme() == "http" && url.host_str().is_some_and(is_loopback_host))
}

pub fn without_port(host: &str) -> &str {
    if host.parse::<Ipv6Addr>().is_ok() {
        return host;
    }
    let bare = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    bare.trim_start_matches('[').trim_end_matches(']')
}

/// SHA-256, in hex.
pub fn digest(content: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(content))
}

/// The first half of [`digest`].
pub fn short_digest(text: &str) -> String {
    format!("{:.32x}", Sha256::digest(text))
}

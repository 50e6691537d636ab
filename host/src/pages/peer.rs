//! Whether a request comes from this computer, which is what opens the game master's page without a link.

use std::net::IpAddr;

use axum::http::{HeaderMap, header};

use crate::{is_loopback_host, without_port};

/// A proxy on this computer makes everyone a local peer. These give it away.
const PROXY_HEADERS: [&str; 5] = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via"];

/// The two ends of a connection.
#[derive(Clone, Copy)]
pub struct Peer {
    pub remote: IpAddr,
    pub local: IpAddr,
}

impl Peer {
    /// The Host must name this server too, or any web site could point a name of its own at 127.0.0.1.
    /// `own_name` is what the server was told to listen on.
    pub fn is_local(self, headers: &HeaderMap, own_name: &str) -> bool {
        let (remote, local) = (self.remote.to_canonical(), self.local.to_canonical());
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        let name = without_port(host);
        let names_us = is_loopback_host(host) || name.parse() == Ok(local) || name.eq_ignore_ascii_case(own_name);
        (remote.is_loopback() || remote == local) && names_us && !is_proxied(headers)
    }
}

pub fn is_proxied(headers: &HeaderMap) -> bool {
    PROXY_HEADERS.iter().any(|name| headers.contains_key(*name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_computer_under_its_own_name_is_local() {
        for (remote, local, host, extra, is_local) in [
            ("127.0.0.1", "127.0.0.1", "localhost:8080", None, true),
            ("::1", "::1", "[::1]:8080", None, true),
            ("::1", "::1", "[::1]", None, true),
            ("::ffff:127.0.0.1", "::ffff:127.0.0.1", "127.0.0.1", None, true),
            ("192.168.1.2", "192.168.1.2", "192.168.1.2:8080", None, true),
            ("192.168.1.2", "192.168.1.2", "Den.local:8080", None, true),
            ("192.168.1.3", "192.168.1.2", "localhost:8080", None, false),
            ("127.0.0.1", "127.0.0.1", "table.example:8080", None, false),
            ("127.0.0.1", "127.0.0.1", "127.0.0.1.table.example", None, false),
            ("127.0.0.1", "127.0.0.1", "", None, false),
            ("127.0.0.1", "127.0.0.1", "localhost", Some("via"), false),
            ("127.0.0.1", "127.0.0.1", "localhost", Some("forwarded"), false),
        ] {
            let names = ["host"].into_iter().chain(extra);
            let headers = names.map(|name| (name.parse().unwrap(), host.parse().unwrap())).collect();
            let peer = Peer { remote: remote.parse().unwrap(), local: local.parse().unwrap() };
            assert_eq!(peer.is_local(&headers, "den.local"), is_local, "{remote} {host} {extra:?}");
        }
    }
}

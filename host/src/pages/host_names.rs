//! The names under which this computer serves the one page that needs no link. Under any other name, a web site could
//! point its own name at this computer, and read that page through a visitor's browser.

use std::net::IpAddr;

use crate::{is_loopback_host, without_port};

pub struct HostNames(Vec<String>);

impl HostNames {
    /// From what the server was told to listen on, and the computer's own name.
    pub fn new(listening_on: &str, computer: &str) -> Self {
        let short = computer.split('.').next().unwrap_or_default();
        let names = [listening_on, computer, short, &format!("{short}.local")];
        Self(names.into_iter().filter(|name| !name.is_empty()).map(str::to_owned).collect())
    }

    /// `host` is the value of a `Host` header. Nobody else can choose where an IP address leads.
    pub fn include(&self, host: &str) -> bool {
        let name = without_port(host);
        is_loopback_host(host)
            || name.parse::<IpAddr>().is_ok()
            || self.0.iter().any(|own| own.eq_ignore_ascii_case(name))
    }
}

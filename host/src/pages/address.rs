//! The address at which the pages are served, by this process or by another on the same data folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::files;
use crate::settings::{Settings, Web};

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Address {
    /// Without a closing slash.
    pub base: String,
    /// Whether another device can use it.
    pub reachable: bool,
}

/// A file that holds the address, and that a serving process keeps a shared lock on. The lock ends with the process.
pub struct Presence {
    path: PathBuf,
    own: OnceLock<(Address, Option<File>)>,
}

impl Address {
    fn given(url: &str) -> Self {
        Self { base: url.to_owned(), reachable: !crate::is_loopback_host(url.split('/').nth(2).unwrap_or_default()) }
    }

    pub fn of(web: &Web, bound: SocketAddr) -> Self {
        if let Some(url) = &web.url {
            return Self::given(url);
        }
        let on_the_network = || home_address(if_addrs::get_if_addrs().unwrap_or_default().iter().map(|one| one.ip()));
        let ip = if bound.ip().is_unspecified() { on_the_network() } else { bound.ip() };
        Self { base: format!("http://{}", SocketAddr::new(ip, bound.port())), reachable: !ip.is_loopback() }
    }
}

/// The address most likely to be on the players' Wi-Fi. Containers and VPNs favour the other private ranges.
fn home_address(all: impl Iterator<Item = IpAddr>) -> IpAddr {
    let rank = |ip: &Ipv4Addr| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_private() => 2,
        _ => 3,
    };
    let usable = all.filter_map(|ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None });
    usable.filter(|ip| !ip.is_loopback() && !ip.is_link_local()).min_by_key(rank).unwrap_or(Ipv4Addr::LOCALHOST).into()
}

impl Presence {
    pub fn new(settings: &Settings) -> Self {
        let own = settings.hosted.as_ref().map(|hosted| OnceLock::from((Address::given(&hosted.pages_url), None)));
        Self { path: settings.data_dir.join("locks").join("pages"), own: own.unwrap_or_default() }
    }

    pub fn announce(&self, address: Address) {
        let publish = || -> io::Result<File> {
            self.path.parent().map(files::create_private_folder).transpose()?;
            fs::write(&self.path, serde_json::to_vec(&address)?)?;
            let file = File::open(&self.path)?;
            file.lock_shared().map(|()| file)
        };
        let file = publish().inspect_err(|error| tracing::warn!("Other processes cannot know of the pages: {error}."));
        self.own.get_or_init(|| (address, file.ok()));
    }

    pub fn is_served(&self) -> bool {
        let is_held = |file: File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        self.own.get().is_some() || File::open(&self.path).is_ok_and(is_held)
    }

    pub fn address(&self) -> Option<Address> {
        let another = || self.is_served().then(|| serde_json::from_slice(&fs::read(&self.path).ok()?).ok()).flatten();
        self.own.get().map(|(address, _)| address.clone()).or_else(another)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_preferred() {
        for (all, chosen) in [
            ("127.0.0.1 172.17.0.1 10.8.0.2 192.168.1.20 fe80::1", "192.168.1.20"),
            ("172.17.0.1 10.0.0.7", "10.0.0.7"),
            ("169.254.3.4 203.0.113.9", "203.0.113.9"),
            ("127.0.0.1 ::1", "127.0.0.1"),
        ] {
            assert_eq!(home_address(all.split(' ').map(|ip| ip.parse().unwrap())).to_string(), chosen);
        }
    }

    #[test]
    fn links_use_the_given_address_or_else_the_bound_one() {
        for (url, bound, base, reachable) in [
            (Some("https://club.test/table"), "127.0.0.1:80", "https://club.test/table", true),
            (Some("http://localhost:81"), "127.0.0.1:80", "http://localhost:81", false),
            (None, "[::1]:80", "http://[::1]:80", false),
            (None, "192.168.1.20:80", "http://192.168.1.20:80", true),
        ] {
            let web = Web { host: String::new(), port: 80, url: url.map(str::to_owned) };
            assert_eq!(Address::of(&web, bound.parse().unwrap()), Address { base: base.to_owned(), reachable });
        }
    }
}

//! The address at which the pages are served, by this process or by another on the same data folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::settings::Web;
use crate::util::disk;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Address {
    /// Without a closing slash.
    pub base: String,
    /// Whether another device can use it.
    pub reachable: bool,
    /// Whether the user gave it, so that strangers may reach it too. Even the table screen then needs its link.
    #[serde(default)]
    pub is_public: bool,
}

/// A file that holds the address, and that a serving process keeps a shared lock on. The lock ends with the process.
pub struct AddressFile {
    path: PathBuf,
    own: OnceLock<(Address, Option<File>)>,
}

impl Address {
    fn given(url: &str) -> Self {
        let reachable = !crate::util::is_loopback_host(url.split('/').nth(2).unwrap_or_default());
        Self { base: url.to_owned(), reachable, is_public: true }
    }

    pub fn of(web: &Web, bound: SocketAddr) -> Self {
        if let Some(url) = &web.url {
            return Self::given(url);
        }
        let on_the_network = || home_address(if_addrs::get_if_addrs().unwrap_or_default().iter().map(|one| one.ip()));
        let ip = if bound.ip().is_unspecified() { on_the_network() } else { bound.ip() };
        Self {
            base: format!("http://{}", SocketAddr::new(ip, bound.port())),
            reachable: !ip.is_loopback(),
            is_public: false,
        }
    }

    /// Where a server with these settings would be. Without a known port, links are only paths.
    pub fn expected(web: Option<&Web>) -> Self {
        let bound = |web: &Web| (web.host.as_str(), web.port).to_socket_addrs().ok()?.next();
        match web.and_then(|web| Some((web, bound(web)?))) {
            Some((web, bound)) if bound.port() != 0 || web.url.is_some() => Self::of(web, bound),
            _ => Self { base: String::new(), reachable: false, is_public: false },
        }
    }
}

/// The address most likely to be on the players' Wi-Fi. Containers and VPNs favour the other private ranges.
pub fn home_address(all: impl Iterator<Item = IpAddr>) -> IpAddr {
    let rank = |ip: &Ipv4Addr| match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_private() => 2,
        _ => 3,
    };
    let usable = all.filter_map(|ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None });
    usable.filter(|ip| !ip.is_loopback() && !ip.is_link_local()).min_by_key(rank).unwrap_or(Ipv4Addr::LOCALHOST).into()
}

impl AddressFile {
    pub fn in_folder(data_dir: &Path) -> Self {
        Self { path: data_dir.join("locks").join("pages"), own: OnceLock::new() }
    }

    /// For a hosted table, whose pages are always on, and need no file.
    pub fn fixed(url: &str) -> Self {
        Self { path: PathBuf::new(), own: OnceLock::from((Address::given(url), None)) }
    }

    pub fn announce(&self, address: Address) {
        let publish = || -> io::Result<File> {
            self.path.parent().map(disk::create_private_folder).transpose()?;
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
        match self.own.get() {
            Some((address, _)) => Some(address.clone()),
            None if self.is_served() => serde_json::from_slice(&fs::read(&self.path).ok()?).ok(),
            None => None,
        }
    }
}

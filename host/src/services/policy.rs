//! Which addresses a shared host's tables may reach. A name is checked as it is resolved for a connection, so it cannot
//! point elsewhere afterwards.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, LazyLock};

use ipnet::IpNet;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};

pub const REFUSAL: &str = "this host does not let tables reach that network; its operator can, with --allow-network";

/// From IANA's registries of special-purpose addresses. Of IPv6, only `2000::/3` is ever public.
static NOT_PUBLIC: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let ranges = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24
        192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3
        ::/3 4000::/2 8000::/1 2001::/23 2001:db8::/32 2002::/16 3fff::/20";
    ranges.split_whitespace().map(|range| range.parse().expect("it is a range")).collect()
});

#[derive(Clone, Default)]
pub struct Policy {
    allowed: Arc<[IpNet]>,
}

impl Policy {
    pub fn new(allowed: &[IpNet]) -> Self {
        Self { allowed: allowed.into() }
    }

    pub fn allows(&self, ip: IpAddr) -> bool {
        let ip = match ip.to_canonical() {
            // NAT64 leads to the IPv4 address in its end.
            IpAddr::V6(v6) if v6.segments()[..6] == [0x64, 0xff9b, 0, 0, 0, 0] => {
                Ipv4Addr::from(v6.to_bits() as u32).into()
            }
            other => other,
        };
        self.allowed.iter().any(|range| range.contains(&ip)) || !NOT_PUBLIC.iter().any(|range| range.contains(&ip))
    }
}

impl Resolve for Policy {
    fn resolve(&self, name: Name) -> Resolving {
        let policy = self.clone();
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let allowed: Vec<_> = found.filter(|address| policy.allows(address.ip())).collect();
            if allowed.is_empty() { Err(REFUSAL.into()) } else { Ok(Box::new(allowed.into_iter()) as Addrs) }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed_of(policy: &Policy, all: &str) -> Vec<String> {
        all.split_whitespace().filter(|ip| policy.allows(ip.parse().unwrap())).map(str::to_owned).collect()
    }

    #[test]
    fn by_default_only_public_addresses_are_allowed() {
        let inner = "127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 100.64.0.1
            224.0.0.1 255.255.255.255 :: ::1 fe80::1 fd00::1 ff02::1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::127.0.0.1
            64:ff9b::a00:1 64:ff9b:1::1 2002:7f00:1:: 2001::1";
        assert_eq!(allowed_of(&Policy::default(), inner), [""; 0]);
        let public = "11.0.0.1 172.15.255.255 172.32.0.0 100.128.0.1 2a00::1 ::ffff:11.0.0.1 64:ff9b::b00:1";
        assert_eq!(allowed_of(&Policy::default(), public).join(" "), public);
    }

    #[test]
    fn the_operator_opens_only_what_is_named() {
        let policy = Policy::new(&["10.1.0.0/16".parse().unwrap()]);
        assert_eq!(allowed_of(&policy, "10.1.2.3 10.2.0.1 ::ffff:10.1.0.1 127.0.0.1"), ["10.1.2.3", "::ffff:10.1.0.1"]);
    }
}

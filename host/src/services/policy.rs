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

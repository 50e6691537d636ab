//! The checks of `Host` and `Origin`. Without them a web site could point its own name at this server, or have a
//! visitor's browser send it requests.

use std::net::IpAddr;

use axum::http::{HeaderMap, header};

use crate::util::{is_loopback_host, without_port};

pub struct OriginCheck {
    /// In lower case. None where any will do.
    names: Option<Vec<String>>,
    origins: Vec<String>,
}

impl OriginCheck {
    pub fn new(public_url: Option<&str>, mut names: Vec<String>, origins: &[String], takes_any_host: bool) -> Self {
        names.extend(public_url.and_then(|url| url.split('/').nth(2)).map(str::to_owned));
        let names = names.iter().filter(|name| !name.is_empty()).map(|name| without_port(name).to_lowercase());
        Self {
            names: if takes_any_host { None } else { Some(names.collect()) },
            origins: origins.iter().map(String::as_str).chain(public_url).filter_map(origin_of).collect(),
        }
    }

    /// For a laptop's pages, from what they were told to listen on and the computer's own name.
    pub fn for_computer(listening_on: &str, computer: &str) -> Self {
        let short = computer.split('.').next().unwrap_or_default();
        let names = [listening_on, computer, short, &format!("{short}.local")];
        Self::new(None, names.map(str::to_owned).into(), &[], false)
    }

    /// `host` is the value of a `Host` header. Nobody else can choose where an IP address leads.
    pub fn is_own_name(&self, host: &str) -> bool {
        let name = without_port(host).to_lowercase();
        is_loopback_host(host)
            || name.parse::<IpAddr>().is_ok()
            || self.names.as_ref().is_none_or(|names| names.contains(&name))
    }

    pub fn check_name(&self, headers: &HeaderMap) -> Result<(), &'static str> {
        if self.is_own_name(host_of(headers)) {
            return Ok(());
        }
        Err("This host does not answer to that name. Its operator can add it with --allow-host.")
    }

    pub fn check(&self, headers: &HeaderMap) -> Result<(), &'static str> {
        self.check_name(headers)?;
        let host = host_of(headers);
        let is_local_tool = |origin: &str| site_of(origin).is_some_and(is_loopback_host) && is_loopback_host(host);
        match foreign_origin(headers) {
            Some(origin) if !is_local_tool(&origin) && !self.origins.contains(&origin) => {
                Err("This host takes no requests from that origin. Its operator can add it with --allow-origin.")
            }
            _ => Ok(()),
        }
    }
}

/// Whether a request is from one of this server's own pages, or from no page at all.
pub fn is_same_origin(headers: &HeaderMap, own_url: &str) -> bool {
    foreign_origin(headers).is_none_or(|origin| Some(origin) == origin_of(own_url))
}

pub fn host_of(headers: &HeaderMap) -> &str {
    headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default()
}

/// The request's `Origin`, if it has one that is not its `Host`.
fn foreign_origin(headers: &HeaderMap) -> Option<String> {
    let origin = headers.get(header::ORIGIN)?.to_str().unwrap_or_default().to_lowercase();
    if site_of(&origin).is_some_and(|site| site.eq_ignore_ascii_case(host_of(headers))) { None } else { Some(origin) }
}

fn site_of(origin: &str) -> Option<&str> {
    origin.strip_prefix("http://").or(origin.strip_prefix("https://"))
}

fn origin_of(url: &str) -> Option<String> {
    Some(reqwest::Url::parse(url).ok()?.origin().ascii_serialization())
}

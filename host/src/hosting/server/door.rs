//! The checks of `Host` and `Origin`, which keep a web site from using a visitor's browser to reach the host.

use axum::http::{HeaderMap, HeaderValue, header};

use crate::{is_loopback_host, without_port};

pub struct Door {
    /// None where any will do.
    names: Option<Vec<String>>,
    origins: Vec<String>,
}

impl Door {
    pub fn new(public_url: Option<&str>, mut names: Vec<String>, origins: &[String], takes_any_host: bool) -> Self {
        names.extend(public_url.and_then(|url| url.split('/').nth(2)).map(str::to_owned));
        let origin = |url: &str| Some(reqwest::Url::parse(url).ok()?.origin().ascii_serialization());
        Self {
            names: (!takes_any_host).then(|| names.iter().map(|name| without_port(name).to_lowercase()).collect()),
            origins: origins.iter().map(String::as_str).chain(public_url).filter_map(origin).collect(),
        }
    }

    /// Gives the origin of a browser's request.
    pub fn check<'a>(&self, headers: &'a HeaderMap) -> Result<Option<&'a HeaderValue>, &'static str> {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default().to_lowercase();
        let name = without_port(&host);
        // Only a name can be pointed here by someone else.
        let is_known = |names: &Vec<String>| names.iter().any(|known| known == name);
        if !(is_loopback_host(&host)
            || name.parse::<std::net::IpAddr>().is_ok()
            || self.names.as_ref().is_none_or(is_known))
        {
            return Err("This host does not answer to that name. Its operator can add it with --allow-host.");
        }
        let Some(given) = headers.get(header::ORIGIN) else { return Ok(None) };
        let origin = given.to_str().unwrap_or_default().to_lowercase();
        let site = origin.strip_prefix("http://").or(origin.strip_prefix("https://"));
        let is_own = site.is_some_and(|site| site == host || (is_loopback_host(site) && is_loopback_host(&host)));
        if is_own || self.origins.contains(&origin) {
            return Ok(Some(given));
        }
        Err("This host takes no requests from that origin. Its operator can add it with --allow-origin.")
    }
}

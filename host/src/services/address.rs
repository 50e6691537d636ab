//! Where a service is, and the URLs below it. No text from a plugin can leave its segment or its origin.

use reqwest::Url;

use super::ServiceError;
use crate::util::excerpt;

/// What web servers take by default.
const MAX_URL_BYTES: usize = 8_000;

const SLASHES: [char; 2] = ['/', '\\'];

pub struct Address {
    /// It may hold a proxy's user and password, so only its origin is ever shown.
    base: Url,
    pub title: String,
    /// The variable that sets it.
    pub variable: String,
    pub is_default: bool,
    /// A stranger's plugin must not learn where its own service is, not even from a failure.
    pub is_withheld: bool,
}

/// One URL path segment. Never empty, and with no `.` or `..` for a part, so an id cannot climb out of its route even
/// through a proxy that unescapes slashes.
pub struct Segment(String);

impl Segment {
    pub fn parse(text: String) -> Result<Self, ServiceError> {
        // A URL parser drops tabs and line ends, which would turn ".\t." into "..".
        if text.is_empty()
            || text.contains(char::is_control)
            || text.split(SLASHES).any(|part| matches!(part, "." | ".."))
        {
            return Err(not_an_id(&text));
        }
        Ok(Self(text))
    }

    /// The segments of a path of our own.
    pub fn of(path: &str) -> Vec<Self> {
        path.split('/').map(|segment| Self(segment.to_owned())).collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Address {
    pub fn new(
        title: &str,
        prefix: &str,
        given: Option<&String>,
        default: Option<&str>,
        default_path: Option<&str>,
    ) -> Result<Self, String> {
        let variable = format!("{prefix}URL");
        let Some(text) = given.map(String::as_str).or(default) else {
            return Err(format!("{variable} is not set. Set it to the address of {title}, then restart."));
        };
        let is_plain = |url: &Url| url.query().is_none() && url.fragment().is_none();
        let base = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https") && is_plain(url));
        let Some(mut base) = base else {
            return Err(format!(
                "{variable} is not an address. Write it like https://host or http://host:port/path, then restart."
            ));
        };
        let path = base.path().trim_end_matches('/').to_owned();
        base.set_path(if path.is_empty() { default_path.unwrap_or_default() } else { &path });
        Ok(Self { base, title: title.to_owned(), variable, is_default: given.is_none(), is_withheld: false })
    }

    /// The scheme, host and port.
    pub fn origin(&self) -> String {
        self.base.origin().ascii_serialization()
    }

    /// The origin, or what stands for it, in a message that a plugin reads.
    pub fn shown(&self) -> String {
        if self.is_withheld { "its address".to_owned() } else { self.origin() }
    }

    pub fn status(&self) -> serde_json::Value {
        serde_json::json!({"origin": self.shown(), "is_default": self.is_default})
    }

    /// A library's message, which may name the host.
    pub fn screened(&self, message: String) -> String {
        match self.base.host_str() {
            Some(_) if self.is_withheld && message.contains("certificate") => "invalid certificate".to_owned(),
            Some(host) if self.is_withheld => message.replace(host, "its host"),
            _ => message,
        }
    }

    pub fn is_secure(&self) -> bool {
        self.base.scheme() == "https"
    }

    pub fn ip(&self) -> Option<std::net::IpAddr> {
        self.base.host_str()?.trim_matches(['[', ']']).parse().ok()
    }

    pub fn is_loopback(&self) -> bool {
        self.base.host_str().is_some_and(crate::util::is_loopback_host)
    }

    /// Whether a URL is at this origin, and at or below this path.
    pub fn holds(&self, url: &Url) -> bool {
        let below = url.path().strip_prefix(self.base.path().trim_end_matches('/'));
        url.origin() == self.base.origin() && below.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    /// The origin and the path, which together say which server this is.
    pub fn identity(&self) -> String {
        self.origin() + self.base.path()
    }

    pub fn url(&self, path: &[Segment], query: &[(String, String)]) -> Result<Url, ServiceError> {
        // A proxy that takes a prefix off usually unescapes the rest, and one segment would become several.
        if let Some(split) = path.iter().find(|segment| self.base.path() != "/" && segment.0.contains(SLASHES)) {
            return Err(not_an_id(&split.0));
        }
        let mut url = self.base.clone();
        if let Ok(mut segments) = url.path_segments_mut() {
            segments.pop_if_empty().extend(path.iter().map(Segment::as_str));
        }
        if !query.is_empty() {
            url.query_pairs_mut().extend_pairs(query);
        }
        if url.as_str().len() > MAX_URL_BYTES {
            return Err(ServiceError::Invalid(format!(
                "The request's address is over {MAX_URL_BYTES} bytes. Send less."
            )));
        }
        Ok(url)
    }
}

fn not_an_id(text: &str) -> ServiceError {
    ServiceError::Invalid(format!("{:?} is not an id. Take one from a list.", excerpt(text, 60)))
}

//! One HTTP exchange with a service. It never leaves the service's address, and repeats only what had no effect.

mod body;

use std::error::Error as _;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{self, HeaderMap, HeaderName, HeaderValue};
use reqwest::{Client, Method, RequestBuilder, StatusCode};
use tokio::time::{Instant, timeout_at};

pub use body::{ReplyBudget, Upload};

use super::address::{Address, Segment};
use super::grant::Effect;
use super::policy::{self, Policy};
use super::{Network, Result, ServiceError};
use crate::contract::{Content, Response};
use crate::util::excerpt;

/// For a whole exchange; for a download, between its pieces.
pub const TIMEOUT: Duration = Duration::from_secs(15);
/// Shorter, so that a server which is away is told from one that took a write and went silent.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// An upload gets a second more for each of these.
const SLOWEST_UPLOAD_BYTES: u64 = 128 << 10;
/// Node closes an idle connection after 5 s. A write sent on it at that moment would have an unknown fate.
const IDLE_CONNECTION: Duration = Duration::from_secs(4);
/// The waits after a 429 that names none. There are no further tries.
const THROTTLED_WAITS: [u64; 3] = [1, 2, 4];
/// The table is waiting: a longer `Retry-After` is passed on instead.
const MAX_THROTTLED_WAIT: Duration = Duration::from_secs(5);
const MAX_REDIRECTS: usize = 3;
const SHOWN_HEADERS: [HeaderName; 4] = [header::CONTENT_TYPE, header::ETAG, header::LAST_MODIFIED, header::RETRY_AFTER];
/// A shorter credential could be an ordinary word, and blanking that would damage the game's own text.
const MIN_BLANKED_BYTES: usize = 16;

pub struct Http {
    pub address: Address,
    /// Whether a redirect within the address is followed.
    pub follows: bool,
    /// Where a hosted table may connect to.
    policy: Option<Policy>,
    /// Built at the first request, since that reads the system's certificates.
    client: OnceLock<Result<Client, String>>,
}

/// A request that has passed its checks.
#[derive(Default)]
pub struct Prepared {
    pub method: Method,
    pub effect: Effect,
    pub path: Vec<Segment>,
    pub query: Vec<(String, String)>,
    pub headers: HeaderMap,
    pub body: Body,
    /// Where a reply that is not short text goes, without its extension.
    pub save_as: Option<PathBuf>,
    /// Whether such a reply is refused instead, since there is nowhere to save it.
    pub wants_text: bool,
    pub budget: Arc<ReplyBudget>,
}

#[derive(Default)]
pub enum Body {
    #[default]
    Empty,
    Bytes(Bytes),
    Upload(Upload),
}

/// A header that proves who we are, and the secrets in it.
pub struct Credential {
    name: HeaderName,
    value: HeaderValue,
    secrets: Vec<String>,
}

impl Prepared {
    /// A request of the host's own.
    pub fn get(path: Vec<Segment>) -> Self {
        Self { method: Method::GET, path, ..Self::default() }
    }

    /// `PUT /maps/7`, for messages.
    pub fn label(&self) -> String {
        let path: Vec<&str> = self.path.iter().map(Segment::as_str).collect();
        format!("{} /{}", self.method, excerpt(&path.join("/"), 200))
    }
}

impl Credential {
    pub fn bearer(token: &str) -> Option<Self> {
        Self::new(header::AUTHORIZATION, &format!("Bearer {token}"), vec![token.to_owned()])
    }

    /// From `name=value` pairs joined by `; `.
    pub fn cookies(pairs: &str) -> Option<Self> {
        let values = pairs.split("; ").filter_map(|pair| Some(pair.split_once('=')?.1.to_owned()));
        Self::new(header::COOKIE, pairs, values.collect())
    }

    fn new(name: HeaderName, value: &str, mut secrets: Vec<String>) -> Option<Self> {
        let mut value = HeaderValue::from_str(value).ok()?;
        value.set_sensitive(true);
        secrets.retain(|secret| secret.len() >= MIN_BLANKED_BYTES);
        Some(Self { name, value, secrets })
    }

    /// The text without our secrets, if it had any: a proxy's error page may repeat the request's headers.
    pub fn blanked(&self, text: &str) -> Option<String> {
        let blank = |text: String, secret: &String| text.replace(secret.as_str(), "[withheld]");
        let has_any = self.secrets.iter().any(|secret| text.contains(secret.as_str()));
        has_any.then(|| self.secrets.iter().fold(text.to_owned(), blank))
    }
}

impl Http {
    pub fn new(address: Address, network: &Network) -> Self {
        Self { address, follows: false, policy: network.policy.clone(), client: OnceLock::new() }
    }

    /// Sends a request, and again after a short wait while it is throttled, which has no effect.
    pub async fn send(
        &self,
        request: &Prepared,
        credential: Option<&Credential>,
        deadline: Instant,
    ) -> Result<Response> {
        let mut usual_waits = THROTTLED_WAITS.into_iter();
        loop {
            let (mut response, _) = self.exchange(request, credential, deadline).await?;
            if response.status != StatusCode::TOO_MANY_REQUESTS {
                return Ok(response);
            }
            let asked = retry_after(&response);
            let wait = usual_waits.next().map(|usual| asked.unwrap_or(Duration::from_secs(usual)));
            match wait.filter(|wait| *wait <= MAX_THROTTLED_WAIT && Instant::now() + *wait < deadline) {
                Some(wait) => tokio::time::sleep(wait).await,
                None => {
                    let when = asked.map_or("a minute".to_owned(), |wait| format!("{} s", wait.as_secs()));
                    response.note = Some(format!("It had no effect. Try again in {when}."));
                    return Ok(response);
                }
            }
        }
    }

    /// Sends a request once. The headers are all of the reply's, which no plugin may see.
    pub async fn exchange(
        &self,
        request: &Prepared,
        credential: Option<&Credential>,
        deadline: Instant,
    ) -> Result<(Response, HeaderMap)> {
        let mut url = self.address.url(&request.path, &request.query)?;
        for _ in 0..MAX_REDIRECTS {
            let (response, headers) = self.exchange_at(url.clone(), request, credential, deadline).await?;
            // Only 307 and 308 say that a write has not been done, and is to be sent again.
            let may_repeat = matches!(response.status, 307 | 308)
                || (matches!(response.status, 301..=303) && request.method == Method::GET);
            let next = headers.get(header::LOCATION).and_then(|location| url.join(location.to_str().ok()?).ok());
            match next.filter(|next| self.follows && may_repeat && self.address.holds(next)) {
                Some(next) => url = next,
                None => return Ok((response, headers)),
            }
        }
        self.exchange_at(url, request, credential, deadline).await
    }

    async fn exchange_at(
        &self,
        url: reqwest::Url,
        request: &Prepared,
        credential: Option<&Credential>,
        deadline: Instant,
    ) -> Result<(Response, HeaderMap)> {
        let builder = self.request(request.method.clone(), url, credential)?.headers(request.headers.clone());
        let (builder, allowed) = match &request.body {
            Body::Empty => (builder, TIMEOUT),
            Body::Bytes(bytes) => (builder.body(bytes.clone()), TIMEOUT),
            Body::Upload(upload) => {
                let (form, size) = upload.form().await?;
                (builder.multipart(form), TIMEOUT + Duration::from_secs(size / SLOWEST_UPLOAD_BYTES))
            }
        };
        let started = Instant::now();
        if started >= deadline {
            return Err(ServiceError::Unavailable(format!("The call ran out of time before {}.", request.label())));
        }
        let due = deadline.min(started + allowed);
        let late = || format!("no answer in {:.0} s", started.elapsed().as_secs_f32());
        let mut reply = match timeout_at(due, builder.send()).await {
            Ok(Ok(reply)) => reply,
            Ok(Err(error)) if error.is_connect() => return Err(self.unreachable(&error)),
            Ok(Err(error)) => return Err(self.unanswered(request, &cause(&error))),
            Err(_) => return Err(self.unanswered(request, &late())),
        };

        let content = match &request.save_as {
            Some(stem) if reply.status().is_success() => body::text_or_file(&mut reply, stem, deadline).await,
            _ => body::in_memory(&mut reply, &request.budget, due).await.map(Content::Bytes),
        };
        let mut content = content.map_err(|reason| self.unanswered(request, &reason))?;
        if request.wants_text && reply.status().is_success() && !body::is_text(&reply, &content) {
            return Err(ServiceError::Denied(format!("The reply is a file, not short text. {}", crate::files::OFF)));
        }
        if let (Content::Bytes(bytes), Some(credential)) = (&mut content, credential)
            && let Some(blanked) = credential.blanked(&String::from_utf8_lossy(bytes))
        {
            *bytes = blanked.into_bytes();
        }
        let shown = |name: &HeaderName| Some((name.to_string(), reply.headers().get(name)?.to_str().ok()?.to_owned()));
        let headers = SHOWN_HEADERS.iter().filter_map(shown).collect();
        let response = Response { status: reply.status().as_u16(), headers, content, note: self.redirection(&reply) };
        Ok((response, std::mem::take(reply.headers_mut())))
    }

    pub fn request(
        &self,
        method: Method,
        url: reqwest::Url,
        credential: Option<&Credential>,
    ) -> Result<RequestBuilder> {
        let client = self.client.get_or_init(|| self.build_client()).as_ref();
        let builder = client.map_err(|fault| ServiceError::Unavailable(fault.clone()))?.request(method, url);
        Ok(match credential {
            Some(Credential { name, value, .. }) => builder.header(name, value),
            None => builder,
        })
    }

    pub fn unreachable(&self, error: &reqwest::Error) -> ServiceError {
        let Address { title, variable, .. } = &self.address;
        let (origin, cause) = (self.address.shown(), self.address.screened(cause(error)));
        ServiceError::Unavailable(if cause.contains("certificate") {
            format!(
                "The certificate of {title} at {origin} is not trusted ({cause}). Check {variable}. For a private \
                 authority, install its certificate or name its file in SSL_CERT_FILE."
            )
        } else {
            format!("Cannot reach {title} at {origin}. Is the server running? Check {variable} ({cause}).")
        })
    }

    /// For a redirect that is not followed: it could carry the credentials elsewhere, or turn a write into a read.
    pub fn redirection(&self, reply: &reqwest::Response) -> Option<String> {
        if !reply.status().is_redirection() {
            return None;
        }
        let location = reply.headers().get(header::LOCATION)?;
        let origin = reply.url().join(location.to_str().ok()?).ok()?.origin().ascii_serialization();
        let origin = if self.address.is_withheld { "another address" } else { &origin };
        let variable = &self.address.variable;
        Some(format!("It redirects to {origin}, which is not followed. Set {variable} to the server's final address."))
    }

    fn unanswered(&self, request: &Prepared, reason: &str) -> ServiceError {
        let what =
            format!("{} to {} at {} failed: {reason}.", request.label(), self.address.title, self.address.shown());
        match request.effect {
            Effect::Read => ServiceError::Unavailable(what),
            Effect::Write => {
                ServiceError::Uncertain(format!("{what} It may have taken effect: read the state before repeating it."))
            }
        }
    }

    fn build_client(&self) -> Result<Client, String> {
        let mut builder = Client::builder()
            .user_agent(crate::util::USER_AGENT)
            .redirect(reqwest::redirect::Policy::none())
            .retry(reqwest::retry::never())
            .connect_timeout(CONNECT_TIMEOUT)
            .pool_idle_timeout(IDLE_CONNECTION)
            .http1_only();
        if !self.address.is_secure() {
            builder = builder.tls_certs_only([]);
        }
        if let Some(policy) = &self.policy {
            // An address that is a number is never resolved.
            if self.address.ip().is_some_and(|ip| !policy.allows(ip)) {
                let Address { title, variable, .. } = &self.address;
                return Err(format!("Cannot reach {title}: {}. Check {variable}.", policy::REFUSAL));
            }
            builder = builder.dns_resolver(policy.clone());
        }
        if self.address.is_loopback() || self.policy.is_some() {
            builder = builder.no_proxy();
        }
        builder.build().map_err(|error| format!("HTTPS cannot be set up ({}). Check SSL_CERT_FILE.", cause(&error)))
    }
}

/// In seconds. A date, which the header also allows, counts as none.
pub fn retry_after(response: &Response) -> Option<Duration> {
    let (_, value) = response.headers.iter().find(|(name, _)| *name == header::RETRY_AFTER.as_str())?;
    value.trim().parse::<u32>().ok().map(|seconds| Duration::from_secs(seconds.into()))
}

/// The innermost reason. The outermost names the URL, which may hold a password.
pub fn cause(error: &reqwest::Error) -> String {
    let innermost = std::iter::successors(error.source(), |error| (*error).source()).last();
    innermost.map_or_else(|| "the request failed".to_owned(), |cause| excerpt(&cause.to_string(), 200))
}

//! Signing in: at the first need, once for all calls, and never again with a password that was refused, because newer
//! servers lock the account's owner out after ten wrong ones.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use reqwest::header::{self, HeaderMap, HeaderValue};
use reqwest::{Method, StatusCode};
use serde_json::{Value, json};
use tokio::time::{Instant, timeout_at};

use super::kept_cookie::KeptCookie;
use super::{CozyVtt, message};
use crate::contract::Response;
use crate::services::address::{Address, Segment};
use crate::services::http::{self, Body, Credential, Prepared};
use crate::services::{Network, Result, ServiceError};
use crate::util::lock;

/// A session that ends again this soon is being ended on purpose, and sign-ins are scarce.
const RENEWAL_SPACING: Duration = Duration::from_secs(180);
/// For a 429 that names no wait.
const THROTTLED: Duration = Duration::from_secs(60);
const COOKIE: &str = "cozyvtt.sid=";

pub struct Account {
    email: String,
    password: String,
    /// A hosted table's cookie stays in memory.
    kept: Option<KeptCookie>,
    current: Mutex<Option<Arc<Session>>>,
    /// Held for the length of a sign-in.
    history: tokio::sync::Mutex<History>,
}

pub struct Session {
    pub cookie: Credential,
    pub user: Value,
    /// It is an earlier run's.
    pub was_kept: bool,
}

#[derive(Default)]
struct History {
    has_tried_kept: bool,
    has_signed_in: bool,
    renewed: Option<Instant>,
    throttled_until: Option<Instant>,
    /// The last failure, and when. A denial stands for the rest of the run.
    failed: Option<(ServiceError, Instant)>,
}

impl Account {
    pub fn new(email: &str, password: &str, address: &Address, network: &Network) -> Self {
        Self {
            email: email.to_owned(),
            password: password.to_owned(),
            kept: network.sessions_dir.as_ref().map(|folder| KeptCookie::new(folder, &address.identity(), email)),
            current: Mutex::default(),
            history: tokio::sync::Mutex::default(),
        }
    }

    pub fn has_session(&self) -> bool {
        lock(&self.current).is_some()
    }
}

impl CozyVtt {
    pub async fn session(self: &Arc<Self>, deadline: Instant) -> Result<Arc<Session>> {
        let current = lock(&self.account.current).clone();
        match current {
            Some(session) => Ok(session),
            None => self.replace(None, deadline).await,
        }
    }

    /// A session in place of one that the server no longer knows.
    pub(super) async fn renew(self: &Arc<Self>, ended: &Arc<Session>, deadline: Instant) -> Result<Arc<Session>> {
        self.replace(Some(Arc::clone(ended)), deadline).await
    }

    async fn replace(self: &Arc<Self>, ended: Option<Arc<Session>>, deadline: Instant) -> Result<Arc<Session>> {
        let (server, asked) = (Arc::clone(self), Instant::now());
        // On a task of its own, so that a refusal is remembered even if the call is cancelled.
        let task = tokio::spawn(async move {
            let mut history = server.account.history.lock().await;
            let current = lock(&server.account.current).clone();
            if let Some(session) = current.filter(|current| ended.is_none_or(|ended| !Arc::ptr_eq(&ended, current))) {
                return Ok(session);
            }
            history.allows_sign_in(asked)?;
            let outcome = server.establish(&mut history).await.map(Arc::new);
            history.failed = outcome.as_ref().err().map(|error| (error.clone(), Instant::now()));
            match &outcome {
                Ok(session) => *lock(&server.account.current) = Some(Arc::clone(session)),
                Err(ServiceError::Denied(reason)) => {
                    tracing::error!("{reason}");
                    *lock(&server.account.current) = None;
                }
                Err(_) => {}
            }
            server.listen_if_wanted();
            outcome
        });
        let finished = timeout_at(deadline, task).await.ok().and_then(std::result::Result::ok);
        finished.unwrap_or_else(|| {
            Err(ServiceError::Unavailable("Signing in to CozyVTT took too long. Try again.".to_owned()))
        })
    }

    async fn establish(&self, history: &mut History) -> Result<Session> {
        if !history.has_tried_kept {
            let resumed = self.kept_session().await?;
            history.has_tried_kept = true;
            if let Some(session) = resumed {
                return Ok(session);
            }
        }
        let session = self.sign_in(history).await?;
        history.renewed = history.has_signed_in.then(Instant::now);
        history.has_signed_in = true;
        Ok(session)
    }

    /// The last run's session, if the server still knows it.
    async fn kept_session(&self) -> Result<Option<Session>> {
        let kept = self.account.kept.as_ref().and_then(|kept| kept.load(&self.account.password));
        let Some(cookie) = kept.and_then(|pairs| Credential::cookies(&pairs)) else { return Ok(None) };
        let request = Prepared::get(Segment::of("api/auth/me"));
        let response = self.http.send(&request, Some(&cookie), Instant::now() + http::TIMEOUT).await?;
        let user = super::json(&response)["user"].clone();
        let is_usable =
            response.status == StatusCode::OK && user["id"].is_string() && user["mustChangePassword"] != true;
        Ok(is_usable.then_some(Session { cookie, user, was_kept: true }))
    }

    async fn sign_in(&self, history: &mut History) -> Result<Session> {
        let Account { email, password, kept, .. } = &self.account;
        let body = json!({"email": email, "password": password, "rememberMe": true}).to_string();
        let mut request = Prepared::get(Segment::of("api/auth/login"));
        (request.method, request.body) = (Method::POST, Body::Bytes(body.into()));
        request.headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
        let (response, headers) = self.http.exchange(&request, None, Instant::now() + http::TIMEOUT).await?;

        if response.status == StatusCode::TOO_MANY_REQUESTS {
            let wait = http::retry_after(&response).unwrap_or(THROTTLED);
            history.throttled_until = Some(Instant::now() + wait);
            return Err(throttled(wait));
        }
        let user = self.signed_in_user(&response)?;
        let pairs = cookies(&headers);
        let (Some(cookie), true) = (Credential::cookies(&pairs), pairs.contains(COOKIE)) else {
            return Err(ServiceError::Denied(
                "CozyVTT took the password but set no cookie, as it does over plain HTTP when it expects HTTPS. Set \
                 COZYVTT_URL to the address that browsers use, then restart."
                    .to_owned(),
            ));
        };
        if let Some(Err(error)) = kept.as_ref().map(|kept| kept.save(&pairs, password)) {
            tracing::warn!("The CozyVTT sign-in cannot be kept for the next run: {error}.");
        }
        Ok(Session { cookie, user, was_kept: false })
    }

    fn signed_in_user(&self, response: &Response) -> Result<Value> {
        let body = super::json(response);
        let said = message(&body).map(|said| said.replace(&self.account.password, "[withheld]"));
        let denied =
            |why: &str| Err(ServiceError::Denied(format!("{why}, then restart. Until then it is not tried again.")));
        match (response.status, said) {
            (200, _) if body["mfaRequired"] == true => denied(
                "This CozyVTT account asks for a second factor, which tablehost cannot give. Use an account without one",
            ),
            (200, _) if body["mustChangePassword"] == true => denied(
                "This CozyVTT account must change its password. Do that in a browser, set COZYVTT_PASSWORD to the new one",
            ),
            (200, _) if body["user"]["id"].is_string() => Ok(body["user"].clone()),
            (status @ (400 | 401 | 403 | 423), said) => denied(&format!(
                "CozyVTT refused the sign-in ({}). Check COZYVTT_EMAIL, COZYVTT_PASSWORD and that the account is approved",
                said.unwrap_or_else(|| format!("HTTP {status}"))
            )),
            (status @ 500.., said) => Err(ServiceError::Other(format!(
                "CozyVTT at {} cannot sign anyone in now (HTTP {status}{}). Try again shortly.",
                self.http.address.origin(),
                said.map(|said| format!(": {said}")).unwrap_or_default()
            ))),
            _ => Err(ServiceError::Other(self.not_cozyvtt(response))),
        }
    }

    pub(super) fn not_cozyvtt(&self, response: &Response) -> String {
        let fix = "Set COZYVTT_URL to the address that browsers use, without /api or a page's path.";
        let (origin, status) = (self.http.address.origin(), response.status);
        format!("{origin} does not answer as CozyVTT does (HTTP {status}). {}", response.note.as_deref().unwrap_or(fix))
    }
}

impl History {
    /// `asked` is when the caller began to wait: a failure since then is its failure too.
    fn allows_sign_in(&self, asked: Instant) -> Result<()> {
        let left =
            |until: Instant| Some(until.saturating_duration_since(Instant::now())).filter(|left| !left.is_zero());
        if let Some((error, at)) = &self.failed
            && (matches!(error, ServiceError::Denied(_)) || *at >= asked)
        {
            return Err(error.clone());
        }
        if let Some(wait) = self.throttled_until.and_then(left) {
            return Err(throttled(wait));
        }
        match self.renewed.and_then(|renewed| left(renewed + RENEWAL_SPACING)) {
            Some(wait) => Err(ServiceError::Unavailable(format!(
                "The CozyVTT session ended again just after it was renewed. The next sign-in is allowed in {} s.",
                wait.as_secs() + 1
            ))),
            None => Ok(()),
        }
    }
}

fn throttled(wait: Duration) -> ServiceError {
    ServiceError::Other(format!("CozyVTT has had too many sign-ins. Try again in {} s.", wait.as_secs().max(1)))
}

/// Every cookie that was set, untouched: a proxy may add one of its own to keep us on one server.
fn cookies(headers: &HeaderMap) -> String {
    let set = headers.get_all(header::SET_COOKIE).iter().filter_map(|line| line.to_str().ok()?.split(';').next());
    set.map(str::trim).filter(|pair| pair.contains('=')).collect::<Vec<_>>().join("; ")
}

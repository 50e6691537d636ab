//! Which request goes where, and who may make it.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, HeaderValue, Method, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Body, Incoming};
use tokio::time::timeout;
use tracing::Instrument;

use super::calls;
use super::listener::Connection;
use super::tenants::Tenant;
use super::{Host, Seating, oauth};
use crate::hosting::profile::{TOKEN_PREFIX, is_table_name, token_hash};
use crate::mcp::http::{self as mcp, MAX_MESSAGE_BYTES};
use crate::store::{Glance, StoreError};
use crate::table::{Admission, Share};
use crate::{now_ms, pages};

const BODY_TIMEOUT: Duration = Duration::from_secs(30);
const SMALL_ANSWER_BYTES: u64 = 64 << 10;
/// A request that is refused is read for its id, if it is no larger.
const REFUSED_BYTES: usize = 16 << 10;
/// For the list of tables, which every request reads, and for the probe behind `/health`.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(6);

/// Why a request reaches no table.
pub enum Refusal {
    NoToken,
    BadToken(&'static str),
    /// A good token of the issuer's, but not for this.
    Forbidden(&'static str),
    Unavailable(String),
}

/// What a request has learnt beside its table.
#[derive(Default)]
struct Lookup {
    /// The address of the replica that last had its lease.
    holder: String,
    glance: Option<Glance>,
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl Host {
    pub(super) async fn respond(
        self: &Arc<Self>,
        request: Request<Incoming>,
        connection: &Arc<Connection>,
    ) -> Response {
        let response = match self.door.check(request.headers()).map(Option::<&HeaderValue>::cloned) {
            // A balancer's probe names no host.
            _ if request.uri().path() == "/health" => self.health().await,
            Err(reason) => mcp::refusal(StatusCode::FORBIDDEN, reason, &[]),
            Ok(origin) if request.uri().path().starts_with("/t/") || origin.is_none() => {
                self.route(request, connection).await
            }
            Ok(origin) => {
                let asked = request.headers().get(header::ACCESS_CONTROL_REQUEST_HEADERS).cloned();
                let mut response = self.route(request, connection).await;
                let shown = HeaderValue::from_static("www-authenticate, retry-after, mcp-session-id");
                let cors = [
                    (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin),
                    (header::ACCESS_CONTROL_ALLOW_HEADERS, asked),
                    (header::ACCESS_CONTROL_ALLOW_METHODS, Some(HeaderValue::from_static("GET, POST"))),
                    (header::ACCESS_CONTROL_EXPOSE_HEADERS, Some(shown)),
                    (header::VARY, Some(HeaderValue::from_static("origin"))),
                ];
                response.headers_mut().extend(cors.into_iter().filter_map(|(name, value)| Some((name, value?))));
                response
            }
        };
        self.metrics.count_request(response.status());
        response
    }

    async fn route(self: &Arc<Self>, request: Request<Incoming>, connection: &Arc<Connection>) -> Response {
        let (uri, is_get) = (request.uri(), matches!(*request.method(), Method::GET | Method::HEAD));
        match uri.path() {
            _ if request.method() == Method::OPTIONS => StatusCode::NO_CONTENT.into_response(),
            "/mcp" | "/mcp/" => self.mcp(request, connection).await,
            "/metrics" if is_get => self.show_metrics(request.headers()),
            path if is_get
                && path.starts_with(oauth::METADATA_PATH)
                && let Some(issuer) = self.issuer() =>
            {
                issuer.metadata()
            }
            path if is_get && let Some(rest) = path.strip_prefix("/t/") => Box::pin(self.page(rest, uri.query())).await,
            _ => (StatusCode::NOT_FOUND, "There is nothing here. MCP is at /mcp.").into_response(),
        }
    }

    async fn mcp(self: &Arc<Self>, request: Request<Incoming>, connection: &Arc<Connection>) -> Response {
        let (request, body) = request.into_parts();
        let (tenant, lookup) = match self.authenticate(&request.headers).await {
            Ok(seated) => seated,
            Err(refusal) => return self.refuse(refusal),
        };
        if request.method != Method::POST {
            return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "POST")], "Post each message.").into_response();
        }
        self.post(&tenant, connection, lookup, request.headers, body).instrument(tenant.span.clone()).await
    }

    async fn post(
        self: &Arc<Self>,
        tenant: &Arc<Tenant>,
        connection: &Arc<Connection>,
        Lookup { holder, glance }: Lookup,
        headers: HeaderMap,
        body: Incoming,
    ) -> Response {
        let share = tenant.table.share.as_deref();
        let mut place = match share.map(Share::admit).transpose() {
            Ok(place) => place.unwrap_or_default(),
            Err(refusal) => {
                return calls::too_much(refusal, &read_body(body, REFUSED_BYTES).await.unwrap_or_default());
            }
        };
        let body = match read_body(body, MAX_MESSAGE_BYTES).await {
            Ok(body) => body,
            Err((status, reason)) => return mcp::refusal(status, &reason, &[]),
        };
        if let Seating::Many { tenants, .. } = &self.seating
            && tenant.table.has_services()
            && let Some(answered) = Box::pin(self.forward(tenants, tenant, holder, &headers, &body)).await
        {
            return held_until_written(answered, place.into()).await;
        }
        if let Some(share) = share
            && let Err(refusal) = share.admit_message(&mut place, body.len()).await
        {
            return calls::too_much(refusal, &body);
        }
        let place = Arc::new(place);
        held_until_written(self.answer(tenant, connection, headers, body, Arc::clone(&place), glance).await, place)
            .await
    }

    async fn authenticate(&self, headers: &HeaderMap) -> Result<(Arc<Tenant>, Lookup), Refusal> {
        let (tenants, issuer) = match &self.seating {
            Seating::One { tenant, token_hash: wanted } => {
                let is_right = token_hash(bearer(headers).ok_or(Refusal::NoToken)?) == *wanted;
                return is_right
                    .then(|| (Arc::clone(tenant), Lookup::default()))
                    .ok_or(Refusal::BadToken("The token is wrong."));
            }
            Seating::Many { tenants, oauth } => (tenants, oauth),
        };
        let (token, database) = (bearer(headers).ok_or(Refusal::NoToken)?, &tenants.registry.database);
        let (table, glance) = match issuer.as_ref().filter(|_| !token.starts_with(TOKEN_PREFIX)) {
            Some(issuer) => {
                let grant = Box::pin(issuer.grant_of(token)).await?;
                let found = if is_table_name(&grant.table) {
                    in_time(database.table_for_call(&grant.table)).await?
                } else {
                    None
                };
                let (table, glance) = found
                    .ok_or(Refusal::Forbidden("The token names no table of this host. Ask its operator for one."))?;
                grant.check(&table)?;
                (table, glance)
            }
            None => {
                let table = in_time(database.table_with_token(&token_hash(token))).await?;
                let (table, glance) =
                    table.ok_or(Refusal::BadToken("The token is wrong, or was revoked. Ask the host's operator."))?;
                if table.token.as_ref().is_none_or(|token| token.expires_ms <= now_ms()) {
                    return Err(Refusal::BadToken("The token has expired. Ask the host's operator for a new one."));
                }
                (table, glance)
            }
        };
        Ok((tenants.seat(&table).await?, Lookup { holder: table.lease_holder, glance: Some(glance) }))
    }

    fn refuse(&self, refusal: Refusal) -> Response {
        let (status, error, reason) = match refusal {
            Refusal::Unavailable(reason) => return unavailable(&reason, &[]),
            Refusal::NoToken => {
                (StatusCode::UNAUTHORIZED, None, "Send the table's token, as `Authorization: Bearer <token>`.")
            }
            Refusal::BadToken(reason) => (StatusCode::UNAUTHORIZED, Some("error=\"invalid_token\""), reason),
            Refusal::Forbidden(reason) => (StatusCode::FORBIDDEN, Some("error=\"insufficient_scope\""), reason),
        };
        let parts = [Some(self.issuer().map_or("realm=\"tablehost\"", oauth::Issuer::challenge)), error];
        let challenge = format!("Bearer {}", parts.into_iter().flatten().collect::<Vec<_>>().join(", "));
        ([(header::WWW_AUTHENTICATE, challenge)], mcp::refusal(status, reason, &[])).into_response()
    }

    /// `path` starts with the table's name.
    async fn page(&self, path: &str, query: Option<&str>) -> Response {
        let (name, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
        let (Seating::Many { tenants, .. }, true) = (&self.seating, is_table_name(name)) else {
            return pages::Server::not_found();
        };
        let found = async {
            let Some(table) = in_time(tenants.registry.database.table_named(name)).await? else { return Ok(None) };
            // A table that is revoked, or cannot be opened, must look like none.
            if table.token.is_none() {
                return Ok(None);
            }
            Ok(tenants.load(&table).await.ok())
        };
        match found.await {
            Ok(Some(tenant)) => tenant.pages().answer(rest, query, true).instrument(tenant.span.clone()).await,
            Ok(None) => pages::Server::not_found(),
            Err(refusal) => self.refuse(refusal),
        }
    }

    async fn health(&self) -> Response {
        let is_well = match &self.seating {
            Seating::Many { tenants, .. } => in_time(tenants.registry.database.probe()).await.is_ok(),
            Seating::One { .. } => true,
        };
        if is_well {
            "ok".into_response()
        } else {
            (StatusCode::SERVICE_UNAVAILABLE, "the database is away").into_response()
        }
    }

    fn show_metrics(&self, headers: &HeaderMap) -> Response {
        if self.metrics_token.is_none() || bearer(headers).map(token_hash) != self.metrics_token {
            return (StatusCode::FORBIDDEN, "The metrics need the token in TABLEHOST_METRICS_TOKEN.").into_response();
        }
        self.metrics.render(&self.seating.loaded())
    }

    fn issuer(&self) -> Option<&oauth::Issuer> {
        if let Seating::Many { oauth, .. } = &self.seating { oauth.as_deref() } else { None }
    }
}

/// An answer that is too large for the system to take at once stays in memory until it is read, so it keeps its place.
async fn held_until_written(response: Response, place: Arc<Admission>) -> Response {
    struct Held {
        bytes: Bytes,
        _place: Arc<Admission>,
    }
    impl AsRef<[u8]> for Held {
        fn as_ref(&self) -> &[u8] {
            &self.bytes
        }
    }
    if response.body().size_hint().lower() <= SMALL_ANSWER_BYTES {
        return response;
    }
    let (head, body) = response.into_parts();
    let bytes = axum::body::to_bytes(body, usize::MAX).await.unwrap_or_default();
    Response::from_parts(head, Bytes::from_owner(Held { bytes, _place: place }).into())
}

pub fn unavailable(reason: &str, body: &[u8]) -> Response {
    ([(header::RETRY_AFTER, "1")], mcp::refusal(StatusCode::SERVICE_UNAVAILABLE, reason, body)).into_response()
}

async fn in_time<T>(lookup: impl Future<Output = Result<T, StoreError>>) -> Result<T, Refusal> {
    let late = |_| Refusal::Unavailable("The host's database is not answering. Try again in a moment.".to_owned());
    Ok(timeout(LOOKUP_TIMEOUT, lookup).await.map_err(late)??)
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

async fn read_body(body: Incoming, max_bytes: usize) -> Result<Bytes, (StatusCode, String)> {
    let too_large = || {
        (StatusCode::PAYLOAD_TOO_LARGE, format!("The message is over the limit of {} MiB. Send less.", max_bytes >> 20))
    };
    if body.size_hint().lower() > max_bytes as u64 {
        return Err(too_large());
    }
    match timeout(BODY_TIMEOUT, Limited::new(body, max_bytes).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) => Err((StatusCode::BAD_REQUEST, "The message is cut short.".to_owned())),
        Err(_) => {
            Err((StatusCode::REQUEST_TIMEOUT, format!("The message did not arrive in {} s.", BODY_TIMEOUT.as_secs())))
        }
    }
}

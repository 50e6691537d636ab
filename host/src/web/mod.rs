//! The HTTP server: MCP, the pages, health and metrics, on one router. A laptop that speaks MCP over stdio serves only
//! the pages' part of it.

mod actions;
mod auth;
mod calls;
mod delivery;
mod feeds;
mod forward;
mod listener;
mod local;
mod metrics;
mod oauth;
pub mod origin;
mod pages;
mod policy;
mod refusals;
mod repeats;
mod serve;
mod tenants;
mod transfers;
mod visitors;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn_with_state, map_response_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use bytes::Bytes;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

pub use local::serve_pages;
pub use serve::{Serve, ServerPlan};

use crate::hosting::token_hash;
use crate::mcp::http as mcp;
use listener::Listener;
use metrics::Metrics;
use origin::OriginCheck;
use tenants::{Tenant, Tenants};
use visitors::PageSource;

const BODY_TIMEOUT: Duration = Duration::from_secs(30);

/// What every request can reach.
struct Host {
    origins: OriginCheck,
    tenancy: Tenancy,
    listener: Listener,
    metrics: Metrics,
    metrics_token_hash: Option<String>,
}

enum Tenancy {
    One { tenant: Arc<Tenant>, token_hash: String },
    Many { tenants: Arc<Tenants>, oauth: Option<Box<oauth::Issuer>> },
}

fn router(host: &Arc<Host>) -> Router {
    let mut api = Router::new().route("/mcp", any(calls::post)).route("/mcp/", any(calls::post));
    api = api.route("/mcp/{table}/{secret}", any(calls::post)).route("/metrics", get(show_metrics));
    if let Some(issuer) = host.tenancy.issuer() {
        let metadata = get(axum::Json(issuer.metadata()));
        api = api.route(oauth::METADATA_PATH, metadata.clone());
        api = api.route(&format!("{}/{{*resource}}", oauth::METADATA_PATH), metadata);
    }
    // An origin that gets this far has passed its check.
    let cors =
        CorsLayer::new().allow_origin(AllowOrigin::mirror_request()).allow_headers(AllowHeaders::mirror_request());
    let shown = [header::WWW_AUTHENTICATE, header::RETRY_AFTER, HeaderName::from_static(mcp::SESSION_ID)];
    let mut router = api.layer(cors.allow_methods([Method::GET, Method::POST]).expose_headers(shown));
    if let Tenancy::Many { tenants, .. } = &host.tenancy {
        router = router.merge(pages::router(PageSource::Hosted(Arc::clone(tenants))).with_state(()));
    }
    router
        .fallback(not_found)
        .layer(from_fn_with_state(Arc::clone(host), check_origin))
        // A balancer's probe names no host.
        .route("/health", any(health))
        .layer(map_response_with_state(Arc::clone(host), finish))
        .with_state(Arc::clone(host))
}

async fn check_origin(State(host): State<Arc<Host>>, request: Request, next: Next) -> Response {
    // No page is shown to another origin, and an action has a stricter check of its own.
    let check = if request.uri().path().starts_with("/t/") { OriginCheck::check_name } else { OriginCheck::check };
    match check(&host.origins, request.headers()) {
        Ok(()) => next.run(request).await,
        Err(reason) => mcp::refusal(StatusCode::FORBIDDEN, reason, &[]),
    }
}

async fn finish(State(host): State<Arc<Host>>, mut response: Response) -> Response {
    host.metrics.count_request(response.status());
    response.headers_mut().entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

async fn not_found(uri: Uri) -> Response {
    if uri.path().starts_with("/t/") {
        return pages::not_found().await;
    }
    (StatusCode::NOT_FOUND, "There is nothing here. MCP is at /mcp.").into_response()
}

async fn health(State(host): State<Arc<Host>>) -> (StatusCode, &'static str) {
    if let Tenancy::Many { tenants, .. } = &host.tenancy
        && auth::in_time(tenants.registry.database.probe()).await.is_err()
    {
        return (StatusCode::SERVICE_UNAVAILABLE, "the database is away");
    }
    (StatusCode::OK, "ok")
}

async fn show_metrics(State(host): State<Arc<Host>>, headers: HeaderMap) -> Response {
    let given = auth::bearer(&headers).map(|token| token_hash(&token));
    if given.is_none() || given != host.metrics_token_hash {
        return (StatusCode::FORBIDDEN, "The metrics need the token in TABLEHOST_METRICS_TOKEN.").into_response();
    }
    host.metrics.render(&host.tenancy.loaded(), host.listener.open_connections())
}

/// `too_large` is the reason for a body that is over `max_bytes`.
async fn read_body(
    body: Body,
    max_bytes: usize,
    too_large: impl Fn() -> String,
) -> Result<Bytes, (StatusCode, String)> {
    read_body_within(BODY_TIMEOUT, body, max_bytes, too_large).await
}

async fn read_body_within(
    time: Duration,
    body: Body,
    max_bytes: usize,
    too_large: impl Fn() -> String,
) -> Result<Bytes, (StatusCode, String)> {
    if body.size_hint().lower() > max_bytes as u64 {
        return Err((StatusCode::PAYLOAD_TOO_LARGE, too_large()));
    }
    match tokio::time::timeout(time, Limited::new(body, max_bytes).collect()).await {
        Ok(Ok(body)) => Ok(body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err((StatusCode::PAYLOAD_TOO_LARGE, too_large())),
        Ok(Err(_)) => Err((StatusCode::BAD_REQUEST, "The message is cut short.".to_owned())),
        Err(_) => Err((StatusCode::REQUEST_TIMEOUT, format!("The message did not arrive in {} s.", time.as_secs()))),
    }
}

impl Tenancy {
    fn loaded(&self) -> Vec<Arc<Tenant>> {
        match self {
            Self::One { tenant, .. } => vec![Arc::clone(tenant)],
            Self::Many { tenants, .. } => tenants.loaded(),
        }
    }

    fn issuer(&self) -> Option<&oauth::Issuer> {
        if let Self::Many { oauth, .. } = self { oauth.as_deref() } else { None }
    }
}

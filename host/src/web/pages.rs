//! The routes of a page: its HTML, its feed of views, the actions that it sends, and the blobs that it shows.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{from_fn_with_state, map_response};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use bytes::Bytes;
use data_encoding::BASE64;
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::sync::watch;
use tracing::Instrument;

use super::origin::is_same_origin;
use super::read_body;
use super::visitors::{self, HostedTable, NOT_FOUND, PagePath, PageSource, Refusal, Visitor, broken};
use crate::contract::Role;
use crate::mcp::http::is_json;
use crate::store::Blob;
use crate::table::{ActionError, Table};

/// Keeps proxies from closing a quiet feed, and shows a phone that has gone.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// An action is a tap, or a few lines of text.
const MAX_ACTION_BYTES: usize = 64 << 10;
const PAGES: [(&str, Role); 5] = [
    ("table", Role::Table),
    ("table/{token}", Role::Table),
    ("p/{token}", Role::Player),
    ("gm", Role::Gm),
    ("gm/{token}", Role::Gm),
];
const TOO_MANY_PAGES: Refusal =
    (StatusCode::SERVICE_UNAVAILABLE, "Too many of this table's pages are open. Close one.");
const WRONG_VIEWS: Refusal = (StatusCode::BAD_REQUEST, "Ask for feed?views=a,b with views that this page has.");

#[derive(Deserialize)]
struct FeedQuery {
    views: String,
}

pub fn router(source: PageSource) -> Router {
    let is_hosted = matches!(source, PageSource::Hosted(_));
    let (mut router, table) = (Router::new(), if is_hosted { "/t/{table}" } else { "" });
    for site in ["", "/plugins/{plugin}"] {
        for (folder, role) in PAGES {
            let (start, admit) =
                (format!("{table}{site}/{folder}"), from_fn_with_state((source.clone(), role), visitors::admit));
            router = router
                .route(&start, if is_hosted { get(add_slash).layer(admit.clone()) } else { get(add_slash) })
                .route(&format!("{start}/"), get(page).layer(admit.clone()))
                .route(&format!("{start}/feed"), get(feed).layer(admit.clone()))
                .route(&format!("{start}/act"), post(act).layer(admit.clone()))
                .route(&format!("{start}/blob/{{digest}}"), get(blob).layer(admit));
        }
    }
    if let PageSource::Own(pages, _) = source {
        router = router.route("/", get(async move |uri: Uri| first_table_screen(&pages.table, &uri)));
        router = router.route("/plugins/{plugin}/", get(async |uri: Uri| redirect("table/", &uri)));
    }
    router.layer(map_response(add_security_headers))
}

pub async fn not_found() -> Response {
    add_security_headers(NOT_FOUND.into_response()).await
}

async fn page(Extension(visitor): Extension<Visitor>, uri: Uri) -> Result<Response, Refusal> {
    let table = &visitor.feeds.table;
    let html = table.resource(&visitor.slot, &format!("page://{}", visitor.audience.role().name())).await;
    // A browser hashes a script after it has mended its line ends.
    let html = String::from_utf8_lossy(&html.map_err(|fault| broken(table, &fault))?).replace("\r\n", "\n");
    let policy = content_security_policy(&html, uri.path(), &base_url(table));
    let headers = [(header::CONTENT_TYPE, "text/html; charset=utf-8"), (header::CONTENT_SECURITY_POLICY, &policy)];
    Ok((headers, html).into_response())
}

async fn feed(
    Extension(visitor): Extension<Visitor>,
    query: Result<Query<FeedQuery>, QueryRejection>,
) -> Result<Response, Refusal> {
    let mut views = Vec::new();
    for view in query.map_err(|_| WRONG_VIEWS)?.views.split(',') {
        let key = (visitor.viewer_of(view).ok_or(WRONG_VIEWS)?, view.to_owned());
        if !views.contains(&key) {
            views.push(key);
        }
    }
    let place = visitor.feeds.table.setup.quota.admit_page().ok_or(TOO_MANY_PAGES)?;
    let events = events(visitor.feeds.open(views, visitor.audience.seat()).await);
    let events = events.take_until(visitor.until_withdrawn()).map(move |event| {
        let _held_to_the_end = &place;
        Ok::<_, Infallible>(event)
    });
    // The second keeps nginx from holding events back.
    let headers = [("content-type", "text/event-stream; charset=utf-8"), ("x-accel-buffering", "no")];
    Ok((headers, Body::from_stream(events)).into_response())
}

async fn act(
    Extension(visitor): Extension<Visitor>,
    hosted: Option<Extension<HostedTable>>,
    uri: Uri,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let refuse = |status: StatusCode, error: &str| (status, Json(json!({"ok": false, "error": error}))).into_response();
    let table = Arc::clone(&visitor.feeds.table);
    if !is_same_origin(&headers, &base_url(&table)) {
        return refuse(StatusCode::FORBIDDEN, "Only this server's own pages may send an action.");
    }
    if !is_json(&headers) {
        return refuse(StatusCode::UNSUPPORTED_MEDIA_TYPE, "Send an action as application/json.");
    }
    let too_large = || format!("The action is over the limit of {} KiB.", MAX_ACTION_BYTES >> 10);
    let body = match read_body(body, MAX_ACTION_BYTES, too_large).await {
        Ok(body) => body,
        Err((status, reason)) => return refuse(status, &reason),
    };
    let Ok(request) = serde_json::from_slice(&body) else {
        return refuse(StatusCode::BAD_REQUEST, "An action is {id, action, arguments}, and nothing else.");
    };
    if let Some(Extension(HostedTable { tenants, tenant, lease_holder })) = &hosted {
        tenant.note_use();
        if let Some(answered) = tenants.forward(tenant, lease_holder.clone(), uri.path(), &headers, &body).await {
            return answered;
        }
    }
    // On a task of its own, so that it is seen through even if the page goes.
    let acting = async move { table.act(visitor.slot, visitor.audience, request).await };
    let error = match tokio::spawn(acting.in_current_span()).await.unwrap_or(Err(ActionError::Failed)) {
        Ok(result) => return Json(json!({"ok": true, "result": result})).into_response(),
        Err(error) => error,
    };
    let status = match error {
        ActionError::Invalid(_) => StatusCode::BAD_REQUEST,
        ActionError::Forbidden(_) => StatusCode::FORBIDDEN,
        ActionError::IdTaken => StatusCode::CONFLICT,
        ActionError::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
        ActionError::Failed => StatusCode::SERVICE_UNAVAILABLE,
        ActionError::TooFast(wait) => {
            let refusal = refuse(StatusCode::TOO_MANY_REQUESTS, &error.to_string());
            return ([(header::RETRY_AFTER, wait.as_secs())], refusal).into_response();
        }
    };
    refuse(status, &error.to_string())
}

/// A blob that this page's views do not name looks like none.
async fn blob(Extension(visitor): Extension<Visitor>, Path(path): Path<PagePath>) -> Result<Response, Refusal> {
    let names = visitor.slot.plugin.manifest.views_of(visitor.audience.role()).unwrap_or_default();
    let views = names.iter().filter_map(|name| Some((visitor.viewer_of(name)?, name.clone()))).collect();
    if !Blob::is_digest(&path.digest) || !visitor.feeds.any_view_holds(views, &path.digest).await {
        return Err(NOT_FOUND);
    }
    let table = &visitor.feeds.table;
    let found = table.setup.database.blob(&visitor.slot.space, &path.digest).await;
    let Blob { media_type, content } = found.map_err(|error| broken(table, &error.to_string()))?.ok_or(NOT_FOUND)?;
    let headers = [
        (header::CONTENT_TYPE, media_type.as_str()),
        (header::CACHE_CONTROL, "private, max-age=86400, immutable"),
        // It may be HTML or SVG, whose scripts must not run.
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'; sandbox",
        ),
    ];
    Ok((headers, content).into_response())
}

async fn add_slash(uri: Uri) -> Redirect {
    redirect(&format!("{}/", uri.path().rsplit('/').next().unwrap_or_default()), &uri)
}

fn first_table_screen(table: &Table, uri: &Uri) -> Result<Redirect, Refusal> {
    let plugins = &table.plugins().catalog.plugins;
    let first = plugins.iter().find(|plugin| plugin.manifest.views_of(Role::Table).is_some()).ok_or(NOT_FOUND)?;
    Ok(redirect(&format!("{}/table/", first.identity.site.path)[1..], uri))
}

/// Relative, so that it works behind a proxy's path prefix.
fn redirect(to: &str, from: &Uri) -> Redirect {
    Redirect::temporary(&format!("./{to}{}", from.query().map(|query| format!("?{query}")).unwrap_or_default()))
}

/// Where browsers find the pages.
fn base_url(table: &Table) -> String {
    table.setup.links.address_file.address().map(|address| address.base).unwrap_or_default()
}

/// Each channel's event at once, then every change, until one of them closes.
fn events(mut channels: Vec<watch::Receiver<Bytes>>) -> impl Stream<Item = Bytes> {
    let first: Vec<Bytes> = channels.iter_mut().map(|channel| channel.borrow_and_update().clone()).collect();
    let first = Bytes::from([&b"retry: 2000\n\n"[..], &first.concat()].concat());
    let changes = channels.into_iter().map(|channel| {
        let next = async |mut channel: watch::Receiver<Bytes>| {
            let event = channel.changed().await.ok().map(|()| channel.borrow_and_update().clone());
            Some((event, channel))
        };
        stream::unfold(channel, next).boxed()
    });
    let beat = async |()| {
        tokio::time::sleep(HEARTBEAT).await;
        Some((Some(Bytes::from_static(b": still here\n\n")), ()))
    };
    let later = stream::select_all(changes.chain([stream::unfold((), beat).boxed()]));
    stream::iter([first]).chain(later.scan((), |(), event| std::future::ready(event)))
}

/// Two policies, which must both allow a load. The second holds a page to its own routes, since all plugins' pages share
/// an origin. For the same reason a page may open no window, frame or worker.
fn content_security_policy(html: &str, path: &str, base_url: &str) -> String {
    let scripts = html.split("<script").skip(1).filter_map(|rest| rest.split_once('>')?.1.split("</script").next());
    let hashes: String =
        scripts.map(|script| format!(" 'sha256-{}'", BASE64.encode(&Sha256::digest(script)))).collect();
    let scripts = if hashes.is_empty() { " 'none'" } else { &hashes };
    // A proxy may put a path of its own before ours.
    let prefix = base_url.splitn(4, '/').nth(3).map(|rest| format!("/{rest}")).unwrap_or_default();
    // A hosted table's address already ends with `/t/<name>`.
    let rest = path.strip_prefix("/t/").and_then(|rest| rest.find('/').map(|at| &rest[at..])).unwrap_or(path);
    let own = |route: &str| format!("*:*{path}{route} *:*{prefix}{rest}{route}");
    let (feed, act, blobs) = (own("feed"), own("act"), own("blob/"));
    format!(
        "default-src 'none'; script-src{scripts}; style-src 'unsafe-inline'; img-src data: 'self'; font-src data:; \
        media-src data: 'self'; connect-src 'self'; worker-src 'none'; base-uri 'none'; form-action 'none'; \
        frame-ancestors 'none'; sandbox allow-scripts allow-same-origin, \
        connect-src {feed} {act}; img-src data: {blobs}; media-src data: {blobs}"
    )
}

async fn add_security_headers(mut response: Response) -> Response {
    for (name, value) in [
        ("cache-control", "no-store"),
        ("referrer-policy", "no-referrer"),
        ("x-content-type-options", "nosniff"),
        ("cross-origin-resource-policy", "same-origin"),
        ("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

//! The routes, all read-only: who is asking, whether they may, and the page or the feed.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use bytes::Bytes;
use data_encoding::BASE64;
use futures_util::{Stream, StreamExt, stream};
use sha2::{Digest, Sha256};
use tokio::sync::watch;

use super::Audience;
use super::feeds::Feeds;
use super::host_names::HostNames;
use crate::settings::Web;
use crate::table::Table;

/// Keeps proxies from closing a quiet feed, and shows a phone that has gone.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// How often an open page's link is checked again.
const RECHECK: Duration = Duration::from_secs(1);
const NOT_FOUND: Refusal =
    (StatusCode::NOT_FOUND, "There is no such page. A player's link works only while its campaign is played.");
const FORBIDDEN: Refusal = (
    StatusCode::FORBIDDEN,
    "This page opens only by its current link. The game master gets it by running `tablehost links`.",
);
const FOREIGN_NAME: Refusal = (
    StatusCode::FORBIDDEN,
    "This server does not go by that name. Use its address, or set TABLEHOST_WEB_URL and run `tablehost links`.",
);
const CROWDED: Refusal = (StatusCode::SERVICE_UNAVAILABLE, "Too many of this table's pages are open. Close one.");
const HURRIED: Refusal = (StatusCode::TOO_MANY_REQUESTS, "This table's pages are loaded too often. Wait a moment.");
const BROKEN: Refusal = (StatusCode::SERVICE_UNAVAILABLE, "The page cannot be made now. The log says why.");

type Refusal = (StatusCode, &'static str);

/// One table's pages.
pub struct Server {
    sites: Vec<Arc<Feeds>>,
    /// What browsers have before our paths.
    prefix: String,
    is_hosted: bool,
    /// Whether even the table screen needs its link.
    is_public: bool,
}

/// Whom a request is from, and the token that showed it. Only a laptop's table screen opens without one.
struct Visitor {
    audience: Audience,
    token: Option<String>,
}

pub fn router(server: Server, web: &Web) -> Router {
    let respond = async |State(state): State<Arc<(Server, HostNames)>>, request: Request| {
        let ((request, _), (server, names)) = (request.into_parts(), &*state);
        let host = request.headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        server.answer(request.uri.path(), request.uri.query(), names.include(host)).await
    };
    let names = HostNames::new(&web.host, &hostname::get().unwrap_or_default().to_string_lossy());
    Router::new().fallback_service(get(respond).with_state(Arc::new((server, names))))
}

impl Server {
    pub fn new(table: &Arc<Table>) -> Self {
        let (lineup, address) = (table.lineup(), table.links.presence.address());
        let plugins = lineup.catalog.plugins.iter().filter(|plugin| super::may_have_pages(plugin));
        let prefix = address.as_ref().and_then(|address| address.base.splitn(4, '/').nth(3));
        Self {
            sites: plugins.map(|plugin| Feeds::new(table, plugin)).collect(),
            prefix: prefix.map(|prefix| format!("/{prefix}")).unwrap_or_default(),
            is_hosted: table.links.is_hosted,
            is_public: address.is_none_or(|address| address.is_public),
        }
    }

    /// `names_us` is whether the request's `Host` is one of this server's own.
    pub async fn answer(&self, path: &str, query: Option<&str>, names_us: bool) -> Response {
        match self.respond(path, query, names_us).await {
            // A stranger must not learn which tables there are.
            Err(FORBIDDEN) if self.is_hosted => Self::not_found(),
            answered => guarded(answered.into_response()),
        }
    }

    pub fn not_found() -> Response {
        guarded(NOT_FOUND.into_response())
    }

    async fn respond(&self, path: &str, query: Option<&str>, names_us: bool) -> Result<Response, Refusal> {
        // Relative, so that it works behind a proxy's path prefix.
        let redirect = |to: &str| {
            Ok(Redirect::temporary(&format!("./{to}{}", query.map(|query| format!("?{query}")).unwrap_or_default()))
                .into_response())
        };
        if path == "/" && !self.is_hosted {
            let first = self.sites.iter().find(|feeds| feeds.views_of(&Audience::Table).is_some());
            return redirect(&format!("{}/table/", first.ok_or(NOT_FOUND)?.site.path)[1..]);
        }
        // The site with the short routes is the first, and would match any path.
        let mut sites = self.sites.iter().rev();
        let found = sites.find_map(|feeds| Some((feeds, path.strip_prefix(&feeds.site.path)?.strip_prefix('/')?)));
        let (feeds, rest) = found.ok_or(NOT_FOUND)?;
        let Some((folder, file)) = rest.rsplit_once('/').filter(|(_, file)| matches!(*file, "" | "feed")) else {
            let last = rest.rsplit('/').next().unwrap_or_default();
            let is_page =
                matches!(rest.split('/').collect::<Vec<_>>()[..], ["table" | "gm"] | ["p" | "gm" | "table", _]);
            return if rest.is_empty() && !self.is_hosted {
                redirect("table/")
            } else if is_page && (!self.is_hosted || self.visitor(feeds, rest, names_us).await.is_ok()) {
                redirect(&format!("{last}/"))
            } else {
                Err(NOT_FOUND)
            };
        };
        let visitor = self.visitor(feeds, folder, names_us).await?;
        let granted = feeds.views_of(&visitor.audience).ok_or(NOT_FOUND)?;
        if feeds.table.share.as_ref().is_some_and(|share| !share.count_page_request()) {
            return Err(HURRIED);
        }
        if file == "feed" {
            feed(feeds, visitor, &granted, query).await
        } else {
            self.page(feeds, &visitor.audience, path).await
        }
    }

    /// Where a request comes from proves nothing: behind a proxy on this computer, everyone is local.
    async fn visitor(&self, feeds: &Feeds, folder: &str, names_us: bool) -> Result<Visitor, Refusal> {
        let (kind, token) = match folder.split_once('/') {
            Some(parts) => parts,
            None if folder == "gm" || (folder == "table" && self.is_public) => return Err(FORBIDDEN),
            None if folder == "table" && names_us => return Ok(Visitor { audience: Audience::Table, token: None }),
            None if folder == "table" => return Err(FOREIGN_NAME),
            None => return Err(NOT_FOUND),
        };
        let (candidates, refusal) = match kind {
            _ if token.contains('/') => return Err(NOT_FOUND),
            "table" => (vec![Audience::Table], FORBIDDEN),
            "gm" => (vec![Audience::GameMaster], FORBIDDEN),
            "p" => {
                let seats = feeds.seats().await.map_err(|fault| broken(feeds, &fault));
                let seats = seats.map_err(|refusal| if self.is_hosted { NOT_FOUND } else { refusal })?;
                (seats.iter().map(|seat| Audience::Player { seat: seat.clone() }).collect(), NOT_FOUND)
            }
            _ => return Err(NOT_FOUND),
        };
        let keys = feeds.table.links.current_keys().ok_or(BROKEN)?;
        let audience = candidates.into_iter().find(|audience| keys.admits(&feeds.site, audience, token));
        Ok(Visitor { audience: audience.ok_or(refusal)?, token: Some(token.to_owned()) })
    }

    async fn page(&self, feeds: &Feeds, audience: &Audience, path: &str) -> Result<Response, Refusal> {
        let html = feeds.table.resource(&feeds.plugin, &format!("page://{}", audience.name())).await;
        // A browser hashes a script after it has mended its line ends.
        let html = String::from_utf8_lossy(&html.map_err(|fault| broken(feeds, &fault))?).replace("\r\n", "\n");
        let policy = policy(&html, path, &self.prefix);
        let headers = [(header::CONTENT_TYPE, "text/html; charset=utf-8"), (header::CONTENT_SECURITY_POLICY, &policy)];
        Ok((headers, html).into_response())
    }
}

impl Visitor {
    /// Ends when the link that was shown no longer opens the page.
    async fn until_withdrawn(self, feeds: Arc<Feeds>) {
        let Some(token) = &self.token else { return std::future::pending().await };
        while feeds.table.links.current_keys().is_some_and(|keys| keys.admits(&feeds.site, &self.audience, token)) {
            tokio::time::sleep(RECHECK).await;
        }
    }
}

async fn feed(
    feeds: &Arc<Feeds>,
    visitor: Visitor,
    granted: &[String],
    query: Option<&str>,
) -> Result<Response, Refusal> {
    let audience = &visitor.audience;
    let list = query.unwrap_or_default().split('&').find_map(|pair| pair.strip_prefix("views=")).unwrap_or_default();
    let (list, anyone, mut views) = (list.replace("%2C", ",").replace("%2c", ","), Audience::Table, Vec::new());
    for view in list.split(',').map(str::to_owned) {
        if !granted.contains(&view) {
            return Err((StatusCode::BAD_REQUEST, "Ask for feed?views=a,b with views that this page has."));
        }
        let is_shared =
            audience.seat().is_some() && feeds.views_of(&anyone).is_some_and(|public| public.contains(&view));
        let key = (if is_shared { anyone.clone() } else { audience.clone() }, view);
        if !views.contains(&key) {
            views.push(key);
        }
    }
    let place = feeds.table.share.as_ref().map(|share| share.admit_page().ok_or(CROWDED)).transpose()?;
    let events = events(feeds.open(views, audience.seat()).await);
    let events = events.take_until(visitor.until_withdrawn(Arc::clone(feeds))).map(move |event| {
        let _held_to_the_end = &place;
        Ok::<_, Infallible>(event)
    });
    // The second keeps nginx from holding events back.
    let headers = [("content-type", "text/event-stream; charset=utf-8"), ("x-accel-buffering", "no")];
    Ok((headers, Body::from_stream(events)).into_response())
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

/// Two policies, which must both allow a load. The second holds a page to its own feed, since all plugins' pages share
/// an origin; for the same reason it may open no window, frame or worker.
fn policy(html: &str, path: &str, prefix: &str) -> String {
    let scripts = html.split("<script").skip(1).filter_map(|rest| rest.split_once('>')?.1.split("</script").next());
    let hashes: String =
        scripts.map(|script| format!(" 'sha256-{}'", BASE64.encode(&Sha256::digest(script)))).collect();
    format!(
        "default-src 'none'; script-src{}; style-src 'unsafe-inline'; img-src data:; font-src data:; media-src data:; \
         connect-src 'self'; worker-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         sandbox allow-scripts allow-same-origin, connect-src *:*{path}feed *:*{prefix}{path}feed",
        if hashes.is_empty() { " 'none'" } else { &hashes }
    )
}

fn guarded(mut response: Response) -> Response {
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

fn broken(feeds: &Feeds, fault: &str) -> Refusal {
    if feeds.table.share.as_ref().is_none_or(|share| share.may_log()) {
        tracing::error!("A page was not served. {fault}");
    }
    BROKEN
}

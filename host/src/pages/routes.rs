//! The routes, all read-only: who is asking, whether they may, and the page or the feed.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use bytes::Bytes;
use data_encoding::BASE64;
use futures_util::{Stream, StreamExt, stream};
use sha2::{Digest, Sha256};
use tokio::sync::watch;

use super::Audience;
use super::feeds::Feeds;
use super::peer::Peer;
use crate::settings::Web;

/// Keeps proxies from closing a quiet feed, and shows a phone that has gone.
const HEARTBEAT: Duration = Duration::from_secs(15);
const NOT_FOUND: Refusal =
    (StatusCode::NOT_FOUND, "There is no such page. A player's link works only while its campaign is played.");
const FORBIDDEN: Refusal = (
    StatusCode::FORBIDDEN,
    "Open this on the game master's computer, or with the link that tablehost printed at its start.",
);
const BROKEN: Refusal = (StatusCode::SERVICE_UNAVAILABLE, "The page cannot be made now. The log says why.");

type Refusal = (StatusCode, &'static str);

pub struct Server {
    pub sites: Vec<Arc<Feeds>>,
    pub web: Web,
}

pub fn router(server: Arc<Server>) -> Router {
    let respond = async |State(server): State<Arc<Server>>, request: Request| {
        let (request, _) = request.into_parts();
        let is_local =
            request.extensions.get::<Peer>().is_some_and(|peer| peer.is_local(&request.headers, &server.web.host));
        let mut response = server.respond(request.uri.path(), request.uri.query(), is_local).await.into_response();
        guard(response.headers_mut());
        response
    };
    Router::new().fallback_service(get(respond).with_state(server))
}

impl Server {
    async fn respond(&self, path: &str, query: Option<&str>, is_local: bool) -> Result<Response, Refusal> {
        // Relative, so that it works behind a proxy's path prefix.
        let redirect = |to: &str| {
            Ok(Redirect::temporary(&format!("./{to}{}", query.map(|query| format!("?{query}")).unwrap_or_default()))
                .into_response())
        };
        if path == "/" {
            let first = self.sites.iter().find(|feeds| feeds.views_of(&Audience::Table { is_local }).is_some());
            return redirect(&format!("{}/table/", first.ok_or(NOT_FOUND)?.site.path)[1..]);
        }
        // The site with the short routes is the first, and would match any path.
        let mut sites = self.sites.iter().rev();
        let found = sites.find_map(|feeds| Some((feeds, path.strip_prefix(&feeds.site.path)?.strip_prefix('/')?)));
        let (feeds, rest) = found.ok_or(NOT_FOUND)?;
        let Some((folder, file)) = rest.rsplit_once('/').filter(|(_, file)| matches!(*file, "" | "feed")) else {
            let last = rest.rsplit('/').next().unwrap_or_default();
            let is_page = matches!(rest.split('/').collect::<Vec<_>>()[..], ["table" | "gm"] | ["p" | "gm", _]);
            return if rest.is_empty() {
                redirect("table/")
            } else if is_page {
                redirect(&format!("{last}/"))
            } else {
                Err(NOT_FOUND)
            };
        };
        let audience = audience(feeds, folder, is_local).await?;
        let granted = feeds.views_of(&audience).ok_or(NOT_FOUND)?;
        if file == "feed" {
            feed(feeds, &audience, &granted, query).await
        } else {
            self.page(feeds, &audience, path).await
        }
    }

    async fn page(&self, feeds: &Feeds, audience: &Audience, path: &str) -> Result<Response, Refusal> {
        let html = feeds.table.resource(&feeds.plugin, &format!("page://{}", audience.name())).await;
        // A browser hashes a script after it has mended its line ends.
        let html = String::from_utf8_lossy(&html.map_err(broken)?).replace("\r\n", "\n");
        let prefix = self.web.url.as_ref().and_then(|url| url.splitn(4, '/').nth(3)).map(|prefix| format!("/{prefix}"));
        let policy = policy(&html, path, prefix.as_deref().unwrap_or_default());
        let headers = [(header::CONTENT_TYPE, "text/html; charset=utf-8"), (header::CONTENT_SECURITY_POLICY, &policy)];
        Ok((headers, html).into_response())
    }
}

async fn audience(feeds: &Feeds, folder: &str, is_local: bool) -> Result<Audience, Refusal> {
    let (links, site) = (&feeds.table.links, &feeds.site);
    match (folder, folder.split_once('/')) {
        ("table", _) => Ok(Audience::Table { is_local }),
        ("gm", _) => is_local.then_some(Audience::GameMaster).ok_or(FORBIDDEN),
        (_, Some(("gm", token))) => links.is_game_master(site, token).then_some(Audience::GameMaster).ok_or(FORBIDDEN),
        (_, Some(("p", token))) => {
            let seats = feeds.seats().await.map_err(broken)?;
            let seat = seats.iter().find(|seat| links.is_seat(site, seat, token)).ok_or(NOT_FOUND)?;
            Ok(Audience::Player { seat: seat.clone() })
        }
        _ => Err(NOT_FOUND),
    }
}

async fn feed(
    feeds: &Feeds,
    audience: &Audience,
    granted: &[String],
    query: Option<&str>,
) -> Result<Response, Refusal> {
    let list = query.unwrap_or_default().split('&').find_map(|pair| pair.strip_prefix("views=")).unwrap_or_default();
    let (list, anyone, mut views) =
        (list.replace("%2C", ",").replace("%2c", ","), Audience::Table { is_local: false }, Vec::new());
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
    let events = events(feeds.open(views, audience.seat()).await).map(Ok::<_, Infallible>);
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

fn guard(headers: &mut HeaderMap) {
    for (name, value) in [
        ("cache-control", "no-store"),
        ("referrer-policy", "no-referrer"),
        ("x-content-type-options", "nosniff"),
        ("cross-origin-resource-policy", "same-origin"),
        ("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
}

fn broken(fault: String) -> Refusal {
    tracing::error!("A page was not served. {fault}");
    BROKEN
}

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
use super::peer::Peer;
use crate::settings::Web;
use crate::table::Table;

/// Keeps proxies from closing a quiet feed, and shows a phone that has gone.
const HEARTBEAT: Duration = Duration::from_secs(15);
const NOT_FOUND: Refusal =
    (StatusCode::NOT_FOUND, "There is no such page. A player's link works only while its campaign is played.");
const FORBIDDEN: Refusal = (
    StatusCode::FORBIDDEN,
    "Open this on the game master's computer, or with the link that tablehost printed at its start.",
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
}

pub fn router(server: Server, web: Web) -> Router {
    let respond = async |State(state): State<Arc<(Server, Web)>>, request: Request| {
        let ((request, _), (server, web)) = (request.into_parts(), &*state);
        let is_local = request.extensions.get::<Peer>().is_some_and(|peer| peer.is_local(&request.headers, &web.host));
        server.answer(request.uri.path(), request.uri.query(), is_local).await
    };
    Router::new().fallback_service(get(respond).with_state(Arc::new((server, web))))
}

impl Server {
    pub fn new(table: &Arc<Table>) -> Self {
        let (lineup, base) = (table.lineup(), table.links.presence.address().map(|address| address.base));
        let plugins = lineup.catalog.plugins.iter().filter(|plugin| super::may_have_pages(plugin));
        Self {
            sites: plugins.map(|plugin| Feeds::new(table, plugin)).collect(),
            prefix: base.and_then(|base| Some(format!("/{}", base.splitn(4, '/').nth(3)?))).unwrap_or_default(),
            is_hosted: table.links.is_hosted,
        }
    }

    /// Of each table screen, and of each game master's page, which is marked.
    pub fn links(&self) -> Vec<(bool, String)> {
        let of_site = |feeds: &Arc<Feeds>| {
            let (links, site) = (&feeds.table.links, &feeds.site);
            let screen = feeds.views_of(&Audience::Table { is_local: true }).and_then(|_| links.screen_url(site));
            let backstage = feeds.views_of(&Audience::GameMaster).and_then(|_| links.game_master_url(site));
            screen.map(|link| (false, link)).into_iter().chain(backstage.map(|link| (true, link)))
        };
        self.sites.iter().flat_map(of_site).collect()
    }

    pub async fn answer(&self, path: &str, query: Option<&str>, is_local: bool) -> Response {
        match self.respond(path, query, is_local).await {
            // A stranger must not learn which tables there are.
            Err(FORBIDDEN) if self.is_hosted => Self::not_found(),
            answered => guarded(answered.into_response()),
        }
    }

    pub fn not_found() -> Response {
        guarded(NOT_FOUND.into_response())
    }

    async fn respond(&self, path: &str, query: Option<&str>, is_local: bool) -> Result<Response, Refusal> {
        // Relative, so that it works behind a proxy's path prefix.
        let redirect = |to: &str| {
            Ok(Redirect::temporary(&format!("./{to}{}", query.map(|query| format!("?{query}")).unwrap_or_default()))
                .into_response())
        };
        if path == "/" && !self.is_hosted {
            let first = self.sites.iter().find(|feeds| feeds.views_of(&Audience::Table { is_local }).is_some());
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
            } else if is_page && (!self.is_hosted || audience(feeds, rest, false).await.is_ok()) {
                redirect(&format!("{last}/"))
            } else {
                Err(NOT_FOUND)
            };
        };
        let audience = audience(feeds, folder, is_local).await?;
        let granted = feeds.views_of(&audience).ok_or(NOT_FOUND)?;
        if feeds.table.share.as_ref().is_some_and(|share| !share.count_page_request()) {
            return Err(HURRIED);
        }
        if file == "feed" {
            feed(feeds, &audience, &granted, query).await
        } else {
            self.page(feeds, &audience, path).await
        }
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

async fn audience(feeds: &Feeds, folder: &str, is_local: bool) -> Result<Audience, Refusal> {
    let (links, site) = (&feeds.table.links, &feeds.site);
    match (folder, folder.split_once('/')) {
        ("table", _) if !links.is_hosted => Ok(Audience::Table { is_local }),
        (_, Some(("table", token))) if links.is_hosted && links.is_screen(site, token) => {
            Ok(Audience::Table { is_local })
        }
        ("gm", _) => is_local.then_some(Audience::GameMaster).ok_or(FORBIDDEN),
        (_, Some(("gm", token))) => links.is_game_master(site, token).then_some(Audience::GameMaster).ok_or(FORBIDDEN),
        (_, Some(("p", token))) => {
            let seats = feeds.seats().await.map_err(|fault| broken(feeds, &fault));
            let seats = seats.map_err(|refusal| if links.is_hosted { NOT_FOUND } else { refusal })?;
            let seat = seats.iter().find(|seat| links.is_seat(site, seat, token)).ok_or(NOT_FOUND)?;
            Ok(Audience::Player { seat: seat.clone() })
        }
        _ => Err(NOT_FOUND),
    }
}

async fn feed(
    feeds: &Arc<Feeds>,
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
    let place = feeds.table.share.as_ref().map(|share| share.admit_page().ok_or(CROWDED)).transpose()?;
    let events = events(feeds.open(views, audience.seat()).await).map(move |event| {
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

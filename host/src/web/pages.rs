//! The routes of a page: its HTML, its feed of views, the actions that it sends, and the blobs that it shows.

use axum::extract::Path;
use axum::http::{Uri, header};
use axum::middleware::{from_fn, from_fn_with_state, map_response};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};

use super::refusals::{self, NOT_FOUND, Refusal};
use super::visitors::{self, PagePath, PageSource, Visitor, broken};
use super::{actions, delivery, policy, transfers};
use crate::contract::Role;
use crate::store::Blob;
use crate::table::Table;

const PAGES: [(&str, Role); 5] = [
    ("table", Role::Table),
    ("table/{token}", Role::Table),
    ("p/{token}", Role::Player),
    ("gm", Role::Gm),
    ("gm/{token}", Role::Gm),
];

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
                .route(&format!("{start}/feed"), get(delivery::feed).layer(admit.clone()))
                .route(&format!("{start}/act"), post(actions::act).layer(admit.clone()))
                .route(&format!("{start}/blob/{{digest}}"), get(blob).layer(admit.clone()));
            if role == Role::Gm {
                router = router
                    .route(&format!("{start}/import"), post(transfers::import).layer(admit.clone()))
                    .route(&format!("{start}/export"), get(transfers::export).layer(admit));
            }
        }
    }
    if let PageSource::Own(pages, _) = source {
        router = router.route("/", get(async move |uri: Uri| first_table_screen(&pages.table, &uri)));
        router = router.route("/plugins/{plugin}/", get(async |uri: Uri| redirect("table/", &uri)));
    }
    router.layer(from_fn(refusals::explain_to_browsers)).layer(map_response(policy::add_security_headers))
}

pub async fn not_found() -> Response {
    policy::add_security_headers(NOT_FOUND.into_response()).await
}

async fn page(Extension(visitor): Extension<Visitor>, uri: Uri) -> Result<Response, Refusal> {
    let table = &visitor.feeds.table;
    let html = table.resource(&visitor.slot, &format!("page://{}", visitor.audience.role().name())).await;
    // A browser hashes a script after it has mended its line ends.
    let html = String::from_utf8_lossy(&html.map_err(|fault| broken(table, &fault))?).replace("\r\n", "\n");
    let policy = policy::for_page(&html, uri.path(), &visitor.base_url(), visitor.audience.role());
    let headers = [(header::CONTENT_TYPE, "text/html; charset=utf-8"), (header::CONTENT_SECURITY_POLICY, &policy)];
    Ok((headers, html).into_response())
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

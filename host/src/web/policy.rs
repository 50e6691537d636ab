//! What a browser is told that a page may load and do.

use axum::http::HeaderValue;
use axum::response::Response;
use data_encoding::BASE64;
use sha2::{Digest, Sha256};

use crate::contract::Role;

/// Two policies, which must both allow a load. The second holds a page to its own routes, since all plugins' pages share
/// an origin.
pub fn for_page(html: &str, path: &str, base_url: &str, role: Role) -> String {
    // A proxy may put a path of its own before ours.
    let prefix = base_url.splitn(4, '/').nth(3).map(|rest| format!("/{rest}")).unwrap_or_default();
    // A hosted table's address already ends with `/t/<name>`.
    let rest = path.strip_prefix("/t/").and_then(|rest| rest.find('/').map(|at| &rest[at..])).unwrap_or(path);
    let own = |route: &str| format!("*:*{path}{route} *:*{prefix}{rest}{route}");
    let (feed, act, blobs) = (own("feed"), own("act"), own("blob/"));
    let (downloads, import) =
        if role == Role::Gm { (" allow-downloads", format!(" {}", own("import"))) } else { Default::default() };
    let document = for_document(html);
    format!("{document}{downloads}, connect-src {feed} {act}{import}; img-src data: {blobs}; media-src data: {blobs}")
}

/// It may run its own inline scripts, and reach only this origin. It may open no window, frame or worker.
pub fn for_document(html: &str) -> String {
    let scripts = html.split("<script").skip(1).filter_map(|rest| rest.split_once('>')?.1.split("</script").next());
    let hashes: String =
        scripts.map(|script| format!(" 'sha256-{}'", BASE64.encode(&Sha256::digest(script)))).collect();
    let scripts = if hashes.is_empty() { " 'none'" } else { &hashes };
    format!(
        "default-src 'none'; script-src{scripts}; style-src 'unsafe-inline'; img-src data: 'self'; font-src data:; \
        media-src data: 'self'; connect-src 'self'; worker-src 'none'; base-uri 'none'; form-action 'none'; \
        frame-ancestors 'none'; sandbox allow-scripts allow-same-origin"
    )
}

pub async fn add_security_headers(mut response: Response) -> Response {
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

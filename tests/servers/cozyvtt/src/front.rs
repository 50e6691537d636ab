//! What every request passes first: the proxy's prefix, the record and the planned faults.

use std::io;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Query, Request, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE, LOCATION, RETRY_AFTER};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Router};
use futures_util::{StreamExt, stream};
use serde_json::{Value, json};

use crate::listen::Line;
use crate::table::Refusal;
use crate::{Fault, Options, Outage, Received, Shared, rest, seed, socket};

/// Long enough for the first half of a body to leave before its connection is cut.
const BEFORE_THE_CUT: Duration = Duration::from_millis(50);

pub fn router(shared: Shared, options: Options) -> Router {
    Router::new()
        .fallback(rest::answer)
        .with_state(shared.clone())
        .layer(socket::layer(shared.clone(), options))
        .layer(middleware::from_fn_with_state((shared, options.prefix), pass))
        .layer(DefaultBodyLimit::disable())
}

async fn pass(
    State((shared, prefix)): State<(Shared, &'static str)>,
    Extension(line): Extension<Line>,
    request: Request,
    next: Next,
) -> Response {
    if let Some(outage) = shared.lock().outage {
        if outage == Outage::Unreachable {
            line.cut();
        }
        return (StatusCode::BAD_GATEWAY, Html("<h1>502 Bad Gateway</h1>")).into_response();
    }
    let (mut parts, body) = request.into_parts();
    let Ok((body, file)) = read(Request::from_parts(parts.clone(), body)).await else {
        return Refusal(400, "The body cannot be read".to_owned()).into_response();
    };
    let path = parts.uri.path().strip_prefix(prefix).map(str::to_owned);
    let target = match &path {
        Some(path) => {
            format!("{} {}", parts.method, path.replace(&format!("/api/campaigns/{}", seed::CAMPAIGN), "{C}"))
        }
        None => format!("STRAY {} {}", parts.method, parts.uri.path()),
    };
    let query = Query::try_from_uri(&parts.uri).map(|Query(query)| query).unwrap_or_default();
    let received = Received { target, query, headers: parts.headers.clone(), body, at: Instant::now() };
    let (fault, blocks_sockets) = {
        let mut table = shared.lock();
        table.record.received.push(received.clone());
        let is_allowed = !parts.uri.path().contains("/api/") || table.allows_request();
        let fault = if is_allowed { table.take_fault(&received.target) } else { Some(Fault::Throttle(60)) };
        (fault, table.blocks_sockets)
    };
    let Some(path) = path.filter(|path| !(blocks_sockets && path.starts_with("/socket.io"))) else {
        return (StatusCode::NOT_FOUND, Html("<h1>404 Not Found</h1>")).into_response();
    };
    parts.extensions.insert(rest::Call { path, received, file });
    let reply = next.run(Request::from_parts(parts, Body::empty()));

    match fault {
        None => reply.await,
        Some(Fault::Refuse(status, message)) => Refusal(status, message.to_owned()).into_response(),
        Some(Fault::Throttle(seconds)) => {
            let refusal = Refusal(429, "Rate limit exceeded. Please slow down.".to_owned());
            ([(RETRY_AFTER, seconds.to_string())], refusal).into_response()
        }
        Some(Fault::Answer(status, body)) => rest::json_reply(status, body),
        Some(Fault::Redirect(path)) => (StatusCode::TEMPORARY_REDIRECT, [(LOCATION, path)]).into_response(),
        Some(Fault::Ignore) => std::future::pending().await,
        Some(Fault::Drop) => {
            let reply = reply.await;
            line.cut();
            reply
        }
        Some(Fault::CutOff) => cut_off(reply.await).await,
        Some(Fault::Hold) => {
            let released = shared.lock().hold();
            released.await;
            reply.await
        }
        Some(Fault::After(act)) => {
            act(&mut shared.lock());
            reply.await
        }
    }
}

/// The body as the record keeps it, and the file of a form.
async fn read(request: Request) -> Result<(Value, Bytes), axum::BoxError> {
    let media_type = request.headers().get(CONTENT_TYPE).map(|value| value.as_bytes().to_vec()).unwrap_or_default();
    if media_type.starts_with(b"application/json") {
        return Ok((serde_json::from_slice(&to_bytes(request.into_body(), usize::MAX).await?)?, Bytes::new()));
    }
    let (mut fields, mut file) = (Value::Null, Bytes::new());
    if media_type.starts_with(b"multipart/form-data") {
        let mut form = Multipart::from_request(request, &()).await?;
        while let Some(field) = form.next_field().await? {
            let name = field.name().unwrap_or_default().to_owned();
            if field.file_name().is_some() {
                fields[name] = json!({"name": field.file_name(), "type": field.content_type()});
                file = field.bytes().await?;
            } else {
                fields[name] = field.text().await?.into();
            }
        }
    }
    Ok((fields, file))
}

async fn cut_off(reply: Response) -> Response {
    let (mut parts, body) = reply.into_parts();
    let whole = to_bytes(body, usize::MAX).await.expect("a reply is held in memory");
    parts.headers.insert(CONTENT_LENGTH, whole.len().into());
    let cut = stream::once(async {
        tokio::time::sleep(BEFORE_THE_CUT).await;
        Err(io::Error::other("cut off"))
    });
    Response::from_parts(parts, Body::from_stream(stream::iter([Ok(whole.slice(..whole.len() / 2))]).chain(cut)))
}

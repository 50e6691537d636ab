//! The route `act`, to which a page posts its actions.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde_json::json;
use tracing::Instrument;

use super::origin::is_same_origin;
use super::read_body;
use super::visitors::{HostedTable, Visitor};
use crate::contract::Audience;
use crate::mcp::http::is_json;
use crate::table::{ActionError, Admission, MAX_ACTION_BYTES, MAX_GM_ACTION_BYTES};

pub async fn act(
    Extension(visitor): Extension<Visitor>,
    hosted: Option<Extension<HostedTable>>,
    uri: Uri,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let table = Arc::clone(&visitor.feeds.table);
    if !is_same_origin(&headers, &visitor.base_url()) {
        return refuse(StatusCode::FORBIDDEN, "Only this server's own pages may send an action.");
    }
    if !is_json(&headers) {
        return refuse(StatusCode::UNSUPPORTED_MEDIA_TYPE, "Send an action as application/json.");
    }
    let (quota, mut admission) = (&table.setup.quota, Admission::default());
    let is_game_master = visitor.audience == Audience::GameMaster;
    let is_upload = is_game_master && body.size_hint().upper().is_none_or(|bytes| bytes > MAX_ACTION_BYTES as u64);
    if is_upload {
        quota.admit_upload(&mut admission).await;
    }
    let max_bytes = if is_upload { MAX_GM_ACTION_BYTES } else { MAX_ACTION_BYTES };
    let too_large = || format!("The action is over the limit of {} KiB.", max_bytes >> 10);
    let body = match read_body(body, max_bytes, too_large).await {
        Ok(body) => body,
        Err((status, reason)) => return refuse(status, &reason),
    };
    if let Some(Extension(HostedTable { tenants, tenant, lease_holder })) = &hosted {
        tenant.note_use();
        if let Some(answered) = tenants.forward(tenant, lease_holder.clone(), uri.path(), &headers, &body).await {
            return answered;
        }
    }
    if is_upload && let Err(over) = quota.admit_message(&mut admission, body.len()).await {
        return too_fast(over.wait, &over.reason);
    }
    let Ok(request) = serde_json::from_slice(&body) else {
        return refuse(StatusCode::BAD_REQUEST, "An action is {id, action, arguments}, and nothing else.");
    };
    // On a task of its own, so that it is seen through even if the page goes.
    let acting = async move {
        let _held_to_the_end = admission;
        table.act(visitor.slot, visitor.audience, request).await
    };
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
        ActionError::TooFast(wait) => return too_fast(wait, &error.to_string()),
    };
    refuse(status, &error.to_string())
}

pub(super) fn refuse(status: StatusCode, error: &str) -> Response {
    (status, Json(json!({"ok": false, "error": error}))).into_response()
}

fn too_fast(wait: Duration, error: &str) -> Response {
    ([(header::RETRY_AFTER, wait.as_secs())], refuse(StatusCode::TOO_MANY_REQUESTS, error)).into_response()
}

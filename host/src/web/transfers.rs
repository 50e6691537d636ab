//! The routes `import` and `export` of the game master's page: how a file gets to a shared host, and a campaign off it.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::Query;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Semaphore;
use tracing::Instrument;

use super::actions::refuse;
use super::origin::is_same_origin;
use super::read_body_within;
use super::visitors::{HostedTable, Visitor};
use crate::table::Admission;
use crate::util::disk::MAX_IMPORT_BYTES;
use crate::util::excerpt;

/// A map of 50 MB on a slow line.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(300);
/// The files that are held in memory at one time, for all tables.
static UPLOADED_BYTES: Semaphore = Semaphore::const_new(4 * MAX_IMPORT_BYTES as usize);
/// No form can post this, so another site's page must ask first.
const FILE_TYPE: &str = "application/octet-stream";
const MAX_NAME_CHARS: usize = 255;
const FAILED: &str = "It failed, and the log says why. Look before you repeat it.";

#[derive(Deserialize)]
pub struct Upload {
    name: String,
}

#[derive(Deserialize)]
pub struct Download {
    format: String,
}

pub async fn import(
    Extension(visitor): Extension<Visitor>,
    hosted: Option<Extension<HostedTable>>,
    Query(Upload { name }): Query<Upload>,
    uri: Uri,
    headers: HeaderMap,
    body: Body,
) -> Response {
    if !is_same_origin(&headers, &visitor.base_url()) {
        return refuse(StatusCode::FORBIDDEN, "Only this server's own pages may send a file.");
    }
    if headers.get(header::CONTENT_TYPE).is_none_or(|given| given != FILE_TYPE) {
        return refuse(StatusCode::UNSUPPORTED_MEDIA_TYPE, &format!("Send a file as {FILE_TYPE}."));
    }
    let (table, mut admission) = (Arc::clone(&visitor.feeds.table), Admission::default());
    table.setup.quota.admit_upload(&mut admission).await;
    let bytes = body.size_hint().upper().unwrap_or(MAX_IMPORT_BYTES).min(MAX_IMPORT_BYTES);
    let room = UPLOADED_BYTES.acquire_many(bytes as u32).await;
    let too_large = || format!("It is over the limit of {} MiB.", MAX_IMPORT_BYTES >> 20);
    let content = match read_body_within(UPLOAD_TIMEOUT, body, MAX_IMPORT_BYTES as usize, too_large).await {
        Ok(content) => content,
        Err((status, reason)) => return refuse(status, &reason),
    };
    if let Some(Extension(HostedTable { tenants, tenant, lease_holder })) = &hosted {
        tenant.note_use();
        let path = uri.path_and_query().map_or("", |path| path.as_str());
        if let Some(answered) = tenants.forward(tenant, lease_holder.clone(), path, &headers, &content).await {
            return answered;
        }
    }
    let importing = Box::pin(async move {
        let _held_to_the_end = (admission, room);
        visitor.feeds.table.import_into(&[visitor.slot], &excerpt(&name, MAX_NAME_CHARS), &content).await
    });
    // On a task of its own, so that it is seen through even if the page goes.
    match tokio::spawn(async move { table.setup.quota.meter(importing).await }.in_current_span()).await {
        Ok(Ok(report)) => Json(json!({"ok": true, "result": report})).into_response(),
        Ok(Err(refusal)) => refuse(StatusCode::UNPROCESSABLE_ENTITY, &refusal),
        Err(_) => refuse(StatusCode::SERVICE_UNAVAILABLE, FAILED),
    }
}

pub async fn export(Extension(visitor): Extension<Visitor>, Query(Download { format }): Query<Download>) -> Response {
    let (table, wanted) = (Arc::clone(&visitor.feeds.table), format.clone());
    let exporting = Box::pin(async move { visitor.feeds.table.export_from(&[visitor.slot], &wanted).await });
    match table.setup.quota.meter(exporting).await {
        // A format that was written is in a manifest, so its name is safe in a header.
        Ok(content) => {
            let disposition = format!("attachment; filename=\"{format}.json\"");
            ([(header::CONTENT_TYPE, FILE_TYPE), (header::CONTENT_DISPOSITION, &disposition)], content).into_response()
        }
        Err(refusal) => refuse(StatusCode::UNPROCESSABLE_ENTITY, &refusal),
    }
}

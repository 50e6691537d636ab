//! MCP over Streamable HTTP. rmcp answers every message. Each is read here first, for what rmcp does not do: batches,
//! cancellations without a stored session, and a fault's answer under its request's id.
//!
//! A session holds nothing. Its id only tells one client's request ids from another's, so any replica takes any.

use std::sync::Arc;

use async_trait::async_trait;
use axum::Json;
use axum::body::Body;
use axum::http::{HeaderMap, HeaderValue, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use rmcp::ErrorData;
use rmcp::model::{ClientJsonRpcMessage, ClientNotification, ProtocolVersion, RequestId, ServerJsonRpcMessage};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use serde_json::{Map, Value, json};

use super::Server;
use super::incoming::{self, Incoming};
pub use super::incoming::{MAX_MESSAGE_BYTES, too_large};
use crate::contract::Reply;
use crate::table::Table;

pub const SESSION_ID: &str = "mcp-session-id";

/// Runs the tool call in a message, unless it is the retry of one that has run.
#[async_trait]
pub trait CallRunner: Send + Sync {
    /// `id` is the request's, as a cancellation gives it. Fails for a tool that is not offered.
    async fn run(&self, id: String, tool: String, arguments: Map<String, Value>) -> Result<Reply, String>;
}

/// What a request's body holds.
pub enum Posted {
    Message(Bytes),
    /// An `initialize`, whose answer begins a session.
    Initialize(Bytes),
    /// A cancellation, with the id of its request.
    Cancel(String),
    Batch(Vec<Bytes>),
    Refused(Response),
}

pub fn read(headers: &HeaderMap, body: Bytes) -> Posted {
    let refused = |id, error| Posted::Refused(error_response(StatusCode::BAD_REQUEST, id, error));
    if !is_json(headers) {
        return Posted::Message(body);
    }
    let Ok(text) = std::str::from_utf8(&body).map(str::trim) else {
        return refused(None, ErrorData::parse_error("The message is not UTF-8.", None));
    };
    let is_modern = single_header(headers, "mcp-protocol-version") >= Some(ProtocolVersion::V_2026_07_28.as_str());
    if text.starts_with('[') && !is_modern {
        return match incoming::split_batch(text) {
            Ok(messages) => Posted::Batch(messages.iter().map(|one| body.slice_ref(one.get().as_bytes())).collect()),
            Err(error) => refused(None, error),
        };
    }
    let message = match incoming::read(text) {
        Incoming::Deliver(message) => message,
        Incoming::Refuse(id, error) => return refused(id, error),
        Incoming::Ignore => return Posted::Message(body),
    };
    match &*message {
        ClientJsonRpcMessage::Notification(notice)
            if let ClientNotification::CancelledNotification(cancelled) = &notice.notification
                && let Some(id) = &cancelled.params.request_id =>
        {
            Posted::Cancel(id_text(id))
        }
        ClientJsonRpcMessage::Request(request) if request.request.method() == "initialize" => Posted::Initialize(body),
        // As it was read, since rmcp refuses the arguments that some clients send as null or as a string.
        ClientJsonRpcMessage::Request(request) if request.request.method() == "tools/call" => {
            Posted::Message(serde_json::to_vec(&message).expect("every key is text").into())
        }
        _ => Posted::Message(body),
    }
}

pub async fn answer(table: &Arc<Table>, runner: Arc<dyn CallRunner>, mut headers: HeaderMap, body: Bytes) -> Response {
    // The answer is never a stream, so a client that takes only JSON is served too.
    headers.insert(header::ACCEPT, HeaderValue::from_static("application/json, text/event-stream"));
    let mut request = Request::post("/mcp").body(Body::from(body)).expect("the address is valid");
    *request.headers_mut() = headers;
    // Host, Origin and the size have been checked.
    let config = StreamableHttpServerConfig::default().with_legacy_session_mode(false).with_json_response(true);
    let config = config.disable_allowed_hosts().with_max_request_body_bytes(usize::MAX);
    let table = Arc::clone(table);
    let server = move || Ok(Server { table: Arc::clone(&table), reloads: false, runner: Some(Arc::clone(&runner)) });
    let service = StreamableHttpService::new(server, Arc::new(NeverSessionManager::default()), config);
    service.handle(request).await.into_response()
}

pub fn begin_session(mut response: Response) -> Response {
    if response.status().is_success() {
        let session = format!("{:032x}", rand::random::<u128>()).try_into().expect("digits are fit for a header");
        response.headers_mut().insert(SESSION_ID, session);
    }
    response
}

/// For a request that reaches no table. `body` is its start, if that has been read.
pub fn refusal(status: StatusCode, reason: &str, body: &[u8]) -> Response {
    let (end, reason) = (String::from_utf8_lossy(&body[body.len().saturating_sub(100)..]), reason.to_owned());
    let start = String::from_utf8_lossy(&body[..body.len().min(1_000)]);
    let id = incoming::leading_id(&start).or_else(|| incoming::trailing_id(&end));
    let error = if status.is_server_error() { ErrorData::internal_error } else { ErrorData::invalid_request };
    error_response(status, id, error(reason, None))
}

pub fn is_json(headers: &HeaderMap) -> bool {
    let media_type = single_header(headers, header::CONTENT_TYPE.as_str()).and_then(|value| value.split(';').next());
    media_type.is_some_and(|name| name.trim().eq_ignore_ascii_case("application/json"))
}

/// A header's value, unless it is given twice.
pub fn single_header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let mut values = headers.get_all(name).iter();
    if let (Some(value), None) = (values.next(), values.next()) { value.to_str().ok() } else { None }
}

pub(super) fn id_text(id: &RequestId) -> String {
    json!(id).to_string()
}

fn error_response(status: StatusCode, id: Option<RequestId>, error: ErrorData) -> Response {
    (status, Json(ServerJsonRpcMessage::error(error, id))).into_response()
}

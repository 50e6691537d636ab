//! MCP over Streamable HTTP. A well-formed tool call or cancellation is read here, since a retry depends on both.
//! Everything else, and so every fault in the headers, is rmcp's to answer.
//!
//! A session holds nothing. Its id only tells one client's request ids from another's, so any replica takes any.

use std::sync::Arc;

use axum::body::Body;
use axum::http::{HeaderMap, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use rmcp::ErrorData;
use rmcp::model::{
    ClientJsonRpcMessage, ClientNotification, ClientRequest, GetMeta, ProtocolVersion, RequestId, ServerJsonRpcMessage,
};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::streamable_http_server::{StreamableHttpServerConfig, StreamableHttpService};
use serde::Serialize;
use serde_json::{Map, Value, json};

pub use super::incoming::MAX_MESSAGE_BYTES;
use super::incoming::{self, Incoming};
use super::{Server, name_server, tool_result};
use crate::table::{Reply, Table};

pub const SESSION_ID: &str = "mcp-session-id";

/// What a request's body holds.
pub enum Posted {
    Call(Call),
    /// A cancellation, with the id of its request.
    Cancel(String),
    /// An `initialize`, whose answer begins a session.
    Greeting,
    Batch(Vec<Bytes>),
    Refused(Response),
    Other,
}

pub struct Call {
    pub asker: Asker,
    pub tool: String,
    pub arguments: Map<String, Value>,
}

/// Whom an answer is for.
pub struct Asker {
    id: RequestId,
    is_stateless: bool,
}

pub fn read(headers: &HeaderMap, body: &Bytes) -> Posted {
    let refused = |id, error| {
        Posted::Refused(
            (StatusCode::BAD_REQUEST, respond(serialized(&ServerJsonRpcMessage::error(error, id)))).into_response(),
        )
    };
    let media_type = only(headers, header::CONTENT_TYPE.as_str()).and_then(|value| value.split(';').next());
    if !media_type.is_some_and(|name| name.trim().eq_ignore_ascii_case("application/json")) {
        return Posted::Other;
    }
    let Ok(text) = std::str::from_utf8(body).map(str::trim) else {
        return refused(None, ErrorData::parse_error("The message is not UTF-8.", None));
    };
    let is_modern = only(headers, "mcp-protocol-version") >= Some(ProtocolVersion::V_2026_07_28.as_str());
    if text.starts_with('[') && !is_modern {
        return match incoming::split_batch(text) {
            Ok(messages) => Posted::Batch(messages.iter().map(|one| body.slice_ref(one.get().as_bytes())).collect()),
            Err(error) => refused(None, error),
        };
    }
    match incoming::read(text) {
        Incoming::Deliver(message) => match *message {
            ClientJsonRpcMessage::Notification(notice) => match notice.notification {
                ClientNotification::CancelledNotification(cancelled) => {
                    cancelled.params.request_id.map_or(Posted::Other, |id| Posted::Cancel(json!(id).to_string()))
                }
                _ => Posted::Other,
            },
            ClientJsonRpcMessage::Request(request) if request.request.method() == "initialize" => Posted::Greeting,
            message => call(headers, message).map_or(Posted::Other, Posted::Call),
        },
        Incoming::Refuse(id, error) => refused(id, error),
        Incoming::Ignore => Posted::Other,
    }
}

fn call(headers: &HeaderMap, message: ClientJsonRpcMessage) -> Option<Call> {
    let ClientJsonRpcMessage::Request(request) = message else { return None };
    let (meta, modern) = (request.request.get_meta(), &ProtocolVersion::V_2026_07_28);
    let (claimed, is_complete) = (meta.protocol_version(), meta.missing_required_keys(modern).is_empty());
    let ClientRequest::CallToolRequest(call) = request.request else { return None };
    let version = only(headers, "mcp-protocol-version");
    let is_legacy = |known: &ProtocolVersion| Some(known.as_str()) == version && known.as_str() < modern.as_str();
    let is_fit = match &claimed {
        None => !headers.contains_key("mcp-protocol-version") || ProtocolVersion::KNOWN_VERSIONS.iter().any(is_legacy),
        Some(claimed) => {
            let named = (version, only(headers, "mcp-method"), only(headers, "mcp-name"));
            claimed == modern
                && is_complete
                && named == (Some(modern.as_str()), Some("tools/call"), Some(&call.params.name))
        }
    };
    let asker = Asker { id: request.id, is_stateless: claimed.is_some() };
    is_fit.then(|| Call {
        asker,
        tool: call.params.name.into_owned(),
        arguments: call.params.arguments.unwrap_or_default(),
    })
}

/// Answers any message but a [`Call`].
pub async fn answer(table: &Arc<Table>, mut headers: HeaderMap, body: Bytes) -> Response {
    // The answer is never a stream, so a client that takes only JSON is served too.
    headers.insert(header::ACCEPT, header::HeaderValue::from_static("application/json, text/event-stream"));
    let mut request = Request::post("/mcp").body(Body::from(body)).expect("the address is valid");
    *request.headers_mut() = headers;
    // Host and Origin have been checked.
    let config = StreamableHttpServerConfig::default().with_legacy_session_mode(false).with_json_response(true);
    let table = Arc::clone(table);
    let server = move || Ok(Server { table: Arc::clone(&table), reloads: false });
    let service =
        StreamableHttpService::new(server, Arc::new(NeverSessionManager::default()), config.disable_allowed_hosts());
    service.handle(request).await.into_response()
}

pub async fn greet(table: &Arc<Table>, headers: HeaderMap, body: Bytes) -> Response {
    let mut response = answer(table, headers, body).await;
    if response.status().is_success() {
        let session = format!("{:032x}", rand::random::<u128>()).try_into().expect("digits are fit for a header");
        response.headers_mut().insert(SESSION_ID, session);
    }
    response
}

pub fn respond(message: Bytes) -> Response {
    ([(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")], message).into_response()
}

/// For a request that reaches no table. `body` is its start, if that has been read.
pub fn refusal(status: StatusCode, reason: &str, body: &[u8]) -> Response {
    let (end, reason) = (String::from_utf8_lossy(&body[body.len().saturating_sub(100)..]), reason.to_owned());
    let start = String::from_utf8_lossy(&body[..body.len().min(1_000)]);
    let id = incoming::leading_id(&start).or_else(|| incoming::trailing_id(&end));
    let error = if status.is_server_error() {
        ErrorData::internal_error(reason, None)
    } else {
        ErrorData::invalid_request(reason, None)
    };
    (status, respond(serialized(&ServerJsonRpcMessage::error(error, id)))).into_response()
}

impl Asker {
    /// The plugin's structured content is passed on as it is.
    pub fn answer(&self, mut reply: Reply) -> Bytes {
        #[derive(Serialize)]
        struct Answer<'a, T> {
            jsonrpc: &'static str,
            id: &'a RequestId,
            result: T,
        }
        let data = reply.data.take();
        let mut message = Vec::with_capacity(2 * reply.text.len() + data.as_ref().map_or(0, String::len) + 512);
        let mut result = tool_result(reply);
        if self.is_stateless {
            name_server(&mut result.meta);
        } else {
            result.result_type = None;
        }
        serde_json::to_writer(&mut message, &Answer { jsonrpc: "2.0", id: &self.id, result })
            .expect("every key is text");
        if let Some(data) = data {
            message.truncate(message.len() - "}}".len());
            [",\"structuredContent\":", &data, "}}"].iter().for_each(|part| message.extend_from_slice(part.as_bytes()));
        }
        message.into()
    }

    pub fn refuse_tool(&self, reason: String) -> Bytes {
        serialized(&ServerJsonRpcMessage::error(ErrorData::invalid_params(reason, None), Some(self.id.clone())))
    }

    /// The request's id, as a cancellation gives it.
    pub fn id(&self) -> String {
        json!(self.id).to_string()
    }
}

/// A header's value, unless it is given twice.
pub fn only<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    let mut values = headers.get_all(name).iter();
    values.next().filter(|_| values.next().is_none())?.to_str().ok()
}

fn serialized(message: &impl Serialize) -> Bytes {
    serde_json::to_vec(message).expect("every key is text").into()
}

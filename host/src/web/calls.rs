//! The messages that a table's client posts to `/mcp`, or to its connector address.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use async_trait::async_trait;
use axum::Extension;
use axum::body::{Body, HttpBody};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::FutureExt;
use serde_json::{Map, Value};
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::auth::unavailable;
use super::listener::Connection;
use super::metrics::Outcome;
use super::repeats::{Attempt, Client, Verdict};
use super::tenants::Tenant;
use super::{Host, Tenancy, read_body};
use crate::contract::Reply;
use crate::mcp::http::{self as mcp, CallRunner, MAX_MESSAGE_BYTES, Posted};
use crate::table::{Admission, CANCELLED, OverLimit, QueuedCall, host_failed};
use crate::util::{excerpt, lock};

/// Of all the answers to one batch.
const MAX_BATCH_BYTES: usize = 32 << 20;
/// The system takes an answer of this size at once.
const SMALL_ANSWER_BYTES: u64 = 64 << 10;
/// A request that is refused is read for its id, if it is no larger.
const REFUSED_BYTES: usize = 16 << 10;

/// One HTTP request, while it is being answered.
struct Exchange {
    host: Arc<Host>,
    tenant: Arc<Tenant>,
    connection: Arc<Connection>,
    headers: HeaderMap,
    /// Cancelled when the server notices that the client has gone.
    closed: CancellationToken,
    /// Its calls that took effect. They keep their turns until the answer is handed over.
    unanswered: Mutex<Vec<Attempt>>,
}

/// One message of an exchange.
struct Message {
    exchange: Arc<Exchange>,
    client: Client,
}

pub async fn post(
    State(host): State<Arc<Host>>,
    Extension(connection): Extension<Arc<Connection>>,
    connector: Option<Path<(String, String)>>,
    method: Method,
    headers: HeaderMap,
    body: Body,
) -> Response {
    let found = match &connector {
        Some(Path((table, secret))) => Box::pin(host.tenancy.admit_connector(table, secret)).await,
        None => host.tenancy.authenticate(&headers).await,
    };
    let (tenant, lease_holder) = match found {
        Ok(found) => found,
        Err(refusal) => return host.tenancy.refuse(refusal),
    };
    if method != Method::POST {
        return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "POST")], "Post each message.").into_response();
    }
    let (span, closed) = (tenant.span.clone(), CancellationToken::new());
    // This future is dropped when the client goes. That cancels a call, if it can still be cancelled.
    let _until_dropped = closed.clone().drop_guard();
    let exchange = Exchange { host, tenant, connection, headers, closed, unanswered: Mutex::default() };
    let path = connector.map_or("/mcp".to_owned(), |Path((table, secret))| format!("/mcp/{table}/{secret}"));
    Arc::new(exchange).admit(lease_holder, &path, body).instrument(span).await
}

impl Exchange {
    /// Holds the request to its table's limits, and passes it on if another replica has the table.
    async fn admit(self: Arc<Self>, lease_holder: String, path: &str, body: Body) -> Response {
        let Self { host, tenant, headers, .. } = &*self;
        let quota = &tenant.table.setup.quota;
        let mut place = match quota.admit() {
            Ok(place) => place,
            Err(over) => {
                return over_limit(over, &read_body(body, REFUSED_BYTES, String::new).await.unwrap_or_default());
            }
        };
        let body = match read_body(body, MAX_MESSAGE_BYTES, mcp::too_large).await {
            Ok(body) => body,
            Err((status, reason)) => return mcp::refusal(status, &reason, &[]),
        };
        if let Tenancy::Many { tenants, .. } = &host.tenancy
            && let Some(answered) = Box::pin(tenants.forward(tenant, lease_holder, path, headers, &body)).await
        {
            return held_until_written(answered, place).await;
        }
        if let Err(over) = quota.admit_message(&mut place, body.len()).await {
            return over_limit(over, &body);
        }
        // On a task of its own, which outlives a client that goes.
        let exchange = Arc::clone(&self);
        let answering = async move { held_until_written(exchange.answer(body).await, place).await };
        let answered = host.listener.tasks.spawn(answering.in_current_span()).await;
        answered.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
    }

    async fn answer(self: &Arc<Self>, body: Bytes) -> Response {
        let (client, mut _batch_turn) = (Client::of(&self.headers), None);
        let response = match self.read(body) {
            Posted::Batch(messages) => {
                _batch_turn = Some(self.tenant.repeats.begin_batch().await);
                Box::pin(self.answer_batch(&client, messages)).await
            }
            posted => self.answer_one(client, posted).await,
        };
        let unanswered = std::mem::take(&mut *lock(&self.unanswered));
        if self.is_closed() {
            for attempt in unanswered {
                attempt.keep_for_retry().await;
            }
        }
        response
    }

    async fn answer_one(self: &Arc<Self>, client: Client, posted: Posted) -> Response {
        let message = Arc::new(Message { exchange: Arc::clone(self), client });
        let answer = |body| Box::pin(mcp::answer(&self.tenant.table, message.clone(), self.headers.clone(), body));
        match posted {
            Posted::Message(body) => answer(body).await,
            Posted::Initialize(body) => mcp::begin_session(answer(body).await),
            Posted::Cancel(id) => match Box::pin(self.tenant.repeats.cancel(&message.client, &id)).await {
                Ok(()) => StatusCode::ACCEPTED.into_response(),
                Err(error) => unavailable(&error.to_string(), &[]),
            },
            Posted::Refused(response) => response,
            Posted::Batch(_) => mcp::refusal(StatusCode::BAD_REQUEST, "A batch cannot hold a batch.", &[]),
        }
    }

    /// One after another. Each counts as a request.
    async fn answer_batch(self: &Arc<Self>, client: &Client, messages: Vec<Bytes>) -> Response {
        let (mut answers, mut room) = (Vec::new(), MAX_BATCH_BYTES);
        for (place, message) in messages.into_iter().enumerate() {
            let response = match self.tenant.table.setup.quota.count_request() {
                _ if room == 0 => {
                    let reason = "The batch's answers are too large. Send this alone.";
                    mcp::refusal(StatusCode::BAD_REQUEST, reason, &message)
                }
                Ok(()) => self.answer_one(client.at(place), self.read(message)).await,
                Err(over) => over_limit(over, &message),
            };
            let answer = axum::body::to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
            room = room.saturating_sub(answer.len());
            if answer.starts_with(b"{") {
                answers.push(answer);
            }
        }
        if answers.is_empty() {
            return StatusCode::ACCEPTED.into_response();
        }
        ([(header::CONTENT_TYPE, "application/json")], [b"[", &answers.join(&b","[..])[..], b"]"].concat())
            .into_response()
    }

    fn read(&self, body: Bytes) -> Posted {
        let (started, posted) = (Instant::now(), mcp::read(&self.headers, body));
        self.tenant.table.setup.quota.charge(started.elapsed());
        posted
    }

    fn is_closed(&self) -> bool {
        self.closed.is_cancelled() || self.connection.is_closed()
    }
}

#[async_trait]
impl CallRunner for Message {
    async fn run(&self, id: String, tool: String, arguments: Map<String, Value>) -> Result<Reply, String> {
        let (Exchange { host, tenant, .. }, started) = (&*self.exchange, Instant::now());
        let answered = self.run_or_repeat(&id, &tool, arguments).instrument(tenant.span.clone()).await;
        let outcome = answered.as_ref().map_or(Outcome::Failed, |(_, outcome)| *outcome);
        host.metrics.count_call(outcome, started.elapsed());
        let ms = started.elapsed().as_secs_f64() * 1e3;
        tracing::debug!(parent: &tenant.span, tool = excerpt(&tool, 40), ms, ?outcome, "call");
        answered.map(|(reply, _)| reply)
    }
}

impl Message {
    async fn run_or_repeat(
        &self,
        id: &str,
        tool: &str,
        arguments: Map<String, Value>,
    ) -> Result<(Reply, Outcome), String> {
        let Exchange { tenant, unanswered, .. } = &*self.exchange;
        let (catalog, cancelled) = (&tenant.table.plugins().catalog, tenant.repeats.cancellation(&self.client, id));
        let outcome = |reply: &Reply| if reply.is_error { Outcome::Failed } else { Outcome::Done };
        // A read may roll dice, but a second roll does no harm where nobody saw the first.
        if catalog.tool(catalog.find(tool)?).annotations.read_only_hint {
            let reply = self.call(tenant.table.enqueue(tool)?, arguments, &cancelled, None).await;
            let outcome = outcome(&reply);
            return Ok((reply, outcome));
        }
        lock(unanswered).iter_mut().for_each(Attempt::leave_turn);
        let mut attempt = tenant.repeats.begin(&self.client, id, tool, &arguments).await;
        // Its retry may have overtaken it.
        if self.exchange.is_closed() {
            return Err(CANCELLED.to_owned());
        }
        let (reply, is_repeat) = match attempt.verdict().await {
            Verdict::Repeat(earlier) => (earlier, true),
            Verdict::Refuse(reason) => (Reply::failure(reason), false),
            Verdict::Run => {
                (self.call(tenant.table.enqueue(tool)?, arguments, &cancelled, Some(&mut attempt)).await, false)
            }
        };
        attempt.finish(&reply, reply.is_write() && !is_repeat).await;
        if reply.took_effect {
            lock(unanswered).push(attempt);
        }
        let outcome = outcome(&reply);
        Ok(if is_repeat { (reply.repeated(), Outcome::Repeated) } else { (reply, outcome) })
    }

    async fn call(
        &self,
        queued: QueuedCall,
        arguments: Map<String, Value>,
        cancelled: &CancellationToken,
        attempt: Option<&mut Attempt>,
    ) -> Reply {
        let Exchange { tenant, closed, .. } = &*self.exchange;
        let mut call = pin!(AssertUnwindSafe(tenant.table.call(queued, arguments, cancelled.clone())).catch_unwind());
        let mut called = closed.run_until_cancelled(&mut call).await;
        if called.is_none() {
            cancelled.cancel();
            // It may be too late to stop the call, and its retry may reach another replica before it ends.
            called = Some(match attempt {
                Some(attempt) => tokio::join!(call, Box::pin(attempt.note_closed())).0,
                None => call.await,
            });
        }
        called.and_then(Result::ok).unwrap_or_else(|| host_failed(&"it panicked"))
    }
}

fn over_limit(OverLimit { reason, wait }: OverLimit, body: &[u8]) -> Response {
    ([(header::RETRY_AFTER, wait.as_secs())], mcp::refusal(StatusCode::TOO_MANY_REQUESTS, &reason, body))
        .into_response()
}

/// An answer that is too large for the system to take at once stays in memory until it is read, so it keeps its place.
async fn held_until_written(response: Response, place: Admission) -> Response {
    if response.body().size_hint().lower() <= SMALL_ANSWER_BYTES {
        return response;
    }
    struct Held {
        bytes: Bytes,
        _place: Admission,
    }
    impl AsRef<[u8]> for Held {
        fn as_ref(&self) -> &[u8] {
            &self.bytes
        }
    }
    let (head, body) = response.into_parts();
    let bytes = axum::body::to_bytes(body, usize::MAX).await.unwrap_or_default();
    Response::from_parts(head, Bytes::from_owner(Held { bytes, _place: place }).into())
}

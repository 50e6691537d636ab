//! The messages that a table's client posts.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Instant;

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::FutureExt;
use serde_json::{Map, Value};
use tokio::sync::OwnedMutexGuard;
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::Host;
use super::listener::Connection;
use super::metrics::Outcome;
use super::repeats::{Sender, Sending, Verdict};
use super::routes::unavailable;
use super::tenants::Tenant;
use crate::mcp::http::{self as mcp, Call, Posted};
use crate::store::Glance;
use crate::table::{Admission, Reply, Ticket, TooMuch};

/// Of all the answers to one batch.
const MAX_BATCH_BYTES: usize = 32 << 20;

/// One HTTP request, while it is being answered.
struct Exchange {
    host: Arc<Host>,
    tenant: Arc<Tenant>,
    connection: Arc<Connection>,
    headers: HeaderMap,
    /// Cancelled when the server notices that the client has gone.
    closed: CancellationToken,
    /// Its calls that took effect. They keep their turns until the answer is handed over.
    unanswered: Vec<Sending>,
    /// And so does a batch.
    batch_turn: Option<OwnedMutexGuard<()>>,
}

pub fn too_much(TooMuch { reason, wait }: TooMuch, body: &[u8]) -> Response {
    ([(header::RETRY_AFTER, wait.as_secs())], mcp::refusal(StatusCode::TOO_MANY_REQUESTS, &reason, body))
        .into_response()
}

impl Host {
    /// The work has a task of its own, since this future is dropped when the client goes. That cancels a call, if it
    /// can still be cancelled.
    pub(super) async fn answer(
        self: &Arc<Self>,
        tenant: &Arc<Tenant>,
        connection: &Arc<Connection>,
        headers: HeaderMap,
        body: Bytes,
        place: Arc<Admission>,
        glance: Option<Glance>,
    ) -> Response {
        let closed = CancellationToken::new();
        let _until_dropped = closed.clone().drop_guard();
        let (host, tenant, connection) = (Arc::clone(self), Arc::clone(tenant), Arc::clone(connection));
        let mut exchange =
            Exchange { host, tenant, connection, headers, closed, unanswered: Vec::new(), batch_turn: None };
        let answering = async move {
            let response = exchange.answer(body, glance).await;
            if exchange.is_closed() {
                for sending in exchange.unanswered {
                    sending.keep_for_retry().await;
                }
            }
            drop(place);
            response
        };
        let answered = self.tasks.spawn(answering.in_current_span()).await;
        answered.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
    }
}

impl Exchange {
    fn is_closed(&self) -> bool {
        self.closed.is_cancelled() || self.connection.is_closed()
    }

    async fn answer(&mut self, body: Bytes, glance: Option<Glance>) -> Response {
        let sender = Sender::of(&self.headers);
        match self.read(&body) {
            Posted::Batch(messages) => Box::pin(self.answer_batch(&sender, messages)).await,
            posted => self.answer_one(&sender, posted, body, glance).await,
        }
    }

    fn read(&self, body: &Bytes) -> Posted {
        let (started, posted) = (Instant::now(), mcp::read(&self.headers, body));
        if let Some(share) = &self.tenant.table.share {
            share.charge(started.elapsed());
        }
        posted
    }

    async fn answer_one(&mut self, sender: &Sender, posted: Posted, body: Bytes, glance: Option<Glance>) -> Response {
        let table = &self.tenant.table;
        match posted {
            Posted::Call(call) => self.call(sender, call, glance).await,
            Posted::Cancel(id) => match Box::pin(self.tenant.repeats.cancel(sender, &id)).await {
                Ok(()) => StatusCode::ACCEPTED.into_response(),
                Err(error) => unavailable(&error.to_string(), &[]),
            },
            Posted::Greeting => Box::pin(mcp::greet(table, self.headers.clone(), body)).await,
            Posted::Refused(response) => response,
            Posted::Batch(_) => mcp::refusal(StatusCode::BAD_REQUEST, "A batch cannot hold a batch.", &[]),
            Posted::Other => Box::pin(mcp::answer(table, self.headers.clone(), body)).await,
        }
    }

    /// One after another. Each counts as a request.
    async fn answer_batch(&mut self, sender: &Sender, messages: Vec<Bytes>) -> Response {
        self.batch_turn = Some(self.tenant.repeats.begin_batch().await);
        let (mut answers, mut room) = (Vec::new(), MAX_BATCH_BYTES);
        for (place, message) in messages.into_iter().enumerate() {
            let response = match self.tenant.table.share.as_ref().map_or(Ok(()), |share| share.count_request()) {
                _ if room == 0 => {
                    let reason = "The batch's answers are too large. Send this alone.";
                    mcp::refusal(StatusCode::BAD_REQUEST, reason, &message)
                }
                Ok(()) => self.answer_one(&sender.at(place), self.read(&message), message, None).await,
                Err(refusal) => too_much(refusal, &message),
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
        mcp::respond([b"[", &answers.join(&b","[..])[..], b"]"].concat().into())
    }

    async fn call(&mut self, sender: &Sender, call: Call, glance: Option<Glance>) -> Response {
        let (tenant, started) = (Arc::clone(&self.tenant), Instant::now());
        let (catalog, cancelled) = (&tenant.table.lineup().catalog, tenant.repeats.cancellation(sender, &call));
        // A read may roll dice, but a second roll does no harm where nobody saw the first.
        let may_write = catalog.find(&call.tool).is_ok_and(|id| !catalog.tool(id).annotations.read_only_hint);
        let mut sending = None;
        let mut verdict = Verdict::Run;
        if may_write {
            self.unanswered.iter_mut().for_each(Sending::leave_turn);
            let sending = sending.insert(tenant.repeats.begin(sender, &call).await);
            // Its retry may have overtaken it.
            if self.is_closed() {
                return StatusCode::REQUEST_TIMEOUT.into_response();
            }
            verdict = Box::pin(sending.verdict()).await;
        }
        let Call { asker, tool, arguments } = call;
        let (reply, is_repeat) = match verdict {
            Verdict::Repeat(earlier) => (earlier, true),
            Verdict::Refuse(reason) => (Reply::failure(reason), false),
            Verdict::Run => match tenant.table.admit(&tool) {
                Ok(mut ticket) => {
                    ticket.glance = glance;
                    (self.run(ticket, arguments, &cancelled, sending.as_mut()).await, false)
                }
                Err(unknown) => {
                    self.host.metrics.count_call(Outcome::Failed, started.elapsed());
                    return mcp::respond(asker.refuse_tool(unknown));
                }
            },
        };
        if let Some(mut sending) = sending {
            Box::pin(sending.finish(&reply, reply.is_write() && !is_repeat)).await;
            if reply.took_effect {
                self.unanswered.push(sending);
            }
        }
        let outcome = match (is_repeat, reply.is_error) {
            (true, _) => Outcome::Repeated,
            (false, true) => Outcome::Failed,
            (false, false) => Outcome::Done,
        };
        self.host.metrics.count_call(outcome, started.elapsed());
        tracing::debug!(tool = crate::excerpt(&tool, 40), ms = started.elapsed().as_secs_f64() * 1e3, ?outcome, "call");
        mcp::respond(asker.answer(if is_repeat { reply.repeated() } else { reply }))
    }

    async fn run(
        &self,
        ticket: Ticket,
        arguments: Map<String, Value>,
        cancelled: &CancellationToken,
        sending: Option<&mut Sending>,
    ) -> Reply {
        let call = self.tenant.table.call(ticket, arguments, cancelled.clone().cancelled_owned());
        let mut call = pin!(AssertUnwindSafe(call).catch_unwind());
        let called = match self.closed.run_until_cancelled(&mut call).await {
            Some(called) => called,
            None => {
                cancelled.cancel();
                // It may be too late to stop the call, and its retry may reach another replica before it ends.
                let note = async {
                    if let Some(sending) = sending {
                        Box::pin(sending.note_closed()).await;
                    }
                };
                tokio::join!(call, note).0
            }
        };
        called.unwrap_or_else(|_| Reply::from_panic(&"it panicked"))
    }
}

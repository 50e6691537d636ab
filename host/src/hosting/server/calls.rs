//! The messages that a table's client posts.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use futures_util::FutureExt;
use tokio::sync::oneshot;
use tracing::Instrument;

use super::Host;
use super::line::Line;
use super::metrics::Outcome;
use super::repeats::Receipt;
use super::tenants::Tenant;
use crate::mcp::http::{self as mcp, Call, Posted};
use crate::store::Glance;
use crate::table::{Admission, Reply, TooMuch};

/// Of all the answers to one batch.
const MAX_BATCH_BYTES: usize = 32 << 20;

pub struct Answered {
    pub response: Response,
    /// For each call that took effect.
    pub receipts: Vec<Receipt>,
}

impl From<Response> for Answered {
    fn from(response: Response) -> Self {
        Self { response, receipts: Vec::new() }
    }
}

pub fn too_much(TooMuch { reason, wait }: TooMuch, body: &[u8]) -> Response {
    ([(header::RETRY_AFTER, wait.as_secs())], mcp::refusal(StatusCode::TOO_MANY_REQUESTS, &reason, body))
        .into_response()
}

impl Host {
    pub(super) async fn answer(
        self: &Arc<Self>,
        tenant: &Arc<Tenant>,
        line: &Arc<Line>,
        headers: HeaderMap,
        body: Bytes,
        place: Arc<Admission>,
        glance: Option<Glance>,
    ) -> Answered {
        let (started, posted) = (Instant::now(), mcp::read(&headers, &body));
        tenant.table.share.as_ref().inspect(|share| share.charge(started.elapsed()));
        match posted {
            Posted::Call(call) => self.call(tenant, line, call, place, glance).await,
            Posted::Batch(messages) => Box::pin(self.answer_batch(tenant, line, &headers, messages, place)).await,
            Posted::Refused(response) => response.into(),
            Posted::Other => Box::pin(mcp::answer(&tenant.table, headers, body)).await.into(),
        }
    }

    /// One after another. Each counts as a request.
    async fn answer_batch(
        self: &Arc<Self>,
        tenant: &Arc<Tenant>,
        line: &Arc<Line>,
        headers: &HeaderMap,
        messages: Vec<Bytes>,
        place: Arc<Admission>,
    ) -> Answered {
        let (mut answers, mut receipts, mut room) = (Vec::new(), Vec::new(), MAX_BATCH_BYTES);
        for message in messages {
            let answered = match tenant.table.share.as_ref().map_or(Ok(()), |share| share.count_request()) {
                _ if message.starts_with(b"[") => continue,
                _ if room == 0 => mcp::refusal(
                    StatusCode::BAD_REQUEST,
                    "The batch's answers are too large. Send this alone.",
                    &message,
                )
                .into(),
                Ok(()) => self.answer(tenant, line, headers.clone(), message, Arc::clone(&place), None).await,
                Err(refusal) => too_much(refusal, &message).into(),
            };
            let Answered { response, receipts: own } = answered;
            receipts.extend(own);
            let answer = axum::body::to_bytes(response.into_body(), usize::MAX).await.unwrap_or_default();
            room = room.saturating_sub(answer.len());
            answers.extend(answer.starts_with(b"{").then_some(answer));
        }
        let list = || mcp::respond([b"[", &answers.join(&b","[..])[..], b"]"].concat().into());
        Answered { response: if answers.is_empty() { StatusCode::ACCEPTED.into_response() } else { list() }, receipts }
    }

    /// The call has a task of its own, since this future is dropped when the client goes. That cancels it, if it can
    /// still be cancelled.
    async fn call(
        self: &Arc<Self>,
        tenant: &Arc<Tenant>,
        line: &Arc<Line>,
        call: Call,
        place: Arc<Admission>,
        glance: Option<Glance>,
    ) -> Answered {
        let (host, tenant, (_present, gone)) = (Arc::clone(self), Arc::clone(tenant), oneshot::channel::<()>());
        let line = Arc::clone(line);
        let running = async move { (host.run_call(&tenant, &line, call, glance, gone).await, drop(place)).0 };
        self.tasks
            .spawn(running.in_current_span())
            .await
            .unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response().into())
    }

    async fn run_call(
        &self,
        tenant: &Tenant,
        line: &Arc<Line>,
        call: Call,
        glance: Option<Glance>,
        gone: oneshot::Receiver<()>,
    ) -> Answered {
        let (table, started) = (&tenant.table, Instant::now());
        let catalog = &table.lineup().catalog;
        // Even a tool that changes nothing may roll dice, but a second roll that nobody saw the first of does no harm.
        let turn = match catalog.find(&call.tool).map(|id| catalog.tool(id).annotations.read_only_hint) {
            Ok(false) => Some(tenant.repeats.turn(call.fingerprint()).await),
            _ => None,
        };
        let Call { asker, tool, arguments } = call;
        let kept = match &turn {
            // Its repeat may have overtaken it.
            Some(_) if line.is_closed() => return StatusCode::REQUEST_TIMEOUT.into_response().into(),
            Some(turn) => Box::pin(turn.take_lost()).await,
            None => Ok(None),
        };
        let (outcome, took_effect, answer) = match (kept, table.admit(&tool)) {
            (Ok(Some(earlier)), _) => (Outcome::Repeated, true, asker.answer_again(&earlier)),
            (Err(error), _) => {
                (Outcome::Failed, false, asker.answer(Reply::failure(format!("{error} Nothing changed."))))
            }
            (_, Err(unknown)) => (Outcome::Failed, false, asker.refuse_tool(unknown)),
            (_, Ok(mut ticket)) => {
                ticket.glance = glance;
                let called = AssertUnwindSafe(table.call(ticket, arguments, gone.map(drop))).catch_unwind().await;
                let reply = called.unwrap_or_else(|_| Reply::from_panic(&"it panicked"));
                (if reply.is_error { Outcome::Failed } else { Outcome::Done }, reply.took_effect, asker.answer(reply))
            }
        };
        self.metrics.count_call(outcome, started.elapsed());
        tracing::debug!(tool = crate::excerpt(&tool, 40), ms = started.elapsed().as_secs_f64() * 1e3, ?outcome, "call");
        let receipt = turn.filter(|_| took_effect).map(|turn| turn.receipt(answer.clone(), line, &self.tasks));
        Answered { response: mcp::respond(answer), receipts: receipt.into_iter().collect() }
    }
}

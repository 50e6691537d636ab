//! The task behind the socket: it joins the campaign, fills the buffer, and reconnects unless it is not wanted.

use std::sync::Arc;
use std::time::Duration;

use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};

use super::{Outgoing, Task};

use crate::services::cozyvtt::session::Session;
use crate::services::cozyvtt::{CozyVtt, message};
use crate::services::socketio::{Connection, Packet, event_frame};
use crate::services::{ServiceError, buffer, http};
use crate::util::lock;

/// In seconds. The last is repeated.
const BACKOFF: [u64; 4] = [1, 2, 4, 15];
/// Not even a waiting call cuts a wait below this, so that many calls cannot hammer a server that is away.
const SETTLING: Duration = Duration::from_secs(1);
/// A connection that lasted less does not start the waits afresh, so that a server which keeps hanging up is spared.
const STEADY: Duration = Duration::from_secs(10);
/// One write is in flight, beside a few state requests.
const MAX_OUTGOING: usize = 16;

/// Why there is no connection.
enum End {
    /// Worth another try.
    Dropped(String),
    /// The server does not know this session.
    SignedOut(Arc<Session>),
    /// The sign-in or its fresh cookie was refused, the account is not a member, or the campaign is gone.
    Unwanted(String),
}

struct Joined {
    connection: Connection,
    session: Arc<Session>,
    role: Option<String>,
}

impl CozyVtt {
    pub(super) async fn stay_connected(self: Arc<Self>) {
        let (mut tries, mut ended) = (0, None);
        loop {
            let end = match self.join(ended.take()).await {
                Ok(joined) => {
                    let began = Instant::now();
                    let end = self.serve(joined).await;
                    tries = if began.elapsed() < STEADY { tries.min(BACKOFF.len() - 2) } else { 0 };
                    self.buffer.note("system.disconnected", &json!({"reason": end.reason()}));
                    tracing::info!("The socket to CozyVTT closed: {}", end.reason());
                    end
                }
                Err(end) => {
                    self.report_failure(end.reason());
                    end
                }
            };
            let next = match end {
                End::Unwanted(_) => Task::TurnedAway,
                // No sign-in is tried in the background before one has worked.
                End::Dropped(_) if self.buffer.generation() == 0 => Task::Idle,
                End::Dropped(_) => Task::Running,
                End::SignedOut(session) => {
                    ended = Some(session);
                    Task::Running
                }
            };
            self.socket.status.send_modify(|status| status.task = next);
            if next != Task::Running {
                return;
            }
            let wait = Duration::from_secs(BACKOFF[tries.min(BACKOFF.len() - 1)]);
            let nudged = self.socket.nudge.notified();
            tokio::time::sleep(SETTLING).await;
            timeout(wait.saturating_sub(SETTLING), nudged).await.ok();
            tries += 1;
        }
    }

    /// Joins the campaign, after one new sign-in if the server no longer knows the session.
    async fn join(self: &Arc<Self>, ended: Option<Arc<Session>>) -> Result<Joined, End> {
        let deadline = || Instant::now() + 2 * http::TIMEOUT;
        let session = match ended {
            Some(ended) => self.renew(&ended, deadline()).await?,
            None => self.session(deadline()).await?,
        };
        match self.shake_hands(session).await {
            Err(End::SignedOut(ended)) => match self.shake_hands(self.renew(&ended, deadline()).await?).await {
                // Further sign-ins would not help, and would push out the owner's other sessions.
                Err(end @ End::SignedOut(_)) => Err(End::Unwanted(end.reason().to_owned())),
                outcome => outcome,
            },
            outcome => outcome,
        }
    }

    async fn shake_hands(&self, session: Arc<Session>) -> Result<Joined, End> {
        self.buffer.begin_connection();
        lock(&self.socket.rates).begin_connection();
        let exchange = async {
            let mut connection = Connection::open(&self.http, &session.cookie).await?;
            loop {
                let packet = connection.receive(&session.cookie).await?;
                let (name, payload) = match connection.upkeep(packet).await? {
                    Some(Packet::Event { name, payload }) => (name, parse(&payload)),
                    Some(Packet::Refused(payload)) => ("error".to_owned(), parse(&payload)),
                    _ => continue,
                };
                match name.as_str() {
                    // The server loses what is sent before this.
                    "connected" => {
                        connection.send(frame("authenticate", &json!({"campaignId": self.campaign_id}))).await?
                    }
                    "authenticated" => {
                        connection.send(frame("initiative.request_state", &json!({}))).await?;
                        return Ok((connection, payload["role"].as_str().map(str::to_owned)));
                    }
                    "error" | "campaign.access.revoked" => {
                        let said = self.report_error(&payload);
                        let refused = End::Dropped(format!("CozyVTT refused the socket: {said}."));
                        let is_outsider = said.contains("not a member") || said == "Campaign not found";
                        let end = announced_end(&name, &payload, &session);
                        return Err(end.unwrap_or(if is_outsider { End::unwanted(&said) } else { refused }));
                    }
                    _ => {}
                }
            }
        };
        let late = |_| End::Dropped(format!("CozyVTT's socket did not answer in {} s.", http::TIMEOUT.as_secs()));
        let (connection, role) = timeout(http::TIMEOUT, exchange).await.map_err(late)??;
        Ok(Joined { connection, session, role })
    }

    async fn serve(&self, Joined { mut connection, session, role }: Joined) -> End {
        let (outbox, mut outgoing) = mpsc::channel(MAX_OUTGOING);
        if self.buffer.generation() > 1 {
            self.buffer.note("system.reconnected", &json!({"generation": self.buffer.generation()}));
        }
        self.socket.status.send_modify(|status| {
            (status.outbox, status.role, status.last_failure, status.last_error) = (Some(outbox), role, None, None);
        });
        let end = loop {
            // What has arrived already is read first, so that it cannot pass for the answer to the next write.
            let step = tokio::select! {
                biased;
                packet = connection.receive(&session.cookie) => self.take(&mut connection, packet, &session).await,
                Some(next) = outgoing.recv() => self.write(&mut connection, next).await,
            };
            if let Err(end) = step {
                break end;
            }
        };
        self.socket
            .status
            .send_modify(|status| (status.outbox, status.role, status.online) = (None, None, Value::Null));
        end
    }

    async fn write(&self, connection: &mut Connection, Outgoing { frame, taken }: Outgoing) -> Result<(), End> {
        let limit = connection.max_payload;
        if frame.len() > limit {
            let refusal = format!("The event is over CozyVTT's limit of {limit} bytes, and was not sent. Send less.");
            taken.send(Err(ServiceError::Invalid(refusal))).ok();
        } else if taken.send(Ok(self.buffer.newest_seq())).is_ok() {
            connection.send(frame).await?;
        }
        Ok(())
    }

    async fn take(
        &self,
        connection: &mut Connection,
        packet: Result<Packet, String>,
        session: &Arc<Session>,
    ) -> Result<(), End> {
        match connection.upkeep(packet?).await? {
            Some(Packet::Event { name, payload }) if name == "error" => {
                let payload = parse(&payload);
                self.report_error(&payload);
                announced_end(&name, &payload, session).map_or(Ok(()), Err)
            }
            Some(Packet::Event { name, payload }) if !name.starts_with("campaign.") => {
                self.hear(&name, payload);
                Ok(())
            }
            Some(Packet::Event { name, payload }) => {
                self.hear(&name, payload.clone());
                let payload = parse(&payload);
                self.follow_transfer(&payload, &session.user["id"]);
                let is_ours = payload["campaignId"].as_str().is_none_or(|id| id == self.campaign_id);
                match announced_end(&name, &payload, session) {
                    Some(end) if is_ours => Err(end),
                    _ => Ok(()),
                }
            }
            Some(Packet::Acknowledgement { id, payload }) => {
                // This comes instead of the `error` event, and is kept as if it were one.
                let answer = parse(&payload);
                let refusal = (answer["ok"] == false).then(|| self.error_event(&json!({"message": answer["error"]})));
                self.buffer.acknowledge(id, payload, refusal.as_ref());
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Keeps one of the server's errors, and gives its words.
    fn report_error(&self, payload: &Value) -> String {
        let said = message(payload).unwrap_or_default();
        lock(&self.socket.rates).hear_refusal(&said);
        self.buffer.push(buffer::ERROR, self.error_event(payload).to_string());
        said
    }

    fn error_event(&self, detail: &Value) -> Value {
        self.socket.status.send_modify(|status| status.last_error = message(detail));
        json!({"detail": detail, "generation": self.buffer.generation()})
    }

    /// The same failure is kept once, or hours of retries would empty the buffer.
    fn report_failure(&self, reason: &str) {
        if self.socket.status.borrow().last_failure.as_deref() != Some(reason) {
            let event = json!({"detail": reason, "phase": "connect", "generation": self.buffer.generation()});
            self.buffer.note(buffer::ERROR, &event);
            tracing::warn!("There is no socket to CozyVTT. {reason}");
        }
        self.socket.status.send_modify(|status| {
            status.failures += 1;
            (status.last_failure, status.last_error) = (Some(reason.to_owned()), Some(reason.to_owned()));
        });
    }
}

/// The end that an event announces, if it announces one. Before 1.5.2 only the words of an `error` tell.
fn announced_end(name: &str, payload: &Value, session: &Arc<Session>) -> Option<End> {
    let said = message(payload).unwrap_or_default();
    let words = said.to_lowercase();
    let is_gone = words.contains("no longer a member") || (words.contains("campaign") && words.contains("deleted"));
    match name {
        "campaign.access.revoked" if payload["reason"] == "signed-out" => Some(End::SignedOut(Arc::clone(session))),
        "campaign.access.revoked" => Some(End::unwanted(&said)),
        "error" if said == "Unauthorized" => Some(End::SignedOut(Arc::clone(session))),
        "error" if is_gone => Some(End::unwanted(&said)),
        "error" if said == "Not authenticated to a campaign" => Some(End::Dropped(format!("{said}."))),
        _ => None,
    }
}

impl End {
    fn unwanted(said: &str) -> Self {
        Self::Unwanted(format!("CozyVTT says: {said}. Check COZYVTT_CAMPAIGN_ID, or have the account invited."))
    }

    fn reason(&self) -> &str {
        match self {
            Self::Dropped(reason) | Self::Unwanted(reason) => reason,
            Self::SignedOut(_) => "CozyVTT's socket does not accept the session. A proxy must pass cookies on to it.",
        }
    }
}

impl From<ServiceError> for End {
    fn from(error: ServiceError) -> Self {
        match error {
            ServiceError::Denied(reason) => Self::Unwanted(reason),
            other => Self::Dropped(other.into_message()),
        }
    }
}

/// From what the connection says of its own end.
impl From<String> for End {
    fn from(reason: String) -> Self {
        Self::Dropped(format!("The socket to CozyVTT dropped: {reason}."))
    }
}

pub(super) fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_default()
}

fn frame(name: &str, payload: &Value) -> String {
    event_frame(name, serde_json::value::to_raw_value(payload).as_deref().unwrap_or(RawValue::NULL), None)
}

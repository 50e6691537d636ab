//! One call's use of its services: the one place that holds it to its grant, and that knows what it has sent.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::StreamExt;
use reqwest::Method;
use reqwest::header::{self, HeaderMap, HeaderName, HeaderValue};
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::time::Instant;

use super::address::Segment;
use super::cozyvtt::CozyVtt;
use super::grant::Effect;
use super::http::{Allowance, Body, Prepared, Upload};
use super::{Grant, Result, Service};
use crate::catalog::Needs;
use crate::files::{self, Folders};
use crate::sandbox::{self, Event, Failure, Page, Request, Response};
use crate::{excerpt, lock};

/// Requests and emits together. Importing a large campaign into Steward takes a few hundred.
const MAX_SENDS: usize = 1_000;
/// As many as a browser opens to one server.
const SIDE_BY_SIDE: usize = 6;
const MAX_ANSWER_BYTES: usize = 256 << 10;
const MAX_SENT_SHOWN: usize = 5;
const SENDABLE_HEADERS: [HeaderName; 4] =
    [header::ACCEPT, header::CONTENT_TYPE, header::IF_MATCH, header::IF_NONE_MATCH];

pub struct Link {
    needs: Arc<Needs>,
    /// In the order of `needs.services`.
    services: Arc<[Arc<Service>]>,
    folders: Arc<Folders>,
    /// Why this call may not write, if it may not.
    no_writes: Option<&'static str>,
    /// Every wait ends here, a little before the guest is stopped, so that it can still say what happened.
    deadline: Instant,
    sent: Sent,
    sends: usize,
    /// The id of the last emit's acknowledgement, until the guest has had it.
    acknowledgement: Option<u64>,
    /// The buffer's newest seq at the last emit, and the last that the guest has seen.
    emitted_after: u64,
    read_to: u64,
    pub wake: Option<Wake>,
}

/// The writes of one call that may have taken effect. It outlives a guest that traps or is stopped.
#[derive(Clone, Default)]
pub struct Sent(Arc<Mutex<Vec<String>>>);

/// A call's wish to be run again when there is news.
pub struct Wake {
    server: Arc<CozyVtt>,
    since: u64,
    /// From the start of the call.
    pub wait: Duration,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    save_as: Option<String>,
}

impl Link {
    pub fn new(
        needs: Arc<Needs>,
        services: Arc<[Arc<Service>]>,
        folders: Arc<Folders>,
        no_writes: Option<&'static str>,
        deadline: Instant,
        sent: Sent,
    ) -> Self {
        Self {
            needs,
            services,
            folders,
            no_writes,
            deadline,
            sent,
            sends: 0,
            acknowledgement: None,
            emitted_after: u64::MAX,
            read_to: 0,
            wake: None,
        }
    }

    pub async fn send(&mut self, requests: Vec<Request>) -> Vec<Result<Response>> {
        let allowance = Arc::<Allowance>::default();
        let prepared: Vec<_> = requests.into_iter().map(|request| self.prepare(request, &allowance)).collect();
        let (sent, deadline) = (&self.sent, self.deadline);
        let send = |prepared: Result<(Arc<Service>, Prepared)>| async move {
            let (service, request) = prepared?;
            let write = (request.effect == Effect::Write).then(|| sent.begin(request.label()));
            let outcome = service.send(&request, deadline).await;
            let may_have_landed = match &outcome {
                Ok(response) => !matches!(response.status, 307 | 308 | 400..500),
                Err(failure) => matches!(failure, Failure::Uncertain(_)),
            };
            write.filter(|_| !may_have_landed).inspect(|label| sent.retract(label));
            outcome
        };
        let sends: Vec<_> = prepared.into_iter().map(send).collect();
        futures_util::stream::iter(sends).buffered(SIDE_BY_SIDE).collect().await
    }

    pub async fn status(&self, service: &str) -> Result<String> {
        Ok(self.granted(service)?.1.status(self.deadline).await?.to_string())
    }

    pub async fn connect(&self, service: &str, wait_ms: u32) -> Result<String> {
        Ok(self.live(service)?.connect(self.after(wait_ms)).await.to_string())
    }

    pub async fn emit(&mut self, service: &str, name: &str, payload: &str, acknowledge: bool) -> Result<u64> {
        let effect = self.granted(service)?.0.event(name);
        let effect = self.permit(effect, || format!("the event \"{}\"", excerpt(name, 100)))?;
        let payload: &RawValue = serde_json::from_str(payload).map_err(|error| malformed("payload", &error))?;
        let server = self.live(service)?;
        // A read runs beside the write in flight, and must not take its acknowledgement's place.
        let acknowledgement = (acknowledge && effect == Effect::Write).then(|| server.buffer.await_acknowledgement());
        let write = (effect == Effect::Write).then(|| self.sent.begin(format!("the event {name}")));
        let outcome = server.emit(name, payload, acknowledgement, self.deadline).await;
        write.filter(|_| outcome.is_err()).inspect(|label| self.sent.retract(label));
        (self.acknowledgement, self.read_to) = (acknowledgement, outcome?);
        self.emitted_after = self.read_to;
        Ok(self.read_to)
    }

    pub fn give_up(&self, service: &str, answer: &str) -> Result<()> {
        if lock(&self.sent.0).is_empty() || answer.len() > MAX_ANSWER_BYTES {
            return Err(Failure::Invalid(format!("Giving up takes a write, and at most {MAX_ANSWER_BYTES} bytes.")));
        }
        let answer = serde_json::from_str(answer).map_err(|error| malformed("answer", &error))?;
        self.live(service)?.buffer.give_up(answer, self.acknowledgement, self.read_to);
        Ok(())
    }

    pub fn mark_redraw(&self, service: &str, seq: u64) -> Result<()> {
        if self.sent.is_empty() || seq <= self.emitted_after {
            return Err(Failure::Invalid("Only an event after this call's last emit can be marked.".to_owned()));
        }
        self.live(service)?.buffer.mark_redraw(seq);
        Ok(())
    }

    pub async fn poll(&mut self, service: &str, since: u64, limit: u32, wait_ms: u32) -> Result<Page> {
        let buffer = &self.live(service)?.buffer;
        buffer.wait(since, self.acknowledgement, self.after(wait_ms)).await;
        let page = buffer.page(since, limit as usize, self.acknowledgement);
        self.acknowledgement.take_if(|_| page.acknowledgement.is_some());
        self.read_to = page.events.last().map_or(self.read_to, |event| event.seq);
        Ok(page)
    }

    pub fn latest(&self, service: &str, name: &str) -> Result<Option<Event>> {
        Ok(self.live(service)?.buffer.latest(name))
    }

    pub fn run_again(&mut self, service: &str, since: u64, wait_ms: u32) -> Result<()> {
        if self.no_writes.is_none() {
            return Err(Failure::Denied("Only a read-only tool can be run again.".to_owned()));
        }
        let server = Arc::clone(self.live(service)?);
        self.wake = Some(Wake { server, since, wait: Duration::from_millis(wait_ms.into()) });
        Ok(())
    }

    fn prepare(&mut self, request: Request, allowance: &Arc<Allowance>) -> Result<(Arc<Service>, Prepared)> {
        let Request { service, method, path, query, headers, body, options } = request;
        let path = path.into_iter().map(Segment::parse).collect::<Result<Vec<_>>>()?;
        let (grant, service) = self.granted(&service)?;
        let (effect, service) = (grant.request(&method, &path, service.campaign()?), Arc::clone(service));
        let method = Method::from_bytes(method.as_bytes()).map_err(|error| malformed("method", &error))?;
        let mut prepared = Prepared { method, query, allowance: Arc::clone(allowance), ..Prepared::get(path) };
        prepared.effect = self.permit(effect, || prepared.label())?;

        prepared.headers = sendable(headers)?;
        prepared.body = match body {
            sandbox::Body::Empty => Body::Empty,
            sandbox::Body::Bytes(bytes) => Body::Bytes(bytes.into()),
            sandbox::Body::Json(json) => {
                prepared.headers.entry(header::CONTENT_TYPE).or_insert(HeaderValue::from_static("application/json"));
                Body::Bytes(json.into())
            }
            sandbox::Body::Upload(sandbox::Upload { path, field, media_type, fields }) => {
                self.needs.check_folder(files::UPLOADS)?;
                Body::Upload(Upload { path: self.folders.upload(&path)?, field, media_type, fields })
            }
        };
        let options = options.map(|json| serde_json::from_str::<Options>(&json)).transpose();
        if let Some(name) = options.map_err(|error| malformed("options", &error))?.unwrap_or_default().save_as {
            self.needs.check_folder(files::DOWNLOADS)?;
            prepared.wants_text = self.folders.are_off();
            prepared.save_as = (!prepared.wants_text).then(|| self.folders.download(&name)).transpose()?;
        }
        Ok((service, prepared))
    }

    /// Lets one request or emit through. `effect` is what the grant makes of it.
    fn permit(&mut self, effect: Option<Effect>, label: impl FnOnce() -> String) -> Result<Effect> {
        self.sends += 1;
        match (effect, self.no_writes) {
            (None, _) => Err(Failure::Denied(format!("This plugin's manifest does not ask for {}.", label()))),
            (Some(Effect::Write), Some(reason)) => Err(Failure::Denied(reason.to_owned())),
            _ if self.sends > MAX_SENDS => Err(Failure::Invalid(format!("A call sends at most {MAX_SENDS} requests."))),
            (Some(effect), _) => Ok(effect),
        }
    }

    fn granted(&self, name: &str) -> Result<(&Grant, &Arc<Service>)> {
        let found = self.needs.services.iter().zip(self.services.iter()).find(|(grant, _)| grant.name == name);
        found.ok_or_else(|| {
            Failure::Denied(format!("This plugin's manifest does not ask for the service \"{}\".", excerpt(name, 60)))
        })
    }

    fn live(&self, name: &str) -> Result<&Arc<CozyVtt>> {
        let (grant, service) = self.granted(name)?;
        if !grant.listens() {
            return Err(Failure::Denied("This plugin's manifest names no event.".to_owned()));
        }
        service.live()
    }

    fn after(&self, wait_ms: u32) -> Instant {
        self.deadline.min(Instant::now() + Duration::from_millis(wait_ms.into()))
    }
}

impl Sent {
    /// The sentence that ends the message of a call that failed.
    pub fn verdict(&self) -> String {
        let mut sent = lock(&self.0).clone();
        sent.dedup();
        let more = sent.len().checked_sub(MAX_SENT_SHOWN + 1).map(|more| format!(" and {} more", more + 1));
        match sent[..sent.len().min(MAX_SENT_SHOWN)].join(", ") {
            shown if shown.is_empty() => "Nothing changed.".to_owned(),
            shown => format!("Already sent: {shown}{}. Read the state before repeating it.", more.unwrap_or_default()),
        }
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    fn begin(&self, label: String) -> String {
        lock(&self.0).push(label.clone());
        label
    }

    fn retract(&self, label: &str) {
        let mut sent = lock(&self.0);
        if let Some(index) = sent.iter().rposition(|one| one == label) {
            sent.remove(index);
        }
    }
}

impl Wake {
    pub async fn news(&self, until: Instant) {
        self.server.buffer.wait(self.since, None, until).await;
    }
}

fn sendable(headers: Vec<(String, String)>) -> Result<HeaderMap> {
    let checked = |(name, value): (String, String)| {
        let Some(name) = SENDABLE_HEADERS.into_iter().find(|known| known.as_str().eq_ignore_ascii_case(&name)) else {
            return Err(Failure::Denied(format!("A plugin may not send the header \"{}\".", excerpt(&name, 60))));
        };
        let value = HeaderValue::from_str(&value).map_err(|_| Failure::Invalid(format!("{name} must be one line.")))?;
        Ok((name, value))
    };
    headers.into_iter().map(checked).collect()
}

fn malformed(part: &str, error: &impl ToString) -> Failure {
    Failure::Invalid(format!("The plugin's {part} is malformed: {}.", excerpt(&error.to_string(), 200)))
}

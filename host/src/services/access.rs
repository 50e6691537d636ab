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
use super::connector::Connector;
use super::grant::Effect;
use super::http::{Body, Prepared, ReplyBudget, Upload};
use super::{Grant, LiveService, Result, Service, ServiceError};
use crate::contract::{Event, EventPage, Request, RequestBody, Response};
use crate::files::{self, FolderAccess};
use crate::util::{excerpt, lock};

/// Requests and emits together. Importing a large campaign into Steward takes a few hundred.
const MAX_SENDS: usize = 1_000;
/// As many as a browser opens to one server.
const SIDE_BY_SIDE: usize = 6;
const MAX_ANSWER_BYTES: usize = 256 << 10;
const MAX_SENT_SHOWN: usize = 5;
const SENDABLE_HEADERS: [HeaderName; 4] =
    [header::ACCEPT, header::CONTENT_TYPE, header::IF_MATCH, header::IF_NONE_MATCH];

/// A service, with what one plugin may do there.
pub struct GrantedService {
    pub grant: Arc<Grant>,
    pub service: Arc<Service>,
}

pub struct ServiceAccess {
    services: Arc<[GrantedService]>,
    folders: FolderAccess,
    /// Why this call may not write, if it may not.
    no_writes: Option<&'static str>,
    /// Every wait ends here, a little before the guest is stopped, so that it can still say what happened.
    deadline: Instant,
    sent: SentWrites,
    sends: usize,
    /// The id of the last emit's acknowledgement, until the guest has had it.
    acknowledgement: Option<u64>,
    /// The buffer's newest seq at the last emit, and the last that the guest has seen.
    emitted_after: u64,
    read_to: u64,
}

/// The writes of one call that may have taken effect. It outlives a guest that traps or is stopped.
#[derive(Clone, Default)]
pub struct SentWrites(Arc<Mutex<Vec<String>>>);

/// What a call that is to be run again waits for.
pub struct EventWait {
    service: Arc<dyn LiveService>,
    since: u64,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    save_as: Option<String>,
}

impl ServiceAccess {
    pub fn new(
        services: Arc<[GrantedService]>,
        folders: FolderAccess,
        no_writes: Option<&'static str>,
        deadline: Instant,
        sent: SentWrites,
    ) -> Self {
        Self {
            services,
            folders,
            no_writes,
            deadline,
            sent,
            sends: 0,
            acknowledgement: None,
            emitted_after: u64::MAX,
            read_to: 0,
        }
    }

    pub async fn send(&mut self, requests: Vec<Request>) -> Vec<Result<Response>> {
        let budget = Arc::<ReplyBudget>::default();
        let prepared: Vec<_> = requests.into_iter().map(|request| self.prepare(request, &budget)).collect();
        let (sent, deadline) = (&self.sent, self.deadline);
        let send = |prepared: Result<(Arc<dyn Connector>, Prepared)>| async move {
            let (service, request) = prepared?;
            if request.effect == Effect::Read {
                return service.send(&request, deadline).await;
            }
            sent.add(request.label());
            let outcome = service.send(&request, deadline).await;
            let may_have_landed = match &outcome {
                Ok(response) => !matches!(response.status, 307 | 308 | 400..500),
                Err(error) => matches!(error, ServiceError::Uncertain(_)),
            };
            if !may_have_landed {
                sent.retract(&request.label());
            }
            outcome
        };
        let sends: Vec<_> = prepared.into_iter().map(send).collect();
        futures_util::stream::iter(sends).buffered(SIDE_BY_SIDE).collect().await
    }

    pub async fn status(&self, service: &str) -> Result<String> {
        Ok(self.granted(service)?.service.connector()?.status(self.deadline).await?.to_string())
    }

    pub async fn connect(&self, service: &str, wait_ms: u32) -> Result<String> {
        Ok(self.live(service)?.connect(self.after(wait_ms)).await.to_string())
    }

    pub async fn emit(&mut self, service: &str, name: &str, payload: &str, acknowledge: bool) -> Result<u64> {
        let effect = self.granted(service)?.grant.event(name);
        let effect = self.permit(effect, || format!("the event \"{}\"", excerpt(name, 100)))?;
        let payload: &RawValue = serde_json::from_str(payload).map_err(|error| malformed("payload", &error))?;
        let (live, label, mut acknowledgement) = (self.live(service)?, format!("the event {name}"), None);
        if effect == Effect::Write {
            self.sent.add(label.clone());
            // A read runs beside the write in flight, and must not take its acknowledgement's place.
            if acknowledge {
                acknowledgement = Some(live.buffer().await_acknowledgement());
            }
        }
        let outcome = live.emit(name, payload, acknowledgement, self.deadline).await;
        if effect == Effect::Write && outcome.is_err() {
            self.sent.retract(&label);
        }
        (self.acknowledgement, self.read_to) = (acknowledgement, outcome?);
        self.emitted_after = self.read_to;
        Ok(self.read_to)
    }

    pub fn give_up(&self, service: &str, answer: &str) -> Result<()> {
        if self.sent.is_empty() || answer.len() > MAX_ANSWER_BYTES {
            return Err(ServiceError::Invalid(format!(
                "Giving up takes a write, and at most {MAX_ANSWER_BYTES} bytes."
            )));
        }
        let answer = serde_json::from_str(answer).map_err(|error| malformed("answer", &error))?;
        self.live(service)?.buffer().give_up(answer, self.acknowledgement, self.read_to);
        Ok(())
    }

    pub fn mark_redraw(&self, service: &str, seq: u64) -> Result<()> {
        if self.sent.is_empty() || seq <= self.emitted_after {
            return Err(ServiceError::Invalid("Only an event after this call's last emit can be marked.".to_owned()));
        }
        self.live(service)?.buffer().mark_redraw(seq);
        Ok(())
    }

    pub async fn poll(&mut self, service: &str, since: u64, limit: u32, wait_ms: u32) -> Result<EventPage> {
        let live = self.live(service)?;
        let buffer = live.buffer();
        buffer.wait(since, self.acknowledgement, self.after(wait_ms)).await;
        let page = buffer.page(since, limit as usize, self.acknowledgement);
        if page.acknowledgement.is_some() {
            self.acknowledgement = None;
        }
        self.read_to = page.events.last().map_or(self.read_to, |event| event.seq);
        Ok(page)
    }

    pub fn latest(&self, service: &str, name: &str) -> Result<Option<Event>> {
        Ok(self.live(service)?.buffer().latest(name))
    }

    pub fn event_after(&self, service: &str, since: u64) -> Result<EventWait> {
        Ok(EventWait { service: self.live(service)?, since })
    }

    fn prepare(&mut self, request: Request, budget: &Arc<ReplyBudget>) -> Result<(Arc<dyn Connector>, Prepared)> {
        let Request { service, method, path, query, headers, body, options } = request;
        let path = path.into_iter().map(Segment::parse).collect::<Result<Vec<_>>>()?;
        let GrantedService { grant, service } = self.granted(&service)?;
        let service = service.connector()?;
        let effect = grant.request(&method, &path, service.campaign());
        let method = Method::from_bytes(method.as_bytes()).map_err(|error| malformed("method", &error))?;
        let mut prepared = Prepared { method, query, budget: Arc::clone(budget), ..Prepared::get(path) };
        prepared.effect = self.permit(effect, || prepared.label())?;

        prepared.headers = sendable(headers)?;
        prepared.body = match body {
            RequestBody::Empty => Body::Empty,
            RequestBody::Bytes(bytes) => Body::Bytes(bytes.into()),
            RequestBody::Json(json) => {
                prepared.headers.entry(header::CONTENT_TYPE).or_insert(HeaderValue::from_static("application/json"));
                Body::Bytes(json.into())
            }
            RequestBody::Upload { path, field, media_type, fields } => {
                let path = self.folders.open(files::UPLOADS)?.upload(&path)?;
                Body::Upload(Upload { path, field, media_type, fields })
            }
        };
        let options = options.map(|json| serde_json::from_str::<Options>(&json)).transpose();
        if let Some(name) = options.map_err(|error| malformed("options", &error))?.unwrap_or_default().save_as {
            let folders = self.folders.open(files::DOWNLOADS)?;
            if folders.are_off() {
                prepared.wants_text = true;
            } else {
                prepared.save_as = Some(folders.download(&name)?);
            }
        }
        Ok((service, prepared))
    }

    /// Lets one request or emit through. `effect` is what the grant makes of it.
    fn permit(&mut self, effect: Option<Effect>, label: impl FnOnce() -> String) -> Result<Effect> {
        self.sends += 1;
        match (effect, self.no_writes) {
            (None, _) => Err(ServiceError::Denied(format!("This plugin's manifest does not ask for {}.", label()))),
            (Some(Effect::Write), Some(reason)) => Err(ServiceError::Denied(reason.to_owned())),
            _ if self.sends > MAX_SENDS => {
                Err(ServiceError::Invalid(format!("A call sends at most {MAX_SENDS} requests.")))
            }
            (Some(effect), _) => Ok(effect),
        }
    }

    fn granted(&self, name: &str) -> Result<&GrantedService> {
        let found = self.services.iter().find(|granted| granted.grant.name == name);
        found.ok_or_else(|| {
            ServiceError::Denied(format!(
                "This plugin's manifest does not ask for the service \"{}\".",
                excerpt(name, 60)
            ))
        })
    }

    fn live(&self, name: &str) -> Result<Arc<dyn LiveService>> {
        let GrantedService { grant, service } = self.granted(name)?;
        if !grant.listens() {
            return Err(ServiceError::Denied("This plugin's manifest names no event.".to_owned()));
        }
        service
            .connector()?
            .live()
            .ok_or_else(|| ServiceError::Denied("A plain HTTP service has no events.".to_owned()))
    }

    fn after(&self, wait_ms: u32) -> Instant {
        self.deadline.min(Instant::now() + Duration::from_millis(wait_ms.into()))
    }
}

impl SentWrites {
    /// A failure's message: its reason, and then whether anything has changed.
    pub fn explain(&self, reason: impl std::fmt::Display) -> String {
        let mut sent = lock(&self.0).clone();
        if sent.is_empty() {
            return format!("{reason} Nothing changed.");
        }
        sent.dedup();
        let more = sent.split_off(sent.len().min(MAX_SENT_SHOWN)).len();
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        format!("{reason} Already sent: {}{more}. Read the state before repeating it.", sent.join(", "))
    }

    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    fn add(&self, label: String) {
        lock(&self.0).push(label);
    }

    fn retract(&self, label: &str) {
        let mut sent = lock(&self.0);
        if let Some(index) = sent.iter().rposition(|one| one == label) {
            sent.remove(index);
        }
    }
}

impl EventWait {
    pub async fn wait(&self, until: Instant) {
        self.service.buffer().wait(self.since, None, until).await;
    }
}

fn sendable(headers: Vec<(String, String)>) -> Result<HeaderMap> {
    let checked = |(name, value): (String, String)| {
        let Some(name) = SENDABLE_HEADERS.into_iter().find(|known| known.as_str().eq_ignore_ascii_case(&name)) else {
            return Err(ServiceError::Denied(format!("A plugin may not send the header \"{}\".", excerpt(&name, 60))));
        };
        let value =
            HeaderValue::from_str(&value).map_err(|_| ServiceError::Invalid(format!("{name} must be one line.")))?;
        Ok((name, value))
    };
    headers.into_iter().map(checked).collect()
}

fn malformed(part: &str, error: &impl ToString) -> ServiceError {
    ServiceError::Invalid(format!("The plugin's {part} is malformed: {}.", excerpt(&error.to_string(), 200)))
}

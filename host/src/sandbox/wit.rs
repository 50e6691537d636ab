//! Wasmtime's types for the WIT, and their conversion from and to the host's own. They go no further than the sandbox.

use crate::contract::{Content, Event, EventPage, Outcome, Request, RequestBody, Response};
use crate::dice::BadRoll;
use crate::files::{Entry, FileError};
use crate::services::ServiceError;
use crate::store::StoreError;

mod generated {
    wasmtime::component::bindgen!({
        path: "../wit",
        world: "following-toolset",
        imports: { default: async },
        exports: { default: async },
    });
}

pub use generated::FollowingToolset as World;
pub use generated::exports::tablehost::plugin::{actions, follower, resources, screens, tools, transfer};
pub use generated::tablehost::plugin::{blobs, dice, events, files, links, rest, scratch, session, store, types};
use types::Failure;

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Refused(reason) => Self::Invalid(reason),
            other => Self::Unavailable(other.to_string()),
        }
    }
}

impl From<ServiceError> for Failure {
    fn from(error: ServiceError) -> Self {
        match error {
            ServiceError::Denied(reason) => Self::Denied(reason),
            ServiceError::Unavailable(reason) => Self::Unavailable(reason),
            ServiceError::Uncertain(reason) => Self::Uncertain(reason),
            ServiceError::Invalid(reason) => Self::Invalid(reason),
            ServiceError::Other(reason) => Self::Other(reason),
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        ServiceError::from(error).into()
    }
}

impl From<BadRoll> for Failure {
    fn from(BadRoll(reason): BadRoll) -> Self {
        Self::Invalid(reason)
    }
}

impl From<Result<tools::Outcome, tools::Outcome>> for Outcome {
    fn from(returned: Result<tools::Outcome, tools::Outcome>) -> Self {
        let is_error = returned.is_err();
        let (Ok(tools::Outcome { text, data, extra }) | Err(tools::Outcome { text, data, extra })) = returned;
        Self { is_error, text, data, extra }
    }
}

impl From<rest::Request> for Request {
    fn from(rest::Request { service, method, path, query, headers, body, options }: rest::Request) -> Self {
        let body = match body {
            rest::Body::Empty => RequestBody::Empty,
            rest::Body::Json(json) => RequestBody::Json(json),
            rest::Body::Bytes(bytes) => RequestBody::Bytes(bytes),
            rest::Body::Upload(rest::Upload { path, field, media_type, fields }) => {
                RequestBody::Upload { path, field, media_type, fields }
            }
        };
        Self { service, method, path, query, headers, body, options }
    }
}

impl From<Response> for rest::Response {
    fn from(Response { status, headers, content, note }: Response) -> Self {
        let content = match content {
            Content::Bytes(bytes) => rest::Content::Bytes(bytes),
            Content::File { path, size } => rest::Content::File(rest::SavedFile { path, size }),
        };
        Self { status, headers, content, note }
    }
}

impl From<Event> for events::Event {
    fn from(Event { seq, name, payload, unix_ms, generation, late, redraw }: Event) -> Self {
        Self { seq, name, payload, unix_ms, generation, late, redraw }
    }
}

impl From<EventPage> for events::Page {
    fn from(EventPage { events, oldest_seq, newest_seq, acknowledgement }: EventPage) -> Self {
        Self { events: events.into_iter().map(Into::into).collect(), oldest_seq, newest_seq, acknowledgement }
    }
}

impl From<Entry> for files::Entry {
    fn from(Entry { name, size, modified_unix_ms }: Entry) -> Self {
        Self { name, size, modified_unix_ms }
    }
}

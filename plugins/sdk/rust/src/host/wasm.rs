//! The bindings to `wit/`. Nothing else in the SDK or in a plugin touches them.

#![allow(unsafe_code, reason = "the generated bindings cross the component boundary")]

use crate::{Error, ErrorKind, Toolset};
use exports::tablehost::plugin::tools::{self, Outcome};
use exports::tablehost::plugin::{actions, follower, resources, screens, transfer};
use tablehost::plugin::types::Failure;

wit_bindgen::generate!({
    path: "../../../wit",
    world: "following-toolset",
    pub_export_macro: true,
    export_macro_name: "export_world",
});

/// What `export!` implements.
pub trait Plugin {
    const TOOLSET: &'static Toolset;
}

impl<P: Plugin> tools::Guest for P {
    fn describe() -> String {
        P::TOOLSET.manifest().to_string()
    }

    fn call(tool: String, arguments: String, context: String) -> Result<Outcome, Outcome> {
        match P::TOOLSET.call(&tool, &arguments, &context).map(crate::Answer::into_parts) {
            Ok((text, data)) => Ok(Outcome { text, data: Some(data), extra: None }),
            Err(error) => Err(match P::TOOLSET.worded(&error) {
                None => Outcome { text: error.to_string(), data: None, extra: None },
                Some(answer) => {
                    let (text, data) = answer.into_parts();
                    Outcome { text, data: Some(data), extra: Some(r#"{"isError":false}"#.to_owned()) }
                }
            }),
        }
    }
}

impl<P: Plugin> transfer::Guest for P {
    fn detect(content: Vec<u8>) -> Option<String> {
        P::TOOLSET.detect(&content).map(str::to_owned)
    }

    fn load(format: String, content: Vec<u8>, context: String) -> Result<String, String> {
        P::TOOLSET.load(&format, &content, &context).map_err(|error| error.to_string())
    }

    fn save(format: String, context: String) -> Result<Vec<u8>, String> {
        P::TOOLSET.save(&format, &context).map_err(|error| error.to_string())
    }
}

impl<P: Plugin> resources::Guest for P {
    fn read(uri: String) -> Option<Vec<u8>> {
        P::TOOLSET.resource(&uri).map(|text| text.as_bytes().to_vec())
    }
}

impl<P: Plugin> screens::Guest for P {
    fn seats(context: String) -> Result<Vec<String>, String> {
        P::TOOLSET.seats(&context).map_err(|error| error.to_string())
    }

    fn view(name: String, context: String) -> Result<String, String> {
        P::TOOLSET.view(&name, &context).map(|view| crate::answer::to_json(&view)).map_err(|error| error.to_string())
    }
}

impl<P: Plugin> actions::Guest for P {
    fn act(action: String, arguments: String, context: String) -> Result<String, String> {
        let answer = P::TOOLSET.act(&action, &arguments, &context).map_err(|error| error.to_string())?;
        let (_, data) = answer.into_parts();
        Ok(data)
    }
}

impl<P: Plugin> follower::Guest for P {
    fn changed(view: String, results: String, context: String) -> Result<String, String> {
        let outcome = P::TOOLSET.follow(&view, &results, &context).map_err(|error| error.to_string())?;
        serde_json::to_string(&outcome).map_err(|error| error.to_string())
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Denied(message) => Self::of_kind(ErrorKind::Denied, message),
            Failure::Unavailable(message) => Self::of_kind(ErrorKind::Unavailable, message),
            Failure::Uncertain(message) => Self::of_kind(ErrorKind::Uncertain, message),
            Failure::Invalid(message) => Self::of_kind(ErrorKind::Invalid, message),
            Failure::Other(message) => Self::of_kind(ErrorKind::Other, message),
        }
    }
}

pub(crate) mod imports {
    use super::tablehost::plugin::{blobs, dice, events, files, links, rest, scratch, session, store};
    use crate::Result;
    use crate::blobs::Blob;
    use crate::events::{Event, Page};
    use crate::files::Entry;
    use crate::rest::{Body, Request, Response, SavedFile};

    pub fn get(key: &str) -> Result<Option<String>> {
        Ok(store::get(key)?)
    }

    pub fn put(key: &str, json: &str) -> Result<()> {
        Ok(store::put(key, json)?)
    }

    pub fn delete(key: &str) -> Result<()> {
        Ok(store::delete(key)?)
    }

    pub fn scan(prefix: &str, after: Option<&str>, limit: u32, reverse: bool) -> Result<Vec<(String, String)>> {
        Ok(store::scan(prefix, after, limit, reverse)?)
    }

    pub fn checkpoint(scope: &str, label: &str) -> Result<()> {
        Ok(store::checkpoint(scope, label)?)
    }

    pub fn undo(scope: &str) -> Result<Option<String>> {
        Ok(store::undo(scope)?)
    }

    pub fn last_step(scope: &str) -> Result<Vec<String>> {
        Ok(store::last_step(scope)?)
    }

    pub fn forget(scope: &str) -> Result<()> {
        Ok(store::forget(scope)?)
    }

    pub fn run_again_after_commit(wait_ms: u32) -> Result<()> {
        Ok(store::run_again(wait_ms)?)
    }

    pub fn blob_put(content: &[u8], media_type: &str) -> Result<String> {
        Ok(blobs::put(content, media_type)?)
    }

    pub fn blob_get(digest: &str) -> Result<Option<Blob>> {
        Ok(blobs::get(digest)?.map(|blobs::Blob { media_type, content }| Blob { media_type, content }))
    }

    pub fn blob_delete(digest: &str) -> Result<()> {
        Ok(blobs::delete(digest)?)
    }

    pub fn scratch_get(key: &str) -> Result<Option<String>> {
        Ok(scratch::get(key)?)
    }

    pub fn scratch_set(key: &str, json: Option<&str>, keep_seconds: u32) -> Result<()> {
        Ok(scratch::set(key, json, keep_seconds)?)
    }

    pub fn session_get(key: &str) -> Result<Option<String>> {
        Ok(session::get(key)?)
    }

    pub fn session_set(key: &str, json: Option<&str>) -> Result<()> {
        Ok(session::set(key, json)?)
    }

    pub fn dice_roll(notation: &str, options: &str) -> Result<String> {
        Ok(dice::roll(notation, options)?)
    }

    pub fn dice_recent(limit: u32, with_secret: bool) -> Result<Vec<String>> {
        Ok(dice::recent(limit, with_secret)?)
    }

    pub fn file_entries(folder: &str) -> Result<Vec<Entry>> {
        let entry = |files::Entry { name, size, modified_unix_ms }| Entry { name, size, modified_unix_ms };
        Ok(files::entries(folder)?.into_iter().map(entry).collect())
    }

    pub fn file_read(folder: &str, name: &str) -> Result<Vec<u8>> {
        Ok(files::read(folder, name)?)
    }

    pub fn file_write(folder: &str, name: &str, content: &[u8]) -> Result<String> {
        Ok(files::write(folder, name, content)?)
    }

    pub fn pages() -> Option<String> {
        links::pages()
    }

    pub fn link(seat: &str) -> Option<String> {
        links::link(seat)
    }

    pub fn show_links() {
        links::show();
    }

    pub fn send(requests: Vec<Request>) -> Vec<Result<Response>> {
        let requests: Vec<rest::Request> = requests.into_iter().map(wire_request).collect();
        rest::send(&requests).into_iter().map(|response| Ok(from_wire_response(response?))).collect()
    }

    fn wire_request(Request { service, method, path, query, headers, body, save_as }: Request) -> rest::Request {
        let body = match body {
            Body::Empty => rest::Body::Empty,
            Body::Json(json) => rest::Body::Json(json),
            Body::Upload { path, field, media_type, fields } => {
                rest::Body::Upload(rest::Upload { path, field, media_type, fields })
            }
        };
        let options = save_as.map(|name| serde_json::json!({"save_as": name}).to_string());
        rest::Request { service: service.to_owned(), method: method.to_owned(), path, query, headers, body, options }
    }

    fn from_wire_response(rest::Response { status, headers, content, note }: rest::Response) -> Response {
        let (body, file) = match content {
            rest::Content::Bytes(body) => (body, None),
            rest::Content::File(rest::SavedFile { path, size }) => (Vec::new(), Some(SavedFile { path, size })),
        };
        Response { status, headers, body, file, note }
    }

    pub fn status(service: &str) -> Result<String> {
        Ok(rest::status(service)?)
    }

    pub fn connect(service: &str, wait_ms: u32) -> Result<String> {
        Ok(events::connect(service, wait_ms)?)
    }

    pub fn emit(service: &str, name: &str, payload: &str, acknowledge: bool) -> Result<u64> {
        Ok(events::emit(service, name, payload, acknowledge)?)
    }

    pub fn give_up(service: &str, answer: &str) -> Result<()> {
        Ok(events::give_up(service, answer)?)
    }

    pub fn mark_redraw(service: &str, seq: u64) -> Result<()> {
        Ok(events::mark_redraw(service, seq)?)
    }

    pub fn poll(service: &str, since: u64, limit: u32, wait_ms: u32) -> Result<Page> {
        let events::Page { events, oldest_seq, newest_seq, acknowledgement } =
            events::poll(service, since, limit, wait_ms)?;
        let acknowledgement = acknowledgement.map(|json| serde_json::from_str(&json)).transpose()?;
        Ok(Page { events: events.into_iter().map(from_wire_event).collect(), oldest_seq, newest_seq, acknowledgement })
    }

    pub fn latest(service: &str, name: &str) -> Result<Option<Event>> {
        Ok(events::latest(service, name)?.map(from_wire_event))
    }

    pub fn run_again(service: &str, since: u64, wait_ms: u32) -> Result<()> {
        Ok(events::run_again(service, since, wait_ms)?)
    }

    fn from_wire_event(
        events::Event { seq, name, payload, unix_ms, generation, late, redraw }: events::Event,
    ) -> Event {
        Event { seq, name, json: payload, unix_ms, generation, late, redraw }
    }
}

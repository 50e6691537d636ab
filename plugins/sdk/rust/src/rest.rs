//! Requests to a [`Service`](crate::Service). The host holds the address and credentials, and sends a write once.

use serde_json::Value;

use crate::{Result, host};

/// A request that has not been sent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct Request {
    pub service: &'static str,
    pub method: &'static str,
    pub path: Vec<String>,
    pub query: Vec<(String, String)>,
    pub headers: Vec<(String, String)>,
    pub body: Body,
    pub save_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Body {
    Empty,
    Json(String),
    /// A multipart form: `fields`, then the file at `path` as `field`.
    Upload {
        path: String,
        field: String,
        media_type: String,
        fields: Vec<(String, String)>,
    },
}

/// A service's answer, whatever its status.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    pub status: u16,
    /// In lower case: `content-type`, `etag`, `last-modified` and `retry-after`.
    pub headers: Vec<(String, String)>,
    /// Empty if it went to a file.
    pub body: Vec<u8>,
    pub file: Option<SavedFile>,
    /// What the host can add to a 3xx, 401 or 429: why it did not follow, sign in again or wait.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedFile {
    pub path: String,
    pub size: u64,
}

impl Request {
    /// Each part of `path` stays one segment, whatever it holds: the host escapes it, and refuses an empty one, `.`
    /// and `..`.
    pub fn new(service: &'static str, method: &'static str, path: &[&str]) -> Self {
        let path = path.iter().map(|segment| (*segment).to_owned()).collect();
        Self { service, method, path, query: Vec::new(), headers: Vec::new(), body: Body::Empty, save_as: None }
    }

    pub fn query(mut self, name: &str, value: impl ToString) -> Self {
        self.query.push((name.to_owned(), value.to_string()));
        self
    }

    /// Only `Accept`, `Content-Type`, `If-Match` and `If-None-Match`.
    pub fn header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.to_owned(), value.to_owned()));
        self
    }

    pub fn json(self, body: &Value) -> Self {
        Self { body: Body::Json(body.to_string()), ..self }
    }

    /// Streams a file that the user has granted, after the form's other fields. It needs the folder `files`.
    pub fn upload(self, field: &str, path: &str, media_type: &str, fields: Vec<(String, String)>) -> Self {
        let (path, field, media_type) = (path.to_owned(), field.to_owned(), media_type.to_owned());
        Self { body: Body::Upload { path, field, media_type, fields }, ..self }
    }

    /// Has a successful reply that is not short text saved in the folder `downloads`, under this name and an
    /// extension for its type.
    pub fn save_as(self, name: &str) -> Self {
        Self { save_as: Some(name.to_owned()), ..self }
    }

    /// Fails only where no answer came; see [`ErrorKind`](crate::ErrorKind).
    pub fn send(self) -> Result<Response> {
        send_all(vec![self]).pop().expect("the host answers each request")
    }
}

/// Sends the requests side by side, and answers in the same order.
pub fn send_all(requests: Vec<Request>) -> Vec<Result<Response>> {
    host::send(requests)
}

impl Response {
    /// A reply for a test to give.
    pub fn of_json(status: u16, body: &Value) -> Self {
        let headers = vec![("content-type".to_owned(), "application/json".to_owned())];
        Self { status, headers, body: body.to_string().into_bytes(), ..Self::default() }
    }

    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }

    /// `name` is in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// The content type, without its parameters.
    pub fn media_type(&self) -> &str {
        self.header("content-type").unwrap_or_default().split(';').next().unwrap_or_default().trim()
    }

    /// The body, if it is JSON.
    pub fn json(&self) -> Option<Value> {
        serde_json::from_str(std::str::from_utf8(&self.body).ok()?).ok()
    }
}

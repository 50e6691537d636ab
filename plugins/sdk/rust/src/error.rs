//! A refusal: the text that the model reads when a call fails.

use std::fmt;

use serde_json::Value;

/// The result of anything that can refuse a call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call was refused. Say what was wrong, with the names and numbers behind it, and what to try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Inner>);

/// Boxed, so that every `Result` stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Inner {
    message: String,
    kind: ErrorKind,
    data: Option<Value>,
}

/// Where an error comes from: the plugin itself, or the host for one of the WIT's reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The plugin's own refusal.
    Refused,
    /// Not granted, or a service is not set up or refused the sign-in.
    Denied,
    /// Not there, not reachable or not answering. Nothing was changed.
    Unavailable,
    /// Sent, but no answer came. It may have taken effect: never repeat it.
    Uncertain,
    /// Malformed, or past a limit.
    Invalid,
    Other,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Refused, message.into())
    }

    #[inline(never)]
    pub fn of_kind(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Inner { message, kind, data: None }))
    }

    /// Adds facts for a caller to branch on, or for [`Toolset::on_error`](crate::Toolset::on_error) to show.
    #[must_use]
    pub fn with_data(mut self, data: Value) -> Self {
        self.0.data = Some(data);
        self
    }

    /// Adds a sentence to the message.
    #[must_use]
    pub fn and_say(mut self, sentence: &str) -> Self {
        self.0.message.push(' ');
        self.0.message.push_str(sentence);
        self
    }

    pub fn message(&self) -> &str {
        &self.0.message
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    pub fn data(&self) -> Option<&Value> {
        self.0.data.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

impl std::error::Error for Error {}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::new(format!("{error}."))
    }
}

/// Returns a refusal, written as for `format!`.
#[macro_export]
macro_rules! refuse {
    ($($message:tt)+) => {
        return ::std::result::Result::Err($crate::Error::new(::std::format!($($message)+)))
    };
}

/// Returns a refusal unless the condition holds.
#[macro_export]
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            $crate::refuse!($($message)+);
        }
    };
}

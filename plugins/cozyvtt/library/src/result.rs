//! Every result is `{ok, data, error}`, as text and as structured content.

use serde_json::Value;
use tablehost_sdk::{Answer, Error};

/// The `data` of a call that succeeded.
pub struct Data(pub Value);

impl Data {
    /// Adds the fields of an object.
    #[must_use]
    pub fn and(mut self, fields: Value) -> Self {
        if let (Value::Object(own), Value::Object(fields)) = (&mut self.0, fields) {
            own.extend(fields);
        }
        self
    }
}

impl From<Data> for Answer {
    fn from(Data(data): Data) -> Self {
        Self::json().with_value("ok", true.into()).with_value("data", data)
    }
}

pub fn failure(error: Error) -> Answer {
    let answer = Answer::json().with_value("ok", false.into()).with_value("error", error.message().into());
    error.data().into_iter().fold(answer, |answer, data| answer.with_value("data", data.clone()))
}

//! What a tool gives back. Clients show the model either the text or the structured content, so both hold the text.

use serde::Serialize;
use serde_json::{Map, Value};

/// A text for the model, and the same facts as fields for programs.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    text: String,
    fields: Map<String, Value>,
    /// The text is the fields themselves, as JSON.
    is_json: bool,
}

impl Answer {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), fields: Map::new(), is_json: false }
    }

    /// An answer with no prose: its fields are the structured content, and as JSON the text too.
    pub fn json() -> Self {
        Self { is_json: true, ..Self::new("") }
    }

    /// Adds a field to the structured content. `result` is taken: it holds the text.
    ///
    /// # Panics
    /// If the value has no JSON form, like a map whose keys are not text.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        self.fields.insert(name.to_owned(), serde_json::to_value(value).expect("an answer's field is JSON"));
        self
    }

    /// Adds a field that is JSON already, without copying it.
    #[must_use]
    pub fn with_value(mut self, name: &str, value: Value) -> Self {
        self.fields.insert(name.to_owned(), value);
        self
    }

    /// Adds every field of a JSON object.
    #[must_use]
    pub fn with_all(mut self, object: Value) -> Self {
        if let Value::Object(fields) = object {
            self.fields.extend(fields);
        }
        self
    }

    /// Adds a line to the text.
    #[must_use]
    pub fn and_say(mut self, line: &str) -> Self {
        self.text.push('\n');
        self.text.push_str(line);
        self
    }

    /// Puts a paragraph before the text.
    #[must_use]
    pub fn headed_by(self, paragraph: &str) -> Self {
        Self { text: [paragraph, "\n\n", &self.text].concat(), ..self }
    }

    pub fn fields(&self) -> &Map<String, Value> {
        &self.fields
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A field's value, or null.
    pub fn field(&self, name: &str) -> &Value {
        self.fields.get(name).unwrap_or(&Value::Null)
    }

    /// The text, and the structured content as JSON.
    pub fn into_parts(mut self) -> (String, String) {
        if self.is_json {
            let json = to_json(&self.fields.into());
            return (json.clone(), json);
        }
        self.fields.shift_insert(0, "result".to_owned(), Value::from(self.text.as_str()));
        (self.text, to_json(&self.fields.into()))
    }
}

/// Faster than `to_string`, which goes through a formatter.
pub(crate) fn to_json(value: &Value) -> String {
    serde_json::to_string(value).expect("every key of a value is text")
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

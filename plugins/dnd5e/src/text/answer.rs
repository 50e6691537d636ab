//! An answer for the model, before the news from the players' phones is put at its top.

use serde::Serialize;
use serde_json::Value;

/// The field that holds the news. The text then starts with the same news, followed by an empty line.
const NEWS_FIELD: &str = "from_players";
const NEWS_END: &str = "\n\n";

/// What a tool returns. It is built like the SDK's answer, and gains the news as `#[tool]` converts it to that: see
/// `tools/players.rs`. A tool whose answer no model reads returns [`Answer::without_news`].
pub struct Answer(tablehost_sdk::Answer);

impl Answer {
    pub fn new(text: impl Into<String>) -> Self {
        Self(tablehost_sdk::Answer::new(text))
    }

    pub fn with(self, name: &str, value: impl Serialize) -> Self {
        Self(self.0.with(name, value))
    }

    pub fn with_value(self, name: &str, value: Value) -> Self {
        Self(self.0.with_value(name, value))
    }

    pub fn with_all(self, object: Value) -> Self {
        Self(self.0.with_all(object))
    }

    pub fn and_say(self, line: &str) -> Self {
        Self(self.0.and_say(line))
    }

    pub fn text(&self) -> &str {
        self.0.text()
    }

    /// The text, and an object with the fields.
    pub fn into_text_and_fields(self) -> (String, Value) {
        let (text, json) = self.0.into_parts();
        let mut fields: serde_json::Map<String, Value> = serde_json::from_str(&json).unwrap_or_default();
        fields.shift_remove("result");
        (text, fields.into())
    }

    pub fn without_news(self) -> tablehost_sdk::Answer {
        self.0
    }

    /// The news must hold no empty line.
    pub fn with_news(self, news: &str, entries: Vec<Value>) -> tablehost_sdk::Answer {
        let (text, fields) = self.into_text_and_fields();
        let text = [news, NEWS_END, &text].concat();
        tablehost_sdk::Answer::new(text).with_value(NEWS_FIELD, entries.into()).with_all(fields)
    }

    /// What the tool itself said in a finished answer.
    pub fn text_after_news(answer: &tablehost_sdk::Answer) -> &str {
        if answer.field(NEWS_FIELD).is_null() {
            return answer.text();
        }
        answer.text().split_once(NEWS_END).map_or("", |(_, own)| own)
    }
}

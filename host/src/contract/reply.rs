//! A call's result, checked before it is committed: a plugin's answer is not trusted to be small or well formed.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Far past what a model can read. The longest answer in use, a whole setting, takes 0.4 MB with its repeat.
const MAX_RESULT_BYTES: usize = 4 << 20;
const REPEAT_NOTE: &str = "This is the answer to the identical call that you gave up just before. That call took effect, \
    and was not run again. To do it a second time, call again.";

type Object = Map<String, Value>;

/// What a tool returned, not yet checked.
pub struct Outcome {
    pub is_error: bool,
    pub text: String,
    pub data: Option<String>,
    pub extra: Option<String>,
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Reply {
    pub is_error: bool,
    pub text: String,
    pub data: Option<Object>,
    pub extra: Extra,
    /// Whether making the call again would do something twice.
    pub took_effect: bool,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Extra {
    /// Content blocks after the text.
    pub content: Vec<ContentBlock>,
    #[serde(rename = "_meta")]
    pub meta: Option<Object>,
    /// False leaves MCP's flag unset on an error.
    #[serde(rename = "isError")]
    pub flags_error: Option<bool>,
}

/// A block of MCP content that has the fields which its type needs.
#[derive(Clone, Deserialize, Serialize)]
#[serde(try_from = "Value")]
pub struct ContentBlock(pub Value);

impl Reply {
    pub fn failure(text: String) -> Self {
        Self { is_error: true, text, ..Self::default() }
    }

    /// The error continues a sentence whose subject is the plugin.
    pub fn checked(Outcome { is_error, text, data, extra }: Outcome) -> Result<Self, String> {
        let size = text.len() + [&data, &extra].into_iter().flatten().map(String::len).sum::<usize>();
        if size > MAX_RESULT_BYTES {
            return Err(format!("gave a result of {size} bytes, over the limit of {MAX_RESULT_BYTES}"));
        }
        let malformed = |error: serde_json::Error| format!("gave a malformed result: {:.200}", error.to_string());
        let data = data.map(|json| serde_json::from_str(&json)).transpose().map_err(malformed)?;
        let extra = extra.map(|json| serde_json::from_str(&json)).transpose().map_err(malformed)?;
        Ok(Self { is_error, text, data, extra: extra.unwrap_or_default(), took_effect: false })
    }

    /// The same answer for a retry, saying so. Some clients show the model only the structured content.
    pub fn repeated(mut self) -> Self {
        self.extra.content.push(ContentBlock(serde_json::json!({"type": "text", "text": REPEAT_NOTE})));
        if let Some(data) = &mut self.data {
            data.insert("repeat".to_owned(), REPEAT_NOTE.into());
        }
        self
    }

    /// Adds what the plugin's followers have to say, where a client that shows only one of the two will show it.
    pub fn add_notes(&mut self, notes: &[String]) {
        if notes.is_empty() {
            return;
        }
        let notes = notes.join("\n");
        self.text = [&*self.text, &notes].join("\n");
        if let Some(data) = &mut self.data {
            data.insert("from_followers".to_owned(), notes.into());
        }
    }

    /// For a tool that may write: whether the table has moved on, so that no earlier answer may be given again.
    pub fn is_write(&self) -> bool {
        self.took_effect || !self.is_error
    }
}

impl TryFrom<Value> for ContentBlock {
    type Error = &'static str;

    fn try_from(block: Value) -> Result<Self, Self::Error> {
        let has = |pointer| block.pointer(pointer).is_some_and(Value::is_string);
        let is_whole = match block["type"].as_str() {
            Some("text") => has("/text"),
            Some("image" | "audio") => has("/data") && has("/mimeType"),
            Some("resource") => has("/resource/uri") && (has("/resource/text") || has("/resource/blob")),
            Some("resource_link") => has("/uri") && has("/name"),
            _ => false,
        };
        if is_whole { Ok(Self(block)) } else { Err("a content block has an unknown type, or lacks a field") }
    }
}

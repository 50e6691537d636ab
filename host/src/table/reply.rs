//! A call's result, checked before it is committed: a plugin's answer is not trusted to be small or well formed.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::json::check_object;
use crate::sandbox::Outcome;

/// Far past what a model can read. The longest answer in use, a whole setting, takes 0.4 MB with its repeat.
const MAX_RESULT_BYTES: usize = 4 << 20;

const REPEAT_NOTE: &str = "This is the answer to the identical call that you gave up just before. That call took effect, \
    and was not run again. To do it a second time, call again.";

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Reply {
    pub is_error: bool,
    pub text: String,
    /// A JSON object, which is known to parse.
    pub data: Option<String>,
    pub extra: Extra,
    /// Whether making the call again would do something twice.
    pub took_effect: bool,
}

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Extra {
    /// Content blocks after the text.
    pub content: Vec<crate::mcp::Content>,
    #[serde(rename = "_meta")]
    pub meta: Option<Map<String, Value>>,
    /// False leaves MCP's flag unset on an error.
    #[serde(rename = "isError")]
    pub flags_error: Option<bool>,
}

impl Reply {
    pub fn failure(text: String) -> Self {
        Self { is_error: true, text, ..Self::default() }
    }

    /// The same answer for a retry, saying so. Some clients show the model only the structured content.
    pub fn repeated(mut self) -> Self {
        self.extra.content.push(crate::mcp::Content::text(REPEAT_NOTE));
        if let Some(Ok(mut data)) = self.data.as_deref().map(serde_json::from_str::<Map<String, Value>>) {
            data.insert("repeat".to_owned(), REPEAT_NOTE.into());
            self.data = Some(Value::Object(data).to_string());
        }
        self
    }

    /// For a tool that may write: whether the table has moved on, so that no earlier answer may be given again.
    pub fn is_write(&self) -> bool {
        self.took_effect || !self.is_error
    }

    pub fn from_panic(error: &dyn std::fmt::Display) -> Self {
        tracing::error!("A call failed inside the host: {error}");
        Self::failure("tablehost itself failed in this call. Read the state before repeating it.".to_owned())
    }

    /// The error continues a sentence whose subject is the plugin.
    pub(super) fn from_guest(outcome: Result<Outcome, Outcome>) -> Result<Self, String> {
        let is_error = outcome.is_err();
        let (Ok(Outcome { text, data, extra }) | Err(Outcome { text, data, extra })) = outcome;
        let size = text.len() + [&data, &extra].into_iter().flatten().map(String::len).sum::<usize>();
        if size > MAX_RESULT_BYTES {
            return Err(format!("gave a result of {size} bytes, over the limit of {MAX_RESULT_BYTES}"));
        }
        let malformed =
            |error: serde_json::Error| format!("gave a malformed result: {}", crate::excerpt(&error.to_string(), 200));
        data.as_deref().map(check_object).transpose().map_err(malformed)?;
        let extra = extra.map(|json| serde_json::from_str(&json)).transpose().map_err(malformed)?;
        Ok(Self { is_error, text, data, extra: extra.unwrap_or_default(), took_effect: false })
    }
}

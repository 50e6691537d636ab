//! Reads one JSON-RPC message. Whatever is wrong with a request, its sender gets an answer under its id, not silence.

use rmcp::ErrorData;
use rmcp::model::{
    CallToolRequest, CallToolRequestParams, ClientJsonRpcMessage, ClientRequest, RequestId, RequestMetaObject,
};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::util::excerpt;

/// Twice what a tool takes as arguments, so that most oversized calls get that limit's clearer refusal.
pub const MAX_MESSAGE_BYTES: usize = 4 << 20;
const MAX_BATCH: usize = 100;

/// What to do with a message.
pub enum Incoming {
    Deliver(Box<ClientJsonRpcMessage>),
    Refuse(Option<RequestId>, ErrorData),
    Ignore,
}

impl Incoming {
    /// The id that its answer will have, if it gets one.
    pub fn answer_id(&self) -> Option<Option<RequestId>> {
        match self {
            Self::Deliver(message) => match &**message {
                ClientJsonRpcMessage::Request(request) => Some(Some(request.id.clone())),
                _ => None,
            },
            Self::Refuse(id, _) => Some(id.clone()),
            Self::Ignore => None,
        }
    }
}

/// Parsing this much has no limit on depth, and takes broken escapes, so the id is known even when the rest is bad.
#[derive(Deserialize)]
struct Envelope<'a> {
    id: Option<RequestId>,
    method: Option<String>,
    #[serde(borrow)]
    params: Option<&'a RawValue>,
    result: Option<IgnoredAny>,
    error: Option<IgnoredAny>,
}

pub fn read(message: &str) -> Incoming {
    let envelope: Envelope = match serde_json::from_str(message) {
        Ok(envelope) => envelope,
        Err(error) if error.is_data() => {
            return Incoming::Refuse(leading_id(message), ErrorData::invalid_request(brief(&error), None));
        }
        Err(error) => return Incoming::Refuse(leading_id(message), ErrorData::parse_error(brief(&error), None)),
    };
    match (envelope.id, envelope.method.as_deref()) {
        // Built directly: rmcp would try each kind of request in turn, and refuses `"arguments": null`.
        (Some(id), Some("tools/call")) => match tool_call(envelope.params) {
            Ok(call) => {
                Incoming::Deliver(Box::new(ClientJsonRpcMessage::request(ClientRequest::CallToolRequest(call), id)))
            }
            Err(error) => {
                let reason = format!("tools/call takes a name and an object of arguments: {}", brief(&error));
                Incoming::Refuse(Some(id), ErrorData::invalid_params(reason, None))
            }
        },
        (id, Some(_)) => match (serde_json::from_str(message), id) {
            (Ok(message), _) => Incoming::Deliver(message),
            (Err(error), Some(id)) => Incoming::Refuse(Some(id), ErrorData::invalid_request(brief(&error), None)),
            (Err(_), None) => Incoming::Ignore,
        },
        (Some(id), None) if envelope.result.is_none() && envelope.error.is_none() => {
            Incoming::Refuse(Some(id), ErrorData::invalid_request("A request needs a method.", None))
        }
        // The server asks nothing, so no response is awaited.
        (_, None) => Incoming::Ignore,
    }
}

pub fn too_large() -> String {
    format!("The message is over the limit of {} MiB. Send less.", MAX_MESSAGE_BYTES >> 20)
}

/// Revision 2025-03-26 takes a list of messages, which is answered by one list.
pub fn split_batch(list: &str) -> Result<Vec<&RawValue>, ErrorData> {
    let messages =
        serde_json::from_str::<Vec<&RawValue>>(list).ok().filter(|list| (1..=MAX_BATCH).contains(&list.len()));
    messages.ok_or_else(|| ErrorData::invalid_request(format!("A batch is a list of 1 to {MAX_BATCH} messages."), None))
}

/// The id of a message that is cut short or broken further on, if it comes before the damage.
pub fn leading_id(start: &str) -> Option<RequestId> {
    struct Finder<'a>(&'a mut Option<RequestId>);

    impl<'de> serde::de::Visitor<'de> for Finder<'_> {
        type Value = ();

        fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<A: serde::de::MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
            while map.next_key::<String>()?.is_some_and(|key| key != "id") {
                map.next_value::<IgnoredAny>()?;
            }
            *self.0 = Some(map.next_value()?);
            Ok(())
        }
    }

    let mut id = None;
    serde::Deserializer::deserialize_map(&mut serde_json::Deserializer::from_str(start), Finder(&mut id)).ok();
    id
}

/// The id of a message of which only the end is left. The TypeScript SDK writes it last.
pub fn trailing_id(end: &str) -> Option<RequestId> {
    serde_json::from_str(end.trim_end().strip_suffix('}')?.rsplit_once("\"id\":")?.1).ok()
}

fn tool_call(params: Option<&RawValue>) -> serde_json::Result<CallToolRequest> {
    #[derive(Deserialize)]
    struct Params {
        name: String,
        #[serde(default)]
        arguments: Value,
        #[serde(rename = "_meta")]
        meta: Option<RequestMetaObject>,
    }
    let params = params.map_or("{}", RawValue::get);
    // serde would take a list for the fields in order.
    if !params.starts_with('{') {
        return Err(serde::de::Error::custom("its params are not an object"));
    }
    let Params { name, arguments, meta } = serde_json::from_str(params)?;
    let arguments = match arguments {
        Value::Null => serde_json::Map::new(),
        Value::Object(arguments) => arguments,
        Value::String(text) if text.trim().is_empty() => serde_json::Map::new(),
        Value::String(text) => serde_json::from_str(&text)?,
        other => serde_json::from_value(other)?,
    };
    let mut call = CallToolRequest::new(CallToolRequestParams::new(name).with_arguments(arguments));
    if let Some(meta) = meta {
        call.extensions.insert(meta);
    }
    Ok(call)
}

fn brief(error: &serde_json::Error) -> String {
    excerpt(&error.to_string(), 200)
}

//! REST on CozyVTT. A refusal becomes an error whose data is `{status, upstream}`.

use serde_json::{Value, json};
use tablehost_sdk::rest::{Request, Response};
use tablehost_sdk::{Answer, Error, ErrorKind, Result, Service, State};

use crate::NAME;

pub const TOO_OLD: &str = "This CozyVTT server is too old for this feature (1.4.0 has them all). Do without it.";
/// How much of a reply that is not JSON is passed on.
const EXCERPT_CHARS: usize = 200;
/// The words of the 404 that means the route is missing, not the thing asked for.
const NO_ROUTE: &str = "The requested resource does not exist";

/// The signed-in account, in its campaign. A tool asks for it with a parameter `&Api`.
pub struct Api {
    pub campaign_id: String,
    pub user: Value,
}

impl State for Api {
    fn open() -> Result<Self> {
        let mut status = Service::status(NAME).map_err(unanswered)?;
        let campaign_id = status["campaign_id"].as_str().unwrap_or_default().to_owned();
        Ok(Self { campaign_id, user: status["user"].take() })
    }

    fn close(self, _: &str, _: &Answer) -> Result<()> {
        Ok(())
    }
}

impl Api {
    /// A request below `/api`.
    pub fn request(&self, method: &'static str, path: &[&str]) -> Request {
        Request::new(NAME, method, &[&["api"], path].concat())
    }

    /// A request below the campaign.
    pub fn in_campaign(&self, method: &'static str, path: &[&str]) -> Request {
        self.request(method, &[&["campaigns", &self.campaign_id], path].concat())
    }

    pub fn send(&self, request: Request) -> Result<Value> {
        answer(request.send())
    }

    pub fn get(&self, path: &[&str]) -> Result<Value> {
        self.send(self.in_campaign("GET", path))
    }

    pub fn write(&self, method: &'static str, path: &[&str], body: &Value) -> Result<Value> {
        self.send(self.in_campaign(method, path).json(body))
    }

    pub fn delete(&self, path: &[&str]) -> Result<Value> {
        self.send(self.in_campaign("DELETE", path))
    }

    pub fn user_id(&self) -> &Value {
        &self.user["id"]
    }
}

/// What an error from a request says of the server's refusal.
pub trait Refusal {
    /// 0 if no answer came.
    fn status(&self) -> Option<u64>;
    fn is_missing_route(&self) -> bool;
}

impl Refusal for Error {
    fn status(&self) -> Option<u64> {
        self.data()?["status"].as_u64()
    }

    fn is_missing_route(&self) -> bool {
        self.status() == Some(404) && self.data().is_some_and(|data| data["upstream"]["message"] == NO_ROUTE)
    }
}

/// The JSON of a successful reply. An empty one is `{}`, and other text `{_raw}`.
pub fn answer(response: Result<Response>) -> Result<Value> {
    let response = response.map_err(unanswered)?;
    if !response.is_success() {
        return Err(refused(&response));
    }
    Ok(response.json().unwrap_or_else(|| match response.body.is_empty() {
        true => json!({}),
        false => json!({"_raw": excerpt(&response)}),
    }))
}

fn unanswered(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Unavailable | ErrorKind::Uncertain => {
            let data = json!({"status": 0, "upstream": {"message": error.message()}});
            error.with_data(data)
        }
        _ => error,
    }
}

fn refused(response: &Response) -> Error {
    let (status, json) = (response.status, response.json());
    let said = json.as_ref().and_then(|body| body["message"].as_str().or(body["error"].as_str()));
    let mut message = match said {
        Some(NO_ROUTE) if status == 404 => TOO_OLD.to_owned(),
        Some(said) => format!("CozyVTT refused (HTTP {status}): {}.", said.trim_end_matches('.')),
        None => format!("CozyVTT answered HTTP {status}."),
    };
    let advice = (status >= 500).then_some("If this was a write it may have taken effect: read before repeating it.");
    for sentence in response.note.as_deref().into_iter().chain(advice) {
        message = format!("{message} {sentence}");
    }
    let upstream = json.unwrap_or_else(|| json!({"message": excerpt(response)}));
    Error::new(message).with_data(json!({"status": status, "upstream": upstream}))
}

fn excerpt(response: &Response) -> String {
    String::from_utf8_lossy(&response.body).chars().take(EXCERPT_CHARS).collect()
}

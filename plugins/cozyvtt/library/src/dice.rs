//! A roll on the server, for the table to see.

use serde_json::json;
use tablehost_sdk::Result;

use crate::socket::{Socket, Write};
use crate::{Api, Data, check, service};

pub const EVENT: &str = service::ROLL_EVENT;

pub fn roll(api: &Api, expression: &str, secret: bool, purpose: &str, character: Option<String>) -> Result<Data> {
    let shown = json!({"expression": expression, "secret": secret, "purpose": purpose, "character_name": character});
    let purpose = Some(purpose).filter(|purpose| !purpose.is_empty());
    let payload = json!({"expression": expression, "secret": secret, "purpose": purpose, "characterName": character});
    // What was empty or absent comes back as null.
    let pattern = json!({
        "userId": api.user_id(),
        "expression": expression,
        "secret": secret,
        "purpose": purpose,
        "characterName": check::filled(character),
    });
    let write = Write { acknowledged: true, ..Write::new(EVENT, check::given(payload), "dice.rolled", pattern) };
    Socket::ready()?.send(&write)?.report(shown)
}

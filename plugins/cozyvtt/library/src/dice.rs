//! A roll on the server, for the table to see.

use serde_json::json;
use tablehost_sdk::{Result, ensure};

use crate::socket::{Socket, Write};
use crate::{Api, Data, check, service};

pub const EVENT: &str = service::ROLL_EVENT;

pub fn roll(api: &Api, expression: &str, secret: bool, purpose: &str, character: Option<String>) -> Result<Data> {
    check_expression(expression)?;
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

/// Refuses two terms with only a space between them. Before 1.5.4 the server joins them, and rolls `1d20 5` as `1d205`.
pub fn check_expression(expression: &str) -> Result<()> {
    // The server's short words for dice, which begin and end with a digit.
    let spelled_out = expression.to_lowercase().replace("adv", "2d20kh1").replace("dis", "2d20kl1");
    let words: Vec<&str> = spelled_out
        .split(|letter: char| letter.is_whitespace() || letter == '\u{feff}')
        .filter(|word| !word.is_empty())
        .collect();
    let is_digit = |letter: char| letter.is_ascii_digit();
    let are_joined = words.windows(2).any(|pair| pair[0].ends_with(is_digit) && pair[1].starts_with(is_digit));
    ensure!(!are_joined, "The expression has two terms with only a space between them. Put + or - there: 1d20+5.");
    Ok(())
}

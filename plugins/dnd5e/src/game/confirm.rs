//! Two-step deletes: a code for one target, so that a misheard sentence removes nothing.

use tablehost_sdk::{Answer, Line, Result, ensure, random_below, scratch};

const KEEP_SECONDS: u32 = 5 * 60;

/// Without a code, gives the answer that asks for one. With the right code, gives nothing: go ahead.
///
/// `target` is what the code is for, and `consequence` says what would be lost.
pub fn ask(target: &str, code: Option<Line>, consequence: &str) -> Result<Option<Answer>> {
    let key = format!("confirm/{target}");
    let Some(code) = code.and_then(Line::non_empty) else {
        let code = (1000 + random_below(9000)).to_string();
        scratch::set(&key, &code, KEEP_SECONDS)?;
        // The code comes before any name, which may hold a number of its own.
        let text = format!(
            "Nothing is deleted yet. Confirmation code: {code}. {consequence} Ask the players. If they agree, call again \
             with confirmation_code within 5 minutes."
        );
        return Ok(Some(Answer::new(text).with("deleted", false).with("confirmation_code", code)));
    };
    let expected: Option<String> = scratch::get(&key)?;
    scratch::clear(&key)?;
    ensure!(expected == Some(code), "That code is wrong, used or expired. Call again without one to get a new code.");
    Ok(None)
}

//! JSON as people save and paste it: in a Markdown fence, with comments, or with trailing commas.

use serde_json::Value;
use tablehost_sdk::{Error, Result};

const FENCE: &str = "```";

pub fn parse(text: &str) -> Result<Value> {
    serde_json_lenient::from_str(unfenced(text))
        .map_err(|error| Error::new(format!("It is not whole, valid JSON: {error}.")))
}

/// Whether it was meant as JSON, whole or not.
pub fn starts_as_json(text: &str) -> bool {
    let text = unfenced(text).trim_start();
    let inside = text.strip_prefix(['[', '{']).map(str::trim_start);
    // Markdown may start with a link or a template's braces.
    text.starts_with("//")
        || text.starts_with("/*")
        || inside.is_some_and(|it| it.starts_with(['{', '"', '/']) && !text.starts_with("{{"))
}

/// What stands in a fence, unless the text is JSON itself or a document with headings.
fn unfenced(text: &str) -> &str {
    let Some((before, rest)) = text.split_once(FENCE) else { return text };
    if before.contains(['{', '#']) {
        return text;
    }
    let inside = rest.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '`');
    inside.rsplit_once(FENCE).map_or(inside, |(inside, _)| inside.trim_end_matches('`'))
}

//! The words of a search, and whether an entry holds them all: in any order, whatever their case and accents.

use serde_json::Value;
use tablehost_sdk::{Result, names};

use super::Refusal;
use crate::text;

/// Each is looked for in every entry.
pub const MAX_WORDS: usize = 12;
/// What nobody wrote. A short word would match an id by chance.
const UNSEARCHED_KEYS: [&str; 5] = ["id", "created_at", "updated_at", "timestamp", "handed_over_at"];
const EXCERPT_WORDS_BEFORE: usize = 5;
const EXCERPT_CHARS: usize = 140;

pub struct Query {
    /// Folded, and without anything that JSON escapes.
    words: Vec<String>,
}

impl Query {
    pub fn parse(text: &str) -> Result<Self> {
        let folded = names::fold(text);
        let words =
            folded.split([' ', '"', '\\']).map(|word| word.trim_matches([',', ';', ':', '.', '«', '»', '“', '”']));
        let words: Vec<String> = words.filter(|word| !word.is_empty()).map(str::to_owned).collect();
        if words.len() > MAX_WORDS {
            return Err(Refusal::TooManyWords.into());
        }
        Ok(Self { words })
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Whether a text has every word. On an entry's JSON, this rules most entries out without parsing them.
    pub fn is_within(&self, text: &str) -> bool {
        let folded = folded(text);
        self.words.iter().all(|word| folded.contains(word))
    }

    /// Whether the texts of a stored entry have every word between them.
    pub fn matches(&self, entry: &Value) -> bool {
        self.is_within(&texts_of(entry).join(" "))
    }

    /// The stretch of an entry around the first word that its heading lacks. None if the heading has them all.
    pub fn excerpt(&self, entry: &Value, heading: &str) -> Option<String> {
        let heading = folded(heading);
        let wanted = self.words.iter().find(|word| !heading.contains(*word))?;
        let text = texts_of(entry).into_iter().find(|text| folded(text).contains(wanted))?;
        let words: Vec<&str> = text.split_whitespace().collect();
        let start = words.iter().position(|word| folded(word).contains(wanted))?.saturating_sub(EXCERPT_WORDS_BEFORE);
        let shown: Vec<&str> = words.into_iter().skip(start).take(EXCERPT_CHARS).collect();
        Some([if start > 0 { "…" } else { "" }, &text::cut(&shown.join(" "), EXCERPT_CHARS).0].concat())
    }
}

/// Enough like `names::fold` to look for a word in, and many times quicker on a long text that is mostly ASCII.
fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for word in text.split(' ') {
        if word.is_ascii() {
            folded.push_str(word);
        } else {
            folded.push_str(&names::fold(word));
        }
        folded.push(' ');
    }
    folded.make_ascii_lowercase();
    folded
}

/// Every text in a stored entry, however deep. Those whom an NPC is related to are keys, and count too.
fn texts_of(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts_of).collect(),
        Value::Object(fields) => {
            let searched = fields.iter().filter(|(key, _)| !UNSEARCHED_KEYS.contains(&key.as_str()));
            let related = value["relationships"].as_object().into_iter().flat_map(|all| all.keys().map(String::as_str));
            searched.flat_map(|(_, field)| texts_of(field)).chain(related).collect()
        }
        _ => Vec::new(),
    }
}

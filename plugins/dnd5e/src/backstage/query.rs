//! The words of a search, and whether an entry holds them all: in any order, whatever their case and accents.

use serde_json::Value;
use tablehost_sdk::{Result, names};

use super::Refusal;
use crate::text;
use crate::words::record;

/// Each is looked for in every entry.
pub const MAX_WORDS: usize = 12;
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

    /// The texts of a stored entry, if they have every word between them.
    pub fn matching_texts(&self, entry: &Value) -> Result<Option<Vec<String>>> {
        let mut texts = Vec::new();
        record::each_text(&entry.to_string(), &mut |_, text| texts.push(text.to_owned()))?;
        Ok(if self.is_within(&texts.join(" ")) { Some(texts) } else { None })
    }

    /// The stretch of an entry around the first word that its heading lacks. None if the heading has them all.
    pub fn excerpt(&self, texts: &[String], heading: &str) -> Option<String> {
        let heading = folded(heading);
        let wanted = self.words.iter().find(|word| !heading.contains(*word))?;
        let text = texts.iter().find(|text| folded(text).contains(wanted))?;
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

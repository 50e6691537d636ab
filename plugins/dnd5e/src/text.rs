//! The pieces that any answer is made of: lines, a page of a long list, counts and cut texts.

pub mod markdown;

use std::fmt::Display;

use tablehost_sdk::{Answer, Result, ensure};

/// Where a long list stops and says how to go on: about a fifth of what a client passes to its model.
pub const PAGE_BYTES: usize = 20_000;

/// An answer's lines. Whatever is empty is left out.
#[derive(Default)]
pub struct Lines(pub Vec<String>);

impl Lines {
    pub fn new(first: String) -> Self {
        Self(vec![first])
    }

    pub fn add(&mut self, line: String) {
        if !line.is_empty() {
            self.0.push(line);
        }
    }

    /// `Label: text`.
    pub fn field(&mut self, label: &str, text: &str) {
        if !text.is_empty() {
            self.0.push([label, ": ", text].concat());
        }
    }

    pub fn optional(&mut self, label: &str, text: &Option<String>) {
        self.field(label, text.as_deref().unwrap_or_default());
    }

    pub fn list(&mut self, label: &str, items: &[String]) {
        self.field(label, &items.join(if items.iter().any(|item| item.contains(',')) { "; " } else { ", " }));
    }

    pub fn text(&self) -> String {
        self.0.join("\n")
    }

    /// The lines as the parts of one sentence.
    pub fn clauses(&self) -> String {
        self.0.join(", ")
    }
}

/// A part of a list, which takes entries until it is long enough.
#[derive(Default)]
pub struct Page {
    pub lines: Lines,
    pub entries: Vec<serde_json::Value>,
    bytes: usize,
}

impl Page {
    pub fn is_full(&self) -> bool {
        self.bytes >= PAGE_BYTES
    }

    /// One entry, as text and as fields.
    pub fn add(&mut self, line: String, fields: serde_json::Value) {
        self.bytes += line.len();
        self.lines.add(line);
        self.entries.push(fields);
    }

    /// A page of `total` entries, from `skip` on. `kind` is their plural, and the name of the answer's field.
    pub fn of(
        kind: &str,
        total: usize,
        skip: Option<usize>,
        entry: &mut dyn FnMut(usize) -> Result<(String, serde_json::Value)>,
    ) -> Result<Answer> {
        let (mut page, skip) = (Self::default(), skip.unwrap_or(0));
        ensure!(skip == 0 || skip < total, "There are only {total} {kind}: skip must be less.");
        for index in skip..total {
            if page.is_full() {
                page.lines.add(format!(
                    "The list is cut here. For the other {}, call again with skip {index}.",
                    total - index
                ));
                break;
            }
            let (line, fields) = entry(index)?;
            page.add(line, fields);
        }
        let text = if total == 0 { format!("No {kind}.") } else { page.lines.text() };
        Ok(Answer::new(text).with(&kind.to_lowercase().replace(' ', "_"), page.entries).with("count", total))
    }
}

/// Marks what the model must not say aloud.
pub fn secret(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{{{}}}", text.replace(['{', '}'], "")) }
}

/// A player's words on one line, in double quotes. Nothing in them can close the quotes, pass for a secret or be
/// invisible to a person.
pub fn quoted(words: &str) -> String {
    let harmless = |letter: char| match letter {
        '"' | '“' | '”' | '„' | '‟' | '＂' | '″' | 'ʺ' | '〝' | '〞' => Some('\''),
        '{' | '｛' => Some('('),
        '}' | '｝' => Some(')'),
        '\\' => Some('/'),
        // Unicode's tag characters spell out text that no screen shows.
        '\u{e0000}'..='\u{e007f}' => None,
        other => Some(other),
    };
    let words: String = words.chars().filter_map(harmless).collect();
    format!("\"{}\"", words.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// "1 quest", "2 quests".
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// The start of a text, and whether that is less than all of it.
pub fn cut(text: &str, max_chars: usize) -> (String, bool) {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => (format!("{}…", &text[..end]), true),
        None => (text.to_owned(), false),
    }
}

/// The start of a text, in at most so many bytes with the mark of the cut.
pub fn cut_to_bytes(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.to_owned();
    }
    format!("{}…", &text[..text.floor_char_boundary(max_bytes.saturating_sub('…'.len_utf8()))])
}

/// The day of a time stamp.
pub fn day(time: &str) -> &str {
    time.get(..10).unwrap_or(time)
}

//! What a line or a paragraph of Markdown says: as plain text, and word by word.

use tablehost_sdk::names;

/// A link's address, or an HTML tag, is looked for no further than this.
const MAX_MARKUP_BYTES: usize = 500;

#[derive(Default)]
pub struct Word {
    /// As `names::fold` gives it. A sum such as `1d4+1` or `1,200` is one word.
    pub folded: String,
    pub is_capitalised: bool,
    /// It is in bold, or in a link.
    pub is_marked: bool,
    /// Only spaces, hyphens and emphasis stand between it and the word before.
    pub follows_on: bool,
    pub starts_sentence: bool,
}

/// Without emphasis, tags and the addresses of links.
pub fn plain(markdown: &str) -> String {
    let (mut text, mut rest) = (String::new(), markdown);
    while let Some(letter) = rest.chars().next() {
        let after = &rest[letter.len_utf8()..];
        rest = after;
        match letter {
            '\\' if after.starts_with(|next: char| next.is_ascii_punctuation()) => {
                text.push_str(&after[..1]);
                rest = &after[1..];
            }
            '_' if text.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric) => text.push('_'),
            '*' if (text.is_empty() || text.ends_with('\n')) && after.starts_with(' ') => text.push('-'),
            '*' | '_' | '`' | '[' => {}
            ']' => rest = past_address(after),
            '<' => match past_tag(after) {
                Some(past) if after.starts_with("br") => (rest, text) = (past, text + "\n"),
                Some(past) => rest = past,
                None => text.push('<'),
            },
            '&' => match [("nbsp;", ' '), ("amp;", '&'), ("quot;", '"')].iter().find(|it| after.starts_with(it.0)) {
                Some((entity, meant)) => {
                    text.push(*meant);
                    rest = &after[entity.len()..];
                }
                None => text.push('&'),
            },
            other => text.push(other),
        }
    }
    text.trim().to_owned()
}

pub fn words(markdown: &str) -> Vec<Word> {
    let (mut words, mut rest) = (Vec::new(), markdown);
    let (mut is_bold, mut is_linked, mut follows_on, mut starts_sentence) = (false, false, false, true);
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        match letter {
            _ if letter.is_alphanumeric() => {
                length = word_length(rest);
                let word = &rest[..length];
                let folded = if word.is_ascii() { word.to_ascii_lowercase() } else { names::fold(word) };
                let (is_capitalised, is_marked) = (letter.is_uppercase(), is_bold || is_linked);
                words.push(Word { folded, is_capitalised, is_marked, follows_on, starts_sentence });
                (follows_on, starts_sentence) = (true, false);
            }
            '*' | '_' if rest[1..].starts_with(letter) => (is_bold, length) = (!is_bold, 2),
            '[' => is_linked = true,
            ']' => (is_linked, length) = (false, rest.len() - past_address(&rest[1..]).len()),
            '\n' if is_wrapped(&markdown[..markdown.len() - rest.len()], &rest[1..]) => {}
            '\n' => (is_bold, is_linked, follows_on, starts_sentence) = (false, false, false, true),
            '.' | '!' | '?' | '|' => (follows_on, starts_sentence) = (false, true),
            ' ' | '-' | '‑' | '*' | '_' | '\'' | '’' => {}
            _ => follows_on = false,
        }
        rest = &rest[length..];
    }
    words
}

/// The folded words of a text, with a space between each two.
pub fn phrase(markdown: &str) -> String {
    joined(&words(markdown))
}

pub fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.folded.as_str()).collect::<Vec<_>>().join(" ")
}

/// What stands between `(` and `)` at the start of a text, which follows a link's `]`.
pub fn address(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('(')?;
    Some(&inside[..inside.bytes().take(MAX_MARKUP_BYTES).position(|byte| byte == b')')?])
}

fn past_address(text: &str) -> &str {
    address(text).map_or(text, |address| &text[address.len() + "()".len()..])
}

/// What follows a tag whose `<` has been read.
fn past_tag(text: &str) -> Option<&str> {
    let end = text.bytes().take(MAX_MARKUP_BYTES).position(|byte| byte == b'>')?;
    if text.starts_with(|first: char| first.is_ascii_lowercase() || first == '/') {
        Some(&text[end + 1..])
    } else {
        None
    }
}

/// Whether a line break between these is one in the middle of a paragraph.
fn is_wrapped(before: &str, after: &str) -> bool {
    let starts_anew = ["\n", "- ", "* ", "|"].iter().any(|start| after.trim_start_matches(' ').starts_with(start));
    let is_list_of_bold = before.ends_with("**") && after.starts_with("**");
    !starts_anew && !is_list_of_bold
}

fn word_length(text: &str) -> usize {
    let mut previous = ' ';
    for (at, letter) in text.char_indices() {
        let after = &text[at + letter.len_utf8()..];
        let is_inside = match letter {
            '\'' | '’' => after.starts_with(char::is_alphabetic),
            '+' | ',' | '-' | '–' => {
                previous.is_ascii_digit() && after.starts_with(|next: char| next.is_ascii_digit())
            }
            _ => letter.is_alphanumeric() || ('\u{300}'..='\u{36f}').contains(&letter),
        };
        if !is_inside {
            return at;
        }
        previous = letter;
    }
    text.len()
}

//! JSON as people save and paste it: in a Markdown fence, under a heading, with comments, or with trailing commas.

use serde_json::Value;
use tablehost_sdk::{Error, Result};

const FENCES: [&str; 2] = ["```", "~~~"];
/// What Python prints and word processors type in place of a straight double quote.
const WRONG_QUOTES: [char; 7] = ['\'', '‘', '’', '“', '”', '„', '«'];
pub const QUOTES_ADVICE: &str = "Put every key and text in straight double quotes (\").";
/// Of the words around a piece of JSON. With more, a text that has headings is a document.
const MAX_WRAPPING_BYTES: usize = 500;
const MAX_KEY_CHARS: usize = 80;

pub fn parse(text: &str) -> Result<Value> {
    serde_json_lenient::from_str(text).map_err(|error| {
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let rest = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
        let advice = if rest.starts_with(WRONG_QUOTES) { QUOTES_ADVICE } else { "" };
        Error::new(format!("It is not whole, valid JSON: {error}. {advice}").trim_end().to_owned())
    })
}

/// Whether it was meant as JSON, whole or not.
pub fn starts_as_json(text: &str) -> bool {
    let text = text.trim_start();
    let inside = text.strip_prefix(['[', '{']).map(str::trim_start);
    // Markdown may start with a link or a template's braces.
    text.starts_with("//")
        || text.starts_with("/*")
        || inside.is_some_and(|it| it.starts_with(['{', '"', '/']) && !text.starts_with("{{"))
        || has_wrong_quotes(text)
}

/// Whether its first key is in single or curly quotes.
pub fn has_wrong_quotes(text: &str) -> bool {
    first_quote(text).is_some_and(|quote| quote != '"')
}

/// The pieces of JSON in a text that has little else: those in its fences, or the one after its first few lines. None if
/// the text is JSON itself.
pub fn wrapped(text: &str) -> Vec<&str> {
    if starts_as_json(text) {
        return Vec::new();
    }
    let pieces = fenced(text);
    if pieces.is_empty() {
        return Vec::from_iter(after_preamble(text));
    }
    let around = text.len() - pieces.iter().map(|piece| piece.len()).sum::<usize>();
    let headings = count_headings(text);
    // It may have a title, and a heading for each piece.
    let is_short =
        around <= MAX_WRAPPING_BYTES * pieces.len() && headings <= pieces.len() + usize::from(pieces.len() > 1);
    if headings == 0 || is_short { pieces } else { Vec::new() }
}

/// What stands in each fence that holds JSON. The last may be cut off.
pub fn fenced(text: &str) -> Vec<&str> {
    let fences = FENCES.into_iter().filter_map(|fence| Some((text.find(fence)?, fence)));
    let Some((_, fence)) = fences.min() else { return Vec::new() };
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some((_, after)) = rest.split_once(fence) {
        let inside =
            after.trim_start_matches(['`', '~', ' ']).trim_start_matches(|it: char| it.is_ascii_alphanumeric());
        // A text in the JSON may hold a fence too, but not at the start of a line.
        let end = inside.find(&format!("\n{fence}")).map(|at| at + 1).or_else(|| inside.rfind(fence));
        let (piece, after) = inside.split_at(end.unwrap_or(inside.len()));
        if starts_as_json(piece) {
            pieces.push(piece.trim_end_matches(['`', '~']));
        }
        rest = after.trim_start_matches(['`', '~']);
    }
    pieces
}

pub fn count_headings(text: &str) -> usize {
    text.lines().filter(|line| line.starts_with('#')).count()
}

/// JSON without a fence, after a comment, a heading or a sentence.
fn after_preamble(text: &str) -> Option<&str> {
    let starts = text.match_indices('\n').map(|(at, _)| at).take_while(|at| *at <= MAX_WRAPPING_BYTES);
    let opens = |rest: &&str| rest.trim_start_matches([' ', '\t']).starts_with(['[', '{']);
    let piece = starts.map(|at| &text[at + 1..]).filter(opens).find(|rest| first_quote(rest).is_some())?;
    (count_headings(piece) == 0).then_some(piece)
}

/// The quote before the first key, if the text starts with an object or with a list of them.
fn first_quote(text: &str) -> Option<char> {
    let is_quote = |letter: &char| *letter == '"' || *letter == '»' || WRONG_QUOTES.contains(letter);
    let text = text.trim_start();
    let inside = text.strip_prefix('[').unwrap_or(text).trim_start().strip_prefix('{')?;
    let mut letters = inside.trim_start().chars();
    let quote = letters.next().filter(is_quote)?;
    letters.by_ref().take(MAX_KEY_CHARS).find(is_quote)?;
    letters.as_str().trim_start().starts_with(':').then_some(quote)
}

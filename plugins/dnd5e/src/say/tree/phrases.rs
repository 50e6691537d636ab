//! Joining phrases so that it stays clear what hangs on what. Empty phrases are left out everywhere.

use std::fmt::Display;

/// In bytes. A shorter list is quicker to read again than to look for.
const LONG_LIST: usize = 120;

pub fn each<T>(items: &[T], tell: &dyn Fn(&T) -> String) -> Vec<String> {
    items.iter().map(tell).collect()
}

/// Nothing, if the text is empty.
pub fn labelled(before: &str, text: &str, after: &str) -> String {
    if text.is_empty() { String::new() } else { [before, text, after].concat() }
}

pub fn only_if(holds: bool, text: &str) -> String {
    if holds { text.into() } else { String::new() }
}

pub fn commas(parts: &[String]) -> String {
    joined(parts, &|_| ", ")
}

/// "a, b and c", where `last` is " and ".
pub fn list(parts: &[String], last: &str) -> String {
    match parts {
        [most @ .., end] if !most.is_empty() => [&commas(most), last, end].concat(),
        _ => commas(parts),
    }
}

pub fn words<T: Display>(items: &[T], last: &str) -> String {
    list(&each(items, &ToString::to_string), last)
}

/// One after another. A semicolon closes a phrase that has a list of its own.
pub fn sequence(parts: &[String]) -> String {
    joined(parts, &|before| if is_open(before) { "; " } else { ", " })
}

pub fn sentences(parts: &[String]) -> String {
    joined(parts, &|before| if before.ends_with(['.', '!', '?']) { " " } else { ". " })
}

/// A phrase as a part of another's list.
pub fn nested(text: String) -> String {
    if has_list(&text) { labelled("[", &text, "]") } else { text }
}

/// A long list in square brackets is told only once.
pub fn without_repeats(text: &str) -> String {
    let (mut short, mut starts) = (String::new(), Vec::new());
    for (at, letter) in text.char_indices() {
        short.push(letter);
        if letter == '[' {
            starts.push((at, short.len()));
        } else if letter == ']'
            && let Some((start, kept)) = starts.pop()
            && at - start > LONG_LIST
            && text[..start].contains(&text[start..=at])
        {
            short.truncate(kept);
            short.push_str("as above]");
        }
    }
    short
}

/// "text (term, term)".
pub fn with_terms(text: &str, terms: &[String]) -> String {
    let terms = commas(terms);
    if text.is_empty() { terms } else { [text, &labelled(" (", &terms, ")")].concat() }
}

/// The characters that are in no brackets, each with its place.
pub fn outside_brackets(text: &str) -> Vec<(usize, char)> {
    let (mut depth, mut outside) = (0, Vec::new());
    for (at, letter) in text.char_indices() {
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            _ if depth == 0 => outside.push((at, letter)),
            _ => {}
        }
    }
    outside
}

/// Whether what came after a comma would be read as a part of it.
pub fn is_open(text: &str) -> bool {
    has_list(text) || outside_brackets(text).iter().any(|(at, _)| text[*at..].starts_with(" save or "))
}

fn has_list(text: &str) -> bool {
    outside_brackets(text).iter().any(|(_, letter)| matches!(letter, ':' | ';'))
}

fn joined(parts: &[String], separator: &dyn Fn(&str) -> &'static str) -> String {
    let (mut text, mut before) = (String::new(), "");
    for part in parts.iter().filter(|part| !part.is_empty()) {
        if !before.is_empty() {
            text.push_str(separator(before));
        }
        text.push_str(part);
        before = part;
    }
    text
}

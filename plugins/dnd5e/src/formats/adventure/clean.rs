//! Brings the dialects of Markdown to one form. What an author hid, in a comment or a spoiler, ends up in {braces}.

use super::labels;
use crate::model::PassageKind;
use crate::text::{self, markdown};

/// Homebrewery's page furniture, which says nothing of the adventure.
pub const FURNITURE: [&str; 8] =
    ["pagenumber", "footnote", "toc", "watercolor", "imagemask", "artist", "logo", "resetcounting"];
/// Of the words that stand for a picture.
const MAX_CAPTION_CHARS: usize = 200;

/// The front matter, if there is any, and the text after it. Homebrewery's is in a fence.
pub fn front_matter(text: &str) -> (&str, &str) {
    for (open, close) in [("---", "---"), ("---", "..."), ("+++", "+++"), ("```metadata", "```")] {
        let Some(rest) = text.trim_start().strip_prefix(open) else { continue };
        let mut length = 0;
        for line in rest.split_inclusive('\n') {
            if length > 0 && line.trim_end() == close {
                return (&rest[..length], &rest[length + line.len()..]);
            }
            // A rule may open a document too. What follows it is then no list of keys.
            let key = line.split_once([':', '=']).map(|(key, _)| key.trim());
            let has_key = key.is_some_and(|key| key.starts_with(char::is_alphabetic) && key.split(' ').count() <= 3);
            if rest[..length].trim().is_empty() && !line.trim().is_empty() && !has_key {
                break;
            }
            length += line.len();
        }
    }
    ("", text)
}

/// With one kind of line break and of space, and without style sheets.
pub fn document(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{202f}'], " ");
    let text = unfenced(&text).replace(['\0', '\u{feff}', '\u{200b}', '\u{ad}'], "");
    let text = replace_between(&text, "<style", "</style>", &|_| String::new());
    let text = replace_between(&text, "```css", "```", &|_| String::new());
    let text = replace_between(&text, "<!--", "-->", &hidden);
    replace_between(&text, "%%", "%%", &hidden)
}

/// Without pictures and layout.
pub fn line(line: &str) -> String {
    let is_layout = |word: &str| word.trim_start_matches(':').is_empty() || word.starts_with("\\column");
    if is_layout(line.trim()) || line.contains("]: <data:") || line.contains("]: data:") {
        return String::new();
    }
    let mut line = without_pictures(line);
    line = replace_between(&line, "{{", "}}", &|inside| {
        let (classes, words) = inside.split_once(' ').unwrap_or((inside, ""));
        let classes = classes.to_lowercase();
        match labels::of_classes(&classes) {
            _ if FURNITURE.iter().any(|class| classes.starts_with(class)) => String::new(),
            Some(PassageKind::Secret) => hidden(words),
            _ => words.to_owned(),
        }
    });
    line = replace_between(&line, "{", "}", &|inside| match inside.strip_prefix('@') {
        Some(tag) => five_tools_tag(tag),
        // Homebrewery's styles, such as `{width:200px}`.
        None if inside.contains(':') && !inside.contains(' ') => String::new(),
        None => format!("{{{inside}}}"),
    });
    for (open, close) in [("<span", "</span>"), ("<div", "</div>"), ("<details", "</details>")] {
        line = replace_between(&line, open, close, &|inside| {
            let (attributes, words) = inside.split_once('>').unwrap_or(("", inside));
            let is_secret = labels::of_classes(&format!("{open}{attributes}")) == Some(PassageKind::Secret);
            if is_secret { hidden(&markdown::plain(words)) } else { words.to_owned() }
        });
    }
    if !line.trim_start().starts_with('|') {
        line = replace_between(&line, "||", "||", &hidden);
    }
    if line.trim_start().starts_with('<') && markdown::plain(&line).is_empty() { String::new() } else { line }
}

/// The text outside braces, and each text inside them. A brace that never closes hides the rest.
pub fn without_secrets(text: &str) -> (String, Vec<String>) {
    let (mut open, mut secrets, mut depth) = (String::new(), Vec::<String>::new(), 0_usize);
    for letter in text.chars() {
        match (letter, secrets.last_mut()) {
            ('{', _) => {
                if depth == 0 {
                    open.truncate(open.trim_end_matches(' ').len());
                    secrets.push(String::new());
                }
                depth += 1;
            }
            ('}', _) => depth = depth.saturating_sub(1),
            (_, Some(secret)) if depth > 0 => secret.push(letter),
            _ => open.push(letter),
        }
    }
    (open, secrets)
}

/// A chat gives a whole document in a fence.
fn unfenced(text: &str) -> &str {
    let (first, rest) = text.trim().split_once('\n').unwrap_or_default();
    let is_fenced = first.starts_with("```") && ["md", "markdown"].contains(&first.trim_start_matches('`').trim());
    if is_fenced { rest.trim_end_matches('`') } else { text }
}

/// A caption of several words stays, since it may tell what a map shows.
fn without_pictures(line: &str) -> String {
    let (mut done, mut rest) = (String::new(), line);
    while let Some((before, after)) = rest.split_once("![")
        && let Some((caption, after)) = after.split_once("](")
        && let Some((_, after)) = after.split_once(')')
    {
        done.push_str(before);
        if caption.contains(' ') {
            done += &format!("(Picture: {})", text::cut(caption, MAX_CAPTION_CHARS).0);
        }
        rest = after;
    }
    done + rest
}

/// On one line, so that nothing in it is taken for a heading.
fn hidden(words: &str) -> String {
    text::secret(&words.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn five_tools_tag(tag: &str) -> String {
    let (kind, rest) = tag.split_once(' ').unwrap_or((tag, ""));
    let name = rest.split('|').next().unwrap_or_default();
    match kind {
        "creature" | "b" => format!("**{name}**"),
        "dc" => format!("DC {name}"),
        _ => name.to_owned(),
    }
}

/// What is opened and never closed stays as it is.
fn replace_between(text: &str, open: &str, close: &str, replacement: &dyn Fn(&str) -> String) -> String {
    let (mut done, mut rest) = (String::with_capacity(text.len()), text);
    while let Some((before, after)) = rest.split_once(open)
        && let Some((inside, after)) = after.split_once(close)
    {
        done.push_str(before);
        done.push_str(&replacement(inside));
        rest = after;
    }
    done + rest
}

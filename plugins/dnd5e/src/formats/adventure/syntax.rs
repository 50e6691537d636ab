//! What one line of Markdown opens or closes, in CommonMark and in the editors that adventures are written with.

use std::collections::BTreeSet;

/// A longer line above a row of dashes is a paragraph above a rule.
const MAX_UNDERLINED_BYTES: usize = 120;

/// Whether any line is a heading, of either kind.
pub fn has_heading(text: &str) -> bool {
    let mut lines = text.split(['\n', '\r']).filter(|line| !line.is_empty()).peekable();
    while let Some(line) = lines.next() {
        if heading(line).is_some() || underlined(line, lines.peek()).is_some() {
            return true;
        }
    }
    false
}

/// The lines that open a box which is closed on the same page.
pub fn closed_boxes(lines: &[&str]) -> BTreeSet<usize> {
    let (mut closed, mut open) = (BTreeSet::new(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        if opens_box(line).is_some() {
            open.push(index);
        } else if closes_box(line) {
            closed.extend(open.pop());
        } else if breaks_page(line) {
            open.clear();
        }
    }
    closed
}

/// Its classes.
pub fn opens_box(line: &str) -> Option<&str> {
    let line = line.trim();
    if line.contains("}}") || line.contains("</div>") || line.contains("</details>") {
        return None;
    }
    let is_tag = line.starts_with("<details") || (line.starts_with("<div") && line.ends_with('>'));
    let fenced = line.strip_prefix(":::").filter(|rest| rest.contains(char::is_alphabetic));
    if is_tag { Some(line) } else { line.strip_prefix("{{").or(fenced) }
}

pub fn closes_box(line: &str) -> bool {
    ["}}", "</div>", "</details>", ":::"].contains(&line.trim())
}

pub fn breaks_page(line: &str) -> bool {
    line.trim_start().starts_with("\\page")
}

/// Its level and its title. Older editors need no space after the hashes.
pub fn heading(line: &str) -> Option<(usize, &str)> {
    let marked = line.trim_start();
    let title = marked.trim_start_matches('#');
    let level = marked.len() - title.len();
    let is_title = title.starts_with(char::is_whitespace)
        || (title.starts_with(char::is_uppercase) && (level > 1 || title.contains(' ')));
    if !(1..=6).contains(&level) || !is_title || line.starts_with("    ") || line.starts_with('\t') {
        return None;
    }
    Some((level, title.trim().trim_end_matches('#').trim_end()))
}

/// The level of a heading that the next line underlines.
pub fn underlined(line: &str, next: Option<&&str>) -> Option<usize> {
    let (line, next) = (line.trim(), next?.trim());
    let is_row_of = |mark: char| next.len() > 1 && next.chars().all(|letter| letter == mark);
    let is_title = line.contains(char::is_alphanumeric) && !line.starts_with(['|', '-', '{', '<', '!']);
    let is_short = line.len() <= MAX_UNDERLINED_BYTES && !line.ends_with('.') && !line.starts_with("* ");
    match is_title {
        true if is_row_of('=') => Some(1),
        true if is_row_of('-') && is_short && !has_bold_lead(line) => Some(2),
        _ => None,
    }
}

/// As in "**Variant.** Add a guard".
pub fn has_bold_lead(text: &str) -> bool {
    let lead = text.strip_prefix("**").and_then(|rest| rest.split_once("**"));
    lead.is_some_and(|(lead, rest)| !rest.is_empty() && (lead.ends_with([':', '.']) || rest.starts_with([':', '.'])))
}

pub fn unquoted(line: &str) -> &str {
    line.trim_start_matches(['>', ' '])
}

/// The row of marks that opens one.
pub fn fence(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let mark = line.chars().next().filter(|mark| ['`', '~'].contains(mark))?;
    let (marks, info) = line.split_at(line.len() - line.trim_start_matches(mark).len());
    if marks.len() >= 3 && !info.contains(mark) { Some(marks) } else { None }
}

pub fn closes_fence(line: &str, opening: &str) -> bool {
    fence(line).is_some_and(|marks| marks.starts_with(opening) && marks == line.trim())
}

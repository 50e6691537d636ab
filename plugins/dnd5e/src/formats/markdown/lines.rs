//! A text as lines without their markup: Markdown, the Homebrewery's additions to it, and HTML.

use crate::formats::printed;

const SPELLINGS: [(&str, &str); 12] = [
    // The Homebrewery's own sample leaves out the colon.
    ("*Hit* ", "*Hit:* "),
    ("&nbsp;", " "),
    ("&emsp;", " "),
    ("&ensp;", " "),
    ("&mdash;", "—"),
    ("&ndash;", "-"),
    ("&minus;", "-"),
    ("&#39;", "'"),
    ("&rsquo;", "'"),
    ("<br />", "<br>"),
    ("<br/>", "<br>"),
    ("&amp;", "&"),
];
/// What a line starts with that only lays out the page.
const LAYOUT: [&str; 5] = ["\\page", "\\column", "```", "{{pageNumber", "{{footnote"];
/// Of an HTML tag, or of a link's address. A mark that is not closed within it is a plain letter.
const MAX_TAG_BYTES: usize = 500;

#[derive(Default)]
pub struct Line {
    pub text: String,
    /// 1 for `#`. 0 for a line that is no heading.
    pub level: usize,
    /// What it starts with in bold or italics.
    pub lead: String,
    /// How many marks are around that: 1 for italics, 2 for bold, 3 for both.
    pub emphasis: usize,
    pub is_bullet: bool,
    pub is_quoted: bool,
    /// An empty line, or a rule, stands before it.
    pub follows_gap: bool,
    /// A quote or a box ends before it.
    pub follows_end: bool,
}

/// Those that have any text.
pub fn of(text: &str) -> Vec<Line> {
    let mut text = printed::plain(text);
    for (written, meant) in SPELLINGS {
        text = text.replace(written, meant);
    }
    let (mut lines, mut next) = (Vec::<Line>::new(), Line::default());
    let (mut open_boxes, mut is_hidden) = (0_usize, false);
    for raw in without_front_matter(&text).lines() {
        let raw = raw.trim();
        let (is_quoted, raw) = (raw.starts_with('>'), raw.trim_start_matches(['>', ' ']));
        is_hidden |= ["<style", "<!--", "```metadata", "```css"].iter().any(|start| raw.starts_with(start));
        if is_hidden {
            is_hidden = !(raw.contains("</style") || raw.contains("-->") || raw == "```");
            continue;
        }
        if raw.starts_with("{{") && !raw.contains("}}") {
            open_boxes += 1;
            continue;
        }
        if raw == "}}" {
            open_boxes = open_boxes.saturating_sub(1);
            next.follows_end |= open_boxes == 0;
            continue;
        }
        next.follows_end |= !is_quoted && lines.last().is_some_and(|last| last.is_quoted);
        // In a table's row, a break is only a space.
        let broken = raw.trim_end_matches("<br>").replace("<br>", if raw.starts_with('|') { " " } else { "\n" });
        for piece in broken.split('\n') {
            let line = read(piece.trim());
            if line.text.contains(char::is_alphanumeric) && !LAYOUT.iter().any(|it| piece.starts_with(it)) {
                let before = std::mem::take(&mut next);
                lines.push(Line {
                    is_quoted,
                    follows_gap: before.follows_gap,
                    follows_end: before.follows_end,
                    ..line
                });
            } else {
                next.follows_gap = true;
            }
        }
    }
    lines
}

fn without_front_matter(text: &str) -> &str {
    let matter = text.trim_start().strip_prefix("---\n").and_then(|rest| rest.split_once("\n---"));
    let is_data = |matter: &str| !matter.contains("**") && matter.lines().next().is_some_and(|it| it.contains(':'));
    matter.filter(|(matter, _)| is_data(matter)).map_or(text, |(_, rest)| rest)
}

fn read(raw: &str) -> Line {
    let unmarked = raw.trim_start_matches('#');
    let level = raw.len() - unmarked.len();
    let bullet = ["- ", "* ", "+ ", "• "].iter().find_map(|mark| unmarked.strip_prefix(mark));
    let marked = without_tags(bullet.unwrap_or(unmarked).trim_end_matches('#'));
    let marked = marked.trim();
    let inside = marked.trim_start_matches(['*', '_']);
    let emphasis = marked.len() - inside.len();
    let lead = if emphasis > 0 { inside.split(['*', '_']).next().unwrap_or_default().trim() } else { "" };
    let text = marked.replace(['*', '_', '`', '\\'], "").replace("::", " ");
    Line {
        text: text.split_whitespace().collect::<Vec<_>>().join(" "),
        level,
        lead: lead.to_owned(),
        emphasis,
        is_bullet: bullet.is_some(),
        ..Line::default()
    }
}

/// Without HTML, pictures, the addresses of links, and the braces of a styled span.
fn without_tags(line: &str) -> String {
    let (mut kept, mut rest) = (String::new(), line);
    while let Some(at) = rest.find(['<', '!', '[', ']', '{', '}']) {
        kept += &rest[..at];
        rest = &rest[at..];
        let near = &rest[..rest.floor_char_boundary(MAX_TAG_BYTES)];
        let through = |end: char| near.find(end).map(|at| at + 1);
        let is_tag = near.starts_with('<') && near[1..].starts_with(|it: char| it.is_ascii_alphabetic() || it == '/');
        let skipped = if is_tag {
            through('>')
        } else if near.starts_with("![") || near.starts_with("](") {
            through(')')
        } else if near.starts_with("{{") {
            near.find([' ', '}'])
        } else if near.starts_with('{') {
            through('}').filter(|_| near.contains(':'))
        } else {
            near.starts_with(['[', ']', '}']).then_some(1)
        };
        if is_tag {
            kept += match near[1..].trim_start_matches('/').split(['>', ' ']).next() {
                Some("b" | "strong") => "**",
                Some("i" | "em") => "*",
                _ => " ",
            };
        }
        if skipped.is_none() {
            kept += &rest[..1];
        }
        rest = &rest[skipped.unwrap_or(1)..];
    }
    kept + rest
}

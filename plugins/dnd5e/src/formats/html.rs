//! The HTML of a description, as plain text.

const LINE_TAGS: [&str; 14] =
    ["p", "br", "div", "li", "tr", "hr", "section", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"];
const SOFT_HYPHEN: char = '\u{ad}';

/// One line for each paragraph, list item and row of a table.
pub fn plain(html: &str) -> String {
    let (mut text, mut rest) = (String::new(), html);
    while let Some((before, after)) = rest.split_once('<') {
        text += before;
        if !after.starts_with(|letter: char| letter.is_ascii_alphabetic() || "/!".contains(letter)) {
            text.push('<');
            rest = after;
            continue;
        }
        let tag;
        (tag, rest) = after.split_once('>').unwrap_or((after, ""));
        let name = tag.split([' ', '/', '\n']).find(|word| !word.is_empty()).unwrap_or_default().to_ascii_lowercase();
        if LINE_TAGS.contains(&name.as_str()) {
            text.push('\n');
        } else if ["td", "th"].contains(&name.as_str()) {
            text.push(' ');
        }
    }
    text += rest;
    tidy(&html_escape::decode_html_entities(&text).replace(SOFT_HYPHEN, ""))
}

/// Without empty lines, and with one plain space between words.
pub fn tidy(text: &str) -> String {
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

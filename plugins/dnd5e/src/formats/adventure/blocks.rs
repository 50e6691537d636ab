//! Divides a document into headings and paragraphs, and notes the box, quote or fence that each paragraph stands in.

use super::syntax::{
    breaks_page, closed_boxes, closes_box, closes_fence, fence, has_bold_lead, heading, opens_box, underlined, unquoted,
};
use super::{clean, labels};
use crate::model::PassageKind::{self, Notes, ReadAloud, Secret, StatBlock};

/// So many lines are looked at to tell whether a stat block starts.
const LINES_AHEAD: usize = 24;

pub enum Block {
    Heading(Heading),
    Paragraph(Paragraph),
}

pub struct Heading {
    pub level: usize,
    pub markdown: String,
    pub names_stat_block: bool,
}

#[derive(Default)]
pub struct Paragraph {
    pub markdown: String,
    /// What its box or quote says that it is.
    pub frame: Option<PassageKind>,
    /// It is in the same box or quote as the one before.
    pub continues: bool,
    pub is_code: bool,
}

#[derive(Default)]
pub struct Document {
    pub blocks: Vec<Block>,
    /// A code fence never closes, and so takes all the rest.
    pub has_open_fence: bool,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    /// None for a box that is only layout.
    kind: Option<PassageKind>,
    is_furniture: bool,
}

#[derive(Default)]
struct Reader {
    document: Document,
    boxes: Vec<Frame>,
    quote: Option<PassageKind>,
    paragraph: Paragraph,
    /// The box or the quote has had a paragraph.
    has_begun: bool,
}

/// The text must have been through [`clean::document`].
pub fn read(text: &str) -> Document {
    let lines: Vec<&str> = text.lines().collect();
    let (closed, mut reader, mut index) = (closed_boxes(&lines), Reader::default(), 0);
    while let Some(line) = lines.get(index) {
        let (is_closed, rest) = (closed.contains(&index), &lines[index + 1..]);
        index += 1;
        if let Some(fence) = fence(line) {
            let length = rest.iter().position(|line| closes_fence(line, fence));
            reader.document.has_open_fence = length.is_none();
            let end = length.map_or(lines.len(), |length| index + length + 1);
            reader.add_code(&lines[index - 1..end]);
            index = end;
        } else if let Some(classes) = opens_box(line) {
            reader.open_box(classes, is_closed);
        } else if closes_box(line) {
            reader.end_frame();
            reader.boxes.pop();
        } else if breaks_page(line) {
            reader.end_frame();
            reader.boxes.clear();
        } else if line.trim_start().starts_with('>') {
            reader.add_quoted(line, rest);
        } else if let Some((level, title)) = heading(line) {
            reader.add_heading(level, title, rest);
        } else if let Some(level) = underlined(line, rest.first()).filter(|_| reader.paragraph.markdown.is_empty()) {
            reader.add_heading(level, line, &rest[1..]);
            index += 1;
        } else {
            reader.add_unquoted(line);
        }
    }
    reader.end_frame();
    reader.document
}

impl Reader {
    /// A box that never closes is none, so that it cannot take in the scenes after it. It still hides what it was to hide.
    fn open_box(&mut self, classes: &str, is_closed: bool) {
        self.end_frame();
        let (outer, kind, lower) = (self.frame(), labels::of_classes(classes), classes.to_lowercase());
        if is_closed {
            let is_furniture = outer.is_furniture || clean::FURNITURE.iter().any(|class| lower.starts_with(class));
            self.boxes.push(Frame { kind: within(outer.kind, kind), is_furniture });
        } else if kind == Some(Secret) {
            self.add_line("**Secret:**");
        }
        if let Some((_, summary)) = classes.split_once("<summary>") {
            self.add_line(summary);
        }
    }

    fn add_heading(&mut self, level: usize, title: &str, following: &[&str]) {
        let (frame, markdown) = (self.frame(), clean::line(title.trim()));
        if frame.kind.is_some() || frame.is_furniture {
            return self.add_caption(&markdown);
        }
        self.end_frame();
        let own = following.iter().take(LINES_AHEAD).take_while(|line| heading(line).is_none());
        let names_stat_block = labels::open_stat_block(own.copied().filter(|line| !line.starts_with(['>', '!'])));
        self.document.blocks.push(Block::Heading(Heading { level, markdown, names_stat_block }));
    }

    /// A heading inside a box or a quote, which starts no scene.
    fn add_caption(&mut self, title: &str) {
        self.end_paragraph();
        self.add_line(&format!("**{}**", title.trim_matches(['*', ' '])));
        self.end_paragraph();
        // It may say more than the players should know.
        if let Some(Block::Paragraph(caption)) = self.document.blocks.last_mut()
            && caption.frame == Some(ReadAloud)
            && self.has_begun
        {
            (caption.frame, self.has_begun) = (Some(Notes), false);
        }
    }

    fn add_quoted(&mut self, line: &str, following: &[&str]) {
        let mut text = unquoted(line);
        let callout = text.strip_prefix("[!").and_then(|rest| rest.split_once(']'));
        let spoiler = text.strip_prefix('!').filter(|rest| !rest.starts_with('['));
        if self.quote.is_none() || callout.is_some() || spoiler.is_some() {
            self.end_frame();
            let quoted = following.iter().take(LINES_AHEAD).take_while(|line| line.trim_start().starts_with('>'));
            self.quote = Some(match callout {
                _ if spoiler.is_some() => Secret,
                Some((kind, _)) => labels::of_classes(kind).unwrap_or(Notes),
                None if labels::open_stat_block(quoted.map(|line| unquoted(line))) => StatBlock,
                // A sidebar has a title, and a text to read aloud has none.
                None if heading(text).is_some() || has_bold_lead(text) => Notes,
                None => ReadAloud,
            });
        }
        if let Some((_, title)) = callout {
            text = if self.quote == Some(ReadAloud) { "" } else { title.trim_start_matches(['-', '+', ' ']) };
        }
        match heading(text) {
            Some((_, title)) => self.add_caption(&clean::line(title)),
            None => self.add_line(spoiler.map_or(text, |text| text.trim_end_matches("!<"))),
        }
    }

    /// It goes on with a quote only in the middle of a sentence.
    fn add_unquoted(&mut self, line: &str) {
        let is_mid_sentence = self.paragraph.markdown.ends_with(|last: char| last.is_alphanumeric() || last == ',');
        if self.quote.is_some() && !(is_mid_sentence && line.starts_with(char::is_lowercase)) {
            self.end_frame();
        }
        self.add_line(line);
    }

    fn add_line(&mut self, line: &str) {
        let line = clean::line(line.trim_end());
        if line.chars().all(|letter| "-_*= ".contains(letter)) {
            return self.end_paragraph();
        }
        if labels::leading(&line).is_some() && !line.starts_with(char::is_lowercase) {
            self.end_paragraph();
        }
        if !self.paragraph.markdown.is_empty() {
            self.paragraph.markdown.push('\n');
        }
        self.paragraph.markdown.push_str(&line);
    }

    fn add_code(&mut self, lines: &[&str]) {
        self.end_frame();
        (self.paragraph.markdown, self.paragraph.is_code) = (lines.join("\n"), true);
        self.end_paragraph();
    }

    fn end_paragraph(&mut self) {
        let (frame, paragraph) = (self.frame(), std::mem::take(&mut self.paragraph));
        if !paragraph.markdown.is_empty() && !frame.is_furniture {
            let frame = within(frame.kind, self.quote);
            self.document.blocks.push(Block::Paragraph(Paragraph { frame, continues: self.has_begun, ..paragraph }));
            self.has_begun = frame.is_some();
        }
    }

    fn end_frame(&mut self) {
        self.end_paragraph();
        (self.quote, self.has_begun) = (None, false);
    }

    fn frame(&self) -> Frame {
        self.boxes.last().copied().unwrap_or_default()
    }
}

/// Nothing inside a secret or a stat block is anything else.
fn within(outer: Option<PassageKind>, inner: Option<PassageKind>) -> Option<PassageKind> {
    if matches!(outer, Some(Secret | StatBlock)) { outer } else { inner.or(outer) }
}

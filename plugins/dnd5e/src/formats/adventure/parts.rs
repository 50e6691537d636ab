//! Makes a scene's paragraphs into the parts that are stored, each small enough for one answer.

use std::collections::BTreeSet;

use super::clean;
use crate::model::{Passage, PassageKind, Scene};
use crate::text::markdown;

/// About 3,000 tokens. It leaves room in a page for a part's exits and monsters.
const PART_BYTES: usize = 12_000;
/// What a handout holds.
const READ_ALOUD_BYTES: usize = 5_000;
const BETWEEN: &str = "\n\n";

/// There is always one. `exits_of` gives the numbers of the scenes that a text leads to.
pub fn of(blank: &Scene, paragraphs: &[Passage], exits_of: &dyn Fn(&str) -> Vec<u32>) -> Vec<Scene> {
    let (mut parts, mut part, mut bytes) = (Vec::new(), Scene { part: 1, ..blank.clone() }, 0);
    let mut known = BTreeSet::new();
    for paragraph in paragraphs {
        let is_read_aloud = paragraph.kind == PassageKind::ReadAloud;
        // Its links are gone once it is plain.
        let mut exits = if is_read_aloud { exits_of(&paragraph.text) } else { Vec::new() };
        for Passage { kind, text } in separated(paragraph) {
            let most = if kind == PassageKind::ReadAloud { READ_ALOUD_BYTES } else { PART_BYTES };
            for piece in pieces(&text, most) {
                if bytes > 0 && bytes + piece.len() > PART_BYTES {
                    let next = Scene { part: part.part + 1, ..blank.clone() };
                    parts.push(std::mem::replace(&mut part, next));
                    (bytes, known) = (0, BTreeSet::new());
                }
                bytes += piece.len() + BETWEEN.len();
                if !is_read_aloud && kind != PassageKind::StatBlock {
                    exits = exits_of(piece);
                }
                part.exits.extend(exits.drain(..).filter(|exit| known.insert(*exit)));
                match part.passages.last_mut() {
                    Some(last) if last.kind == kind && last.text.len() + BETWEEN.len() + piece.len() <= most => {
                        last.text.extend([BETWEEN, piece]);
                    }
                    _ => part.passages.push(Passage { kind, text: piece.to_owned() }),
                }
            }
        }
    }
    parts.push(part);
    parts
}

/// A text to read aloud becomes plain, with the secrets that stood inside it after it. In other passages they stay in
/// their sentences, since no player is shown those.
fn separated(paragraph: &Passage) -> Vec<Passage> {
    let secret = |text: String| Passage { kind: PassageKind::Secret, text };
    match paragraph.kind {
        PassageKind::Secret => vec![secret(paragraph.text.replace(['{', '}'], ""))],
        PassageKind::ReadAloud => {
            let (open, secrets) = clean::without_secrets(&paragraph.text);
            let is_prose = !open.lines().any(|line| line.starts_with(['-', '|']) || line.starts_with("* "));
            let text = markdown::plain(&if is_prose { open.replace('\n', " ") } else { open });
            [Passage { kind: paragraph.kind, text }].into_iter().chain(secrets.into_iter().map(secret)).collect()
        }
        _ => vec![paragraph.clone()],
    }
}

/// Cut after a line, or else a sentence or a word, so that none is over `most` bytes.
fn pieces(text: &str, most: usize) -> Vec<&str> {
    let (mut pieces, mut rest) = (Vec::new(), text.trim_end());
    while rest.len() > most {
        let window = &rest[..rest.floor_char_boundary(most)];
        let after = |mark: &&str| window.rfind(*mark).filter(|at| *at > most / 2).map(|at| at + mark.len());
        let (piece, later) = rest.split_at(["\n", ". ", " "].iter().find_map(after).unwrap_or(window.len()));
        pieces.push(piece.trim_end());
        rest = later;
    }
    pieces.push(rest);
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

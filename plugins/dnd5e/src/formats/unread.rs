//! Formats that are known and not read. Each is refused by its name, with what to do instead.

use tablehost_sdk::{Result, refuse};

use super::json::{QUOTES_ADVICE, has_wrong_quotes, starts_as_json};
use super::loose::has_key;
use crate::util::glimpse;

const AS_TEXT: &str = "Save its text as Markdown, with a heading for each scene or stat block, and import that.";
const BY_TOOLS: &str =
    "Make a character with create_character, and a monster with save_monster or a Markdown stat block.";
const OTHER_GAME: &str = "Only content for D&D 5e can be imported.";
const FROM_BEYOND: &str = "Set the character's privacy to Public, save \
    https://character-service.dndbeyond.com/character/v5/character/ID with the number from its address as ID, and import that.";
/// A file says what it is within so many bytes of its start.
const HEAD_BYTES: usize = 4_096;
/// Of a table, so many rows are looked at.
const ROWS_COMPARED: usize = 5;

/// What a format is called, and what to do instead.
type Unread = (&'static str, &'static str);

pub fn recognises(content: &[u8]) -> bool {
    identify(content).is_some()
}

/// It passes a file of any other format. Ask it before the file is decoded, since some of these are no text.
pub fn refuse(content: &[u8]) -> Result<()> {
    match identify(content) {
        Some((name, instead)) => refuse!("It is {name}, which cannot be imported. {instead}"),
        None => Ok(()),
    }
}

/// Whether it starts with words, as no other toolset's file does. Ask it only of a text that no reader takes.
pub fn is_prose(text: &str) -> bool {
    let head = text[..text.floor_char_boundary(HEAD_BYTES)].trim_start();
    let is_word = |word: &&str| word.trim_matches(|it: char| ".,;!?*_".contains(it)).chars().all(char::is_alphabetic);
    let is_binary = head.contains(|letter: char| letter.is_control() && !letter.is_whitespace());
    let first_line =
        head.lines().next().unwrap_or_default().split_whitespace().filter(|it| it.contains(char::is_alphabetic));
    let has_sentence = head.lines().any(|line| line.contains(' ') && line.trim_end().ends_with(['.', '!', '?']));
    !is_binary && !head.starts_with(['{', '[', '<']) && (has_sentence || first_line.filter(is_word).count() > 2)
}

fn identify(content: &[u8]) -> Option<Unread> {
    if let Some(found) = binary(content) {
        return Some(found);
    }
    let text = glimpse(content);
    let text = text.trim_start();
    if has_wrong_quotes(text) {
        Some(("JSON with single or curly quotes", QUOTES_ADVICE))
    } else if starts_as_json(text) {
        json(text)
    } else if text.starts_with('<') {
        markup(text)
    } else if text.starts_with("{\\rtf") {
        Some(("an RTF document", AS_TEXT))
    } else if is_table(text) {
        Some(("a CSV table", "Write each monster as a Markdown stat block, or make it with save_monster."))
    } else {
        None
    }
}

fn binary(content: &[u8]) -> Option<Unread> {
    let holds = |part: &[u8]| content.windows(part.len()).any(|window| window == part);
    Some(match content {
        [b'%', b'P', b'D', b'F', ..] => ("a PDF", AS_TEXT),
        [b'P', b'K', 3, 4, ..] if holds(b"word/document.xml") => ("a Word document", AS_TEXT),
        [b'P', b'K', 3, 4, ..] if holds(b"xl/workbook.xml") => ("an Excel workbook", BY_TOOLS),
        [b'P', b'K', 3, 4, ..] if holds(b"application/vnd.oasis") => ("an OpenDocument file", AS_TEXT),
        [b'P', b'K', 3, 4, ..] if holds(b"definition.xml") => ("a Fantasy Grounds module", BY_TOOLS),
        [b'P', b'K', 3 | 5, 4 | 6, ..] => ("a ZIP archive", "Unpack it, and import its files one at a time."),
        [0x1f, 0x8b, ..] => ("a gzip archive", "Unpack it, and import what it holds."),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => ("a Word or Excel document", AS_TEXT),
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => (
            "a picture",
            "Add it to the campaign's pictures on the backstage page. For a map with its walls, import a Universal VTT file.",
        ),
        _ => return None,
    })
}

fn json(text: &str) -> Option<Unread> {
    let has = |key: &str| has_key(text, &[key]);
    let is_foundry = has("_stats") || has("prototypeToken") || has("exportSource") || has("ownership");
    let has_sheets = has("abilities") || has("activities") || has("actionType");
    let has_canvas = || ["name", "grid", "tokens", "width"].into_iter().all(has) && !has("campaign");
    let is_scene = || has_key(text, &["navigation", "tokenVision"]) || has_canvas();
    Some(if has("world") && has_key(text, &["creation_build", "editor_state"]) {
        ("Dungeondraft's own .dungeondraft_map", "In Dungeondraft, export it as Universal VTT, and import the .dd2vtt.")
    } else if has("attribs") || (has("schema_version") && has_key(text, &["oldId", "handout", "page"])) {
        ("a Roll20 export", BY_TOOLS)
    } else if has("build") && has_key(text, &["ancestry", "keyability"]) {
        ("a Pathbuilder character, for Pathfinder", OTHER_GAME)
    } else if has("success") && has_key(text, &["serverMessage", "errorCode"]) && !has("baseHitPoints") {
        ("D&D Beyond's answer that the character is private or missing", FROM_BEYOND)
    } else if has_key(text, &["compatibility", "compatibleCoreVersion"]) && has("title") && !has_sheets {
        (
            "the manifest of a Foundry world or module",
            "In Foundry, choose Export Data on each actor or item, and import those.",
        )
    } else if has("walls") && is_scene() && !has("actors") {
        ("a Foundry scene", "Import its map as a Universal VTT file, and export its actors one at a time.")
    } else if is_foundry && has("pages") && !has_sheets && !has("identifier") {
        ("a Foundry journal", AS_TEXT)
    } else if is_foundry && has("systemId") && !text.contains("\"dnd5e\"") {
        ("a Foundry document of another game system than dnd5e", OTHER_GAME)
    } else {
        return None;
    })
}

fn markup(text: &str) -> Option<Unread> {
    let head = text[..text.floor_char_boundary(HEAD_BYTES)].to_ascii_lowercase();
    let has = |parts: &[&str]| parts.iter().any(|part| head.contains(part));
    // Markdown may start with a comment or a tag too.
    let starts = |parts: &[&str]| parts.iter().any(|part| head.starts_with(part));
    if starts(&["<!doctype html", "<html", "<!-- saved from"]) {
        return Some(if text.contains("dndbeyond.com") {
            ("a D&D Beyond page saved as HTML", FROM_BEYOND)
        } else {
            ("a web page saved as HTML", AS_TEXT)
        });
    }
    if !starts(&["<?xml", "<root", "<compendium", "<pc ", "<elements", "<character"]) {
        return None;
    }
    Some(if has(&["<root"]) && has(&["release=", "dataversion=", "<character", "<npc"]) {
        ("Fantasy Grounds XML", BY_TOOLS)
    } else if has(&["<compendium", "<pc ", "<pc>"]) {
        ("Fight Club 5e XML", BY_TOOLS)
    } else if has(&["<elements", "aurora", "<display-properties"]) {
        ("Aurora Builder XML", BY_TOOLS)
    } else {
        ("an XML file", BY_TOOLS)
    })
}

/// A row of short headings, over rows that have at least as many cells.
fn is_table(text: &str) -> bool {
    let rows: Vec<&str> = text.lines().filter(|row| !row.trim().is_empty()).take(ROWS_COMPARED).collect();
    let [headings, first, ..] = rows[..] else { return false };
    let is_heading = |cell: &str| cell.split_whitespace().count() <= 3 && !cell.contains(['#', '*', '|', '>', ':']);
    [',', ';', '\t'].into_iter().any(|separator| {
        let count = headings.matches(separator).count();
        count >= 2
            && headings.split(separator).all(is_heading)
            && first.matches(separator).count() >= count
            && rows.iter().all(|row| !row.starts_with('#'))
    })
}

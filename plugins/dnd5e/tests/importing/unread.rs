//! Formats that are refused by their name.

use dnd5e_rules::edition::Edition;

use crate::table::{Table, mentions};

#[test]
fn a_format_that_is_not_read_is_named() {
    let files: [(&[u8], &str); 19] = [
        (b"%PDF-1.7\n\xe2\xe3", "a PDF"),
        (b"PK\x03\x04\xff word/document.xml", "Word"),
        (b"PK\x03\x04\xff db.xml definition.xml", "Fantasy Grounds"),
        (b"PK\x03\x04\xff notes.md", "ZIP"),
        (b"\x89PNG\r\n", "a picture"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (b"\xef\xbb\xbfName;AC;HP\r\nOtter;11;4\r\n", "CSV"),
        (br#"<?xml version="1.0"?><root version="4.1" release="8|CoreRPG:4"><character>"#, "Fantasy Grounds"),
        (br#"<?xml version="1.0"?><compendium version="5"><monster>"#, "Fight Club"),
        (br#"<?xml version="1.0"?><elements><info>"#, "Aurora"),
        (br#"<!DOCTYPE html><link href="https://www.dndbeyond.com/characters/1">"#, "D&D Beyond page"),
        (br#"{"success": false, "data": {"serverMessage": "No.", "errorCode": "1"}}"#, "private"),
        (br#"{"schema_version": 2, "name": "Ada", "attribs": []}"#, "Roll20"),
        (br#"{"success": true, "build": {"ancestry": "Elf"}}"#, "Pathbuilder"),
        (br#"{"type": "npc", "system": {"abilities": {}}, "_stats": {"systemId": "pf2e"}}"#, "another game system"),
        (br#"{"name": "Cave", "navigation": true, "walls": []}"#, "Foundry scene"),
        (br#"{"name": "Lore", "pages": [], "_stats": {"systemId": "dnd5e"}}"#, "Foundry journal"),
        (br#"{"title": "Fen", "system": "dnd5e", "compatibility": {}}"#, "Foundry world"),
        (br#"{"header": {"creation_build": "1.0"}, "world": {}}"#, "Dungeondraft"),
    ];
    let mut table = Table::empty(Edition::Original);
    for (content, name) in files {
        mentions(&table.host.import(content).unwrap_err().to_string(), &[name, "cannot be imported"]);
    }
}

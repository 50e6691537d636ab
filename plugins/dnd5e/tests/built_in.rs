//! The entries that the plugin is built with, as JSON.

#![allow(dead_code, reason = "the tests read some of the tables, and only their JSON")]

use dnd5e_rules::edition::Edition;
use serde_json::Value;

include!(concat!(env!("OUT_DIR"), "/srd.rs"));

struct Tables([Table; 2]);

struct Table {
    rows: &'static [Row],
    aliases: &'static [(&'static str, &'static str)],
}

struct Row {
    key: &'static str,
    json: &'static str,
    listed: &'static str,
    is_live: bool,
}

pub struct Entries {
    pub monsters: Vec<Value>,
    pub spells: Vec<Value>,
    pub items: Vec<Value>,
    pub classes: Vec<Value>,
    /// Subclasses, races and backgrounds.
    pub packages: Vec<Value>,
    pub features: Vec<Value>,
    pub kits: Vec<Value>,
}

pub fn entries(edition: Edition) -> Entries {
    let of = |kinds: &[&Tables]| {
        let rows = kinds.iter().flat_map(|tables| tables.0[edition as usize].rows);
        rows.map(|row| serde_json::from_str(row.json).unwrap()).collect()
    };
    Entries {
        monsters: of(&[&MONSTERS]),
        spells: of(&[&SPELLS]),
        items: of(&[&ITEMS]),
        classes: of(&[&CLASSES]),
        packages: of(&[&SUBCLASSES, &RACES, &BACKGROUNDS]),
        features: of(&[&FEATURES]),
        kits: of(&[&KITS]),
    }
}

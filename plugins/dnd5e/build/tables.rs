//! Puts each edition's entries, aliases and French together, and writes them as Rust.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::Value;

use crate::aliases::{self, AliasesByKind, fold};
use crate::files::Faults;
use crate::french::{self, French};
use crate::pack::{self, Pack};

/// The folder of each edition's pack, in the order of `Edition`. Each may draw on the one before it.
const PACKS: [&str; 2] = ["srd51", "srd52"];

pub struct Edition {
    pub pack: Pack,
    pub aliases: AliasesByKind,
    pub french: French,
}

/// The fields of `srd::Row`.
pub struct Row {
    pub key: String,
    pub json: String,
    pub listed: String,
    pub is_live: bool,
}

pub fn read(content: &Path, faults: &mut Faults) -> Vec<Edition> {
    let mut editions: Vec<Edition> = Vec::new();
    for folder in PACKS.map(|name| content.join(name)) {
        let earlier = editions.last();
        let pack = pack::read(&folder, earlier.map(|earlier| &earlier.pack), faults);
        let mut aliases = aliases::read(&folder.join("names"), &pack, faults);
        let mut french = french::read(&folder.join("french"), faults);
        if let Some(earlier) = earlier {
            french::inherit(&mut french, &pack, (&earlier.french, &earlier.pack));
        }
        french::check(&french, &pack, faults);
        for (kind, entries) in &pack {
            let aliases = aliases.entry((*kind).to_owned()).or_default();
            french::add_aliases(&french, kind, entries, aliases, faults);
            if let Some(earlier) = earlier {
                aliases::inherit(aliases, entries, &earlier.aliases[*kind]);
            }
            let mut files = BTreeMap::new();
            for entry in entries {
                if let Some(other) = files.insert(fold(&entry.name), entry.file.display()) {
                    faults.push(format!("{}: {} is in {other} too", entry.file.display(), entry.name));
                }
            }
        }
        editions.push(Edition { pack, aliases, french });
    }
    french::check_agreement(&editions.iter().map(|edition| &edition.french).collect::<Vec<_>>(), faults);
    editions
}

/// For each kind, a table for each edition.
pub fn entries_code(editions: &[Edition]) -> String {
    let mut code = String::new();
    for kind in editions[0].pack.keys() {
        code += &format!("static {}: Tables = Tables([\n", kind.to_uppercase());
        for edition in editions {
            code += "Table { rows: &[\n";
            for Row { key, json, listed, is_live } in rows(edition, kind) {
                code += &format!("Row {{ key: {key:?}, json: {json:?}, listed: {listed:?}, is_live: {is_live} }},\n");
            }
            code += &format!("], aliases: &{:?} }},\n", edition.aliases[*kind].iter().collect::<Vec<_>>());
        }
        code += "]);\n";
    }
    code
}

/// For each edition, the lines of each section.
pub fn french_code(editions: &[Edition]) -> String {
    let mut code = format!("static SECTIONS: [[&[&str]; {}]; {}] = [\n", french::SECTIONS.len(), editions.len());
    for edition in editions {
        let sections = french::SECTIONS.map(|section| format!("&{:#?}", french::lines(&edition.french, section)));
        code += &format!("[{}],\n", sections.join(",\n"));
    }
    code + "];\n"
}

/// Sorted by key.
pub fn rows(edition: &Edition, kind: &str) -> Vec<Row> {
    let row = |entry: &pack::Entry| Row {
        key: fold(&entry.name),
        json: entry.tree.to_string(),
        listed: listed(kind, &entry.tree),
        is_live: entry.tree.get(if kind == "spells" { "reactions" } else { "features" }).is_some(),
    };
    let mut rows: Vec<Row> = edition.pack[kind].iter().map(row).collect();
    rows.sort_by(|one, other| one.key.cmp(&other.key));
    rows
}

/// What a list shows of an entry, or is filtered by, as the fields of a `compendium::Entry`.
fn listed(kind: &str, entry: &Value) -> String {
    let keys: &[&str] = match kind {
        "monsters" => &["name", "type", "cr"],
        "spells" => &["name", "level", "school", "classes"],
        "items" => &["name", "type", "cost", "rarity"],
        "subclasses" | "races" | "backgrounds" => &["name", "of"],
        "classes" | "features" => &["name", "group"],
        _ => &[],
    };
    let field = |key: &&str| match &entry[key] {
        Value::Null if *key == "level" => Some("level: 0".to_owned()),
        Value::Null => None,
        Value::String(text) => Some(format!("{key}: {text}")),
        Value::Array(words) => {
            Some(format!("{key}: {}", words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", ")))
        }
        number => Some(format!("{key}: {number}")),
    };
    keys.iter().filter_map(field).collect::<Vec<_>>().join("\t")
}

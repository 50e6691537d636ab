//! Checks the built-in content, and writes it as the sorted tables that `src/compendium/srd.rs` includes.

mod french;
mod pack;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use pack::Result;
use serde_json::Value;

/// For each kind, folded aliases and the folded names that they stand for.
type Aliases = BTreeMap<String, BTreeMap<String, String>>;

const FOLDED_LETTERS: [(&str, &str); 10] = [
    ("àâä", "a"),
    ("ç", "c"),
    ("éèêë", "e"),
    ("îï", "i"),
    ("ôö", "o"),
    ("ùûü", "u"),
    ("œ", "oe"),
    ("’", "'"),
    ("×", "×"),
    ("-\u{a0}\u{202f}", " "),
];

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=content");
    match write_tables() {
        Ok(()) => ExitCode::SUCCESS,
        Err(faults) => {
            eprintln!("{faults}");
            ExitCode::FAILURE
        }
    }
}

fn write_tables() -> Result<()> {
    let mut aliases = aliases(Path::new("content/names"))?;
    let french = french::read(Path::new("content/french"))?;
    let pack = pack::read(Path::new("content/srd51"))?;
    french::check(&french, &pack)?;
    let mut code = String::new();
    for (kind, entries) in pack {
        let mut aliases = aliases.remove(kind).unwrap_or_default();
        french::add_aliases(&french, kind, &entries, &mut aliases)?;
        code += &table(kind, entries, aliases)?;
    }
    if let Some(kind) = aliases.keys().next() {
        return Err(format!("content/names: {kind} is not a kind of entry"));
    }
    write("french.rs", &french::table(&french))?;
    write("srd.rs", &code)
}

fn write(file: &str, code: &str) -> Result<()> {
    let folder = env::var("OUT_DIR").map_err(|error| format!("OUT_DIR: {error}"))?;
    fs::write(Path::new(&folder).join(file), code).map_err(|error| format!("{folder}: {error}"))
}

fn aliases(folder: &Path) -> Result<Aliases> {
    let mut all = Aliases::new();
    for file in pack::files(folder) {
        for (kind, pairs) in pack::yaml::<Aliases>(&file)? {
            for (alias, name) in pairs {
                if all.entry(kind.clone()).or_default().insert(fold(&alias)?, fold(&name)?).is_some() {
                    return Err(format!("content/names: {kind}: {alias} is given twice"));
                }
            }
        }
    }
    Ok(all)
}

fn table(kind: &str, entries: Vec<(String, String)>, aliases: BTreeMap<String, String>) -> Result<String> {
    let mut rows = BTreeMap::new();
    for (name, json) in entries {
        if rows.insert(fold(&name)?, json).is_some() {
            return Err(format!("{kind}: {name} is there twice"));
        }
    }
    let mut code = format!("static {}: Table = Table {{ rows: &[\n", kind.to_uppercase());
    for (key, json) in &rows {
        let entry: Value = serde_json::from_str(json).map_err(|error| error.to_string())?;
        let is_live = entry.get(if kind == "spells" { "reactions" } else { "features" }).is_some();
        let listed = listed(kind, &entry);
        code += &format!("Row {{ key: {key:?}, json: {json:?}, listed: {listed:?}, is_live: {is_live} }},\n");
    }
    code += "], aliases: &[\n";
    for (alias, name) in &aliases {
        if !rows.contains_key(name) || rows.contains_key(alias) {
            return Err(format!("content/names: {kind}: {alias} must be a new name for an entry, and {name} its own"));
        }
        code += &format!("({alias:?}, {name:?}),\n");
    }
    Ok(code + "] };\n")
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

/// What `tablehost_sdk::names::fold` makes of English and French. A test in `srd.rs` holds the two together.
fn fold(name: &str) -> Result<String> {
    let mut folded = String::new();
    for letter in name.to_lowercase().chars() {
        match FOLDED_LETTERS.iter().find(|(written, _)| written.contains(letter)) {
            Some((_, plain)) => folded += plain,
            None if letter.is_ascii() => folded.push(letter),
            None => return Err(format!("{name}: the build cannot fold {letter:?}")),
        }
    }
    Ok(folded.split_whitespace().collect::<Vec<_>>().join(" "))
}

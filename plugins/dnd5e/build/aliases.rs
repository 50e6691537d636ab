//! The other names by which entries are found.

use std::collections::BTreeMap;
use std::path::Path;

use crate::files::{self, Faults};
use crate::pack::{Entry, Pack};

/// Folded aliases, each with the folded name that it stands for.
pub type Aliases = BTreeMap<String, String>;
pub type AliasesByKind = BTreeMap<String, Aliases>;

const FOLDED_LETTERS: [(&str, &str); 9] = [
    ("àâä", "a"),
    ("ç", "c"),
    ("éèêë", "e"),
    ("îï", "i"),
    ("ôö", "o"),
    ("ùûü", "u"),
    ("œ", "oe"),
    ("’", "'"),
    ("-\u{a0}\u{202f}", " "),
];

/// Each must be a new name for an entry of the pack.
pub fn read(folder: &Path, pack: &Pack, faults: &mut Faults) -> AliasesByKind {
    let mut all = AliasesByKind::new();
    for file in files::under(folder) {
        for (kind, pairs) in files::yaml::<AliasesByKind>(&file, faults) {
            let keys = keys(pack.get(kind.as_str()).map_or(&[], Vec::as_slice));
            for (alias, name) in pairs.iter().map(|(alias, name)| (fold(alias), fold(name))) {
                let place = format!("{}: {kind}: {alias}", file.display());
                if !keys.contains(&name) || keys.contains(&alias) {
                    faults.push(format!("{place} must be a new name for an entry, and {name} its own"));
                } else if all.entry(kind.clone()).or_default().insert(alias, name).is_some() {
                    faults.push(format!("{place} is given twice"));
                }
            }
        }
    }
    all
}

/// Adds the earlier names of renamed entries, and then the earlier pack's aliases, as far as they lead to an entry.
pub fn inherit(aliases: &mut Aliases, entries: &[Entry], earlier: &Aliases) {
    let keys = keys(entries);
    let renamed = entries.iter().filter_map(|entry| Some((fold(entry.earlier_name.as_ref()?), fold(&entry.name))));
    for (alias, name) in renamed.chain(earlier.clone()) {
        let key = if keys.contains(&name) { Some(name) } else { aliases.get(&name).cloned() };
        if let Some(key) = key
            && !keys.contains(&alias)
        {
            aliases.entry(alias).or_insert(key);
        }
    }
}

pub fn keys(entries: &[Entry]) -> Vec<String> {
    entries.iter().map(|entry| fold(&entry.name)).collect()
}

/// What `tablehost_sdk::names::fold` makes of English and French. A test in `srd.rs` holds the two together.
pub fn fold(name: &str) -> String {
    let mut folded = String::new();
    for letter in name.to_lowercase().chars() {
        match FOLDED_LETTERS.iter().find(|(written, _)| written.contains(letter)) {
            Some((_, plain)) => folded += plain,
            None => folded.push(letter),
        }
    }
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

//! Reads and checks the French of a pack.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::aliases::{self, Aliases, fold};
use crate::files::{self, Faults};
use crate::pack::{Entry, Pack};

/// The sections that have files of their own, in the order of `french::Kind`. `others` holds the rest, by topic.
pub const SECTIONS: [&str; 7] = ["spells", "monsters", "items", "features", "conditions", "others", "traits"];

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wording {
    pub name: String,
    about: String,
    left: String,
}

/// For each topic, the French of each English name.
pub type French = BTreeMap<String, BTreeMap<String, Wording>>;

/// A file's name gives its topic: `spells-2.yaml` has spells. `others.yaml` has a key for each of several.
pub fn read(folder: &Path, faults: &mut Faults) -> French {
    let mut all = French::new();
    for file in files::under(folder) {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let topics: French = match SECTIONS.into_iter().find(|section| stem.starts_with(section)) {
            Some("others") => files::yaml(&file, faults),
            Some(section) => French::from([(section.to_owned(), files::yaml(&file, faults))]),
            None => {
                faults.push(format!("{}: its name must start with one of {SECTIONS:?}", file.display()));
                continue;
            }
        };
        for (topic, wordings) in topics {
            for (english, wording) in wordings {
                if all.entry(topic.clone()).or_default().insert(english.clone(), wording).is_some() {
                    faults.push(format!("{}: {english} is given twice", file.display()));
                }
            }
        }
    }
    all
}

/// Gives each entry what it lacks and is translated already: its name, and any text that the earlier pack has too.
pub fn inherit(french: &mut French, pack: &Pack, earlier: (&French, &Pack)) {
    let named = earlier.0.values().chain(french.values()).flatten().filter(|(_, it)| !it.name.is_empty());
    let mut known: BTreeMap<String, String> = named.map(|(english, it)| (english.clone(), it.name.clone())).collect();
    for (kind, entry) in entries(earlier.1) {
        let Some(Wording { about, left, .. }) = wording(earlier.0, kind, &entry.name) else { continue };
        for (key, text) in [("about", about), ("left", left)].into_iter().filter(|(_, text)| !text.is_empty()) {
            known.extend(entry.tree[key].as_str().map(|english| (english.to_owned(), text.clone())));
        }
    }
    for (kind, entry) in entries(pack) {
        let topics = topics_of(kind);
        let has_it = |topic: &&&str| french.get(**topic).is_some_and(|all| all.contains_key(&entry.name));
        let Some(topic) = topics.iter().find(has_it).or(topics.first()) else { continue };
        let own = french.entry((*topic).to_owned()).or_default().entry(entry.name.clone()).or_default();
        for (key, text) in [("name", &mut own.name), ("about", &mut own.about), ("left", &mut own.left)] {
            if text.is_empty() {
                *text = entry.tree[key].as_str().and_then(|english| known.get(english)).cloned().unwrap_or_default();
            }
        }
    }
}

/// Every entry has its French, and nothing has French that is not there.
pub fn check(french: &French, pack: &Pack, faults: &mut Faults) {
    let mut known: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for (kind, Entry { file, name: english, tree, .. }) in entries(pack) {
        let is_stale = |key: &str, text: &str| !text.is_empty() && tree[key].is_null();
        match wording(french, kind, english).filter(|wording| !wording.name.is_empty()) {
            Some(Wording { about, left, .. }) if is_stale("about", about) || is_stale("left", left) => {
                faults.push(format!("{}: {english} has an about or a left in French alone", file.display()));
            }
            None if !topics_of(kind).is_empty() => {
                faults.push(format!("{}: {english} has no French name", file.display()));
            }
            _ => {}
        }
        for topic in topics_of(kind) {
            known.entry(topic).or_default().insert(english.clone());
        }
        // `traits` also has the names inside entries: of actions, effects and choices.
        gather_names(tree, known.entry("traits").or_default());
    }
    for (topic, wordings) in french {
        let Some(names) = known.get(topic.as_str()) else { continue };
        for english in wordings.keys().filter(|english| !names.contains(*english)) {
            faults.push(format!("French {topic}: nothing is called {english}"));
        }
    }
}

/// A page looks a name up without its kind or its edition, so each English name has one French one.
pub fn check_agreement(editions: &[&French], faults: &mut Faults) {
    let mut first_names = BTreeMap::new();
    for (topic, wordings) in editions.iter().copied().flatten() {
        for (english, Wording { name, .. }) in wordings {
            let first = *first_names.entry(english).or_insert(name);
            if first != name {
                faults.push(format!("French {topic}: {english} is {name}, but elsewhere {first}"));
            }
        }
    }
}

fn entries(pack: &Pack) -> impl Iterator<Item = (&'static str, &Entry)> {
    pack.iter().flat_map(|(kind, entries)| entries.iter().map(|entry| (*kind, entry)))
}

fn gather_names(value: &Value, names: &mut BTreeSet<String>) {
    names.extend(value["name"].as_str().map(str::to_owned));
    let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
    for inner in fields.chain(value.as_array().into_iter().flatten()) {
        gather_names(inner, names);
    }
}

fn wording<'a>(french: &'a French, kind: &str, english: &str) -> Option<&'a Wording> {
    topics_of(kind).into_iter().find_map(|topic| french.get(topic)?.get(english))
}

/// Makes the French name of each entry of a kind an alias of it. The pages show that name, so it may mean no other entry.
pub fn add_aliases(french: &French, kind: &str, entries: &[Entry], aliases: &mut Aliases, faults: &mut Faults) {
    let keys = aliases::keys(entries);
    for (Entry { file, name: english, .. }, key) in entries.iter().zip(&keys) {
        let Some(Wording { name, .. }) = wording(french, kind, english).filter(|it| !it.name.is_empty()) else {
            continue;
        };
        let alias = fold(name);
        let meant = if keys.contains(&alias) { &alias } else { &*aliases.entry(alias).or_insert_with(|| key.clone()) };
        if meant != key {
            faults.push(format!("{}: {english} cannot be {name}, which already means {meant}", file.display()));
        }
    }
}

/// Where the French of a kind of entry is. A kit only bears the name of its class or background.
fn topics_of(kind: &str) -> Vec<&str> {
    match kind {
        "kits" => Vec::new(),
        "basic_actions" | "common" | "gear_rules" => vec!["features"],
        "races" => vec!["races", "subraces"],
        "conjured" => vec!["monsters"],
        _ => vec![kind],
    }
}

/// A line for each entry of a section, sorted by its English name in lower case.
pub fn lines(french: &French, section: &str) -> Vec<String> {
    let is_in_it = |topic: &str| topic == section || (section == "others" && !SECTIONS.contains(&topic));
    let mut lines = BTreeMap::new();
    for (english, wording) in french.iter().filter(|(topic, _)| is_in_it(topic)).flat_map(|(_, all)| all) {
        let line = [english, &wording.name, &wording.about, &wording.left].map(|text| text.trim()).join("\t");
        lines.entry(english.to_ascii_lowercase()).or_insert(line.trim_end().to_owned());
    }
    lines.into_values().collect()
}

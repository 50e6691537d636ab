//! Reads `content/french`, and writes it as the table that `src/compendium/french.rs` includes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::fold;
use crate::pack::{self, Result};

/// The sections that have files of their own, in the order of `french::Kind`. `others` holds the rest, by topic.
const SECTIONS: [&str; 7] = ["spells", "monsters", "items", "features", "conditions", "others", "traits"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wording {
    pub name: String,
    #[serde(default)]
    about: String,
    #[serde(default)]
    left: String,
}

/// For each topic, the French of each English name.
pub type French = BTreeMap<String, BTreeMap<String, Wording>>;

/// A file's name gives its topic: `spells-2.yaml` has spells. `others.yaml` has a key for each of several.
pub fn read(folder: &Path) -> Result<French> {
    let mut all = French::new();
    for file in pack::files(folder) {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let topics: French = match SECTIONS.into_iter().find(|section| stem.starts_with(section)) {
            Some("others") => pack::yaml(&file)?,
            Some(section) => French::from([(section.to_owned(), pack::yaml(&file)?)]),
            None => return Err(format!("{}: its name must start with one of {SECTIONS:?}", file.display())),
        };
        for (topic, wordings) in topics {
            for (english, wording) in wordings {
                if all.entry(topic.clone()).or_default().insert(english.clone(), wording).is_some() {
                    return Err(format!("{}: {english} is given twice", file.display()));
                }
            }
        }
    }
    Ok(all)
}

/// Every entry has its French, and nothing has French that is not there. The error names all that is wrong.
pub fn check(french: &French, pack: &pack::Pack) -> Result<()> {
    let mut faults = Vec::new();
    let mut known: BTreeMap<&str, BTreeSet<String>> = BTreeMap::new();
    for (kind, entries) in pack {
        for (english, json) in entries {
            let entry: Value = serde_json::from_str(json).map_err(|error| error.to_string())?;
            let is_stale = |key: &str, text: &str| !text.is_empty() && entry[key].is_null();
            match wording(french, kind, english) {
                Some(Wording { about, left, .. }) if is_stale("about", about) || is_stale("left", left) => {
                    faults.push(format!("{kind}: {english} has an about or a left in French alone"));
                }
                None if !topics_of(kind).is_empty() => faults.push(format!("{kind}: {english} has no French name")),
                _ => {}
            }
            for topic in topics_of(kind) {
                known.entry(topic).or_default().insert(english.clone());
            }
            // `traits` also has the names inside entries: of actions, effects and choices.
            gather_names(&entry, known.entry("traits").or_default());
        }
    }
    let mut first_names = BTreeMap::new();
    for (topic, wordings) in french {
        for (english, Wording { name, .. }) in wordings {
            if known.get(topic.as_str()).is_some_and(|names| !names.contains(english)) {
                faults.push(format!("{topic}: nothing is called {english}"));
            }
            // A page looks a name up without its kind.
            let first = *first_names.entry(english).or_insert(name);
            if first != name {
                faults.push(format!("{topic}: {english} is {name}, but elsewhere {first}"));
            }
        }
    }
    report(&faults)
}

fn gather_names(value: &Value, names: &mut BTreeSet<String>) {
    names.extend(value["name"].as_str().map(str::to_owned));
    let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
    for inner in fields.chain(value.as_array().into_iter().flatten()) {
        gather_names(inner, names);
    }
}

fn report(faults: &[String]) -> Result<()> {
    if faults.is_empty() { Ok(()) } else { Err(format!("content/french:\n{}", faults.join("\n"))) }
}

fn wording<'a>(french: &'a French, kind: &str, english: &str) -> Option<&'a Wording> {
    topics_of(kind).into_iter().find_map(|topic| french.get(topic)?.get(english))
}

/// Makes the French name of each entry of a kind an alias of it. The pages show that name, so it may mean no other entry.
pub fn add_aliases(
    french: &French,
    kind: &str,
    entries: &[(String, String)],
    aliases: &mut BTreeMap<String, String>,
) -> Result<()> {
    let keys = entries.iter().map(|(english, _)| fold(english)).collect::<Result<Vec<_>>>()?;
    let mut faults = Vec::new();
    for ((english, _), key) in entries.iter().zip(&keys) {
        let Some(Wording { name, .. }) = wording(french, kind, english) else { continue };
        let alias = fold(name)?;
        let meant = if keys.contains(&alias) { &alias } else { &*aliases.entry(alias).or_insert_with(|| key.clone()) };
        if meant != key {
            faults.push(format!("{kind}: {english} cannot be {name}, which already means {meant}"));
        }
    }
    report(&faults)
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

/// For each section, a line for each entry, sorted by its English name in lower case.
pub fn table(french: &French) -> String {
    let mut code = format!("static SECTIONS: [&[&str]; {}] = [\n", SECTIONS.len());
    for section in SECTIONS {
        let is_in_it = |topic: &str| topic == section || (section == "others" && !SECTIONS.contains(&topic));
        let mut lines = BTreeMap::new();
        for (english, wording) in french.iter().filter(|(topic, _)| is_in_it(topic)).flat_map(|(_, all)| all) {
            let line = [english, &wording.name, &wording.about, &wording.left].map(|text| text.trim()).join("\t");
            lines.entry(english.to_ascii_lowercase()).or_insert(line.trim_end().to_owned());
        }
        code += &format!("&{:#?},\n", lines.values().collect::<Vec<_>>());
    }
    code + "];\n"
}

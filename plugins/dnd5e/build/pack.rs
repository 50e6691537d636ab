//! Reads a content pack's YAML, and checks each entry against the tree's types.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use dnd5e_rules::content::{Class, Feature, Item, Kit, Package, Spell, StatBlock};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub type Result<T> = std::result::Result<T, String>;
/// For each kind, each entry's name and its compact JSON.
pub type Pack = BTreeMap<&'static str, Vec<(String, String)>>;

/// The lists of a stat block whose entries may be those of `traits.yaml`, by name.
const FEATURE_LISTS: [&str; 5] = ["traits", "actions", "bonus_actions", "reactions", "legendary"];
/// What such an entry may have of its own.
const OWN_KEYS: [&str; 7] = ["name", "dc", "uses", "per", "recharge", "legendary", "shares"];

pub fn read(pack: &Path) -> Result<Pack> {
    let shared = entries(&pack.join("traits"))?;
    let stat_blocks = |kind: &str| {
        let mut blocks = entries(&pack.join(kind))?;
        blocks.iter_mut().for_each(|(_, block)| fill_shared_traits(block, &shared));
        checked::<StatBlock>(blocks)
    };
    Ok(BTreeMap::from([
        ("monsters", stat_blocks("monsters")?),
        ("conjured", stat_blocks("conjured")?),
        ("spells", checked::<Spell>(entries(&pack.join("spells"))?)?),
        ("items", checked::<Item>(entries(&pack.join("items"))?)?),
        ("classes", checked::<Class>(entries(&pack.join("classes"))?)?),
        ("subclasses", checked::<Package>(entries(&pack.join("subclasses"))?)?),
        ("races", checked::<Package>(entries(&pack.join("races"))?)?),
        ("backgrounds", checked::<Package>(entries(&pack.join("backgrounds"))?)?),
        ("kits", checked::<Kit>(entries(&pack.join("kits"))?)?),
        ("gear_rules", checked::<Feature>(entries(&pack.join("gear-rules"))?)?),
        ("features", checked::<Feature>(entries(&pack.join("features"))?)?),
        ("conditions", checked::<Feature>(entries(&pack.join("conditions"))?)?),
        ("basic_actions", checked::<Feature>(entries(&pack.join("basic-actions"))?)?),
        ("common", checked::<Feature>(entries(&pack.join("common"))?)?),
        ("traits", checked::<Feature>(shared.clone())?),
    ]))
}

pub fn yaml<T: DeserializeOwned>(file: &Path) -> Result<T> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    serde_norway::from_str(&text).map_err(|error| format!("{}: {error}", file.display()))
}

/// Every file in a folder, however deep.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Those of `<kind>.yaml`, or of every file in the folder `<kind>`.
fn entries(kind: &Path) -> Result<Vec<(PathBuf, Value)>> {
    let files = if kind.is_dir() { files(kind) } else { vec![kind.with_extension("yaml")] };
    let mut all = Vec::new();
    for file in files {
        all.extend(yaml::<Vec<Value>>(&file)?.into_iter().map(|entry| (file.clone(), entry)));
    }
    Ok(all)
}

fn fill_shared_traits(block: &mut Value, shared: &[(PathBuf, Value)]) {
    for list in FEATURE_LISTS {
        for feature in block.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            let Some(own) = feature.as_object_mut() else { continue };
            let is_bare = own.keys().all(|key| OWN_KEYS.contains(&key.as_str()));
            let same = shared.iter().find(|(_, other)| other.get("name") == own.get("name"));
            if let (true, Some((_, Value::Object(fields)))) = (is_bare, same) {
                for (key, value) in fields {
                    own.entry(key).or_insert_with(|| value.clone());
                }
            }
        }
    }
}

/// The error names every entry that is wrong.
fn checked<T: DeserializeOwned + Serialize>(entries: Vec<(PathBuf, Value)>) -> Result<Vec<(String, String)>> {
    let (mut all, mut faults) = (Vec::new(), Vec::new());
    for (file, entry) in entries {
        let name = entry["name"].as_str().unwrap_or_default().to_owned();
        match serde_path_to_error::deserialize::<_, T>(entry) {
            Ok(typed) => all.push((name, serde_json::to_string(&typed).map_err(|error| error.to_string())?)),
            Err(error) => faults.push(format!("{}: {name}: {error}", file.display())),
        }
    }
    if faults.is_empty() { Ok(all) } else { Err(faults.join("\n")) }
}

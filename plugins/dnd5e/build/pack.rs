//! Reads a content pack's YAML, and checks each entry against the tree's types.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use dnd5e_rules::content::{Class, Feature, Item, Kit, Package, Spell, StatBlock};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::files::{self, Faults};

/// By kind.
pub type Pack = BTreeMap<&'static str, Vec<Entry>>;

#[derive(Clone)]
pub struct Entry {
    pub file: PathBuf,
    pub name: String,
    /// The name of the earlier pack's entry that it starts from.
    pub earlier_name: Option<String>,
    pub tree: Value,
}

/// Gives a tree as its type writes it, or else what is wrong with it.
type Check = fn(Value) -> Result<Value, String>;

/// Each is read from the file or the folder of its name. The shared traits come first, since stat blocks draw on them.
const KINDS: [(&str, Check); 15] = [
    ("traits", checked::<Feature>),
    ("monsters", checked::<StatBlock>),
    ("conjured", checked::<StatBlock>),
    ("spells", checked::<Spell>),
    ("items", checked::<Item>),
    ("classes", checked::<Class>),
    ("subclasses", checked::<Package>),
    ("races", checked::<Package>),
    ("backgrounds", checked::<Package>),
    ("kits", checked::<Kit>),
    ("gear_rules", checked::<Feature>),
    ("features", checked::<Feature>),
    ("conditions", checked::<Feature>),
    ("basic_actions", checked::<Feature>),
    ("common", checked::<Feature>),
];
/// An entry with this key starts as the earlier pack's: of the same name if it is `true`, or else of the name given.
const INHERITS: &str = "from_2014";
/// The lists of a stat block whose entries may be those of `traits.yaml`, by name.
const FEATURE_LISTS: [&str; 5] = ["traits", "actions", "bonus_actions", "reactions", "legendary"];
/// What such an entry may have of its own.
const OWN_KEYS: [&str; 8] = ["name", "dc", "uses", "per", "recharge", "legendary", "shares", "once_a_round"];

pub fn read(folder: &Path, earlier: Option<&Pack>, faults: &mut Faults) -> Pack {
    let mut pack = Pack::new();
    for (kind, check) in KINDS {
        let (path, mut entries) = (folder.join(kind.replace('_', "-")), Vec::new());
        let single = Some(path.with_extension("yaml")).filter(|file| file.exists());
        let earlier = earlier.map_or(&[][..], |earlier| &earlier[kind]);
        let shared = pack.get("traits").map_or(&[][..], Vec::as_slice);
        for file in files::under(&path).into_iter().chain(single) {
            for mut fields in files::yaml::<Vec<Map<String, Value>>>(&file, faults) {
                let name = fields.get("name").and_then(Value::as_str).unwrap_or_default().to_owned();
                let entry = inherit(&mut fields, &name, earlier).and_then(|earlier_name| {
                    fill_shared_traits(&mut fields, shared);
                    Ok(Entry { file: file.clone(), name: name.clone(), earlier_name, tree: check(fields.into())? })
                });
                match entry {
                    Ok(entry) => entries.push(entry),
                    Err(fault) => faults.push(format!("{}: {name}: {fault}", file.display())),
                }
            }
        }
        pack.insert(kind, entries);
    }
    pack
}

/// Adds each key of the earlier entry that it does not give itself, and drops those that it gives as null.
fn inherit(fields: &mut Map<String, Value>, name: &str, earlier: &[Entry]) -> Result<Option<String>, String> {
    let wanted = match fields.remove(INHERITS) {
        None => return Ok(None),
        Some(Value::Bool(true)) => name.to_owned(),
        Some(Value::String(other)) => other,
        Some(_) => return Err(format!("{INHERITS} must be true, or a name")),
    };
    let Some(origin) = earlier.iter().find(|entry| entry.name == wanted) else {
        return Err(format!("{INHERITS}: the earlier pack has no {wanted}"));
    };
    fill(fields, &origin.tree);
    fields.retain(|_, value| !value.is_null());
    Ok(Some(wanted))
}

fn fill_shared_traits(block: &mut Map<String, Value>, shared: &[Entry]) {
    for list in FEATURE_LISTS {
        for feature in block.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten() {
            let same = shared.iter().find(|other| feature["name"] == other.name);
            if let (Some(same), Some(own)) = (same, feature.as_object_mut())
                && own.keys().all(|key| OWN_KEYS.contains(&key.as_str()))
            {
                fill(own, &same.tree);
            }
        }
    }
}

fn fill(fields: &mut Map<String, Value>, defaults: &Value) {
    for (key, value) in defaults.as_object().into_iter().flatten() {
        fields.entry(key).or_insert_with(|| value.clone());
    }
}

fn checked<T: DeserializeOwned + Serialize>(tree: Value) -> Result<Value, String> {
    let typed: T = serde_path_to_error::deserialize(tree).map_err(|error| error.to_string())?;
    serde_json::to_value(typed).map_err(|error| error.to_string())
}

//! Turns the tree of one call into entries: the main one, and each feature that it holds in place of a name.

use serde_json::{Map, Value};
use tablehost_sdk::prelude::*;

use crate::compendium::gear::plain_within;
use crate::compendium::{self, FEAT_GROUP, OptionEntry, is_group};
use crate::model::{OptionKind, Pairs, Unknown};
use crate::sheet::{Catalog, wording};
use crate::text::Lines;

type Tree = Map<String, Value>;

/// In one call. A class with all of its options has about half as many.
const MAX_FEATURES: usize = 100;
/// The keys under which a tree refers to a feature by its name.
const REFERRING_KEYS: [&str; 8] = ["features", "from", "shares", "has", "under", "under_own", "named", "use"];

pub struct Drafts {
    pub main: Draft,
    features: Vec<Draft>,
}

pub struct Draft {
    pub kind: OptionKind,
    /// Where the call has it, for a refusal.
    place: String,
    tree: Tree,
    is_renamed: bool,
}

impl Drafts {
    pub fn read(
        catalog: Catalog<'_>,
        kind: OptionKind,
        name: &str,
        given: Unknown,
        base: Option<&str>,
    ) -> Result<Self> {
        let is_in_class_text = matches!(kind, OptionKind::Class | OptionKind::Subclass);
        ensure!(
            !is_in_class_text || (!name.contains('/') && !wording::words(name).is_empty()),
            "A sheet could not name the {kind} \"{name}\". Give it a word of its own, and no slash."
        );
        let mut tree = base.map(|base| copy_of(catalog, kind, base, name)).transpose()?.unwrap_or_default();
        merge(&mut tree, given.0.into_iter().collect());
        tree.insert("name".into(), name.into());
        if kind == OptionKind::Feat {
            tree.insert("group".into(), FEAT_GROUP.into());
        }
        if let Some(Value::Bool(is_needed)) = tree.get("attunement").cloned() {
            tree.insert("attunement".into(), if is_needed { json!(["anyone"]) } else { json!([]) });
        }
        let mut features = Vec::new();
        lift(&mut tree, "tree", &mut features)?;
        Ok(Self { main: Draft::new(kind, "tree", tree), features })
    }

    /// The entries to store, the main one first. A feature whose name is that of a different one gets the main entry's
    /// name in brackets, unless that one's id is among the `replaceable`.
    pub fn settle(
        &mut self,
        catalog: Catalog<'_>,
        replaceable: &[String],
        notes: &mut Lines,
    ) -> Result<Vec<(OptionKind, OptionEntry)>> {
        self.drop_repeats()?;
        while let Some(index) = self.first_clash(catalog, replaceable)? {
            let old = self.features[index].name().to_owned();
            let new = format!("{old} ({})", self.main.name());
            ensure!(
                !self.features[index].is_renamed,
                "A different feature is called {old}. Give this one another name."
            );
            let clashing = &mut self.features[index];
            clashing.tree.insert("name".into(), checked_name(&new, &clashing.place)?.into());
            clashing.is_renamed = true;
            for draft in self.features.iter_mut().chain([&mut self.main]) {
                rename_references(&mut draft.tree, &old, &new, false);
            }
            notes.add(format!("A different feature is called {old}, so this one is {new}. Use that name on sheets."));
        }
        self.drop_repeats()?;
        let (mut entries, mut replaced) = (vec![(self.main.kind, self.main.entry()?)], Vec::new());
        for draft in &self.features {
            let entry = draft.entry()?;
            match catalog.option(draft.kind, draft.name())? {
                Some(known) if known.json()? == entry.json()? => continue,
                Some(_) => replaced.push(draft.name().to_owned()),
                None => {}
            }
            entries.push((draft.kind, entry));
        }
        notes.list("Replaced with it", &replaced);
        Ok(entries)
    }

    fn drop_repeats(&mut self) -> Result<()> {
        let mut kept: Vec<Draft> = Vec::new();
        for draft in std::mem::take(&mut self.features) {
            let mut others = kept.iter().chain(std::iter::once(&self.main));
            match others.find(|other| other.kind == draft.kind && names::same(other.name(), draft.name())) {
                Some(other) => ensure!(
                    other.tree == draft.tree,
                    "{} and {} are both called {}. Give each its own name.",
                    other.place,
                    draft.place,
                    draft.name()
                ),
                None => kept.push(draft),
            }
        }
        self.features = kept;
        Ok(())
    }

    fn first_clash(&self, catalog: Catalog<'_>, replaceable: &[String]) -> Result<Option<usize>> {
        for (index, draft) in self.features.iter().enumerate() {
            let Some(known) = catalog.option(draft.kind, draft.name())? else { continue };
            let id = catalog.homebrew.named(&draft.kind.label(draft.name()))?;
            if !id.is_some_and(|id| replaceable.contains(&id)) && known.json()? != draft.entry()?.json()? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }
}

impl Draft {
    fn new(kind: OptionKind, place: &str, mut tree: Tree) -> Self {
        let is_feat = kind == OptionKind::Feature && lower_case(&mut tree, "group") == FEAT_GROUP;
        Self { kind: if is_feat { OptionKind::Feat } else { kind }, place: place.to_owned(), tree, is_renamed: false }
    }

    pub fn name(&self) -> &str {
        self.tree.get("name").and_then(Value::as_str).unwrap_or_default()
    }

    fn entry(&self) -> Result<OptionEntry> {
        compendium::read_option(&self.place, self.kind, &Pairs(self.tree.clone().into_iter().collect()))
    }
}

fn copy_of(catalog: Catalog<'_>, kind: OptionKind, base: &str, name: &str) -> Result<Tree> {
    let listed = catalog.listed(kind)?;
    let known: Vec<&str> = listed.iter().map(|entry| entry.get("name")).collect();
    let found = match catalog.option(kind, base)? {
        None => catalog.option(kind, known[names::find(&kind.to_string(), base, &known)?])?,
        whole => whole,
    };
    let Some(mut entry) = found else { refuse!("No {kind} is called \"{base}\".") };
    let old = entry.name().to_owned();
    // A copy of a plain weapon or armor stays one of that kind, which is what training asks for.
    if let OptionEntry::Item(item) = &mut entry
        && item.base.is_empty()
        && item.rarity.is_empty()
        && (item.weapon.is_some() || item.armor.is_some())
        && plain_within(catalog.edition, &old).is_some()
    {
        (item.base, item.cost) = (old.clone(), String::new());
    }
    let mut tree: Tree = serde_json::from_str(&entry.json()?)?;
    if matches!(entry, OptionEntry::Feature(_) | OptionEntry::Item(_)) {
        rename_references(&mut tree, &old, name, false);
    }
    Ok(tree)
}

/// Objects are merged key by key, a null drops its key, and anything else takes the place of what was there.
fn merge(tree: &mut Tree, changes: Tree) {
    for (key, change) in changes {
        match (tree.get_mut(&key), change) {
            (_, Value::Null) => drop(tree.shift_remove(&key)),
            // A predicate is an object of one key, so two cannot be merged.
            (Some(Value::Object(own)), Value::Object(changes)) if key != "needs" && key != "only" => {
                merge(own, changes)
            }
            (_, change) => drop(tree.insert(key, change)),
        }
    }
}

/// Moves each feature that is written out in an entry's grants to `lifted`, and leaves its name.
fn lift(entry: &mut Tree, place: &str, lifted: &mut Vec<Draft>) -> Result<()> {
    for (key, value) in entry {
        match (key.as_str(), value) {
            ("grants" | "first" | "later", Value::Object(grants)) => {
                lift_from_grants(grants, &format!("{place}.{key}"), lifted)?;
            }
            ("features", Value::Array(features)) => {
                for (index, feature) in features.iter_mut().enumerate() {
                    if let Value::Object(feature) = feature {
                        lift(feature, &format!("{place}.features[{index}]"), lifted)?;
                    }
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn lift_from_grants(grants: &mut Tree, place: &str, lifted: &mut Vec<Draft>) -> Result<()> {
    // A list without levels holds from the start.
    for key in ["features", "spells"] {
        if let Some(list @ Value::Array(_)) = grants.get_mut(key) {
            *list = json!({"1": list.take()});
        }
    }
    for (level, list) in grants.get_mut("features").and_then(Value::as_object_mut).into_iter().flatten() {
        ensure!(
            level.parse::<i64>().is_ok(),
            "{place}.features is by level, as {{\"3\": [...]}}, and not \"{level:.80}\"."
        );
        lift_from_list(list, &format!("{place}.features.{level}"), "", lifted)?;
    }
    for (index, pick) in grants.get_mut("picks").and_then(Value::as_array_mut).into_iter().flatten().enumerate() {
        let Value::Object(pick) = pick else { continue };
        let of = lower_case(pick, "of");
        if let Some(list) = pick.get_mut("from")
            && is_group(&of)
        {
            lift_from_list(list, &format!("{place}.picks[{index}].from"), &of, lifted)?;
        }
    }
    Ok(())
}

fn lift_from_list(list: &mut Value, place: &str, group: &str, lifted: &mut Vec<Draft>) -> Result<()> {
    for (index, slot) in list.as_array_mut().into_iter().flatten().enumerate() {
        let Value::Object(feature) = slot else { continue };
        let (mut feature, place) = (std::mem::take(feature), format!("{place}[{index}]"));
        let name = checked_name(feature.get("name").and_then(Value::as_str).unwrap_or_default(), &place)?;
        *slot = name.clone().into();
        // With nothing but a name, it means the feature that has that name.
        if feature.len() == 1 {
            continue;
        }
        feature.insert("name".into(), name.into());
        if !group.is_empty() {
            feature.insert("group".into(), group.into());
        }
        lift(&mut feature, &place, lifted)?;
        ensure!(lifted.len() < MAX_FEATURES, "One call holds at most {MAX_FEATURES} features. Save some on their own.");
        lifted.push(Draft::new(OptionKind::Feature, &place, feature));
    }
    Ok(())
}

fn checked_name(text: &str, place: &str) -> Result<String> {
    match serde_json::from_value::<Name>(text.into()) {
        Ok(name) => Ok(name.into()),
        Err(error) => refuse!("{place:.200} needs a name: {error}."),
    }
}

/// Puts the text under this key in lower case, and gives it.
fn lower_case(tree: &mut Tree, key: &str) -> String {
    let Some(Value::String(text)) = tree.get_mut(key) else { return String::new() };
    *text = text.trim().to_lowercase();
    text.clone()
}

fn rename_references(tree: &mut Tree, old: &str, new: &str, is_reference: bool) {
    if let Some(Value::Object(uses)) = tree.get_mut("uses")
        && let Some(count) = uses.shift_remove(old)
    {
        uses.insert(new.to_owned(), count);
    }
    for (key, value) in tree {
        let is_level = is_reference && key.parse::<i64>().is_ok();
        rename_within(value, old, new, is_level || REFERRING_KEYS.contains(&key.as_str()));
    }
}

fn rename_within(value: &mut Value, old: &str, new: &str, is_reference: bool) {
    match value {
        Value::String(text) if is_reference && names::same(text, old) => new.clone_into(text),
        Value::Array(values) => values.iter_mut().for_each(|value| rename_within(value, old, new, is_reference)),
        Value::Object(tree) => rename_references(tree, old, new, is_reference),
        _ => {}
    }
}

//! What holds for all that characters are built from.

use std::collections::BTreeMap;

use dnd5e_rules::edition::Edition;
use serde_json::Value;

use crate::built_in::{self, Entries};
use crate::table::{in_both_editions, pointers};

in_both_editions!(
    coverage_of_features_and_magic_items_is_counted_from_the_content,
    every_name_in_a_class_race_feature_item_or_kit_exists
);

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    each(list).map(|text| text.as_str().unwrap())
}

fn name_of(entry: &Value) -> &str {
    entry["name"].as_str().unwrap_or_default()
}

fn grants_of(entry: &Value) -> impl Iterator<Item = &Value> {
    ["grants", "first", "later"].into_iter().filter_map(|key| entry.get(key))
}

/// Each name of a map by level, with its level.
fn by_level(levels: &Value) -> impl Iterator<Item = (i64, &str)> {
    let levels = levels.as_object().into_iter().flatten();
    levels.flat_map(|(level, names)| texts(names).map(|name| (level.parse().unwrap(), name)))
}

/// Whether a part of a feature changes a number, roll, place, condition, duration or resource.
fn changes_anything(rules: &Value) -> bool {
    match rules {
        Value::Array(values) => values.iter().any(changes_anything),
        Value::Object(fields) => fields.iter().any(|(key, value)| match key.as_str() {
            "steps" | "triggers" | "modifiers" | "features" | "consumed" | "aura" | "zone" | "apply" | "choose"
            | "if" | "then" | "else" => changes_anything(value),
            "name" | "about" | "note" | "left" | "test" | "at" | "when" | "optional" | "once_per_turn" | "cost"
            | "to" | "lasts" | "until" | "quiet" | "area" | "side" | "target" | "takes" | "needs" | "group"
            | "requires" | "magical" | "ability" | "dc" | "type" | "rarity" | "attunement" | "base" | "weight" => {
                // The step `to` holds a party and then steps.
                key == "to" && value.get(1).is_some_and(changes_anything)
            }
            // Counting its uses is no rule of a feature that leaves all else to the game master.
            "uses" | "per" | "regains" | "shares" | "spends" => !names_what_is_left(rules),
            _ => true,
        }),
        _ => true,
    }
}

fn names_what_is_left(entry: &Value) -> bool {
    pointers(entry).iter().any(|pointer| pointer.ends_with("/left"))
}

/// Applied, story, partly applied, or only named.
fn column_of(entry: &Value, is_applied_elsewhere: bool) -> usize {
    usize::from(!is_applied_elsewhere && !changes_anything(entry)) + 2 * usize::from(names_what_is_left(entry))
}

/// The lowest level at which a character can have each feature, and whether it is then one of several options.
fn feature_levels(sources: &[&Value], features: &[Value]) -> BTreeMap<String, (i64, bool)> {
    let mut levels: BTreeMap<String, (i64, bool)> = BTreeMap::new();
    let mut open: Vec<(&Value, i64)> = sources.iter().map(|source| (*source, 1)).collect();
    while let Some((entry, from)) = open.pop() {
        let mut found = Vec::new();
        for grants in grants_of(entry) {
            for (level, name) in by_level(&grants["features"]) {
                found.extend(features.iter().filter(|it| name_of(it) == name).map(|it| (it, level, false)));
            }
            for pick in each(&grants["picks"]) {
                let count = dnd5e_rules::content::Formula::parse(pick["count"].as_str().unwrap_or("1")).unwrap();
                let due = (1..=20).find(|level| count.evaluate(&|_| *level).constant > 0).unwrap();
                for option in features.iter().filter(|it| it["group"] == pick["of"]) {
                    found.push((option, due.max(option["requires"]["level"].as_i64().unwrap_or(1)), true));
                }
            }
        }
        for (feature, level, is_option) in found {
            let level = (level.max(from), is_option);
            if levels.get(name_of(feature)).is_none_or(|known| level < *known) {
                levels.insert(name_of(feature).to_owned(), level);
                open.push((feature, level.0));
            }
        }
    }
    levels
}

/// `cargo test -p tablehost-dnd5e --test main coverage -- --nocapture` prints the manual's table.
fn coverage_of_features_and_magic_items_is_counted_from_the_content(edition: Edition) {
    let Entries { classes, packages, features, items, .. } = built_in::entries(edition);
    let levels = feature_levels(&classes.iter().chain(&packages).collect::<Vec<_>>(), &features);
    let written: Vec<(&str, String)> = features.iter().map(|feature| (name_of(feature), feature.to_string())).collect();
    let (mut rows, mut only_named) = ([[0; 4]; 4], Vec::new());
    for feature in &features {
        let known = levels.get(name_of(feature)).copied().or(feature.get("group").map(|_| (1, true)));
        let (level, is_option) = known.unwrap_or_else(|| panic!("nothing brings {}", name_of(feature)));
        // One that another feature asks for by name is applied through that one.
        let asking = format!("\"under\":{}", feature["name"]);
        let is_asked_for = written.iter().any(|(name, json)| *name != name_of(feature) && json.contains(&asking));
        let column = column_of(feature, is_asked_for);
        rows[if is_option { 2 } else { usize::from(level > 11) }][column] += 1;
        if column == 3 {
            only_named.push((level, name_of(feature)));
        }
    }
    for item in items.iter().filter(|item| item.get("rarity").is_some()) {
        rows[3][column_of(item, false)] += 1;
    }
    println!("| {edition} | In all | Applied | Story | Partly | Only named |");
    let kinds = ["Features up to level 11", "Features above level 11", "Options to choose from", "Magic items"];
    for (kind, row @ [applied, story, partly, named]) in kinds.into_iter().zip(rows) {
        println!("| {kind} | {} | {applied} | {story} | {partly} | {named} |", row.iter().sum::<i32>());
        assert!(applied > 0, "{kind}");
    }
    println!("Only named: {only_named:?}");
    // To see through another's eyes changes no number, roll or condition.
    only_named.retain(|(_, name)| *name != "Gaze of Two Minds");
    assert!(only_named.iter().all(|(level, _)| *level > 11) && only_named.len() <= 20, "{only_named:?}");
}

fn every_name_in_a_class_race_feature_item_or_kit_exists(edition: Edition) {
    let Entries { classes, packages, features, items, spells, kits, .. } = built_in::entries(edition);
    let is_in = |entries: &[Value], name: &str| entries.iter().any(|entry| name_of(entry) == name);
    let is_skill = |name: &str| serde_json::from_value::<dnd5e_rules::terms::Skill>(name.into()).is_ok();
    let is_item = |name: &str| items.iter().any(|item| name_of(item).eq_ignore_ascii_case(name));
    let languages = "Common Dwarvish Elvish Giant Gnomish Goblin Halfling Orc Abyssal Celestial Draconic Infernal \
        Primordial Sylvan Undercommon Druidic";
    let is_language = |name: &str| {
        ["Deep Speech", "Thieves' Cant", "Common Sign Language"].contains(&name)
            || languages.split(' ').any(|known| known == name)
    };
    let mut missing = Vec::new();
    let mut check = |owner: &Value, name: &str, exists: bool| {
        if !exists {
            missing.push(format!("{}: {name}", name_of(owner)));
        }
    };
    for owner in classes.iter().chain(&packages).chain(&features).chain(&items) {
        for entry in each(&owner["features"]).chain([owner]) {
            for name in each(&entry["casts"]).map(name_of).filter(|name| !name.is_empty()) {
                check(owner, name, is_in(&spells, name));
            }
            for name in texts(&entry["requires"]["has"]) {
                check(owner, name, is_in(&spells, name) || is_in(&features, name));
            }
            if let (Some(pool), None) = (entry["shares"].as_str(), entry.get("uses")) {
                let is_pool = |it: &Value| {
                    let own = it["shares"].as_str().or(it["name"].as_str()).unwrap_or(name_of(owner));
                    own == pool && it.get("uses").is_some()
                };
                check(owner, pool, features.iter().chain(each(&owner["features"])).any(is_pool));
            }
            for grants in grants_of(entry) {
                by_level(&grants["features"]).for_each(|(_, name)| check(owner, name, is_in(&features, name)));
                for name in by_level(&grants["spells"]).map(|(_, name)| name).chain(texts(&grants["more_spells"])) {
                    check(owner, name, is_in(&spells, name) || is_in(&classes, name));
                }
                for name in texts(&grants["weapons"]).chain(texts(&grants["tools"])) {
                    check(owner, name, ["simple", "martial"].contains(&name) || is_item(name));
                }
                for pick in each(&grants["picks"]) {
                    let of = pick["of"].as_str().unwrap();
                    let exists = |name: &str| match of {
                        "skill" | "expertise" | "tool" => is_skill(name) || is_in(&items, name),
                        "cantrip" | "spell" => is_in(&spells, name) || is_in(&classes, name),
                        "language" => is_language(name),
                        "score" => ["str", "dex", "con", "int", "wis", "cha"].contains(&name),
                        _ => features.iter().any(|it| it["group"] == of && name_of(it) == name),
                    };
                    texts(&pick["from"]).for_each(|name| check(owner, name, exists(name)));
                    let is_plain =
                        ["skill", "expertise", "tool", "cantrip", "spell", "language", "score"].contains(&of);
                    check(owner, of, is_plain || features.iter().any(|it| it["group"] == of));
                }
            }
        }
        if let Some(parent) = owner["of"].as_str() {
            check(owner, parent, is_in(&classes, parent) || is_in(&packages, parent));
        }
        for name in owner["uses"].as_object().into_iter().flat_map(|uses| uses.keys()) {
            check(owner, name, is_in(&features, name));
        }
    }
    for kit in &kits {
        check(kit, name_of(kit), is_in(&classes, name_of(kit)) || is_in(&packages, name_of(kit)));
        texts(&kit["spells"]).for_each(|name| check(kit, name, is_in(&spells, name)));
        for name in texts(&kit["prefers"]) {
            let is_entry = [&features, &items, &packages].iter().any(|entries| is_in(entries, name));
            check(kit, name, is_entry || is_skill(name) || is_language(name));
        }
        for name in texts(&kit["items"]).flat_map(|line| line.split(" or ")) {
            let counted = name.rsplit_once(" x").filter(|(_, count)| count.parse::<u32>().is_ok());
            check(kit, name, is_item(counted.map_or(name, |(name, _)| name)));
        }
    }
    assert_eq!(missing, [""; 0]);
}

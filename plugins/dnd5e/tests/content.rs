//! Importing monsters, spells and items, and what holds for all that characters are built from.
//!
//! The imported records are invented, in the shapes that 5e-bits and Open5e use.

use std::collections::BTreeMap;

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};

use crate::built_in::{self, Entries};
use crate::table::{Table, gives, holds, in_both_editions, mentions, pointers, rolls};

in_both_editions!(
    coverage_of_features_and_magic_items_is_counted_from_the_content,
    every_name_in_a_class_race_feature_item_or_kit_exists
);

const NIP: &str = "Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 10 (2d6 + 3) piercing damage.";
const SPRAY: &str = "The eel sprays brine in a 15-foot cone. Each creature there must make a DC 13 Dexterity saving \
    throw, taking 14 (4d6) cold damage on a failed save, or half as much damage on a successful one. The ground stays wet.";
const HAIL: &str = "Hail fills a 10-foot-radius sphere. Each creature in it must make a Dexterity saving throw, and \
    takes 3d8 cold damage on a failed save, or half as much on a successful one.";
const MORE_HAIL: &str = "The damage increases by 1d8 for each slot level above 2nd.";

fn bits() -> Value {
    json!([
        {
            "index": "weir-eel", "name": "Weir Eel", "size": "Large", "type": "beast", "hit_points": 30, "dexterity": 14,
            "armor_class": [{"type": "natural", "value": 13}], "challenge_rating": 0.5, "speed": {"swim": "40 ft."},
            "proficiencies": [{"value": 5, "proficiency": {"name": "Saving Throw: DEX"}}], "damage_resistances": ["cold"],
            "actions": [
                {"name": "Nip", "desc": NIP},
                {"name": "Spray", "desc": SPRAY, "usage": {"type": "recharge on roll", "dice": "1d6", "min_value": 5}},
            ],
        },
        {
            "index": "hail", "name": "Hail", "level": 2, "school": {"name": "Evocation"}, "range": "60 feet",
            "desc": [HAIL], "higher_level": [MORE_HAIL],
        },
        {
            "index": "eel-spear", "name": "Gaff", "equipment_category": {"name": "Weapon"}, "category_range": "Martial Melee",
            "damage": {"damage_dice": "1d12", "damage_type": {"name": "Piercing"}}, "properties": [{"name": "Reach"}],
        },
    ])
}

fn open5e_api() -> Value {
    json!({"count": 3, "results": [
        {
            "slug": "weir-eel", "name": "Weir Eel", "size": "Large", "armor_class": 13, "hit_points": 30, "dexterity": 14,
            "dexterity_save": 5, "challenge_rating": "1/2", "damage_resistances": "cold", "reactions": null,
            "actions": [{"name": "Nip", "desc": NIP}, {"name": "Spray (Recharge 5-6)", "desc": SPRAY}],
        },
        {"slug": "hail", "name": "Hail", "level": "2nd-level", "spell_level": 2, "range": "60 feet", "desc": HAIL, "higher_level": MORE_HAIL},
        {"slug": "gaff", "name": "Gaff", "category": "Martial Melee Weapons", "damage_dice": "1d12", "damage_type": "piercing", "properties": ["reach"]},
    ]})
}

/// A creature, its actions, a spell and a weapon: a file each.
fn open5e_files() -> [Value; 4] {
    let action = |name: &str, desc: &str, uses: Value| {
        let fields = json!({"name": name, "desc": desc, "parent": "own_eel", "action_type": "ACTION", "uses_type": uses, "uses_param": 5});
        json!({"model": "api_v2.creatureaction", "pk": name, "fields": fields})
    };
    [
        json!([{"model": "api_v2.creature", "pk": "own_eel", "fields": {
            "name": "Weir Eel", "size": "large", "armor_class": 13, "hit_points": 30, "ability_score_dexterity": 14,
            "saving_throw_dexterity": 5, "challenge_rating": "0.500", "damage_resistances": ["cold"],
        }}]),
        json!([action("Nip", NIP, Value::Null), action("Spray", SPRAY, "RECHARGE_ON_ROLL".into())]),
        json!([{"model": "api_v2.spell", "pk": "own_hail", "fields": {
            "name": "Hail", "level": 2, "range": 60.0, "range_text": "60 feet", "desc": HAIL, "higher_level": MORE_HAIL,
        }}]),
        json!([{"model": "api.weapon", "pk": "gaff", "fields": {
            "name": "Gaff", "category": "Martial Melee Weapons", "damage_dice": "1d12", "damage_type": "piercing",
            "properties_json": "[\"reach\"]",
        }}]),
    ]
}

fn import(table: &mut Table, file: &Value) -> Result<String, String> {
    table.host.import(file.to_string().as_bytes()).map_err(|error| error.to_string())
}

#[test]
fn each_format_gives_content_that_plays_with_its_text() {
    for files in [vec![bits()], vec![open5e_api()], open5e_files().into()] {
        let mut table = Table::heroes();
        files.iter().for_each(|file| drop(import(&mut table, file).unwrap()));
        table.call("set_known_spell", json!({"character_name_or_id": "Issa", "spell": "Hail"}));
        table.call("add_item_to_character", json!({"character_name_or_id": "Brenna", "item_name": "Gaff"}));
        table.fight(&["Weir Eel", "Issa", "Brenna"]);
        holds(
            &table.fighter("Weir Eel"),
            json!({"hit_points": 30, "armor_class": 13, "xp": 100, "size": "large", "reach": 10}),
        );

        gives(
            &table.call("attack", json!({"attacker": "Eel", "target": "Issa", "roll": 15, "damage_rolls": [4]})),
            json!({"total": 20, "damage": 7}),
        );
        let spray = json!({"source": "Eel", "action": "Spray", "targets": ["Brenna"], "rolls": rolls(&[("Brenna", 13)]), "damage_rolls": [9]});
        table.says("force_save", spray.clone(), &["36/40", "The ground stays wet."]);
        table.refuses("force_save", spray, &["recharges"]);
        let hail = json!({"caster": "Issa", "spell": "Hail", "level": 3, "targets": ["Eel"], "roll": 10, "damage_rolls": [32]});
        holds(&table.call("cast_spell", hail).field("results")[0], json!({"total": 15, "damage": 8}));
        gives(
            &table.call(
                "attack",
                json!({"attacker": "Brenna", "target": "Eel", "weapon": "Gaff", "roll": 15, "damage_rolls": [12]}),
            ),
            json!({"damage": 15}),
        );
        table.says("lookup", json!({"name": "hail"}), &["Hail fills"]);
        table.says("lookup", json!({"kind": "monster", "challenge_rating": "1/2"}), &["Weir Eel"]);
    }
}

#[test]
fn any_kind_of_space_reads_the_same() {
    let stored = |space: &str| {
        let mut table = Table::bare();
        table.host.import(bits().to_string().replace(' ', space).as_bytes()).unwrap();
        table.host.store().clone()
    };
    for space in ["\u{a0}", "\u{202f}", "\u{2009}"] {
        assert_eq!(stored(space), stored(" "), "{space:?}");
    }
}

#[test]
fn a_bad_entry_is_named_and_nothing_is_imported() {
    for (pointer, value, facts) in [
        ("/0/hit_points", json!("lots"), ["Entry 1, Weir Eel", "hit_points"]),
        ("/0/challenge_rating", json!(99), ["Weir Eel", "challenge_rating"]),
        ("/0/actions", json!("bites"), ["Weir Eel", "actions"]),
        ("/1/level", json!(12), ["Entry 2, Hail", "level"]),
        ("/1/name", json!(""), ["Entry 2, hail", "no name"]),
        ("/2/damage/damage_dice", json!("big"), ["Entry 3, Gaff", "not dice"]),
        ("/2", json!({"name": "Elf"}), ["Entry 3, Elf", "not a monster"]),
    ] {
        let (mut table, mut file) = (Table::bare(), bits());
        *file.pointer_mut(pointer).unwrap() = value;
        mentions(&import(&mut table, &file).unwrap_err(), &facts);
        assert!(table.host.store().keys().all(|key| !key.starts_with("lore")));
    }
    mentions(&import(&mut Table::bare(), &open5e_files()[1]).unwrap_err(), &["Nip", "Creature.json"]);
    mentions(Table::bare().host.import(&bits().to_string().as_bytes()[..300]).unwrap_err().message(), &["not whole"]);
}

#[test]
fn any_value_anywhere_is_imported_or_refused() {
    let (mut table, mut refused) = (Table::heroes(), 0);
    for file in [bits(), open5e_api(), open5e_files()[0].clone(), open5e_files()[1].clone()] {
        for pointer in pointers(&file) {
            for value in [json!(null), json!(-7), json!(1e300), json!("é+\t9d|;"), json!([[]]), json!({"fields": 1})] {
                let mut changed = file.clone();
                *changed.pointer_mut(&pointer).unwrap() = value;
                match import(&mut table, &changed) {
                    Ok(_) => drop(table.host.call("lookup", json!({"name": "Weir Eel"}))),
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(refused > 100);
}

#[test]
fn a_description_keeps_the_built_in_numbers_unless_it_changes_them() {
    let mut table = Table::bare();
    let missile = |text: &str| json!({"name": "Magic Missile", "level": 1, "school": "evocation", "desc": text});
    import(&mut table, &missile("Three darts, each for 1d4 + 1 force damage.")).unwrap();
    table.says("lookup", json!({"name": "Magic Missile"}), &["3 missiles (+1", "Three darts"]);
    mentions(
        &import(&mut table, &missile("Make a ranged spell attack for 2d10 force damage.")).unwrap(),
        &["1 in place of"],
    );
    table.says("lookup", json!({"name": "Magic Missile"}), &["spell attack", "2d10 force"]);

    for (given, kept) in [(12, "AC 15"), (19, "AC 19")] {
        import(&mut table, &json!({"name": "Basilisk", "armor_class": given, "hit_points": 52})).unwrap();
        table.says("lookup", json!({"name": "Basilisk"}), &[kept]);
    }
}

#[test]
fn a_monster_takes_the_built_in_rules_of_each_feature_that_its_author_left_alone() {
    let bite = |dc: i64| {
        format!(
            "Melee Weapon Attack: +6 to hit, reach 5 ft. Hit: 3 (1d4 + 1) piercing damage, and the target must succeed on \
             a DC {dc} Constitution saving throw or start to stiffen."
        )
    };
    for (dc, is_ours) in [(11, true), (17, false)] {
        let mut table = Table::heroes();
        let traits = json!([{"name": "Magic Resistance", "desc": "Spells slide off it."}]);
        let actions = json!([{"name": "Bite", "desc": bite(dc)}]);
        let monster = json!({"name": "Cockatrice", "armor_class": 11, "hit_points": 27, "special_abilities": traits, "actions": actions});
        import(&mut table, &monster).unwrap();
        table.says(
            "lookup",
            json!({"name": "Cockatrice"}),
            &["+6 to hit", "start to stiffen", "advantage", "slide off"],
        );
        table.fight(&["Cockatrice", "Brenna"]);
        let attack =
            json!({"attacker": "Cockatrice", "target": "Brenna", "roll": 15, "rolls": rolls(&[("Brenna", 1)])});
        let answer = table.call("attack", attack);
        mentions(answer.text(), &[&format!("DC {dc}")]);
        assert_eq!(answer.text().contains("restrained"), is_ours, "{}", answer.text());
    }
}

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

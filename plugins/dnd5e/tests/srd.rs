//! Counts how much of the built-in content the engine applies, plays every action and spell, and looks things up.

use std::collections::BTreeMap;

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};

use crate::built_in::{self, Entries};
use crate::table::{Table, gives, in_both_editions, mentions};

in_both_editions!(
    coverage_is_counted_from_the_content,
    every_monster_action_resolves_or_says_what_is_left,
    every_spell_resolves_or_says_what_is_left,
    every_weapon_attacks_and_every_armor_protects
);

const FEATURE_LISTS: [&str; 5] = ["actions", "bonus_actions", "reactions", "legendary", "traits"];
/// The keys that only hold or describe steps, and change nothing by themselves.
const STORY_KEYS: [&str; 10] = ["steps", "note", "apply", "choose", "name", "lasts", "until", "quiet", "zone", "area"];

fn list<'a>(entry: &'a Value, key: &str) -> &'a [Value] {
    entry[key].as_array().map_or(&[], Vec::as_slice)
}

fn name_of(entry: &Value) -> &str {
    entry["name"].as_str().unwrap()
}

fn has_key(value: &Value, key: &str) -> bool {
    match value {
        Value::Array(values) => values.iter().any(|value| has_key(value, key)),
        Value::Object(fields) => fields.iter().any(|(own, value)| own == key || has_key(value, key)),
        _ => false,
    }
}

fn is_attack(feature: &Value) -> bool {
    has_key(&feature["steps"], "attack")
}

/// Whether steps, modifiers or the like change a number, roll, place, condition or duration.
fn changes_anything(rules: &Value) -> bool {
    match rules {
        Value::Null => false,
        Value::Array(values) => values.iter().any(changes_anything),
        Value::Object(fields) => fields.iter().any(|(key, value)| match key.as_str() {
            "steps" | "apply" | "choose" | "zone" => changes_anything(value),
            key => !STORY_KEYS.contains(&key),
        }),
        _ => true,
    }
}

#[derive(Default)]
struct Coverage {
    applied: usize,
    story: usize,
    /// It names a rule that is left to the game master.
    partly: usize,
}

impl Coverage {
    fn count(&mut self, entry: &Value) {
        let rules = ["steps", "again", "reactions", "routines", "conditions", "modifiers", "triggers", "aura", "casts"];
        if has_key(entry, "left") {
            self.partly += 1;
        } else if rules.iter().any(|key| changes_anything(&entry[key])) {
            self.applied += 1;
        } else {
            self.story += 1;
        }
    }

    fn total(&self) -> usize {
        self.applied + self.story + self.partly
    }

    fn is_whole_for(&self, percent: usize) -> bool {
        100 * (self.applied + self.story) >= percent * self.total()
    }
}

/// `cargo test -p tablehost-dnd5e --test main coverage -- --nocapture` prints the manual's table.
fn coverage_is_counted_from_the_content(edition: Edition) {
    let Entries { monsters, spells: all_spells, .. } = built_in::entries(edition);
    let [mut spells, mut attacks, mut others]: [Coverage; 3] = Default::default();
    all_spells.iter().for_each(|spell| spells.count(spell));
    for feature in monsters.iter().flat_map(|monster| FEATURE_LISTS.map(|key| list(monster, key))).flatten() {
        if is_attack(feature) { attacks.count(feature) } else { others.count(feature) }
    }
    println!("| {edition} | In all | Applied | Story | Partly |");
    for (kind, it) in
        [("Spells", &spells), ("Monster attacks", &attacks), ("Other monster actions and traits", &others)]
    {
        println!("| {kind} | {} | {} | {} | {} |", it.total(), it.applied, it.story, it.partly);
    }
    assert_eq!((monsters.len(), spells.total()), [(334, 319), (330, 339)][edition as usize]);
    assert!(spells.applied >= 200 && spells.partly <= 40);
    assert!(attacks.is_whole_for(95) && others.is_whole_for(85));
}

/// Plays a call and takes it back, having checked that the entry's own `left` was passed on. Gives the refusal, if any.
#[track_caller]
fn play(table: &mut Table, tool: &str, arguments: Value, entry: &Value) -> Result<Value, String> {
    let answer = table.host.call(tool, arguments).map_err(|refusal| refusal.message().to_owned())?;
    mentions(answer.text(), &[entry["left"].as_str().unwrap_or_default().trim_end_matches('.')]);
    table.call("undo", json!({}));
    Ok(if tool == "attack" { answer.field("damage").clone() } else { Value::Null })
}

/// Whether it cannot be used on just anyone at any time.
fn is_choosy(entry: &Value) -> bool {
    entry.get("needs").is_some() || entry["target"].get("only").is_some()
}

/// Adds a monster that anything affects: it has no type, is always hit, fails every save, and has hit points to spare.
fn with_dummy(mut table: Table) -> Table {
    let saves = ["STR", "DEX", "CON", "INT", "WIS", "CHA"].map(|ability| format!("{ability} -50"));
    table.call(
        "save_monster",
        json!({"name": "Dummy", "armor_class": 0, "hit_points": 5_000, "size": "tiny", "saves": saves}),
    );
    table
}

fn every_monster_action_resolves_or_says_what_is_left(edition: Edition) {
    let (monsters, mut faults) = (built_in::entries(edition).monsters, BTreeMap::new());
    for monster in &monsters {
        let (name, mut table) = (name_of(monster), with_dummy(Table::empty(edition)));
        table.fight(&["Dummy", name]);
        let mut played = Vec::new();
        for feature in FEATURE_LISTS.map(|key| list(monster, key)).into_iter().flatten() {
            let action = name_of(feature);
            // A legendary action may share its name with the action that it repeats.
            if feature.get("steps").is_none() || played.contains(&action) {
                continue;
            }
            played.push(action);
            let attack = json!({"attacker": name, "target": "Dummy", "weapon": action, "roll": 19});
            let outcome = play(&mut table, "attack", attack, feature).or_else(|_| {
                let has_target = ["use", "cast", "cast_with"].iter().any(|key| has_key(&feature["steps"], key))
                    || feature["target"].is_object();
                let targets = if has_target { json!(["Dummy"]) } else { json!([]) };
                play(&mut table, "force_save", json!({"source": name, "action": action, "targets": targets}), feature)
            });
            // `1d4-1` may come to 0.
            let dice = feature["steps"][0]["attack"]["hit"][0]["damage"].as_str().filter(|dice| !dice.contains('-'));
            match outcome {
                Ok(damage) => assert!(dice.is_none() || damage.as_i64() > Some(0), "{name}: {action}"),
                Err(_) if is_choosy(feature) => {}
                Err(refusal) => drop(faults.insert(format!("{name}: {action}"), refusal)),
            }
        }
        let casting = &monster["casting"];
        let daily = casting["daily"].as_object().into_iter().flatten().map(|(spell, _)| spell.as_str());
        for spell in
            list(casting, "spells").iter().chain(list(casting, "at_will")).filter_map(Value::as_str).chain(daily)
        {
            gives(&table.call("lookup", json!({"name": spell, "kind": "spell"})), json!({"name": spell}));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

fn every_spell_resolves_or_says_what_is_left(edition: Edition) {
    let (mut table, mut faults) = (with_dummy(Table::heroes_of(edition)), BTreeMap::new());
    table.fight(&["Issa", "Dummy"]);
    table.hit("Dummy", -1_000);
    let spells = built_in::entries(edition).spells;
    for spell in &spells {
        let targets = if spell["target"].is_object() { json!(["Dummy"]) } else { json!([]) };
        let arguments = json!({"caster": "Issa", "spell": name_of(spell), "targets": targets, "free": true});
        match play(&mut table, "cast_spell", arguments, spell) {
            // A form whose rating is over the caster's level.
            Err(refusal) if has_key(spell, "transform") => mentions(&refusal, &["the limit here"]),
            Err(refusal) if !is_choosy(spell) => drop(faults.insert(name_of(spell), refusal)),
            _ => {}
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

fn every_weapon_attacks_and_every_armor_protects(edition: Edition) {
    let (items, mut table) = (built_in::entries(edition).items, with_dummy(Table::heroes_of(edition)));
    let of_type =
        |kind: &'static str| items.iter().filter(move |item| item.get(kind).is_some() && item.get("rarity").is_none());
    assert_eq!((of_type("weapon").count(), of_type("armor").count()), [(37, 13), (38, 13)][edition as usize]);
    table.fight(&["Brenna", "Dummy"]);
    for weapon in of_type("weapon") {
        let name = name_of(weapon);
        table.call("add_item_to_character", json!({"character_name_or_id": "Odo", "item_name": name}));
        let answer = table.call("attack", json!({"attacker": "Odo", "target": "Dummy", "weapon": name, "roll": 19}));
        assert!(answer.field("damage").as_i64() > Some(0) || answer.text().contains("restrained"), "{}", answer.text());
    }
    let armor_classes: Vec<Value> = of_type("armor")
        .map(|armor| json!({"name": name_of(armor), "character_class": "Fighter", "race": "Elf", "dexterity": 18, "items": [name_of(armor)]}))
        .map(|sheet| table.call("create_character", sheet).field("ac").clone())
        .collect();
    // Breastplate, chain mail, chain shirt, half plate, hide, leather, padded, plate, ring, scale, shield, splint, studded.
    assert_eq!(armor_classes, [16, 16, 15, 17, 14, 15, 15, 18, 14, 16, 16, 17, 16]);
}

#[test]
fn the_faults_of_the_source_are_corrected() {
    let mut table = Table::bare();
    for (name, fact) in [
        ("Adult Red Dragon", "60 ft cone, DC 21 DEX save or 18d6 fire, half"),
        ("Ancient White Dragon", "cold, half"),
        ("Green Dragon Wyrmling", "poison, half"),
        ("Winter Wolf", "cold, half"),
        ("Brass Dragon Wyrmling", "200 XP"),
        ("Deep Gnome", "100 XP"),
        ("Dretch", "50 XP"),
        ("Riding Horse", "50 XP"),
        ("Basilisk", "AC 15"),
        ("Cult Fanatic", "33 HP"),
        ("Azer", "AC 17"),
        ("Kraken", "Bite: +17"),
        ("Stone Golem", "nonmagical nonadamantine slashing"),
        ("Ice Storm", "level above 4), 4d6 cold"),
        ("Flame Strike", "10 ft radius sphere"),
        ("Call Lightning", "DEX save"),
        ("Spirit Guardians", "3d8 radiant"),
    ] {
        table.says("lookup", json!({"name": name}), &[fact]);
    }
}

#[test]
fn lookup_finds_by_name_by_part_and_by_filter() {
    let mut table = Table::heroes();
    table.call("create_npc", json!({"name": "Ilse Weir", "bio": "A spy."}));
    for (arguments, fact) in [
        (json!({"name": "crossbow, light"}), "range 80/320"),
        (json!({"name": "shield"}), "AC +2"),
        (json!({"name": "Melf's Acid Arrow"}), "4d4 acid"),
        (json!({"name": "tarras"}), "676 HP"),
        (json!({"name": "à terre"}), "prone:"),
        (json!({"name": "sneak attack"}), "Sneak Attack: "),
        (json!({"name": "pack tactics"}), "advantage"),
        (json!({"name": "ilse"}), "A spy."),
        (json!({"kind": "monster"}), "skip 60"),
    ] {
        table.says("lookup", arguments, &[fact]);
    }
    let undead = table.call("lookup", json!({"kind": "monster", "challenge_rating": "1-2", "type": "undead"}));
    gives(&undead, json!({"names": ["Ghast", "Ghoul", "Minotaur Skeleton", "Ogre Zombie", "Specter", "Will-o'-Wisp"]}));
    gives(&table.call("lookup", json!({"level": 9, "class": "Clerc"})), json!({"count": 4}));
    table.refuses("lookup", json!({"name": "Firebal Storm"}), &["Nothing fits"]);
    table.refuses("lookup", json!({"name": "Gobblin"}), &["Did you mean Goblin?"]);
}

#[test]
fn the_bestiary_comes_before_the_srd_and_only_whole_names_find_it() {
    let mut table = Table::heroes();
    table.call("save_monster", json!({"name": "Wolf", "armor_class": 9, "hit_points": 99}));
    table.fight(&["Wolf", "dire wolf", "Giant", "Hill Giant", "Pip"]);
    let order = table.save()["game_state"]["initiative_order"].clone();
    assert_eq!(crate::table::column(&order, "hit_points"), json!([99, 37, null, 105, null]));
    assert_eq!(crate::table::column(&order, "reach"), json!([5, 5, 5, 10, 5]));
    gives(
        &table.call("plan_encounter", json!({"name": "Den", "monsters": [{"monster": "owlbear", "count": 2}]})),
        json!({"xp": 1400}),
    );
    gives(&table.call("get_monsters", json!({})), json!({"count": 1}));
}

#[test]
fn a_typed_attack_takes_its_weapons_range_or_the_blocks_reach() {
    let mut table = Table::heroes();
    let actions = "Multiattack: two claws; Shortbow +4, 1d6+2 piercing; Claw +4, 1d4 slashing";
    let raider = json!({"name": "Raider", "armor_class": 12, "hit_points": 20, "actions": actions, "reach": 10});
    table.says("save_monster", raider, &["Multiattack: ", "80/320", "reach 10"]);
    table.says("save_monster", json!({"name": "Raider", "actions": actions, "reach": 15}), &["reach 15"]);
}

#[test]
fn a_tree_is_merged_over_a_stat_block() {
    let mut table = Table::heroes();
    let bite = json!({"name": "Bite", "target": {"reach": 5}, "steps": [{"attack": {"bonus": 9, "hit": [{"damage": "7 cold"}]}}]});
    let tree = json!({"hp": 33, "scores": {"int": 14}, "traits": [{"name": "Magic Resistance"}], "actions": [bite]});
    let saved = table.call("save_monster", json!({"name": "Rime Wolf", "based_on": "Wolf", "tree": tree}));
    gives(&saved, json!({"hit_points": 33, "armor_class": 13}));
    mentions(saved.text(), &["STR 12", "INT 14", "Pack Tactics", "Magic Resistance: "]);
    assert_eq!(saved.text().matches("Bite").count(), 1);
    table.fight(&["Rime Wolf", "Brenna"]);
    table.call("save_monster", json!({"name": "Rime Wolf", "new_name": "Frost Wolf"}));
    let bitten = table.call("attack", json!({"attacker": "Rime Wolf", "target": "Brenna", "roll": 10}));
    gives(&bitten, json!({"total": 19, "damage": 7}));
    assert_eq!(Table::importing(&table.save().to_string()).save()["monsters"], table.save()["monsters"]);

    let deep = (0..50).fold(json!("melee"), |test, _| json!({"not": test}));
    for (tree, fact) in [
        (
            json!({"actions": [{"name": "A"}, {"name": "B", "steps": [{"damage": "lots"}]}]}),
            "tree.actions[1].steps[0].damage: ",
        ),
        (json!({"traits": [{"name": "A", "colour": "red"}]}), "tree.traits[0].colour: unknown field"),
        (json!({"traits": [{"name": "A", "needs": deep}]}), "nested more than"),
        (json!({"actions": [{"name": "A", "steps": [{"push": "99999999999"}]}]}), "steps[0].push has a number over"),
        (json!({"actions": [{"name": "Frightful Presence"}]}), "needs a dc"),
        (json!({"actions": [{"about": "Nameless."}]}), "needs a name"),
        (json!({"text": "x".repeat(300_000)}), "The limit is"),
        (json!({"hp": 0}), "tree.hp"),
    ] {
        table.refuses("save_monster", json!({"name": "Frost Wolf", "tree": tree}), &[fact]);
    }
}

//! Plays every action and spell of the built-in SRD, and looks things up in it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::table::{Table, gives, mentions};

const MONSTERS: &str = include_str!("../src/lore/data/monsters.tsv");
const SPELLS: &str = include_str!("../src/lore/data/spells.tsv");
const ITEMS: &str = include_str!("../src/lore/data/items.tsv");
const MANUAL: &str = include_str!("../../../docs/play/dnd5e-content.md");
const CONDITIONS: &str = "blinded charmed deafened frightened grappled incapacitated invisible paralyzed poisoned prone \
    restrained stunned unconscious";

type Entry = Vec<(&'static str, &'static str)>;

fn entries(table: &'static str) -> Vec<Entry> {
    let lines = table.lines().filter(|line| !line.contains("\t="));
    lines.map(|line| line.split('\t').filter_map(|field| field.split_once(": ")).collect()).collect()
}

fn field(entry: &Entry, key: &str) -> &'static str {
    entry.iter().find(|(known, _)| *known == key).map_or("", |(_, value)| value)
}

/// Plays a call and takes it back, having checked that what the clauses name happened to the target, and that their
/// note was passed on. Gives the column of the manual's table that it counts in.
#[track_caller]
fn play(table: &mut Table, tool: &str, arguments: Value, line: &str) -> usize {
    let answer = table.call(tool, arguments);
    let (clauses, note) = line.split_once(';').unwrap_or((line, ""));
    let result = if tool == "attack" {
        json!({"damage": answer.field("damage"), "conditions": answer.field("conditions")})
    } else {
        answer.field("results")[0].clone()
    };
    for clause in clauses.split(", ") {
        let words: Vec<&str> = clause.split(' ').collect();
        let is_applied = match words[..] {
            ["heals", _] => result["healing"].as_i64() > Some(0),
            [amount, kind]
                if amount.starts_with(|first: char| first.is_ascii_digit())
                    && !kind.starts_with(['r', 'd'])
                    && !kind.starts_with("target")
                    || kind == "radiant" =>
            {
                // "1d4-1" may come to 0.
                result["damage"].as_i64() > Some(0) || amount.contains('-')
            }
            [word] if CONDITIONS.split(' ').any(|known| known == word) => {
                result["conditions"].to_string().contains(word)
            }
            _ => true,
        };
        assert!(is_applied, "{clause} of {line}: {}", answer.text());
    }
    mentions(answer.text(), &[note.trim()]);
    table.call("undo", json!({}));
    match () {
        () if answer.text().contains("yours to apply") => 2,
        () => usize::from(!note.is_empty()),
    }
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

#[track_caller]
fn in_the_manual(counts: &BTreeMap<&str, [usize; 3]>) {
    let row = |(kind, [whole, noted, left]): (&&str, &[usize; 3])| {
        format!("| {kind} | {} | {whole} | {noted} | {left} |", whole + noted + left)
    };
    let rows: Vec<String> = counts.iter().map(row).collect();
    assert!(rows.iter().all(|row| MANUAL.contains(row)), "docs/play/dnd5e-content.md needs:\n{}", rows.join("\n"));
}

#[test]
fn every_monster_action_resolves_or_says_what_is_left() {
    let (monsters, mut counts) = (entries(MONSTERS), BTreeMap::<&str, [usize; 3]>::new());
    assert_eq!(monsters.len(), 334);
    for monster in &monsters {
        let mut table = Table::bare();
        table.call("create_campaign", json!({"name": "Yard", "description": ""}));
        let (name, mut table) = (field(monster, "name"), with_dummy(table));
        table.fight(&["Dummy", name]);
        let mut played = Vec::new();
        for (key, value) in monster.iter().filter(|(key, _)| key.ends_with("action") || *key == "trait") {
            let (action, line) = value.split_once(" | ").unwrap_or((value, ""));
            let clauses = line.split(';').next().unwrap();
            let has_save = clauses.split(", ").any(|clause| clause.starts_with("DC "));
            // A legendary action may share its name with the action that it repeats.
            if action == "Multiattack" || (*key == "trait" && !has_save) || played.contains(&action) {
                continue;
            }
            played.push(action);
            let is_frail = clauses.contains("up to 100 HP");
            let (tool, kind, arguments) = match () {
                () if clauses.contains("to hit") || clauses.starts_with("as ") => (
                    "attack",
                    "Monster attacks",
                    json!({"attacker": name, "target": "Dummy", "weapon": action, "roll": 19}),
                ),
                () => {
                    let kind = if has_save { "Monster save actions and traits" } else { "Other monster actions" };
                    ("force_save", kind, json!({"source": name, "action": action, "targets": ["Dummy"]}))
                }
            };
            let line = if is_frail { line.split(", DC").next().unwrap() } else { line };
            counts.entry(kind).or_default()[play(&mut table, tool, arguments, line)] += 1;
        }
        for spell in field(monster, "spells").split(", ").filter(|spell| !spell.is_empty()) {
            let spell = spell.split(" (").next().unwrap();
            table.call("lookup", json!({"name": spell, "kind": "spell"}));
            let cast = table.host.call("cast_spell", json!({"caster": name, "spell": spell, "targets": ["Dummy"]}));
            match cast {
                Ok(_) => drop(table.call("undo", json!({}))),
                Err(refusal) => mentions(refusal.message(), &["is for a character who is"]),
            }
        }
    }
    in_the_manual(&counts);
}

#[test]
fn every_spell_resolves_or_says_what_is_left() {
    let (mut table, spells, mut counts) = (with_dummy(Table::heroes()), entries(SPELLS), [0; 3]);
    assert_eq!(spells.len(), 319);
    table.call("save_monster", json!({"name": "Weakling", "based_on": "Dummy", "hit_points": 1}));
    table.fight(&["Issa", "Dummy", "Weakling"]);
    table.hit("Dummy", -1_000);
    table.hit("Pip", -80);
    table.hit("Odo", -40);
    for spell in &spells {
        let effect = field(spell, "effect");
        let target = match () {
            () if effect.contains("revives") => "Pip",
            () if effect.contains("stabilizes") => "Odo",
            () if effect.contains("HP of creatures") || effect.contains("0 HP,") || effect.ends_with("100 HP") => {
                "Weakling"
            }
            () => "Dummy",
        };
        let mut arguments = json!({"caster": "Issa", "spell": field(spell, "name"), "targets": [target], "free": true});
        arguments["roll"] = if effect.contains("spell attack") { 19 } else { 1 }.into();
        counts[play(&mut table, "cast_spell", arguments, effect)] += 1;
    }
    in_the_manual(&BTreeMap::from([("Spells", counts)]));
}

#[test]
fn every_weapon_attacks_and_every_armor_protects() {
    let (items, mut table) = (entries(ITEMS), with_dummy(Table::heroes()));
    let of_type = |ending: &'static str| items.iter().filter(move |item| field(item, "type").ends_with(ending));
    assert_eq!((of_type("weapon").count(), of_type("armor").count()), (37, 13));
    table.fight(&["Brenna", "Dummy"]);
    for weapon in of_type("weapon") {
        let name = field(weapon, "name");
        table.call("add_item_to_character", json!({"character_name_or_id": "Odo", "item_name": name}));
        let answer = table.call("attack", json!({"attacker": "Odo", "target": "Dummy", "weapon": name, "roll": 19}));
        assert!(answer.field("damage").as_i64() > Some(0) || answer.text().contains("restrained"), "{}", answer.text());
    }
    let armor_classes: Vec<Value> = of_type("armor")
        .map(|armor| json!({"name": field(armor, "name"), "character_class": "Fighter", "race": "Elf", "dexterity": 18, "items": [field(armor, "name")]}))
        .map(|sheet| table.call("create_character", sheet).field("ac").clone())
        .collect();
    // Breastplate, chain mail, chain shirt, half plate, hide, leather, padded, plate, ring, scale, shield, splint, studded.
    assert_eq!(armor_classes, [16, 16, 15, 17, 14, 15, 15, 18, 14, 16, 16, 17, 16]);
}

#[test]
fn the_faults_of_the_source_are_corrected() {
    let mut table = Table::bare();
    for (name, fact) in [
        ("Adult Red Dragon", "60 ft cone, DC 21 DEX, 18d6 fire, half on a save"),
        ("Ancient White Dragon", "cold, half on a save"),
        ("Green Dragon Wyrmling", "poison, half on a save"),
        ("Winter Wolf", "cold, half on a save"),
        ("Brass Dragon Wyrmling", "200 XP"),
        ("Deep Gnome", "100 XP"),
        ("Dretch", "50 XP"),
        ("Riding Horse", "50 XP"),
        ("Basilisk", "AC 15"),
        ("Cult Fanatic", "33 HP"),
        ("Azer", "AC 17"),
        ("Kraken", "Bite: +17"),
        ("Stone Golem", "nonmagical nonadamantine slashing"),
        ("Ice Storm", "2d8 bludgeoning, 4d6 cold"),
        ("Flame Strike", "10 ft sphere, DEX save, 4d6 fire, 4d6 radiant"),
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

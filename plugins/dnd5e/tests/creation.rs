//! Making a character: as it is given, or with the rest chosen for it.

use std::collections::BTreeSet;

use dnd5e_rules::edition::Edition;
use serde_json::{Value, json};
use tablehost_sdk::Answer;

use crate::built_in;
use crate::table::{Table, column, gives, holds, in_both_editions, mentions};

in_both_editions!(
    every_feature_of_every_class_and_race_can_be_used_in_a_fight,
    every_race_with_every_class_is_whole_at_every_tier
);

pub const CLASSES: [&str; 12] = [
    "Barbarian",
    "Bard",
    "Cleric",
    "Druid",
    "Fighter",
    "Monk",
    "Paladin",
    "Ranger",
    "Rogue",
    "Sorcerer",
    "Warlock",
    "Wizard",
];
/// Of each edition.
const RACES: [[&str; 9]; 2] = [
    ["Dwarf", "Elf", "Halfling", "Human", "Dragonborn", "Gnome", "Half-Elf", "Half-Orc", "Tiefling"],
    ["Dwarf", "Elf", "Halfling", "Human", "Dragonborn", "Gnome", "Goliath", "Orc", "Tiefling"],
];
const LEVELS: [i64; 4] = [1, 5, 11, 20];

pub fn empty() -> Table {
    let mut table = Table::bare();
    table.call("create_campaign", json!({"name": "Zero", "description": ""}));
    table
}

/// A campaign with these entries of its own, each with its kind.
pub fn with_homebrew(entries: &[(&str, Value)]) -> Table {
    let mut save = empty().save();
    for (index, (kind, tree)) in entries.iter().enumerate() {
        let (id, name) = (format!("own{index}"), format!("{kind}: {}", tree["name"].as_str().unwrap()));
        save["homebrew"][&id] = json!({"id": id, "name": name, "tree": tree});
    }
    Table::importing(&save.to_string())
}

/// Makes Ada, a human unless the arguments say otherwise.
#[track_caller]
pub fn make(table: &mut Table, class: &str, mut arguments: Value) -> Answer {
    for (key, value) in [("name", "Ada"), ("race", "Human"), ("character_class", class), ("player_name", "Al")] {
        arguments.as_object_mut().unwrap().entry(key).or_insert(value.into());
    }
    table.call("create_character", arguments)
}

pub fn scores(answer: &Answer) -> Value {
    column(answer.field("abilities"), "score")
}

/// What `check_campaign` says of Ada, a finding to a line.
pub fn findings(table: &mut Table) -> String {
    let answer = table.call("check_campaign", json!({}));
    answer.text().lines().filter(|line| line[2..].starts_with("Ada:")).collect::<Vec<_>>().join("\n")
}

pub fn list(answer: &Answer, label: &str) -> Vec<String> {
    let line = answer.text().lines().find_map(|line| line.strip_prefix(label)?.strip_prefix(": "));
    // A lone entry may have a comma in its brackets.
    let entries = line
        .into_iter()
        .flat_map(|line| line.split(if line.contains("; ") || line.contains("rest, 1") { "; " } else { ", " }));
    entries.map(str::to_owned).collect()
}

#[test]
fn one_phrase_makes_a_whole_character() {
    let mut table = empty();
    let call = json!({"name": "Ada", "character_class": "a hill dwarf life cleric, acolyte", "complete": true});
    let facts = [
        "level 1 Hill Dwarf Cleric (Life Domain)",
        "Disciple of Life",
        "wisdom 16",
        "skills: Medicine, Persuasion",
        "cantrips: Sacred Flame, Guidance, Spare the Dying",
        "Chain Mail",
        "15 gp",
        "update_character",
        "set_known_spell",
    ];
    let made = table.says("create_character", call, &facts);
    assert_eq!(scores(&made), json!([13, 12, 16, 8, 16, 10]));
    gives(&made, json!({"hp_max": 12, "ac": 18, "speed": 25, "open": []}));
    let sheet = table.sheet("Ada");
    holds(&sheet, json!({"background": "Acolyte", "languages": ["Celestial", "Infernal"]}));
    // Bless and Cure Wounds come with the domain, so four others are prepared.
    let spells = column(&sheet["spells_known"], "name");
    assert_eq!(spells.as_array().unwrap()[3..], ["Healing Word", "Guiding Bolt", "Shield of Faith", "Command"]);
    assert_eq!(findings(&mut table), "- Ada: nobody plays it. Use update_character with player_name.");
}

#[test]
fn a_phrase_is_read_in_any_order_and_keeps_what_is_unknown() {
    for (phrase, summary, background) in [
        ("level 3 half-elf lore bard", "level 3 Half-Elf Bard (College of Lore)", json!(null)),
        ("an acolyte champion human", "level 1 Human Fighter (Champion)", json!("Acolyte")),
        ("half-orc Fighter 3 / Rogue 2", "level 5 Half-Orc Fighter 3 / Rogue 2", json!(null)),
        ("a mountain dwarf fighter, soldier", "level 1 mountain Dwarf Fighter:", json!("soldier")),
        ("magicienne gnome", "level 1 Gnome Wizard", json!(null)),
    ] {
        let mut table = empty();
        table.says("create_character", json!({"name": "Ada", "character_class": phrase}), &[summary]);
        assert_eq!(table.sheet("Ada")["background"], background, "{phrase}");
    }
    let mut table = empty();
    table.refuses("create_character", json!({"name": "Ada", "character_class": "Life Cleric"}), &["Give race"]);
    table.refuses("create_character", json!({"name": "Ada", "character_class": "a hill dwarf"}), &["names no class"]);
}

#[test]
fn without_complete_a_call_gets_what_it_gave() {
    let mut table = empty();
    let made = make(&mut table, "Cleric", json!({"race": "Dwarf", "wisdom": 16, "tools": ["smith's tools"]}));
    assert_eq!(scores(&made), json!([10, 10, 10, 10, 16, 10]));
    let open: Vec<&str> = made.text().lines().filter(|line| line.starts_with("Open")).collect();
    assert_eq!(open.len(), 1);
    mentions(open[0], &["Open: 1 subrace, 1 subclass, 3 cantrips, 2 skills, 4 prepared spells."]);
    let wanted = json!({"inventory": [], "spells_known": [], "skill_proficiencies": [], "background": null});
    holds(&table.sheet("Ada"), wanted);
    table.says("get_character", json!({}), &["Tools: Smith's Tools"]);
}

#[test]
fn what_is_given_is_kept_and_its_scores_are_final() {
    let mut table = empty();
    let given = json!({
        "complete": true, "race": "High Elf", "class_level": 4, "dexterity": 17, "charisma": 10, "expertise": ["Deception"],
        "items": ["Dagger"], "coins": "2 sp", "spells": ["Ray of Frost"], "languages": ["Orc"],
    });
    let made = make(&mut table, "Rogue", given);
    // DEX has the array's 15 and the elf's 2, so the improvement is still to be had, and goes to CON.
    assert_eq!(scores(&made), json!([8, 17, 16, 13, 13, 10]));
    let sheet = table.sheet("Ada");
    holds(&sheet, json!({"purse": "2 sp", "skill_expertise": ["Deception", "Stealth"]}));
    assert_eq!(column(&sheet["inventory"], "name"), json!(["Dagger"]));
    assert_eq!(column(&sheet["spells_known"], "name"), json!(["Ray of Frost"]));
    assert_eq!(sheet["languages"][0], "Orc");

    // A score above the array has had the improvement, as has a feat.
    for (mut given, wanted) in [
        (json!({"strength": 18}), [18, 14, 15, 9, 13, 11]),
        (json!({"features": ["Grappler"]}), [16, 14, 15, 9, 13, 11]),
    ] {
        (given["complete"], given["class_level"]) = (true.into(), 4.into());
        assert_eq!(scores(&make(&mut empty(), "Fighter", given)), json!(wanted));
    }
}

#[test]
fn skills_that_hold_a_background_get_no_second_one() {
    let mut table = empty();
    make(&mut table, "Fighter", json!({"complete": true, "skills": ["Athletics", "Survival", "Stealth", "Arcana"]}));
    assert_eq!((table.sheet("Ada")["background"].clone(), findings(&mut table)), (Value::Null, String::new()));

    let mut table = empty();
    let made = make(&mut table, "Fighter", json!({"complete": true, "background": "Soldier"}));
    assert_eq!((made.field("skills").as_array().unwrap().len(), made.text().matches("Soldier").count()), (4, 1));
}

#[test]
fn several_classes_need_their_levels_and_get_their_scores() {
    let mut table = empty();
    let call = json!({"name": "Ada", "race": "Human", "character_class": "Fighter/Rogue", "complete": true});
    table.refuses("create_character", call, &["Fighter 3 / Rogue 2"]);
    mentions(make(&mut table, "Fighter/Rogue", json!({})).text(), &["Fighter 3 / Rogue 2"]);
    table.says("update_character", json!({"name_or_id": "Ada", "character_class": "Bard/Monk"}), &["Give each class"]);

    for first in CLASSES {
        for second in ["Monk", "Paladin", "Wizard"].into_iter().filter(|second| *second != first) {
            let (mut table, classes) = (empty(), format!("{first} 4 / {second} 3"));
            let made = make(&mut table, &classes, json!({"complete": true, "race": "Half-Elf"}));
            assert_eq!(findings(&mut table), "", "{}", made.text());
        }
    }
}

#[test]
fn a_class_with_no_kit_borrows_one() {
    let mut table = empty();
    let made = make(&mut table, "Artificer", json!({"complete": true, "class_level": 5, "race": "Warforged"}));
    assert_eq!(scores(&made), json!([8, 14, 14, 16, 12, 10]));
    gives(&made, json!({"open": []}));
    assert_eq!(made.text().matches("not applied").count(), 1);
    let found = findings(&mut table);
    assert!(found.lines().count() == 1 && found.contains("do not know Warforged"), "{found}");
}

#[test]
fn a_homebrew_race_and_class_get_legal_choices() {
    let casting = json!({"ability": "int", "slots": "half", "list": "Wizard", "cantrips": 2, "known": "level"});
    let picks =
        json!([{"of": "skill", "count": 2, "from": ["Nature", "Medicine", "History"]}, {"of": "rune"}, {"of": "tool"}]);
    let grants = json!({"armor": ["light"], "weapons": ["Spear", "Mace"], "picks": picks});
    let origin =
        json!({"raises": {"con": 2}, "picks": [{"of": "score"}, {"of": "language", "count": 3}, {"of": "feat"}]});
    let mut table = with_homebrew(&[
        (
            "class",
            json!({"name": "Runesmith", "hit_die": 8, "casting": casting, "subclass_at": 2, "improvements": [4], "grants": grants}),
        ),
        ("subclass", json!({"name": "Carver", "of": "Runesmith"})),
        ("feature", json!({"name": "Elder Rune", "group": "rune", "requires": {"level": 9}})),
        ("feature", json!({"name": "Frost Rune", "group": "rune", "grants": {"picks": [{"of": "skill"}]}})),
        ("feat", json!({"name": "Keen", "group": "feat", "grants": {"raises": {"wis": 1}}})),
        ("race", json!({"name": "Goliath", "grants": origin})),
    ]);
    let call =
        json!({"name": "Ada", "player_name": "Al", "character_class": "a goliath runesmith 5", "complete": true});
    let made =
        table.says("create_character", call, &["Runesmith (Carver)", "Frost Rune", "Keen", "Leather Armor", "Mace"]);
    assert_eq!((scores(&made), made.field("open")), (json!([8, 13, 16, 18, 13, 10]), &json!([])));
    assert_eq!(findings(&mut table), "");
}

#[test]
fn a_score_is_optional_and_its_schema_keeps_the_default() {
    let manifest = dnd5e::TOOLSET.manifest();
    let tool = manifest["tools"].as_array().unwrap().iter().find(|tool| tool["name"] == "create_character").unwrap();
    assert_eq!(tool["inputSchema"]["required"], json!(["name", "character_class"]));
    assert_eq!(
        tool["inputSchema"]["properties"]["wisdom"],
        json!({"type": "integer", "default": 10, "minimum": 1, "maximum": 30})
    );
}

#[test]
fn gear_fits_its_wearer() {
    for (given, armor) in
        [(json!({"complete": true}), "Chain Mail"), (json!({"complete": true, "strength": 8}), "Scale Mail")]
    {
        mentions(make(&mut empty(), "Life Cleric", given).text(), &[armor]);
    }
    mentions(make(&mut empty(), "Cleric (War Domain)", json!({"complete": true})).text(), &["Scale Mail"]);
}

#[test]
fn a_spellbook_holds_what_its_levels_could_have_brought() {
    let mut table = empty();
    make(&mut table, "Wizard", json!({"complete": true, "class_level": 5, "spells": ["Haste"]}));
    let sheet = table.sheet("Ada");
    let spells = sheet["spells_known"].as_array().unwrap();
    let count = |fits: &dyn Fn(&Value) -> bool| spells.iter().filter(|spell| fits(spell)).count();
    assert_eq!([0, 1, 2, 3].map(|level| count(&|spell| spell["level"] == level)), [4, 8, 4, 2]);
    assert_eq!(count(&|spell| spell["level"] != 0 && spell["prepared"] == true), 4 + 5);
}

fn every_race_with_every_class_is_whole_at_every_tier(edition: Edition) {
    for class in CLASSES {
        for (race, level) in RACES[edition as usize].into_iter().flat_map(|race| LEVELS.map(|level| (race, level))) {
            let mut table = Table::empty(edition);
            let made = make(&mut table, class, json!({"complete": true, "race": race, "class_level": level}));
            gives(&made, json!({"open": [], "level": level}));
            assert!(!made.text().contains("not applied"), "{}", made.text());
            assert_eq!(findings(&mut table), "", "{}", made.text());
            let highest = scores(&made).as_array().unwrap().iter().filter_map(Value::as_i64).max().unwrap();
            let has_capstone = level == 20 && (class == "Barbarian" || (class, edition) == ("Monk", Edition::Revised));
            assert!(highest == if has_capstone { 24 } else { highest.min(20) }, "{}", made.text());
        }
    }
}

/// Ada is hurt and has spent a slot, in a fight beside a friend, a corpse and two foes.
fn fight_for(edition: Edition, class: &str, race: &str, level: i64) -> Table {
    let mut table = Table::empty(edition);
    make(&mut table, class, json!({"complete": true, "race": race, "class_level": level}));
    make(&mut table, "Fighter", json!({"name": "Bea", "class_level": 5}));
    make(&mut table, "Fighter", json!({"name": "Cyd"}));
    table.fight(&["Ada", "Bea", "Cyd", "Ogre", "Zombie"]);
    table.hit("Ada", -3);
    table.hit("Bea", -30);
    table.hit("Cyd", -100);
    if let Some(slot) = table.call("get_character", json!({})).field("slots").get(0) {
        table.call("use_spell_slot", json!({"character_name_or_id": "Ada", "level": slot[0]}));
    }
    table
}

/// The call must work with one of the usual ways to aim it. It is undone afterwards.
fn try_out(table: &mut Table, tool: &str, call: &Value) -> Result<(), String> {
    let mut refusals = BTreeSet::new();
    for aim in [
        json!({"targets": ["Ogre"]}),
        json!({}),
        json!({"targets": ["Bea"]}),
        json!({"targets": ["Zombie"]}),
        json!({"targets": ["Cyd"]}),
        json!({"form": "Wolf"}),
        json!({"targets": ["Ogre"], "form": "Wolf"}),
        json!({"form": "Owl"}),
    ] {
        let mut call = call.clone();
        call.as_object_mut().unwrap().extend(aim.as_object().unwrap().clone());
        match table.host.call(tool, call) {
            Ok(answer) => {
                assert!(!answer.text().is_empty());
                table.call("undo", json!({}));
                return Ok(());
            }
            Err(error) => drop(refusals.insert(error.message().to_owned())),
        }
    }
    Err(format!("{call}: {refusals:?}"))
}

/// Does what must come before a feature can be used. Gives the number of calls.
fn prepare_for(table: &mut Table, feature: &str) -> usize {
    let spend = |name: &str| ("use_resource", json!({"character_name_or_id": "Ada", "resource": name}));
    let cast =
        |spell: &str| ("cast_spell", json!({"caster": "Ada", "spell": spell, "targets": ["Ogre"], "free": true}));
    let calls = match feature {
        "Brutal Strike" => vec![("take_action", json!({"who": "Ada", "action": "Reckless Attack"}))],
        "Font of Inspiration" => vec![spend("Bardic Inspiration")],
        "Holy Nimbus (Restore)" => vec![spend("Holy Nimbus")],
        "Restore Hurl Through Hell" => vec![spend("Hurl Through Hell")],
        "Sorcerous Restoration" => vec![spend("Sorcery Points")],
        "Improved Potent Spellcasting" => vec![cast("Sacred Flame")],
        "Superior Hunter's Prey" => vec![cast("Hunter's Mark")],
        "Wild Resurgence" => vec![spend("Wild Shape"); 4],
        "Deflect Attacks (Redirect)" => vec![
            (
                "attack",
                json!({"attacker": "Ogre", "target": "Ada", "roll": 19, "damage_rolls": [2], "weapon": "Greatclub"}),
            ),
            ("decide", json!({"take": "Deflect Attacks"})),
        ],
        _ => Vec::new(),
    };
    let made = calls.into_iter().filter(|(tool, arguments)| table.host.call(tool, arguments.clone()).is_ok());
    made.filter(|(tool, _)| *tool != "decide").count()
}

/// Gives how many things were used, and what could not be.
fn use_everything(table: &mut Table, with_steps: &BTreeSet<String>) -> (usize, Vec<String>) {
    let (sheet, mut results) = (table.call("get_character", json!({})), Vec::new());
    for feature in list(&sheet, "Features").iter().filter(|name| with_steps.contains(*name)) {
        // It ends what another feature has begun.
        if feature == "Lethal Vibrations" {
            table.call("attack", json!({"attacker": "Ada", "target": "Ogre", "weapon": "unarmed", "roll": 19}));
            table.call("decide", json!({"take": "Quivering Palm"}));
        }
        if feature == "Cleansing Touch" {
            table.call(
                "cast_spell",
                json!({"caster": "Ada", "spell": "Shield of Faith", "targets": ["Ada"], "free": true}),
            );
        }
        let steps = prepare_for(table, feature);
        results.push(try_out(table, "take_action", &json!({"who": "Ada", "action": feature})));
        for _ in 0..steps {
            table.call("undo", json!({}));
        }
    }
    for spell in list(&sheet, "Always prepared") {
        results.push(try_out(table, "cast_spell", &json!({"caster": "Ada", "spell": spell})));
    }
    for entry in list(&sheet, "Can also cast") {
        let (spell, feature) = entry.strip_suffix(')').unwrap().split_once(" (").unwrap();
        results.push(try_out(table, "cast_spell", &json!({"caster": "Ada", "spell": spell, "features": [feature]})));
    }
    // It casts a spell that the character has chosen, so the sheet does not list that with it.
    if list(&sheet, "Features").contains(&"Mystic Arcanum".to_owned()) {
        let call = json!({"caster": "Ada", "spell": "Circle of Death", "features": ["Mystic Arcanum"]});
        results.push(try_out(table, "cast_spell", &call));
    }
    for resource in list(&sheet, "Resources") {
        let name = resource.split_once('/').unwrap().0.rsplit_once(' ').unwrap().0;
        let spent = table.host.call("use_resource", json!({"character_name_or_id": "Ada", "resource": name}));
        results.push(spent.map(drop).map_err(|error| format!("{resource}: {error}")));
    }
    (results.len(), results.into_iter().filter_map(Result::err).collect())
}

fn every_feature_of_every_class_and_race_can_be_used_in_a_fight(edition: Edition) {
    let classes = CLASSES.into_iter().flat_map(|class| LEVELS.map(|level| (class, "Human".to_owned(), level)));
    let colors = ["Black", "Blue", "Brass", "Bronze", "Copper", "Gold", "Green", "Red", "Silver", "White"];
    let races =
        RACES[edition as usize].map(str::to_owned).into_iter().chain(colors.map(|color| format!("{color} Dragonborn")));
    let features = built_in::entries(edition).features.into_iter().filter(|feature| feature.get("steps").is_some());
    let with_steps = features.map(|feature| feature["name"].as_str().unwrap().to_owned()).collect();
    let (mut used, mut failures) = (0, Vec::new());
    for (class, race, level) in classes.chain(races.map(|race| ("Rogue", race, 5))) {
        let (count, failed) = use_everything(&mut fight_for(edition, class, &race, level), &with_steps);
        used += count;
        failures.extend(failed.into_iter().map(|failure| format!("{race} {class} {level}: {failure}")));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    assert!(used > 250, "only {used} were used");
}
